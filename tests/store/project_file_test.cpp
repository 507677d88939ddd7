#include "core/store/migrations.h"
#include "core/store/project_file.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatWasWritten()
    {
        const Scratch scratch;
        ProjectFile::openOrCreate(scratch.path("p")).setSetting("name", "'); DROP TABLE setting; -- 静态");
        QCOMPARE(ProjectFile::open(scratch.path("p")).setting("name"), "'); DROP TABLE setting; -- 静态");
    }

    void doesNotCreateOnOpen()
    {
        const Scratch scratch;
        QCOMPARE(errorOf([&] { ProjectFile::open(scratch.path("p")); }).file(), scratch.path("p"));
        QVERIFY(!QFile::exists(scratch.path("p")));
    }

    void leavesOthersFilesUntouched()
    {
        const Scratch scratch;
        Database(scratch.path("other.db"), Database::Access::Create).execute("CREATE TABLE t (x)");
        for (const QString& path : {scratch.path("other.db"), scratch.write("notes.txt", "notes")}) {
            const QByteArray before = contentOf(path);
            QVERIFY(errorOf([&] { ProjectFile::openOrCreate(path); }).message().contains("not a Testloom project"));
            QCOMPARE(contentOf(path), before);
        }
    }

    void leavesANewerFileUntouched()
    {
        const Scratch scratch;
        ProjectFile::openOrCreate(scratch.path("p")).execute("PRAGMA user_version = 9999");
        const QByteArray before = contentOf(scratch.path("p"));
        QVERIFY(errorOf([&] { ProjectFile::open(scratch.path("p")); }).message().contains("newer Testloom"));
        QCOMPARE(contentOf(scratch.path("p")), before);
    }

    void migratesWhollyOrNotAtAll()
    {
        const Scratch scratch;
        ProjectFile project = ProjectFile::openOrCreate(scratch.path("p"));
        project.setSetting("name", "old");
        const QByteArrayList next = migrations() + QByteArrayList{"UPDATE setting SET value = 'new'"};

        QVERIFY(!errorOf([&] { migrate(project, next + QByteArrayList{"not SQL"}); }).message().isEmpty());
        QCOMPARE(project.setting("name"), "old");
        QCOMPARE(project.integer("PRAGMA user_version"), migrations().size());

        migrate(project, next);
        QCOMPARE(project.setting("name"), "new");
        QCOMPARE(project.integer("PRAGMA user_version"), next.size());
    }

    void revertsARecordedChange()
    {
        const Scratch scratch;
        ProjectFile project = ProjectFile::openOrCreate(scratch.path("p"));
        project.setSetting("changed", "before");
        const QByteArray change = project.record([&] {
            project.setSetting("changed", "after");
            project.setSetting("added", "new");
        });

        const QByteArray undoing = project.revert(change);
        QCOMPARE(project.setting("changed"), "before");
        QCOMPARE(project.setting("added", "absent"), "absent");

        project.revert(undoing);
        QCOMPARE(project.setting("changed"), "after");
        QCOMPARE(project.setting("added"), "new");
    }

    void everyTableCanBeUndone()
    {
        const Scratch scratch;
        const ProjectFile project = ProjectFile::openOrCreate(scratch.path("p"));
        Statement keyless =
            project.query("SELECT name FROM sqlite_master AS t WHERE type = 'table' AND name NOT LIKE "
                          "'sqlite%' AND NOT EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE pk)");
        QCOMPARE(keyless.next() ? keyless.text(0) : QString(), QString());
    }

    void dropsAStaleCache()
    {
        const Scratch scratch;
        ProjectFile project = ProjectFile::openOrCreate(scratch.path("p"));
        project.cache("graph", "1", "value");
        QCOMPARE(project.cached("graph", "1")->readAll(), "value");
        QVERIFY(!project.cached("graph", "2"));
    }
};

TL_TEST(ProjectFileTest)
#include "project_file_test.moc"
