#include "core/code/link/suite_borders.h"

namespace tl::code {
namespace {

/// The folder that holds `file` and lies directly below the one that also holds `other`, or else that one itself.
QStringView branchOf(const File& file, const File& other)
{
    const QString& path = file.absolutePath;
    const qsizetype end = path.indexOf(u'/', std::ranges::mismatch(path, other.absolutePath).in1 - path.begin());
    return end < 0 ? file.folder : QStringView(path).first(end);
}

} // namespace

SuiteBorders::SuiteBorders(const Program& program)
{
    for (const File& file : program.files()) {
        const std::vector<Scope>& scopes = file.summary.scopes;
        const bool hasTests = file.holdsTests && std::ranges::count(scopes, Scope::Kind::Test, &Scope::kind) > 0;
        for (QStringView folder = file.folder; hasTests && !folder.isEmpty(); folder = parentFolder(folder))
            m_testFolders.insert(folder);
        QStringView previous;
        for (const Binding& binding : scopes.front().bindings) {
            if (!binding.isImport || std::exchange(previous, binding.value) == binding.value)
                continue;
            if (const File* module = program.findModule(file.language().names.resolveImport(binding.value, file), file))
                m_imports.insert({branchOf(file, *module), branchOf(*module, file)});
        }
    }
}

bool SuiteBorders::isInAnotherSuite(const File& file, const File& user) const
{
    const QStringView branch = branchOf(file, user);
    if (user.language().names.visibility != Visibility::File || user.absolutePath.startsWith(branch.toString() + u'/'))
        return false;
    return m_testFolders.contains(branch) && !m_imports.contains({branchOf(user, file), branch}) &&
           !m_imports.contains({parentFolder(branch), branch});
}

} // namespace tl::code
