"""A real Dask scheduler with two worker processes, each with a separate cache directory."""

import os
import subprocess
import sys
from contextlib import contextmanager

from distributed import Client, LocalCluster


@contextmanager
def start_two_workers(directory):
    with LocalCluster(
        n_workers=0, processes=True, host="127.0.0.1", dashboard_address=None
    ) as scheduler:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
        command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--host", "127.0.0.1"]
        workers = [
            subprocess.Popen(
                command,
                env=os.environ | {"PARKSIGHT_CACHE": str(directory / f"worker-{index}")},
                stderr=subprocess.DEVNULL,
            )
            for index in range(2)
        ]
        try:
            with Client(scheduler, set_as_default=False) as client:
                client.wait_for_workers(2, 60)
            yield scheduler.scheduler_address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
