#include "core/recommend/holdout.h"

#include "core/recommend/step_index.h"
#include "core/text/words.h"

#include <QCryptographicHash>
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

std::vector<LabelledQuery> queriesOf(const std::vector<Step>& heldOut, const std::vector<Step>& rest)
{
    QSet<QString> seen;
    for (const Step& step : rest)
        seen.insert(lettersOf(step.text));
    std::vector<LabelledQuery> queries;
    std::vector<CaseStep> earlier;
    QString testCase;
    for (const Step& step : heldOut) {
        if (std::exchange(testCase, step.testCase) != step.testCase)
            earlier.clear();
        if (const QString letters = lettersOf(step.text); !step.functions.isEmpty() && !seen.contains(letters)) {
            seen.insert(letters);
            const auto remembered = std::span(earlier).last(std::min(earlier.size(), stepsRemembered));
            queries.push_back({{step.text, {remembered.begin(), remembered.end()}}, step.functions});
            queries.back().functions.removeDuplicates();
        }
        earlier.push_back({step.text, step.functions});
    }
    return queries;
}

} // namespace

QStringList shuffledTestFiles(const Corpus& corpus)
{
    QSet<QStringView> files;
    for (const Step& step : corpus.steps)
        files.insert(fileOfCase(step.testCase));
    QMap<QByteArray, QString> byHash;
    for (const QStringView file : files)
        byHash.insert(QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha256), file.toString());
    return byHash.values();
}

HeldOut holdOut(const Corpus& corpus, int fold)
{
    const QStringList files = shuffledTestFiles(corpus);
    QSet<QStringView> heldOutFiles;
    for (qsizetype at = fold; at < files.size(); at += holdOutFolds)
        heldOutFiles.insert(files[at]);

    Corpus rest = corpus;
    rest.steps.clear();
    std::vector<Step> heldOut;
    for (const Step& step : corpus.steps)
        (heldOutFiles.contains(fileOfCase(step.testCase)) ? heldOut : rest.steps).push_back(step);
    forgetFunctionsOnlyNamed(rest, heldOut);
    std::vector<LabelledQuery> queries = queriesOf(heldOut, rest.steps);
    return {std::move(rest), std::move(queries), static_cast<int>(heldOutFiles.size())};
}

std::vector<LabelledQuery> withoutEarlierSteps(std::vector<LabelledQuery> queries)
{
    for (LabelledQuery& labelled : queries)
        labelled.query.previous.clear();
    return queries;
}

} // namespace tl
