#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

class DocumentationTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachStyle_data();
    void readsEachStyle();
    void findsValues();
};

void DocumentationTest::readsEachStyle_data()
{
    QTest::addColumn<QByteArray>("docstring");
    QTest::newRow("Google") << "Open a port.\n\nArgs:\n  port (int): Its number,\n    from one.\n  mode: How.\n\n"
                               "Returns:\n  port: the port."_ba;
    QTest::newRow("NumPy") << "Open a port.\n\nParameters\n----------\nport : int\n    Its number, from one.\n"
                              "mode : str, optional\n    How.\n\nExamples\n--------\nCall it."_ba;
    QTest::newRow("NumPy with other types") << "Open a port.\n\nParameters\n----------\nport : net.Port or None\n"
                                               "    Its number, from one.\nmode : Mode\n    How."_ba;
    QTest::newRow("reST") << "Open a\n``port``.\n\n:param int port: Its number,\n    from one.\n:param mode: How.\n"
                             ":type mode: str\n:returns: nothing"_ba;
    QTest::newRow("Epytext") << "Open a port.\n@param port: Its number, from one.\n@param mode: How.\n@return: x"_ba;
    QTest::newRow("list")
        << "Open a port.\n* `port` : Its number, from one.\n* `mode`[optional]: How.\n\nUsage\n-----\n"
           "result = open(1)"_ba;
    QTest::newRow("columns") << "Open a port.\n\nDescription of argument(s):\nport    Its number,\n        from one.\n"
                                "mode    How."_ba;
    QTest::newRow("samples") << "Open a port.\n\n>>> open(1)\nTrue\n\n```\nopen it\n```\n"
                                "port -- Its number, from one.\nmode -- How."_ba;
}

void DocumentationTest::readsEachStyle()
{
    QFETCH(QByteArray, docstring);
    const QByteArray text = "def open(port, *, mode=1):\n    '''" + docstring.replace("\n", "\n    ") + "\n    '''\n";
    QCOMPARE(documentationOf(linked({{"net.py", text.constData()}}), "net.open"),
             u"Open a port. | port: Its number, from one. | mode: How."_s);
}

void DocumentationTest::findsValues()
{
    const LinkedCode code = linked({{"net.py", R"py(
class Speed(Enum):
    SLOW = 1
    FAST = 2
def tune(speed: Optional[Speed], duplex: Literal["half", "full"], mode):
    """Tune.

    Parameters
    ----------
    mode : {'access', 'trunk'}
        How.
    """
)py"}});
    QCOMPARE(documentationOf(code, "net.tune"),
             u"Tune. | speed [SLOW FAST] | duplex [half full] | mode: How. [access trunk]"_s);
}

TL_TEST(DocumentationTest)
#include "documentation_test.moc"
