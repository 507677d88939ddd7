"""Sales orders, from placing to shipping."""
from dataclasses import dataclass

from depot import pricing
from depot.accounts import Account
from depot.catalog import Product
from depot.errors import Refused, require_positive
from depot.stock import Stock


@dataclass
class SalesOrder:
    account: Account
    sku: str
    quantity: int
    unit_price: int
    discount: int
    shipping_fee: int
    status: str = "backorder"
    returned: int = 0
    last_credit_note: int = 0

    def total(self) -> int:
        return self.quantity * self.unit_price - self.discount + self.shipping_fee


class Sales:
    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self.orders: list[SalesOrder] = []

    def place(self, account: Account, product: Product, quantity: int, express: bool) -> SalesOrder:
        require_positive(quantity)
        value = quantity * product.unit_price
        discount = pricing.volume_discount(value, quantity)
        fee = pricing.shipping_fee(value - discount, express)
        order = SalesOrder(account, product.sku, quantity, product.unit_price, discount, fee)
        account.approve(order.total())
        self.orders.append(order)
        self.fill_backorders()
        return order

    def fill_backorders(self) -> None:
        for order in self.orders:
            if order.status == "backorder" and self.stock.reserve(order.sku, order.quantity):
                order.status = "reserved"

    def cancel(self, order: SalesOrder) -> None:
        if order.status == "shipped":
            raise Refused("the sales order has been shipped")
        if order.status == "reserved":
            self.stock.reserved[order.sku] -= order.quantity
        order.status = "cancelled"
        self.fill_backorders()

    def ship(self, order: SalesOrder) -> None:
        if order.status != "reserved":
            raise Refused("the sales order has no reserved stock")
        self.stock.pick(order.sku, order.quantity)
        order.account.balance += order.total()
        order.status = "shipped"
