// TCM: one file with the sections #tests, #uuts (the lines) and #matrix.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/formats/java_element.h"

#include <QRegularExpression>

namespace tl::formats {
namespace {

/// An element may end in labels such as "| 0", which mark known faults and must not reach the ranking.
std::string_view withoutFaultLabels(std::string_view element)
{
    while (true) {
        const std::size_t bar = element.rfind('|');
        if (bar == std::string_view::npos || !indexOf(element.substr(bar + 1)))
            return element;
        element = trimmed(element.substr(0, bar));
    }
}

class TcmReader {
public:
    TcmReader(const QString& path, ReaderContext& context) : m_lines(path, context), m_context(context) {}

    void read()
    {
        static const QRegularExpression heading(uR"(^#[a-z]+$)"_s);
        QString section;
        while (m_lines.next()) {
            const std::string_view text = m_lines.text();
            if (text.starts_with('#') && stringOf(text).contains(heading))
                section = stringOf(text);
            else if (section == u"#matrix")
                readRow(text);
            else if (section == u"#tests" && !text.empty())
                readTest(stringOf(text));
            else if (section == u"#uuts" && !text.empty())
                readElement(stringOf(withoutFaultLabels(text)));
        }
        if (m_row < m_tests.size()) {
            m_lines.refuse(Tr::tr("The matrix has %1 rows for %2 tests. The file may be cut off.")
                               .arg(QString::number(m_row), QString::number(m_tests.size())));
        }
        m_context.traits.listsUnexecutedLines = true;
    }

private:
    void readTest(const QString& text)
    {
        static const QRegularExpression row(uR"(^(.*?\S)\s++(PASSED|FAILED|ERROR)(?:\s++(.*))?$)"_s);
        const QRegularExpressionMatch match = row.match(text);
        if (!match.hasMatch() || m_tests.size() >= limits::runTests)
            m_lines.refuse(Tr::tr("“%1” is not a name and then PASSED, FAILED or ERROR.").arg(excerpt(text)));
        const Outcome outcome = outcomeOfCell(match.captured(2), m_lines.path(), m_lines.number());
        m_tests.push_back(testOfRow(match.captured(1), outcome, m_lines, m_context));
        m_context.builder.tests()[m_tests.back()].record.failure = match.captured(3);
    }

    /// file[:function]:line. The format allows any name, so l23 is line 23 of l, and a name with no number is line 1.
    void readElement(const QString& text)
    {
        static const QRegularExpression place(uR"(^((?:[A-Za-z]:[\\/])?[^:]+?)(?::(.*):(?=\d+$)|:)?(\d{1,9})?$)"_s);
        if (m_columns.size() >= limits::runLines)
            m_lines.refuse(
                Tr::tr("The coverage has more than %1 source lines, which is the limit.").arg(limits::runLines));
        RunBuilder& builder = m_context.builder;
        if (const std::optional<std::uint32_t> line = addJavaElement(text, builder)) {
            m_columns.push_back(*line);
            return;
        }
        const QRegularExpressionMatch match = place.match(text);
        const int file = builder.file(match.hasMatch() ? match.captured(1) : text);
        const int number = match.hasCaptured(3) ? match.captured(3).toInt() : 1;
        if (match.capturedLength(2) > 0)
            builder.addFunction(file, number, number, match.captured(2));
        m_columns.push_back(builder.line(file, number));
    }

    /// Pairs of an element's index and a count. A blank row is a test that covers nothing.
    void readRow(std::string_view text)
    {
        if (m_row >= m_tests.size()) {
            if (!text.empty())
                m_lines.refuse(Tr::tr("The matrix has more rows than there are tests."));
            return;
        }
        const auto takeWord = [&text] {
            text = trimmed(text);
            return takeField(text, ' ');
        };
        while (!text.empty()) {
            const std::optional<int> column = indexOf(takeWord());
            const std::optional<double> count = numberOf(takeWord());
            if (!column || !count || static_cast<std::size_t>(*column) >= m_columns.size())
                m_lines.refuse(Tr::tr("A row must hold pairs of an index into #uuts and a count."));
            m_context.builder.hit(m_tests[m_row], m_columns[*column],
                                  countOf(*count, m_context, m_lines.path(), m_lines.number()));
        }
        ++m_row;
    }

    Lines m_lines;
    ReaderContext& m_context;
    std::vector<int> m_tests;
    std::vector<std::uint32_t> m_columns;
    std::size_t m_row = 0;
};

bool isTcm(const Sample& sample)
{
    static const QRegularExpression tests(uR"((?m)^#tests[ \t]*\n\s*+.+ (PASSED|FAILED|ERROR)\b)"_s);
    return (sample.text.startsWith(u"#tests") || sample.text.startsWith(u"#metadata")) && sample.text.contains(tests);
}

} // namespace

const Format tcm{RunFileKind::Coverage, isTcm,
                 [](const QString& path, ReaderContext& context) { TcmReader(path, context).read(); }};

} // namespace tl::formats
