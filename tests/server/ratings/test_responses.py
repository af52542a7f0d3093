"""Importing and exporting a study's responses."""

import json
import random

import pytest
from support.processes import run_command
from support.tables import read_csv_rows


def import_ratings(server, path):
    """Run `parksight ratings import`, and return its exit code and output."""
    return run_command("ratings", "import", path, "--data", server.data_directory)


def fetch_first_group(server):
    return server.create_staff_client().get("/studies/1/stats").json()["groups"][0]


def test_exported_csv_and_study_page_have_the_same_statistics(
    study_client, staff_client, server, tmp_path
):
    study = study_client.create_study(per_rater=4).json()
    study_path = f"/studies/{study['key']}"
    rng = random.Random(0)
    for _ in range(9):
        study_client.answer_all_tasks(
            study, lambda item_key, _: {"beauty": min(5, item_key // 2 + rng.randint(1, 2))}
        )
    expected_icc = staff_client.get(f"{study_path}/stats").json()["icc2k"]

    csv_path = tmp_path / "responses.csv"
    csv_path.write_bytes(staff_client.get(f"{study_path}/answers.csv").content)
    _, output = run_command("ratings", "stats", csv_path, "--json")

    assert json.loads(output)["icc2k"] == pytest.approx(expected_icc)
    assert f"{expected_icc:.2f}" in staff_client.get(server.url + study_path).text


def test_import_is_atomic_omits_rater_names_and_rejects_duplicates(staff_client, server, tmp_path):
    path = tmp_path / "ratings.csv"
    path.write_text(
        "rater,age,image,score\nWilhelmina,71,0.JPG,4\nWilhelmina,71,else.jpg,good\nB,9,,2\n"
    )
    exit_code, output = import_ratings(server, path)
    assert exit_code == 1
    assert "row 3: 'good' is not a number; row 4: it has no image" in output
    assert staff_client.get("/studies").json() == []

    path.write_text("rater,age,image,score\nWilhelmina,71,0.JPG,4\nWilhelmina,71,else.jpg,3\n")
    _, output = import_ratings(server, path)
    assert "1 of its 2 pictures match" in output
    _, output = import_ratings(server, path)
    assert "imported before" in output
    assert ",0.JPG,score,4.0,,older," in staff_client.get("/studies/1/answers.csv").text
    for database_path in server.data_directory.glob("server.db*"):
        assert b"Wilhelmina" not in database_path.read_bytes()


@pytest.mark.parametrize(
    ("dataset_name", "means_file", "image_column", "mean_column"),
    [
        ("rio-safety", "scores.csv", "image", "safety_lab_mean"),
        ("oasis-beauty", "items.csv", "item", "beauty_mean"),
    ],
)
def test_imported_real_ratings_reproduce_published_means(
    data_directory, server, dataset_name, means_file, image_column, mean_column
):
    directory = data_directory / "ratings" / dataset_name
    expected = {
        row[image_column]: float(row[mean_column]) for row in read_csv_rows(directory / means_file)
    }

    exit_code, _ = import_ratings(server, directory / "ratings.csv")

    assert exit_code == 0
    images = fetch_first_group(server)["pictures"]
    actual = {image["image"]: image["unscreened"] for image in images}
    assert actual == pytest.approx(expected, abs=0.0051)


def test_imported_real_votes_report_every_image_as_needing_more(data_directory, server):
    _, output = import_ratings(server, data_directory / "ratings/pp2-votes-boston-ny/votes.csv")

    assert "955 answers" in output
    group = fetch_first_group(server)
    assert group["dimension"] == "safer"
    assert all(image["needs"] for image in group["pictures"])
