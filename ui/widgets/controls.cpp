#include "ui/widgets/controls.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QEvent>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QSettings>

namespace tl {

namespace {

template <typename Layout>
Layout* layoutOf(const QList<QWidget*>& widgets, QWidget* owner)
{
    auto* layout = owner != nullptr ? new Layout(owner) : new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return layout;
}

QLabel* asHeading(QLabel* label, double scale)
{
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

} // namespace

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* mutedLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& text, double scale)
{
    return asHeading(plainLabel(text), scale);
}

QLabel* oneLineLabel()
{
    class OneLine : public QLabel {
        void paintEvent(QPaintEvent* /*event*/) override
        {
            QPainter painter(this);
            painter.setPen(font().weight() > QFont::Normal ? palette().color(QPalette::WindowText)
                                                           : theme::mutedText());
            // The size hint is rounded, so a text that has all the room it asked for could still lose its end.
            const bool fits = width() >= sizeHint().width();
            painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                             fits ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, width()));
        }

        bool event(QEvent* event) override
        {
            if (event->type() == QEvent::ToolTip)
                setToolTip(plainToolTip(text()));
            return QLabel::event(event);
        }
    };
    auto* label = new OneLine;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel* oneLineHeading(double scale)
{
    QLabel* label = asHeading(oneLineLabel(), scale);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    label->setMinimumWidth(1);
    return label;
}

QLabel* wrapping(QLabel* label)
{
    label->setWordWrap(true);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString withoutMnemonic(QString text)
{
    // Chinese gives it in brackets: 打开(&O).
    static const QRegularExpression mnemonic(uR"(\(&\w\)|&(?!&))"_s);
    return text.remove(mnemonic);
}

QLineEdit* searchBox(const QString& objectName, const QString& label)
{
    auto* box = new QLineEdit;
    box->setObjectName(objectName);
    box->setPlaceholderText(label);
    box->setAccessibleName(label);
    box->setClearButtonEnabled(true);
    box->addAction(icon("search", theme::Hue::Grey), QLineEdit::LeadingPosition);
    return box;
}

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* menuButton(const QString& iconName, const QString& label, QMenu* menu)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setText(label);
    button->setToolTip(label);
    button->setAccessibleName(label);
    button->setAutoRaise(true);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QComboBox* choiceBox(const QString& objectName, const QString& accessibleName, const QStringList& choices,
                     int characters)
{
    auto* box = new QComboBox;
    box->setObjectName(objectName);
    box->setAccessibleName(accessibleName);
    box->addItems(choices);
    if (characters > 0) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setIconSize({});
        box->setMinimumContentsLength(characters);
    }
    return box;
}

void addChoice(QComboBox* box, const QString& text, const QVariant& value, const QString& tip)
{
    box->addItem(text, value);
    box->setItemData(box->count() - 1, plainToolTip(tip), Qt::ToolTipRole);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0));
}

QLabel* labelFor(QWidget* control)
{
    QLabel* label = mutedLabel(control->accessibleName());
    label->setBuddy(control);
    return label;
}

QAction* namedAction(QObject* parent, const QString& objectName, const QString& iconName, const QString& text,
                     const QKeySequence& shortcut)
{
    const QString plain = withoutMnemonic(text);
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, parent);
    action->setObjectName(objectName);
    action->setShortcut(shortcut);
    action->setIconText(plain);
    action->setToolTip(shortcut.isEmpty() ? plain
                                          : u"%1 (%2)"_s.arg(plain, shortcut.toString(QKeySequence::NativeText)));
    return action;
}

QAction* scopedAction(QWidget* scope, const QString& objectName, const QString& iconName, const QString& text,
                      const QKeySequence& shortcut, const std::function<void()>& act)
{
    QAction* action = namedAction(scope, objectName, iconName, text, shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    scope->addAction(action);
    if (act)
        QObject::connect(action, &QAction::triggered, scope, act);
    return action;
}

QSplitter* splitter(const QString& objectName, Qt::Orientation orientation, const QList<QWidget*>& panes,
                    const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(objectName);
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (qsizetype at = 0; at < panes.size(); ++at) {
        splitter->addWidget(panes[at]);
        // Sizes beyond the room that there is are shared out in proportion.
        sizes.append(shares[at] * 1000);
    }
    splitter->setSizes(sizes);

    const QString key = "splitters/" + objectName;
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

QHBoxLayout* rowOf(const QList<QWidget*>& widgets, QWidget* owner)
{
    return layoutOf<QHBoxLayout>(widgets, owner);
}

QVBoxLayout* columnOf(const QList<QWidget*>& widgets, QWidget* owner)
{
    return layoutOf<QVBoxLayout>(widgets, owner);
}

} // namespace tl
