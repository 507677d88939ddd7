#pragma once

#include "ui/widgets/detail_text.h"

#include <QTextBrowser>

namespace tl {

/// Read-only text about the selected thing. Tab moves between its links, and Enter follows one.
class DetailView : public QTextBrowser {
public:
    DetailView(const QString& objectName, const QString& accessibleName);

    void setContent(DetailText content);

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyle();

    DetailText m_content;
};

} // namespace tl
