"""Every row of `SUPPORT` is held to what the models really do, and whatever has no row is refused."""

import asyncio
import json
from contextlib import closing
from dataclasses import asdict, dataclass, fields, replace
from functools import cache
from html import unescape

import httpx
import pytest

from bunco.cli.odds import odds
from bunco.cli.simulate import simulate as simulate_command
from bunco.game import commands as cmd
from bunco.game.apply import replay
from bunco.game.events import Opened
from bunco.game.rules.house_rules import OPTIONS, Rules
from bunco.game.rules.options import Option
from bunco.game.rules.presets import PRESETS
from bunco.game.rules.prize_list import PRIZE_KINDS, Prize
from bunco.game.rules.values import Champion, OneOf, YesNo
from bunco.odds import exact, simulator
from bunco.odds.fairness import fairness_of
from bunco.odds.pace import Pace
from bunco.odds.planner import durations
from bunco.odds.recap import estimated_rolls, recap_of
from bunco.odds.simulator.rounds import Room
from bunco.odds.support import SUPPORT, Model, Support, check_supported, supports
from bunco.refusals import Malformed
from bunco.store.sql.database import open_database
from bunco.store.sql.store import SqlStore
from bunco.web.server.app import served_app
from bunco.words.odds import recap_text
from tests.support.party import seated

PEOPLE = 14  # four tables, two of them with a ghost

# Short nights, in which as many rules as possible have something to act on.
BASE = Rules(
    targets=(1, 2),
    goal=12,
    prizes=(Prize("most_losses"), Prize("champion"), Prize("most_buncos"), Prize("traveler"), Prize("draw")),
)
# The other rules that one needs before it can make a difference.
NEEDS = {
    "targets": {"wipeout": True},
    "bunco_points": {"bunco_rings": False},
    "bunco_ends_turn": {"bunco_rings": False, "bunco_points": 1},
    "bunco_rings": {"bunco_points": 1},
    "bell=pod": {"pod_tables": 2},
    "bell=host": {"round_seconds": 60},
    "pod_tables": {"bell": "pod"},
    "prize_tie=split": {"one_prize_each": True},
    "prize_tie=countback": {"one_prize_each": True},
    "prize_tie=play_off": {"one_prize_each": True},
    "prize_tie=draw": {"one_prize_each": True},
    "table_size": {"partners": False},
    "table_winners=half": {"partners": False},
    "target_by_die": {"wipeout": True, "targets": (2, 3)},
    "bunco_wins": {"bunco_rings": False, "bunco_points": 1},
}
# A value to try, for the rows that are not an answer or a yes or no.
VALUES = {
    "targets": (2, 3),
    "sets": 3,
    "break_after_set": 0,
    "goal": 6,
    "bunco_points": 1,
    "mini_points": 12,
    "pair_points": 6,
    "round_seconds": 40,
    "pod_tables": 2,
    "traveler": (1, 2, 3),
    "champion.wins": 0,
    "champion.buncos": 1,
    "champion.minis": 2,
    "prizes.share": 7,
    "prizes.label": "A candle",
    "prizes.cents": 500,
    "prizes.from_players": PEOPLE + 1,
    "round_to_cents": 5,
    "table_size": 7,
    "notes": "The scorekeeper rolls first.",
    "low_mini_points": 12,
    "grab_points": 4,
    "move_every": 2,
}


def without_and_with(row):
    """Two sets of rules that differ only in what this row names."""
    base = replace(BASE, **NEEDS.get(row, {}))
    name, _, answer = row.partition("=")
    key, _, field = name.partition(".")
    if name == "prizes.kind":
        return replace(base, prizes=()), replace(base, prizes=(Prize(answer),))
    if name == "prizes.place":
        return base, replace(base, prizes=(*base.prizes, Prize("draw", place=2)))
    if key == "prizes":
        value = tuple(replace(prize, **{field: VALUES[row]}) for prize in base.prizes)
    elif field:
        value = replace(getattr(base, key), **{field: VALUES[row]})
    elif isinstance(getattr(base, key), bool):
        value = not getattr(base, key)
    else:
        value = answer or VALUES[row]
    return base, replace(base, **{key: value})


@cache
def log_of(play, **shape):
    party = seated(4, play=play, targets=[1], sets=1, **shape) if play == "virtual" else None
    return (party or seated(PEOPLE, sets=12, targets=[1, 2], **shape).mark("Ann").play(20)).finish().log


def night_under(rules, play="tally"):
    """The same events, whatever the rules; except for those that decide what events there can be."""
    keys = ["partners", "table_size", "table_winners"] if play == "tally" else ["target_by_die"]
    log = log_of(play, **{key: getattr(rules, key) for key in keys})
    return replay([replace(event, rules=rules) if isinstance(event, Opened) else event for event in log])


def recaps(rules):
    night = night_under(rules)
    return [recap_of(night, player) for player in night.players]


def roll_estimates(rules):
    night = night_under(rules)
    return [round(estimated_rolls(night, player), 10) for player in night.players]


