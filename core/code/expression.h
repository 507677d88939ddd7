#pragma once

#include <QString>

/// Taking apart the expressions of summary.h.
namespace tl::code {

/// "start" for "net.routers().start" and for "net.start()".
inline QStringView lastName(QStringView expression)
{
    while (expression.endsWith(u"()"))
        expression.chop(2);
    return expression.sliced(expression.lastIndexOf(u'.') + 1);
}

/// "net.routers()" for "net.routers().start"; empty for a lone name.
inline QStringView receiverOf(QStringView expression)
{
    return expression.first(std::max<qsizetype>(expression.lastIndexOf(u'.'), 0));
}

/// Lower case, without spaces and underscores: the form in which Robot compares keywords, and we compare loose names.
inline QString looseName(QStringView name)
{
    return name.toString().toLower().remove(u' ').remove(u'_');
}

} // namespace tl::code
