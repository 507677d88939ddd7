#include "core/code/link/program.h"

namespace tl::code {
namespace {

/// Up to this many namesakes are compared one by one.
constexpr std::size_t fewNamesakes = 8;

} // namespace

QStringView parentFolder(QStringView path)
{
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

QStringView File::importPath() const
{
    return language().names.isImportedByFolder(*this) ? folder
                                                      : QStringView(absolutePath).left(absolutePath.lastIndexOf(u'.'));
}

void Namesakes::add(Symbol symbol)
{
    m_symbols.push_back(symbol);
    if (m_symbols.size() == fewNamesakes + 1)
        std::ranges::for_each(m_symbols, [this](Symbol each) { addToFolders(each); });
    else if (m_symbols.size() > fewNamesakes)
        addToFolders(symbol);
}

void Namesakes::addToFolders(Symbol symbol)
{
    const auto depthOf = [](Symbol each) { return each ? each.file->folder.count(u'/') : INT_MAX; };
    const qsizetype depth = depthOf(symbol);
    for (QStringView folder = symbol.file->absolutePath; !folder.isEmpty();) {
        folder = parentFolder(folder);
        auto& [first, second] = m_shallowest[folder];
        if (depth < depthOf(first))
            second = std::exchange(first, symbol);
        else if (depth < depthOf(second))
            second = symbol;
    }
}

Symbol Namesakes::nearest(const File& file, Symbol except) const
{
    if (m_shallowest.isEmpty()) {
        Symbol best;
        for (const Symbol symbol : m_symbols) {
            if (symbol != except && (!best || closeness(*symbol.file, file) > closeness(*best.file, file)))
                best = symbol;
        }
        return best;
    }
    for (QStringView folder = file.absolutePath; !folder.isEmpty();) {
        folder = parentFolder(folder);
        for (const Symbol symbol : m_shallowest.value(folder)) {
            if (symbol && symbol != except)
                return symbol;
        }
    }
    return {};
}

Program::Program(std::vector<File> files) : m_files(std::move(files))
{
    for (File& file : m_files) {
        file.folder = parentFolder(file.absolutePath).toString();
        const QString& ownName = file.summary.scopes.front().name;
        const QStringView path = file.importPath();
        file.module = ownName.isEmpty() ? path.sliced(path.lastIndexOf(u'/') + 1).toString() : ownName;
        addModule(file);
        addNames(file);
    }
}

void Program::addModule(const File& file)
{
    if (!file.language().names.findModule)
        return;
    const QStringView path = file.importPath();
    if (file.language().names.visibility == Visibility::Package) {
        m_modules[visibilityKey(file, {})].add({&file, 0});
        return;
    }
    for (qsizetype start = 0; start < path.size(); ++start) {
        if (start == 0 || path[start - 1] == u'/')
            m_modules[{&file.language(), {}, path.sliced(start)}].add({&file, 0});
    }
}

void Program::addNames(File& file)
{
    const Visibility visibility = file.language().names.visibility;
    for (int index = 1; index < int(file.summary.scopes.size()); ++index) {
        const Symbol symbol{&file, index};
        file.scopesByName[symbol->name].push_back(index);
        if (symbol->isClass() && symbol->name == file.language().names.globalObject)
            m_visible[visibilityKey(file, symbol->name)].add(symbol);
        file.hasFixtures |= symbol->kind == Scope::Kind::Fixture;
        if (symbol->kind == Scope::Kind::Fixture && (!symbol.isMethod() || !file.language().tests.hasFolderFixtures))
            addFixture(symbol);
        if (symbol->kind == Scope::Kind::Test || symbol.parent()->isCallable())
            continue;
        m_byName[symbol->name].push_back(symbol);
        if (visibility != Visibility::File &&
            (!symbol.isMethod() || (symbol->isClass() && visibility != Visibility::Package)))
            m_visible[visibilityKey(file, symbol->name)].add(symbol);
    }
    for (const Binding& binding : file.summary.scopes.front().bindings) {
        if (!binding.member.isEmpty() && binding.member != binding.name)
            file.aliases.insert(binding.name, binding.member);
        if (binding.name.startsWith(u'.'))
            m_setters[{&file.language(), {}, QStringView(binding.name).sliced(1)}].add({&file, 0});
        else if (visibility == Visibility::Folder && !binding.isImport)
            m_visible[visibilityKey(file, binding.name)].add({&file, 0});
    }
}

void Program::addFixture(Symbol fixture)
{
    const File& file = *fixture.file;
    const TestRules& rules = file.language().tests;
    const bool servesFolder = rules.hasFolderFixtures && file.absolutePath.endsWith(rules.testFileEnding);
    if (servesFolder)
        m_fixtures[{nullptr, file.folder, fixture->name}].add(fixture);
    if (servesFolder || !file.holdsTests || !rules.hasFolderFixtures)
        m_fixtures[{nullptr, {}, fixture->name}].add(fixture);
}

Program::Key Program::visibilityKey(const File& file, QStringView name)
{
    switch (file.language().names.visibility) {
    case Visibility::Folder:
        return {&file.language(), file.folder, name};
    case Visibility::Package:
        return {&file.language(), file.summary.scopes.front().name, name};
    default:
        return {&file.language(), {}, name};
    }
}

const Namesakes& Program::lookUp(const Index& index, const Key& key)
{
    static const Namesakes none;
    const auto found = index.find(key);
    return found == index.end() ? none : found->second;
}

const File* Program::findModule(const QString& path, const File& importer) const
{
    const auto find = importer.language().names.findModule;
    return find ? find(*this, path, importer) : nullptr;
}

const Namesakes& Program::modulesEndingWith(QStringView path, const Language& language) const
{
    const bool isPackage = language.names.visibility == Visibility::Package;
    return lookUp(m_modules, isPackage ? Key{&language, path, {}} : Key{&language, {}, path});
}

std::span<const Symbol> Program::named(const QString& name) const
{
    const auto found = m_byName.constFind(name);
    return found == m_byName.cend() ? std::span<const Symbol>() : *found;
}

const Namesakes& Program::fixturesNamed(const QString& name) const
{
    return lookUp(m_fixtures, {nullptr, {}, name});
}

const Namesakes& Program::fixturesNamed(const QString& name, QStringView folder) const
{
    return lookUp(m_fixtures, {nullptr, folder, name});
}

const Namesakes& Program::settersOf(const QString& attribute, const Language& language) const
{
    return lookUp(m_setters, {&language, {}, attribute});
}

const Namesakes& Program::visibleFrom(const File& user, const QString& name) const
{
    return lookUp(m_visible, visibilityKey(user, name));
}

qsizetype sharedFolders(const File& one, const File& other)
{
    const QString& path = one.absolutePath;
    return std::count(path.begin(), std::ranges::mismatch(path, other.absolutePath).in1, u'/');
}

qsizetype closeness(const File& one, const File& other)
{
    const qsizetype shared = sharedFolders(one, other);
    // Of those that share as many folders, the one with the fewest of its own.
    constexpr qsizetype deepest = 1024;
    return shared * deepest - (one.absolutePath.count(u'/') - shared);
}

} // namespace tl::code
