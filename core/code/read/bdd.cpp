#include "core/code/read/bdd.h"

#include "core/base/tr.h"

namespace tl::code {

BddKeywords::BddKeywords(const QStringList& given, const QStringList& when, const QStringList& then,
                         const QStringList& others)
{
    // A word that stands in every list, as the star does, is one of the others.
    for (const auto& [words, keyword] : {std::pair(others, QString()), std::pair(given, u"given"_s),
                                         std::pair(when, u"when"_s), std::pair(then, u"then"_s)}) {
        for (const QString& word : words)
            m_words.emplace_back(word, keyword);
    }
    std::ranges::stable_sort(m_words, std::greater(), [](const auto& word) { return word.first.size(); });
}

const BddKeywords& BddKeywords::english()
{
    static const BddKeywords keywords({u"Given "_s, u"Given: "_s}, {u"When "_s, u"When: "_s}, {u"Then "_s, u"Then: "_s},
                                      {u"And "_s, u"But "_s});
    return keywords;
}

std::optional<BddStep> BddKeywords::stepOf(const QString& line, const BddStep& previous) const
{
    for (const auto& [word, own] : m_words) {
        if (!line.startsWith(word, Qt::CaseInsensitive))
            continue;
        const QString& keyword = own.isEmpty() ? previous.keyword : own;
        const StepRole role = keyword.isEmpty()    ? StepRole::Unknown
                              : keyword == u"then" ? StepRole::Check
                                                   : StepRole::Action;
        return BddStep{line.mid(word.size()).trimmed(), role, keyword};
    }
    return std::nullopt;
}

} // namespace tl::code
