class Inbox:
    def __init__(self):
        self.subjects = []
        self.starred = set()

    def compose(self) -> "Message":
        return Message(self)

    def star_message(self, subject: str):
        self.starred.add(subject)

    def delete_message(self, subject: str):
        self.subjects.remove(subject)

    def is_empty(self) -> bool:
        return not self.subjects

    def is_starred(self, subject: str) -> bool:
        return subject in self.starred


class Message:
    def __init__(self, inbox):
        self.inbox = inbox

    def enter_subject(self, subject: str):
        self.subject = subject

    def send(self):
        self.inbox.subjects.append(self.subject)
