#pragma once

#include "core/base/progress.h"
#include "core/run/suite.h"

namespace tl {

/// Where a suite's working copy lies. Recording uses number 0, which the first bench may share.
QString workingCopyPath(const Suite& suite, int number = 0);

/// A copy of a suite's folder in our cache, for tools that write beside the source. What they write there stays.
/// The user's own builds and virtual environments are left out. Installed npm packages and .git are linked.
class WorkingCopy {
public:
    /// Copies what differs since the last time. Throws Error, also if the folder is past the limits.
    WorkingCopy(const Suite& suite, int number, const Progress& progress);

    const QString& path() const { return m_path; }
    /// Gives one file another text, and the file that was changed before its own text back.
    void change(const QString& file, const QByteArray& text);

private:
    QString m_folder;
    QString m_path;
    QString m_changed;
};

} // namespace tl
