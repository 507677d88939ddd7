#include "core/recommend/recommender.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/recommend/ranker.h"

#include <mutex>

namespace tl {
namespace {

struct RankerEntry {
    const char* name;
    const char* summary;
    bool isBaseline;
    RankerFactory* make;
};

constexpr auto rankers = std::to_array<RankerEntry>({
    {"evidence", QT_TRANSLATE_NOOP("Tr", "Sum of the paths' evidence"), false, makeEvidenceRanker},
    {"tokter", QT_TRANSLATE_NOOP("Tr", "Published meta-path score"), false, makeTokterRanker},
    {"bm25", QT_TRANSLATE_NOOP("Tr", "BM25 over descriptions"), true, makeBm25Ranker},
    {"nearest", QT_TRANSLATE_NOOP("Tr", "Nearest past steps"), true, makeNearestRanker},
    {"popularity", QT_TRANSLATE_NOOP("Tr", "Most used functions"), true, makePopularityRanker},
});

std::size_t placeOfRanker(const QString& name)
{
    const auto found =
        std::ranges::find_if(rankers, [&](const RankerEntry& entry) { return name == QLatin1StringView(entry.name); });
    if (found == rankers.end())
        throw Error(Tr::tr("There is no ranker named '%1'.").arg(name));
    return found - rankers.begin();
}

QStringList namesOf(bool baselines)
{
    QStringList names;
    for (const RankerEntry& entry : rankers) {
        if (entry.isBaseline == baselines)
            names.append(QString::fromLatin1(entry.name));
    }
    return names;
}

} // namespace

QStringList rankerNames()
{
    return namesOf(false);
}

QStringList baselineNames()
{
    return namesOf(true);
}

QString rankerSummary(const QString& name)
{
    return Tr::tr(rankers[placeOfRanker(name)].summary);
}

struct Recommender::Data {
    Data(std::shared_ptr<const Corpus> corpus, const Graph& graph, const QByteArray& savedWeights)
        : index(std::move(corpus), graph, savedWeights)
    {
    }

    /// Each is made when it is first asked for.
    const Ranker& ranker(const QString& name) const
    {
        const std::size_t place = placeOfRanker(name);
        std::call_once(isMade[place], [&] { made[place] = rankers[place].make(index); });
        return *made[place];
    }

    /// The step's stated functions or else, as a guess, the best for its text.
    std::vector<EarlierUse> usesIn(const CaseStep& step, RecommendOptions options) const
    {
        std::vector<EarlierUse> uses;
        for (const QString& name : step.functions) {
            if (const int function = index.functions.placeOf.value(name, -1); function >= 0)
                uses.push_back({function, step.text});
        }
        if (!step.functions.isEmpty())
            return uses;
        options.top = 1;
        options.paths = 0;
        for (const Recommendation& best : ranker(options.ranker).rank(parseQuery(index, step.text), options))
            uses.push_back({best.function, step.text, true});
        return uses;
    }

    Answer answer(const QString& step, std::span<const std::vector<EarlierUse>> earlier,
                  const RecommendOptions& options) const
    {
        ParsedQuery parsed = parseQuery(index, step);
        for (std::size_t back = 1; back <= std::min(earlier.size(), stepsRemembered); ++back) {
            for (const EarlierUse& use : earlier[earlier.size() - back])
                parsed.earlier.emplace_back(use).isOfLastStep = back == 1;
        }
        std::vector<Recommendation> results = ranker(options.ranker).rank(parsed, options);
        return {std::move(parsed.concepts), std::move(results), std::move(parsed.unknownWords),
                std::move(parsed.corrections)};
    }

    ProjectIndex index;
    mutable std::array<std::once_flag, rankers.size()> isMade;
    mutable std::array<std::unique_ptr<Ranker>, rankers.size()> made;
};

Recommender::Recommender(std::shared_ptr<const Corpus> corpus, const Graph& graph, const QByteArray& savedWeights)
    : m_data(std::make_shared<Data>(std::move(corpus), graph, savedWeights))
{
}

QByteArray Recommender::weightsToSave() const
{
    return m_data->index.votesToSave();
}

const Corpus& Recommender::corpus() const
{
    return *m_data->index.corpus;
}

const Graph& Recommender::graph() const
{
    return m_data->index.graph;
}

std::optional<int> Recommender::findFunction(const QString& name) const
{
    const int place = m_data->index.functions.placeOf.value(name, -1);
    return place < 0 ? std::nullopt : std::optional(place);
}

Answer Recommender::recommend(const Query& query, const RecommendOptions& options) const
{
    std::vector<std::vector<EarlierUse>> earlier;
    for (const CaseStep& step : std::span(query.previous).last(std::min(query.previous.size(), stepsRemembered)))
        earlier.push_back(m_data->usesIn(step, options));
    return m_data->answer(query.step, earlier, options);
}

std::vector<Answer> Recommender::recommendCase(std::span<const CaseStep> steps, const RecommendOptions& options,
                                               const Progress& progress) const
{
    std::vector<Answer> answers;
    std::vector<std::vector<EarlierUse>> earlier;
    for (const CaseStep& step : steps) {
        progress.check();
        answers.push_back(m_data->answer(step.text, earlier, options));
        earlier.push_back(m_data->usesIn(step, options));
    }
    return answers;
}

std::vector<SimilarStep> Recommender::similarSteps(const QString& step, int function, int count) const
{
    const StepIndex& steps = m_data->index.steps;
    const std::vector<float> likeness = likenessOfSteps(m_data->index, parseQuery(m_data->index, step));
    const std::span<const int> candidates = steps.stepsUsing[function];
    std::vector<double> scores;
    for (const int candidate : candidates)
        scores.push_back(likeness[candidate]);
    std::vector<SimilarStep> similar;
    for (const int place : placesOfBest(scores, count))
        similar.push_back({steps.useOf(candidates[place], function).node, std::min(scores[place], 1.0)});
    return similar;
}

} // namespace tl
