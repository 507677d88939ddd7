import pytest

from garage import Garage


@pytest.fixture
def garage():
    return Garage()
