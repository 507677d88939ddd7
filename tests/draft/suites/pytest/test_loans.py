import pytest

from lending import Cover


def test_lending_takes_a_copy(desk, member):
    # Add the book "Dune" with 3 copies
    book = desk.add_book("Dune", copies=3)
    # Lend the book to the member
    desk.lend(member, book)
    # Check that 2 copies are available
    assert book.available_copies() == 2
    # Verify that the member has 1 loan
    assert desk.count_loans(member) == 1


def test_return_frees_a_copy(desk, member):
    # Add the hardback book "Emma"
    book = desk.add_book("Emma", cover=Cover.HARDBACK)
    # Lend the book
    desk.lend(member, book)
    # Return the book
    desk.take_back(member, book)
    # Check that the member has 0 loans
    assert desk.count_loans(member) == 0


def test_last_copy(desk, member):
    # Add the book "Kim"
    book = desk.add_book("Kim")
    # Lend the book to the member
    desk.lend(member, book)
    # Check that lending it again fails
    with pytest.raises(LookupError, match="no copy"):
        desk.lend(member, book)
