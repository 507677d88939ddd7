import pytest

from photos import Client


@pytest.fixture
def client():
    return Client()
