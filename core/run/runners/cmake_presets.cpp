#include "core/run/runners/cmake_presets.h"

#include "core/base/input.h"
#include "core/base/json_lines.h"
#include "core/base/output.h"
#include "core/base/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace tl::ctest {
namespace {

QJsonObject presetFile(const QString& path)
{
    return QFile::exists(path) ? QJsonDocument::fromJson(readBytes(path)).object() : QJsonObject();
}

/// A preset and those that it inherits from, in the order in which they count.
QList<QJsonObject> lineageOf(const QString& name, QList<QJsonObject> presets)
{
    const auto found =
        std::ranges::find(presets, name, [](const QJsonObject& one) { return one["name"_L1].toString(); });
    if (found == presets.end())
        return {};
    QList<QJsonObject> lineage{presets.takeAt(found - presets.begin())};
    for (const QString& parent : lineage.first().value("inherits"_L1).toVariant().toStringList())
        lineage << lineageOf(parent, presets);
    return lineage;
}

} // namespace

Presets::Presets(QString copy) : m_copy(std::move(copy))
{
    read(m_copy + u"/CMakeUserPresets.json"_s);
    read(m_copy + u"/CMakePresets.json"_s);
}

void Presets::read(const QString& path)
{
    if (m_files.contains(path))
        return;
    m_files << path;
    const QJsonObject file = presetFile(path);
    for (const auto& preset : file["configurePresets"_L1].toArray())
        m_configurePresets << preset.toObject();
    for (const auto& preset : file["testPresets"_L1].toArray())
        m_testPresets << preset.toObject();
    for (const auto& included : file["include"_L1].toArray())
        read(QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(included.toString())));
}

QString Presets::usualConfigurePreset() const
{
    static const QRegularExpression foreign(u"win|msvc|mac|xcode|android|ios|^testloom$"_s);
    QStringList names;
    for (const QJsonObject& preset : m_configurePresets) {
        if (const QString name = preset["name"_L1].toString(); !preset["hidden"_L1].toBool() && !name.contains(foreign))
            names << name;
    }
    return (names.filter(u"default") + names.filter(u"dev") + names.filter(u"debug", Qt::CaseInsensitive) + names)
        .value(0);
}

QString Presets::configurePresetOf(const QString& testPreset) const
{
    for (const QJsonObject& preset : lineageOf(testPreset, m_testPresets)) {
        if (preset.contains("configurePreset"_L1))
            return preset["configurePreset"_L1].toString();
    }
    throw Error(Tr::tr("There is no test preset called '%1'. To list them: ctest --list-presets").arg(testPreset));
}

QProcessEnvironment Presets::environmentOf(const QString& testPreset, QProcessEnvironment environment) const
{
    static const QRegularExpression variable(uR"(\$p?env\{(\w+)\})"_s);
    QList<QJsonObject> presets =
        lineageOf(testPreset, m_testPresets) + lineageOf(configurePresetOf(testPreset), m_configurePresets);
    std::ranges::reverse(presets);
    for (const QJsonObject& preset : std::as_const(presets)) {
        const QJsonObject variables = preset["environment"_L1].toObject();
        for (const QString& name : variables.keys()) {
            const QString written = variables[name].toString();
            QString value = QString(written).replace(u"${sourceDir}"_s, m_copy).replace(u"${pathListSep}"_s, u":"_s);
            for (const QRegularExpressionMatch& match : variable.globalMatch(written))
                value.replace(match.captured(), environment.value(match.captured(1)));
            if (variables[name].isNull())
                environment.remove(name);
            else
                environment.insert(name, value);
        }
    }
    return environment;
}

QString Presets::redirect(const QString& testPreset, const QString& buildFolder) const
{
    QString name = u"testloom"_s;
    const QString path = m_copy + u"/CMakeUserPresets.json"_s;
    QJsonObject file = presetFile(path);
    if (file.isEmpty())
        file.insert("version"_L1, presetFile(m_copy + u"/CMakePresets.json"_s).value("version"_L1));
    const auto add = [&](QLatin1StringView kind, const QJsonObject& preset) {
        QJsonArray presets{preset};
        for (const auto& other : file.value(kind).toArray()) {
            if (other.toObject().value("name"_L1) != name)
                presets << other;
        }
        file.insert(kind, presets);
    };
    add("configurePresets"_L1,
        {{u"name"_s, name}, {u"inherits"_s, configurePresetOf(testPreset)}, {u"binaryDir"_s, buildFolder}});
    add("testPresets"_L1, {{u"name"_s, name}, {u"inherits"_s, testPreset}, {u"configurePreset"_s, name}});
    // It may be a link to a file of the user's.
    QFile::remove(path);
    saveFile(path, QJsonDocument(file).toJson());
    return name;
}

} // namespace tl::ctest
