#include "core/draft/file_frame.h"

#include "core/base/tr.h"
#include "core/draft/code_text.h"
#include "core/draft/model_code.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace tl::drafting {
namespace {

using code::Statement;
using code::TestFile;

/// The names that a class's head has beside its own, which are those of its bases.
QStringList basesAround(const Origin& origin)
{
    if (origin.groups().size() < 2)
        return {};
    const code::Span head = origin.ancestry[1]->head();
    const std::vector<code::Span> decorators = origin.file->decoratorsIn(head);
    return origin.file->freeNamesIn({decorators.empty() ? head.start : decorators.back().end, head.end});
}

QString packageOf(const TestFile& file)
{
    static const QRegularExpression package(uR"(^package ([\w.]+))"_s);
    return file.root().inner.empty() ? QString()
                                     : package.match(file.textOf(file.root().inner.front().span)).captured(1);
}

bool hasWildcard(const TestFile& file, QStringView sign)
{
    return std::ranges::any_of(file.root().inner, [&](const Statement& statement) {
        return !statement.imports.empty() && statement.imports.front().name == u"*" &&
               statement.imports.front().before.contains(sign);
    });
}

const code::ImportedName* importInside(const Statement& statement, const QString& name)
{
    if (const auto own = std::ranges::find(statement.imports, name, &code::ImportedName::name);
        own != statement.imports.end())
        return &*own;
    for (const Statement& inner : statement.inner) {
        if (const code::ImportedName* found = importInside(inner, name))
            return found;
    }
    return nullptr;
}

} // namespace

bool isParticular(const QString& decorator)
{
    static const QRegularExpression particular(
        uR"(^@[\w.]*((?i:param|skip|xfail|disabled|ignore|flaky|bug|issue|link|jira|patch|source|repeat|polarion)|Ids?\b|_id\b|Doc\b|Description|DisplayName|Order\b))"_s);
    return decorator.contains(particular);
}

QString subjectOf(const QString& decorator)
{
    static const QRegularExpression subject(uR"(^@[\w.]+\(\s*["'](\w+)["']\s*,)"_s);
    return subject.match(decorator).captured(1);
}

FileFrame::FileFrame(Origin style, QString path) : m_style(std::move(style)), m_path(std::move(path))
{
    const TestFile& file = *m_style.file;
    for (std::size_t depth = 0; depth < m_style.groups().size(); ++depth) {
        const Statement& group = *m_style.ancestry[depth];
        qsizetype start = group.span.start;
        for (const code::Span decorator : depth == 0 ? std::vector<code::Span>() : file.decoratorsIn(group.head())) {
            if (!isParticular(file.textOf(decorator)))
                provideAll(decorator, m_style);
            start = decorator.end;
        }
        if (depth > 0) {
            for (const QString& name : file.declaredIn(group.span))
                m_names.insert(name);
            provideAll({start, group.head().end}, m_style);
        }
        for (const Statement& statement : group.inner) {
            for (const code::ImportedName& imported : statement.imports) {
                if (imported.name == u"*" && !imported.before.contains(u'*') && !imported.item.startsWith(u'.'))
                    addImport(imported, file.path());
            }
            if (file.isHook(statement) && !runs(statement))
                keep(statement, depth, m_style);
        }
    }
}

FileFrame::FileFrame(Origin place) : m_style(std::move(place)), m_path(m_style.file->path()), m_isNew(false)
{
    for (const Statement* group : m_style.groups()) {
        for (const Statement& statement : group->inner) {
            for (const code::ImportedName& imported : statement.imports)
                m_names.insert(imported.name == u"*" ? imported.before + imported.item : imported.name);
            for (const QString& name :
                 statement.kind == Statement::Kind::Test ? QStringList() : m_style.file->declaredIn(statement.span))
                m_names.insert(name);
        }
    }
}

QString FileFrame::quotes() const
{
    const std::span literals = m_style.file->literalsIn(m_style.test().span);
    const auto first = std::ranges::find(literals, false, &TestFile::Literal::isNumber);
    // In some languages single quotes hold one character.
    return first == literals.end() || first->value.size() < 2 ? QString() : m_style.file->textOf(first->span);
}

bool FileFrame::provide(const QString& name, const Origin& origin)
{
    const QString member = name.section(u'.', 1);
    if (has(name) || (!member.isEmpty() && has(member)))
        return true;
    const TestFile& file = *origin.file;
    // A test may import a name by itself.
    if (const code::ImportedName* imported = importInside(origin.test(), name)) {
        addImport(*imported, file.path());
        return true;
    }
    const auto groups = origin.groups();
    for (std::size_t depth = groups.size(); depth-- > (member.isEmpty() ? 0U : 1U);) {
        for (const Statement& statement : groups[depth]->inner) {
            if (const auto imported = std::ranges::find(statement.imports, name, &code::ImportedName::name);
                imported != statement.imports.end()) {
                addImport(*imported, file.path());
                return !imported->before.startsWith(u"from .") ||
                       QFileInfo(file.path()).path() == QFileInfo(m_path).path();
            }
            if (statement.kind == Statement::Kind::Plain &&
                file.declaredIn(statement.span).contains(member.isEmpty() ? name : member))
                return keep(statement, depth, origin);
        }
        // A loop around the test may declare it, and the draft has no such loop.
        const auto isLoopVariable = [&](const TestFile::Name& each) {
            return each.text == name && each.role == TestFile::Name::Role::Declaration &&
                   groups[depth]->span.contains(each.scope);
        };
        if (depth > 0 && std::ranges::any_of(file.namesIn(groups[depth]->head()), isLoopVariable))
            return false;
    }
    return provideUndeclared(name, origin);
}

