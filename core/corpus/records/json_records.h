#pragma once

#include "core/base/json_lines.h"
#include "core/corpus/corpus_file.h"

namespace tl {

/// Functions, history or a glossary as JSON Lines.
bool isJsonRecords(const CorpusFile& file);
FileContent readJsonRecords(const CorpusFile& file);

/// The field "parameters": a list of objects or of names.
std::vector<Parameter> parametersOf(const JsonRecord& record);

/// The case of a step that names none.
QString caseOfItsOwn(const CorpusFile& file, qint64 number);

} // namespace tl
