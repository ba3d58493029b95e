-- SQLite and PostgreSQL both run this text. Times are milliseconds since 1970, in UTC.

-- +goose Up

-- What belongs to this database alone, and is never sent to another.
CREATE TABLE facts (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE profiles (
    id      TEXT PRIMARY KEY,
    name    TEXT NOT NULL,
    changed BIGINT NOT NULL,
    deleted INTEGER NOT NULL
);

-- Each machine writes only its own share of a name, so shares never conflict.
CREATE TABLE progress (
    profile TEXT NOT NULL,
    name    TEXT NOT NULL,
    machine TEXT NOT NULL,
    added   BIGINT NOT NULL,
    most    BIGINT NOT NULL,
    note    TEXT NOT NULL,
    changed BIGINT NOT NULL,
    PRIMARY KEY (profile, name, machine)
);

-- Replays are kept without their map, which is here.
CREATE TABLE levels (
    hash   TEXT PRIMARY KEY,
    source BYTEA NOT NULL
);

-- A save has been replaced once retired has caught up with changed.
CREATE TABLE saves (
    id         TEXT PRIMARY KEY,
    profile    TEXT NOT NULL,
    slot       TEXT NOT NULL,
    changed    BIGINT NOT NULL,
    retired    BIGINT NOT NULL,
    place      TEXT NOT NULL,
    level_hash TEXT NOT NULL,
    replay     BYTEA
);

CREATE TABLE boards (
    id         TEXT PRIMARY KEY,
    world      TEXT NOT NULL,
    level      TEXT NOT NULL,
    level_hash TEXT NOT NULL,
    rules      BIGINT NOT NULL,
    difficulty TEXT NOT NULL,
    players    BIGINT NOT NULL,
    day        TEXT NOT NULL,
    marks      BIGINT NOT NULL
);

CREATE TABLE runs (
    id       TEXT PRIMARY KEY,
    board    TEXT NOT NULL,
    profile  TEXT NOT NULL,
    seed     TEXT NOT NULL,
    score    BIGINT NOT NULL,
    ticks    BIGINT NOT NULL,
    coins    BIGINT NOT NULL,
    outcome  TEXT NOT NULL,
    played   BIGINT NOT NULL,
    standing TEXT NOT NULL
);
CREATE INDEX runs_by_score ON runs (standing, board, score DESC, ticks, played, id);
CREATE INDEX runs_by_time ON runs (standing, board, outcome, ticks, score DESC, played, id);
CREATE INDEX runs_by_profile ON runs (profile, board);

CREATE TABLE replays (
    run    TEXT PRIMARY KEY,
    replay BYTEA NOT NULL
);

-- Worked out from runs, so that launching never reads them all.
CREATE TABLE bests (
    profile   TEXT NOT NULL,
    board     TEXT NOT NULL,
    score     BIGINT NOT NULL,
    win_ticks BIGINT NOT NULL,
    PRIMARY KEY (profile, board)
);

CREATE TABLE entities (
    id    TEXT NOT NULL,
    field TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (id, field)
);

-- The entities as last agreed with each server, which tells whose side a change is on.
CREATE TABLE agreed_entities (
    server TEXT NOT NULL,
    id     TEXT NOT NULL,
    field  TEXT NOT NULL,
    value  TEXT NOT NULL,
    PRIMARY KEY (server, id, field)
);
