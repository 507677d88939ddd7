import functools
from behave import given
from net import Net as N, step


class Port(N):
    def open(self, speed: int = 10, *more) -> "Port":
        """Open the port.

        Args:
            speed (int): One of `10`, `100`.

        :param more: Others.
        """
        return self


@given("port {name:d} is open")
def is_open(context, name):
    Port().open(name)


def test_open(port: Port):
    with step(f"Step 1: open {port}"):
        functools.partial(port.open, 1)
    step("Check %s" % port + "!")
    # Open it again
    is_open(None, port.open().open())
