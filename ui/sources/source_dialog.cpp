#include "ui/sources/source_dialog.h"

#include "core/base/tr.h"
#include "core/corpus/cases/case_columns.h"
#include "ui/sources/case_preview.h"
#include "ui/sources/table_preview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPlainTextEdit>

namespace tl {

namespace {

constexpr QSize sizeWithPreview(1000, 680);
constexpr int leastWidth = 560;

QStringList entriesOf(const QLineEdit* field)
{
    QStringList entries = field->text().split(',');
    for (QString& entry : entries)
        entry = entry.trimmed();
    entries.removeAll(QString());
    return entries;
}

} // namespace

SourceDialog::SourceDialog(Jobs& jobs, const QString& path, const SourceSettings& settings, QWidget* parent)
    : Dialog("sourceDialog", Tr::tr("Import %1").arg(QFileInfo(path).fileName()), parent), m_path(path),
      m_isFolder(QFileInfo(path).isDir()), m_columns(settings.columns), m_sheetName(settings.sheet), m_form(addForm()),
      m_kind(new QComboBox), m_encoding(new QComboBox), m_sheet(new QComboBox), m_markers(new QLineEdit),
      m_excludes(new QLineEdit), m_table(new TablePreview), m_cases(new CasePreview), m_casesPane(new QWidget),
      m_text(new QPlainTextEdit), m_outcome(new Banner("previewOutcome")), m_preview(jobs, this)
{
    okButton()->setText(Tr::tr("Import"));
    makeFields(settings);
    layOut();

    connect(m_encoding, &QComboBox::currentTextChanged, this, &SourceDialog::startPreview);
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        m_columns.clear();
        startPreview();
    });
    connect(m_sheet, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_sheetName = index > 0 ? m_sheet->currentText() : QString();
        m_columns.clear();
        startPreview();
    });
    connect(m_table, &TablePreview::columnsChosen, this, [this](const QMap<QString, QString>& columns) {
        // A choice holds for the kind that was on show.
        const QSignalBlocker quietKind(m_kind);
        const QSignalBlocker quietSheet(m_sheet);
        m_kind->setCurrentIndex(m_kind->findData(sourceKindName(m_table->kind())));
        // Titles hold for every sheet that has them, but numbers only for this one.
        const auto isNumber = [](const QString& choice) { return choice.section(u',', 0, 0).toInt() > 0; };
        if (m_sheetName.isEmpty() && m_sheet->count() > 1 && std::ranges::any_of(columns, isNumber)) {
            m_sheetName = m_shownSheet;
            m_sheet->setCurrentText(m_sheetName);
        }
        m_columns.insert(columns);
        startPreview();
    });
    startPreview();
}

SourceSettings SourceDialog::settings() const
{
    SourceSettings accepted = chosenSettings();
    accepted.columns.insert(m_guessed);
    return accepted;
}

SourceSettings SourceDialog::chosenSettings() const
{
    const QString encoding = m_encoding->currentText().trimmed();
    return {sourceKindNamed(m_kind->currentData().toString()),
            encoding == m_encoding->itemText(0) ? QString() : encoding,
            entriesOf(m_markers),
            entriesOf(m_excludes),
            m_columns,
            m_sheetName};
}

