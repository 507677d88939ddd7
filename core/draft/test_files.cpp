#include "core/draft/test_files.h"

#include "core/base/folder_walk.h"
#include "core/base/input.h"

namespace tl {

std::shared_ptr<const code::TestFile> TestFiles::parsed(const QString& path)
{
    const QString stamp = stampOfFile(path);
    if (const std::scoped_lock lock(m_mutex); m_files.value(path).first == stamp)
        return m_files.value(path).second;
    std::shared_ptr<const code::TestFile> file;
    try {
        if (const code::Language* language = code::formatOfFile(path).first; language && language->testSyntax)
            file = std::make_shared<code::TestFile>(path, readText(path));
    } catch (const Error&) {
        // Its steps are then no models, and those of other files serve.
        file = nullptr;
    }
    const std::scoped_lock lock(m_mutex);
    m_files.insert(path, {stamp, file});
    return file;
}

} // namespace tl
