#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QString>

namespace tl {

using namespace Qt::StringLiterals;

/// The one translation context: every text that a user reads goes through Tr::tr().
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// Fills %1 of the form that suits `count`: counted(n, Tr::tr("%1 step"), Tr::tr("%1 steps")).
inline QString counted(qint64 count, const QString& one, const QString& many)
{
    return (count == 1 ? one : many).arg(QLocale().toString(count));
}

} // namespace tl
