"""Fixtures for rating studies on a running server that has six views."""

import pytest
from parksight.server.sync.receiver import import_survey

DEFAULT_DESIGN = {
    "title": "A",
    "dimensions": ["beauty"],
    "cohorts": ["children", "adults", "older"],
    "views": [1, 2, 3, 4, 5, 6],
}


class StudyClient:
    """Creates studies and takes part in them through the HTTP API."""

    def __init__(self, server, staff_client):
        self._server = server
        self._staff_client = staff_client

    def create_study(self, **overrides):
        return self._staff_client.post("/studies", json=DEFAULT_DESIGN | overrides)

    def join_study(self, study, **overrides):
        invitation = study["link"].split("/")[-1]
        body = {"cohort": "adults", "language": "en", "consent": True} | overrides
        return self._server.create_client().post(f"/join/{invitation}", json=body)

    def create_rater_client(self, study):
        return self._server.create_client(self.join_study(study).json()["token"])

    def answer_all_tasks(self, study, choose_answer):
        """Answer as a new rater, and return the (left, right) item keys of each task in order."""
        rater_client = self.create_rater_client(study)
        item_pairs = []
        state = rater_client.post("/rater/next").json()
        while task_key := state["task"]:
            ((left, right),) = self._server.store.database.execute(
                "SELECT item, other FROM tasks WHERE key = ?", task_key
            )
            item_pairs.append((left, right))
            body = {"answer": choose_answer(left, right), "seconds": 4}
            state = rater_client.post(f"/rater/tasks/{task_key}", json=body).json()
        return item_pairs


@pytest.fixture
def staff_client(server, scored_survey_directory):
    import_survey(server.store, scored_survey_directory)
    return server.create_staff_client()


@pytest.fixture
def study_client(server, staff_client):
    return StudyClient(server, staff_client)
