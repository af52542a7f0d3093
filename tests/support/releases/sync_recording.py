"""Recording a rig's HTTP requests with the server's responses, and sending them again."""

import base64
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx

from .readers import hash_bytes

INDEX_NAME = "exchanges.json"
ENROLMENT_PREFIX = "parksight1."


def decode_enrolment(enrolment):
    return json.loads(base64.urlsafe_b64decode(enrolment.removeprefix(ENROLMENT_PREFIX) + "=="))


def replace_enrolment_url(enrolment, url):
    fields = json.dumps(decode_enrolment(enrolment) | {"url": url})
    return ENROLMENT_PREFIX + base64.urlsafe_b64encode(fields.encode()).decode().rstrip("=")


def describe_response(response):
    """Return all that a rig reads of a response."""
    if response.content and response.headers["Content-Type"] == "application/json":
        # The lists in a receipt are sets: their order is that of a query plan.
        body = {
            key: sorted(value) if isinstance(value, list) else value
            for key, value in response.json().items()
        }
    else:
        body = hash_bytes(response.content)
    signature = response.headers.get("X-Signature")
    return {"status": response.status_code, "body": body, "signature": signature}


def send_request(server_url, request, body):
    return httpx.request(
        request["method"],
        server_url + request["path"],
        content=body,
        headers=request["headers"],
        timeout=120,
        trust_env=False,
    )


@contextmanager
def record_exchanges(server_url, directory):
    """Yield the URL of a proxy to `server_url` that saves each exchange in `directory`."""
    exchanges = []
    directory.mkdir(parents=True)

    class RecordingHandler(BaseHTTPRequestHandler):
        def forward_request(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            names = ("Authorization", "Content-Type")
            headers = {name: self.headers[name] for name in names if name in self.headers}
            request = {"method": self.command, "path": self.path, "headers": headers}
            response = send_request(server_url, request, body)
            (directory / f"{len(exchanges):02}.body").write_bytes(body)
            exchanges.append({"request": request, "response": describe_response(response)})
            self.send_response_only(response.status_code)
            for name, value in response.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.content)

        do_GET = do_POST = forward_request

    with HTTPServer(("127.0.0.1", 0), RecordingHandler) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
    (directory / INDEX_NAME).write_text(json.dumps(exchanges, indent=1))


def replay_exchanges(directory, server_url, *, token=None):
    """Send the recorded requests, and return the recorded responses and the new ones.

    `token` replaces the recorded token, for a server that did not issue that one.
    """
    exchanges, responses = json.loads((directory / INDEX_NAME).read_text()), []
    for index, exchange in enumerate(exchanges):
        request = exchange["request"]
        if token:
            request["headers"]["Authorization"] = f"Bearer {token}"
        body = (directory / f"{index:02}.body").read_bytes()
        responses.append(describe_response(send_request(server_url, request, body)))
    return [exchange["response"] for exchange in exchanges], responses
