// A summary is its version's mark, the length of its scopes, the scopes, and then the excerpts, compressed.
// Version 1, which released projects hold, is compressed as a whole, and has each event's code inside the event.

#include "core/code/summary.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/code/languages/language.h"

#include <QHash>
#include <QtEndian>

#include <concepts>

namespace tl::code {

namespace {

/// A summary of version 1 begins with its length, whose first byte is never this large.
constexpr QByteArrayView versionMark = "\xff\x02";

constexpr unsigned bitsPerByte = 7;
constexpr unsigned moreFollows = 1U << bitsPerByte;

template <typename T, typename Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

// Each record lists its fields once, for both directions. Raise codeSummaryVersion with any change.
void fields(auto& archive, Is<Parameter> auto& it)
{
    archive(it.name, it.description, it.values);
    archive.sinceVersion2(it.kind, it.type, it.defaultValue);
}

void fields(auto& archive, Is<Event> auto& it)
{
    archive(it.kind, it.line, it.target, it.text);
    archive.excerpt(it.excerpt);
    archive(it.role, it.statement, it.blockEnd, it.outerEnd);
}

void fields(auto& archive, Is<Binding> auto& it)
{
    archive(it.name, it.value, it.context, it.isImport, it.member);
}

void fields(auto& archive, Is<Scope> auto& it)
{
    archive(it.kind, it.name, it.parent, it.line, it.signature, it.description, it.parameters, it.bases, it.patterns,
            it.bindings, it.events);
    archive.sinceVersion2(it.returnType, it.isStatic, it.onlyMakesCalls);
}

void fields(auto& archive, Is<Argument> auto& it)
{
    archive(it.keyword, it.value);
}

void fields(auto& archive, Is<Excerpt> auto& it)
{
    archive(it.code, it.call.receiver, it.call.name, it.call.arguments, it.call.results);
}

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

/// Writes each number plus 1 in LEB128, and each distinct text once: a repeat is only its number.
class SummaryWriter {
public:
    void operator()(const auto&... values) { (write(values), ...); }
    void sinceVersion2(const auto&... values) { (write(values), ...); }
    void excerpt(int index) { write(index); }

    const QByteArray& bytes() const { return m_bytes; }

private:
    template <typename T>
    void write(const T& value)
    {
        if constexpr (Number<T>) {
            auto number = static_cast<quint32>(value) + 1;
            for (; number >= moreFollows; number >>= bitsPerByte)
                m_bytes.append(static_cast<char>(number | moreFollows));
            m_bytes.append(static_cast<char>(number));
        } else if constexpr (requires { value.size(); }) {
            write(value.size());
            for (const auto& element : value)
                write(element);
        } else {
            fields(*this, value);
        }
    }

    void write(const std::optional<QString>& text)
    {
        write(text.has_value());
        if (text)
            write(*text);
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

class SummaryReader {
public:
    /// For version 1, `firstVersionExcerpts` gets the code that stands inside the events.
    explicit SummaryReader(QByteArrayView bytes, std::vector<Excerpt>* firstVersionExcerpts = nullptr)
        : m_rest(bytes), m_excerpts(firstVersionExcerpts)
    {
    }

    void operator()(auto&... values) { (read(values), ...); }

    void sinceVersion2(auto&... values)
    {
        if (!isFirstVersion())
            (read(values), ...);
    }

    void excerpt(int& index)
    {
        index = isFirstVersion() ? int(m_excerpts->size()) : number();
        if (isFirstVersion())
            read(m_excerpts->emplace_back().code);
    }

    /// Bytes that follow their length.
    QByteArrayView block() { return take(number()); }
    QByteArrayView rest() const { return m_rest; }

private:
    bool isFirstVersion() const { return m_excerpts != nullptr; }

    QByteArrayView take(qsizetype size)
    {
        require(size >= 0 && size <= m_rest.size());
        const QByteArrayView taken = m_rest.first(size);
        m_rest = m_rest.sliced(size);
        return taken;
    }

    qint32 number()
    {
        if (isFirstVersion())
            return qFromLittleEndian<qint32>(take(sizeof(qint32)).data());
        quint32 value = 0;
        for (unsigned shift = 0;; shift += bitsPerByte) {
            require(shift < std::numeric_limits<quint32>::digits);
            const auto byte = static_cast<unsigned char>(take(1).front());
            value |= (byte & (moreFollows - 1)) << shift;
            if (byte < moreFollows)
                return static_cast<qint32>(value - 1);
        }
    }

    template <typename T>
    void read(T& value)
    {
        if constexpr (Number<T>) {
            value = static_cast<T>(number());
        } else if constexpr (requires { value.size(); }) {
            const qint32 size = number();
            require(size >= 0 && size <= m_rest.size());
            value.resize(size);
            for (auto& element : value)
                read(element);
        } else {
            fields(*this, value);
        }
    }

    void read(std::optional<QString>& text)
    {
        if (number() != 0)
            read(text.emplace());
    }

    void read(QString& text)
    {
        const qint32 index = number();
        require(index >= 0 && index <= std::ssize(m_texts));
        if (index == std::ssize(m_texts)) {
            // A null string has no reference count, and so is quicker to copy than an empty one.
            const QByteArrayView utf8 = block();
            m_texts.push_back(utf8.isEmpty() ? QString() : QString::fromUtf8(utf8));
        }
        text = m_texts[index];
    }

    QByteArrayView m_rest;
    std::vector<Excerpt>* m_excerpts;
    std::vector<QString> m_texts;
};

Summary readScopes(SummaryReader reader)
{
    Summary summary;
    int language = 0;
    reader(language, summary.scopes);
    const int count = int(summary.scopes.size());
    require(count > 0 && language >= 0 && language < std::ssize(languages()));
    summary.language = languages()[language];
    for (int index = 0; index < count; ++index) {
        const Scope& scope = summary.scopes[index];
        require(index == 0 ? scope.parent == -1 && scope.kind == Scope::Kind::File
                           : scope.parent >= 0 && scope.parent < index);
        for (const Binding& binding : scope.bindings)
            require(binding.context >= 0 && binding.context < count);
    }
    return summary;
}

} // namespace

QByteArray encodeSummary(const Summary& summary)
{
    SummaryWriter scopes;
    scopes(std::ranges::find(languages(), summary.language) - languages().begin(), summary.scopes);
    SummaryWriter length;
    length(scopes.bytes().size());
    SummaryWriter excerpts;
    excerpts(summary.excerpts);
    return versionMark.toByteArray() + length.bytes() + scopes.bytes() + qCompress(excerpts.bytes(), 1);
}

Summary decodeSummary(const QByteArray& bytes)
{
    if (bytes.startsWith(versionMark))
        return readScopes(SummaryReader(SummaryReader(QByteArrayView(bytes).sliced(versionMark.size())).block()));
    std::vector<Excerpt> excerpts;
    return readScopes(SummaryReader(qUncompress(bytes), &excerpts));
}

std::vector<Excerpt> decodeExcerpts(const QByteArray& bytes)
{
    std::vector<Excerpt> excerpts;
    if (bytes.startsWith(versionMark)) {
        SummaryReader whole(QByteArrayView(bytes).sliced(versionMark.size()));
        whole.block();
        const QByteArray unpacked = qUncompress(whole.rest().toByteArray());
        SummaryReader reader(unpacked);
        reader(excerpts);
    } else {
        readScopes(SummaryReader(qUncompress(bytes), &excerpts));
    }
    return excerpts;
}

} // namespace tl::code
