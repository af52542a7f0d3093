"""Extracting, clustering and reporting themes with a real sentence encoder."""

import pytest
from parksight.server.posts.importing import import_posts
from parksight.server.storage.posts import (
    EvidenceRecord,
    LabelRecord,
    insert_evidence,
    insert_labels,
    set_active_model,
)
from playwright.sync_api import expect
from support.tables import read_csv_rows

pytestmark = [pytest.mark.train, pytest.mark.slow]

EMBEDDER_NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
EXPECTED_PHRASES = {
    "the roses were gorgeous": ("roses", "gorgeous"),
    "<i>the canal is not very clean": ("canal", "not clean"),
    "no benches anywhere": ("benches", "no"),
    "荷花特别漂亮": ("荷花", "漂亮"),
    "胡同很幽静": ("胡同", "幽静"),
    "a cosy bistro": ("cafe", "cosy"),
}
NOUNS = (
    "oak", "willow", "tulip", "cathedral", "castle", "chapel", "truck", "tram", "pond", "ponds",
)  # fmt: skip


def test_report_extracts_and_clusters_english_and_chinese_themes(
    server_store, jsonl_factory, tmp_path, phone_page
):
    from parksight.server.posts.phrases import TextEmbedder
    from parksight.server.report.themes import write_themes_report

    texts = [*EXPECTED_PHRASES, *(f"a splendid {noun}" for noun in NOUNS)]
    import_posts(server_store, jsonl_factory([{"text": text} for text in texts]))
    set_active_model(server_store, "model")
    for post_key, text in enumerate(texts, 1):
        label_fields = (post_key, "model", "aesthetics", "positive")
        insert_labels(server_store, [LabelRecord(*label_fields)])
        insert_evidence(server_store, [EvidenceRecord(*label_fields, passage=text)])

    write_themes_report(server_store, tmp_path, TextEmbedder(EMBEDDER_NAME), {"bistro": "cafe"})

    rows = {row["passage"]: row for row in read_csv_rows(tmp_path / "evidence.csv")}
    phrases = {text: (rows[text]["theme"], rows[text]["modifier"]) for text in EXPECTED_PHRASES}
    assert phrases == EXPECTED_PHRASES
    assert rows["a splendid ponds"]["theme"] == "pond"
    cluster_by_noun = {noun: rows[f"a splendid {noun}"]["cluster"] for noun in NOUNS}
    assert cluster_by_noun["chapel"] == cluster_by_noun["cathedral"]
    assert cluster_by_noun["chapel"] != cluster_by_noun["tulip"]

    phone_page.goto((tmp_path / "themes.html").as_uri())
    expect(phone_page.locator(".cloud >> text=漂亮")).to_be_visible()
    assert phone_page.locator("main i").count() == 0
    assert phone_page.evaluate("document.documentElement.scrollWidth") <= 390
