#include "core/base/json_lines.h"

#include "core/base/input.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace tl {

namespace {

QString textOf(const QJsonValue& value, const QString& field, const JsonRecord& record)
{
    if (value.isArray() || value.isObject())
        throw record.error(Tr::tr("The field “%1” must hold text.").arg(field));
    return value.toVariant().toString();
}

/// The text from the reader's line to the end.
QByteArray restOf(LineReader& reader)
{
    QByteArray text = reader.line().toByteArray();
    while (reader.next()) {
        text.append('\n').append(reader.line());
        if (text.size() > limits::wholeFileBytes)
            throw limits::tooLarge(reader.stream().path());
    }
    return text;
}

} // namespace

QJsonValue JsonRecord::value(const QString& field) const
{
    QJsonValue found = object.value(field);
    for (auto entry = object.begin(); found.isUndefined() && entry != object.end(); ++entry) {
        if (entry.key().trimmed().compare(field, Qt::CaseInsensitive) == 0)
            found = entry.value();
    }
    return found.isNull() ? QJsonValue(QJsonValue::Undefined) : found;
}

QString JsonRecord::text(const QString& field) const
{
    return textOf(value(field), field, *this);
}

QString JsonRecord::requiredText(const QString& field) const
{
    const QString found = text(field);
    if (found.trimmed().isEmpty())
        throw error(Tr::tr("The field “%1” is missing or empty.").arg(field));
    return found;
}

QStringList JsonRecord::texts(const QString& field) const
{
    const QJsonValue found = value(field);
    if (found.isUndefined())
        return {};
    QStringList list;
    for (const auto& item : found.isArray() ? found.toArray() : QJsonArray{found})
        list.append(textOf(item, field, *this));
    return list;
}

void readJsonLines(const QString& path, const QString& encoding, const std::function<void(const JsonRecord&)>& visit)
{
    LineReader reader(path, encoding);
    for (bool first = true; reader.next();) {
        const QByteArrayView text = reader.line().trimmed();
        if (text.isEmpty())
            continue;
        const int line = static_cast<int>(reader.lineNumber());
        const bool isArray = std::exchange(first, false) && text.startsWith('[');
        const QJsonDocument json = parseJson(isArray ? restOf(reader) : text.toByteArray(), path, line);
        const QJsonArray items = isArray ? json.array() : QJsonArray{json.isObject() ? json.object() : QJsonValue()};
        for (const auto& item : items) {
            if (!item.isObject())
                throw Error(Tr::tr("A JSON object, in { and }, is expected here."), path, line);
            visit({item.toObject(), path, line});
        }
    }
}

QJsonDocument parseJson(const QByteArray& utf8, const QString& file, qint64 firstLine)
{
    QJsonParseError problem{};
    QJsonDocument json = QJsonDocument::fromJson(utf8, &problem);
    if (problem.error != QJsonParseError::NoError)
        throw Error(Tr::tr("This is not valid JSON: %1.").arg(problem.errorString()), file,
                    firstLine + utf8.left(problem.offset).count('\n'));
    return json;
}

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace tl
