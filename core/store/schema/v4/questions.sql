-- A question of the review that an expert answered with no.
CREATE TABLE dismissal (
    kind  TEXT NOT NULL,
    terms TEXT NOT NULL, -- one a line
    PRIMARY KEY (kind, terms)
) WITHOUT ROWID;
