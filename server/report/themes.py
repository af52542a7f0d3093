"""The HTML report on the themes of posts, and the table of passages that it is based on."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from ...core.atomic_files import write_files
from ...core.errors import InvalidInputError
from ...core.tables.writer import encode_csv
from ...core.templating import create_template_environment
from ..posts.dimensions import QUESTIONS
from ..posts.phrases import Phrase, TextEmbedder, extract_phrases
from ..posts.repository import NO_LABELS_MESSAGE
from ..posts.themes import ThemeClustering, cluster_themes, merge_synonyms
from ..storage.posts import list_effective_labels
from ..storage.store import ServerStore
from .plotting import GREEN, GREY, format_axis_label, render_as_svg

THEMES_REPORT_FILE = "themes.html"

_EVIDENCE_FILE = "evidence.csv"
_EVIDENCE_COLUMNS = (
    "id", "dimension", "label", "source", "passage", "theme", "modifier", "cluster",
)  # fmt: skip
_CLUSTER_COLOURS = (
    "#17603a", "#2b6cb0", "#b3161c", "#7a2f8f", "#a35c00",
    "#00767a", "#c2357f", "#5c6b00", "#4a5750", "#3b3f9e",
)  # fmt: skip
_MAX_CLOUD_WORD_COUNT = 30
_MAX_PLOT_LABEL_COUNT = 45
_PLOT_LABEL_HEIGHT = 0.05  # As a fraction of the data range.

_TEMPLATES = create_template_environment(
    Path(__file__).parent / "templates", Path(__file__).parents[1] / "templates"
)

_Evidence = tuple[sqlite3.Row, Phrase]
"""An effective label that has a passage, and the phrase extracted from that passage."""


@dataclass(frozen=True)
class _Section:
    """The themes of the passages that have one dimension and one label."""

    dimension: str
    label: str
    clustering: ThemeClustering
    quote_by_theme: dict[str, str]


def write_themes_report(
    store: ServerStore, output_directory: Path, embedder: TextEmbedder, synonyms: Mapping[str, str]
) -> None:
    """Write themes.html and evidence.csv. Raises `InvalidInputError` if no post is labelled."""
    labels = list_effective_labels(store)
    if not labels:
        raise InvalidInputError(NO_LABELS_MESSAGE)
    evidence = _extract_evidence(labels, embedder, synonyms)
    sections = [
        _build_section(evidence, dimension, label, embedder)
        for dimension, label in product(QUESTIONS, ("positive", "negative"))
    ]
    html = _TEMPLATES.get_template("themes.html").render(
        title="What visitors' posts speak of",
        dimensions=list(QUESTIONS),
        label_counts=Counter((row["dimension"], row["label"]) for row in labels),
        source_counts=Counter(row["source"] for row in labels),
        sections=[section for section in sections if section.clustering.clusters],
        cluster_colours=_CLUSTER_COLOURS,
        arrange_word_cloud=_arrange_word_cloud,
        plot_themes=_plot_themes,
        plot_cluster_selection=_plot_cluster_selection,
    )
    files = {
        THEMES_REPORT_FILE: html.encode(),
        _EVIDENCE_FILE: encode_csv(_EVIDENCE_COLUMNS, _iterate_evidence_rows(evidence, sections)),
    }
    write_files(output_directory, files)


def _extract_evidence(
    labels: Iterable[sqlite3.Row], embedder: TextEmbedder, synonyms: Mapping[str, str]
) -> list[_Evidence]:
    rows = [row for row in labels if row["passage"]]
    phrases = extract_phrases([row["passage"] for row in rows], embedder, theme_words=synonyms)
    return list(zip(rows, merge_synonyms(phrases, embedder, synonyms), strict=True))


def _build_section(
    evidence: Iterable[_Evidence], dimension: str, label: str, embedder: TextEmbedder
) -> _Section:
    """Cluster the matching phrases. A theme's quote is its first passage that has a modifier."""
    phrases = []
    quote_by_theme = {}
    for row, phrase in evidence:
        if row["dimension"] == dimension and row["label"] == label:
            phrases.append(phrase)
            if phrase.modifier:
                quote_by_theme.setdefault(phrase.theme, row["passage"])
    return _Section(dimension, label, cluster_themes(phrases, embedder), quote_by_theme)


