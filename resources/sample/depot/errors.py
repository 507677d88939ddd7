"""The one way in which Depot says no."""


class Refused(Exception):
    """A request broke a business rule, and changed nothing."""


def require_positive(quantity: int) -> None:
    if quantity <= 0:
        raise Refused("the quantity must be positive")
