#include "ui/shell/settings_dialog.h"

#include "core/debugging/editor.h"
#include "core/store/settings.h"
#include "core/workspace/snapshot.h"
#include "ui/session/session.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace tl {

SettingsDialog::SettingsDialog(Session* session, QWidget* parent)
    : Dialog("settingsDialog", Tr::tr("Settings"), parent), m_session(session), m_scheme(new QComboBox),
      m_language(new QComboBox), m_editor(new QLineEdit), m_experimentSeconds(new QSpinBox),
      m_reviewedOnly(new QCheckBox(Tr::tr("Use only &reviewed concepts")))
{
    const Preferences preferences = Preferences::load();
    m_scheme->setObjectName("scheme");
    m_scheme->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    m_scheme->setCurrentIndex(static_cast<int>(preferences.scheme));
    m_language->setObjectName("language");
    m_language->addItem(Tr::tr("As the system"), QString());
    m_language->addItem(u"English"_s, u"en"_s);
    m_language->addItem(u"简体中文"_s, u"zh_CN"_s);
    m_language->setCurrentIndex(std::max(0, m_language->findData(preferences.language)));

    constexpr int mostSeconds = 3600;
    const ToolSettings tools = ToolSettings::load();
    m_editor->setObjectName("editor");
    m_editor->setText(tools.editor);
    m_editor->setPlaceholderText(usualEditorCommand());
    m_editor->setToolTip(
        plainToolTip(Tr::tr("The command that opens {file} at {line}:") + u" code --goto {file}:{line}"_s));
    m_experimentSeconds->setObjectName("experimentSeconds");
    m_experimentSeconds->setRange(0, mostSeconds);
    m_experimentSeconds->setSuffix(Tr::tr(" s at most, after a red run"));
    m_experimentSeconds->setSpecialValueText(Tr::tr("Only when I ask"));
    m_experimentSeconds->setValue(tools.experimentSeconds);

    const bool hasProject = session != nullptr && session->snapshot() != nullptr;
    m_reviewedOnly->setObjectName("reviewedOnly");
    m_reviewedOnly->setEnabled(hasProject);
    m_reviewedOnly->setChecked(hasProject && session->snapshot()->review.reviewedOnly);
    QLabel* note =
        mutedLabel(Tr::tr("Otherwise the likeliest pending terms stand in the graph until they are decided."));
    note->setWordWrap(true);

    QFormLayout* form = addForm();
    form->addRow(Tr::tr("&Colours"), m_scheme);
    form->addRow(Tr::tr("&Language"), m_language);
    form->addRow(Tr::tr("&Editor"), m_editor);
    form->addRow(Tr::tr("E&xperiments"), m_experimentSeconds);
    form->addRow(Tr::tr("This project"), m_reviewedOnly);
    form->addRow(QString(), note);
}

void SettingsDialog::accept()
{
    const Preferences preferences{static_cast<theme::Scheme>(m_scheme->currentIndex()),
                                  m_language->currentData().toString()};
    preferences.save();
    preferences.apply();
    ToolSettings{m_editor->text().trimmed(), m_experimentSeconds->value()}.save();
    const bool only = m_reviewedOnly->isChecked();
    if (m_reviewedOnly->isEnabled() && only != m_session->snapshot()->review.reviewedOnly) {
        m_session->edit({Tr::tr("Change which concepts are used"), Topic::Review,
                         [only](ProjectFile& project) { setReviewedConceptsOnly(project, only); }});
    }
    QDialog::accept();
}

} // namespace tl
