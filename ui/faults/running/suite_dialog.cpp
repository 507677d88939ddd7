#include "ui/faults/running/suite_dialog.h"

#include "core/run/find_suite.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace tl {

namespace {

constexpr int suiteDialogWidth = 620;

QString trustKey(const Suite& suite)
{
    const QString whole = commandText(QStringList{suite.folder, suite.runner} + suite.command);
    return u"trustedCommands/"_s +
           QString::fromLatin1(QCryptographicHash::hash(whole.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace

bool isTrusted(const Suite& suite)
{
    return QSettings().contains(trustKey(suite));
}

SuiteDialog::SuiteDialog(Jobs& jobs, const Suite& known, Start start, QWidget* parent)
    : Dialog("suiteDialog", Tr::tr("Run the tests"), parent), m_known(known), m_start(std::move(start)),
      m_runner(choiceBox("runner", Tr::tr("Runner"))), m_command(new QLineEdit),
      m_message(wrapping(plainLabel(Tr::tr("Looking for tests…")))),
      m_question(wrapping(headingLabel(Tr::tr("Run the tests of %1?").arg(QDir(known.folder).dirName()), 1.2))),
      m_finding(jobs, this)
{
    setMinimumWidth(suiteDialogWidth);
    m_command->setObjectName("testCommand");
    m_command->setFont(theme::codeFont());
    m_command->setMinimumHeight(m_command->sizeHint().height());
    m_message->setObjectName("suiteMessage");
    // The dialog opens before it knows what it will say.
    m_message->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_message->setAlignment(Qt::AlignTop);
    okButton()->setText(Tr::tr("&Run"));
    body()->addWidget(m_question);
    m_form = addForm();
    m_form->addRow(Tr::tr("Folder"), wrapping(plainLabel(known.folder)));
    m_form->addRow(Tr::tr("R&unner"), m_runner);
    m_form->addRow(Tr::tr("Co&mmand"), m_command);
    m_form->setRowVisible(m_runner, false);
    body()->addWidget(m_message);
    body()->addStretch(1);
    m_command->setFocus();

    connect(m_command, &QLineEdit::textChanged, this, &SuiteDialog::allowOk);
    connect(m_runner, &QComboBox::currentIndexChanged, this, [this](int at) {
        m_command->setText(commandText(m_suites[at].command));
        m_command->setCursorPosition(0);
    });
    connect(&m_finding, &Task::failed, this, [this](const Error& error) { m_message->setText(error.message()); });
    m_finding.start(
        {},
        [known](const Progress& progress) { return findSuites(known.folder, known.command, known.runner, progress); },
        [this](std::vector<Suite> suites) { showSuites(std::move(suites)); });
    allowOk();
}

void SuiteDialog::fixCommand()
{
    m_command->setReadOnly(true);
}

void SuiteDialog::narrowTo(const QString& path)
{
    m_question->setText(Tr::tr("Run %1 with the suite's command?").arg(QFileInfo(path).fileName()));
}

void SuiteDialog::showSuites(std::vector<Suite> suites)
{
    m_suites = std::move(suites);
    for (const Suite& suite : m_suites)
        m_runner->addItem(suite.runner);
    m_form->setRowVisible(m_runner, m_suites.size() > 1);
    const QString effect = Tr::tr("This runs the folder's code with your rights. Testloom records what each test runs, "
                                  "and changes none of your files.");
    m_message->setText(m_known.command.isEmpty() || isTrusted(m_known)
                           ? effect
                           : Tr::tr("The project file has this command, and you have not run it here yet.") + u' ' +
                                 effect);
}

void SuiteDialog::allowOk()
{
    okButton()->setEnabled(!commandWords(m_command->text()).isEmpty());
}

void SuiteDialog::accept()
{
    // A command that was typed anew may start another framework.
    const QStringList words = commandWords(m_command->text());
    const bool isOffered = !m_suites.empty() && words == m_suites[m_runner->currentIndex()].command;
    const QString runner = isOffered || m_runner->currentIndex() > 0 ? m_runner->currentText() : QString();
    m_finding.start(
        {},
        [folder = m_known.folder, words, runner](const Progress& progress) {
            return findSuites(folder, words, runner, progress).front();
        },
        [this](const Suite& suite) {
            QSettings().setValue(trustKey(suite), true);
            QDialog::accept();
            m_start(suite);
        });
}

} // namespace tl
