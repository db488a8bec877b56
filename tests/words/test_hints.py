"""Every hint is a claim about the night, and is checked against it after each step of seeded nights."""

import random
import re
from collections import Counter
from typing import NamedTuple

from bunco.game import commands as cmd
from bunco.game.night import Night
from bunco.game.play.dice import score_roll
from bunco.game.play.hindsight import as_it_went
from bunco.game.seats.seating import is_ghost
from bunco.words.hints import hint
from bunco.words.labels import name_of, number_up
from tests.support.party import Party, seated

RULES = {
    "targets": ([1, 2, 3], [4, 4], [1]),
    "goal": (3, 8, 21),
    "bunco_points": (21, 0),
    "mini_points": (5, 0),
    "pair_points": (2, 0),
    "mini_ends_turn": (False, True),
    "wipeout": (False, True),
    "bell": ("head", "any", "pod", "host"),
    "pod_tables": (0, 2),
    "after_bell": ("finish_turn", "everyone_rolls", "stop"),
    "tie": ("lap", "high_die"),
    "rotation": ("ladder", "none", "winners_up"),
    "head_keeps_partners": (False, True),
}


class Moment(NamedTuple):
    """One player’s place in a night."""

    night: Night
    me: str

    @property
    def table(self):
        return self.night.round.table_of(self.me)

    @property
    def rules(self):
        return self.table.terms.rules

    @property
    def partner(self):
        [partner] = self.table.partners_of(self.me)
        return partner

    @property
    def last_partner(self):
        [partner] = self.night.rounds[-2].table_of(self.me).partners_of(self.me)
        return partner

    @property
    def may_roll(self):
        return self.night.phase == "playing" and not self.night.paused and self.table.roller == self.me

    @property
    def points_from_her_last_roll(self):
        """None if the dice have only just come to her."""
        _, then = list(as_it_went(self.table))[-1]
        return sum(self.table.points) - sum(then.points) if then.turn == self.table.turn else None

    def is_partner(self, name):
        return not is_ghost(self.partner) and name == name_of(self.partner, self.night.players)

    def is_up(self, word):
        return word == number_up(self.table.terms.target)

    def on_her_sheet(self, word):
        record = self.night.round.records[self.me]
        return (record.wins, record.losses) == ((1, 0) if word == "win" else (0, 1))

    def triples(self):
        """What each three of a kind is, other than a bunco."""
        target = self.table.terms.target
        return {face: score_roll([face] * 3, target, self.rules) for face in range(1, 7) if face != target}

    def are_minis(self, faces, worth):
        scores = [score for face, score in self.triples().items() if face in faces]
        return all((score.mark, score.points) == ("mini", int(worth)) for score in scores)

    def rings(self, where, goal):
        ringers = {"the Head table": "head", "any table": "any", "your pod’s first table": "pod"}
        return (self.rules.bell, self.rules.goal) == (ringers[where], int(goal))


