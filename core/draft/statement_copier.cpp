#include "core/draft/statement_copier.h"

#include "core/base/tr.h"
#include "core/code/read/tree_reader.h"
#include "core/draft/script.h"

#include <QRegularExpression>

#include <ranges>

namespace tl::drafting {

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
    // Only a call can stand by itself, and not a sum that ends with one.
    const bool isCall = std::ranges::any_of(m_file.callsIn(value), [&](const code::TestFile::CallSite* call) {
        const QString before = m_file.textOf({value.start, call->span.start});
        return call->span.end == value.end && (before.isEmpty() || before == u"await ");
    });
    if (isCall && !declared.isEmpty())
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

} // namespace tl::drafting
