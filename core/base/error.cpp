#include "core/base/error.h"

namespace tl {

Error::Error(QString message, QString file, qint64 line)
    : m_message(std::move(message)), m_file(std::move(file)), m_line(line), m_what(text().toUtf8())
{
}

QString Error::text() const
{
    if (m_file.isEmpty())
        return m_message;
    return (m_line > 0 ? m_file + ':' + QString::number(m_line) : m_file) + ": " + m_message;
}

} // namespace tl
