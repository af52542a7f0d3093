import subprocess
import sys

import pytest


@pytest.fixture
def run_main():
    """A function that runs `main` in a new interpreter, after the Python code in `setup`.

    It returns the exit code and the combined output, and fails the test on a traceback.
    """

    def run_process(*arguments, setup=""):
        code = f"import sys\n{setup}\nfrom parksight.cli.main import main\nmain()"
        command = [sys.executable, "-c", code, *map(str, arguments)]
        process = subprocess.run(command, capture_output=True, text=True)
        assert "Traceback" not in process.stderr, process.stderr
        return process.returncode, process.stdout + process.stderr

    return run_process
