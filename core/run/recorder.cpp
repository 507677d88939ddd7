#include "core/run/recorder.h"

#include "core/base/tr.h"
#include "core/run/working_copy.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace tl {
namespace {

constexpr double leastTimeLimit = 30;
constexpr double timeLimitOverSlowest = 10;
constexpr qsizetype longestFailure = 32'000;

QString withoutColours(QString text)
{
    static const QRegularExpression colour(uR"(\x1b\[[0-9;]*[A-Za-z])"_s);
    return text.remove(colour);
}

QString lastLines(const QString& output, int count)
{
    return withoutColours(output).trimmed().section(u'\n', -count);
}

/// The message is at one end of a failure, and the innermost frames may be at the other.
QString withoutMiddle(const QString& text)
{
    return text.size() <= longestFailure ? text
                                         : text.first(longestFailure / 2) + u"\n…\n"_s + text.last(longestFailure / 2);
}

} // namespace

Recorder::Recorder(const Suite& suite, TestSelection selection, SuiteListener listener, Progress progress)
    : m_folder(suite.folder), m_copy(workingCopyPath(suite)), m_selection(std::move(selection)),
      m_only(m_selection.only.begin(), m_selection.only.end()), m_listener(std::move(listener)),
      m_progress(std::move(progress)), m_expected(m_only.size())
{
}

TestSelection Recorder::selection() const
{
    const std::scoped_lock lock(m_mutex);
    return {m_selection.only, m_selection.done, timeLimitSeconds(), m_selection.isNarrowed};
}

bool Recorder::wants(const QString& test) const
{
    const std::scoped_lock lock(m_mutex);
    return (m_only.isEmpty() || m_only.contains(test)) && !m_selection.done.contains(test);
}

double Recorder::timeLimitSeconds() const
{
    const std::scoped_lock lock(m_mutex);
    return m_selection.timeLimitSeconds > 0 ? m_selection.timeLimitSeconds
                                            : std::max(leastTimeLimit, timeLimitOverSlowest * m_slowest);
}

void Recorder::expect(qint64 count)
{
    const std::scoped_lock lock(m_mutex);
    if (m_only.isEmpty())
        m_expected = count;
}

/// Empty for a file outside the folder.
QString Recorder::relativePath(const QString& path)
{
    if (const auto known = m_relativePaths.constFind(path); known != m_relativePaths.constEnd())
        return *known;
    const QString absolute = QDir::cleanPath(QDir(m_folder).absoluteFilePath(path));
    QString relative;
    for (const QString& root : {m_folder, m_copy}) {
        if (absolute.startsWith(root + u'/'))
            relative = absolute.mid(root.size() + 1);
    }
    // What a build generates is in the working copy alone.
    return m_relativePaths[path] = QFileInfo(m_folder + u'/' + relative).isFile() ? relative : QString();
}

void Recorder::add(RecordedTest test)
{
    const std::scoped_lock lock(m_mutex);
    if (!wants(test.name))
        return;
    m_selection.done.insert(test.name);
    if (test.outcome == Outcome::Passed)
        m_slowest = std::max(m_slowest, test.seconds);
    test.failure = withoutMiddle(withoutColours(test.failure).remove(m_copy + u'/').remove(m_folder + u'/').trimmed());
    test.file = relativePath(test.file);
    LinesByFile own;
    for (const auto& [path, lines] : std::as_const(test.lines).asKeyValueRange()) {
        if (const QString file = relativePath(path); !file.isEmpty() && !lines.empty())
            own[file].insert(own[file].end(), lines.begin(), lines.end());
    }
    test.lines = std::move(own);
    m_listener.tested(test);
    const qint64 done = m_selection.done.size();
    m_progress.report(Tr::tr("Running the tests"), done, done <= m_expected ? m_expected : 0);
}

void Recorder::addCodeLines(const QString& file, const std::vector<int>& lines)
{
    const std::scoped_lock lock(m_mutex);
    if (const QString path = relativePath(file); !path.isEmpty())
        m_listener.foundCode(path, lines);
}

void Recorder::warn(const QString& message)
{
    const std::scoped_lock lock(m_mutex);
    m_listener.warned(withoutColours(message).replace(m_copy, m_folder));
}

void Recorder::print(const QByteArray& output)
{
    const std::scoped_lock lock(m_mutex);
    m_listener.printed(withoutColours(QString::fromUtf8(output)).replace(m_copy, m_folder).toUtf8());
}

ChildExit Recorder::run(const ChildProcess& child)
{
    return runChild(
        child, [this] { m_progress.check(); }, [this](const QByteArray& output) { print(output); });
}

void Recorder::build(const ChildProcess& child, const QString& advice)
{
    m_progress.report(Tr::tr("Building the tests"));
    if (ChildExit exit = run(child); !exit.succeeded())
        throw suiteError(exit.output.replace(m_copy, m_folder), advice);
}

Error suiteError(const QString& output, const QString& advice)
{
    constexpr int shownLines = 40;
    // A tool's own stack trace would push its message out of sight, so only the first frames stay.
    static const QRegularExpression frames(uR"((?m)(?:^[ \t]+at \S.*\n){2}\K(?:^[ \t]+at \S.*\n)++)"_s);
    QStringList parts{Tr::tr("The tests could not be run."), lastLines(QString(output).remove(frames), shownLines),
                      advice};
    parts.removeAll(QString());
    return Error(parts.join(u"\n\n"_s));
}

QString requireProgram(const QString& name, const QString& folder, const QString& installCommand)
{
    QString path = QStandardPaths::findExecutable(name.contains(u'/') ? QDir(folder).absoluteFilePath(name) : name);
    if (path.isEmpty())
        throw Error(Tr::tr("The program %1 was not found. To install it: %2").arg(name, installCommand));
    return path;
}

RecordedTest abortedTest(const QString& name, const ChildExit& exit, double timeLimitSeconds)
{
    constexpr int shownLines = 60;
    const bool timedOut = exit.kind == ChildExit::Kind::TimedOut;
    const QString how = timedOut ? Tr::tr("It was ended at the time limit of %1 s.").arg(timeLimitSeconds, 0, 'g', 3)
                        : exit.kind == ChildExit::Kind::Crashed
                            ? Tr::tr("It crashed with signal %1.").arg(exit.status)
                            : Tr::tr("It ended its process, with status %1.").arg(exit.status);
    return {.name = name,
            .outcome = Outcome::Error,
            .failure = how + u'\n' + lastLines(exit.output, shownLines),
            .timedOut = timedOut};
}

} // namespace tl
