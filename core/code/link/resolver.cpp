#include "core/code/link/resolver.h"

#include "core/base/tr.h"

#include <QDir>

namespace tl::code {
namespace {

/// Names defined by names defined by names are followed this far.
constexpr int deepestDefinition = 40;

Value outside(const QString& name, const File& file)
{
    return {.path = name, .importer = &file};
}

/// Looks `key` up, or computes it. While that runs the answer is "none", which ends circular definitions.
template <typename Key>
std::optional<Value> remembered(QHash<Key, std::optional<Value>>& memory, const Key& key, int& depth,
                                const auto& compute)
{
    if (const auto found = memory.constFind(key); found != memory.cend())
        return *found;
    if (depth >= deepestDefinition)
        return std::nullopt;
    memory.insert(key, std::nullopt);
    ++depth;
    std::optional<Value> value = compute();
    --depth;
    memory.insert(key, value);
    return value;
}

} // namespace

Value Resolver::evaluate(QStringView expression, Symbol context)
{
    std::optional<Value> value;
    for (QStringView part : expression.tokenize(u'.')) {
        const bool called = part.endsWith(u"()");
        const QString name = part.left(part.indexOf(u'(')).toString();
        value = value ? member(*value, name) : lookUp(name, context).value_or(Value());
        if (called)
            value = result(*value);
        if (!value->isKnown())
            break;
    }
    return value.value_or(Value());
}

std::optional<Value> Resolver::lookUp(const QString& name, Symbol context)
{
    const Language language = context.file->language();
    for (Symbol scope = context; scope; scope = scope.parent()) {
        // Only Ruby reaches the members of a class without naming the receiver.
        const bool hidden = scope->isClass() && language != Language::Ruby;
        const auto value = hidden             ? std::nullopt
                           : scope->isClass() ? classMember(scope, name)
                                              : declaredIn(scope, name);
        if (!value)
            continue;
        const bool takesFixtures = scope->kind == Scope::Kind::Test || scope->kind == Scope::Kind::Fixture ||
                                   scope->kind == Scope::Kind::StepDefinition;
        return !value->isKnown() && takesFixtures && language == Language::Python ? fixture(name, scope) : value;
    }
    return global(name, context);
}

std::optional<Value> Resolver::declaredIn(Symbol scope, const QString& name)
{
    return remembered(m_declarations, Key(&*scope, name), m_depth, [&] { return findDeclaration(scope, name); });
}

std::optional<Value> Resolver::findDeclaration(Symbol scope, const QString& name)
{
    const File& file = *scope.file;
    if (const auto named = file.scopesByName.constFind(name); named != file.scopesByName.cend()) {
        for (const int index : *named) {
            if (file.summary.scopes[index].parent == scope.index)
                return Value{.symbol = {&file, index}};
        }
    }
    std::optional<Value> best;
    for (const Binding& binding : scope->bindings) {
        if (binding.name != name)
            continue;
        const Value value =
            binding.isImport ? imported(binding, file) : evaluate(binding.value, {&file, binding.context});
        if (value.symbol || value.module)
            return value;
        if (!best || !best->isKnown())
            best = value;
    }
    for (const Binding& binding : scope->bindings) {
        if (const File* module = !best && binding.name == everyName ? imported(binding, file).module : nullptr)
            best = inPackage(*module, name);
    }
    return best;
}

/// Go sees its whole package, and Ruby everything that is loaded.
std::optional<Value> Resolver::global(const QString& name, Symbol context)
{
    const File& file = *context.file;
    if (file.language() == Language::Go) {
        if (auto value = inPackage(file, name))
            return value;
    }
    if (file.language() == Language::Ruby) {
        Symbol best;
        for (const Symbol symbol : m_program.named(name)) {
            const bool visible = symbol.file->language() == Language::Ruby && (symbol->isClass() || !symbol.isMethod());
            if (visible && (!best || closeness(*symbol.file, file) > closeness(*best.file, file)))
                best = symbol;
        }
        if (best)
            return Value{.symbol = best};
    }
    const bool isConstant = file.language() == Language::Ruby && !name.isEmpty() && name.front().isUpper();
    // What the built-in functions return may hold anything, but a string is a string.
    return isConstant || name == u"str" ? std::optional(outside(name, file)) : std::nullopt;
}

std::optional<Value> Resolver::inPackage(const File& file, const QString& name)
{
    if (file.language() != Language::Go)
        return declaredIn({&file, 0}, name);
    for (const Symbol symbol : m_program.named(name)) {
        if (symbol.file->folder == file.folder && symbol.file->language() == Language::Go && !symbol.isMethod())
            return Value{.symbol = symbol};
    }
    for (const File* sibling : m_program.filesIn(file.folder)) {
        const auto declares = [&](const Binding& binding) { return !binding.isImport && binding.name == name; };
        if (sibling->language() == Language::Go &&
            std::ranges::any_of(sibling->summary.scopes.front().bindings, declares))
            return declaredIn({sibling, 0}, name);
    }
    return std::nullopt;
}

/// pytest passes a test what the nearest fixture of the parameter's name gives.
Value Resolver::fixture(const QString& name, Symbol user)
{
    Symbol best;
    for (const Symbol symbol : m_program.named(name)) {
        const bool usable = symbol->kind == Scope::Kind::Fixture && symbol != user;
        if (usable && (!best || closeness(*symbol.file, *user.file) > closeness(*best.file, *user.file)))
            best = symbol;
    }
    return best ? result({.symbol = best}) : Value();
}

Value Resolver::imported(const Binding& binding, const File& file)
{
    QString path = binding.value;
    if (path.startsWith(u'.') && file.language() == Language::Python) {
        const qsizetype dots = path.count(u'.');
        path = QDir::cleanPath(file.folder + u"/.."_s.repeated(dots - 1) + u'/' + path.mid(dots));
    }
    const Value module{.path = path, .module = m_program.findModule(path, file), .importer = &file};
    return binding.member.isEmpty() ? module : member(module, binding.member);
}

Value Resolver::member(const Value& owner, const QString& name)
{
    if (owner.symbol) {
        // A property, a fixture, or a Ruby method, stands for what it returns.
        const Value object = result(owner);
        const bool isObject = object.symbol && object.symbol->isClass();
        return isObject ? classMember(object.symbol, name).value_or(Value()) : Value();
    }
    if (!owner.importer)
        return {};
    if (const auto value = owner.module ? inPackage(*owner.module, name) : std::nullopt)
        return *value;
    const QString path = owner.path + u'/' + name;
    const bool mayBeModule = owner.importer->language() == Language::Python;
    return {.path = path,
            .module = mayBeModule ? m_program.findModule(path, *owner.importer) : nullptr,
            .importer = owner.importer};
}

std::optional<Value> Resolver::classMember(Symbol owner, const QString& name)
{
    return remembered(m_members, Key(&*owner, name), m_depth, [&]() -> std::optional<Value> {
        const std::vector<Symbol> parts = partsOf(owner);
        for (const Symbol part : parts) {
            if (auto value = declaredIn(part, name))
                return value;
        }
        for (const Symbol part : parts) {
            for (const QString& written : part->bases) {
                const Symbol base = evaluate(written, part.parent()).symbol;
                if (auto value = base && base->isClass() ? classMember(base, name) : std::nullopt)
                    return value;
            }
        }
        return std::nullopt;
    });
}

/// Go spreads a type's methods over its package, and Ruby reopens classes anywhere.
std::vector<Symbol> Resolver::partsOf(Symbol owner) const
{
    std::vector<Symbol> parts = {owner};
    const Language language = owner.file->language();
    if (language == Language::Python)
        return parts;
    for (const Symbol part : m_program.named(owner->name)) {
        const bool together =
            language == Language::Ruby ? !part.file->holdsTests : part.file->folder == owner.file->folder;
        if (part != owner && part->isClass() && part.file->language() == language && together)
            parts.push_back(part);
    }
    return parts;
}

Value Resolver::result(const Value& callee)
{
    if (!callee.symbol || callee.symbol->isClass())
        return callee;
    return declaredIn(callee.symbol, returnedName.toString()).value_or(Value());
}

} // namespace tl::code
