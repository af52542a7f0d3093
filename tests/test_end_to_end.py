"""The loop from capture to retrained bundle, and the rig's installation of a server's release."""

import hashlib
import io
import shutil
import zipfile
from contextlib import closing

import pytest
from parksight.core.tables.writer import write_csv
from parksight.device.config import load_rig_config
from parksight.device.daemon import RigDaemon
from parksight.device.sync.surveys import sync_survey
from parksight.export.bundle_writer import write_manifest
from parksight.models.bundle import STARTER_DIRECTORY, load_bundle
from parksight.models.demo_survey import write_demo_images
from parksight.models.registry import BundleRegistry, resolve_bundle
from parksight.models.scoring import score
from parksight.server.storage.store import ServerStore
from parksight.server.sync.identity import sign_bundle
from parksight.server.sync.releases import get_active_release, get_signed_bundle, publish_release
from playwright.sync_api import expect
from support.media import crop_sample_image, write_video
from support.processes import run_command
from support.rig import RigProcess
from support.surveys import create_synthetic_survey
from support.tables import read_csv_rows


@pytest.fixture(autouse=True)
def _isolated_state_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("PARKSIGHT_STATE", str(tmp_path / "state"))


@pytest.fixture
def video_path(tmp_path):
    return write_video(tmp_path / "video.avi", [crop_sample_image(100, 187, 320, 240)] * 600)


@pytest.fixture
def edited_bundle_directory(tmp_path):
    """The starter bundle with an extra indicator, `blue`."""
    directory = shutil.copytree(STARTER_DIRECTORY, tmp_path / "edited")
    with (directory / "indicators.toml").open("a") as file:
        file.write('[blue]\nlabel = "Blue space"\nclasses = ["sky", "water"]\n')
    return directory


@pytest.fixture
def enrolled_survey_directory(server, tmp_path):
    directory = tmp_path / "survey"
    create_synthetic_survey(directory, 1).close()
    result = sync_survey(directory, enrolment_string=str(server.enrol_rig()))
    assert result.bundle_update_message == ""
    return directory


def run_successful_command(*arguments):
    exit_code, output = run_command(*arguments)
    assert exit_code == 0, output
    return output


def capture_on_rig(phone_page, video_path, survey_directory):
    """Capture once from the rig's page. Returns the rows of views.csv and the page's text."""
    with RigProcess("--camera", video_path, "--out", survey_directory) as rig:
        rig.wait_for_camera()
        phone_page.goto(rig.url)
        phone_page.click("#capture")
        expect(phone_page.locator("#outcome")).to_contain_text("Saved", timeout=30_000)
        phone_page.click("nav >> text=Scores")
        page_text = phone_page.inner_text("body")
        rig.stop()
    return read_csv_rows(survey_directory / "views.csv"), page_text


def write_ratings_by_building_fraction(path, views):
    ratings = (
        {
            "image": view["view_id"],
            "rater": rater_index,
            "age": 30,
            "beauty": 1.5 + 0.1 * rater_index + 3 * float(view["br"]),
        }
        for view in views
        for rater_index in range(3)
    )
    write_csv(path, ["image", "rater", "age", "beauty"], ratings)
    return path


def test_rig_scores_with_retrained_bundle_after_sync(
    server, video_path, phone_page, tmp_path, monkeypatch
):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "2")  # Retrain in worker processes, as users do.
    survey_directory = tmp_path / "survey"
    data_option = ("--data", server.data_directory)
    score(write_demo_images(tmp_path / "photos"), out=survey_directory)
    views_before, page_text = capture_on_rig(phone_page, video_path, survey_directory)
    assert "fitted to no ratings" in page_text
    assert views_before[-1]["unusual"] == ""
    run_successful_command("sync", survey_directory, "--enrol", server.enrol_rig())

    ratings_path = write_ratings_by_building_fraction(tmp_path / "ratings.csv", views_before)
    run_successful_command("ratings", "import", ratings_path, *data_option)
    assert "Promoted trained-" in run_successful_command("retrain", *data_option, "--trials", 3)
    assert "Skipped" in run_successful_command("retrain", *data_option, "--trials", 3)
    scorer_version = get_active_release(server.store).bundle.schema.scorer_version
    assert f"now scores with {scorer_version}" in run_successful_command("sync", survey_directory)

    views_after, page_text = capture_on_rig(phone_page, video_path, survey_directory)
    *rescored_views, new_view = views_after
    assert {view["scorer"] for view in views_after} == {scorer_version}
    assert [view["gvi"] for view in rescored_views] == [view["gvi"] for view in views_before]
    beauty = float(new_view["beauty_adults"])
    assert float(new_view["beauty_adults_low"]) < beauty < float(new_view["beauty_adults_high"])
    assert beauty == pytest.approx(1.6 + 3 * float(new_view["br"]), abs=0.25)
    assert "Trained on ratings" in page_text
    assert "Nine in ten" in page_text

    assert "Safe to wipe" in run_successful_command("sync", survey_directory)
    assert run_successful_command("models", "list").startswith(f"In use: {scorer_version}")
    assert "Back to starter" in run_successful_command("models", "rollback")
    assert "now scores" not in run_successful_command("sync", survey_directory)
    assert resolve_bundle().directory == STARTER_DIRECTORY
    exit_code, _ = run_command("models", "rollback")
    assert exit_code == 1


