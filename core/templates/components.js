// Components that the pages share. Text only ever enters a page as a text node.
"use strict";

const VIRIDIS_RGB = [[68, 1, 84], [59, 82, 139], [33, 145, 140], [94, 201, 98], [253, 231, 37]];
const MISSING_VALUE_COLOUR = "#c4c9c5";
const OUTLIER_FRACTION = 0.02;

/** Children may be arrays. Falsy ones other than 0 are skipped, so `condition && child` works. */
function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

function readEmbeddedJson(id) {
  return JSON.parse(document.getElementById(id).textContent);
}

function createSwatch(colour, className = "") {
  return createElement("span", { className: `swatch ${className}`, style: `background: ${colour}` });
}

/** Returns the viridis colour for a fraction, which is clamped to the range 0 to 1. */
function interpolateColour(fraction) {
  const position = Math.min(Math.max(fraction, 0), 0.9999) * (VIRIDIS_RGB.length - 1);
  const [lowerRgb, upperRgb] = VIRIDIS_RGB.slice(Math.floor(position));
  const rgb = lowerRgb.map((level, channel) => Math.round(level + (upperRgb[channel] - level) * (position % 1)));
  return `rgb(${rgb})`;
}

/** Returns the colour of a value on a scale from `min` to `max`. A null value is grey. */
function getValueColour(value, min, max) {
  return value === null ? MISSING_VALUE_COLOUR : interpolateColour((value - min) / (max - min || 1));
}

function createColourRamp() {
  const stops = [0, 0.25, 0.5, 0.75, 1].map(interpolateColour);
  return createElement("span", { className: "ramp", style: `background: linear-gradient(90deg, ${stops})` });
}

/** Returns the minimum and maximum of the non-null values, without the outliers at each end. */
function computeTrimmedRange(values) {
  const sortedValues = values.filter((value) => value !== null).sort((a, b) => a - b);
  const outlierCount = Math.floor(sortedValues.length * OUTLIER_FRACTION);
  return [sortedValues[outlierCount], sortedValues.at(-1 - outlierCount)];
}

/** Fractions are shown as percentages. */
function formatValue(schema, column, value) {
  if (value === null || value === undefined) return "–";
  if (!schema.shares.includes(column)) return value.toFixed(Math.abs(value) < 10 ? 2 : 0);
  return `${(value * 100).toFixed(value > 0 && value < 0.1 ? 1 : 0)}%`;
}

/** Returns the names of the indicators and scores, in the order of a node's `values`. */
function listValueColumns(schema) {
  return [...Object.keys(schema.indicators), ...Object.keys(schema.quartiles)];
}

function getValuesByColumn(schema, node) {
  return Object.fromEntries(listValueColumns(schema).map((column, index) => [column, node.values[index]]));
}

function createAlertBox(alert) {
  return createElement("div", { className: "alert" },
    createElement("p", {}, createElement("strong", {}, alert.problem)),
    createElement("p", {}, `${alert.measure} ${alert.audience} ${alert.low}`),
    createElement("p", { className: "remedy" }, alert.remedy));
}

function createRetakeBox(schema, qualityFlags) {
  const advice = qualityFlags.map((flag) => schema.retakes[flag]).join(" ");
  return createElement("p", { className: "retake" }, createElement("strong", {}, "Retake. "), advice);
}

/** An arrow marks a score below the reference's first quartile, or above its third. */
function createScoreCell(schema, scoreName, score) {
  if (!(scoreName in schema.quartiles)) return createElement("td", {}, "–");
  const text = formatValue(schema, scoreName, score);
  if (score === null || score === undefined) return createElement("td", {}, text);
  const margin = scoreName in schema.margins
    && createElement("span", { className: "note margin" }, ` ±${schema.margins[scoreName].toFixed(2)}`);
  const [firstQuartile, thirdQuartile] = schema.quartiles[scoreName];
  if (score < firstQuartile) return createElement("td", { className: "low" }, `▼ ${text}`, margin);
  if (score > thirdQuartile) return createElement("td", { className: "high" }, `▲ ${text}`, margin);
  return createElement("td", {}, text, margin);
}

/** Has a row for each dimension and a column for each cohort. */
function createScoreTable(schema, valuesByColumn) {
  const headerCells = Object.values(schema.cohorts).map((label) => createElement("th", {}, label));
  const rows = Object.entries(schema.dimensions).map(([dimension, label]) => {
    const scoreNames = Object.keys(schema.cohorts).map((cohort) => `${dimension}_${cohort}`);
    const cells = scoreNames.map((name) => createScoreCell(schema, name, valuesByColumn[name]));
    return createElement("tr", {}, createElement("th", {}, label), cells);
  });
  return createElement("table", { className: "scores" }, createElement("tr", {}, createElement("th"), headerCells), rows);
}

/** States the provenance and the uncertainty of a node's scores. */
function createScoreNotes(schema, node) {
  const marginNote = Object.keys(schema.margins).length ? " Nine in ten mean ratings lie within the ±." : "";
  return createElement("div", {},
    node.unusual && createElement("p", { className: "retake" }, "This place is unlike those that people rated, so its scores are less sure than shown."),
    createElement("p", { className: "note" }, `▼ and ▲ mark the lowest and highest quarter of the reference.${marginNote} ${schema.scorer_note}`));
}

function createIndicatorTable(schema, valuesByColumn) {
  return createValueTable(schema.indicators, (column) => formatValue(schema, column, valuesByColumn[column]));
}

function createValueTable(labelsByColumn, formatColumn) {
  return createElement("table", {}, Object.entries(labelsByColumn).map(([column, label]) =>
    createElement("tr", {},
      createElement("th", {}, `${label} `, createElement("span", { className: "note" }, column)),
      createElement("td", {}, formatColumn(column)))));
}

function createClassLegend(schema) {
  return createElement("div", { className: "classes" }, Object.entries(schema.colours).map(
    ([name, colour]) => createElement("span", {}, createSwatch(colour), name)));
}

/** The title bar of the panel that describes a selected node or block. */
function createPanelTitle(panel, title, subtitle) {
  return createElement("div", { className: "title" },
    createElement("div", {}, createElement("h2", {}, title), createElement("p", { className: "note" }, subtitle)),
    createElement("button", { className: "close", onclick: () => panel.classList.remove("open") }, "Close"));
}

/** A Leaflet map with a scale bar. It makes no network request until the street map is enabled. */
function createMap(container) {
  const map = L.map(container, { preferCanvas: true, maxZoom: 21, zoomSnap: 0.25 });
  const streetLayer = L.tileLayer("https://tile.openstreetmap.org/{z}/{x}/{y}.png", {
    maxZoom: 21, maxNativeZoom: 19, attribution: "© OpenStreetMap contributors",
  });
  L.control.layers({}, { "Street map (online)": streetLayer }, { collapsed: false }).addTo(map);
  L.control.scale({ imperial: false }).addTo(map);
  return map;
}
