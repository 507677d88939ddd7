#include "core/coverage/formats/xml_input.h"

#include "core/base/input.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/coverage/formats/fields.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <algorithm>
#include <cstring>

namespace tl::formats {

/// Feeds the parser. An exception must not pass through Qt, so it waits here until the parser returns.
class XmlInput::Filter : public QIODevice {
public:
    Filter(const QString& path, const Progress& progress) : m_stream(path), m_progress(progress) { open(ReadOnly); }

    bool isSequential() const override { return true; }

    void afterToken()
    {
        m_tokenBytes = 0;
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

protected:
    qint64 writeData(const char*, qint64) override { return -1; }

    qint64 readData(char* data, qint64 wanted) override
    {
        try {
            while (m_ready.isEmpty() && fill()) {
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
        const qint64 count = std::min<qint64>(wanted, m_ready.size());
        std::memcpy(data, m_ready.constData(), count);
        m_ready.remove(0, count);
        return count > 0 ? count : -1;
    }

private:
    bool fill()
    {
        constexpr qint64 chunkBytes = 256 * 1024;
        m_progress.report(Tr::tr("Reading coverage"), m_stream.position(), m_stream.size());
        const QByteArray chunk = m_stream.read(chunkBytes);
        m_tokenBytes += chunk.size();
        if (m_tokenBytes > limits::lineBytes) {
            throw Error(Tr::tr("One piece of the XML is longer than %1 MB, which is the limit.")
                            .arg(limits::lineBytes / limits::mebibyte),
                        m_stream.path());
        }
        if (!m_isWide)
            m_isWide = QStringConverter::encodingForData(chunk, u'<').value_or(QStringConverter::Utf8) !=
                       QStringConverter::Utf8;

        m_ready = m_held + chunk;
        m_held = m_ready.mid(chunk.isEmpty() ? m_ready.size() : safeEnd());
        m_ready.chop(m_held.size());
        if (!*m_isWide)
            m_ready = withoutEscapes(QString::fromLatin1(m_ready)).toLatin1();
        return !chunk.isEmpty() || !m_ready.isEmpty();
    }

    /// Where to cut so that no escape is split.
    qsizetype safeEnd() const
    {
        constexpr qsizetype longestEscape = 32;
        const auto* tail = m_ready.end() - std::min(longestEscape, m_ready.size());
        return std::find_if(tail, m_ready.end(), [](char byte) { return byte == '&' || byte == '\x1b'; }) -
               m_ready.begin();
    }

    ByteStream m_stream;
    const Progress& m_progress;
    QByteArray m_ready;
    QByteArray m_held;
    /// UTF-16 or UTF-32, in which a byte is no character.
    std::optional<bool> m_isWide;
    qint64 m_tokenBytes = 0;
    std::exception_ptr m_failure;
};

XmlInput::XmlInput(const QString& path, const Progress& progress)
    : m_path(path), m_filter(std::make_unique<Filter>(path, progress)), m_xml(m_filter.get())
{
    m_xml.setNamespaceProcessing(false);
}

XmlInput::~XmlInput() = default;

QXmlStreamReader::TokenType XmlInput::advance()
{
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    m_filter->afterToken();
    if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        refuse(Tr::tr("The XML is cut off."));
    if (m_xml.hasError())
        refuse(Tr::tr("The XML is broken: %1").arg(m_xml.errorString()));
    if (token == QXmlStreamReader::DTD && !m_xml.entityDeclarations().isEmpty())
        refuse(Tr::tr("The XML declares entities, which no test tool does. They are never expanded."));
    if (token == QXmlStreamReader::StartElement && ++m_depth > limits::nesting)
        throw limits::nestedTooDeeply(m_path, line());
    if (token == QXmlStreamReader::EndElement)
        --m_depth;
    return token;
}

bool XmlInput::nextInside(int depth)
{
    while (m_depth >= depth && !m_xml.isEndDocument()) {
        if (advance() == QXmlStreamReader::StartElement)
            return true;
    }
    return false;
}

QString XmlInput::attribute(const char* name) const
{
    return m_xml.attributes().value(QLatin1StringView(name)).toString();
}

double XmlInput::number(const char* name) const
{
    const std::optional<double> value = numberOf(attribute(name).toStdString());
    if (!value)
        refuse(Tr::tr("The attribute “%1” is missing or is not a number.").arg(QLatin1StringView(name)));
    return *value;
}

int XmlInput::lineNumberIn(const char* name) const
{
    return static_cast<int>(std::clamp<double>(number(name), 0, INT_MAX));
}

QString XmlInput::text()
{
    constexpr qsizetype longest = 256 * 1024;
    QString text;
    for (const int depth = m_depth; m_depth >= depth;) {
        if (advance() == QXmlStreamReader::Characters)
            text += m_xml.text().left(longest - text.size());
    }
    return text;
}

void XmlInput::refuse(const QString& message) const
{
    throw Error(message, m_path, line());
}

QString withoutEscapes(QString text)
{
    // pytest writes an escape as #x1B.
    static const QRegularExpression escapes(uR"((?:\x1b|&#0*27;|&#x0*1[bB];|#x1B)\[[0-9;]*[A-Za-z])"
                                            uR"(|[\x00-\x08\x0b\x0c\x0e-\x1f]+)"
                                            uR"(|&#0*(?:[0-8]|1[124-9]|2[0-9]|3[01]);)"
                                            uR"(|&#x0*(?:[0-8bcefBCEF]|1[0-9a-fA-F]);)"_s);
    return text.remove(escapes);
}

} // namespace tl::formats
