#include "core/corpus/office.h"

#include "core/base/archive.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

namespace tl {

bool isOfficeFile(const CorpusFile& file, const QStringList& suffixes, const QString& folder)
{
    // Office keeps a lock file of that name beside each open file.
    if (!file.named)
        return file.hasSuffix(suffixes) && !file.path.contains("/~$");
    if (!isZip(file.start))
        return file.hasSuffix(suffixes) && file.isBinary();
    bool found = false;
    readZip(file.path, [&](const QString& name) {
        found = found || name.startsWith(folder + '/');
        return false;
    });
    return found;
}

void walkXml(const QByteArray& bytes, const CorpusFile& file, const XmlVisitor& visit)
{
    QXmlStreamReader xml(bytes);
    QStringList open;
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
        file.progress.check();
        if (xml.isStartElement())
            open.append(xml.name().toString());
        if (open.size() > limits::nesting)
            throw limits::nestedTooDeeply(file.path);
        if (xml.isStartElement() || xml.isEndElement() || (xml.isCharacters() && !open.isEmpty()))
            visit(xml, open);
        if (xml.isEndElement())
            open.removeLast();
    }
    if (xml.hasError() || xml.isDTD())
        throw Error(Tr::tr("The file is damaged: a part of it is missing or is not valid."), file.path);
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
}

} // namespace tl
