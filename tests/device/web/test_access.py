import cv2
import pytest
from support.processes import run_command


@pytest.mark.slow
def test_qr_code_url_changes_only_when_renewed(tmp_path):
    image_path = tmp_path / "qr.png"
    command = ["qr", "--host", "10.42.0.1", "--out", image_path]
    _, first_url = run_command(*command)
    _, second_url = run_command(*command)
    _, renewed_url = run_command(*command, "--renew")
    assert second_url == first_url
    assert renewed_url != first_url
    decoded_url, *_ = cv2.QRCodeDetector().detectAndDecode(cv2.imread(str(image_path)))
    assert decoded_url == renewed_url.strip()
