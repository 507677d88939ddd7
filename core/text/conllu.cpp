#include "core/text/conllu.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/text/words.h"

namespace tl {
namespace {

enum Column { Id = 0, Form = 1, Head = 6, Relation = 7, Miscellany = 9, ColumnCount = 10 };

/// So that a sentence's tokens can be counted in 16 bits.
constexpr qsizetype longestParsedSentence = 20000;

struct Row {
    QString form;
    int head = 0;
    QString relation;
    bool spaceAfter = true;
    qint64 line = 0;
};

/// The names of Universal Dependencies 1 and 2, of Stanford's, and of spaCy's.
std::optional<Dependency> dependencyOf(const QString& relation)
{
    static const QHash<QString, Dependency> kinds = {
        {u"amod"_s, Dependency::Amod},      {u"compound"_s, Dependency::Compound}, {u"nn"_s, Dependency::Compound},
        {u"obj"_s, Dependency::Dobj},       {u"dobj"_s, Dependency::Dobj},         {u"nsubj"_s, Dependency::Nsubj},
        {u"nsubjpass"_s, Dependency::Nsubj}};
    const auto found = kinds.find(relation.section(u':', 0, 0));
    return found != kinds.end() && relation != u"compound:prt" ? std::optional(*found) : std::nullopt;
}

/// The sentence as its words spell it, and where each of them starts.
QString spellOut(const std::vector<Row>& rows, std::vector<qsizetype>& starts)
{
    QString text;
    bool space = false;
    for (const Row& row : rows) {
        if (space && !isHan(text.back().unicode()) && !isHan(row.form.front().unicode()))
            text += u' ';
        starts.push_back(text.size());
        text += row.form;
        space = row.spaceAfter;
    }
    return text;
}

ParsedSentence makeSentence(const std::vector<Row>& rows, const QString& file)
{
    std::vector<qsizetype> starts;
    ParsedSentence sentence = {spellOut(rows, starts), {}};
    if (sentence.text.size() > longestParsedSentence)
        throw Error(Tr::tr("This sentence has more than %1 characters.").arg(longestParsedSentence), file,
                    rows.front().line);
    const std::vector<Token> tokens = tokenize(sentence.text);
    const auto rangeOf = [&](std::size_t row) {
        const auto first = std::ranges::upper_bound(tokens, starts[row], {}, &Token::end);
        const auto end =
            std::ranges::lower_bound(first, tokens.end(), starts[row] + rows[row].form.size(), {}, &Token::start);
        return TokenRange{static_cast<std::uint16_t>(first - tokens.begin()), static_cast<std::uint16_t>(end - first)};
    };
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const Row& row = rows[at];
        if (row.head > std::ssize(rows))
            throw Error(Tr::tr("The head %1 is not a word of this sentence.").arg(row.head), file, row.line);
        const auto kind = dependencyOf(row.relation);
        if (kind && row.head > 0 && rangeOf(at).count > 0 && rangeOf(row.head - 1).count > 0)
            sentence.arcs.push_back({*kind, rangeOf(row.head - 1), rangeOf(at)});
    }
    return sentence;
}

/// Empty for the range of a multiword token (1-2) and for an empty node (1.1), which have no relation.
std::optional<Row> readRow(QStringView text, std::size_t expectedId, const QString& file, qint64 line)
{
    const QList<QStringView> cells = text.split(u'\t');
    if (cells.size() != ColumnCount) {
        throw Error(Tr::tr("A CoNLL-U word has 10 columns separated by tabs, but this line has %1.").arg(cells.size()),
                    file, line);
    }
    if (cells[Id].contains(u'-') || cells[Id].contains(u'.'))
        return std::nullopt;
    if (cells[Id].toULongLong() != expectedId || cells[Form].isEmpty())
        throw Error(Tr::tr("Expected word %1 of the sentence here.").arg(expectedId), file, line);
    bool isNumber = false;
    const int head = cells[Head].toInt(&isNumber);
    if (isNumber ? head < 0 : cells[Head] != u"_")
        throw Error(Tr::tr("The head '%1' is not a word's number.").arg(cells[Head]), file, line);
    return Row{cells[Form].toString(), head, cells[Relation].toString().toLower(),
               !cells[Miscellany].contains(u"SpaceAfter=No"), line};
}

} // namespace

std::vector<ParsedSentence> parseConllu(const QString& content, const QString& file)
{
    std::vector<ParsedSentence> sentences;
    std::vector<Row> rows;
    const auto finishSentence = [&] {
        if (!rows.empty())
            sentences.push_back(makeSentence(std::exchange(rows, {}), file));
    };
    qint64 line = 0;
    for (const QStringView written : QStringView(content).tokenize(u'\n')) {
        ++line;
        const QStringView text = written.trimmed();
        if (text.isEmpty())
            finishSentence();
        else if (const auto row = text.startsWith(u'#') ? std::nullopt : readRow(text, rows.size() + 1, file, line))
            rows.push_back(*row);
    }
    finishSentence();
    return sentences;
}

} // namespace tl