def _iterate_evidence_rows(
    evidence: Iterable[_Evidence], sections: Sequence[_Section]
) -> Iterator[dict[str, object]]:
    cluster_numbers = {
        (section.dimension, section.label, theme): cluster_number
        for section in sections
        for cluster_number, cluster in enumerate(section.clustering.clusters, 1)
        for theme in cluster.theme_counts
    }
    for row, phrase in evidence:
        yield {
            "id": row["post_id"],
            "dimension": row["dimension"],
            "label": row["label"],
            "source": row["source"],
            "passage": row["passage"],
            "theme": phrase.theme,
            "modifier": phrase.modifier,
            "cluster": cluster_numbers.get((row["dimension"], row["label"], phrase.theme)),
        }


def _arrange_word_cloud(word_counts: Counter[str]) -> Iterator[tuple[str, int, float]]:
    """Yield (word, count, font size in rem), with the most frequent word in the middle."""
    ranked = word_counts.most_common(_MAX_CLOUD_WORD_COUNT)
    for word, count in [*reversed(ranked[1::2]), *ranked[::2]]:
        _, max_count = ranked[0]
        yield word, count, round(0.7 + 1.4 * (count / max(max_count, 4)) ** 0.7, 2)


@render_as_svg(5.2, 3.8)
def _plot_themes(axes: Axes, clustering: ThemeClustering) -> None:
    """Draw the UMAP projection, and label the most frequent themes that do not overlap."""
    counts = {}
    colours = {}
    for cluster_index, cluster in enumerate(clustering.clusters):
        counts.update(cluster.theme_counts)
        colours.update(dict.fromkeys(cluster.theme_counts, _CLUSTER_COLOURS[cluster_index]))
    max_count = max(counts.values())
    points = np.array(list(clustering.coordinates.values()))
    normalized_points = (points - points.min(0)) / np.ptp(points, axis=0)
    label_boxes = []
    for theme, (x, y) in zip(clustering.coordinates, normalized_points, strict=True):
        colour = colours[theme]
        axes.scatter(x, y, 12 + 600 * counts[theme] / max_count, color=colour, alpha=0.3, lw=0)
        # The UTF-8 length accounts for the greater width of Chinese characters.
        width = len(theme.encode()) ** 0.9 * 0.021
        has_space = all(
            abs(x - other_x) > (width + other_width) / 2 or abs(y - other_y) > _PLOT_LABEL_HEIGHT
            for other_x, other_y, other_width in label_boxes
        )
        if has_space and len(label_boxes) < _MAX_PLOT_LABEL_COUNT:
            axes.text(x, y, format_axis_label(theme), color=colour, ha="center", va="center")
            label_boxes.append((x, y, width))
    axes.set_axis_off()


@render_as_svg(3.4, 2.2)
def _plot_cluster_selection(axes: Axes, clustering: ThemeClustering) -> None:
    """Draw inertia and silhouette score against cluster count, and mark the selected count."""
    inertias = clustering.inertias
    axes.plot(list(inertias), list(inertias.values()), "o-", color=GREY, ms=3)
    axes.axvline(len(clustering.clusters), color=GREEN, alpha=0.2, lw=8)
    axes.set(xlabel="Clusters", ylabel="Inertia", xticks=list(inertias))
    silhouettes = clustering.silhouettes
    silhouette_axes = axes.twinx()
    silhouette_axes.plot(list(silhouettes), list(silhouettes.values()), "o-", color=GREEN, ms=3)
    silhouette_axes.set_ylabel("Silhouette", color=GREEN)
