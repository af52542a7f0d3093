"""Sampling layouts from a map, and training a generator on them."""

import pytest
from parksight.analysis.layout.dataset import read_layout_examples, split_by_park
from parksight.analysis.layout.generator import LayoutGenerator
from parksight.analysis.layout.osm_sampling import sample_layouts
from parksight.analysis.layout.schemes import generate_schemes
from support.tables import read_csv_rows


@pytest.mark.train
def test_training_on_osm_layouts_resumes_and_writes_usable_generator(
    data_directory, site, tmp_path
):
    from parksight.analysis.layout.training import train_layout_generator

    osm_path = data_directory / "field/maps/Helsinki.osm.pbf"
    layouts_directory = tmp_path / "layouts"
    model_directory = tmp_path / "model"

    counts_by_type = sample_layouts(osm_path, layouts_directory, max_layout_count=40)
    assert counts_by_type.total() == 40
    assert len(counts_by_type) > 1

    train_examples, validation_examples = split_by_park(read_layout_examples(layouts_directory))
    assert 0 < len(validation_examples) <= 8
    train_parks = {example.park for example in train_examples}
    assert train_parks.isdisjoint(example.park for example in validation_examples)

    train_layout_generator(layouts_directory, model_directory, step_count=1)
    metrics = train_layout_generator(layouts_directory, model_directory, step_count=3)
    assert [row["step"] for row in read_csv_rows(model_directory / "losses.csv")] == ["1", "2", "3"]
    assert 0.4 < metrics["methods"]["most_common_class"]["agreement"] < 1

    proposal = generate_schemes(site, "planting", 5, generator=LayoutGenerator(model_directory))
    assert len(proposal.schemes) == 5
    assert sum(proposal.model_card.type_counts.values()) == len(train_examples)
