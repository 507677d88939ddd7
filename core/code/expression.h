#pragma once

#include <QString>

/// Taking apart the expressions of summary.h.
namespace tl::code {

/// "start" for "net.routers().start" and for "net.start()".
inline QStringView lastName(QStringView expression)
{
    qsizetype end = expression.size();
    while (end >= 2 && expression[end - 1] == u')' && expression[end - 2] == u'(')
        end -= 2;
    qsizetype start = end;
    while (start > 0 && expression[start - 1] != u'.')
        --start;
    return expression.sliced(start, end - start);
}

/// "net.routers()" for "net.routers().start"; empty for a lone name.
inline QStringView receiverOf(QStringView expression)
{
    return expression.first(std::max<qsizetype>(expression.lastIndexOf(u'.'), 0));
}

/// "net" for "net.routers().start" and for "net().start".
inline QStringView firstName(QStringView expression)
{
    const auto* end = std::ranges::find_if(expression, [](QChar sign) { return sign == u'.' || sign == u'('; });
    return {expression.begin(), end};
}

/// Lower case, without spaces and underscores: the form in which Robot compares keywords, and we compare loose names.
inline QString looseName(QStringView name)
{
    return name.toString().toLower().remove(u' ').remove(u'_');
}

} // namespace tl::code
