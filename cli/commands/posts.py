"""`parksight posts import`, `label`, `tune`, `themes`, `blocks` and `export`."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ...core.errors import InvalidInputError
from ...core.formatting import format_count
from ..extras import require_extra
from ..options import DataOption
from ..terminal import format_statistic, print_line, print_table, show_progress

ModelOption = Annotated[
    str,
    Option(
        "--model", metavar="NAME|DIR", help="On Hugging Face, in a folder, or from `posts tune`."
    ),
]
BatchSizeOption = Annotated[
    int, Option("--batch", metavar="N", min=1, max=256, help="Posts at a time.")
]
OutputOption = Annotated[Path, Option("--out", metavar="DIR", help="Where to write.")]

_DEFAULT_MODEL = "Qwen/Qwen3-VL-2B-Instruct"
_MAX_LISTED_ERRORS = 10
_HEADER_BY_CLASSIFIER_METRIC = {
    "accuracy": "accuracy",
    "precision": "precision",
    "recall": "recall",
    "macro_f1": "macro F1",
}


@require_extra("server")
def import_table(
    table_path: Annotated[
        Path, Argument(metavar="file", help="Your own export: CSV, xlsx or JSON Lines.")
    ],
    data_directory: DataOption,
    area_path: Annotated[
        Path | None, Option("--area", metavar="FILE", help="Keep only posts inside its polygons.")
    ] = None,
    is_gcj02: Annotated[bool, Option("--gcj02", help="Positions are from a Chinese map.")] = False,
) -> None:
    """Take in posts, hash their users, blur their people, and drop merchants and robots.

    \b
      parksight posts import posts.csv --data parks --area district.geojson
    """
    from ...server.posts.importing import import_posts
    from ...server.storage.posts import count_posts_by_exclusion
    from ...server.storage.store import ServerStore

    with ServerStore(data_directory) as store, show_progress("Importing") as progress:
        result = import_posts(
            store, table_path, area_path=area_path, is_gcj02=is_gcj02, progress=progress
        )
        count_by_exclusion_rule = count_posts_by_exclusion(store)

    for error in result.image_errors[:_MAX_LISTED_ERRORS]:
        print_line(f"Skipped {error}")
    if result.image_errors:
        print_line(
            f"{format_count(len(result.image_errors), 'picture')} could not be read. "
            "No URL is fetched."
        )
    exclusions = "".join(
        f"; {post_count:,} {reason}" for reason, post_count in result.excluded_counts.items()
    )
    print_line(f"Added {format_count(result.added_count, 'post')}{exclusions}.")
    if result.unfiltered_count:
        print_line(
            f"The cleaning rules pass over {result.unfiltered_count:,} with no user or no time."
        )
    included_count = count_by_exclusion_rule.pop(None, 0)
    print_line(f"The study now has {format_count(included_count, 'post')}.")
    for rule, post_count in count_by_exclusion_rule.items():
        print_line(f"Dropped {post_count:,} of users {rule}.")


@require_extra("train")
def classify_posts(
    data_directory: DataOption,
    model_name: ModelOption = _DEFAULT_MODEL,
    dimension_names: Annotated[
        list[str] | None, Option("--dimension", metavar="NAME", help="Only this one. Repeatable.")
    ] = None,
    batch_size: BatchSizeOption = 8,
) -> None:
    """Label each post on four dimensions, and quote its evidence. Stopped, it goes on.

    \b
      parksight posts label --data parks
    """
    from ...server.posts.classifier import PostClassifier
    from ...server.posts.dimensions import POST_LABELS, QUESTIONS
    from ...server.posts.labelling import find_evidence, label_posts
    from ...server.storage.posts import count_posts_by_exclusion, list_effective_labels
    from ...server.storage.store import ServerStore

    dimensions = [name.lower() for name in dimension_names or ()]
    if unknown_dimensions := set(dimensions) - set(QUESTIONS):
        raise InvalidInputError(
            f"There is no dimension {min(unknown_dimensions)!r}. "
            f"Choose from {', '.join(QUESTIONS)}."
        )
    with ServerStore(data_directory, create=False) as store:
        if not count_posts_by_exclusion(store).get(None):
            raise InvalidInputError("There are no posts. Run `parksight posts import` first.")
        classifier = PostClassifier(model_name)
        with show_progress("Labelling") as progress:
            labelled_count = label_posts(
                store, classifier, dimensions=dimensions, batch_size=batch_size, progress=progress
            )
        with show_progress("Finding evidence") as progress:
            find_evidence(store, classifier, batch_size=batch_size, progress=progress)
        label_counts = Counter(
            (row["dimension"], row["label"]) for row in list_effective_labels(store)
        )

    print_line(f"Labelled {format_count(labelled_count, 'new post')} with {classifier.source_id}.")
    rows = [
        [dimension, *(f"{label_counts[dimension, label]:,}" for label in POST_LABELS)]
        for dimension in QUESTIONS
    ]
    print_table(["", *POST_LABELS], rows)


@require_extra("train")
def tune_classifier(
    output_directory: OutputOption,
    table_path: Annotated[
        Path | None, Argument(metavar="table", help="Posts with a column for each dimension.")
    ] = None,
    data_directory: Annotated[
        Path | None,
        Option("--data", metavar="DIR", help="Or the labels that staff gave on this server."),
    ] = None,
    group_column: Annotated[
        str | None,
        Option("--group", metavar="COLUMN", help="Hold out whole groups of this, not areas."),
    ] = None,
    model_name: ModelOption = _DEFAULT_MODEL,
    epoch_count: Annotated[
        int, Option("--epochs", metavar="N", min=1, max=100, help="Passes over the posts.")
    ] = 4,
    batch_size: BatchSizeOption = 8,
) -> None:
    """Tune the model on labelled posts with LoRA, and test it on other places.

    \b
      parksight posts tune labelled.csv --out tuned
      parksight posts tune --data parks --out tuned
    """
    from ...server.posts.dataset import load_staff_examples, read_table_examples, split_by_location
    from ...server.storage.store import ServerStore

    if table_path and not data_directory:
        examples = read_table_examples(table_path, group_column=group_column)
    elif data_directory and not (table_path or group_column):
        with ServerStore(data_directory, create=False) as store:
            examples = load_staff_examples(store)
    else:
        raise InvalidInputError("Give either a TABLE, or --data DIR.")
    train_examples, validation_examples = split_by_location(examples)
    print_line(
        f"Learning from {len(train_examples):,} posts, "
        f"with {len(validation_examples):,} of other places held out"
    )

    # PyTorch is slow to import, so the input is validated first.
    from ...server.posts.classifier import PostClassifier
    from ...server.posts.fine_tuning import fine_tune_classifier

    metrics = fine_tune_classifier(
        PostClassifier(model_name),
        train_examples,
        validation_examples,
        output_directory,
        epoch_count=epoch_count,
        batch_size=batch_size,
    )
    for dimension, dimension_metrics in metrics["dimensions"].items():
        _print_classifier_metrics(dimension, dimension_metrics)
    print_line(f"Use it with: parksight posts label --model {output_directory}")


@require_extra("train")
def report_themes(
    data_directory: DataOption,
    output_directory: OutputOption,
    synonyms_path: Annotated[
        Path | None,
        Option("--synonyms", metavar="TABLE", help="Columns word and theme, to merge by hand."),
    ] = None,
    embedder_name: Annotated[
        str, Option("--embedder", metavar="NAME|DIR", help="A multilingual sentence encoder.")
    ] = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
) -> None:
    """Cluster what the evidence speaks of, with a UMAP plot and word clouds.

    \b
      parksight posts themes --data parks --out themes
    """
    from ...server.posts.phrases import TextEmbedder
    from ...server.posts.themes import read_synonyms
    from ...server.report.themes import THEMES_REPORT_FILE, write_themes_report
    from ...server.storage.store import ServerStore

    synonyms = read_synonyms(synonyms_path) if synonyms_path else {}
    with ServerStore(data_directory, create=False) as store:
        write_themes_report(store, output_directory, TextEmbedder(embedder_name), synonyms)
    print_line(f"Wrote evidence.csv and {output_directory / THEMES_REPORT_FILE}")


@require_extra("server")
def count_posts_by_block(
    blocks_directory: Annotated[Path, Argument(metavar="BLOCKS", help="From `parksight context`.")],
    data_directory: DataOption,
    output_directory: OutputOption,
) -> None:
    """Count positive posts in each street block, as a target for `retrain`.

    \b
      parksight posts blocks blocks --data parks --out density
    """
    from ...server.posts.density import DENSITY_COLUMN, write_densities
    from ...server.storage.store import ServerStore

    with ServerStore(data_directory, create=False) as store:
        count_by_dimension = write_densities(store, blocks_directory, output_directory)
    for dimension, post_count in count_by_dimension.items():
        print_line(
            f"{output_directory / dimension}.csv: "
            f"{format_count(post_count, 'positive post')} in the blocks"
        )
    top_dimension = max(count_by_dimension, key=count_by_dimension.__getitem__)
    print_line(
        f"To explain one: parksight retrain --table {output_directory / top_dimension}.csv "
        f"--target {DENSITY_COLUMN} --out analysis"
    )


@require_extra("server")
def export_posts(
    data_directory: DataOption,
    output_path: Annotated[Path, Option("--out", metavar="CSV", help="The file to write.")],
) -> None:
    """Write every post with its labels and their passages.

    \b
      parksight posts export --data parks --out posts.csv
    """
    from ...core.atomic_files import write_file
    from ...server.posts.repository import export_posts_csv
    from ...server.storage.store import ServerStore

    with ServerStore(data_directory, create=False) as store:
        write_file(output_path, export_posts_csv(store))
    print_line(f"Wrote {output_path}")


def _print_classifier_metrics(dimension: str, metrics: Mapping[str, Any]) -> None:
    """Print one dimension of metrics.json: a count under `posts`, and each method's scores."""
    rows = []
    for method, scores in metrics.items():
        if method != "posts":
            cells = [format_statistic(scores[metric]) for metric in _HEADER_BY_CLASSIFIER_METRIC]
            rows.append([f"  {method.replace('_', ' ')}", *cells])
    title = f"{dimension}, {format_count(metrics['posts'], 'post')}"
    print_table([title, *_HEADER_BY_CLASSIFIER_METRIC.values()], rows)
