#include "core/draft/new_call.h"

#include "core/base/tr.h"
#include "core/code/read/tree_reader.h"
#include "core/draft/assertions.h"
#include "core/draft/script.h"
#include "core/draft/statement_copier.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"

#include <QRegularExpression>

#include <ranges>

namespace tl::drafting {
namespace {

constexpr std::size_t mostSiblings = 6;
constexpr double customaryShare = 0.4;
constexpr double objectShare = 0.8;

class NewCall {
public:
    NewCall(TestBody& body, int place, const StepPlan& plan, DraftedStep& drafted, History& history, TestFiles& files)
        : m_body(body), m_place(place), m_function(history.function(place)),
          m_name(bareName(m_function.name).toString()), m_plan(plan), m_drafted(drafted), m_history(history),
          m_files(files), m_language(body.frame.language())
    {
    }

    int write()
    {
        const code::CallSyntax& syntax = m_language.calls;
        const std::optional<QString> receiver =
            m_function.definition.kind == Definition::Kind::StepDefinition ? std::nullopt : reached();
        if (receiver && endsOnTheWay())
            return 0;
        if (receiver && m_plan.step->role == StepRole::Check && !hasCheckingVerb(m_name))
            m_assertion = assertionFor(m_place, m_plan.step->text, m_language, m_history, m_files);
        int unplaced = 0;
        const QString arguments = argumentList(receiver.has_value(), unplaced);
        const bool creates = m_function.definition.kind == Definition::Kind::Constructor;
        const bool awaits = m_awaits || m_function.definition.returnType.startsWith(u"Promise");
        const QString opening = creates ? syntax.creation.toString() : awaits ? u"await "_s : QString();
        const QString call =
            opening + receiver.value_or(QString()) + asIdentifier(m_name, syntax) + u'(' + arguments + u')';
        m_drafted.functions.append(m_function.name);
        StepCode& step = m_body.steps.back();
        if (const auto asserted =
                m_assertion ? m_assertion->written(call, m_expected, m_plan.step->text, m_body.frame) : std::nullopt) {
            step.pieces.push_back({*asserted});
            step.checks = true;
            return unplaced;
        }
        const QString type = creates ? m_name : code::classOfGenericType(m_function.definition.returnType);
        if (!receiver)
            m_drafted.doubt = Tr::tr("No test shows how to reach “%1”.").arg(m_function.name);
        else if (m_function.definition.kind != Definition::Kind::Method || type != m_function.definition.receiver)
            m_body.variables.push_back({.name = {},
                                        .maker = m_name,
                                        .type = type,
                                        .step = m_body.steps.size() - 1,
                                        .piece = step.pieces.size()});
        const QString statement = call + syntax.statementEnd.toString();
        step.pieces.push_back({receiver ? statement : commentLine(statement, m_language)});
        return unplaced;
    }

private:
    /// A way to reach the function, as it leaves the test.
    struct Route {
        TestBody body;
        QString receiver;
        /// How many calls it takes, less for those that the step speaks of.
        double detour = 0;
        /// The last of them that does more than give an object.
        QString action = {};
        bool awaits = false;
    };

