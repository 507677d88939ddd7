-- The text of the marked line and of those around it, by which the mark follows an edit. Empty if it is unknown.
ALTER TABLE run_line_mark ADD context TEXT NOT NULL DEFAULT '';
