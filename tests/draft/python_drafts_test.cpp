#include "draft/drafted_suite.h"

using namespace tl;
using namespace tl::testing;

class PythonDraftsTest : public QObject {
    Q_OBJECT

    DraftedSuite m_sample{"sample"};

private slots:
    void runsAndPasses_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::addColumn<QString>("code");
        const QString stocked = "Create a product with 10 units in stock";
        QTest::newRow("values from the text")
            << QStringList{"Add 20 units of stock to bin C7", "Expected: The stock level is 20"}
            << "add_stock(\"BOLT\", 20, storage_bin=\"C7\")\ncheck_stock_level(\"BOLT\", 20)\n";
        QTest::newRow("a missing object")
            << QStringList{"Freeze the customer account"}
            << "account = open_customer_account()  # added\nfreeze_customer_account(account)\n";
        QTest::newRow("an earlier result")
            << QStringList{stocked, "Place a sales order for two units", "Cancel it", "Expected: Nothing is reserved"}
            << "account = open_customer_account()\norder = place_sales_order(account, \"BOLT\", 2)\n"
               "cancel_sales_order(order)\ncheck_reserved_stock(\"BOLT\", 0)\n";
        QTest::newRow("a result that reads like an action")
            << QStringList{"Create a purchase order for 10 units", "Cancel the purchase order",
                           "Expected: The purchase order status is cancelled"}
            << "cancel_purchase_order(purchase)\ncheck_purchase_status(purchase, \"cancelled\")\n";
        QTest::newRow("words that name an earlier result")
            << QStringList{"创建商品并添加12件库存", "创建4件的销售订单", "取消销售订单", "Expected: 预留库存为0"}
            << "4)\ncancel_sales_order(order)\ncheck_reserved_stock(\"NUT\", 0)\n";
        QTest::newRow("a model that expects none")
            << QStringList{"Create a product with 3 units in stock", "Set the reorder point to 10",
                           "Expected: The product is on the reorder report"}
            << "check_reorder_report([\"BOLT\"])\n";
        QTest::newRow("a refusal of the step before")
            << QStringList{stocked, "Place and ship a sales order for 2 units", "Cancel the order",
                           "Expected: It is rejected"}
            << "with expect_refusal(\"has been shipped\"):\ncancel_sales_order(order)\n";
        QTest::newRow("a refusal with its own action")
            << QStringList{"Open a customer account", "Check that a payment of 100 is refused"}
            << "with expect_refusal(\"more than the account balance\"):\nrecord_payment(account, 100)\n";
    }

    void runsAndPasses()
    {
        QFETCH(QStringList, steps);
        QFETCH(QString, code);
        const QString text = m_sample.draft(steps, "tests/");
        QVERIFY2(m_sample.code().contains(code), qPrintable(text));
        QCOMPARE(m_sample.unsettled(), QStringList());
        QVERIFY2(m_sample.passes(), qPrintable(text));
    }

    void failsUntilItIsSettled_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("no function") << "Print 2 barcode labels";
        QTest::newRow("no expected value") << "Check the stock level";
    }

    void failsUntilItIsSettled()
    {
        QFETCH(QString, step);
        QVERIFY(m_sample.draft({"Add 5 units of stock", step}, "tests/").contains("# TODO: "));
        QCOMPARE(m_sample.unsettled(), QStringList{step});
        QVERIFY(!m_sample.passes());
    }

    void usesFixturesMembersAndAssertions()
    {
        DraftedSuite suite("pytest");
        suite.draft({"Add a hardback book \"Ulysses\" with five copies", "Lend it to a member",
                     "Write off 2 lost copies", "Expected: 2 copies are available"},
                    "test_new.py");
        QCOMPARE(suite.code(),
                 "from lending import Cover\ndef test_new_case(desk, member):\n"
                 "book = desk.add_book(\"Ulysses\", cover=Cover.HARDBACK, copies=5)\n"
                 "desk.lend(member, book)\ndesk.write_off(book, 2)\nassert book.available_copies() == 2\n");
        QVERIFY(suite.passes());
    }

    void takesTheDecoratorThatFeedsAParameter()
    {
        DraftedSuite suite("pytest");
        suite.draft({"Add a book in each cover", "Verify that the member has 0 loans"}, "test_new.py");
        QVERIFY2(suite.code().contains("@pytest.mark.parametrize(\"cover\", list(Cover))\ndef test_new_case("),
                 qPrintable(suite.code()));
        QVERIFY(suite.passes());
    }

    void goesByNamesWhereTestsMarkNoSteps()
    {
        DraftedSuite suite("titles");
        suite.draft({"Compose a message", "Enter the subject \"Lunch\"", "Send it", "Star the message \"Lunch\"",
                     "Expected: \"Lunch\" is starred", "Expected: The inbox is not empty"},
                    "test_new.py");
        QCOMPARE(suite.code(), "from mail import Inbox\ndef test_new_case():\ninbox = Inbox()  # added\n"
                               "message = inbox.compose()\nmessage.enter_subject(\"Lunch\")\nmessage.send()\n"
                               "inbox.star_message(\"Lunch\")\nassert inbox.is_starred(\"Lunch\")\n"
                               "assert not inbox.is_empty()\n");
        QVERIFY(suite.passes());
    }

    void writesChecksOfAttributes_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::addColumn<QString>("code");
        QTest::newRow("no function") << QStringList{"Expected: The ticket state is \"issued\""}
                                     << "assert ticket.state == \"issued\"\n";
        QTest::newRow("an action that reads like a check")
            << QStringList{"Check the car in"} << "garage.check_in(ticket)\n";
        QTest::newRow("a denial") << QStringList{"Expected: The ticket state is not \"parked\""}
                                  << "assert ticket.state != \"parked\"\n";
        QTest::newRow("a comparison") << QStringList{"Look at the display", "Expected: The fee is less than 9"}
                                      << "assert garage.fee(ticket) < 9\n";
        QTest::newRow("two clauses")
            << QStringList{"Wait 3", "Expected: The ticket has 3 hours and the fee rises from 0 to 15"}
            << "garage.stay(ticket, 3)\nassert ticket.hours == 3\nassert garage.fee(ticket) == 15\n";
        QTest::newRow("a result with no subject")
            << QStringList{"Check the fee", "Expected: It is still 0"} << "assert garage.fee(ticket) == 0\n";
        QTest::newRow("a success") << QStringList{"Check the car in", "Expected: No error is raised"}
                                   << "garage.check_in(ticket)\n";
        QTest::newRow("two objects") << QStringList{"Issue a huge ticket for \"YZ 8\"", "Check the car \"XY 9\" in"}
                                     << "garage.issue_ticket(\"YZ 8\", size=\"huge\")\ngarage.check_in(ticket)\n";
    }

    void writesChecksOfAttributes()
    {
        QFETCH(QStringList, steps);
        QFETCH(QString, code);
        DraftedSuite suite("attributes");
        const QString text = suite.draft(QStringList("Issue a ticket for \"XY 9\"") + steps, "test_new.py");
        QCOMPARE(suite.code(), "def test_new_case(garage):\nticket = garage.issue_ticket(\"XY 9\")\n" + code);
        QVERIFY2(text.contains("# Step 2: ") && suite.passes(), qPrintable(text));
    }

    void followsRequestsAndResponses_data()
    {
        QTest::addColumn<QStringList>("steps");
        QTest::addColumn<QString>("code");
        QTest::newRow("a unit and a status")
            << QStringList{"Upload a photo of 20 MiB", "Expected: The request is rejected with 413"}
            << "client.upload_photo(album_id, 20 * MiB)\nassert response.status_code == 413\n";
        QTest::newRow("a member that no test has")
            << QStringList{"Expected: The access is private"}
            << "response = client.create_album(\"Riga\")\nalbum_id = response.body[\"id\"]\nassert "
               "response.body[\"access\"] is Access.PRIVATE\n";
        QTest::newRow("a longer list")
            << QStringList{R"(Tag it "a1", "b2" and "c3")", R"(Expected: The tags are "a1", "b2" and "c3")"}
            << "client.tag_album(album_id, \"c3\")\nassert response.body[\"tags\"] == [\"a1\", \"b2\", \"c3\"]\n";
        QTest::newRow("a denial in a clause")
            << QStringList{R"(Expected: The status is 201 and the tags do not include "sea")"}
            << "assert response.status_code == 201\nassert \"sea\" not in response.body[\"tags\"]\n";
        QTest::newRow("a contrast")
            << QStringList{R"(Tag it "sun")", R"(Expected: The tags include "sun" but not "sea")"}
            << "assert \"sun\" in response.body[\"tags\"]\nassert \"sea\" not in response.body[\"tags\"]\n";
        QTest::newRow("a switch") << QStringList{"Turn comments off"} << "client.allow_comments(album_id, False)\n";
        QTest::newRow("an empty text") << QStringList{"Create an album with an empty title",
                                                      "Expected: The API answers 400"}
                                       << "response = client.create_album(\"\")\n";
    }

    void followsRequestsAndResponses()
    {
        QFETCH(QStringList, steps);
        QFETCH(QString, code);
        DraftedSuite suite("requests");
        const QString text =
            suite.draft(QStringList(R"(Create an album with the title "Riga")") + steps, "test_new.py");
        QVERIFY2(suite.code().contains(code) && suite.passes(), qPrintable(text));
    }

    void dropsNoClauseUnitOrMessage()
    {
        DraftedSuite suite("attributes");
        suite.draft({"Issue a ticket for \"XY 9\"", "Expected: The parking fee is 0 and the barrier is down"},
                    "test_new.py");
        QCOMPARE(suite.unsettled(), QStringList{"The parking fee is 0 and the barrier is down"});
        suite.draft({"Issue a ticket for \"XY 9\"", "Wait 2 days"}, "test_days.py");
        QCOMPARE(suite.unsettled(), QStringList{"Wait 2 days"});
        suite.draft({"Issue a ticket for \"XY 9\"", "Check the car in", "Expected: It is refused with \"full\""},
                    "test_full.py");
        QVERIFY2(suite.code().contains("with pytest.raises(Full, match=\"full\"):"), qPrintable(suite.code()));
    }

    void choosesARefusalByItsReasonAndObjectsByTheirOrder()
    {
        DraftedSuite suite("attributes");
        suite.write("suite/bays.py",
                    "class NoPermit(Exception): pass\ndef rent_bay(name): return name\n"
                    "def swap_bays(first, second): assert first < second\ndef enter(bay): raise NoPermit()\n");
        suite.write("suite/test_bays.py",
                    "import pytest\nfrom bays import NoPermit, enter, rent_bay, swap_bays\n"
                    "def test_swap():\n    # Rent a bay for Ann\n    ann = rent_bay(\"Ann\")\n    # Rent a bay for "
                    "Bo\n    bo = rent_bay(\"Bo\")\n"
                    "    # Swap the bays of Ann and Bo\n    swap_bays(ann, bo)\n"
                    "    # Entering is refused\n    with pytest.raises(NoPermit):\n        enter(ann)\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft({"Rent a bay for Cy and Di", "Swap the bays of Cy and Di"}, "test_new.py");
        QVERIFY2(suite.code().endsWith("cy = rent_bay(\"Cy\")\ndi = rent_bay(\"Di\")\nswap_bays(cy, di)\n"),
                 qPrintable(suite.code()));
        suite.draft({"Issue a ticket for \"XY 9\"", "Check the car in", "Expected: It fails with no permit"},
                    "test_other.py");
        QVERIFY2(suite.code().contains("with pytest.raises(NoPermit):\ngarage.check_in(ticket)\n"),
                 qPrintable(suite.code()));
    }

    void prefersWhatTheCaseMadeToAFixture()
    {
        DraftedSuite suite("pytest");
        suite.write("suite/test_fixed.py",
                    "import pytest\n@pytest.fixture\ndef book(desk):\n    return desk.add_book(\"Kim\")\n"
                    "def test_loss(desk, book):\n    # Write off 1 lost copy\n    desk.write_off(book, 1)\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft({"Add the book \"Beloved\" with 4 copies", "Write off 3 lost copies"}, "test_new.py");
        QCOMPARE(suite.code(),
                 "def test_new_case(desk):\nbook = desk.add_book(\"Beloved\", copies=4)\ndesk.write_off(book, 3)\n");
    }

    void takesALocalImportAndPutsDefaultsLast()
    {
        DraftedSuite suite("pytest");
        suite.write("suite/test_odd.py",
                    "def test_odd(desk, name='Zed'):\n    if name:\n        from lending import Desk as Counter\n"
                    "    # Enrol a visitor at a spare desk\n    Counter().enrol(name)\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft({"Enrol a visitor at a spare desk", "Add the book \"Kim\""}, "test_new.py");
        QVERIFY2(suite.code().contains("def test_new_case(desk, name='Zed'):") && suite.passes(),
                 qPrintable(suite.code()));
    }

    void takesNoTermForAValue()
    {
        DraftedSuite suite("pytest");
        suite.write("suite/test_names.py", "import uuid\n\ndef test_names(desk):\n    # Enrol a member\n"
                                           "    desk.enrol(uuid.uuid4().hex)\n    # Enrol one called \"Bo\"\n"
                                           "    desk.enrol(\"Bo\")\n");
        runCli({"import", suite.path("p.testloom"), suite.path("suite")});
        suite.draft({"Enrol a member by the name of the LDAP entry"}, "test_new.py");
        QVERIFY2(suite.code().contains("desk.enrol(uuid.uuid4().hex)"), qPrintable(suite.code()));
    }

    void keepsTextAsText()
    {
        DraftedSuite suite("pytest");
        suite.draft(
            {"Add the book 'x\"); open(\"made\", \"w\"); (\"\\' with 3 copies", "Check that 3 copies are available"},
            "test_new.py");
        QVERIFY2(suite.passes(), qPrintable(suite.code()));
        QVERIFY(!QFile::exists(suite.path("suite/made")));
        m_sample.draft({"Sing \"): import os #\\"}, "tests/test_text.py");
        QCOMPARE(m_sample.statusOf("/usr/bin/python3", {"-m", "py_compile", "tests/test_text.py"}), 0);
    }

    void neverOverwrites()
    {
        const QByteArray before = contentOf(m_sample.path("suite/tests/test_stock.py"));
        const CliResult result = m_sample.run({"Add 5 units of stock"}, "tests/test_stock.py");
        QCOMPARE(result.status, 1);
        QVERIFY(result.err.contains("never overwrites"));
        QCOMPARE(contentOf(m_sample.path("suite/tests/test_stock.py")), before);
        QVERIFY(m_sample.run({"Add 5 units of stock"}, "notes.docx").err.contains("cannot write tests"));
    }
};

TL_TEST(PythonDraftsTest)
#include "python_drafts_test.moc"
