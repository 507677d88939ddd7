#include "ui/shell/screens.h"

#include "ui/concepts/concepts_page.h"
#include "ui/drafts/writing_page.h"
#include "ui/evaluate/evaluate_page.h"
#include "ui/faults/faults_page.h"
#include "ui/graph/graph_page.h"
#include "ui/sources/sources_page.h"

#include <array>

namespace tl {

namespace {

template <typename PageType>
Page* make(Session& session)
{
    return new PageType(session);
}

constexpr std::array<ScreenInfo, 6> all{{
    {Screen::Sources, "sources", QT_TRANSLATE_NOOP("Tr", "Sources"), make<SourcesPage>},
    {Screen::Concepts, "concepts", QT_TRANSLATE_NOOP("Tr", "Concepts"), make<ConceptsPage>},
    {Screen::Graph, "graph", QT_TRANSLATE_NOOP("Tr", "Graph"), make<GraphPage>},
    {Screen::Recommend, "recommend", QT_TRANSLATE_NOOP("Tr", "Recommend"), make<WritingPage>},
    {Screen::Faults, "faults", QT_TRANSLATE_NOOP("Tr", "Faults"), make<FaultsPage>},
    {Screen::Evaluate, "evaluate", QT_TRANSLATE_NOOP("Tr", "Evaluate"), make<EvaluatePage>},
}};

} // namespace

std::span<const ScreenInfo> screens()
{
    return all;
}

} // namespace tl
