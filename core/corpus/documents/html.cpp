#include "core/base/input.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringDecoder>

#include <libxml/HTMLparser.h>
#include <mutex>

namespace tl {

namespace {

QByteArrayView viewOf(const xmlChar* text)
{
    return reinterpret_cast<const char*>(text);
}

/// As in a browser, every element is inline but those that HTML shows as blocks.
bool isInline(const xmlChar* element)
{
    static const QSet<QByteArrayView> blocks{
        "address", "article", "aside",  "blockquote", "body",   "caption",  "center",     "dd",     "details",
        "dialog",  "dir",     "div",    "dl",         "dt",     "fieldset", "figcaption", "figure", "footer",
        "form",    "frame",   "h1",     "h2",         "h3",     "h4",       "h5",         "h6",     "head",
        "header",  "hgroup",  "hr",     "html",       "iframe", "legend",   "li",         "main",   "menu",
        "nav",     "ol",      "option", "p",          "pre",    "section",  "summary",    "table",  "tbody",
        "td",      "tfoot",   "th",     "thead",      "title",  "tr",       "ul"};
    return !blocks.contains(viewOf(element));
}

/// Old manuals never close some elements, such as anchors and the paragraphs between them. The parser then puts each
/// inside the last, although the text is flat.
bool isOftenLeftOpen(const xmlChar* element)
{
    static const QSet<QByteArrayView> names{"p", "li", "dt", "dd", "center"};
    return isInline(element) || names.contains(viewOf(element));
}

/// The parser searches the open elements for each end tag, so those that are left open need a limit too.
constexpr int mostOpenElements = 20'000;

bool holdsNoProse(const xmlChar* element, const xmlChar** attributes)
{
    static const QSet<QByteArrayView> names{"title",    "script", "style",  "pre",      "nav", "footer", "noscript",
                                            "template", "svg",    "select", "textarea", "rt",  "rp"};
    static const QSet<QByteArrayView> roles{"navigation", "search", "contentinfo", "headerlink"};
    for (; attributes != nullptr && *attributes != nullptr; attributes += 2) {
        if ((viewOf(attributes[0]) == "role" || viewOf(attributes[0]) == "class") &&
            roles.contains(viewOf(attributes[1])))
            return true;
    }
    return names.contains(viewOf(element));
}

struct ProseCollector {
    htmlParserCtxtPtr parser = nullptr;
    Paragraphs paragraphs = {};
    int depth = 0;
    /// Those of the open elements that count as nesting.
    int nesting = 0;
    /// The depth of the element that is being passed over, or 0.
    int skippedDepth = 0;
    bool isTooDeep = false;

    static void start(void* self, const xmlChar* element, const xmlChar** attributes)
    {
        auto& collector = *static_cast<ProseCollector*>(self);
        collector.nesting += isOftenLeftOpen(element) ? 0 : 1;
        if (++collector.depth > mostOpenElements || collector.nesting > limits::nesting) {
            collector.isTooDeep = true;
            xmlStopParser(collector.parser);
        }
        // A button is prose only inside a sentence, as in "Press <button>Save</button>".
        const bool isControl = viewOf(element) == "button" && !collector.paragraphs.isInside();
        if (collector.skippedDepth == 0 && (isControl || holdsNoProse(element, attributes)))
            collector.skippedDepth = collector.depth;
        if (viewOf(element) == "br")
            collector.paragraphs.add(u" "_s);
        if (!isInline(element))
            collector.paragraphs.end();
    }

    static void end(void* self, const xmlChar* element)
    {
        auto& collector = *static_cast<ProseCollector*>(self);
        collector.nesting -= isOftenLeftOpen(element) ? 0 : 1;
        if (collector.skippedDepth == collector.depth--)
            collector.skippedDepth = 0;
        if (!isInline(element))
            collector.paragraphs.end();
    }

    static void text(void* self, const xmlChar* text, int size)
    {
        auto& collector = *static_cast<ProseCollector*>(self);
        if (collector.skippedDepth == 0)
            collector.paragraphs.add(QString::fromUtf8(reinterpret_cast<const char*>(text), size));
    }
};

/// The one that the page declares. An editor that saves a page as UTF-8 leaves the old declaration in it.
QString encodingOfPage(const CorpusFile& file)
{
    // Browsers read these as their supersets, so pages use the supersets' characters.
    static const QHash<QString, QString> supersets{
        {"iso-8859-1", "windows-1252"}, {"us-ascii", "windows-1252"}, {"gb2312", "GB18030"}, {"gbk", "GB18030"}};
    if (!file.settings.encoding.isEmpty() || QByteArrayView(readBytes(file.path)).isValidUtf8())
        return file.settings.encoding;
    const QString declared = QString::fromLatin1(QStringDecoder::decoderForHtml(file.start).name());
    return supersets.value(declared.toLower(), declared);
}

} // namespace

bool isHtml(const CorpusFile& file)
{
    static const QRegularExpression opening(uR"(^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)\b)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return file.hasSuffix({"html", "htm", "xhtml"}) ||
           ((file.named || file.hasSuffix({"txt"})) && file.text.contains(opening));
}

QString htmlProse(const CorpusFile& file)
{
    return proseOfHtml(readUtf8(file.path, encodingOfPage(file)), file);
}

QString proseOfHtml(const QByteArray& utf8, const CorpusFile& file)
{
    static std::once_flag initialised;
    std::call_once(initialised, xmlInitParser);

    const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(htmlNewParserCtxt(), htmlFreeParserCtxt);
    ProseCollector collector{parser.get()};
    *parser->sax = {};
    parser->sax->startElement = ProseCollector::start;
    parser->sax->endElement = ProseCollector::end;
    parser->sax->characters = ProseCollector::text;
    parser->sax->ignorableWhitespace = ProseCollector::text;
    parser->userData = &collector;
    htmlCtxtReadMemory(parser.get(), utf8.constData(), static_cast<int>(utf8.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                           HTML_PARSE_IGNORE_ENC | static_cast<int>(XML_PARSE_HUGE));
    if (collector.isTooDeep)
        throw limits::nestedTooDeeply(file.path);
    return collector.paragraphs.finish();
}

} // namespace tl
