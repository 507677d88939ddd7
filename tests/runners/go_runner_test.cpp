#include "runners/diagnosis.h"

using namespace tl;
using namespace tl::testing;

namespace go_suite {

// Line 11 should take a tenth off.
const QByteArray shop = R"(package shop

type Money int

var least = atLoad()

func Price(amount Money, member bool) Money {
	if amount < least {
		return 0
	} else if member {
		amount -= 1
	}
	return amount
}

func atLoad() Money { return 0 }

func (Money) String() string { return "money" }
)";
const QByteArray shopTests = R"(package shop

import "testing"

func TestPrice(t *testing.T) {
	for _, c := range []struct {
		name         string
		amount, want Money
		member       bool
	}{{"guest", 50, 50, false}, {`a (é) "member"`, 100, 90, true}, {"guest", -1, 0, false}} {
		c := c
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			if got := Price(c.amount, c.member); got != c.want {
				t.Errorf("got %v", got)
			}
		})
	}
}
)";
const QString member = "TestPrice/a_(é)_\"member\"";
const QStringList shopOutcomes{member + ": fail", "TestPrice/guest#01: pass", "TestPrice/guest: pass"};

void writeShop(const ScratchSuite& project, const QString& folder = {})
{
    project.write(folder + "go.mod", "module example.com/shop\n\ngo 1.19\n");
    project.write(folder + "shop.go", shop);
    project.write(folder + "shop_test.go", shopTests);
}

QList<int> countsOf(const CliResult& result, const QString& place)
{
    return {rankedLine(result, place).value("ef").toInt(), rankedLine(result, place).value("ep").toInt()};
}

} // namespace go_suite

class GoRunnerTest : public QObject {
    Q_OBJECT

private slots:
    // Go's build cache would otherwise follow each scratch suite's, and the standard library be compiled for each.
    void initTestCase()
    {
        QProcess go;
        go.start("go", {"env", "GOCACHE"});
        QVERIFY(go.waitForFinished());
        qputenv("GOCACHE", go.readAllStandardOutput().trimmed());
    }

    void findsTheFaultWithNoOptions()
    {
        const ScratchSuite project;
        go_suite::writeShop(project);
        const CliResult result = project.diagnose({}, {{"GOFLAGS", "-failfast -coverprofile=cover.out"}});
        QCOMPARE(outcomesOf(result), go_suite::shopOutcomes);
        QCOMPARE(result.json()["runner"].toString(), "go");
        QCOMPARE(firstSuspects(result), "shop.go:11 in Price");
        QCOMPARE(go_suite::countsOf(result, "shop.go:8"), (QList{1, 2}));
        QCOMPARE(go_suite::countsOf(result, "shop.go:10"), (QList{1, 1}));
        for (const char* noEvidence : {"shop.go:5", "shop.go:16", "shop.go:18"})
            QCOMPARE(go_suite::countsOf(result, noEvidence), (QList{0, 0}));
        QCOMPARE(testNamed(result, go_suite::member).value("trace")[0]["line"].toInt(), 15);
    }

    void honoursTheTeamsFlagsInAWorkspace()
    {
        const ScratchSuite project;
        go_suite::writeShop(project, "the shop/");
        project.write("go.work", "go 1.19\n\nuse (\n\t\"./the shop\"\n\t./till // The front.\n)\n");
        project.write("till/go.mod", "module example.com/till\n\ngo 1.19\n");
        project.write("till/till_test.go", R"(//go:build slow

package till

import ("example.com/shop"; "fmt"; "testing")

func TestLong(t *testing.T) { if !testing.Short() { t.Fail() } }
func TestOther(t *testing.T) {}
func FuzzLong(f *testing.F) { f.Add(1); f.Fuzz(func(*testing.T, int) {}) }
func Example() {
	fmt.Println(int(shop.Price(100, true)))
	// Output: 90
}
)");
        QCOMPARE(project.suite().command, (QStringList{"go", "test", "./the shop/...", "./till/..."}));
        const CliResult result = project.diagnose(
            {"--", "go", "test", "-v", "-tags", "slow", "./till/...", "-short", "-run", "Long|Example"});
        QCOMPARE(outcomesOf(result),
                 (QStringList{"till.Example: fail", "till.FuzzLong/seed#0: pass", "till.TestLong: pass"}));
        QCOMPARE(go_suite::countsOf(result, "the shop/shop.go:11"), (QList{1, 0}));
        QVERIFY(project.diagnose({"--", "make", "test"}).err.contains("go test itself"));
    }

