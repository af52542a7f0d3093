"""Real English reasons (Milias et al.) as posts, labelled by their locations' mean ratings."""

import re

from parksight.core.tables.writer import write_csv
from pyproj import Transformer
from support.tables import read_csv_rows

MAX_NEGATIVE_RATING = 2.7
MIN_POSITIVE_RATING = 3.3


def derive_label(mean_rating):
    """A mean near 3, the middle of the scale, gets no label."""
    if mean_rating <= MAX_NEGATIVE_RATING:
        return "negative"
    return "positive" if mean_rating >= MIN_POSITIVE_RATING else ""


def write_posts(data_directory, path):
    transformer = Transformer.from_crs(3857, 4326)
    posts = []
    for row in read_csv_rows(data_directory / "ratings/streetception/data_per_location.csv"):
        if row["attractiveness_reason"] == "NULL":
            continue
        lat, lon = transformer.transform(*map(float, re.findall(r"[\d.]+", row["geometry_text"])))
        posts.append(
            {
                "text": row["attractiveness_reason"].lstrip("=+-@ "),
                "attractiveness": derive_label(float(row["attractiveness_avg"])),
                "lat": lat,
                "lon": lon,
                "route": row["path_id"],
            }
        )
    write_csv(path, list(posts[0]), posts)
    return path
