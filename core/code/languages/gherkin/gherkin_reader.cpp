#include "core/base/tr.h"
#include "core/code/languages/gherkin/dialect.h"
#include "core/code/languages/gherkin/gherkin.h"

#include <QRegularExpression>
#include <QSet>

namespace tl::code {
namespace {

/// More rows of examples lead to no further definition.
constexpr qsizetype mostPhrasesOfStep = 100;

QStringList cellsOf(const QString& row)
{
    static const QRegularExpression cell(uR"(\|((?:\\.|[^|\\])*+)(?=\|))"_s);
    static const QRegularExpression escape(uR"(\\([|\\]))"_s);
    static const QRegularExpression lineBreak(uR"(\\\\(*SKIP)(*FAIL)|\\n)"_s);
    QStringList cells;
    for (const QRegularExpressionMatch& match : cell.globalMatch(row))
        cells.append(match.captured(1).trimmed().replace(lineBreak, u"\n"_s).replace(escape, uR"(\1)"_s));
    return cells;
}

class GherkinReader {
public:
    Summary read(const QString& text)
    {
        for (const QString& line : text.split(u'\n')) {
            ++m_line;
            readLine(line.trimmed().replace(u'\t', u' '));
        }
        if (!m_fence.isEmpty())
            throw Error(Tr::tr("This doc string is never closed."), {}, m_fenceLine);
        if (m_tagLine > 0)
            m_summary.warnings.emplace_back(Tr::tr("No scenario follows these tags."), QString(), m_tagLine);
        finishScenario();
        return std::move(m_summary);
    }

private:
    using Heading = GherkinDialect::Heading;

    struct WrittenStep {
        BddStep step;
        QString line;
        int number = 0;
        /// Its text with the values of each row of examples.
        QStringList phrases = {};
    };

    void readLine(const QString& line)
    {
        if (!m_fence.isEmpty()) {
            if (line.startsWith(m_fence))
                m_fence.clear();
        } else if (line.startsWith(u'#')) {
            readLanguage(line);
        } else if (line.startsWith(u'@')) {
            readTags(line);
        } else if (!line.isEmpty() && !readTitle(line)) {
            readContent(line);
        }
    }

    void readLanguage(const QString& comment)
    {
        static const QRegularExpression language(uR"(^#\s*language\s*:\s*([\w-]+)$)"_s);
        if (const auto match = language.match(comment); match.hasMatch() && !m_heading) {
            m_named = GherkinDialect::named(match.captured(1));
            if (!m_named)
                throw Error(Tr::tr("Gherkin has no language “%1”.").arg(match.captured(1)), {}, m_line);
        }
    }

    void readTags(const QString& line)
    {
        static const QRegularExpression loose(uR"(^(?:\s*@\S*)*+\s*[^\s#])"_s);
        if (line.contains(loose))
            warn(Tr::tr("A tag may not hold a space."));
        m_tagLine = m_line;
    }

    bool readTitle(const QString& line)
    {
        const auto title = dialect().titleOf(line);
        // A description may have a line that looks like a title which cannot stand there.
        const bool hasScenario = m_heading == Heading::Scenario || m_heading == Heading::Examples;
        if (!title || (title->heading == Heading::Examples && !hasScenario))
            return false;
        if (title->heading != Heading::Examples)
            finishScenario();
        m_heading = title->heading;
        m_header.clear();
        m_isDescribing = true;
        m_tagLine = 0;
        if (m_heading == Heading::Scenario || m_heading == Heading::Background)
            m_summary.scopes.push_back({.kind = Scope::Kind::Test,
                                        .name = title->name.isEmpty() ? title->keyword : title->name,
                                        .parent = 0,
                                        .line = m_line});
        return true;
    }

