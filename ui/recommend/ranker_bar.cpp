#include "ui/recommend/ranker_bar.h"

#include "core/base/tr.h"
#include "core/recommend/reason.h"
#include "core/recommend/recommender.h"
#include "ui/recommend/path_style.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QCheckBox>
#include <QComboBox>

namespace tl {

namespace {

constexpr int pathsListed = 200;

} // namespace

RankerBar::RankerBar() : m_ranker(choiceBox("ranker", Tr::tr("Ranker")))
{
    for (const QString& name : rankerNames())
        addChoice(m_ranker, name, {}, rankerSummary(name));
    connect(m_ranker, &QComboBox::currentIndexChanged, this, &RankerBar::changed);
    QHBoxLayout* row = rowOf({labelFor(m_ranker), m_ranker}, this);
    row->setSpacing(10);
    for (const PathKind kind : allPathKinds) {
        auto* box = new QCheckBox(titleOf(kind));
        box->setObjectName("follow_" + nameOf(kind));
        box->setIcon(icon("swatch", hueOf(kind)));
        box->setChecked(true);
        connect(box, &QCheckBox::toggled, this, &RankerBar::changed);
        row->addWidget(m_follow[kind] = box);
    }
}

RecommendOptions RankerBar::options() const
{
    RecommendOptions options = {.ranker = m_ranker->currentText(), .paths = pathsListed};
    for (const PathKind kind : allPathKinds)
        options.follow[kind] = m_follow[kind]->isChecked();
    return options;
}

} // namespace tl
