#include "ui/graph/topic_overview.h"

#include "ui/graph/graph_details.h"
#include "ui/session/graph_links.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_view.h"
#include "ui/widgets/icons.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tl {

namespace {

enum CardRole { PlaceRole = Qt::UserRole, ConceptsRole, CountsRole, UntestedRole };

constexpr int cardGap = 4;
constexpr int cardPadding = 9;

/// A topic's name, as many of its other concepts as fit on two lines, and its counts.
class CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(QListWidget* view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        const int room = m_view->width() - m_view->verticalScrollBar()->sizeHint().width() - cardGap;
        const int columns = std::max(1, room / (38 * option.fontMetrics.averageCharWidth()));
        return {room / columns, 4 * option.fontMetrics.height() + 2 * (cardGap + cardPadding) + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isUntested = index.data(UntestedRole).toBool();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QRect card = option.rect.adjusted(cardGap, cardGap, -cardGap, -cardGap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isSelected ? QPen(option.palette.color(QPalette::Highlight), 2) : QPen(theme::line()));
        painter->setBrush(isUntested ? theme::tint(theme::Hue::Orange) : option.palette.color(QPalette::Base));
        painter->drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        QRect line(card.left() + cardPadding, card.top() + cardPadding, card.width() - 2 * cardPadding,
                   option.fontMetrics.height());
        const auto write = [&](const QString& text, const QColor& colour, int gap) {
            painter->setPen(colour);
            // Chinese comes from a taller font, so the lines are set by their baselines.
            painter->drawText(line.left(), line.top() + option.fontMetrics.ascent(),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height() + gap);
        };
        const QColor plain = option.palette.color(QPalette::Text);
        QFont strong = option.font;
        strong.setWeight(QFont::DemiBold);
        painter->setFont(strong);
        write(index.data().toString(), plain, 4);
        painter->setFont(option.font);
        QStringList concepts = index.data(ConceptsRole).toStringList();
        for (int row = 0; row < 2; ++row)
            write(takeLine(concepts, option.fontMetrics, line.width()), plain, 2 + 2 * row);
        if (isUntested) {
            icon("warning", theme::Hue::Orange)
                .paint(painter, QRect(line.topLeft(), QSize(line.height(), line.height())));
            line.setLeft(line.left() + line.height() + cardGap);
        }
        write(index.data(CountsRole).toString(), isUntested ? plain : theme::mutedText(), 0);
        painter->restore();
    }

private:
    static QString takeLine(QStringList& concepts, const QFontMetrics& metrics, int width)
    {
        QString line = concepts.isEmpty() ? QString() : concepts.takeFirst();
        while (!concepts.isEmpty() && metrics.horizontalAdvance(line + u" · "_s + concepts.first()) <= width)
            line += u" · "_s + concepts.takeFirst();
        return line;
    }

    QListWidget* m_view;
};

} // namespace

TopicOverview::TopicOverview(Session& session)
    : m_session(session), m_summary(oneLineLabel()),
      m_onlyUntested(new QCheckBox(Tr::tr("Only those that no test touches"))), m_cards(new QListWidget),
      m_details(new DetailView("topicDetails", Tr::tr("About the topic"))), m_finding(session.jobs(), this)
{
    m_summary->setObjectName("topicSummary");
    m_onlyUntested->setObjectName("onlyUntested");
    m_cards->setObjectName("topics");
    m_cards->setAccessibleName(Tr::tr("Topics"));
    m_cards->setFlow(QListView::LeftToRight);
    m_cards->setWrapping(true);
    m_cards->setResizeMode(QListView::Adjust);
    m_cards->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_cards->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_cards->setItemDelegate(new CardDelegate(m_cards));
    auto* board = new QWidget;
    QHBoxLayout* head = rowOf({m_summary, m_onlyUntested});
    head->setStretch(0, 1);
    columnOf({m_cards}, board)->insertLayout(0, head);
    columnOf({splitter("overview", Qt::Horizontal, {board, m_details}, {19, 6})}, this);
    setFocusProxy(m_cards);

    connect(m_onlyUntested, &QCheckBox::toggled, this, &TopicOverview::listTopics);
    connect(m_cards, &QListWidget::currentRowChanged, this, [this] {
        m_details->setContent(currentTopic() ? topicDetails(m_session, *m_knowledge, *currentTopic()) : DetailText());
    });
    connect(m_cards, &QListWidget::itemActivated, this,
            [this] { m_session.go(linkToNode(m_knowledge->graph, currentTopic()->concepts.front())); });
}

void TopicOverview::setKnowledge(KnowledgePtr knowledge)
{
    m_latest = std::move(knowledge);
    if (isVisible())
        findIfStale();
}

void TopicOverview::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    findIfStale();
}

void TopicOverview::findIfStale()
{
    if (m_latest == m_knowledge)
        return;
    if (!m_knowledge)
        m_summary->setText(Tr::tr("Finding the topics") + u'…');
    m_finding.start(
        Tr::tr("Finding the topics"),
        [knowledge = m_latest](const Progress& progress) { return findTopics(*knowledge, progress); },
        [this, knowledge = m_latest](std::vector<DomainTopic> topics) {
            m_cards->setCurrentRow(-1);
            m_session.jobs().discard(std::exchange(m_knowledge, knowledge));
            m_topics = std::move(topics);
            listTopics();
        });
}

void TopicOverview::listTopics()
{
    m_cards->clear();
    for (int place = 0; place < std::ssize(m_topics); ++place) {
        const DomainTopic& topic = m_topics[place];
        if (m_onlyUntested->isChecked() && !topic.isUntested)
            continue;
        QStringList concepts = conceptNames(m_knowledge->graph, topic);
        const QString passages = counted(topic.inManuals, Tr::tr("%1 passage"), Tr::tr("%1 passages"));
        auto* card = new QListWidgetItem(concepts.takeFirst());
        card->setData(PlaceRole, place);
        card->setData(ConceptsRole, concepts);
        card->setData(CountsRole, topic.isUntested ? Tr::tr("Untested") + u" · "_s + passages : countsOf(topic));
        card->setData(Qt::AccessibleDescriptionRole, card->data(CountsRole));
        card->setData(UntestedRole, topic.isUntested);
        m_cards->addItem(card);
    }
    m_cards->setCurrentRow(0);
    const auto untested = std::ranges::count_if(m_topics, &DomainTopic::isUntested);
    m_onlyUntested->setEnabled(untested > 0 || m_onlyUntested->isChecked());
    QString counts = counted(std::ssize(m_topics), Tr::tr("%1 topic"), Tr::tr("%1 topics"));
    if (untested > 0)
        counts += u" · "_s + Tr::tr("%L1 untested").arg(untested);
    m_summary->setText(m_topics.empty() ? Tr::tr("The project has too little text for topics.")
                                        : counts + u" · "_s + Tr::tr("Double-click one to explore it."));
}

const DomainTopic* TopicOverview::currentTopic() const
{
    const QListWidgetItem* card = m_cards->currentItem();
    return card != nullptr ? &m_topics[card->data(PlaceRole).toInt()] : nullptr;
}

} // namespace tl