void SourceDialog::makeFields(const SourceSettings& settings)
{
    m_kind->addItem(m_isFolder ? Tr::tr("What each file holds") : Tr::tr("What the file holds"), QString());
    for (const QString& name : sourceKindNames().mid(1)) {
        if (!isRunKind(sourceKindNamed(name)))
            m_kind->addItem(sourceKindTitle(sourceKindNamed(name)), name);
    }
    m_kind->setCurrentIndex(std::max(m_kind->findData(sourceKindName(settings.kind)), 0));

    m_encoding->setEditable(true);
    m_encoding->addItems(
        {"UTF-8", "GB18030", "Big5", "Shift_JIS", "EUC-KR", "windows-1252", "windows-1251", "UTF-16LE", "UTF-16BE"});
    if (!settings.encoding.isEmpty())
        m_encoding->setCurrentText(settings.encoding);

    m_markers->setText(settings.stepMarkers.join(", "));
    m_markers->setPlaceholderText(Tr::tr("Calls that begin a step, such as log_step, logger.info"));
    m_excludes->setText(settings.excludes.join(", "));
    m_excludes->setPlaceholderText(Tr::tr("Paths or functions, such as legacy/*, *.debug_*"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setObjectName("previewText");
    m_text->setAccessibleName(Tr::tr("The start of the file"));
}

void SourceDialog::layOut()
{
    const auto addRow = [this](const QString& label, QWidget* field, const char* name) {
        field->setObjectName(name);
        m_form->addRow(label, field);
    };
    addRow(Tr::tr("&Read as"), m_kind, "sourceKind");
    addRow(Tr::tr("&Encoding"), m_encoding, "sourceEncoding");
    addRow(Tr::tr("&Sheet"), m_sheet, "sourceSheet");
    addRow(Tr::tr("Step &markers"), m_markers, "sourceMarkers");
    addRow(Tr::tr("&Leave out"), m_excludes, "sourceExcludes");
    m_form->setRowVisible(m_sheet, false);
    m_form->setRowVisible(m_markers, m_isFolder);
    m_form->setRowVisible(m_excludes, m_isFolder);

    columnOf({mutedLabel(m_cases->accessibleName()), m_cases}, m_casesPane);
    body()->addWidget(m_table, 1);
    body()->addWidget(m_casesPane, 1);
    body()->addWidget(m_text, 1);
    body()->addWidget(m_outcome);
    m_table->hide();
    m_casesPane->hide();
    m_text->setVisible(!m_isFolder);
    setMinimumWidth(leastWidth);
    if (!m_isFolder)
        resize(sizeWithPreview);
}

void SourceDialog::startPreview()
{
    if (m_isFolder)
        return;
    m_guessed.clear();
    m_preview.start(
        {},
        [path = m_path, chosen = chosenSettings()](const Progress& progress) {
            return previewSource(path, chosen, progress);
        },
        [this](const SourcePreview& preview) { showPreview(preview); });
}

void SourceDialog::showPreview(const SourcePreview& preview)
{
    const bool isTable = !preview.rows.empty();
    m_shownSheet = preview.sheet;
    // One sheet's guess need not suit the others.
    if (isTable && preview.mapping.isGuessed && preview.sheets.size() <= 1)
        m_guessed.insert(u"step"_s, choiceOfColumns(preview.mapping.columns[static_cast<int>(CaseField::Step)],
                                                    preview.rows.front().cells));
    if (m_sheet->count() == 0 && preview.sheets.size() > 1) {
        const QSignalBlocker quiet(m_sheet);
        m_sheet->addItems(QStringList{Tr::tr("Every sheet with known columns")} + preview.sheets);
        m_sheet->setCurrentIndex(static_cast<int>(preview.sheets.indexOf(m_sheetName)) + 1);
        m_form->setRowVisible(m_sheet, true);
    }
    // Only test code has neither an outcome nor a problem, since it is read together with the other sources.
    const bool mayBeCode = !isTable && preview.outcome.isEmpty() && preview.problem.isEmpty();
    m_form->setRowVisible(m_markers, mayBeCode);
    m_form->setRowVisible(m_excludes, mayBeCode);
    m_form->setRowVisible(m_encoding, preview.sheets.isEmpty());
    m_table->setVisible(isTable);
    m_casesPane->setVisible(!preview.cases.empty());
    m_cases->setCases(preview.cases);
    m_text->setVisible(!isTable && preview.cases.empty());
    if (isTable)
        m_table->setPreview(preview);
    else
        m_text->setPlainText(preview.text);
    showOutcome(preview);
}

void SourceDialog::showOutcome(const SourcePreview& preview)
{
    okButton()->setEnabled(preview.problem.isEmpty());
    if (preview.lacksRole) {
        const RecordField& needed = *std::ranges::find_if(
            recordLayout(m_table->kind()).fields, [](const RecordField& field) { return field.column.required; });
        m_outcome->say(Banner::Tone::Warning,
                       Tr::tr("Choose “%1” in the list above the column that holds it.").arg(Tr::tr(needed.label)));
    } else if (!preview.problem.isEmpty()) {
        m_outcome->say(Banner::Tone::Warning, preview.problem);
    } else {
        // The reader's own warning of a guess is worded for the command line.
        QStringList warnings = preview.warnings;
        if (preview.mapping.isGuessed) {
            warnings.removeIf([](const QString& warning) { return warning.contains(u"--column"); });
            warnings.prepend(Tr::tr("No title names the steps, so check the roles above the columns."));
        }
        QStringList lines = warnings.mid(0, 1);
        if (warnings.size() > 1)
            lines.last() += u' ' + Tr::tr("More warnings: %1.").arg(warnings.size() - 1);
        if (!preview.outcome.isEmpty())
            lines.prepend(Tr::tr("This gives %1.").arg(preview.outcome));
        m_outcome->say(Banner::Tone::Note, lines.join(u' '));
    }
}

} // namespace tl
