#pragma once

#include "core/code/link/resolver.h"

#include <map>
#include <mutex>

namespace tl::code {

/// Finds the library method that a call means when its receiver's class is declared nowhere. The evidence is the
/// receiver's name, and the other methods that the file calls on it. Threads may share one.
class MethodGuesser {
public:
    explicit MethodGuesser(const Program& program) : m_program(program) {}

    /// False if no class has the method, or several fit equally.
    Symbol guess(QStringView expression, const File& file);

private:
    /// The library methods of one name, in one language.
    struct Candidates {
        std::vector<Symbol> methods;
        /// For each member's name, the places in `methods` whose class has it, itself or in a subclass.
        QHash<QString, std::vector<int>> havingMember;
        /// By the receiver's name, the choice where the other calls tell nothing.
        QHash<QString, Symbol> byReceiverAlone;
    };

    Candidates& candidatesFor(const QString& name, const Language& language);
    const std::vector<Symbol>& subclassesOf(Symbol part);
    const QStringList& methodsCalledOn(QStringView receiver, const File& file);
    Symbol choose(std::span<const Symbol> methods, QStringView receiver, bool needsResemblance) const;

    const Program& m_program;
    std::mutex m_mutex;
    std::map<std::pair<const Language*, QString>, Candidates> m_candidates;
    std::optional<std::map<Symbol, std::vector<Symbol>>> m_subclasses;
    std::map<const File*, QHash<QStringView, QStringList>> m_methodsByReceiver;
};

} // namespace tl::code
