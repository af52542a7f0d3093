"""Labelling stored posts and selecting their passages."""

import pytest
from parksight.server.posts.dimensions import POST_LABELS
from parksight.server.posts.importing import import_posts
from parksight.server.posts.repository import set_staff_labels
from parksight.server.storage.posts import list_effective_labels

pytestmark = pytest.mark.train


def test_clauses_are_split_at_punctuation_and_conjunctions_but_not_in_numbers():
    from parksight.server.posts.labelling import split_clauses

    clauses = split_clauses("Lovely lake, 2.5 km long but dirty!湖很美，但是人多")

    assert clauses == ["Lovely lake", "2.5 km long", "dirty", "湖很美", "人多"]


def test_interrupted_labelling_resumes_and_passages_are_substrings_of_their_posts(
    tiny_qwen_path, server_store, jsonl_factory
):
    from parksight.server.posts.classifier import PostClassifier
    from parksight.server.posts.labelling import find_evidence, label_posts

    posts = [{"text": f"Pond {index}. 湖很美，人多"} for index in range(20)]
    import_posts(server_store, jsonl_factory(posts))
    classifier = PostClassifier(tiny_qwen_path)

    def interrupt_after_first_chunk(completed_count, _total_count):
        if completed_count:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        label_posts(server_store, classifier, batch_size=1, progress=interrupt_after_first_chunk)
    assert not list_effective_labels(server_store)
    assert label_posts(server_store, classifier) == 12
    assert label_posts(server_store, classifier) == 0

    set_staff_labels(server_store, 1, {"culture": "negative"})
    find_evidence(server_store, classifier)

    rows = list_effective_labels(server_store)
    assert len(rows) == 80
    assert {row["label"] for row in rows} <= set(POST_LABELS)
    relevant_rows = [row for row in rows if row["label"] != "irrelevant"]
    assert relevant_rows
    for row in relevant_rows:
        assert row["passage"]
        assert row["passage"] in row["text"]
