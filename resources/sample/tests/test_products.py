"""Products in the catalog."""
from library.bench import step
from library.customers import open_customer_account
from library.products import change_unit_price, check_unit_price, create_product, discontinue_product, expect_refusal
from library.sales import place_sales_order
from library.stock import check_stock_level


def test_new_product_has_its_price():
    with step("Create a product with a unit price of 250"):
        create_product("BOLT", unit_price=250)
    with step("Check the unit price in the catalog"):
        check_unit_price("BOLT", 250)
    with step("Verify that the stock level is zero"):
        check_stock_level("BOLT", 0)


def test_duplicate_sku_is_refused():
    with step("Create a product"):
        create_product("BOLT")
    with step("Confirm that a second product with the same SKU is refused"):
        with expect_refusal("exists already"):
            create_product("BOLT")


def test_unit_price_can_change():
    with step("创建一个商品"):
        create_product("NUT")
    with step("把单价修改为120分"):
        change_unit_price("NUT", 120)
    with step("检查商品的单价"):
        check_unit_price("NUT", 120)


def test_negative_price_is_refused():
    with step("Add a product to the catalog"):
        create_product("NUT")
    with step("Confirm that a negative unit price is refused"):
        with expect_refusal("negative"):
            change_unit_price("NUT", -1)
    with step("Verify that the unit price is unchanged"):
        check_unit_price("NUT", 100)


def test_discontinued_product_cannot_be_ordered():
    with step("Create a product and open a customer account"):
        create_product("HINGE")
        account = open_customer_account()
    with step("Discontinue the product"):
        discontinue_product("HINGE")
    with step("Confirm that a sales order for it is refused"):
        with expect_refusal("discontinued"):
            place_sales_order(account, "HINGE", 1)
