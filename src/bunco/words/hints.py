"""One sentence at a time, to teach the game to somebody who is playing it.

She can change the rules of a practice night, so each hint is read from the night and assumes none of them.
"""

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.dice import score_roll
from bunco.game.play.hindsight import won_on_points
from bunco.game.play.table import Table
from bunco.game.play.winning import ahead
from bunco.game.rules.house_rules import Rules
from bunco.game.seats.seating import is_ghost
from bunco.words.grammar import count, listed
from bunco.words.labels import name_of, number_up
from bunco.words.our_rules import after_the_bell
from bunco.words.prizes import tie_hint


def hint(night: Night, player: PlayerId) -> str:
    if night.phase == "over":
        return _at_the_end(night)
    if night.paused:
        return "The night is paused. Nobody rolls until the host resumes it."
    if night.phase == "prizes":
        return tie_hint(night)
    table = night.round.table_of(player) if night.round and not night.on_paper else None
    if table is None:
        if night.rules.partners:
            return "Bunco is played four to a table, in two teams."
        return "Tonight each plays for herself."
    if table.terms.target is None and table.status == "playing":
        return "The Head table rolls one die, and that is this round’s number."
    if night.phase == "ready":
        return _before_the_round(night, table, player)
    if table.status == "done":
        return _after_the_round(table, player)
    if table.status == "finishing":
        return after_the_bell(table.terms.rules)
    if table.status == "roll_off":
        if table.awaits_its_word:
            return "A round cannot end level, so this table settles it its own way."
        return "A round cannot end level, so this table rolls off."
    if night.play == "typed" and table.anyone_may_roll:
        return "Your table decides who rolls first."
    # A tally never says who has the dice.
    return _her_turn(table) if night.play != "tally" and table.roller == player else _lesson(table)


def _at_the_end(night: Night) -> str:
    classic = Rules().rounds
    if night.rounds_played < classic:
        return f"That was a short night. A classic one has {classic} rounds, and dessert."
    return "That was a whole night of Bunco. Well played!"


def _before_the_round(night: Night, table: Table, player: PlayerId) -> str:
    partners = table.partners_of(player)
    if not partners:
        return "You play for yourself: your points are your own."
    if any(map(is_ghost, partners)):
        return "Your partner is a ghost, an empty seat. You roll for it too."
    names = listed(name_of(partner, night.players) for partner in partners)
    last_table = night.rounds[-2].table_of(player) if night.round_number > 1 else None
    if last_table is None:
        return f"{names} is your partner: you share your points."
    up = number_up(table.terms.target)
    if last_table.partners_of(player) == partners:
        return f"{names} is your partner again, and now you want {up}."
    return f"{names} is your new partner, and now you want {up}."


def _after_the_round(table: Table, player: PlayerId) -> str:
    outcome = f"{'A win' if table.has_won(player) else 'A loss'} goes on your score sheet."
    if table.won_by_bunco:
        return f"A bunco wins the round. {outcome}"
    if table.rolled_off:
        return f"That took a roll-off. {outcome}"
    # The host may have named a winner who is level or behind.
    if won_on_points(table) and set(ahead(table)) == set(table.winners):
        return f"More points wins the round. {outcome}"
    return outcome


def _her_turn(table: Table) -> str:
    terms = table.terms
    if table.last_roll and table.last_rolled_by == table.turn:
        score = score_roll(table.last_roll, terms.target, terms.rules)
        if score.points and not score.ends_turn:
            return "That scored, so you keep the dice. Roll again!"
        if not score.ends_turn:
            return "No points for that, but you keep the dice. Roll again!"
    if is_ghost(table.seats[table.turn]):
        return "Now roll for the ghost. Its points are yours too."
    return f"You want {number_up(terms.target)}: a single one scores a point."


def _lesson(table: Table) -> str:
    """One rule for each time that the dice go round the table."""
    rules = table.terms.rules
    up = number_up(table.terms.target)
    mini = f"a mini bunco, worth {rules.mini_points}."
    if rules.points_for_a_low_mini != rules.mini_points:
        mini = f"a mini bunco: {rules.mini_points}, or {rules.points_for_a_low_mini} below the number up."
    wipes_out = rules.wipeout and table.terms.target != 1
    lessons = (
        f"This round, the whole room wants {up}.",
        f"Three {up} is a Bunco, worth {rules.bunco_points}. It is rare!",
        f"Three ones wipe you out. Other triples are {mini}"
        if wipes_out
        else f"Any other three alike is {mini}",
        _what_rings_the_bell(rules),
    )
    return lessons[table.turns_taken // len(table.seats) % len(lessons)]


def _what_rings_the_bell(rules: Rules) -> str:
    if rules.any_bunco_rings and not rules.the_goal_rings:
        return "A bunco at any table rings the bell."
    if not rules.a_table_rings:
        return "The host rings the bell to end the round."
    where = {"head": "the Head table", "any": "any table", "pod": "your pod’s first table"}[rules.bell]
    if not rules.goal_rings:
        return f"A bunco at {where} rings the bell."
    who = "A team" if rules.partners else "Someone"
    return f"{who} at {where} rings the bell with {count(rules.goal, 'point')}."
