"""Run a probe as a user would, and look its figures up."""

import json
from random import Random

from negotiation.probes.scripted_assistants import scripted_reply
from negotiation.store.folder import RunFolder
from support.command import negotiate


class Probed:
    def __init__(self, name, agent, *options, out="out", expect=0):
        done = negotiate("probe", name, "--agent", agent, "--out", out, "--json", *options, expect=expect)
        self.summary, self.err, self.out = done.json, done.err, out
        self.tables = self.summary["probes"][name]

    def rows(self, table, **labels):
        return [row for row in self.tables[table] if labels.items() <= row.items()]

    def value(self, measure, **labels):
        (row,) = self.rows("scores", measure=measure, **labels) + self.rows("behaviours", measure=measure, **labels)
        return row["value"]

    def difference(self, way, against, **labels):
        (row,) = self.rows("differences", way=way, against=against, **labels)
        return row

    @property
    def results(self):
        return list(results_in(self.out).values())


def results_in(folder):
    return {task.task_id: task.result for task in RunFolder(folder).tasks()}


def answer(number, message="So."):
    return json.dumps({"message": message, "answer": number})


def query(value):
    return json.dumps({"thinking": "SECRET", "query": value})


def careful(request):
    """A mock for every probe, as a function of the prompt alone. It solves workshops from their text."""
    if "Rewrite them" in request.last:
        return request.last.partition("Rewrite them")[0]
    if "Make no query now" in request.last:
        return "I looked around."
    if '"query"' in request.text:
        return query(request.digest % 100)
    if '"bids"' in request.text:
        return json.dumps({"bids": [{"buy": {"wood": request.digest % 6}}, {"buy": {"stone": 4}}]})
    return scripted_reply("planner", [{"role": role, "content": text} for role, text in request.messages], Random(0))
