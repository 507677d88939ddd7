#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

class QStringDecoder;
struct gzFile_s;

namespace tl {

/// The bytes of a plain or gzipped file, unpacked as they are read.
/// Here and below, every failure and every limit that is passed throws an Error that names the file.
class ByteStream {
public:
    explicit ByteStream(const QString& path);

    const QString& path() const { return m_path; }
    /// Up to `count` more bytes; fewer only at the end.
    QByteArray read(qint64 count);
    /// For progress: how much of the file on disk has been read, and its size.
    qint64 position() const;
    qint64 size() const { return m_size; }

private:
    QString m_path;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_handle;
    qint64 m_size = 0;
    qint64 m_unpacked = 0;
};

/// A text file of any size, a line at a time.
/// It is decoded as its byte order mark says, or else as `encoding` does, or else as UTF-8.
class LineReader {
public:
    explicit LineReader(const QString& path, const QString& encoding = {});
    ~LineReader();

    /// Moves to the next line, which LF, CRLF or CR ends; false after the last.
    bool next();
    /// Valid UTF-8, without its end. It lasts until next() is called.
    QByteArrayView line() const { return m_line; }
    /// Counts from 1.
    qint64 lineNumber() const { return m_lineNumber; }
    const ByteStream& stream() const { return m_stream; }

private:
    bool fill();
    void chooseDecoder(const QByteArray& start);
    [[noreturn]] void refuse(qint64 line) const;

    ByteStream m_stream;
    QString m_encoding;
    /// Null for UTF-8, which is only checked.
    std::unique_ptr<QStringDecoder> m_decoder;
    QByteArray m_buffer;
    qsizetype m_start = 0;
    /// So much of the buffer is known to be text. Past it, each line is checked by itself.
    qsizetype m_checked = 0;
    QByteArrayView m_line;
    qint64 m_lineNumber = 0;
    bool m_begun = false;
    bool m_afterReturn = false;
};

/// A whole file, unpacked.
QByteArray readBytes(const QString& path);
/// A whole text file, decoded as LineReader does it, with LF after each line.
QByteArray readUtf8(const QString& path, const QString& encoding = {});
QString readText(const QString& path, const QString& encoding = {});

constexpr qint64 peekedBytes = 64 * 1024;
/// For telling kinds of file apart: the first bytes, unpacked.
QByteArray peekBytes(const QString& path, qint64 count = peekedBytes);
/// Likewise, as text. What does not decode becomes U+FFFD, and line ends are LF.
QString peekText(const QString& path, const QString& encoding = {});
/// The same, from what peekBytes() gave.
QString decodeStart(const QByteArray& start, const QString& encoding);

/// Throws unless `encoding` is empty or names an encoding that can be read.
void checkEncoding(const QString& encoding);

} // namespace tl
