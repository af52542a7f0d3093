// A choropleth map of street blocks, and a panel with the selected block's variables.
const { labels, rows, rings, streets } = readEmbeddedJson("blocks");
const variableSelect = document.getElementById("measure");
const detailPanel = document.getElementById("detail");
const map = createMap("map");
const shapes = rings.map((ring, index) =>
  L.polygon(ring, { color: "#fff", weight: 1.5, fillOpacity: 0.85 }).on("click", () => selectBlock(rows[index])));

function formatNumber(value) {
  return value === null ? "–" : value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function colourBlocks() {
  const values = rows.map((row) => row[variableSelect.value]);
  const [min, max] = computeTrimmedRange(values);
  document.getElementById("scale").replaceChildren(
    formatNumber(min),
    createColourRamp(),
    formatNumber(max),
    createElement("span", {}, createSwatch(MISSING_VALUE_COLOUR), "no data"));
  values.forEach((value, index) => shapes[index].setStyle({ fillColor: getValueColour(value, min, max) }));
}

function selectBlock(row) {
  const subtitle = `${formatNumber(row.area_km2 * 100)} ha · ${formatNumber(row.edge_m)} m from the map's edge`;
  detailPanel.replaceChildren(
    createPanelTitle(detailPanel, `Block ${row.block_id}`, subtitle),
    createValueTable(labels, (name) => formatNumber(row[name])));
  detailPanel.classList.add("open");
}

const nonEmptyVariables = Object.keys(labels).filter((name) => rows.some((row) => row[name] !== null));
variableSelect.append(...nonEmptyVariables.map((name) => new Option(`${labels[name]} (${name})`, name)));
variableSelect.onchange = colourBlocks;
map.fitBounds(rings.flat(2), { padding: [15, 15] });
L.layerGroup([...shapes, L.polyline(streets, { color: "#8a968f", weight: 1, interactive: false })]).addTo(map);
if (nonEmptyVariables.length) colourBlocks();
