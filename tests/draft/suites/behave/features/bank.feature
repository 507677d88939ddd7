Feature: Bank

  Scenario: Withdraw
    Given an account with 100 euros
    When I withdraw 30 euros
    Then the balance is 70 euros
