"""The density of positive posts by street block."""

import numpy as np
from parksight.analysis.context.study import measure_context
from parksight.core.tables.writer import write_csv
from parksight.server.posts.density import DENSITY_COLUMN, write_densities
from parksight.server.posts.importing import import_posts
from parksight.server.posts.repository import set_staff_labels
from parksight.server.storage.posts import LabelRecord, insert_labels, set_active_model
from parksight.training.scorer.user_table import read_user_table
from support.tables import read_csv_rows
from support.towns import build_street_grid, convert_to_lat_lon, write_layer


def test_density_counts_effective_positive_labels_and_is_a_valid_training_table(
    server_store, tmp_path
):
    streets_path = write_layer(tmp_path / "streets.gpkg", build_street_grid(6))
    measure_context([streets_path], output_directory=tmp_path)
    offsets_m = [(50, 50), (60, 50), (70, 50), (250, 250), (900, 900)]
    positions = [convert_to_lat_lon(*offset_m) for offset_m in offsets_m]
    rows = [{"text": "a", "lat": lat, "lon": lon} for lat, lon in positions]
    write_csv(tmp_path / "posts.csv", ["text", "lat", "lon"], rows)
    import_posts(server_store, tmp_path / "posts.csv")
    set_active_model(server_store, "model")
    labels = [LabelRecord(post_key, "model", "culture", "positive") for post_key in range(1, 6)]
    insert_labels(server_store, labels)
    set_staff_labels(server_store, 3, {"culture": "negative"})

    assert write_densities(server_store, tmp_path, tmp_path) == {"culture": 3}

    density_path = tmp_path / "culture.csv"
    densities = sorted(round(float(row[DENSITY_COLUMN])) for row in read_csv_rows(density_path))
    assert densities[-3:] == [0, 100, 200]
    table = read_user_table(density_path, target=DENSITY_COLUMN)
    assert table.dataset.feature_names == ["rnd", "ssc", "ssi"]
    assert table.fold_strategy == "space"
    assert len(np.unique(table.dataset.folds)) == 5
