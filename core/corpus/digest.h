#pragma once

#include "core/corpus/corpus.h"

#include <QCryptographicHash>

namespace tl {

/// A hash of content, which tells whether it has changed.
class Digest {
public:
    template <typename... Values>
    void add(const Values&... values)
    {
        (append(values), ...);
    }

    /// Empty if nothing was added.
    QByteArray result() const;

private:
    void append(qint64 number);
    void append(const QString& text);
    void append(const QStringList& texts);
    void append(const QByteArray& bytes);
    void append(const Location& location);
    void append(const Function& function);
    void append(const Step& step);

    QByteArray m_bytes;
};

} // namespace tl
