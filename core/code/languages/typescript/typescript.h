#pragma once

#include "core/code/languages/language.h"

namespace tl::code {

/// JavaScript is read as TypeScript without types, and the two import each other freely.
const Language& typeScriptLanguage();

Summary readTypeScript(const QString& text);
/// For TSX, and for JavaScript with or without JSX.
Summary readTsx(const QString& text);

/// A tsconfig.json gives a binding for each of its paths, and one for "*" from its baseUrl. Its bases are those that it
/// extends.
Summary readTsconfig(const QString& text);

/// Follows relative paths, and the paths of the nearest tsconfig.json.
const File* findScriptModule(const Program& program, const QString& path, const File& importer);

} // namespace tl::code
