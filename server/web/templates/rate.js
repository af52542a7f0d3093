// The raters' page: consent, then one image or one pair at a time.
const setup = readEmbeddedJson("setup");
const languageCodes = Object.keys(setup.languages);
// The token is the only link between a phone and a rater, and is removed when the rater finishes.
const TOKEN_STORAGE_KEY = `parksight ${setup.invitation}`;
const LANGUAGE_STORAGE_KEY = "parksight language";
const FACE_COLOURS = ["#f08a7a", "#f7b977", "#f7e27a", "#bfe08a", "#7fd08f"];
// A tap this soon after a question appears is a double tap on the previous question, and is ignored.
const DEBOUNCE_MS = 300;

let languageCode = detectLanguage();
let questionShownAtMs = 0;

function detectLanguage() {
  const browserCodes = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
  const preferredCodes = [localStorage.getItem(LANGUAGE_STORAGE_KEY), ...browserCodes];
  return preferredCodes.find((code) => languageCodes.includes(code)) ?? languageCodes[0];
}

function getPrompts() {
  return setup.languages[languageCode];
}

function renderScreen(...children) {
  document.documentElement.lang = languageCode;
  document.getElementById("screen").replaceChildren(...children.flat().filter(Boolean));
  questionShownAtMs = performance.now();
}

function createButton(content, onclick, className = "") {
  return createElement("button", { type: "button", className, onclick }, content);
}

function createAnswerButton(content, onAnswer) {
  return createButton(content, () => {
    if (performance.now() - questionShownAtMs > DEBOUNCE_MS) onAnswer();
  });
}

function createRequiredInput(type, name, value, label) {
  return createElement("label", { className: "line" }, createElement("input", { type, name, value, required: true }), label);
}

