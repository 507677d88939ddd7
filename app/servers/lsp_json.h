#pragma once

#include "core/assisting/findings.h"
#include "core/assisting/step_help.h"

#include <QJsonArray>
#include <QJsonObject>

/// The structures of the Language Server Protocol 3.17.
namespace tl::servers {

/// What an editor has said that it can do.
struct EditorAbilities {
    explicit EditorAbilities(const QJsonValue& capabilities = {});

    bool hasSnippets = false;
    bool hasMarkdownHover = false;
    bool hasMarkdownCompletion = false;
    bool resolvesActions = false;
    bool showsProgress = false;
};

struct OpenDocument {
    /// As the editor spells it.
    QString uri;
    EditedFile file;
    int version = 0;
    bool hasCrLf = false;
};

/// Empty for a URI that names no local file.
QString pathOfUri(const QString& uri);
QString uriOfPath(const QString& path);

/// Throws RpcError if it is no Position.
TextPosition positionFrom(const QJsonValue& json, const QString& name);

QJsonObject completionListJson(const std::vector<Completion>& completions, const OpenDocument& document,
                               TextPosition cursor, const EditorAbilities& abilities);
QJsonObject hoverJson(const Assistant& assistant, const StepAdvice& advice, const EditorAbilities& abilities);
QJsonObject workspaceEditJson(const std::vector<TextEdit>& edits, const OpenDocument& document);
QJsonArray diagnosticsJson(const std::vector<Finding>& findings, const QStringList& lines);

} // namespace tl::servers
