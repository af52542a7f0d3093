// The map of view counts by area. Each count links to the same page, filtered to its bounds.
const clusters = readEmbeddedJson("clusters");
const map = createMap("map");
const compactFormat = new Intl.NumberFormat("en", { notation: "compact" });
// Keeps the outermost views inside the bounds after these are rounded for the URL.
const BOUNDS_PADDING_DEG = 1e-6;

function buildClusterUrl({ south, west, north, east }) {
  const url = new URL(location);
  const bounds = [south - BOUNDS_PADDING_DEG, west - BOUNDS_PADDING_DEG, north + BOUNDS_PADDING_DEG, east + BOUNDS_PADDING_DEG];
  url.searchParams.set("area", bounds.map((degrees) => degrees.toFixed(7)));
  // A single cluster cannot be subdivided, so its nodes are paginated.
  if (clusters.length === 1) url.searchParams.set("page", 1);
  return url;
}

for (const cluster of clusters) {
  const link = createElement("a", { href: buildClusterUrl(cluster), title: `${cluster.views} views` }, compactFormat.format(cluster.views));
  const icon = L.divIcon({ html: link, className: "cluster", iconSize: 38 });
  L.marker([cluster.lat, cluster.lon], { icon, keyboard: false }).addTo(map);
}
if (clusters.length) map.fitBounds(clusters.map(({ lat, lon }) => [lat, lon]), { padding: [40, 40], maxZoom: 19 });
else map.getContainer().hidden = true;
