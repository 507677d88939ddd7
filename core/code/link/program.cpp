#include "core/code/link/program.h"

#include "core/base/tr.h"
#include "core/code/link/vocabulary.h"

namespace tl::code {
namespace {

QString lastPart(const QString& path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

/// The path by which a file is imported: that of its folder for Go and for __init__.py.
QStringView importPath(const File& file)
{
    if (file.language() == Language::Go || file.absolutePath.endsWith(u"/__init__.py"))
        return file.folder;
    return QStringView(file.absolutePath).left(file.absolutePath.lastIndexOf(u'.'));
}

bool endsWithParts(QStringView path, QStringView parts)
{
    return path.endsWith(parts) && (path.size() == parts.size() || path[path.size() - parts.size() - 1] == u'/');
}

template <typename T>
std::span<const T> valuesAt(const QHash<QString, std::vector<T>>& index, const QString& key)
{
    const auto found = index.constFind(key);
    return found == index.cend() ? std::span<const T>() : *found;
}

} // namespace

Program::Program(std::vector<File> files) : m_files(std::move(files))
{
    for (File& file : m_files) {
        const std::vector<Scope>& scopes = file.summary.scopes;
        file.folder = file.absolutePath.left(file.absolutePath.lastIndexOf(u'/'));
        const QString last = lastPart(importPath(file).toString());
        file.module = scopes.front().name.isEmpty() ? last : scopes.front().name;
        m_byFolder[file.folder].push_back(&file);
        m_byLastPart[last].push_back(&file);
        for (int index = 1; index < int(scopes.size()); ++index) {
            const Symbol symbol{&file, index};
            file.scopesByName[symbol->name].push_back(index);
            if (symbol->kind != Scope::Kind::Test && !symbol.parent()->isCallable())
                m_byName[symbol->name].push_back(symbol);
        }
    }
}

const File* Program::findModule(const QString& path, const File& importer) const
{
    return importer.language() == Language::Go ? findGoPackage(path) : findPythonModule(path, importer);
}

std::span<const File* const> Program::filesIn(const QString& folder) const
{
    return valuesAt(m_byFolder, folder);
}

std::span<const Symbol> Program::named(const QString& name) const
{
    return valuesAt(m_byName, name);
}

/// Suites bend sys.path freely, so any file whose path ends as the import does will serve: the nearest wins.
const File* Program::findPythonModule(const QString& path, const File& importer) const
{
    const bool standard = isStandardModule(path, Language::Python);
    const File* best = nullptr;
    for (const File* file : valuesAt(m_byLastPart, lastPart(path))) {
        if (file->language() != Language::Python || file == &importer || !endsWithParts(importPath(*file), path))
            continue;
        if (standard && importPath(*file) != importer.folder + u'/' + path)
            continue;
        if (!best || closeness(*file, importer) > closeness(*best, importer))
            best = file;
    }
    return best;
}

/// An import ends with the package's path below the root of its module. The longest such ending wins.
const File* Program::findGoPackage(const QString& path) const
{
    const File* best = nullptr;
    qsizetype longest = 0;
    for (const File* file : valuesAt(m_byLastPart, lastPart(path))) {
        const QStringView below = QStringView(file->path).left(std::max<qsizetype>(file->path.lastIndexOf(u'/'), 0));
        if (file->language() != Language::Go || isStandardModule(path, Language::Go))
            continue;
        const auto ends = std::mismatch(path.rbegin(), path.rend(), file->folder.crbegin(), file->folder.crend());
        const qsizetype shared = ends.first - path.rbegin();
        const bool agrees = below.isEmpty() || endsWithParts(path, below) || path.right(shared).count(u'/') > 1;
        if (agrees && shared > longest) {
            best = file;
            longest = shared;
        }
    }
    return best;
}

qsizetype closeness(const File& one, const File& other)
{
    const QString& path = one.absolutePath;
    const auto differs = std::ranges::mismatch(path, other.absolutePath).in1;
    const qsizetype shared = std::count(path.begin(), differs, u'/');
    // Of those that share as many folders, the one with the fewest of its own.
    constexpr qsizetype deepest = 1024;
    return shared * deepest - std::count(differs, path.end(), u'/');
}

} // namespace tl::code
