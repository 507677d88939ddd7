#include "core/store/document_files.h"

namespace tl {

QString fileOfDocument(const ProjectFile& project, const Document& document)
{
    Statement row =
        project.query("SELECT source.folder || '/' || part.file FROM document JOIN part ON part.id = part_id "
                      "JOIN source ON source.id = source_id WHERE name = ? AND text = ? AND part.file != ''",
                      document.name, document.text);
    return row.next() ? row.text(0) : QString();
}

} // namespace tl
