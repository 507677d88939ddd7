#include "ui/concepts/candidate_table.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/table_panel.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QTableView>

namespace tl {

namespace {

enum CandidateColumn { TermColumn, StateColumn, ScoreColumn, MiColumn, EntropyColumn, FrequencyColumn, WorthColumn };
enum LengthChoice { AnyLength, SingleWords, Phrases, TwoWords, LongerPhrases };

bool hasLength(const Candidate& term, int choice)
{
    switch (choice) {
    case SingleWords:
        return !term.isPhrase();
    case Phrases:
        return term.isPhrase();
    case TwoWords:
        return term.length == 2;
    case LongerPhrases:
        return term.length > 2;
    default:
        return true;
    }
}

QVariant stateStyle(TermState state, int role)
{
    if (state == TermState::Pending)
        return role == Qt::ForegroundRole ? QVariant(theme::mutedText()) : QVariant();
    static const std::array icons{icon("accept", theme::Hue::Green), icon("reject", theme::Hue::Red),
                                  icon("add", theme::Hue::Blue)};
    return role == Qt::DecorationRole ? QVariant(icons.at(static_cast<std::size_t>(state) - 1)) : QVariant();
}

QVariant termStyle(TermState state, int role)
{
    return state == TermState::Rejected && role == Qt::ForegroundRole ? QVariant(theme::mutedText()) : QVariant();
}

} // namespace

QString labelOf(TermState state)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Tr", "Pending"), QT_TRANSLATE_NOOP("Tr", "Accepted"),
                                QT_TRANSLATE_NOOP("Tr", "Rejected"), QT_TRANSLATE_NOOP("Tr", "Added")};
    return Tr::tr(labels.at(static_cast<std::size_t>(state)));
}

CandidateTable::CandidateTable()
    : m_panel(makePanel()),
      m_state(choiceBox("stateFilter", Tr::tr("State"),
                        {Tr::tr("Any state"), labelOf(TermState::Pending), labelOf(TermState::Accepted),
                         labelOf(TermState::Rejected), labelOf(TermState::Added)})),
      m_length(choiceBox(
          "lengthFilter", Tr::tr("Length"),
          {Tr::tr("Any length"), Tr::tr("Single words"), Tr::tr("Phrases"), Tr::tr("Two words"), Tr::tr("Longer")})),
      m_frequency(new QSpinBox)
{
    columnOf({m_panel}, this)->insertLayout(0, makeFilters());
    setFocusProxy(m_panel);
    connect(m_panel, &TablePanel::currentRowChanged, this, &CandidateTable::currentChanged);
}

TablePanel* CandidateTable::makePanel()
{
    const auto ofPhrase = [this](auto measure) {
        return [this, measure](int row) {
            return at(row).isPhrase() ? QVariant(std::invoke(measure, at(row))) : QVariant();
        };
    };
    return new TablePanel(
        "candidates", Tr::tr("Candidate terms"),
        {{.title = Tr::tr("Term"),
          .value = [this](int row) { return at(row).term; },
          .style = [this](int row, int role) { return termStyle(stateAt(row), role); }},
         {.title = Tr::tr("State"),
          .value = [this](int row) { return labelOf(stateAt(row)); },
          .width = 11,
          .text =
              [this](int row) {
                  return stateAt(row) == TermState::Pending && at(row).provisional ? Tr::tr("Provisional")
                                                                                   : labelOf(stateAt(row));
              },
          .help = Tr::tr("A provisional term is pending, and stands in the graph until it is decided."),
          .style = [this](int row, int role) { return stateStyle(stateAt(row), role); },
          .searched = false},
         {.title = u"S_dp"_s,
          .value = ofPhrase(&Candidate::score),
          .width = 5,
          .decimals = 1,
          .help = Tr::tr("How much the phrase behaves like a term: MI times branch entropy.")},
         {.title = u"MI"_s,
          .value = ofPhrase(&Candidate::mi),
          .width = 4,
          .decimals = 1,
          .help = Tr::tr("Mutual information: how strongly its words stick together, in bits.")},
         {.title = u"BE"_s,
          .value = [this](int row) { return at(row).entropy; },
          .width = 4,
          .decimals = 1,
          .help = Tr::tr("Branch entropy: how varied the words around it are, in bits.")},
         {.title = Tr::tr("Seen"),
          .value = [this](int row) { return at(row).frequency; },
          .width = 6,
          .help = Tr::tr("Frequency, with a repeated clause counted once.")},
         {.title = Tr::tr("Worth"),
          .value = [this](int row) { return at(row).worth(); },
          .width = 6,
          .decimals = 1,
          .help =
              Tr::tr("The steps and functions that it would link, weighted by how particular it is to this domain.")}});
}

