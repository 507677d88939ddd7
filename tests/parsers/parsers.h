#pragma once

#include "support/testing.h"

namespace tl::testing {

/// Each file below tests/parsers/seeds stands for the parser that reads it. Its name is its path there.
QStringList parserNames();
QByteArray seedOf(const QString& parser);

/// Feeds parsers any bytes, and checks what must hold of whatever they accept.
class ParserBench {
public:
    ParserBench();

    /// Throws Error where the parser refuses the bytes, and std::logic_error where its result breaks a promise.
    void feed(const QString& parser, const QByteArray& bytes) const;

private:
    /// A copy of the seeds, since some files are read together with others.
    Scratch m_files;
};

} // namespace tl::testing
