#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/code/languages/robot/robot.h"
#include "core/code/read/documentation.h"
#include "core/code/read/patterns.h"
#include "core/corpus/documents/documents.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tl::code {
namespace {

struct Keyword {
    QString name;
    QString documentation = {};
    /// As declared: "port: int = 22".
    QStringList arguments = {};
    bool offered = true;
    int line = 0;
};

QString plainText(QString documentation, const QString& format)
{
    // Tables hold examples.
    static const QRegularExpression htmlSamples(uR"((?s)<(table|pre)\b.*?</\1>)"_s);
    static const QRegularExpression robotSamples(uR"((?m)^\s*\| .*$)"_s);
    if (format.toUpper() != u"HTML")
        return documentation.remove(robotSamples);
    return proseOfHtml(documentation.remove(htmlSamples).toUtf8(), {});
}

Summary summaryOf(const QString& library, const QString& format, const std::vector<Keyword>& keywords)
{
    static const QRegularExpression argumentName(uR"(^[*$@&{]*([^\s:=}*/][^:=}]*))"_s);
    Summary summary;
    summary.scopes.front().name = library.section(u'.', -1);
    for (const Keyword& keyword : keywords) {
        if (keyword.name.isEmpty())
            throw Error(Tr::tr("A keyword has no name."), {}, keyword.line);
        Scope scope{.kind = keyword.offered ? Scope::Kind::Function : Scope::Kind::Internal,
                    .name = keyword.name,
                    .parent = 0,
                    .line = keyword.line,
                    .signature = (QStringList(keyword.name) + keyword.arguments).join(u"    ")};
        for (const QString& argument : keyword.arguments) {
            if (const QRegularExpressionMatch match = argumentName.match(argument); match.hasMatch())
                scope.parameters.push_back(
                    withDeclaration({match.captured(1).trimmed(),
                                     {},
                                     argument.contains(u"Literal[") ? quotedValues(argument) : QStringList()},
                                    argument));
        }
        if (keyword.name.contains(u"${"))
            scope.patterns.push_back(patternOfKeyword(keyword.name));
        document(scope, plainText(keyword.documentation, format));
        summary.scopes.push_back(std::move(scope));
    }
    return summary;
}

/// Before version 3 an argument is its text. Since then it is elements, of which the name comes first.
QString readArgument(QXmlStreamReader& xml)
{
    const QString declared = xml.attributes().value(u"repr"_s).toString();
    const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
    return declared.isEmpty() ? text.section(u'\n', 0, 0) : declared;
}

Keyword readKeyword(QXmlStreamReader& xml)
{
    Keyword keyword{.name = xml.attributes().value(u"name"_s).toString(),
                    .offered = xml.attributes().value(u"private"_s) != u"true",
                    .line = int(xml.lineNumber())};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"doc") {
            keyword.documentation = xml.readElementText();
        } else if (xml.name() == u"arguments") {
            while (xml.readNextStartElement())
                keyword.arguments.append(readArgument(xml));
        } else {
            xml.skipCurrentElement();
        }
    }
    return keyword;
}

/// Qt reads nested elements by recursion, so their depth is checked first.
void checkXml(const QString& text)
{
    QXmlStreamReader xml(text);
    for (int depth = 0; !xml.atEnd();) {
        xml.readNext();
        depth += int(xml.isStartElement()) - int(xml.isEndElement());
        if (depth > limits::nesting)
            throw limits::nestedTooDeeply({}, xml.lineNumber());
    }
    if (xml.hasError())
        throw Error(Tr::tr("The libdoc file is damaged: %1").arg(xml.errorString()), {}, xml.lineNumber());
}

} // namespace

Summary readLibdocJson(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonObject library = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw Error(Tr::tr("The libdoc file is damaged: %1").arg(error.errorString()), {},
                    bytes.left(error.offset).count('\n') + 1);
    if (!library[u"keywords"].isArray())
        throw Error(Tr::tr("The libdoc file has no list of keywords."));

    std::vector<Keyword> keywords;
    for (const QJsonValue entry : library[u"keywords"].toArray()) {
        Keyword keyword{.name = entry[u"name"].toString(), .documentation = entry[u"doc"].toString()};
        keyword.offered = !entry[u"private"].toBool() && !entry[u"tags"].toArray().contains(u"robot:private"_s);
        for (const QJsonValue argument : entry[u"args"].toArray())
            keyword.arguments.append(argument.toString(argument[u"repr"].toString(argument[u"name"].toString())));
        keywords.push_back(std::move(keyword));
    }
    return summaryOf(library[u"name"].toString(), library[u"docFormat"].toString(u"HTML"_s), keywords);
}

Summary readLibdocXml(const QString& text)
{
    checkXml(text);
    QXmlStreamReader xml(text);
    if (!xml.readNextStartElement() || xml.name() != u"keywordspec")
        throw Error(Tr::tr("The libdoc file has no list of keywords."));
    const QXmlStreamAttributes library = xml.attributes();
    std::vector<Keyword> keywords;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"kw")
            keywords.push_back(readKeyword(xml));
    }
    if (xml.hasError())
        throw Error(Tr::tr("The libdoc file is damaged: %1").arg(xml.errorString()), {}, xml.lineNumber());
    return summaryOf(library.value(u"name"_s).toString(), library.value(u"format"_s).toString(), keywords);
}

} // namespace tl::code
