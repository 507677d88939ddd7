#include "core/store/run_store.h"

#include "core/base/tr.h"
#include "core/coverage/results.h"
#include "core/coverage/trace.h"
#include "core/store/run_encoding.h"

namespace tl {
namespace {

constexpr double microsecondsPerSecond = 1e6;

Statement rowOfRun(const Database& project, qint64 run)
{
    Statement row = project.query("SELECT source_root, origin, lists_unexecuted FROM run WHERE id = ?", run);
    if (!row.next())
        throw Error(Tr::tr("This run is no longer in the project."), project.path());
    return row;
}

Error damaged(const Database& project)
{
    return Error(Tr::tr("The run is damaged. Import its files again."), project.path());
}

bool isTaken(const Database& project, const QString& name, qint64 except = 0)
{
    return project.integer("SELECT count(*) FROM run WHERE name = ? AND id <> ?", name, except) > 0;
}

void insertTexts(Statement insert, qint64 run, const QStringList& texts)
{
    for (qsizetype position = 0; position < texts.size(); ++position)
        insert.run(run, position, texts[position]);
}

QStringList loadTexts(Statement rows)
{
    QStringList texts;
    while (rows.next())
        texts.append(rows.text(0));
    return texts;
}

void insertContent(Database& project, qint64 id, const Run& run, const Progress& progress)
{
    insertTexts(project.prepare("INSERT INTO run_file VALUES (?, ?, ?, NULL)"), id, run.files);
    for (const auto& [file, lines] : run.sources) {
        progress.check();
        project.run("UPDATE run_file SET source = ? WHERE run = ? AND position = ?",
                    qCompress(lines.join(u'\n').toUtf8()), id, file);
    }
    insertTexts(project.prepare("INSERT INTO run_function VALUES (?, ?, ?)"), id, run.functions);
    Statement addLine = project.prepare("INSERT INTO run_line VALUES (?, ?, ?, ?, ?)");
    for (std::size_t position = 0; position < run.lines.size(); ++position) {
        progress.check();
        const CodeLine& line = run.lines[position];
        addLine.run(id, position, line.file, line.number, line.function);
    }
    Statement addTest = project.prepare("INSERT INTO run_test VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    const QString stage = Tr::tr("Storing the run");
    for (qint64 position = 0; position < std::ssize(run.tests); ++position) {
        progress.report(stage, position, std::ssize(run.tests));
        const TestRecord& test = run.tests[position];
        addTest.run(id, position, test.name, wordOfOutcome(test.outcome), test.failure, encodeHits(test.hits),
                    test.file, test.line, qRound64(test.seconds * microsecondsPerSecond), test.timedOut, test.code);
    }
}

void loadLines(const Database& project, qint64 id, Run& run)
{
    for (Statement row =
             project.query("SELECT file, number, function FROM run_line WHERE run = ? ORDER BY position", id);
         row.next();) {
        const CodeLine line{static_cast<int>(row.integer(0)), static_cast<int>(row.integer(1)),
                            static_cast<int>(row.integer(2))};
        if (line.file < 0 || line.file >= run.files.size() || line.function < -1 ||
            line.function >= run.functions.size())
            throw damaged(project);
        run.lines.push_back(line);
    }
}

void loadTests(const Database& project, qint64 id, Run& run, const Progress& progress)
{
    const qint64 count = project.integer("SELECT count(*) FROM run_test WHERE run = ?", id);
    const QString stage = Tr::tr("Loading the run");
    for (Statement row = project.query("SELECT name, outcome, failure, hits, file, line, microseconds, timed_out, code "
                                       "FROM run_test WHERE run = ? ORDER BY position",
                                       id);
         row.next();) {
        progress.report(stage, std::ssize(run.tests), count);
        std::optional<std::vector<Hit>> hits = decodeHits(row.blob(3), run.lines.size());
        if (!hits)
            throw damaged(project);
        run.tests.push_back({row.text(0),
                             outcomeOfWord(row.text(1)).value_or(Outcome::Unknown),
                             std::move(*hits),
                             row.text(2),
                             {},
                             row.text(4),
                             int(row.integer(5)),
                             double(row.integer(6)) / microsecondsPerSecond,
                             row.integer(7) != 0,
                             row.text(8)});
    }
}

} // namespace

std::vector<RunSummary> listRuns(const Database& project)
{
    std::vector<RunSummary> runs;
    Statement row = project.query(R"(
        SELECT id, name, imported,
               (SELECT count(*) FROM run_test WHERE run = id),
               (SELECT count(*) FROM run_test WHERE run = id AND outcome IN ('fail', 'error')),
               (SELECT coalesce(max(position) + 1, 0) FROM run_line WHERE run = id)
        FROM run ORDER BY id DESC)");
    while (row.next()) {
        runs.push_back({row.integer(0), row.text(1), QDateTime::fromMSecsSinceEpoch(row.integer(2)),
                        static_cast<int>(row.integer(3)), static_cast<int>(row.integer(4)),
                        static_cast<int>(row.integer(5))});
    }
    return runs;
}

qint64 insertRun(Database& project, const QString& name, const Recording& recording, const Progress& progress)
{
    qint64 run = 0;
    project.write([&] {
        QString free = name;
        for (int number = 2; isTaken(project, free); ++number)
            free = name + u' ' + QString::number(number);
        project.run("INSERT INTO run VALUES (NULL, ?, 0, '', 0, '', 0, '')", free);
        run = project.lastInsertedId();
        replaceRun(project, run, recording, progress);
    });
    return run;
}

void replaceRun(Database& project, qint64 run, const Recording& recording, const Progress& progress)
{
    project.write([&] {
        rowOfRun(project, run);
        project.run("UPDATE run SET imported = ?, source_root = ?, lists_unexecuted = ?, origin = ? WHERE id = ?",
                    QDateTime::currentMSecsSinceEpoch(), recording.origin.sourceRoot,
                    recording.run.listsUnexecutedLines, encodeOrigin(recording.origin), run);
        for (const char* clear : {"DELETE FROM run_file WHERE run = ?", "DELETE FROM run_function WHERE run = ?",
                                  "DELETE FROM run_line WHERE run = ?", "DELETE FROM run_test WHERE run = ?",
                                  "DELETE FROM run_trial WHERE run = ?"})
            project.run(clear, run);
        insertContent(project, run, recording.run, progress);
    });
}

Run loadRun(const Database& project, qint64 run, const Progress& progress)
{
    Run loaded;
    project.read([&] {
        loaded.listsUnexecutedLines = rowOfRun(project, run).integer(2) != 0;
        loaded.files = loadTexts(project.query("SELECT path FROM run_file WHERE run = ? ORDER BY position", run));
        loaded.functions =
            loadTexts(project.query("SELECT name FROM run_function WHERE run = ? ORDER BY position", run));
        for (Statement row =
                 project.query("SELECT position, source FROM run_file WHERE run = ? AND source NOT NULL", run);
             row.next();)
            loaded.sources[int(row.integer(0))] = QString::fromUtf8(qUncompress(row.blob(1))).split(u'\n');
        loadLines(project, run, loaded);
        loadTests(project, run, loaded, progress);
    });
    resolveTraces(loaded);
    return loaded;
}

RunOrigin loadRunOrigin(const Database& project, qint64 run)
{
    const Statement row = rowOfRun(project, run);
    RunOrigin origin = decodeOrigin(row.text(1));
    origin.sourceRoot = row.text(0);
    return origin;
}

void removeRun(Database& project, qint64 run)
{
    project.run("DELETE FROM run WHERE id = ?", run);
}

void renameRun(Database& project, qint64 run, const QString& name)
{
    if (name.trimmed().isEmpty())
        throw Error(Tr::tr("A run needs a name."));
    if (isTaken(project, name.trimmed(), run))
        throw Error(Tr::tr("There is already a run called “%1”.").arg(name.trimmed()));
    project.run("UPDATE run SET name = ? WHERE id = ?", name.trimmed(), run);
}

void setSourceRoot(Database& project, qint64 run, const QString& root)
{
    project.run("UPDATE run SET source_root = ? WHERE id = ?", root, run);
}

} // namespace tl
