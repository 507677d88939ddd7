#include "core/assisting/wordings.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/language.h"
#include "core/corpus/calls.h"

#include <QHash>

#include <algorithm>

namespace tl {
namespace {

/// A longer text is a paragraph, and nobody would write it again.
constexpr qsizetype longestWording = 160;

/// Whether one of the text's words begins with `word`. Chinese has no spaces, so there it may stand anywhere.
bool hasWordStart(const QString& text, const QString& word)
{
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        if (at == 0 || !text[at - 1].isLetter() || text[at - 1].script() == QChar::Script_Han)
            return true;
    }
    return false;
}

} // namespace

Wordings::Wordings(const Corpus& corpus)
{
    QHash<std::pair<const void*, QString>, std::size_t> places;
    const auto add = [&](std::vector<Entry>& entries, const QString& text, const QStringList& functions, int uses) {
        if (text.isEmpty() || text.size() > longestWording)
            return;
        const QString lowered = text.toLower();
        const auto place = places.value({&entries, lowered}, entries.size());
        if (place == entries.size()) {
            places.insert({&entries, lowered}, place);
            entries.push_back({{text, 0, functions}, lowered});
        }
        entries[place].wording.uses += uses;
    };

    for (const Step& step : corpus.steps) {
        if (step.functions.isEmpty())
            continue;
        const bool isGherkin = step.location.file.endsWith(u".feature", Qt::CaseInsensitive);
        if (isGherkin || step.location.file.endsWith(u".robot", Qt::CaseInsensitive)) {
            // The call has the words as they were written, with their placeholders and variables.
            for (const Call& call : unpackCalls(step.calls))
                add(isGherkin ? m_gherkin : m_keywords, call.name.simplified(), {call.function}, 1);
        }
        // Braces stand for a computed part, and in some strings they would be code.
        if (!isGherkin && !step.text.contains(u'{'))
            add(m_prose, step.text.simplified(), step.functions, 1);
    }
    for (const Function& function : corpus.functions) {
        if (code::languageNamed(function.language).library.definesKeywords)
            add(m_keywords, function.name.simplified(), {function.name}, 0);
    }
    for (const Entry& entry : m_keywords)
        m_looseKeywords.insert(code::looseName(entry.lowered));
    for (std::vector<Entry>* entries : {&m_prose, &m_keywords, &m_gherkin})
        std::ranges::stable_sort(*entries, std::greater(), [](const Entry& entry) { return entry.wording.uses; });
}

std::vector<Wording> Wordings::matching(const QString& typed, const WrittenStep& step, int count) const
{
    const QString start = typed.simplified().toLower();
    const QStringList words = start.split(u' ', Qt::SkipEmptyParts);
    const std::vector<Entry>& entries = step.form == WrittenStep::Form::Gherkin   ? m_gherkin
                                        : step.form == WrittenStep::Form::Keyword ? m_keywords
                                                                                  : m_prose;
    std::vector<Wording> found;
    for (const bool wantsStart : {true, false}) {
        for (auto entry = entries.begin(); entry != entries.end() && std::ssize(found) < count; ++entry) {
            const auto isThere = [&](const QString& word) { return hasWordStart(entry->lowered, word); };
            if (entry->lowered.startsWith(start) == wantsStart && std::ranges::all_of(words, isThere))
                found.push_back(entry->wording);
        }
    }
    return found;
}

bool Wordings::hasKeyword(const QString& name) const
{
    return m_looseKeywords.contains(code::looseName(name));
}

} // namespace tl
