#include "core/run/runners/ctest_results.h"

#include "core/base/input.h"
#include "core/base/source_text.h"
#include "core/base/tr.h"
#include "core/run/recorder.h"
#include "resources/runners/ctest/sections.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <charconv>

namespace tl::ctest {
namespace {

using LineSets = QHash<QString, std::set<int>>;

/// Adds the lines that have a `mark` in the tables among some bytes.
void addMarkedLines(const QByteArray& bytes, char mark, LineSets& lines)
{
    constexpr QByteArrayView start = TABLE_START;
    const std::string_view text(bytes.constData(), bytes.size());
    for (std::size_t end = 0, path = 0; (path = text.find(start.data(), end)) != text.npos;) {
        path += start.size();
        const std::size_t marks = text.find('\0', path);
        if (marks == text.npos)
            return;
        end = text.find('\0', marks + 1);
        const std::string_view table = text.substr(marks, end - marks);
        std::size_t place = table.find(mark);
        if (place == table.npos)
            continue;
        std::set<int>& numbers = lines[QString::fromUtf8(text.data() + path)];
        for (; place != table.npos; place = table.find(mark, place + 1)) {
            int number = 0;
            std::from_chars(table.data() + place + 1, table.data() + table.size(), number);
            numbers.insert(number);
        }
    }
}

} // namespace

Marks readMarks(const QString& results)
{
    Marks marks;
    LineSets lines;
    for (QDirIterator walk(results, {u"marks-*"_s}, QDir::Files); walk.hasNext();) {
        const QByteArray bytes = readBytes(walk.next());
        addMarkedLines(bytes, RUN, lines);
        marks.modules << QString::fromUtf8(bytes.sliced(bytes.lastIndexOf('\0') + 1));
    }
    for (const auto& [file, numbers] : std::as_const(lines).asKeyValueRange()) {
        for (std::vector<LineCount>& counts = marks.lines[file]; const int number : numbers)
            counts.push_back({number});
    }
    return marks;
}

QHash<QString, std::set<int>> codeLinesOf(const QString& buildFolder, const Progress& progress)
{
    LineSets lines;
    for (QDirIterator walk(buildFolder, {u"*.o"_s}, QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        progress.check();
        addMarkedLines(readBytes(walk.next()), NOT_RUN, lines);
    }
    return lines;
}

QString readStack(const QString& results, const QString& sources, const Progress& progress)
{
    const QStringList frames = sourceLines(results + u"/stack"_s);
    QMap<QString, QStringList> addresses;
    for (const QString& frame : frames) {
        if (const QString module = frame.section(u' ', 1); module.startsWith(sources))
            addresses[module] << frame.section(u' ', 0, 0);
    }
    static const QRegularExpression place(uR"((?m)^0x0*(\w+)\n(.*)\n(.*:\d+))"_s);
    QHash<QString, QString> texts;
    for (const auto& [module, numbers] : addresses.asKeyValueRange()) {
        const QString program = requireProgram(u"addr2line"_s, {}, u"sudo apt install binutils"_s);
        const QString output = results + u"/places"_s;
        runChild({.words = QStringList{program, u"-afCe"_s, module} + numbers, .outputFile = output},
                 [&] { progress.check(); });
        for (const QRegularExpressionMatch& match : place.globalMatch(sourceLines(output).join(u'\n'))) {
            const QString file = QDir::cleanPath(match.captured(3));
            if (file.startsWith(sources) && !file.contains(u"/testloom-build/"))
                texts.insert(match.captured(1) + u' ' + module, u"    at %1 in %2"_s.arg(file, match.captured(2)));
        }
    }
    QStringList stack;
    for (const QString& frame : frames) {
        if (texts.contains(frame))
            stack << texts[frame];
    }
    // A recursion would fill the text.
    stack.removeDuplicates();
    return stack.join(u'\n');
}

} // namespace tl::ctest
