// A summary is its version's mark, the length of its scopes, the scopes, and then the excerpts, compressed. Each of the
// two parts begins with all of its texts in one block.
// Version 1, which released projects hold, is compressed as a whole, and has each event's code inside the event.

#include "core/code/summary.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/code/code.h"
#include "core/code/languages/language.h"

#include <QHash>
#include <QtEndian>

#include <concepts>

namespace tl::code {

namespace {

/// The version's number follows this byte. A summary of version 1 begins with its length, whose first byte is never
/// this large.
constexpr char versionMark = '\xff';
constexpr qsizetype markBytes = 2;

int versionOf(const QByteArray& bytes)
{
    return bytes.size() >= markBytes && bytes.front() == versionMark ? bytes[1] : 1;
}

constexpr unsigned bitsPerByte = 7;
constexpr unsigned moreFollows = 1U << bitsPerByte;

template <typename T, typename Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

// Each record lists its fields once, for both directions. Raise codeSummaryVersion with any change.
void fields(auto& archive, Is<Parameter> auto& it)
{
    archive(it.name, it.description, it.values);
    archive.since(2, it.kind, it.type, it.defaultValue);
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
    archive.since(2, it.returnType, it.isStatic, it.onlyMakesCalls);
    archive.since(3, it.isTitled, it.stepKeywords, it.keyword, it.dialects);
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

/// Writes each number plus 1 in LEB128. A text is written as its number and, the first time, its length.
class SummaryWriter {
public:
    void operator()(const auto&... values) { (write(values), ...); }
    void since(int, const auto&... values) { (write(values), ...); }
    void excerpt(int index) { write(index); }

    /// The texts, and then the values.
    QByteArray bytes() const { return withLength(m_text.toUtf8()) + m_bytes; }

    static QByteArray withLength(const QByteArray& block)
    {
        SummaryWriter length;
        length(block.size());
        return length.m_bytes + block;
    }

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

    void write(const QString& text) { write(QStringView(text)); }

    void write(QStringView text)
    {
        const qsizetype known = m_numbers.value(text, m_numbers.size());
        write(known);
        if (known < m_numbers.size())
            return;
        m_numbers.insert(text, known);
        write(text.size());
        // Half a surrogate pair has no form in UTF-8, and would shift all later texts.
        m_text += text.isValidUtf16() ? text.toString() : QString(text.size(), QChar::ReplacementCharacter);
    }

    QByteArray m_bytes;
    QString m_text;
    QHash<QStringView, qsizetype> m_numbers;
};

void require(bool sound)
{
    if (!sound)
        throw Error(Tr::tr("What the project holds of this file is damaged. Remove its source and import it again."));
}

class SummaryReader {
public:
    /// `texts` gets what the views that are read point into. For version 1, `firstVersionExcerpts` gets the code that
    /// stands inside the events.
    SummaryReader(QByteArrayView bytes, int version, std::vector<QString>& texts,
                  std::vector<Excerpt>* firstVersionExcerpts = nullptr)
        : m_rest(bytes), m_version(version), m_storage(texts), m_excerpts(firstVersionExcerpts)
    {
    }

    void readTextBlock() { m_unread = m_storage.emplace_back(QString::fromUtf8(block())); }

    void operator()(auto&... values) { (read(values), ...); }

    void since(int version, auto&... values)
    {
        if (m_version >= version)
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
    bool isFirstVersion() const { return m_version == 1; }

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
        if (!m_rest.isEmpty() && static_cast<unsigned char>(m_rest.front()) < moreFollows)
            return take(1).front() - 1;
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
        QStringView view;
        read(view);
        text = view.isEmpty() ? QString() : view.toString();
    }

    void read(QStringView& text)
    {
        const qint32 index = number();
        require(index >= 0 && index <= std::ssize(m_texts));
        if (index == std::ssize(m_texts))
            m_texts.push_back(isFirstVersion() ? m_storage.emplace_back(QString::fromUtf8(block())) : nextText());
        text = m_texts[index];
    }

    QStringView nextText()
    {
        const qint32 size = number();
        require(size >= 0 && size <= m_unread.size());
        return std::exchange(m_unread, m_unread.sliced(size)).first(size);
    }

    QByteArrayView m_rest;
    int m_version;
    std::vector<QString>& m_storage;
    std::vector<Excerpt>* m_excerpts;
    QStringView m_unread;
    std::vector<QStringView> m_texts;
};

} // namespace

void appendLine(Summary& summary, Event& comment, const QString& line)
{
    // The comment's text is usually the latest, and then it grows in place.
    if (summary.texts.empty() || summary.texts.back().constData() != comment.text.data())
        summary.keep(comment.text.toString());
    comment.text = summary.texts.back().append(u'\n' + line);
}

QByteArray encodeSummary(const Summary& summary)
{
    SummaryWriter scopes;
    scopes(std::ranges::find(languages(), summary.language) - languages().begin(), summary.scopes);
    SummaryWriter excerpts;
    excerpts(summary.excerpts);
    return QByteArray(1, versionMark) + char(codeSummaryVersion) + SummaryWriter::withLength(scopes.bytes()) +
           qCompress(excerpts.bytes(), 1);
}

// For version 1 it reads the excerpts too, since they stand among the events.
Summary decodeSummary(const QByteArray& bytes)
{
    Summary summary;
    const int version = versionOf(bytes);
    require(version >= 1 && version <= codeSummaryVersion);
    const bool isFirstVersion = version == 1;
    const QByteArray unpacked = isFirstVersion ? qUncompress(bytes) : QByteArray();
    const QByteArrayView scopes =
        isFirstVersion ? unpacked
                       : SummaryReader(QByteArrayView(bytes).sliced(markBytes), version, summary.texts).block();
    SummaryReader reader(scopes, version, summary.texts, &summary.excerpts);
    if (!isFirstVersion)
        reader.readTextBlock();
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

std::vector<Excerpt> decodeExcerpts(const QByteArray& bytes)
{
    const int version = versionOf(bytes);
    if (version == 1)
        return decodeSummary(bytes).excerpts;
    std::vector<QString> texts;
    SummaryReader whole(QByteArrayView(bytes).sliced(markBytes), version, texts);
    whole.block();
    const QByteArray unpacked = qUncompress(whole.rest().toByteArray());
    SummaryReader reader(unpacked, version, texts);
    reader.readTextBlock();
    std::vector<Excerpt> excerpts;
    reader(excerpts);
    return excerpts;
}

} // namespace tl::code