bool FileFrame::provideAll(code::Span span, const Origin& origin, const QStringList& except)
{
    bool isProvided = true;
    for (const QString& name : origin.file->freeNamesIn(span))
        isProvided &= except.contains(name) || provide(name, origin);
    return isProvided;
}

/// Such a name is built in, inherited, of the same package, or imported by a wildcard.
bool FileFrame::provideUndeclared(const QString& name, const Origin& origin)
{
    const TestFile& file = *origin.file;
    const code::NameRules& rules = language().names;
    const bool sharesBases =
        basesAround(origin) == basesAround(m_style) && (origin.groups().size() > 1) == (m_style.groups().size() > 1);
    if (name.contains(u'.') || name == rules.self || name.startsWith(u'@'))
        return sharesBases && m_style.groups().size() > 1;
    const QString neighbour = QFileInfo(file.path()).dir().filePath(name + u'.' + QFileInfo(file.path()).suffix());
    // A package has a folder among the tests, and another among the main sources.
    if (file.syntax().namesClassAfterFile &&
        (QFileInfo::exists(neighbour) ||
         QFileInfo::exists(QString(neighbour).replace(u"/src/test/"_s, u"/src/main/"_s)))) {
        if (QFileInfo(neighbour).path() != QFileInfo(m_path).path())
            addImport(file.syntax().importOf(name, packageOf(file), {}), m_path);
        return true;
    }
    for (const Statement& statement : file.root().inner) {
        for (const code::ImportedName& imported : statement.imports) {
            if (imported.name == u"*" && (imported.before.contains(u'*') || imported.item.startsWith(u'.')))
                addImport(imported, file.path());
        }
    }
    if (language().builtins.isName(name) || name.isEmpty())
        return true;
    // Only a class has a capital and then small letters.
    if (rules.visibility == code::Visibility::Package && (!name.front().isUpper() || name.isUpper()))
        return sharesBases || hasWildcard(file, u"static");
    return rules.visibility != code::Visibility::Folder || QFileInfo(file.path()).path() == QFileInfo(m_path).path() ||
           hasWildcard(file, u"import");
}

bool FileFrame::keep(const Statement& statement, std::size_t depth, const Origin& origin)
{
    const TestFile& file = *origin.file;
    const bool isMember = depth > 0 && !file.declaredIn(origin.ancestry[depth]->span).isEmpty();
    const std::size_t deepest = m_style.groups().size() - 1;
    if (isMember && deepest == 0)
        return false;
    const QStringList declared = file.declaredIn(statement.span);
    for (const QString& name : declared)
        m_names.insert(name);
    // The files of a package share their top-level names.
    if (language().names.visibility == code::Visibility::Folder && depth == 0 && !declared.isEmpty() &&
        QFileInfo(file.path()).path() == QFileInfo(m_path).path())
        return true;
    Origin inside = origin;
    inside.ancestry.resize(depth + 1);
    inside.ancestry.push_back(&statement);
    const bool isProvided = provideAll(statement.span, inside);
    // A fixture may ask for others of its file.
    for (const auto& [fixture, span] : file.isHook(statement) || !file.decoratorsIn(statement.head()).empty()
                                           ? file.fixturesOf(statement)
                                           : decltype(file.fixturesOf(statement))())
        provide(fixture, inside);
    m_definitions.push_back({origin.file, &statement,
                             depth == 0                    ? 0
                             : origin.file == m_style.file ? std::min(depth, deepest)
                                                           : deepest});
    return isProvided;
}

bool FileFrame::import(const QString& name, const Function& function)
{
    if (has(name))
        return true;
    if (function.definition.identity.isEmpty() || function.language != language().name)
        return false;
    const code::TestSyntax& syntax = *language().testSyntax;
    const bool sharesPackage = syntax.namesClassAfterFile && function.definition.module == packageOf(*m_style.file) &&
                               QFileInfo(m_path).path() == QFileInfo(m_style.file->path()).path();
    if (!sharesPackage)
        addImport(syntax.importOf(name, function.definition.module, relativePath(function.location.file, m_path)),
                  m_path);
    return true;
}

void FileFrame::importBeside(const QString& name, const QString& other, const TestFile& file)
{
    for (const Statement& statement : file.root().inner) {
        for (code::ImportedName imported : statement.imports) {
            if (imported.name != other)
                continue;
            imported.name = name;
            imported.before.replace(u'.' + other + u';', u'.' + name + u';');
            imported.item = imported.item.isEmpty() ? QString() : name;
            addImport(std::move(imported), file.path());
        }
    }
}

void FileFrame::addImport(code::ImportedName imported, const QString& from)
{
    const QString key = imported.name == u"*" ? imported.before + imported.item : imported.name;
    if (has(key) || imported.before.isEmpty())
        return;
    m_names.insert(key);
    imported.before = withPathsMoved(imported.before, from, m_path);
    imported.after = withPathsMoved(imported.after, from, m_path);
    m_imports.push_back(std::move(imported));
}

bool FileFrame::sets(const QString& name) const
{
    return m_isNew
               ? std::ranges::any_of(m_definitions,
                                     [&](const Definition& each) {
                                         return each.file->isHook(*each.statement) &&
                                                producerOf(name, each.statement->span.end, *each.file, *each.statement);
                                     })
               : has(name);
}

bool FileFrame::runs(const Statement& hook) const
{
    const auto holds = [&](const Statement* group) {
        return std::ranges::any_of(group->inner, [&](const Statement& each) { return &each == &hook; });
    };
    return m_isNew ? std::ranges::count(m_definitions, &hook, &Definition::statement) > 0
                   : std::ranges::any_of(m_style.groups(), holds);
}

} // namespace tl::drafting
