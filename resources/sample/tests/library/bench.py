"""The warehouse under test, and the marker of a step."""
from contextlib import contextmanager
from types import SimpleNamespace

from depot.catalog import Catalog
from depot.sales import Sales
from depot.stock import Stock

warehouse = SimpleNamespace()


def _reset():
    warehouse.catalog = Catalog()
    warehouse.stock = Stock()
    warehouse.sales = Sales(warehouse.stock)


@contextmanager
def step(text):
    """Mark one step of a test case."""
    print(text)
    yield
