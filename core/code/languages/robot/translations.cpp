#include "core/code/languages/robot/translations.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/text/lexicon.h"

#include <QHash>

#include <map>
#include <mutex>

namespace tl::code {
namespace {

enum RobotColumn { Code, Name, FirstHeader, FirstSetting = 6, Given = 20, When, Then, And, But };

/// English comes first.
const std::vector<QStringList>& robotWords()
{
    static const std::vector<QStringList> rows = readLexicon(u"robot.txt"_s, u'|');
    return rows;
}

/// For each word in some columns, what `meaning` gives for its row and column. An earlier language wins.
QHash<QString, QString> indexOfWords(int first, int end, const auto& meaning)
{
    QHash<QString, QString> index;
    for (auto row = robotWords().rbegin(); row != robotWords().rend(); ++row) {
        for (int column = first; column < end; ++column)
            index.insert(looseName(row->at(column)).remove(u'-'), meaning(*row, column));
    }
    return index;
}

QString inEnglish(const QStringList&, int column)
{
    return looseName(robotWords().front().at(column));
}

} // namespace

QString robotHeader(QStringView written)
{
    static const QHash<QString, QString> headers = indexOfWords(FirstHeader, FirstSetting, inEnglish);
    const QString word = looseName(written).remove(u'-');
    // Older versions take the singular too.
    return headers.value(word, headers.value(word + u's', word));
}

QString robotSetting(QStringView written)
{
    static const QHash<QString, QString> settings = indexOfWords(FirstSetting, Given, inEnglish);
    return settings.value(looseName(written).remove(u'-'));
}

QString robotLanguageCode(QStringView written)
{
    static const QHash<QString, QString> codes =
        indexOfWords(Code, FirstSetting, [](const QStringList& row, int) { return row[Code]; });
    return codes.value(looseName(written).remove(u'-'));
}

const BddKeywords& robotPrefixes(const std::vector<QString>& codes)
{
    static std::mutex mutex;
    static std::map<std::vector<QString>, BddKeywords> known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(codes); found != known.end())
        return found->second;
    const auto wordsOf = [&](RobotColumn column) {
        QStringList words;
        for (const QStringList& row : robotWords()) {
            if (row[Code] == u"en" || row[Code].startsWith(u"zh") || std::ranges::count(codes, row[Code]) > 0)
                std::ranges::transform(row[column].split(u';'), std::back_inserter(words),
                                       [](const QString& word) { return word + u' '; });
        }
        return words;
    };
    return known.try_emplace(codes, wordsOf(Given), wordsOf(When), wordsOf(Then), wordsOf(And) + wordsOf(But))
        .first->second;
}

} // namespace tl::code
