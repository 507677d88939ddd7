// What `gcov --json-format` writes for one test.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/formats/json_input.h"
#include "core/coverage/source_paths.h"
#include "core/coverage/test_names.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

namespace tl::formats {
namespace {

void readSource(const QJsonObject& source, int file, const QString& path, ReaderContext& context)
{
    RunBuilder& builder = context.builder;
    const int test = builder.testOfFile(path);
    for (const auto& entry : source[u"functions"].toArray()) {
        const QJsonObject function = entry.toObject();
        builder.addFunction(file, function[u"start_line"].toInt(), function[u"end_line"].toInt(),
                            function[u"demangled_name"].toString(function[u"name"].toString()));
    }
    for (const auto& entry : source[u"lines"].toArray()) {
        const QJsonObject line = entry.toObject();
        if (!line[u"line_number"].isDouble() || !line[u"count"].isDouble())
            throw Error(Tr::tr("A line of %1 lacks its number or its count.").arg(builder.files()[file]), path);
        if (const int number = line[u"line_number"].toInt(); number > 0)
            builder.hit(test, builder.line(file, number), countOf(line[u"count"].toDouble(), context, path));
    }
}

/// GCC writes the keys in no fixed order, and the first file's lines can fill the sample.
bool isGcovJson(const Sample& sample)
{
    static const QRegularExpression key(uR"re("(gcc_version|unexecuted_block|blocks_executed)"\s*:)re"_s);
    const QString& text = sample.text;
    return text.startsWith(u'{') && text.contains(u"\"files\"") &&
           (text.contains(key) || (text.contains(u"\"line_number\"") && text.contains(u"\"count\"")));
}

void readGcovJson(const QString& path, ReaderContext& context)
{
    context.traits.listsUnexecutedLines = true;
    context.traits.countersPersist = true;
    const int test = context.builder.testOfFile(path);
    forEachJsonObject(path, [&](const QJsonObject& report) {
        const QString object = report[u"data_file"].toString();
        if (QFileInfo(object).completeBaseName() == stemOf(path))
            context.builder.tests()[test].namedAfterObject = true;
        const QString folder = report[u"current_working_directory"].toString();
        for (const auto& entry : report[u"files"].toArray()) {
            context.progress.check();
            const QJsonObject source = entry.toObject();
            if (source[u"file"].toString().isEmpty())
                throw Error(Tr::tr("A source file has no name."), path);
            readSource(source, context.builder.file(resolvedPath(folder, source[u"file"].toString())), path, context);
        }
    });
}

} // namespace

const Format gcovJson{RunFileKind::Coverage, isGcovJson, readGcovJson};

} // namespace tl::formats
