#include "core/draft/name_match.h"

#include "core/base/tr.h"
#include "core/code/read/tree_reader.h"
#include "core/code/word_set.h"
#include "core/draft/step_values.h"
#include "core/recommend/function_index.h"
#include "core/text/identifiers.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

constexpr int mostCandidates = 25;
constexpr std::size_t mostResults = 10;
constexpr double weightOfCommonWord = 0.3;
constexpr double leastMatch = 0.3;
constexpr double sureMatch = 0.7;
constexpr double sureLead = 0.04;

/// What is added to the match of the words, which is from 0 to 1.
namespace bonus {
constexpr double rankersChance = 0.2;
constexpr double used = 0.1;
constexpr double sameObject = 0.22;
constexpr double namedResult = 0.25;
constexpr double unreached = -0.25;
constexpr double unplacedValue = -0.25;
constexpr double missingValue = -0.1;
} // namespace bonus

/// Each word's stem with its weight. The verbs that most steps and names have count little, and those that mean the
/// same count as one.
QHash<QString, double> weightedWords(QString text)
{
    static const QRegularExpression phrasal(uR"(\b(log|sign)(?:ged|ed|s)? (in|out|up)\b)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    static const std::array<QStringView, 3> synonyms = {u"click open go goto navig visit press tap",
                                                        u"enter type fill input",
                                                        u"visibl shown show display appear present"};
    QHash<QString, double> weights;
    const StepWords words(text.replace(phrasal, uR"(\1\2)"_s));
    for (const QString& key : words.contentKeys()) {
        const auto* group = std::ranges::find_if(synonyms, [&](QStringView each) { return code::isAmong(key, each); });
        const bool isCommon =
            group != synonyms.end() || code::isAmong(key, u"get expect assert page button link field success");
        weights.insert(group == synonyms.end() ? key : group->toString(), isCommon ? weightOfCommonWord : 1);
    }
    return weights;
}

QHash<QString, double> wordsOfName(const QString& name)
{
    return weightedWords(splitIdentifier(name).join(u' ').toLower());
}

double shareIn(const QHash<QString, double>& words, const QHash<QString, double>& others)
{
    double all = 0;
    double found = 0;
    for (const auto& [key, weight] : words.asKeyValueRange()) {
        all += weight;
        found += others.contains(key) ? weight : 0;
    }
    return all > 0 ? found / all : 0;
}

/// The step should have the name's words, and the name, its class or its parameters the step's.
double matchOf(const QHash<QString, double>& step, const QHash<QString, double>& withQuoted, const Function& function)
{
    const QString name = bareName(function.name).toString();
    QString around = name + u' ' + function.definition.receiver + u' ' + function.definition.returnType;
    for (const Parameter& parameter : function.parameters)
        around += u' ' + parameter.name;
    const double ofName = shareIn(wordsOfName(name), withQuoted);
    const double ofStep = shareIn(step, wordsOfName(around));
    return ofName + ofStep > 0 ? 2 * ofName * ofStep / (ofName + ofStep) : 0;
}

/// Whether a function is a method of what the step before gave, or else of what it worked on.
bool isAtHand(const Function& function, std::span<const int> previous, const History& history)
{
    const QString& receiver = function.definition.receiver;
    return !receiver.isEmpty() && std::ranges::any_of(previous, [&](int earlier) {
        const Definition& before = history.function(earlier).definition;
        const QString result = code::classOfGenericType(before.returnType);
        return receiver ==
               (result.isEmpty() || result == u"None" || result.front().isLower() ? before.receiver : result);
    });
}

