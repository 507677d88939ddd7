#include "core/importing/import.h"
#include "core/reviewing/review.h"
#include "core/store/migrations.h"
#include "project/durability/failing_disk.h"
#include "support/testing.h"

#include <QJsonArray>
#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

using namespace tl;
using namespace tl::testing;

namespace {

using Work = std::function<void(const QString& project)>;

/// Many pages of a project file.
QByteArray historyOf(const char* verb)
{
    QByteArray lines;
    for (int port = 0; port < 200; ++port) {
        lines += uR"({"case": "ports.py::test_%1", "step": "%2 port %1", "functions": ["%2_port_%1"]})"_s.arg(port)
                     .arg(QString::fromUtf8(verb))
                     .toUtf8() +
                 '\n';
    }
    return lines;
}

/// The file as a program finds it on opening, when SQLite has undone any unfinished change. The change counters of
/// its header are left out.
QByteArray recovered(const QString& path)
{
    constexpr int headerBytes = 100;
    const QString verdict = [&] {
        const ProjectFile project = ProjectFile::open(path);
        Statement check = project.query("PRAGMA integrity_check");
        return check.next() ? check.text(0) : QString();
    }();
    return verdict == "ok" ? contentOf(path).mid(headerBytes) : verdict.toUtf8();
}

/// Runs testloom-cli after `restrain` has run in its process.
CliResult runRestrained(const QStringList& arguments, const std::function<void()>& restrain)
{
    QProcess process;
    process.setChildProcessModifier(restrain);
    process.start(QCoreApplication::applicationDirPath() + "/testloom-cli", arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Root too must then obey files' permissions. For anyone else it fails, and is not needed.
void obeyPermissions()
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_files;
    QString m_project;
    QByteArray m_before;

    void addChanges()
    {
        QTest::addColumn<Work>("change");
        QTest::newRow("import") << Work([this](const QString& path) {
            importSources(path, {{m_files->write("history.jsonl", historyOf("close")),
                                  m_files->write("run.csv", "test,outcome,a.py:1\nt1,fail,1\nt2,pass,0\n")}});
        });
        QTest::newRow("review") << Work([](const QString& path) {
            QStringList terms = {"static tunnel"};
            for (int term = 0; term < 200; ++term)
                terms << u"rejected term %1"_s.arg(term);
            ProjectFile project = ProjectFile::open(path);
            decideTerms(project, terms, TermState::Rejected);
        });
        QTest::newRow("migration") << Work([](const QString& path) {
            ProjectFile project = ProjectFile::open(path);
            migrate(project, migrations() + QByteArrayList{"CREATE TABLE newer AS SELECT * FROM sqlite_master",
                                                           "DROP TABLE setting"});
        });
    }

    QStringList addedTerms() const
    {
        QStringList terms;
        const CliResult listed = runRestrained({"concepts", m_project, "--state", "added", "--json"}, obeyPermissions);
        for (const QJsonValue term : listed.json().array())
            terms << term["term"].toString();
        return terms;
    }

private slots:
    void init()
    {
        m_files = std::make_unique<Scratch>();
        m_project = m_files->path("p.testloom");
        importSources(m_project, {{m_files->write("history.jsonl", historyOf("open"))}});
        {
            ProjectFile project = ProjectFile::open(m_project);
            decideTerms(project, {"static tunnel"}, TermState::Added);
        }
        m_before = recovered(m_project);
        QVERIFY(m_before.contains("open_port_199"));
    }

    void aKillAtAnyWriteLosesNothing_data() { addChanges(); }
    void aKillAtAnyWriteLosesNothing()
    {
        QFETCH(Work, change);
        const QByteArray untouched = contentOf(m_project);
        int writes = 0;
        int halfWritten = 0;
        for (; killedAfter(writes, [&] { change(m_project); }); ++writes) {
            halfWritten += contentOf(m_project) != untouched;
            QCOMPARE(recovered(m_project), m_before);
        }
        QVERIFY(halfWritten > 0);
        QVERIFY(contentOf(m_project) != untouched);
    }

    void aFullDiskAtAnyWriteLosesNothing_data() { addChanges(); }
    void aFullDiskAtAnyWriteLosesNothing()
    {
        QFETCH(Work, change);
        const auto attempt = [&](int writes) {
            const NearlyFullDisk disk(writes);
            return errorOf([&] { change(m_project); }).message();
        };
        int writes = 0;
        for (QString message = attempt(writes); !message.isEmpty(); message = attempt(++writes)) {
            QCOMPARE(message, "The disk is full, so nothing was changed.");
            QCOMPARE(recovered(m_project), m_before);
        }
        QVERIFY(writes > 0);
    }

    void aKillWhileCreatingLeavesAUsableFile()
    {
        const QString path = m_files->path("new.testloom");
        int writes = 0;
        for (; killedAfter(writes, [&] { ProjectFile::openOrCreate(path); }); ++writes) {
            QCOMPARE(ProjectFile::openOrCreate(path).integer("PRAGMA user_version"), migrations().size());
            QVERIFY(QFile::remove(path));
        }
        QVERIFY(writes > 0);
    }

    void theProgramSurvivesAFileSizeLimit_data()
    {
        QTest::addColumn<bool>("kills");
        QTest::newRow("which kills it") << true;
        QTest::newRow("which refuses the write") << false;
    }

    void theProgramSurvivesAFileSizeLimit()
    {
        QFETCH(bool, kills);
        const auto size = static_cast<rlim_t>(QFileInfo(m_project).size());
        const CliResult result =
            runRestrained({"import", m_project, m_files->write("more.jsonl", historyOf("close"))}, [=] {
                const rlimit fileSize = {size, size};
                const rlimit noCoreDump = {0, 0};
                setrlimit(RLIMIT_FSIZE, &fileSize);
                setrlimit(RLIMIT_CORE, &noCoreDump);
                std::signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN);
            });
        QCOMPARE(result.status, kills ? -1 : 1);
        QVERIFY(kills || result.err.contains(m_project));
        QCOMPARE(recovered(m_project), m_before);
        QCOMPARE(addedTerms(), QStringList{"static tunnel"});
    }

    void aReadOnlyProjectAnswersAndStaysAsItIs_data()
    {
        QTest::addColumn<QString>("readOnly");
        QTest::newRow("the file") << "p.testloom";
        QTest::newRow("its folder") << "";
    }

    void aReadOnlyProjectAnswersAndStaysAsItIs()
    {
        QFETCH(QString, readOnly);
        QFile locked(m_files->path(readOnly));
        const QFile::Permissions usual = locked.permissions();
        locked.setPermissions(usual & ~(QFile::WriteOwner | QFile::WriteUser));
        const auto unlock = qScopeGuard([&] { locked.setPermissions(usual); });

        const CliResult refused = runRestrained({"review", m_project, "--reject", "static tunnel"}, obeyPermissions);
        QCOMPARE(refused.status, 1);
        QVERIFY2(refused.err.contains("read-only"), qPrintable(refused.err));
        const CliResult answer = runRestrained({"recommend", m_project, "open a port", "--json"}, obeyPermissions);
        QCOMPARE(answer.json()["results"].toArray().size(), 10);
        QCOMPARE(addedTerms(), QStringList{"static tunnel"});
        QCOMPARE(recovered(m_project), m_before);
    }

    void programsThatWriteAtOnceAllGetThrough()
    {
        QStringList terms = {"alpha link", "beta link", "delta link", "gamma link"};
        std::vector<QProcess> programs(terms.size());
        for (qsizetype i = 0; i < terms.size(); ++i)
            programs[i].start(QCoreApplication::applicationDirPath() + "/testloom-cli",
                              {"review", m_project, "--add", terms[i]});
        for (QProcess& program : programs) {
            program.waitForFinished(-1);
            QVERIFY2(program.exitCode() == 0, program.readAllStandardError());
        }
        QStringList added = addedTerms();
        added.sort();
        QCOMPARE(added, terms << "static tunnel");
    }

    void aReportOnAFullDiskLeavesTheOldOne()
    {
        const QString run = m_files->write("run.csv", "test,outcome,a.py:1\nt1,fail,1\nt2,pass,0\n");
        const QString report = m_files->write("report.json", "the old report");
        const CliResult result = runRestrained({"localize", run, "--output", report}, [] {
            const rlimit fileSize = {100, 100};
            setrlimit(RLIMIT_FSIZE, &fileSize);
            std::signal(SIGXFSZ, SIG_IGN);
        });
        QCOMPARE(result.status, 1);
        QCOMPARE(contentOf(report), "the old report");
    }

    void aReportNeverReplacesItsInputOrAProject()
    {
        const QByteArray table = "test,outcome,a.py:1\nt1,fail,1\nt2,pass,0\n";
        const QString run = m_files->write("night/run.csv", table);
        for (const QString& output : {m_files->path("night/../night/run.csv"), m_project})
            QCOMPARE(runCli({"localize", m_files->path("night"), "--format", "csv", "--output", output}).status, 1);
        QCOMPARE(contentOf(run), table);
        QCOMPARE(recovered(m_project), m_before);
    }

    void aProjectThatIsCutShortIsRefused_data()
    {
        QTest::addColumn<int>("missing");
        for (const int missing : {1, 100, 4096, 10'000})
            QTest::addRow("%d bytes", missing) << missing;
    }

    void aProjectThatIsCutShortIsRefused()
    {
        QFETCH(int, missing);
        const QByteArray stump = contentOf(m_project).chopped(missing);
        const QString path = m_files->write("stump.testloom", stump);
        QVERIFY(errorOf([&] { ProjectFile::open(path); }).message().contains("damaged"));
        QCOMPARE(contentOf(path), stump);
    }

    void aReadOnlyProjectOfAnOlderFormatStillAnswers()
    {
        const QByteArray released = contentOf(sourcePath("tests/project/fixtures/v1.testloom"));
        const QString path = m_files->write("old.testloom", released);
        QFile::setPermissions(path, QFile::ReadOwner);
        QCOMPARE(
            runRestrained({"recommend", path, "interface", "--json"}, obeyPermissions).json()["results"][0]["function"],
            "net.check_port");
        QVERIFY(runRestrained({"review", path, "--add", "link"}, obeyPermissions).err.contains("read-only"));
        QCOMPARE(contentOf(path), released);
    }
};

TL_TEST(MishapsTest)
#include "mishaps_test.moc"
