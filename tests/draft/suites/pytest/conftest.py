import pytest

from lending import Desk


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def member(desk):
    return desk.enrol("Ann")
