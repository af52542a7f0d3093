"""Labelling stored posts, and selecting the passage that supports each label.

A passage is the clause of the post that has the highest probability of the label when it is
classified alone.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice

import numpy as np

from ...core.progress import ProgressCallback, ignore_progress
from ..storage.posts import (
    EvidenceRecord,
    LabelRecord,
    insert_evidence,
    insert_labels,
    list_effective_labels,
    list_unlabelled_posts,
    set_active_model,
)
from ..storage.store import ServerStore
from .classifier import MAX_PROMPT_CHARACTERS, PostClassifier
from .dimensions import POST_LABELS, QUESTIONS
from .repository import load_posts
from .tables import Post

_BATCHES_PER_TRANSACTION = 8
_MAX_CLAUSE_COUNT = 24
_CLAUSE_SEPARATOR = re.compile(
    r"[.,](?!\d)|[;|!?\n。，；！？…]|\b(?:but|although|however)\b|但是?|不过|可惜", re.I
)


def label_posts(
    store: ServerStore,
    classifier: PostClassifier,
    *,
    dimensions: Sequence[str] = (),
    batch_size: int = 8,
    progress: ProgressCallback = ignore_progress,
) -> int:
    """Label the posts that `classifier` has not labelled yet, and return their count.

    Empty `dimensions` means all. Labels are committed in chunks, so an interrupted run resumes.
    """
    dimensions = list(dict.fromkeys(dimensions or QUESTIONS))
    source = classifier.source_id
    post_keys = list_unlabelled_posts(store, source, dimensions=dimensions)
    for chunk in _iterate_chunks(post_keys, batch_size, progress):
        posts = load_posts(store, chunk)
        probabilities = classifier.predict_probabilities(
            list(posts.values()), dimensions, batch_size=batch_size
        )
        records = []
        for post_key, post_probabilities in zip(posts, probabilities, strict=True):
            for dimension, label_probabilities in zip(dimensions, post_probabilities, strict=True):
                label = POST_LABELS[label_probabilities.argmax()]
                probability = round(label_probabilities.max(), 3)
                records.append(LabelRecord(post_key, source, dimension, label, probability))
        insert_labels(store, records)
    # The model is activated last, so that no report uses a partial set of labels.
    set_active_model(store, source)
    return len(post_keys)


def find_evidence(
    store: ServerStore,
    classifier: PostClassifier,
    *,
    batch_size: int = 8,
    progress: ProgressCallback = ignore_progress,
) -> None:
    """Store a passage for each positive or negative effective label, staff's too, that has none."""
    pending_labels = defaultdict(list)
    for row in list_effective_labels(store):
        if row["label"] != "irrelevant" and row["passage"] is None:
            pending_labels[row["post_key"]].append(row)
    for chunk in _iterate_chunks(list(pending_labels), batch_size, progress):
        rows = [row for post_key in chunk for row in pending_labels[post_key]]
        dimensions = sorted({row["dimension"] for row in rows})
        clauses_by_post_key = {key: split_clauses(pending_labels[key][0]["text"]) for key in chunk}
        probabilities_by_clause = _classify_clauses(
            classifier, clauses_by_post_key, dimensions, batch_size=4 * batch_size
        )
        records = []
        for row in rows:
            passage = _select_passage(
                clauses_by_post_key[row["post_key"]],
                probabilities_by_clause,
                dimension_index=dimensions.index(row["dimension"]),
                label_index=POST_LABELS.index(row["label"]),
            )
            records.append(
                EvidenceRecord(
                    row["post_key"], classifier.source_id, row["dimension"], row["label"], passage
                )
            )
        insert_evidence(store, records)


def split_clauses(text: str) -> list[str]:
    """Return the first distinct clauses of `text`. Each is an exact substring of it."""
    parts = _CLAUSE_SEPARATOR.split(text[:MAX_PROMPT_CHARACTERS])
    clauses = dict.fromkeys(part.strip() for part in parts if re.search(r"\w", part))
    return list(islice(clauses, _MAX_CLAUSE_COUNT))


def _classify_clauses(
    classifier: PostClassifier,
    clauses_by_post_key: Mapping[int, Sequence[str]],
    dimensions: Sequence[str],
    *,
    batch_size: int,
) -> dict[str, np.ndarray]:
    """Return (dimensions, labels) probabilities for each clause of the posts that have several."""
    clause_lists = (clauses for clauses in clauses_by_post_key.values() if len(clauses) > 1)
    distinct_clauses = list(dict.fromkeys(chain.from_iterable(clause_lists)))
    probabilities = classifier.predict_probabilities(
        [Post(text=clause) for clause in distinct_clauses], dimensions, batch_size=batch_size
    )
    return dict(zip(distinct_clauses, probabilities, strict=True))


def _select_passage(
    clauses: Sequence[str],
    probabilities_by_clause: Mapping[str, np.ndarray],
    *,
    dimension_index: int,
    label_index: int,
) -> str:
    """Return the clause with the highest probability of the label, or "" if there is no clause."""
    if not clauses:
        return ""
    if len(clauses) == 1:
        return clauses[0]
    return max(
        clauses, key=lambda clause: probabilities_by_clause[clause][dimension_index, label_index]
    )


def _iterate_chunks(
    post_keys: Sequence[int], batch_size: int, progress: ProgressCallback
) -> Iterator[Sequence[int]]:
    """Yield the keys for one transaction at a time, and report progress before each."""
    chunk_size = batch_size * _BATCHES_PER_TRANSACTION
    for start in range(0, len(post_keys), chunk_size):
        progress(start, len(post_keys))
        yield post_keys[start : start + chunk_size]
