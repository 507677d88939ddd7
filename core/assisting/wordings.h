#pragma once

#include "core/assisting/written_step.h"

#include <QSet>

namespace tl {

/// A way in which the suite words a step.
struct Wording {
    QString text;
    /// The steps that have it.
    int uses = 0;
    /// Those of the first such step.
    QStringList functions = {};
};

/// The wordings of a suite, for completing a step's text. It never changes, so threads may share it.
class Wordings {
public:
    explicit Wordings(const Corpus& corpus);

    /// Those that can stand in a step of this form and have all the words of `typed`, the last of which may be
    /// unfinished. Those that begin with it come first, and then the most used.
    std::vector<Wording> matching(const QString& typed, const WrittenStep& step, int count) const;

    /// Whether Robot tests call a keyword of this name, or the library defines one.
    bool hasKeyword(const QString& name) const;

private:
    struct Entry {
        Wording wording;
        QString lowered;
    };

    /// Each is sorted, the most used first.
    std::vector<Entry> m_prose;
    std::vector<Entry> m_keywords;
    std::vector<Entry> m_gherkin;
    QSet<QString> m_looseKeywords;
};

} // namespace tl
