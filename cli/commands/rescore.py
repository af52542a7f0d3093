"""`parksight rescore`."""

from contextlib import nullcontext
from typing import Annotated

from typer import Option

from ...core.formatting import format_count
from ..extras import require_extra
from ..options import DataOption, SchedulerOption
from ..terminal import print_line, show_progress


def rescore_views(
    data_directory: DataOption,
    bundle_name: Annotated[
        str | None,
        Option("--bundle", metavar="NAME|DIR", help="The models. [default: the server's own]"),
    ] = None,
    scheduler_address: SchedulerOption = None,
) -> None:
    """Give every view on the server a result from a bundle. The old results stay.

    Stopped and run again, it goes on where it was.

    \b
      parksight rescore --data parks --bundle accurate
    """
    with require_extra("cluster" if scheduler_address else "server"):
        from ...core.workers import connect_cluster
        from ...export.provisioning import provide_bundle
        from ...server.retraining.rescoring import rescore_stale_views
        from ...server.storage.store import ServerStore
        from ...server.sync.releases import get_active_release

        with ServerStore(data_directory, create=False) as store:
            active_bundle = get_active_release(store).bundle
            bundle = provide_bundle(bundle_name) if bundle_name else active_bundle
            connection = connect_cluster(scheduler_address) if scheduler_address else nullcontext()
            with connection as cluster, show_progress("Rescoring") as progress:
                rescored_count, failed_count = rescore_stale_views(
                    store, bundle, cluster=cluster, progress=progress
                )

    schema = bundle.schema
    print_line(
        f"Rescored {format_count(rescored_count, 'view')} "
        f"with {schema.segmenter_version} and {schema.scorer_version}."
    )
    if failed_count:
        print_line(
            f"Left out {format_count(failed_count, 'view')} "
            "with a picture that is missing or unreadable."
        )
    if schema.bundle_id != active_bundle.schema.bundle_id:
        print_line(
            f"To show these results: parksight models use {bundle_name} --data {data_directory}"
        )
