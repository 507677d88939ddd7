-- A manual case on which the user has worked: one that was typed in, has choices, or was saved as a test.
CREATE TABLE drafted_case (
    name  TEXT PRIMARY KEY, -- step.test_case for an imported case
    title TEXT NOT NULL,
    steps TEXT NOT NULL,    -- JSON: each with text, role, and the chosen functions and values
    file  TEXT NOT NULL     -- the saved test, absolute; empty if there is none
) WITHOUT ROWID;
