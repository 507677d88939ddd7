// How a StatementCopier finds in the draft each thing that a model names.

#include "core/base/tr.h"
#include "core/draft/statement_copier.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace tl::drafting {
namespace {

/// An object may need others in turn, this far.
constexpr int deepestMaking = 4;
/// From this likeness on, a step runs over the same test data as its model.
constexpr double likeEnoughForData = 0.7;

/// "volume" for `create_volume`; empty for a name that makes nothing.
QString thingMadeBy(const QString& maker)
{
    static const QRegularExpression making(uR"(^(?:create|make|new|add|register|open|start|build)_?(\w+))"_s);
    return making.match(maker).captured(1).toLower();
}

} // namespace

std::optional<QString> StatementCopier::nameFor(const QString& name, qsizetype offset)
{
    if (const QString typed = m_step.values.value(name).trimmed();
        !typed.isEmpty() && std::ranges::count(m_drafted.values, name, &DraftedValue::parameter) == 0) {
        m_drafted.values.push_back({name, typed});
        m_names.insert(name, typed);
    }
    if (m_names.contains(name))
        return m_names[name];
    const auto remembered = [&](const std::optional<QString>& own) {
        if (own)
            m_names.insert(name, *own);
        return own;
    };
    if (const code::Statement* producer = producerOf(name, offset, m_file, *m_function)) {
        // Whatever a test calls its response is that of its latest request.
        static const QRegularExpression answer(u"^(r|res|resp|response|rsp|reply)$"_s);
        if (const auto latest = name.contains(answer) && producer->span.end <= m_model.statements.front()->span.start
                                    ? m_body.latestResult(name)
                                    : std::nullopt)
            return remembered(latest);
        Variable* earlier = earlierResult(
            name, m_file.declaredIn(producer->span).size() == 1 ? makerOf(m_file, producer->value) : QString());
        if (const QString thing = thingMadeBy(makerOf(m_file, producer->value));
            !earlier && !thing.isEmpty() && m_body.declares(thing) && !m_names.values().contains(thing) &&
            !m_text.asksForAnother())
            return remembered(thing);
        if (const auto part = earlier ? std::nullopt : partOfEarlierResult(name, *producer))
            return remembered(part);
        if (earlier && earlier->name.isEmpty())
            m_body.bind(*earlier, name);
        return earlier                                                     ? remembered(earlier->name)
               : m_body.declares(name) && !m_names.values().contains(name) ? remembered(name)
                                                                           : made(name, *producer);
    }
    if (m_body.declares(name)) {
        const Variable* other = madeInPlaceOf(name);
        const auto isNamed = [&](const QString& value) { return m_text.placeOf(value).has_value(); };
        const Variable* earlier = other && !other->name.isEmpty() && std::ranges::any_of(other->values, isNamed)
                                      ? other
                                      : earlierResult(name, {});
        return remembered(earlier && !earlier->name.isEmpty() ? earlier->name : name);
    }
    if (Variable* made = name.front().isLower() ? madeInPlaceOf(name) : nullptr) {
        if (made->name.isEmpty())
            m_body.bind(*made, name);
        return remembered(made->name);
    }
    for (const auto& [fixture, declaration] : m_file.fixturesOf(*m_function)) {
        if (fixture == name)
            return remembered(addFixture(name, declaration, *m_function) ? std::optional(name) : std::nullopt);
    }
    // A loop or a block around the statement may declare it.
    if (std::ranges::any_of(m_file.namesIn(m_function->span), [&](const auto& each) {
            return each.text == name && each.role == code::TestFile::Name::Role::Declaration &&
                   (each.span.start < offset || !m_file.syntax().hasBlockScopes) &&
                   each.scope.contains({offset, offset});
        }))
        return std::nullopt;
    const code::Statement* hook = hookThatSets(name);
    const bool isSet = m_body.assigned.contains(name) || m_body.frame.sets(name);
    if (!m_body.frame.provide(name, m_model.origin) &&
        !(hook && name.contains(u'.') && m_body.declares(name.section(u'.', 0, 0))))
        return std::nullopt;
    if (hook && !m_body.frame.runs(*hook) && !isSet) {
        const QScopedValueRollback inHook(m_function, hook);
        const code::Statement& setter = *producerOf(name, hook->span.end, m_file, *hook);
        // The statement that sets the name has it too.
        m_names.insert(name, name);
        if (!write(setter, setter.span, true)) {
            m_names.remove(name);
            return std::nullopt;
        }
        m_body.assigned.insert(name);
    }
    return remembered(name);
}

/// Of several results, the step means the one that it names or counts, or else the latest.
Variable* StatementCopier::earlierResult(const QString& name, const QString& maker)
{
    std::vector<Variable*> fitting;
    const QStringList taken = m_names.values();
    // What a built-in function makes may be anything.
    const bool isOwnMaker = !maker.isEmpty() && !m_file.language().builtins.isName(maker) && maker != u"get";
    for (Variable& variable : m_body.variables) {
        if ((variable.modelName == name || (isOwnMaker && variable.maker == maker)) &&
            (variable.name.isEmpty() || !taken.contains(variable.name)))
            fitting.push_back(&variable);
    }
    if (const std::optional<int> ordinal = m_text.ordinal(); ordinal && *ordinal < int(fitting.size()))
        return fitting[*ordinal];
    const auto mentions = [&](const Variable* variable) {
        // Of two that it names, the first is for the first argument.
        int first = INT_MAX;
        for (const QString& value : variable->values)
            first = std::min(first, m_text.placeOf(value).value_or(INT_MAX));
        const QString unnumbered =
            variable->name.startsWith(variable->modelName) ? variable->modelName : variable->name;
        return std::tuple(first < INT_MAX ? 2 : m_text.shareOf(unnumbered), -first, variable->modelName == name);
    };
    const auto best = std::ranges::max_element(fitting.rbegin(), fitting.rend(), {}, mentions);
    return best == fitting.rend() ? nullptr : *best;
}

