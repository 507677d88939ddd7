#include "terminal.h"

#include "core/base/json_lines.h"
#include "core/base/system.h"
#include "core/base/tr.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QRegularExpression>

#include <atomic>
#include <mutex>

namespace tl::cli {

namespace {

std::atomic<bool> progressShown = false;

void write(std::FILE* stream, const QByteArray& bytes)
{
    if (progressShown.exchange(false))
        std::fputs("\r\033[K", stderr);
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n')
            character = ' ';
    }
    return text;
}

/// In terminal cells, of which a Chinese character takes two.
qsizetype widthOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               const char16_t code = character.unicode();
               return (code >= 0x2e80 && code <= 0xd7a3) || (code >= 0xff01 && code <= 0xff60);
           });
}

} // namespace

void printBytes(const QByteArray& bytes)
{
    write(stdout, bytes);
}

void printLine(const QString& text)
{
    write(stdout, printable(text).toUtf8() + '\n');
}

void printCode(const QString& text)
{
    QStringList pieces = text.split(u'\t');
    std::ranges::transform(pieces, pieces.begin(), printable);
    write(stdout, pieces.join(u'\t').toUtf8());
}

void printJson(const QJsonObject& object)
{
    write(stdout, jsonLine(object));
}

void printJson(const QJsonArray& array)
{
    write(stdout, QJsonDocument(array).toJson(QJsonDocument::Compact) + '\n');
}

void printTable(const QStringList& header, const std::vector<QStringList>& rows)
{
    struct Column {
        qsizetype width = 0;
        bool numeric = true;
    };
    static const QRegularExpression number(u"^[-+–.,\\de% ]*$"_s);
    std::vector<Column> columns;
    const auto measure = [&](const QStringList& row, bool isHeader) {
        columns.resize(std::max<std::size_t>(columns.size(), row.size()));
        for (qsizetype at = 0; at < row.size(); ++at) {
            columns[at].width = std::max(columns[at].width, widthOf(row[at]));
            columns[at].numeric = columns[at].numeric && (isHeader || number.match(row[at]).hasMatch());
        }
    };
    const auto print = [&](const QStringList& row) {
        QStringList cells;
        for (qsizetype at = 0; at < row.size(); ++at) {
            const QString padding(columns[at].width - widthOf(row[at]), ' ');
            cells.append(columns[at].numeric ? padding + row[at] : row[at] + (at + 1 < row.size() ? padding : u""_s));
        }
        printLine(cells.join(u"  "_s).replace('\n', ' '));
    };

    measure(header, true);
    for (const QStringList& row : rows)
        measure(row, false);
    if (!header.isEmpty())
        print(header);
    for (const QStringList& row : rows)
        print(row);
}

QString decimal(double value)
{
    return QString::number(value, 'f', 3);
}

void printNote(const QString& text)
{
    write(stderr, printable(text).toUtf8() + '\n');
}

void printOutput(const QString& text)
{
    write(stderr, printable(text).toUtf8());
}

void printWarnings(const Warnings& warnings)
{
    for (const Error& warning : warnings)
        printNote(Tr::tr("warning: %1").arg(warning.text()));
}

Progress terminalProgress()
{
    if (!os::standardErrorIsTerminal())
        return {};
    QElapsedTimer sinceShown;
    sinceShown.start();
    return Progress([sinceShown](const QString& stage, qint64 done, qint64 total) mutable {
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        if (sinceShown.elapsed() < 100)
            return;
        sinceShown.restart();
        const QString share = total > 0 ? u" %1%"_s.arg(100 * done / total) : QString();
        write(stderr, (printable(stage).left(70) + share).toUtf8());
        progressShown = true;
    });
}

} // namespace tl::cli
