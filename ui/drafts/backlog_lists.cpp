#include "ui/drafts/backlog_lists.h"

#include "ui/drafts/case_dialog.h"
#include "ui/drafts/case_table.h"
#include "ui/drafts/step_style.h"
#include "ui/session/places.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"

#include <QHideEvent>
#include <QScrollBar>
#include <QTableView>

#include <map>
#include <span>

namespace tl {

namespace {

constexpr std::size_t mostUsesListed = 100;

} // namespace

BacklogLists::BacklogLists(Backlog& backlog)
    : m_backlog(backlog), m_survey(backlog, this), m_count(headingLabel()), m_states(oneLineLabel()),
      m_banner(new Banner("surveyBanner")), m_cases(new CaseTable(backlog, m_survey)), m_gapTable(makeGapTable()),
      m_details(new DetailView("backlogDetails", Tr::tr("Details")))
{
    m_states->setObjectName("backlogStates");
    QAction* type =
        scopedAction(this, "newCase", "add", Tr::tr("New case…"), Qt::Key_N, [this] { typeCase(this, m_backlog); });
    QAction* import = scopedAction(this, "importCases", "import", Tr::tr("Import cases…"), {},
                                   [this] { m_backlog.session().requestImportHere(); });
    auto* bar = new QWidget;
    QHBoxLayout* row = rowOf({m_count, m_states, toolButton(type, Qt::ToolButtonTextBesideIcon),
                              toolButton(import, Qt::ToolButtonTextBesideIcon)},
                             bar);
    row->setStretch(1, 1);
    row->insertSpacing(1, 10);
    QWidget* side = splitter("backlogSide", Qt::Vertical, {m_details, m_gapTable}, {55, 45});
    columnOf({bar, m_banner, splitter("backlog", Qt::Horizontal, {m_cases, side}, {62, 38})}, this)->setStretch(2, 1);
    setFocusProxy(m_cases);

    connect(&backlog, &Backlog::listChanged, this, &BacklogLists::showList);
    connect(&m_survey, &Survey::progressed, this, &BacklogLists::showFigures);
    connect(m_cases, &TablePanel::currentRowChanged, this, [this](int at) {
        m_selected = at < 0 ? QString() : m_backlog.cases()[at].name;
        m_detailsGap = false;
        showDetails();
    });
    connect(m_gapTable, &TablePanel::currentRowChanged, this, [this](int at) {
        m_detailsGap = at >= 0;
        showDetails();
    });
    connect(m_gapTable, &TablePanel::rowActivated, this, [this](int at) {
        const Gap::Use& first = m_gaps[at].uses.front();
        m_backlog.session().go(linkToCase(m_backlog.cases()[first.manualCase].name, first.step + 1));
    });
    // A click on the row that is already current changes no row.
    for (const TablePanel* table : {static_cast<TablePanel*>(m_cases), m_gapTable}) {
        connect(table->view(), &QTableView::clicked, this, [this, table] {
            m_detailsGap = table == m_gapTable;
            showDetails();
        });
    }
}

TablePanel* BacklogLists::makeGapTable()
{
    const QString title = Tr::tr("Steps with no function");
    auto* table = new TablePanel("backlogGaps", title,
                                 {{.title = title, .value = [this](int row) { return m_gaps[row].text; }},
                                  {.title = Tr::tr("Cases"),
                                   .value = [this](int row) { return m_gaps[row].cases; },
                                   .width = 7,
                                   .help = Tr::tr("The cases that have such a step")}});
    table->hideBar();
    addPlaceAction(table, m_backlog.session(), [this](int row) {
        const Gap::Use& first = m_gaps[row].uses.front();
        const BacklogCase& manual = m_backlog.cases()[first.manualCase];
        return manual.isTyped() ? Location() : manual.places[first.step];
    });
    return table;
}

void BacklogLists::select(const QString& name)
{
    m_cases->selectRow(m_backlog.indexOf(name));
}

void BacklogLists::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_survey.setWanted(true);
}

void BacklogLists::hideEvent(QHideEvent* event)
{
    QWidget::hideEvent(event);
    if (!event->spontaneous())
        m_survey.setWanted(false);
}

void BacklogLists::showList()
{
    m_detailsGap = false;
    m_cases->setRowCount(static_cast<int>(m_backlog.cases().size()));
    if (!m_cases->selectRow(m_backlog.indexOf(m_selected)))
        m_cases->selectFirstRow();
    showFigures();
}

