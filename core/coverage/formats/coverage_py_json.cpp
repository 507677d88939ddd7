// What `coverage json --show-contexts` writes.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/formats/json_input.h"
#include "core/coverage/formats/python_contexts.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace tl::formats {
namespace {

/// Which contexts are tests is known only once all of them have been seen, so each context's lines are gathered first.
class CoveragePyJsonReader {
public:
    CoveragePyJsonReader(JsonInput& json, ReaderContext& context)
        : m_json(json), m_context(context), m_builder(context.builder)
    {
    }

    void read(const QString& path)
    {
        m_json.forEachChild([&] {
            if (m_json.key() == "files")
                m_json.forEachChild([&] { readSource(m_builder.file(stringOf(m_json.key()))); });
        });
        addHits(path);
    }

private:
    template <typename Visit>
    void forEachLine(const Visit& visit)
    {
        m_json.forEachChild([&] {
            if (const int number = m_json.sourceLine(); number > 0)
                visit(number);
        });
    }

    static void addLine(std::vector<CodeLine>& lines, CodeLine line)
    {
        limits::requireRoomForLine(lines.size());
        lines.push_back(line);
    }

    /// A line that ran only outside the tests, as a def does on import, is neither covered nor missing.
    void readSource(int file)
    {
        m_json.forEachChild([&] {
            if (m_json.key() == "executed_lines")
                forEachLine([&](int number) { addLine(m_executed, {file, number}); });
            else if (m_json.key() == "missing_lines")
                forEachLine([&](int number) { m_builder.line(file, number); });
            else if (m_json.key() == "functions")
                m_json.forEachChild([&] { readFunction(file); });
            else if (m_json.key() == "contexts")
                m_json.forEachChild([&] { readContextsOfLine(file); });
        });
    }

    void readFunction(int file)
    {
        const QString name = stringOf(m_json.key());
        int first = INT_MAX;
        int last = 0;
        m_json.forEachChild([&] {
            if (m_json.key() != "executed_lines" && m_json.key() != "missing_lines")
                return;
            forEachLine([&](int number) {
                first = std::min(first, number);
                last = std::max(last, number);
            });
        });
        if (!name.isEmpty() && last > 0)
            m_builder.addFunction(file, first, last, name);
    }

    void readContextsOfLine(int file)
    {
        const int number = indexOf(m_json.key()).value_or(0);
        if (number == 0)
            return;
        const auto line = static_cast<std::uint32_t>(m_lines.size());
        addLine(m_lines, {file, number});
        m_json.forEachChild([&] {
            limits::requireRoomForHit(m_hitCount++);
            linesOfContext(m_json.string()).push_back(line);
        });
    }

    std::vector<std::uint32_t>& linesOfContext(std::string_view name)
    {
        const auto known = m_linesOfContext.find(QByteArray::fromRawData(name.data(), std::ssize(name)));
        if (known != m_linesOfContext.end())
            return *known;
        // A test has up to three contexts: setup, run and teardown.
        limits::requireRoomForTest(m_linesOfContext.size() / 3);
        return m_linesOfContext[QByteArray(name.data(), std::ssize(name))];
    }

    void addHits(const QString& path)
    {
        QMap<QString, QByteArray> contexts;
        for (const QByteArray& name : m_linesOfContext.keys())
            contexts.insert(QString::fromUtf8(name), name);
        const QHash<QString, int> tests = testsOfContexts(contexts.keys(), path, m_context);
        if (const int whole = tests.value({}, -1); whole >= 0) {
            for (const CodeLine& line : m_executed)
                m_builder.hit(whole, m_builder.line(line.file, line.number), 1);
            return;
        }
        for (auto name = contexts.cbegin(); name != contexts.cend(); ++name) {
            m_context.progress.check();
            const int test = tests.value(name.key(), -1);
            if (test < 0)
                continue;
            for (const std::uint32_t line : m_linesOfContext.take(name.value()))
                m_builder.hit(test, m_builder.line(m_lines[line].file, m_lines[line].number), 1);
        }
    }

    JsonInput& m_json;
    ReaderContext& m_context;
    RunBuilder& m_builder;
    /// What ran at all. It is used only where the report has no contexts.
    std::vector<CodeLine> m_executed;
    /// The lines that have contexts.
    std::vector<CodeLine> m_lines;
    /// By a context's name in UTF-8, indexes into m_lines.
    QHash<QByteArray, std::vector<std::uint32_t>> m_linesOfContext;
    std::size_t m_hitCount = 0;
};

bool isCoveragePyJson(const Sample& sample)
{
    // Where the keys were sorted, the first file's contexts can fill the sample.
    static const QRegularExpression lines(uR"("executed_lines"|"contexts"\s*+:\s*+\{\s*+"\d+")"_s);
    const QString& text = sample.text;
    return text.startsWith(u'{') && text.contains(u"\"files\"") && text.contains(lines);
}

void readCoveragePyJson(const QString& path, ReaderContext& context)
{
    context.traits.listsUnexecutedLines = true;
    for (JsonInput json(path, context.progress); json.nextDocument();)
        CoveragePyJsonReader(json, context).read(path);
}

} // namespace

const Format coveragePyJson{RunFileKind::Coverage, isCoveragePyJson, readCoveragePyJson};

} // namespace tl::formats
