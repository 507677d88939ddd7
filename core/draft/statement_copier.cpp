#include "core/draft/statement_copier.h"

#include "core/base/tr.h"
#include "core/code/read/tree_reader.h"
#include "core/draft/script.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <ranges>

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

/// `.json()["id"]` for a call that a value begins with and only picks a part of; otherwise empty.
QString pathAfter(const code::TestFile::CallSite& call, code::Span value, const code::TestFile& file)
{
    static const QRegularExpression path(uR"(^(\.\w+(\(\))?|\[(["']\w+["']|\d+)\])*(\.\w+|\[(["']\w+["']|\d+)\])$)"_s);
    const QString rest = call.span.start == value.start && call.span.end < value.end
                             ? file.textOf({call.span.end, value.end})
                             : QString();
    return rest.contains(path) ? rest : QString();
}

} // namespace

StatementCopier::StatementCopier(TestBody& body, const ModelCode& model, const StepToDraft& step, DraftedStep& drafted,
                                 const ModelValues* values, History& history)
    : m_body(body), m_model(model), m_file(model.file()), m_step(step), m_drafted(drafted), m_values(values),
      m_history(history), m_text(step.text), m_function(&model.origin.test())
{
    m_body.throws |= m_file.textOf({m_function->name.end, m_function->head().end}).contains(u" throws ") &&
                     m_file.syntax().namesClassAfterFile;
}

void StatementCopier::copy(const code::Statement& statement, code::Span part)
{
    if (write(statement, part, false))
        return;
    ++m_failed;
    if (std::ranges::count(m_drafted.values, m_lacking, &DraftedValue::parameter) == 0)
        m_drafted.values.push_back({m_lacking, {}, true});
    QStringList lines =
        rewritten(m_file, part, m_values ? m_values->replacements() : std::vector<Replacement>()).split(u'\n');
    for (QString& line : lines)
        line = commentLine(line, m_file.language());
    m_body.steps.back().pieces.push_back({lines.join(u'\n')});
}

void StatementCopier::makeThing(const QString& parameter, const QString& value)
{
    static const QRegularExpression making(u"^(create|make|new|register|open)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    const std::function<bool(const code::Statement&)> search = [&](const code::Statement& statement) {
        if (statement.hasBody() || statement.span.end > m_model.statements.front()->span.start)
            return std::ranges::any_of(statement.inner, search);
        const std::vector calls = m_file.callsIn(statement.span);
        const bool makes = !calls.empty() && calls.front()->name.contains(making) &&
                           !calls.front()->arguments.empty() &&
                           valueOfCode(m_file.textOf(calls.front()->arguments.front().value)) == value;
        return makes && write(statement, statement.span, true);
    };
    if (search(*m_function))
        m_body.arguments[parameter].append(m_values->successorOf(value));
}

std::optional<QString> StatementCopier::expression(code::Span part, code::Span value,
                                                   std::vector<Replacement> replacements)
{
    const std::size_t given = replacements.size();
    const QStringList free = m_file.freeNamesIn(part, value);
    for (const code::TestFile::Name& name : m_file.namesIn(part)) {
        const auto covers = [&](const Replacement& each) {
            return each.span.contains(name.span) && !(each.text + u'.').startsWith(name.text + u'.');
        };
        if (!free.contains(name.text) ||
            std::any_of(replacements.begin(), replacements.begin() + qsizetype(given), covers))
            continue;
        const std::optional<QString> own = nameFor(name.text, part.start);
        if (const std::optional<Replacement> without = own ? std::nullopt : withoutArgument(name, part)) {
            replacements.push_back(*without);
            continue;
        }
        if (!own) {
            m_lacking = name.text;
            return std::nullopt;
        }
        // In an object, a lone name is its own key.
        const bool isShorthand =
            m_file.language().calls.bracesKeywordArguments && *own != name.text &&
            m_file.textOf({part.start, name.span.end}).contains(QRegularExpression(uR"([{,]\s*[\w$]+$)"_s)) &&
            m_file.textOf({name.span.end, part.end}).contains(QRegularExpression(uR"(^\s*(,[^()\[\]]*)?\})"_s));
        replacements.push_back({name.span, isShorthand ? name.text + u": "_s + *own : *own});
    }
    return rewritten(m_file, part, std::move(replacements));
}

/// Where the model passes an object that the draft lacks, and the suite as often passes one that it has, that one
/// serves.
std::vector<Replacement> StatementCopier::ownArguments(code::Span part)
{
    const auto isLacking = [&](const QString& name) {
        const code::Statement* producer = producerOf(name, part.start, m_file, *m_function);
        return !m_file.imports(name) && !m_file.language().builtins.isName(name) && name.front().isLower() &&
               !m_names.contains(name) && !m_body.declares(name) && !m_body.frame.has(name) &&
               !m_step.values.contains(name) && !(producer && earlierResult(name, makerOf(m_file, producer->value)));
    };
    std::vector<Replacement> replacements;
    for (const code::TestFile::CallSite* call :
         m_text.asksForAnother() ? std::vector<const code::TestFile::CallSite*>() : m_file.callsIn(part)) {
        const Function* function = functionOf(*call, *m_model.model.step, m_history);
        QStringList passed;
        for (const code::TestFile::Argument& argument : call->arguments)
            passed.append(m_file.textOf(argument.value));
        for (qsizetype at = 0; function && at < passed.size(); ++at) {
            const code::TestFile::Argument& argument = call->arguments[at];
            const Parameter* parameter = parameterOf(*function, argument.keyword, at);
            const QStringList names = m_file.freeNamesIn(argument.value);
            if (!parameter || !std::ranges::any_of(names, isLacking) || !m_file.literalsIn(argument.value).empty() ||
                !std::ranges::all_of(names,
                                     [&](const QString& name) { return m_file.freeNamesIn(part).contains(name); }))
                continue;
            const PastArguments& past = m_history.argumentsOf(*function);
            for (const QString& code : past.valuesOf(parameter->name)) {
                if (past.shareOf(parameter->name, code) >= past.shareOf(parameter->name, passed[at]) &&
                    m_body.canWrite(code) && !passed.contains(code) &&
                    m_text.shareOf(code) >= m_text.shareOf(passed[at])) {
                    replacements.push_back({argument.value, passed[at] = code});
                    break;
                }
            }
        }
    }
    return replacements;
}

/// The model may pass what only its own test has, such as a value of its test data. An option is then left out, and any
/// other argument is open.
std::optional<Replacement> StatementCopier::withoutArgument(const code::TestFile::Name& name, code::Span part)
{
    for (const code::TestFile::CallSite* call : m_file.callsIn(part)) {
        const auto argument = std::ranges::find(call->arguments, name.span, &code::TestFile::Argument::value);
        if (argument == call->arguments.end())
            continue;
        const Function* function = functionOf(*call, *m_model.model.step, m_history);
        const qsizetype at = argument - call->arguments.begin();
        const Parameter* parameter = function ? parameterOf(*function, argument->keyword, at) : nullptr;
        const bool isLastOrNamed = !argument->keyword.isEmpty() || argument + 1 == call->arguments.end();
        if (parameter && parameter->defaultValue && at > 0 && isLastOrNamed && m_text.shareOf(parameter->name) < 1)
            return Replacement{{argument[-1].span.end, argument->span.end}, {}};
        const QString nothing = m_file.syntax().nothing.toString();
        if (std::ranges::count(m_drafted.values, name.text, &DraftedValue::parameter) == 0)
            m_drafted.values.push_back({name.text, nothing, true});
        return Replacement{name.span, nothing};
    }
    return std::nullopt;
}

bool StatementCopier::write(const code::Statement& statement, code::Span part, bool isAdded)
{
    const code::CallSyntax& syntax = m_file.language().calls;
    std::vector<Replacement> replacements =
        m_values && !isAdded ? m_values->replacements() : std::vector<Replacement>();
    QStringList texts;
    for (const code::TestFile::Literal& literal : m_file.literalsIn(part)) {
        const QString successor = m_values && !literal.isNumber ? m_values->successorOf(literal.value) : QString();
        if (isAdded && !successor.isEmpty())
            replacements.push_back({literal.span, successor});
        if (!literal.isNumber)
            texts.append(valueOfCode(successor).value_or(literal.value));
    }
    // A later step may say "Fay's booking" for the one that was made "for Fay".
    for (const StepWord& word : isAdded ? std::vector<StepWord>() : m_text.words()) {
        if (word.kind == StepWord::Kind::Name && !texts.contains(word.value))
            texts.append(word.value);
    }
    const bool isWhole = part == statement.span;
    const code::Span value = isWhole ? statement.value : code::Span();
    const QStringList free = m_file.freeNamesIn(part, value);
    std::ranges::copy(ownArguments(part), std::back_inserter(replacements));
    if (!expression(part, value, replacements))
        return false;
    QHash<QString, QString> declared;
    for (const QString& name : m_file.declaredIn(part))
        declared.insert(name, free.contains(name) ? m_names.value(name, name)
                              : name.contains(u'.') || takesPlaceOfNamesake(name, statement, texts)
                                  ? name
                                  : m_body.freeName(nameAfterValue(name, part)));
    for (const code::TestFile::Name& name : m_file.namesIn(part)) {
        if (declared.contains(name.text) && !free.contains(name.text))
            replacements.push_back({name.span, declared[name.text]});
    }
    Piece piece{*expression(part, value, replacements), isAdded, declared.values()};
    const bool awaits = !isWhole && m_file.textOf({statement.span.start, part.start}).contains(u"await ");
    piece.text = (awaits ? u"await "_s : QString()) + piece.text;
    if (!syntax.statementEnd.isEmpty() && (!isWhole || (!m_file.language().calls.importsFunctionsByName &&
                                                        !piece.text.endsWith(u';') && !piece.text.endsWith(u'}'))))
        piece.text += syntax.statementEnd;
    const QString maker = makerOf(m_file, value.size() > 0 ? value : part);
    if (value.size() > 0 && !maker.isEmpty() && !declared.isEmpty())
        piece.unbound = *expression(value, {}, replacements) + (piece.text.endsWith(u';') ? u";"_s : QString());

    Variable result{.name = {},
                    .maker = maker,
                    .values = texts,
                    .code = m_file.textOf(value),
                    .step = m_body.steps.size() - 1,
                    .piece = m_body.steps.back().pieces.size()};
    for (const code::TestFile::CallSite* call : m_file.callsIn(part)) {
        const Function* function = functionOf(*call, *m_model.model.step, m_history);
        if (function && !isAdded && !m_drafted.functions.contains(function->name))
            m_drafted.functions.append(function->name);
        if (const QString path = function && declared.size() == 1 ? pathAfter(*call, value, m_file) : QString();
            !path.isEmpty() && piece.text.contains(path)) {
            result.path = path;
            result.type = call->name;
        }
        if (call->name == maker && result.type.isEmpty())
            result.type = function && !function->definition.returnType.isEmpty()
                              ? code::classOfGenericType(function->definition.returnType)
                              : maker;
        // A method that gives its own object back makes no new one.
        if (function && declared.isEmpty() && function->definition.kind == Definition::Kind::Method &&
            result.type == function->definition.receiver)
            result.type = maker;
    }
    for (const QString& name : m_file.declaredIn(part)) {
        m_names.insert(name, declared[name]);
        Variable& variable = m_body.variables.emplace_back(result);
        variable.name = declared[name];
        variable.modelName = name;
    }
    if (declared.isEmpty() && value.size() == 0 && !maker.isEmpty() && !statement.hasBody())
        m_body.variables.push_back(result);
    for (const code::TestFile::Literal& literal : m_file.literalsIn(part)) {
        if (!literal.isNumber && !literal.value.isEmpty() &&
            m_file.textOf({literal.span.start - 1, literal.span.start}) == u"[")
            takeDecorator(literal.value);
    }
    m_body.steps.back().pieces.push_back(std::move(piece));
    m_added += isAdded ? 1 : 0;
    return true;
}

/// The model may call an object after its value, as in `alice = open_account("Alice")`.
QString StatementCopier::nameAfterValue(const QString& name, code::Span part) const
{
    for (const code::TestFile::Literal& literal : m_file.literalsIn(part)) {
        const QString successor =
            m_values ? valueOfCode(m_values->successorOf(literal.value)).value_or(QString()) : QString();
        static const QRegularExpression word(u"^[A-Za-z]+$"_s);
        if (literal.value.toLower() == name && successor.contains(word))
            return asIdentifier(successor.toLower(), m_file.language().calls);
    }
    return name;
}

/// Where a declaration is an assignment too, `volume = wait_for(volume_name)` gives the same thing again.
bool StatementCopier::takesPlaceOfNamesake(const QString& name, const code::Statement& statement,
                                           const QStringList& texts) const
{
    const auto old = std::ranges::find(m_body.variables | std::views::reverse, name, &Variable::name);
    return !m_file.syntax().hasBlockScopes && old != m_body.variables.rend() && !m_text.asksForAnother() &&
           m_names.key(name, name) == name &&
           (old->maker != makerOf(m_file, statement.value) ||
            (old->code == m_file.textOf(statement.value) && old->values == texts));
}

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
