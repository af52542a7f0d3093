"""Snapshots of what programs rely on: commands, exit codes, columns, JSON keys and routes.

Each function takes an installation in an unpacked fixture, with its manifest, and yields one line
for each fact. A later release may add lines, and must keep the recorded ones.
"""

import csv
import json
import random
from pathlib import Path

import httpx

from .inputs import write_table
from .installation import create_client, create_staff_client
from .openapi import describe_routes
from .scenario import RETRAIN_OPTIONS, take_capture

PYTHON_EXAMPLE = """
import inspect
from parksight.models.scoring import score
from parksight.survey.errors import ParksightError

for name, parameter in inspect.signature(score).parameters.items():
    print(f"score takes {name}")
summary = score(["inputs/photos/child", "absent.jpg"], out="photo-survey", bundle="bundle")
node = next(node for node in summary.nodes if node.alerts and node.position)
print("Summary.nodes", len(summary.nodes))
print("Summary.views", len(summary.views))
print("Summary.skipped", [isinstance(error, ParksightError) for error in summary.skipped])
print("Node.position", tuple(node.position) == (node.position.lat, node.position.lon))
print("Node.indicators", type(node.indicators["gvi"]).__name__)
print("Alert.remedy", type(node.alerts[0].remedy).__name__)
"""


def list_key_paths(name, value):
    """Yield the path of every key in a JSON value. All items of a list share one path."""
    if isinstance(value, dict):
        for key, child in value.items():
            yield f"{name}.{key}"
            yield from list_key_paths(f"{name}.{key}", child)
    elif isinstance(value, list):
        for child in value:
            yield from list_key_paths(f"{name}[]", child)


def describe_output(installation, command, output_name):
    """Run a command with `--out`, and yield the names, columns and keys of what it writes."""
    installation.run_command(*command.split(), "--out", output_name)
    output = installation.directory / output_name
    for path in sorted(output.iterdir()) if output.is_dir() else [output]:
        name = path.relative_to(installation.directory).as_posix()
        yield name
        if path.suffix == ".csv":
            with path.open(encoding="utf-8", newline="") as file:
                yield from (f"{name}: {column}" for column in next(csv.reader(file)))
        elif path.suffix in (".json", ".geojson"):
            yield from list_key_paths(f"{name}: ", json.loads(path.read_text("utf-8")))


def describe_commands(installation, manifest):
    return installation.run_python("-I", Path(__file__).with_name("introspection.py")).splitlines()


def describe_python_api(installation, manifest):
    return installation.run_python("-c", PYTHON_EXAMPLE).splitlines()


def describe_exit_codes(installation, manifest):
    for command in (
        "--version",
        "--help",
        "no-such-command",
        "score inputs/photos/child",
        "score inputs/photos/child --out new --no-such-option",
        "score inputs/photos/child --out new --height tall",
        "score inputs/photos/child --out new --height 99",
        "score absent.jpg --out new --bundle bundle",
        "score absent.jpg inputs/photos/child --out new --bundle bundle",
        "doctor --camera absent.avi --gpsd 127.0.0.1:1 --wait 0.1 --bundle bundle",
        "engine --bundle bundle",
        "sync absent-survey",
        "import rig-survey --data server",
        "restore backup.tar --data server",
        "revoke nobody --data server",
        "retrain",
        "ratings stats inputs/ratings.csv --scale 1-2",
        "layout check inputs/plans/a-0.png --park community",
    ):
        process = installation.run_unchecked(*command.split())
        assert "Traceback" not in process.stderr, process.stderr
        yield f"parksight {command}: exits with {process.returncode}"


def describe_survey_outputs(installation, manifest):
    for command, output_name in (
        ("score inputs/photos/child --masks --bundle starter", "survey"),
        ("plan photo-survey", "route.geojson"),
    ):
        yield from describe_output(installation, command, output_name)
    output = installation.run_command("calibrate", "heights", "photo-survey", "--json")
    yield from list_key_paths("calibrate heights --json: ", json.loads(output))


