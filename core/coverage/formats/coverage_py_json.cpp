// What `coverage json --show-contexts` writes.

#include "core/base/tr.h"
#include "core/coverage/formats/json_input.h"
#include "core/coverage/formats/python_contexts.h"

#include <QJsonArray>

#include <algorithm>

namespace tl::formats {
namespace {

/// The line numbers that a file or a function lists under these keys.
std::vector<int> linesOf(const QJsonObject& region, std::initializer_list<QStringView> keys)
{
    std::vector<int> numbers;
    for (const QStringView key : keys) {
        for (const auto& number : region[key].toArray()) {
            if (number.toInt() > 0)
                numbers.push_back(number.toInt());
        }
    }
    return numbers;
}

QStringList contextsOf(const QJsonObject& files)
{
    QSet<QString> contexts;
    for (const auto& file : files) {
        for (const auto& names : file.toObject().value(u"contexts").toObject()) {
            for (const auto& name : names.toArray())
                contexts.insert(name.toString());
        }
    }
    QStringList sorted = contexts.values();
    sorted.sort();
    return sorted;
}

void readFunctions(const QJsonObject& functions, int file, RunBuilder& builder)
{
    for (auto function = functions.begin(); function != functions.end(); ++function) {
        const std::vector<int> numbers = linesOf(function->toObject(), {u"executed_lines", u"missing_lines"});
        if (!function.key().isEmpty() && !numbers.empty())
            builder.addFunction(file, std::ranges::min(numbers), std::ranges::max(numbers), function.key());
    }
}

void readHits(const QJsonObject& source, int file, const QHash<QString, int>& tests, RunBuilder& builder)
{
    if (const int whole = tests.value({}, -1); whole >= 0) {
        for (const int number : linesOf(source, {u"executed_lines"}))
            builder.hit(whole, builder.line(file, number), 1);
        return;
    }
    const QJsonObject contexts = source[u"contexts"].toObject();
    for (auto line = contexts.begin(); line != contexts.end(); ++line) {
        const int number = line.key().toInt();
        for (const auto& name : line->toArray()) {
            if (const int test = tests.value(name.toString(), -1); test >= 0 && number > 0)
                builder.hit(test, builder.line(file, number), 1);
        }
    }
}

bool isCoveragePyJson(const Sample& sample)
{
    const QString& text = sample.text;
    return text.startsWith(u'{') && text.contains(u"\"files\"") && text.contains(u"\"executed_lines\"");
}

void readCoveragePyJson(const QString& path, ReaderContext& context)
{
    context.traits.listsUnexecutedLines = true;
    forEachJsonObject(path, [&](const QJsonObject& report) {
        const QJsonObject files = report[u"files"].toObject();
        const QHash<QString, int> tests = testsOfContexts(contextsOf(files), path, context);
        for (auto entry = files.begin(); entry != files.end(); ++entry) {
            context.progress.check();
            const QJsonObject source = entry->toObject();
            const int file = context.builder.file(entry.key());
            // A line that ran only outside the tests, as a def does on import, is neither covered nor missing.
            for (const int number : linesOf(source, {u"missing_lines"}))
                context.builder.line(file, number);
            readFunctions(source[u"functions"].toObject(), file, context.builder);
            readHits(source, file, tests, context.builder);
        }
    });
}

} // namespace

const Format coveragePyJson{RunFileKind::Coverage, isCoveragePyJson, readCoveragePyJson};

} // namespace tl::formats
