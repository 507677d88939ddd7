#include "ui/faults/line_details.h"

#include "core/localize/reasons.h"
#include "ui/faults/fault_controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tl {

namespace {

constexpr std::size_t mostTestsOfChange = 4;

} // namespace

LineDetails::LineDetails(FaultAnalysis& analysis)
    : DetailView("lineDetails", Tr::tr("The selected line")), m_analysis(analysis)
{
    for (const auto signal : {&FaultAnalysis::analysed, &FaultAnalysis::currentLineChanged})
        connect(&analysis, signal, this, &LineDetails::renew);
}

void LineDetails::renew()
{
    const int line = m_analysis.currentLine();
    const RankedLine* entry = line < 0 ? nullptr : m_analysis.localization()->ranked(line);
    if (entry == nullptr) {
        setContent(DetailText().paragraph().muted(Tr::tr("Select a line to see why it has its rank.")));
        return;
    }
    const Run& run = m_analysis.run();
    DetailText text;
    text.title(lineName(run, line));
    if (const QString function = functionOf(run, line); !function.isEmpty())
        text.muted(u"  "_s + function);
    addActions(text, *entry);
    addSentence(text.paragraph(), reasonsOf(*m_analysis.localization(), *entry).join(u' '));
    addMendingChange(text, line);
    addTriedChanges(text, line);
    setContent(std::move(text));
}

void LineDetails::addActions(DetailText& text, const RankedLine& entry) const
{
    const int line = entry.line;
    const QString dot = u" · "_s;
    text.item().link(Tr::tr("Open in the editor"), [this, line] { m_analysis.editLine(line); });
    text.muted(dot).link(entry.isFaulty ? Tr::tr("It is not the fault") : Tr::tr("This is the fault"),
                         [this, line] { m_analysis.toggleMarks({line}, LineMark::Faulty); });
    if (!m_analysis.subject().isOwn())
        return;
    if (entry.isFaulty) {
        text.muted(dot).link(Tr::tr("Try the passing tests"), [this] { m_analysis.requestExperiments(); });
        return;
    }
    text.muted(dot).link(Tr::tr("Try this line"), [this, line] { m_analysis.requestExperiments({line}); });
    text.muted(dot).link(Tr::tr("Try its function"), [this, line] {
        m_analysis.requestExperiments(linesOfFunctionAt(*m_analysis.localization(), line));
    });
}

void LineDetails::addMendingChange(DetailText& text, int line) const
{
    const Localization& localization = *m_analysis.localization();
    const auto trials = localization.evidence.trials.find(line);
    if (trials == localization.evidence.trials.end() || trials->second.mended == 0 ||
        !trials->second.best->brokenTests().empty())
        return;
    const QString diff = diffOf(localization.run(), *trials->second.best);
    text.paragraph().diff(diff.section(u'\n', 3));
    text.item()
        .muted(Tr::tr("It is a clue, and may not be the right fix.") + u' ')
        .link(Tr::tr("Copy the diff"), [this, diff] {
            QGuiApplication::clipboard()->setText(diff);
            m_analysis.session().notify(Tr::tr("Copied the diff."));
        });
}

void LineDetails::addTriedChanges(DetailText& text, int line) const
{
    const Localization& localization = *m_analysis.localization();
    const CodeLine& place = localization.run().lines[line];
    std::vector<const TriedChange*> changes;
    for (const TriedChange& tried : localization.trials->changes) {
        if (tried.file == place.file && tried.change.line == place.number && tried.isBuilt && !tried.effects.empty())
            changes.push_back(&tried);
    }
    std::ranges::stable_sort(changes, std::greater(), [](const TriedChange* tried) {
        return std::pair(tried->testsThat(Effect::Mended).size(), -std::ssize(tried->brokenTests()));
    });
    if (!changes.empty())
        text.heading(counted(std::ssize(changes), Tr::tr("%1 change tried"), Tr::tr("%1 changes tried")));
    for (const TriedChange* tried : changes) {
        addSentence(text.paragraph(), trialText(localization, *tried));
        addTests(text, Tr::tr("Mended:"), tried->testsThat(Effect::Mended));
        addTests(text, Tr::tr("Broke:"), tried->brokenTests());
    }
}

void LineDetails::addTests(DetailText& text, const QString& title, const std::vector<int>& tests) const
{
    if (tests.empty())
        return;
    text.item().muted(u"    "_s + title);
    for (const int test : std::span(tests).first(std::min(tests.size(), mostTestsOfChange)))
        text.text(u"  "_s).link(m_analysis.run().tests[test].name.section(u"::"_s, -1),
                                [this, test] { m_analysis.setCurrentTest(test); });
    if (tests.size() > mostTestsOfChange)
        text.muted(u' ' + Tr::tr("… and %1 more").arg(tests.size() - mostTestsOfChange));
}

} // namespace tl
