"""Sales orders."""
from library.bench import warehouse


def place_sales_order(account, sku, quantity, delivery="standard"):
    """Place a sales order, and return it. It reserves stock, or waits as a backorder.

    Args:
        account: The customer account that orders.
        sku: The SKU of the product.
        quantity: The number of units.
        delivery: "standard" or "express" delivery.
    """
    return warehouse.sales.place(account, warehouse.catalog.on_sale(sku), quantity, delivery == "express")


def cancel_sales_order(order):
    """Cancel a sales order, and release its reserved stock.

    Args:
        order: The sales order.
    """
    warehouse.sales.cancel(order)


def ship_sales_order(order):
    """Ship a sales order: pick its goods, and charge the customer account.

    Args:
        order: The sales order.
    """
    warehouse.sales.ship(order)


def check_order_status(order, expected):
    """Check the order status of a sales order.

    Args:
        order: The sales order.
        expected: "backorder", "reserved", "shipped" or "cancelled".
    """
    assert order.status == expected


def check_order_total(order, expected):
    """Check the order total, with its volume discount and shipping fee.

    Args:
        order: The sales order.
        expected: The expected order total, in cents.
    """
    assert order.total() == expected


def check_volume_discount(order, expected):
    """Check the volume discount of a sales order.

    Args:
        order: The sales order.
        expected: The expected volume discount, in cents.
    """
    assert order.discount == expected


def check_shipping_fee(order, expected):
    """Check the shipping fee of a sales order.

    Args:
        order: The sales order.
        expected: The expected shipping fee, in cents.
    """
    assert order.shipping_fee == expected
