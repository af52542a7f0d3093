"""Reading posts from tables and JSON files."""

import json
from datetime import date, datetime

import pytest
from parksight.core.errors import ParksightError
from parksight.core.geo.geodesy import Position
from parksight.server.posts.tables import Post, parse_posts, read_post_table
from support.media import START_TIME


def write_and_parse(path, content):
    path.write_text(content, encoding="utf-8")
    return parse_posts(read_post_table(path))


def parse_times(directory, cells):
    content = "text\ttime\n" + "\n".join(f"a\t{cell}" for cell in cells)
    return [post.posted_at for post in write_and_parse(directory / "posts.tsv", content)]


def test_csv_and_json_lines_parse_to_the_same_post(tmp_path):
    expected = Post(
        text="湖水很美，#1; N/A",
        image_paths=(tmp_path / "a b.jpg", tmp_path / "p/b.jpg"),
        user="12",
        posted_at=START_TIME,
        position=Position(39.9, 116.4),
    )
    csv_content = (
        "Export\n\nUser ID;Date;Time;Latitude;LNG;Content;Images\n"
        '12.0;1.6.2024;12:00Z;39,9;116,4;"湖水很美，#1; N/A";a b.jpg, p\\b.jpg|c.jpg'
    )
    record = {
        "user": {"id": 12},
        "created_at": 1717243200000,
        "place": {"lat": 39.9, "lon": 116.4},
        "text": expected.text,
        "pictures": ["a b.jpg", "p/b.jpg", "c.jpg"],
    }

    assert write_and_parse(tmp_path / "posts.csv", csv_content) == [expected]
    assert write_and_parse(tmp_path / "posts.jsonl", f"\n{json.dumps(record)}\r\n") == [expected]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["2024-06-01T20:00+08:00", "Sat Jun 01 12:00:00 +0000 2024", "1717243200"], START_TIME),
        (
            ["2024/6/1 12:00", "2024年6月1日 12:00", "45444.5", "1 June 2024, 12:00 PM"],
            START_TIME.replace(tzinfo=None),
        ),
        (["2024-06-01", "20240601", "45444", "01.06.2024"], date(2024, 6, 1)),
        (["2024-06-01 00:00:00"], datetime(2024, 6, 1)),
    ],
)
def test_equivalent_time_formats_parse_to_the_same_value(tmp_path, cells, expected):
    assert set(parse_times(tmp_path, cells)) == {expected}


@pytest.mark.parametrize("cells", [["6/1/2024", "6/13/2024"], ["1/6/24", "13/6/24"]])
def test_unambiguous_date_determines_day_month_order_of_its_column(tmp_path, cells):
    assert parse_times(tmp_path, cells) == [date(2024, 6, 1), date(2024, 6, 13)]


@pytest.mark.parametrize(
    ("file_name", "content", "message"),
    [
        pytest.param("a.csv", "text,time\na,1/6/2024", "day or the month first", id="ambiguous"),
        pytest.param("a.csv", "text,time\na,soon", "row 2, 'soon' is no date", id="invalid-date"),
        pytest.param(
            "a.csv", "text,lat,lon\na,116.4,39.9", "row 2, lat and lon are not", id="swapped-axes"
        ),
        pytest.param("a.csv", "lat,lon\n1,2", "heading text", id="no-text-column"),
        pytest.param("a.csv", f"text,id\n{'a' * 20_001},1", "limit of 20,000", id="long-text"),
        pytest.param("a.jsonl", '{"text": "a"}\n[1]', "line 2 is not a JSON object", id="list"),
        pytest.param("a.jsonl", "[" * 100_000, "not a JSON array", id="deep-nesting"),
        pytest.param(
            "a.jsonl", json.dumps(dict.fromkeys(range(2001), 1)), "2,000 keys", id="many-keys"
        ),
    ],
)
def test_invalid_export_raises_error_with_reason(tmp_path, file_name, content, message):
    with pytest.raises(ParksightError, match=message):
        write_and_parse(tmp_path / file_name, content)
