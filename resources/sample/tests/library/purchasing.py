"""Purchase orders and reordering."""
from depot.purchasing import PurchaseOrder, reorder_report
from library.bench import warehouse


def create_purchase_order(sku, quantity):
    """Create a purchase order for a supplier, and return it.

    Args:
        sku: The SKU of the product.
        quantity: The number of units to buy.
    """
    return PurchaseOrder(sku, quantity)


def receive_goods(purchase, quantity):
    """Book a goods receipt for a purchase order, and fill waiting backorders.

    Args:
        purchase: The purchase order.
        quantity: The number of units that the supplier delivered.
    """
    purchase.receive(warehouse.stock, quantity)
    warehouse.sales.fill_backorders()


def cancel_purchase_order(purchase):
    """Cancel an open purchase order.

    Args:
        purchase: The purchase order.
    """
    purchase.cancel()


def set_reorder_point(sku, quantity):
    """Set the reorder point of a product.

    Args:
        sku: The SKU of the product.
        quantity: The available stock below which it is on the reorder report.
    """
    warehouse.catalog.find(sku).reorder_point = quantity


def check_purchase_status(purchase, expected):
    """Check the status of a purchase order.

    Args:
        purchase: The purchase order.
        expected: "open", "complete" or "cancelled".
    """
    assert purchase.status == expected


def check_reorder_report(expected):
    """Check which products the reorder report lists as below their reorder point.

    Args:
        expected: The expected SKUs, sorted.
    """
    assert reorder_report(warehouse.catalog, warehouse.stock) == expected
