#pragma once

#include <QByteArray>
#include <QSaveFile>
#include <QString>

namespace tl {

/// A file that is written piece by piece. It replaces the old one only when commit() succeeds. Each call throws Error.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(const QByteArray& bytes);
    /// After this, commit() needs no more room on the disk.
    void flush();
    void commit();

private:
    void check(bool succeeded) const;

    QSaveFile m_file;
};

/// Throws Error if `output` is one of the `inputs`, by whatever name or link, or if it is a database, such as a
/// project.
void refuseToOverwrite(const QString& output, const QStringList& inputs);

/// Replaces a file with `bytes`, wholly or not at all. Throws Error.
void saveFile(const QString& path, const QByteArray& bytes);

/// As saveFile(), after the byte-order mark without which Excel misreads UTF-8.
void saveSpreadsheet(const QString& path, const QByteArray& csv);

} // namespace tl
