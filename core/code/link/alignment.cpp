#include "core/code/link/alignment.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/vocabulary.h"
#include "core/code/word_set.h"
#include "core/text/identifiers.h"
#include "core/text/words.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <numeric>

namespace tl::code {
namespace {

/// What a comment with a step's number is worth, where a word that only one step has is worth 1.
constexpr double numberWorth = 10;
/// "Create a key" tells more of a call of create than "Check the created key" does.
constexpr double verbWeight = 1.6;
/// But a test creates many things, so the verb alone tells less.
constexpr double loneVerbWeight = 0.5;
/// A longer step shares words with more calls by chance.
constexpr double usualStepWords = 7;
/// Less than this is what a common word gives by chance.
constexpr double leastEvidence = 0.3;
/// A step is likelier to have calls than none.
constexpr double usedStepWorth = 0.6;
/// Without other evidence, calls spread evenly over the steps.
constexpr double driftCost = 0.4;
/// A step is likelier to begin where a blank line or a comment stands.
constexpr double paragraphWorth = 0.4;
/// An alignment's weight is e to the power of this times its worth.
constexpr double sharpness = 3;
/// A statement with a smaller chance of belonging to its likeliest step is not tied to it.
constexpr double leastChance = 0.7;

/// A number for each statement and each step.
using Table = std::vector<std::vector<double>>;

/// The calls of one statement.
struct CallGroup {
    std::vector<const Event*> events = {};
    /// For a helper's statement, the helper and the test's call of it.
    Symbol helper = {};
    const Event* origin = nullptr;
    QSet<QString> words = {};
    /// The place of the step that the comment above it numbers; -1 if none.
    int numbered = -1;
    bool opensParagraph = false;
};

void addStems(QSet<QString>& stems, QStringView text)
{
    static const WordSet fillers(
        u"a an and are as be by for from get in is it of on self should that the this to with");
    static const WordSet checks(u"assert confirm ensure expect validate verify");
    static const WordSet makes(u"creating deploy deploying generate make");
    for (const QString& written : splitIdentifier(text)) {
        const QString word = written.toLower();
        if (hasHan(word)) {
            for (qsizetype at = 0; at + 1 < word.size(); ++at)
                stems.insert(word.mid(at, 2));
        } else if (!fillers.contains(word)) {
            stems.insert(checks.contains(word) ? u"check"_s : stem(makes.contains(word) ? u"create"_s : word));
        }
    }
}

/// A builder's many settings would share a word with nearly every step.
QString withoutSettings(QStringView target)
{
    static const QRegularExpression setting(uR"(\.(with|end|edit|addNew|addTo)\p{Lu}\w*(\(\))?)"_s);
    return target.count(u'(') > 1 ? target.toString().remove(setting) : target.toString();
}

std::vector<CallGroup> statementsOf(const Scope& scope)
{
    static const QRegularExpression number(uR"(^(?:(?:steps?|步骤)\s*(\d+)|(\d+)[.):]))"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    std::vector<CallGroup> statements;
    CallGroup next;
    const Event* previous = nullptr;
    for (int index = 0; index < int(scope.events.size()); ++index) {
        const Event& event = scope.events[index];
        const bool isLogged = event.kind == Event::Kind::Call && isLogLine(event.target);
        if (event.kind == Event::Kind::Setup) {
            index = std::max(index, event.blockEnd - 1);
        } else if (event.kind == Event::Kind::Comment || isLogged) {
            if (const QRegularExpressionMatch match = number.match(event.text.toString()); match.hasMatch())
                next.numbered = match.captured(match.lastCapturedIndex()).toInt() - 1;
            addStems(next.words, event.text);
            next.opensParagraph = true;
        } else if (!event.target.isEmpty()) {
            if (!previous || previous->statement != event.statement) {
                next.opensParagraph |= previous && event.line > previous->line + 1;
                const int numbered = next.numbered;
                statements.push_back(std::exchange(next, {.numbered = numbered}));
            }
            statements.back().events.push_back(&event);
            addStems(statements.back().words, withoutSettings(event.target));
            addStems(statements.back().words, event.text);
            previous = &event;
        }
    }
    return statements;
}

std::vector<CallGroup> withHelpersInlined(const std::vector<CallGroup>& own, Symbol scope, Tracer& tracer)
{
    std::vector<CallGroup> statements;
    for (const CallGroup& statement : own) {
        const Event* call = statement.events.front();
        const Symbol helper = tracer.localHelperOf(*call, statement.helper ? statement.helper : scope);
        std::vector<CallGroup> inner = helper ? statementsOf(*helper) : std::vector<CallGroup>();
        if (inner.empty())
            statements.push_back(statement);
        for (CallGroup& each : inner) {
            each.helper = helper;
            each.origin = statement.helper ? statement.origin : call;
            statements.push_back(std::move(each));
        }
    }
    return statements;
}

/// How well each statement's words fit each step.
Table fitsOf(const std::vector<CallGroup>& statements, const std::vector<Passage>& listed)
{
    QHash<QString, std::vector<int>> stepsWith;
    std::vector<QSet<QString>> verbs;
    std::vector<double> brevity;
    brevity.reserve(listed.size());
    for (int step = 0; step < int(listed.size()); ++step) {
        QSet<QString> words;
        addStems(words, listed[step].text);
        for (const QString& word : std::as_const(words))
            stepsWith[word].push_back(step);
        brevity.push_back(std::min(1.0, std::sqrt(usualStepWords / double(words.size() + 1))));
        addStems(verbs.emplace_back(), listed[step].text.section(u' ', 0, 0));
    }
    QHash<QString, int> statementsWith;
    for (const CallGroup& statement : statements) {
        for (const QString& word : statement.words)
            ++statementsWith[word];
    }
    Table fits(statements.size(), std::vector<double>(listed.size()));
    for (std::size_t at = 0; at < statements.size(); ++at) {
        QStringList words = statements[at].words.values();
        words.sort();
        std::vector<double> weights(listed.size(), loneVerbWeight);
        for (const QString& word : std::as_const(words)) {
            const std::vector<int> steps = stepsWith.value(word);
            for (const int step : steps) {
                const bool isVerb = verbs[step].contains(word);
                fits[at][step] +=
                    (isVerb ? verbWeight : 1) * brevity[step] / std::sqrt(double(steps.size()) * statementsWith[word]);
                weights[step] = isVerb ? weights[step] : 1;
            }
        }
        for (std::size_t step = 0; step < listed.size(); ++step)
            fits[at][step] = fits[at][step] * weights[step] + (statements[at].numbered == int(step) ? numberWorth : 0);
    }
    return fits;
}

void normalize(std::vector<double>& weights)
{
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight /= sum;
}

/// The chance that each statement belongs to each step, over all alignments that keep the order of both. This is the
/// forward-backward algorithm.
Table chancesOf(const std::vector<CallGroup>& statements, Table weights)
{
    const std::size_t steps = weights.empty() ? 0 : weights.front().size();
    for (std::size_t at = 0; at < weights.size(); ++at) {
        const double best = std::ranges::max(weights[at]);
        for (std::size_t step = 0; step < steps; ++step) {
            const double drift = std::abs((at + 0.5) / statements.size() - (step + 0.5) / steps);
            weights[at][step] =
                std::exp(sharpness * (std::max(weights[at][step] - best, -numberWorth) - driftCost * drift));
        }
    }
    const auto advancing = [&](std::size_t at) {
        return std::exp(sharpness * (usedStepWorth + (statements[at].opensParagraph ? paragraphWorth : 0)));
    };
    Table chances = weights;
    for (std::size_t at = 1; at < weights.size(); ++at) {
        double earlier = 0;
        for (std::size_t step = 0; step < steps; ++step) {
            chances[at][step] *= chances[at - 1][step] + advancing(at) * earlier;
            earlier += chances[at - 1][step];
        }
        normalize(chances[at]);
    }
    std::vector<double> ofRest(steps, 1);
    for (std::size_t at = weights.size(); at-- > 0;) {
        double later = 0;
        for (std::size_t step = steps; step-- > 0;) {
            chances[at][step] *= ofRest[step];
            const double staying = ofRest[step] * weights[at][step];
            ofRest[step] = staying + advancing(at) * later;
            later += staying;
        }
        normalize(chances[at]);
        normalize(ofRest);
    }
    return chances;
}

/// A statement is tied to its step by its own words, by the tied statements around it, or by the one above it in its
/// paragraph. With as many statements as steps, the order is enough.
std::vector<bool> tiedToTheirSteps(const std::vector<CallGroup>& statements, const std::vector<std::size_t>& places,
                                   const Table& fits)
{
    const bool isOneEach =
        statements.empty() || fits.front().size() == 1 ||
        (statements.size() == fits.front().size() && std::ranges::adjacent_find(places) == places.end());
    std::vector<bool> tied(statements.size(), isOneEach);
    std::optional<std::size_t> anchor;
    for (std::size_t at = 0; at < statements.size(); ++at) {
        const bool followsAnchor = anchor && places[*anchor] == places[at];
        if (fits[at][places[at]] >= leastEvidence) {
            std::fill(tied.begin() + qsizetype(followsAnchor ? *anchor : at), tied.begin() + qsizetype(at) + 1, true);
            anchor = at;
        } else if (followsAnchor && *anchor + 1 == at && !statements[at].opensParagraph) {
            tied[at] = true;
        }
    }
    return tied;
}

} // namespace

bool repeatsList(const std::vector<TracedStep>& commented, const std::vector<Passage>& listed)
{
    std::vector<QSet<QString>> comments;
    for (const TracedStep& step : commented)
        addStems(comments.emplace_back(), step.passage.text);
    const auto isRepeated = [&](const Passage& step) {
        QSet<QString> words;
        addStems(words, step.text);
        return std::ranges::any_of(comments, [&](const QSet<QString>& comment) {
            return (comment & words).size() * 2 >= std::min(comment.size(), words.size());
        });
    };
    return std::ranges::count_if(listed, isRepeated) * 3 >= std::ssize(listed) * 2;
}

std::vector<TracedStep> alignedSteps(std::vector<Passage> listed, Symbol scope, Tracer& tracer)
{
    std::vector<CallGroup> statements = statementsOf(*scope);
    if (statements.size() < listed.size())
        statements = withHelpersInlined(withHelpersInlined(statements, scope, tracer), scope, tracer);
    const Table fits = fitsOf(statements, listed);
    const Table chances = chancesOf(statements, fits);
    std::vector<std::size_t> places;
    places.reserve(chances.size());
    for (const std::vector<double>& row : chances)
        places.push_back(std::ranges::max_element(row) - row.begin());
    // The other calls go under the test's name, which comes first.
    const std::vector<bool> tied = tiedToTheirSteps(statements, places, fits);
    listed.insert(listed.begin(), {wholePassage(*scope).text, StepRole::Unknown, scope->line});
    for (std::size_t at = 0; at < places.size(); ++at)
        places[at] = tied[at] && chances[at][places[at]] >= leastChance ? places[at] + 1 : 0;
    std::vector<std::vector<Use>> throughHelpers(listed.size());
    for (std::size_t at = 0; at < statements.size(); ++at) {
        const CallGroup& statement = statements[at];
        if (!statement.helper) {
            std::ranges::copy(statement.events, std::back_inserter(listed[places[at]].events));
            continue;
        }
        for (Use& use : tracer.trace({.text = {}, .events = statement.events}, statement.helper)) {
            use.origin = statement.origin;
            use.isDirect = false;
            throughHelpers[places[at]].push_back(std::move(use));
        }
    }
    std::vector<TracedStep> steps;
    steps.reserve(listed.size());
    for (std::size_t at = 0; at < listed.size(); ++at) {
        std::vector<Use> uses = tracer.trace(listed[at], scope);
        std::ranges::move(throughHelpers[at], std::back_inserter(uses));
        if (at > 0 || (!uses.empty() && !listed[at].text.isEmpty()))
            steps.push_back({scope, std::move(listed[at]), std::move(uses)});
    }
    return steps;
}

} // namespace tl::code
