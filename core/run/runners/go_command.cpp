#include "core/run/runners/go_command.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/run/find_suite.h"

#include <QDir>
#include <QRegularExpression>

namespace tl::go {
namespace {

/// The flags of `go help build` and `go help testflag`. Those that take a value end in "=".
constexpr QStringView buildFlags = u" race msan asan linkshared modcacherw buildvcs p= asmflags= buildmode= compiler= "
                                   u"gccgoflags= gcflags= installsuffix= ldflags= mod= modfile= pgo= pkgdir= tags= "
                                   u"toolexec= ";
constexpr QStringView testFlags = u" short run= skip= shuffle= cpu= ";
constexpr QStringView droppedFlags =
    u" a v x work trimpath json cover failfast benchmem fullpath artifacts o= vet= count= parallel= timeout= bench= "
    u"benchtime= covermode= coverpkg= coverprofile= blockprofile= blockprofilerate= cpuprofile= memprofile= "
    u"memprofilerate= mutexprofile= mutexprofilefraction= outputdir= trace= fuzztime= fuzzminimizetime= ";
constexpr QStringView refusedFlags = u" c n exec= fuzz= list= overlay= ";

bool hasValueFlag(QStringView flags, const QString& name)
{
    return flags.contains(u" %1= "_s.arg(name));
}

bool hasFlag(QStringView flags, const QString& name)
{
    return flags.contains(u" %1 "_s.arg(name)) || hasValueFlag(flags, name);
}

/// Takes a flag, with its value, from the front of `words`. False if go test does not know it.
bool takeFlag(QStringList& words, Command& command)
{
    static const QRegularExpression dashes(uR"(^--?(test\.)?)"_s);
    QString flag = QString(words.first()).remove(dashes);
    const QString name = flag.section(u'=', 0, 0);
    const std::array kinds{buildFlags, testFlags, droppedFlags, refusedFlags, QStringView(u" C= ")};
    const auto kind = std::ranges::find_if(kinds, [&](QStringView flags) { return hasFlag(flags, name); });
    if (kind == kinds.end())
        return false;
    if (*kind == refusedFlags)
        throw Error(Tr::tr("Tests cannot be recorded with the flag -%1. Give the command without it.").arg(name));
    words.removeFirst();
    if (flag == name && hasValueFlag(*kind, name) && !words.isEmpty())
        flag += u'=' + words.takeFirst();
    if (name == u"C")
        command.folder = QDir::cleanPath(QDir(command.folder).filePath(flag.section(u'=', 1)));
    else if (flag == u"mod=mod") // This would let go rewrite go.mod.
        command.buildFlags << u"-mod=readonly"_s;
    else if (*kind == buildFlags)
        command.buildFlags << u'-' + flag;
    else if (*kind == testFlags)
        command.testFlags << u"-test."_s + flag;
    return true;
}

/// As in go test, the list of packages ends at the first flag that follows it, or that is the test binary's own.
void takeArguments(QStringList words, Command& command)
{
    QStringList own;
    bool isPastPackages = false;
    while (!words.isEmpty()) {
        if (words.first() == u"-args" || words.first() == u"--args") {
            own << words.mid(1);
            break;
        }
        const bool isFlag = words.first().startsWith(u'-');
        isPastPackages = isPastPackages || (isFlag && !command.packages.isEmpty());
        if (isFlag && takeFlag(words, command))
            continue;
        isPastPackages = isPastPackages || isFlag;
        (isPastPackages ? own : command.packages) << words.takeFirst();
    }
    command.testFlags << own;
}

qsizetype placeOfProgram(const QStringList& words)
{
    static const QRegularExpression program(uR"((.*/)?go(1[.\w]*)?)"_s);
    return words.indexOf(program);
}

} // namespace

bool isTestCommand(const QStringList& words)
{
    const qsizetype place = placeOfProgram(words);
    return place >= 0 && words.indexOf(u"test"_s, place) > 0;
}

Command parseCommand(const QStringList& words, const QString& folder, const QString& goFlags)
{
    const auto unknown = [] {
        return Error(Tr::tr("Go tests are recorded through go test itself. Give that command with its flags and "
                            "packages, such as: go test -tags integration ./..."));
    };
    if (!isTestCommand(words))
        throw unknown();
    const qsizetype place = placeOfProgram(words);
    Command command{words[place], QProcessEnvironment::systemEnvironment(), folder};
    for (const QString& word : words.first(place)) {
        if (word.contains(u'='))
            command.environment.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
        else if (word != u"env")
            throw unknown();
    }
    for (const QString& flag : commandWords(goFlags)) {
        QStringList alone{flag};
        takeFlag(alone, command);
    }
    QStringList arguments = words.mid(place + 1);
    arguments.removeOne(u"test"_s);
    takeArguments(arguments, command);
    if (std::ranges::any_of(command.packages, [&](const QString& name) {
            return name.endsWith(u".go") && QFileInfo(QDir(command.folder), name).isFile();
        }))
        throw unknown();
    return command;
}

} // namespace tl::go
