#include "core/store/run_marks.h"

#include "core/base/tr.h"

namespace tl {

Marks loadMarks(const Database& project, qint64 run)
{
    Marks marks;
    for (Statement row = project.query("SELECT test, coincidental FROM run_verdict WHERE run = ?", run); row.next();)
        marks.verdicts[row.text(0)] = row.integer(1) != 0;
    for (Statement row = project.query("SELECT file, line, mark FROM run_line_mark WHERE run = ?", run); row.next();) {
        marks.lines[{row.text(0), static_cast<int>(row.integer(1))}] =
            row.text(2) == u"faulty" ? LineMark::Faulty : LineMark::Innocent;
    }
    return marks;
}

void setVerdict(Database& project, qint64 run, const QString& test, std::optional<bool> coincidental)
{
    if (coincidental)
        project.run("INSERT OR REPLACE INTO run_verdict VALUES (?, ?, ?)", run, test, *coincidental);
    else
        project.run("DELETE FROM run_verdict WHERE run = ? AND test = ?", run, test);
}

void setLineMark(Database& project, qint64 run, const LinePlace& place, std::optional<LineMark> mark,
                 const QString& context)
{
    if (mark) {
        project.run("INSERT OR REPLACE INTO run_line_mark VALUES (?, ?, ?, ?, ?)", run, place.file, place.line,
                    *mark == LineMark::Faulty ? u"faulty"_s : u"innocent"_s, context);
    } else {
        project.run("DELETE FROM run_line_mark WHERE run = ? AND file = ? AND line = ?", run, place.file, place.line);
    }
}

std::map<LinePlace, QString> loadMarkContexts(const Database& project, qint64 run)
{
    std::map<LinePlace, QString> contexts;
    for (Statement row =
             project.query("SELECT file, line, context FROM run_line_mark WHERE run = ? AND context != ''", run);
         row.next();)
        contexts[{row.text(0), static_cast<int>(row.integer(1))}] = row.text(2);
    return contexts;
}

} // namespace tl
