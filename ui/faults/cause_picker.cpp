#include "ui/faults/cause_picker.h"

#include "ui/widgets/controls.h"

#include <QAbstractItemView>

namespace tl {

namespace {

constexpr int mostNamesInTip = 8;

} // namespace

CausePicker::CausePicker(FaultAnalysis& analysis)
    : m_analysis(analysis), m_failing(choiceBox("failingGroup", Tr::tr("Cause"), {}, 16))
{
    rowOf({labelFor(m_failing), m_failing}, this)->setStretch(1, 1);
    connect(&analysis, &FaultAnalysis::optionsChanged, this, &CausePicker::showGroups);
    connect(m_failing, &QComboBox::activated, this, [this] {
        LocalizeOptions options = m_analysis.options();
        options.scope.failingTests = m_failing->currentData().toStringList();
        m_analysis.setOptions(options);
    });
}

void CausePicker::showGroups()
{
    // Trials keep arriving while the list is open.
    if (!m_analysis.localization() || m_failing->view()->isVisible())
        return;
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
    setVisible(m_failing->count() > 1);
}

} // namespace tl
