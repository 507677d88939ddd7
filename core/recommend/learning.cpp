#include "core/recommend/learning.h"

#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/graph/build.h"
#include "core/recommend/candidates.h"
#include "core/recommend/scorer.h"

#include <bit>

namespace tl {
namespace {

constexpr int lessonsWanted = 1600;
/// So large a history gives all its lessons from one fold.
constexpr std::size_t stepsOfLargeHistory = 30'000;
/// A step that needs only unused functions counts this many times, so that the history does not drown them.
constexpr float unusedEmphasis = 2.5;
/// A signal is never silenced, so whatever matches a query has a score.
constexpr double leastWeight = 0.02;

/// The steps that name a function, less at most their last sixteenth, so that recording one more seldom calls for
/// learning again.
std::vector<const Step*> stepsLearnedFrom(const Corpus& corpus)
{
    std::vector<const Step*> steps;
    for (const Step& step : corpus.steps) {
        if (!step.functions.isEmpty())
            steps.push_back(&step);
    }
    const std::size_t unit = std::max<std::size_t>(std::bit_floor(steps.size()) / 16, 1);
    steps.resize(steps.size() / unit * unit);
    return steps;
}

Lesson lessonOf(const ProjectIndex& index, Inquiry inquiry, const QStringList& functions)
{
    Lesson lesson = {{std::move(inquiry.values), {}}, static_cast<int>(functions.size()), inquiry.query.knownShare};
    lesson.needsOnlyUnused = std::ranges::all_of(functions, [&](const QString& name) {
        return index.steps.stepsUsing.lengthOf(index.functions.placeOf.value(name, -1)) == 0;
    });
    const float each =
        (lesson.needsOnlyUnused && index.steps.size() > 0 ? unusedEmphasis : 1) / static_cast<float>(functions.size());
    for (const int function : inquiry.candidates)
        lesson.choice.wanted.push_back(functions.contains(index.corpus->functions[function].name) ? each : 0);
    return lesson;
}

/// A logistic model is a choice between the clues and nothing.
std::vector<Choice> verdictsOn(std::span<const Lesson* const> lessons, const std::vector<double>& weights)
{
    std::vector<Choice> verdicts;
    for (const Lesson* lesson : lessons) {
        const Scores scores(lesson->choice.values, weights);
        for (const int first : scores.best(1)) {
            const float isRight = lesson->choice.wanted[first] > 0 ? 1 : 0;
            Choice& verdict = verdicts.emplace_back(Choice{{}, {isRight, 1 - isRight}});
            for (const float clue : scores.confidenceClues(lesson->knownShare))
                verdict.values.insert(verdict.values.end(), {clue, 0});
        }
    }
    return verdicts;
}

template <typename Item>
void appendAddresses(const std::vector<Item>& items, std::vector<const Item*>& addresses)
{
    for (const Item& item : items)
        addresses.push_back(&item);
}

} // namespace

Lessons lessonsOf(const HeldOut& heldOut, const Progress& progress)
{
    if (heldOut.queries.empty())
        return {};
    const auto rest = std::make_shared<const Corpus>(heldOut.rest);
    const ProjectIndex index(rest, graphWithoutConcepts(*rest), {});
    const CandidateFinder finder(index);
    RecommendOptions alone;
    alone.follow[PathKind::Context] = false;
    Lessons lessons;
    for (const LabelledQuery& labelled : heldOut.queries) {
        progress.check();
        const ParsedQuery query = parseQuery(index, labelled.query);
        lessons.alone.push_back(lessonOf(index, finder.inquire(query, alone), labelled.functions));
        lessons.inFile.push_back(lessonOf(index, finder.inquire(query), labelled.functions));
    }
    return lessons;
}

WeightSet fitWeights(std::span<const Lesson* const> lessons, const WeightSet& start, double pull,
                     const Progress& progress)
{
    // The steps of one file are alike, so the pull grows with their number, and never fades away.
    const double strength = pull * (10 + 0.005 * static_cast<double>(lessons.size()));
    std::vector<const Choice*> choices;
    choices.reserve(lessons.size());
    for (const Lesson* lesson : lessons)
        choices.push_back(&lesson->choice);
    WeightSet fitted = {fitSoftmax(choices, start.ofSignals, strength, leastWeight, progress), {}};

    const std::vector<Choice> verdicts = verdictsOn(lessons, fitted.ofSignals);
    choices.clear();
    appendAddresses(verdicts, choices);
    fitted.ofClues = fitSoftmax(choices, start.ofClues, strength, -HUGE_VAL, progress);
    return fitted;
}

Weights learnWeights(const Corpus& corpus, const Progress& progress)
{
    Corpus known = {{}, corpus.functions, {}, {}, {}};
    for (const Step* step : stepsLearnedFrom(corpus))
        known.steps.push_back(*step);
    const HoldOutUnit unit = strictestUnitOf(known);
    std::vector<Lessons> folds(known.steps.size() < stepsOfLargeHistory ? holdOutFolds : 1);
    std::atomic_int done = 0;
    parallelFor(folds.size(), [&](std::size_t fold) {
        progress.report(Tr::tr("Learning from the history"), done, std::ssize(folds));
        const HeldOut heldOut = holdOut(known, static_cast<int>(fold), unit, lessonsWanted / folds.size());
        if (!heldOut.rest.steps.empty())
            folds[fold] = lessonsOf(heldOut, progress);
        ++done;
    });

    Weights weights = sharedWeights();
    parallelFor(2, [&](std::size_t inFile) {
        std::vector<const Lesson*> lessons;
        for (const Lessons& fold : folds)
            appendAddresses(inFile != 0 ? fold.inFile : fold.alone, lessons);
        WeightSet& set = inFile != 0 ? weights.inFile : weights.alone;
        set = fitWeights(lessons, set, 1, progress);
    });
    return weights;
}

QByteArray learningFingerprint(const Corpus& corpus)
{
    // Raise it with every change to a signal or to the learning.
    constexpr int version = 2;
    TermKey key = version;
    const auto add = [&](const QString& text) { key = extendKey(key, hashText(text), 1); };
    for (const Function& function : corpus.functions) {
        add(function.name + u'\n' + function.description + u'\n' + function.location.file);
        for (const Parameter& parameter : function.parameters)
            add(parameter.name + u'\n' + parameter.description + u'\n' + parameter.values.join(u'\n'));
    }
    for (const Step* step : stepsLearnedFrom(corpus)) {
        add(step->testCase);
        add(step->text);
        std::ranges::for_each(step->functions, add);
    }
    return QByteArray::number(static_cast<qulonglong>(key)) + packWeights(sharedWeights());
}

} // namespace tl
