#include "command.h"
#include "core/base/json_lines.h"
#include "core/reviewing/term_details.h"
#include "open_project.h"
#include "terminal.h"

namespace tl::cli {
namespace {

constexpr int tableRows = 50;
constexpr int shownContexts = 20;
constexpr int contextWidth = 50;

QJsonObject toJson(const Candidate& candidate)
{
    return {{u"term"_s, candidate.term},
            {u"score"_s, candidate.score()},
            {u"mi"_s, candidate.mi},
            {u"entropy"_s, candidate.entropy},
            {u"frequency"_s, candidate.frequency},
            {u"state"_s, nameOf(candidate.state)},
            {u"provisional"_s, candidate.provisional},
            {u"phrase"_s, candidate.isPhrase()},
            {u"steps"_s, candidate.steps},
            {u"functions"_s, candidate.functions}};
}

QStringList toRow(const Candidate& candidate)
{
    const auto measure = [&](double value) {
        return candidate.isPhrase() ? QString::number(value, 'f', 2) : QString();
    };
    return {candidate.term,
            measure(candidate.score()),
            measure(candidate.mi),
            measure(candidate.entropy),
            QString::number(candidate.frequency),
            QString::number(candidate.steps),
            QString::number(candidate.functions),
            candidate.provisional ? Tr::tr("pending, in force") : nameOf(candidate.state)};
}

void printCandidates(std::span<const Candidate> candidates, bool json)
{
    if (json) {
        printJson(jsonArrayOf(candidates, toJson));
        return;
    }
    std::vector<QStringList> rows;
    std::ranges::transform(candidates, std::back_inserter(rows), toRow);
    printTable({Tr::tr("Term"), Tr::tr("Score"), Tr::tr("MI"), Tr::tr("Entropy"), Tr::tr("Frequency"), Tr::tr("Steps"),
                Tr::tr("Functions"), Tr::tr("State")},
               rows);
}

void printDetails(const TermDetails& details, bool json)
{
    QStringList spellings;
    for (const Spelling& spelling : details.spellings)
        spellings << spelling.text;
    QJsonArray contexts;
    std::vector<QStringList> rows;
    for (const ContextLine& line : details.contexts) {
        contexts << QJsonObject{{u"before"_s, line.before},
                                {u"match"_s, line.match},
                                {u"after"_s, line.after},
                                {u"source"_s, line.origin.title}};
        rows.push_back({line.before.right(contextWidth) + u'[' + line.match + u']' + line.after.left(contextWidth),
                        line.origin.title});
    }
    if (json) {
        printJson(QJsonObject{{u"occurrences"_s, details.occurrences},
                              {u"spellings"_s, QJsonArray::fromStringList(spellings)},
                              {u"suggestions"_s, QJsonArray::fromStringList(details.suggestions)},
                              {u"contexts"_s, contexts}});
        return;
    }
    printLine(Tr::tr("Occurrences: %1").arg(details.occurrences));
    printLine(Tr::tr("Spellings: %1").arg(spellings.join(u", ")));
    printLine(Tr::tr("Synonyms that WordNet suggests: %1").arg(details.suggestions.join(u", ")));
    printLine();
    printTable({Tr::tr("Context"), Tr::tr("Source")}, rows);
}

void runConcepts(Arguments& arguments)
{
    arguments.addOption(u"top"_s, u"N"_s,
                        Tr::tr("List only the first N. Without it a table has %1, and JSON has all.").arg(tableRows));
    arguments.addOption(u"state"_s, u"STATE"_s,
                        Tr::tr("List only terms that are pending, accepted, rejected or added."));
    arguments.addOption(u"order"_s, u"ORDER"_s,
                        Tr::tr("score, or useful: the domain’s terms that link the most steps and functions."),
                        u"score"_s);
    arguments.addOption(u"term"_s, u"TERM"_s, Tr::tr("Show one term's spellings, contexts and suggested synonyms."));
    const QString path = arguments.parse(u"PROJECT"_s, 1, 1).first();
    const bool limited = arguments.isSet(u"top"_s);
    const qint64 top = limited ? arguments.integer(u"top"_s, 0) : arguments.wantsJson() ? INT_MAX : tableRows;
    const int state = arguments.isSet(u"state"_s) ? arguments.choice(u"state"_s, termStateNames()) : -1;
    const bool byUsefulness = arguments.choice(u"order"_s, {u"score"_s, u"useful"_s}) == 1;

    OpenProject project(path);
    const KnowledgePtr knowledge = project.snapshot();
    if (arguments.isSet(u"term"_s)) {
        printDetails(describeTerm(*knowledge, arguments.value(u"term"_s), limited ? top : shownContexts),
                     arguments.wantsJson());
        return;
    }
    Candidates candidates = knowledge->candidates;
    std::erase_if(candidates,
                  [&](const Candidate& candidate) { return state >= 0 && static_cast<int>(candidate.state) != state; });
    if (byUsefulness)
        std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    printCandidates(std::span(candidates).first(std::min<std::size_t>(top, candidates.size())), arguments.wantsJson());
    if (!limited && top < std::ssize(candidates))
        printNote(Tr::tr("These are the first %1 of %2 terms; --top lists more.").arg(top).arg(candidates.size()));
}

const Registration conceptsCommand({30, "concepts", QT_TRANSLATE_NOOP("Tr", "List the candidate terms, best first."),
                                    runConcepts});

} // namespace
} // namespace tl::cli
