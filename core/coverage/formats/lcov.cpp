// lcov tracefiles, of versions 1 and 2.

#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"
#include "core/coverage/test_names.h"

#include <QRegularExpression>

#include <cxxabi.h>

#include <algorithm>

namespace tl::formats {
namespace {

QString demangled(std::string_view name)
{
    if (!name.starts_with("_Z"))
        return stringOf(name);
    const std::unique_ptr<char, void (*)(void*)> plain(
        abi::__cxa_demangle(std::string(name).c_str(), nullptr, nullptr, nullptr), std::free);
    return stringOf(plain ? std::string_view(plain.get()) : name);
}

/// Takes from `text` as many digits as surely fit an int; −1 if there is none.
inline int takeDigits(std::string_view& text)
{
    const std::size_t most = std::min<std::size_t>(text.size(), std::numeric_limits<int>::digits10);
    std::size_t count = 0;
    int value = 0;
    for (; count < most && text[count] >= '0' && text[count] <= '9'; ++count)
        value = value * 10 + (text[count] - '0');
    text.remove_prefix(count);
    return count == 0 ? -1 : value;
}

class LcovReader {
public:
    LcovReader(const QString& path, ReaderContext& context)
        : m_path(path), m_lines(path, context), m_context(context), m_builder(context.builder)
    {
    }

    void read()
    {
        m_context.traits.countersPersist = true;
        while (m_lines.next()) {
            std::string_view value = m_lines.text();
            if (!readPlainLine(value) && !value.empty() && !value.starts_with('#')) {
                const std::string_view tag = takeField(value, ':');
                readRecord(tag, value);
            }
        }
        if (m_file >= 0)
            m_lines.refuse(Tr::tr("The file is cut off: its last section has no end_of_record."));
    }

private:
    void readRecord(std::string_view tag, std::string_view value)
    {
        if (tag == "DA")
            readLine(value);
        else if (tag == "FN")
            readFunction(value);
        else if (tag == "FNL")
            readFunctionPlace(value);
        else if (tag == "FNA")
            readFunctionAlias(value);
        else if (tag == "TN")
            readTestName(value);
        else if (tag == "SF" || tag == "KF")
            openSection(value);
        else if (tag == "end_of_record")
            m_file = -1;
        else if (tag == "LF")
            m_context.traits.listsUnexecutedLines = true;
    }

    void readTestName(std::string_view value)
    {
        constexpr std::string_view suffix = ",diff";
        if (value.ends_with(suffix))
            value.remove_suffix(suffix.size());
        const QString name = stringOf(trimmed(value));
        if (name.isEmpty()) {
            m_test = -1;
        } else if (const QString stem = stemOf(m_path); stem != name && lcovName(stem) == name) {
            // The file's own name can tell this test from another that lcov spells the same way.
            m_test = m_builder.testOfFile(m_path);
            m_builder.tests()[m_test].record.name = name;
        } else {
            m_test = m_builder.test(name);
        }
    }

    void openSection(std::string_view path)
    {
        if (trimmed(path).empty())
            m_lines.refuse(Tr::tr("SF names no source file."));
        if (m_file >= 0) {
            m_context.warn(Tr::tr("The section before this one has no end_of_record, and may be cut off."), m_path,
                           m_lines.number());
        }
        m_file = m_builder.file(stringOf(trimmed(path)));
        m_functionPlaces.clear();
        if (m_test < 0)
            m_test = m_builder.testOfFile(m_path);
    }

    /// The quick way for nearly every record of a file: DA:12,3. False if this is another.
    bool readPlainLine(std::string_view text)
    {
        constexpr std::string_view tag = "DA:";
        if (!text.starts_with(tag) || m_file < 0 || m_test < 0)
            return false;
        text.remove_prefix(tag.size());
        const int number = takeDigits(text);
        if (number <= 0 || !text.starts_with(','))
            return false;
        text.remove_prefix(1);
        const int count = takeDigits(text);
        if (count < 0 || !text.empty())
            return false;
        addLine(number, count);
        return true;
    }

