#include "core/base/output.h"

#include "core/base/database.h"
#include "core/base/error.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace tl {

OutputFile::OutputFile(const QString& path) : m_file(path)
{
    check(m_file.open(QIODevice::WriteOnly));
}

void OutputFile::write(const QByteArray& bytes)
{
    check(m_file.write(bytes) == bytes.size());
}

void OutputFile::flush()
{
    check(m_file.flush());
}

void OutputFile::commit()
{
    // QSaveFile::commit() ignores a failure of its own last flush, and would put the stump in the old file's place.
    flush();
    check(m_file.commit());
}

void OutputFile::check(bool succeeded) const
{
    if (!succeeded)
        throw Error(Tr::tr("The file cannot be written: %1.").arg(m_file.errorString()), m_file.fileName());
}

void refuseToOverwrite(const QString& output, const QStringList& inputs)
{
    const QFileInfo target(output);
    if (!target.isFile())
        return;
    if (std::ranges::any_of(inputs, [&](const QString& input) { return QFileInfo(input) == target; }))
        throw Error(Tr::tr("This file is also an input, and was left as it is. Choose another name."), output);
    if (target.isReadable() && Database(output, Database::Access::Read).header().startsWith("SQLite format 3"))
        throw Error(Tr::tr("This file is a project or another database, and was left as it is. Choose another name."),
                    output);
}

void saveFile(const QString& path, const QByteArray& bytes)
{
    refuseToOverwrite(path, {});
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void saveSpreadsheet(const QString& path, const QByteArray& csv)
{
    saveFile(path, "\xEF\xBB\xBF" + csv);
}

} // namespace tl
