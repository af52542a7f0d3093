"""Using a release as a department would, so that it writes every kind of stored data."""

import json
import shutil
import time
from dataclasses import replace

import tomli
from support.processes import find_free_port, wait_until
from support.rig import run_gpsd

from .inputs import write_ratings
from .installation import create_client, create_staff_client
from .readers import parse_csv, read_server_responses, read_survey_outputs, read_synced_data
from .sync_recording import record_exchanges, replace_enrolment_url

SURVEY_NAMES = ["photo-survey", "rig-survey"]
POST_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
RETRAIN_OPTIONS = "--trials 2 --compare --vif --ablation --permutations 3"

# Together they set every field that is hashed into a capture's id. Each has a track, because only
# then does a second run compute the ids of known files again.
SCORE_COMMANDS = [
    f"score {arguments} --track inputs/walk/walk.gpx --out photo-survey".split()
    for arguments in (
        "inputs/photos/grid inputs/photos/other --masks",
        "inputs/photos/child --height 1.2 --zone play",
        "inputs/walk/photos --lens inputs/walk/lens.toml --utc-offset -3 --clock-offset -7",
        "inputs/walk/sphere-without-metadata.jpg --panorama",
        "inputs/walk/walk.avi --every 10",
    )
]


def run_scenario(release):
    """Write the stored data beside `inputs/`, and return what tests need to know to open it."""
    run = release.run_command
    create_photo_survey(release)
    create_rig_survey(release)
    run("context", "inputs/town", "--survey", "photo-survey", "--out", "context")
    create_layout_model(release)

    with release.start_server("server", "--host", "0.0.0.0", "--url", "https://127.0.0.1"):
        tls_enrolment = run("enrol", "--data", "server", "revoked-rig").split()[-1]
    run("revoke", "--data", "server", "revoked-rig")
    password = run("staff", "--data", "server", "office").split()[-1]
    manifest = {
        "root": str(release.directory),
        "score_commands": SCORE_COMMANDS,
        "staff": {"name": "office", "password": password},
        "tls_enrolment": tls_enrolment,
    }
    with (
        release.start_server("server") as url,
        create_staff_client(url, manifest["staff"]) as staff_client,
    ):
        manifest["enrolment"] = run("enrol", "--data", "server", "rig-1").split()[-1]
        run("sync", *SURVEY_NAMES, "--enrol", manifest["enrolment"])
        switch_segmenter(release)
        manifest |= run_studies(url, staff_client)
        add_posts(release, staff_client)
        retrain_bundle(release, staff_client)
        run(*SCORE_COMMANDS[0])
        run("sync", *SURVEY_NAMES)
        manifest["deleted_capture"] = edit_surveys(staff_client)
        write_expected(release, "server-responses", read_server_responses(staff_client))
    run("backup", "--data", "server", "backup.tar")

    # These two captures stay unsynced.
    with release.start_rig("--config", "inputs/rig.toml") as rig:
        take_capture(rig)
        manifest["rig_token"] = rig.url.split("=")[-1]
        assert rig.stop() == 0
    record_first_sync(release)
    record_nightly_sync(release, manifest["enrolment"])
    record_rescoring(release)
    return manifest


def write_expected(release, name, value):
    path = release.directory / "expected" / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(value))


def create_photo_survey(release):
    # At the wrong height first, which leaves withdrawn captures.
    release.run_command("score", "inputs/photos/child", "--out", "photo-survey")
    for command in SCORE_COMMANDS:
        release.run_command(*command)
    release.run_command("plan", "photo-survey", "--out", "plan.geojson")


def take_capture(rig):
    rig.wait_for_camera()
    rig.client.post("/capture").raise_for_status()


def create_rig_survey(release):
    """Capture without a fix, then at a planned node, and add a note there."""
    port = find_free_port()
    options = "--config", "inputs/rig.toml", "--bundle", "starter"
    with release.start_rig(*options, gpsd_port=port) as rig:
        take_capture(rig)
        with run_gpsd(release.directory / "inputs/receiver.nmea", port=port):
            wait_until(lambda: rig.get_status()["gps"]["fix"] == "good")
            time.sleep(2)  # The rig trusts the receiver's time only after three fixes.
            take_capture(rig)
        note = '=Broken bench, "north" side; 长椅'
        rig.client.post("/notes", json={"text": note}).raise_for_status()
        assert rig.stop() == 0


def create_layout_model(release):
    release.run_command("layout", "train", "inputs/plans", "--steps", 1, "--out", "layout-model")
    # It is 10 MB, and only an unfinished training run reads it.
    (release.directory / "layout-model/checkpoint.pt").unlink()


def switch_segmenter(release):
    """Put the small segmenter in use on the server, and score a third survey with it alone."""
    for command in (
        "models add inputs/nearest-colour.onnx --photos inputs/photos/grid --no-int8"
        " --labels inputs/labels.toml --mean 0 --deviation 1",
        "models use nearest-colour --data server",
        "score inputs/photos/revisit --bundle nearest-colour --out revisit-survey",
        "rescore --data server",
    ):
        release.run_command(*command.split())


