-- The project's settings.
CREATE TABLE setting (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

-- Derived data, valid while its fingerprint matches what it was derived from. Any row may be thrown away.
CREATE TABLE cache (
    name        TEXT PRIMARY KEY,
    fingerprint BLOB NOT NULL,
    value       BLOB NOT NULL
);
