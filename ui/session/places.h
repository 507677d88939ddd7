#pragma once

#include "core/base/tr.h"
#include "core/reviewing/origin.h"

#include <functional>

class QAction;
class QWidget;

/// Places in files, which every screen opens in the user's editor in the same way.
namespace tl {

class DetailText;
class Session;
class TablePanel;

/// "file:line", less what is unknown.
QString placeOf(const Location& location);

/// Where a step with this text was first read; empty if there is none.
Location locationOfStep(const Knowledge& knowledge, const QString& text);
/// Empty for a concept, which stands in many places.
Location locationOfNode(const Knowledge& knowledge, NodeId id);

/// Opens the place in the user's editor; a PDF, a workbook or the like, in its own program. It shows an error if the
/// file is gone, and says so if the place has no file.
void openPlace(Session& session, const Origin& origin);
void openPlace(Session& session, const Location& location);

/// Adds a line with the place, as a link that opens it. Both add nothing if the file is unknown.
void addPlace(DetailText& text, Session& session, const Origin& origin);
void addPlace(DetailText& text, Session& session, const Location& location);
/// Continues the paragraph with `lead`, and such a link without the file's folder.
void addShortPlace(DetailText& text, Session& session, const Location& location, const QString& lead = u" · "_s);

/// Lets E, and an entry of the table's menu, open the current row's place. The action is named after the table:
/// "usesEdit". `originOf` is only asked for a row that exists.
QAction* addPlaceAction(TablePanel* table, Session& session, std::function<Origin(int row)> originOf);
QAction* addPlaceAction(TablePanel* table, Session& session, const std::function<Location(int row)>& locationOf);

/// As showError(), with a button that opens the error's line, if it has one.
void showErrorAndPlace(QWidget* parent, const Error& error);

} // namespace tl
