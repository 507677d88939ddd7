#include "core/recommend/holdout.h"

#include "core/recommend/step_index.h"
#include "core/text/words.h"

#include <QCryptographicHash>
#include <QHash>
#include <QMap>
#include <QSet>

namespace tl {
namespace {

QString lettersOf(const QString& step)
{
    QString letters = foldKey(step);
    std::ranges::replace_if(
        letters, [](QChar c) { return !c.isLetter() && !c.isSurrogate(); }, u' ');
    return letters.simplified();
}

/// A function that is known only by its name in the history would give the held-out steps away.
void forgetFunctionsOnlyNamed(Corpus& rest, const std::vector<Step>& heldOut)
{
    QSet<QString> named;
    for (const Step& step : heldOut)
        named.unite({step.functions.begin(), step.functions.end()});
    for (const Step& step : rest.steps) {
        for (const QString& function : step.functions)
            named.remove(function);
    }
    std::erase_if(rest.functions, [&](const Function& function) {
        return named.contains(function.name) && function.location.file.isEmpty() && function.description.isEmpty() &&
               function.parameters.empty();
    });
}

QStringView groupOf(const Step& step, HoldOutUnit unit)
{
    return unit == HoldOutUnit::File ? fileOfCase(step.testCase) : folderOfFile(fileOfCase(step.testCase));
}

/// Keeps the first of each group, then the second, and so on, where a hash of their text gives the order.
void drawInTurn(std::vector<int>& places, const std::vector<Step>& steps, HoldOutUnit unit, std::size_t most)
{
    std::ranges::stable_sort(places, {}, [&](int place) { return hashText(steps[place].text); });
    QHash<QStringView, int> drawn;
    std::vector<int> turns(steps.size());
    for (const int place : places)
        turns[place] = drawn[groupOf(steps[place], unit)]++;
    std::ranges::stable_sort(places, {}, [&](int place) { return turns[place]; });
    places.resize(most);
    std::ranges::sort(places);
}

std::vector<LabelledQuery> queriesOf(const std::vector<Step>& heldOut, const std::vector<Step>& rest, HoldOutUnit unit,
                                     std::size_t most)
{
    QSet<QString> texts;
    QSet<QString> seen;
    const auto isNew = [&](const Step& step) {
        const auto add = [](QSet<QString>& set, const QString& text) {
            const qsizetype before = set.size();
            set.insert(text);
            return set.size() > before;
        };
        return !step.functions.isEmpty() && add(texts, step.text) && add(seen, lettersOf(step.text));
    };
    std::ranges::for_each(rest, isNew);
    std::vector<int> places;
    for (int place = 0; place < std::ssize(heldOut); ++place) {
        if (isNew(heldOut[place]))
            places.push_back(place);
    }
    if (places.size() > most)
        drawInTurn(places, heldOut, unit, most);

    std::vector<LabelledQuery> queries;
    queries.reserve(places.size());
    for (const int place : places) {
        const Step& step = heldOut[place];
        LabelledQuery& labelled = queries.emplace_back(LabelledQuery{{step.text, {}, step.testCase}, step.functions});
        labelled.functions.removeDuplicates();
        int first = place;
        while (first > 0 && place - first < static_cast<int>(stepsRemembered) &&
               fileOfCase(heldOut[first - 1].testCase) == fileOfCase(step.testCase))
            --first;
        for (const Step& earlier : std::span(heldOut).subspan(first, place - first))
            labelled.query.previous.push_back({earlier.text, earlier.functions, earlier.testCase});
    }
    return queries;
}

} // namespace

QStringList shuffledTestFiles(const Corpus& corpus, HoldOutUnit unit)
{
    QSet<QStringView> files;
    for (const Step& step : corpus.steps) {
        if (!step.functions.isEmpty())
            files.insert(groupOf(step, unit));
    }
    QMap<QByteArray, QString> byHash;
    for (const QStringView file : files)
        byHash.insert(QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha256), file.toString());
    return byHash.values();
}

HoldOutUnit strictestUnitOf(const Corpus& corpus)
{
    constexpr int leastFolders = 12;
    constexpr int stepsOfSmallFile = 6;
    const qsizetype files = shuffledTestFiles(corpus).size();
    const bool hasSmallFiles = std::ssize(corpus.steps) < stepsOfSmallFile * files;
    const bool hasFolders = shuffledTestFiles(corpus, HoldOutUnit::Folder).size() >= leastFolders;
    return hasSmallFiles && hasFolders ? HoldOutUnit::Folder : HoldOutUnit::File;
}

HeldOut holdOut(const Corpus& corpus, int fold, HoldOutUnit unit, std::size_t mostQueries)
{
    const QStringList files = shuffledTestFiles(corpus, unit);
    QSet<QStringView> heldOutFiles;
    for (qsizetype at = fold; at < files.size(); at += holdOutFolds)
        heldOutFiles.insert(files[at]);

    Corpus rest = corpus;
    rest.steps.clear();
    std::vector<Step> heldOut;
    for (const Step& step : corpus.steps)
        (heldOutFiles.contains(groupOf(step, unit)) ? heldOut : rest.steps).push_back(step);
    forgetFunctionsOnlyNamed(rest, heldOut);
    std::vector<LabelledQuery> queries = queriesOf(heldOut, rest.steps, unit, mostQueries);
    return {std::move(rest), std::move(queries), static_cast<int>(heldOutFiles.size())};
}

std::vector<LabelledQuery> withoutEarlierSteps(std::vector<LabelledQuery> queries)
{
    for (LabelledQuery& labelled : queries)
        labelled.query = {labelled.query.step};
    return queries;
}

} // namespace tl
