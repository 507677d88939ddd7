#include "ui/faults/method_dialog.h"

#include "core/debugging/localizing.h"
#include "ui/faults/fault_controls.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace tl {

MethodDialog::MethodDialog(FaultAnalysis& analysis, QWidget* parent)
    : Dialog("methodDialog", Tr::tr("Localization settings"), parent), m_analysis(analysis), m_form(addForm()),
      m_combo(choiceBox("combo", Tr::tr("Features"), {}, 30)), m_pca(choiceBox("pca", Tr::tr("PCA keeps"), {}, 30)),
      m_pattern(new QLineEdit), m_matches(mutedLabel()), m_includeTests(new QCheckBox(Tr::tr("&Rank test code too")))
{
    m_form->addRow(headingLabel(Tr::tr("The Forest and SVM detectors")));
    m_combo->addItems(
        {Tr::tr("Lines (Combo1)"), Tr::tr("Pairs of lines (Combo2)"), Tr::tr("Triples of lines (Combo3)")});
    m_form->addRow(Tr::tr("&Features"), m_combo);
    m_pca->addItems({Tr::tr("60% of the dimensions"), Tr::tr("60% of the variance")});
    m_form->addRow(Tr::tr("&PCA keeps"), m_pca);
    m_chunk = addNumber("chunk", Tr::tr("Tests judged at a time (&K)"), 1, greatestChunk);
    m_parts = addNumber("parts", Tr::tr("Models that &vote (p)"), 1, mostParts);
    m_trees = addNumber("trees", Tr::tr("&Trees in a forest"), 1, mostTrees);
    m_seed = addNumber("seed", Tr::tr("&Seed"), 0, INT_MAX);

    m_form->addItem(new QSpacerItem(0, fontMetrics().height() / 2));
    m_form->addRow(headingLabel(Tr::tr("Test code")));
    m_pattern->setObjectName("testPattern");
    m_includeTests->setObjectName("includeTests");
    m_matches->setWordWrap(true);
    m_form->addRow(Tr::tr("Paths &match"), m_pattern);
    m_form->addRow(QString(), m_matches);
    m_form->addRow(QString(), m_includeTests);

    connect(buttons()->addButton(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { showOptions({}); });
    connect(m_pattern, &QLineEdit::textChanged, this, &MethodDialog::checkPattern);
    showOptions(analysis.options());
    checkPattern();
}

QSpinBox* MethodDialog::addNumber(const QString& objectName, const QString& label, int least, int most)
{
    auto* box = new QSpinBox;
    box->setObjectName(objectName);
    box->setRange(least, most);
    m_form->addRow(label, box);
    return box;
}

void MethodDialog::showOptions(const LocalizeOptions& options)
{
    m_combo->setCurrentIndex(options.ensemble.combo - 1);
    m_pca->setCurrentIndex(static_cast<int>(options.ensemble.pca));
    m_chunk->setValue(options.ensemble.chunkSize);
    m_parts->setValue(options.ensemble.parts);
    m_trees->setValue(options.ensemble.trees);
    m_seed->setValue(static_cast<int>(options.ensemble.seed));
    m_pattern->setText(options.scope.testCodePattern);
    m_pattern->setCursorPosition(0);
    m_includeTests->setChecked(options.scope.includeTestCode);
}

void MethodDialog::checkPattern()
{
    if (!m_analysis.localization())
        return;
    try {
        const std::vector<bool> isLeftOut = filesLeftOutBy(m_analysis.run(), {m_pattern->text()});
        m_matches->setText(Tr::tr("This regular expression leaves out %1 of the run's %2 files.")
                               .arg(std::ranges::count(isLeftOut, true))
                               .arg(isLeftOut.size()));
        okButton()->setEnabled(true);
    } catch (const Error& error) {
        m_matches->setText(error.text());
        okButton()->setEnabled(false);
    }
}

void MethodDialog::accept()
{
    LocalizeOptions options = m_analysis.options();
    options.ensemble = {.combo = m_combo->currentIndex() + 1,
                        .pca = static_cast<PcaCriterion>(m_pca->currentIndex()),
                        .chunkSize = m_chunk->value(),
                        .parts = m_parts->value(),
                        .trees = m_trees->value(),
                        .seed = static_cast<std::uint64_t>(m_seed->value())};
    options.scope.includeTestCode = m_includeTests->isChecked();
    m_analysis.setOptions(options);
    if (const QString pattern = m_pattern->text(); pattern != options.scope.testCodePattern) {
        m_analysis.session().edit({Tr::tr("Change the pattern for test code"), Topic::Runs,
                                   [pattern](ProjectFile& project) { setTestCodePattern(project, pattern); }});
    }
    QDialog::accept();
}

} // namespace tl