double bonusOf(int place, const QHash<QString, double>& words, qsizetype values, bool isCheck,
               std::span<const int> previous, const History& history)
{
    const Function& function = history.function(place);
    // "Open the login page" is done by what gives a LoginPage.
    const QString result = code::classOfGenericType(function.definition.returnType);
    const bool givesWhatItNames = !isCheck && result != function.definition.receiver &&
                                  wordsOfName(result).size() > 1 && shareIn(wordsOfName(result), words) == 1;
    const bool isReached = history.isUsed(place) || !history.siblingsOf(place).empty();
    const qsizetype needed =
        std::ranges::count_if(function.parameters, [](const Parameter& each) { return !each.defaultValue; });
    const qsizetype room = std::ssize(function.parameters) + (isCheck && !givesVerdict(function) ? 1 : 0);
    return (history.isUsed(place) ? bonus::used
            : isReached           ? 0
                                  : bonus::unreached) +
           (givesWhatItNames ? bonus::namedResult : 0) +
           (isAtHand(function, previous, history) ? bonus::sameObject : 0) +
           (values > room ? bonus::unplacedValue : 0) + (values < needed ? bonus::missingValue : 0);
}

} // namespace

Answer answerByNames(const StepToDraft& step, const QString& text, std::span<const int> previous,
                     const History& history)
{
    RecommendOptions options{.top = mostCandidates};
    options.follow[PathKind::History] = false;
    Answer answer = history.recommender().recommend({text}, options);
    const int rankersFirst = answer.results.empty() ? -1 : answer.results.front().function;
    options.follow[PathKind::History] = true;
    for (Recommendation& result : history.recommender().recommend({text}, options).results) {
        result.probability = 0;
        if (std::ranges::count(answer.results, result.function, &Recommendation::function) == 0)
            answer.results.push_back(std::move(result));
    }
    // Many classes have a method such as `save`, so those of the objects at hand are always among the candidates.
    for (int place = 0; !previous.empty() && place < int(history.corpus().functions.size()); ++place) {
        if (isAtHand(history.function(place), previous, history) &&
            std::ranges::count(answer.results, place, &Recommendation::function) == 0)
            answer.results.push_back({place});
    }
    const bool isCheck = step.role == StepRole::Check;
    std::erase_if(answer.results, [&](const Recommendation& result) {
        return history.checks(result.function) != isCheck ||
               history.function(result.function).definition.kind == Definition::Kind::Constructor;
    });

    const QHash<QString, double> words = weightedWords(text);
    const QHash<QString, double> withQuoted = weightedWords(QString(text).remove(u'"').remove(u'\''));
    const StepWords stated(text);
    const qsizetype values = std::ranges::count_if(
        stated.words(), [](const StepWord& word) { return word.isValue() && word.kind != StepWord::Kind::Name; });
    QHash<int, double> fits;
    for (const Recommendation& result : answer.results) {
        const double match = matchOf(words, withQuoted, history.function(result.function));
        fits[result.function] = match + bonus::rankersChance * result.probability +
                                (match > 0 ? bonusOf(result.function, words, values, isCheck, previous, history) : 0);
    }
    std::ranges::stable_sort(answer.results, std::greater(),
                             [&](const Recommendation& each) { return fits[each.function]; });
    answer.results.resize(std::min(answer.results.size(), mostResults));
    answer.proposed.clear();
    if (answer.results.empty()) {
        answer.confidence = Confidence::None;
        return answer;
    }
    const int first = answer.results.front().function;
    const double match = matchOf(words, withQuoted, history.function(first));
    const bool leads = answer.results.size() == 1 || fits[first] - fits[answer.results[1].function] >= sureLead;
    // A step in another language than the names has only the ranker's word.
    const Confidence ofRanker = first == rankersFirst ? std::min(answer.confidence, Confidence::Low) : Confidence::None;
    answer.confidence = match >= sureMatch && leads ? Confidence::Medium
                        : match >= leastMatch       ? Confidence::Low
                                                    : ofRanker;
    if (answer.confidence != Confidence::None)
        answer.proposed = {first};
    double ceiling = 1;
    for (Recommendation& result : answer.results)
        result.probability = ceiling = std::min(ceiling, result.probability);
    return answer;
}

} // namespace tl::drafting
