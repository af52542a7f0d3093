-- A visitor's post. Its id and its user are keyed hashes, and the originals are not kept.
-- Once deleted, its id stays in `deleted`, with an empty survey.
CREATE TABLE posts (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    user TEXT,
    posted_at TEXT,
    lat REAL NOT NULL,
    lon REAL NOT NULL,
    text TEXT NOT NULL,
    dropped TEXT -- The cleaning rule that its user broke; NULL for a post that counts.
);

CREATE TABLE post_pictures (
    post INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    picture TEXT NOT NULL,
    UNIQUE (post, picture)
);
CREATE INDEX post_pictures_by_name ON post_pictures (picture);

CREATE TABLE post_labels (
    post INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    source TEXT NOT NULL, -- staff, or a model
    dimension TEXT NOT NULL,
    label TEXT NOT NULL,
    chance REAL,
    PRIMARY KEY (post, source, dimension)
);

CREATE TABLE post_evidence (
    post INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    source TEXT NOT NULL,
    dimension TEXT NOT NULL,
    label TEXT NOT NULL,
    passage TEXT NOT NULL,
    PRIMARY KEY (post, source, dimension, label)
);

DROP VIEW files;
CREATE VIEW files (survey, capture, name) AS
SELECT survey, capture, picture FROM views JOIN captures ON captures.key = capture
UNION ALL
SELECT survey, capture, mask
FROM results JOIN views ON views.key = view JOIN captures ON captures.key = capture
UNION ALL
SELECT NULL, NULL, picture FROM post_pictures;
