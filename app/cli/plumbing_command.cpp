#include "command.h"
#include "core/base/json_lines.h"
#include "core/importing/inspection.h"
#include "terminal.h"

namespace tl::cli {
namespace {

void runPlumbing(Arguments& arguments)
{
    arguments.addFlag(u"remove"_s, Tr::tr("Take the marks back."));
    const QStringList words = arguments.parse(Tr::tr("PROJECT [FUNCTION|FOLDER…]"), 1);
    ProjectFile project = ProjectFile::open(words.first());
    std::vector<PlumbingMark> wanted;
    for (const QString& word : words.mid(1))
        wanted.push_back(plumbingMarkFor(project, word));
    for (const PlumbingMark& mark : wanted)
        markPlumbing(project, mark, !arguments.isSet(u"remove"_s));

    const std::vector<PlumbingMark> marks = loadPlumbing(project);
    if (arguments.wantsJson()) {
        printJson(jsonArrayOf(marks, [](const PlumbingMark& mark) {
            return mark.folder.isEmpty() ? QJsonObject{{"function", mark.name}} : QJsonObject{{"folder", mark.folder}};
        }));
        return;
    }
    std::vector<QStringList> rows;
    rows.reserve(marks.size());
    for (const PlumbingMark& mark : marks)
        rows.push_back({mark.folder.isEmpty() ? mark.name : mark.folder + u'/'});
    printTable({Tr::tr("Never suggested")}, rows);
}

const Registration plumbingCommand(
    {24, "plumbing", QT_TRANSLATE_NOOP("Tr", "Mark functions or folders that are never to be suggested."),
     runPlumbing});

} // namespace
} // namespace tl::cli
