"""`bunco export`, `bunco import` and `bunco verify`: a whole night as one file."""

from pathlib import Path
from typing import Annotated

import typer

from bunco.cli.options import Code, Database, opened, read_file, write_file
from bunco.game.errors import Malformed, NotNow

NightPath = Annotated[Path, typer.Argument(metavar="NIGHT.json")]


def export(
    code: Code, out: Annotated[Path, typer.Option(help="The file to write.")], db: Database = None
) -> None:
    """Save a whole night as one file, with no keys in it."""
    from bunco.files.night_file import write_night_file
    from bunco.service.archive import stored_log
    from bunco.service.keys import tidy_code

    with opened(db) as store:
        write_file(out, write_night_file(tidy_code(code), stored_log(store, code)))
    typer.echo(f"Saved {out}.")


def import_(path: NightPath, db: Database = None) -> None:
    """Add an exported night to this computer’s nights."""
    from bunco.files.night_file import MAX_BYTES, check_whole, read_night_file
    from bunco.service.archive import add_night

    file = read_night_file(read_file(path, MAX_BYTES))
    check_whole(file)
    with opened(db) as store:
        code, key = add_night(store, file.code, file.log)
    typer.echo(f"Imported night {code}.\nHost it at Bunco’s address followed by /{code}/host#key={key}")


def verify(path: NightPath) -> None:
    """Check a finished night’s virtual dice against their seed. Exits with 1 if any roll fails."""
    from bunco.files.night_file import MAX_BYTES, check_whole, damaged, read_night_file
    from bunco.game.apply import replay
    from bunco.game.dice_check import check_dice
    from bunco.store.store import events_of
    from bunco.words.labels import count

    file = read_night_file(read_file(path, MAX_BYTES))
    try:
        check = check_dice(events := events_of(file.log))
    except Malformed as error:
        raise damaged(str(error)) from error
    if check.wrong:
        typer.echo(f"The dice fail the check: {check.wrong}.")
        raise typer.Exit(1)
    check_whole(file)
    night = replay(events)
    if night.play != "virtual":
        raise NotNow("That night was played with real dice, so there is nothing to check.")
    if night.phase != "over":
        raise NotNow("That night is not over, so its seed is still secret; export it again afterwards.")
    if check.unchecked:
        typer.echo(
            f"{count(check.unchecked, 'roll')} cannot be checked: the night was exported before its end."
        )
        raise typer.Exit(1)
    typer.echo(
        f"All {count(check.checked, 'roll')} came from the seed. Compare this with the hash you were shown:"
    )
    typer.echo("\n".join(seed.commitment for seed in night.seeds))
