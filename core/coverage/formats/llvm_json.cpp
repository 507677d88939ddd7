// llvm-cov's own JSON holds regions, not lines. It is recognised only to name the export that does hold them.

#include "core/base/tr.h"
#include "core/coverage/formats/format.h"

namespace tl::formats {
namespace {

bool isLlvmJson(const Sample& sample)
{
    const QString& text = sample.text;
    return text.startsWith(u'{') &&
           (text.contains(u"\"llvm.coverage.json.export\"") || text.startsWith(uR"({"data":[{"files":[{)"));
}

void readLlvmJson(const QString& path, ReaderContext&)
{
    throw Error(Tr::tr("This is llvm-cov's JSON. Export each test with: llvm-cov export -format=lcov"), path);
}

} // namespace

const Format llvmJson{RunFileKind::Coverage, isLlvmJson, readLlvmJson};

} // namespace tl::formats
