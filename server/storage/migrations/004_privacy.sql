-- The rectangles that staff have blurred, in pixels. `original` is the image's name before its
-- first blur, which is the name that rigs know. Rows outlive the image, because it can be sent again.
CREATE TABLE blur_regions (
    original TEXT NOT NULL,
    x INTEGER NOT NULL,
    y INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    UNIQUE (original, x, y, width, height)
);

-- Each blur gives a file with a new content hash. Only an original's last version is on disk.
CREATE TABLE image_versions (
    key INTEGER PRIMARY KEY,
    original TEXT NOT NULL,
    picture TEXT NOT NULL,
    UNIQUE (original, picture)
);
CREATE INDEX image_versions_by_picture ON image_versions (picture);

-- What a bundle's segmenter found in an image. Raters are sent the image with these parts blurred.
CREATE TABLE image_checks (
    picture TEXT NOT NULL,
    bundle TEXT NOT NULL, -- Its name, such as accurate
    people BLOB NOT NULL, -- A PNG that spans the image, and is 1 on a person
    vehicles BLOB NOT NULL, -- The same, for vehicles
    PRIMARY KEY (picture, bundle)
);
