#include "core/code/link/description.h"

#include "core/base/tr.h"
#include "core/code/link/library.h"

namespace tl::code {

namespace {

/// The members of the enumeration that a parameter is declared to be.
QStringList valuesOf(const Parameter& parameter, Symbol function, Resolver& resolver)
{
    const auto declared = std::ranges::find(function->bindings, parameter.name, &Binding::name);
    const Symbol type =
        declared == function->bindings.end() ? Symbol() : resolver.evaluate(declared->value, function).symbol;

    if (!type || std::ranges::none_of(type->bases, type.file->language().library.isEnumBase))
        return parameter.values;
    QStringList values;
    for (const Binding& member : type->bindings) {
        if (member.context == type.index && !member.name.startsWith(u'_'))
            values.append(member.name);
    }
    return values;
}

Definition::Kind kindOfCall(Symbol symbol)
{
    if (symbol->kind == Scope::Kind::StepDefinition)
        return Definition::Kind::StepDefinition;
    if (symbol->isClass())
        return Definition::Kind::Constructor;
    if (!symbol.isMethod() || symbol->kind == Scope::Kind::Fixture)
        return Definition::Kind::Function;
    return symbol->isStatic ? Definition::Kind::StaticMethod : Definition::Kind::Method;
}

} // namespace

Describer::Describer(const Program& program) : m_resolver(program)
{
    const auto count = [&](const QString& path, const File& importer) {
        if (const File* module = program.findModule(path, importer))
            ++m_imports[module->importPath()][path];
    };
    for (const File& file : program.files()) {
        QString previous;
        for (const Binding& binding : file.summary.scopes.front().bindings) {
            // A relative import is of no use to a test in another folder.
            if (!binding.isImport || binding.value.startsWith(u'.'))
                continue;
            if (std::exchange(previous, binding.value) != binding.value)
                count(binding.value, file);
            if (!binding.member.isEmpty() && program.named(binding.member).empty())
                count(binding.value + u'/' + binding.member, file);
        }
    }
}

Function Describer::describe(Symbol symbol, const QString& name)
{
    const Language& language = symbol.file->language();
    Symbol declaration = symbol;
    QString signature = symbol->signature;
    if (symbol->isClass()) {
        const QString constructor = language.library.constructor.toString();
        const Symbol found =
            constructor.isEmpty() ? Symbol() : m_resolver.classMember(symbol, constructor).value_or(Value()).symbol;
        declaration = found ? found : symbol;
        signature = symbol->name + (found ? found->signature.mid(constructor.size()) : u"()"_s);
    }
    if (symbol->kind == Scope::Kind::Fixture) {
        const Symbol made = m_resolver.result({symbol}).symbol;
        const bool isKnown = made && !made->isClass();
        declaration = isKnown ? made : symbol;
        signature = symbol->name + (isKnown ? made->signature.mid(made->name.size()) : u"(…)"_s);
    }
    Function function{.name = name,
                      .description = descriptionOf(symbol, declaration),
                      .parameters = declaration->parameters,
                      .signature = signature,
                      .language = language.name.toString(),
                      .location = {symbol.file->absolutePath, symbol->line},
                      .definition = definitionOf(symbol)};
    if (symbol->kind == Scope::Kind::StepDefinition && function.description.isEmpty() && name != signature)
        function.description = signature;
    // A fixture's own parameters are other fixtures, and no arguments of its calls.
    if (declaration->kind == Scope::Kind::Fixture)
        function.parameters.clear();
    for (Parameter& parameter : function.parameters)
        parameter.values = valuesOf(parameter, declaration, m_resolver);
    return function;
}

/// A method with no documentation has that of an overload, of a method that it overrides, or of its declared type.
QString Describer::descriptionOf(Symbol symbol, Symbol declaration)
{
    if (!symbol->description.isEmpty() || !symbol.isMethod() || declaration != symbol)
        return symbol->description.isEmpty() ? declaration->description : symbol->description;
    for (const Symbol part : m_resolver.lineageOf(symbol.parent())) {
        for (const int index : part.file->scopesByName.value(symbol->name)) {
            if (const Symbol other{part.file, index}; other.parent() == part && !other->description.isEmpty())
                return other->description;
        }
    }
    return {};
}

/// The identity is the file and the function's short name, with any further classes around it.
Definition Describer::definitionOf(Symbol symbol)
{
    QString name = namesFor(symbol).front();
    for (Symbol outer = symbol->isClass() ? symbol : symbol.parent(); outer.isMethod(); outer = outer.parent())
        name.prepend(outer.parent()->name + u'.');
    QString identity = symbol.file->absolutePath + u"::"_s + name;
    if (const int earlier = m_identities[identity]++; earlier > 0)
        identity += u'#' + QString::number(earlier + 1);
    return {.identity = identity,
            .kind = kindOfCall(symbol),
            // A test asks for a fixture by its name, and imports nothing.
            .module = symbol->kind == Scope::Kind::Fixture ? QString() : moduleOf(*symbol.file),
            .receiver = symbol.isMethod() ? symbol.parent()->name : QString(),
            .returnType = symbol->returnType};
}

/// The path that the suite imports most often, or else the path below the source's folder.
QString Describer::moduleOf(const File& file) const
{
    if (file.language().names.visibility == Visibility::Package)
        return file.summary.scopes.front().name;
    const QMap<QString, int> written = m_imports.value(file.importPath());
    QString path = written.isEmpty() ? file.importPath().mid(file.absolutePath.size() - file.path.size()).toString()
                                     : std::max_element(written.begin(), written.end()).key();
    return path.isEmpty() ? file.module : path.replace(u'/', file.language().library.moduleSeparator);
}

} // namespace tl::code
