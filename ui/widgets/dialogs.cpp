#include "ui/widgets/dialogs.h"

#include "core/base/tr.h"
#include "ui/widgets/icons.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace tl {

namespace {

QList<QStringList>& presetAnswers()
{
    static QList<QStringList> answers;
    return answers;
}

QStringList ask(QWidget* parent, const QString& title, const QString& filter, QFileDialog::FileMode mode,
                const QString& suggestion = {}, QFileDialog::Options options = {})
{
    if (!presetAnswers().isEmpty())
        return presetAnswers().takeFirst();

    const QString key = u"lastFolder"_s;
    QFileDialog dialog(parent, title, QSettings().value(key).toString(), filter);
    dialog.setFileMode(mode);
    dialog.setOptions(options);
    if (mode == QFileDialog::AnyFile) {
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
        dialog.selectFile(suggestion);
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue(key, dialog.directory().path());
    return dialog.selectedFiles();
}

} // namespace

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    return ask(parent, title, filter, QFileDialog::ExistingFile).value(0);
}

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    return ask(parent, title, filter, QFileDialog::ExistingFiles);
}

QString askFolder(QWidget* parent, const QString& title)
{
    return ask(parent, title, {}, QFileDialog::Directory, {}, QFileDialog::ShowDirsOnly).value(0);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter)
{
    return ask(parent, title, filter, QFileDialog::AnyFile, suggestion).value(0);
}

QString askNewFile(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter)
{
    return ask(parent, title, filter, QFileDialog::AnyFile, suggestion, QFileDialog::DontConfirmOverwrite).value(0);
}

void presetFileDialog(const QStringList& paths)
{
    presetAnswers().append(paths);
}

QMessageBox* showError(QWidget* parent, const Error& error)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, u"Testloom"_s, {}, QMessageBox::Ok, parent);
    box->setObjectName("error");
    box->setIconPixmap(icon("warning", theme::Hue::Orange).pixmap(QSize(36, 36), box->devicePixelRatio()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const QString place =
        error.line() > 0 ? Tr::tr("%1, line %2").arg(error.file(), QString::number(error.line())) : error.file();
    box->setText(place.isEmpty() ? error.message() : error.message() + "\n\n" + place);
    box->open();
    return box;
}

void showingErrors(QWidget* parent, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        showError(parent, error);
    }
}

} // namespace tl
