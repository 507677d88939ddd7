#include "ui/shell/preferences.h"

#include "core/base/language.h"

#include <QFileInfo>
#include <QSettings>

namespace tl {

namespace {

constexpr int recentProjectCount = 8;

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    return {static_cast<theme::Scheme>(settings.value("scheme").toInt()), settings.value("language").toString()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("scheme", static_cast<int>(scheme));
    settings.setValue("language", language);
}

void Preferences::apply() const
{
    theme::apply(scheme);
    useLanguage(language.isEmpty() ? QLocale::system() : QLocale(language));
}

QStringList recentProjects()
{
    QStringList paths = QSettings().value("recentProjects").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentProject(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList paths = recentProjects();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    QSettings().setValue("recentProjects", paths.mid(0, recentProjectCount));
}

} // namespace tl
