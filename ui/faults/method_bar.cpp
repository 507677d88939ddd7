#include "ui/faults/method_bar.h"

#include "ui/faults/fault_controls.h"
#include "ui/faults/method_dialog.h"
#include "ui/widgets/controls.h"

#include <QComboBox>

namespace tl {

namespace {

constexpr int mostNamesInTip = 8;
constexpr int gapBetweenChoices = 8;

} // namespace

MethodBar::MethodBar(FaultAnalysis& analysis)
    : m_analysis(analysis), m_failing(choiceBox("failingGroup", Tr::tr("Failing"), {}, 12)),
      m_formula(choiceBox("formula", Tr::tr("Formula"), {}, 6)),
      m_detector(choiceBox("detector", Tr::tr("CC detector"), {}, 6)),
      m_strategy(choiceBox("strategy", Tr::tr("Strategy"), {}, 4))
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
    for (QComboBox* box : {m_failing, m_formula, m_detector, m_strategy}) {
        row->addSpacing(gapBetweenChoices);
        row->addWidget(labelFor(box));
        row->addWidget(box, box == m_failing ? 1 : 0);
        connect(box, &QComboBox::activated, this, &MethodBar::applyChoices);
    }
    QAction* settings = scopedAction(this, "faultSettings", "settings", Tr::tr("Ensemble and test code settings…"), {},
                                     [this] { (new MethodDialog(m_analysis, this))->open(); });
    row->addWidget(toolButton(settings));
    connect(&analysis, &FaultAnalysis::optionsChanged, this, &MethodBar::showOptions);
}

void MethodBar::showOptions()
{
    const LocalizeOptions& options = m_analysis.options();
    m_formula->setCurrentIndex(m_formula->findData(options.formula));
    m_detector->setCurrentIndex(m_detector->findData(options.detector));
    m_strategy->setCurrentIndex(static_cast<int>(options.strategy));
    if (m_analysis.localization())
        showGroups();
}

void MethodBar::showGroups()
{
    const Run& run = m_analysis.run();
    const std::vector<FailureGroup>& groups = m_analysis.localization()->groups;
    const auto add = [this](const QString& text, const QStringList& names) {
        const QString more = names.size() > mostNamesInTip ? u"\n…"_s : QString();
        addChoice(m_failing, text, names, names.mid(0, mostNamesInTip).join(u'\n') + more);
    };
    m_failing->clear();
    addChoice(m_failing, groups.size() > 1 ? Tr::tr("All, in %1 groups").arg(groups.size()) : Tr::tr("All tests"),
              QStringList(), Tr::tr("To chase one fault at a time, choose a group of similar failing tests."));
    if (groups.size() > 1) {
        for (const FailureGroup& group : groups)
            add(groupTitle(run, group), testNames(run, group.tests));
    }
    const QStringList& chosen = m_analysis.options().scope.failingTests;
    if (m_failing->findData(chosen) < 0)
        add(counted(chosen.size(), Tr::tr("%1 chosen test"), Tr::tr("%1 chosen tests")), chosen);
    m_failing->setCurrentIndex(m_failing->findData(chosen));
}

void MethodBar::applyChoices()
{
    LocalizeOptions options = m_analysis.options();
    options.scope.failingTests = m_failing->currentData().toStringList();
    options.formula = m_formula->currentData().toString();
    options.detector = m_detector->currentData().toString();
    options.strategy = static_cast<Strategy>(m_strategy->currentIndex());
    m_analysis.setOptions(options);
}

} // namespace tl
