#include "core/code/link/resolver.h"

#include "core/base/tr.h"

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
    const NameRules& rules = context.file->language().names;
    for (Symbol scope = context; scope; scope = scope.parent()) {
        const bool hidden = scope->isClass() && !rules.hasImplicitReceiver;
        const auto value = hidden             ? std::nullopt
                           : scope->isClass() ? classMember(scope, name)
                                              : declaredIn(scope, name);
        if (!value)
            continue;
        const bool takesFixtures = scope->kind == Scope::Kind::Test || scope->kind == Scope::Kind::Fixture ||
                                   scope->kind == Scope::Kind::StepDefinition;
        return !value->isKnown() && takesFixtures && rules.injectsFixtures ? fixture(name, scope) : value;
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

/// Looks beyond the file, as far as its language sees.
std::optional<Value> Resolver::global(const QString& name, Symbol context)
{
    const File& file = *context.file;
    const NameRules& rules = file.language().names;
    if (rules.visibility == Visibility::Folder) {
        if (auto value = inPackage(file, name))
            return value;
    } else if (const Symbol nearest = m_program.visibleFrom(file, name).nearest(file)) {
        return Value{.symbol = nearest};
    }
    return rules.isExternalClass(name) ? std::optional(outside(name, file)) : std::nullopt;
}

/// A top-level name of a module. Where names hold for a whole folder, any of its files may define it.
std::optional<Value> Resolver::inPackage(const File& file, const QString& name)
{
    if (file.language().names.visibility != Visibility::Folder)
        return declaredIn({&file, 0}, name);
    const std::span<const Symbol> visible = m_program.visibleFrom(file, name).all();
    if (const auto definition = std::ranges::find_if(visible, &Symbol::index); definition != visible.end())
        return Value{.symbol = *definition};
    return visible.empty() ? std::nullopt : declaredIn(visible.front(), name);
}

/// A test gets what the nearest fixture of the parameter's name gives.
Value Resolver::fixture(const QString& name, Symbol user)
{
    const Symbol nearest = m_program.fixturesNamed(name).nearest(*user.file, user);
    return nearest ? result({.symbol = nearest}) : Value();
}

Value Resolver::imported(const Binding& binding, const File& file)
{
    const QString path = file.language().names.resolveImport(binding.value, file);
    const Value module{.path = path, .module = m_program.findModule(path, file), .importer = &file};
    return binding.member.isEmpty() ? module : member(module, binding.member);
}

Value Resolver::member(const Value& owner, const QString& name)
{
    if (owner.symbol) {
        // A member of a function, such as a property or a fixture, is a member of what it returns.
        const Value object = result(owner);
        const bool isObject = object.symbol && object.symbol->isClass();
        return isObject ? classMember(object.symbol, name).value_or(Value()) : Value();
    }
    if (!owner.importer)
        return {};
    if (const auto value = owner.module ? inPackage(*owner.module, name) : std::nullopt)
        return *value;
    const QString path = owner.path + u'/' + name;
    const bool mayBeModule = owner.importer->language().names.hasSubmodules;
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

std::vector<Symbol> Resolver::lineageOf(Symbol owner)
{
    std::vector<Symbol> lineage = partsOf(owner);
    for (std::size_t next = 0; next < lineage.size(); ++next) {
        const Symbol part = lineage[next];
        for (const QString& written : part->bases) {
            const Symbol base = evaluate(written, part.parent()).symbol;
            if (base && base->isClass() && std::ranges::count(lineage, base) == 0)
                std::ranges::copy(partsOf(base), std::back_inserter(lineage));
        }
    }
    return lineage;
}

/// A class may be defined in several places, as far as its name is seen. What tests add to a class that the whole
/// program sees does not count.
std::vector<Symbol> Resolver::partsOf(Symbol owner) const
{
    std::vector<Symbol> parts = {owner};
    const bool skipsTests = owner.file->language().names.visibility == Visibility::Program;
    for (const Symbol part : m_program.visibleFrom(*owner.file, owner->name).all()) {
        if (part != owner && part->isClass() && !(skipsTests && part.file->holdsTests))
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
