import pytest

from garage import Full


def test_parking(garage):
    # Step 1: Issue a ticket for "AB 1"
    ticket = garage.issue_ticket("AB 1")
    # Step 2: Check the car in
    garage.check_in(ticket)
    # Step 3: The ticket state is "parked"
    assert ticket.state == "parked"
    # Step 4: Checking in again is refused
    with pytest.raises(Full):
        garage.check_in(ticket)


def test_fee(garage):
    # Step 1: Issue a large ticket for "CD 2"
    ticket = garage.issue_ticket("CD 2", size="large")
    # Step 2: Wait 2 hours
    garage.stay(ticket, 2)
    # Step 3: The ticket has 2 hours
    assert ticket.hours == 2
    # Step 4: The fee is 16
    assert garage.fee(ticket) == 16