    void readContent(const QString& line)
    {
        if (!m_heading)
            throw Error(Tr::tr("A feature file must begin with “Feature:” or “功能:”."), {}, m_line);
        const bool takesSteps = m_heading == Heading::Scenario || m_heading == Heading::Background;
        // Gherkin minds letter case and behave does not. A description's line may well begin with "and".
        const bool isProse = m_isDescribing && line.front().isLower() &&
                             dialect().steps().stepOf(line).value_or(BddStep()).keyword.isEmpty();
        if (const auto step = takesSteps && !isProse ? dialect().steps().stepOf(line, m_previous) : std::nullopt) {
            m_steps.push_back({m_previous = *step, line, m_line});
            m_header.clear();
            m_hasDocString = m_isDescribing = false;
        } else if (line.startsWith(u'|') && (m_heading == Heading::Examples || !m_isDescribing)) {
            readRow(cellsOf(line));
        } else if (takesSteps && !m_isDescribing && (line.startsWith(u"\"\"\"") || line.startsWith(u"```"))) {
            if (std::exchange(m_hasDocString, true))
                warn(Tr::tr("A step may have only one doc string."));
            m_fence = line.left(3);
            m_fenceLine = m_line;
        } else if (!m_isDescribing) {
            warn(Tr::tr("This line is no step, since it begins with no keyword such as Given. It was left out."));
        }
    }

    void readRow(const QStringList& cells)
    {
        if (std::exchange(m_isDescribing, false) || m_header.isEmpty()) {
            m_header = cells;
        } else if (cells.size() != m_header.size()) {
            warn(Tr::tr("This row does not have as many cells as the first row of its table."));
        } else if (m_heading == Heading::Examples) {
            addExample(cells);
        }
    }

    void addExample(const QStringList& values)
    {
        for (const QString& column : std::as_const(m_header))
            m_placeholders.insert(u'<' + column + u'>');
        for (WrittenStep& written : m_steps) {
            QString phrase = written.step.text;
            for (qsizetype column = 0; column < values.size() && phrase.contains(u'<'); ++column)
                phrase.replace(u'<' + m_header[column] + u'>', values[column]);
            if (written.phrases.size() < mostPhrasesOfStep && !written.phrases.contains(phrase))
                written.phrases.append(phrase);
        }
    }

    /// An outline's steps count once, and their placeholders are computed parts.
    void finishScenario()
    {
        for (const WrittenStep& written : std::exchange(m_steps, {})) {
            const auto& [text, role, keyword] = written.step;
            QString words = text;
            for (const QString& placeholder : std::as_const(m_placeholders))
                words.replace(placeholder, u"{}"_s);
            // A step that is nothing but placeholders has the words of its first example.
            if (!written.phrases.isEmpty() && std::ranges::none_of(words, [](QChar sign) { return sign.isLetter(); }))
                words = written.phrases.front();
            std::vector<Event>& events = m_summary.scopes.back().events;
            events.push_back(
                {.kind = Event::Kind::Step, .line = written.number, .text = m_summary.keep(words), .role = role});
            const int excerpt = m_summary.addExcerpt({written.line, {.name = text}});
            for (const QString& phrase : written.phrases.isEmpty() ? QStringList(text) : written.phrases)
                events.push_back({.line = written.number,
                                  .target = m_summary.keep(phrase),
                                  .text = m_summary.keep(keyword),
                                  .excerpt = excerpt});
        }
        m_placeholders.clear();
        // A scenario that opens with And goes on from its background.
        if (m_heading == Heading::Background)
            m_afterBackground = m_previous;
        m_previous = m_afterBackground;
    }

    const GherkinDialect& dialect() const { return m_named ? *m_named : GherkinDialect::usual(); }
    void warn(const QString& message) { m_summary.warnings.emplace_back(message, QString(), m_line); }

    Summary m_summary;
    std::optional<GherkinDialect> m_named;
    int m_line = 0;
    /// The latest title's kind, and whether its description may go on.
    std::optional<Heading> m_heading;
    bool m_isDescribing = false;
    /// The line of tags that wait for their title.
    int m_tagLine = 0;

    std::vector<WrittenStep> m_steps;
    BddStep m_previous;
    BddStep m_afterBackground;
    QStringList m_header;
    QSet<QString> m_placeholders;
    bool m_hasDocString = false;
    /// What will close the doc string that is open.
    QString m_fence;
    int m_fenceLine = 0;
};

} // namespace

Summary readGherkin(const QString& text)
{
    return GherkinReader().read(text);
}

} // namespace tl::code
