#pragma once

#include "core/code/languages/language.h"

namespace tl::code {

const Language& robotLanguage();

Summary readRobot(const QString& text);
Summary readLibdocJson(const QString& text);
Summary readLibdocXml(const QString& text);

/// Adds the kind, type and default that a declaration gives: "${port}=22" in a suite, "port: int = 22" in libdoc.
Parameter withDeclaration(Parameter parameter, const QString& declaration);

std::unique_ptr<PhraseIndex> indexKeywords(const Program& program);

} // namespace tl::code