    /// What stands before the function's name, with its dot.
    std::optional<QString> reached()
    {
        const Definition& definition = m_function.definition;
        // An inherited method serves on any object that the suite has called it on.
        if (!m_body.receiver.isEmpty() && m_history.argumentsOf(m_function).receivers.contains(m_body.receiver))
            m_knownReceiver = m_body.receiver;
        std::vector<int> siblings = m_history.siblingsOf(m_place);
        siblings.insert(siblings.begin(), m_place);
        siblings.resize(std::min(siblings.size(), mostSiblings));
        std::optional<Route> best;
        for (const int sibling : siblings) {
            for (const Model& model : m_history.modelsFor(m_plan.step->text, sibling, 3)) {
                const bool isWorthTrying = (!best || best->detour > 0) && languageOf(*model.step) == &m_language;
                if (auto route = isWorthTrying ? routeIn(model, m_history.function(sibling)) : std::nullopt;
                    route && (!best || route->detour < best->detour))
                    best = std::move(route);
            }
        }
        if (best) {
            m_body = std::move(best->body);
            m_awaits = best->awaits;
            // Only a test's first action may need others that lead up to it.
            const bool mayLeadUp = m_body.steps.size() == 1 && m_plan.step->role != StepRole::Check;
            if (!best->action.isEmpty() && !mayLeadUp && !m_plan.isPicked())
                m_drafted.doubt =
                    Tr::tr("The function is reached through “%1”, which the step does not ask for.").arg(best->action);
            if (!best->receiver.contains(u'('))
                m_body.receiver = best->receiver;
            return best->receiver + u'.';
        }
        if (definition.kind == Definition::Kind::Method) {
            const std::optional<QString> object = m_body.objectOf(definition.receiver);
            return object ? std::optional(*object + u'.') : std::nullopt;
        }
        const bool hasPackage = m_language.names.visibility == code::Visibility::Folder;
        const QString owner =
            hasPackage ? ownerName(m_function.name).toString().section(u'.', -1) : definition.receiver;
        if (definition.module.isEmpty() && definition.receiver.isEmpty() && !definition.identity.isEmpty() &&
            m_language.names.injectsFixtures) {
            if (!m_body.declares(m_name))
                m_body.fixtures.emplace_back(m_name, m_name);
            return QString();
        }
        if (!m_body.frame.import(owner.isEmpty() ? m_name : owner, m_function))
            return std::nullopt;
        return owner.isEmpty() ? owner : owner + u'.';
    }

    /// "Open the home page" is done as soon as the way to a link back there has made a HomePage.
    bool endsOnTheWay()
    {
        const QString type = code::classOfGenericType(m_function.definition.returnType);
        const auto made = std::ranges::find(m_body.variables, type, &Variable::type);
        if (m_plan.isPicked() || m_body.steps.size() > 1 || made == m_body.variables.end() || type.isEmpty() ||
            type == m_function.definition.receiver || !m_function.parameters.empty() ||
            StepWords(m_plan.step->text).shareOf(type) < 1)
            return false;
        std::vector<Piece>& pieces = m_body.steps.back().pieces;
        pieces.resize(made->piece + 1);
        pieces.back().isAdded = false;
        m_body.variables.erase(made + 1, m_body.variables.end());
        m_body.receiver.clear();
        m_drafted.functions.append(m_history.functionNamed(type) ? type : m_function.name);
        return true;
    }

    std::optional<Route> routeIn(const Model& model, const Function& sibling)
    {
        const std::optional<ModelCode> code = codeOf(model, m_history, m_files);
        for (const code::Statement* statement : code ? code->statements : std::vector<const code::Statement*>()) {
            for (const code::TestFile::CallSite* call : code->file().callsIn(statement->span)) {
                if (call->receiver.size() == 0 || functionOf(*call, *model.step, m_history) != &sibling)
                    continue;
                TestBody tried = m_body;
                DraftedStep drafted = m_drafted;
                StatementCopier copier(tried, *code, *m_plan.step, drafted, nullptr, m_history);
                std::optional<QString> receiver = tried.objectOf(m_function.definition.receiver);
                receiver = receiver || m_knownReceiver.isEmpty() ? receiver : m_knownReceiver;
                receiver = receiver ? receiver : copier.expression(call->receiver);
                if (!receiver || drafted.values.size() > m_drafted.values.size())
                    continue;
                Route route{std::move(tried), receiver->simplified().replace(u" ."_s, u"."_s)};
                route.awaits = code->file().textOf({statement->span.start, call->span.start}).endsWith(u"await ");
                measure(route);
                return route;
            }
        }
        return std::nullopt;
    }

    void measure(Route& route) const
    {
        static const QRegularExpression call(uR"((\.?)(\w+)\()"_s);
        static const QRegularExpression harmless(u"^(get|on[A-Z_]|create|make|new|open_|build|generate|read)"_s);
        const StepWords words(m_plan.step->text);
        QString code;
        for (const Piece& piece : route.body.steps.back().pieces | std::views::drop(m_body.steps.back().pieces.size()))
            code += piece.text;
        for (const QRegularExpressionMatch& match : call.globalMatch(code + route.receiver)) {
            route.detour += 1 - words.shareOf(match.captured(2)) / 2;
            if (!match.captured(1).isEmpty() && !match.captured(2).contains(harmless))
                route.action = match.captured(2);
        }
    }

