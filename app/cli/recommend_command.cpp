#include "command.h"
#include "terminal.h"

#include "core/corpus/cases.h"
#include "core/draft/script.h"
#include "core/recommend/reason.h"
#include "core/writing/recommend.h"
#include "core/writing/recommend_json.h"
#include "open_project.h"

namespace tl::cli {
namespace {

/// A reason is drawn from this many paths, however few are printed.
constexpr int pathsForReason = 200;

QStringList declareAndParse(Arguments& arguments)
{
    const RecommendOptions defaults;
    arguments.addOption(u"batch"_s, u"FILE"_s, Tr::tr("Answer each line of a JSON Lines file with a 'step' field."));
    arguments.addOption(
        u"case"_s, u"FILE"_s,
        Tr::tr("Answer a table of test cases, or a case with one step a line, and write a script skeleton."));
    arguments.addTableOptions();
    arguments.addFlag(u"script"_s, Tr::tr("With --case, print only the script."));
    arguments.addOption(u"ranker"_s, u"NAME"_s, Tr::tr("How to rank: %1.").arg(rankerNames().join(u", "_s)),
                        defaults.ranker);
    arguments.addOption(u"top"_s, u"N"_s, Tr::tr("List at most N functions."), QString::number(defaults.top));
    arguments.addOption(u"paths"_s, u"N"_s, Tr::tr("List each function's N strongest paths."),
                        QString::number(defaults.paths));
    arguments.addOption(u"meta-paths"_s, u"KINDS"_s,
                        Tr::tr("Follow only these of description, parameter and history, separated by commas."));
    arguments.addOption(u"within"_s, u"PLACE"_s,
                        Tr::tr("List only the functions of this folder, file, module or class. May be repeated."));
    arguments.addOption(u"use"_s, u"FUNCTION"_s,
                        Tr::tr("First record in the history that STEP uses this function. May be repeated."));
    QStringList positional = arguments.parse(u"PROJECT [STEP]"_s, 1, 2);

    const bool hasStep = positional.size() == 2;
    if (std::ranges::count(std::array{hasStep, arguments.isSet(u"batch"_s), arguments.isSet(u"case"_s)}, true) != 1)
        throw UsageError{Tr::tr("Give either a step in quotes, --batch FILE or --case FILE.")};
    if (arguments.isSet(u"use"_s) && !hasStep)
        throw UsageError{Tr::tr("--use needs a step.")};
    if (arguments.isSet(u"script"_s) && !arguments.isSet(u"case"_s))
        throw UsageError{Tr::tr("--script needs --case.")};
    return positional;
}

RecommendOptions optionsOf(const Arguments& arguments)
{
    RecommendOptions options = {.ranker = rankerNames().at(arguments.choice(u"ranker"_s, rankerNames())),
                                .top = static_cast<int>(arguments.integer(u"top"_s, 1)),
                                .paths = static_cast<int>(arguments.integer(u"paths"_s, 0)),
                                .within = arguments.values(u"within"_s)};
    if (!arguments.isSet(u"meta-paths"_s))
        return options;
    QStringList kinds = arguments.values(u"meta-paths"_s).join(u',').toLower().remove(u' ').split(u',');
    for (const PathKind kind : metaPaths)
        options.follow[kind] = kinds.removeAll(nameOf(kind)) > 0;
    if (!kinds.isEmpty())
        throw UsageError{
            Tr::tr("'%1' is no meta-path: choose from description, parameter and history.").arg(kinds.first())};
    return options;
}

/// Answers queries, and prints them in the form that was asked for.
class Answerer {
public:
    Answerer(const Recommender& recommender, const RecommendOptions& options, bool asJson)
        : m_recommender(recommender), m_options(options), m_pathsShown(options.paths), m_asJson(asJson)
    {
        if (!asJson && options.paths > 0)
            m_options.paths = std::max(options.paths, pathsForReason);
    }

    const Recommender& recommender() const { return m_recommender; }

    void answer(const std::vector<Query>& queries) const
    {
        if (m_asJson) {
            answerAsJsonLines(m_recommender, queries, m_options, printBytes);
            return;
        }
        for (const Query& query : queries)
            print(query.step, m_recommender.recommend(query, m_options));
    }

