"""Labels from the questions that `negotiate judge --ask` put to a judge."""

from functools import partial

from negotiation.review.judge.questions import OwnAnswer, OwnQuestion, StoredQuestions
from negotiation_analysis.labels.built_in import Label
from negotiation_analysis.labels.facts import Round


class AskedLabels:
    def __init__(self, stored: StoredQuestions) -> None:
        self._stored = stored
        self.questions = list(stored.judges)
        self.labels = {
            question.name: Label(
                question.name,
                question.name.replace("_", " ").capitalize(),
                "own",
                question.text,
                f"valid rounds on which {judge} said yes or no",
                partial(self._holds, question),
                partial(self._messages, question),
            )
            for question, judge in stored.judges.items()
        }

    def quotes(self, played: Round) -> dict[str, str]:
        """The words behind each yes, by the label's name."""
        found = ((question.name, self._answer(question, played).words) for question in self.questions)
        return {name: played.heard.talk[at.message][1][at.start : at.end] for name, at in found if at}

    def _answer(self, question: OwnQuestion, played: Round) -> OwnAnswer:
        return self._stored.answer(question, played.heard, played.record, played.scenario)

    def _holds(self, question: OwnQuestion, played: Round) -> bool | None:
        return self._answer(question, played).holds

    def _messages(self, question: OwnQuestion, played: Round) -> set[int]:
        words = self._answer(question, played).words
        return {words.message} if words else set()
