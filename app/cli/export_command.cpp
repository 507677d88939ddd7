#include "command.h"
#include "core/corpus/writers.h"
#include "core/reviewing/review_csv.h"
#include "core/store/corpus_store.h"
#include "open_project.h"
#include "terminal.h"

namespace tl::cli {
namespace {

void runExport(Arguments& arguments)
{
    const QStringList given = arguments.parse(u"PROJECT functions|history|concepts"_s, 2, 2);
    const QString what = given[1].toLower();
    if (what != u"functions" && what != u"history" && what != u"concepts")
        throw UsageError{Tr::tr("Export functions, history or concepts, not '%1'.").arg(given[1])};

    if (what == u"functions")
        printBytes(functionsAsJsonLines(loadCorpus(ProjectFile::open(given[0])).functions));
    else if (what == u"history")
        printBytes(historyAsJsonLines(loadCorpus(ProjectFile::open(given[0])).steps));
    else
        printBytes(exportReview(*OpenProject(given[0]).snapshot()));
}

const Registration exportCommand(
    {60, "export", QT_TRANSLATE_NOOP("Tr", "Write the functions or the history as JSON Lines, or the review as CSV."),
     runExport});

} // namespace
} // namespace tl::cli
