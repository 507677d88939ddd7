#pragma once

#include "core/code/test_file.h"

#include <QHash>

#include <mutex>

namespace tl {

/// The suite's test files, each read again only when it has changed. Threads may share it.
class TestFiles {
public:
    /// Null if the file is gone, cannot be read, or is in a language that calls by phrases.
    std::shared_ptr<const code::TestFile> parsed(const QString& path);

private:
    std::mutex m_mutex;
    QHash<QString, std::pair<QString, std::shared_ptr<const code::TestFile>>> m_files;
};

} // namespace tl
