-- An expert's verdict on a term. Of the rows for a term's inflections and variants, the latest stands;
-- 'pending' takes the earlier ones back.
CREATE TABLE decision (
    folded TEXT PRIMARY KEY,    -- the term in NFKC, case-folded
    term   TEXT NOT NULL,       -- as the expert spelled it
    state  TEXT NOT NULL CHECK (state IN ('pending', 'accepted', 'rejected', 'added')),
    turn   INTEGER NOT NULL     -- rises with each decision
) WITHOUT ROWID;
CREATE INDEX decision_by_turn ON decision (turn);

-- An expert's last word on a pair of nodes. A node is named by its kind, its name and, for a parameter, its function.
CREATE TABLE relation_edit (
    pair         TEXT PRIMARY KEY,  -- both nodes in sorted order, with terms folded
    kind         TEXT NOT NULL
        CHECK (kind IN ('related', 'implements', 'contains', 'synonym', 'hyponym', 'association')),
    source_kind  TEXT NOT NULL CHECK (source_kind IN ('concept', 'function', 'parameter', 'step')),
    source_name  TEXT NOT NULL,
    source_owner TEXT NOT NULL,
    target_kind  TEXT NOT NULL CHECK (target_kind IN ('concept', 'function', 'parameter', 'step')),
    target_name  TEXT NOT NULL,
    target_owner TEXT NOT NULL,
    removed      INTEGER NOT NULL,
    turn         INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX relation_edit_by_turn ON relation_edit (turn);
