"""What each customer owes."""
from dataclasses import dataclass

from depot.errors import Refused


@dataclass
class Account:
    credit_limit: int
    balance: int = 0
    frozen: bool = False

    def approve(self, amount: int) -> None:
        if self.frozen:
            raise Refused("the customer account is frozen")
        if self.balance + amount > self.credit_limit:
            raise Refused("the credit limit would be passed")

    def pay(self, amount: int) -> None:
        if amount > self.balance:
            raise Refused("the payment is more than the account balance")
        self.balance -= amount
