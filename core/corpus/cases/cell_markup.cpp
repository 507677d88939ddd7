#include "core/corpus/cases/cell_markup.h"

#include "core/base/tr.h"
#include "core/corpus/cases/case_columns.h"
#include "core/corpus/documents/documents.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tl {

namespace {

/// Those that editors write. Any other, and one with a bare word after its name, is a placeholder or test data.
const QRegularExpression& editorTag()
{
    static const QRegularExpression tag(
        uR"(<(/?)(p|div|br|hr|[ou]l|li|span|strong|em|[abisu]|font|su[bp]|code|pre|h[1-6]|blockquote|img|figure|table)"
        uR"(|t[rdh]|tbody|thead|colgroup|col|html|body|o:p|strike|del|ins|mark|var))"
        uR"((?:\s+[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))*+\s*/?>)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return tag;
}

bool holdsHtml(const QString& cell)
{
    static const QRegularExpression entity(uR"(&(nbsp|amp|quot|lt|gt|[lr][sd]quo|#\d+|#x[[:xdigit:]]+);)"_s);
    for (const QRegularExpressionMatch& tag : editorTag().globalMatch(cell)) {
        if (tag.capturedLength(1) > 0 || tag.captured(2).toLower() == u"br" || tag.capturedStart() == 0)
            return true;
    }
    return cell.contains(entity);
}

QString textOfHtmlCell(const QString& cell, const CorpusFile& file)
{
    static const QRegularExpression structure(uR"(<(p|div|br|li)\b)"_s, QRegularExpression::CaseInsensitiveOption);
    static const QStringList inlineTags{"span", "strong", "em",     "a",   "b",   "i",    "s",   "u",   "font", "sub",
                                        "sup",  "code",   "strike", "del", "ins", "mark", "var", "img", "o:p"};
    const bool keepsLines = !cell.contains(structure);
    QString html;
    qsizetype copied = 0;
    const auto copyUpTo = [&](qsizetype end) {
        html += cell.mid(copied, end - copied).replace(u'<', u"&lt;"_s).replace(u'\n', keepsLines ? "<hr>" : " ");
    };
    // For each open list, the number of its latest item, or -1 if it has bullets.
    std::vector<int> lists;
    for (const QRegularExpressionMatch& tag : editorTag().globalMatch(cell)) {
        copyUpTo(tag.capturedStart());
        copied = tag.capturedEnd();
        const QString name = tag.captured(2).toLower();
        const bool opens = tag.capturedLength(1) == 0;
        const bool isList = name == u"ol" || name == u"ul";
        if (isList && opens)
            lists.push_back(name == u"ol" ? 0 : -1);
        else if (isList && !lists.empty())
            lists.pop_back();
        if (name == u"li" && opens && lists.size() <= 1)
            html += lists.empty() || lists.back() < 0 ? u"<hr>• "_s : u"<hr>%1. "_s.arg(++lists.back());
        else if (!inlineTags.contains(name))
            html += (lists.empty() && name != u"td" && name != u"th") ? u"<hr>" : u" ";
    }
    copyUpTo(cell.size());
    return proseOfHtml(html.toUtf8(), file);
}

std::optional<std::vector<StoredStep>> stepsOfXml(const QString& cell)
{
    std::vector<StoredStep> steps;
    int strings = 0;
    QXmlStreamReader xml(cell);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"step") {
            steps.emplace_back();
            strings = 0;
        } else if (xml.name() == u"compref") {
            steps.push_back({.sharedSteps = xml.attributes().value("ref").toString()});
        } else if (xml.name() == u"parameterizedString" && !steps.empty()) {
            (strings++ == 0 ? steps.back().action : steps.back().expected) =
                xml.readElementText(QXmlStreamReader::IncludeChildElements);
        }
    }
    return xml.hasError() ? std::nullopt : std::optional(steps);
}

/// The fields of a step have the names that its columns would have.
void addJsonFields(const QJsonObject& object, StoredStep& step)
{
    static const QStringList otherNames{"desc", "description", "content"};
    for (const QString& name : object.keys()) {
        const std::optional<CaseField> field = caseFieldTitled(name);
        if (object[name].isObject())
            addJsonFields(object[name].toObject(), step);
        else if (object[name].isString() && (field == CaseField::Step || otherNames.contains(name)))
            step.action = object[name].toString();
        else if (object[name].isString() && field == CaseField::Expected)
            step.expected = object[name].toString();
    }
}

std::optional<std::vector<StoredStep>> stepsOfJson(const QString& cell)
{
    const QJsonDocument json = QJsonDocument::fromJson(cell.toUtf8());
    std::vector<StoredStep> steps;
    for (const QJsonValue item : json.array())
        addJsonFields(item.toObject(), steps.emplace_back(StoredStep{item.toString()}));
    const bool hasText = std::ranges::any_of(steps, [](const StoredStep& step) { return !step.action.isEmpty(); });
    return hasText ? std::optional(steps) : std::nullopt;
}

} // namespace

QString plainCellText(const QString& cell, const CorpusFile& file)
{
    static const QRegularExpression image(uR"(!\[[^\]\n]{0,200}\]\([^)\n]{0,2000}\))"_s);
    static const QRegularExpression link(uR"(\[([^\]\n]{1,200})\]\(https?:[^)\n]{0,2000}\))"_s);
    static const QRegularExpression bold(uR"((?<![\w*])\*\*(?=[^\s*])([^*\n]{1,400})\*\*)"_s);
    QString text = (cell.contains(u'<') || cell.contains(u'&')) && holdsHtml(cell) ? textOfHtmlCell(cell, file) : cell;
    // Some exports escape their HTML.
    if (cell.startsWith(u"&lt;") && text.contains(u"</") && holdsHtml(text))
        text = textOfHtmlCell(text, file);
    if (text.contains(u"](") || text.contains(u"**"))
        text.remove(image).replace(link, u"\\1"_s).replace(bold, u"\\1"_s);
    return withoutUnseenCharacters(text);
}

std::optional<std::vector<StoredStep>> storedStepsOf(const QString& cell)
{
    if (cell.startsWith(u"<steps"))
        return stepsOfXml(cell);
    return cell.startsWith(u'[') && cell.endsWith(u']') ? stepsOfJson(cell) : std::nullopt;
}

} // namespace tl
