#pragma once

#include "core/code/read/bdd.h"

namespace tl::code {

/// Gherkin's keywords in one language.
class GherkinDialect {
public:
    enum class Heading { Feature, Rule, Background, Scenario, Examples };

    struct Title {
        Heading heading;
        QString keyword;
        QString name;
    };

    /// English and Chinese, for a feature that names no language.
    static const GherkinDialect& usual();
    /// Nothing if Gherkin has no language with this code.
    static std::optional<GherkinDialect> named(const QString& code);

    /// Whether an annotation or a function of this name defines a step in some language, as Given and Soit do.
    static bool definesStep(QStringView name);

    /// The usual word of one of Gherkin's lists, such as "scenario" or "given", with the space that a step's needs.
    static QString keywordOf(const QString& code, const QString& list);

    std::optional<Title> titleOf(const QString& line) const;
    const BddKeywords& steps() const { return m_steps; }

private:
    explicit GherkinDialect(const QStringList& codes);

    std::vector<std::pair<QString, Heading>> m_headings;
    BddKeywords m_steps;
};

} // namespace tl::code
