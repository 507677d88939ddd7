#pragma once

#include "core/base/tr.h"
#include "core/graph/build.h"
#include "core/recommend/recommender.h"

namespace tl::testing {

inline Recommender recommenderOf(const Corpus& corpus, const Review& review = {})
{
    return {std::make_shared<const Corpus>(corpus), buildGraph(corpus, review)};
}

inline QString best(const Recommender& recommender, const Query& query, const RecommendOptions& options = {})
{
    const Answer answer = recommender.recommend(query, options);
    return answer.results.empty() ? QString() : recommender.corpus().functions[answer.results.front().function].name;
}

inline Review withSynonyms(const std::vector<std::pair<QString, QString>>& pairs)
{
    Review review;
    for (const auto& [one, other] : pairs)
        review.relations.push_back({RelationKind::Synonym, {NodeKind::Concept, one}, {NodeKind::Concept, other}});
    return review;
}

/// Two ways to store a file, of which the history prefers `s3`.
inline Corpus storageCorpus()
{
    Corpus corpus;
    corpus.functions = {
        {"s3.put_object", "Store an object in a bucket."}, {"swift.put_object", "Store an object in a bucket."},
        {"s3.create_bucket", "Create a bucket."},          {"s3.delete_bucket", "Delete a bucket."},
        {"node.drain", "Move all pods off a node."},       {"util.pause", "Wait a moment."}};
    for (Function& function : corpus.functions)
        function.location = {u"/suite/lib/%1/api.py"_s.arg(function.name.section('.', 0, 0)), 3};
    for (const QString name : {"logs", "photos", "reports", "backups"}) {
        const QString testCase = u"s3/test_%1.py::test"_s.arg(name);
        corpus.steps.push_back({testCase, "Create the bucket for " + name, {"s3.create_bucket"}});
        corpus.steps.push_back({testCase, u"Upload the %1 to the bucket"_s.arg(name), {"s3.put_object"}});
        corpus.steps.push_back({testCase, "Delete the bucket of " + name, {"s3.delete_bucket"}});
    }
    return corpus;
}

} // namespace tl::testing
