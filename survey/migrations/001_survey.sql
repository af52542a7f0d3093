CREATE TABLE survey (
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    bundle TEXT -- The one that scored it last.
);

-- The input files of `score`, so that a later run knows what is new.
CREATE TABLE files (
    id TEXT PRIMARY KEY,
    path BLOB NOT NULL,
    fingerprint TEXT NOT NULL,
    facts TEXT NOT NULL -- JSON: what the user said about the file
);
CREATE INDEX files_by_fingerprint ON files (fingerprint);
CREATE INDEX files_by_path ON files (path);

-- Captures are never changed or deleted. A correction adds one and withdraws the old one.
CREATE TABLE captures (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    node_id TEXT NOT NULL,
    file_id TEXT REFERENCES files,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0,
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
    reception TEXT -- JSON
);
CREATE INDEX captures_by_file ON captures (file_id);
CREATE INDEX captures_by_node ON captures (node_id);

CREATE TABLE views (
    id TEXT PRIMARY KEY,
    capture_id TEXT NOT NULL REFERENCES captures (id),
    yaw_deg REAL NOT NULL,
    pitch_deg REAL NOT NULL,
    hfov_deg REAL,
    picture TEXT NOT NULL
);
CREATE INDEX views_by_capture ON views (capture_id);

CREATE TABLE notes (
    id TEXT PRIMARY KEY,
    capture_id TEXT NOT NULL REFERENCES captures (id),
    text TEXT NOT NULL
);

-- The captures that the server last said it holds whole, with their pictures.
CREATE TABLE receipts (
    capture_id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL
);

CREATE TABLE bundles (
    id TEXT PRIMARY KEY,
    legend TEXT NOT NULL -- JSON
);

CREATE TABLE results (
    view_id TEXT NOT NULL REFERENCES views,
    bundle TEXT NOT NULL REFERENCES bundles,
    qc TEXT NOT NULL, -- flags separated by spaces
    indicators TEXT NOT NULL, -- JSON
    scores TEXT NOT NULL, -- JSON
    mask TEXT NOT NULL,
    features BLOB NOT NULL,
    unusual INTEGER NOT NULL,
    PRIMARY KEY (view_id, bundle)
);

-- Whatever is added to a capture raises its revision, so that sync sends it again.
CREATE TRIGGER withdrawing AFTER UPDATE OF withdrawn ON captures BEGIN
    UPDATE captures SET revision = revision + 1 WHERE id = new.id;
END;
CREATE TRIGGER noting AFTER INSERT ON notes BEGIN
    UPDATE captures SET revision = revision + 1 WHERE id = new.capture_id;
END;
CREATE TRIGGER scoring AFTER INSERT ON results BEGIN
    UPDATE captures SET revision = revision + 1
    WHERE id = (SELECT capture_id FROM views WHERE id = new.view_id);
END;