    void keepsTheCoverageOfTestsThatNeverEnd()
    {
        const ScratchSuite project;
        project.write("go.mod", "module risky\n");
        project.write("risky.go", R"(package risky
import "os"
func crash(list []int) {
	list[0]++
	println("never")
}
func hang() { for {} }
func leave() { os.Exit(3) }
func prepare() bool { return true }
)");
        project.write("risky_test.go", R"(package risky
import "testing"
func TestAll(t *testing.T) {
	prepare()
	t.Run("crash", func(*testing.T) { crash(nil) })
	t.Run("hang", func(*testing.T) { hang() })
	t.Run("fine", func(*testing.T) {})
}
func TestLeave(*testing.T) { leave() }
func TestSteps(t *testing.T) {
	isSpoilt := false
	t.Run("first", func(*testing.T) { isSpoilt = true })
	t.Run("second", func(t *testing.T) { if isSpoilt { t.Fail() } })
	t.Error("of the parent itself")
}
)");
        const CliResult result = project.diagnose({"--time-limit", "2"});
        QCOMPARE(outcomesOf(result),
                 (QStringList{"TestAll/crash: fail", "TestAll/fine: pass", "TestAll/hang: fail", "TestLeave: fail",
                              "TestSteps/first: pass", "TestSteps/second: fail", "TestSteps: fail"}));
        for (const char* line : {"risky.go:4", "risky.go:7", "risky.go:8"})
            QCOMPARE(go_suite::countsOf(result, line), (QList{1, 0}));
        QCOMPARE(go_suite::countsOf(result, "risky.go:5"), (QList{0, 0}));
        QCOMPARE(go_suite::countsOf(result, "risky.go:9"), (QList{2, 1}));
        QCOMPARE(testNamed(result, "TestAll/hang").value("trace")[0]["line"].toInt(), 7);
    }

    void instrumentsEveryKindOfStatement()
    {
        const ScratchSuite project;
        project.write("go.mod", "module kinds\n\ngo 1.19\n");
        project.write("kinds.go", R"(package kinds
func run[T any](n int, value any, ready chan T) int {
again:
	n++
	if n < 2 { goto again }
loop:
	for {
		switch {
		case n < 0, func() bool { return n > 9 }():
			n = 0
		case n == 2:
			fallthrough
		default:
			break loop
		}
	}
	switch value.(type) {
	case string:
	case int:n--
	}
	select {
	case <-ready:
		return 0
	default:
		return n +
			1
	}
}
)");
        project.write("kinds_test.go", "package kinds\nimport \"testing\"\n"
                                       "func TestRun(t *testing.T) { t.Error(run[int](0, 1, nil)) }\n");
        const CliResult result = project.diagnose();
        QList<int> lines;
        for (int line = 1; line <= 28; ++line) {
            if (go_suite::countsOf(result, "kinds.go:" + QString::number(line)).first() == 1)
                lines << line;
        }
        QCOMPARE(lines, (QList{4, 5, 6, 7, 8, 9, 11, 12, 14, 17, 19, 21, 25, 26}));
    }

    void showsWhyASuiteCannotBeBuilt()
    {
        const ScratchSuite project;
        go_suite::writeShop(project);
        project.write("broken.go", "package shop\n\nfunc broken() { missing() }\n");
        const CliResult result = project.diagnose();
        QCOMPARE(result.status, 1);
        QVERIFY2(result.err.contains("./broken.go:3:17: undefined: missing"), qPrintable(result.err));
        QVERIFY(result.err.contains("go test ./..."));
        QVERIFY(project.diagnose({}, {{"PATH", "/nowhere"}}).err.contains("apt install golang-go"));
    }

    void triesChangedSourceInAnOverlay()
    {
        const ScratchSuite project;
        go_suite::writeShop(project);
        const auto bench = runnerNamed("go").openBench(project.suite(), 0, {});
        const auto tried = [&](const char* statement) {
            return bench->run(
                {"shop.go", QByteArray(go_suite::shop).replace("amount -= 1", statement), {go_suite::member}, 2}, {});
        };
        QCOMPARE(outcomesOf(tried("amount -= 10")), QStringList{go_suite::member + ": pass"});
        QVERIFY(tried("for {}").tests.at(0).timedOut);
        QVERIFY(!tried("amount -= \"\"").isBuilt);
        QVERIFY(tried("amount = Money(make([]byte, 1<<33)[amount])").tests.at(0).failure.contains("out of memory"));
        QCOMPARE(tried("amount -= 1").tests.at(0).failure, "shop_test.go:15: got money");
        QCOMPARE(contentOf(project.path("shop.go")), go_suite::shop);
    }
};

TL_TEST(GoRunnerTest)
#include "go_runner_test.moc"
