#include "lsp_json.h"

#include "json_rpc.h"

#include "core/base/json_lines.h"
#include "core/base/tr.h"
#include "core/recommend/reason.h"

#include <QRegularExpression>
#include <QUrl>

namespace tl::servers {
namespace {

enum CompletionItemKind { TextItem = 1, FunctionItem = 3 };
enum InsertTextFormat { PlainText = 1, Snippet = 2 };
enum InsertTextMode { AsIs = 1, AdjustIndentation = 2 };
enum DiagnosticSeverity { WarningSeverity = 2, InformationSeverity = 3 };

QJsonObject rangeJson(int line, int column, int endLine, int endColumn)
{
    return {{"start", QJsonObject{{"line", line}, {"character", column}}},
            {"end", QJsonObject{{"line", endLine}, {"character", endColumn}}}};
}

QJsonObject editJson(TextEdit edit, const OpenDocument& document)
{
    return {{"range", rangeJson(edit.line, edit.column, edit.endLine, edit.endColumn)},
            {"newText", document.hasCrLf ? edit.text.replace(u'\n', u"\r\n"_s) : edit.text}};
}

QJsonArray editsJson(const std::vector<TextEdit>& edits, const OpenDocument& document)
{
    return jsonArrayOf(edits, [&](const TextEdit& edit) { return editJson(edit, document); });
}

/// Writes Markdown or plain text. Users' text stays text in both.
struct Markup {
    bool isMarkdown = false;

    QString text(QString plain) const
    {
        static const QRegularExpression special(uR"((?=[\\`*\[\]<>&~|#]|(?<![\pL\pN])_|_(?![\pL\pN])|^[-+]))"_s);
        return isMarkdown ? plain.replace(special, u"\\"_s) : plain;
    }

    /// The fence is longer than any run of backticks inside it.
    QString code(const QString& plain, bool isBlock) const
    {
        QString fence(isBlock ? 3 : 1, u'`');
        while (plain.contains(fence))
            fence += u'`';
        const QString gap = isBlock ? u"\n"_s : fence.size() > 1 ? u" "_s : QString();
        return isMarkdown ? fence + gap + plain + gap + fence : plain;
    }

    QJsonObject json(const QStringList& paragraphs) const
    {
        return {{"kind", isMarkdown ? "markdown" : "plaintext"}, {"value", paragraphs.join(u"\n\n"_s).trimmed()}};
    }
};

/// Editors indent a snippet's further lines like the cursor's, and some take several lines only as a snippet.
TextEdit asSnippet(TextEdit edit, const QString& line)
{
    edit.text.replace(u'\n' + indentationOf(line.first(edit.column)), u"\n"_s);
    edit.text.replace(u'\\', uR"(\\)"_s).replace(u'$', uR"(\$)"_s);
    return edit;
}

} // namespace

EditorAbilities::EditorAbilities(const QJsonValue& capabilities)
{
    const QJsonValue document = capabilities[u"textDocument"];
    const QJsonValue item = document[u"completion"][u"completionItem"];
    const QJsonValue action = document[u"codeAction"];
    hasSnippets = item[u"snippetSupport"].toBool();
    hasMarkdownHover = document[u"hover"][u"contentFormat"].toArray().contains(u"markdown"_s);
    hasMarkdownCompletion = item[u"documentationFormat"].toArray().contains(u"markdown"_s);
    resolvesActions =
        action[u"dataSupport"].toBool() && action[u"resolveSupport"][u"properties"].toArray().contains(u"edit"_s);
    showsProgress = capabilities[u"window"][u"workDoneProgress"].toBool();
}

QString pathOfUri(const QString& uri)
{
    const QString path = QUrl(uri).toLocalFile();
    return path.isEmpty() ? path : resolvedLinks(path);
}

QString uriOfPath(const QString& path)
{
    return QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded);
}