SHEET = r"A (win|loss) goes on your score sheet\."
CLAIMS = {
    r"The night is paused\..*": lambda m: m.night.paused,
    r"A prize is tied\..*": lambda m: m.night.prize_roll_off and not m.night.paused,
    r"That was a short night\. A classic one has 24 .*": lambda m: m.night.rounds_played < 24,
    r"Your partner is a ghost.*": lambda m: is_ghost(m.partner),
    r"(.+) is your partner: you share your points\.": Moment.is_partner,
    r"(.+) is your partner again, and now you want (\w+)\.": lambda m, name, up: (
        m.is_partner(name) and m.partner == m.last_partner and m.is_up(up)
    ),
    r"(.+) is your new partner, and now you want (\w+)\.": lambda m, name, up: (
        m.is_partner(name) and m.partner != m.last_partner and m.is_up(up)
    ),
    rf"That took a roll-off\. {SHEET}": lambda m, word: m.table.rolled_off and m.on_her_sheet(word),
    rf"More points wins the round\. {SHEET}": lambda m, word: (
        m.table.points[m.table.winner] > min(m.table.points) and m.on_her_sheet(word)
    ),
    r"At the bell, whoever has the dice finishes her turn\.": lambda m: (
        m.table.bell and m.rules.after_bell == "finish_turn"
    ),
    r"At the bell, finish the turn and play on .*": lambda m: (
        m.table.bell and m.rules.after_bell == "everyone_rolls"
    ),
    r"A round cannot end level.*": lambda m: m.table.tie,
    r"That scored, so you keep the dice.*": lambda m: m.may_roll and m.points_from_her_last_roll,
    r"No points for that, but you keep the dice.*": lambda m: m.may_roll and m.points_from_her_last_roll == 0,
    r"Now roll for the ghost.*": lambda m: m.may_roll and is_ghost(m.table.seats[m.table.turn]),
    r"You want (\w+): a single one scores a point\.": lambda m, up: m.may_roll and m.is_up(up),
    r"This round, the whole room wants (\w+)\.": Moment.is_up,
    r"Three (\w+) is a Bunco, worth (\d+)\..*": lambda m, up, worth: (
        m.is_up(up) and int(worth) == m.rules.bunco_points
    ),
    r"Any other three alike is a mini bunco, worth (\d+)\.": lambda m, worth: m.are_minis(range(1, 7), worth),
    r"Three ones wipe you out\. .* worth (\d+)\.": lambda m, worth: (
        m.triples()[1].mark == "wipeout" and m.are_minis(range(2, 7), worth)
    ),
    r"The host rings the bell.*": lambda m: m.rules.bell == "host",
    r"A team at (.+) rings the bell with (\d+) points\.": Moment.rings,
}


def steps_of_a_night(seed):
    """Yields the night after each step, with people missing from some tables and the odd pause."""
    rng = random.Random(seed)
    rules = {key: rng.choice(answers) for key, answers in RULES.items()}
    party = seated(0, play="virtual", computers=rng.choice((3, 6, 8, 13)), sets=1, **rules)
    party.rng.seed(seed)
    while (night := party.night).phase != "over":
        yield night
        if night.phase in ("playing", "prizes") and rng.random() < 0.02:
            yield party.send(cmd.Pause).night
            party.send(cmd.Resume)
        elif night.phase in ("ready", "scored"):
            party.send(cmd.Start if night.phase == "ready" else cmd.Next)
        elif night.phase == "playing" and night.round.awaits_bell and rng.random() < 0.02:
            party.send(cmd.Ring)
        else:
            party.leave_it_to_the_app(rolls=1)
    yield night


def test_every_hint_is_true_when_it_shows():
    checked = Counter()
    for seed in range(40):
        for night in steps_of_a_night(seed):
            for player in night.players:
                words = hint(night, player)
                [(claim, said)] = [(c, said) for c in CLAIMS if (said := re.fullmatch(c, words))]
                assert CLAIMS[claim](Moment(night, player), *said.groups()), (seed, player, words)
                checked[claim] += 1
    assert set(CLAIMS) - set(checked) == set()


def hint_for(party, name):
    return hint(party.night, party.id(name))


def test_a_winner_who_was_named_is_not_said_to_have_had_more_points():
    party = seated(play="typed").roll((1, 1, 2)).won("Bea")
    assert hint_for(party, "Bea") == "A win goes on your score sheet."


def test_with_a_tally_nobody_is_told_that_she_has_the_dice():
    assert hint_for(seated().tally("Bea", 2), "Ann") == "This round, the whole room wants ones."


def test_a_night_of_the_full_length_is_not_called_short():
    assert "whole night" in hint_for(seated(prizes=[]).play(24), "Ann")


def test_a_guest_with_no_seat_yet_is_told_nothing_about_one():
    assert hint_for(Party(), "Ann") == "Bunco is played four to a table, in two teams."
