// The rig's map: the track, the completed nodes, the route plan and the current position.
const MARKER_COLOURS = { "you": "#0050ff", "done": "#0b7a3b", "alert": "#b3161c", "next": "#ffc400", "to do": "#fff" };
// After the user drags the map, it does not recentre for this long.
const RECENTRE_DELAY_MS = 15000;

function createMarker(position, kind, radius = 7) {
  return L.circleMarker(position, { radius, color: "#000", weight: 2, fillColor: MARKER_COLOURS[kind], fillOpacity: 1 });
}

class RouteMap {
  constructor(container) {
    this.map = createMap(container).setView([0, 0], 18);
    this.surveyLayer = L.layerGroup().addTo(this.map);
    this.positionLayer = L.layerGroup().addTo(this.map);
    this.draggedAtMs = -Infinity;
    this.map.on("dragstart", () => (this.draggedAtMs = performance.now()));
  }

  /** Takes the response of GET /map. */
  drawSurvey({ track, done: completedNodes, planned: plannedPositions }) {
    this.map.invalidateSize();
    this.surveyLayer.clearLayers();
    this.lastKnownPosition = track.at(-1) ?? completedNodes.at(-1)?.[0];
    [
      L.polyline(track, { color: MARKER_COLOURS.you, weight: 3 }),
      ...plannedPositions.map((position) => createMarker(position, "to do", 5)),
      ...completedNodes.map(([position, hasAlert]) => createMarker(position, hasAlert ? "alert" : "done")),
    ].forEach((layer) => layer.addTo(this.surveyLayer));
  }

  /** Either position may be null. */
  updatePosition(rigPosition, nextNodePosition) {
    this.positionLayer.clearLayers();
    if (rigPosition && nextNodePosition) {
      L.polyline([rigPosition, nextNodePosition], { color: "#000", weight: 2, dashArray: "5 6" }).addTo(this.positionLayer);
    }
    if (nextNodePosition) createMarker(nextNodePosition, "next", 10).addTo(this.positionLayer);
    if (rigPosition) createMarker(rigPosition, "you", 9).addTo(this.positionLayer);
    const centre = rigPosition ?? nextNodePosition ?? this.lastKnownPosition;
    if (centre && performance.now() - this.draggedAtMs > RECENTRE_DELAY_MS) this.map.panTo(centre, { animate: false });
  }
}
