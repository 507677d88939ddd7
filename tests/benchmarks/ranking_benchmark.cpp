// Cross-validates the default ranker inside each suite's history, with all, a tenth and none of the other files.
//   ranking-benchmark [--fit] [--without=SIGNAL,...]... SUITE...
// A suite is a project, or a folder with functions.jsonl and history.jsonl. --fit first fits the shared weights to all
// the suites, and prints them. Each --without fits and measures again, with those signals silent in the scorer.

#include "core/graph/build.h"
#include "core/recommend/learning.h"
#include "core/recommend/scorer.h"
#include "core/recommend/signal.h"
#include "suite.h"

using namespace tl;

namespace {

struct HistorySize {
    double share;
    std::size_t queriesOfFold;
};

constexpr std::array<HistorySize, 3> historySizes = {{{1, 400}, {0.1, 130}, {0, 80}}};

using Folds = std::array<Lessons, holdOutFolds>;
using Setting = std::vector<Lesson> Lessons::*;

struct Suite {
    QByteArray name;
    std::array<Folds, historySizes.size()> bySize = {};
    /// Steps of another suite, for which nothing fits.
    Lessons strangers = {};
    /// BM25 on the steps that are asked of the whole history.
    Trial bm25 = {};
};

Folds foldsOf(const Corpus& corpus, const HistorySize& size, Trial& bm25)
{
    Folds folds;
    for (int fold = 0; fold < holdOutFolds; ++fold) {
        HeldOut held = holdOut(corpus, fold, strictestUnitOf(corpus), size.queriesOfFold);
        QStringList files = shuffledTestFiles(held.rest);
        // Each fold keeps other files, so that a small share does not rest on one draw.
        std::ranges::rotate(files, files.begin() + files.size() * fold / holdOutFolds);
        const QSet<QStringView> kept(files.begin(),
                                     files.begin() + qRound(size.share * static_cast<double>(files.size())));
        std::erase_if(held.rest.steps, [&](const Step& step) { return !kept.contains(fileOfCase(step.testCase)); });
        folds[fold] = lessonsOf(held);
        if (size.share == 1) {
            const auto rest = std::make_shared<const Corpus>(std::move(held.rest));
            const Trial trial = runTrial(Recommender(rest, graphWithoutConcepts(*rest)),
                                         withoutEarlierSteps(held.queries), {.ranker = u"bm25"_s, .paths = 0});
            std::ranges::copy(trial.outcomes, std::back_inserter(bm25.outcomes));
        }
    }
    return folds;
}

Lessons strangersTo(const Corpus& corpus, const Corpus& other)
{
    constexpr std::size_t count = 150;
    HeldOut asked = {corpus, withoutEarlierSteps(holdOut(other, 0, HoldOutUnit::File, count).queries)};
    for (LabelledQuery& labelled : asked.queries)
        labelled.functions = QStringList{u"none of these"_s};
    return lessonsOf(asked);
}

void gather(const Folds& folds, Setting setting, int exceptFold, std::vector<const Lesson*>& lessons)
{
    for (int fold = 0; fold < holdOutFolds; ++fold) {
        for (const Lesson& lesson : fold == exceptFold ? std::span<const Lesson>() : folds[fold].*setting)
            lessons.push_back(&lesson);
    }
}

QueryOutcome outcomeOf(const Lesson& lesson, const WeightSet& weights)
{
    const Scores scores(lesson.choice.values, weights.ofSignals);
    QStringList ranked;
    QStringList wanted(lesson.wanted);
    for (const int candidate : scores.best(resultsMeasured))
        ranked.append(lesson.choice.wanted[candidate] > 0 ? QString() : u"wrong"_s);
    QueryOutcome outcome = judgeRanking(ranked, wanted);
    if (!ranked.isEmpty())
        outcome.confidence = confidenceOf(chanceOf(scores.confidenceClues(lesson.knownShare), weights.ofClues));
    return outcome;
}

/// With `learns`, each fold is answered with weights that were learned from the others.
Trial trialOf(const Folds& folds, Setting setting, const WeightSet& shared, bool learns)
{
    Trial trial;
    for (int fold = 0; fold < holdOutFolds; ++fold) {
        std::vector<const Lesson*> others;
        gather(folds, setting, fold, others);
        const WeightSet weights = learns ? fitWeights(others, shared) : shared;
        for (const Lesson& lesson : folds[fold].*setting)
            trial.outcomes.push_back(outcomeOf(lesson, weights));
    }
    return trial;
}

void report(const Suite& suite, Setting setting, const WeightSet& shared)
{
    const Trial learned = trialOf(suite.bySize[0], setting, shared, true);
    std::printf("%-12s %7.3f", suite.name.constData(), learned.map());
    for (const Folds& folds : suite.bySize)
        std::printf(" %6.3f", trialOf(folds, setting, shared, false).map());
    std::vector<const Lesson*> lessons;
    gather(suite.bySize[0], setting, -1, lessons);
    std::vector<int> unused;
    for (int place = 0; place < std::ssize(lessons); ++place) {
        if (lessons[place]->needsOnlyUnused)
            unused.push_back(place);
    }
    std::printf("  %5zu %6.3f %6.3f", unused.size(), learned.at(unused).map(), suite.bm25.at(unused).map());
    for (const Confidence confidence : allConfidences)
        std::printf("  %4.2f of %4zu", learned.with(confidence).firstRight(), learned.with(confidence).outcomes.size());
    Trial strangers;
    for (const Lesson& lesson : suite.strangers.*setting)
        strangers.outcomes.push_back(outcomeOf(lesson, shared));
    for (const Confidence confidence : allConfidences)
        std::printf(" %3zu", strangers.with(confidence).outcomes.size());
    std::puts("");
}

void silence(std::vector<Suite>& suites, const QString& name)
{
    const std::size_t signal = placeOfSignal(name.toStdString());
    if (signal == signalTable().size())
        throw std::runtime_error("There is no signal " + name.toStdString());
    const auto silenceIn = [&](Lessons& lessons) {
        for (const Setting setting : {&Lessons::alone, &Lessons::inFile}) {
            for (Lesson& lesson : lessons.*setting) {
                const std::size_t count = lesson.choice.wanted.size();
                std::fill_n(lesson.choice.values.data() + signal * count, count, 0.0F);
            }
        }
    };
    for (Suite& suite : suites) {
        silenceIn(suite.strangers);
        for (Folds& folds : suite.bySize)
            std::ranges::for_each(folds, silenceIn);
    }
}

/// The fit starts from these, so that it owes nothing to the weights before it but their choice of candidates.
WeightSet evenWeights(WeightSet weights)
{
    for (double& weight : weights.ofSignals)
        weight = weight > 0 ? 1 : 0;
    std::ranges::fill(weights.ofClues, 0);
    return weights;
}

void printWeights(const WeightSet& weights)
{
    for (std::size_t signal = 0; signal < signalTable().size(); ++signal)
        std::printf("%s %.2f, ", signalTable()[signal].name, weights.ofSignals[signal]);
    std::printf("\nclues:");
    for (const double weight : weights.ofClues)
        std::printf(" %.2f", weight);
    std::puts("");
}

void reportAll(const std::vector<Suite>& suites, bool fits)
{
    for (const Setting setting : {&Lessons::alone, &Lessons::inFile}) {
        std::puts(setting == &Lessons::alone ? "From the text alone" : "\nWith the file as context");
        std::vector<const Lesson*> all;
        for (const Suite& suite : suites) {
            for (const Folds& folds : suite.bySize)
                gather(folds, setting, -1, all);
            for (const Lesson& lesson : fits ? suite.strangers.*setting : std::span<const Lesson>())
                all.push_back(&lesson);
        }
        WeightSet shared = sharedWeights().of(setting == &Lessons::inFile);
        if (fits)
            printWeights(shared = fitWeights(all, evenWeights(shared), 0.3));
        std::puts(
            "MAP          learned shared    10%   none  unused  ours   BM25  right: high        medium           low  "
            "nothing fits  strangers in each");
        for (const Suite& suite : suites)
            report(suite, setting, shared);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    QStringList paths = QCoreApplication::arguments().mid(1);
    const bool fits = paths.removeAll(u"--fit"_s) > 0;
    const QStringList omissions = paths.filter(u"--without="_s);
    paths.removeIf([&](const QString& path) { return omissions.contains(path); });
    std::vector<Suite> suites;
    std::vector<std::shared_ptr<const Corpus>> corpora;
    for (const QString& path : paths) {
        const Corpus& corpus = *corpora.emplace_back(benchmark::loadSuite(path)->corpus);
        Suite& suite = suites.emplace_back(Suite{QFileInfo(path).baseName().toUtf8()});
        std::ranges::transform(historySizes, suite.bySize.begin(),
                               [&](const HistorySize& size) { return foldsOf(corpus, size, suite.bm25); });
    }
    for (std::size_t at = 0; at < suites.size() && suites.size() > 1; ++at)
        suites[at].strangers = strangersTo(*corpora[at], *corpora[(at + 1) % suites.size()]);
    reportAll(suites, fits);
    for (const QString& omission : omissions) {
        std::printf("\n%s\n", qPrintable(omission));
        std::vector<Suite> changed = suites;
        for (const QString& name : omission.section(u'=', 1).split(u','))
            silence(changed, name);
        reportAll(changed, true);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
