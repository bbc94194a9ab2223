-- One row for each finished game, numbered in the order in which ratings were changed.
CREATE TABLE outcomes (
    number      INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id    INTEGER NOT NULL UNIQUE REFERENCES tables,
    guild_id    INTEGER NOT NULL,
    game        TEXT    NOT NULL,
    finished_at REAL    NOT NULL,
    rated       INTEGER NOT NULL,
    -- For a rated game since format 2, each seat's [place, mu, sigma] beforehand, as JSON. It names nobody, so
    -- that ratings can be worked out again after a player has been forgotten.
    entrants    BLOB
);
CREATE INDEX outcomes_by_guild ON outcomes (guild_id, game, number);

CREATE TEMPORARY TABLE last_changes AS
    SELECT id, json_extract(CAST(record AS TEXT), '$.changed_at') AS at
    FROM tables WHERE json_valid(CAST(record AS TEXT));
INSERT INTO outcomes (table_id, guild_id, game, finished_at, rated)
    SELECT table_id, guild_id, game, coalesce(at, 0), max(rated)
    FROM results LEFT JOIN last_changes ON id = table_id GROUP BY table_id ORDER BY at, table_id;
-- Format 1 did not record when the bot stopped. The last change to any table stands in for that.
INSERT INTO facts SELECT 'uptime', json_object('alive_at', at) FROM last_changes ORDER BY at DESC LIMIT 1;
DROP TABLE last_changes;

-- `mu` and `sigma` are the rating afterwards. They and `seat` are null in results from format 1.
ALTER TABLE results ADD COLUMN seat INTEGER;
ALTER TABLE results ADD COLUMN forfeit TEXT;
ALTER TABLE results ADD COLUMN complete INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN mu REAL;
ALTER TABLE results ADD COLUMN sigma REAL;
CREATE INDEX results_by_table ON results (table_id);

-- Every open table has timers that it has yet to set.
UPDATE tables SET due_at = 1 WHERE is_open;

-- The component sets that a server has uploaded. Ids are never used again, because buttons carry them.
CREATE TABLE server_sets (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    game       TEXT    NOT NULL,
    name       TEXT    NOT NULL,
    components BLOB    NOT NULL,
    report     BLOB    NOT NULL,
    UNIQUE (guild_id, game, name)
);

-- The set that a server's new tables begin with.
CREATE TABLE default_sets (
    guild_id INTEGER NOT NULL,
    game     TEXT    NOT NULL,
    name     TEXT    NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;

-- `left_at` is set while the bot is not in the server.
CREATE TABLE known_servers (
    guild_id INTEGER PRIMARY KEY,
    left_at  REAL
);
CREATE INDEX servers_left ON known_servers (left_at) WHERE left_at IS NOT NULL;
INSERT INTO known_servers (guild_id) SELECT DISTINCT guild_id FROM tables;

-- Deleted channels that still have an open table.
CREATE TABLE vanished_channels (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    since      REAL    NOT NULL
);

-- What a server's managers have chosen with /server.
CREATE TABLE server_settings (
    guild_id INTEGER PRIMARY KEY,
    record   BLOB NOT NULL
);

-- A bar outlasts /forget-me by its digest alone, so that nobody can lift their own.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    digest   BLOB    NOT NULL,
    user_id  INTEGER,
    name     TEXT    NOT NULL,
    PRIMARY KEY (guild_id, digest)
) WITHOUT ROWID;

-- What managers and organisers have done. `member_id` and `member_name` say to whom.
CREATE TABLE acts (
    id          INTEGER PRIMARY KEY,
    guild_id    INTEGER NOT NULL,
    done_at     REAL    NOT NULL,
    kind        TEXT    NOT NULL,
    user_id     INTEGER,
    name        TEXT    NOT NULL,
    member_id   INTEGER,
    member_name TEXT    NOT NULL,
    channel_id  INTEGER,
    details     BLOB    NOT NULL
);
CREATE INDEX acts_by_guild ON acts (guild_id, id);

