"""Rescoring and retraining, locally and on a Dask cluster."""

import shutil

import pytest
from parksight.core.errors import InvalidInputError
from parksight.core.workers import connect_cluster
from parksight.export.bundle_writer import write_manifest
from parksight.models.bundle import STARTER_DIRECTORY, load_bundle
from parksight.server.retraining import rescoring
from parksight.server.retraining.job import retrain_scorer
from parksight.server.retraining.rescoring import rescore_stale_views
from parksight.server.storage.images import get_view_image_name
from parksight.server.storage.store import ServerStore
from parksight.server.sync.receiver import import_survey
from parksight.training.scorer.options import TrainingOptions
from support.dask_cluster import start_two_workers
from support.processes import run_command
from support.ratings import import_synthetic_ratings, import_synthetic_survey, score_by_paving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def incompatible_bundle(tmp_path_factory):
    """A bundle with another input size, so that every image must be segmented again."""
    directory = shutil.copytree(STARTER_DIRECTORY, tmp_path_factory.mktemp("bundle") / "bundle")
    manifest = load_bundle().manifest.model_copy(update={"segmenter_area_px": 200**2})
    return write_manifest(manifest, directory)


def list_results(store):
    rows = store.database.execute("SELECT * FROM results ORDER BY view, bundle")
    return [tuple(row) for row in rows]


def list_image_names(store):
    return sorted(path.name for path in store.images_directory.iterdir())


def retrain_on_synthetic_ratings(data_directory, **options):
    with ServerStore(data_directory) as store:
        views = import_synthetic_survey(store, data_directory / "park", 120)
        import_synthetic_ratings(store, views, score_by_paving)
        return retrain_scorer(store, TrainingOptions(trial_count=3), **options)


def test_interrupted_rescoring_resumes_and_retains_earlier_results(
    server_store, scored_survey_directory, incompatible_bundle, monkeypatch
):
    def raise_interrupt(*_):
        raise KeyboardInterrupt

    import_survey(server_store, scored_survey_directory)
    earlier_results = list_results(server_store)
    (server_store.images_directory / get_view_image_name(server_store, 6)).unlink()
    monkeypatch.setattr(rescoring, "_VIEWS_PER_BATCH", 2)
    with pytest.raises(KeyboardInterrupt):
        rescore_stale_views(server_store, incompatible_bundle, progress=raise_interrupt)

    _, output = run_command(
        "rescore", "--data", server_store.directory, "--bundle", incompatible_bundle.directory
    )

    assert "Rescored 3 views" in output
    assert "Left out 1 view" in output
    assert "models use" in output
    results = list_results(server_store)
    assert len(results) == 11
    assert set(earlier_results) < set(results)


def test_cluster_rescoring_matches_local_when_a_worker_is_killed(
    server_store, scored_survey_directory, incompatible_bundle, tmp_path, monkeypatch
):
    monkeypatch.setattr(rescoring, "_VIEWS_PER_BATCH", 1)
    import_survey(server_store, scored_survey_directory)
    rescore_stale_views(server_store, incompatible_bundle)

    with (
        start_two_workers(tmp_path) as (address, workers),
        connect_cluster(address) as cluster,
        ServerStore(tmp_path / "cluster") as cluster_store,
    ):
        import_survey(cluster_store, scored_survey_directory)
        rescored_count, failed_count = rescore_stale_views(
            cluster_store,
            incompatible_bundle,
            cluster=cluster,
            progress=lambda *_: workers[0].kill(),
        )

        assert rescored_count == 6
        assert failed_count == 0
        assert list_results(cluster_store) == list_results(server_store)
        assert list_image_names(cluster_store) == list_image_names(server_store)


def test_cluster_retraining_matches_local_when_a_worker_is_killed(tmp_path):
    expected = retrain_on_synthetic_ratings(tmp_path / "local")

    with start_two_workers(tmp_path) as (address, workers), connect_cluster(address) as cluster:
        actual = retrain_on_synthetic_ratings(
            tmp_path / "cluster", job_runner=cluster, progress=lambda *_: workers[1].kill()
        )

    assert actual.report.model_dump_json() == expected.report.model_dump_json()
    assert actual.promoted_bundle.schema == expected.promoted_bundle.schema


def test_scheduler_address_with_unknown_scheme_raises():
    with (
        pytest.raises(InvalidInputError, match="No Dask scheduler"),
        connect_cluster("unknown://127.0.0.1:1"),
    ):
        pass
