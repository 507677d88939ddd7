#include "core/corpus/cases/step_cells.h"

#include "core/base/tr.h"
#include "core/corpus/cases/cell_markup.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace tl {

namespace {

using Items = std::vector<ListItem>;

/// Some tools write each item of a list as a string in quotes, with \n for a line break.
void unquoteItems(Items& items)
{
    static const QRegularExpression quoted(uR"(^"(?:[^"\\]++|\\.)*+"$)"_s);
    static const QRegularExpression lineBreak(uR"(\\[nrt]|```)"_s);
    static const QRegularExpression escaped(uR"(\\(["\\/]))"_s);
    const auto isQuoted = [](const ListItem& item) { return !item.number.isEmpty() && item.text.contains(quoted); };
    if (!std::ranges::all_of(items, isQuoted))
        return;
    for (ListItem& item : items)
        item.text = item.text.mid(1).chopped(1).replace(lineBreak, u" "_s).replace(escaped, u"\\1"_s);
}

Items itemsOfCell(const QString& cell, LineBreaks breaks, const CorpusFile& file)
{
    Items items = cell.isEmpty() ? Items() : splitStepList(plainCellText(cell, file), breaks);
    unquoteItems(items);
    return items;
}

/// For each result, the index of its step: the one with its number, or else with its place in a list as long as the
/// steps', or else the last.
std::vector<std::size_t> stepsOfResults(const Items& steps, const Items& results)
{
    QHash<QString, std::size_t> places;
    std::size_t count = 0;
    const bool isNumbered = std::ranges::any_of(steps, [](const ListItem& item) { return !item.number.isEmpty(); });
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (steps[at].isExpected || (isNumbered && steps[at].number.isEmpty()))
            continue;
        ++count;
        places.insert(isNumbered ? steps[at].number : QString::number(count), at);
    }
    const bool numbersTell = std::cmp_equal(places.size(), count) &&
                             std::ranges::any_of(results, [](const ListItem& item) { return !item.number.isEmpty(); });
    // A step may point to its result, as in "Save (ER-2)".
    static const QRegularExpression pointer(uR"(\((?:Verify |Validate )?ER[- ]?(\d+)\))"_s);
    QHash<QString, std::size_t> pointedAt;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        for (const QRegularExpressionMatch& match : pointer.globalMatch(steps[at].text))
            pointedAt.insert(match.captured(1), at);
    }
    places = pointedAt.isEmpty() ? places : pointedAt;
    std::vector<std::size_t> owners;
    owners.reserve(results.size());
    for (const ListItem& result : results) {
        const std::size_t last = steps.size() - 1;
        if (!numbersTell)
            owners.push_back(steps.size() == results.size() ? owners.size() : last);
        else
            owners.push_back(places.value(result.number, places.value(result.number.section(u'.', 0, 0), last)));
    }
    return owners;
}

Items paired(Items steps, Items results)
{
    for (ListItem& result : results)
        result.isExpected = true;
    if (steps.empty() || results.empty())
        return steps.empty() ? results : steps;
    // An export may give each result twice: among the steps, and in a column of its own.
    QSet<QString> amongSteps;
    for (const ListItem& item : steps)
        amongSteps.insert(item.isExpected ? item.text : QString());
    std::vector<Items> resultsOfStep(steps.size());
    for (std::size_t at = 0; const std::size_t owner : stepsOfResults(steps, results)) {
        if (ListItem& result = results[at++]; !amongSteps.contains(result.text))
            resultsOfStep[owner].push_back(std::move(result));
    }
    Items items;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        items.push_back(std::move(steps[at]));
        std::ranges::move(resultsOfStep[at], std::back_inserter(items));
    }
    return items;
}

/// A cell may list all its steps first, and then all their results.
Items withTrailingResultsPaired(Items items)
{
    const auto isAction = [](const ListItem& item) { return !item.isExpected; };
    if (!std::ranges::is_partitioned(items, isAction))
        return items;
    const auto firstResult = std::ranges::partition_point(items, isAction);
    const bool isList = items.end() - firstResult > 1 && !firstResult->number.isEmpty();
    return !isList ? items : paired({items.begin(), firstResult}, {firstResult, items.end()});
}

Items itemsOfText(const StepCells& cells, LineBreaks breaks, const CorpusFile& file)
{
    Items steps = withTrailingResultsPaired(itemsOfCell(cells.actions, breaks, file));
    Items results = itemsOfCell(cells.expected, LineBreaks::Wrap, file);
    if (results.size() == 1 && steps.size() > 1) {
        if (Items lines = itemsOfCell(cells.expected, LineBreaks::EndItems, file); lines.size() == steps.size())
            results = std::move(lines);
    }
    return paired(std::move(steps), std::move(results));
}

bool saysNothing(const ListItem& item)
{
    static const QRegularExpression placeholder(uR"(^(n/?a|无|無)[.。]?$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    return std::ranges::none_of(item.text, [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); }) ||
           item.text.contains(placeholder);
}

} // namespace

std::vector<ListItem> stepsOfCells(const StepCells& cells, LineBreaks breaks, const CorpusFile& file, int line,
                                   Warnings& warnings)
{
    Items items;
    if (const std::optional<std::vector<StoredStep>> stored = storedStepsOf(cells.actions)) {
        for (const StoredStep& step : *stored) {
            if (!step.sharedSteps.isEmpty())
                warnings.emplace_back(
                    Tr::tr("The shared steps %1 are not in this case’s row, and are left out.").arg(step.sharedSteps),
                    file.path, line);
            std::ranges::move(itemsOfText({step.action, step.expected}, LineBreaks::Wrap, file),
                              std::back_inserter(items));
        }
        items = paired(std::move(items), itemsOfCell(cells.expected, LineBreaks::Wrap, file));
    } else {
        items = itemsOfText(cells, breaks, file);
    }
    for (ListItem& item : items) {
        item.text = item.text.simplified();
        if (!item.number.isEmpty() && (item.text.endsWith(u';') || item.text.endsWith(u'；')))
            item.text.chop(1);
    }
    std::erase_if(items, saysNothing);
    return items;
}

} // namespace tl
