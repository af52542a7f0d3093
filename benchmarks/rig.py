"""The rig's frame rate, latency and memory, with gpsd and Chromium running on the same cores."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import psutil
from measurement import TableRow
from parksight.core.media.images import read_pixels
from parksight.core.media.transforms import resize_image
from parksight.survey.discovery import list_images
from playwright.sync_api import sync_playwright
from support.rig import RigProcess, run_gpsd, write_nmea_log

VIDEO_FPS = 30
FRAMES_PER_PHOTO = 120
PREVIEW_FRAME_COUNT = 10_000
MIN_EXPECTED_PREVIEW_FPS = 17
WALKING_SPEED_M_PER_S = 1.3
# Clicks the capture button. Resolves to the milliseconds until the page has painted the new
# capture, and whether it shows an alert.
MEASURE_CAPTURE_SCRIPT = """() => new Promise((resolve) => {
  const outcome = document.getElementById("outcome");
  const startMs = performance.now();
  const originalFetch = window.fetch;
  window.fetch = async (...request) => {
    const response = await originalFetch(...request);
    if (request[0] !== "capture") return response;
    window.fetch = originalFetch;
    const [captureId] = (await response.clone().json()).capture_ids;
    const pollOutcome = () => requestAnimationFrame(() =>
      outcome.dataset.captures !== captureId ? pollOutcome()
        : resolve([performance.now() - startMs, !!outcome.querySelector(".alert")]));
    pollOutcome();
    return response;
  };
  document.getElementById("capture").click();
})"""


def benchmark_rig(data_directory: Path, work_directory: Path) -> Iterator[TableRow]:
    input_duration_s = PREVIEW_FRAME_COUNT / MIN_EXPECTED_PREVIEW_FPS + 60
    video_path = _write_panning_video(
        work_directory / "walk.mp4", data_directory / "field/photos/walk_lund", input_duration_s
    )
    track = [
        (WALKING_SPEED_M_PER_S * second, WALKING_SPEED_M_PER_S)
        for second in range(round(input_duration_s))
    ]
    log_path = write_nmea_log(work_directory / "walk.nmea", track)
    options = ["--camera", video_path, "--out", work_directory / "survey"]
    alert_latencies_ms = []
    memory_samples_mb = []
    with (
        sync_playwright() as playwright,
        run_gpsd(log_path, sentence_s=1 / 3) as port,
        RigProcess(*options, gpsd_port=port) as rig,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(rig.url)
        page.wait_for_timeout(3000)
        process = psutil.Process(rig.process.pid)
        start_s = time.monotonic()
        start_frame = rig.get_status()["frames"]
        start_cpu_s = _get_cpu_time_s(process)
        while (frame_count := rig.get_status()["frames"] - start_frame) < PREVIEW_FRAME_COUNT:
            page.wait_for_timeout(2000)
            latency_ms, has_alert = page.evaluate(MEASURE_CAPTURE_SCRIPT)
            if has_alert:
                alert_latencies_ms.append(latency_ms)
            memory_samples_mb.append(process.memory_info().rss / 1e6)
        elapsed_s = time.monotonic() - start_s
        core_fraction = (_get_cpu_time_s(process) - start_cpu_s) / elapsed_s

    yield f"The rig, over {PREVIEW_FRAME_COUNT:,} live frames", ""
    fps = frame_count / elapsed_s
    yield "Live segmentation", f"{fps:.0f} frames a second, on {core_fraction:.2f} of a core"
    median_ms, p95_ms = np.percentile(alert_latencies_ms, [50, 95])
    yield "Latency from tap to alert", f"Median {median_ms:.0f} ms, p95 {p95_ms:.0f} ms"
    first_mb, *_, last_mb = (part.mean() for part in np.array_split(np.array(memory_samples_mb), 5))
    yield (
        "Memory",
        f"{first_mb:.0f} MB in the first fifth of the run, and {last_mb:.0f} MB in the last",
    )


def _write_panning_video(path: Path, photo_directory: Path, duration_s: float) -> Path:
    """Write a 1280 × 720 video that pans by one pixel a frame across each photo in turn."""
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), VIDEO_FPS, (1280, 720))
    bgr_images = [
        resize_image(read_pixels(photo), 1400, 1050)[..., ::-1]
        for photo in list_images(photo_directory)
    ]
    for frame_index in range(round(duration_s * VIDEO_FPS)):
        image_index, left = divmod(frame_index, FRAMES_PER_PHOTO)
        bgr = bgr_images[image_index % len(bgr_images)]
        writer.write(np.ascontiguousarray(bgr[200:920, left : left + 1280]))
    writer.release()
    return path


def _get_cpu_time_s(process: psutil.Process) -> float:
    cpu_times = process.cpu_times()
    return cpu_times.user + cpu_times.system
