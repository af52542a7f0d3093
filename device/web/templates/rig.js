// The crew's page. It renders the rig's status stream and preview, and posts the crew's actions.
const setup = readEmbeddedJson("setup");
const schema = setup.legend;
const getById = (id) => document.getElementById(id);

const GAUGE_LABELS = { gvi: "green", svi: "sky", wr: "water", pr: "paving", vod: "blocked" };
const COMPASS_POINTS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const CONNECTION_LOST_MESSAGE = "No contact with the rig. Check that it is on, and that you are on its Wi-Fi.";
const CONNECTION_TIMEOUT_MS = 3000;
const POST_TIMEOUT_MS = 45000;
const TOAST_DURATION_MS = 6000;
const MAP_REFRESH_INTERVAL_MS = 2000;
// While the preview is hidden, the rig still needs a few frames a second to smooth its alerts.
const IDLE_FRAME_INTERVAL_MS = 300;

const routeMap = new RouteMap(getById("map"));
let lastStatus = null;
let isMaskShown = true;
let toastTimer = null;

/** Returns the response's body, or true if it has none. On failure, notifies and returns false. */
async function postJson(path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(POST_TIMEOUT_MS) });
    const responseBody = await response.json();
    if (response.ok) return responseBody ?? true;
    showToast(typeof responseBody.detail === "string" ? responseBody.detail : "The rig did not accept that.");
  } catch {
    showToast("The rig did not answer, so this may not have been saved.");
  }
  playNotification("error");
  return false;
}

