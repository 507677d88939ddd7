#include "core/coverage/test_names.h"

#include "core/base/tr.h"
#include "core/coverage/matching.h"

#include <QDir>
#include <QSet>

#include <algorithm>

namespace tl {
namespace {

QString withoutExtension(const QString& name)
{
    const qsizetype dot = name.lastIndexOf(u'.');
    return dot > 0 ? name.left(dot) : name;
}

/// Each file's folders, less those that all the files start with. Files of one folder keep its name.
std::vector<QStringList> ownFolders(const QStringList& files)
{
    std::vector<QStringList> folders;
    for (const QString& file : files)
        folders.push_back(QFileInfo(file).absolutePath().split(u'/'));
    const auto allShare = [&](qsizetype level) {
        return std::ranges::all_of(folders, [&](const QStringList& names) {
            return names.size() > level + 1 && names[level] == folders.front()[level];
        });
    };
    qsizetype shared = 0;
    while (allShare(shared))
        ++shared;
    for (QStringList& names : folders)
        names.remove(0, shared);
    return folders;
}

struct Namings {
    QStringList byFile;
    QStringList byFolder;
    /// Only results can show that one of these is right.
    std::array<QStringList, 5> others;
};

Namings namingsOf(const QStringList& files)
{
    Namings namings;
    const std::vector<QStringList> folders = ownFolders(files);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString stem = stemOf(files[index]);
        const QStringList& folder = folders[index];
        namings.byFile.append(stem);
        namings.byFolder.append(folder.join(u'/'));
        namings.others[0].append(folder.first());
        namings.others[1].append(folder.last());
        namings.others[2].append(folder.join(u'/') + u'/' + stem);
        namings.others[3].append(QFileInfo(files[index]).fileName());
        namings.others[4].append(withoutExtension(stem));
    }
    return namings;
}

QStringList distinct(QStringList names)
{
    names.removeDuplicates();
    return names;
}

/// How many of the files get a result under these names.
qsizetype fitOf(const QStringList& names, const std::vector<TestResult>& results)
{
    const QStringList tests = distinct(names);
    const NameMatching matching = matchNames(tests, results);
    QSet<QString> matched;
    for (qsizetype test = 0; test < tests.size(); ++test) {
        if (!matching.resultsOfTest[test].empty())
            matched.insert(tests[test]);
    }
    return std::ranges::count_if(names, [&](const QString& name) { return matched.contains(name); });
}

/// Tests that lcov spells alike take the names of their files.
void separateNamesakes(std::vector<DraftTest>& tests)
{
    QHash<QString, int> uses;
    for (const DraftTest& test : tests)
        ++uses[test.record.name];
    for (DraftTest& test : tests) {
        if (!test.file.isEmpty() && !test.record.name.isEmpty() && uses[test.record.name] > 1)
            test.record.name = stemOf(test.file);
    }
}

} // namespace

QString stemOf(const QString& path)
{
    QString name = QFileInfo(path).fileName();
    if (name.endsWith(u".gz", Qt::CaseInsensitive))
        name = withoutExtension(name);
    if (name.endsWith(u".gcov.json"))
        name = withoutExtension(name);
    return withoutExtension(name);
}

QString lcovName(const QString& name)
{
    QByteArray bytes = name.toUtf8();
    const auto isKept = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9');
    };
    std::ranges::replace_if(bytes, std::not_fn(isKept), '_');
    return QString::fromLatin1(bytes);
}

QStringList nameTestsAfterFiles(std::vector<DraftTest>& tests, const std::vector<TestResult>& results)
{
    separateNamesakes(tests);
    std::vector<DraftTest*> nameless;
    QStringList files;
    for (DraftTest& test : tests) {
        if (test.record.name.isEmpty()) {
            nameless.push_back(&test);
            files.append(test.file);
        }
    }
    if (files.isEmpty())
        return {};

    const Namings namings = namingsOf(files);
    const bool prefersFolders =
        distinct(namings.byFile).size() < files.size() || std::ranges::any_of(nameless, &DraftTest::namedAfterObject);
    std::vector<QStringList> candidates{namings.byFile, namings.byFolder};
    if (prefersFolders)
        std::ranges::reverse(candidates);
    candidates.insert(candidates.end(), namings.others.begin(), namings.others.end());

    const QStringList* best = &candidates.front();
    qsizetype bestFit = 0;
    for (auto names = candidates.begin(); names != candidates.end() && bestFit < files.size(); ++names) {
        if (const qsizetype fit = fitOf(*names, results); fit > bestFit) {
            best = &*names;
            bestFit = fit;
        }
    }
    if (bestFit == 0 && nameless.size() < tests.size())
        return files;
    for (std::size_t index = 0; index < nameless.size(); ++index)
        nameless[index]->record.name = best->at(static_cast<qsizetype>(index));
    return {};
}

} // namespace tl
