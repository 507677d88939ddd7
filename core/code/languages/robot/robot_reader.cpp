#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/languages/robot/robot.h"
#include "core/code/read/bdd.h"
#include "core/code/read/documentation.h"
#include "core/code/read/patterns.h"
#include "core/code/word_set.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

/// A line with its continuations, or a line that holds only a comment.
struct Row {
    int line = 0;
    bool indented = false;
    QStringList cells = {};
    /// The cells as documentation, in which each continuation is a new line.
    QString prose = {};
    QString comment = {};
};

Row rowOf(QString line, int number)
{
    static const QRegularExpression spaces(uR"(\s{2,}|\t)"_s, QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression pipes(uR"((?<=\s)\|(?=\s|$))"_s);
    const bool piped = line.startsWith(u"| ") || line.startsWith(u"|\t");
    const QStringList parts = piped ? line.remove(0, 1).split(pipes) : line.split(spaces);
    Row row{.line = number, .indented = parts.front().trimmed().isEmpty()};
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const QString cell = parts[index].trimmed();
        if (cell.startsWith(u'#')) {
            row.comment = parts.mid(index).join(u"  ").trimmed().mid(1).trimmed();
            break;
        }
        if (!cell.isEmpty())
            row.cells.append(cell);
    }
    return row;
}

std::vector<Row> rowsOf(const QString& text)
{
    std::vector<Row> rows;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        Row row = rowOf(line, ++number);
        if (row.cells.value(0) == u"...") {
            while (!rows.empty() && rows.back().cells.isEmpty())
                rows.pop_back();
            if (!rows.empty()) {
                rows.back().cells += row.cells.mid(1);
                rows.back().prose += u'\n' + row.cells.mid(1).join(u"  ");
            }
        } else if (!row.cells.isEmpty() || !row.comment.isEmpty()) {
            row.prose = row.cells.mid(!row.indented && row.cells.value(1).startsWith(u'[') ? 2 : 1).join(u"  ");
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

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
void checkKeywordNesting(const Row& row)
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
        for (const Row& row : rowsOf(text)) {
            if (!row.indented && row.cells.value(0).startsWith(u'*'))
                readHeader(row.cells.front());
            else if (m_section == Section::Settings && !row.cells.isEmpty())
                readFileSetting(row.cells);
            else if (m_section == Section::Tests || m_section == Section::Keywords)
                readRow(row);
        }
        finishScope();
        return std::move(m_summary);
    }

private:
    enum class Section { Other, Settings, Tests, Keywords };

    Scope& scope() { return m_summary.scopes.back(); }

    void readHeader(const QString& header)
    {
        static const WordSet settings(u"setting settings 设置 設置");
        static const WordSet tests(u"testcase testcases task tasks 用例 任务 案例 任務");
        static const WordSet keywords(u"keyword keywords userkeywords 关键字 關鍵字");
        finishScope();
        const QString name = looseName(header).remove(u'*');
        m_section = settings.contains(name)   ? Section::Settings
                    : tests.contains(name)    ? Section::Tests
                    : keywords.contains(name) ? Section::Keywords
                                              : Section::Other;
    }

    void readFileSetting(const QStringList& cells)
    {
        static const WordSet imports(u"library resource 程序库 资源文件");
        static const WordSet templates(u"testtemplate tasktemplate 用例模板 任务模板");
        const QString name = looseName(cells.front());
        if (templates.contains(name)) {
            m_fileTemplate = cells.value(1);
        } else if (imports.contains(name) && cells.size() > 1) {
            const QString& before = cells[cells.size() - 2];
            const QString library = libraryName(cells[1]);
            const QString alias = before == u"AS" || before == u"WITH NAME" ? cells.back() : library;
            m_summary.scopes.front().bindings.push_back({.name = alias, .value = library, .isImport = true});
        }
    }

    void readRow(Row row)
    {
        if (!row.indented && !row.cells.isEmpty())
            beginScope(row.cells.takeFirst(), row.line);
        if (!m_inScope)
            return;
        if (row.cells.isEmpty()) {
            if (row.indented)
                readComment(row);
        } else if (row.cells.front().startsWith(u'[') && row.cells.front().endsWith(u']')) {
            readSetting(looseName(row.cells.front().mid(1).chopped(1)), row);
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
        m_role = StepRole::Unknown;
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
        if (!std::exchange(m_inScope, false))
            return;
        // The rows of a templated test are data for one keyword.
        if (!m_template.isEmpty())
            scope().events = {{.line = scope().line,
                               .target = m_summary.keep(m_template),
                               .excerpt = m_summary.addExcerpt({m_template})}};
        document(scope(), std::exchange(m_documentation, {}));
    }

    void readSetting(const QString& name, const Row& row)
    {
        const QStringList values = row.cells.mid(1);
        if (name == u"documentation" || name == u"说明") {
            m_documentation = QString(row.prose).replace(u"\\n"_s, u"\n"_s) + u'\n' + m_documentation;
        } else if (name == u"arguments" || name == u"参数") {
            for (const QString& value : values) {
                for (const QString& variable : variablesIn(value.section(u'=', 0, 0)))
                    scope().parameters.push_back(withDeclaration({variable}, value));
            }
            scope().signature += u"    "_s + values.join(u"    ");
        } else if (name == u"template" || name == u"模板") {
            m_template = values.value(0).toUpper() == u"NONE" ? QString() : values.value(0);
        } else if (values.contains(u"robot:private") && scope().kind == Scope::Kind::Function) {
            scope().kind = Scope::Kind::Internal;
        }
    }

    void readComment(const Row& row)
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

    void readCall(const Row& row)
    {
        static const QRegularExpression assignment(uR"(^([$@&]\{.*\}(\[.*\])?\s?=?|\\)$)"_s);
        static const WordSet control(u"FOR :FOR END WHILE TRY EXCEPT FINALLY RETURN BREAK CONTINUE VAR");
        QStringList cells = row.cells;
        while (!cells.isEmpty() && cells.front().contains(assignment))
            cells.removeFirst();
        if (cells.isEmpty() || control.contains(cells.front()))
            return;
        const QStringList assigned = row.cells.first(row.cells.size() - cells.size());
        const QString keyword = cells.takeFirst();
        const int excerpt = m_summary.addExcerpt({row.cells.join(u"    "), keywordCall(assigned, keyword, cells)});
        std::vector<Event>& events = scope().events;
        const std::optional<BddStep> step = bddStep(keyword, m_role);
        if (step && scope().kind == Scope::Kind::Test) {
            m_role = step->role;
            events.push_back({.kind = Event::Kind::Step,
                              .line = row.line,
                              .text = m_summary.keep(withoutVariables(step->text)),
                              .role = m_role});
        }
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
    Section m_section = Section::Other;
    QString m_fileTemplate;
    int m_statement = 0;

    bool m_inScope = false;
    QString m_template;
    QString m_documentation;
    StepRole m_role = StepRole::Unknown;
    int m_commentLine = 0;
};

} // namespace

Summary readRobot(const QString& text)
{
    return RobotReader().read(text);
}

} // namespace tl::code
