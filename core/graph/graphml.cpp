#include "core/base/tr.h"
#include "core/graph/graph.h"

#include <QXmlStreamWriter>

namespace tl {
namespace {

void writeKey(QXmlStreamWriter& xml, const QString& owner, const QString& name, const QString& type)
{
    xml.writeEmptyElement(u"key"_s);
    xml.writeAttribute(u"id"_s, owner + u'-' + name);
    xml.writeAttribute(u"for"_s, owner);
    xml.writeAttribute(u"attr.name"_s, name);
    xml.writeAttribute(u"attr.type"_s, type);
}

/// XML has no way to write most control characters.
void writeData(QXmlStreamWriter& xml, const QString& key, QString value)
{
    std::ranges::replace_if(
        value, [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c >= u'\xfffe'; }, QChar(u' '));
    xml.writeStartElement(u"data"_s);
    xml.writeAttribute(u"key"_s, key);
    xml.writeCharacters(value);
    xml.writeEndElement();
}

} // namespace

QByteArray Graph::toGraphml() const
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement(u"graphml"_s);
    xml.writeDefaultNamespace(u"http://graphml.graphdrawing.org/xmlns"_s);
    writeKey(xml, u"node"_s, u"kind"_s, u"string"_s);
    writeKey(xml, u"node"_s, u"name"_s, u"string"_s);
    writeKey(xml, u"edge"_s, u"kind"_s, u"string"_s);
    writeKey(xml, u"edge"_s, u"weight"_s, u"double"_s);
    xml.writeStartElement(u"graph"_s);
    xml.writeAttribute(u"edgedefault"_s, u"directed"_s);
    for (NodeId id = 0; const Node& node : nodes()) {
        xml.writeStartElement(u"node"_s);
        xml.writeAttribute(u"id"_s, QString::number(id++));
        writeData(xml, u"node-kind"_s, tl::nameOf(node.kind));
        writeData(xml, u"node-name"_s, node.name);
        xml.writeEndElement();
    }
    for (const Edge& edge : edges()) {
        xml.writeStartElement(u"edge"_s);
        xml.writeAttribute(u"source"_s, QString::number(edge.source));
        xml.writeAttribute(u"target"_s, QString::number(edge.target));
        writeData(xml, u"edge-kind"_s, tl::nameOf(edge.kind));
        writeData(xml, u"edge-weight"_s, QString::number(weightOf(edge.kind), 'g', QLocale::FloatingPointShortest));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace tl
