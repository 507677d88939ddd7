// usage: test-program [NAME [QtTest's arguments]]      runs NAME_test.cpp, or all of the program's tests

#include "support/testing.h"

#include <QApplication>
#include <QFileInfo>

#include <map>

namespace tl::testing {

namespace {

std::map<QString, TestFactory>& tests()
{
    static std::map<QString, TestFactory> all;
    return all;
}

} // namespace

bool registerTest(const char* file, TestFactory factory) noexcept
{
    return tests().emplace(QFileInfo(QString::fromUtf8(file)).baseName().chopped(qstrlen("_test")), factory).second;
}

} // namespace tl::testing

int main(int argc, char** argv)
{
    // Tests need no display, and touch none of the user's settings.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // The sample's tests need pytest, which ./run installs for the system's Python.
    const QTemporaryDir programs;
    QFile::link("/usr/bin/python3", programs.filePath("python3"));
    qputenv("PATH", QFile::encodeName(programs.path()) + ':' + qgetenv("PATH"));
    for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Testloom");

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& [name, factory] : tl::testing::tests()) {
        if (wanted.isEmpty() || wanted == name) {
            failed += QTest::qExec(factory().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0)
        qWarning("No test is called '%s'.", qUtf8Printable(wanted));
    return ran > 0 && failed == 0 ? 0 : 1;
}