function showToast(text) {
  const toast = getById("toast");
  Object.assign(toast, { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_DURATION_MS);
}

function renderProblems(problems, notice) {
  const container = getById("problems");
  if (problems.length > container.querySelectorAll(".problem").length) playNotification("error");
  container.replaceChildren(
    ...problems.map((text) => createElement("p", { className: "problem" }, text)),
    notice ? createElement("p", { className: "notice" }, notice) : "");
}

function formatGpsStatus(gps) {
  if (gps.fix !== "good") return `GPS: ${gps.fix}`;
  const fixType = gps.fix_status?.startsWith("rtk") ? gps.fix_status.replace("rtk_", "RTK ") : "GPS";
  const accuracy = gps.accuracy_m ? ` ±${gps.accuracy_m.toFixed(gps.accuracy_m < 1 ? 2 : 0)} m` : "";
  const satellites = gps.satellites ? `, ${gps.satellites} sat` : "";
  return fixType + accuracy + satellites;
}

function renderHealth({ gps, free_mb, temperature_c, unsynced, backend }) {
  getById("gps").textContent = formatGpsStatus(gps);
  getById("gps").className = gps.fix === "good" ? "" : "bad";
  getById("disk").textContent = free_mb < 1000 ? `${free_mb} MB` : `${Math.floor(free_mb / 1000)} GB`;
  getById("heat").textContent = `${temperature_c?.toFixed(0) ?? "–"} °C`;
  getById("unsynced").textContent = `${unsynced} unsynced`;
  getById("backend").textContent = `${schema.segmenter} on ${backend} · ${schema.scorer}`;
}

/** `next` is null without a route plan, and `next.way` is null without a GPS fix. */
function formatRouteProgress({ next, choices, nodes_done }) {
  if (!next) {
    const spacing = choices.protocol === "auto" && setup.every_m ? ` · captures every ${setup.every_m} m` : "";
    return `${nodes_done} done${spacing}`;
  }
  if (!next.left) return "The plan is complete.";
  if (!next.way) return `${next.left} planned nodes left`;
  const [distanceM, bearingDeg] = next.way;
  return `Next: ${distanceM} m ${COMPASS_POINTS[Math.round(bearingDeg / 45) % 8]} · ${next.left} left`;
}

function renderGuidance(status) {
  const { step } = status;
  const isFirstStep = step.number === 1;
  const prompt = step.of > 1 ? `${step.number} of ${step.of}: ${step.prompt}` : "";
  getById("guide").replaceChildren(isFirstStep ? createElement("div", {}, formatRouteProgress(status)) : "", prompt);
  getById("skip").hidden = isFirstStep;
}

function renderPreviewValues(preview) {
  getById("gauges").replaceChildren(...Object.entries(GAUGE_LABELS).map(([name, label]) =>
    createElement("div", {}, createElement("strong", {}, formatValue(schema, name, preview?.values[name])), label)));
  // Single frames are often flagged while walking, so a hint needs the flag in two updates in a row.
  const persistentFlag = preview?.qc.find((flag) => lastStatus?.live?.qc.includes(flag));
  Object.assign(getById("hint"), { hidden: !persistentFlag, textContent: schema.retakes[persistentFlag] ?? "" });
}

function formatSavedMessage(node) {
  return `✓ Saved at ${node.height_m.toFixed(2)} m · ${node.views} ${node.views === 1 ? "view" : "views"} here`;
}

function renderOutcome(outcome) {
  if (!outcome) {
    for (const id of ["outcome", "scores"]) getById(id).replaceChildren(createElement("p", {}, "Nothing captured yet."));
    return;
  }
  const { node, retake: qualityFlags, news: newAlertTexts } = outcome;
  const alertBoxes = node.alerts.map((alert) => {
    const box = createAlertBox(alert);
    box.classList.toggle("new", newAlertTexts.includes(alert.problem));
    return box;
  });
  const savedSuffix = alertBoxes.length || qualityFlags.length ? "" : " · no alerts";
  getById("outcome").dataset.captures = outcome.capture_ids.join(" ");
  getById("outcome").replaceChildren(
    qualityFlags.length ? createRetakeBox(schema, qualityFlags) : "",
    createElement("p", { className: "saved" }, formatSavedMessage(node) + savedSuffix),
    outcome.unplaced_because ? createElement("p", { className: "retake" }, "It has no position, as the GPS fix was not good.") : "",
    ...alertBoxes,
    ...node.notes.map((note) => createElement("p", {}, `Note: ${note}`)));
  const valuesByColumn = getValuesByColumn(schema, node);
  getById("scores").replaceChildren(
    createElement("h2", {}, "The last node"),
    createScoreTable(schema, valuesByColumn),
    createScoreNotes(schema, node),
    createIndicatorTable(schema, valuesByColumn),
    createClassLegend(schema));
}

function announceCapture({ node, retake: qualityFlags, news: newAlertTexts }) {
  if (qualityFlags.length) playNotification("retake");
  else playNotification(newAlertTexts.length ? "alert" : "saved");

  if (!getById("live").hidden) document.querySelector("main").scrollTop = 0;
  else if (qualityFlags.length) showToast(`Retake. ${schema.retakes[qualityFlags[0]]}`);
  else showToast(newAlertTexts.join(" ") || formatSavedMessage(node));
}

function renderCaptureOptions(options) {
  const createRadioGroup = (name, title, entries) => createElement("fieldset", {},
    createElement("legend", {}, title),
    entries.map(([value, label]) => createElement("label", {},
      createElement("input", { type: "radio", name, value, checked: value === (options[name] ?? "") }), label)));
  const protocols = [["auto", "Automatic"], ["stop", setup.is_sphere ? "Panorama" : "4 headings"], ["manual", "Single"]];
  const heights = new Map([[1.55, "Adult 1.55"], [1.2, "Child 1.20"], ["both", "Both"]]);
  if (!heights.has(options.height)) heights.set(options.height, `${options.height} m`);
  getById("choices").replaceChildren(
    createRadioGroup("protocol", "Protocol", protocols),
    setup.cameras === 1 ? createRadioGroup("height", "Eye height", [...heights]) : createElement("p", {}, "Two cameras: 1.55 m and 1.20 m."),
    createRadioGroup("zone", "Zone", [["", "None"], ...setup.zones.map((zone) => [zone, zone])]));
}

function renderStatus(status) {
  const hasChanged = (key) => !lastStatus || JSON.stringify(status[key]) !== JSON.stringify(lastStatus[key]);
  renderProblems(status.problems, status.notice);
  renderHealth(status);
  renderGuidance(status);
  renderPreviewValues(status.live);
  if (hasChanged("choices")) renderCaptureOptions(status.choices);
  if (hasChanged("outcome")) {
    renderOutcome(status.outcome);
    const isNewCapture = lastStatus && status.outcome && `${status.outcome.capture_ids}` !== `${lastStatus.outcome?.capture_ids}`;
    if (isNewCapture) announceCapture(status.outcome);
  }
  if (!getById("map-panel").hidden) routeMap.updatePosition(status.gps.position, status.next?.position);
  lastStatus = status;
}

/** A dead Wi-Fi link raises no error for minutes, so the stream has its own timeout. */
function subscribeToStatus() {
  const eventSource = new EventSource("events");
  const handleTimeout = () => {
    eventSource.close();
    renderProblems([CONNECTION_LOST_MESSAGE]);
    Object.assign(getById("gps"), { textContent: "GPS: unknown", className: "bad" });
    subscribeToStatus();
  };
  let timeoutTimer = setTimeout(handleTimeout, CONNECTION_TIMEOUT_MS);
  eventSource.onmessage = ({ data }) => {
    clearTimeout(timeoutTimer);
    timeoutTimer = setTimeout(handleTimeout, CONNECTION_TIMEOUT_MS);
    const status = JSON.parse(data);
    if (status.bundle === schema.bundle) renderStatus(status);
    else location.reload();
  };
}

/** Draws the first frame after `lastFrameNumber`, and returns its number. */
async function drawNextFrame(lastFrameNumber) {
  const url = `live.jpg?after=${lastFrameNumber}&mask=${isMaskShown}`;
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(CONNECTION_TIMEOUT_MS) });
  const frame = await createImageBitmap(await response.blob());
  const canvas = Object.assign(getById("preview-image"), { width: frame.width, height: frame.height });
  canvas.getContext("2d").drawImage(frame, 0, 0);
  frame.close();
  return response.headers.get("X-Frame");
}