    /// Returns the builder's line.
    std::uint32_t addLine(int number, std::uint32_t count)
    {
        const std::uint32_t line = m_builder.line(m_file, number);
        if (count == 0)
            m_context.traits.listsUnexecutedLines = true;
        else
            m_builder.hit(m_test, line, count);
        return line;
    }

    void readLine(std::string_view value)
    {
        if (m_file < 0)
            m_lines.refuse(Tr::tr("This DA record stands outside any SF section."));
        const std::optional<int> number = indexOf(takeField(value, ','));
        const std::optional<double> count = numberOf(takeField(value, ','));
        if (!number || !count)
            m_lines.refuse(Tr::tr("“%1” is not DA:line,count.").arg(excerpt(stringOf(m_lines.text()))));
        if (*number == 0)
            return;
        if (m_test < 0)
            m_test = m_builder.testOfFile(m_path);
        const std::uint32_t line = addLine(*number, countOf(*count, m_context, m_path, m_lines.number()));
        if (!value.empty())
            compareChecksum(line, value);
    }

    void compareChecksum(std::uint32_t line, std::string_view checksum)
    {
        std::vector<std::size_t>& known = m_context.checksums;
        known.resize(std::max<std::size_t>(known.size(), line + 1));
        const std::size_t hash = std::hash<std::string_view>()(checksum) | 1;
        if (known[line] != 0 && known[line] != hash) {
            m_context.warn(Tr::tr("The checksums of %1 differ, so the tests ran different versions of it.")
                               .arg(m_builder.files()[m_file]),
                           m_path, m_lines.number());
        }
        known[line] = hash;
    }

    /// FN:first,[last,]name, where the name may hold commas.
    void readFunction(std::string_view value)
    {
        const int first = indexOf(takeField(value, ',')).value_or(0);
        std::string_view name = value;
        const std::optional<int> last = indexOf(takeField(name, ','));
        if (last && !name.empty())
            addFunction(first, *last, name);
        else
            addFunction(first, 0, value);
    }

    /// FNL:index,first[,last]
    void readFunctionPlace(std::string_view value)
    {
        const int index = indexOf(takeField(value, ',')).value_or(0);
        const int first = indexOf(takeField(value, ',')).value_or(0);
        if (m_functionPlaces.size() < limits::runLines)
            m_functionPlaces[index] = {first, indexOf(value).value_or(0)};
    }

    /// FNA:index,count,name
    void readFunctionAlias(std::string_view value)
    {
        const auto place = m_functionPlaces.find(indexOf(takeField(value, ',')).value_or(0));
        takeField(value, ',');
        if (place != m_functionPlaces.end())
            addFunction(place->second.first, place->second.second, value);
    }

    void addFunction(int first, int last, std::string_view name)
    {
        if (m_file >= 0 && first > 0 && !m_builder.hasFunction(m_file, first))
            m_builder.addFunction(m_file, first, last, demangled(name));
    }

    QString m_path;
    Lines m_lines;
    ReaderContext& m_context;
    RunBuilder& m_builder;
    int m_test = -1;
    /// −1 between sections.
    int m_file = -1;
    std::map<int, std::pair<int, int>> m_functionPlaces;
};

/// A TN or SF record comes before anything that is neither a record nor a comment.
bool isLcov(const Sample& sample)
{
    static const QRegularExpression start(uR"(\A(?:\s*+(?:#|(?!TN:|[SK]F:)[A-Z]{2,8}:).*+)*+\s*+(?:TN|SF|KF):)"_s);
    return start.match(sample.text).hasMatch();
}

/// "TN: int = 0" and "SF: San Francisco" start as records do.
bool holdsLcovRecords(const Sample& sample)
{
    static const QRegularExpression record(uR"(^(?:TN:$|[A-Z]{2,8}:\S|(?:DA|FN|L[FH]): +\d|end_of_record))"_s);
    QStringList lines = sample.firstLines();
    lines.removeIf([](const QString& line) { return line.startsWith(u'#'); });
    return mostlyFit(lines, [](const QString& line) { return line.contains(record); });
}

} // namespace

const Format lcov{RunFileKind::Coverage, isLcov,
                  [](const QString& path, ReaderContext& context) { LcovReader(path, context).read(); },
                  holdsLcovRecords};

} // namespace tl::formats
