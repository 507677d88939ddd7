#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"
#include "core/corpus/office.h"

#include <QRegularExpression>

namespace tl {

namespace {

/// Which styles of paragraphs are for code or for a table of contents. A style's ID depends on the language of Word,
/// so its name decides, or that of a style that it is based on.
class DocxStyles {
public:
    DocxStyles(const QByteArray& part, const CorpusFile& file)
    {
        if (part.isEmpty())
            return;
        QString id;
        walkXml(part, file, [&](const QXmlStreamReader& xml, const QStringList& open) {
            if (xml.isStartElement() && open.last() == "style")
                id = attributeOf(xml, u"styleId");
            else if (xml.isStartElement() && open.last() == "name")
                m_names.insert(id, attributeOf(xml, u"val"));
            else if (xml.isStartElement() && open.last() == "basedOn")
                m_bases.insert(id, attributeOf(xml, u"val"));
        });
    }

    bool isProse(QString id) const
    {
        static const QRegularExpression withoutProse(
            uR"((\b|_|source|html)code|preformatted|verbatim|listing|macro|^toc ?\d|代[码碼]|程式碼|预设格式|^目[录錄] ?\d)"_s,
            QRegularExpression::CaseInsensitiveOption);
        constexpr int mostBases = 20;
        for (int depth = 0; depth < mostBases && !id.isEmpty(); ++depth, id = m_bases.value(id)) {
            if (m_names.value(id, id).contains(withoutProse))
                return false;
        }
        return true;
    }

private:
    QHash<QString, QString> m_names;
    QHash<QString, QString> m_bases;
};

void addDocxPart(const QByteArray& part, const DocxStyles& styles, const CorpusFile& file, Paragraphs& paragraphs)
{
    bool isProse = true;
    walkXml(part, file, [&](const QXmlStreamReader& xml, const QStringList& open) {
        const QString& element = open.last();
        if (element == "p" && !xml.isCharacters()) {
            paragraphs.end();
            isProse = true;
        } else if (xml.isStartElement() && element == "pStyle" && !open.contains(u"pPrChange")) {
            isProse = styles.isProse(attributeOf(xml, u"val"));
        } else if (xml.isStartElement() && (element == "tab" || element == "br" || element == "cr")) {
            paragraphs.add(u" "_s);
        } else if (xml.isStartElement() && element == "noBreakHyphen" && isProse) {
            paragraphs.add(u"-"_s);
        } else if (xml.isCharacters() && element == "t" && isProse) {
            // These repeat text that stands elsewhere: for older programs, as it was before a move, and as sounds.
            if (!open.contains(u"Fallback") && !open.contains(u"moveFrom") && !open.contains(u"rt"))
                paragraphs.add(xml.text().toString());
        }
    });
}

} // namespace

bool isDocx(const CorpusFile& file)
{
    return isOfficeFile(file, {"docx", "docm"}, u"word"_s);
}

QString docxProse(const CorpusFile& file)
{
    const OfficeParts parts(file, u"word/document.xml"_s);
    const DocxStyles styles(parts.linked(u"styles"), file);
    Paragraphs paragraphs;
    addDocxPart(parts.main(), styles, file, paragraphs);
    for (const QByteArray& notes : {parts.linked(u"footnotes"), parts.linked(u"endnotes")}) {
        if (!notes.isEmpty())
            addDocxPart(notes, styles, file, paragraphs);
    }
    return paragraphs.finish();
}

} // namespace tl
