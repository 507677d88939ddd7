#include "core/code/languages/robot/rows.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

RobotRow rowOf(QString line, int number)
{
    static const QRegularExpression spaces(uR"(\s{2,}|\t)"_s, QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression pipes(uR"((?<=\s)\|(?=\s|$))"_s, QRegularExpression::UseUnicodePropertiesOption);
    const bool piped = line.startsWith(u'|') && (line.size() == 1 || line[1].isSpace());
    const QStringList parts = piped ? line.remove(0, 1).split(pipes) : line.split(spaces);
    RobotRow row{.line = number, .indented = parts.front().trimmed().isEmpty()};
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const QString cell = parts[index].trimmed();
        if (cell.startsWith(u'#')) {
            row.comment = parts.mid(index).join(u"  ").trimmed().mid(1).trimmed();
            break;
        }
        if (!cell.isEmpty())
            row.cells.append(cell);
    }
    return row;
}

} // namespace

std::vector<RobotRow> robotRowsOf(const QString& text)
{
    std::vector<RobotRow> rows;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        RobotRow row = rowOf(line, ++number);
        if (row.cells.value(0) == u"...") {
            while (!rows.empty() && rows.back().cells.isEmpty())
                rows.pop_back();
            if (!rows.empty()) {
                rows.back().cells += row.cells.mid(1);
                rows.back().prose += u'\n' + row.cells.mid(1).join(u"  ");
            }
        } else if (!row.cells.isEmpty() || !row.comment.isEmpty()) {
            row.prose = row.cells.mid(!row.indented && row.cells.value(1).startsWith(u'[') ? 2 : 1).join(u"  ");
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace tl::code
