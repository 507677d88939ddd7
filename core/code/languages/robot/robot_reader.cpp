#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/robot/robot.h"
#include "core/code/languages/robot/rows.h"
#include "core/code/languages/robot/translations.h"
#include "core/code/read/documentation.h"
#include "core/code/read/listed_steps.h"
#include "core/code/read/patterns.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

QString withoutVariables(QString text)
{
    static const QRegularExpression variable(uR"([$@&%]\{(?:[^{}]|\{[^{}]*\})*\})"_s);
    return text.replace(variable, u"{}"_s);
}

/// "Redfish" for "../lib/Redfish.py" and for "vendor.Redfish".
QString libraryName(const QString& path)
{
    static const QRegularExpression ending(uR"(\.(py|robot|resource|txt)$|/$)"_s);
    static const QRegularExpression folders(uR"(^.*[/\\.}])"_s);
    return QString(path).remove(ending).remove(folders);
}

QStringList variablesIn(const QString& text)
{
    static const QRegularExpression variable(uR"([$@&]\{([^{}:]+))"_s);
    QStringList names;
    for (const QRegularExpressionMatch& match : variable.globalMatch(text))
        names.append(match.captured(1));
    return names;
}

Call keywordCall(const QStringList& assigned, const QString& keyword, const QStringList& arguments)
{
    static const QRegularExpression assignmentSign(uR"(\s?=$)"_s);
    static const QRegularExpression named(uR"(^(\w+)=)"_s);
    Call call{.name = keyword, .results = assigned};
    call.results.replaceInStrings(assignmentSign, {}).removeAll(u"\\"_s);
    for (const QString& argument : arguments) {
        const QRegularExpressionMatch name = named.match(argument);
        call.arguments.push_back({name.captured(1), argument.mid(name.capturedLength())});
    }
    return call;
}

/// "Run Keyword" may run "Run Keyword" in turn. AND and ELSE begin a new call beside the last.
void checkKeywordNesting(const RobotRow& row)
{
    int depth = 0;
    for (const QString& cell : row.cells) {
        depth = cell == u"AND" || cell.startsWith(u"ELSE") ? 0 : depth + int(looseName(cell).startsWith(u"runkeyword"));
        if (depth > limits::nesting)
            throw limits::nestedTooDeeply({}, row.line);
    }
}

class RobotReader {
public:
    Summary read(const QString& text)
    {
        for (const RobotRow& row : robotRowsOf(text)) {
            if (!row.indented && row.cells.value(0).startsWith(u'*'))
                readHeader(row.cells.front());
            else if (m_section == Section::Start)
                readLanguage(row.cells.join(u' '));
            else if (m_section == Section::Settings && !row.cells.isEmpty())
                readFileSetting(row);
            else if (m_section == Section::Tests || m_section == Section::Keywords)
                readRow(row);
        }
        finishScope();
        return std::move(m_summary);
    }

private:
    enum class Section { Start, Other, Settings, Tests, Keywords };

    Scope& scope() { return m_inScope ? m_summary.scopes.back() : m_summary.scopes.front(); }
    std::vector<QString>& languageCodes() { return m_summary.scopes.front().dialects; }

    void addLanguage(const QString& written)
    {
        const QString code = robotLanguageCode(written);
        if (!code.isEmpty() && code != u"en" && std::ranges::count(languageCodes(), code) == 0)
            languageCodes().push_back(code);
    }

    void readLanguage(const QString& line)
    {
        if (line.startsWith(u"language:", Qt::CaseInsensitive))
            addLanguage(line.section(u':', 1));
    }

    void readHeader(const QString& header)
    {
        static const WordSet tests(u"testcases tasks");
        static const WordSet keywords(u"keywords userkeywords");
        finishScope();
        const QString written = header.simplified().remove(u'*');
        const QString name = robotHeader(written);
        addLanguage(written);
        m_section = name == u"settings"       ? Section::Settings
                    : tests.contains(name)    ? Section::Tests
                    : keywords.contains(name) ? Section::Keywords
                                              : Section::Other;
    }

