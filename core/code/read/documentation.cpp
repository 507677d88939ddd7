#include "core/code/read/documentation.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::code {
namespace {

QRegularExpression pattern(const QString& text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

enum class Section { Prose, Parameters, Other };

/// The section that a line opens, and what follows the heading on that line.
std::optional<std::pair<Section, QString>> headingOf(const QString& line)
{
    static const QRegularExpression heading = pattern(
        uR"(^[=*# ]*(?:((?:keyword |other |optional |required |input )?(?:arg(?:ument)?s?|param(?:eter)?s?)|)"
        uR"(description of arg[\w()]*|inputs?|参数(?:说明)?)|(description|summary|title|brief|purpose|功能(?:描述)?|描述|说明)|)"
        uR"(returns?|yields?|raises?|throws|examples?(?: usage| call| result| output)?|usage|see also|attributes|)"
        uR"(references|author|todo|pass_criteria|返回值?|示例|异常)\**\s*(?:[:：]\**\s*(.*))?$)"_s);
    const QRegularExpressionMatch match = heading.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    const Section section = match.hasCaptured(1)   ? Section::Parameters
                            : match.hasCaptured(2) ? Section::Prose
                                                   : Section::Other;
    return std::pair(section, match.captured(3));
}

bool isCode(const QString& line)
{
    static const QRegularExpression code = pattern(
        uR"(^(>>>|\$ |[\w.]+ = \S|[\w.]+\(.*\)$|["'][^"']*["']\s*:|[\]\[{}(),|]+$|go:|nolint|rubocop:)|[{\[]$)"_s);
    return code.match(line).hasMatch();
}

QString withoutMarkup(QString text)
{
    static const QRegularExpression markup = pattern(uR"(:\w+:(?=`)|`+|</?(?:tt|b|i|em|code|strong)>|\*\*|:nodoc:)"_s);
    static const QRegularExpression breaks = pattern(uR"(</?(?:p|br|li|[ou]l)\s*/?>|\{@inheritDoc\})"_s);
    static const QRegularExpression inlineTag = pattern(uR"(\{@\w+\s+#?([^{}]*)\})"_s);
    static const QRegularExpression rdocCode = pattern(uR"((?<!\w)\+(\w+)\+(?!\w))"_s);
    return text.remove(markup)
        .replace(breaks, u" "_s)
        .replace(inlineTag, uR"(\1)"_s)
        .replace(rdocCode, uR"(\1)"_s)
        .simplified();
}

class DocumentationReader {
public:
    explicit DocumentationReader(Scope& scope) : m_scope(scope) {}

    void read(const QString& raw)
    {
        static const QRegularExpression rule = pattern(uR"(^[-=~#*^]{1,}$)"_s);
        const QString line = raw.trimmed();
        const qsizetype indent = raw.indexOf(line);
        if (line.startsWith(u"```") || line.startsWith(u"<pre>") != line.endsWith(u"</pre>")) {
            m_fenced = !m_fenced;
        } else if (line.isEmpty()) {
            m_inSample = false;
        } else if (!m_fenced && !rule.match(line).hasMatch() && !(m_literalIndent && indent > *m_literalIndent)) {
            m_literalIndent.reset();
            readText(line, indent);
        }
    }

private:
    void readText(const QString& line, qsizetype indent)
    {
        static const QRegularExpression otherTag = pattern(uR"(^(:\w[^:]*:(?!`)|@\w+))"_s);
        static const QRegularExpression proseTag = pattern(uR"(^@(description|desc|summary|brief)\b:?)"_s);
        if (readParameter(line, indent))
            return;
        if (m_parameter && indent > m_parameterIndent) {
            if (std::exchange(m_describedByType, false))
                m_parameter->description.clear();
            m_parameter->description += u' ' + line;
        } else if (const auto heading = headingOf(line)) {
            enter(heading->first);
            if (!heading->second.isEmpty() && !readParameter(heading->second, indent))
                readProse(heading->second, indent);
        } else if (const QRegularExpressionMatch tag = proseTag.match(line); tag.hasMatch()) {
            enter(Section::Prose);
            readProse(line.mid(tag.capturedLength()), indent);
        } else if (otherTag.match(line).hasMatch()) {
            enter(Section::Other);
        } else {
            m_parameter = nullptr;
            readProse(line, indent);
        }
    }

    void enter(Section section)
    {
        m_section = section;
        m_parameter = nullptr;
    }

    void readProse(const QString& line, qsizetype indent)
    {
        m_inSample = m_inSample || isCode(line);
        if (line.endsWith(u"::") || line.startsWith(u".. "))
            m_literalIndent = indent;
        if (m_section == Section::Prose && !m_inSample && !line.startsWith(u".. "))
            m_scope.description += u' ' + (line.endsWith(u"::") ? line.chopped(1) : line);
        m_inSample = m_inSample && line != u'|';
    }

    bool readParameter(const QString& line, qsizetype indent)
    {
        static const QRegularExpression tagged[] = {
            pattern(uR"(^:(?:param|parameter|arg|argument|key|keyword)\s+(?:[^:]*\s)?[*\\]*(\w+)\s*[:：]()\s*(.*))"_s),
            pattern(uR"(^@param\s+(?=\{.*?\}+\s+\[?(?:\w+\.)?(\w+))(\{.*?\}+)\s+(?:\[.*?\]|\S+)\s*[-:：]?\s*(.*))"_s),
            pattern(uR"(^[@:]param\s+(?:\[[^\]]*\]\s*)?[*&]*(\w+)\s*(\[[^\]]*\])?\s*[-:：]?\s*(.*))"_s),
        };
        static const QRegularExpression listed = pattern(
            uR"(^(?:[-*•]\s+)?[`*+\[]*(?:[$@&]\{)?(\w+)[`*+\]}]*\s*?(\([^)]*\)|\[[^\]]*\])?(?:\s*(?:::?|：|--?\s|–)\s*|\s{2,}|(?<=[\]`+])\s|$)(.*))"_s);
        for (const QRegularExpression& tag : tagged) {
            if (const QRegularExpressionMatch match = tag.match(line); match.hasMatch()) {
                enter(Section::Parameters);
                describe(match, indent);
                return true;
            }
        }
        const QRegularExpressionMatch match = listed.match(line);
        const bool continues = m_parameter && indent > m_parameterIndent && match.capturedLength(3) == 0;
        if (!match.hasMatch() || m_section == Section::Other || continues)
            return false;
        // In prose, only a line that sets the name off from a description is about a parameter.
        if (m_section == Section::Prose && (match.capturedLength(3) == 0 || line[match.capturedStart(3) - 2] == u'`'))
            return false;
        return describe(match, indent);
    }

    bool describe(const QRegularExpressionMatch& match, qsizetype indent)
    {
        const auto found = std::ranges::find(m_scope.parameters, match.captured(1), &Parameter::name);
        if (found == m_scope.parameters.end())
            return false;
        m_parameter = &*found;
        m_parameterIndent = indent;
        // NumPy puts the type after the colon, and the description on the lines below.
        static const QRegularExpression type = pattern(
            uR"(^(\{.*\}|(str|int|float|bool|list|dict|tuple|set|bytes|callable|object|array\w*)(\[.*\]| (of|or) \w+)*)(, *(optional|default.*))?$)"_s);
        const bool isType = type.match(match.captured(3)).hasMatch();
        static const QRegularExpression typed = pattern(uR"(^\w+ : \S+( (or|of) \S+)*(, optional)?$)"_s);
        m_describedByType = typed.match(match.captured()).hasMatch();
        found->description = isType ? QString() : match.captured(3);
        if (found->values.isEmpty())
            found->values = quotedValues(isType ? match.captured(3) : match.captured(2));
        return true;
    }

    Scope& m_scope;
    Section m_section = Section::Prose;
    Parameter* m_parameter = nullptr;
    qsizetype m_parameterIndent = 0;
    /// What followed the parameter's name is a type, if a description comes below it.
    bool m_describedByType = false;
    /// Lines deeper than this belong to a reST literal block or directive.
    std::optional<qsizetype> m_literalIndent;
    bool m_fenced = false;
    bool m_inSample = false;
};

} // namespace

void document(Scope& scope, const QString& documentation)
{
    DocumentationReader reader(scope);
    for (const QString& line : documentation.split(u'\n'))
        reader.read(line);
    scope.description = withoutMarkup(scope.description);
    for (Parameter& parameter : scope.parameters)
        parameter.description = withoutMarkup(parameter.description);
}

QStringList quotedValues(const QString& text)
{
    static const QRegularExpression quoted(uR"((["'])(.*?)\1)"_s);
    QStringList values;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text))
        values.append(match.captured(2));
    values.removeAll(QString());
    values.removeDuplicates();
    return values;
}

} // namespace tl::code
