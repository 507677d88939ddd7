// What `gcov --json-format` writes for one test.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/formats/json_input.h"
#include "core/coverage/source_paths.h"
#include "core/coverage/test_names.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tl::formats {
namespace {

struct GcovFunction {
    int first = 0;
    int last = 0;
    QString name;
};

struct GcovSource {
    QString name;
    std::vector<GcovFunction> functions;
    /// Each is a line's number and its count.
    std::vector<std::pair<int, double>> lines;
};

/// One object file's report. It is gathered whole, since the names of its folder and its sources may come last.
class GcovReport {
public:
    explicit GcovReport(JsonInput& json) : m_json(json)
    {
        json.forEachChild([&] {
            if (json.key() == "data_file")
                m_object = stringOf(json.string());
            else if (json.key() == "current_working_directory")
                m_folder = stringOf(json.string());
            else if (json.key() == "files")
                json.forEachChild([&] { m_sources.push_back(readSource()); });
        });
    }

    void addTo(ReaderContext& context, const QString& path) const
    {
        RunBuilder& builder = context.builder;
        const int test = builder.testOfFile(path);
        if (QFileInfo(m_object).completeBaseName() == stemOf(path))
            builder.tests()[test].namedAfterObject = true;
        for (const GcovSource& source : m_sources) {
            context.progress.check();
            const int file = builder.file(resolvedPath(m_folder, source.name));
            for (const GcovFunction& function : source.functions)
                builder.addFunction(file, function.first, function.last, function.name);
            for (const auto& [number, count] : source.lines)
                builder.hit(test, builder.line(file, number), countOf(count, context, path));
        }
    }

private:
    GcovSource readSource()
    {
        limits::requireRoomForLine(m_entries++);
        GcovSource source;
        m_json.forEachChild([&] {
            if (m_json.key() == "file")
                source.name = stringOf(m_json.string());
            else if (m_json.key() == "functions")
                m_json.forEachChild([&] { source.functions.push_back(readFunction()); });
            else if (m_json.key() == "lines")
                m_json.forEachChild([&] { readLine(source); });
        });
        if (source.name.isEmpty())
            m_json.refuse(Tr::tr("A source file has no name."));
        return source;
    }

    GcovFunction readFunction()
    {
        limits::requireRoomForLine(m_entries++);
        GcovFunction function;
        m_json.forEachChild([&] {
            if (m_json.key() == "start_line")
                function.first = m_json.sourceLine();
            else if (m_json.key() == "end_line")
                function.last = m_json.sourceLine();
            else if (m_json.key() == "demangled_name" || (m_json.key() == "name" && function.name.isEmpty()))
                function.name = stringOf(m_json.string());
        });
        return function;
    }

    void readLine(GcovSource& source)
    {
        limits::requireRoomForLine(m_entries++);
        std::optional<int> number;
        std::optional<double> count;
        m_json.forEachChild([&] {
            if (m_json.key() == "line_number" && m_json.number())
                number = m_json.sourceLine();
            else if (m_json.key() == "count")
                count = m_json.number();
        });
        if (!number || !count)
            m_json.refuse(Tr::tr("A source line lacks its number or its count."));
        if (*number > 0)
            source.lines.emplace_back(*number, *count);
    }

    JsonInput& m_json;
    QString m_object;
    QString m_folder;
    std::vector<GcovSource> m_sources;
    /// How many sources, functions and lines are held.
    std::size_t m_entries = 0;
};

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
    for (JsonInput json(path, context.progress); json.nextDocument();)
        GcovReport(json).addTo(context, path);
}

} // namespace

const Format gcovJson{RunFileKind::Coverage, isGcovJson, readGcovJson};

} // namespace tl::formats
