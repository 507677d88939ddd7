*** Settings ***
Library    net.py    AS    N
*** Test Cases ***
Open Two
    [Documentation]    Opens
    ...    two ports.
    ${x}=    Given Open 2 Ports    # now
    FOR    ${i}    IN    1    2
        Run Keyword If    ${i}    N.Close Port    a\ \ b
    END
*** 关键字 ***
| Open ${n:\d+} Ports | [Arguments] | ${speed}=10 | @{more} |
|                     | Close Port  | ${n} |
