"""Retraining on a server's ratings or a user's table, and printing and writing the results."""

import json
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.atomic_files import write_file
from ..core.formatting import format_value
from .terminal import format_statistic, print_line, print_table, show_progress

if TYPE_CHECKING:
    from ..core.workers import JobRunner
    from ..training.scorer.options import TrainingOptions
    from ..training.scorer.results import TargetResult


def retrain_server(
    data_directory: Path,
    options: "TrainingOptions",
    *,
    output_directory: Path | None,
    dimensions_path: Path | None = None,
    force: bool = False,
    scheduler_address: str | None = None,
) -> None:
    from ..server.retraining.job import retrain_scorer
    from ..server.storage.store import ServerStore

    with ServerStore(data_directory, create=False) as store:
        with _open_job_runner(scheduler_address) as job_runner, show_progress("Tuning") as progress:
            retraining = retrain_scorer(
                store,
                options,
                dimensions_path=dimensions_path,
                force=force,
                progress=progress,
                job_runner=job_runner,
            )
        results = retraining.report.results
        if retraining.is_skipped:
            print_line("Skipped: nothing has changed since the last retraining.")
        else:
            for note in retraining.report.notes:
                print_line(note)
            _print_results(results)
            if retraining.promoted_bundle:
                version = retraining.promoted_bundle.schema.scorer_version
                print_line(f"Promoted {version}. Rigs take it at their next sync.")
            else:
                print_line("Nothing was promoted, and the current model stays.")
        if output_directory:
            from ..server.report.documents import render_park_report

            _write_output(output_directory / "metrics.json", _serialize_server_metrics(results))
            _write_output(output_directory / "report.html", render_park_report(store))


def retrain_table(
    table_path: Path,
    options: "TrainingOptions",
    *,
    target_column: str,
    group_column: str | None,
    output_directory: Path,
    scheduler_address: str | None,
) -> None:
    from ..server.report.documents import render_table_report
    from ..training.scorer.user_table import read_user_table, train_on_table

    table = read_user_table(table_path, target=target_column, group=group_column)
    for note in table.notes:
        print_line(note)
    with _open_job_runner(scheduler_address) as job_runner, show_progress("Tuning") as progress:
        result = train_on_table(table, options, progress, job_runner)
    _print_results({table.target: result})
    metrics_json = json.dumps(result.serialize_metrics(), indent=1)
    _write_output(output_directory / "metrics.json", metrics_json)
    _write_output(output_directory / "report.html", render_table_report(table, result))


def _open_job_runner(scheduler_address: str | None) -> AbstractContextManager["JobRunner"]:
    from ..core.workers import connect_cluster, run_on_all_cores

    if scheduler_address:
        return connect_cluster(scheduler_address)
    return nullcontext(run_on_all_cores)


def _print_results(results: Mapping[str, "TargetResult"]) -> None:
    print_table(
        ["Out of fold", "rows", "R²", "ceiling", "RMSE", "of mean", ""],
        [_format_result_row(name, result) for name, result in results.items()],
        text_columns=(0, 6),
    )
    for name, result in results.items():
        if ablation := result.context_ablation:
            decision = "used" if ablation.is_improvement else "not used"
            print_line(
                f"{name}: R² {ablation.with_context.r2:.3f} with context and "
                f"{ablation.without_context.r2:.3f} without, so it is {decision}."
            )
    if any(result.fold_strategy == "chance" for result in results.values()):
        print_line("Most rows have no position, so the folds are random, which can flatter R².")


def _format_result_row(name: str, result: "TargetResult") -> list[str]:
    evaluation = result.evaluation
    return [
        name,
        f"{len(evaluation.observed):,}",
        format_statistic(evaluation.metrics.r2),
        format_statistic(result.noise_ceiling, decimals=2),
        format_value(evaluation.metrics.rmse, is_fraction=False),
        format_value(evaluation.mean_baseline_metrics.rmse, is_fraction=False),
        f"{result.verdict} All ages." if result.is_pooled else result.verdict,
    ]


def _serialize_server_metrics(results: Mapping[str, "TargetResult"]) -> str:
    mean_r2 = sum(result.evaluation.metrics.r2 for result in results.values()) / len(results)
    metrics_by_score = {name: result.serialize_metrics() for name, result in results.items()}
    return json.dumps({"r2": mean_r2, "scores": metrics_by_score}, indent=1)


def _write_output(path: Path, text: str) -> None:
    write_file(path, text.encode())
    print_line(f"Wrote {path}")
