#include "ui/sources/source_contents.h"

#include "ui/session/places.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_panel.h"
#include "ui/widgets/theme.h"

#include <QFileInfo>
#include <QTabBar>
#include <QTableView>

namespace tl {
namespace {

constexpr int spaceAboveTable = 6;
constexpr int placeWidth = 40;
constexpr int causeWidth = 28;

QString testNameOf(const QString& testCase)
{
    return testCase.contains(u"::") ? testCase.section(u"::"_s, 1) : testCase;
}

} // namespace

SourceContents::SourceContents(Session& session, TablePanel* warnings)
    : m_session(session), m_warnings(warnings), m_inspecting(session.jobs(), this)
{
    setObjectName("sourceContents");
    setDocumentMode(true);
    tabBar()->setAccessibleName(Tr::tr("What the source gave"));
    addTests();
    addSteps();
    addUnresolved();
    addFunctions();
    warnings->setContentsMargins(0, spaceAboveTable, 0, 0);
    addTab(warnings, QString());
    showTitles();
}

void SourceContents::setSource(const SourceSummary& source)
{
    const bool isAnother = source.source.id != m_source.source.id || source.run != m_source.run;
    m_source = source;
    const bool hasContent = source.counts.steps > 0 || source.counts.functions > 0;
    if (isAnother) {
        showInspection({});
        for (TablePanel* table : {m_tests, m_steps, m_unresolved, m_functions})
            setTabVisible(indexOf(table), hasContent);
        if (!hasContent || !source.warnings.empty())
            setCurrentWidget(m_warnings);
    }
    showTitles();
    m_inspecting.start(
        Tr::tr("Looking at %1").arg(source.name),
        [path = m_session.path(), id = source.source.id, hasContent](const Progress& progress) {
            return hasContent ? inspectSource(ProjectFile::open(path), id, progress) : SourceInspection();
        },
        [this](SourceInspection inspection) { showInspection(std::move(inspection)); });
}

TablePanel* SourceContents::addTable(const char* name, const QString& title, std::vector<TableColumn> columns,
                                     const LocationOf& locationOf)
{
    const auto placeOf = [this, locationOf](int row) {
        const Location location = locationOf(row);
        return location.file.isEmpty() ? QString()
                                       : u"%1:%2"_s.arg(shortPath(location.file), QString::number(location.line));
    };
    columns.push_back(
        {.title = Tr::tr("Place"),
         .value = placeOf,
         .width = placeWidth,
         .text = [placeOf](int row) { return placeOf(row).section(u'/', -1); },
         .style = [placeOf](int row, int role) { return role == Qt::ToolTipRole ? placeOf(row) : QVariant(); }});
    auto* table = new TablePanel(name, title, std::move(columns));
    QAction* edit = addPlaceAction(table, m_session, locationOf);
    table->addControl(toolButton(edit));
    connect(table, &TablePanel::rowActivated, edit, &QAction::trigger);
    table->setContentsMargins(0, spaceAboveTable, 0, 0);
    addTab(table, title);
    return table;
}

void SourceContents::addTests()
{
    m_tests = addTable("sourceTests", Tr::tr("Tests"),
                       {{Tr::tr("Test"), [this](int row) { return testNameOf(m_found.tests[row].name); }},
                        {Tr::tr("Steps"), [this](int row) { return m_found.tests[row].steps; }, 7}},
                       [this](int row) { return m_found.tests[row].location; });
}

void SourceContents::addSteps()
{
    m_steps = addTable("sourceSteps", Tr::tr("Steps"),
                       {{Tr::tr("Step"), [this](int row) { return m_found.steps[row].text; }},
                        {.title = Tr::tr("Functions"),
                         .value = [this](int row) { return m_found.steps[row].functions.join(u", "); },
                         .style =
                             [this](int row, int role) {
                                 return role == Qt::ToolTipRole ? m_found.steps[row].functions.join(u'\n') : QVariant();
                             }}},
                       [this](int row) { return m_found.steps[row].location; });
    QComboBox* shown =
        choiceBox("sourceStepsShown", Tr::tr("Steps to show"),
                  {Tr::tr("All steps"), Tr::tr("Steps with functions"), Tr::tr("Steps without functions")});
    m_steps->addControl(shown);
    connect(shown, &QComboBox::currentIndexChanged, this, [this](int choice) {
        m_steps->setRowFilter(
            [this, choice](int row) { return choice == 0 || m_found.steps[row].functions.isEmpty() == (choice == 2); });
    });
}

void SourceContents::addUnresolved()
{
    m_unresolved =
        addTable("sourceUnresolved", Tr::tr("Unresolved calls"),
                 {{Tr::tr("Call"), [this](int row) { return m_found.unresolved[row].name; }},
                  {Tr::tr("Cause"), [this](int row) { return causeOf(m_found.unresolved[row]); }, causeWidth}},
                 [this](int row) { return m_found.unresolved[row].location; });
    m_unresolved->setPlaceholder(Tr::tr("No unresolved calls"));
}

void SourceContents::addFunctions()
{
    const auto plumbingOf = [this](int row) {
        const PlumbingMark* mark = m_found.markOf(m_found.functions[row]);
        return !mark ? QString() : mark->folder.isEmpty() ? Tr::tr("Yes") : shortPath(mark->folder + u'/');
    };
    const auto mutedIfPlumbing = [this](int row, int role) {
        if (role == Qt::ToolTipRole)
            return QVariant(m_found.functions[row].description);
        return role == Qt::ForegroundRole && m_found.markOf(m_found.functions[row]) ? QVariant(theme::mutedText())
                                                                                    : QVariant();
    };
    m_functions = addTable("sourceFunctions", Tr::tr("Functions"),
                           {{.title = Tr::tr("Function"),
                             .value = [this](int row) { return m_found.functions[row].name; },
                             .style = mutedIfPlumbing},
                            {.title = Tr::tr("Plumbing"),
                             .value = plumbingOf,
                             .width = 18,
                             .help = Tr::tr("Plumbing is never suggested.")},
                            {Tr::tr("Steps"), [this](int row) { return m_found.uses[row]; }, 7}},
                           [this](int row) { return m_found.functions[row].location; });
    m_markFunction = scopedAction(m_functions->view(), "markPlumbing", "flag", Tr::tr("&Never suggest"), Qt::Key_P,
                                  [this] { togglePlumbing(false); });
    m_markFolder =
        scopedAction(m_functions->view(), "markPlumbingFolder", "sources", Tr::tr("Never suggest its &folder"),
                     QKeyCombination(Qt::ShiftModifier, Qt::Key_P), [this] { togglePlumbing(true); });
    for (QAction* action : {m_markFunction, m_markFolder}) {
        action->setCheckable(true);
        m_functions->addRowAction(action);
        m_functions->addControl(toolButton(action, Qt::ToolButtonTextBesideIcon));
    }
    connect(m_functions, &TablePanel::currentRowChanged, this, &SourceContents::updatePlumbingActions);
}

void SourceContents::showInspection(SourceInspection inspection)
{
    const int row = m_functions->currentRow();
    const QString current = row < 0 ? QString() : m_found.functions[row].name;
    const std::array tables = {m_tests, m_steps, m_unresolved, m_functions};
    for (TablePanel* table : tables)
        table->setRowCount(0);
    m_found = std::move(inspection);
    m_tests->setRowCount(int(m_found.tests.size()));
    m_steps->setRowCount(int(m_found.steps.size()));
    m_unresolved->setRowCount(int(m_found.unresolved.size()));
    m_functions->setRowCount(int(m_found.functions.size()));
    if (const auto same = std::ranges::find(m_found.functions, current, &Function::name);
        same != m_found.functions.end())
        m_functions->selectRow(int(same - m_found.functions.begin()));
    showTitles();
    updatePlumbingActions();
}

void SourceContents::showTitles()
{
    for (TablePanel* table : {m_tests, m_steps, m_unresolved, m_functions, m_warnings}) {
        const int count = table->model()->ownerRowCount();
        const QString title = table->view()->accessibleName();
        setTabText(indexOf(table), count == 0 ? title : Tr::tr("%1 (%2)").arg(title, QLocale().toString(count)));
    }
}

void SourceContents::updatePlumbingActions()
{
    const int row = m_functions->currentRow();
    const PlumbingMark* mark = row < 0 ? nullptr : m_found.markOf(m_found.functions[row]);
    const bool isOfFolder = mark && !mark->folder.isEmpty();
    m_markFunction->setEnabled(row >= 0 && !isOfFolder);
    m_markFunction->setChecked(mark != nullptr);
    m_markFolder->setEnabled(row >= 0 && !m_found.functions[row].definition.identity.isEmpty());
    m_markFolder->setChecked(isOfFolder);
}

void SourceContents::togglePlumbing(bool ofFolder)
{
    const Function& current = m_found.functions[m_functions->currentRow()];
    const PlumbingMark* present = m_found.markOf(current);
    const bool marks = !present || (ofFolder && present->folder.isEmpty());
    std::vector<PlumbingMark> changed;
    if (ofFolder) {
        changed.push_back(marks ? PlumbingMark{.folder = QFileInfo(current.location.file).path()} : *present);
    } else {
        for (const int row : m_functions->selectedRows())
            changed.push_back(PlumbingMark::of(m_found.functions[row]));
    }
    const QString what = ofFolder ? shortPath(changed.front().folder + u'/')
                         : changed.size() == 1
                             ? changed.front().name
                             : counted(std::ssize(changed), Tr::tr("%1 function"), Tr::tr("%1 functions"));
    const QString label = (marks ? Tr::tr("Never suggest %1") : Tr::tr("Suggest %1 again")).arg(what);
    m_session.edit({label, Topic::Corpus, [changed, marks](ProjectFile& project) {
                        for (const PlumbingMark& mark : changed)
                            markPlumbing(project, mark, marks);
                    }});
    m_session.notify(label);
    // The table shows the act at once, long before the source has been looked at again.
    if (marks)
        m_found.plumbing.insert(m_found.plumbing.begin(), changed.begin(), changed.end());
    else
        std::erase_if(m_found.plumbing, [&](const PlumbingMark& mark) { return mark.covers(current); });
    m_functions->model()->refresh();
    updatePlumbingActions();
}

QString SourceContents::shortPath(const QString& path) const
{
    const QString folder = m_source.source.folder + u'/';
    return path.startsWith(folder) && path != folder ? path.mid(folder.size()) : path;
}

} // namespace tl
