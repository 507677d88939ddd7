"""Account balances and credit limits."""
from library.bench import step
from library.customers import check_account_balance, freeze_customer_account, open_customer_account, record_payment
from library.products import create_product, expect_refusal
from library.sales import place_sales_order, ship_sales_order
from library.stock import add_stock, check_reserved_stock


def test_payment_lowers_the_balance():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Place and ship a sales order for 10 units"):
        account = open_customer_account()
        order = place_sales_order(account, "BOLT", 10)
        ship_sales_order(order)
    with step("Record a payment of 1000"):
        record_payment(account, 1000)
    with step("Check the account balance"):
        check_account_balance(account, 500)


def test_overpayment_is_refused():
    with step("开设一个客户账户"):
        account = open_customer_account()
    with step("确认超过账户余额的付款被拒绝"):
        with expect_refusal("more than the account balance"):
            record_payment(account, 1)
    with step("检查账户余额不变"):
        check_account_balance(account, 0)


def test_credit_limit_stops_an_order():
    with step("Create a product with 20 units in stock"):
        create_product("BOLT")
        add_stock("BOLT", 20)
    with step("Open a customer account with a low credit limit"):
        account = open_customer_account(credit_limit=1000)
    with step("Confirm that a sales order past the credit limit is refused"):
        with expect_refusal("credit limit"):
            place_sales_order(account, "BOLT", 10)
    with step("Verify that there is no reserved stock"):
        check_reserved_stock("BOLT", 0)


def test_frozen_account_cannot_order():
    with step("创建商品并开设客户账户"):
        create_product("NUT")
        account = open_customer_account()
    with step("冻结客户账户"):
        freeze_customer_account(account)
    with step("确认销售订单被拒绝"):
        with expect_refusal("frozen"):
            place_sales_order(account, "NUT", 1)