TextPosition positionFrom(const QJsonValue& json, const QString& name)
{
    const TextPosition position{json[u"line"].toInt(-1), json[u"character"].toInt(-1)};
    if (position.line < 0 || position.column < 0)
        throw RpcError{RpcError::InvalidParams, Tr::tr("'%1' is missing, or of the wrong type.").arg(name)};
    return position;
}

QJsonObject completionListJson(const std::vector<Completion>& completions, const OpenDocument& document,
                               TextPosition cursor, const EditorAbilities& abilities)
{
    const Markup markup{abilities.hasMarkdownCompletion};
    const QString line = document.file.lines.value(cursor.line);
    QJsonArray items;
    for (const Completion& completion : completions) {
        const bool isCode = completion.kind == Completion::Kind::Code;
        const bool isSnippet = isCode && abilities.hasSnippets;
        // The server has done the filtering, so each item must pass the editor's own filter.
        const QString typed = line.left(cursor.column).mid(completion.edit.column);
        QJsonObject item{
            {"label", completion.label},
            {"kind", isCode ? FunctionItem : TextItem},
            {"detail", completion.detail},
            {"sortText", u"%1"_s.arg(items.size(), 3, 10, QChar(u'0'))},
            {"filterText", completion.label.startsWith(typed) ? completion.label : typed},
            {"insertTextFormat", isSnippet ? Snippet : PlainText},
            {"insertTextMode", isSnippet ? AdjustIndentation : AsIs},
            {"textEdit", editJson(isSnippet ? asSnippet(completion.edit, line) : completion.edit, document)}};
        if (isCode) {
            item[u"documentation"] =
                markup.json({markup.code(completion.code, true), markup.text(completion.description)});
            item[u"additionalTextEdits"] = editsJson(completion.otherEdits, document);
        }
        items << item;
    }
    return {{"isIncomplete", true}, {"items", items}};
}

QJsonObject hoverJson(const Assistant& assistant, const StepAdvice& advice, const EditorAbilities& abilities)
{
    constexpr qsizetype longestSummary = 160;
    const Markup markup{abilities.hasMarkdownHover};
    const QString lineBreak = markup.isMarkdown ? u"  \n   "_s : u"\n   "_s;
    QStringList paragraphs = {titleOf(advice.answer.confidence)};
    for (const Recommendation& result : advice.answer.results) {
        const Function& function = assistant.recommender().corpus().functions[result.function];
        QStringList lines = {u"%1. %2 %3%"_s.arg(QString::number(paragraphs.size()), markup.code(function.name, false),
                                                 QString::number(qRound(100 * result.probability)))};
        if (!function.location.file.isEmpty())
            lines.front() += u" · "_s + markup.text(assistant.placeText(function.location));
        if (!function.description.isEmpty())
            lines << markup.text(shortened(function.description, longestSummary));
        if (!result.paths.empty())
            lines << markup.text(Tr::tr("%1: %2").arg(titleOf(result.paths.front().kind), strongestPathOf(result)));
        paragraphs << lines.join(lineBreak);
    }
    paragraphs << markup.text(remarksOn(advice.answer));
    return {{"contents", markup.json(paragraphs)}};
}

QJsonObject workspaceEditJson(const std::vector<TextEdit>& edits, const OpenDocument& document)
{
    return {{"changes", QJsonObject{{document.uri, editsJson(edits, document)}}}};
}

QJsonArray diagnosticsJson(const std::vector<Finding>& findings, const QStringList& lines)
{
    return jsonArrayOf(findings, [&](const Finding& finding) {
        const QString line = lines.value(finding.line);
        return QJsonObject{
            {"range", rangeJson(finding.line, int(indentationOf(line).size()), finding.line, int(line.size()))},
            {"severity", finding.isWarning ? WarningSeverity : InformationSeverity},
            {"code", finding.kind},
            {"source", "testloom"},
            {"message", finding.message}};
    });
}

} // namespace tl::servers