def run_studies(url, staff_client):
    """Run a closed study of pairs and an open Likert study, in which one rater stops halfway."""
    view_keys = [view["key"] for view in staff_client.get("/api/v1/views").json()[:4]]

    def create_study(**design):
        design |= {"cohorts": ["children", "adults", "older"], "views": view_keys, "per_rater": 4}
        study = staff_client.post("/api/v1/studies", json=design).json()
        return study["key"], study["link"].split("/")[-1]

    def rate_images(invitation, cohort, answers):
        consent = {"cohort": cohort, "language": "en", "consent": True, "guardian": True}
        with create_client(url) as client:
            token = client.post(f"/api/v1/join/{invitation}", json=consent).json()["token"]
        with create_client(url, token) as client:
            state = client.post("/api/v1/rater/next").json()
            for answer in answers:
                body = {"answer": answer, "seconds": 4.25}
                state = client.post(f"/api/v1/rater/tasks/{state['task']}", json=body).json()
        return token, state

    key, invitation = create_study(title="Pairs", kind="pairs", dimensions=["safety"])
    rate_images(invitation, "adults", ["left", "right", "equal", "left"])
    staff_client.patch(f"/api/v1/studies/{key}", json={"is_open": False})

    _, invitation = create_study(title="Frühling <b>2024</b>", dimensions=["safety"])
    for cohort, scores in (("children", (1, 2, 4, 5)), ("adults", (2, 2, 5, 3))):
        rate_images(invitation, cohort, [{"safety": score} for score in scores])
    token, state = rate_images(invitation, "older", [{"safety": 3}])
    return {"invitation": invitation, "unfinished_rater": {"token": token, "state": state}}


def add_posts(release, staff_client):
    """Import posts, label them by a model and as staff, and delete the fifth."""
    release.run_command("posts", "import", "inputs/posts/posts.csv", "--data", "server")
    staff_client.delete("/api/v1/posts/5")
    release.run_command("posts", "label", "--data", "server", "--model", POST_MODEL)
    staff_client.put("/api/v1/posts/2/labels", json={"aesthetics": "negative"})


def retrain_bundle(release, staff_client):
    """Retrain on the planted ratings, sync the bundle to the rig, and copy it to `bundle/`."""
    views = parse_csv(staff_client.get("/api/v1/export/views.csv").text)
    write_ratings(release.directory / "inputs", views)
    for command in (
        "ratings import inputs/ratings.csv --data server --scale 1-5",
        f"retrain --data server --context context {RETRAIN_OPTIONS}",
        "sync photo-survey",
    ):
        release.run_command(*command.split())
    index = tomli.loads((release.directory / "state/bundles/index.toml").read_text())
    bundle_directory = shutil.copytree(index["history"][-1], release.directory / "bundle")
    for pattern in ("surroundings.json", "familiarity.npz", "trees/*/situated", "trees/*/*.npy"):
        assert any(bundle_directory.glob(pattern)), f"The retrained bundle has no {pattern}."
    trained_scores = tomli.loads((bundle_directory / "bundle.toml").read_text())["learnt"]
    assert any(score["thresholds"] for score in trained_scores.values()), "No threshold was learnt."


def edit_surveys(staff_client):
    """Name the park, and delete a capture that has a withdrawn twin. Return the capture's id."""
    views = staff_client.get("/api/v1/views").json()
    view = next(view for view in views if view["source"] == "Kinderhöhe-3.jpg")
    staff_client.patch(f"/api/v1/surveys/{view['survey']}", json={"park": "Parque d'Água"})
    staff_client.delete(f"/api/v1/surveys/{view['survey']}/captures/{view['capture_id']}")
    return view["capture_id"]


def copy_to_temporary_directory(release, name, *directory_names):
    """Return the release in `scratch/<name>`, with no state and with copies of the directories."""
    directory = release.directory / "scratch" / name
    for directory_name in directory_names:
        shutil.copytree(release.directory / directory_name, directory / directory_name)
    return replace(release, directory=directory)


def record_first_sync(release):
    """Record both surveys' sync to an empty server, and what that server then holds."""
    copy = copy_to_temporary_directory(release, "first-sync", *SURVEY_NAMES)
    with (
        copy.start_server("server") as url,
        record_exchanges(url, release.directory / "sync/first") as proxy_url,
    ):
        enrolment = copy.run_command("enrol", "--data", "server", "--url", proxy_url, "rig-1")
        copy.run_command("sync", *SURVEY_NAMES, "--enrol", enrolment.split()[-1])
    write_expected(release, "synced-data", read_synced_data(copy.directory / "server"))


def record_nightly_sync(release, enrolment):
    """Record a sync to `server/`: two new captures go up, and the signed bundle comes down."""
    copy = copy_to_temporary_directory(release, "nightly-sync", "server", *SURVEY_NAMES)
    with (
        copy.start_server("server") as url,
        record_exchanges(url, release.directory / "sync/nightly") as proxy_url,
    ):
        copy.run_command(
            "sync", *SURVEY_NAMES, "--enrol", replace_enrolment_url(enrolment, proxy_url)
        )


def record_rescoring(release):
    """Record what the retrained bundle makes of the survey that it has not scored."""
    survey = (
        copy_to_temporary_directory(release, "rescoring", "revisit-survey").directory
        / "revisit-survey"
    )
    release.run_command("score", "inputs/photos/revisit", "--bundle", "bundle", "--out", survey)
    outputs = read_survey_outputs(survey)
    assert {view["unusual"] for view in outputs["views.csv"]} == {0, 1}
    write_expected(release, "rescored-outputs", outputs)
