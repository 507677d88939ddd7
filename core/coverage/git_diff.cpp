#include "core/coverage/git_diff.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl {
namespace {

/// git ends a name that has a space with a tab, and quotes one that has a quote or a backslash.
QString fileOf(const QString& header)
{
    static const QRegularExpression escape(uR"(\\(["\\]))"_s);
    const QString name = header.section(u' ', 1).section(u'\t', 0, 0);
    return name.startsWith(u'"') ? name.mid(1, name.size() - 2).replace(escape, uR"(\1)"_s) : name;
}

} // namespace

QHash<QString, LineRanges> changedRanges(const QString& diff)
{
    static const QRegularExpression hunk(uR"(^@@ -\S+ \+(\d+)(?:,(\d+))? @@)"_s);
    QHash<QString, LineRanges> ranges;
    QString file;
    bool isInHeader = false;
    for (const QString& line : diff.split(u'\n')) {
        if (line.startsWith(u"diff --git ")) {
            isInHeader = true;
        } else if (isInHeader && line.startsWith(u"+++ ")) {
            file = fileOf(line);
        } else if (const QRegularExpressionMatch match = hunk.match(line); match.hasMatch()) {
            isInHeader = false;
            const qint64 first = match.captured(1).toInt();
            const qint64 count = match.hasCaptured(2) ? match.captured(2).toInt() : 1;
            ranges[file].emplace_back(first, count == 0 ? first + 1 : first + count - 1);
        }
    }
    return ranges;
}

} // namespace tl
