// How a FileFrame becomes text.

#include "core/base/tr.h"
#include "core/draft/code_text.h"
#include "core/draft/file_frame.h"
#include "core/draft/script.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <map>

namespace tl::drafting {
namespace {

constexpr qsizetype longestImportLine = 100;

/// The comment at the top of a file, if it is one that every file has.
QString licenceOf(const code::TestFile& file)
{
    static const QRegularExpression notice(u"copyright|licen[cs]e|<reference|go:build"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const QString top =
        file.root().inner.empty() ? QString() : file.textOf({0, file.root().inner.front().span.start}).trimmed();
    return top.contains(notice) ? top : QString();
}

/// A package's name follows its folder.
QString packageLineFor(const QString& line, const QString& from, const QString& to)
{
    const QString package = line.section(u' ', 1).remove(u';').replace(u'.', u'/');
    const QString folder = QFileInfo(from).path();
    const QString root = folder.chopped(folder.endsWith(u'/' + package) ? package.size() : 0);
    const QString target = QFileInfo(to).path();
    return line.endsWith(u';') && root != folder && target.startsWith(root)
               ? u"package %1;"_s.arg(target.mid(root.size()).replace(u'/', u'.'))
               : line;
}

/// Statements of several lines get blank lines around them.
QString joinedParts(const QStringList& parts, const QString& gap)
{
    QString text;
    for (qsizetype at = 0; at < parts.size(); ++at)
        text += (at == 0                                                      ? QString()
                 : parts[at].contains(u'\n') || parts[at - 1].contains(u'\n') ? gap
                                                                              : u"\n"_s) +
                parts[at];
    return text;
}

} // namespace

QStringList FileFrame::importLines() const
{
    // The style's own order comes first, and the rest is alphabetical.
    const auto rankOf = [&](const code::ImportedName& imported) {
        const std::vector<code::Statement>& top = m_style.file->root().inner;
        const auto same = std::ranges::find_if(top, [&](const code::Statement& statement) {
            return std::ranges::any_of(statement.imports, [&](const code::ImportedName& own) {
                return own.before == imported.before && own.after == imported.after;
            });
        });
        const bool isPlain = same == top.end() && imported.item.isEmpty() && !imported.before.contains(u" import ") &&
                             !imported.before.endsWith(u';');
        return isPlain ? 0 : same - top.begin();
    };
    std::map<std::tuple<qsizetype, QString, QString>, QStringList> statements;
    for (const code::ImportedName& imported : m_imports)
        statements[{imported.before.contains(u"__future__") ? -1 : rankOf(imported), imported.before, imported.after}]
            .append(imported.item);
    QStringList lines;
    for (auto& [key, items] : statements) {
        const auto& [rank, before, after] = key;
        items.sort();
        QString line = before + items.join(language().testSyntax->importSeparator) + after;
        if (line.size() > longestImportLine && items.size() > 1 && after.isEmpty())
            line = before + u"(\n    "_s + items.join(u",\n    ") + u",\n)"_s;
        lines.append(line);
    }
    return lines;
}

QString FileFrame::classNameFor(const QString& title) const
{
    const QStringList old =
        m_style.groups().size() > 1 ? m_style.file->declaredIn(m_style.ancestry[1]->span) : QStringList();
    if (language().testSyntax->namesClassAfterFile)
        return asIdentifier(QFileInfo(m_path).baseName(), language().calls);
    return old.isEmpty() ? QString()
                         : asIdentifier(old.front().startsWith(u"Test") ? u"Test"_s + camelCaseOf(title)
                                                                        : camelCaseOf(title) + u"Test"_s,
                                        language().calls);
}

/// For a group it is the head.
QString FileFrame::textOf(const Definition& definition, const QString& className) const
{
    const code::TestFile& file = *definition.file;
    const bool isGroup = definition.statement->kind == code::Statement::Kind::Group;
    const code::Span span = isGroup ? definition.statement->head() : definition.statement->span;
    const QString old = definition.file == m_style.file && m_style.groups().size() > 1
                            ? file.declaredIn(m_style.ancestry[1]->span).value(0)
                            : QString();
    std::vector<Replacement> replacements;
    for (const code::TestFile::Name& name : file.namesIn(span)) {
        if (name.text == old && old != u"_" && !className.isEmpty())
            replacements.push_back({name.span, className});
    }
    for (const code::Span decorator : isGroup ? file.decoratorsIn(span) : std::vector<code::Span>()) {
        if (isParticular(file.textOf(decorator)))
            replacements.push_back({{decorator.start, decorator.end + 1 + file.indentAt(decorator.start).size()}, {}});
    }
    static const QRegularExpression abstract(uR"(\babstract (?=(\w+ )*class\b))"_s);
    const QString text = rewritten(file, span, replacements).remove(abstract);
    return text.startsWith(u"package ") ? packageLineFor(text, file.path(), m_path)
                                        : withPathsMoved(text, file.path(), m_path);
}

std::pair<QString, int> FileFrame::render(const QString& tests, const QString& title) const
{
    const code::TestFile& file = *m_style.file;
    const QString className = classNameFor(title);
    const QString topGap = language().testSyntax->hasBlockScopes ? u"\n\n"_s : u"\n\n\n"_s;
    // The tests' place is found again by a character that no code holds.
    QString text = QChar::Null + tests;
    QStringList opening;
    const auto lastImport = std::find_if(file.root().inner.rbegin(), file.root().inner.rend(),
                                         [](const code::Statement& each) { return !each.imports.empty(); });
    for (std::size_t depth = m_style.groups().size(); depth-- > 0;) {
        QStringList parts;
        std::vector<Definition> definitions = m_definitions;
        std::ranges::stable_sort(definitions, {}, [&](const Definition& each) {
            return each.file == m_style.file ? each.statement->span.start : file.root().span.end;
        });
        for (const Definition& definition : definitions) {
            const bool opens = depth == 0 && definition.file == m_style.file &&
                               lastImport != file.root().inner.rend() && definition.statement->line < lastImport->line;
            const QString written = definition.depth == depth ? textOf(definition, className) : QString();
            if (!written.isEmpty())
                (opens || written.startsWith(u"package ") ? opening : parts).append(written);
        }
        const QString gap = depth == 0 ? topGap : u"\n\n"_s;
        text = parts.isEmpty() ? text : joinedParts(parts, gap) + gap + text;
        if (const code::Statement& group = *m_style.ancestry[depth]; depth > 0) {
            const QString unit =
                file.indentAt(m_style.ancestry[depth + 1]->span.start).mid(file.indentAt(group.span.start).size());
            const QString tail = rewritten(file, group.tail()).trimmed();
            text = textOf({m_style.file, &group, depth}, className) + u'\n' +
                   indented(text, unit.isEmpty() ? u"    "_s : unit) + (tail.isEmpty() ? tail : u'\n' + tail);
        }
    }
    // What stood among the style's imports, such as a change to the search path, may be what makes them work.
    QStringList imports = importLines();
    const bool hasPackage = !opening.isEmpty() && opening.front().startsWith(u"package ");
    QStringList sections = {licenceOf(file), hasPackage ? opening.takeFirst() : QString()};
    if (!opening.isEmpty()) {
        const QString early = opening.join(u'\n');
        const auto isNeededEarly = [&](const QString& line) {
            return line.contains(u"__future__") || early.contains(line.section(u' ', -1));
        };
        QStringList first;
        std::ranges::copy_if(imports, std::back_inserter(first), isNeededEarly);
        imports.removeIf(isNeededEarly);
        sections << first.join(u'\n') << early;
    }
    sections << imports.join(u'\n');
    sections.removeAll(QString());
    text = (sections.isEmpty() ? QString() : sections.join(u"\n\n") + topGap) + text + u'\n';
    const qsizetype place = text.indexOf(QChar::Null);
    return {QString(text).remove(place, 1), int(text.first(place).count(u'\n')) + 1};
}

std::vector<TextEdit> FileFrame::edits() const
{
    const code::TestFile& file = *m_style.file;
    std::map<int, QString> insertions;
    int afterImports = 0;
    for (const code::Statement& statement : file.root().inner) {
        const bool isOpening =
            &statement == file.root().inner.data() && statement.kind == code::Statement::Kind::Plain &&
            (file.textOf(statement.span).startsWith(u"package ") || file.namesIn(statement.span).empty());
        afterImports = isOpening || !statement.imports.empty() ? statement.lastLine : afterImports;
    }
    for (const QString& line : importLines())
        insertions[afterImports] += line + u'\n';
    for (const Definition& definition : m_definitions) {
        const code::Statement& next = *m_style.ancestry[definition.depth + 1];
        insertions[next.line - 1] += indented(textOf(definition, {}), file.indentAt(next.span.start)) + u"\n\n"_s;
    }
    std::vector<TextEdit> edits;
    edits.reserve(insertions.size());
    for (const auto& [line, text] : insertions)
        edits.push_back({line, 0, line, 0, text});
    return edits;
}

} // namespace tl::drafting
