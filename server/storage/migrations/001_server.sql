-- The server's address and its keys.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value NOT NULL
);

-- Rigs and staff. Secrets are random and long, so a plain SHA-256 of each is enough.
CREATE TABLE accounts (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    role TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE,
    secret TEXT UNIQUE, -- NULL once revoked
    last_seen TEXT,
    UNIQUE (role, name)
);

CREATE TABLE sessions (
    secret TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    expires_at TEXT NOT NULL
);

CREATE TABLE surveys (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    park TEXT, -- NULL until staff name it; the survey's name stands in.
    rig INTEGER REFERENCES accounts, -- NULL if it has only ever been imported
    bundle TEXT NOT NULL,
    last_sync TEXT NOT NULL
);

-- Kept for each survey, so that one rig cannot change what another's numbers mean.
CREATE TABLE bundles (
    survey TEXT NOT NULL REFERENCES surveys,
    id TEXT NOT NULL,
    legend TEXT NOT NULL, -- JSON
    PRIMARY KEY (survey, id)
);

CREATE TABLE captures (
    key INTEGER PRIMARY KEY,
    survey TEXT NOT NULL REFERENCES surveys,
    id TEXT NOT NULL,
    number INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    node_id TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    source TEXT NOT NULL,
    kind TEXT NOT NULL,
    video_s REAL,
    taken_at TEXT,
    lat REAL,
    lon REAL,
    position_from TEXT,
    heading_deg REAL,
    heading_ref TEXT,
    height_m REAL NOT NULL,
    zone TEXT,
    reception TEXT, -- JSON
    UNIQUE (survey, id)
);

CREATE TABLE views (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    capture INTEGER NOT NULL REFERENCES captures ON DELETE CASCADE,
    id TEXT NOT NULL,
    yaw_deg REAL NOT NULL,
    pitch_deg REAL NOT NULL,
    hfov_deg REAL,
    picture TEXT NOT NULL,
    UNIQUE (capture, id)
);
CREATE INDEX views_by_picture ON views (picture);

CREATE TABLE results (
    view INTEGER NOT NULL REFERENCES views ON DELETE CASCADE,
    bundle TEXT NOT NULL,
    qc TEXT NOT NULL,
    indicators TEXT NOT NULL, -- JSON
    scores TEXT NOT NULL, -- JSON
    mask TEXT NOT NULL,
    features BLOB NOT NULL,
    unusual INTEGER NOT NULL,
    PRIMARY KEY (view, bundle)
);
CREATE INDEX results_by_mask ON results (mask);

CREATE TABLE notes (
    capture INTEGER NOT NULL REFERENCES captures ON DELETE CASCADE,
    text TEXT NOT NULL,
    UNIQUE (capture, text)
);

-- All that is left of a deleted capture, so that no sync brings it back: its id, and the names
-- of its files, by which a correction of it is known.
CREATE TABLE deleted (
    survey TEXT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (survey, id)
);

CREATE VIEW files (survey, capture, name) AS
SELECT survey, capture, picture FROM views JOIN captures ON captures.key = capture
UNION ALL
SELECT survey, capture, mask
FROM results JOIN views ON views.key = view JOIN captures ON captures.key = capture;

CREATE TABLE studies (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    kind TEXT NOT NULL, -- likert or pairs
    design TEXT, -- JSON; NULL for an imported table
    prompts TEXT, -- TOML
    invitation TEXT UNIQUE,
    is_open INTEGER NOT NULL DEFAULT 0,
    digest TEXT UNIQUE, -- Of an imported table, so that it is not counted twice.
    scale_low REAL, -- NULL if an imported table did not state its scale
    scale_high REAL,
    simulated INTEGER NOT NULL DEFAULT 0,
    created_on TEXT NOT NULL DEFAULT CURRENT_DATE
);

-- The pictures of a study. An imported name that matches no view has none.
CREATE TABLE items (
    key INTEGER PRIMARY KEY,
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    name TEXT NOT NULL,
    view INTEGER REFERENCES views ON DELETE CASCADE,
    UNIQUE (study, name)
);
CREATE INDEX items_by_view ON items (view);

-- A rater is a number and an age band. No name, address or time of day is kept.
CREATE TABLE raters (
    key INTEGER PRIMARY KEY,
    study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
    cohort TEXT,
    secret TEXT UNIQUE,
    consent TEXT, -- JSON: the words that they, and a child's guardian, agreed to
    finished INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX raters_by_study ON raters (study);

-- One screen: a picture to score, or a pair to choose from on one dimension.
CREATE TABLE tasks (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    rater INTEGER NOT NULL REFERENCES raters ON DELETE CASCADE,
    item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE,
    other INTEGER REFERENCES items ON DELETE CASCADE, -- On the right.
    dimension TEXT,
    answer TEXT, -- JSON: scores by dimension, or "left", "right" or "equal"
    seconds REAL
);
CREATE INDEX tasks_by_rater ON tasks (rater);
CREATE INDEX tasks_by_item ON tasks (item);
CREATE INDEX tasks_by_other ON tasks (other);

-- Promoted bundles. The last is in use; with none, the built-in one is.
CREATE TABLE releases (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    promoted_at TEXT NOT NULL,
    signature BLOB NOT NULL,
    pedigrees BLOB NOT NULL, -- JSON: each trained score's recipe and ratings
    packed BLOB NOT NULL -- A zip file
);

-- The last retraining, which the report shows.
CREATE TABLE trainings (
    key INTEGER PRIMARY KEY CHECK (key = 1),
    digest TEXT NOT NULL, -- Of what it learnt from
    finished_at TEXT NOT NULL,
    findings TEXT NOT NULL -- JSON
);
