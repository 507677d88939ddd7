#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

class UnmarkedStepsTest : public QObject {
    Q_OBJECT

private slots:
    void dealsCallsOutToListedSteps();
    void prefersAListToCommentsThatSayOtherThings();
    void keepsShortCommentsAndThoseAboveNoCall();
    void readsTestsOfAFileThatOthersImport();
    void findsThemBesideMarkedTests();
    void readsSubtestTitles();
};

void UnmarkedStepsTest::dealsCallsOutToListedSteps()
{
    const char* const test = R"py(
import net
def test_route():
    """Routes are learned.

    :setup:
        1. Two routers
        2. One link
    :steps:
        1. Start the routers,
           both of them
        2. Wait for a minute
        3. Add a static route
            - with a metric
        4. Verify the route
    :expectedresults:
        1. It is there
    """
    net.start_router(1)
    net.start_router(2)

    net.add_route()
    net.show_route()
def test_elsewhere():
    """
    Given a started router
    Then a route is shown
    """
    scenario()
def scenario():
    net.start_router(1)
    net.show_route()
def test_numbered():
    """
    1. 启动
    2. 查看
    """
    # Step 1
    net.start_router(1)
    net.add_route()
    # Step 2
    net.show_route()
)py";
    const LinkedCode code = linked(
        {{"net.py", "def start_router(n): pass\ndef add_route(): pass\ndef show_route(): pass"}, {"test_a.py", test}});
    QCOMPARE(stepsOf(code), "Start the routers, both of them -> net.start_router\nWait for a minute ->\n"
                            "Add a static route with a metric -> net.add_route\nVerify the route -> net.show_route\n"
                            "a started router -> net.start_router\na route is shown -> net.show_route\n"
                            "启动 -> net.start_router, net.add_route\n查看 -> net.show_route\n");
    QCOMPARE(code.steps.at(2).location.line, 13);
}

void UnmarkedStepsTest::prefersAListToCommentsThatSayOtherThings()
{
    const char* const test = R"py(
import net
def test_asides():
    """
    1. Start the router
    2. Add a route
    """
    # Keep the default timers
    net.start_router(1)
    # Use the lowest metric
    net.add_route()
def test_repeats():
    """
    1. Start the router
    2. Add a route
    """
    # Start one router
    net.start_router(1)
    # Add the route
    net.add_route()
)py";
    QCOMPARE(stepsOf(linked({{"net.py", "def start_router(n): pass\ndef add_route(): pass"}, {"test_a.py", test}})),
             "Start the router -> net.start_router\nAdd a route -> net.add_route\n"
             "Start one router -> net.start_router\nAdd the route -> net.add_route\n");
}

void UnmarkedStepsTest::keepsShortCommentsAndThoseAboveNoCall()
{
    const char* const test = R"py(
import net
def test_link():
    # Add 2 routes
    table = net.add_route()
    # The table has 2 entries
    assert table.size == 2
    # Wait 5
    net.wait()
)py";
    QCOMPARE(stepsOf(linked({{"net.py", "def wait(): pass\ndef add_route(): pass"}, {"test_a.py", test}})),
             "Add 2 routes -> net.add_route\nThe table has 2 entries ->\nWait 5 -> net.wait\n");
}

void UnmarkedStepsTest::readsTestsOfAFileThatOthersImport()
{
    const char* const tests = "import net\ndef helper(): pass\ndef test_goes_up(): net.up()\n"
                              "def test_stays_up(): net.up()\ndef test_comes_back(): net.up()\n";
    const char* const user = "from test_host import helper\n";
    const LinkedCode code = linked({{"net.py", "def up(): pass"},
                                    {"test_host.py", tests},
                                    {"test_a.py", user},
                                    {"test_b.py", user},
                                    {"test_c.py", user}});
    QCOMPARE(stepsOf(code), "Goes up -> net.up\nStays up -> net.up\nComes back -> net.up\n");
}

void UnmarkedStepsTest::findsThemBesideMarkedTests()
{
    const char* const test = R"java(class ATest {
    @Test void marked() { step("Open it", () -> Box.open()); }
    @Test void marksOnlyItsCheck() { Box.open(); step("Check the lid", () -> assertTrue(true)); }
    @Test void shutsTheBox() {
        // given
        Box.open();
        // It may be shut already.
        // when & then
        Box.shut();
    }
    /** <ol>
     * <li>Open the box</li>
     * <li>Shut the box</li>
     * </ol> */
    @Test void listed() { Box.open(); Box.shut(); }
})java";
    QCOMPARE(stepsOf(linked(
                 {{"Box.java", "class Box { static void open() {} static void shut() {} }"}, {"ATest.java", test}})),
             "Open it -> Box.open\nMarks only its check -> Box.open\nCheck the lid ->\n"
             "Shuts the box -> Box.open, Box.shut\nOpen the box -> Box.open\nShut the box -> Box.shut\n");
}

void UnmarkedStepsTest::readsSubtestTitles()
{
    const char* const test = R"go(package a
import "a/kit"
func TestAge(t *testing.T) {
    t.Run("is new", func(t *testing.T) { kit.Make() })
    t.Run("is old", func(t *testing.T) { kit.Wait() })
})go";
    QCOMPARE(stepsOf(linked({{"kit/kit.go", "package kit\nfunc Make() {}\nfunc Wait() {}"}, {"a_test.go", test}})),
             "is new -> kit.Make\nis old -> kit.Wait\n");
}

TL_TEST(UnmarkedStepsTest)
#include "unmarked_steps_test.moc"