/** Throws the response unless its status is 2xx. */
async function requestApi(method, path, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${localStorage.getItem(TOKEN_STORAGE_KEY)}` };
  const response = await fetch(`/api/v1${path}`, { method, headers, body: JSON.stringify(body), cache: "no-store" });
  if (!response.ok) throw response;
  return response;
}

async function postJson(path, body) {
  const response = await requestApi("POST", path, body);
  return response.json();
}

/** If `action` fails, shows a button that retries it, so that a weak signal loses no answer. */
async function runWithRetry(action) {
  for (const button of document.querySelectorAll("button")) button.disabled = true;
  try {
    await action();
  } catch (error) {
    if (error.status === 410) showClosedScreen();
    else if (error.status === 401) restartAsNewRater();
    else {
      // A 404 means that the task's image was deleted, so the rater needs another task.
      const retryAction = error.status === 404 ? resumeRating : () => runWithRetry(action);
      const message = (error.status === 503 && getPrompts().not_ready) || getPrompts().offline;
      renderScreen(createElement("p", { className: "error" }, message), createButton(getPrompts().resume, retryAction, "main"));
    }
  }
}

function resumeRating() {
  return runWithRetry(async () => showTask(await postJson("/rater/next")));
}

function restartAsNewRater() {
  localStorage.removeItem(TOKEN_STORAGE_KEY);
  showWelcomeScreen();
}

function joinStudy(cohort) {
  const body = { cohort, language: languageCode, consent: true, guardian: cohort === "children" };
  runWithRetry(async () => {
    const { token } = await postJson(`/join/${setup.invitation}`, body);
    localStorage.setItem(TOKEN_STORAGE_KEY, token);
    resumeRating();
  });
}

function createLanguageSelect() {
  const options = languageCodes.map((code) => new Option(setup.languages[code].name, code, false, code === languageCode));
  const select = createElement("select", { ariaLabel: "Language" }, options);
  select.onchange = () => {
    languageCode = select.value;
    localStorage.setItem(LANGUAGE_STORAGE_KEY, languageCode);
    showWelcomeScreen();
  };
  return select;
}

function showWelcomeScreen() {
  const prompts = getPrompts();
  const cohortForm = createElement("form", {}, setup.cohorts.map((cohort) => createRequiredInput("radio", "cohort", cohort, prompts.cohorts[cohort])));
  const consentForm = createElement("form");
  const getCohort = () => new FormData(cohortForm).get("cohort");
  cohortForm.onchange = () => {
    document.body.className = getCohort();
    const consentNames = getCohort() === "children" ? ["guardian", "assent"] : ["consent"];
    consentForm.replaceChildren(
      ...consentNames.map((name) => createRequiredInput("checkbox", name, "yes", prompts[name])),
      createElement("button", { className: "main" }, prompts.start));
    consentForm.scrollIntoView({ block: "nearest" });
  };
  consentForm.onsubmit = (event) => {
    event.preventDefault();
    joinStudy(getCohort());
  };
  document.body.className = "";
  renderScreen(
    languageCodes.length > 1 && createElement("div", { className: "bar" }, createLanguageSelect()),
    createElement("h1", {}, prompts.welcome),
    createElement("p", {}, prompts.about),
    createElement("strong", {}, prompts.age),
    cohortForm,
    consentForm);
}

function showClosedScreen() {
  renderScreen(createElement("h1", {}, getPrompts().closed));
}

function showPausedScreen() {
  const prompts = getPrompts();
  renderScreen(
    createElement("p", {}, prompts.paused),
    createButton(prompts.resume, resumeRating, "main"),
    createButton(prompts.again, restartAsNewRater));
}

function showFinishedScreen() {
  renderScreen(createElement("h1", {}, getPrompts().thanks), createButton(getPrompts().again, showWelcomeScreen));
}

/** `side` is 0, or 1 for the second image of a pair. Resolves once the image can be painted. */
async function loadTaskImage(taskKey, side) {
  const response = await requestApi("GET", `/rater/tasks/${taskKey}/pictures/${side}`);
  const src = URL.createObjectURL(await response.blob());
  const image = createElement("img", { src, alt: setup.kind === "pairs" ? "AB"[side] : "" });
  await image.decode();
  URL.revokeObjectURL(src);
  return image;
}

/** `state` is the response of POST /rater/next, or of an answer. */
async function showTask(state) {
  document.body.className = state.cohort;
  if (state.task === null) {
    localStorage.removeItem(TOKEN_STORAGE_KEY);
    showFinishedScreen();
    return;
  }
  const isPair = setup.kind === "pairs";
  const images = await Promise.all((isPair ? [0, 1] : [0]).map((side) => loadTaskImage(state.task, side)));
  const startedAtMs = performance.now();
  const submitAnswer = (answer) => {
    const body = { answer, seconds: (performance.now() - startedAtMs) / 1000 };
    runWithRetry(async () => showTask(await postJson(`/rater/tasks/${state.task}`, body)));
  };
  const progressBar = createElement("div", { className: "bar" },
    createElement("progress", { max: state.total, value: state.done }),
    createElement("span", { id: "count" }, `${state.done + 1} / ${state.total}`),
    createButton(getPrompts().pause, showPausedScreen));
  if (isPair) showPairTask(state, progressBar, images, submitAnswer);
  else showLikertTask(state, progressBar, images, submitAnswer);
  scrollTo(0, 0);
}

function showPairTask({ dimensions: [dimension] }, progressBar, [leftImage, rightImage], submitAnswer) {
  renderScreen(
    progressBar,
    createElement("h2", {}, getPrompts().choose[dimension]),
    createElement("div", { className: "pair" },
      createAnswerButton(leftImage, () => submitAnswer("left")),
      createAnswerButton(rightImage, () => submitAnswer("right"))),
    createAnswerButton(getPrompts().equal, () => submitAnswer("equal")));
}

/** Asks one dimension at a time under the same image, and submits after the last. */
function showLikertTask({ dimensions, cohort }, progressBar, [image], submitAnswer) {
  const prompts = getPrompts();
  const scoresByDimension = {};
  const getPendingDimension = () => dimensions.find((dimension) => !(dimension in scoresByDimension));
  const question = createElement("h2", { ariaLive: "polite" }, prompts.rate[getPendingDimension()]);
  function recordScore(score) {
    scoresByDimension[getPendingDimension()] = score;
    questionShownAtMs = performance.now();
    if (!getPendingDimension()) {
      submitAnswer(scoresByDimension);
      return;
    }
    question.textContent = prompts.rate[getPendingDimension()];
    question.animate({ opacity: [0, 1] }, DEBOUNCE_MS);
  }
  const scoreButtons = prompts.scale.map((label, index) => {
    const icon = cohort === "children" ? createFaceIcon(index) : createElement("strong", {}, `${index + 1}`);
    return createAnswerButton([icon, label], () => recordScore(index + 1));
  });
  renderScreen(progressBar, image, createElement("div", { className: "countdown" }), question, createElement("div", { className: "scale" }, scoreButtons));
}

/** `index` runs from 0, a frown, to 4, a smile. */
function createFaceIcon(index) {
  const mouthCurvature = (index - 2) * 5;
  return new DOMParser().parseFromString(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40" aria-hidden="true" stroke="#14201a" stroke-width="2" stroke-linecap="round">
      <circle cx="20" cy="20" r="18" fill="${FACE_COLOURS[index]}"/><circle cx="14" cy="15" r="1.4"/><circle cx="26" cy="15" r="1.4"/>
      <path d="M12 ${27 - mouthCurvature / 4} q8 ${mouthCurvature} 16 0" fill="none"/></svg>`, "image/svg+xml").documentElement;
}

if (!setup.is_open) showClosedScreen();
else if (localStorage.getItem(TOKEN_STORAGE_KEY)) resumeRating();
else showWelcomeScreen();