async function pollPreviewFrames() {
  let lastFrameNumber = -1;
  while (true) {
    const frameNumber = document.hidden ? null : await drawNextFrame(lastFrameNumber).catch(() => null);
    const isFrozen = frameNumber === null;
    lastFrameNumber = frameNumber ?? lastFrameNumber;
    getById("viewer").className = isFrozen ? "frozen" : "";
    if (isFrozen || getById("live").hidden) await new Promise((resolve) => setTimeout(resolve, IDLE_FRAME_INTERVAL_MS));
  }
}

async function refreshMap() {
  if (getById("map-panel").hidden) return;
  const response = await fetch("map").catch(() => null);
  if (response?.ok) routeMap.drawSurvey(await response.json());
  routeMap.updatePosition(lastStatus?.gps.position, lastStatus?.next?.position);
}

function selectTab(selectedTab) {
  for (const tab of document.querySelectorAll("nav button")) {
    tab.ariaCurrent = tab === selectedTab || null;
    getById(tab.dataset.panel).hidden = tab !== selectedTab;
  }
  refreshMap();
}

getById("capture").onclick = async () => {
  getById("capture").disabled = true;
  await postJson("capture");
  getById("capture").disabled = false;
};
getById("skip").onclick = () => postJson("skip");
getById("viewer").onclick = () => (isMaskShown = !isMaskShown);
getById("choices").onchange = async () => {
  const options = { ...lastStatus.choices, ...Object.fromEntries(new FormData(getById("choices"))) };
  const isAccepted = await postJson("choices", { ...options, zone: options.zone || null });
  if (!isAccepted) renderCaptureOptions(lastStatus.choices);
};
getById("note").onsubmit = async (event) => {
  event.preventDefault();
  const isSaved = await postJson("notes", { text: getById("note-text").value });
  if (!isSaved) return;
  getById("note").reset();
  showToast("✓ Note saved.");
};
getById("finish").onsubmit = async (event) => {
  event.preventDefault();
  const directoryName = await postJson("finish", { text: getById("finish-name").value });
  if (!directoryName) return;
  getById("finish").reset();
  showToast(`✓ Kept as ${directoryName}. A new survey has begun.`);
};
for (const tab of document.querySelectorAll("nav button")) tab.onclick = () => selectTab(tab);
getById("map-key").append(...Object.entries(MARKER_COLOURS).map(([label, colour]) => createElement("span", {}, createSwatch(colour), label)));
setInterval(refreshMap, MAP_REFRESH_INTERVAL_MS);
subscribeToStatus();
pollPreviewFrames();
