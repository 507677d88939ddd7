#pragma once

#include "core/base/error.h"
#include "core/code/summary.h"

/// One reader for each format. Lines end in a line feed alone. An Error names the line, and leaves the file to the
/// caller.
namespace tl::code {

Summary readPython(const QString& text);
Summary readRuby(const QString& text);
Summary readGo(const QString& text);
Summary readRobot(const QString& text);
Summary readLibdocJson(const QString& text);
Summary readLibdocXml(const QString& text);
Summary readGherkin(const QString& text);

} // namespace tl::code
