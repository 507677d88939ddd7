#include "core/code/link/tracer.h"

#include "core/base/tr.h"
#include "core/code/expression.h"
#include "core/code/link/vocabulary.h"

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

/// "Client.get" for the path "vendor/api/Client/get".
QString outsideName(const QString& path)
{
    return path.section(u'/', -2).replace(u'/', u'.');
}

bool isAssertion(QStringView name)
{
    return name.startsWith(u"assert") || name.startsWith(u"refute") || name == u"expect" || name == u"subTest";
}

} // namespace

Tracer::Tracer(const Program& program, const PhraseIndexes& phrases, MethodGuesser& guesser, const Markers& markers)
    : m_phrases(phrases), m_markers(markers), m_resolver(program), m_guesser(guesser)
{
}

std::vector<Use> Tracer::trace(const Passage& passage, Symbol scope)
{
    m_followed = {scope};
    traceEvents(passage.events, scope);
    return std::exchange(m_uses, {});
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
            m_uses.push_back({.name = callee.name, .isFallback = true, .origin = m_origin, .isDirect = m_depth == 0});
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
    return head && head->kind == Kind::Class && !head.file->holdsTests;
}

void Tracer::traceCallee(Symbol callee)
{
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
    if (event.kind == Event::Kind::Mention)
        return isPhrase ? phraseCallee(event, *scope.file) : expressionCallee(event, scope);
    const std::pair key(isPhrase ? &scope.file->summary.scopes.front() : &*scope, event.target);
    auto known = m_calls.find(key);
    if (known == m_calls.end())
        known = m_calls.insert(key, isPhrase ? phraseCallee(event, *scope.file) : expressionCallee(event, scope));
    return *known;
}

Tracer::Callee Tracer::phraseCallee(const Event& event, const File& file) const
{
    const PhraseIndex& index = *m_phrases.at(&file.language());
    if (const Symbol symbol = index.find(event.target.toString(), file))
        return {symbol};
    const QString name = event.kind == Event::Kind::Call ? index.externalName(event.target.toString()) : QString();
    return file.language().builtins.isName(name) ? Callee() : Callee{.name = name};
}

Tracer::Callee Tracer::expressionCallee(const Event& event, Symbol scope)
{
    const Language& language = scope.file->language();
    const QStringView name = lastName(event.target);
    const QStringView receiver = receiverOf(event.target);
    if (isPlumbing(lastName(receiver), name) || (name != u"step" && m_markers.names(event.target)))
        return {};
    const bool isCall = event.kind == Event::Kind::Call;
    const Value value = m_resolver.evaluate(event.target, scope);
    if (value.isOutside()) {
        const bool standard =
            language.builtins.isModule(value.path) || language.builtins.isName(value.path.section(u'/', 0, 0));
        return isCall && !standard && !isCommonMethod(name) ? Callee{.name = outsideName(value.path)} : Callee();
    }

    Symbol symbol = value.symbol;
    // With an implicit receiver, a lone name may be a call of a method that some module mixes in.
    const bool mayBeMethod =
        language.names.hasImplicitReceiver ? !language.builtins.isName(event.target) : isCall && !receiver.isEmpty();
    if (!value.isKnown() && mayBeMethod)
        symbol = m_guesser.guess(event.target, *scope.file);
    if (!symbol) {
        const bool known =
            language.builtins.isName(event.target) || isCommonMethod(name) || isAssertion(name) || name == u"?";
        return isCall && !known ? Callee{.name = name.toString()} : Callee();
    }
    const bool isValue = symbol->kind == Kind::ValueClass || symbol.parent()->kind == Kind::ValueClass;
    const bool isNoAction = symbol->isClass() ? !isCall || symbol.file->holdsTests : symbol->kind == Kind::Fixture;
    return isValue || isNoAction || onlyReports(symbol, m_markers) ? Callee() : Callee{symbol};
}

} // namespace tl::code
