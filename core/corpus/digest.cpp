#include "core/corpus/digest.h"

namespace tl {

QByteArray Digest::result() const
{
    return m_bytes.isEmpty() ? QByteArray() : QCryptographicHash::hash(m_bytes, QCryptographicHash::Md5);
}

void Digest::append(qint64 number)
{
    const auto shortened = static_cast<qint32>(number);
    m_bytes.append(reinterpret_cast<const char*>(&shortened), sizeof shortened);
}

void Digest::append(const QString& text)
{
    append(text.toUtf8());
}

void Digest::append(const QStringList& texts)
{
    append(texts.size());
    for (const QString& text : texts)
        append(text);
}

void Digest::append(const QByteArray& bytes)
{
    append(bytes.size());
    m_bytes += bytes;
}

void Digest::append(const Location& location)
{
    add(location.file, location.line);
}

void Digest::append(const Function& function)
{
    const Definition& definition = function.definition;
    add(function.name, function.description, function.signature, function.language, function.location,
        definition.identity, int(definition.kind), definition.module, definition.receiver, definition.returnType);
    for (const Parameter& parameter : function.parameters)
        add(parameter.name, parameter.description, parameter.values, int(parameter.kind), parameter.type,
            parameter.defaultValue.has_value(), parameter.defaultValue.value_or(QString()));
}

void Digest::append(const Step& step)
{
    add(step.testCase, step.text, step.functions, int(step.role), step.code, step.location, step.calls);
}

} // namespace tl
