#include "core/code/read/bdd.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::code {

std::optional<BddStep> bddStep(const QString& line, StepRole previous)
{
    // Chinese keywords need no space after them.
    static const QRegularExpression keyword(uR"(^(?:((?:given|when)\s|假如|假设|假設|假定|当|當)|(then\s|那么|那麼)|)"
                                            uR"((?:and|but|\*)\s|而且|并且|並且|同时|同時|但是)\s*(.+))"_s,
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = keyword.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return BddStep{match.captured(3), match.hasCaptured(1)   ? StepRole::Action
                                      : match.hasCaptured(2) ? StepRole::Check
                                                             : previous};
}

} // namespace tl::code
