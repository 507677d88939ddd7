#include "core/base/language.h"
#include "ui/shell/screens.h"
#include "ui/support/small_project.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_order.h"

#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QScopeGuard>

using namespace tl;
using namespace tl::testing;

namespace {

QString focusedName()
{
    return QApplication::focusWidget()->objectName();
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void tabReachesEveryControlOfEveryScreen()
    {
        Driver driver;
        driver.openSample();
        for (const ScreenInfo& screen : screens()) {
            driver.go(screen.screen);
            const QWidgetList stops = tabStops(driver.window());
            for (QWidget* control : driver.window().findChildren<QWidget*>()) {
                if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0 &&
                    control->focusProxy() == nullptr)
                    QVERIFY2(stops.contains(control), qPrintable(control->accessibleName()));
            }
        }
    }

    void tabFollowsTheLayout()
    {
        Driver driver;
        createSmallProject(driver);
        driver.go(Screen::Concepts);
        driver.find("termOrder").setFocus();
        for (const char* next : {"stateFilter", "lengthFilter", "frequencyFilter", "candidatesFilter"}) {
            driver.press(Qt::Key_Tab);
            QCOMPARE(focusedName(), next);
        }
        driver.press(Qt::Key_Backtab);
        QCOMPARE(focusedName(), "frequencyFilter");
    }

    void f6GoesFromPaneToPane()
    {
        Driver driver;
        createSmallProject(driver);
        driver.go(Screen::Concepts);
        for (const char* next : {"contexts", "termDetails", "qt_tabwidget_tabbar", "candidates"}) {
            driver.press(Qt::Key_F6);
            QCOMPARE(focusedName(), next);
        }
        driver.press(Qt::Key_F6, Qt::ShiftModifier);
        QCOMPARE(focusedName(), "qt_tabwidget_tabbar");
    }

    void f1ListsTheKeysOfTheScreen()
    {
        Driver driver;
        createSmallProject(driver);
        driver.go(Screen::Concepts);
        driver.press(Qt::Key_F1);
        const QStringList keys = driver.column("keyList");
        QCOMPARE(driver.column("keyList", 1).value(keys.indexOf("A")), "Accept");
        QCOMPARE(keys.count("Ctrl+F"), 1);
        QVERIFY(keys.contains("Ctrl+2"));
        QVERIFY(!keys.contains("Ctrl+Return"));
    }

    void aDialogStartsAtItsFirstField()
    {
        Driver driver;
        driver.trigger("settings");
        QCOMPARE(driver.find("settingsDialog").focusWidget()->objectName(), "scheme");
    }

    void theFileMenuExportsEachTableThatIsShown()
    {
        Driver driver;
        createSmallProject(driver);
        driver.go(Screen::Sources);
        auto& menu = driver.find<QMenu>("exportMenu");
        emit menu.aboutToShow();
        QCOMPARE(menu.actions().first()->iconText(), u"Export “Sources” as CSV…"_s);
        QCOMPARE(menu.actions().size(), 2);
    }

    void aButtonShowsNoChineseMnemonic()
    {
        useLanguage(QLocale("zh_CN"));
        const auto english = qScopeGuard([] { useLanguage(QLocale("en")); });
        Driver driver;
        QCOMPARE(driver.find<QAbstractButton>("openSampleButton").text(), u"打开示例"_s);
    }
};

TL_TEST(KeyboardTest)
#include "keyboard_test.moc"
