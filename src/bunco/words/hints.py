"""One sentence at a time, to teach the game to somebody who is playing it."""

from bunco.game.guests.players import PlayerId
from bunco.game.night import Night
from bunco.game.play.table import Table
from bunco.words.grammar import listed
from bunco.words.labels import name_of, number_up


def hint(night: Night, player: PlayerId) -> str:
    if night.phase == "prizes":
        return "A prize is tied. Those who are level take one turn each, and the most points win."
    if night.phase == "over":
        return "That was a short night of Bunco. A real one has more rounds, and dessert."
    table = night.round.table_of(player) if night.round else None
    if table is None:
        return "Bunco is played four to a table, in two teams."
    if night.phase == "ready":
        partners = [name_of(partner, night.players) for partner in table.partners_of(player)]
        if not partners:
            return "You play for yourself: your points are your own."
        if night.round_number == 1:
            return f"{listed(partners)} is your partner: you share your points."
        return "Every round brings a new partner and a new number."
    if table.winners:
        won = table.has_won(player)
        return f"More points wins the round. {'A win' if won else 'A loss'} goes on your score sheet."
    return _in_play(table, has_the_dice=table.roller == player)


def _in_play(table: Table, *, has_the_dice: bool) -> str:
    rules = table.terms.rules
    up = number_up(table.terms.target)
    if table.status == "finishing":
        return "The bell ends the round for every table."
    if table.status == "roll_off":
        return "A round cannot end level, so this table rolls off."
    if has_the_dice and table.last_rolled_by == table.turn:
        return "You scored, so you keep the dice. Roll until you miss."
    if has_the_dice:
        return f"You want {up}: each one scores."
    lessons = (
        f"Everyone in the room is rolling for {up}.",
        f"Three {up} is a Bunco, worth {rules.bunco_points}. It is rare!",
        f"Any other three alike is a mini bunco, worth {rules.mini_points}.",
        f"The bell rings when its table reaches {rules.goal} points.",
    )
    return lessons[table.turns_taken // len(table.seats) % len(lessons)]
