#include "core/code/link/tracer.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/vocabulary.h"
#include "core/code/word_set.h"

namespace tl::code {
namespace {

using Kind = Scope::Kind;

/// Helpers that call helpers are followed this far.
constexpr int deepestHelper = 8;
/// A constructor with this many calls chained to it is a builder.
constexpr qsizetype builderCalls = 2;

/// "Fio" for "Fio().size().run"; the whole expression if it calls nothing on the way.
QStringView headOf(QStringView expression)
{
    return expression.left(expression.indexOf(u"()"));
}

/// "Client.get" for the paths "vendor/Client/get" and "vendor/Client()/connect()/get". The result of a method that
/// belongs to no class goes by its variable, `receiver`.
QString outsideName(const Value& value, QStringView receiver)
{
    QStringList parts = value.path.split(u'/');
    const QString name = firstName(parts.takeLast()).toString();
    const auto isResult = [](const QString& part) { return part.endsWith(u')') && !part.front().isUpper(); };
    const auto owner = std::find_if_not(parts.crbegin(), parts.crend(), isResult);
    if (owner == parts.crend() || owner->isEmpty())
        return name;
    QString qualifier = firstName(owner->section(u'.', -1)).toString();
    if (owner != parts.crbegin() && !owner->front().isUpper() && !receiver.contains(u'('))
        qualifier = lastName(receiver).toString().removeIf([](QChar sign) { return sign.isDigit(); });
    // The project may have a class of the same name.
    else if (value.comesFromFixture && owner->endsWith(u')') && owner + 1 != parts.crend())
        qualifier.prepend(firstName(owner[1]).toString() + u'.');
    return qualifier + u'.' + name;
}

/// A collection has such methods too, but hardly lies two members deep in a fixture's value.
bool isEntityAction(QStringView name, const Value& value)
{
    return value.comesFromFixture && value.path.count(u'/') > 1 && isAmong(name, u"read search select update");
}

bool isAssertion(QStringView name)
{
    return name.startsWith(u"assert") || name.startsWith(u"refute") || name.startsWith(u"expect") || name == u"subTest";
}

} // namespace

Tracer::Tracer(const Program& program, const PhraseIndexes& phrases, MethodGuesser& guesser, const Markers& markers)
    : m_program(program), m_phrases(phrases), m_markers(markers), m_resolver(program), m_guesser(guesser)
{
}

std::vector<Use> Tracer::trace(const Passage& passage, Symbol scope)
{
    m_followed = {scope};
    traceEvents(passage.events, scope);
    return std::exchange(m_uses, {});
}

Symbol Tracer::localHelperOf(const Event& call, Symbol scope)
{
    const Symbol callee = call.kind == Event::Kind::Call ? calleeOf(call, scope).symbol : Symbol();
    const bool isHelper =
        callee && (callee->kind == Kind::Function || callee->kind == Kind::Internal || callee->kind == Kind::Test);
    return isHelper && callee != scope && callee.file->holdsTests && !callee.file->language().library.definesKeywords
               ? callee
               : Symbol();
}

void Tracer::traceEvents(std::span<const Event* const> events, Symbol scope)
{
    // A builder's chain of settings is one use of its class.
    QSet<QStringView> builders;
    for (const Event* event : events) {
        if (isBuilder(event->target, scope))
            builders.insert(headOf(event->target));
    }
    std::vector<Use> constructors;
    const std::size_t before = m_uses.size();
    for (const Event* event : events) {
        const QStringView head = headOf(event->target);
        if (head.size() < event->target.size() && builders.contains(head))
            continue;
        if (m_depth == 0)
            m_origin = event;
        const Callee callee = calleeOf(*event, scope);
        if (!callee.name.isEmpty())
            m_uses.push_back({.name = callee.name,
                              .isFallback = true,
                              .origin = m_origin,
                              .isDirect = m_depth == 0,
                              .isOutside = callee.isOutside,
                              .comesFromFixture = callee.comesFromFixture});
        else if (callee.symbol && callee.symbol->isClass())
            (builders.contains(head) ? m_uses : constructors).push_back(useOf(callee.symbol));
        else if (callee.symbol)
            traceCallee(callee.symbol);
    }
    // Making an object is only the point of a step that does nothing else.
    if (m_depth == 0 &&
        std::all_of(m_uses.begin() + before, m_uses.end(), [](const Use& use) { return use.isFallback; }))
        m_uses.insert(m_uses.end(), constructors.begin(), constructors.end());
}

Use Tracer::useOf(Symbol symbol) const
{
    return {.symbol = symbol, .origin = m_origin, .isDirect = m_depth == 0};
}

bool Tracer::isBuilder(QStringView target, Symbol scope)
{
    if (target.count(u'(') < builderCalls)
        return false;
    const Symbol head = m_resolver.evaluate(headOf(target), scope).symbol;
    return head && head->kind == Kind::Class && !head.file->holdsTests &&
           head.file->language().library.isBuilder(head->name);
}

void Tracer::traceCallee(Symbol callee)
{
    if (callee->kind == Kind::Fixture) {
        m_uses.push_back(useOf(callee));
        return;
    }
    const bool isLocal = callee.file->holdsTests || callee.parent()->isCallable();
    if (callee->kind == Kind::Function && (!isLocal || callee.file->language().library.definesKeywords))
        m_uses.push_back(useOf(callee));
    if ((isLocal || callee->kind != Kind::Function) && m_depth < deepestHelper && m_followed.insert(callee).second)
        follow(callee);
}

void Tracer::follow(Symbol helper)
{
    std::vector<const Event*> events;
    for (const Event& event : helper->events) {
        if (!event.target.isEmpty() && !m_markers.roleOf(event, *helper.file))
            events.push_back(&event);
    }
    const std::size_t before = m_uses.size();
    ++m_depth;
    traceEvents(events, helper);
    --m_depth;

    // A helper that leads to no library function is all that the step has.
    if (helper->kind == Kind::StepDefinition) {
        m_uses.erase(
            std::remove_if(m_uses.begin() + before, m_uses.end(), [](const Use& use) { return use.isFallback; }),
            m_uses.end());
        if (m_uses.size() == before)
            m_uses.push_back(useOf(helper));
    } else if (m_uses.size() == before && helper->kind == Kind::Function && !helper.parent()->isCallable()) {
        m_uses.push_back({.symbol = helper, .isFallback = true, .origin = m_origin, .isDirect = m_depth == 0});
    }
}

Tracer::Callee Tracer::calleeOf(const Event& event, Symbol scope)
{
    const bool isPhrase = scope.file->language().callsByPhrases();
    if (isPhrase)
        return phraseCallee(event, *scope.file);
    if (event.kind == Event::Kind::Mention)
        return expressionCallee(event, scope);
    const std::pair key(&*scope, event.target);
    auto known = m_calls.find(key);
    if (known == m_calls.end())
        known = m_calls.insert(key, expressionCallee(event, scope));
    return *known;
}

Tracer::Callee Tracer::phraseCallee(const Event& event, const File& file) const
{
    const PhraseIndex& index = *m_phrases.at(&file.language());
    if (const Symbol symbol = index.find(event, file))
        return {symbol};
    const QString name =
        event.kind == Event::Kind::Call ? index.externalName(event.target.toString(), file) : QString();
    return file.language().builtins.isName(name) ? Callee() : Callee{.name = name, .isOutside = true};
}

Tracer::Callee Tracer::expressionCallee(const Event& event, Symbol scope)
{
    const Language& language = scope.file->language();
    const QStringView name = lastName(event.target);
    const QStringView receiver = receiverOf(event.target);
    if ((isPlumbing(lastName(receiver), name) && (!isVerdict(name) || receiver.isEmpty())) ||
        (name != u"step" && m_markers.names(event.target)))
        return {};
    const bool isCall = event.kind == Event::Kind::Call;
    const Value value = m_resolver.evaluate(event.target, scope, isCall);
    // A fixture that is called is a factory, and the test's way to its library.
    if (isCall && value.fixture)
        return {value.fixture};
    const Symbol symbol = value.symbol ? value.symbol : guessedMethod(event, scope, value);
    if (!symbol) {
        const bool isStandard =
            value.isOutside()
                ? language.builtins.isModule(value.path) ||
                      language.builtins.isName(firstName(value.path.section(u'/', 0, 0)))
                : language.builtins.isName(event.target) || isAssertion(name) || isAssertion(firstName(event.target));
        if (!isCall || isStandard || (isCommonMethod(name, language) && !isEntityAction(name, value)) ||
            isVerdict(name) || name == u"?")
            return {};
        return {{},
                value.path.isEmpty() ? name.toString() : outsideName(value, receiver),
                value.isOutside(),
                value.comesFromFixture};
    }
    const bool isValue = symbol->kind == Kind::ValueClass || symbol.parent()->kind == Kind::ValueClass;
    // A call of another name that gives a class, such as a generated getter, makes no object.
    const bool makesObject = isCall && (symbol->name == name || scope.file->aliases.contains(name));
    const bool isNoAction = symbol->isClass() ? !makesObject || symbol.file->holdsTests : symbol->kind == Kind::Fixture;
    return isValue || isNoAction || onlyReports(symbol, m_markers) ? Callee() : Callee{symbol};
}

Symbol Tracer::guessedMethod(const Event& event, Symbol scope, const Value& value)
{
    const Language& language = scope.file->language();
    const QStringView receiver = receiverOf(event.target);
    const bool isCall = event.kind == Event::Kind::Call;
    if (const Symbol method = isCall ? staticMethod(event.target, *scope.file) : Symbol())
        return method;
    // With an implicit receiver, a lone name may be a call of a method that some module mixes in.
    const bool mayBeMethod =
        language.names.hasImplicitReceiver ? !language.builtins.isName(event.target) : isCall && !receiver.isEmpty();
    // A library from outside may make an object of the team's class for a fixture.
    if (!mayBeMethod || (value.isKnown() && !(value.isOutside() && value.comesFromFixture)))
        return {};
    const Symbol declared =
        receiver.isEmpty() ? Symbol() : m_resolver.result(m_resolver.evaluate(receiver, scope)).symbol;
    const Symbol method =
        m_guesser.guess(event.target, *scope.file, declared && declared->isClass() ? declared : Symbol());
    if (!method || declared || receiver.isEmpty())
        return method;
    // A static method is hardly called on an object, and an object from outside is the team's only if its name says so.
    if (method->isStatic)
        return lastName(receiver) == method.parent()->name && !receiver.endsWith(u')') ? method : Symbol();
    const bool isForeign = value.isOutside() || value.path.contains(u"()");
    return !isForeign || (!receiver.contains(u'.') && isNamedAfter(receiver, method.parent()->name)) ? method
                                                                                                     : Symbol();
}

/// Some suites reach their classes through an object that is filled as they run, as in "server.cli.User.create".
Symbol Tracer::staticMethod(QStringView target, const File& file)
{
    QStringView receiver = receiverOf(target);
    // The class may hold another in an attribute, as in "server.cli.User.group.create".
    const QString attribute = lastName(receiver).toString();
    const bool isIndirect = !attribute.isEmpty() && attribute.front().isLower() && !receiver.endsWith(u')');
    receiver = isIndirect ? receiverOf(receiver) : receiver;
    const QStringView owner = lastName(receiver);
    if (receiver.count(u'.') < 2 || receiver.endsWith(u')') || owner.isEmpty() || !owner.front().isUpper())
        return {};
    const auto memberOf = [&](Symbol type, const QString& name) {
        const bool fits = type && type->isClass() && &type.file->language() == &file.language();
        return fits ? m_resolver.classMember(type, name).value_or(Value()).symbol : Symbol();
    };
    Symbol found;
    for (const Symbol candidate : m_program.named(owner.toString())) {
        const Symbol method =
            memberOf(isIndirect ? memberOf(candidate, attribute) : candidate, lastName(target).toString());
        if (method && method->isStatic && std::exchange(found, method))
            return {};
    }
    return found;
}

} // namespace tl::code
