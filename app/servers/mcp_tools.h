#pragma once

#include "core/assisting/assistant.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tl::servers {

/// The tools as tools/list gives them. Their texts are for a model, and are not translated.
const QJsonArray& toolDefinitions();

/// A tool's work, with its arguments read.
using ToolCall = std::function<QJsonObject(const Assistant&, const Progress&)>;

/// Throws RpcError if there is no such tool, and Error for arguments that do not fit it.
ToolCall prepareToolCall(const QString& name, const QJsonObject& given);

} // namespace tl::servers
