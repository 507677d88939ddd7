"""Customer returns."""
from depot.returns import credit_for, return_damaged, return_intact
from library.bench import warehouse


def return_goods(order, quantity, days=1, condition="intact"):
    """Book a customer return for a shipped sales order, which issues a credit note.

    Args:
        order: The sales order.
        quantity: The number of returned units.
        days: The days since shipping.
        condition: "intact" goods go back into stock, and "damaged" goods into quarantine.
    """
    book = return_damaged if condition == "damaged" else return_intact
    book(warehouse.stock, order, quantity, days)


def check_return_quote(order, quantity, expected):
    """Check the return quote: what a prompt customer return would be credited.

    Args:
        order: The sales order.
        quantity: The number of units to quote for.
        expected: The expected amount, in cents.
    """
    assert credit_for(order, quantity, days=0) == expected


def check_credit_note(order, expected):
    """Check the amount of the latest credit note, after any restocking fee.

    Args:
        order: The sales order whose goods came back.
        expected: The expected amount, in cents.
    """
    assert order.last_credit_note == expected


def check_quarantine(sku, expected):
    """Check how many damaged goods are in quarantine.

    Args:
        sku: The SKU of the product.
        expected: The expected number of units.
    """
    assert warehouse.stock.quarantined[sku] == expected
