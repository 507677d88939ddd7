// Where two functions with nearly the same name tie for some steps, an expert can say which the steps' phrase means.

#include "core/base/tr.h"
#include "core/recommend/project_index.h"
#include "core/reviewing/questions/finders.h"
#include "core/text/grammar.h"

#include <map>

namespace tl {
namespace {

constexpr double closeScores = 1;

using FunctionPair = std::pair<int, int>;

/// Two functions that past steps use together are no alternatives.
bool areTwins(const ProjectIndex& index, FunctionPair pair)
{
    const std::span<const TermId> one = index.functions.nameWords[pair.first];
    const std::span<const TermId> other = index.functions.nameWords[pair.second];
    const auto shared = std::ranges::count_if(one, [&](TermId word) { return std::ranges::count(other, word) > 0; });
    const std::span<const int> uses = index.steps.stepsUsing[pair.first];
    const std::span<const int> otherUses = index.steps.stepsUsing[pair.second];
    std::vector<int> together;
    std::ranges::set_intersection(uses, otherUses, std::back_inserter(together));
    return shared > 0 && 2 * shared >= std::max(std::ssize(one), std::ssize(other)) &&
           together.size() * 4 <= std::min(uses.size(), otherUses.size());
}

/// Calls take(key, tokens) for each run of a few words within a clause that has no stop word at an edge.
void forEachPhrase(Tokens tokens, const auto& take)
{
    for (std::size_t first = 0; first < tokens.size(); ++first) {
        const std::size_t longest = tokens[first].is(Token::Han) ? 6 : 4;
        TermKey key = tokens[first].key;
        for (std::size_t last = first + 1; last < std::min(tokens.size(), first + longest); ++last) {
            if (tokens[first].is(Token::Stop) || tokens[first].is(Token::Number) ||
                tokens[last].is(Token::StartsClause) || tokens[last].is(Token::Number))
                break;
            if (isArticle(tokens[last]))
                continue;
            key = extendKey(key, tokens[last]);
            const bool cutsWord = tokens[first].is(Token::InsideWord) ||
                                  (last + 1 < tokens.size() && tokens[last + 1].is(Token::InsideWord));
            if (!tokens[last].is(Token::Stop) && !cutsWord)
                take(key, tokens.subspan(first, last + 1 - first));
        }
    }
}

struct SharedPhrase {
    QString text;
    std::vector<const SurveyedStep*> steps;
};

/// The phrase that most of the steps have and few others do, and that names something of the function.
SharedPhrase phraseOf(const Survey& survey, std::span<const SurveyedStep* const> steps, int function,
                      const KeyMap<int>& everywhere)
{
    const ProjectIndex& index = survey.recommender.index();
    std::map<TermKey, SharedPhrase> phrases;
    for (const SurveyedStep* step : steps) {
        const QString& text = survey.textOf(*step);
        forEachPhrase(segment(text), [&](TermKey key, Tokens words) {
            const auto describes = [&](const Token& word) {
                const TermId term = index.vocabulary.findKey(index.vocabulary.lookUpStem(text, word).key);
                return !word.is(Token::Stop) &&
                       std::ranges::binary_search(index.functions.matches[term], function, {}, &FieldMatch::function);
            };
            if (std::ranges::count_if(words, describes) < 2)
                return;
            SharedPhrase& phrase =
                phrases.try_emplace(key, SharedPhrase{textOf(words, text).toString().simplified(), {}}).first->second;
            if (phrase.steps.empty() || phrase.steps.back() != step)
                phrase.steps.push_back(step);
        });
    }
    SharedPhrase best;
    std::pair<double, qsizetype> bestMerit;
    for (const auto& [key, phrase] : phrases) {
        const auto having = static_cast<double>(phrase.steps.size());
        const double precision = having / everywhere.value(key);
        if (const std::pair merit(having * precision, -phrase.text.size()); precision >= 0.4 && merit > bestMerit) {
            bestMerit = merit;
            best = phrase;
        }
    }
    return best;
}

} // namespace

std::vector<Question> findTwinQuestions(const QuestionSource& source)
{
    const Survey& survey = source.survey;
    const ProjectIndex& index = survey.recommender.index();
    std::map<FunctionPair, std::vector<const SurveyedStep*>> ties;
    KeyMap<int> everywhere;
    for (const SurveyedStep& step : survey.steps) {
        forEachPhrase(segment(survey.textOf(step)), [&](TermKey key, Tokens) { ++everywhere.insert(key); });
        if (step.results.size() == 2 && step.confidence != Confidence::None &&
            step.results[0].score - step.results[1].score < closeScores)
            ties[std::minmax(step.results[0].function, step.results[1].function)].push_back(&step);
    }

    std::vector<Question> questions;
    for (const auto& [pair, steps] : ties) {
        source.progress.check();
        const SharedPhrase phrase =
            areTwins(index, pair) ? phraseOf(survey, steps, pair.first, everywhere) : SharedPhrase();
        if (phrase.steps.empty() || (phrase.steps.size() == 1 && !phrase.steps.front()->isManual))
            continue;
        const QString count = counted(std::ssize(phrase.steps), Tr::tr("%1 step"), Tr::tr("%1 steps"));
        Question question = {
            Question::Kind::Twins,
            {phrase.text, index.graph.node(pair.first).name, index.graph.node(pair.second).name},
            Tr::tr("The two are named alike, and are almost tied for %1 with “%2”.").arg(count, phrase.text),
            {}};
        for (const SurveyedStep* step : phrase.steps) {
            question.steps.push_back(step->node);
            question.worth += 0.3 * QuestionSource::needOf(*step);
        }
        if (source.isOpen(question))
            questions.push_back(std::move(question));
    }
    return questions;
}

} // namespace tl
