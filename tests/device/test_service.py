"""`parksight rig` in a subprocess."""

import random
import signal
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest
from parksight.core.geo.geodesy import Position, compute_distance_m
from parksight.survey.nodes import read_survey_nodes
from PIL import Image
from playwright.sync_api import expect
from support.media import ORIGIN, crop_sample_image, write_video
from support.processes import run_command, wait_until
from support.rig import RigProcess, run_gpsd, write_nmea_log
from support.tables import read_csv_rows

pytestmark = pytest.mark.slow


def select_option(page, rig, label, key, expected):
    page.locator("#choices").get_by_text(label, exact=True).click()
    wait_until(lambda: rig.get_status()["choices"][key] == expected)


def test_page_shows_alerts_and_stores_automatic_and_manual_captures(
    gpsfake, phone_page, low_greenery_video, tmp_path
):
    log_path = write_nmea_log(tmp_path / "a.nmea", [(8 * second, 8) for second in range(400)])
    survey_directory = tmp_path / "survey"
    options = ["--camera", low_greenery_video, "--out", survey_directory, "--every", 10]
    expect.set_options(timeout=30_000)
    phone_page.add_init_script(
        "vibrations = []; navigator.vibrate = (pattern) => vibrations.push(pattern)"
    )
    with run_gpsd(log_path, sentence_s=0.2) as port, RigProcess(*options, gpsd_port=port) as rig:
        phone_page.goto(rig.url)
        assert "token" not in phone_page.url
        expect(phone_page.locator(".alert")).to_contain_text("Little greenery")
        expect(phone_page.locator("#gps")).to_contain_text("GPS ±")
        expect(phone_page.locator("#gauges")).to_contain_text("%")
        wait_until(lambda: rig.get_status()["nodes_done"] >= 3)

        phone_page.click("text=Set-up")
        select_option(phone_page, rig, "Single", "protocol", "manual")
        select_option(phone_page, rig, "Child 1.20", "height", 1.2)
        select_option(phone_page, rig, "play", "zone", "play")
        phone_page.click("#capture")
        expect(phone_page.locator("#outcome")).to_contain_text("Saved at 1.20 m")
        phone_page.fill("#note-text", "<b>loose slab</b>")
        phone_page.click("text=Save note")
        expect(phone_page.locator("#outcome")).to_contain_text("Note: <b>loose slab</b>")
        for panel, selector in (("Scores", "text=fitted to no ratings"), ("Map", "#map canvas")):
            phone_page.click(f"nav >> text={panel}")
            expect(phone_page.locator(selector)).to_be_visible()
            expect(phone_page.locator("#capture")).to_be_in_viewport(ratio=1)
        assert phone_page.evaluate("vibrations.length") > 0
        assert phone_page.evaluate("document.documentElement.scrollWidth") <= 390
        assert rig.stop() == 0
        expect(phone_page.locator("#problems")).to_contain_text("No contact with the rig")

    *automatic_rows, manual_row = read_csv_rows(survey_directory / "views.csv")
    assert len(automatic_rows) >= 3
    for row in automatic_rows:
        assert row["fix"] == "good"
        assert row["lon"] == str(ORIGIN.lon)
        assert row["heading"] == "0.0"
        assert row["heading_ref"] == "course"
    first, second = (Position(float(row["lat"]), float(row["lon"])) for row in automatic_rows[:2])
    assert compute_distance_m(first, second) >= 10
    assert manual_row["height_m"] == "1.2"
    assert manual_row["zone"] == "play"
    assert manual_row["taken_at"].startswith("2024-06-01")
    assert read_csv_rows(survey_directory / "nodes.csv")[-1]["notes"] == "<b>loose slab</b>"
    assert (survey_directory / "report.html").exists()


