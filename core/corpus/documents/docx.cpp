#include "core/base/archive.h"
#include "core/base/tr.h"
#include "core/corpus/documents/documents.h"
#include "core/corpus/office.h"

#include <QRegularExpression>

namespace tl {

bool isDocx(const CorpusFile& file)
{
    return isOfficeFile(file, {"docx", "docm"}, u"word"_s);
}

QString docxProse(const CorpusFile& file)
{
    static const QRegularExpression mainPart(uR"(^word/document\d*\.xml$)"_s);
    static const QRegularExpression styleWithoutProse(uR"(code|preformatted|verbatim|^toc\d)"_s,
                                                      QRegularExpression::CaseInsensitiveOption);
    const auto members = readZip(file.path, [](const QString& name) { return name.contains(mainPart); });

    Paragraphs paragraphs;
    bool isProse = true;
    walkXml(members.values().value(0), file, [&](const QXmlStreamReader& xml, const QStringList& open) {
        const QString& element = open.last();
        if (element == "p" && !xml.isCharacters()) {
            paragraphs.end();
            isProse = true;
        } else if (xml.isStartElement() && element == "pStyle") {
            isProse = !attributeOf(xml, u"val").contains(styleWithoutProse);
        } else if (xml.isStartElement() && (element == "tab" || element == "br" || element == "cr")) {
            paragraphs.add(u" "_s);
        } else if (xml.isStartElement() && element == "noBreakHyphen") {
            paragraphs.add(u"-"_s);
        } else if (xml.isCharacters() && element == "t" && isProse) {
            // These repeat text that stands elsewhere: for older programs, as it was before a move, and as sounds.
            if (!open.contains(u"Fallback") && !open.contains(u"moveFrom") && !open.contains(u"rt"))
                paragraphs.add(xml.text().toString());
        }
    });
    return paragraphs.finish();
}

} // namespace tl
