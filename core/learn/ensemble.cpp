#include "core/learn/ensemble.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/base/tr.h"

#include <QElapsedTimer>

#include <algorithm>
#include <atomic>

namespace tl {
namespace {

using Rows = std::vector<std::uint32_t>;

Rows rowsLabelled(const Labels& labels, bool label)
{
    Rows rows;
    for (std::uint32_t row = 0; row < labels.size(); ++row) {
        if (labels[row] == label)
            rows.push_back(row);
    }
    return rows;
}

/// One split for each part, all of which ask about negatives[first] … negatives[last − 1].
std::vector<TrainingSplit> lessonsFor(const Rows& negatives, std::size_t first, std::size_t last, const Rows& positives,
                                      std::size_t parts, Random random)
{
    Rows others = negatives;
    others.erase(others.begin() + first, others.begin() + last);
    random.shuffle(others);

    std::vector<TrainingSplit> splits(parts);
    for (TrainingSplit& split : splits)
        split = {positives, Rows(negatives.begin() + first, negatives.begin() + last), random.next()};
    for (std::size_t index = 0; index < others.size(); ++index)
        splits[index % parts].training.push_back(others[index]);
    return splits;
}

/// Training splits are of one size, so the time for those done foretells the rest.
QString stageText(qint64 elapsedMilliseconds, qint64 done, qint64 total)
{
    constexpr qint64 second = 1000;
    constexpr qint64 minute = 60 * second;
    if (done == 0 || elapsedMilliseconds < second)
        return Tr::tr("Training the classifiers");
    const qint64 left = elapsedMilliseconds * (total - done) / done;
    if (left < 2 * minute)
        return Tr::tr("Training the classifiers, about %1 s left").arg(left / second + 1);
    return Tr::tr("Training the classifiers, about %1 min left").arg((left + minute / 2) / minute);
}

} // namespace

EnsembleVotes voteOnNegatives(const Labels& labels, const Classifier& classify, const EnsembleOptions& options,
                              const Progress& progress)
{
    EnsembleVotes result{std::vector<int>(labels.size()), 0};
    const Rows positives = rowsLabelled(labels, true);
    Rows negatives = rowsLabelled(labels, false);
    const std::size_t parts = std::max(1, options.parts);
    if (positives.empty() || negatives.size() <= parts)
        return result;
    result.voters = static_cast<int>(parts);

    // A chunk is never larger than a part, so that a tiny matrix leaves rows to learn from.
    const auto chunk = std::min<std::size_t>(std::max(1, options.chunk), negatives.size() / (parts + 1));
    Random random(options.seed);
    random.shuffle(negatives);
    std::vector<std::uint64_t> seeds((negatives.size() + chunk - 1) / chunk);
    std::generate(seeds.begin(), seeds.end(), [&] { return random.next(); });

    QElapsedTimer timer;
    timer.start();
    const qint64 total = std::ssize(seeds) * static_cast<qint64>(parts);
    std::atomic<qint64> done = 0;
    const auto report = [&](qint64 finished) {
        progress.report(stageText(timer.elapsed(), finished, total), finished, total);
    };
    report(0);
    const auto judgeChunk = [&](std::size_t index) {
        const std::size_t first = index * chunk;
        const std::size_t last = std::min(first + chunk, negatives.size());
        for (const TrainingSplit& split : lessonsFor(negatives, first, last, positives, parts, Random(seeds[index]))) {
            const Labels answers = classify(split, progress);
            for (std::size_t asked = 0; asked < answers.size(); ++asked)
                result.votes[split.asked[asked]] += answers[asked];
            report(++done);
        }
    };
    parallelFor(seeds.size(), judgeChunk, options.threads);
    return result;
}

} // namespace tl
