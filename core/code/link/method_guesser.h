#pragma once

#include "core/code/link/resolver.h"
#include "core/code/link/suite_borders.h"

#include <map>
#include <mutex>
#include <set>

namespace tl::code {

/// Whether a receiver's name ends with a class's, as `first_caches` does with Cache.
bool isNamedAfter(QStringView receiver, const QString& className);

/// Finds the library method that a call means when its receiver's class is declared nowhere. The evidence is the
/// receiver's name, and the other methods that the file calls on it. Threads may share one.
class MethodGuesser {
public:
    explicit MethodGuesser(const Program& program) : m_program(program) {}

    /// False if no class has the method, or several fit equally. `declared` is the receiver's class, if that is known
    /// and lacks the method.
    Symbol guess(QStringView expression, const File& file, Symbol declared);

private:
    /// The methods that fit a call equally well.
    struct Choice {
        /// The one that all the others override.
        Symbol root = {};
        /// Otherwise, for each folder above any of them, the only one below it, or false if there are several.
        QHash<QStringView, Symbol> byFolder = {};

        Symbol nearest(const File& file) const;
    };

    /// The library methods of one name, in one language.
    struct Candidates {
        std::vector<Symbol> methods;
        /// For each member's name, the places in `methods` whose class has it, itself or in a subclass.
        QHash<QString, std::vector<int>> havingMember;
        /// By the receiver's name, the choice where the other calls tell nothing.
        QHash<QString, Choice> byReceiverAlone;
    };

    Candidates& candidatesFor(const QString& name, const Language& language);
    const std::vector<Symbol>& subclassesOf(Symbol part);
    const std::set<Symbol>& relativesOf(Symbol declared);
    const QStringList& methodsCalledOn(QStringView receiver, const File& file);
    Symbol likeliest(QStringView expression, const File& file);
    bool isForeign(Symbol method, const File& user);
    Choice choose(std::span<const Symbol> methods, QStringView receiver, bool needsResemblance) const;

    const Program& m_program;
    std::mutex m_mutex;
    std::optional<SuiteBorders> m_borders;
    std::map<std::pair<const Language*, QString>, Candidates> m_candidates;
    std::optional<std::map<Symbol, std::vector<Symbol>>> m_subclasses;
    std::map<const File*, QHash<QStringView, QStringList>> m_methodsByReceiver;
    /// For a class, the classes whose methods an object that is declared to be of it may have.
    std::map<Symbol, std::set<Symbol>> m_relatives;
};

} // namespace tl::code
