#include "core/base/input.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <cstring>
#include <zlib.h>

namespace tl {

namespace {

constexpr qint64 blockBytes = 256 * 1024;
constexpr QByteArrayView utf8Mark = "\xef\xbb\xbf";

QByteArray encodingName(const QByteArray& start, const QString& encoding)
{
    if (const auto marked = QStringConverter::encodingForData(start))
        return QStringConverter::nameForEncoding(*marked);
    return encoding.isEmpty() ? "UTF-8" : encoding.toUtf8();
}

/// NUL is no text: it is what UTF-16 without a byte order mark looks like.
bool isText(QByteArrayView bytes)
{
    return bytes.isValidUtf8() && !bytes.contains('\0');
}

} // namespace

ByteStream::ByteStream(const QString& path) : m_path(path), m_handle(nullptr, gzclose)
{
    const QFileInfo info(path);
    if (info.isDir())
        throw Error(Tr::tr("This is a folder, and a file is needed."), path);
    m_size = info.size();
    m_handle.reset(gzopen(QFile::encodeName(path).constData(), "rbe"));
    if (!m_handle)
        throw Error(Tr::tr("The file cannot be read: %1.").arg(qt_error_string()), path);
}

QByteArray ByteStream::read(qint64 count)
{
    // The start of any file may be read, to tell what kind it is.
    if (m_unpacked > 0 && m_size > limits::streamBytes)
        throw limits::tooLarge(m_path, limits::streamBytes);
    QByteArray bytes(count, Qt::Uninitialized);
    const int filled = gzread(m_handle.get(), bytes.data(), static_cast<unsigned>(count));
    int status = Z_OK;
    gzerror(m_handle.get(), &status);
    if (status == Z_ERRNO)
        throw Error(Tr::tr("The file cannot be read: %1.").arg(qt_error_string()), m_path);
    if (status != Z_OK)
        throw Error(Tr::tr("The gzip file is damaged or cut short."), m_path);
    m_unpacked += filled;
    if (m_unpacked > limits::streamBytes)
        throw limits::tooLarge(m_path, limits::streamBytes);
    bytes.truncate(filled);
    return bytes;
}

qint64 ByteStream::position() const
{
    return gzoffset(m_handle.get());
}

LineReader::LineReader(const QString& path, const QString& encoding) : m_stream(path), m_encoding(encoding)
{
    checkEncoding(encoding);
    if (m_stream.size() > limits::streamBytes)
        throw limits::tooLarge(path, limits::streamBytes);
}

LineReader::~LineReader() = default;

bool LineReader::next()
{
    qsizetype length = 0;
    bool ended = false;
    do {
        const char* start = m_buffer.constData() + m_start;
        const void* end = std::memchr(start + length, '\n', m_buffer.size() - m_start - length);
        ended = end != nullptr;
        length = ended ? static_cast<const char*>(end) - start : m_buffer.size() - m_start;
        if (length > limits::lineBytes)
            throw Error(
                Tr::tr("The line is longer than the limit of %1 MiB.").arg(limits::lineBytes / limits::mebibyte),
                m_stream.path(), m_lineNumber + 1);
    } while (!ended && fill());
    if (!ended && length == 0)
        return false;

    m_line = QByteArrayView(m_buffer.constData() + m_start, length);
    m_start += length + (ended ? 1 : 0);
    ++m_lineNumber;
    if (m_start > m_checked && !isText(m_line))
        refuse(m_lineNumber);
    return true;
}

bool LineReader::fill()
{
    QByteArray block = m_stream.read(blockBytes);
    if (block.isEmpty())
        return false;
    if (!std::exchange(m_begun, true)) {
        chooseDecoder(block);
        if (block.startsWith(utf8Mark))
            block.remove(0, utf8Mark.size());
    }
    if (m_decoder) {
        const QString text = m_decoder->decode(block);
        if (m_decoder->hasError())
            refuse(m_lineNumber + 1 + text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n'));
        block = text.toUtf8();
    }
    const bool splitsLineEnd = m_afterReturn && block.startsWith('\n');
    m_afterReturn = block.endsWith('\r');
    if (block.contains('\r'))
        block.replace("\r\n", "\n").replace('\r', '\n');
    m_buffer.remove(0, std::exchange(m_start, 0));
    m_buffer.append(QByteArrayView(block).sliced(splitsLineEnd ? 1 : 0));
    const qsizetype wholeLines = block.contains('\n') ? m_buffer.lastIndexOf('\n') + 1 : 0;
    m_checked = isText(QByteArrayView(m_buffer).first(wholeLines)) ? wholeLines : 0;
    return true;
}

void LineReader::chooseDecoder(const QByteArray& start)
{
    const QByteArray name = encodingName(start, m_encoding);
    m_encoding = QString::fromUtf8(name);
    if (QStringConverter::encodingForName(name.constData()) != QStringConverter::Utf8)
        m_decoder = std::make_unique<QStringDecoder>(name.constData());
}

void LineReader::refuse(qint64 line) const
{
    throw Error(Tr::tr("This is not %1 text. Name the file’s encoding (--encoding), such as GB18030, windows-1252 or "
                       "UTF-16LE, or save it as UTF-8.")
                    .arg(m_encoding),
                m_stream.path(), line);
}

QByteArray readBytes(const QString& path)
{
    ByteStream stream(path);
    QByteArray bytes;
    while (std::max(stream.size(), qint64(bytes.size())) <= limits::wholeFileBytes) {
        const QByteArray block = stream.read(blockBytes);
        if (block.isEmpty())
            return bytes;
        bytes += block;
    }
    throw limits::tooLarge(path);
}

QByteArray readUtf8(const QString& path, const QString& encoding)
{
    LineReader reader(path, encoding);
    QByteArray text;
    while (std::max(reader.stream().size(), qint64(text.size())) <= limits::wholeFileBytes) {
        if (!reader.next())
            return text;
        text.append(reader.line()).append('\n');
    }
    throw limits::tooLarge(path);
}

QString readText(const QString& path, const QString& encoding)
{
    return QString::fromUtf8(readUtf8(path, encoding));
}

QByteArray peekBytes(const QString& path, qint64 count)
{
    return ByteStream(path).read(count);
}

QString peekText(const QString& path, const QString& encoding)
{
    return decodeStart(peekBytes(path), encoding);
}

QString decodeStart(const QByteArray& start, const QString& encoding)
{
    checkEncoding(encoding);
    QString text = QStringDecoder(encodingName(start, encoding).constData()).decode(start);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

void checkEncoding(const QString& encoding)
{
    if (!encoding.isEmpty() && !QStringDecoder(encoding.toUtf8().constData()).isValid())
        throw Error(
            Tr::tr("“%1” is not a known encoding. --encoding takes names such as UTF-8, GB18030 or windows-1252.")
                .arg(encoding));
}

} // namespace tl
