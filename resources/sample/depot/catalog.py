"""The products that the warehouse sells."""
from dataclasses import dataclass

from depot.errors import Refused


@dataclass
class Product:
    sku: str
    unit_price: int
    reorder_point: int = 0
    discontinued: bool = False


class Catalog:
    def __init__(self) -> None:
        self.products: dict[str, Product] = {}

    def add(self, sku: str, unit_price: int) -> None:
        if sku in self.products:
            raise Refused("the SKU exists already")
        self.products[sku] = Product(sku, unit_price)

    def find(self, sku: str) -> Product:
        if sku not in self.products:
            raise Refused("unknown SKU")
        return self.products[sku]

    def reprice(self, sku: str, unit_price: int) -> None:
        if unit_price < 0:
            raise Refused("the unit price must not be negative")
        self.find(sku).unit_price = unit_price

    def on_sale(self, sku: str) -> Product:
        product = self.find(sku)
        if product.discontinued:
            raise Refused("the product is discontinued")
        return product
