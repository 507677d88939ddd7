#pragma once

#include "core/recommend/recommender.h"

namespace tl {

namespace code {
struct CallSyntax;
}

/// Any text may stand where a name belongs. This makes it a name, so that it cannot become code.
QString asIdentifier(QString text, const code::CallSyntax& syntax);

/// The steps of a pasted test case: one a line, less numbering, bullets and blank lines.
std::vector<CaseStep> splitCase(const QString& text);

/// "(name, mtu)".
QString parameterListOf(const Function& function);

/// As its source declares it, or else its name and its parameters' names.
QString signatureOf(const Function& function);

/// A call of the function in its library's language (Python if that is unknown), with the parameters that have no
/// default, on the receiver that past steps call it on.
QString callOf(const Recommender& recommender, int function);

/// A script to fill in: each step as a comment, then the calls of its functions.
QString scriptOf(const Recommender& recommender, std::span<const CaseStep> steps);

/// The steps, where each that names no function has its best recommendation, if any.
std::vector<CaseStep> withBestFunctions(const Recommender& recommender, std::vector<CaseStep> steps,
                                        std::span<const Answer> answers);

} // namespace tl
