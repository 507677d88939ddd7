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
    parser.setApplicationDescription(tl::Tr::tr("From a red suite to the guilty line, and from a step to its code."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("PROJECT", tl::Tr::tr("The project to open, or a folder to diagnose."), "[PROJECT]");
    parser.process(application);

    tl::MainWindow window;
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openProject(parser.positionalArguments().first());
    return QApplication::exec();
}
