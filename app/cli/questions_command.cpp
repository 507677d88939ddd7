#include "command.h"
#include "core/reviewing/questions/questions.h"
#include "open_project.h"
#include "terminal.h"

namespace tl::cli {
namespace {

constexpr std::size_t examplesListed = 3;

QString inShellQuotes(QString text)
{
    return u'\'' + text.replace(u"'"_s, u"'\\''"_s) + u'\'';
}

/// The options of `review` that answer it.
QString repliesTo(const Question& question)
{
    const QStringList& terms = question.terms;
    const auto option = [](const QString& name, const QStringList& sides) {
        return u"--%1 %2"_s.arg(name, inShellQuotes(sides.join(u'=')));
    };
    QStringList replies;
    if (question.kind == Question::Kind::Twins)
        replies << option(u"means"_s, {terms[0], terms[1]}) << option(u"means"_s, {terms[0], terms[2]});
    else
        replies << option(question.dismissal().kind, terms);
    return (replies << option(u"dismiss"_s, terms)).join(u"  |  "_s);
}

void runQuestions(Arguments& arguments)
{
    arguments.addOption(u"top"_s, u"N"_s, Tr::tr("List at most N questions."), u"30"_s);
    const QString path = arguments.parse(u"PROJECT"_s, 1, 1).first();
    const auto top = static_cast<std::size_t>(arguments.integer(u"top"_s, 1));
    OpenProject project(path);
    const SnapshotPtr snapshot = project.snapshot();
    const Progress progress = terminalProgress();
    std::vector<Question> questions =
        findQuestions(*snapshot, *surveyOf(snapshot->learnedRecommender(progress), progress), progress);
    questions.resize(std::min(questions.size(), top));

    QJsonArray listed;
    for (const Question& question : questions) {
        QStringList examples;
        for (const NodeId step : std::span(question.steps).first(std::min(question.steps.size(), examplesListed)))
            examples.append(snapshot->graph.node(step).name);
        listed << QJsonObject{{u"kind"_s, question.dismissal().kind},
                              {u"terms"_s, QJsonArray::fromStringList(question.terms)},
                              {u"reason"_s, question.reason},
                              {u"steps"_s, static_cast<qint64>(question.steps.size())},
                              {u"examples"_s, QJsonArray::fromStringList(examples)}};
        if (arguments.wantsJson())
            continue;
        printLine(u"%1. %2"_s.arg(QString::number(listed.size()), wordingOf(question)));
        for (const QString& line : {question.reason, Tr::tr("Step: %1").arg(examples.first().simplified()),
                                    u"review "_s + repliesTo(question)})
            printLine(u"    "_s + line);
    }
    if (arguments.wantsJson())
        printJson(listed);
    else if (questions.empty())
        printLine(Tr::tr("There is nothing to ask. Most questions come from manual cases that are not automated yet."));
}

const Registration questionsCommand(
    {45, "questions", QT_TRANSLATE_NOOP("Tr", "List the questions whose answers would change recommendations most."),
     runQuestions});

} // namespace
} // namespace tl::cli
