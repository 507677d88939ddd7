#include "ui/recommend/concept_chips.h"

#include "core/reviewing/review.h"
#include "ui/session/graph_style.h"
#include "ui/session/session.h"
#include "ui/widgets/controls.h"

#include <QAbstractButton>
#include <QPainter>

namespace tl {

namespace {

constexpr int mostChips = 24;

/// Looks like a node of the graph.
class Chip : public QAbstractButton {
public:
    Chip(const QString& label, graph_style::BoxKind kind) : m_label(label), m_kind(kind)
    {
        setObjectName("chip:" + label);
        setAccessibleName(label);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setFixedSize(graph_style::boxSize(kind, label).toSize() + QSize(2, 0));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        graph_style::drawBox(painter, QRectF(rect()).adjusted(1, 1.5, -1, -1.5), m_kind, m_label,
                             {.selected = hasFocus() || isDown()});
    }

private:
    QString m_label;
    graph_style::BoxKind m_kind;
};

} // namespace

ConceptChips::ConceptChips(Session& session) : m_session(session)
{
    setObjectName("chips");
    setFixedHeight(graph_style::boxSize({}, {}).toSize().height());
}

void ConceptChips::showAnswer(const Consultation& consultation)
{
    // The strip is in no layout, so that many chips are cut off and do not widen the window.
    if (m_strip != nullptr) {
        m_strip->hide();
        m_strip->deleteLater();
    }
    m_strip = new QWidget(this);
    rowOf({}, m_strip)->setSpacing(4);
    for (const QString& word : consultation.answer.unknownWords) {
        if (!consultation.recommender.graph().find({NodeKind::Concept, word}))
            addChip(u"+ "_s + word, Tr::tr("Make “%1” a concept").arg(word), false, [this, word] {
                m_session.edit({Tr::tr("Add “%1”").arg(word), Topic::Review,
                                [word](ProjectFile& project) { decideTerms(project, {word}, TermState::Added); }});
                m_session.notify(Tr::tr("“%1” is a concept now. Click it to give it a synonym.").arg(word));
            });
    }
    for (const NodeId id : consultation.answer.concepts) {
        const Link link = {Screen::Concepts, Link::Kind::Concept, consultation.recommender.graph().node(id).name};
        addChip(link.name, Tr::tr("Review “%1”").arg(link.name), true, [this, link] { m_session.go(link); });
    }
    m_strip->show();
}

void ConceptChips::addChip(const QString& text, const QString& toolTip, bool isConcept,
                           const std::function<void()>& action)
{
    if (m_strip->layout()->count() == mostChips)
        return;
    auto* chip = new Chip(text, isConcept ? graph_style::BoxKind(NodeKind::Concept) : std::nullopt);
    chip->setToolTip(plainToolTip(toolTip));
    connect(chip, &QAbstractButton::clicked, this, action);
    m_strip->layout()->addWidget(chip);
}

} // namespace tl
