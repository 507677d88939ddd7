#include "core/base/archive.h"

#include "core/base/error.h"
#include "core/base/input.h"
#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QFile>

#include <archive.h>
#include <archive_entry.h>
#include <array>

namespace tl {

bool isZip(QByteArrayView start)
{
    return start.startsWith("PK\x03\x04");
}

QMap<QString, QByteArray> readZip(const QString& path, const std::function<bool(const QString& name)>& wanted)
{
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_read_new(), archive_read_free);
    const auto checked = [&](la_ssize_t status) {
        if (status < ARCHIVE_WARN)
            throw Error(Tr::tr("The file is damaged, cut short or protected by a password."), path);
        return status;
    };
    archive_read_support_format_zip(zip.get());
    checked(archive_read_open_filename(zip.get(), QFile::encodeName(path).constData(), peekedBytes));

    QMap<QString, QByteArray> members;
    qint64 unpacked = 0;
    std::array<char, peekedBytes> block{};
    for (archive_entry* entry = nullptr; checked(archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        const QString name = QString::fromUtf8(archive_entry_pathname(entry));
        if (!wanted(name))
            continue;
        QByteArray& member = members[name];
        while (const la_ssize_t size = archive_read_data(zip.get(), block.data(), block.size())) {
            // A wrong checksum is only a warning to the library.
            unpacked += checked(size < 0 ? ARCHIVE_FATAL : size);
            if (std::max<qint64>(unpacked, archive_entry_size(entry)) > limits::wholeFileBytes)
                throw limits::unpacksTooLarge(path);
            member.append(block.data(), size);
        }
    }
    return members;
}

} // namespace tl