-- Members who are looking for a game, each in one channel of a server.
CREATE TABLE seeks (
    guild_id   INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    expires_at REAL    NOT NULL,
    record     BLOB    NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- What /history shows without loading a table. A voided game is no longer `rated`, in either table.
ALTER TABLE outcomes ADD COLUMN seats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE outcomes ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN outcome INTEGER;
ALTER TABLE results ADD COLUMN name TEXT NOT NULL DEFAULT '';
-- The score less the best other seat's, if everyone played to the end.
ALTER TABLE results ADD COLUMN margin INTEGER;
CREATE TEMPORARY VIEW readable AS
    SELECT id, iif(json_valid(CAST(record AS TEXT)), CAST(record AS TEXT), '{}') AS record FROM tables;
UPDATE outcomes SET seats = max(
    coalesce((SELECT json_array_length(record, '$.seats') FROM readable WHERE id = table_id), 0),
    (SELECT count(*) FROM results WHERE results.table_id = outcomes.table_id)
);
UPDATE results SET
    outcome = (SELECT number FROM outcomes WHERE outcomes.table_id = results.table_id),
    name = coalesce((
        SELECT json_extract(value, '$.name') FROM readable, json_each(record, '$.people')
        WHERE readable.id = table_id AND json_extract(value, '$.user_id') = user_id
    ), ''),
    seat = (
        SELECT place.key FROM readable, json_each(record, '$.people') AS person, json_each(record, '$.seats') AS place
        WHERE readable.id = table_id AND json_extract(person.value, '$.user_id') = user_id
            AND json_extract(place.value, '$.person') = person.key
    );
DROP VIEW readable;
UPDATE results SET margin = score - (
    SELECT iif(count(*) = seats - 1, max(other.score), NULL) FROM results AS other JOIN outcomes USING (table_id)
    WHERE table_id = results.table_id AND other.user_id != results.user_id
);
CREATE INDEX results_in_order ON results (user_id, guild_id, outcome);
CREATE INDEX results_of_a_game_in_order ON results (user_id, guild_id, game, outcome);
CREATE INDEX outcomes_in_order ON outcomes (guild_id, number);

-- The leaderboard runs from the least `weakness` to the greatest, with provisional ratings last. It is cut into
-- bands of 5 shown points, whose sizes are kept, so that finding a place need not count everybody above it.
ALTER TABLE ratings ADD COLUMN weakness REAL AS (3 * sigma - mu);
ALTER TABLE ratings ADD COLUMN band INTEGER AS (1000000 * (games < 5) + CAST(8 * weakness AS INTEGER));
-- With all the columns, reading the index needs no look-up in the table.
CREATE INDEX ratings_in_order ON ratings (guild_id, game, band, weakness, user_id, mu, sigma, games, name);
CREATE TABLE rating_bands (
    guild_id INTEGER NOT NULL,
    game     TEXT    NOT NULL,
    band     INTEGER NOT NULL,
    size     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, band)
) WITHOUT ROWID;
INSERT INTO rating_bands SELECT guild_id, game, band, count(*) FROM ratings GROUP BY guild_id, game, band;
CREATE TRIGGER rating_added AFTER INSERT ON ratings BEGIN
    INSERT INTO rating_bands VALUES (new.guild_id, new.game, new.band, 1)
        ON CONFLICT DO UPDATE SET size = size + 1;
END;
CREATE TRIGGER rating_removed AFTER DELETE ON ratings BEGIN
    UPDATE rating_bands SET size = size - 1 WHERE (guild_id, game, band) = (old.guild_id, old.game, old.band);
END;
CREATE TRIGGER rating_changed AFTER UPDATE ON ratings BEGIN
    UPDATE rating_bands SET size = size - 1 WHERE (guild_id, game, band) = (old.guild_id, old.game, old.band);
    INSERT INTO rating_bands VALUES (new.guild_id, new.game, new.band, 1)
        ON CONFLICT DO UPDATE SET size = size + 1;
END;

-- Where a table's thread belongs, for when Discord no longer lists it. With no parent, it could not be found.
CREATE TABLE thread_parents (
    channel_id INTEGER PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    parent_id  INTEGER,
    private    INTEGER NOT NULL
);

-- A league's record holds its players, rounds and results. Ids are never used again, because buttons carry them.
CREATE TABLE leagues (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    is_open    INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    -- Set while Discord is owed a table or the standings: when to try again.
    due_at     REAL,
    record     BLOB    NOT NULL
);
CREATE UNIQUE INDEX one_open_league_a_channel ON leagues (channel_id) WHERE is_open;
CREATE INDEX leagues_by_channel ON leagues (channel_id, id);
CREATE INDEX leagues_due ON leagues (due_at) WHERE due_at IS NOT NULL;

-- Everyone whom a league's record names.
CREATE TABLE league_members (
    league_id INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    PRIMARY KEY (league_id, user_id)
) WITHOUT ROWID;
CREATE INDEX league_members_by_user ON league_members (user_id);

-- A player's review of a game that is over, or with user 0, the chart that onlookers share.
-- Without a record it has been asked for, and is still to be made.
CREATE TABLE reviews (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER NOT NULL,
    record   BLOB,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX reviews_by_user ON reviews (user_id);
CREATE INDEX reviews_owed ON reviews (table_id, user_id) WHERE record IS NULL;
