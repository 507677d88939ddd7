"""Discounts and fees."""

DISCOUNT_FROM_UNITS = 50
DISCOUNT_PERCENT = 10
FREE_SHIPPING_FROM = 10_000
STANDARD_FEE = 500
EXPRESS_FEE = 1_500


def volume_discount(value: int, quantity: int) -> int:
    if quantity >= DISCOUNT_FROM_UNITS:
        return value * DISCOUNT_PERCENT // 100
    return 0


def shipping_fee(value: int, express: bool) -> int:
    if express:
        return EXPRESS_FEE
    if value >= FREE_SHIPPING_FROM:
        return 0
    return STANDARD_FEE
