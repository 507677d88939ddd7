"""Customer accounts."""
from depot.accounts import Account


def open_customer_account(credit_limit=1_000_000):
    """Open a customer account, and return it.

    Args:
        credit_limit: The credit limit, in cents.
    """
    return Account(credit_limit)


def freeze_customer_account(account):
    """Freeze a customer account, so that it can place no sales order.

    Args:
        account: The customer account.
    """
    account.frozen = True


def record_payment(account, amount):
    """Record a payment from a customer, which lowers the account balance.

    Args:
        account: The customer account.
        amount: The amount paid, in cents.
    """
    account.pay(amount)


def check_account_balance(account, expected):
    """Check the account balance: what the customer owes.

    Args:
        account: The customer account.
        expected: The expected account balance, in cents.
    """
    assert account.balance == expected
