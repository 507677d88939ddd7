#include "ui/session/places.h"

#include "ui/session/session.h"
#include "ui/session/tool_settings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/detail_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/table_panel.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>
#include <QUrl>

namespace tl {

namespace {

/// The desktop gets no other file, since it might run a script.
bool needsItsOwnProgram(const QString& file)
{
    static const QStringList endings{u"pdf"_s, u"docx"_s, u"docm"_s, u"xlsx"_s, u"xlsm"_s};
    return endings.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

void openLocation(QWidget* parent, const Location& place)
{
    if (!needsItsOwnProgram(place.file))
        editLine(parent, place.file, std::max(place.line, 1));
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(place.file)))
        showError(parent, Error(Tr::tr("No program was found that opens this file."), place.file));
}

} // namespace

QString placeOf(const Location& location)
{
    return location.line > 0 ? u"%1:%2"_s.arg(location.file, QString::number(location.line)) : location.file;
}

Location locationOfStep(const Knowledge& knowledge, const QString& text)
{
    const std::optional<NodeId> id = knowledge.graph.find({NodeKind::Step, text});
    return id ? locationOfNode(knowledge, *id) : Location();
}

Location locationOfNode(const Knowledge& knowledge, NodeId id)
{
    return knowledge.graph.node(id).kind == NodeKind::Concept ? Location() : originOfNode(knowledge, id).location;
}

void openPlace(Session& session, const Origin& origin)
{
    if (origin.location.file.isEmpty()) {
        session.notify(Tr::tr("The project knows no file for this."));
        return;
    }
    QWidget* window = QApplication::activeWindow();
    showingErrors(window, [&] { openLocation(window, placeInFile(ProjectFile::open(session.path()), origin)); });
}

void openPlace(Session& session, const Location& location)
{
    openPlace(session, Origin{{}, location});
}

void addPlace(DetailText& text, Session& session, const Origin& origin)
{
    if (!origin.location.file.isEmpty())
        text.item().quietLink(placeOf(origin.location), Tr::tr("Open in the editor"),
                              [&session, origin] { openPlace(session, origin); });
}

void addPlace(DetailText& text, Session& session, const Location& location)
{
    addPlace(text, session, Origin{{}, location});
}

void addShortPlace(DetailText& text, Session& session, const Location& location, const QString& lead)
{
    if (!location.file.isEmpty())
        text.muted(lead).link(placeOf(location).section(u'/', -1),
                              [&session, location] { openPlace(session, location); });
}

QAction* addPlaceAction(TablePanel* table, Session& session, std::function<Origin(int row)> originOf)
{
    QAction* action =
        scopedAction(table->view(), table->view()->objectName() + u"Edit"_s, "edit", Tr::tr("&Open in the editor"),
                     Qt::Key_E, [table, &session, originOf = std::move(originOf)] {
                         if (table->currentRow() >= 0)
                             openPlace(session, originOf(table->currentRow()));
                     });
    table->addRowAction(action);
    return action;
}

QAction* addPlaceAction(TablePanel* table, Session& session, const std::function<Location(int row)>& locationOf)
{
    return addPlaceAction(table, session, [locationOf](int row) { return Origin{{}, locationOf(row)}; });
}

void showErrorAndPlace(QWidget* parent, const Error& error)
{
    QMessageBox* box = showError(parent, error);
    if (error.line() <= 0 || !QFileInfo(error.file()).isFile())
        return;
    QPushButton* open = box->addButton(Tr::tr("Open in the editor"), QMessageBox::ActionRole);
    open->setObjectName("editErrorLine");
    QObject::connect(open, &QPushButton::clicked, box, [parent, error] {
        openLocation(parent, {error.file(), static_cast<int>(error.line())});
    });
}

} // namespace tl
