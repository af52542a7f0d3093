"""Street segments, walking distances and space syntax."""

import math

import geopandas
import momepy
import networkx
import numpy as np
import pytest
import shapely
from parksight.analysis.context.network import (
    compute_space_syntax,
    count_reachable_destinations,
    split_into_segments,
)


def build_dual_graph(segments):
    frame = geopandas.GeoDataFrame({"segment": range(len(segments))}, geometry=segments)
    primal_graph = momepy.gdf_to_nx(frame, multigraph=False)
    graph = networkx.relabel_nodes(
        networkx.line_graph(primal_graph), lambda edge: primal_graph.edges[edge]["segment"]
    )
    for start, end in graph.edges:
        graph.edges[start, end]["weight"] = (segments[start].length + segments[end].length) / 2
    return graph


def test_reachability_uses_network_distance_instead_of_straight_line():
    streets = np.array([shapely.LineString([(0, 0), (0, 300), (100, 300), (100, 0)])])
    blocks = np.array([shapely.box(-50, -50, 0, 0)])
    destinations = shapely.points([(100, 0), (100, 250)])

    assert count_reachable_destinations(streets, blocks, destinations).tolist() == [1]


@pytest.mark.parametrize(("is_bridge", "expected_count"), [(False, 4), (True, 2)])
def test_crossing_lines_are_split_unless_one_is_a_bridge(is_bridge, expected_count):
    lines = shapely.linestrings([[(-9, 0), (9, 0)], [(0, -9), (0, 9)]])

    assert len(split_into_segments(lines, np.array([False, is_bridge]))) == expected_count


@pytest.mark.parametrize("seed", range(2))
def test_space_syntax_matches_networkx(seed):
    junctions = shapely.multipoints(np.random.default_rng(seed).uniform(0, 1600, (35, 2)))
    segments = shapely.get_parts(shapely.delaunay_triangles(junctions, only_edges=True))
    graph = build_dual_graph(segments)
    expected_choice = np.zeros(len(segments))
    expected_integration = np.zeros(len(segments))
    for source in graph:
        paths = networkx.single_source_dijkstra_path(graph, source, cutoff=1000).values()
        for path in paths:
            expected_choice[path[1:-1]] += 0.5
        k = len(paths)
        mean_depth = sum(len(path) - 1 for path in paths) / (k - 1)
        numerator = k * (math.log2((k + 2) / 3) - 1) + 1
        expected_integration[source] = numerator / ((k - 1) * (mean_depth - 1))

    choice, integration = compute_space_syntax(segments)

    np.testing.assert_allclose(choice, expected_choice)
    np.testing.assert_allclose(integration, expected_integration)
