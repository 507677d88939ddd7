#pragma once

#include "ui/widgets/table_model.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QTableView;

namespace tl {

/// A table that sorts, filters, copies and exports. Rows are the owner's indexes, as in TableColumn.
/// For tests, the view is named `objectName` and the filter box `objectName` + "Filter".
class TablePanel : public QWidget {
    Q_OBJECT

public:
    /// `title` is its accessible name, and the name of its export.
    TablePanel(const QString& objectName, const QString& title, std::vector<TableColumn> columns);

    TableModel* model() const { return m_model; }
    QTableView* view() const { return m_view; }
    QLineEdit* filterBox() const { return m_filter; }
    QAction* exportAction() const { return m_export; }
    /// Owners add their actions, which then also stand in the context menu.
    void addRowAction(QAction* action);
    /// Adds a control to the bar above the table.
    void addControl(QWidget* control);
    /// For a small table: the bar shows only after Ctrl+F, and the context menu has the rest.
    void hideBar();
    /// Shown while there is no row.
    void setPlaceholder(const QString& text);

    /// The owner's rows have been replaced. Nothing is selected afterwards, and no signal says so.
    void setRowCount(int count);
    void setRowFilter(std::function<bool(int row)> keep);

    /// −1 if there is none.
    int currentRow() const;
    /// In the order shown.
    std::vector<int> selectedRows() const;
    /// Selects a row and scrolls to it. False if it is filtered out.
    bool selectRow(int row);
    /// Selects the first row shown, if any.
    void selectFirstRow();

signals:
    /// −1 when a filter has hidden the current row.
    void currentRowChanged(int row);
    /// By Enter or a double click.
    void rowActivated(int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpView();
    void setUpActions();
    void keepingCurrentRow(const std::function<void()>& change);
    void showCount();

    TableModel* m_model;
    QTableView* m_view;
    QWidget* m_bar;
    QHBoxLayout* m_controls = nullptr;
    QLineEdit* m_filter;
    QLabel* m_count;
    QLabel* m_placeholder;
    QString m_placeholderText;
    QMenu* m_menu;
    QAction* m_export = nullptr;
    QAction* m_endOfRowActions = nullptr;
};

} // namespace tl
