"""The staff's filters, exports and pages."""

import io

import pytest
from parksight.server.sync.receiver import import_survey
from playwright.sync_api import expect
from pyogrio.raw import read
from shapely import from_wkb
from support.processes import run_command
from support.tables import read_csv_rows


@pytest.fixture
def populated_server(server, scored_survey_directory):
    import_survey(server.store, scored_survey_directory)
    return server


@pytest.fixture
def staff_client(populated_server):
    return populated_server.create_staff_client()


@pytest.mark.parametrize(
    ("query", "expected_indices"),
    [
        ("", [0, 1, 2, 3, 4, 5]),
        ("since=2024-06-02&until=2024-06-03&park=", [1, 2]),
        ("height=1.2", [5]),
        ("park=Oak", []),
    ],
)
def test_view_list_contains_only_matching_views(staff_client, query, expected_indices):
    views = staff_client.get(f"/views?{query}").json()

    assert [view["source"] for view in views] == [f"{index}.jpg" for index in expected_indices]


def test_exports_match_the_surveys_tables(staff_client, scored_survey_directory, tmp_path):
    expected_rows = read_csv_rows(scored_survey_directory / "nodes.csv")
    (tmp_path / "nodes.csv").write_bytes(staff_client.get("/export/nodes.csv").content)
    rows = read_csv_rows(tmp_path / "nodes.csv")
    assert [{header: row[header] for header in expected_rows[0]} for row in rows] == expected_rows
    assert rows[0]["park"] == "'=<i>Elm"
    assert "Ann Other" not in staff_client.get("/export/views.csv").text

    good_features = staff_client.get("/export/views.geojson?quality=good").json()["features"]
    retake_features = staff_client.get("/export/views.geojson?quality=retake").json()["features"]
    assert len(good_features) + len(retake_features) == 6

    geopackage = io.BytesIO(staff_client.get("/export/nodes.gpkg").content)
    metadata, _, geometries, columns = read(geopackage)
    assert metadata["crs"] == "EPSG:4326"
    expected_positions = [(float(row["lat"]), float(row["lon"])) for row in expected_rows]
    assert [(point.y, point.x) for point in from_wkb(geometries)] == expected_positions
    gvi_column = columns[list(metadata["fields"]).index("gvi")]
    assert gvi_column.tolist() == [float(row["gvi"]) for row in expected_rows]
    assert staff_client.get("/export/views.gpkg?park=Oak").status_code == 200


def submit_sign_in_form(page, name, password):
    page.fill("[name=name]", name)
    page.fill("[name=password]", password)
    page.click("button")


def test_staff_can_sign_in_filter_delete_and_create_a_study_on_a_phone(
    populated_server, phone_page
):
    _, output = run_command("staff", "--data", populated_server.data_directory, "Office")
    password = output.splitlines()[-1]
    populated_server.enrol_rig("<b>rig")
    phone_page.on("dialog", lambda dialog: dialog.accept())

    phone_page.goto(populated_server.url)
    submit_sign_in_form(phone_page, "office", "wrong")
    expect(phone_page.get_by_text("do not match")).to_be_visible()
    submit_sign_in_form(phone_page, "office", password)
    expect(phone_page.get_by_text("<b>rig")).to_be_visible()

    phone_page.fill("[name=park]", "Elm & <Oak>")
    phone_page.click("text=Move")
    phone_page.click("h3 >> text=Elm & <Oak>")

    phone_page.click("summary")
    phone_page.fill("[name=until]", "2024-06-04")
    phone_page.click("text=Apply")
    expect(phone_page.locator(".card")).to_have_count(4)
    phone_page.click(".card >> nth=1")
    phone_page.wait_for_function(
        "() => [...document.querySelectorAll('.pair img')].every(image => image.naturalWidth)"
    )
    phone_page.click("text=Delete this capture")
    expect(phone_page.locator(".card")).to_have_count(3)

    phone_page.click("text=Start a study")
    phone_page.fill("[name=title]", "<u>Spring")
    phone_page.uncheck(".choices input >> nth=0")
    phone_page.click("text=Open the study")
    expect(phone_page.locator("h1")).to_have_text("<u>Spring")
    expect(phone_page.locator("main")).to_contain_text("2 pictures and 0 raters")
    expect(phone_page.locator("main svg")).to_be_visible()
    phone_page.click("text=Close it")
    expect(phone_page.locator("main")).to_contain_text("It is closed")

    for path in ("/", "/map", "/studies/new", "/studies/1", "/docs"):
        assert phone_page.goto(populated_server.url + path).ok
        assert phone_page.evaluate("document.documentElement.scrollWidth") <= 390, path
