class Full(Exception):
    pass


class Ticket:
    def __init__(self, plate, size):
        self.plate, self.size, self.state, self.hours = plate, size, "issued", 0


class Garage:
    def issue_ticket(self, plate, size="small"):
        """Issue a ticket for a car."""
        return Ticket(plate, size)

    def check_in(self, ticket):
        """Check the car in."""
        if ticket.state != "issued":
            raise Full()
        ticket.state = "parked"

    def stay(self, ticket, hours):
        """Let a car stay for some hours."""
        ticket.hours += hours

    def fee(self, ticket):
        """The parking fee."""
        return ticket.hours * (5 if ticket.size == "small" else 8)
