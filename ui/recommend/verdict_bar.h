#pragma once

#include "core/writing/consultation.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStringListModel;
class QToolButton;

namespace tl {

/// Above the results: how far they can be trusted, their context, and the place that they are limited to.
class VerdictBar : public QWidget {
    Q_OBJECT

public:
    /// The actions select the proposed set, and forget the confirmed steps.
    VerdictBar(QAction* selectSet, QAction* forget);

    void setPlaces(const QStringList& places);
    QStringList within() const;
    void showAnswer(const Consultation& consultation);

signals:
    void placeChanged();

private:
    QLabel* m_mark;
    QLabel* m_verdict;
    QToolButton* m_set;
    QToolButton* m_context;
    QLineEdit* m_within;
    QStringListModel* m_places;
};

} // namespace tl
