"""A lending library's desk."""
import enum


class Cover(enum.Enum):
    PAPERBACK = 1
    HARDBACK = 2


class Book:
    def __init__(self, title, copies, cover):
        self.title, self.copies, self.cover = title, copies, cover

    def available_copies(self):
        """The number of copies on the shelf."""
        return self.copies


class Desk:
    def __init__(self):
        self.loans = []

    def enrol(self, name):
        """Enrol a new member."""
        return name

    def add_book(self, title, copies=1, cover=Cover.PAPERBACK):
        """Add a book to the catalogue."""
        return Book(title, copies, cover)

    def lend(self, member, book):
        """Lend a book to a member."""
        if book.copies == 0:
            raise LookupError("no copy left")
        book.copies -= 1
        self.loans.append((member, book))

    def take_back(self, member, book):
        """Take back a book that a member returns."""
        self.loans.remove((member, book))
        book.copies += 1

    def write_off(self, book, copies):
        """Write off lost copies of a book."""
        book.copies -= copies

    def count_loans(self, member):
        """Count the loans of a member."""
        return sum(holder == member for holder, _ in self.loans)
