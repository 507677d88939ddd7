#include "ui/session/page.h"

#include "core/base/tr.h"
#include "ui/widgets/focus_order.h"
#include "ui/widgets/table_panel.h"

#include <QApplication>
#include <QStackedLayout>

namespace tl {

Page::Page(Session& session, Screen screen)
    : m_session(session), m_screen(screen), m_content(new QWidget), m_empty(new EmptyState),
      m_stack(new QStackedLayout(this))
{
    setContentsMargins(10, 10, 10, 4);
    m_stack->addWidget(m_content);
    m_stack->addWidget(m_empty);
    setFocusProxy(m_content);
    connect(&session, &Session::changed, this, [this](Topics topics) {
        m_unseen |= topics;
        catchUp();
    });
}

void Page::open(const Link&) {}

Link Page::place() const
{
    return {m_screen};
}

QList<QAction*> Page::exportActions() const
{
    return {};
}

QList<QAction*> Page::tableExports() const
{
    QList<QAction*> exports;
    for (const QWidget* control : tabStops(*this)) {
        if (const auto* table = qobject_cast<TablePanel*>(control->parentWidget()))
            exports.append(table->exportAction());
    }
    return exports;
}

void Page::showContent()
{
    if (m_stack->currentWidget() == m_content)
        return;
    m_stack->setCurrentWidget(m_content);
    setFocusProxy(m_content);
    if (isVisible())
        m_content->setFocus();
}

void Page::showEmpty(const QString& iconName, const QString& title, const QString& text,
                     const std::vector<EmptyState::Button>& buttons)
{
    m_empty->setContent(iconName, title, text, buttons);
    m_stack->setCurrentWidget(m_empty);
    setFocusProxy(m_empty);
    if (isVisible())
        m_empty->setFocus();
}

std::vector<EmptyState::Button> Page::importButtons() const
{
    return {{Tr::tr("Import folder…"), [this] { m_session.requestFolderImport(); }},
            {Tr::tr("Import files…"), [this] { m_session.requestImport(); }}};
}

void Page::showLoading()
{
    showEmpty("refresh", Tr::tr("Reading the project…"), {});
}

void Page::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    catchUp();
}

void Page::catchUp()
{
    if (isVisible() && m_unseen != Topics())
        refresh(std::exchange(m_unseen, {}));
}

} // namespace tl
