"""Merging synonymous theme words, clustering them with k-means, and projecting them with UMAP."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.cluster import KMeans
from sklearn.metrics import silhouette_score

from ...core.tables.reader import read_keyed_rows
from .phrases import Phrase, TextEmbedder

MAX_THEME_COUNT = 300

_MAX_CANONICAL_WORD_COUNT = 10 * MAX_THEME_COUNT
_MIN_SYNONYM_SIMILARITY = 0.88
_CANDIDATE_CLUSTER_COUNTS = range(3, 11)
_MIN_THEMES_TO_CLUSTER = 8
_MIN_REPEATED_THEME_COUNT = 3 * _MIN_THEMES_TO_CLUSTER


@dataclass(frozen=True)
class ThemeCluster:
    theme_counts: Counter[str]
    modifier_counts: Counter[str]


@dataclass(frozen=True)
class ThemeClustering:
    """If there are too few themes to cluster, they form one cluster and the dicts are empty."""

    clusters: list[ThemeCluster]
    """In descending order of mentions."""
    coordinates: dict[str, tuple[float, float]]
    """The UMAP projection of each theme."""
    silhouettes: dict[int, float]
    """The silhouette score for each candidate cluster count."""
    inertias: dict[int, float]
    """The k-means inertia for each candidate cluster count."""


def read_synonyms(path: Path) -> dict[str, str]:
    """Read a table with the columns `word` and `theme` as a mapping in lower case."""
    rows = read_keyed_rows(path, ["word", "theme"])
    return {
        row["word"].lower(): row["theme"].lower()
        for _, row in rows
        if row.get("word") and row.get("theme")
    }


def merge_synonyms(
    phrases: Sequence[Phrase], embedder: TextEmbedder, synonyms: Mapping[str, str]
) -> list[Phrase]:
    """Replace each theme with a more frequent one whose embedding is nearly the same.

    `synonyms` is applied first, and its values are never replaced.
    """
    theme_counts = Counter(
        synonyms.get(phrase.theme, phrase.theme) for phrase in phrases if phrase.theme
    )
    words = [word for word, _ in theme_counts.most_common()]
    embeddings = embedder(words) if words else np.empty(0)
    canonical_indices = []
    canonical_words = {"": ""}
    for index, word in enumerate(words):
        similarities = embeddings[canonical_indices] @ embeddings[index]
        if word in synonyms.values() or similarities.max(initial=0) < _MIN_SYNONYM_SIMILARITY:
            canonical_words[word] = word
            if len(canonical_indices) < _MAX_CANONICAL_WORD_COUNT:
                canonical_indices.append(index)
        else:
            canonical_words[word] = words[canonical_indices[similarities.argmax()]]
    return [
        Phrase(canonical_words[synonyms.get(phrase.theme, phrase.theme)], phrase.modifier)
        for phrase in phrases
    ]


def cluster_themes(phrases: Sequence[Phrase], embedder: TextEmbedder) -> ThemeClustering:
    """Cluster the embeddings of at most `MAX_THEME_COUNT` of the most frequent themes."""
    themes = _select_frequent_themes(phrases)
    if len(themes) < _MIN_THEMES_TO_CLUSTER:
        clusters = _build_clusters(phrases, dict.fromkeys(themes, 0))
        return ThemeClustering(clusters, coordinates={}, silhouettes={}, inertias={})
    embeddings = embedder(themes)
    models = {
        k: KMeans(k, n_init=10, random_state=0).fit(embeddings)  # pyright: ignore[reportArgumentType]
        for k in _CANDIDATE_CLUSTER_COUNTS
        if k <= len(themes) / 2
    }
    inertias = {k: float(model.inertia_ or 0) for k, model in models.items()}
    silhouettes = {
        k: float(silhouette_score(embeddings, model.labels_)) for k, model in models.items()
    }
    best_model = models[select_cluster_count(inertias, silhouettes)]
    cluster_ids = np.asarray(best_model.labels_).tolist()
    clusters = _build_clusters(phrases, dict(zip(themes, cluster_ids, strict=True)))
    points = _project_with_umap(embeddings).tolist()
    coordinates = {theme: (x, y) for theme, (x, y) in zip(themes, points, strict=True)}
    return ThemeClustering(clusters, coordinates, silhouettes, inertias)


def select_cluster_count(inertias: Mapping[int, float], silhouettes: Mapping[int, float]) -> int:
    """Return the cluster count with the best silhouette score within 1 of the elbow.

    The elbow is the count at which the inertia curve lies furthest below its chord.
    """
    cluster_counts = list(inertias)
    curve = np.array(list(inertias.values()))
    chord = np.linspace(curve[0], curve[-1], len(curve))
    elbow = cluster_counts[(chord - curve).argmax()]
    return max((k for k in cluster_counts if abs(k - elbow) <= 1), key=silhouettes.__getitem__)


def _select_frequent_themes(phrases: Sequence[Phrase]) -> list[str]:
    """Return themes in descending order of frequency.

    A theme that occurs once is often an extraction error, so it is omitted if enough remain.
    """
    theme_counts = Counter(phrase.theme for phrase in phrases if phrase.theme)
    top_counts = dict(theme_counts.most_common(MAX_THEME_COUNT))
    repeated_themes = [theme for theme, count in top_counts.items() if count > 1]
    if len(repeated_themes) >= _MIN_REPEATED_THEME_COUNT:
        return repeated_themes
    return list(top_counts)


def _build_clusters(
    phrases: Sequence[Phrase], cluster_id_by_theme: Mapping[str, int]
) -> list[ThemeCluster]:
    """Count each cluster's themes and modifiers, and sort the clusters by descending mentions."""
    clusters = {
        cluster_id: ThemeCluster(Counter(), Counter())
        for cluster_id in cluster_id_by_theme.values()
    }
    for phrase in phrases:
        if phrase.theme in cluster_id_by_theme:
            cluster = clusters[cluster_id_by_theme[phrase.theme]]
            cluster.theme_counts[phrase.theme] += 1
            if phrase.modifier:
                cluster.modifier_counts[phrase.modifier] += 1
    return sorted(clusters.values(), key=lambda cluster: -cluster.theme_counts.total())


def _project_with_umap(embeddings: np.ndarray) -> np.ndarray:
    """Project unit vectors to two dimensions by their cosine distances."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # UMAP warns about TensorFlow and about using one thread.
        from umap.umap_ import UMAP

        reducer = UMAP(
            n_neighbors=min(10, len(embeddings) - 1),
            metric="precomputed",
            min_dist=0.6,
            init="random",
            random_state=0,
        )
        cosine_distances = (1 - embeddings @ embeddings.T).clip(0)
        return np.asarray(reducer.fit_transform(cosine_distances))
