#include "command.h"
#include "core/corpus/writers.h"
#include "core/project/review_csv.h"
#include "core/store/corpus_store.h"
#include "terminal.h"

namespace tl::cli {
namespace {

void run(Arguments& arguments)
{
    const QStringList given = arguments.parse(u"PROJECT functions|history|concepts"_s, 2, 2);
    const QString what = given[1].toLower();
    if (what != u"functions" && what != u"history" && what != u"concepts")
        throw UsageError{Tr::tr("Export functions, history or concepts, not '%1'.").arg(given[1])};

    ProjectFile project = ProjectFile::open(given[0]);
    if (what == u"functions")
        printBytes(functionsAsJsonLines(loadCorpus(project).functions));
    else if (what == u"history")
        printBytes(historyAsJsonLines(loadCorpus(project).steps));
    else
        printBytes(exportReview(*loadKnowledge(project, terminalProgress())));
}

const Registration registration(
    {60, "export", QT_TRANSLATE_NOOP("Tr", "Write the functions or the history as JSON Lines, or the review as CSV."),
     run});

} // namespace
} // namespace tl::cli
