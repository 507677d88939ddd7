#pragma once

#include "core/coverage/recording.h"
#include "core/localize/line_filter.h"
#include "core/store/run_store.h"
#include "ui/session/session.h"

namespace tl {

class TestAdviser;

/// What the panels of the Faults screen share: the chosen run, its latest analysis, and the line and test in hand.
/// Panels change it and follow its signals, so none knows another.
class FaultAnalysis : public QObject {
    Q_OBJECT

public:
    /// A run as the project has it.
    struct Subject {
        RunSummary summary;
        RunPtr run;
        RunOrigin origin;
        Marks marks;
        QString testCodePattern;
        /// For each of Run::files, where it is on this machine; empty where it is not.
        QStringList sources;
        TrialsPtr trials = {};

        /// Whether Testloom ran the suite itself, and so can run it again.
        bool isOwn() const { return !origin.suite.runner.isEmpty(); }
        /// Where to look for a file that the run or a stack trace names.
        QString pathOf(const QString& file) const;
    };

    /// Errors are shown over `owner`.
    FaultAnalysis(Session& session, QWidget* owner);

    Session& session() const { return m_session; }
    /// The latest first.
    const std::vector<RunSummary>& runs() const { return m_runs; }
    /// Null while there is no run. The next two need one.
    const LocalizationPtr& localization() const { return m_localization; }
    const Subject& subject() const { return *m_subject; }
    const Run& run() const { return *m_subject->run; }
    /// As last asked for; the analysis may still be on its way.
    const LocalizeOptions& options() const { return m_options; }
    /// Null until the project's knowledge is there.
    const std::shared_ptr<const TestAdviser>& adviser() const { return m_adviser; }

    bool isBusy() const { return m_loading.isRunning() || m_analysing.isRunning(); }

    /// Reads the project again. A run that is new to it becomes the chosen one.
    void reload();
    void chooseRun(qint64 id);
    void setOptions(const LocalizeOptions& options);
    /// Shows a run's trials while they are not yet saved.
    void setLiveTrials(qint64 run, TrialsPtr trials);
    /// The latest of the run on the screen; the analysis may still be on its way.
    TrialsPtr trials() const { return trialsOf(*m_subject); }
    /// Links the run to the session's latest knowledge.
    void renewAdviser();

    /// −1 for none.
    int currentLine() const { return m_line; }
    int currentTest() const { return m_test; }
    void setCurrentLine(int line);
    void setCurrentTest(int test);
    /// Shows a place in the source, which need not be a line of the run.
    void reveal(const QString& file, int number);
    void revealLine(int line);
    /// Opens a place of the run in the user's editor, wherever edits have moved it.
    void edit(const QString& file, int number);
    void editLine(int line);

    /// Each gives the user's word or, where all have it already, takes it back. It is saved, and can be undone.
    void toggleVerdicts(const std::vector<int>& tests, bool isCc);
    void toggleMarks(const std::vector<int>& lines, LineMark mark);
    /// Asks for the folder of the sources.
    void chooseSourceRoot();

    /// Asks for experiments on these lines, or with none on the best suspects.
    void requestExperiments(const std::vector<int>& lines = {}) { emit experimentsRequested(lines); }

signals:
    /// localization() has been replaced, and perhaps the run with it.
    void analysed();
    /// Follows analysed(), once the current line and test suit the new analysis.
    void settled();
    /// The first analysis was cancelled, or there was an error.
    void abandoned();
    void optionsChanged();
    void adviserChanged();
    void currentLineChanged();
    void currentTestChanged();
    /// The user has turned to a line or a test, which may have been the current one.
    void lineChosen();
    void testChosen();
    void revealed(const QString& file, int number);
    void experimentsRequested(const std::vector<int>& lines);

private:
    using SubjectPtr = std::shared_ptr<const Subject>;

    void takeRuns(std::vector<RunSummary> runs, const SubjectPtr& subject);
    TrialsPtr trialsOf(const Subject& subject) const;
    void analyse();
    void show(const SubjectPtr& subject, const LocalizationPtr& localization);
    void moveTo(int line, int test);
    void giveUp();

    Session& m_session;
    QWidget* m_owner;
    std::vector<RunSummary> m_runs;
    qint64 m_chosenRun = 0;
    qint64 m_newestSeen = 0;
    /// What was last read, and what the analysis on the screen is of.
    SubjectPtr m_loaded;
    SubjectPtr m_subject;
    LocalizeOptions m_options;
    LocalizationPtr m_localization;
    std::shared_ptr<const TestAdviser> m_adviser;
    int m_line = -1;
    int m_test = -1;
    /// Until the user chooses a line, the best one is current.
    bool m_followsBestLine = true;
    qint64 m_liveRun = 0;
    TrialsPtr m_liveTrials;
    Task m_loading;
    Task m_analysing;
    Task m_advising;
    Task m_editing;
};

} // namespace tl
