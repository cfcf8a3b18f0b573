"""Replies of a model reader, written out for given sentences and questions, so that tests can fix what a model says."""

import json


def state(mode, aspect, of, value, key="", quote=""):
    return {"mode": mode, "aspect": aspect, "of": of, "key": key, "value": value, "quote": quote}


def clause(verb, subject="", thing="", *states, **more):
    return {"verb": verb, "subject": [subject], "object": [thing], "states": list(states), **more}


def given(body):
    return json.loads(body["messages"][-1]["content"])


class Script:
    """`sentences` has the clauses of each text, and `questions` the forms of each. Any other text has a bare clause.

    A quote that is left out is the whole sentence. The entities are the `things` and `people` that a passage names.
    """

    def __init__(self, sentences, questions=None, people=("Ida", "Bo"), things=()):
        self.sentences, self.questions = sentences, questions or {}
        self.kinds = dict.fromkeys(people, "person") | dict.fromkeys(things, "thing")

    def __call__(self, body):
        asked = given(body)
        if "question" in asked:
            return json.dumps({"forms": self.questions[asked["question"]]})
        text = " ".join(asked["sentences"].values())
        entities = [{"id": name, "kind": kind, "quote": name} for name, kind in self.kinds.items() if name in text]
        clauses = []
        for number, sentence in asked["sentences"].items():
            for each in self.sentences.get(sentence, [clause("happen")]):
                place = len(clauses) + 1
                states = [own | {"quote": own["quote"] or sentence} for own in each["states"]]
                clauses.append({"id": place, "turn": place, "sentence": int(number), "quote": sentence, **each})
                clauses[-1]["states"] = states
        if "long story" in body["messages"][0]["content"]:
            named = ({**own, "value": None, "lasting": True} for each in clauses for own in each["states"])
            return json.dumps({"entities": entities, "aspects": list(named)})
        return json.dumps({"entities": entities, "clauses": clauses})


def answer(requests, replies, model):
    """Answers a file of requests, as a batch would: in another order."""
    lines = []
    for request in map(json.loads, reversed(requests.read_text().splitlines())):
        body = {"choices": [{"message": {"content": model(request["body"])}, "finish_reason": "stop"}]}
        lines.append(json.dumps({"custom_id": request["custom_id"], "response": {"status_code": 200, "body": body}}))
    replies.write_text("\n".join(lines))
    return len(lines)
