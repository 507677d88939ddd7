#include "core/recommend/recommender.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/recommend/ranker.h"
#include "core/recommend/scope.h"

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
    Data(std::shared_ptr<const Corpus> corpus, const Graph& graph, const QByteArray& savedVotes)
        : index(std::move(corpus), graph, savedVotes)
    {
    }

    /// Each is made when it is first asked for.
    const Ranker& ranker(const QString& name) const
    {
        const std::size_t place = placeOfRanker(name);
        std::call_once(isMade[place], [&] { made[place] = rankers[place].make(index); });
        return *made[place];
    }

    /// The last answer is kept, since query after query asks the same.
    std::vector<bool> functionsWithin(const QStringList& places) const
    {
        if (places.isEmpty())
            return {};
        const std::scoped_lock lock(scopeMutex);
        if (places != lastScope.first)
            lastScope = {places, functionsInScope(*index.corpus, places)};
        return lastScope.second;
    }

    mutable std::mutex scopeMutex;
    mutable std::pair<QStringList, std::vector<bool>> lastScope;
    ProjectIndex index;
    mutable std::array<std::once_flag, rankers.size()> isMade;
    mutable std::array<std::unique_ptr<Ranker>, rankers.size()> made;
};

Recommender::Recommender(std::shared_ptr<const Corpus> corpus, const Graph& graph, const QByteArray& savedVotes)
    : m_data(std::make_shared<Data>(std::move(corpus), graph, savedVotes)),
      m_weights(std::make_shared<const Weights>(sharedWeights()))
{
}

Recommender Recommender::withWeights(Weights weights) const
{
    Recommender copy = *this;
    copy.m_weights = std::make_shared<const Weights>(std::move(weights));
    return copy;
}

QByteArray Recommender::votesToSave() const
{
    return m_data->index.votesToSave();
}

const ProjectIndex& Recommender::index() const
{
    return m_data->index;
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
    ParsedQuery parsed = parseQuery(m_data->index, query);
    parsed.isWithin = m_data->functionsWithin(options.within);
    Answer answer;
    m_data->ranker(options.ranker).answer(parsed, options, *m_weights, answer);
    answer.concepts = std::move(parsed.concepts);
    answer.unknownWords = std::move(parsed.unknownWords);
    answer.corrections = std::move(parsed.corrections);
    return answer;
}

std::vector<Answer> Recommender::recommendCase(std::span<const CaseStep> steps, const RecommendOptions& options,
                                               const Progress& progress) const
{
    std::vector<Answer> answers;
    Query query;
    for (const CaseStep& step : steps) {
        progress.check();
        query.step = step.text;
        query.testCase = step.testCase;
        answers.push_back(recommend(query, options));
        query.previous.push_back(step);
    }
    return answers;
}

std::vector<SimilarStep> Recommender::similarSteps(const QString& step, int function, int count) const
{
    const StepIndex& steps = m_data->index.steps;
    const std::vector<float> likeness = likenessOfSteps(m_data->index, parseQuery(m_data->index, {step}));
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
