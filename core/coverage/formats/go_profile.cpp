// What `go test -coverprofile` writes for one test.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"

#include <QRegularExpression>

#include <array>

namespace tl::formats {
namespace {

/// The builder's file, then the first line and column, then the last.
using Block = std::array<int, 5>;
constexpr int longestBlock = 100'000;

/// Takes the number after the last `separator` off the end of `text`; −1 if there is none.
int takeLast(std::string_view& text, char separator)
{
    const std::size_t at = text.rfind(separator);
    if (at == std::string_view::npos)
        return -1;
    const int value = indexOf(text.substr(at + 1)).value_or(-1);
    text = text.substr(0, at);
    return value;
}

/// file:line.column,line.column statements count, parsed from the right because a file's name may hold anything.
std::pair<Block, double> parseBlock(const Lines& lines, RunBuilder& builder)
{
    const std::size_t space = lines.text().rfind(' ');
    const std::optional<double> count = numberOf(lines.text().substr(space + 1));
    std::string_view rest = lines.text().substr(0, space);
    const int statements = takeLast(rest, ' ');
    const int lastColumn = takeLast(rest, '.');
    const int last = takeLast(rest, ',');
    const int firstColumn = takeLast(rest, '.');
    const int first = takeLast(rest, ':');
    if (!count || std::min({statements, lastColumn, firstColumn}) < 0 || first < 1 || last < first ||
        last - first > longestBlock || rest.empty()) {
        lines.refuse(
            Tr::tr("“%1” is not file:line.column,line.column statements count.").arg(excerpt(stringOf(lines.text()))));
    }
    return {{builder.file(stringOf(rest)), first, firstColumn, last, lastColumn}, *count};
}

bool isGoProfile(const Sample& sample)
{
    static const QRegularExpression mode(uR"(\Amode: *(set|count|atomic) *(\n|\z))"_s);
    return sample.text.contains(mode);
}

/// A file of settings can start with "mode: set" too.
bool holdsGoBlocks(const Sample& sample)
{
    static const QRegularExpression block(uR"(^mode:|:\d+\.\d+,\d+\.\d)"_s);
    return mostlyFit(sample.firstLines().mid(1), [](const QString& line) { return line.contains(block); });
}

void readGoProfile(const QString& path, ReaderContext& context)
{
    context.traits.listsUnexecutedLines = true;
    RunBuilder& builder = context.builder;
    const int test = builder.testOfFile(path);
    std::map<Block, double> blocks;
    for (Lines lines(path, context); lines.next();) {
        if (lines.text().starts_with("mode:")) {
            builder.tests()[test].uncounted = lines.text().ends_with("set");
        } else if (!lines.text().empty()) {
            const auto [block, count] = parseBlock(lines, builder);
            blocks[block] += count;
            if (blocks.size() > limits::runLines)
                lines.refuse(Tr::tr("The profile has more than %1 blocks, which is the limit.").arg(limits::runLines));
        }
    }
    // Where blocks meet on a line, it ran as often as the busiest of them.
    QHash<std::uint32_t, std::uint32_t> counts;
    for (const auto& [block, count] : blocks) {
        context.progress.check();
        for (qint64 number = block[1]; number <= block[3]; ++number) {
            std::uint32_t& most = counts[builder.line(block[0], static_cast<int>(number))];
            most = std::max(most, countOf(count, context, path));
        }
    }
    for (auto line = counts.cbegin(); line != counts.cend(); ++line)
        builder.hit(test, line.key(), line.value());
}

} // namespace

const Format goProfile{RunFileKind::Coverage, isGoProfile, readGoProfile, holdsGoBlocks};

} // namespace tl::formats
