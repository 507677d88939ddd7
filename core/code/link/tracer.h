#pragma once

#include "core/code/link/method_guesser.h"
#include "core/code/link/passages.h"
#include "core/code/link/phrases.h"

#include <set>

namespace tl::code {

/// A function that a step uses.
struct Use {
    /// False if its code is not in the project.
    Symbol symbol = {};
    /// The name of one whose code is not in the project.
    QString name = {};
    /// It is no function of a library in the project, and so counts only where the library is missing.
    bool isFallback = false;
    /// The step's own call that leads to it.
    const Event* origin = nullptr;
    /// Whether that call is the use itself, with no helper between.
    bool isDirect = false;
    /// For one that has only a name: whether it is known to come from a library outside the project.
    bool isOutside = false;
    /// For one that has only a name: whether it is called on something that a fixture gave.
    bool comesFromFixture = false;
};

/// Follows a passage's calls through local helpers to the library. Each thread needs its own.
class Tracer {
public:
    Tracer(const Program& program, const PhraseIndexes& phrases, MethodGuesser& guesser, const Markers& markers);

    /// In order of use, and possibly repeated.
    std::vector<Use> trace(const Passage& passage, Symbol scope);
    /// The function of a test file that a call calls; false if it calls anything else.
    Symbol localHelperOf(const Event& call, Symbol scope);

private:
    struct Callee {
        Symbol symbol = {};
        QString name = {};
        bool isOutside = false;
        bool comesFromFixture = false;
    };

    void traceEvents(std::span<const Event* const> events, Symbol scope);
    void traceCallee(Symbol callee);
    void follow(Symbol helper);
    Use useOf(Symbol symbol) const;
    Callee calleeOf(const Event& event, Symbol scope);
    Callee phraseCallee(const Event& event, const File& file) const;
    Callee expressionCallee(const Event& event, Symbol scope);
    Symbol guessedMethod(const Event& event, Symbol scope, const Value& value);
    Symbol staticMethod(QStringView target, const File& file);
    bool isBuilder(QStringView target, Symbol scope);

    const Program& m_program;
    const PhraseIndexes& m_phrases;
    const Markers& m_markers;
    Resolver m_resolver;
    MethodGuesser& m_guesser;
    QHash<std::pair<const Scope*, QStringView>, Callee> m_calls;

    std::vector<Use> m_uses;
    std::set<Symbol> m_followed;
    const Event* m_origin = nullptr;
    int m_depth = 0;
};

} // namespace tl::code
