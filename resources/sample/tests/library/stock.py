"""Stock levels and storage bins."""
from library.bench import warehouse


def add_stock(sku, quantity, storage_bin="A1"):
    """Put units of a product into a storage bin, which raises its stock level.

    Args:
        sku: The SKU of the product.
        quantity: The number of units.
        storage_bin: The storage bin that takes them.
    """
    warehouse.stock.put(sku, quantity, storage_bin)
    warehouse.sales.fill_backorders()


def transfer_stock(sku, quantity, source, target):
    """Move units from one storage bin to another. A stock transfer keeps the stock level.

    Args:
        sku: The SKU of the product.
        quantity: The number of units.
        source: The storage bin that they leave.
        target: The storage bin that takes them.
    """
    warehouse.stock.move(sku, quantity, source, target)


def record_cycle_count(sku, quantity, storage_bin="A1"):
    """Record a cycle count, which corrects a storage bin to the counted quantity.

    Args:
        sku: The SKU of the product.
        quantity: The counted quantity.
        storage_bin: The storage bin that was counted.
    """
    warehouse.stock.count(sku, quantity, storage_bin)


def check_stock_level(sku, expected):
    """Check the stock level of a product: its units in all storage bins, returned goods included.

    Args:
        sku: The SKU of the product.
        expected: The expected stock level.
    """
    level = warehouse.stock.level(sku)
    assert level == expected, f"the stock level of {sku} is {level}, not {expected}"


def check_reserved_stock(sku, expected):
    """Check how much stock is reserved for sales orders.

    Args:
        sku: The SKU of the product.
        expected: The expected reserved stock.
    """
    assert warehouse.stock.reserved[sku] == expected


def check_bin_quantity(sku, storage_bin, expected):
    """Check how many units of a product one storage bin holds.

    Args:
        sku: The SKU of the product.
        storage_bin: The storage bin to look into.
        expected: The expected quantity.
    """
    assert warehouse.stock.bins[sku][storage_bin] == expected
