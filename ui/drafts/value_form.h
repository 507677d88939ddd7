#pragma once

#include "core/draft/drafter.h"

#include <QScrollArea>

class QComboBox;
class QLabel;

namespace tl {

/// A field for each value of the selected step, with what past steps had there to choose from.
class ValueForm : public QScrollArea {
    Q_OBJECT

public:
    ValueForm();

    /// The field in which the user types keeps its text.
    void showValues(const std::vector<DraftedValue>& values, bool isNewStep);
    /// Gives the keyboard to the first open value, or else to the first. False if there is no value.
    bool edit();

signals:
    /// At each keystroke.
    void typed(const QString& parameter, const QString& code);
    /// By Enter, by a choice from the list, or by leaving a changed field. No code leaves the value to the drafter.
    void accepted(const QString& parameter, const QString& code);
    /// By Enter in the last open field.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Field {
        DraftedValue value;
        QLabel* mark = nullptr;
        QComboBox* box = nullptr;
    };

    void makeFields(const std::vector<DraftedValue>& values);
    void accept(const Field& field);
    bool editOpenValue(std::size_t from);

    std::vector<Field> m_fields;
};

} // namespace tl
