#include "ui/concepts/concepts_page.h"

#include "core/reviewing/review.h"
#include "ui/concepts/candidate_table.h"
#include "ui/concepts/progress_chart.h"
#include "ui/concepts/term_dialog.h"
#include "ui/concepts/term_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/table_panel.h"

#include <QMenu>

namespace tl {

namespace {

QString undoLabel(TermState state, const Candidates& terms)
{
    const QString subject =
        terms.size() == 1 ? u"“%1”"_s.arg(terms.front().term) : Tr::tr("%1 terms").arg(terms.size());
    if (state == TermState::Pending)
        return Tr::tr("Reopen %1").arg(subject);
    return (state == TermState::Accepted ? Tr::tr("Accept %1") : Tr::tr("Reject %1")).arg(subject);
}

} // namespace

ConceptsPage::ConceptsPage(Session& session)
    : Page(session, Screen::Concepts), m_table(new CandidateTable), m_progress(new ProgressChart(session)),
      m_term(new TermPanel(session, m_progress)), m_exchange(session, this)
{
    auto* list = new QWidget;
    columnOf({m_table}, list)->addLayout(makeButtons());
    columnOf({splitter("concepts", Qt::Horizontal, {list, m_term}, {9, 11})}, content());
    content()->setFocusProxy(m_table);
    // The term's keys work from the list too.
    content()->addActions(m_term->actions());
    connect(m_table, &CandidateTable::currentChanged, this, [this] { m_term->setTerm(m_table->current()); });
}

QLayout* ConceptsPage::makeButtons()
{
    const auto action = [this](const QString& name, const QString& text, Qt::Key key,
                               const std::function<void()>& act) {
        QAction* made = scopedAction(content(), name + "Term", name, text, key, act);
        m_table->panel().addRowAction(made);
        return made;
    };
    const auto button = [](QAction* keyed) {
        keyed->setIconText(u"%1 (%2)"_s.arg(keyed->text(), keyed->shortcut().toString()));
        return toolButton(keyed, Qt::ToolButtonTextBesideIcon);
    };
    QAction* accept = action("accept", Tr::tr("Accept"), Qt::Key_A, [this] { decide(TermState::Accepted); });
    QAction* reject = action("reject", Tr::tr("Reject"), Qt::Key_R, [this] { decide(TermState::Rejected); });
    QAction* skip = action("skip", Tr::tr("Skip"), Qt::Key_S, [this] { moveOn(); });
    action("back", Tr::tr("Make pending again"), Qt::Key_P, [this] {
        decide(TermState::Pending);
    })->setObjectName("reopenTerm");
    QAction* add = action("add", Tr::tr("Add term…"), Qt::Key_N, [this] { addTerm(); });
    accept->setIcon(icon("accept", theme::Hue::Green));
    reject->setIcon(icon("reject", theme::Hue::Red));

    auto* exchange = new QMenu(this);
    exchange->addActions({m_exchange.exportReview, m_exchange.mergeReview});
    return rowOf({button(accept), button(reject), button(skip), nullptr, toolButton(add, Qt::ToolButtonTextBesideIcon),
                  menuButton("export", Tr::tr("Export or merge decisions"), exchange)});
}

void ConceptsPage::refresh(Topics changed)
{
    const KnowledgePtr& knowledge = session().snapshot();
    if (!knowledge) {
        showLoading();
        return;
    }
    if (!changed.testFlag(Topic::Snapshot))
        return;
    m_table->setKnowledge(knowledge, session().isSnapshotCurrent());
    selectWanted();
    m_term->setTerm(m_table->current());
    m_progress->refresh();
    if (knowledge->candidates.empty()) {
        std::vector<EmptyState::Button> buttons = importButtons();
        buttons.push_back({Tr::tr("Add term…"), [this] { addTerm(); }});
        showEmpty("concepts", Tr::tr("No terms to review yet"),
                  Tr::tr("Testloom mines terms from manuals, function descriptions and test steps."), buttons);
    } else {
        showContent();
    }
}

void ConceptsPage::decide(TermState state)
{
    Candidates before = m_table->selected();
    std::erase_if(before, [state](const Candidate& term) {
        return term.state == state || (state == TermState::Accepted && term.state == TermState::Added);
    });
    if (!before.empty()) {
        Candidates after = before;
        QStringList names;
        for (Candidate& term : after) {
            term.state = state;
            names.append(term.term);
        }
        const auto showing = [this](const Candidates& terms) {
            return [this, terms] {
                m_table->showStates(terms);
                m_table->selectTerm(terms.front().key);
            };
        };
        m_table->showStates(after);
        session().edit({undoLabel(state, before), Topic::Review,
                        [names, state](ProjectFile& project) { decideTerms(project, names, state); }, showing(before),
                        showing(after)});
    }
    if (state != TermState::Pending)
        moveOn();
}

void ConceptsPage::moveOn()
{
    if (!m_table->selectNextPending())
        session().notify(Tr::tr("No pending term is left in this list."));
}

void ConceptsPage::addTerm()
{
    askNewTerm(this, m_table->panel().filterBox()->text(), [this](const QString& term) {
        m_wanted = term;
        session().edit({Tr::tr("Add “%1”").arg(term), Topic::Review,
                        [term](ProjectFile& project) { decideTerms(project, {term}, TermState::Added); }});
    });
}

void ConceptsPage::selectWanted()
{
    if (m_wanted.isEmpty() || !session().snapshot())
        return;
    if (m_table->selectTerm(termKey(m_wanted)))
        m_wanted.clear();
    else if (session().isSnapshotCurrent())
        session().notify(Tr::tr("“%1” is not among the candidates.").arg(std::exchange(m_wanted, {})));
}

void ConceptsPage::open(const Link& link)
{
    m_wanted = link.name;
    selectWanted();
}

Link ConceptsPage::place() const
{
    const std::optional<Candidate> term = m_table->current();
    return term ? Link{Screen::Concepts, Link::Kind::Concept, term->term} : Page::place();
}

QList<QAction*> ConceptsPage::exportActions() const
{
    return {m_exchange.exportReview};
}

} // namespace tl
