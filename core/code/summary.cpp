#include "core/code/summary.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QHash>
#include <QtEndian>

#include <concepts>

namespace tl::code {
namespace {

template <typename T, typename Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

// Each record lists its fields once, for both directions. Raise codeSummaryVersion with any change.
void fields(auto& archive, Is<Parameter> auto& it)
{
    archive(it.name, it.description, it.values);
}

void fields(auto& archive, Is<Event> auto& it)
{
    archive(it.kind, it.line, it.target, it.text, it.code, it.role, it.statement, it.blockEnd, it.outerEnd);
}

void fields(auto& archive, Is<Binding> auto& it)
{
    archive(it.name, it.value, it.context, it.isImport, it.member);
}

void fields(auto& archive, Is<Scope> auto& it)
{
    archive(it.kind, it.name, it.parent, it.line, it.signature, it.description, it.parameters, it.bases, it.patterns,
            it.bindings, it.events);
}

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// Writes numbers in 32 bits, and each distinct text once: a repeat is only its number.
class Writer {
public:
    void operator()(const auto&... values) { (write(values), ...); }
    const QByteArray& bytes() const { return m_bytes; }

private:
    template <typename T>
    void write(const T& value)
    {
        if constexpr (Number<T>) {
            const qint32 number = qToLittleEndian(static_cast<qint32>(value));
            m_bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
        } else if constexpr (requires { value.size(); }) {
            write(value.size());
            for (const auto& element : value)
                write(element);
        } else {
            fields(*this, value);
        }
    }

    void write(const QString& text)
    {
        const qsizetype known = m_texts.value(text, m_texts.size());
        write(known);
        if (known < m_texts.size())
            return;
        m_texts.insert(text, known);
        const QByteArray utf8 = text.toUtf8();
        write(utf8.size());
        m_bytes += utf8;
    }

    QByteArray m_bytes;
    QHash<QString, qsizetype> m_texts;
};

void require(bool sound)
{
    if (!sound)
        throw Error(Tr::tr("What the project holds of this file is damaged. Remove its source and import it again."));
}

class Reader {
public:
    explicit Reader(QByteArrayView bytes) : m_rest(bytes) {}
    void operator()(auto&... values) { (read(values), ...); }

private:
    QByteArrayView take(qsizetype size)
    {
        require(size >= 0 && size <= m_rest.size());
        const QByteArrayView taken = m_rest.first(size);
        m_rest = m_rest.sliced(size);
        return taken;
    }

    qint32 number() { return qFromLittleEndian<qint32>(take(sizeof(qint32)).data()); }

    template <typename T>
    void read(T& value)
    {
        if constexpr (Number<T>) {
            value = static_cast<T>(number());
        } else if constexpr (requires { value.size(); }) {
            const qint32 size = number();
            require(size >= 0 && size <= m_rest.size() / qsizetype(sizeof(qint32)));
            value.resize(size);
            for (auto& element : value)
                read(element);
        } else {
            fields(*this, value);
        }
    }

    void read(QString& text)
    {
        const qint32 index = number();
        require(index >= 0 && index <= m_texts.size());
        if (index == m_texts.size())
            m_texts.append(QString::fromUtf8(take(number())));
        text = m_texts.at(index);
    }

    QByteArrayView m_rest;
    QStringList m_texts;
};

} // namespace

QByteArray encode(const Summary& summary)
{
    Writer writer;
    writer(summary.language, summary.scopes);
    return qCompress(writer.bytes(), 1);
}

Summary decode(const QByteArray& bytes)
{
    const QByteArray unpacked = qUncompress(bytes);
    Summary summary;
    Reader reader(unpacked);
    reader(summary.language, summary.scopes);

    const int count = int(summary.scopes.size());
    require(count > 0 && summary.language >= Language::Python && summary.language <= Language::Gherkin);
    for (int index = 0; index < count; ++index) {
        const Scope& scope = summary.scopes[index];
        require(index == 0 ? scope.parent == -1 && scope.kind == Scope::Kind::File
                           : scope.parent >= 0 && scope.parent < index);
        for (const Binding& binding : scope.bindings)
            require(binding.context >= 0 && binding.context < count);
    }
    return summary;
}

} // namespace tl::code
