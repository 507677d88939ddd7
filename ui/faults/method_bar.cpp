#include "ui/faults/method_bar.h"

#include "ui/faults/fault_controls.h"
#include "ui/faults/method_dialog.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

namespace tl {

namespace {

constexpr int gapBetweenChoices = 8;

} // namespace

MethodBar::MethodBar(FaultAnalysis& analysis)
    : m_analysis(analysis), m_formula(choiceBox("formula", Tr::tr("Formula"))),
      m_detector(choiceBox("detector", Tr::tr("CC detector"))), m_strategy(choiceBox("strategy", Tr::tr("Strategy")))
{
    for (const Formula& formula : formulas())
        addChoice(m_formula, Tr::tr(formula.title), QString::fromLatin1(formula.name), Tr::tr(formula.summary));
    for (const Detector& detector : detectors())
        addChoice(m_detector, Tr::tr(detector.title), QString::fromLatin1(detector.name), Tr::tr(detector.summary));
    addChoice(m_strategy, Tr::tr("None"), {}, Tr::tr("Only the CC tests that you confirm change the ranking."));
    addChoice(m_strategy, Tr::tr("Flip"), {}, Tr::tr("What if all possibly CC tests had failed?"));
    addChoice(m_strategy, Tr::tr("Trim"), {}, Tr::tr("What if no possibly CC test had been run?"));
    m_detector->setToolTip(
        plainToolTip(Tr::tr("A coincidentally correct (CC) test passes although it runs the fault.")));

    QHBoxLayout* row = rowOf({}, this);
    for (QComboBox* box : {m_formula, m_detector, m_strategy}) {
        row->addSpacing(gapBetweenChoices);
        row->addWidget(labelFor(box));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &MethodBar::applyChoices);
    }
    QAction* settings = scopedAction(this, "faultSettings", "settings", Tr::tr("Ensemble and test code settings…"), {},
                                     [this] { (new MethodDialog(m_analysis, this))->open(); });
    row->addWidget(toolButton(settings));
    row->insertStretch(0, 1);
    connect(&analysis, &FaultAnalysis::optionsChanged, this, &MethodBar::showOptions);
}

void MethodBar::showOptions()
{
    const LocalizeOptions& options = m_analysis.options();
    m_formula->setCurrentIndex(m_formula->findData(options.formula));
    m_detector->setCurrentIndex(m_detector->findData(options.detector));
    m_strategy->setCurrentIndex(static_cast<int>(options.strategy));
}

void MethodBar::applyChoices()
{
    LocalizeOptions options = m_analysis.options();
    options.formula = m_formula->currentData().toString();
    options.detector = m_detector->currentData().toString();
    options.strategy = static_cast<Strategy>(m_strategy->currentIndex());
    m_analysis.setOptions(options);
}

} // namespace tl