    /// An earlier result or a fixture that has the parameter's name or type.
    QString objectFor(const Parameter& parameter)
    {
        const QString type = code::classOfGenericType(parameter.type);
        for (auto variable = m_body.variables.rbegin(); variable != m_body.variables.rend(); ++variable) {
            const bool isNamed = variable->modelName == parameter.name ||
                                 (!variable->maker.isEmpty() && !m_body.declares(parameter.name) &&
                                  StepWords(QString(variable->maker).replace(u'_', u' ')).shareOf(parameter.name) == 1);
            if (!isNamed && (type.isEmpty() || variable->type != type))
                continue;
            if (variable->name.isEmpty())
                m_body.bind(*variable, asIdentifier(parameter.name, m_language.calls));
            return variable->name;
        }
        return m_body.declares(parameter.name) ? parameter.name : QString();
    }

    /// What the suite mostly passes for this parameter, or else the object that it passes for others of its name.
    QString customaryObject(const Parameter& parameter)
    {
        std::vector<int> functions = m_history.functionsTaking(parameter.name, m_place);
        // What a check expects must follow from the text.
        if (m_plan.step->role != StepRole::Check)
            functions.insert(functions.begin(), m_place);
        else if (slotOfParameter(m_function, parameter, m_history).isNumber)
            functions.clear();
        for (const int other : functions) {
            const Function& function = m_history.function(other);
            const PastArguments& past = m_history.argumentsOf(function);
            const QString code = past.valuesOf(parameter.name).value(0);
            if (code.isEmpty() || (valueOfCode(code) && other != m_place) ||
                past.shareOf(parameter.name, code) < customaryShare)
                continue;
            if (m_body.canWrite(code) || valueOfCode(code))
                return code;
            for (const Model& model : m_history.modelsFor(m_plan.step->text, other, 1)) {
                if (const auto own = languageOf(*model.step) == &m_language ? argumentIn(model, code) : std::nullopt)
                    return *own;
            }
        }
        return {};
    }

    std::optional<QString> argumentIn(const Model& model, const QString& wanted)
    {
        const std::optional<ModelCode> code = codeOf(model, m_history, m_files);
        for (const code::Statement* statement : code ? code->statements : std::vector<const code::Statement*>()) {
            for (const code::TestFile::CallSite* call : code->file().callsIn(statement->span)) {
                const auto argument = std::ranges::find(
                    call->arguments, wanted, [&](const auto& each) { return code->file().textOf(each.value); });
                if (argument == call->arguments.end())
                    continue;
                TestBody tried = m_body;
                DraftedStep drafted = m_drafted;
                StatementCopier copier(tried, *code, *m_plan.step, drafted, nullptr, m_history);
                std::optional<QString> own = copier.expression(argument->value);
                if (!own || copier.added() > 1 || drafted.values.size() > m_drafted.values.size())
                    return std::nullopt;
                m_body = std::move(tried);
                return own;
            }
        }
        return std::nullopt;
    }

    QString statedCode(const Slot& slot) const
    {
        if (!slot.stated)
            return {};
        return slot.stated->kind == StepWord::Kind::Number && slot.isNumber.value_or(true)
                   ? slot.stated->value
                   : stringLiteral(slot.stated->value, m_language, m_body.frame.quotes());
    }

    /// Whether other functions nearly always get one and the same object for a parameter of that name.
    bool takesObjectElsewhere(const Parameter& parameter)
    {
        const std::vector<int> others = m_history.functionsTaking(parameter.name, m_place);
        return !others.empty() && std::ranges::all_of(others, [&](int other) {
            const PastArguments& past = m_history.argumentsOf(m_history.function(other));
            return past.shareOf(parameter.name, parameter.name) >= objectShare;
        });
    }

