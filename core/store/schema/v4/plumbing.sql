-- A function, or a folder of functions, that is never suggested. A function is known by its identity if it has one.
CREATE TABLE plumbing (
    name     TEXT NOT NULL, -- the function's name when it was marked
    identity TEXT NOT NULL,
    folder   TEXT NOT NULL, -- absolute; empty for a function
    PRIMARY KEY (name, identity, folder)
) WITHOUT ROWID;
