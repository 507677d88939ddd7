#include "core/draft/phrase_drafts.h"

#include "core/base/tr.h"
#include "core/draft/arguments.h"

#include <QRegularExpression>

namespace tl::drafting {

Rephrasing rephrased(const QString& line, const Model& model, const StepToDraft& step,
                     const std::function<QString(const QString&)>& escaped)
{
    constexpr double openCost = 0.3;
    constexpr double oppositeCost = 0.7;
    // An outline's placeholder stands for a value, which the model's text has as "{}".
    static const QRegularExpression placeholder(uR"(<(\w[\w -]*)>)"_s);
    QString wording = model.step->text;
    std::vector<Slot> places;
    std::vector<std::pair<qsizetype, qsizetype>> spans;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(wording.contains(u"{}") ? line : QString())) {
        const QString standIn = u"x%1"_s.arg(places.size());
        if (const qsizetype at = wording.indexOf(u"{}"); at >= 0)
            wording.replace(at, 2, standIn);
        places.push_back({.parameter = match.captured(1), .value = standIn});
        spans.emplace_back(match.capturedStart(), match.capturedLength());
    }
    const std::size_t placeholders = places.size();
    const StepWords modelText(wording);
    const StepWords text(step.text);
    // A line's own quoted texts and numbers are values too, whether or not the model's text has them.
    static const QRegularExpression value(
        uR"re([$@&]\{[^}]*\}(*SKIP)(*FAIL)|<[^>]*>(*SKIP)(*FAIL)|(?|"([^"<$]*)"|(?<![\w.-])(\p{L}*-?\d[\w.-]*+)|(?<=    |=)([^\s$@&=][^$=]*?)(?=    |$)))re"_s);
    for (const QRegularExpressionMatch& match : value.globalMatch(line)) {
        bool isNumber = false;
        match.captured(1).toDouble(&isNumber);
        places.push_back({.parameter = u"value"_s, .value = match.captured(1), .isNumber = isNumber});
        spans.emplace_back(match.capturedStart(1), match.capturedLength(1));
    }
    Rephrasing result{.line = line, .values = {}, .unplaced = fillSlots(places, text, modelText)};
    DraftedStep drafted;
    std::map<qsizetype, std::pair<qsizetype, QString>, std::greater<>> replacements;
    for (std::size_t at = 0; at < places.size(); ++at) {
        const Slot& slot = places[at];
        if (!slot.stated && !slot.wasStated && at >= placeholders)
            continue;
        const QString old = line.mid(spans[at].first, spans[at].second);
        const bool isOpen = !slot.stated && (at < placeholders || !text.placeOf(old));
        replacements[spans[at].first] = {
            spans[at].second,
            addValue(drafted, {slot.parameter, slot.stated ? escaped(slot.stated->value) : old, isOpen}, step).code};
    }
    for (const auto& [start, replacement] : replacements)
        result.line.replace(start, replacement.first, replacement.second);
    result.cost = 1 - model.likeness + openCost * double(drafted.openParameters().size() + result.unplaced) +
                  (text.isNegative() == modelText.isNegative() ? 0 : oppositeCost);
    result.values = std::move(drafted.values);
    return result;
}

} // namespace tl::drafting
