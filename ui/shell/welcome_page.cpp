#include "ui/shell/welcome_page.h"

#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QCommandLinkButton>
#include <QDir>
#include <QListWidget>

namespace tl {

namespace {

constexpr int columnWidth = 560;

QWidget* startButton(QAction* action)
{
    auto* button = new QCommandLinkButton(action->iconText(), action->statusTip());
    button->setObjectName(action->objectName() + "Button");
    button->setIcon(action->icon());
    button->setFixedHeight(button->heightForWidth(columnWidth));
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
    return button;
}

QLayout* masthead()
{
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/testloom.svg").pixmap(QSize(64, 64), logo->devicePixelRatio()));
    QHBoxLayout* row = rowOf({logo, nullptr});
    row->setSpacing(16);
    row->insertLayout(
        1, columnOf({headingLabel(u"Testloom"_s, 2.4),
                     mutedLabel(Tr::tr("From a manual case to its test, and from a red suite to the guilty line."))}));
    return row;
}

} // namespace

WelcomePage::WelcomePage(const QList<QAction*>& starts)
    : m_recentTitle(headingLabel(Tr::tr("Recent projects"))), m_recent(new QListWidget)
{
    setObjectName("welcomePage");
    m_recent->setObjectName("recentProjects");
    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    m_recent->setMaximumHeight(160);
    connect(m_recent, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem* item) { emit projectChosen(item->data(Qt::UserRole).toString()); });

    auto* centre = new QWidget;
    centre->setFixedWidth(columnWidth);
    QVBoxLayout* column = columnOf({nullptr}, centre);
    column->setSpacing(10);
    column->addLayout(masthead());
    column->addSpacing(14);
    for (QAction* start : starts)
        column->addWidget(startButton(start));
    column->addWidget(mutedLabel(Tr::tr("Or drop a project, a folder or some files on this window.")));
    column->addSpacing(10);
    column->addWidget(m_recentTitle);
    column->addWidget(m_recent);
    column->addStretch(1);
    rowOf({nullptr, centre, nullptr}, this);
    setFocusProxy(findChild<QCommandLinkButton*>());
}

void WelcomePage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    m_recent->clear();
    for (const QString& path : recentProjects()) {
        const QFileInfo file(path);
        const QString text = u"%1  —  %2"_s.arg(file.completeBaseName(), QDir::toNativeSeparators(file.path()));
        (new QListWidgetItem(icon("file"), text, m_recent))->setData(Qt::UserRole, path);
    }
    m_recentTitle->setVisible(m_recent->count() > 0);
    m_recent->setVisible(m_recent->count() > 0);
}

} // namespace tl
