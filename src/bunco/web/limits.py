"""Rate limits. They are sized for a hall of 800 phones that all share one address."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

from bunco.game.errors import TooFast

_MOST_REMEMBERED = 20_000


class Allowance:
    """A token bucket for each caller: `burst` at once, and then `per_second`."""

    def __init__(
        self, burst: float, per_second: float, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._per_second, self._refusal, self._clock = burst, per_second, refusal, clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def check(self, caller: Hashable) -> None:
        if self._left(caller) < 1:
            raise TooFast(self._refusal)

    def spend(self, caller: Hashable) -> None:
        self.check(caller)
        self._buckets[caller] = (self._left(caller) - 1, self._clock())
        self._buckets.move_to_end(caller)
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)

    def _left(self, caller: Hashable) -> float:
        now = self._clock()
        left, then = self._buckets.get(caller, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)


class Limits:
    def __init__(self, *, on: bool = True) -> None:
        scale = 1 if on else float("inf")
        self.new_nights = Allowance(100 * scale, 0.1, "Too many new nights from here. Try again in a minute.")
        self.wrong_guesses = Allowance(
            1000 * scale, 1, "Too many wrong codes from here. Try again in a minute."
        )
        self.guest_actions = Allowance(2000 * scale, 20, "That is faster than anyone can tap. Wait a moment.")
        self.other_writes = Allowance(5000 * scale, 10, "Too many requests from here. Try again in a minute.")
        self.downloads = Allowance(100 * scale, 0.2, "Too many downloads from here. Try again in a minute.")
        self.imports = Allowance(
            10 * scale, 1 / 600, "Too many club files from here. Try again in ten minutes."
        )
        self._guessed: OrderedDict[Hashable, None] = OrderedDict()

    def guessed_wrong(self, address: str, guess: Hashable) -> None:
        """A phone that keeps retrying one dead code learns nothing by it, so that counts once."""
        if (address, hash(guess)) not in self._guessed:
            self.wrong_guesses.spend(address)
            self._guessed[address, hash(guess)] = None
            if len(self._guessed) > _MOST_REMEMBERED:
                self._guessed.popitem(last=False)
