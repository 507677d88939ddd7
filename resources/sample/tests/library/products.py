"""Products, and refused requests."""
import pytest

from depot.errors import Refused
from library.bench import warehouse


def create_product(sku, unit_price=100):
    """Add a product to the catalog.

    Args:
        sku: The stock keeping unit (SKU) of the new product.
        unit_price: The unit price, in cents.
    """
    warehouse.catalog.add(sku, unit_price)


def change_unit_price(sku, unit_price):
    """Change the unit price of a product. A sales order that was placed earlier keeps its price.

    Args:
        sku: The SKU of the product.
        unit_price: The new unit price, in cents.
    """
    warehouse.catalog.reprice(sku, unit_price)


def discontinue_product(sku):
    """Discontinue a product, so that no new sales order can name it.

    Args:
        sku: The SKU of the product.
    """
    warehouse.catalog.find(sku).discontinued = True


def check_unit_price(sku, expected):
    """Check the unit price of a product in the catalog.

    Args:
        sku: The SKU of the product.
        expected: The expected unit price, in cents.
    """
    assert warehouse.catalog.find(sku).unit_price == expected


def expect_refusal(reason):
    """Check that the request inside this `with` block is refused.

    Args:
        reason: A part of the error message.
    """
    return pytest.raises(Refused, match=reason)
