#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace tl {

enum class SourceKind { Unknown, Docs, Functions, History, Code, Glossary, Coverage, Results };

/// As `import --as` takes them, in the enum's order; the first is empty.
const QStringList& sourceKindNames();
QString sourceKindName(SourceKind kind);
SourceKind sourceKindNamed(const QString& name);
/// For the user.
QString sourceKindTitle(SourceKind kind);

/// Whether the kind comes as rows with named fields.
bool isRecordKind(SourceKind kind);
/// Whether the kind belongs to a test run, not to the corpus.
bool isRunKind(SourceKind kind);

/// How one imported path is read. It is saved with the source.
struct SourceSettings {
    /// Unknown: each file's content decides.
    SourceKind kind = SourceKind::Unknown;
    /// For files without a byte order mark; empty for UTF-8.
    QString encoding = {};
    /// Calls that begin a step, beside the common ones.
    QStringList stepMarkers = {};
    /// Wildcards for the paths and functions to leave out.
    QStringList excludes = {};
    /// For a table's fields, the column's title or its number from 1, or nothing to leave the field out.
    /// Steps and expected results may have several columns, between commas. The other fields are found by their usual
    /// titles.
    QMap<QString, QString> columns = {};
    /// The one worksheet to read; empty for all.
    QString sheet = {};

    bool operator==(const SourceSettings&) const = default;
};

/// `settings`, with what it leaves empty taken from `saved`.
SourceSettings completedFrom(SourceSettings settings, const SourceSettings& saved);

QJsonObject settingsAsJson(const SourceSettings& settings);
SourceSettings settingsFromJson(const QJsonObject& json);

} // namespace tl
