#pragma once

#include "support/testing.h"

namespace tl::testing {

/// As ParserBench::feed(), for what users give to a project that exists: a review, queries, a case or a list of tests.
void checkProjectInput(const QString& path);

/// Likewise, for the binary forms inside a project file.
void checkStoredBytes(const QString& form, const QByteArray& bytes);

/// Throws std::logic_error unless it holds.
void require(bool holds, const char* promise);

} // namespace tl::testing
