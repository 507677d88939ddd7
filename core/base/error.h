#pragma once

#include <QString>

#include <exception>
#include <vector>

namespace tl {

/// The one error type. It is thrown where the trouble is found and shown at the edge: a dialog or standard error.
class Error : public std::exception {
public:
    /// `line` counts from 1; 0 means the whole file.
    explicit Error(QString message, QString file = {}, qint64 line = 0);

    const QString& message() const { return m_message; }
    const QString& file() const { return m_file; }
    qint64 line() const { return m_line; }

    /// "file:line: message", less the parts that are unknown.
    QString text() const;
    const char* what() const noexcept override { return m_what.constData(); }

private:
    QString m_message;
    QString m_file;
    qint64 m_line;
    QByteArray m_what;
};

/// Trouble that a reader recovered from.
using Warnings = std::vector<Error>;

} // namespace tl
