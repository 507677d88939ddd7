#pragma once

#include "core/code/link/resolver.h"

#include <map>

namespace tl::code {

/// Finds the library method that a call means when its receiver's class is declared nowhere. The evidence is the
/// receiver's name, and the other methods that the file calls on it.
class MethodGuesser {
public:
    MethodGuesser(const Program& program, Resolver& resolver) : m_program(program), m_resolver(resolver) {}

    /// False if no class has the method, or several fit equally.
    Symbol guess(const QString& expression, const File& file);

private:
    Symbol choose(const QString& expression, const File& file);
    const QStringList& methodsCalledOn(QStringView receiver, const File& file);
    bool overrides(Symbol method, Symbol other);

    const Program& m_program;
    Resolver& m_resolver;
    QHash<std::pair<const File*, QString>, Symbol> m_guesses;
    std::map<const File*, QHash<QStringView, QStringList>> m_methodsByReceiver;
};

} // namespace tl::code
