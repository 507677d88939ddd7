#pragma once

#include "core/writing/consultation.h"

#include <QWidget>

class QPlainTextEdit;

namespace tl {

/// The script skeleton of a test case. It is hidden while the query is a single step.
class ScriptPanel : public QWidget {
public:
    explicit ScriptPanel(const QList<QAction*>& actions);

    void showCase(const Consultation& consultation);

private:
    QPlainTextEdit* m_script;
};

} // namespace tl
