#include "command.h"
#include "core/base/json_lines.h"
#include "core/importing/inspection.h"
#include "terminal.h"

namespace tl::cli {
namespace {

QJsonObject withPlace(QJsonObject object, const Location& location)
{
    object.insert(u"file", location.file);
    object.insert(u"line", location.line);
    return object;
}

QJsonObject inspectionJson(const SourceInspection& found)
{
    return {
        {"tests", jsonArrayOf(found.tests,
                              [](const FoundTest& test) {
                                  return withPlace({{"case", test.name}, {"steps", test.steps}}, test.location);
                              })},
        {"steps", jsonArrayOf(found.steps,
                              [](const Step& step) {
                                  return withPlace({{"case", step.testCase},
                                                    {"step", step.text},
                                                    {"functions", QJsonArray::fromStringList(step.functions)}},
                                                   step.location);
                              })},
        {"unresolved", jsonArrayOf(found.unresolved, [](const UnresolvedCall& call) {
             return withPlace({{"call", call.name}, {"step", call.step}, {"outside", call.isOutside}}, call.location);
         })}};
}

void printInspection(const SourceInspection& found, const QString& list)
{
    std::vector<QStringList> rows;
    const auto add = [&](const Location& location, const QStringList& cells) {
        rows.push_back(QStringList(u"%1:%2"_s.arg(location.file, QString::number(location.line))) + cells);
    };
    if (list == u"tests") {
        for (const FoundTest& test : found.tests)
            add(test.location, {QString::number(test.steps), test.name.section(u"::"_s, 1)});
        printTable({Tr::tr("Place"), Tr::tr("Steps"), Tr::tr("Test")}, rows);
    } else if (list == u"unresolved") {
        for (const UnresolvedCall& call : found.unresolved)
            add(call.location, {causeOf(call), call.name});
        printTable({Tr::tr("Place"), Tr::tr("Cause"), Tr::tr("Call")}, rows);
    } else {
        for (const Step& step : found.steps) {
            if (list == u"steps" || step.functions.isEmpty())
                add(step.location, {step.text, step.functions.join(u", ")});
        }
        printTable({Tr::tr("Place"), Tr::tr("Step"), Tr::tr("Functions")}, rows);
    }
}

void runInspect(Arguments& arguments)
{
    const QStringList lists{"tests", "steps", "unlinked", "unresolved"};
    arguments.addOption(u"list"_s, Tr::tr("WHAT"),
                        Tr::tr("List one of these, each with its line: %1.").arg(lists.join(u", ")));
    const QString path = arguments.parse(u"PROJECT"_s, 1, 1).first();
    const QString list = arguments.isSet(u"list"_s) ? lists[arguments.choice(u"list"_s, lists)] : QString();
    const SourceInspection found = inspectSource(ProjectFile::open(path), 0, terminalProgress());
    const qsizetype unlinked =
        std::ranges::count_if(found.steps, [](const Step& step) { return step.functions.isEmpty(); });
    if (arguments.wantsJson())
        printJson(inspectionJson(found));
    else if (!list.isEmpty())
        printInspection(found, list);
    else
        printTable({}, {{Tr::tr("Tests"), QString::number(found.tests.size())},
                        {Tr::tr("Steps with functions"), QString::number(std::ssize(found.steps) - unlinked)},
                        {Tr::tr("Steps without functions"), QString::number(unlinked)},
                        {Tr::tr("Unresolved calls"), QString::number(found.unresolved.size())}});
}

const Registration inspectCommand({22, "inspect", QT_TRANSLATE_NOOP("Tr", "Show what was understood of the test code."),
                                   runInspect});

} // namespace
} // namespace tl::cli
