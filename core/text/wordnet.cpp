#include "core/text/wordnet.h"

#include "core/base/system.h"
#include "core/base/tr.h"
#include "core/text/key_map.h"

#include <QFile>

#include <array>
#include <string_view>

namespace tl::wordnet {
namespace {

class MappedFile {
public:
    explicit MappedFile(const char* name) : m_file(os::wordnetFolder() + u'/' + QLatin1StringView(name))
    {
        if (const uchar* bytes = m_file.open(QIODevice::ReadOnly) ? m_file.map(0, m_file.size()) : nullptr)
            m_text = {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(m_file.size())};
    }

    std::string_view lineAt(std::size_t offset) const
    {
        return offset < m_text.size() ? m_text.substr(offset, m_text.find('\n', offset) - offset) : std::string_view();
    }

    /// The line whose first field is `word`. The lines are sorted.
    std::string_view find(std::string_view word) const
    {
        for (std::size_t low = 0, high = m_text.size(); low < high;) {
            std::size_t start = (low + high) / 2;
            while (start > low && m_text[start - 1] != '\n')
                --start;
            const std::string_view line = lineAt(start);
            const int order = line.substr(0, line.find(' ')).compare(word);
            if (order == 0)
                return line;
            if (order < 0)
                low = start + line.size() + 1;
            else
                high = start;
        }
        return {};
    }

private:
    QFile m_file;
    std::string_view m_text;
};

QByteArrayList fieldsOf(std::string_view line)
{
    return line.empty() ? QByteArrayList() : QByteArray(line.data(), line.size()).trimmed().split(' ');
}

struct Entry {
    int taggedSenses = -1;
    /// Where its senses stand in the data file, commonest first.
    QByteArrayList senses;
};

/// An index line: lemma, part, sense count, pointer count, the pointers, sense count, tagged senses, the senses.
Entry entryOf(QStringView word, Part part)
{
    static const std::array<MappedFile, 4> indexes = {MappedFile("index.noun"), MappedFile("index.verb"),
                                                      MappedFile("index.adj"), MappedFile("index.adv")};
    const QByteArray key = word.toUtf8().replace(' ', '_');
    const QByteArrayList fields = fieldsOf(indexes[static_cast<int>(part)].find(key.constData()));
    const qsizetype senses = fields.value(2).toInt();
    if (key.isEmpty() || senses <= 0 || senses >= fields.size())
        return {};
    return {fields[fields.size() - senses - 1].toInt(), fields.last(senses)};
}

} // namespace

int attestation(QStringView word, Part part)
{
    // Finding one word's lemma asks about the same few forms many times.
    thread_local KeyMap<int> known;
    const std::uint64_t key = hashText(word) + static_cast<int>(part);
    const int* found = known.find(key);
    return found ? *found : known.insert(key, 1 + entryOf(word, part).taggedSenses);
}

QStringList synonyms(QStringView word)
{
    static const std::array<MappedFile, 2> data = {MappedFile("data.noun"), MappedFile("data.verb")};
    constexpr int commonSenses = 3;
    QStringList found;
    for (const Part part : {Part::Noun, Part::Verb}) {
        for (const QByteArray& sense : entryOf(word, part).senses.mid(0, commonSenses)) {
            // A data line: offset, file, part, word count in hexadecimal, then each word and its id.
            const QByteArrayList fields = fieldsOf(data[static_cast<int>(part)].lineAt(sense.toULongLong()));
            for (int i = 0; i < fields.value(3).toInt(nullptr, 16); ++i)
                found << QString::fromUtf8(fields.value(4 + 2 * i)).replace(u'_', u' ');
        }
    }
    found.removeDuplicates();
    found.removeIf([&](const QString& other) { return other.compare(word, Qt::CaseInsensitive) == 0; });
    return found;
}

} // namespace tl::wordnet
