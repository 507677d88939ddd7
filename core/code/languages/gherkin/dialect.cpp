#include "core/code/languages/gherkin/dialect.h"

#include "core/base/tr.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace tl::code {
namespace {

/// The table of the Gherkin package: for each language's code, its lists of keywords.
const QJsonObject& dialectTable()
{
    static const QJsonObject table = [] {
        QFile file(u":/gherkin/gherkin-languages.json"_s);
        file.open(QIODevice::ReadOnly);
        return QJsonDocument::fromJson(file.readAll()).object();
    }();
    return table;
}

QStringList dialectWords(const QStringList& codes, const QStringList& lists)
{
    QStringList words;
    for (const QString& code : codes) {
        for (const QString& list : lists)
            words += dialectTable()[code][list].toVariant().toStringList();
    }
    return words;
}

} // namespace

GherkinDialect::GherkinDialect(const QStringList& codes)
    : m_steps(dialectWords(codes, {"given"}), dialectWords(codes, {"when"}), dialectWords(codes, {"then"}),
              dialectWords(codes, {"and", "but"}))
{
    const auto add = [&](Heading heading, const QStringList& lists) {
        for (const QString& word : dialectWords(codes, lists))
            m_headings.emplace_back(word, heading);
    };
    add(Heading::Feature, {"feature"});
    add(Heading::Rule, {"rule"});
    add(Heading::Background, {"background"});
    add(Heading::Scenario, {"scenario", "scenarioOutline"});
    add(Heading::Examples, {"examples"});
}

const GherkinDialect& GherkinDialect::usual()
{
    static const GherkinDialect dialect({"en", "zh-CN", "zh-TW"});
    return dialect;
}

std::optional<GherkinDialect> GherkinDialect::named(const QString& code)
{
    if (code == u"en" || code.startsWith(u"zh"))
        return usual();
    return dialectTable().contains(code) ? std::optional(GherkinDialect({code})) : std::nullopt;
}

bool GherkinDialect::definesStep(QStringView name)
{
    static const QSet<QString> names = [] {
        static const QRegularExpression signs(uR"([\s',!’])"_s);
        QSet<QString> found;
        for (QString word : dialectWords(dialectTable().keys(), {"given", "when", "then", "and", "but"}))
            found.insert(word.remove(signs).toLower());
        return found;
    }();
    return !name.isEmpty() && !name.front().isLower() && names.contains(name.toString().toLower());
}

QString GherkinDialect::keywordOf(const QString& code, const QString& list)
{
    QStringList words = dialectWords({code}, {list});
    words.removeAll(u"* "_s);
    // A scenario's first word is that of an example.
    return words.value(list == u"scenario" && words.size() > 1 && !code.startsWith(u"zh") ? 1 : 0);
}

std::optional<GherkinDialect::Title> GherkinDialect::titleOf(const QString& line) const
{
    const auto* colon = std::ranges::find_if(line, [](QChar sign) { return sign == u':' || sign == u'：'; });
    if (colon == line.end())
        return std::nullopt;
    const QStringView keyword = QStringView(line.begin(), colon).trimmed();
    for (const auto& [word, heading] : m_headings) {
        if (keyword.compare(word, Qt::CaseInsensitive) == 0)
            return Title{heading, word, QStringView(colon + 1, line.end()).trimmed().toString()};
    }
    return std::nullopt;
}

} // namespace tl::code