QLayout* CandidateTable::makeFilters()
{
    QComboBox* order = choiceBox("termOrder", Tr::tr("Order"), {Tr::tr("By S_dp"), Tr::tr("Most useful first")});
    QHeaderView* header = m_panel->view()->horizontalHeader();
    connect(order, &QComboBox::currentIndexChanged, this, [this, header](int chosen) {
        if ((chosen == 1) == (header->sortIndicatorSection() == WorthColumn))
            return;
        header->setSortIndicator(chosen == 0 ? -1 : WorthColumn, Qt::DescendingOrder);
        m_panel->view()->setCurrentIndex({});
        selectNextPending();
    });
    connect(header, &QHeaderView::sortIndicatorChanged, order,
            [order](int column) { order->setCurrentIndex(column == WorthColumn ? 1 : 0); });

    m_frequency->setObjectName("frequencyFilter");
    m_frequency->setAccessibleName(Tr::tr("Least frequency"));
    m_frequency->setRange(0, 9999);
    m_frequency->setPrefix(Tr::tr("Seen") + u" ≥ "_s);
    m_frequency->setKeyboardTracking(false);
    connect(m_state, &QComboBox::currentIndexChanged, this, &CandidateTable::applyFilters);
    connect(m_length, &QComboBox::currentIndexChanged, this, &CandidateTable::applyFilters);
    connect(m_frequency, &QSpinBox::valueChanged, this, &CandidateTable::applyFilters);
    return rowOf({order, m_state, m_length, m_frequency});
}

void CandidateTable::applyFilters()
{
    const int state = m_state->currentIndex() - 1;
    m_panel->setRowFilter([this, state, length = m_length->currentIndex(), least = m_frequency->value()](int row) {
        return at(row).frequency >= least && hasLength(at(row), length) &&
               (state < 0 || static_cast<int>(stateAt(row)) == state);
    });
    m_panel->setPlaceholder(Tr::tr("No term passes these filters."));
    if (m_panel->currentRow() < 0)
        m_panel->selectFirstRow();
}

void CandidateTable::clearFilters()
{
    m_panel->filterBox()->clear();
    m_state->setCurrentIndex(0);
    m_length->setCurrentIndex(AnyLength);
    m_frequency->setValue(0);
}

void CandidateTable::setKnowledge(KnowledgePtr knowledge, bool hasEveryDecision)
{
    const std::optional<Candidate> before = current();
    const bool sameRows = m_knowledge && std::ranges::equal(m_knowledge->candidates, knowledge->candidates, {},
                                                            &Candidate::key, &Candidate::key);
    m_knowledge = std::move(knowledge);
    if (hasEveryDecision)
        m_unsaved.clear();
    if (sameRows) {
        m_panel->model()->refresh();
        return;
    }
    m_panel->setRowCount(static_cast<int>(m_knowledge->candidates.size()));
    if (!(before && m_panel->selectRow(rowOfKey(before->key))) && !selectNextPending())
        m_panel->selectFirstRow();
}

void CandidateTable::showStates(const Candidates& terms)
{
    for (const Candidate& term : terms)
        m_unsaved.insert(term.key, term.state);
    if (terms.size() == 1)
        m_panel->model()->refreshRow(rowOfKey(terms.front().key));
    else
        m_panel->model()->refresh();
}

std::optional<Candidate> CandidateTable::current() const
{
    const int row = m_panel->currentRow();
    return row < 0 ? std::nullopt : std::optional(shownAt(row));
}

Candidates CandidateTable::selected() const
{
    Candidates terms;
    for (const int row : m_panel->selectedRows())
        terms.push_back(shownAt(row));
    return terms;
}

bool CandidateTable::selectTerm(TermKey key)
{
    const int row = rowOfKey(key);
    if (row >= 0 && m_panel->model()->shownRow(row) < 0)
        clearFilters();
    return m_panel->selectRow(row);
}

bool CandidateTable::selectNextPending()
{
    constexpr int rowsAhead = 5;
    const TableModel& model = *m_panel->model();
    QTableView& view = *m_panel->view();
    int last = -1;
    for (const QItemSelectionRange& range : view.selectionModel()->selection())
        last = std::max(last, range.bottom());
    for (int step = 1; step <= model.rowCount(); ++step) {
        const int shown = (last + step) % model.rowCount();
        if (stateAt(model.ownerRow(shown)) == TermState::Pending) {
            // The reviewer sees what comes next.
            if (last >= 0)
                view.scrollTo(model.index(std::min(shown + rowsAhead, model.rowCount() - 1), 0));
            return m_panel->selectRow(model.ownerRow(shown));
        }
    }
    return false;
}

Candidate CandidateTable::shownAt(int row) const
{
    Candidate term = at(row);
    term.state = stateAt(row);
    return term;
}

int CandidateTable::rowOfKey(TermKey key) const
{
    const Candidates& all = m_knowledge->candidates;
    const auto found = std::ranges::find(all, key, &Candidate::key);
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

} // namespace tl
