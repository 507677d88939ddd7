#pragma once

#include "ui/widgets/detail_text.h"

#include <QTextBrowser>

namespace tl {

/// Read-only text about the selected thing. Tab moves between its links, and Enter follows one.
class DetailView : public QTextBrowser {
public:
    DetailView(const QString& objectName, const QString& accessibleName);

    void setContent(DetailText content);
    /// Follows the first link that has this text, as a click would. False if there is none.
    bool followLink(const QString& text);

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyle();

    DetailText m_content;
};

} // namespace tl
