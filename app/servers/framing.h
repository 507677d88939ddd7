#pragma once

#include <QByteArray>

#include <functional>

namespace tl::servers {

constexpr qsizetype longestMessageMebibytes = 16;

/// Cuts a stream of bytes into messages. After bytes that are no message, it finds the start of the next one.
class Framing {
public:
    struct Receiver {
        std::function<void(const QByteArray&)> message;
        std::function<void()> malformed;
        /// The message's bytes are dropped as they come.
        std::function<void()> oversized;
    };

    virtual ~Framing() = default;

    virtual void read(const QByteArray& bytes, const Receiver& receiver) = 0;
    virtual QByteArray framed(const QByteArray& message) const = 0;
};

/// The Language Server Protocol's: a header with the Content-Length, an empty line, and the message.
class HeaderFraming : public Framing {
public:
    void read(const QByteArray& bytes, const Receiver& receiver) override;
    QByteArray framed(const QByteArray& message) const override;

private:
    void readHeaderLine(const QByteArray& line, const Receiver& receiver);
    void lose(const std::function<void()>& report);

    QByteArray m_buffer;
    /// The length that the header has given so far, or −1.
    qsizetype m_length = -1;
    bool m_isInHeader = false;
    bool m_isInBody = false;
    /// Whether bytes are being passed over, which has been reported.
    bool m_isLost = false;
};

/// The Model Context Protocol's: one message a line.
class LineFraming : public Framing {
public:
    void read(const QByteArray& bytes, const Receiver& receiver) override;
    QByteArray framed(const QByteArray& message) const override { return message + '\n'; }

private:
    QByteArray m_line;
    bool m_isOversized = false;
};

} // namespace tl::servers