def exact_figures(rules):
    # Rounding hides only the order in which equal chances were added up.
    return {name: figure and round(figure, 10) for name, figure in exact.over_a_set(rules).items()}


FIGURES = {
    Model.EXACT: exact_figures,
    Model.PLANNER: lambda rules: durations(rules, PEOPLE, Pace())[rules.sets - 1],
    Model.SIMULATOR: lambda rules: simulator.simulate(Room.of(rules, PEOPLE, 4), 200, seed=1),
    Model.ROLL_ESTIMATE: roll_estimates,
    Model.LUCK: lambda rules: [recap.wins for recap in recaps(rules)],
    Model.FAIRNESS: lambda rules: fairness_of(night_under(rules, "virtual")),
}


@cache
def figures(model, rules):
    return FIGURES[model](rules)


def cases(treatment):
    return [
        pytest.param(row, model, id=f"{row}-{model.name}")
        for row, support in SUPPORT.items()
        for model in treatment(support)
    ]


@pytest.mark.parametrize(("row", "model"), cases(lambda support: support.modelled))
def test_a_modelled_rule_changes_some_figure(row, model):
    without, with_it = without_and_with(row)
    assert supports(model, without)
    assert supports(model, with_it)
    assert figures(model, with_it) != figures(model, without)


@pytest.mark.parametrize(("row", "model"), cases(lambda s: ~(s.modelled | s.qualified | s.refused)))
def test_a_rule_that_makes_no_difference_changes_no_figure(row, model):
    without, with_it = (figures(model, rules) for rules in without_and_with(row))
    if model is Model.PLANNER and row in ("traveler", "traveler=triple"):
        # These renumber the simulator's 216 rolls, so the same seed draws another sample of the same rounds.
        assert asdict(with_it) == pytest.approx(asdict(without), rel=0.02)
    else:
        assert with_it == without


@pytest.mark.parametrize(("row", "model"), cases(lambda support: support.qualified))
def test_a_qualified_rule_changes_no_figure_and_the_output_says_so(row, model):
    without, with_it = without_and_with(row)
    assert figures(model, with_it) == figures(model, without)
    if model is Model.ROLL_ESTIMATE:
        assert " in about " in recap_text(recaps(with_it)[0], night_under(with_it))[-1]
    else:
        caveats = {Model.EXACT: exact.caveats, Model.SIMULATOR: simulator.caveats}[model]
        assert caveats(with_it)
        assert not caveats(without)


@pytest.mark.parametrize(("row", "model"), cases(lambda support: support.refused))
def test_a_refused_rule_is_named(row, model):
    question = OPTIONS[row.partition("=")[0].partition(".")[0]].question
    with pytest.raises(Malformed) as refusal:
        check_supported(model, without_and_with(row)[1])
    assert question in str(refusal.value)


def test_every_option_and_kind_of_prize_has_a_row():
    """A missing row is safe, but it costs the host all her figures."""
    rows = {row.partition("=")[0].partition(".")[0] for row in SUPPORT}
    assert OPTIONS.keys() - rows == set()
    assert [kind for kind in PRIZE_KINDS if f"prizes.kind={kind}" not in SUPPORT] == []


def test_every_row_names_something_that_exists_and_treats_it_in_one_way():
    names = {
        *(OPTIONS.keys() - {"prizes", "champion"}),
        *(f"champion.{field.name}" for field in fields(Champion)),
        *(f"prizes.{field.name}" for field in fields(Prize)),
        *(f"prizes.kind={kind}" for kind in PRIZE_KINDS),
    }
    for key, option in OPTIONS.items():
        if isinstance(option.values, OneOf):
            names |= {f"{key}={answer}" for answer in option.values.answers}
    assert SUPPORT.keys() - names == set()
    for row, support in SUPPORT.items():
        models = [*support.modelled, *support.qualified, *support.refused]
        assert len(models) == len(set(models)), row


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_has_all_its_figures(preset):
    assert [model for model in Model if not supports(model, PRESETS[preset].rules)] == []


# Rules that the odds have never heard of


@dataclass(frozen=True)
class NewRules(Rules):
    left_handed: bool = False


@dataclass(frozen=True)
class NewPrize(Prize):
    wrapped: bool = False


@dataclass(frozen=True)
class NewChampion(Champion):
    hats: int = 0


UNDECLARED = {
    "option": (NewRules(left_handed=True), "“Everyone rolls left-handed”"),
    "answer": (NewRules(tie="arm_wrestle"), f"“{OPTIONS['tie'].question}” (They arm-wrestle)"),
    "kind": (NewRules(prizes=(Prize("loudest"),)), f"“{OPTIONS['prizes'].question}” (loudest)"),
    "prize field": (
        NewRules(prizes=(NewPrize("draw", wrapped=True),)),
        f"“{OPTIONS['prizes'].question}” (wrapped)",
    ),
    "champion field": (NewRules(champion=NewChampion(hats=1)), f"“{OPTIONS['champion'].question}” (hats)"),
}


