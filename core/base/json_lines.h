#pragma once

#include "core/base/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace tl {

/// One object of a JSON Lines file. Field names match whatever their case, and null counts as absent.
/// A field of the wrong type throws an Error with the file and the line.
struct JsonRecord {
    QJsonObject object;
    QString file;
    int line = 0;

    /// Undefined if the field is absent.
    QJsonValue value(const QString& field) const;
    bool has(const QString& field) const { return !value(field).isUndefined(); }
    /// A string, or a number or truth value as written. Empty if absent.
    QString text(const QString& field) const;
    /// As text(), but it must not be blank.
    QString requiredText(const QString& field) const;
    /// A list of texts, or a single one. Empty if absent.
    QStringList texts(const QString& field) const;

    Error error(const QString& message) const { return Error(message, file, line); }
};

/// Calls `visit` for each object of a JSON Lines file, or of a file that is one JSON array. Blank lines are skipped.
void readJsonLines(const QString& path, const QString& encoding, const std::function<void(const JsonRecord&)>& visit);

/// Parses JSON that starts on `firstLine` of a file. Throws an Error with the line of the mistake.
QJsonDocument parseJson(const QByteArray& utf8, const QString& file, qint64 firstLine = 1);

template <typename Items, typename ToJson>
QJsonArray jsonArrayOf(const Items& items, ToJson toJson)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(toJson(item));
    return array;
}

/// One line of JSON Lines, with its end.
QByteArray jsonLine(const QJsonObject& object);

} // namespace tl
