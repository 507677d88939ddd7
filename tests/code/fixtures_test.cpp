#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

class FixturesTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheFixtureThatPytestWould();
    void offersFactories();
    void keepsGuessesInsideASuite();
    void keepsWhatFixturesHandOut();
    void tellsADevicesFailureFromAVerdict();
    void followsAClassInAnAttributeOfAnother();
};

void FixturesTest::takesTheFixtureThatPytestWould()
{
    const char* const test = R"py(
import pytest, lab
@pytest.fixture
def device(device):
    return device
class Base:
    @pytest.fixture(name="device")
    def make(self): return lab.Scanner()
class TestScan(Base):
    def test_class(self, device): device.start()
def test_override(device): device.start()
)py";
    const char* const lab = "class Printer:\n def start(self): pass\nclass Scanner:\n def start(self): pass\n"
                            "class Fax:\n def start(self): pass";
    QCOMPARE(stepsOf(linked({{"lab.py", lab},
                             {"conftest.py", "import lab\n@pytest.fixture\ndef device(): yield lab.Printer()"},
                             {"a/deeper/conftest.py", "import lab\n@pytest.fixture\ndef device(): return lab.Fax()"},
                             {"a/test_it.py", test}})),
             "Class -> Scanner.start\nOverride -> Printer.start\n");
}

void FixturesTest::offersFactories()
{
    const char* const conftest = R"py(
import db
@pytest.fixture
def make_user(request):
    def make(name, age=1):
        """Adds a user."""
        db.insert()
        return db.User()
    return make
@pytest.fixture(autouse=True)
def prepare(request): request.cls.admin = db.User()
)py";
    const LinkedCode code = linked(
        {{"db.py", "def insert(): pass\nclass User:\n def close(self): pass\nclass File:\n def close(self): pass"},
         {"conftest.py", conftest},
         {"test_a.py", "class TestA:\n def test_one(self, make_user): make_user('a').close()\n"
                       " def test_two(self): self.admin.close()"}});
    QCOMPARE(stepsOf(code), "One -> conftest.make_user, User.close\nTwo -> User.close\n");
    QCOMPARE(documentationOf(code, "conftest.make_user"), "Adds a user. | name | age");
}

void FixturesTest::keepsGuessesInsideASuite()
{
    const LinkedCode code =
        linked({{"web/ui.py", "class Driver:\n def go_home(self): pass\n def zoom_in(self): pass"},
                {"web/test_web.py", "def test_web(driver): driver.go_home()"},
                {"app/ui.py", "class Phone:\n def go_home(self): pass"},
                {"app/test_app.py", "def test_app(driver):\n driver.go_home()\n driver.zoom_in()"}});
    QCOMPARE(stepsOf(code), "Web -> Driver.go_home\nApp -> Phone.go_home\n");
}

void FixturesTest::keepsWhatFixturesHandOut()
{
    const char* const test = "import lib\ndef test_order(server):\n lib.log_in()\n server.api.Order().create()";
    CodeSource source = codeSource({{"lib.py", "def log_in(): pass\nclass Server: pass"},
                                    {"conftest.py", "import lib\n@pytest.fixture\ndef server(): return lib.Server()"},
                                    {"test_a.py", test},
                                    {"test_b.py", test}});
    source.isInspected = true;
    const LinkedCode code = linkCode({source}).front();
    QCOMPARE(code.steps.at(1).functions, QStringList({"lib.log_in", "api.Order", "api.Order.create"}));
    QCOMPARE(code.tests.at(1).name, "test_b.py::test_order");
    QCOMPARE(code.unresolved.at(0).name, "server.api.Order");
    QCOMPARE(code.unresolved.at(0).location.line, 4);
}

void FixturesTest::tellsADevicesFailureFromAVerdict()
{
    QCOMPARE(
        stepsOf(linked({{"raid.py", "class Disk:\n def fail(self): pass\nclass TestRun:\n def fail(self): pass"},
                        {"test_a.py", "import raid\ndef test_loss():\n raid.Disk().fail()\n raid.TestRun.fail()"}})),
        "Loss -> Disk.fail\n");
}

void FixturesTest::followsAClassInAnAttributeOfAnother()
{
    const char* const cli = "class Group:\n @classmethod\n def invite(cls): pass\nclass User:\n group = Group";
    QCOMPARE(
        stepsOf(linked({{"cli.py", cli}, {"test_a.py", "def test_invites(server):\n server.cli.User.group.invite()"}})),
        "Invites -> Group.invite\n");
}

TL_TEST(FixturesTest)
#include "fixtures_test.moc"
