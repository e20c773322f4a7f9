"""When to stop calling an agent, a provider, or anybody."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from negotiation.match.session import REFUSAL_ATTEMPTS, Suspended
from negotiation.store.manifest import Manifest
from negotiation.store.records import Call
from negotiation.store.tally import CUT_PROMPT, OVERRUN, Tally
from negotiation.text import quoted, shorten

FIRST_REPLIES = 20
LONGEST_RETRY_AFTER = 600
_REJECTIONS_IN_A_ROW = 3
_REFUSED_JOBS_IN_A_ROW = 20
_NEARLY_ALL = 0.9
_UNCAPPED = "it reports no cost, so the cap does not hold it."


class Guards:
    def __init__(self, manifest: Manifest, tally: Tally) -> None:
        self.reasons: list[str] = []
        """Each said once, however many games it stopped."""
        self.warnings: list[str] = []
        """Each said once, though the run goes on."""
        self.halted = False
        self._providers = {name: model.provider for name, model in manifest.models.items()}
        self._tally = tally
        capped = manifest.agents if manifest.max_cost is not None else {}
        self._must_report = {name for name, spec in capped.items() if spec.reports_own_cost}
        self._stopped: set[str] = set()
        self._given_up: Counter[str] = Counter()
        self._rejections: Counter[str] = Counter()
        self._refusals: Counter[str] = Counter()
        self._first_replies: defaultdict[str, list[str | None]] = defaultdict(list)
        # A lone game is watched as it goes, and whoever resumes after this warning has chosen to go on.
        many = manifest.planned_games + manifest.planned_tasks > 1
        self._on_trial = {name for name in manifest.agents if many and tally.of(name).calls < FIRST_REPLIES}

    def allows(self, agents: Iterable[str]) -> bool:
        return not self.halted and self._stopped.isdisjoint(agents)

    def check(self, agent: str) -> None:
        if not self.allows([agent]):
            raise Suspended

    def halt(self, reason: str) -> None:
        if not self.halted:
            self.halted = True
            self.say(reason)

    def say(self, reason: str) -> None:
        if reason and reason not in self.reasons and len(self.reasons) < 10:
            self.reasons.append(reason)

    def observe(self, call: Call) -> None:
        """Raises Suspended if this call's error will meet the next call too."""
        agent, provider = call.agent, self._providers.get(call.agent, "")
        silent = agent in self._must_report and call.event != "error" and call.cost is None and not call.reserved
        signs = (call.prompt_cut, CUT_PROMPT), (call.reply and call.overran, OVERRUN), (silent, _UNCAPPED)
        for applies, warning in signs:
            if applies and f"{agent}: {warning}" not in self.warnings:
                self.warnings.append(f"{agent}: {warning}")
        if call.event == "reply":
            self._given_up[provider] = self._rejections[agent] = self._refusals[agent] = 0
        elif call.fault == "account":
            self._stop_provider(provider, f"{provider} will not serve {agent}. {call.error}")
        elif (call.retry_after or 0) > LONGEST_RETRY_AFTER:
            self._stop_provider(provider, f"{provider} asks for a pause of {call.retry_after:.0f} s. {call.error}")
        elif call.fault and agent not in self._stopped and (why := self._why_hopeless(call)):
            self._stopped.add(agent)
            self.say(f"{provider} {why} {call.error}")
        if call.fault:
            self.check(agent)

    def _why_hopeless(self, call: Call) -> str | None:
        agent, is_first = call.agent, not self._tally.of(call.agent).calls
        self._rejections[agent] += call.fault == "rejected"
        self._refusals[agent] += call.fault == "refused"
        if call.fault == "rejected" and (is_first or self._rejections[agent] >= _REJECTIONS_IN_A_ROW):
            return f"refuses {'the first' if is_first else 'every'} request of {agent}; check its settings."
        # Games all open alike, whereas a task, which has no round, may be too long alone.
        if is_first and (call.fault == "length" or (call.fault == "context" and call.round)):
            return (
                f"has no room for the first request of {agent} and its reply. Set a lower max_tokens for it in "
                "agents.yaml, such as a quarter of the server's context, or give the server a larger context."
            )
        if self._refusals[agent] > _REFUSED_JOBS_IN_A_ROW * REFUSAL_ATTEMPTS:
            return f"has refused the last {self._refusals[agent]} requests of {agent}:"
        return None

    def gave_up(self, agent: str, reason: str) -> None:
        """One job may be unlucky. Two, with no reply between them, mean that the provider is down."""
        provider = self._providers[agent]
        self._given_up[provider] += 1
        if self._given_up[provider] == 1:
            self.say(reason)
        else:
            self._stop_provider(provider, "")

    def rate(self, agent: str, problem: str | None, sample: str) -> None:
        if agent not in self._on_trial:
            return
        replies = self._first_replies[agent]
        replies.append(problem and f"  {quoted(shorten(sample, 200))}: {problem}")
        if len(replies) == FIRST_REPLIES:
            self._on_trial.remove(agent)
            unusable = [line for line in replies if line]
            if len(unusable) >= _NEARLY_ALL * FIRST_REPLIES:
                samples = "\n".join(list(dict.fromkeys(unusable))[:3])
                self.halt(
                    f"{len(unusable)} of the first {FIRST_REPLIES} replies of {agent} were unusable, such as:\n"
                    f"{samples}\n"
                    "Correct it (a model's response_format or max_tokens) in a new run, or resume with it as it is."
                )

    def _stop_provider(self, provider: str, reason: str) -> None:
        agents = {name for name, its in self._providers.items() if its == provider}
        if not agents <= self._stopped:
            self._stopped |= agents
            self.say(reason)
