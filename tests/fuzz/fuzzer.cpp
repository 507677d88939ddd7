// A libFuzzer target for the parser that TESTLOOM_PARSER names. tests/fuzz/run drives it.

#include "parsers/parsers.h"

using namespace tl;

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    static const QCoreApplication application(*argc, *argv);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const testing::ParserBench bench;
    static const QString parser = qEnvironmentVariable("TESTLOOM_PARSER");
    // A refusal is a right answer. Any other exception ends the process, and so is a finding.
    testing::errorOf([&] { bench.feed(parser, QByteArray(data, static_cast<qsizetype>(size))); });
    return 0;
}
