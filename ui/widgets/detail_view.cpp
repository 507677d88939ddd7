#include "ui/widgets/detail_view.h"

#include "core/base/tr.h"

#include <QEvent>
#include <QScrollBar>

namespace tl {

DetailView::DetailView(const QString& objectName, const QString& accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        // A copy, since following a link may replace the content.
        const DetailText::Action action = m_content.m_actions.at(url.toString().toUInt());
        action();
    });
}

void DetailView::setContent(DetailText content)
{
    const bool looksTheSame = content.m_html == m_content.m_html;
    // More news of the same thing, which has the same title, leaves the reader where they are.
    const auto titleOf = [](const DetailText& text) { return text.m_html.section(u"<p"_s, 1, 1); };
    const int position = titleOf(content) == titleOf(m_content) ? verticalScrollBar()->value() : 0;
    m_content = std::move(content);
    if (looksTheSame)
        return;
    restyle();
    verticalScrollBar()->setValue(position);
}

void DetailView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        restyle();
}

void DetailView::restyle()
{
    QString sheet = uR"(
        p { margin: 6px 0 0 0; white-space: pre-wrap }
        p.item { margin-top: 3px }
        p.title { margin-top: 0; font-size: large; font-weight: 600 }
        p.heading { margin-top: 12px; font-weight: 600 }
        a { color: %1; text-decoration: none }
        .strong { font-weight: 600 }
        .muted { color: %2; font-weight: 400 }
        .code { font-family: "%3" }
    )"_s.arg(palette().color(QPalette::Link).name(), theme::mutedText().name(), theme::codeFont().family());
    for (int hue = 0; hue <= static_cast<int>(theme::Hue::Grey); ++hue)
        sheet += u".hue%1 { color: %2 }"_s.arg(hue).arg(theme::colour(static_cast<theme::Hue>(hue)).name());
    document()->setDefaultStyleSheet(sheet);
    setHtml(m_content.m_html);
}

} // namespace tl
