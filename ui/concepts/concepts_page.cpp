#include "ui/concepts/concepts_page.h"

#include "core/reviewing/review.h"
#include "ui/concepts/candidate_table.h"
#include "ui/concepts/effect_bar.h"
#include "ui/concepts/progress_chart.h"
#include "ui/concepts/question_queue.h"
#include "ui/concepts/term_dialog.h"
#include "ui/concepts/term_panel.h"
#include "ui/session/graph_links.h"
#include "ui/session/places.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/table_panel.h"

#include <QMenu>
#include <QTabBar>
#include <QTabWidget>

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
      m_term(new TermPanel(session, m_progress)), m_tabs(new QTabWidget),
      m_fileWarning(new Banner("decisionFileBanner")), m_exchange(session, this), m_watch(session, this)
{
    auto* terms = new QWidget;
    auto* list = new QWidget;
    columnOf({m_table}, list)->addLayout(makeButtons(terms));
    columnOf({splitter("concepts", Qt::Horizontal, {list, m_term}, {9, 11})}, terms);
    terms->setFocusProxy(m_table);
    // The term's keys work from the list too.
    terms->addActions(m_term->actions());

    auto* questions = new QuestionQueue(session);
    m_tabs->setObjectName("reviewTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setAccessibleName(Tr::tr("What to review"));
    m_tabs->addTab(terms, Tr::tr("Terms"));
    m_tabs->addTab(questions, Tr::tr("Questions"));
    for (QWidget* tab : std::initializer_list<QWidget*>{terms, questions})
        tab->setContentsMargins(0, 6, 0, 0);
    auto* effect = new EffectBar(session);
    auto* exchange = new QMenu(this);
    exchange->addActions(
        {m_exchange.exportReview, m_exchange.mergeReview, m_exchange.followFile, m_exchange.unfollowFile});
    QHBoxLayout* foot = rowOf({effect, menuButton("export", Tr::tr("Share decisions"), exchange)});
    foot->setStretch(0, 1);
    columnOf({m_fileWarning, m_tabs}, content())->addLayout(foot);
    content()->setFocusProxy(terms);
    content()->addActions(effect->actions());
    scopedAction(content(), "switchReview", {}, Tr::tr("Switch between terms and questions"), Qt::Key_Q,
                 [this] { m_tabs->setCurrentIndex(1 - m_tabs->currentIndex()); });

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        content()->setFocusProxy(m_tabs->currentWidget());
        if (!m_tabs->tabBar()->hasFocus())
            m_tabs->currentWidget()->setFocus();
    });
    connect(&m_watch, &ReviewWatch::found, this, [=, this](const ReviewWatch::FindingsPtr& findings, int decisions) {
        effect->showEffect(findings->effect, decisions);
        questions->setFindings(findings);
        m_tabs->setTabText(1, Tr::tr("Questions (%1)").arg(findings->questions.size()));
    });
    connect(&session, &Workspace::decisionFileRead, this, &ConceptsPage::showDecisionFile);
    showDecisionFile();
    connect(m_table, &CandidateTable::currentChanged, this, [this] { m_term->setTerm(m_table->current()); });
}

QLayout* ConceptsPage::makeButtons(QWidget* scope)
{
    const auto action = [this, scope](const QString& name, const QString& text, Qt::Key key,
                                      const std::function<void()>& act) {
        QAction* made = scopedAction(scope, name + "Term", name, text, key, act);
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

    return rowOf(
        {button(accept), button(reject), button(skip), nullptr, toolButton(add, Qt::ToolButtonTextBesideIcon)});
}

void ConceptsPage::showDecisionFile()
{
    const QString& file = session().decisionFile();
    m_exchange.unfollowFile->setVisible(!file.isEmpty());
    m_exchange.unfollowFile->setText(Tr::tr("Stop following %1").arg(file.section(u'/', -1).replace(u'&', u"&&"_s)));
    const Warnings& warnings = session().decisionFileWarnings();
    if (warnings.empty()) {
        m_fileWarning->say(Banner::Tone::Warning, {});
        return;
    }
    const Location place = {file, static_cast<int>(warnings.front().line())};
    m_fileWarning->say(Banner::Tone::Warning, warnings.front().text(), Tr::tr("Open in the editor"),
                       [this, place] { openPlace(session(), place); });
}

void ConceptsPage::refresh(Topics changed)
{
    const KnowledgePtr& knowledge = session().snapshot();
    if (!knowledge) {
        showLoading();
        return;
    }
    m_watch.update();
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
    m_tabs->setCurrentIndex(0);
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
