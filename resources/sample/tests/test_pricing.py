"""Discounts, fees and order totals."""
from library.bench import step
from library.customers import open_customer_account
from library.products import change_unit_price, create_product
from library.sales import (
    check_order_total, check_shipping_fee, check_volume_discount, place_sales_order, ship_sales_order,
)
from library.stock import add_stock


def test_small_order_pays_shipping():
    with step("Create a product with 49 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 49)
    with step("Place and ship a sales order for 49 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 49)
        ship_sales_order(order)
    with step("Verify that there is no volume discount"):
        check_volume_discount(order, 0)
    with step("Check the shipping fee of standard delivery"):
        check_shipping_fee(order, 500)


def test_volume_discount_starts_at_fifty():
    with step("创建一个商品"):
        create_product("NUT")
    with step("创建50件的销售订单"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 50)
    with step("检查批量折扣"):
        check_volume_discount(order, 500)
    with step("检查订单总额"):
        check_order_total(order, 5000)


def test_large_order_ships_free():
    with step("Create a costly product with 5 units in stock"):
        create_product("DRILL", unit_price=2500)
        add_stock("DRILL", 5)
    with step("Place and ship a sales order for 4 units"):
        account = open_customer_account()
        order = place_sales_order(account, "DRILL", 4)
        ship_sales_order(order)
    with step("Verify that the shipping fee is waived"):
        check_shipping_fee(order, 0)


def test_express_delivery_is_never_free():
    with step("Create a costly product with 5 units in stock"):
        create_product("DRILL", unit_price=2500)
        add_stock("DRILL", 5)
    with step("Place and ship a sales order with express delivery"):
        account = open_customer_account()
        order = place_sales_order(account, "DRILL", 4, delivery="express")
        ship_sales_order(order)
    with step("Check the shipping fee and the order total"):
        check_shipping_fee(order, 1500)
        check_order_total(order, 11500)


def test_order_keeps_its_price():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place a sales order for 10 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 10)
    with step("Raise the unit price"):
        change_unit_price("BOLT", 300)
    with step("Ship the sales order"):
        ship_sales_order(order)
    with step("Verify that the order total is unchanged"):
        check_order_total(order, 1500)
