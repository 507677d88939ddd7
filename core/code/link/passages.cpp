#include "core/code/link/passages.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/wording.h"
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
        if (succeeds)
            open.pop_back();
        open.push_back({passages.size(), end, &event});
        passages.push_back({stepText(event.text), *role, event.line, {}, &event});
    }
    std::erase_if(passages, [](const Passage& passage) { return passage.text.isEmpty(); });
    for (Passage& passage : passages) {
        if (passage.role == StepRole::Unknown && opensWithCheckingVerb(passage.text))
            passage.role = StepRole::Check;
    }
    return passages;
}

} // namespace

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

std::vector<Passage> commentedPassages(const Scope& scope)
{
    return cut(scope, false, [](const Event& event) {
        const bool isStep = event.kind == Event::Kind::Comment && isProse(stepText(event.text));
        return isStep ? std::optional(StepRole::Unknown) : std::nullopt;
    });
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
    for (const Event& event : test.events) {
        if (isUse(event))
            passage.events.push_back(&event);
    }
    return passage;
}

} // namespace tl::code
