#include "core/draft/arguments.h"

#include "core/base/tr.h"
#include "core/draft/constants.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

constexpr qsizetype mostAlternatives = 4;
/// A value that this share of a function's past calls have is the suite's usual one.
constexpr double usualShare = 0.6;
constexpr int fewestCalls = 2;

/// Whether a later step may leave a value out and mean the same one. A text or an identifier may, and an amount not.
bool namesThing(const Slot& slot)
{
    static const QRegularExpression identifier(u"(^|_)(id|no|number|port|room)$|Id$|Number$"_s);
    return slot.isNumber == false || slot.parameter.contains(identifier);
}

} // namespace

Slot slotOfParameter(const Function& function, const Parameter& parameter, History& history)
{
    static const QRegularExpression numeric(u"^(int|float|long|double|number|Integer|Long|Double)"_s);
    static const QRegularExpression quoted(uR"re("(\w[^"]*)")re"_s);
    Slot slot{.parameter = parameter.name,
              .known = parameter.values,
              .description = parameter.description,
              .isOptional = parameter.defaultValue.has_value(),
              .function = function.name};
    for (const QRegularExpressionMatch& match : quoted.globalMatch(parameter.description))
        slot.known.append(match.captured(1));
    const QStringList past = history.argumentsOf(function).valuesOf(parameter.name)
                             << parameter.defaultValue.value_or(QString());
    for (const QString& code : past) {
        if (const auto value = valueOfCode(code); value && !slot.isNumber)
            slot.isNumber = *value == code;
        if (const auto value = valueOfCode(code) ? valueOfCode(code) : memberOf(code))
            slot.known.append(*value);
    }
    if (!slot.isNumber && parameter.type.contains(numeric))
        slot.isNumber = true;
    else if (!slot.isNumber && parameter.type.startsWith(u"str", Qt::CaseInsensitive))
        slot.isNumber = false;
    static const QRegularExpression general(uR"(^$|\b(Any|any|Object|object|Optional|Union|Path|CharSequence)\b|\|)"_s);
    slot.takesWords = slot.isNumber || !slot.known.isEmpty() || parameter.type.contains(general);
    return slot;
}

const DraftedValue& addValue(DraftedStep& drafted, DraftedValue value, const StepToDraft& step)
{
    const QString name = value.parameter;
    for (int number = 2; std::ranges::count(drafted.values, value.parameter, &DraftedValue::parameter) > 0; ++number)
        value.parameter = u"%1 %2"_s.arg(name, QString::number(number));
    if (const QString settled = step.values.value(value.parameter).trimmed(); !settled.isEmpty()) {
        value.code = settled;
        value.isOpen = false;
    }
    return drafted.values.emplace_back(std::move(value));
}

ModelValues::ModelValues(const ModelCode& model, const StepPlan& plan, History& history)
    : m_model(model), m_plan(plan), m_history(history), m_text(plan.step->text), m_modelText(model.model.step->text)
{
}

QString ModelValues::codeOf(const Slot& slot, const Place& place) const
{
    const QString written = m_model.file().textOf(place.spans.front());
    const QString& value = slot.stated->value;
    if (slot.value &&
        value.compare(*slot.value,
                      slot.stated->kind == StepWord::Kind::Quoted ? Qt::CaseSensitive : Qt::CaseInsensitive) == 0)
        return written;
    if (place.form == Place::Form::InsideString)
        return fitsInsideString(value) ? value : QString();
    if (place.form == Place::Form::Member && !written.contains(u'.'))
        return value;
    if (place.form == Place::Form::Member) {
        const QString member = written.section(u'.', 0, -2) + u'.' + value;
        const bool exists = slot.known.contains(value) && memberOf(member);
        return exists ? member : QString();
    }
    return slot.isNumber.value_or(false) ? value : stringLiteral(value, m_model.file().language(), written);
}

bool ModelValues::wasGivenEarlier(const QString& value) const
{
    const code::Span before{m_model.origin.test().body.start,
                            (m_model.marker ? m_model.marker : m_model.statements.front())->span.start};
    return std::ranges::count(m_model.file().literalsIn(before), value, &code::TestFile::Literal::value) > 0;
}

/// The texts, as code, that the draft has given the function by which the model made the thing that `value` names.
QStringList ModelValues::madeLike(const QString& value, const QString& written, const TestBody& body) const
{
    const code::TestFile& file = m_model.file();
    QStringList texts;
    for (const code::TestFile::CallSite* call :
         file.callsIn({m_model.origin.test().body.start, m_model.statements.front()->span.start})) {
        if (call->arguments.empty() || valueOfCode(file.textOf(call->arguments.front().value)) != value)
            continue;
        for (const Variable& variable : body.variables) {
            if (variable.maker == call->name && !variable.values.isEmpty())
                texts.append(stringLiteral(variable.values.front(), file.language(), written));
        }
        break;
    }
    return texts;
}

bool ModelValues::isCustomary(const Slot& slot, const Place& place)
{
    const PastArguments* past = place.function ? &m_history.argumentsOf(*place.function) : nullptr;
    return past && past->calls > fewestCalls &&
           past->shareOf(slot.parameter, m_model.file().textOf(place.spans.front())) >= usualShare;
}

bool ModelValues::isUsual(const Slot& slot, const Place& place)
{
    const bool repeatsModel = m_text.hasWordsOf(m_modelText);
    if (place.form == Place::Form::Constant)
        return repeatsModel && m_text.isNegative() == m_modelText.isNegative();
    if (place.form == Place::Form::Member && !slot.wasStated && spells(m_model.model.step->text, *slot.value))
        return spells(m_plan.step->text, *slot.value);
    if (slot.wasStated)
        return place.form == Place::Form::InsideString && m_text.placeOf(*slot.value);
    // An action may as well have the values that a colleague chose. What a check expects must follow from the text.
    if (!place.checks || place.form == Place::Form::Member)
        return true;
    const bool isFixedByWords = repeatsModel && (!*slot.isNumber || *slot.value == u"0" || !place.function);
    return isFixedByWords || (!*slot.isNumber && wasGivenEarlier(*slot.value)) || isCustomary(slot, place);
}

DraftedValue ModelValues::valueOf(const Slot& slot, const Place& place, const TestBody& body)
{
    const QString written = m_model.file().textOf(place.spans.front());
    DraftedValue value{slot.parameter, written};
    if (place.function)
        value.alternatives = m_history.argumentsOf(*place.function).valuesOf(slot.parameter);
    value.alternatives.removeIf([](const QString& code) { return !valueOfCode(code) && !memberOf(code); });
    value.alternatives = value.alternatives.mid(0, mostAlternatives);
    const bool refersBack =
        place.form == Place::Form::Literal && place.function && !*slot.isNumber && wasGivenEarlier(*slot.value);
    QStringList earlier = body.arguments.value(slot.parameter);
    if (refersBack && earlier.isEmpty())
        earlier = madeLike(*slot.value, written, body);
    if (const QString code = slot.stated ? codeOf(slot, place) : QString(); !code.isEmpty())
        value.code = code;
    else if (!slot.stated && !earlier.isEmpty() && place.form == Place::Form::Literal &&
             (refersBack ||
              (slot.wasStated && !slot.isOptional && (!place.checks || !place.function) && namesThing(slot))))
        value.code = earlier.value(m_text.ordinal().value_or(int(earlier.size()) - 1), earlier.back());
    else
        value.isOpen = slot.stated || !isUsual(slot, place);
    if (refersBack && earlier.isEmpty())
        m_missing.emplace_back(slot.parameter, *slot.value);
    return value;
}

void ModelValues::settle(TestBody& body, DraftedStep& drafted)
{
    // "The mug" is the "Mug" of an earlier step.
    for (std::size_t at = 0; at < m_slots.size(); ++at) {
        for (const QString& code :
             m_places[at].form == Place::Form::Literal ? body.arguments.value(m_slots[at].parameter) : QStringList())
            m_slots[at].known.prepend(valueOfCode(code).value_or(QString()));
    }
    m_unplaced = std::max(0, fillSlots(m_slots, m_text, m_modelText) - m_listed);
    std::vector<std::pair<QString, QString>> given;
    for (std::size_t at = 0; at < m_slots.size(); ++at) {
        const Slot& slot = m_slots[at];
        if (slot.stated)
            m_placed.append(slot.stated->key);
        const Place& place = m_places[at];
        const bool isSettledByUser = m_plan.step->values.contains(slot.parameter);
        if (!place.member.isEmpty()) {
            body.frame.provide(place.member.section(u'.', 0, 0), m_model.origin);
            m_replacements.push_back(
                {place.spans.front(),
                 place.opening + addValue(drafted, {slot.parameter, place.member}, *m_plan.step).code});
            continue;
        }
        if (place.form == Place::Form::Omitted && !slot.stated && !isSettledByUser)
            continue;
        // An option that the model's text asked for goes if the new text does not, and so does one that names
        // something of the model's earlier steps.
        if (!slot.stated && !isSettledByUser && place.removable.size() > 0 && place.spans.size() == 1 &&
            (slot.wasStated || (!m_text.hasWordsOf(m_modelText) && !isCustomary(slot, place)) ||
             (!*slot.isNumber && wasGivenEarlier(*slot.value) && !body.arguments.contains(slot.parameter)))) {
            m_replacements.push_back({place.removable, {}});
            continue;
        }
        const DraftedValue& value =
            addValue(drafted,
                     place.form == Place::Form::Omitted
                         ? DraftedValue{slot.parameter, slot.stated ? codeOf(slot, place) : QString()}
                         : valueOf(slot, place, body),
                     *m_plan.step);
        if (place.form == Place::Form::Member && !value.code.contains(u'.') && slot.known.contains(value.code))
            body.frame.importBeside(value.code, *slot.value, m_model.file());
        for (const code::Span span : place.spans)
            m_replacements.push_back({span, place.opening + value.code});
        if (slot.value && !*slot.isNumber && place.form == Place::Form::Literal)
            m_successors.insert(*slot.value, value.code);
        if ((place.function || slot.parameter != u"value") && !place.checks && namesThing(slot) && !value.isOpen &&
            place.form != Place::Form::InsideString)
            given.emplace_back(slot.parameter, value.code);
    }
    for (const auto& [parameter, code] : given) {
        body.arguments[parameter].removeAll(code);
        body.arguments[parameter].append(code);
    }
}

} // namespace tl::drafting
