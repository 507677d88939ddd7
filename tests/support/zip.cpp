#include "support/zip.h"

#include "support/testing.h"

#include <archive.h>
#include <archive_entry.h>

namespace tl::testing {

QByteArray zipped(const QMap<QByteArray, QByteArray>& members)
{
    const Scratch files;
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_open_filename(zip, qPrintable(files.path("a.zip")));
    for (const auto& [name, bytes] : members.asKeyValueRange()) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, bytes.size());
        archive_write_header(zip, entry);
        archive_write_data(zip, bytes.constData(), bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return contentOf(files.path("a.zip"));
}

} // namespace tl::testing
