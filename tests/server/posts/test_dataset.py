"""Reading labelled posts, and splitting them into training and validation sets."""

from parksight.server.posts.dataset import PostExample, read_table_examples, split_by_location
from parksight.server.posts.tables import Post


def test_table_accepts_header_and_label_aliases_and_skips_unlabelled_rows(tmp_path):
    path = tmp_path / "labels.csv"
    path.write_text("Text;Esthetics;Culture\na;Positive;\nb;;\nc;0;2")

    assert [example.labels for example in read_table_examples(path)] == [
        {"aesthetics": "positive"},
        {"aesthetics": "negative", "culture": "irrelevant"},
    ]


def test_validation_set_is_a_fifth_and_shares_no_group_with_training_set():
    examples = [
        PostExample(Post(text=f"t{index % 70}"), labels={}, group=f"g{index % 35}")
        for index in range(140)
    ]

    train_examples, validation_examples = split_by_location(examples)

    assert len(validation_examples) == 28
    train_groups = {example.group for example in train_examples}
    assert train_groups.isdisjoint(example.group for example in validation_examples)