    void readFileSetting(const RobotRow& row)
    {
        const QStringList& cells = row.cells;
        const QString name = robotSetting(cells.front());
        if (name.endsWith(u"template")) {
            m_fileTemplate = cells.value(1).toUpper() == u"NONE" ? QString() : cells.value(1);
        } else if (name.endsWith(u"setup") || name.endsWith(u"teardown")) {
            readSetup(row);
        } else if ((name == u"library" || name == u"resource") && cells.size() > 1) {
            const QString& before = cells[cells.size() - 2];
            const QString library = libraryName(cells[1]);
            const QString alias = before == u"AS" || before == u"WITH NAME" ? cells.back() : library;
            m_summary.scopes.front().bindings.push_back({.name = alias, .value = library, .isImport = true});
        }
    }

    void readRow(RobotRow row)
    {
        if (!row.indented && !row.cells.isEmpty())
            beginScope(row.cells.takeFirst(), row.line);
        if (!m_inScope)
            return;
        if (row.cells.isEmpty()) {
            if (row.indented && m_template.isEmpty())
                readComment(row);
        } else if (row.cells.front().startsWith(u'[') && row.cells.front().endsWith(u']')) {
            readSetting(robotSetting(row.cells.front().mid(1).chopped(1)), row);
        } else if (m_template.isEmpty()) {
            readCall(row);
        }
    }

    void beginScope(const QString& name, int line)
    {
        finishScope();
        const bool isTest = m_section == Section::Tests;
        m_summary.scopes.push_back(
            {.kind = isTest ? Scope::Kind::Test : Scope::Kind::Function, .name = name, .parent = 0, .line = line});
        m_inScope = true;
        m_step = {};
        m_template = isTest ? m_fileTemplate : QString();
        if (isTest)
            return;
        scope().signature = name;
        for (const QString& variable : variablesIn(name))
            scope().parameters.push_back({.name = variable, .kind = Parameter::Kind::Embedded});
        if (!scope().parameters.empty())
            scope().patterns.push_back(patternOfKeyword(name));
    }

    void finishScope()
    {
        if (!m_inScope)
            return;
        // The rows of a templated test are data for one keyword.
        if (!m_template.isEmpty())
            scope().events.push_back({.line = scope().line,
                                      .target = m_summary.keep(m_template),
                                      .excerpt = m_summary.addExcerpt({m_template})});
        if (m_teardown)
            readSetup(*std::exchange(m_teardown, {}));
        if (scope().kind == Scope::Kind::Test)
            addListedSteps(m_summary, scope(), m_documentation, m_documentationLine);
        document(scope(), std::exchange(m_documentation, {}));
        m_blocks.clear();
        m_inScope = false;
    }

    void readSetting(const QString& name, const RobotRow& row)
    {
        const QStringList values = row.cells.mid(1);
        if (name == u"documentation") {
            m_documentationLine = row.line;
            m_documentation = QString(row.prose).replace(u"\\n"_s, u"\n"_s) + u'\n' + m_documentation;
        } else if (name == u"arguments") {
            for (const QString& value : values) {
                for (const QString& variable : variablesIn(value.section(u'=', 0, 0)))
                    scope().parameters.push_back(withDeclaration({variable}, value));
            }
            scope().signature += u"    "_s + values.join(u"    ");
        } else if (name == u"setup") {
            readSetup(row);
        } else if (name == u"teardown") {
            m_teardown = row;
        } else if (name == u"template") {
            m_template = values.value(0).toUpper() == u"NONE" ? QString() : values.value(0);
        } else if (values.contains(u"robot:private") && scope().kind == Scope::Kind::Function) {
            scope().kind = Scope::Kind::Internal;
        }
    }

    /// In a keyword it is a call like any other.
    void readSetup(RobotRow row)
    {
        row.cells.removeFirst();
        if (row.cells.isEmpty() || row.cells.front().toUpper() == u"NONE")
            return;
        const std::size_t marker = scope().events.size();
        const bool isStep = !m_inScope || scope().kind == Scope::Kind::Test;
        const bool runsOthers = looseName(row.cells.front()).startsWith(u"runkeyword");
        if (isStep)
            scope().events.push_back({.kind = Event::Kind::Setup,
                                      .line = row.line,
                                      .text = m_summary.keep(withoutVariables(runsOthers ? row.cells.mid(1).join(u' ')
                                                                                         : row.cells.front()))});
        addCall(row, {}, row.cells);
        if (isStep)
            scope().events[marker].blockEnd = int(scope().events.size());
    }

