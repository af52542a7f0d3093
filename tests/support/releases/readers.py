"""Reading all of a database, a survey's outputs or a server's API as JSON-compatible values."""

import csv
import hashlib
import io
import json
import sqlite3
from contextlib import closing

SURVEY_OUTPUTS = ("views.csv", "nodes.csv", "nodes.geojson")
SYNCED_TABLES = ("bundles", "captures", "views", "results", "notes")


def hash_bytes(content):
    return hashlib.sha256(content).hexdigest()


def hash_files(directory):
    """Return the SHA-256 of each file under `directory`, by its relative path."""
    return {
        path.relative_to(directory).as_posix(): hash_bytes(path.read_bytes())
        for path in sorted(directory.rglob("*"))
        if path.is_file()
    }


def parse_cell(cell):
    """Return JSON text as its value and a blob as its SHA-256. Other cells are unchanged."""
    if isinstance(cell, bytes):
        return hash_bytes(cell)
    try:
        return json.loads(cell)
    except (TypeError, ValueError):
        return cell


def parse_csv(text):
    reader = csv.DictReader(io.StringIO(text, newline=""))
    return [{column: parse_cell(cell) for column, cell in row.items()} for row in reader]


def read_database(path, table_names=None):
    """Return the rows of the given tables, or of all, by table name."""
    with closing(sqlite3.connect(path)) as connection:
        connection.row_factory = sqlite3.Row
        query = "SELECT name FROM sqlite_master WHERE type = 'table'"
        return {
            name: [
                {column: parse_cell(cell) for column, cell in dict(row).items()}
                for row in connection.execute(f"SELECT * FROM {name} ORDER BY rowid")
            ]
            for name in table_names or [name for (name,) in connection.execute(query)]
        }


def read_synced_data(data_directory):
    """Return what sync has put on a server: its rows and its images."""
    return {
        "tables": read_database(data_directory / "server.db", SYNCED_TABLES),
        "pictures": sorted(hash_files(data_directory / "pictures").items()),
    }


def read_survey_outputs(survey_directory):
    outputs = {name: (survey_directory / name).read_text("utf-8") for name in SURVEY_OUTPUTS}
    return {
        "views.csv": parse_csv(outputs["views.csv"]),
        "nodes.csv": parse_csv(outputs["nodes.csv"]),
        "nodes.geojson": json.loads(outputs["nodes.geojson"]),
    }


def read_server_responses(staff_client):
    """Return the body of every API route from which staff read data, by path."""
    responses = {}

    def fetch_body(path):
        response = staff_client.get(f"/api/v1/{path}")
        if path.endswith(".csv"):
            responses[path] = parse_csv(response.text)
        elif path.startswith("pictures/"):
            responses[path] = hash_bytes(response.content)
        else:
            responses[path] = response.json()
        return responses[path]

    for path in ("surveys", "rigs", "posts.csv"):
        fetch_body(path)
    for path in ("views.csv", "nodes.csv", "nodes.geojson"):
        fetch_body(f"export/{path}")
    for view in fetch_body("views"):
        fetch_body(f"pictures/{view['picture']}")
        fetch_body(f"pictures/{view['mask']}")
    for study in fetch_body("studies"):
        fetch_body(f"studies/{study['key']}/stats")
        fetch_body(f"studies/{study['key']}/answers.csv")
    return responses
