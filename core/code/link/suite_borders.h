#pragma once

#include "core/code/link/program.h"

#include <QSet>

namespace tl::code {

/// Tells apart the suites that share a checkout. Two files lie in two branches of the folder that holds both. The other
/// branch is another suite if it has tests of its own, and if nothing on this side imports from it.
class SuiteBorders {
public:
    explicit SuiteBorders(const Program& program);

    bool isInAnotherSuite(const File& file, const File& user) const;

private:
    /// Each folder with tests in or below it.
    QSet<QStringView> m_testFolders;
    /// The importer's branch and the imported one. A file that lies in the common folder has that for its branch.
    QSet<std::pair<QStringView, QStringView>> m_imports;
};

} // namespace tl::code
