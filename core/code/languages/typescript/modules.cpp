#include "core/base/tr.h"
#include "core/code/languages/typescript/typescript.h"
#include "core/code/link/program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tl::code {
namespace {

/// The name under which a tsconfig's summary keeps its baseUrl. No path can have it.
constexpr QStringView baseUrlName = u"";
constexpr int deepestExtension = 8;

bool isTsconfig(const File& file)
{
    return file.absolutePath.endsWith(u".json");
}

/// An import may leave out the file's ending, or give that of the compiled file.
const File* scriptEndingWith(const Program& program, QString path, const File& importer)
{
    static const QRegularExpression ending(uR"((/index)?(\.[cm]?[jt]sx?|\.json)?$)"_s);
    const qsizetype end = path.indexOf(ending);
    path.truncate(end);
    return program.modulesEndingWith(path, importer.language()).nearest(importer, {&importer, 0}).file;
}

const File* scriptAt(const Program& program, const QString& folder, const QString& path, const File& importer)
{
    return scriptEndingWith(program, QDir::cleanPath(folder + u'/' + path), importer);
}

const File* findByTsconfig(const Program& program, const QString& path, const File& config, const File& importer,
                           int depth)
{
    const Scope& options = config.summary.scopes.front();
    const auto baseUrl = std::ranges::find(options.bindings, baseUrlName, &Binding::name);
    const QString base = config.folder + (baseUrl == options.bindings.end() ? QString() : u'/' + baseUrl->value);
    for (const Binding& alias : options.bindings) {
        const QString before = alias.name.section(u'*', 0, 0);
        const QString after = alias.name.section(u'*', 1);
        const bool fits =
            alias.name.contains(u'*') ? path.startsWith(before) && path.endsWith(after) : path == alias.name;
        const QString target =
            fits ? QString(alias.value)
                       .replace(u'*', path.mid(before.size(), path.size() - before.size() - after.size()))
                 : QString();
        if (const File* found = fits ? scriptAt(program, base, target, importer) : nullptr)
            return found;
    }
    if (const File* found = baseUrl == options.bindings.end() ? nullptr : scriptAt(program, base, path, importer))
        return found;
    for (const QString& extended : options.bases) {
        const File* outer = depth < deepestExtension ? scriptAt(program, config.folder, extended, config) : nullptr;
        if (const File* found = outer ? findByTsconfig(program, path, *outer, importer, depth + 1) : nullptr)
            return found;
    }
    return nullptr;
}

} // namespace

Summary readTsconfig(const QString& text)
{
    // The format is JSON with comments, and with commas after last items.
    static const QRegularExpression comments(uR"re("(?:\\.|[^"\\])*+"(*SKIP)(*FAIL)|//.*|/\*[\s\S]*?\*/)re"_s);
    static const QRegularExpression lastCommas(uR"re("(?:\\.|[^"\\])*+"(*SKIP)(*FAIL)|,(?=\s*[\]}]))re"_s);
    const QJsonObject config =
        QJsonDocument::fromJson(QString(text).remove(comments).remove(lastCommas).toUtf8()).object();
    if (config.isEmpty())
        throw Error(Tr::tr("The code has a syntax error."));
    Summary summary;
    Scope& options = summary.scopes.front();
    std::ranges::copy(config["extends"].toVariant().toStringList(), std::back_inserter(options.bases));
    if (const QJsonValue base = config["compilerOptions"]["baseUrl"]; base.isString())
        options.bindings.push_back({baseUrlName.toString(), base.toString()});
    const QJsonObject paths = config["compilerOptions"]["paths"].toObject();
    for (const QString& alias : paths.keys()) {
        for (const QString& target : paths[alias].toVariant().toStringList())
            options.bindings.push_back({alias, target});
    }
    // Of the aliases that fit a path, the longest counts.
    std::ranges::stable_sort(options.bindings, std::greater(), [](const Binding& alias) { return alias.name.size(); });
    return summary;
}

const File* findScriptModule(const Program& program, const QString& path, const File& importer)
{
    if (path.startsWith(u'.'))
        return scriptAt(program, importer.folder, path, importer);
    for (QStringView folder = importer.folder; !folder.isEmpty(); folder = parentFolder(folder)) {
        for (const QString& name : {u"/tsconfig"_s, u"/jsconfig"_s}) {
            for (const Symbol config :
                 program.modulesEndingWith(QString(folder.toString() + name), importer.language()).all()) {
                if (const File* found =
                        isTsconfig(*config.file) ? findByTsconfig(program, path, *config.file, importer, 0) : nullptr)
                    return found;
            }
        }
    }
    // An alias may be set elsewhere, as in a bundler's configuration. It usually stands for a folder of its own name.
    static const QRegularExpression alias(u"^[@~#$]/?"_s);
    return path.contains(u'/') ? scriptEndingWith(program, QString(path).remove(alias), importer) : nullptr;
}

} // namespace tl::code