@pytest.fixture
def new_options(monkeypatch):
    monkeypatch.setitem(
        OPTIONS, "left_handed", Option("left_handed", YesNo(), "Everyone rolls left-handed", "")
    )
    monkeypatch.setitem(OPTIONS["tie"].values.answers, "arm_wrestle", "They arm-wrestle")
    monkeypatch.setattr(Rules, "left_handed", False, raising=False)


@pytest.fixture(params=UNDECLARED)
def undeclared(request, new_options):
    """The rules, and the sentence that refuses them."""
    rules, name = UNDECLARED[request.param]
    return rules, f"The odds cannot be worked out with this house rule: {name}."


@pytest.mark.parametrize("model", [Model.EXACT, Model.PLANNER, Model.SIMULATOR])
def test_whatever_is_undeclared_is_refused_by_name(undeclared, model):
    rules, sentence = undeclared
    with pytest.raises(Malformed) as refusal:
        FIGURES[model](rules)
    assert str(refusal.value) == sentence


@pytest.mark.parametrize("command", [odds, simulate_command])
def test_the_commands_refuse_it(undeclared, command, monkeypatch):
    rules, sentence = undeclared
    monkeypatch.setitem(PRESETS, "ours", replace(PRESETS["party"], rules=rules))
    with pytest.raises(Malformed) as refusal:
        command("ours")
    assert str(refusal.value) == sentence


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """The app runs in this process, so that it sees the rules that a test makes up."""
    database = open_database(f"sqlite:///{tmp_path_factory.mktemp('odds')}/bunco.db", may_create=True)
    with closing(SqlStore(database)) as store:
        yield served_app(store, rate_limits=False)


def ask(app, method, path, **options):
    async def request():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://127.0.0.1"
        ) as client:
            return await client.request(method, path, **options)

    return asyncio.run(request())


def test_the_odds_page_refuses_it_and_the_start_page_is_told_why_it_has_no_estimate(
    undeclared, app, monkeypatch
):
    rules, sentence = undeclared
    monkeypatch.setitem(PRESETS, "ours", replace(PRESETS["party"], rules=rules))
    page = ask(app, "GET", "/odds", params={"rules": '{"preset": "ours"}'})
    assert page.status_code == 422
    assert sentence in unescape(page.text)
    plan = ask(
        app, "POST", "/api/setup/duration", json={"rules": {"preset": "ours"}, "players": 12, "minutes": 120}
    )
    assert plan.status_code == 200
    assert plan.json() == {"text": f"There is no estimate of how long the night will take. {sentence}"}


def test_the_simulators_caveat_is_printed_apart_from_its_json(capsys):
    simulate_command("traveling", nights=1, seed=1, as_json=True)
    printed = capsys.readouterr()
    assert json.loads(printed.out)["nights"] == 1
    assert "the roller keeps the fuzzy die" in printed.err


def test_the_recap_keeps_its_facts_and_leaves_out_luck(new_options):
    night = night_under(NewRules(left_handed=True))
    lines = recap_text(recap_of(night, "p1"), night)
    assert lines[0].startswith("You played with ")
    assert lines[-2:] == [
        f"You won {night.record('p1').wins} of 21 rounds.",
        "Your luck cannot be worked out with this house rule: “Everyone rolls left-handed”.",
    ]


def test_the_fairness_check_keeps_the_faces_and_leaves_out_the_kinds(new_options):
    usual = fairness_of(night_under(Rules(), "virtual"))
    assert usual.kinds
    assert fairness_of(night_under(NewRules(left_handed=True), "virtual")) == replace(usual, kinds=[])


def test_an_earlier_rounds_rules_count_after_the_host_has_changed_them():
    party = seated(round_seconds=60).mark("Ann").play().send(cmd.SetRules, rules={}).finish()
    assert party.night.rules == Rules()
    assert recap_of(party.night, "p1").rolls is None


def test_what_is_new_but_left_at_its_default_is_no_obstacle(new_options):
    rules = NewRules(prizes=(NewPrize("draw"),), champion=NewChampion())
    assert all(supports(model, rules) for model in Model)


def test_each_of_several_rules_is_named_once(new_options):
    prizes = (NewPrize("most_wins", wrapped=True), NewPrize("draw", wrapped=True))
    with pytest.raises(
        Malformed, match=r"these house rules: “[^”]+” \(wrapped\), “Everyone rolls left-handed”\.$"
    ):
        check_supported(Model.EXACT, NewRules(prizes=prizes, left_handed=True))


@pytest.mark.parametrize("refuses", [Model.EXACT, Model.PLANNER, Model.SIMULATOR])
def test_one_models_refusal_does_not_stop_the_others(refuses, new_options, monkeypatch):
    monkeypatch.setitem(SUPPORT, "left_handed", Support(refused=refuses))
    rules = NewRules(**vars(BASE), left_handed=True)
    with pytest.raises(Malformed):
        FIGURES[refuses](rules)
    for model in ~refuses:
        assert FIGURES[model](rules) == figures(model, BASE)
