#pragma once

#include "core/coverage/builder.h"

#include <optional>

namespace tl::formats {

/// Whether a text is GZoltar's name for a line: org.x$Outer$Inner#add(int,int):12 or, formerly, org.x.Outer#12.
bool isJavaElement(const QString& text);

/// The builder's line for such a name, here line 12 of org/x/Outer.java. No value for any other text.
std::optional<std::uint32_t> addJavaElement(const QString& text, RunBuilder& builder);

} // namespace tl::formats
