// Submits a form that has data-api="METHOD /path" to the API as JSON. On success the page reloads,
// or navigates to data-then, in which KEY is replaced by the response's `key`.

/** A field whose name ends in [] becomes a list, split at commas and whitespace. */
function serializeForm(form) {
  const body = {};
  for (const [name, value] of new FormData(form)) {
    if (name.endsWith("[]")) (body[name.slice(0, -2)] ??= []).push(...value.split(/[\s,]+/).filter(Boolean));
    else body[name] = value;
  }
  return JSON.stringify(body);
}

function showFormError(form, message) {
  form.querySelector(".error")?.remove();
  form.append(createElement("p", { className: "error", role: "alert" }, message));
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.api) return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const [method, path] = form.dataset.api.split(" ");
  const request = { method, headers: { "Content-Type": "application/json" }, body: serializeForm(form) };
  const response = await fetch(`/api/v1${path}`, request).catch(() => null);
  const responseBody = await response?.json().catch(() => null);
  if (!response?.ok) showFormError(form, responseBody?.detail ?? "The server did not answer.");
  else if (form.dataset.then) location.assign(form.dataset.then.replace("KEY", responseBody?.key));
  else location.reload();
});
