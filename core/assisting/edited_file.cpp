#include "core/assisting/edited_file.h"

#include "core/base/tr.h"
#include "core/coverage/line_map.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace tl {

QStringList linesOfText(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n');
}

QString indentationOf(const QString& line)
{
    return line.first(std::ranges::find_if_not(line, [](QChar sign) { return sign.isSpace(); }) - line.begin());
}

QString indentedAfterFirst(const QString& code, const QString& indentation)
{
    QStringList lines = code.split(u'\n');
    for (qsizetype at = 1; at < lines.size(); ++at) {
        if (!lines[at].isEmpty())
            lines[at].prepend(indentation);
    }
    return lines.join(u'\n');
}

QStringList withEdits(const QStringList& lines, std::vector<TextEdit> edits)
{
    const QString text = lines.join(u'\n');
    std::vector<qsizetype> starts = {0};
    for (const QString& line : lines)
        starts.push_back(starts.back() + line.size() + 1);
    const auto offsetOf = [&](int line, int column) {
        return line < lines.size() ? starts[line] + std::min<qsizetype>(column, lines[line].size()) : text.size();
    };

    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return std::pair(edit.line, edit.column); });
    QString result;
    qsizetype done = 0;
    for (const TextEdit& edit : edits) {
        const qsizetype start = std::max(done, offsetOf(edit.line, edit.column));
        result += text.sliced(done, start - done) + edit.text;
        done = std::max(start, offsetOf(edit.endLine, edit.endColumn));
    }
    return (result + text.sliced(done)).split(u'\n');
}

std::vector<TextEdit> editsBetween(const QStringList& before, const QStringList& after)
{
    const std::vector<int> numbers = mapLines(before, after, EditedLines::Drop);
    std::vector<TextEdit> edits;
    // The first line of each text that is not accounted for yet.
    int from = 0;
    int to = 0;
    for (int line = 0; line < before.size(); ++line) {
        const int kept = numbers[line + 1] - 1;
        if (kept < to || after[kept] != before[line])
            continue;
        if (line > from || kept > to)
            edits.push_back({from, 0, line, 0, (after.sliced(to, kept - to) << QString()).join(u'\n')});
        from = line + 1;
        to = kept + 1;
    }
    if (from == before.size() && to == after.size())
        return edits;
    // The last line has no end, so the last edit begins at the end of the line above it.
    const int last = int(before.size()) - 1;
    const QStringList rest = from > 0 ? QStringList(QString()) + after.sliced(to) : after;
    edits.push_back({std::max(from - 1, 0), from > 0 ? int(before[from - 1].size()) : 0, last, int(before[last].size()),
                     rest.join(u'\n')});
    return edits;
}

QString resolvedLinks(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (file.exists() || file.isRoot())
        return file.canonicalFilePath();
    return QDir(resolvedLinks(file.path())).filePath(file.fileName());
}

} // namespace tl
