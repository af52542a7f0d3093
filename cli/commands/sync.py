"""The commands that transfer surveys to a server: `sync` and `import`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..extras import require_extra
from ..options import DataOption

SurveysArgument = Annotated[list[Path], Argument(help="Survey folders, or a folder of them.")]


def sync_surveys(
    surveys: SurveysArgument,
    enrolment_string: Annotated[
        str | None,
        Option(
            "--enrol", metavar="STRING", help="From `parksight enrol`, once; - reads it from input."
        ),
    ] = None,
) -> None:
    """Send the server what it lacks, and say whether the surveys are safe to wipe.

    \b
      parksight sync my-survey --enrol parksight1.eyJ1cmwi…
      parksight sync my-survey
    """
    from ...device.sync.surveys import sync_survey
    from ..transfers import transfer_surveys

    if enrolment_string == "-":
        enrolment_string = sys.stdin.read()
    transfer_surveys(
        surveys,
        lambda directory, progress: sync_survey(
            directory, enrolment_string=enrolment_string, progress=progress
        ),
    )


@require_extra("server")
def import_surveys(surveys: SurveysArgument, data_directory: DataOption) -> None:
    """Take in survey folders that were carried over, such as on a USB stick.

    \b
      parksight import /media/stick/survey --data parks
    """
    from ...server.storage.store import ServerStore
    from ...server.sync.receiver import import_survey
    from ..transfers import transfer_surveys

    with ServerStore(data_directory) as store:
        transfer_surveys(
            surveys, lambda directory, progress: import_survey(store, directory, progress)
        )
