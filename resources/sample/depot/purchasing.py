"""Purchase orders, which bring goods in from suppliers."""
from dataclasses import dataclass

from depot.catalog import Catalog
from depot.errors import Refused
from depot.stock import Stock


@dataclass
class PurchaseOrder:
    sku: str
    outstanding: int
    status: str = "open"

    def receive(self, stock: Stock, quantity: int) -> None:
        if self.status != "open":
            raise Refused("the purchase order is not open")
        if quantity > self.outstanding:
            raise Refused("more units than were ordered")
        stock.put(self.sku, quantity)
        self.outstanding -= quantity
        if self.outstanding == 0:
            self.status = "complete"

    def cancel(self) -> None:
        if self.status == "complete":
            raise Refused("the purchase order is complete")
        self.status = "cancelled"


def reorder_report(catalog: Catalog, stock: Stock) -> list[str]:
    low = []
    for product in catalog.products.values():
        if not product.discontinued and stock.available(product.sku) < product.reorder_point:
            low.append(product.sku)
    return sorted(low)
