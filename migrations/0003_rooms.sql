-- Portable SQL only: an applied migration cannot be edited. Times are milliseconds since 1970.

-- Whatever changes a room first updates its row, and so locks it.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    -- Its members, settings and race, as JSON. It is '' once the room is deleted, so that no import of
    -- an older backup brings the room back.
    body TEXT NOT NULL,
    -- It rises with each change, and with each result of a member.
    version BIGINT NOT NULL,
    -- The version at the latest such result.
    results_version BIGINT NOT NULL,
    opened_at BIGINT NOT NULL
);

-- What the bodies say of who is in which room, to be found by player.
CREATE TABLE members (
    player TEXT NOT NULL,
    room TEXT NOT NULL,
    PRIMARY KEY (player, room)
);
CREATE INDEX members_by_room ON members (room);

-- A player's best win of a board, which the server has replayed. A series is 'daily/DATE', with a
-- game's number as its place, or 'levels/GAME' or 'pack/ID', with a level's.
CREATE TABLE results (
    player TEXT NOT NULL,
    series TEXT NOT NULL,
    place BIGINT NOT NULL,
    moves BIGINT NOT NULL,
    -- 0 for none.
    par BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    help BIGINT NOT NULL,
    -- Of a daily, for others to watch; else ''.
    steps TEXT NOT NULL,
    PRIMARY KEY (player, series, place)
);
CREATE INDEX results_by_board ON results (series, place);
