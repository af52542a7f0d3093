"""Block variables as model features, from retraining to scoring with the resulting bundle."""

import json

import pytest
from parksight.analysis.context.block_files import read_block_context
from parksight.analysis.context.study import measure_context
from parksight.core.geo.geodesy import translate_position
from parksight.models.bundle import load_bundle
from parksight.models.scoring import score
from parksight.server.report.documents import render_park_report
from parksight.server.retraining.block_context import save_block_context
from parksight.server.retraining.job import retrain_scorer
from parksight.server.sync.releases import get_signed_bundle, unpack_bundle
from parksight.training.scorer.options import TrainingOptions
from shapely import box
from support.media import ORIGIN, write_photo
from support.ratings import import_synthetic_ratings, import_synthetic_survey
from support.towns import build_street_grid, write_layer

BUILT_IN_VECTOR_SIZE = 1856


@pytest.fixture
def block_context(tmp_path):
    """A chequerboard of built and unbuilt blocks, which is independent of the views' images."""
    corners = [(x, y) for x in range(0, 200, 40) for y in range(0, 200, 40)]
    buildings = [box(x + 5, y + 5, x + 35, y + 35) for x, y in corners if (x + y) % 80]
    write_layer(tmp_path / "town/streets.gpkg", build_street_grid(30, 40))
    write_layer(tmp_path / "town/buildings.gpkg", buildings)
    measure_context([tmp_path / "town"], output_directory=tmp_path / "blocks")
    return read_block_context(tmp_path / "blocks")


@pytest.mark.slow
def test_bundle_uses_block_features_only_where_they_help_and_are_available(
    block_context, server_store, tmp_path
):
    def compute_beauty(view):
        building_density = block_context.get_features(view.capture.position)["block_bd"]
        return 3 + 2 * view.result.indicators["gvi"] - 3 * building_density

    def compute_safety(view):
        return 2 + 2 * view.result.indicators["vod"]

    save_block_context(server_store, block_context)
    views = import_synthetic_survey(
        server_store, tmp_path / "park", 280, vector_size=BUILT_IN_VECTOR_SIZE
    )
    import_synthetic_ratings(server_store, views, compute_beauty)
    import_synthetic_ratings(server_store, views, compute_safety, dimension="safety", seed=1)

    results = retrain_scorer(server_store, TrainingOptions(trial_count=2)).report.results

    beauty = results["beauty_adults"]
    assert beauty.context_ablation.with_context.r2 > 0.8
    assert beauty.context_ablation.without_context.r2 < 0.3
    assert beauty.evaluation.top_features[0] == "block_bd"
    assert json.dumps(beauty.serialize_metrics())
    assert not results["safety_adults"].context_ablation.is_improvement
    html = render_park_report(server_store, standalone=False)
    assert "What the neighbourhood adds" in html
    assert "Clearly helps" in html
    assert "not used" in html

    bundle = unpack_bundle(lambda: get_signed_bundle(server_store)[0], tmp_path / "rig/bundles/new")
    bundled_block_count = len(load_bundle(bundle.directory).block_context.blocks)
    assert 25 <= bundled_block_count < len(block_context.blocks) / 3

    positions = [
        translate_position(ORIGIN, 15, 15),
        translate_position(ORIGIN, 55, 15),
        translate_position(ORIGIN, 0, 9000),
        None,
    ]
    for index, position in enumerate(positions):
        write_photo(tmp_path / f"photos/{index}.jpg", position=position)
    nodes = score(tmp_path / "photos", out=tmp_path / "survey", bundle=bundle.directory).nodes
    unbuilt, built, outside, without_position = (node.views[0].result.scores for node in nodes)
    assert unbuilt["beauty_adults"] > outside["beauty_adults"] + 0.4
    assert outside["beauty_adults"] > built["beauty_adults"] + 0.4
    assert outside == without_position
    assert built["safety_adults"] == outside["safety_adults"]
