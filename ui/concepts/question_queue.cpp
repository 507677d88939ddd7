#include "ui/concepts/question_queue.h"

#include "core/reviewing/review.h"
#include "ui/concepts/question_details.h"
#include "ui/concepts/term_dialog.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/table_panel.h"

#include <QAction>
#include <QTableView>

namespace tl {

QuestionQueue::QuestionQueue(Session& session)
    : m_session(session), m_table(makeTable()), m_evidence(new DetailView("questionDetails", Tr::tr("The evidence")))
{
    auto* right = new QWidget;
    columnOf({m_evidence}, right)->addLayout(makeButtons());
    columnOf({splitter("questionPanes", Qt::Horizontal, {m_table, right}, {9, 11})}, this);
    setFocusProxy(m_table);
    m_table->view()->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setPlaceholder(Tr::tr("Looking for questions") + u'…');
    m_table->setRowFilter([this](int row) { return !m_answered.contains(at(row).dismissal().key()); });
    connect(m_table, &TablePanel::currentRowChanged, this, &QuestionQueue::showQuestion);
    showQuestion();
}

TablePanel* QuestionQueue::makeTable()
{
    return new TablePanel("questions", Tr::tr("Questions"),
                          {{.title = Tr::tr("Question"), .value = [this](int row) { return wordingOf(at(row)); }},
                           {.title = Tr::tr("Steps"),
                            .value = [this](int row) { return static_cast<int>(at(row).steps.size()); },
                            .width = 6,
                            .help = Tr::tr("How many steps the answer bears on.")}});
}

QLayout* QuestionQueue::makeButtons()
{
    QHBoxLayout* buttons = rowOf({});
    const auto action = [&](const QString& name, const QString& iconName, const QString& text, Qt::Key key,
                            const std::function<void()>& act) {
        QAction* made = scopedAction(this, name, iconName, text, key, act);
        made->setIconText(u"%1 (%2)"_s.arg(text, made->shortcut().toString()));
        m_table->addRowAction(made);
        QToolButton* button = toolButton(made, Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
        connect(made, &QAction::visibleChanged, button, [made, button] { button->setVisible(made->isVisible()); });
        return made;
    };
    m_yes = action("replyYes", "accept", Tr::tr("Yes"), Qt::Key_Y, [this] { reply(Reply::Yes); });
    m_first = action("replyFirst", "accept", Tr::tr("The first"), Qt::Key_1, [this] { reply(Reply::Yes); });
    m_second = action("replySecond", "accept", Tr::tr("The second"), Qt::Key_2, [this] { reply(Reply::Second); });
    m_no = action("replyNo", "reject", Tr::tr("No"), Qt::Key_N, [this] { reply(Reply::No); });
    m_other = action("replyOther", "edit", Tr::tr("Another term…"), Qt::Key_O, [this] { replyWithOtherTerm(); });
    m_skip = action("skipQuestion", "skip", Tr::tr("Skip"), Qt::Key_S, [this] { selectNext(); });
    for (QAction* agreeing : {m_yes, m_first, m_second})
        agreeing->setIcon(icon("accept", theme::Hue::Green));
    m_no->setIcon(icon("reject", theme::Hue::Red));
    buttons->addStretch();
    return buttons;
}

// The question that is being read keeps its place on the screen, so that a key never answers another one.
void QuestionQueue::setFindings(ReviewWatch::FindingsPtr findings)
{
    const int row = m_table->currentRow();
    const quint64 shown = m_reopened != 0 ? std::exchange(m_reopened, 0) : row < 0 ? 0 : at(row).dismissal().key();
    m_table->setRowCount(0);
    m_session.jobs().discard(std::exchange(m_findings, std::move(findings)));
    m_answered.clear();
    m_table->setPlaceholder(
        Tr::tr("There is nothing to ask. Most questions come from manual cases that are not automated yet."));
    m_table->setRowCount(static_cast<int>(m_findings->questions.size()));
    selectQuestion(shown);
}

void QuestionQueue::selectQuestion(quint64 key)
{
    const std::vector<Question>& questions = m_findings->questions;
    const auto found =
        std::ranges::find(questions, key, [](const Question& question) { return question.dismissal().key(); });
    if (found == questions.end() || !m_table->selectRow(static_cast<int>(found - questions.begin())))
        m_table->selectFirstRow();
    showQuestion();
}

void QuestionQueue::showQuestion()
{
    const int row = m_table->currentRow();
    const auto is = [&](Question::Kind kind) { return row >= 0 && at(row).kind == kind; };
    m_yes->setVisible(row >= 0 && !is(Question::Kind::Twins));
    m_first->setVisible(is(Question::Kind::Twins));
    m_second->setVisible(is(Question::Kind::Twins));
    m_other->setVisible(is(Question::Kind::Synonym));
    m_no->setVisible(row >= 0);
    m_no->setIconText(u"%1 (N)"_s.arg(is(Question::Kind::Twins) ? Tr::tr("Neither") : Tr::tr("No")));
    m_skip->setVisible(row >= 0);
    m_evidence->setContent(row < 0 ? DetailText() : questionDetails(m_session, *m_findings, at(row)));
}

void QuestionQueue::reply(Reply reply)
{
    const Question question = at(m_table->currentRow());
    const QStringList& terms = question.terms;
    const QString label = reply == Reply::No ? Tr::tr("Dismiss the question on “%1”").arg(terms[0])
                          : question.kind == Question::Kind::Plumbing
                              ? Tr::tr("Never suggest %1").arg(terms[0])
                              : Tr::tr("“%1” means “%2”").arg(terms[0], terms[reply == Reply::Yes ? 1 : 2]);
    // Once a word has its meaning, the other guesses at it are moot.
    for (const Question& other : m_findings->questions) {
        if (reply != Reply::No && other.kind == question.kind && other.terms[0] == terms[0])
            m_answered.insert(other.dismissal().key());
    }
    record(label, [question, reply](ProjectFile& project) { answerQuestion(project, question, reply); });
}

void QuestionQueue::replyWithOtherTerm()
{
    const Question question = at(m_table->currentRow());
    askSynonym(
        this, m_findings->snapshot->graph, question.terms[0], [this, term = question.terms[0]](const QString& other) {
            record(Tr::tr("“%1” means “%2”").arg(term, other),
                   [term, other](ProjectFile& project) { relateTerms(project, RelationKind::Synonym, term, other); });
        });
}

void QuestionQueue::record(const QString& label, const std::function<void(ProjectFile&)>& change)
{
    const int row = m_table->currentRow();
    const quint64 key = row < 0 ? 0 : at(row).dismissal().key();
    m_answered.insert(key);
    selectNext();
    const quint64 next = m_table->currentRow() < 0 ? 0 : at(m_table->currentRow()).dismissal().key();
    m_table->setRowCount(static_cast<int>(m_findings->questions.size()));
    selectQuestion(next);
    m_session.edit({label, Topic::Review | Topic::Corpus, change, [this, key] { m_reopened = key; }});
}

void QuestionQueue::selectNext()
{
    const TableModel& model = *m_table->model();
    const int shown = model.shownRow(m_table->currentRow());
    for (int step = 1; step <= model.rowCount(); ++step) {
        const int row = model.ownerRow((shown + step) % model.rowCount());
        if (!m_answered.contains(at(row).dismissal().key())) {
            m_table->selectRow(row);
            return;
        }
    }
}

} // namespace tl
