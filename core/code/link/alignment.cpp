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

namespace tl::code {
namespace {

/// What a comment with a step's number is worth, where a word that only one step has is worth 1.
constexpr double numberWorth = 10;
/// "Create a key" tells more of a call of create than "Check the created key" does.
constexpr double verbWeight = 1.6;
/// A longer step shares words with more calls by chance.
constexpr double usualStepWords = 7;
/// A step is likelier to have calls than none.
constexpr double usedStepWorth = 0.2;
/// Without other evidence, calls spread evenly over the steps.
constexpr double driftCost = 0.3;
/// A step is likelier to begin where a blank line or a comment stands.
constexpr double paragraphWorth = 0.15;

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
    for (const QString& written : splitIdentifier(text)) {
        const QString word = written.toLower();
        if (hasHan(word)) {
            for (qsizetype at = 0; at + 1 < word.size(); ++at)
                stems.insert(word.mid(at, 2));
        } else if (!fillers.contains(word)) {
            stems.insert(checks.contains(word) ? u"check"_s : stem(word));
        }
    }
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
            addStems(statements.back().words, event.target);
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

/// For each statement, how well it fits each step.
std::vector<std::vector<double>> fitsOf(const std::vector<CallGroup>& statements, const std::vector<Passage>& listed)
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
    std::vector fits(statements.size(), std::vector<double>(listed.size()));
    for (std::size_t at = 0; at < statements.size(); ++at) {
        QStringList words = statements[at].words.values();
        words.sort();
        for (const QString& word : std::as_const(words)) {
            const std::vector<int> steps = stepsWith.value(word);
            for (const int step : steps)
                fits[at][step] += (verbs[step].contains(word) ? verbWeight : 1) * brevity[step] /
                                  std::sqrt(double(steps.size()) * statementsWith[word]);
        }
        for (std::size_t step = 0; step < listed.size(); ++step) {
            const double drift = (at + 0.5) / statements.size() - (step + 0.5) / listed.size();
            fits[at][step] += (statements[at].numbered == int(step) ? numberWorth : 0) - driftCost * std::abs(drift);
        }
    }
    return fits;
}

/// For each statement, the place of its step.
std::vector<std::size_t> bestAlignment(const std::vector<CallGroup>& statements, const std::vector<Passage>& listed)
{
    if (statements.empty())
        return {};
    // Each fit becomes the best total of the statements so far, given that this one goes to this step.
    std::vector<std::vector<double>> totals = fitsOf(statements, listed);
    std::vector cameFrom(statements.size(), std::vector<std::size_t>(listed.size()));
    for (std::size_t at = 1; at < statements.size(); ++at) {
        const std::vector<double>& before = totals[at - 1];
        const double advancing = usedStepWorth + (statements[at].opensParagraph ? paragraphWorth : 0);
        for (std::size_t step = 0, earlier = 0; step < listed.size(); ++step) {
            const bool advances = step > 0 && before[earlier] + advancing > before[step];
            cameFrom[at][step] = advances ? earlier : step;
            totals[at][step] += advances ? before[earlier] + advancing : before[step];
            earlier = before[step] > before[earlier] ? step : earlier;
        }
    }
    std::size_t step = std::ranges::max_element(totals.back()) - totals.back().begin();
    std::vector<std::size_t> steps(statements.size());
    for (std::size_t at = statements.size(); at-- > 0; step = cameFrom[at][step])
        steps[at] = step;
    return steps;
}

} // namespace

std::vector<TracedStep> alignedSteps(std::vector<Passage> listed, Symbol scope, Tracer& tracer)
{
    std::vector<CallGroup> statements = statementsOf(*scope);
    if (statements.size() < listed.size())
        statements = withHelpersInlined(withHelpersInlined(statements, scope, tracer), scope, tracer);
    const std::vector<std::size_t> places = bestAlignment(statements, listed);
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
        steps.push_back({scope, std::move(listed[at]), std::move(uses)});
    }
    return steps;
}

} // namespace tl::code
