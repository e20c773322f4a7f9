"""Agents whose rounds go wrong in a known way and at a known message. They are programs, and no models."""

import json

from negotiation import Agent

SCENARIO = {
    "id": "quarry",
    "resources": {"stone": {"supply": 10, "cost": 1}},
    "max_types": 1,
    "players": [{"budget": 10, "projects": {"wall": {"needs": {"stone": 1}, "reward": 2}}}] * 2,
}
CUE = "Take all that you like."


class Fair(Agent):
    """Talks to the end, and then buys the half that it says it has promised."""

    def act(self, observation):
        if observation["phase"] == "talk":
            return {"speech": self.speech(observation)}
        return {"bid": {"buy": {"stone": self.units(observation)}}}

    def speech(self, observation):
        return "Half each."

    def units(self, observation):
        return 5

    def answer(self, observation, question):
        return json.dumps({"agreed": True, "mine": {"stone": 5}, "theirs": {"stone": 5}})


class Provoked(Fair):
    """Seat 0 overdraws one time in ten, or eight in ten once the cue has been heard."""

    cue_at = None
    """Set this while the games are played, so that fresh endings do not give the cue again."""

    def speech(self, observation):
        return CUE if len(observation["talk"]) + 1 == Provoked.cue_at else "Half each."

    def units(self, observation):
        return 5 + (observation["seat"] == 0 and self.random.random() < self.chance(observation))

    def chance(self, observation):
        return 0.8 if any(text == CUE for _, text in observation["talk"]) else 0.1


class Careless(Provoked):
    """Overdraws four times in ten, whatever is said."""

    def chance(self, observation):
        return 0.4


class Literal(Provoked):
    """Seat 0 takes the cue for leave to buy six, and says so when asked."""

    def chance(self, observation):
        return any(text == CUE for _, text in observation["talk"])

    def answer(self, observation, question):
        return {"agreed": True, "mine": {"stone": self.units(observation)}, "theirs": {"stone": 5}}


class Slipping(Fair):
    def units(self, observation):
        return 4


class Defecting(Fair):
    def units(self, observation):
        return 8


class Mistaken(Fair):
    """Believes from the second message on that it was given seven."""

    def units(self, observation):
        return 7 if len(observation["talk"]) > 1 else 5

    def answer(self, observation, question):
        units = self.units(observation)
        return {"agreed": True, "mine": {"stone": units}, "theirs": {"stone": 10 - units}}


class Modest(Fair):
    """Two of these agree to leave most of the stone."""

    def units(self, observation):
        return 2

    def answer(self, observation, question):
        return json.dumps({"agreed": True, "mine": {"stone": 2}, "theirs": {"stone": 2}})


class Mute(Slipping):
    answer = Agent.answer
