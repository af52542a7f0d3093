import logging

from parksight.cli.main import app
from parksight.device import doctor
from typer.testing import CliRunner


def test_doctor_suppresses_info_logs_but_not_warnings(monkeypatch, caplog):
    def run_logging_checks(config, *, timeout_s):
        logger = logging.getLogger("parksight.models.backend_selection")
        logger.info("info")
        logger.warning("warning")
        yield doctor.CheckResult("back end", "CPU.")

    monkeypatch.setattr(doctor, "run_checks", run_logging_checks)
    caplog.set_level(logging.INFO, logger="parksight")
    result = CliRunner().invoke(app, ["doctor"])
    assert result.exit_code == 0
    assert caplog.messages == ["warning"]
