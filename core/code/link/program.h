#pragma once

#include "core/code/summary.h"

#include <QHash>

#include <compare>
#include <span>

namespace tl::code {

struct File {
    int source = 0;
    /// Below its source's folder.
    QString path;
    QString absolutePath;
    Summary summary;
    /// Its functions are helpers of its tests, and no library.
    bool holdsTests = false;

    // Program fills these in.
    QString folder = {};
    /// What qualifies its functions: a Python module, a Go package or a Robot library.
    QString module = {};
    QHash<QString, std::vector<int>> scopesByName = {};

    Language language() const { return summary.language; }
};

/// A scope of a file.
struct Symbol {
    const File* file = nullptr;
    int index = 0;

    explicit operator bool() const { return file != nullptr; }
    const Scope& operator*() const { return file->summary.scopes[index]; }
    const Scope* operator->() const { return &**this; }
    /// False for a file.
    Symbol parent() const { return index == 0 ? Symbol() : Symbol{file, (*this)->parent}; }
    bool isMethod() const { return index != 0 && parent()->isClass(); }
    /// In the order of the program's files.
    auto operator<=>(const Symbol&) const = default;
};

/// All the files of a project, indexed. It never changes, so threads may share it.
class Program {
public:
    explicit Program(std::vector<File> files);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    const std::vector<File>& files() const { return m_files; }

    /// The Python module, or a file of the Go package, that an import names; null if it is not here.
    const File* findModule(const QString& path, const File& importer) const;
    std::span<const File* const> filesIn(const QString& folder) const;
    /// The classes, methods and top-level functions of that name, in all languages.
    std::span<const Symbol> named(const QString& name) const;

private:
    const File* findPythonModule(const QString& path, const File& importer) const;
    const File* findGoPackage(const QString& path) const;

    std::vector<File> m_files;
    QHash<QString, std::vector<const File*>> m_byFolder;
    /// Python modules and Go packages, by the last part of their path.
    QHash<QString, std::vector<const File*>> m_byLastPart;
    QHash<QString, std::vector<Symbol>> m_byName;
};

/// Rises as two files lie closer together.
qsizetype closeness(const File& one, const File& other);

} // namespace tl::code
