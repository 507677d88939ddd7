"""Goods that customers send back."""
from depot.errors import Refused
from depot.sales import SalesOrder
from depot.stock import Stock

RETURN_WINDOW_DAYS = 30
FREE_RETURN_DAYS = 14
RESTOCKING_FEE_PERCENT = 15


def require_returnable(order: SalesOrder, quantity: int, days: int) -> None:
    if order.status != "shipped" or days > RETURN_WINDOW_DAYS or not 0 < quantity <= order.quantity - order.returned:
        raise Refused("only shipped units can be returned, within the return window")


def return_intact(stock: Stock, order: SalesOrder, quantity: int, days: int) -> None:
    """Credit the returned units, and put them back on sale."""
    require_returnable(order, quantity, days)
    order.last_credit_note = credit_for(order, quantity, days)
    order.account.balance -= order.last_credit_note
    order.returned += quantity
    stock.restock(order.sku, order.quantity)


def return_damaged(stock: Stock, order: SalesOrder, quantity: int, days: int) -> None:
    """Keep the returned units from being sold. The carrier makes good the damage."""
    require_returnable(order, quantity, days)
    order.returned += quantity
    stock.quarantined[order.sku] += quantity


def credit_for(order: SalesOrder, quantity: int, days: int) -> int:
    """What intact units would be credited, so many days after shipping."""
    amount = quantity * order.unit_price
    if order.discount:
        share = order.discount * quantity // order.quantity
        amount -= share
    if days > FREE_RETURN_DAYS:
        fee = amount * RESTOCKING_FEE_PERCENT // 100
        amount -= fee
    return amount
