from mail import Inbox


def test_deleted_mail_is_gone():
    inbox = Inbox()
    message = inbox.compose()
    message.enter_subject("Minutes")
    message.send()
    inbox.delete_message("Minutes")
    assert inbox.is_empty()


def test_mail_arrives():
    inbox = Inbox()
    message = inbox.compose()
    message.enter_subject("Agenda")
    message.send()
    assert not inbox.is_empty()
