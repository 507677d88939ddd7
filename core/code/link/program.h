#pragma once

#include "core/code/languages/language.h"

#include <QHash>

#include <compare>
#include <span>
#include <unordered_map>

namespace tl::code {

struct File {
    int source = 0;
    /// Below its source's folder.
    QString path;
    QString absolutePath;
    /// The stored form of `summary`, which also holds its excerpts.
    QByteArray encoded;
    Summary summary;
    /// Its functions are helpers of its tests, and no library.
    bool holdsTests = false;

    // Program fills these in.
    QString folder = {};
    /// The name of its module, package or library, which qualifies its functions.
    QString module = {};
    bool hasFixtures = false;
    QHash<QString, std::vector<int>> scopesByName = {};
    /// For each name that it imports under another, the name under which that was defined.
    QHash<QStringView, QString> aliases = {};

    const Language& language() const { return *summary.language; }
    /// The absolute path by which it is imported, without an ending.
    QStringView importPath() const;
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

/// Symbols that share a name, of which a file means the nearest.
class Namesakes {
public:
    void add(Symbol symbol);

    std::span<const Symbol> all() const { return m_symbols; }
    /// The first of those with the greatest closeness(), other than `except`; false if there is none.
    Symbol nearest(const File& file, Symbol except = {}) const;

private:
    void addToFolders(Symbol symbol);

    std::vector<Symbol> m_symbols;
    /// Where there are many: for each folder above one of them, the two that lie least deep below it.
    QHash<QStringView, std::array<Symbol, 2>> m_shallowest;
};

/// All the files of a project, indexed. It never changes, so threads may share it.
class Program {
public:
    explicit Program(std::vector<File> files);

    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    const std::vector<File>& files() const { return m_files; }

    /// The file, or one file of the package, that an import names; null if it is not here.
    const File* findModule(const QString& path, const File& importer) const;
    /// The files of a language whose import path is `path`, or ends with its parts, or whose package has that name.
    const Namesakes& modulesEndingWith(QStringView path, const Language& language) const;

    /// The classes, methods and top-level functions of that name, in all languages.
    std::span<const Symbol> named(const QString& name) const;
    /// The top-level fixtures of that name that any file may use.
    const Namesakes& fixturesNamed(const QString& name) const;
    /// Those that hold for one folder and the folders below it.
    const Namesakes& fixturesNamed(const QString& name, QStringView folder) const;
    /// The files that give this attribute to an object that the test framework hands around.
    const Namesakes& settersOf(const QString& attribute, const Language& language) const;
    /// For a language in which a name is seen beyond its file: the classes and top-level functions of that name that
    /// `user` sees. A file that only sets a variable of the name is listed as its own scope.
    const Namesakes& visibleFrom(const File& user, const QString& name) const;

private:
    /// A language, a folder or a package if the name holds only there, and a name. The texts belong to the files.
    using Key = std::tuple<const Language*, QStringView, QStringView>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return qHashMulti(0, std::get<1>(key), std::get<2>(key)); }
    };
    using Index = std::unordered_map<Key, Namesakes, KeyHash>;

    static Key visibilityKey(const File& file, QStringView name);
    static const Namesakes& lookUp(const Index& index, const Key& key);
    void addModule(const File& file);
    void addNames(File& file);
    void addFixture(Symbol fixture);

    std::vector<File> m_files;
    QHash<QString, std::vector<Symbol>> m_byName;
    Index m_modules;
    Index m_fixtures;
    Index m_setters;
    Index m_visible;
};

/// Empty for the root.
QStringView parentFolder(QStringView path);

/// How many folders hold both files.
qsizetype sharedFolders(const File& one, const File& other);
/// Rises as two files lie closer together.
qsizetype closeness(const File& one, const File& other);

} // namespace tl::code
