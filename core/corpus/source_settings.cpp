#include "core/corpus/source_settings.h"

#include "core/base/tr.h"

#include <QJsonArray>

#include <array>

namespace tl {

const QStringList& sourceKindNames()
{
    static const QStringList names{"", "docs", "functions", "history", "code", "glossary", "coverage", "results"};
    return names;
}

QString sourceKindName(SourceKind kind)
{
    return sourceKindNames()[static_cast<int>(kind)];
}

SourceKind sourceKindNamed(const QString& name)
{
    return static_cast<SourceKind>(std::max<qsizetype>(sourceKindNames().indexOf(name), 0));
}

QString sourceKindTitle(SourceKind kind)
{
    static constexpr std::array titles{QT_TRANSLATE_NOOP("Tr", "Unknown"),   QT_TRANSLATE_NOOP("Tr", "Documents"),
                                       QT_TRANSLATE_NOOP("Tr", "Functions"), QT_TRANSLATE_NOOP("Tr", "History"),
                                       QT_TRANSLATE_NOOP("Tr", "Test code"), QT_TRANSLATE_NOOP("Tr", "Glossary"),
                                       QT_TRANSLATE_NOOP("Tr", "Coverage"),  QT_TRANSLATE_NOOP("Tr", "Test results")};
    return Tr::tr(titles[static_cast<int>(kind)]);
}

bool isRecordKind(SourceKind kind)
{
    return kind == SourceKind::Functions || kind == SourceKind::History || kind == SourceKind::Glossary;
}

bool isRunKind(SourceKind kind)
{
    return kind == SourceKind::Coverage || kind == SourceKind::Results;
}

SourceSettings completedFrom(SourceSettings settings, const SourceSettings& saved)
{
    const auto complete = [&]<typename Value>(Value SourceSettings::*field) {
        if (settings.*field == Value{})
            settings.*field = saved.*field;
    };
    // Columns mean nothing to another kind.
    if (settings.kind == SourceKind::Unknown || settings.kind == saved.kind)
        complete(&SourceSettings::columns);
    complete(&SourceSettings::kind);
    complete(&SourceSettings::encoding);
    complete(&SourceSettings::stepMarkers);
    complete(&SourceSettings::excludes);
    complete(&SourceSettings::sheet);
    return settings;
}

QJsonObject settingsAsJson(const SourceSettings& settings)
{
    QJsonObject columns;
    for (const auto& [field, column] : settings.columns.asKeyValueRange())
        columns.insert(field, column);
    return {{"kind", sourceKindName(settings.kind)},
            {"encoding", settings.encoding},
            {"stepMarkers", QJsonArray::fromStringList(settings.stepMarkers)},
            {"excludes", QJsonArray::fromStringList(settings.excludes)},
            {"columns", columns},
            {"sheet", settings.sheet}};
}

SourceSettings settingsFromJson(const QJsonObject& json)
{
    SourceSettings settings{.kind = sourceKindNamed(json["kind"].toString()),
                            .encoding = json["encoding"].toString(),
                            .stepMarkers = json["stepMarkers"].toVariant().toStringList(),
                            .excludes = json["excludes"].toVariant().toStringList(),
                            .sheet = json["sheet"].toString()};
    const QJsonObject columns = json["columns"].toObject();
    for (const QString& field : columns.keys())
        settings.columns.insert(field, columns[field].toString());
    return settings;
}

} // namespace tl
