"""Every command and event has its home in one feature."""

from typing import get_args

import pytest

import bunco.game.decide  # noqa: F401 - it registers the features
from bunco.game.commands import Command
from bunco.game.dispatch import decision, effect, is_possible
from bunco.game.events import Change


@pytest.mark.parametrize("command", get_args(Command))
def test_a_command_is_decided_in_a_features_decide_module(command):
    assert decision.dispatch(command).__module__.endswith(".decide")


@pytest.mark.parametrize("event", get_args(Change))
def test_an_event_is_applied_and_audited_in_one_features_apply_module(event):
    home = effect.dispatch(event).__module__
    assert home.endswith(".apply")
    assert is_possible.dispatch(event).__module__ == home
