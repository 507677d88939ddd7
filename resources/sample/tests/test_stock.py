"""Stock levels, transfers and cycle counts."""
from library.bench import step
from library.customers import open_customer_account
from library.products import create_product, expect_refusal
from library.sales import place_sales_order
from library.stock import add_stock, check_bin_quantity, check_stock_level, record_cycle_count, transfer_stock


def test_stock_level_sums_all_bins():
    with step("Put stock into two storage bins"):
        add_stock("BOLT", 30, "A1")
        add_stock("BOLT", 12, "B2")
    with step("Check the stock level over all storage bins"):
        check_stock_level("BOLT", 42)


def test_transfer_keeps_the_stock_level():
    with step("Add 40 units of stock"):
        add_stock("BOLT", 40)
    with step("Transfer 15 units to another storage bin"):
        transfer_stock("BOLT", 15, "A1", "B2")
    with step("Check the quantity in each storage bin"):
        check_bin_quantity("BOLT", "A1", 25)
        check_bin_quantity("BOLT", "B2", 15)
    with step("Verify that the stock level is unchanged"):
        check_stock_level("BOLT", 40)


def test_transfer_needs_enough_units():
    with step("向库位添加5件库存"):
        add_stock("NUT", 5)
    with step("确认数量不足的库存调拨被拒绝"):
        with expect_refusal("too few"):
            transfer_stock("NUT", 6, "A1", "B2")
    with step("检查库位中的数量"):
        check_bin_quantity("NUT", "A1", 5)


def test_cycle_count_corrects_the_books():
    with step("Add 40 units of stock"):
        add_stock("BOLT", 40)
    with step("Record a cycle count that finds 37 units"):
        record_cycle_count("BOLT", 37)
    with step("Verify that the stock level is corrected"):
        check_stock_level("BOLT", 37)


def test_cycle_count_finds_extra_units():
    with step("向库位添加20件库存"):
        add_stock("NUT", 20, "C3")
    with step("记录循环盘点的结果"):
        record_cycle_count("NUT", 22, "C3")
    with step("检查库存数量已修正"):
        check_stock_level("NUT", 22)


def test_cycle_count_spares_reserved_stock():
    with step("Create a product with 10 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 10)
    with step("Place a sales order for 8 units"):
        account = open_customer_account()
        place_sales_order(account, "BOLT", 8)
    with step("Confirm that a cycle count below the reserved stock is refused"):
        with expect_refusal("reserved stock"):
            record_cycle_count("BOLT", 5)