/// The model took only a part of what a call gave, and the draft has made that call already.
std::optional<QString> StatementCopier::partOfEarlierResult(const QString& name, const code::Statement& producer)
{
    for (const code::TestFile::CallSite* call : m_file.callsIn(producer.value)) {
        const QString path = pathAfter(*call, producer.value, m_file);
        if (Variable* whole = path.isEmpty() || m_body.steps.size() < 2 ? nullptr : earlierResult(name, call->name))
            return m_body.derive(*whole, path, name);
    }
    return std::nullopt;
}

/// Where the model has a fixture or a field `volume`, a step of the draft may have called `create_volume`.
Variable* StatementCopier::madeInPlaceOf(const QString& fixture)
{
    for (const Variable& variable : m_body.variables) {
        if (variable.step + 1 < m_body.steps.size() && thingMadeBy(variable.maker) == fixture.toLower())
            return earlierResult(fixture, variable.maker);
    }
    return nullptr;
}

std::optional<QString> StatementCopier::made(const QString& name, const code::Statement& producer)
{
    const QScopedValueRollback deeper(m_depth, m_depth + 1);
    // A collection that later statements fill would stay empty.
    static const QRegularExpression empty(uR"(^(\[\]|\{\}|\w*(?i:list|dict|set|map)(<.*>)?\(\))$)"_s);
    const bool canCopy =
        m_depth <= deepestMaking && !m_file.textOf(producer.value).remove(u"new "_s).contains(empty) &&
        (!producer.hasBody() || producer.value.size() > 0 || m_file.parameterListOf(producer).size() > 0);
    return canCopy && write(producer, producer.span, true) ? std::optional(m_names.value(name, name)) : std::nullopt;
}

bool StatementCopier::addFixture(const QString& name, code::Span declaration, const code::Statement& function)
{
    // A decorator that names a parameter gives it its values.
    const QRegularExpression word(uR"(\b%1\b)"_s.arg(QRegularExpression::escape(name)));
    const auto feeds = [&](code::Span decorator) {
        const QString text = m_file.textOf(decorator);
        return isParticular(text) && (text.contains(word) || text.contains(u"Source") || text.contains(u"patch"));
    };
    std::vector<code::Span> decorators = m_file.decoratorsIn({function.span.start, declaration.start});
    std::ranges::copy(m_model.origin.groups().size() > 1 ? m_file.decoratorsIn(m_model.origin.groups().back()->head())
                                                         : std::vector<code::Span>(),
                      std::back_inserter(decorators));
    // A helper's parameters come from its callers, which may only hand a fixture on.
    const auto isPlainFixtureOf = [&](const code::Statement& test) {
        return test.kind == code::Statement::Kind::Test &&
               std::ranges::count(m_file.fixturesOf(test), name, &std::pair<QString, code::Span>::first) > 0 &&
               std::ranges::none_of(m_file.decoratorsIn(test.head()), feeds);
    };
    if (name == m_file.language().names.self ||
        (function.kind != code::Statement::Kind::Test && !m_file.isHook(function) &&
         std::ranges::none_of(m_model.origin.groups().back()->inner, isPlainFixtureOf)))
        return false;
    const bool isStated = m_text.shareOf(name) == 1 && StepWords(m_model.model.step->text).hasWordsOf(m_text);
    if (std::ranges::any_of(decorators, feeds) &&
        !((isStated || m_model.model.likeness >= likeEnoughForData) && takeDecorator(name)))
        return false;
    m_body.fixtures.emplace_back(name, m_file.textOf(declaration).simplified());
    // The model's file may define the fixture itself.
    return m_body.frame.provideAll(declaration, m_model.origin) &&
           (!m_file.language().tests.hasFolderFixtures || m_body.frame.provide(name, m_model.origin));
}

/// A decorator may give a test what its first argument names, such as a parameter's values or a device.
bool StatementCopier::takeDecorator(const QString& name)
{
    for (const code::Span decorator : m_file.decoratorsIn(m_model.origin.test().head())) {
        const QString text = rewritten(m_file, decorator);
        if (!m_body.frame.isNew() || subjectOf(text) != name)
            continue;
        if (std::ranges::count(m_body.decorators, name, subjectOf) > 0)
            return true;
        // It may speak of what another one gives.
        m_body.decorators.append(text);
        for (const code::TestFile::Literal& literal : m_file.literalsIn(decorator))
            takeDecorator(literal.value);
        m_body.decorators.removeAll(text);
        if (!m_body.frame.provideAll(decorator, m_model.origin))
            return false;
        m_body.decorators.append(text);
        return true;
    }
    return false;
}

const code::Statement* StatementCopier::hookThatSets(const QString& name) const
{
    for (const code::Statement* group : m_model.origin.groups()) {
        for (const code::Statement& statement : group->inner) {
            const code::Statement* setter = statement.hasBody() && m_file.isHook(statement)
                                                ? producerOf(name, statement.span.end, m_file, statement)
                                                : nullptr;
            if (setter && (name.contains(u'.') || name.startsWith(u'@') || m_file.declaredIn(setter->span).isEmpty()))
                return &statement;
        }
    }
    return nullptr;
}

} // namespace tl::drafting