def test_unauthorized_and_invalid_requests_are_rejected(low_greenery_video, closed_port, tmp_path):
    page_paths = ["/", "/?token=guess", "/?token="]
    api_paths = ["/status", "/events", "/live.jpg", "/map", "/docs"]
    with (
        RigProcess("--camera", low_greenery_video, "--out", tmp_path, gpsd_port=closed_port) as rig,
        httpx.Client(base_url=rig.address, trust_env=False) as anonymous_client,
    ):
        for path in page_paths + api_paths:
            assert anonymous_client.get(path).status_code == 401, path
        assert anonymous_client.post("/capture").status_code == 401
        cross_origin_headers = {"Origin": f"http://127.0.0.1:{closed_port}"}
        assert rig.client.post("/capture", headers=cross_origin_headers).status_code == 403
        assert rig.client.post("/notes", json={"text": "x" * 20_000}).status_code == 413
        assert rig.client.post("/choices", json={"zone": "beach"}).status_code == 409
        assert any("Cannot reach gpsd" in message for message in rig.get_status()["problems"])
        assert anonymous_client.get(rig.url, follow_redirects=True).status_code == 200
        rig.stop()
    token = rig.url.split("=")[1].encode()
    assert not any(token in path.read_bytes() for path in tmp_path.rglob("*.*"))


def test_end_of_video_exits_0_after_notifying_systemd(closed_port, tmp_path):
    video_path = write_video(tmp_path / "a.avi", [crop_sample_image()] * 15)
    options = ["--camera", video_path, "--out", tmp_path / "survey"]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as notify_socket:
        notify_socket.bind(f"\0{tmp_path.name}")
        notify_socket.settimeout(30)
        env = {"NOTIFY_SOCKET": f"@{tmp_path.name}", "WATCHDOG_USEC": "1000000"}
        with RigProcess(*options, gpsd_port=closed_port, env=env) as rig:
            notifications = list(iter(lambda: notify_socket.recv(99), b"STOPPING=1"))
            assert rig.process.wait(30) == 0
    assert notifications[0] == b"READY=1"
    assert set(notifications[1:]) == {b"WATCHDOG=1"}
    assert read_csv_rows(tmp_path / "survey/views.csv") == []


def capture_with_random_kills(video_path, survey_directory, *, kill_count, seed):
    """Return the ids of the captures that the rig confirmed before each SIGKILL."""
    rng = random.Random(seed)
    confirmed_ids = set()
    for _ in range(kill_count):
        with RigProcess("--camera", video_path, "--out", survey_directory) as rig:
            rig.wait_for_camera()
            threading.Timer(rng.uniform(0, 0.25), rig.stop, [signal.SIGKILL]).start()
            with suppress(httpx.TransportError):
                while True:
                    confirmed_ids.update(rig.client.post("/capture").json()["capture_ids"])
    return confirmed_ids


def assert_survey_is_intact(survey_directory, confirmed_ids):
    with closing(sqlite3.connect(survey_directory / "survey.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
        (capture_count,) = connection.execute("SELECT count(*) FROM captures").fetchone()
    views = [view for node in read_survey_nodes(survey_directory) for view in node.views]
    assert len(views) == capture_count
    assert confirmed_ids
    assert confirmed_ids <= {view.capture.id for view in views}
    image_names = {view.view.image_name for view in views}
    mask_names = {view.result.mask_name for view in views}
    for name in image_names | mask_names:
        with Image.open(survey_directory / "pictures" / name) as image:
            image.load()


def test_hundred_kills_lose_no_confirmed_capture(low_greenery_video, tmp_path):
    with ThreadPoolExecutor(2) as pool:
        futures_by_name = {
            name: pool.submit(
                capture_with_random_kills,
                low_greenery_video,
                tmp_path / name,
                kill_count=50,
                seed=name,
            )
            for name in ("a", "b")
        }
    for name, future in futures_by_name.items():
        assert_survey_is_intact(tmp_path / name, future.result())


@pytest.mark.parametrize(
    ("camera_options", "expected_message"),
    [
        ([], "Give --camera"),
        (["--camera", "nothing.mp4"], "neither a video file"),
        (["--camera", __file__], "not a readable video"),
    ],
)
def test_invalid_camera_exits_1_with_message(
    closed_port, tmp_path, camera_options, expected_message
):
    network_options = ["--host", "127.0.0.1", "--port", 0, "--gpsd", f"127.0.0.1:{closed_port}"]
    exit_code, output = run_command("rig", "--out", tmp_path, *network_options, *camera_options)
    assert exit_code == 1
    assert expected_message in output
