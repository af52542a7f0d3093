// The blur editor. The form holds the rectangle, in image pixels; the pointer and the keys edit it.
const editor = document.getElementById("editor");
const selection = document.getElementById("selection");
const regionForm = document.getElementById("region");
const imageWidth = Number(regionForm.elements.width.max);
const imageHeight = Number(regionForm.elements.height.max);
const KEY_STEP_PX = Math.ceil(imageWidth / 100);
const DIRECTION_BY_KEY = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let dragStart = null;

function clamp(value, min, max) {
  return Math.round(Math.min(Math.max(value, min), max));
}

/** Returns null while a field is empty. */
function readRegion() {
  const entries = [...new FormData(regionForm)];
  if (entries.some(([, value]) => value === "")) return null;
  return Object.fromEntries(entries.map(([name, value]) => [name, Number(value)]));
}

function writeRegion(region) {
  const width = clamp(region.width, 1, imageWidth);
  const height = clamp(region.height, 1, imageHeight);
  const x = clamp(region.x, 0, imageWidth - width);
  const y = clamp(region.y, 0, imageHeight - height);
  for (const [name, value] of Object.entries({ x, y, width, height })) regionForm.elements[name].value = value;
  renderSelection();
}

function renderSelection() {
  const region = readRegion();
  selection.hidden = !region;
  if (!region) return;
  const toPercent = (value, total) => `${(100 * clamp(value, 0, total)) / total}%`;
  selection.style.inset = [
    toPercent(region.y, imageHeight),
    toPercent(imageWidth - region.x - region.width, imageWidth),
    toPercent(imageHeight - region.y - region.height, imageHeight),
    toPercent(region.x, imageWidth),
  ].join(" ");
}

function getImagePoint({ clientX, clientY }) {
  const bounds = editor.getBoundingClientRect();
  return {
    x: clamp(((clientX - bounds.left) / bounds.width) * imageWidth, 0, imageWidth),
    y: clamp(((clientY - bounds.top) / bounds.height) * imageHeight, 0, imageHeight),
  };
}

editor.onpointerdown = (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  dragStart = getImagePoint(event);
  editor.setPointerCapture(event.pointerId);
};

editor.onpointermove = (event) => {
  if (!editor.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
  const { x, y } = getImagePoint(event);
  writeRegion({
    x: Math.min(x, dragStart.x),
    y: Math.min(y, dragStart.y),
    width: Math.abs(x - dragStart.x),
    height: Math.abs(y - dragStart.y),
  });
};

editor.onkeydown = (event) => {
  if (event.key === "Enter") regionForm.requestSubmit();
  if (!(event.key in DIRECTION_BY_KEY) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [stepX, stepY] = DIRECTION_BY_KEY[event.key].map((sign) => sign * KEY_STEP_PX);
  const region = readRegion();
  if (!region) writeRegion({ x: imageWidth * 0.45, y: imageHeight * 0.45, width: imageWidth / 10, height: imageHeight / 10 });
  else if (event.shiftKey) writeRegion({ ...region, width: region.width + stepX, height: region.height + stepY });
  else writeRegion({ ...region, x: region.x + stepX, y: region.y + stepY });
};

regionForm.oninput = renderSelection;
