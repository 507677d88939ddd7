-- The text of a file when the run was made, as UTF-8 in Qt's qCompress() format. NULL if it was not found.
ALTER TABLE run_file ADD source BLOB;

-- Where a test is defined and how it ran. Only a run that Testloom made itself knows these.
ALTER TABLE run_test ADD file TEXT NOT NULL DEFAULT '';
ALTER TABLE run_test ADD line INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run_test ADD microseconds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE run_test ADD timed_out INTEGER NOT NULL DEFAULT 0;
-- The source of a failing test.
ALTER TABLE run_test ADD code TEXT NOT NULL DEFAULT '';
