#include "core/recommend/scope.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/recommend/step_index.h"

#include <QDir>
#include <QMap>

namespace tl {
namespace {

/// Whether `part` is some whole stretches of `path`.
bool hasStretch(const QString& path, const QString& part, QChar separator)
{
    return (separator + path + separator).contains(separator + part + separator, Qt::CaseInsensitive);
}

} // namespace

std::vector<bool> functionsInScope(const Corpus& corpus, const QStringList& places)
{
    std::vector<bool> isWithin(corpus.functions.size());
    for (const QString& place : places) {
        const QString name = place.trimmed();
        const QString path =
            QDir::cleanPath(QString(name).replace(u'\\', u'/')).split(u'/', Qt::SkipEmptyParts).join(u'/');
        bool hasAny = false;
        for (std::size_t at = 0; at < isWithin.size() && !path.isEmpty(); ++at) {
            const Function& function = corpus.functions[at];
            if (hasStretch(function.location.file, path, u'/') || hasStretch(function.definition.module, name, u'.') ||
                hasStretch(ownerName(function.name).toString(), name, u'.'))
                isWithin[at] = hasAny = true;
        }
        if (!hasAny)
            throw Error(Tr::tr("No function is in a folder, file, module or class named '%1'.").arg(name));
    }
    return isWithin;
}

QStringList scopesOf(const Corpus& corpus)
{
    QMap<QString, int> functionsBelow;
    QStringList owners;
    int located = 0;
    for (const Function& function : corpus.functions) {
        owners.append(ownerName(function.name).toString());
        if (function.definition.identity.isEmpty())
            continue;
        ++located;
        for (QStringView folder = folderOfFile(function.location.file); !folder.isEmpty();
             folder = folderOfFile(folder))
            ++functionsBelow[folder.toString()];
    }
    QStringList places;
    qsizetype common = 0;
    for (auto folder = functionsBelow.cbegin(); folder != functionsBelow.cend(); ++folder) {
        if (folder.value() == located)
            common = folder.key().size() + 1;
        else
            places.append(folder.key().sliced(common) + u'/');
    }
    owners.removeDuplicates();
    owners.removeAll(QString());
    owners.sort(Qt::CaseInsensitive);
    return places + owners;
}

} // namespace tl
