import pytest

from lending import Cover


@pytest.mark.parametrize("cover", list(Cover))
def test_covers(desk, cover):
    # Add a book in each cover
    book = desk.add_book("Ivanhoe", cover=cover)
    # Check its cover
    assert book.cover == cover
