#pragma once

#include "core/corpus/corpus_file.h"

#include <QXmlStreamReader>

#include <functional>

/// What DOCX and XLSX share: XML files in a zip.
namespace tl {

/// Whether the file has one of `suffixes`, or else was named and is a zip with something in `folder`.
bool isOfficeFile(const CorpusFile& file, const QStringList& suffixes, const QString& folder);

/// Calls `visit` at each start of an element, end of one and run of text. Inside it, `open` holds the local names of
/// the elements around, the current one last. Throws an Error for damage, a DTD, or nesting past the limit.
using XmlVisitor = std::function<void(const QXmlStreamReader& xml, const QStringList& open)>;
void walkXml(const QByteArray& bytes, const CorpusFile& file, const XmlVisitor& visit);

/// An attribute of the current element, whatever its namespace.
QString attributeOf(const QXmlStreamReader& xml, QStringView name);

} // namespace tl
