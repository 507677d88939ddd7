#include "parsers/project_parsers.h"

#include "concepts/unpacking.h"
#include "core/base/input.h"
#include "core/code/code.h"
#include "core/concepts/analysis_cache.h"
#include "core/recommend/reason.h"
#include "core/reviewing/review_csv.h"
#include "core/run/record.h"
#include "core/store/run_encoding.h"
#include "core/writing/consultation.h"
#include "core/writing/recommend.h"
#include "graph/tunnel_corpus.h"

#include <cmath>

namespace tl::testing {

namespace {

const Knowledge& tunnels()
{
    static const Knowledge knowledge = [] {
        const auto corpus = std::make_shared<const Corpus>(tunnelCorpus());
        return Knowledge{corpus, std::make_shared<const Analysis>(analyse(*corpus)), {}, {}, buildGraph(*corpus)};
    }();
    return knowledge;
}

const Recommender& recommender()
{
    static const Recommender made(tunnels().corpus, tunnels().graph);
    return made;
}

void checkAnswer(const Answer& answer)
{
    for (const Recommendation& result : answer.results)
        require(std::isfinite(result.score) && !reasonFor(result).isEmpty(), "a result has a score and a reason");
}

void checkReview(const Review& review)
{
    Knowledge knowledge = tunnels();
    knowledge.review = review;
    knowledge.candidates = reviewCandidates(*knowledge.corpus, *knowledge.analysis, review);
    buildGraph(*knowledge.corpus, *knowledge.analysis, knowledge.candidates, review);
    const Scratch files;
    require(readReview(files.write("again.csv", exportReview(knowledge))).decisions.size() >= review.decisions.size(),
            "an exported review keeps its decisions");
}

/// Sound bytes with damage. Each three bytes of `damage` are a place and a change, of which '0' is none.
QByteArray patched(QByteArray bytes, const QByteArray& damage)
{
    for (qsizetype at = 0; at + 2 < damage.size(); at += 3) {
        char& byte = bytes[(uchar(damage[at]) * 256 + uchar(damage[at + 1])) % bytes.size()];
        byte = static_cast<char>(byte ^ damage[at + 2] ^ '0');
    }
    return bytes;
}

} // namespace

void require(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

void checkProjectInput(const QString& path)
{
    if (path.endsWith("review.csv")) {
        checkReview(readReview(path));
    } else if (path.endsWith("queries.jsonl")) {
        Warnings warnings;
        for (const LabelledQuery& labelled : readLabelledQueries(path, warnings)) {
            for (const QString& ranker : rankerNames())
                checkAnswer(recommender().recommend(labelled.query, {.ranker = ranker}));
        }
    } else if (path.endsWith("case.txt")) {
        checkAnswer(consult(recommender(), {readText(path), 1})->answer);
    } else {
        require(!readTestList(path).contains(QString()), "a test has a name");
    }
}

void checkStoredBytes(const QString& form, const QByteArray& bytes)
{
    if (form == "hits") {
        constexpr std::size_t lines = 1000;
        for (const Hit& hit : decodeHits(bytes, lines).value_or(std::vector<Hit>()))
            require(hit.line < lines, "a hit is on a line of the run");
    } else if (form == "summary") {
        static const QByteArray sound = [] {
            Warnings warnings;
            return summarizeCode("a.py", readText(sourcePath("tests/parsers/seeds/code/test_ports.py")), warnings);
        }();
        linkCode({{"/suite", {{"test_ports.py", patched(sound, bytes)}}}});
    } else {
        static const QByteArray sound = packAnalysis(*tunnels().analysis);
        const Corpus& corpus = *tunnels().corpus;
        const Analysis analysis = analyse(corpus, {}, unpacked(patched(sound, bytes)));
        buildGraph(corpus, analysis, reviewCandidates(corpus, analysis, {}), {});
    }
}

} // namespace tl::testing
