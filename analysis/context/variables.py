"""Computing the 22 variables of each street block. `columns.py` gives each code's meaning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ...models.colour import compute_entropy
from ...survey.records import Node
from .layers import TownLayers
from .network import compute_space_syntax, count_reachable_destinations, split_into_segments

_MAX_WATER_DISTANCE_M = 3000
_FRONTAGE_DISTANCE_M = 10
"""A node this near a block is on its edge, so it counts for the blocks on both sides."""
_BOUNDARY_TOLERANCE_M = 0.05
_MIN_FRACTION_WITH_FLOORS = 0.5
_WALKABLE_LAYERS = ("streets", "lanes", "paths")
_INDICATOR_BY_VARIABLE = {
    "shdi": "shdi",
    "svf": "svi",
    "ei": "enclosure_index",
    "gvi": "gvi",
    "wai": "walkability_index",
}


def compute_block_variables(
    town: TownLayers, blocks: np.ndarray, nodes: Sequence[Node]
) -> dict[str, np.ndarray]:
    """Return an array over `blocks` for each variable, with NaN where its data is missing."""
    calculator = _BlockCalculator(town, blocks)
    # Each variable has the layer that it requires, and a function of that layer's geometries.
    map_variables: dict[str, tuple[str, Callable[[np.ndarray], np.ndarray]]] = {
        "bd": ("buildings", calculator.compute_covered_fraction),
        "pfd": ("pois", calculator.compute_count_per_km2),
        "pr": ("buildings", calculator.compute_plot_ratio),
        "hhd": ("heritage", calculator.compute_count_per_km2),
        "pfm": ("pois", lambda _: compute_poi_entropy(town, blocks)),
        "bsd": ("bus_stops", calculator.compute_count_per_km2),
        "msd": ("metro_stations", calculator.compute_count_per_km2),
        "nbsd": ("bus_stops", calculator.compute_centroid_distance_km),
        "rnd": ("streets", lambda _: calculator.compute_road_density()),
        "gsr": ("green", calculator.compute_covered_fraction),
        "wi": ("water", calculator.compute_water_index),
        "ntad": ("trade_areas", calculator.compute_centroid_distance_km),
        "ahh": ("heritage", calculator.count_within_walking_distance),
        "aos": ("open_spaces", calculator.count_within_walking_distance),
        "ssc": ("streets", lambda _: calculator.space_syntax["choice"]),
        "ssi": ("streets", lambda _: calculator.space_syntax["integration"]),
    }
    variables = {}
    for name, (layer_name, compute_variable) in map_variables.items():
        if layer_name in town.layers:
            variables[name] = compute_variable(town.get_geometries(layer_name))
        else:
            variables[name] = np.full(len(blocks), np.nan)
    return variables | calculator.compute_image_variables(nodes)


def compute_poi_entropy(town: TownLayers, areas: np.ndarray) -> np.ndarray:
    """Return the Shannon entropy of the kinds of point of interest in each area, or NaN if none."""
    entropies = np.full(len(areas), np.nan)
    if "pois" not in town.layers:
        return entropies
    all_kinds = town.layers["pois"]["kind"].to_numpy()
    has_kind = all_kinds != ""
    kinds = all_kinds[has_kind]
    poi_tree = shapely.STRtree(_get_interior_points(town.get_geometries("pois"))[has_kind])
    for index, area in enumerate(areas):
        _, kind_counts = np.unique(kinds[poi_tree.query(area, "covers")], return_counts=True)
        if kind_counts.size:
            entropies[index] = compute_entropy(kind_counts)
    return entropies


@dataclass(frozen=True)
class _BlockCalculator:
    """Computes arrays with a value for each block, and caches what several variables share."""

    town: TownLayers
    blocks: np.ndarray

    def compute_count_per_km2(self, geometries: np.ndarray) -> np.ndarray:
        tree = shapely.STRtree(_get_interior_points(geometries))
        block_indices, _ = tree.query(self.blocks, "covers")
        return self._sum_by_block(block_indices) / self._area_m2 * 1e6

    def compute_covered_fraction(self, polygons: np.ndarray) -> np.ndarray:
        """Return the fraction of each block that is inside the union of `polygons`."""
        tree = shapely.STRtree(polygons)
        unions = [
            shapely.union_all(polygons[tree.query(block, "intersects")]) for block in self.blocks
        ]
        return shapely.area(shapely.intersection(self.blocks, unions)) / self._area_m2

    def compute_plot_ratio(self, buildings: np.ndarray) -> np.ndarray:
        """Return floor area divided by block area.

        A building with no floor count takes its block's mean, weighted by footprint. The result is
        NaN if less than `_MIN_FRACTION_WITH_FLOORS` of the block's footprint has a floor count.
        """
        block_indices, building_indices = shapely.STRtree(buildings).query(
            self.blocks, "intersects"
        )
        footprints_m2 = shapely.area(
            shapely.intersection(self.blocks[block_indices], buildings[building_indices])
        )
        floor_counts = self.town.layers["buildings"]["floors"].to_numpy()[building_indices]
        built_m2 = self._sum_by_block(block_indices, footprints_m2)
        built_with_floors_m2 = self._sum_by_block(block_indices, footprints_m2 * (floor_counts > 0))
        floor_area_m2 = self._sum_by_block(
            block_indices, footprints_m2 * np.nan_to_num(floor_counts)
        )
        mean_floor_counts = floor_area_m2 / built_with_floors_m2.clip(1e-9)
        plot_ratios = mean_floor_counts * self.compute_covered_fraction(buildings)
        has_enough_data = built_with_floors_m2 >= _MIN_FRACTION_WITH_FLOORS * built_m2
        return np.where(has_enough_data, plot_ratios, np.nan)

    def compute_road_density(self) -> np.ndarray:
        """Return km of streets and lanes per km².

        A road on the boundary is shared with the adjacent block. Averaging the lengths inside a
        slightly grown and a slightly shrunk block gives it half weight.
        """
        roads = self.town.get_geometries("streets", "lanes")
        road_tree = shapely.STRtree(roads)
        lengths_m = []
        for margin_m in (_BOUNDARY_TOLERANCE_M, -_BOUNDARY_TOLERANCE_M):
            buffered_blocks = shapely.buffer(self.blocks, margin_m)
            block_indices, road_indices = road_tree.query(buffered_blocks, "intersects")
            clipped = shapely.intersection(buffered_blocks[block_indices], roads[road_indices])
            lengths_m.append(self._sum_by_block(block_indices, shapely.length(clipped)))
        return np.mean(lengths_m, axis=0) / self._area_m2 * 1000

    def compute_centroid_distance_km(self, geometries: np.ndarray) -> np.ndarray:
        """Return the distance from each block's centroid to the nearest of `geometries`."""
        return _compute_nearest_distance_m(shapely.centroid(self.blocks), geometries) / 1000

    def compute_water_index(self, water: np.ndarray) -> np.ndarray:
        """Return `_MAX_WATER_DISTANCE_M` minus the distance to the nearest water, at least 0."""
        return (_MAX_WATER_DISTANCE_M - _compute_nearest_distance_m(self.blocks, water)).clip(0)

    def count_within_walking_distance(self, destinations: np.ndarray) -> np.ndarray:
        """Count the reachable destinations. The result is NaN if the town has no walkable lines."""
        if len(self.town.get_geometries(*_WALKABLE_LAYERS)) == 0:
            return np.full(len(self.blocks), np.nan)
        return count_reachable_destinations(self._walkable_segments, self.blocks, destinations)

    @cached_property
    def space_syntax(self) -> dict[str, np.ndarray]:
        """The length-weighted mean choice and integration of the streets around each block."""
        segments = self._build_segments("streets")
        # The user's blocks may be set back from the streets. Derived blocks touch them.
        has_user_blocks = "blocks" in self.town.layers
        margin_m = 2 * _FRONTAGE_DISTANCE_M if has_user_blocks else _BOUNDARY_TOLERANCE_M
        buffered_blocks = shapely.buffer(self.blocks, margin_m)
        block_indices, segment_indices = shapely.STRtree(segments).query(
            buffered_blocks, "intersects"
        )
        lengths_m = shapely.length(
            shapely.intersection(buffered_blocks[block_indices], segments[segment_indices])
        )
        choice, integration = compute_space_syntax(segments)
        return {
            name: self._average_by_block(block_indices, values[segment_indices], lengths_m)
            for name, values in (("choice", choice), ("integration", integration))
        }

    def compute_image_variables(self, nodes: Sequence[Node]) -> dict[str, np.ndarray]:
        """Return means of indicators over the nodes in or beside each block.

        Building continuity, `bc`, is instead the standard deviation of the indicator `br`, and is
        NaN for a block with fewer than two nodes.
        """
        node_tree = shapely.STRtree(self.town.project_positions([node.position for node in nodes]))
        block_indices, node_indices = node_tree.query(self.blocks, "dwithin", _FRONTAGE_DISTANCE_M)

        def get_indicator_values(name: str) -> np.ndarray:
            return np.array([node.indicators.get(name) for node in nodes], float)[node_indices]

        variables = {
            variable: self._average_by_block(block_indices, get_indicator_values(indicator))
            for variable, indicator in _INDICATOR_BY_VARIABLE.items()
        }
        building_fractions = get_indicator_values("br")
        means = self._average_by_block(block_indices, building_fractions)
        squared_deviations = (building_fractions - means[block_indices]) ** 2
        variances = self._average_by_block(block_indices, squared_deviations)
        node_counts = self._sum_by_block(block_indices)
        variables["bc"] = np.where(node_counts > 1, np.sqrt(variances), np.nan)
        return variables

    @cached_property
    def _area_m2(self) -> np.ndarray:
        return shapely.area(self.blocks)

    @cached_property
    def _walkable_segments(self) -> np.ndarray:
        return self._build_segments(*_WALKABLE_LAYERS)

    def _build_segments(self, *layer_names: str) -> np.ndarray:
        layers = self.town.layers
        is_bridge = np.concatenate(
            [layers[name]["bridge"].to_numpy() for name in layer_names if name in layers]
        )
        return split_into_segments(self.town.get_geometries(*layer_names), is_bridge)

    def _sum_by_block(
        self, block_indices: np.ndarray, values: np.ndarray | None = None
    ) -> np.ndarray:
        """Sum `values` by block, or count each block's occurrences if `values` is None."""
        return np.bincount(block_indices, values, len(self.blocks)).astype(float)

    def _average_by_block(
        self, block_indices: np.ndarray, values: np.ndarray, weights: np.ndarray | float = 1.0
    ) -> np.ndarray:
        """Return each block's weighted mean, ignoring NaN. A block with no value has NaN."""
        weights = weights * ~np.isnan(values)
        total_weights = self._sum_by_block(block_indices, weights)
        weighted_sums = self._sum_by_block(block_indices, weights * np.nan_to_num(values))
        return weighted_sums / np.where(total_weights, total_weights, np.nan)


def _get_interior_points(geometries: np.ndarray) -> np.ndarray:
    return shapely.point_on_surface(geometries)


def _compute_nearest_distance_m(origins: np.ndarray, targets: np.ndarray) -> np.ndarray:
    _, distances_m = shapely.STRtree(targets).query_nearest(
        origins, return_distance=True, all_matches=False
    )
    return distances_m
