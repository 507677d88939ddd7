#include "core/text/checking_verbs.h"
#include "core/text/identifiers.h"
#include "support/testing.h"

using namespace tl;
using namespace tl::testing;

class IdentifiersTest : public QObject {
    Q_OBJECT

private slots:
    void splitsNames()
    {
        QCOMPARE(splitIdentifier(u"_get_BGP__routeTable2").join(' '), "get BGP route Table2");
        QCOMPARE(splitIdentifier(u"OSPFNeighbor").join(' '), "OSPF Neighbor");
        QCOMPARE(splitIdentifier(u"RIPng_IPv6_eBGP").join(' '), "RIPng IPv6 eBGP");
        QCOMPARE(splitIdentifier(u"__"), QStringList());
    }

    void knowsTheCheckingVerbs()
    {
        QVERIFY(opensWithCheckingVerb("Validating the route") && opensWithCheckingVerb("检查路由"));
        QVERIFY(!opensWithCheckingVerb("Checkout the branch") && !opensWithCheckingVerb("Run the check"));
        QVERIFY(hasCheckingVerb(u"routeShouldExist") && hasCheckingVerb(u"do_verify"));
        QVERIFY(!hasCheckingVerb(u"checkout"));
    }
};

TL_TEST(IdentifiersTest)
#include "identifiers_test.moc"
