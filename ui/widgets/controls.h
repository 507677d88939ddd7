#pragma once

#include "core/base/tr.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

#include <functional>

class QMenu;

/// Small controls, made the same way on every screen.
namespace tl {

/// These labels never read their text as markup, so they can show users' text.
QLabel* plainLabel(const QString& text = {});
QLabel* mutedLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {}, double scale = 1.0);
/// It keeps to one line, so that a change of its text moves nothing. Its tooltip has the whole text.
QLabel* oneLineLabel();
/// The same as a heading, which asks for the width of its text and can do with less.
QLabel* oneLineHeading(double scale);
/// The label itself, which now wraps.
QLabel* wrapping(QLabel* label);

/// Tooltips guess at markup; this keeps text as text, and wraps it.
QString plainToolTip(const QString& text);
QString withoutMnemonic(QString text);

/// `label` is its placeholder and its accessible name.
QLineEdit* searchBox(const QString& objectName, const QString& label);

/// A flat button for an action, named as the action is.
QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* menuButton(const QString& iconName, const QString& label, QMenu* menu);

/// A combo box that can shrink to `characters`, however long its choices are; with 0 it fits them.
QComboBox* choiceBox(const QString& objectName, const QString& accessibleName, const QStringList& choices = {},
                     int characters = 0);
void addChoice(QComboBox* box, const QString& text, const QVariant& value, const QString& tip);
/// Shows the control's accessible name.
QLabel* labelFor(QWidget* control);

/// Its buttons and its tooltip show its text without the mnemonic, and the tooltip adds its shortcut.
QAction* namedAction(QObject* parent, const QString& objectName, const QString& iconName, const QString& text,
                     const QKeySequence& shortcut = {});
/// The same, with a shortcut that works while the focus is inside `scope`.
QAction* scopedAction(QWidget* scope, const QString& objectName, const QString& iconName, const QString& text,
                      const QKeySequence& shortcut = {}, const std::function<void()>& act = {});

/// Its position is remembered under `objectName`; `shares` are the panes' first proportions.
QSplitter* splitter(const QString& objectName, Qt::Orientation orientation, const QList<QWidget*>& panes,
                    const QList<int>& shares);

/// Layouts without margins. A null entry is a stretch.
QHBoxLayout* rowOf(const QList<QWidget*>& widgets, QWidget* owner = nullptr);
QVBoxLayout* columnOf(const QList<QWidget*>& widgets, QWidget* owner = nullptr);

} // namespace tl
