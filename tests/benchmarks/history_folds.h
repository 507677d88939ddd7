#pragma once

#include "core/base/tr.h"
#include "core/graph/build.h"
#include "core/importing/import.h"
#include "core/recommend/holdout.h"
#include "core/recommend/step_index.h"
#include "core/workspace/snapshot.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace tl::benchmark {

/// Imports a suite's functions.jsonl, history.jsonl and docs, and never its queries.
inline KnowledgePtr loadSuite(const QString& folder)
{
    const QTemporaryDir scratch;
    ProjectFile project = ProjectFile::openOrCreate(scratch.filePath(u"suite.testloom"_s));
    for (const QString& part : {u"/functions.jsonl"_s, u"/history.jsonl"_s, u"/docs"_s}) {
        if (QFileInfo::exists(folder + part))
            importSources(project, {{folder + part}});
    }
    return loadSnapshot(project);
}

inline Recommender recommenderOf(Corpus given)
{
    const auto corpus = std::make_shared<const Corpus>(std::move(given));
    return {corpus, buildGraph(*corpus)};
}

/// Cross-validation inside a history: each fold's test files are asked of a recommender that knows a share of the rest.
class HistoryFolds {
public:
    HistoryFolds(const Corpus& corpus, double share)
    {
        for (int fold = 0; fold < holdOutFolds; ++fold) {
            HeldOut held = holdOut(corpus, fold);
            QStringList files = shuffledTestFiles(held.rest);
            // Each fold keeps other files, so that a small share does not rest on one draw.
            std::ranges::rotate(files, files.begin() + files.size() * fold / holdOutFolds);
            files.resize(qRound(share * static_cast<double>(files.size())));
            std::erase_if(held.rest.steps,
                          [&](const Step& step) { return !files.contains(fileOfCase(step.testCase)); });
            m_folds.push_back({recommenderOf(std::move(held.rest)), withoutEarlierSteps(held.queries), held.queries});
        }
    }

    double map(const RecommendOptions& options, bool withEarlierSteps = false) const
    {
        Trial all;
        for (const Fold& fold : m_folds) {
            const Trial trial = runTrial(fold.recommender, withEarlierSteps ? fold.inCases : fold.alone, options);
            all.outcomes.insert(all.outcomes.end(), trial.outcomes.begin(), trial.outcomes.end());
        }
        return all.map();
    }

private:
    struct Fold {
        Recommender recommender;
        std::vector<LabelledQuery> alone;
        std::vector<LabelledQuery> inCases;
    };

    std::vector<Fold> m_folds;
};

} // namespace tl::benchmark