def test_rig_follows_release_and_rollback(
    server, enrolled_survey_directory, edited_bundle_directory, video_path, tmp_path
):
    daemon = RigDaemon(load_rig_config(camera=str(video_path), out=tmp_path / "live"))
    data_option = ("--data", server.data_directory)
    run_successful_command("models", "use", edited_bundle_directory, *data_option)
    assert "now scores" in sync_survey(enrolled_survey_directory).bundle_update_message
    assert sync_survey(enrolled_survey_directory).bundle_update_message == ""
    with closing(daemon.rig.recorder):
        daemon.reload_active_bundle()
        daemon.run_iteration()
        assert "blue" in daemon.rig.recorder.pipeline.bundle.indicators

    (resolve_bundle().directory / "trees/beauty_adults/main.c").write_text("corrupt")
    assert "blue" not in resolve_bundle().indicators
    assert "now scores" in sync_survey(enrolled_survey_directory).bundle_update_message
    assert "blue" in resolve_bundle().indicators

    run_successful_command("models", "rollback", *data_option)
    assert "now scores" in sync_survey(enrolled_survey_directory).bundle_update_message
    assert resolve_bundle().directory == STARTER_DIRECTORY


@pytest.mark.parametrize("defect", ["corrupt", "unsigned", "wrong_key"])
def test_bundle_with_invalid_signature_is_not_written(
    server, enrolled_survey_directory, edited_bundle_directory, tmp_path, defect
):
    publish_release(server.store, load_bundle(edited_bundle_directory))
    zip_bytes, signature = get_signed_bundle(server.store)
    if defect == "corrupt":
        zip_bytes = zip_bytes[:1000] + bytes([zip_bytes[1000] ^ 1]) + zip_bytes[1001:]
    elif defect == "unsigned":
        signature = b""
    else:
        with ServerStore(tmp_path / "other-server") as other_store:
            signature = sign_bundle(other_store, zip_bytes)
    server.store.database.execute(
        "UPDATE releases SET packed = ?, signature = ?", zip_bytes, signature
    )

    result = sync_survey(enrolled_survey_directory)

    assert "not signed by this rig's server" in result.bundle_update_message
    assert result.unsynced_count == 0
    assert not BundleRegistry().downloads_directory.exists()


def test_signed_bundle_that_fails_self_test_is_not_activated(
    server, enrolled_survey_directory, edited_bundle_directory
):
    bundle = load_bundle(edited_bundle_directory)
    publish_release(server.store, bundle)
    source_path = edited_bundle_directory / "trees/beauty_adults/main.c"
    source_path.write_text(source_path.read_text().replace("result[0] += 0;", "result[0] += 1;"))
    write_manifest(bundle.manifest, edited_bundle_directory)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zip_file:
        for path in edited_bundle_directory.rglob("*.*"):
            zip_file.write(path, path.relative_to(edited_bundle_directory))
    zip_bytes = buffer.getvalue()
    server.store.database.execute(
        "UPDATE releases SET id = ?, packed = ?, signature = ?",
        hashlib.sha256(zip_bytes).hexdigest()[:16],
        zip_bytes,
        sign_bundle(server.store, zip_bytes),
    )

    result = sync_survey(enrolled_survey_directory)

    assert "fails its self-test: beauty_adults" in result.bundle_update_message
    assert resolve_bundle().directory == STARTER_DIRECTORY
