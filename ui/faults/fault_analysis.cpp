#include "ui/faults/fault_analysis.h"

#include "core/base/tr.h"
#include "core/coverage/source_paths.h"
#include "core/debugging/current_source.h"
#include "core/debugging/localizing.h"
#include "core/store/run_marks.h"
#include "core/store/trial_store.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/dialogs.h"

#include <QDir>

namespace tl {

namespace {

using Subject = FaultAnalysis::Subject;

struct LoadedRuns {
    std::vector<RunSummary> runs;
    std::shared_ptr<const Subject> subject;
};

/// The matrix and the sources' places are slow to get, so those of `known` serve while they hold.
Subject readSubject(const ProjectFile& project, const RunSummary& summary, const Subject* known,
                    const Progress& progress)
{
    Subject subject{
        summary, {}, loadRunOrigin(project, summary.id), loadMarks(project, summary.id), testCodePattern(project), {}};
    const bool isKnown = known != nullptr && known->summary.id == summary.id &&
                         known->summary.imported == summary.imported && known->origin.files == subject.origin.files;
    subject.run = isKnown ? known->run : std::make_shared<const Run>(loadRun(project, summary.id, progress));
    subject.sources = isKnown && known->origin.sourceRoot == subject.origin.sourceRoot
                          ? known->sources
                          : locateSources(subject.run->files, subject.origin.sourceRoot, progress);
    subject.trials = std::make_shared<const Trials>(loadTrials(project, summary.id, *subject.run));
    return subject;
}

template <typename Keys, typename Map>
bool allHave(const Keys& keys, const Map& map, typename Map::mapped_type value)
{
    return std::ranges::all_of(keys, [&](const auto& key) { return map.contains(key) && map.at(key) == value; });
}

/// The first line from `line` down the ranking `before` that is still a suspect `now`; −1 if there is none.
int nextSuspect(const Localization& before, const Localization& now, int line)
{
    for (const RankedLine& entry : std::span(before.lines).subspan(std::max(0, before.positions[line]))) {
        if (const RankedLine* ranked = now.ranked(entry.line); ranked != nullptr && !ranked->isInnocent)
            return entry.line;
    }
    return -1;
}

/// The failing test that a user would look at first: one that runs the line, if any does.
int firstFailingTest(const Localization& localization, int line)
{
    const std::vector<int> failing = localization.spectrum->testsThatAre(Role::Failing);
    const auto found =
        std::ranges::find_if(failing, [&](int test) { return hitCount(localization.run().tests[test], line) > 0; });
    return found == failing.end() ? -1 : *found;
}

} // namespace

QString FaultAnalysis::Subject::pathOf(const QString& file) const
{
    const qsizetype known = run->files.indexOf(file);
    return known >= 0 ? sources[known] : QDir(origin.sourceRoot).absoluteFilePath(file);
}

FaultAnalysis::FaultAnalysis(Session& session, QWidget* owner)
    : m_session(session), m_owner(owner), m_loading(session.jobs(), owner), m_analysing(session.jobs(), owner),
      m_advising(session.jobs(), owner), m_editing(session.jobs(), owner)
{
    for (const Task* task : {&m_loading, &m_analysing}) {
        connect(task, &Task::cancelled, this, &FaultAnalysis::giveUp);
        connect(task, &Task::failed, this, [this](const Error& error) {
            showError(m_owner, error);
            giveUp();
        });
    }
}

void FaultAnalysis::reload()
{
    const auto read = [path = m_session.path(), chosen = m_chosenRun, newest = m_newestSeen,
                       known = m_loaded](const Progress& progress) {
        const ProjectFile project = ProjectFile::open(path);
        LoadedRuns loaded;
        project.read([&] {
            loaded.runs = listRuns(project);
            if (loaded.runs.empty())
                return;
            auto run = std::ranges::find_if(loaded.runs, [&](const RunSummary& each) { return each.id > newest; });
            if (run == loaded.runs.end())
                run = std::ranges::find(loaded.runs, chosen, &RunSummary::id);
            const RunSummary& summary = run == loaded.runs.end() ? loaded.runs.front() : *run;
            loaded.subject = std::make_shared<const Subject>(readSubject(project, summary, known.get(), progress));
        });
        return loaded;
    };
    m_loading.start(Tr::tr("Reading the run"), read,
                    [this](LoadedRuns loaded) { takeRuns(std::move(loaded.runs), loaded.subject); });
}

void FaultAnalysis::takeRuns(std::vector<RunSummary> runs, const SubjectPtr& subject)
{
    m_runs = std::move(runs);
    for (const RunSummary& run : m_runs)
        m_newestSeen = std::max(m_newestSeen, run.id);
    if (!subject || !m_loaded || subject->run != m_loaded->run)
        m_options.scope.failingTests.clear();
    m_loaded = subject;
    if (subject) {
        m_chosenRun = subject->summary.id;
        m_options.scope.testCodePattern = subject->testCodePattern;
        analyse();
    } else {
        m_analysing.cancel();
        show({}, {});
    }
}

void FaultAnalysis::chooseRun(qint64 id)
{
    m_chosenRun = id;
    reload();
}

void FaultAnalysis::setOptions(const LocalizeOptions& options)
{
    if (options == m_options)
        return;
    m_options = options;
    emit optionsChanged();
    if (m_loaded)
        analyse();
}

void FaultAnalysis::setLiveTrials(qint64 run, TrialsPtr trials)
{
    m_liveRun = run;
    m_liveTrials = std::move(trials);
    if (m_loaded && m_loaded->summary.id == m_liveRun)
        analyse();
}

TrialsPtr FaultAnalysis::trialsOf(const Subject& subject) const
{
    const bool isAhead =
        subject.summary.id == m_liveRun && m_liveTrials->changes.size() >= subject.trials->changes.size();
    return isAhead ? m_liveTrials : subject.trials;
}

void FaultAnalysis::analyse()
{
    const TrialsPtr trials = trialsOf(*m_loaded);
    m_analysing.start(
        Tr::tr("Localizing"),
        [subject = m_loaded, options = m_options, previous = m_localization, trials](const Progress& progress) {
            return localize(subject->run, options, subject->marks, progress, previous, trials);
        },
        [this, subject = m_loaded](const LocalizationPtr& localization) { show(subject, localization); });
}

void FaultAnalysis::show(const SubjectPtr& subject, const LocalizationPtr& localization)
{
    const bool isOtherRun = !subject || !m_subject || subject->run != m_subject->run;
    const LocalizationPtr before = std::exchange(m_localization, localization);
    m_session.jobs().discard(std::exchange(m_subject, subject));
    int line = -1;
    if (isOtherRun) {
        m_line = -1;
        m_test = -1;
        m_followsBestLine = true;
        m_adviser.reset();
        renewAdviser();
    } else if (m_line >= 0 && !m_followsBestLine && before->options == localization->options) {
        // After a line is called innocent the search goes on with the next, not at the end of the ranking.
        const bool isAcquitted = localization->isInnocent[m_line] && !before->isInnocent[m_line];
        line = isAcquitted ? nextSuspect(*before, *localization, m_line) : m_line;
    }
    if (line < 0 && localization && !localization->lines.empty())
        line = localization->lines.front().line;
    emit optionsChanged();
    emit analysed();
    const bool needsTest = line >= 0 && (m_test < 0 || before->spectrum != localization->spectrum);
    moveTo(line, needsTest ? firstFailingTest(*localization, line) : m_test);
    emit settled();
    m_session.jobs().discard(before);
}

/// The controls go back to what is on the screen.
void FaultAnalysis::giveUp()
{
    m_loaded = m_subject;
    if (!m_localization) {
        emit abandoned();
        return;
    }
    m_chosenRun = m_subject->summary.id;
    m_options = m_localization->options;
    emit optionsChanged();
}

void FaultAnalysis::renewAdviser()
{
    m_advising.cancel();
    if (!m_subject || !m_session.snapshot())
        return;
    m_advising.start(
        {},
        [snapshot = m_session.snapshot(), run = m_subject->run](const Progress&) {
            return std::make_shared<const TestAdviser>(
                snapshot->corpus, [&] { return snapshot->recommender(); }, run);
        },
        [this](const std::shared_ptr<const TestAdviser>& adviser) {
            m_session.jobs().discard(std::exchange(m_adviser, adviser));
            emit adviserChanged();
        });
}

void FaultAnalysis::moveTo(int line, int test)
{
    if (std::exchange(m_line, line) != line)
        emit currentLineChanged();
    if (std::exchange(m_test, test) != test)
        emit currentTestChanged();
}

void FaultAnalysis::setCurrentLine(int line)
{
    m_followsBestLine = false;
    moveTo(line, m_test);
    emit lineChosen();
}

void FaultAnalysis::setCurrentTest(int test)
{
    moveTo(m_line, test);
    emit testChosen();
}

void FaultAnalysis::reveal(const QString& file, int number)
{
    if (const int line = findLine(run(), file, number); line >= 0) {
        m_followsBestLine = false;
        moveTo(line, m_test);
    }
    emit revealed(file, number);
}

void FaultAnalysis::revealLine(int line)
{
    reveal(run().files[run().lines[line].file], run().lines[line].number);
}

void FaultAnalysis::edit(const QString& file, int number)
{
    const QString path = subject().pathOf(file);
    m_editing.start(
        {},
        [run = subject().run, file, path, number](const Progress&) {
            if (!QFileInfo(path).isFile())
                throw Error(Tr::tr("This file was not found. Choose the source folder in the run's menu."), file);
            return currentSource(*run, file, path).numberNear(number);
        },
        [this, path](int now) { tl::editLine(m_owner, path, now); });
}

void FaultAnalysis::editLine(int line)
{
    edit(run().files[run().lines[line].file], run().lines[line].number);
}

void FaultAnalysis::toggleVerdicts(const std::vector<int>& tests, bool isCc)
{
    const QStringList names = testNames(run(), tests);
    const bool takesBack = allHave(names, m_loaded->marks.verdicts, isCc);
    const QString label = takesBack ? Tr::tr("Take the verdict back")
                          : isCc    ? Tr::tr("Confirm as CC")
                                    : Tr::tr("Clear as not CC");
    const auto verdict = takesBack ? std::nullopt : std::optional(isCc);
    m_session.edit({label, Topic::Runs, [id = subject().summary.id, names, verdict](ProjectFile& project) {
                        for (const QString& name : names)
                            setVerdict(project, id, name, verdict);
                    }});
}

void FaultAnalysis::toggleMarks(const std::vector<int>& lines, LineMark mark)
{
    m_followsBestLine = false;
    std::vector<LinePlace> places;
    places.reserve(lines.size());
    for (const int line : lines)
        places.push_back({run().files[run().lines[line].file], run().lines[line].number});
    const bool takesBack = allHave(places, m_loaded->marks.lines, mark);
    const QString label = takesBack                  ? Tr::tr("Remove the mark")
                          : mark == LineMark::Faulty ? Tr::tr("Mark as faulty")
                                                     : Tr::tr("Mark as innocent");
    const auto saved = takesBack ? std::nullopt : std::optional(mark);
    m_session.edit({label, Topic::Runs, [subject = m_subject, lines, saved](ProjectFile& project) {
                        markLines(project, subject->summary.id, *subject->run, subject->sources, lines, saved);
                    }});
}

void FaultAnalysis::chooseSourceRoot()
{
    const qint64 id = subject().summary.id;
    if (const QString root = askFolder(m_owner, Tr::tr("The folder of the sources")); !root.isEmpty()) {
        m_session.edit({Tr::tr("Choose the source folder"), Topic::Runs,
                        [id, root](ProjectFile& project) { setSourceRoot(project, id, root); }});
    }
}

} // namespace tl
