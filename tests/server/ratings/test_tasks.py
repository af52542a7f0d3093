"""Registering raters, assigning their tasks and recording their answers."""

from collections import Counter

VALID_ANSWER = {"answer": {"beauty": 3}, "seconds": 2}


def test_items_are_assigned_in_random_order_with_balanced_coverage(study_client):
    study = study_client.create_study(per_rater=4).json()

    orders = [study_client.answer_all_tasks(study, lambda *_: {"beauty": 3}) for _ in range(9)]

    task_counts = Counter(items for order in orders for items in order)
    assert set(task_counts.values()) == {6}
    assert all(len(set(order)) == 4 for order in orders)
    assert len(set(map(tuple, orders))) > 4


def test_each_pair_is_assigned_once_and_scores_recover_the_order(study_client, staff_client):
    study = study_client.create_study(kind="pairs", per_rater=50).json()

    pairs = study_client.answer_all_tasks(
        study, lambda left, right: "left" if left > right else "right"
    )

    assert len(pairs) == 15
    assert len(set(map(frozenset, pairs))) == 15
    statistics = staff_client.get(f"/studies/{study['key']}/stats").json()
    scores = [image["score"] for image in statistics["groups"][0]["pictures"]]
    assert scores == sorted(scores)


def test_invalid_join_request_returns_422(study_client):
    study = study_client.create_study(cohorts=["children", "adults"]).json()

    assert study_client.join_study(study, cohort="older").status_code == 422
    assert study_client.join_study(study, cohort="children").status_code == 422
    assert study_client.join_study(study, consent=False).status_code == 422
    assert study_client.join_study(study, name="Ann").status_code == 422


def test_task_returns_404_to_another_rater_or_after_study_closes(study_client, staff_client):
    study = study_client.create_study().json()
    owner = study_client.create_rater_client(study)
    other_rater = study_client.create_rater_client(study)
    task_path = f"/rater/tasks/{owner.post('/rater/next').json()['task']}"
    image_path = f"{task_path}/pictures/0"

    assert owner.get(image_path).status_code == 200
    assert other_rater.get(image_path).status_code == 404
    assert other_rater.post(task_path, json=VALID_ANSWER).status_code == 404

    staff_client.patch(f"/studies/{study['key']}", json={"is_open": False})
    assert owner.get(image_path).status_code == 404
    assert owner.post("/rater/next").status_code == 410


def test_task_stays_assigned_until_a_valid_answer_which_counts_once(study_client):
    rater = study_client.create_rater_client(study_client.create_study().json())
    task_key = rater.post("/rater/next").json()["task"]
    task_path = f"/rater/tasks/{task_key}"

    for invalid_answer in ({"beauty": 6}, {"safety": 3}, "left"):
        response = rater.post(task_path, json=VALID_ANSWER | {"answer": invalid_answer})
        assert response.status_code == 422
    assert rater.post("/rater/next").json()["task"] == task_key

    assert rater.post(task_path, json=VALID_ANSWER).json()["done"] == 1
    assert rater.post(task_path, json=VALID_ANSWER).json()["done"] == 1