void BacklogLists::showFigures()
{
    const int count = static_cast<int>(m_backlog.cases().size());
    std::map<CaseState, int> counts;
    for (int row = 0; row < count; ++row)
        ++counts[m_cases->stateAt(row)];
    QStringList states;
    for (const auto& [state, text] : {std::pair(CaseState::Ready, Tr::tr("%L1 ready")),
                                      std::pair(CaseState::Open, Tr::tr("%L1 waiting for a choice")),
                                      std::pair(CaseState::NoFunction, Tr::tr("%L1 waiting for a function")),
                                      std::pair(CaseState::Done, Tr::tr("%L1 saved"))}) {
        if (counts[state] > 0)
            states.append(text.arg(counts[state]));
    }
    m_count->setText(counted(count, Tr::tr("%1 manual case"), Tr::tr("%1 manual cases")));
    m_states->setText(states.join(u" · "_s));
    m_banner->say(Banner::Tone::Note,
                  m_survey.isCancelled() ? Tr::tr("Drafting was cancelled, so some figures are missing or old.")
                                         : QString(),
                  Tr::tr("Go on"), [this] { m_survey.resume(); });
    m_gapTable->setPlaceholder(counts[CaseState::Unknown] > 0 ? Tr::tr("None so far.")
                                                              : Tr::tr("The library has a function for every step."));
    m_cases->model()->refresh();
    showGaps();
    showDetails();
}

void BacklogLists::showGaps()
{
    const QString selected = m_gapTable->currentRow() < 0 ? QString() : m_gaps[m_gapTable->currentRow()].text;
    QScrollBar* bar = m_gapTable->view()->verticalScrollBar();
    const int position = bar->value();
    const QSignalBlocker blocker(m_gapTable);
    m_gaps = gapsOf(m_backlog.cases(), m_survey.readiness());
    m_gapTable->setRowCount(static_cast<int>(m_gaps.size()));
    if (const auto same = std::ranges::find(m_gaps, selected, &Gap::text); same != m_gaps.end())
        m_gapTable->selectRow(static_cast<int>(same - m_gaps.begin()));
    bar->setValue(position);
}

void BacklogLists::showDetails()
{
    if (m_detailsGap && m_gapTable->currentRow() >= 0)
        showGap(m_gaps[m_gapTable->currentRow()]);
    else if (m_cases->currentRow() >= 0)
        showCase(m_cases->currentRow());
    else
        m_details->setContent(DetailText().paragraph().muted(Tr::tr("Select a case to see its steps.")));
}

void BacklogLists::showCase(int row)
{
    const BacklogCase& manual = m_backlog.cases()[row];
    DetailText text;
    text.title(manual.content.title)
        .item()
        .link(manual.isDone() ? Tr::tr("Open the test") : Tr::tr("Open the draft"),
              [this, name = manual.name] { m_backlog.session().go(linkToCase(name)); });
    if (!manual.isTyped())
        addShortPlace(text, m_backlog.session(), manual.places.front());
    if (manual.isDone())
        addShortPlace(text, m_backlog.session(), {manual.file});
    const Readiness* readiness = m_cases->readinessAt(row);
    for (std::size_t step = 0; step < manual.content.steps.size(); ++step) {
        text.paragraph().muted(u"%1. "_s.arg(step + 1)).text(manual.content.steps[step].text);
        if (readiness == nullptr)
            continue;
        if (const StepState state = readiness->steps[step].state; state != StepState::Settled)
            text.muted(u" · "_s).coloured(titleOf(state).replace(u' ', QChar::Nbsp), hueOf(state));
    }
    m_details->setContent(std::move(text));
}

void BacklogLists::showGap(const Gap& gap)
{
    DetailText text;
    text.title(gap.text).item().muted(Tr::tr("Add a function for it to the library, and refresh the sources."));
    for (const Gap::Use& use : std::span(gap.uses).first(std::min(gap.uses.size(), mostUsesListed))) {
        const BacklogCase& manual = m_backlog.cases()[use.manualCase];
        text.paragraph().link(manual.content.title,
                              [this, link = linkToCase(manual.name, use.step + 1)] { m_backlog.session().go(link); });
        text.item().muted(u"%1. "_s.arg(use.step + 1)).text(manual.content.steps[use.step].text);
        if (!manual.isTyped())
            addShortPlace(text, m_backlog.session(), manual.places[use.step]);
    }
    if (gap.uses.size() > mostUsesListed)
        text.paragraph().muted(Tr::tr("… and %1 more").arg(gap.uses.size() - mostUsesListed));
    m_details->setContent(std::move(text));
}

} // namespace tl
