#include "core/code/link/resolver.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/word_set.h"

namespace tl::code {
namespace {

/// Names defined by names defined by names are followed this far.
constexpr int deepestDefinition = 40;

Value outside(const QString& name, const File& file)
{
    return {.path = name, .importer = &file};
}

/// Whether a method gives back its own object, which may be of a subclass.
bool returnsSelf(Symbol method)
{
    return method && method->isCallable() && std::ranges::any_of(method->bindings, [&](const Binding& binding) {
               return binding.name == returnedName && binding.value == method.file->language().names.self;
           });
}

/// A helper of tests is usually handed a fixture's value under the fixture's name.
bool takesFixture(Symbol scope, const QString& name)
{
    return scope.file->language().names.injectsFixtures && (scope.file->holdsTests || scope.file->hasFixtures) &&
           std::ranges::count(scope->parameters, name, &Parameter::name) > 0;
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

Value Resolver::evaluate(QStringView expression, Symbol context, bool isCalled)
{
    const NameRules& rules = context.file->language().names;
    Value value;
    bool isShared = false;
    for (const QStringView part : expression.tokenize(u'.')) {
        const bool called = part.endsWith(u"()");
        const QString name = firstName(part).toString();
        const Value owner = value;
        if (part.begin() == expression.begin()) {
            value = lookUp(name, context, called || (isCalled && part.end() == expression.end())).value_or(Value());
            isShared = !called && isAmong(name, rules.sharedObjects);
        } else {
            if (!owner.isKnown() && !owner.comesFromFixture && !isShared)
                return {};
            value = member(owner, name);
            if (std::exchange(isShared, false) && !value.symbol && !value.fixture) {
                if (const Value attribute = sharedAttribute(name, *context.file);
                    attribute.isKnown() || attribute.fixture)
                    value = attribute;
            }
        }
        const auto keepOrigin = [&](const Value& from, const QString& step) {
            value.comesFromFixture |= from.comesFromFixture;
            if (from.comesFromFixture && !value.isKnown() && value.path.isEmpty())
                value.path = (from.symbol ? from.symbol->name : from.path) + step;
        };
        keepOrigin(owner, u'/' + name);
        if (called) {
            const Value callee = value;
            value = owner.symbol && returnsSelf(value.symbol) ? result(owner) : result(value);
            if (!callee.symbol && !value.module && !value.path.isEmpty())
                value.path += u"()";
            keepOrigin(callee, u"()"_s);
        }
    }
    return value;
}

std::optional<Value> Resolver::lookUp(const QString& name, Symbol context, bool isCalled)
{
    const NameRules& rules = context.file->language().names;
    for (Symbol scope = context; scope; scope = scope.parent()) {
        const bool hidden = scope->isClass() ? !rules.hasImplicitReceiver
                                             : scope->isCallable() && isCalled && rules.separatesMethodsFromVariables;
        auto value = hidden ? std::nullopt : scope->isClass() ? classMember(scope, name) : declaredIn(scope, name);
        if (!value)
            continue;
        if (value->fixture || !takesFixture(scope, name))
            return value;
        if (const Symbol fixture = fixtureFor(name, scope)) {
            if (const Value given = result({.symbol = fixture}); !value->symbol && (given.symbol || !value->isKnown()))
                value = given;
            value->fixture = fixture;
            value->comesFromFixture = !rules.isExternalClass(name);
            if (!value->isKnown() && value->path.isEmpty())
                value->path = name;
        }
        return !value->isKnown() && rules.isExternalClass(name) ? outside(name, *context.file) : value;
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
            // A title such as describe("login") hides no function.
            if (const Scope& inner = file.summary.scopes[index]; inner.parent == scope.index && !inner.isTitled)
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
        if (!best || value.detail() > best->detail())
            best = value;
    }
    // A class of the file's own package hides one that a wildcard imports.
    if (!best && scope.index == 0 && file.language().names.visibility == Visibility::Package)
        best = inPackage(file, name);
    for (const Binding& binding : scope->bindings) {
        if (best || binding.name != everyName || name == defaultExport)
            continue;
        if (const Value source = imported(binding, file); source.symbol && source.symbol->isClass())
            best = classMember(source.symbol, name);
        else if (source.module)
            best = inPackage(*source.module, name);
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
    if (file.language().names.visibility == Visibility::Package) {
        const Symbol nearest = m_program.visibleFrom(file, name).nearest(file);
        return nearest ? std::optional(Value{.symbol = nearest}) : std::nullopt;
    }
    if (file.language().names.visibility != Visibility::Folder)
        return declaredIn({&file, 0}, name);
    const std::span<const Symbol> visible = m_program.visibleFrom(file, name).all();
    if (const auto definition = std::ranges::find_if(visible, &Symbol::index); definition != visible.end())
        return Value{.symbol = *definition};
    return visible.empty() ? std::nullopt : declaredIn(visible.front(), name);
}

/// The fixture that a parameter of `user` asks for: that of its class, of its file, of the nearest folder around it, or
/// else of a plugin. A fixture that asks for its own name gets the one that it overrides.
Symbol Resolver::fixtureFor(const QString& name, Symbol user)
{
    for (Symbol around = user.parent(); around; around = around.parent()) {
        for (const Symbol scope : around->isClass() ? lineageOf(around) : std::vector{around}) {
            const Symbol found = declaredIn(scope, name).value_or(Value()).symbol;
            if (found && found != user && found->kind == Scope::Kind::Fixture)
                return found;
        }
    }
    for (QStringView folder = user.file->folder; !folder.isEmpty(); folder = parentFolder(folder)) {
        if (const Symbol found = m_program.fixturesNamed(name, folder).nearest(*user.file, user))
            return found;
    }
    return m_program.fixturesNamed(name).nearest(*user.file, user);
}

/// A file may also name the class of the shared object, under `everyName`.
Value Resolver::sharedAttribute(const QString& name, const File& user)
{
    const auto setIn = [&](const QString& attribute) {
        const Symbol file = m_program.settersOf(attribute, user.language()).nearest(user);
        return (file ? declaredIn(file, u'.' + attribute) : std::nullopt).value_or(Value());
    };
    const Value own = setIn(name);
    return own.isKnown() || own.fixture ? own : member(setIn(everyName.toString()), name);
}

Value Resolver::imported(const Binding& binding, const File& file)
{
    const QString path = file.language().names.resolveImport(binding.value, file);
    Value value{.path = path, .module = m_program.findModule(path, file), .importer = &file};
    for (const QStringView name : binding.member.tokenize(u'.', Qt::SkipEmptyParts))
        value = member(value, name.toString());
    return value;
}

Value Resolver::member(const Value& owner, const QString& name)
{
    if (!owner.symbol)
        return owner.importer ? memberOfModule(owner, name) : Value();
    // A member of a function, such as a property or a fixture, is a member of what it returns.
    Value object = result(owner);
    if (!object.symbol)
        return object.importer ? memberOfModule(object, name) : Value();
    if (!object.symbol->isClass())
        return {};
    if (const auto value = classMember(object.symbol, name))
        return *value;
    const NameRules& rules = object.symbol.file->language().names;
    const bool staysSame = object.symbol->name == rules.globalObject || isAmong(name, rules.elementMethods) ||
                           (object.symbol->kind == Scope::Kind::ValueClass && rules.separatesMethodsFromVariables);
    return staysSame ? object : Value();
}

/// The module may be outside the project, and so may be any object that comes from one.
Value Resolver::memberOfModule(const Value& module, const QString& name)
{
    const NameRules& rules = module.importer->language().names;
    if (const auto value = module.module ? inPackage(*module.module, name) : std::nullopt)
        return *value;
    if (rules.hasDefaultExports && name == defaultExport)
        return module;
    if (rules.hasDefaultExports && module.module) {
        const Value exported = inPackage(*module.module, defaultExport.toString()).value_or(Value());
        return exported.symbol ? member(exported, name) : Value();
    }
    const QString path = module.path + u'/' + name;
    return {.path = path,
            .module = rules.hasSubmodules ? m_program.findModule(path, *module.importer) : nullptr,
            .importer = module.importer};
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
    if (owner.file->language().names.visibility == Visibility::Package)
        return parts;
    const bool skipsTests = owner.file->language().names.visibility == Visibility::Program;
    for (const Symbol part : m_program.visibleFrom(*owner.file, owner->name).all()) {
        if (part != owner && part->isClass() && !(skipsTests && part.file->holdsTests))
            parts.push_back(part);
    }
    return parts;
}

Value Resolver::result(const Value& callee)
{
    const bool isFunction = callee.symbol && !callee.symbol->isClass();
    Value value = isFunction ? declaredIn(callee.symbol, returnedName.toString()).value_or(Value()) : callee;
    value.fixture = {};
    return value;
}

} // namespace tl::code
