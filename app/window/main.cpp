#include "core/base/tr.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Testloom");
    QApplication::setApplicationName("Testloom");
    QApplication::setApplicationVersion(TESTLOOM_VERSION);
    tl::Preferences::load().apply();

    QCommandLineParser parser;
    parser.setApplicationDescription(tl::Tr::tr("Recommends test functions and localizes faults."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT", tl::Tr::tr("The project to open."), "[PROJECT]");
    parser.process(application);

    tl::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openProject(parser.positionalArguments().first());
    return QApplication::exec();
}