    /// Returns whether the row opens or closes a block. A group with a name is a step.
    bool readBlock(const RobotRow& row, const QStringList& cells)
    {
        static const WordSet openings(u"FOR WHILE TRY GROUP");
        std::vector<Event>& events = scope().events;
        if (cells.front() == u"END") {
            if (const int group = m_blocks.isEmpty() ? -1 : m_blocks.takeLast(); group >= 0)
                events[group].blockEnd = int(events.size());
            return true;
        }
        if (!openings.contains(cells.front()) && (cells.front() != u"IF" || cells.size() > 2))
            return false;
        const bool isStep = cells.front() == u"GROUP" && cells.size() > 1;
        m_blocks.append(isStep ? int(events.size()) : -1);
        if (isStep)
            events.push_back({.kind = Event::Kind::Step,
                              .line = row.line,
                              .text = m_summary.keep(withoutVariables(cells[1])),
                              .statement = m_statement += 2});
        return true;
    }

    void readComment(const RobotRow& row)
    {
        std::vector<Event>& events = scope().events;
        // Some teams describe a keyword's arguments in comments, before its first call.
        if (scope().kind != Scope::Kind::Test && events.empty())
            m_documentation += u'\n' + row.comment;
        else if (!events.empty() && events.back().kind == Event::Kind::Comment && row.line == m_commentLine + 1)
            appendLine(m_summary, events.back(), row.comment);
        else
            events.push_back({.kind = Event::Kind::Comment, .line = row.line, .text = m_summary.keep(row.comment)});
        m_commentLine = row.line;
    }

    void readCall(const RobotRow& row)
    {
        static const QRegularExpression assignment(uR"(^([$@&]\{.*\}(\[.*\])?\s?=?|\\)$)"_s);
        static const WordSet control(u":FOR EXCEPT FINALLY RETURN BREAK CONTINUE VAR");
        QStringList cells = row.cells;
        while (!cells.isEmpty() && cells.front().contains(assignment))
            cells.removeFirst();
        if (cells.isEmpty() || control.contains(cells.front()) || readBlock(row, cells))
            return;
        const auto step = robotPrefixes(languageCodes()).stepOf(cells.front(), m_step);
        if (step && scope().kind == Scope::Kind::Test) {
            m_step = *step;
            scope().events.push_back({.kind = Event::Kind::Step,
                                      .line = row.line,
                                      .text = m_summary.keep(withoutVariables(step->text)),
                                      .role = step->role});
        }
        addCall(row, row.cells.first(row.cells.size() - cells.size()), cells);
    }

    void addCall(const RobotRow& row, const QStringList& assigned, QStringList cells)
    {
        const QString keyword = cells.takeFirst();
        const int excerpt = m_summary.addExcerpt({row.cells.join(u"    "), keywordCall(assigned, keyword, cells)});
        std::vector<Event>& events = scope().events;
        const QString text = withoutVariables(cells.value(0));
        const bool branches = keyword == u"IF" || keyword == u"ELSE IF" || keyword == u"ELSE";
        if (!branches)
            events.push_back({.line = row.line,
                              .target = m_summary.keep(keyword),
                              .text = m_summary.keep(text),
                              .excerpt = excerpt,
                              .statement = ++m_statement});
        if (!branches && !keyword.contains(u"keyword", Qt::CaseInsensitive))
            return;
        checkKeywordNesting(row);
        // An inline IF, "Run Keyword If" and their like take keywords as arguments.
        for (const QString& cell : cells)
            events.push_back(
                {.kind = Event::Kind::Mention, .line = row.line, .target = m_summary.keep(cell), .excerpt = excerpt});
    }

    Summary m_summary;
    Section m_section = Section::Start;
    QString m_fileTemplate;
    int m_statement = 0;

    bool m_inScope = false;
    QString m_template;
    QString m_documentation;
    int m_documentationLine = 0;
    BddStep m_step;
    /// It is written at the top, and runs last.
    std::optional<RobotRow> m_teardown;
    /// For each open block, the event of its step, or -1.
    QList<int> m_blocks;
    int m_commentLine = 0;
};

} // namespace

Summary readRobot(const QString& text)
{
    return RobotReader().read(text);
}

} // namespace tl::code
