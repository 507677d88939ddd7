#include "framing.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::servers {
namespace {

constexpr qsizetype longestMessage = longestMessageMebibytes * limits::mebibyte;
constexpr qsizetype longestHeaderLine = 1024;

} // namespace

void HeaderFraming::read(const QByteArray& bytes, const Receiver& receiver)
{
    m_buffer += bytes;
    for (;;) {
        const qsizetype taken = m_isInBody ? m_length : m_buffer.indexOf('\n') + 1;
        if (m_isInBody ? m_buffer.size() < taken : taken == 0)
            break;
        const QByteArray part = m_buffer.first(taken);
        m_buffer.remove(0, taken);
        if (std::exchange(m_isInBody, false)) {
            m_length = -1;
            receiver.message(part);
        } else {
            readHeaderLine(part.trimmed(), receiver);
        }
    }
    if (!m_isInBody && m_buffer.size() > longestHeaderLine) {
        lose(receiver.malformed);
        m_buffer = m_buffer.last(longestHeaderLine);
    }
}

// JSON has no raw line end inside a string, so a line that ends with this field is a header, whatever stands before it.
void HeaderFraming::readHeaderLine(const QByteArray& line, const Receiver& receiver)
{
    static const QRegularExpression length(uR"(Content-Length: *(\d+)$)"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression field(uR"(^[\w-]+:)"_s);
    const QString text = QString::fromLatin1(line);
    if (const QRegularExpressionMatch match = length.match(text); match.hasMatch()) {
        if (match.capturedStart() > 0)
            lose(receiver.malformed);
        m_isLost = false;
        m_isInHeader = true;
        if (match.capturedView(1).toDouble() > longestMessage)
            lose(receiver.oversized);
        else
            m_length = match.capturedView(1).toLongLong();
    } else if (text.contains(field)) {
        m_isInHeader = true;
    } else if (text.isEmpty() && m_length >= 0) {
        m_isInBody = true;
        m_isInHeader = false;
    } else if (!text.isEmpty() || m_isInHeader) {
        lose(receiver.malformed);
    }
}

void HeaderFraming::lose(const std::function<void()>& report)
{
    m_length = -1;
    m_isInHeader = false;
    if (!std::exchange(m_isLost, true))
        report();
}

QByteArray HeaderFraming::framed(const QByteArray& message) const
{
    return "Content-Length: " + QByteArray::number(message.size()) + "\r\n\r\n" + message;
}

void LineFraming::read(const QByteArray& bytes, const Receiver& receiver)
{
    const QByteArrayList parts = bytes.split('\n');
    for (qsizetype at = 0; at < parts.size(); ++at) {
        if (!m_isOversized)
            m_line += parts[at];
        if (m_line.size() > longestMessage) {
            m_line.clear();
            m_isOversized = true;
            receiver.oversized();
        }
        if (at + 1 == parts.size())
            break;
        m_isOversized = false;
        if (const QByteArray line = std::exchange(m_line, {}).trimmed(); !line.isEmpty())
            receiver.message(line);
    }
}

} // namespace tl::servers
