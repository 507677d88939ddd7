#include "ui/recommend/use_table.h"

#include "core/base/tr.h"
#include "core/debugging/runs.h"
#include "core/localize/explanation.h"
#include "core/workspace/snapshot.h"
#include "ui/session/places.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

namespace tl {

struct UseTable::LinkedRun {
    LinkedRun(const QString& path, std::shared_ptr<const Corpus> history, const Progress& progress)
        : corpus(std::move(history))
    {
        if (const ProjectFile project = ProjectFile::open(path); !listRuns(project).empty())
            run = loadRun(project, findRun(project), progress);
        cases = linkCases(*corpus, run);
    }

    std::shared_ptr<const Corpus> corpus;
    Run run;
    TestCases cases;
};

UseTable::UseTable(Session& session)
    : TablePanel("uses", Tr::tr("Tests that use the function"), makeColumns()), m_session(session),
      m_finding(session.jobs(), this)
{
    setPlaceholder(Tr::tr("No past test uses this function."));
    connect(this, &TablePanel::rowActivated, this, &UseTable::openRow);
    addPlaceAction(this, session, [this](int row) { return m_linked->corpus->steps[m_uses[row].step].location; });
    connect(&session, &Session::changed, this, [this] {
        m_isStale = true;
        renew();
    });
}

std::vector<TableColumn> UseTable::makeColumns()
{
    const auto outcome = [this](int row) {
        return m_uses[row].test < 0 ? Tr::tr("not run") : outcomeText(m_uses[row].outcome);
    };
    const auto mark = [this](int row, int role) -> QVariant {
        if (role == Qt::DecorationRole && isFailing(m_uses[row].outcome))
            return icon("reject", theme::Hue::Red);
        if (role == Qt::DecorationRole && m_uses[row].outcome == Outcome::Passed)
            return icon("accept", theme::Hue::Green);
        return {};
    };
    const auto step = [this](int row) { return m_linked->corpus->steps[m_uses[row].step].text.simplified(); };
    return {{.title = Tr::tr("Latest run"), .value = outcome, .width = 11, .style = mark},
            {.title = Tr::tr("Test"), .value = [this](int row) { return m_uses[row].testCase; }},
            {.title = Tr::tr("Step"), .value = step}};
}

void UseTable::showFunction(const QString& function)
{
    if (std::exchange(m_function, function) != function)
        renew();
}

void UseTable::showEvent(QShowEvent* event)
{
    TablePanel::showEvent(event);
    renew();
}

void UseTable::renew()
{
    if (!isVisible() || !m_session.snapshot())
        return;
    const auto find = [path = m_session.path(), corpus = m_session.snapshot()->corpus, function = m_function,
                       known = m_isStale ? nullptr : m_linked](const Progress& progress) {
        const auto linked = known ? known : std::make_shared<const LinkedRun>(path, corpus, progress);
        return std::pair(linked, usesOf(function, *linked->corpus, linked->run, linked->cases));
    };
    m_finding.start(Tr::tr("Reading the run"), find, [this](auto found) {
        m_isStale = false;
        m_linked.swap(found.first);
        m_uses.swap(found.second);
        setRowCount(static_cast<int>(m_uses.size()));
        m_session.jobs().discard(std::move(found.first));
    });
}

void UseTable::openRow(int row) const
{
    const FunctionUse& use = m_uses[row];
    m_session.go(use.test >= 0 ? Link{Screen::Faults, Link::Kind::Test, m_linked->run.tests[use.test].name}
                               : Link{Screen::Graph, Link::Kind::Step, m_linked->corpus->steps[use.step].text});
}

} // namespace tl
