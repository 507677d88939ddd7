#pragma once

#include "core/code/summary.h"

namespace tl::code {

/// Sets a scope's description, and those of the parameters that it already has, from a docstring or a comment.
/// Reads the Google, NumPy, reST, Epytext, YARD, RDoc, Javadoc and JSDoc styles and plain lists. Code samples are left
/// out.
void document(Scope& scope, const QString& documentation);

/// The texts between quotes: on and off in "Literal['on', 'off']".
QStringList quotedValues(const QString& text);

} // namespace tl::code
