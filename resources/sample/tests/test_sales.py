"""Sales orders, from placing to shipping."""
from library.bench import step
from library.customers import check_account_balance, open_customer_account
from library.products import create_product, expect_refusal
from library.sales import cancel_sales_order, check_order_status, place_sales_order, ship_sales_order
from library.stock import add_stock, check_bin_quantity, check_reserved_stock, check_stock_level


def test_order_reserves_stock():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place a sales order for 5 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 5)
    with step("Check that the order status is reserved"):
        check_order_status(order, "reserved")
    with step("Check the reserved stock"):
        check_reserved_stock("BOLT", 5)


def test_shipping_lowers_the_stock_level():
    with step("创建商品并添加20件库存"):
        create_product("NUT")
        add_stock("NUT", 20)
    with step("创建销售订单并发货"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 5)
        ship_sales_order(order)
    with step("检查订单状态为已发货"):
        check_order_status(order, "shipped")
    with step("检查库存数量减少"):
        check_stock_level("NUT", 15)


def test_shipping_picks_bins_in_order():
    with step("Create a product with stock in two storage bins"):
        create_product("BOLT")
        add_stock("BOLT", 4)
        add_stock("BOLT", 10, "B2")
    with step("Place and ship a sales order for 6 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 6)
        ship_sales_order(order)
    with step("Verify that the first storage bin is emptied first"):
        check_bin_quantity("BOLT", "A1", 0)
        check_bin_quantity("BOLT", "B2", 8)


def test_cancelling_releases_reserved_stock():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place a sales order for 5 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 5)
    with step("Cancel the sales order"):
        cancel_sales_order(order)
    with step("Verify that the reserved stock is released"):
        check_reserved_stock("BOLT", 0)
    with step("Check that the order status is cancelled"):
        check_order_status(order, "cancelled")


def test_shipped_order_cannot_be_cancelled():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place and ship a sales order for 5 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 5)
        ship_sales_order(order)
    with step("Confirm that cancelling the shipped order is refused"):
        with expect_refusal("has been shipped"):
            cancel_sales_order(order)


def test_backorder_cannot_be_shipped():
    with step("创建商品并添加3件库存"):
        create_product("NUT")
        add_stock("NUT", 3)
    with step("创建超过可用库存的销售订单"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 5)
    with step("检查订单状态为缺货"):
        check_order_status(order, "backorder")
    with step("确认缺货订单的发货被拒绝"):
        with expect_refusal("no reserved stock"):
            ship_sales_order(order)


def test_cancelling_fills_a_backorder():
    with step("Create a product with 10 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 10)
    with step("Place two sales orders that need more than the available stock"):
        account = open_customer_account()
        first = place_sales_order(account, "BOLT", 8)
        second = place_sales_order(account, "BOLT", 6)
    with step("Cancel the first sales order"):
        cancel_sales_order(first)
    with step("Verify that the backorder now has reserved stock"):
        check_order_status(second, "reserved")
        check_reserved_stock("BOLT", 6)
    with step("Ship the second sales order"):
        ship_sales_order(second)
    with step("Check the account balance"):
        check_account_balance(account, 1100)
