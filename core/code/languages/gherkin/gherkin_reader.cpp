#include "core/base/tr.h"
#include "core/code/languages/gherkin/gherkin.h"
#include "core/code/read/bdd.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

QStringList cellsOf(const QString& row)
{
    static const QRegularExpression cell(uR"(\|((?:\\.|[^|\\])*+)(?=\|))"_s);
    QStringList cells;
    for (const QRegularExpressionMatch& match : cell.globalMatch(row))
        cells.append(match.captured(1).trimmed().replace(u"\\|"_s, u"|"_s));
    return cells;
}

class GherkinReader {
public:
    Summary read(const QString& text)
    {
        for (const QString& line : text.split(u'\n')) {
            ++m_line;
            readLine(line.trimmed());
        }
        if (!m_fence.isEmpty())
            throw Error(Tr::tr("This doc string is never closed."), {}, m_fenceLine);
        return std::move(m_summary);
    }

private:
    void readLine(const QString& line)
    {
        if (!m_fence.isEmpty()) {
            if (line.startsWith(m_fence))
                m_fence.clear();
        } else if (m_place == Place::Steps && (line.startsWith(u"\"\"\"") || line.startsWith(u"```"))) {
            m_fence = line.left(3);
            m_fenceLine = m_line;
        } else if (line.startsWith(u'#')) {
            checkLanguage(line);
        } else if (line.startsWith(u'|')) {
            readRow(line);
        } else if (!line.isEmpty() && !line.startsWith(u'@') && !readHeading(line)) {
            readStep(line);
        }
    }

    void checkLanguage(const QString& comment) const
    {
        static const QRegularExpression language(uR"(^#\s*language\s*:\s*(?!en\b|zh\b)([\w-]+)$)"_s);
        if (const auto match = language.match(comment); match.hasMatch() && m_place == Place::Start)
            throw Error(
                Tr::tr("Features are read in English and Chinese, but this one is in “%1”.").arg(match.captured(1)), {},
                m_line);
    }

    bool readHeading(const QString& line)
    {
        static const QRegularExpression heading(
            uR"(^(?:(feature|business need|ability|rule|功能|规则|規則)|(examples|scenarios|例子)|)"
            uR"((scenario(?: outline| template)?|example|background|背景|(?:场景|場景|剧本|劇本)(?:大纲|大綱)?))\s*[:：]\s*(.*))"_s,
            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = heading.match(line);
        if (!match.hasMatch())
            return false;
        m_place = match.hasCaptured(1) ? Place::Description : match.hasCaptured(2) ? Place::Examples : Place::Steps;
        m_columns.clear();
        if (m_place == Place::Steps) {
            const QString name = match.captured(match.capturedLength(4) > 0 ? 4 : 3);
            m_summary.scopes.push_back({.kind = Scope::Kind::Test, .name = name, .parent = 0, .line = m_line});
            m_role = StepRole::Unknown;
        }
        return true;
    }

    void readStep(const QString& line)
    {
        if (m_place == Place::Start)
            throw Error(Tr::tr("A feature file must begin with “Feature:” or “功能:”."), {}, m_line);
        const std::optional<BddStep> step = m_place == Place::Steps ? bddStep(line, m_role) : std::nullopt;
        if (!step)
            return;
        m_role = step->role;
        std::vector<Event>& events = m_summary.scopes.back().events;
        events.push_back(
            {.kind = Event::Kind::Step, .line = m_line, .text = m_summary.keep(step->text), .role = m_role});
        events.push_back({.line = m_line,
                          .target = m_summary.keep(step->text),
                          .excerpt = m_summary.addExcerpt({line, {.name = step->text}})});
    }

    /// An outline's steps count once. Their placeholders are computed parts, and the first example finds the
    /// definition.
    void readRow(const QString& row)
    {
        if (m_place != Place::Examples)
            return;
        if (m_columns.isEmpty()) {
            m_columns = cellsOf(row);
            return;
        }
        const QStringList values = cellsOf(row);
        for (qsizetype column = 0; column < m_columns.size(); ++column) {
            const QString placeholder = u'<' + m_columns[column] + u'>';
            for (Event& event : m_summary.scopes.back().events) {
                if (event.text.contains(placeholder))
                    event.text = m_summary.keep(event.text.toString().replace(placeholder, u"{}"_s));
                if (event.target.contains(placeholder))
                    event.target = m_summary.keep(event.target.toString().replace(placeholder, values.value(column)));
            }
        }
        m_place = Place::Description;
    }

    enum class Place { Start, Description, Steps, Examples };

    Summary m_summary;
    Place m_place = Place::Start;
    int m_line = 0;
    StepRole m_role = StepRole::Unknown;
    QStringList m_columns;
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
