from behave import given, then, when


@given("an account with {amount:d} euros")
def open_account(context, amount):
    context.balance = amount


@when("I withdraw {amount:d} euros")
def withdraw(context, amount):
    context.balance -= amount


@when("I deposit {amount:d} euros")
def deposit(context, amount):
    context.balance += amount


@then("the balance is {amount:d} euros")
def check_balance(context, amount):
    assert context.balance == amount
