*** Settings ***
Resource    oven.resource

*** Test Cases ***
Heats
    # Heat the oven to 180 degrees
    Heat Oven    180
    # Check that the temperature is 180
    Oven Temperature Should Be    180
