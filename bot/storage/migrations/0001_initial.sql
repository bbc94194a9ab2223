-- Times are seconds since 1970. Records and states are JSON, and states are compressed with zlib.

CREATE TABLE component_sets (
    hash TEXT PRIMARY KEY,
    data BLOB NOT NULL
);

CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game       TEXT    NOT NULL,
    is_open    INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    -- When a reminder or an expiry is next due.
    due_at     REAL,
    -- Set while a delivery or a computer's move is owed: when to try again.
    owed_at    REAL,
    record     BLOB    NOT NULL,
    state      BLOB
);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE is_open;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX open_tables_by_guild ON tables (guild_id) WHERE is_open;
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_owed ON tables (owed_at) WHERE owed_at IS NOT NULL;

-- Everyone whom a table's record names.
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables,
    number   INTEGER NOT NULL,
    is_move  INTEGER NOT NULL,
    entry    BLOB    NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- The state before each press of this turn that can still be undone.
CREATE TABLE undo (
    table_id   INTEGER NOT NULL REFERENCES tables,
    number     INTEGER NOT NULL,
    log_number INTEGER NOT NULL,
    state      BLOB    NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- The state at the start of each turn, and at the end of the game.
CREATE TABLE turns (
    table_id   INTEGER NOT NULL REFERENCES tables,
    number     INTEGER NOT NULL,
    log_number INTEGER NOT NULL,
    state      BLOB    NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- What Discord has been given so far.
CREATE TABLE deliveries (
    table_id INTEGER PRIMARY KEY REFERENCES tables,
    record   BLOB NOT NULL
);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    record  BLOB NOT NULL
);

CREATE TABLE results (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT    NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables,
    place    INTEGER NOT NULL,
    score    INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, table_id)
) WITHOUT ROWID;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game     TEXT    NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT    NOT NULL,
    mu       REAL    NOT NULL,
    sigma    REAL    NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;

CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
