"""Purchase orders and the reorder report."""
from library.bench import step
from library.customers import open_customer_account
from library.products import create_product, discontinue_product, expect_refusal
from library.purchasing import (
    cancel_purchase_order, check_purchase_status, check_reorder_report, create_purchase_order, receive_goods,
    set_reorder_point,
)
from library.sales import check_order_status, place_sales_order, ship_sales_order
from library.stock import add_stock, check_reserved_stock, check_stock_level


def test_last_receipt_completes_the_purchase():
    with step("Create a purchase order for 100 units"):
        purchase = create_purchase_order("BOLT", 100)
    with step("Book a goods receipt for a part of it"):
        receive_goods(purchase, 60)
    with step("Check that the purchase order is still open"):
        check_purchase_status(purchase, "open")
    with step("Receive the remaining goods"):
        receive_goods(purchase, 40)
    with step("Check the purchase order and the stock level"):
        check_purchase_status(purchase, "complete")
        check_stock_level("BOLT", 100)


def test_receipt_fills_a_backorder():
    with step("创建一个商品"):
        create_product("NUT")
    with step("创建没有库存的销售订单"):
        account = open_customer_account()
        order = place_sales_order(account, "NUT", 5)
    with step("创建采购订单并登记收货"):
        purchase = create_purchase_order("NUT", 10)
        receive_goods(purchase, 10)
    with step("检查缺货订单获得预留库存"):
        check_order_status(order, "reserved")
        check_reserved_stock("NUT", 5)
    with step("发货并检查剩余的库存数量"):
        ship_sales_order(order)
        check_stock_level("NUT", 5)


def test_cancelled_purchase_takes_no_goods():
    with step("Create a purchase order for 10 units"):
        purchase = create_purchase_order("BOLT", 10)
    with step("Cancel the purchase order"):
        cancel_purchase_order(purchase)
    with step("Confirm that a goods receipt is refused"):
        with expect_refusal("not open"):
            receive_goods(purchase, 10)


def test_low_stock_is_reported():
    with step("Create a product with 12 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 12)
    with step("Set the reorder point to 10"):
        set_reorder_point("BOLT", 10)
    with step("Verify that the reorder report is empty"):
        check_reorder_report([])
    with step("Place a sales order for 5 units"):
        account = open_customer_account()
        place_sales_order(account, "BOLT", 5)
    with step("Check that the reorder report lists the product"):
        check_reorder_report(["BOLT"])


def test_discontinued_product_is_not_reordered():
    with step("创建商品并设置补货点"):
        create_product("HINGE")
        set_reorder_point("HINGE", 10)
    with step("停售该商品"):
        discontinue_product("HINGE")
    with step("检查补货报告为空"):
        check_reorder_report([])
