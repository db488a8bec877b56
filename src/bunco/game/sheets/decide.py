"""Going over to paper, and typing the sheets back in."""

from dataclasses import replace

from bunco.game import commands as cmd
from bunco.game.context import Context
from bunco.game.dispatch import decision
from bunco.game.events import Change, PlayersListed, SheetTyped, WentToPaper
from bunco.game.night import Night
from bunco.game.play.record import Record
from bunco.game.sheets.on_paper import OnPaper
from bunco.refusals import NotNow, check_field, in_field

MAX_COUNT = 999
MAX_POINTS = 99_999


@decision.register
def use_paper(command: cmd.UsePaper, night: Night, context: Context) -> list[Change]:
    if night.play == "virtual":
        raise NotNow("Virtual dice cannot be played on paper.")
    if command.first_round is None:
        return [WentToPaper(None)]
    last = night.rules.rounds if command.last_round is None else command.last_round
    check_field("first_round", command.first_round, 1, night.first_unscored_round)
    check_field("last_round", last, command.first_round, night.rules.rounds)
    return [WentToPaper(OnPaper(command.first_round, last))]


@decision.register
def type_sheet(command: cmd.Sheet, night: Night, context: Context) -> list[Change]:
    if night.on_paper is None:
        raise NotNow("Say which rounds were played on paper first.")
    with in_field("player"):
        player = night.person(command.player)
    with in_field("totals"):
        for column, total in vars(command.totals or Record()).items():
            check_field(column, total, 0, MAX_POINTS if column == "points" else MAX_COUNT)
    typed = SheetTyped(player.id, command.totals)
    # A sheet checks its owner in, since the door may have been kept on paper too.
    return [typed] if player.arrived else [PlayersListed((replace(player, arrived=True),)), typed]


def check_not_on_paper(night: Night, round: int) -> None:
    if night.on_paper and round >= night.on_paper.first_round:
        raise NotNow("The night has gone over to paper. Mark it on your score sheet.")
