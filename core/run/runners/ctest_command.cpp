#include "core/run/runners/ctest_command.h"

#include "core/base/tr.h"
#include "core/run/recorder.h"

#include <QRegularExpression>

namespace tl::ctest {

bool startsCtest(const QStringList& words, const QString&)
{
    static const QRegularExpression program(u"(^|/)ctest3?$"_s);
    return words.first().contains(program);
}

Command parseCommand(const QStringList& words, const QString& folder)
{
    static const QRegularExpression script(u"^(-SP?|--script.*|--build-and-test)$"_s);
    if (!startsCtest(words, folder) || !words.filter(script).isEmpty()) {
        throw Error(Tr::tr("This command cannot be recorded, because Testloom makes a build of its own. Give a plain "
                           "ctest command, such as: ctest --test-dir build -R NAME"));
    }
    static const QRegularExpression withValue(
        u"^(-(?:LE|F[ASC]|[RELIC])|--(?:(?:tests|exclude|label)-regex|label-exclude|tests-information|"
        u"(?:tests|exclude)-from-file|fixture-exclude-[a-z]+|build-config|test-dir|preset))=?(.+)?$"_s);
    Command command{requireProgram(words.first(), folder, u"sudo apt install cmake"_s)};
    for (qsizetype i = 1; i < words.size(); ++i) {
        if (words[i] == u"-U" || words[i] == u"--union")
            command.filters << words[i];
        const QRegularExpressionMatch match = withValue.match(words[i]);
        if (!match.hasMatch())
            continue;
        const QString option = match.captured(1);
        const QString value = match.hasCaptured(2) ? match.captured(2) : words.value(++i);
        if (option == u"--test-dir")
            command.testFolder = value;
        else if (option == u"--preset")
            command.preset = value;
        else if (option == u"-C" || option == u"--build-config")
            command.configuration = value;
        else
            command.filters << option << value;
    }
    return command;
}

} // namespace tl::ctest
