#pragma once

#include <QHeaderView>

class QComboBox;

namespace tl {

/// A table's header with a list above each column's title. The lists move with their columns.
class RoleHeader : public QHeaderView {
public:
    explicit RoleHeader(QWidget* parent);

    /// One for each column. It takes them over, and deletes those that it had.
    void setLists(const QList<QComboBox*>& lists);
    const QList<QComboBox*>& lists() const { return m_lists; }
    void placeLists();

protected:
    QSize sectionSizeFromContents(int column) const override;
    void paintSection(QPainter* painter, const QRect& rect, int column) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int heightOfLists() const;

    QList<QComboBox*> m_lists;
};

} // namespace tl
