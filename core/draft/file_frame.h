#pragma once

#include "core/code/test_file.h"
#include "core/draft/drafter.h"

#include <QSet>

namespace tl::drafting {

/// A place in a test file.
struct Origin {
    std::shared_ptr<const code::TestFile> file;
    /// The root, the groups, and then the test or the hook.
    std::vector<const code::Statement*> ancestry;

    const code::Statement& test() const { return *ancestry.back(); }
    std::span<const code::Statement* const> groups() const { return std::span(ancestry).first(ancestry.size() - 1); }
};

/// All of a draft but its tests: the imports, classes, hooks and definitions that they need.
class FileFrame {
public:
    /// For a new file at `path`, with the groups and hooks around the test at `style`.
    FileFrame(Origin style, QString path);
    /// For the file at `place` itself, which keeps all that it has.
    explicit FileFrame(Origin place);

    const Origin& style() const { return m_style; }
    bool isNew() const { return m_isNew; }
    const QString& path() const { return m_path; }
    const code::Language& language() const { return m_style.file->language(); }

    /// The first string in the style's test, whose quotes new ones get.
    QString quotes() const;

    /// Makes a name mean in the draft what it means around the test at `origin`. False if that cannot be done.
    bool provide(const QString& name, const Origin& origin);
    bool provideAll(code::Span span, const Origin& origin, const QStringList& except = {});
    /// Imports a function, or the class of a method, by name. False if its module is unknown.
    bool import(const QString& name, const Function& function);
    /// Imports a name from where a file imports another; nothing happens if it does not import that one by name.
    void importBeside(const QString& name, const QString& other, const code::TestFile& file);
    bool has(const QString& name) const { return m_names.contains(name); }
    /// Keeps a name for one of the draft's tests.
    void reserve(const QString& name) { m_names.insert(name); }
    /// Whether a hook runs before the draft's tests.
    bool runs(const code::Statement& hook) const;
    /// Whether a name has its value before the draft's tests run.
    bool sets(const QString& name) const;
    /// How much has been added to it.
    qsizetype size() const { return std::ssize(m_definitions); }

    /// The file with `tests` in it, and the line at which they begin. `title` names its class.
    std::pair<QString, int> render(const QString& tests, const QString& title) const;
    /// What the file at `place` lacks.
    std::vector<TextEdit> edits() const;

private:
    struct Definition {
        std::shared_ptr<const code::TestFile> file;
        const code::Statement* statement;
        /// 0 for the top of the file.
        std::size_t depth;
    };

    void addImport(code::ImportedName imported, const QString& from);
    bool keep(const code::Statement& statement, std::size_t depth, const Origin& origin);
    bool provideUndeclared(const QString& name, const Origin& origin);
    QStringList importLines() const;
    QString textOf(const Definition& definition, const QString& className) const;
    QString classNameFor(const QString& title) const;

    Origin m_style;
    QString m_path;
    bool m_isNew = true;
    QSet<QString> m_names;
    std::vector<code::ImportedName> m_imports;
    std::vector<Definition> m_definitions;
};

/// Whether a decorator is about one test alone, such as its ticket or its parameters.
bool isParticular(const QString& decorator);
/// The name in quotes that a decorator's arguments begin with; empty if there is none.
QString subjectOf(const QString& decorator);

} // namespace tl::drafting
