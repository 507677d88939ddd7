#include "ui/evaluate/evaluation_tables.h"

#include "core/base/tr.h"
#include "core/recommend/reason.h"
#include "core/writing/evaluate.h"
#include "ui/widgets/table_panel.h"
#include "ui/widgets/theme.h"

namespace tl {

namespace {

using Columns = std::vector<TableColumn>;
using Number = std::function<double(int row)>;

TableColumn textColumn(const QString& title, int width, const std::function<QString(int)>& text)
{
    return {.title = title, .value = [text](int row) { return text(row); }, .width = width};
}

TableColumn numberColumn(const QString& title, const QString& help, const Number& number, int decimals = 3)
{
    return {.title = title,
            .value = [number](int row) { return number(row); },
            .width = 7,
            .decimals = decimals,
            .help = help};
}

TableColumn chanceColumn(const QString& title, const QString& help, const Number& chance)
{
    static constexpr double leastShown = 0.001;
    TableColumn column = numberColumn(title, help, chance);
    column.width = 8;
    column.text = [chance](int row) {
        return (chance(row) < leastShown ? u"< "_s : QString()) +
               QLocale().toString(std::max(chance(row), leastShown), 'f', 3);
    };
    return column;
}

QString wilcoxonHelp()
{
    return Tr::tr("p of the Wilcoxon signed-rank test. Below 0.05, the difference is unlikely to be chance.");
}

void addMeasures(Columns& columns, const std::function<const Trial&(int)>& trial, int barWidth = 0)
{
    const auto mean = [trial](double QueryOutcome::*measure) {
        return [trial, measure](int row) { return trial(row).mean(measure); };
    };
    TableColumn map = numberColumn(u"MAP"_s, Tr::tr("Mean average precision of the first ten results"),
                                   mean(&QueryOutcome::averagePrecision));
    if (barWidth > 0) {
        map.width = barWidth;
        map.bar = [trial](int row) { return std::vector{BarPart{trial(row).map(), theme::colour(theme::Hue::Blue)}}; };
    }
    columns.push_back(map);
    columns.push_back(numberColumn(u"MRR"_s, Tr::tr("Mean reciprocal rank of the first right result"),
                                   mean(&QueryOutcome::reciprocalRank)));
    columns.push_back(numberColumn(u"MR"_s, Tr::tr("Mean recall: the share of wanted functions among the first ten"),
                                   mean(&QueryOutcome::recall)));
}

TablePanel* tableOf(const QString& name, const QString& title, Columns columns, std::size_t rows)
{
    auto* table = new TablePanel(name, title, std::move(columns));
    table->hideBar();
    table->setRowCount(static_cast<int>(rows));
    return table;
}

} // namespace

TablePanel* rankerTable(const EvaluationPtr& evaluation)
{
    // A last row shows the default ranker in the setting that the first row does not.
    const auto isExtra = [evaluation](int row) { return row == std::ssize(evaluation->rankers); };
    const auto settings = evaluation->settings();
    const auto extra = evaluation->heldOutFiles > 0 ? settings.back() : settings.front();
    const auto name = [=](int row) { return evaluation->rankers[isExtra(row) ? 0 : row].ranker; };
    const auto trial = [=](int row) -> const Trial& {
        return isExtra(row) ? *extra.second : evaluation->rankers[row].trial;
    };
    Columns columns = {textColumn(Tr::tr("Ranker"), 13, name), textColumn(Tr::tr("Method"), 0, [=](int row) {
                           return isExtra(row) ? extra.first : rankerSummary(name(row));
                       })};
    addMeasures(columns, trial, 50);
    if (!evaluation->needingUnused.empty()) {
        columns.push_back(numberColumn(Tr::tr("MAP, unused"), describeUnused(*evaluation),
                                       [=](int row) { return trial(row).at(evaluation->needingUnused).map(); }));
        columns.back().width = 13;
    }
    return tableOf("rankers", Tr::tr("Accuracy of the first ten results"), std::move(columns),
                   evaluation->rankers.size() + settings.size() - 1);
}

TablePanel* confidenceTable(const EvaluationPtr& evaluation)
{
    struct Band {
        QString setting;
        Confidence confidence;
        Trial trial;
    };
    const auto bands = std::make_shared<std::vector<Band>>();
    for (const auto& [title, trial] : evaluation->settings()) {
        for (const Confidence confidence : allConfidences) {
            if (Trial band = trial->with(confidence); !band.outcomes.empty())
                bands->push_back({title, confidence, std::move(band)});
        }
    }
    TableColumn right = numberColumn(Tr::tr("Right"), Tr::tr("How often the first result is right"),
                                     [bands](int row) { return bands->at(row).trial.firstRight(); });
    right.width = 38;
    right.bar = [bands](int row) {
        return std::vector{BarPart{bands->at(row).trial.firstRight(), theme::colour(theme::Hue::Blue)}};
    };
    TableColumn set =
        numberColumn(Tr::tr("F1 of the set"), Tr::tr("How well the proposed functions match the wanted ones"),
                     [bands](int row) { return bands->at(row).trial.mean(&QueryOutcome::setF1); });
    set.width = 13;
    return tableOf(
        "bands", Tr::tr("How often the first result is right"),
        {textColumn(Tr::tr("Asked"), 0, [bands](int row) { return bands->at(row).setting; }),
         textColumn(Tr::tr("Confidence"), 20, [bands](int row) { return titleOf(bands->at(row).confidence); }),
         numberColumn(
             Tr::tr("Queries"), {},
             [bands](int row) { return static_cast<double>(bands->at(row).trial.outcomes.size()); }, 0),
         right, set},
        bands->size());
}

TablePanel* comparisonTable(const EvaluationPtr& evaluation)
{
    const auto pair = [evaluation](int row) -> const RankerComparison& { return evaluation->comparisons[row]; };
    const auto chance = [pair](const QString& measure, Significance RankerComparison::*test) {
        return chanceColumn(Tr::tr("p of %1").arg(measure), wilcoxonHelp(),
                            [pair, test](int row) { return (pair(row).*test).p; });
    };
    const auto lead = [evaluation, pair](int row) {
        const auto mapOf = [&](const QString& name) {
            return std::ranges::find(evaluation->rankers, name, &RankerTrial::ranker)->trial.map();
        };
        return mapOf(pair(row).first) - mapOf(pair(row).second);
    };
    return tableOf("comparisons", Tr::tr("Differences between rankers"),
                   {textColumn(Tr::tr("Ranker"), 13, [pair](int row) { return pair(row).first; }),
                    textColumn(Tr::tr("Against"), 0, [pair](int row) { return pair(row).second; }),
                    numberColumn(Tr::tr("Lead in MAP"), Tr::tr("Below 0, the other ranker is the better one."), lead),
                    chance(u"MAP"_s, &RankerComparison::averagePrecision),
                    chance(u"MRR"_s, &RankerComparison::reciprocalRank), chance(u"MR"_s, &RankerComparison::recall)},
                   evaluation->comparisons.size());
}

TablePanel* strategyTable(const EvaluationPtr& evaluation)
{
    const auto tried = [evaluation](int row) -> const StrategyTrial& { return evaluation->strategies[row]; };
    Columns columns = {textColumn(Tr::tr("Ranker"), 13, [tried](int row) { return tried(row).ranker; }),
                       textColumn(Tr::tr("Meta-paths"), 0, [tried](int row) {
                           QStringList titles;
                           for (const PathKind kind : tried(row).kinds)
                               titles.append(titleOf(kind));
                           return titles.join(u" + "_s);
                       })};
    addMeasures(
        columns, [tried](int row) -> const Trial& { return tried(row).trial; }, 38);
    columns.push_back(
        chanceColumn(Tr::tr("p against all"), wilcoxonHelp(), [tried](int row) { return tried(row).againstAll.p; }));
    return tableOf("strategies", Tr::tr("Meta-path strategies"), std::move(columns), evaluation->strategies.size());
}

TablePanel* conceptShareTable(const EvaluationPtr& evaluation)
{
    const auto point = [evaluation](int row) -> const ConceptShareTrial& { return evaluation->conceptCurve[row]; };
    Columns columns = {textColumn(Tr::tr("Ranker"), 0, [point](int row) { return point(row).ranker; }),
                       numberColumn(
                           u"%"_s, {}, [point](int row) { return 100 * point(row).share; }, 0),
                       numberColumn(
                           Tr::tr("Concepts"), {}, [point](int row) { return point(row).concepts; }, 0)};
    addMeasures(columns, [point](int row) -> const Trial& { return point(row).trial; });
    return tableOf("conceptShares", Tr::tr("With only the most frequent concepts"), std::move(columns),
                   evaluation->conceptCurve.size());
}

TablePanel* timeTable(const EvaluationPtr& evaluation)
{
    const auto tried = [evaluation](int row) -> const RankerTrial& { return evaluation->rankers[row]; };
    const auto time = [tried](const QString& title, double share) {
        return numberColumn(title, Tr::tr("Milliseconds a query"), [tried, share](int row) {
            return percentileOf(tried(row).trial.all(&QueryOutcome::milliseconds), share);
        });
    };
    const QString help = Tr::tr("Spearman's correlation between a query's time and its number of concepts");
    return tableOf("times", Tr::tr("Query times"),
                   {textColumn(Tr::tr("Ranker"), 0, [tried](int row) { return tried(row).ranker; }),
                    time(Tr::tr("Median ms"), 0.5), time(Tr::tr("95% ms"), 0.95),
                    numberColumn(u"ρ"_s, help, [tried](int row) { return tried(row).timeByConcepts.statistic; }),
                    chanceColumn(u"p"_s, help, [tried](int row) { return tried(row).timeByConcepts.p; })},
                   evaluation->rankers.size());
}

TablePanel* missTable(const EvaluationPtr& evaluation)
{
    const auto places = std::make_shared<const std::vector<int>>(evaluation->misses());
    const auto asked = [=](int row) -> const LabelledQuery& { return evaluation->queries[places->at(row)]; };
    const auto outcome = [=](int row) -> const QueryOutcome& {
        return evaluation->rankers.front().trial.outcomes[places->at(row)];
    };
    auto* table = new TablePanel(
        "misses", Tr::tr("Steps that it gets most wrong"),
        {numberColumn(u"AP"_s, Tr::tr("Average precision: 1 is wholly right"),
                      [outcome](int row) { return outcome(row).averagePrecision; }),
         textColumn(Tr::tr("Step"), 0, [asked](int row) { return asked(row).query.step.simplified(); }),
         textColumn(Tr::tr("Wanted"), 34, [asked](int row) { return asked(row).functions.join(u", "_s); }),
         textColumn(Tr::tr("Ranked first"), 34, [outcome](int row) { return outcome(row).best; })});
    table->setPlaceholder(Tr::tr("Every query was answered wholly right."));
    table->setRowCount(static_cast<int>(places->size()));
    return table;
}

} // namespace tl
