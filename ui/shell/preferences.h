#pragma once

#include "ui/widgets/theme.h"

#include <QStringList>

namespace tl {

/// The user's own settings, which hold for every project.
struct Preferences {
    theme::Scheme scheme = theme::Scheme::System;
    /// A locale's name, such as "zh_CN"; empty for the system's.
    QString language;

    static Preferences load();
    void save() const;
    /// Sets the colours, and the language of whatever is made afterwards.
    void apply() const;
};

/// The latest first; only those that still exist.
QStringList recentProjects();
void addRecentProject(const QString& path);

} // namespace tl
