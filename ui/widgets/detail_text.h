#pragma once

#include "ui/widgets/theme.h"

#include <QString>

#include <functional>
#include <vector>

namespace tl {

/// Paragraphs and links for a DetailView. Whatever it is given stays text, and is never read as markup.
class DetailText {
public:
    using Action = std::function<void()>;

    /// Each of these starts a paragraph.
    DetailText& title(const QString& text);
    DetailText& heading(const QString& text);
    DetailText& paragraph();
    /// Set closer to the one before, as the entries of a list are.
    DetailText& item();

    /// Each of these continues the paragraph.
    DetailText& text(const QString& text);
    DetailText& strong(const QString& text);
    DetailText& muted(const QString& text);
    DetailText& coloured(const QString& text, theme::Hue hue);
    DetailText& code(const QString& text);
    /// Shows the added and removed lines of a hunk, in colour.
    DetailText& diff(const QString& hunk);
    DetailText& link(const QString& text, Action action);
    /// A link in the muted colour, such as a symbol that its tooltip explains.
    DetailText& quietLink(const QString& text, const QString& toolTip, Action action);

private:
    friend class DetailView;
    DetailText& span(const QString& styleClass, const QString& text);

    QString m_html;
    std::vector<Action> m_actions;
};

} // namespace tl
