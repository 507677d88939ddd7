#include "core/base/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace tl {

namespace {

bool install(const QLocale& locale, const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(locale, catalogue, "_", folder) && QCoreApplication::installTranslator(translator);
}

} // namespace

void useLanguage(const QLocale& locale)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // A locale lists fallback languages too, and English, which needs no catalogue, would lose to any of them.
    const QLocale wanted(locale.uiLanguages().value(0));
    if (install(wanted, "testloom", ":/translations"))
        install(wanted, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tl
