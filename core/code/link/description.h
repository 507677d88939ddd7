#pragma once

#include "core/code/link/resolver.h"

namespace tl::code {

/// Turns the symbols of a program into the functions of a corpus.
class Describer {
public:
    explicit Describer(const Program& program);

    /// A class is described by its own documentation and its constructor's parameters.
    Function describe(Symbol symbol, const QString& name);

private:
    QString descriptionOf(Symbol symbol, Symbol declaration);
    Definition definitionOf(Symbol symbol);
    QString moduleOf(const File& file) const;

    Resolver m_resolver;
    /// For each module's import path, how often the suite writes each path that leads to it.
    QHash<QStringView, QMap<QString, int>> m_imports;
    QHash<QString, int> m_identities;
};

} // namespace tl::code
