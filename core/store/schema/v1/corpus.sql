-- Ids are never used twice (AUTOINCREMENT), so undoing a change cannot collide with a later one.

-- An imported file or folder. The one with an empty path holds the steps that were recorded in the window.
CREATE TABLE source (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    path        TEXT NOT NULL UNIQUE,       -- absolute
    folder      TEXT NOT NULL DEFAULT '',   -- the path itself, or the folder that holds it
    settings    TEXT NOT NULL DEFAULT '{}', -- JSON: kind, encoding, stepMarkers, excludes, columns
    suggestions TEXT NOT NULL DEFAULT '[]', -- JSON: calls that may be step markers
    read_at     INTEGER NOT NULL            -- seconds since 1970, UTC
);

-- What is replaced as a whole: one file of a source or, where `file` is empty, its linked code or one recorded step.
CREATE TABLE part (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    file      TEXT NOT NULL, -- below the source's folder
    kind      TEXT NOT NULL, -- as `import --as` takes it; empty for a file that gave nothing
    stamp     TEXT NOT NULL, -- the file is read again when its stamp differs
    digest    BLOB,          -- of its content and warnings; NULL if it has none
    summary   BLOB           -- test code, parsed but not linked
);
CREATE INDEX part_by_file ON part (source_id, file);
CREATE UNIQUE INDEX part_of_linked_code ON part (source_id) WHERE file = '' AND kind = '';
CREATE INDEX part_with_content ON part (source_id, file) WHERE digest NOT NULL;

-- Below, a `file` that is NULL is the part's own.

CREATE TABLE warning (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    part_id INTEGER NOT NULL REFERENCES part ON DELETE CASCADE,
    file    TEXT,
    line    INTEGER NOT NULL,
    message TEXT NOT NULL
);
CREATE INDEX warning_by_part ON warning (part_id);

CREATE TABLE document (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    part_id INTEGER NOT NULL REFERENCES part ON DELETE CASCADE,
    format  TEXT NOT NULL, -- 'prose' or 'conllu'
    name    TEXT NOT NULL,
    text    TEXT NOT NULL
);
CREATE INDEX document_by_part ON document (part_id);

CREATE TABLE function (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    part_id     INTEGER NOT NULL REFERENCES part ON DELETE CASCADE,
    file        TEXT,
    line        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    description TEXT NOT NULL,
    signature   TEXT NOT NULL,
    language    TEXT NOT NULL
);
CREATE INDEX function_by_part ON function (part_id);

CREATE TABLE parameter (
    function_id  INTEGER NOT NULL REFERENCES function ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    name         TEXT NOT NULL,
    description  TEXT NOT NULL,
    known_values TEXT NOT NULL, -- a JSON list
    PRIMARY KEY (function_id, position)
) WITHOUT ROWID;

-- A case's steps stand in the order of their ids.
CREATE TABLE step (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    part_id   INTEGER NOT NULL REFERENCES part ON DELETE CASCADE,
    file      TEXT,
    line      INTEGER NOT NULL,
    test_case TEXT NOT NULL,
    text      TEXT NOT NULL,
    role      TEXT NOT NULL, -- 'action', 'check' or empty
    code      TEXT NOT NULL
);
CREATE INDEX step_by_part ON step (part_id);

-- A function is named, not referred to, since it may come from another source or from none.
CREATE TABLE step_function (
    step_id  INTEGER NOT NULL REFERENCES step ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (step_id, position)
) WITHOUT ROWID;

CREATE TABLE glossary_entry (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    part_id INTEGER NOT NULL REFERENCES part ON DELETE CASCADE,
    file    TEXT,
    line    INTEGER NOT NULL,
    terms   TEXT NOT NULL -- a JSON list
);
CREATE INDEX glossary_entry_by_part ON glossary_entry (part_id);
