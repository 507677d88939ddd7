import pytest

from library.bench import _reset


@pytest.fixture(autouse=True)
def empty_warehouse():
    _reset()
