-- What only a function's code tells. core/corpus/corpus.h explains each column, and numbers the kinds.
ALTER TABLE function ADD identity TEXT NOT NULL DEFAULT '';
ALTER TABLE function ADD kind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE function ADD module TEXT NOT NULL DEFAULT '';
ALTER TABLE function ADD receiver TEXT NOT NULL DEFAULT '';
ALTER TABLE function ADD return_type TEXT NOT NULL DEFAULT '';
CREATE INDEX function_by_name ON function (name);
CREATE INDEX function_by_identity ON function (identity) WHERE identity != '';

ALTER TABLE parameter ADD kind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE parameter ADD type TEXT NOT NULL DEFAULT '';
ALTER TABLE parameter ADD default_value TEXT; -- NULL if it has none

-- JSON: for each call, [function, receiver, name, [[keyword, value], …], [result, …]].
ALTER TABLE step ADD calls BLOB NOT NULL DEFAULT x'';

-- A source's linked code is one part for each file, so that a refresh rewrites only what has changed.
DROP INDEX part_of_linked_code;
DROP INDEX part_with_content;
ALTER TABLE part ADD position INTEGER NOT NULL DEFAULT 0; -- orders those parts
CREATE INDEX part_with_content ON part (source_id, file, position) WHERE digest NOT NULL;

-- What users record refers to a function by its identity, where it has one. The name beside it is the one that the
-- function had then.
ALTER TABLE step_function ADD identity TEXT NOT NULL DEFAULT '';
ALTER TABLE relation_edit ADD source_identity TEXT NOT NULL DEFAULT ''; -- of the function, or of a parameter's
ALTER TABLE relation_edit ADD target_identity TEXT NOT NULL DEFAULT '';

-- Format 1 has only a function's file and its name, which may be longer than the one in a true identity.
-- The next linking finds the true identity from these two.
UPDATE function SET identity = file || '::' || name
WHERE signature != '' AND part_id IN (SELECT id FROM part WHERE file = '' AND kind = '');

UPDATE step_function
SET identity = coalesce((SELECT max(identity) FROM function WHERE name = step_function.name), '')
WHERE step_id IN (SELECT step.id FROM source JOIN part ON source_id = source.id JOIN step ON part_id = part.id
                  WHERE path = '');

UPDATE relation_edit
SET source_identity = coalesce((SELECT max(identity) FROM function
                                WHERE name = iif(source_kind = 'function', source_name, source_owner)), ''),
    target_identity = coalesce((SELECT max(identity) FROM function
                                WHERE name = iif(target_kind = 'function', target_name, target_owner)), '');
