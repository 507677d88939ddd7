#include "command.h"
#include "core/base/language.h"
#include "terminal.h"

#include <QCoreApplication>

using namespace tl;
using namespace tl::cli;

namespace {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

QString overview()
{
    QString text = Tr::tr("Usage: testloom-cli COMMAND [ARGUMENTS]") + "\n\n";
    for (const Command& command : commands())
        text += u"  %1%2\n"_s.arg(QString::fromLatin1(command.name).leftJustified(11), Tr::tr(command.summary));
    return text + '\n' + Tr::tr("'testloom-cli COMMAND --help' lists a command's options.");
}

ExitStatus runWithoutCommand(const QString& word)
{
    if (word == "--version") {
        printLine(u"Testloom " TESTLOOM_VERSION ""_s);
        return Done;
    }
    if (word == "--help" || word == "-h" || word == "help") {
        printLine(overview());
        return Done;
    }
    if (!word.isEmpty())
        printNote(Tr::tr("Unknown command '%1'.").arg(word) + '\n');
    printNote(overview());
    return BadUsage;
}

ExitStatus run(const Command& command, const QStringList& words)
{
    try {
        Arguments arguments(words, Tr::tr(command.summary));
        command.run(arguments);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw Error(Tr::tr("The output could not be written."));
        return Done;
    } catch (const UsageError& error) {
        printNote(Tr::tr("%1\nSee 'testloom-cli %2 --help'.").arg(error.message, words.first()));
        return BadUsage;
    } catch (const Cancelled&) {
        printNote(Tr::tr("Interrupted."));
        return BadInput;
    } catch (const std::exception& error) {
        printNote(Tr::tr("error: %1").arg(QString::fromUtf8(error.what())));
        return BadInput;
    }
}

} // namespace

int main(int argc, char** argv)
{
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words.append(QString::fromUtf8(argv[index]));
    const auto command =
        std::ranges::find_if(commands(), [&](const Command& known) { return words.value(0) == known.name; });

    // Qt sees none of the arguments: it would take some, such as -style, for its own.
    int qtArgc = 1;
    const QCoreApplication application(qtArgc, argv);
    useLanguage(QLocale::system());
    return command != commands().end() ? run(*command, words) : runWithoutCommand(words.value(0));
}
