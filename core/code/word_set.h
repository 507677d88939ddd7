#pragma once

#include <QSet>
#include <QStringList>

namespace tl::code {

/// A fixed set of words, written as one text with spaces between them. The text must outlive the set.
class WordSet {
public:
    explicit WordSet(QStringView words) { add(words); }

    void add(QStringView words)
    {
        for (const QStringView word : words.split(u' ', Qt::SkipEmptyParts))
            m_words.insert(word);
    }

    bool contains(QStringView word) const { return m_words.contains(word); }

private:
    QSet<QStringView> m_words;
};

/// For a short list that is no constant of the caller's. Spaces separate its words.
inline bool isAmong(QStringView word, QStringView list)
{
    for (const QStringView each : list.tokenize(u' ', Qt::SkipEmptyParts)) {
        if (each == word)
            return true;
    }
    return false;
}

} // namespace tl::code
