-- Portable SQL only: an applied migration cannot be edited. Times are milliseconds since 1970.

-- One copy of a record. Whatever changes a copy first updates this row, and so locks it.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    -- The highest of its bundles.
    sequence BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    copied_at BIGINT NOT NULL
);

CREATE TABLE bundles (
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    sequence BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
CREATE INDEX bundles_in_sequence ON bundles (player, sequence);

-- The SHA-256 of each secret that leads to a copy: 'device', 'recovery' or 'link'. A 'spent' one
-- leads nowhere, and its player is ''.
CREATE TABLE secrets (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    player TEXT NOT NULL,
    used_at BIGINT NOT NULL,
    -- Of a device: its round, and the highest sequence number that it was told in that round.
    round BIGINT NOT NULL,
    told BIGINT NOT NULL
);
CREATE INDEX secrets_by_player ON secrets (player);