def describe_analysis_outputs(installation, manifest):
    (installation.directory / "points.csv").write_text("image,x,y,label\n00.jpg,0.5,0.9,tree\n")
    for command, output_name in (
        ("calibrate segmentation points.csv --photos inputs/photos/grid", "segmentation"),
        ("context inputs/town --survey photo-survey", "blocks"),
        ("layout generate photo-survey --node 1 --count 1", "layouts"),
        ("posts blocks context --data server", "density"),
        ("posts export --data server", "posts.csv"),
    ):
        yield from describe_output(installation, command, output_name)
    for command in ("layout check inputs/plans/a-0.png", "ratings stats inputs/ratings.csv"):
        output = installation.run_command(*command.split(), "--json")
        yield from list_key_paths(f"{' '.join(command.split()[:2])} --json: ", json.loads(output))


def describe_retraining_outputs(installation, manifest):
    rng = random.Random(0)
    features = [{"gvi": rng.random(), "svi": rng.random()} for _ in range(100)]
    rows = [row | {"score": rng.gauss(min(row["gvi"], 0.5), 0.01)} for row in features]
    write_table(installation.directory / "table.csv", rows)
    for command, output_name in (
        (f"retrain --table table.csv --target score {RETRAIN_OPTIONS}", "table"),
        ("retrain --data server --force --trials 1", "server-analysis"),
    ):
        for line in describe_output(installation, command, output_name):
            # All scores have the same keys, and which features a model keeps is not an interface.
            is_other_score = ".scores." in line and ".scores.beauty_adults" not in line
            is_by_feature = any(f".{key}." in line for key in ("importance", "vif", "ablation"))
            if not (is_other_score or is_by_feature):
                yield line


def describe_train_extra_outputs(installation, manifest):
    for command, output_name in (
        ("layout train inputs/plans --steps 1", "trained-layouts"),
        ("ratings label --data server --backbone resnet18.a1_in1k", "labels.csv"),
        ("posts themes --data server", "themes"),
    ):
        yield from describe_output(installation, command, output_name)


def describe_server_routes(installation, manifest):
    with (
        installation.start_server("server") as url,
        create_staff_client(url, manifest["staff"]) as staff_client,
    ):
        yield from describe_routes(staff_client.get("/openapi.json").json())
        # The schema leaves the keys of these responses open.
        design = {"title": "a", "dimensions": ["beauty"], "cohorts": ["adults"], "views": [9]}
        study = staff_client.post("/api/v1/studies", json=design).json()
        yield from list_key_paths("POST /api/v1/studies: response", study)
        consent = {"cohort": "adults", "language": "en", "consent": True}
        with create_client(url) as client:
            rater = client.post(f"/api/v1/join/{manifest['invitation']}", json=consent).json()
        yield from list_key_paths("POST /api/v1/join/{invitation}: response", rater)
        refusal = httpx.get(f"{url}/api/v1/surveys", trust_env=False)
        yield from list_key_paths(f"Without a token: {refusal.status_code}", refusal.json())


def describe_rig_routes(installation, manifest):
    with installation.start_rig("--config", "inputs/rig.toml") as rig:
        take_capture(rig)
        for method, path, body in (
            ("POST", "/choices", {"protocol": "manual", "height": 1.6, "zone": "play"}),
            ("POST", "/capture", None),
            ("POST", "/notes", {"text": "Litter"}),
            ("POST", "/skip", None),
            ("GET", "/", None),
            ("GET", "/live.jpg", None),
            ("GET", "/events", None),
            ("GET", "/map", None),
            ("GET", "/status", None),
            ("POST", "/finish", {"text": "Elm Park"}),
        ):
            with rig.client.stream(method, path, json=body) as response:
                yield f"{method} {path}: {'success' if response.is_success else 'error'}"
                if response.headers.get("Content-Type") == "application/json":
                    lines = list_key_paths(f"{method} {path}: ", json.loads(response.read()))
                    # `live` is null until a preview frame has been segmented.
                    yield from (line for line in lines if ".live." not in line)


INTERFACES = {
    "commands": describe_commands,
    "exit-codes": describe_exit_codes,
    "python-api": describe_python_api,
    "survey-outputs": describe_survey_outputs,
    "analysis-outputs": describe_analysis_outputs,
    "retraining-outputs": describe_retraining_outputs,
    "train-extra-outputs": describe_train_extra_outputs,
    "server-routes": describe_server_routes,
    "rig-routes": describe_rig_routes,
}
