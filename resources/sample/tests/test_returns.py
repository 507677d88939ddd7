"""Customer returns and credit notes."""
from library.bench import step
from library.customers import check_account_balance, open_customer_account
from library.products import change_unit_price, create_product, expect_refusal
from library.returns import check_credit_note, check_quarantine, check_return_quote, return_goods
from library.sales import check_order_status, place_sales_order, ship_sales_order
from library.stock import add_stock, check_stock_level


def test_late_return_of_a_discounted_order():
    with step("Create a product with 100 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 100)
    with step("Place and ship a sales order with a volume discount"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 60)
        ship_sales_order(order)
    with step("Return 10 intact units after 20 days"):
        return_goods(order, 10, days=20)
    with step("Check the credit note, less the restocking fee"):
        check_credit_note(order, 765)
    with step("Verify that the returned units raise the stock level"):
        check_stock_level("BOLT", 50)


def test_late_return_goes_back_into_stock():
    with step("创建商品并添加80件库存"):
        create_product("NUT")
        add_stock("NUT", 80)
    with step("创建有批量折扣的销售订单并发货"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 50)
        ship_sales_order(order)
    with step("在25天后办理5件客户退货"):
        return_goods(order, 5, days=25)
    with step("检查退货后的库存数量"):
        check_stock_level("NUT", 35)


def test_two_returns_of_one_order():
    with step("Create a product with 70 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 70)
    with step("Place and ship a sales order with a volume discount"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 70)
        ship_sales_order(order)
    with step("Book two customer returns for the sales order"):
        return_goods(order, 4)
        return_goods(order, 6, days=15)
    with step("Check the stock level after the customer returns"):
        check_stock_level("BOLT", 10)


def test_return_issues_a_credit_note():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place and ship a sales order for 10 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 10)
        ship_sales_order(order)
    with step("Return 3 intact units"):
        return_goods(order, 3)
    with step("Check the credit note"):
        check_credit_note(order, 300)


def test_return_lowers_the_balance():
    with step("创建商品并添加20件库存"):
        create_product("NUT")
        add_stock("NUT", 20)
    with step("创建销售订单并发货"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 8)
        ship_sales_order(order)
    with step("办理2件客户退货"):
        return_goods(order, 2)
    with step("检查账户余额减少"):
        check_account_balance(account, 1100)


def test_return_leaves_the_order_shipped():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place and ship a sales order for 6 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 6)
        ship_sales_order(order)
    with step("Book a customer return for one unit"):
        return_goods(order, 1)
    with step("Check that the order status is still shipped"):
        check_order_status(order, "shipped")


def test_damaged_goods_go_into_quarantine():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place and ship a sales order for 10 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 10)
        ship_sales_order(order)
    with step("Return 2 units as damaged goods"):
        return_goods(order, 2, condition="damaged")
    with step("Verify that the damaged goods are in quarantine"):
        check_quarantine("BOLT", 2)
    with step("Verify that the stock level is unchanged"):
        check_stock_level("BOLT", 10)


def test_damaged_goods_get_no_credit_note():
    with step("创建商品并添加20件库存"):
        create_product("NUT")
        add_stock("NUT", 20)
    with step("创建销售订单并发货"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 10)
        ship_sales_order(order)
    with step("在20天后退回损坏货物"):
        return_goods(order, 4, days=20, condition="damaged")
    with step("检查没有开具退款单"):
        check_credit_note(order, 0)
    with step("检查隔离区中的损坏货物"):
        check_quarantine("NUT", 4)


def test_return_quote_repays_the_unit_price():
    with step("Create a product with a unit price of 250"):
        create_product("BOLT", unit_price=250)
    with step("Place a sales order for 10 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 10)
    with step("Check the return quote for 4 units"):
        check_return_quote(order, 4, 1000)


def test_return_quote_keeps_the_old_price():
    with step("创建一个商品"):
        create_product("NUT")
    with step("创建10件的销售订单"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 10)
    with step("提高商品的单价"):
        change_unit_price("NUT", 150)
    with step("检查退货报价"):
        check_return_quote(order, 2, 200)


def test_return_window_closes():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place and ship a sales order for 10 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 10)
        ship_sales_order(order)
    with step("Confirm that a customer return after the return window is refused"):
        with expect_refusal("return window"):
            return_goods(order, 1, days=31, condition="damaged")


def test_return_needs_a_shipment():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place a sales order for 10 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 10)
    with step("Confirm that a customer return before shipping is refused"):
        with expect_refusal("only shipped units"):
            return_goods(order, 1)
