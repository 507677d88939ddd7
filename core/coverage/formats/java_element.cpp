#include "core/coverage/formats/java_element.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace tl::formats {
namespace {

QRegularExpressionMatch matchElement(const QString& text)
{
    static const QRegularExpression element(
        uR"(^(?<class>[\w.$-]+)#(?:(?<method>[^#]*\)):)?(?<line>\d{1,9})(?:[,;][-\d.E]*)?$)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return element.match(text);
}

} // namespace

bool isJavaElement(const QString& text)
{
    return matchElement(text).hasMatch();
}

std::optional<std::uint32_t> addJavaElement(const QString& text, RunBuilder& builder)
{
    const QRegularExpressionMatch match = matchElement(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QString method = match.captured(u"method");
    QStringList names = match.captured(u"class").split(u'$');
    // The layout with methods ends the package, which may be empty, at the first $.
    const QString package = !method.isEmpty() && names.size() > 1 ? names.takeFirst() : QString();
    QString path = package.isEmpty() ? names.first() : package + u'.' + names.first();
    const int file = builder.file(path.replace(u'.', u'/') + u".java"_s);
    const int number = match.captured(u"line").toInt();
    if (!method.isEmpty())
        builder.addFunction(file, number, number, names.join(u'.') + u'.' + method);
    return builder.line(file, number);
}

} // namespace tl::formats
