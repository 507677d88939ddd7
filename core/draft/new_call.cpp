#include "core/draft/new_call.h"

#include "core/base/tr.h"
#include "core/code/read/tree_reader.h"
#include "core/draft/script.h"
#include "core/draft/statement_copier.h"
#include "core/recommend/function_index.h"

namespace tl::drafting {
namespace {

constexpr std::size_t mostSiblings = 6;
constexpr double customaryShare = 0.4;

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
        int unplaced = 0;
        const QString arguments = argumentList(unplaced);
        const bool creates = m_function.definition.kind == Definition::Kind::Constructor;
        const QString opening = creates                                                   ? syntax.creation.toString()
                                : m_function.definition.returnType.startsWith(u"Promise") ? u"await "_s
                                                                                          : QString();
        const QString call = opening + receiver.value_or(QString()) + asIdentifier(m_name, syntax) + u'(' + arguments +
                             u')' + syntax.statementEnd.toString();
        m_drafted.functions.append(m_function.name);
        if (!receiver)
            m_drafted.doubt = Tr::tr("No test shows how to reach “%1”.").arg(m_function.name);
        else
            m_body.variables.push_back(
                {.name = {},
                 .maker = m_name,
                 .type = creates ? m_name : code::classOfGenericType(m_function.definition.returnType),
                 .step = m_body.steps.size() - 1,
                 .piece = m_body.steps.back().pieces.size()});
        m_body.steps.back().pieces.push_back({receiver ? call : commentLine(call, m_language)});
        return unplaced;
    }

private:
    /// What stands before the function's name, with its dot.
    std::optional<QString> reached()
    {
        const Definition& definition = m_function.definition;
        std::vector<int> siblings = m_history.siblingsOf(m_place);
        siblings.resize(std::min(siblings.size(), mostSiblings));
        for (const int sibling : siblings) {
            for (const Model& model : m_history.modelsFor(m_plan.step->text, sibling, 1)) {
                if (const auto receiver = languageOf(*model.step) == &m_language
                                              ? receiverIn(model, m_history.function(sibling))
                                              : std::nullopt)
                    return receiver;
            }
        }
        if (definition.kind == Definition::Kind::Method) {
            const auto object = std::ranges::find(m_body.variables, definition.receiver, &Variable::type);
            return object == m_body.variables.end() || object->name.isEmpty() ? std::nullopt
                                                                              : std::optional(object->name + u'.');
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

    std::optional<QString> receiverIn(const Model& model, const Function& sibling)
    {
        const std::optional<ModelCode> code = codeOf(model, m_history, m_files);
        for (const code::Statement* statement : code ? code->statements : std::vector<const code::Statement*>()) {
            for (const code::TestFile::CallSite* call : code->file().callsIn(statement->span)) {
                if (call->receiver.size() == 0 || functionOf(*call, *model.step, m_history) != &sibling)
                    continue;
                TestBody tried = m_body;
                StatementCopier copier(tried, *code, *m_plan.step, m_drafted, nullptr, m_history);
                std::optional<QString> receiver = copier.objectOf(m_function.definition.receiver);
                receiver = receiver ? receiver : copier.expression(call->receiver);
                if (receiver) {
                    m_body = std::move(tried);
                    return *receiver + u'.';
                }
            }
        }
        return std::nullopt;
    }

    /// An earlier result or a fixture that has the parameter's name or type.
    QString objectFor(const Parameter& parameter)
    {
        const QString type = code::classOfGenericType(parameter.type);
        for (auto variable = m_body.variables.rbegin(); variable != m_body.variables.rend(); ++variable) {
            const bool isNamed = variable->modelName == parameter.name ||
                                 (!variable->maker.isEmpty() &&
                                  StepWords(QString(variable->maker).replace(u'_', u' ')).shareOf(parameter.name) == 1);
            if (!isNamed && (type.isEmpty() || variable->type != type))
                continue;
            if (variable->name.isEmpty())
                m_body.bind(*variable, asIdentifier(parameter.name, m_language.calls));
            return variable->name;
        }
        return m_body.declares(parameter.name) ? parameter.name : QString();
    }

    /// The object that the suite mostly passes to other functions' parameters of this name.
    QString customaryObject(const Parameter& parameter)
    {
        for (const int other : m_history.functionsTaking(parameter.name, m_place)) {
            const Function& function = m_history.function(other);
            const PastArguments& past = m_history.argumentsOf(function);
            const QString code = past.valuesOf(parameter.name).value(0);
            if (code.isEmpty() || valueOfCode(code) || past.shareOf(parameter.name, code) < customaryShare)
                continue;
            if (m_body.canWrite(code))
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

    QString argumentList(int& unplaced)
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
                                             m_history.argumentsOf(m_function).valuesOf(parameter.name).isEmpty());
        }
        unplaced = fillSlots(places, StepWords(m_plan.step->text), StepWords({}));
        QStringList arguments;
        QStringList braced;
        bool hasGap = false;
        for (std::size_t at = 0; at < places.size(); ++at) {
            const Parameter& parameter = m_function.parameters[at];
            const Slot& slot = places[at];
            const bool isNeeded = !slot.isOptional && parameter.kind != Variadic && parameter.kind != VariadicKeyword &&
                                  parameter.kind != Block;
            DraftedValue value{parameter.name, isNeeded ? objects[qsizetype(at)] : QString()};
            if (value.code.isEmpty() && slot.stated)
                value.code = slot.stated->kind == StepWord::Kind::Number && slot.isNumber.value_or(true)
                                 ? slot.stated->value
                                 : stringLiteral(slot.stated->value, m_language, m_body.frame.quotes());
            if (value.code.isEmpty() && isNeeded && m_body.arguments.contains(parameter.name))
                value.code = m_body.arguments[parameter.name].back();
            if (value.code.isEmpty() && isNeeded && !m_plan.step->values.contains(parameter.name))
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
};

} // namespace

int writeNewCall(TestBody& body, int function, const StepPlan& plan, DraftedStep& drafted, History& history,
                 TestFiles& files)
{
    return NewCall(body, function, plan, drafted, history, files).write();
}

} // namespace tl::drafting
