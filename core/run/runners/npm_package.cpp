#include "core/run/runners/npm_package.h"

#include "core/base/folder_walk.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tl::npm {
namespace {

QJsonObject manifestOf(const QString& folder)
{
    return QJsonDocument::fromJson(sourceLines(folder + u"/package.json"_s).join(u'\n').toUtf8()).object();
}

QJsonObject scriptsOf(const QString& folder)
{
    return manifestOf(folder).value("scripts"_L1).toObject();
}

bool isWorkspace(const QString& folder)
{
    return manifestOf(folder).contains("workspaces"_L1) || QFile::exists(folder + u"/pnpm-workspace.yaml"_s);
}

bool dependsOn(const QString& folder, const QString& framework)
{
    const QJsonObject manifest = manifestOf(folder);
    return manifest["devDependencies"_L1].toObject().contains(framework) ||
           manifest["dependencies"_L1].toObject().contains(framework);
}

bool namesProgram(const QString& commandLine, const QString& framework)
{
    const QString program = framework == u"jest" ? u"(jest|(react-scripts|craco) test)"_s : u"(_|ts-)?"_s + framework;
    return commandLine.contains(QRegularExpression(uR"((^|[\s/"'])%1(\.[cm]?js)?($|[\s"']))"_s.arg(program)));
}

/// The script that names the framework, and that a command line leads to. `scripts` are those not yet followed.
QString scriptReachedBy(const QString& commandLine, QJsonObject scripts, const QString& framework)
{
    static const QRegularExpression caller(uR"(\b(p?npm|yarn|run-[sp]|npm-run-all)\b[^&|;]*)"_s);
    static const QRegularExpression gap(uR"([\s"']+)"_s);
    for (const QRegularExpressionMatch& call : caller.globalMatch(commandLine)) {
        for (const QString& word : call.captured().split(gap, Qt::SkipEmptyParts).mid(1)) {
            const QRegularExpression pattern = QRegularExpression::fromWildcard(word == u"t" ? u"test"_s : word);
            for (const QString& name : scripts.keys().filter(pattern)) {
                const QString script = scripts.take(name).toString();
                if (namesProgram(script, framework))
                    return name;
                if (QString reached = scriptReachedBy(script, scripts, framework); !reached.isEmpty())
                    return reached;
            }
        }
    }
    return {};
}

QString testScriptOf(const QString& folder, const QString& framework)
{
    return scriptReachedBy(u"npm test"_s, scriptsOf(folder), framework);
}

/// The folders, relative to a workspace, of the packages whose tests use the framework.
QStringList membersUsing(const QString& folder, const QString& framework)
{
    static const QRegularExpression manifest(uR"(^(?!(.*/)?(fixtures?|examples?|templates?)/)(.+)/package\.json$)"_s);
    QStringList members;
    if (!isWorkspace(folder))
        return members;
    for (const FoundFile& file : walkFolder(folder, {}).files) {
        const QString member = manifest.match(file.path).captured(3);
        if (!member.isEmpty() && !testScriptOf(folder + u'/' + member, framework).isEmpty())
            members << member;
    }
    return members;
}

QString managerOf(const QString& root)
{
    if (QFile::exists(root + u"/pnpm-lock.yaml"_s) || QFile::exists(root + u"/pnpm-workspace.yaml"_s))
        return u"pnpm"_s;
    return QFile::exists(root + u"/yarn.lock"_s) ? u"yarn"_s : u"npm"_s;
}

/// Linters and type checks that share a script with the tests are left out: one that fails would keep them from
/// running.
QStringList commandOfScript(const QString& folder, const QString& name, const QString& framework)
{
    static const QRegularExpression check(uR"(lint|prettier|format|check|types|tsd|--noEmit|^\s*(standard|xo)\b)"_s);
    const QJsonObject scripts = scriptsOf(folder);
    QStringList steps = scripts[u"pre"_s + name].toString().split(u"&&"_s, Qt::SkipEmptyParts) +
                        scripts[name].toString().split(u"&&"_s);
    const auto isCheck = [&](const QString& step) { return step.contains(check) && !namesProgram(step, framework); };
    if (steps.removeIf(isCheck) == 0 && !scripts.contains(u"post"_s + name))
        return name == u"test" ? QStringList{u"npm"_s, name} : QStringList{u"npm"_s, u"run"_s, name};
    for (QString& step : steps)
        step = step.trimmed();
    return {u"npx"_s, u"-c"_s, steps.join(u" && "_s)};
}

} // namespace

QStringList usualCommand(const QString& folder, const QString& framework)
{
    if (const QString script = testScriptOf(folder, framework); !script.isEmpty())
        return commandOfScript(folder, script, framework);
    if (!membersUsing(folder, framework).isEmpty()) {
        return managerOf(folder) == u"pnpm" ? QStringList{u"pnpm"_s, u"--recursive"_s, u"--no-bail"_s, u"test"_s}
                                            : QStringList{u"npm"_s, u"test"_s, u"--workspaces"_s, u"--if-present"_s};
    }
    // Of two frameworks that a package depends on, its test script tells which is in use.
    const bool usesAnother =
        std::ranges::any_of(QStringList{u"jest"_s, u"vitest"_s, u"mocha"_s},
                            [&](const QString& other) { return !testScriptOf(folder, other).isEmpty(); });
    return dependsOn(folder, framework) && !usesAnother ? QStringList{u"npx"_s, framework} : QStringList();
}

bool starts(const QStringList& command, const QString& folder, const QString& framework)
{
    static const QRegularExpression manager(uR"((^|/)(p?npm|yarn|lerna)$)"_s);
    static const QRegularExpression anyFramework(uR"(\b(jest|vitest|mocha)\b)"_s);
    const QString line = command.join(u' ');
    return namesProgram(line, framework) || !scriptReachedBy(line, scriptsOf(folder), framework).isEmpty() ||
           (command.first().contains(manager) && !line.contains(anyFramework) &&
            !membersUsing(folder, framework).isEmpty());
}

QString workspaceRoot(const QString& folder)
{
    QDir above(folder);
    do {
        if (isWorkspace(above.path()))
            return above.path();
    } while (!above.exists(u".git"_s) && above.cdUp());
    return folder;
}

QString installCommand(const QString& root)
{
    return managerOf(root) + u" install"_s;
}

} // namespace tl::npm
