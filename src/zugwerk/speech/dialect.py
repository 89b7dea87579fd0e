"""The parameters that a chat endpoint takes, learned from its answers, since a model's name does not tell."""

from dataclasses import dataclass, replace
from typing import Any

# Thoughts count against the same limit as the answer, and not every model can be told to do without.
_THINKING_TOKENS = 4000


@dataclass(frozen=True)
class Dialect:
    """The defaults suit a model that does not think. `efforts` are those not refused yet, the least first."""

    limit: str = "max_tokens"
    takes_temperature: bool = True
    thinks: bool = False
    efforts: tuple[str, ...] = ("none", "minimal", "low")

    def parameters(self, tokens: int) -> dict[str, Any]:
        """For an answer of up to `tokens`."""
        chosen: dict[str, Any] = {self.limit: tokens + _THINKING_TOKENS * self.thinks}
        if self.takes_temperature:
            chosen["temperature"] = 0.2
        if self.thinks and self.efforts:
            chosen["reasoning_effort"] = self.efforts[0]
        return chosen

    def after_refusal(self, reason: str) -> "Dialect":
        """What to try next, or the same if `reason` blames none of these parameters."""
        reason = reason.lower()
        if "max_completion_tokens" in reason and self.limit == "max_tokens":
            return replace(self, limit="max_completion_tokens", thinks=True)
        if "temperature" in reason and self.takes_temperature:
            return replace(self, takes_temperature=False)
        if "output limit" in reason:
            return replace(self, thinks=True)
        if self.thinks and ("reasoning" in reason or "think" in reason):
            return replace(self, efforts=self.efforts[1:])
        return self
