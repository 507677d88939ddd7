#include "core/code/link/passages.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/vocabulary.h"
#include "core/code/link/wording.h"
#include "core/code/read/bdd.h"
#include "core/text/checking_verbs.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

QString joinedSentences(const QString& first, const QString& second)
{
    if (first.isEmpty() || second.isEmpty())
        return first + second;
    return first + (QStringView(u".!?:;,。！？：；，").contains(first.back()) ? u" "_s : u". "_s) + second;
}

bool isUse(const Event& event)
{
    return event.kind == Event::Kind::Call || event.kind == Event::Kind::Mention;
}

/// A step in a comment or in documentation may open with Given, When or Then, which tell its role.
void settleRoles(std::vector<Passage>& passages)
{
    BddStep previous;
    for (Passage& passage : passages) {
        const Event::Kind kind = passage.marker->kind;
        const bool mayHaveKeyword = kind == Event::Kind::Comment || kind == Event::Kind::ListedStep;
        if (const auto step = mayHaveKeyword ? BddKeywords::english().stepOf(passage.text, previous) : std::nullopt) {
            previous = *step;
            passage.text = step->text;
            passage.role = step->role;
        }
        if (passage.role == StepRole::Unknown && opensWithCheckingVerb(passage.text))
            passage.role = StepRole::Check;
    }
}

bool tellsStep(const QString& comment)
{
    return isProse(comment) && (!isRemark(comment) || BddKeywords::english().stepOf(comment));
}

/// `roleOf` gives a role for each event that begins a passage.
std::vector<Passage> cut(const Scope& scope, bool joins,
                         const std::function<std::optional<StepRole>(const Event&)>& roleOf)
{
    struct Open {
        std::size_t passage;
        int end;
        /// The latest of its markers.
        const Event* marker;
    };
    std::vector<Passage> passages;
    std::vector<Open> open;
    const int count = int(scope.events.size());
    for (int index = 0; index < count; ++index) {
        const Event& event = scope.events[index];
        while (!open.empty() && open.back().end <= index)
            open.pop_back();
        const std::optional<StepRole> role = roleOf(event);
        if (!role && event.kind == Event::Kind::Setup) {
            index = std::max(index, event.blockEnd - 1);
            continue;
        }
        if (!role) {
            if (!open.empty() && isUse(event))
                passages[open.back().passage].events.push_back(&event);
            continue;
        }
        const int end = event.blockEnd > 0 ? event.blockEnd : event.outerEnd > 0 ? event.outerEnd : count;
        const Event* previous = open.empty() ? nullptr : open.back().marker;
        const bool succeeds = previous && previous->blockEnd == 0 && previous->outerEnd == event.outerEnd;
        if (joins && succeeds && event.blockEnd == 0 && event.statement == previous->statement + 1) {
            QString& text = passages[open.back().passage].text;
            text = joinedSentences(text, stepText(event.text));
            open.back().marker = &event;
            continue;
        }
        if (succeeds && event.kind != Event::Kind::Setup)
            open.pop_back();
        open.push_back({passages.size(), end, &event});
        const QString text = stepText(event.text);
        passages.push_back({text.isEmpty() && event.kind == Event::Kind::Step ? event.text.toString() : text,
                            *role,
                            event.line,
                            {},
                            &event});
    }
    std::erase_if(passages, [](const Passage& passage) { return passage.text.isEmpty(); });
    settleRoles(passages);
    return passages;
}

} // namespace

bool needsNoCall(const Passage& passage)
{
    const auto asserts = [](const Event* event) {
        return event->target.startsWith(u"expect") || lastName(event->target).startsWith(u"assert");
    };
    return passage.marker->kind == Event::Kind::Comment &&
           (std::ranges::any_of(passage.events, asserts) || isNumberedStep(passage.marker->text) ||
            passage.role == StepRole::Check || statesResult(passage.text));
}

std::vector<Passage> markedPassages(const Scope& scope, const File& file, const Markers& markers)
{
    return cut(scope, true, [&](const Event& event) { return markers.roleOf(event, file); });
}

std::vector<Passage> loggedPassages(const Scope& scope, const File& file, const Markers& markers)
{
    std::vector<Passage> passages = cut(scope, false, [&](const Event& event) {
        return markers.isLoggedStep(event, file) ? std::optional(StepRole::Unknown) : std::nullopt;
    });
    std::erase_if(passages, [](const Passage& passage) { return passage.events.empty(); });
    return passages;
}

std::vector<Passage> commentedPassages(const Scope& scope, const std::function<bool(const Event&)>& isLoggedStep)
{
    // A comment directly below a log line explains the step that the line begins.
    bool followsLogLine = false;
    std::vector<Passage> passages = cut(scope, false, [&](const Event& event) {
        const bool isComment = event.kind == Event::Kind::Comment;
        const bool isStep = isComment
                                ? !followsLogLine && (isNumberedStep(event.text) || tellsStep(stepText(event.text)))
                                : isLoggedStep(event);
        followsLogLine = isComment ? followsLogLine : isStep;
        return isStep ? std::optional(StepRole::Unknown) : std::nullopt;
    });
    for (Passage& passage : passages)
        std::erase_if(passage.events, [](const Event* event) { return isLogLine(event->target); });
    std::erase_if(passages, [](const Passage& passage) { return passage.events.empty() && !needsNoCall(passage); });
    return passages;
}

std::vector<Passage> listedPassages(const Scope& scope)
{
    std::vector<Passage> passages;
    for (const Event& event : scope.events) {
        if (const QString text = event.kind == Event::Kind::ListedStep ? stepText(event.text) : QString();
            !text.isEmpty())
            passages.push_back({text, StepRole::Unknown, event.line, {}, &event});
    }
    settleRoles(passages);
    return passages;
}

Passage wholePassage(const Scope& test)
{
    static const QRegularExpression firstSentence(uR"(^.*?([.!?](?= \p{Lu})|[。！？]|$))"_s);
    const QString name = wordsOfName(test.name);
    const QString summary = firstSentence.match(test.description).captured();
    // A description often only repeats the name.
    const bool repeats = looseName(summary).contains(looseName(name)) || !isProse(name);
    Passage passage{stepText(repeats && !summary.isEmpty() ? summary : joinedSentences(name, summary)),
                    StepRole::Unknown, test.line};
    for (int index = 0; index < int(test.events.size()); ++index) {
        if (const Event& event = test.events[index]; event.kind == Event::Kind::Setup)
            index = std::max(index, event.blockEnd - 1);
        else if (isUse(event))
            passage.events.push_back(&event);
    }
    return passage;
}

} // namespace tl::code
