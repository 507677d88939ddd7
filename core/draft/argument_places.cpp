// How ModelValues finds the places for values in a model's code.

#include "core/base/tr.h"
#include "core/draft/arguments.h"
#include "core/draft/constants.h"
#include "core/draft/step_phrases.h"
#include "core/recommend/function_index.h"
#include "core/text/checking_verbs.h"

#include <QRegularExpression>

namespace tl::drafting {
namespace {

/// A text that has this share of a constant's words names it.
constexpr double namedShare = 0.6;

} // namespace

/// The same value for the same parameter is one slot, wherever it stands.
void ModelValues::add(Slot slot, Place place)
{
    for (std::size_t at = 0; at < m_slots.size(); ++at) {
        if (slot.value && m_slots[at].value == slot.value && m_slots[at].parameter == slot.parameter &&
            m_places[at].form == place.form) {
            m_places[at].spans.push_back(place.spans.front());
            return;
        }
    }
    m_slots.push_back(std::move(slot));
    m_places.push_back(std::move(place));
}

void ModelValues::addPlaces(code::Span span, bool checks)
{
    const code::Span list = replaceList(span);
    for (const code::TestFile::CallSite* call : m_model.file().callsIn(span)) {
        if (const Function* function = functionOf(*call, *m_model.model.step, m_history))
            addArguments(*call, *function, hasCheckingVerb(bareName(function->name)));
    }
    for (const code::TestFile::Literal& literal : m_model.file().literalsIn(span)) {
        if (!list.contains(literal.span) && std::ranges::none_of(m_places, [&](const Place& place) {
                return std::ranges::count(place.spans, literal.span) > 0;
            }))
            addLiteral(literal, checks);
    }
    addConstants(span, checks);
}

/// A member of an enumeration, or a unit, that stands anywhere in the code and that the model's text names.
void ModelValues::addConstants(code::Span span, bool checks)
{
    static const QRegularExpression constant(
        uR"re("[^"]*"(*SKIP)(*FAIL)|(?<![\w.])(?:\p{Lu}\w*\.(\w+)|(?<=\* )(\p{Lu}\w*))(?![\w.(]))re"_s);
    for (const QRegularExpressionMatch& match : constant.globalMatch(m_model.file().textOf(span))) {
        const QString name = match.captured(match.lastCapturedIndex());
        const code::Span place{span.start + match.capturedStart(), span.start + match.capturedEnd()};
        const auto isTaken = [&](const Place& other) {
            return other.form != Place::Form::Omitted &&
                   std::ranges::any_of(other.spans, [&](code::Span each) { return each.contains(place); });
        };
        const bool isSpelledOut = spells(m_model.model.step->text, name);
        if ((!m_modelText.placeOf(name) && !isSpelledOut && !(checks && match.hasCaptured(1))) ||
            std::ranges::any_of(m_places, isTaken))
            continue;
        const QStringList& others = m_history.constantsLike(match.captured(), m_model.file());
        // A name of several words, such as CHECKED_IN, is no single word of a text.
        const auto spelled =
            std::ranges::find_if(others, [&](const QString& other) { return spells(m_plan.step->text, other); });
        if (spelled != others.end()) {
            m_replacements.push_back({{place.end - name.size(), place.end}, *spelled});
            continue;
        }
        if (others.isEmpty() && !m_modelText.placeOf(name))
            continue;
        add({.parameter = match.hasCaptured(1) ? match.captured().section(u'.', 0, 0).toLower() : u"unit"_s,
             .value = name,
             .isNumber = false,
             .known = others + QStringList(name),
             .takesOnlyKnown = true},
            {Place::Form::Member, {place}, nullptr, checks});
    }
}

/// Where the model's code has the list that its text has, the step's list takes its place, however long. Gives that
/// place; empty if there is none.
code::Span ModelValues::replaceList(code::Span span)
{
    static const QRegularExpression between(uR"(^\s*,\s*$)"_s);
    const code::TestFile& file = m_model.file();
    const QStringList past = listedValuesIn(m_model.model.step->text).replaceInStrings(u"\""_s, QString());
    QStringList values = listedValuesIn(m_plan.step->text).replaceInStrings(u"\""_s, QString());
    const std::span literals = std::ranges::search(file.literalsIn(span), past, {}, &code::TestFile::Literal::value);
    if (literals.empty() || values.isEmpty() || values.size() == past.size() ||
        !file.textOf({literals[0].span.end, literals[1].span.start}).contains(between) ||
        !file.textOf({span.start, literals[0].span.start}).endsWith(u'['))
        return {};
    for (QString& value : values) {
        const bool isNumber = literals[0].isNumber && valueOfCode(value) == value;
        value = isNumber ? value : stringLiteral(value, file.language(), file.textOf(literals[0].span));
    }
    m_replacements.push_back({{literals.front().span.start, literals.back().span.end}, values.join(u", ")});
    m_listed += int(values.size());
    return m_replacements.back().span;
}

/// The model may switch on what the step switches off, or the reverse.
void ModelValues::addSwitch(const Parameter& parameter, code::Span argument)
{
    static const QRegularExpression switching(u"^(is_?)?(?i:enabled?|on|active|flag|value|state)$"_s);
    static const QHash<QString, QString> opposites = {
        {u"True"_s, u"False"_s}, {u"False"_s, u"True"_s}, {u"true"_s, u"false"_s}, {u"false"_s, u"true"_s}};
    const QString opposite = opposites.value(m_model.file().textOf(argument));
    if (!opposite.isEmpty() && switchesOff(m_plan.step->text) != switchesOff(m_model.model.step->text) &&
        switchesOff(m_plan.step->text) == (opposite.toLower() == u"false") &&
        (parameter.name.contains(switching) || m_text.shareOf(parameter.name) == 1))
        m_replacements.push_back({argument, opposite});
}

void ModelValues::addArguments(const code::TestFile::CallSite& call, const Function& function, bool checks)
{
    const code::TestFile& file = m_model.file();
    QSet<const Parameter*> given;
    for (qsizetype at = 0; at < std::ssize(call.arguments); ++at) {
        const code::TestFile::Argument& argument = call.arguments[at];
        const Parameter* parameter = parameterOf(function, argument.keyword, at);
        given.insert(parameter);
        const QString written = file.textOf(argument.value);
        const auto value = valueOfCode(written) ? valueOfCode(written) : memberOf(written);
        // A longer text may hold a stated value among other words.
        const bool isSentence = value && value->contains(u' ') && !m_modelText.placeOf(*value) &&
                                std::ranges::any_of(m_modelText.words(), [&](const StepWord& word) {
                                    return word.isValue() && value->contains(word.value);
                                });
        static const QRegularExpression verdict(uR"(^([Tt]rue|[Ff]alse|\[\])$)"_s);
        if (parameter && !checks)
            addSwitch(*parameter, argument.value);
        if (checks && parameter && !parameter->defaultValue && written.contains(verdict))
            add({.parameter = parameter->name, .value = written, .isNumber = false, .takesWords = false},
                {Place::Form::Constant, {argument.value}, &function, checks});
        static const QRegularExpression constant(uR"(^(\w+\.)*\p{Lu}[\p{Lu}\d]*(_[\p{Lu}\d]+){2,}$)"_s);
        if (parameter && !value && written.contains(constant) && m_modelText.shareOf(written) >= namedShare &&
            m_text.shareOf(written) < namedShare)
            add({.parameter = parameter->name, .value = written, .isNumber = false, .takesWords = false},
                {Place::Form::Constant, {argument.value}, &function, checks});
        if (const QString member = parameter && !value ? statedMember(function, *parameter) : QString();
            !member.isEmpty())
            addMember(*parameter, member, {Place::Form::Constant, {argument.value}, &function, checks});
        else if (parameter && !value && !written.contains(verdict) && !written.contains(constant))
            addReplaceable(function, *parameter, argument.value, checks);
        if (!value || isSentence)
            continue;
        Slot slot = parameter ? slotOfParameter(function, *parameter, m_history)
                              : Slot{argument.keyword.isEmpty() ? call.name : argument.keyword};
        slot.value = value;
        slot.isNumber = *value == written;
        if (memberOf(written)) {
            slot.known += m_history.constantsLike(written, file);
            slot.takesOnlyKnown = !m_history.constantsLike(written, file).isEmpty();
        }
        if (*value == u"true" || *value == u"false")
            slot.known << u"true"_s << u"false"_s;
        const bool isRemovable = slot.isOptional && (at > 0 || call.arguments.size() == 1) &&
                                 (at + 1 == std::ssize(call.arguments) || !argument.keyword.isEmpty());
        add(std::move(slot),
            {memberOf(written) ? Place::Form::Member : Place::Form::Literal,
             {argument.value},
             &function,
             checks,
             isRemovable ? code::Span{at > 0 ? call.arguments[at - 1].span.end : argument.span.start, argument.span.end}
                         : code::Span()});
    }
    const code::CallSyntax& syntax = file.language().calls;
    for (const Parameter& parameter : function.parameters) {
        const bool isNext = &parameter == parameterOf(function, {}, std::ssize(call.arguments));
        const bool hasKeyword = !syntax.keywordArgument.isEmpty() && !syntax.bracesKeywordArguments &&
                                parameter.kind != Parameter::Kind::Positional;
        if (given.contains(&parameter) || !parameter.defaultValue || call.list.size() == 0 || !(hasKeyword || isNext))
            continue;
        const qsizetype end = call.arguments.empty() ? call.list.end - 1 : call.arguments.back().span.end;
        Slot slot = slotOfParameter(function, parameter, m_history);
        Place place{Place::Form::Omitted,
                    {{end, end}},
                    &function,
                    checks,
                    {},
                    (call.arguments.empty() ? QString() : u", "_s) +
                        (hasKeyword ? syntax.keywordArgument.arg(parameter.name, QString()) : QString())};
        if (const QString member = statedMember(function, parameter); !member.isEmpty())
            addMember(parameter, member, std::move(place));
        else if (slot.isNumber.has_value())
            add(std::move(slot), std::move(place));
    }
}

/// The member of an enumeration that past calls passed and the step names, such as `Filesystem.xfs`. The model's file
/// must import the enumeration.
QString ModelValues::statedMember(const Function& function, const Parameter& parameter)
{
    const QStringList past = m_history.argumentsOf(function).valuesOf(parameter.name)
                             << parameter.defaultValue.value_or(QString());
    for (const QString& code : past) {
        if (!memberOf(code) || !m_model.file().imports(code.section(u'.', 0, 0)))
            continue;
        for (const QString& member : QStringList(*memberOf(code)) + m_history.constantsLike(code, m_model.file())) {
            if (m_text.placeOf(member) && !m_modelText.placeOf(member))
                return code.section(u'.', 0, -2) + u'.' + member;
        }
    }
    return {};
}

/// Where the model passes a text or a number by a name, a value that the step states takes its place.
void ModelValues::addReplaceable(const Function& function, const Parameter& parameter, code::Span argument, bool checks)
{
    Slot slot = slotOfParameter(function, parameter, m_history);
    const code::TestFile& file = m_model.file();
    const QString written = file.textOf(argument);
    // What the model's test makes, computes or gets as a fixture may stand for a thing, and needs a clearer sign.
    const bool isConstant = written.isUpper() || (written.contains(u'.') && !written.contains(u'('));
    slot.isOptional |= !isConstant;
    slot.takesNames = isConstant;
    if (slot.isNumber && file.literalsIn(argument).empty())
        add(std::move(slot), {Place::Form::Omitted, {argument}, &function, checks});
}

void ModelValues::addMember(const Parameter& parameter, const QString& code, Place place)
{
    place.member = code;
    add({.parameter = parameter.name, .known = {*memberOf(code)}}, std::move(place));
}

void ModelValues::addLiteral(const code::TestFile::Literal& literal, bool checks)
{
    const QString written = m_model.file().textOf(literal.span);
    const QString name = !literal.keyword.isEmpty() ? literal.keyword : checks ? u"expected"_s : u"value"_s;
    const bool isIndex = m_model.file().textOf({literal.span.start - 1, literal.span.start}) == u"[";
    const auto place = m_modelText.placeOf(literal.value);
    const bool isStated = place && (m_modelText.words()[*place].isValue() || (checks && !isIndex));
    const bool isExpected = checks && !isIndex && valueOfCode(written) && !literal.value.contains(u' ');
    if (isStated || isExpected) {
        add({.parameter = name, .value = literal.value, .isNumber = literal.isNumber, .known = {literal.value}},
            {Place::Form::Literal, {literal.span}, nullptr, checks});
        return;
    }
    for (const StepWord& word : literal.isNumber ? std::vector<StepWord>() : m_modelText.words()) {
        if (!word.isValue() || word.value.isEmpty() || !written.contains(word.value))
            continue;
        const QRegularExpression whole(
            uR"((?<![\w.\\{])%1(?![\w}]|\.\d))"_s.arg(QRegularExpression::escape(word.value)));
        for (const QRegularExpressionMatch& match : whole.globalMatch(written))
            add({.parameter = name, .value = word.value, .isNumber = word.kind == StepWord::Kind::Number},
                {Place::Form::InsideString,
                 {{literal.span.start + match.capturedStart(), literal.span.start + match.capturedEnd()}},
                 nullptr,
                 checks});
    }
}

} // namespace tl::drafting