    /// No statement is added for a call that is not `isReached`, since it stays a comment.
    QString argumentList(bool isReached, int& unplaced)
    {
        using enum Parameter::Kind;
        const code::CallSyntax& syntax = m_language.calls;
        std::vector<Slot> places;
        QStringList objects;
        for (const Parameter& parameter : m_function.parameters) {
            Slot& slot = places.emplace_back(slotOfParameter(m_function, parameter, m_history));
            for (const QString& code : m_body.arguments.value(parameter.name))
                slot.known.prepend(valueOfCode(code).value_or(QString()));
            objects.append(!slot.isOptional && !slot.isNumber ? objectFor(parameter) : QString());
            // Past calls that all passed something else than a literal show that it takes an object.
            slot.takesWords &=
                objects.back().isEmpty() && (slot.isNumber || !slot.known.isEmpty() ||
                                             (m_history.argumentsOf(m_function).valuesOf(parameter.name).isEmpty() &&
                                              !takesObjectElsewhere(parameter)));
        }
        const bool expectsValue = m_assertion && m_assertion->expected.size() > 0;
        if (expectsValue)
            places.push_back(slotOfParameter(
                m_function, {.name = u"expected"_s, .type = code::classOfGenericType(m_function.definition.returnType)},
                m_history));
        unplaced = fillSlots(places, StepWords(m_plan.step->text), StepWords({}));
        // A page gives its numbers as text.
        if (expectsValue && unplaced > 0 && !places.back().stated && places.back().isNumber == false) {
            const StepWords words(m_plan.step->text);
            const auto last = std::ranges::find_if(words.words() | std::views::reverse, &StepWord::isValue);
            if (last->kind == StepWord::Kind::Number) {
                places.back().stated = *last;
                --unplaced;
            }
        }
        if (expectsValue) {
            const QString stated = statedCode(places.back());
            m_expected = addValue(m_drafted,
                                  {u"expected"_s, stated.isEmpty() ? m_language.testSyntax->nothing.toString() : stated,
                                   stated.isEmpty()},
                                  *m_plan.step)
                             .code;
            places.pop_back();
        }
        QStringList arguments;
        QStringList braced;
        bool hasGap = false;
        for (std::size_t at = 0; at < places.size(); ++at) {
            const Parameter& parameter = m_function.parameters[at];
            const Slot& slot = places[at];
            const bool isNeeded = !slot.isOptional && parameter.kind != Variadic && parameter.kind != VariadicKeyword &&
                                  parameter.kind != Block;
            DraftedValue value{parameter.name, isNeeded ? objects[qsizetype(at)] : QString()};
            value.code = value.code.isEmpty() ? statedCode(slot) : value.code;
            if (value.code.isEmpty() && isNeeded && m_body.arguments.contains(parameter.name))
                value.code = m_body.arguments[parameter.name].back();
            if (value.code.isEmpty() && isNeeded && isReached && !m_plan.step->values.contains(parameter.name))
                value.code = customaryObject(parameter);
            const bool isByKeyword = parameter.kind == Keyword || (hasGap && parameter.kind == PositionalOrKeyword);
            if ((value.code.isEmpty() && !isNeeded && !m_plan.step->values.contains(parameter.name)) ||
                (hasGap && !isByKeyword)) {
                hasGap = true;
                continue;
            }
            value.isOpen = value.code.isEmpty();
            value.code = value.isOpen ? m_language.testSyntax->nothing.toString() : value.code;
            const QString code = addValue(m_drafted, value, *m_plan.step).code;
            if (slot.stated && slot.isNumber == false && m_plan.step->role != StepRole::Check)
                m_body.arguments[parameter.name].append(code);
            (isByKeyword && syntax.bracesKeywordArguments ? braced : arguments)
                .append(isByKeyword && !syntax.keywordArgument.isEmpty()
                            ? syntax.keywordArgument.arg(asIdentifier(parameter.name, syntax), code)
                            : code);
        }
        if (!braced.isEmpty())
            arguments.append(u"{ %1 }"_s.arg(braced.join(u", ")));
        return arguments.join(u", ");
    }

    TestBody& m_body;
    int m_place;
    const Function& m_function;
    QString m_name;
    const StepPlan& m_plan;
    DraftedStep& m_drafted;
    History& m_history;
    TestFiles& m_files;
    const code::Language& m_language;
    std::optional<AssertionForm> m_assertion;
    QString m_expected;
    QString m_knownReceiver;
    bool m_awaits = false;
};

} // namespace

int writeNewCall(TestBody& body, int function, const StepPlan& plan, DraftedStep& drafted, History& history,
                 TestFiles& files)
{
    return NewCall(body, function, plan, drafted, history, files).write();
}

} // namespace tl::drafting
