"""How many units of each product lie where."""
from collections import Counter, defaultdict

from depot.errors import Refused, require_positive

RECEIVING_BIN = "A1"


class Stock:
    def __init__(self) -> None:
        self.bins: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.reserved: Counter[str] = Counter()
        self.quarantined: Counter[str] = Counter()

    def level(self, sku: str) -> int:
        return sum(self.bins[sku].values())

    def available(self, sku: str) -> int:
        return self.level(sku) - self.reserved[sku]

    def put(self, sku: str, quantity: int, storage_bin: str = RECEIVING_BIN) -> None:
        require_positive(quantity)
        self.bins[sku][storage_bin] += quantity

    def move(self, sku: str, quantity: int, source: str, target: str) -> None:
        if self.bins[sku][source] < quantity:
            raise Refused("the storage bin holds too few units")
        self.put(sku, quantity, target)
        self.bins[sku][source] -= quantity

    def count(self, sku: str, quantity: int, storage_bin: str) -> None:
        missing = self.bins[sku][storage_bin] - quantity
        if missing > self.available(sku):
            raise Refused("reserved stock would be missing")
        self.bins[sku][storage_bin] = quantity

    def reserve(self, sku: str, quantity: int) -> bool:
        if self.available(sku) < quantity:
            return False
        self.reserved[sku] += quantity
        return True

    def pick(self, sku: str, quantity: int) -> None:
        """Take reserved units out of the bins, in the order of the bins' names."""
        self.reserved[sku] -= quantity
        for storage_bin in sorted(self.bins[sku]):
            taken = min(quantity, self.bins[sku][storage_bin])
            self.bins[sku][storage_bin] -= taken
            quantity -= taken

    def restock(self, sku: str, quantity: int) -> None:
        """Returned units join the fullest storage bin."""
        bins = self.bins[sku]
        fullest = max(bins, key=lambda name: bins[name])
        self.put(sku, quantity, fullest)
