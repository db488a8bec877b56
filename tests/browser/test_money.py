import pytest
from playwright.sync_api import expect

from tests.support.chromium import SMALL_PHONE
from tests.support.devices import dialog, sees, tap, use_tool
from tests.support.layout import faults_at_both_text_sizes

pytestmark = pytest.mark.slow

PROJECTOR = {"viewport": {"width": 1024, "height": 768}}


def test_the_host_keeps_the_accounts_and_the_tv_shows_the_total(room):
    rules = {"preset": "big_fundraiser", "prize_tie": "draw"}
    night = room.server.open(rules=rules, buy_in_cents=2000, charity_percent=100).seated()
    night.play_round()
    night.send("finish", round=2)
    host = room.host(night, SMALL_PHONE)
    amount = host.get_by_label("Amount, in dollars")
    use_tool(host, "Money", "Add income", "Raffle")
    amount.fill("1.250,5")
    tap(host, "Add it")
    sees(host, "Type the amount in dollars")
    amount.fill("$1,250.50")
    tap(host, "Close", "Income and costs", "Add income")
    expect(amount).to_have_value("$1,250.50")

    host.context.set_offline(True)
    dialog(host).get_by_role("button", name="Add it").dblclick()
    sees(dialog(host), "Waiting to be sent")
    night.send("add_money", kind="income", label="raffle", cents=125_050)
    host.context.set_offline(False)
    sees(dialog(host), "Was it added twice?")
    assert faults_at_both_text_sizes(host, "dialog") == []
    tap(host, "Change raffle $1,250.50", "Remove it", "Yes, remove it", "Change Raffle $1,250.50")
    amount.fill("12,50")
    amount.press("Enter")

    tv = room.device(PROJECTOR, f"/{night.code}/tv")
    expect(tv.get_by_role("heading", name="Total raised $252.50")).to_be_in_viewport(ratio=1)
    expect(tv.locator(".all-prizes")).to_be_in_viewport(ratio=1)


def test_shared_prizes_fit_a_projector(room):
    names = [f"Genevieve O’Hara-Montgomery {number}" for number in range(12)]
    night = room.server.open(names, rules={"prize_tie": "split"}, buy_in_cents=500).seated()
    night.play_round()
    night.send("finish", round=2)
    tv = room.device(PROJECTOR, f"/{night.code}/tv")
    expect(tv.get_by_text("The pot is $60")).to_be_in_viewport(ratio=1)
