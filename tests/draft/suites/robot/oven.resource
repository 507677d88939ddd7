*** Keywords ***
Heat Oven
    [Documentation]    Heats the oven to a temperature.
    [Arguments]    ${degrees}
    Set Test Variable    ${HEAT}    ${degrees}

Oven Temperature Should Be
    [Documentation]    Checks the temperature of the oven.
    [Arguments]    ${degrees}
    Should Be Equal    ${HEAT}    ${degrees}

Open Door
    [Documentation]    Opens the door of the oven.
    No Operation
