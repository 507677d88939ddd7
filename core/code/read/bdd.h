#pragma once

#include "core/corpus/corpus.h"

#include <optional>

namespace tl::code {

struct BddStep {
    /// Without its keyword.
    QString text;
    StepRole role = StepRole::Unknown;
    /// "given", "when" or "then"; empty if no step so far has said which.
    QString keyword = {};
};

/// The words that begin a step, in one or several languages. Letter case does not matter.
class BddKeywords {
public:
    /// Each word that needs a space after it ends with one. `others` are And, But and their like.
    BddKeywords(const QStringList& given, const QStringList& when, const QStringList& then, const QStringList& others);

    static const BddKeywords& english();

    /// Nothing if the line begins with no keyword. And and But go on as the step before did.
    std::optional<BddStep> stepOf(const QString& line, const BddStep& previous = {}) const;

private:
    /// The longest first, each with its BddStep::keyword.
    std::vector<std::pair<QString, QString>> m_words;
};

} // namespace tl::code
