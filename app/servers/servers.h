#pragma once

#include <QString>

/// Each serves one client on standard input and output, until it leaves. `given` is a project or a folder, or empty.
namespace tl::servers {

/// The Language Server Protocol. Returns whether the client asked for a shutdown first, as it should.
bool serveEditor(const QString& given);

/// The Model Context Protocol.
void serveAssistant(const QString& given);

} // namespace tl::servers