    /// Each case is answered by itself. Where there are several, their titles head their parts of the script.
    void answerCases(const std::vector<ManualCase>& cases, bool onlyScript) const
    {
        QJsonArray list;
        QStringList scripts;
        for (const ManualCase& manual : cases) {
            std::vector<CaseStep> steps;
            steps.reserve(manual.steps.size());
            for (const Step& step : manual.steps)
                steps.push_back({step.text, step.functions});
            const std::vector<Answer> answers = m_recommender.recommendCase(steps, m_options);
            const QString script = scriptOf(m_recommender, withBestFunctions(m_recommender, steps, answers));
            // A script opens with a comment, whose mark ends at the first space.
            const QString heading = u"%1 == %2 ==\n\n"_s.arg(script.section(u' ', 0, 0), manual.title.simplified());
            scripts.append(cases.size() > 1 ? heading + script : script);
            if (cases.size() > 1 && !m_asJson && !onlyScript)
                printLine(Tr::tr("Case: %1").arg(manual.title.simplified()) + u'\n');
            for (std::size_t at = 0; at < steps.size() && !onlyScript; ++at) {
                if (!m_asJson) {
                    print(steps[at].text, answers[at]);
                    continue;
                }
                QJsonObject json = answerJson(m_recommender, steps[at].text, answers[at]);
                json[u"case"] = manual.title;
                list.append(json);
            }
        }
        const QString script = scripts.join(u'\n');
        if (m_asJson)
            printJson(QJsonObject{{u"steps"_s, list}, {u"script"_s, script}});
        else
            printLine(script.trimmed());
    }

private:
    void print(const QString& step, const Answer& answer) const
    {
        QStringList concepts;
        for (const NodeId node : answer.concepts)
            concepts.append(m_recommender.graph().node(node).name);
        printLine(Tr::tr("Step: %1").arg(step.simplified()));
        if (!concepts.isEmpty())
            printLine(Tr::tr("Concepts: %1").arg(concepts.join(u", "_s)));
        if (const QString remarks = remarksOn(answer); !remarks.isEmpty())
            printLine(remarks);
        QStringList proposed;
        for (const int function : answer.proposed)
            proposed.append(m_recommender.corpus().functions[function].name);
        if (!proposed.isEmpty())
            printLine(Tr::tr("%1: %2").arg(titleOf(answer.confidence), proposed.join(u" + "_s)));
        std::vector<QStringList> rows;
        int rank = 0;
        for (const Recommendation& result : answer.results) {
            rows.push_back({QString::number(++rank), decimal(result.score),
                            u"%1%"_s.arg(qRound(100 * result.probability)),
                            m_recommender.corpus().functions[result.function].name});
            if (rank == 1 && !result.paths.empty())
                printLine(Tr::tr("Why the first: %1").arg(reasonFor(result)));
            for (const Path& path : std::span(result.paths).first(std::min(result.paths.size(), m_pathsShown))) {
                QStringList names;
                for (const PathNode& node : std::span(path.nodes).first(path.nodes.size() - 1))
                    names.append(node.name);
                rows.push_back(
                    {{}, {}, {}, u"  %1 %2: %3"_s.arg(decimal(path.weight), nameOf(path.kind), names.join(u" → "_s))});
            }
        }
        if (!rows.empty())
            printTable({u"#"_s, Tr::tr("Score"), Tr::tr("Chance"), Tr::tr("Function")}, rows);
        printLine();
    }

    Recommender m_recommender;
    RecommendOptions m_options;
    std::size_t m_pathsShown;
    bool m_asJson;
};

void runRecommend(Arguments& arguments)
{
    const QStringList positional = declareAndParse(arguments);
    const RecommendOptions options = optionsOf(arguments);
    const SourceSettings settings = arguments.tableSettings();
    OpenProject project(positional[0]);
    if (arguments.isSet(u"use"_s)) {
        const std::array steps = {CaseStep{positional[1], arguments.values(u"use"_s)}};
        const SnapshotPtr snapshot = project.snapshot();
        project.write([&](ProjectFile& file) { recordCase(file, snapshot->recommender(), steps); });
    }
    const Answerer answerer(project.snapshot()->learnedRecommender(terminalProgress()), options, arguments.wantsJson());
    if (answerer.recommender().corpus().functions.empty())
        printWarnings({Error(Tr::tr("The project has no test functions yet: import some."), positional[0])});

    if (arguments.isSet(u"case"_s)) {
        Warnings warnings;
        const std::vector<ManualCase> cases =
            readCases(arguments.value(u"case"_s), settings, warnings, terminalProgress());
        printWarnings(warnings);
        answerer.answerCases(cases, arguments.isSet(u"script"_s));
    } else if (arguments.isSet(u"batch"_s)) {
        answerer.answer(readQueries(arguments.value(u"batch"_s), settings.encoding));
    } else {
        answerer.answer({Query{positional[1]}});
    }
}

const Registration recommendCommand(
    {70, "recommend", QT_TRANSLATE_NOOP("Tr", "Recommend test functions for a step, or for a whole test case."),
     runRecommend});

} // namespace
} // namespace tl::cli
