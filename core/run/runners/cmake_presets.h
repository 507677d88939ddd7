#pragma once

#include <QJsonObject>
#include <QProcessEnvironment>

namespace tl::ctest {

/// The CMake presets of a working copy.
class Presets {
public:
    explicit Presets(QString copy);

    /// The configure preset that a newcomer would take; empty if there is none.
    QString usualConfigurePreset() const;
    /// Throws Error if there is no such test preset.
    QString configurePresetOf(const QString& testPreset) const;
    /// The variables that a test preset gives its tests, on top of `environment`.
    QProcessEnvironment environmentOf(const QString& testPreset, QProcessEnvironment environment) const;
    /// Adds a test preset that differs from `testPreset` in its build folder alone, and returns its name. CTest does
    /// not let --test-dir override a preset's folder.
    QString redirect(const QString& testPreset, const QString& buildFolder) const;

private:
    void read(const QString& path);

    QString m_copy;
    QStringList m_files;
    QList<QJsonObject> m_configurePresets;
    QList<QJsonObject> m_testPresets;
};

} // namespace tl::ctest
