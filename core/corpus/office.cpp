#include "core/corpus/office.h"

#include "core/base/archive.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QUrl>

namespace tl {

bool isOfficeFile(const CorpusFile& file, const QStringList& suffixes, const QString& folder)
{
    // Office keeps a lock file of that name beside each open file.
    if (!file.named)
        return file.hasSuffix(suffixes) && !file.path.contains("/~$");
    if (!isZip(file.start))
        return file.hasSuffix(suffixes) && file.isBinary();
    bool found = false;
    bool isOtherKind = false;
    readZip(file.path, [&](const QString& name) {
        found = found || name.startsWith(folder + '/', Qt::CaseInsensitive);
        isOtherKind = isOtherKind || name.startsWith("xl/") || name.startsWith("word/");
        return false;
    });
    return found || (!isOtherKind && file.hasSuffix(suffixes));
}

void walkXml(const QByteArray& bytes, const CorpusFile& file, const XmlVisitor& visit)
{
    QXmlStreamReader xml(bytes);
    QStringList open;
    for (qint64 tokens = 1; !xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD; ++tokens) {
        constexpr qint64 tokensBetweenReports = 20'000;
        file.progress.check();
        if (tokens % tokensBetweenReports == 0)
            file.progress.report(Tr::tr("Reading %1").arg(file.name), xml.characterOffset(), bytes.size());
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

OfficeParts::OfficeParts(const CorpusFile& file, const QString& usualMain) : m_main(usualMain)
{
    const auto members = readZip(file.path, [](const QString& name) {
        return name.endsWith(u".xml", Qt::CaseInsensitive) || name.endsWith(u".rels", Qt::CaseInsensitive);
    });
    for (const auto& [name, bytes] : members.asKeyValueRange())
        m_parts.insert(name.toLower().replace(u'\\', u'/'), bytes);
    for (const Link& link : linksOf({}, file)) {
        if (link.type == u"officeDocument")
            m_main = link.part;
    }
    m_links = linksOf(m_main, file);
}

QByteArray OfficeParts::linked(QStringView type) const
{
    const auto link = std::ranges::find(m_links, type, [](const Link& other) { return QStringView(other.type); });
    return link == m_links.end() ? QByteArray() : part(link->part);
}

std::vector<OfficeParts::Link> OfficeParts::linksOf(const QString& name, const CorpusFile& file) const
{
    const QString folder = name.left(name.lastIndexOf(u'/') + 1);
    const QByteArray relationships = part(folder + "_rels/" + name.mid(folder.size()) + ".rels");
    std::vector<Link> links;
    if (relationships.isEmpty())
        return links;
    walkXml(relationships, file, [&](const QXmlStreamReader& xml, const QStringList&) {
        const QString target = QUrl::fromPercentEncoding(attributeOf(xml, u"Target").toUtf8());
        if (xml.isStartElement() && !target.isEmpty())
            links.push_back({attributeOf(xml, u"Id"), attributeOf(xml, u"Type").section(u'/', -1),
                             QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)});
    });
    return links;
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
