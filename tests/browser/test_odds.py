from tests.support.chromium import SMALL_PHONE
from tests.support.devices import check_anyone_can_use, sees


def test_the_planner_follows_the_rules_and_the_assumptions_and_leads_to_the_odds(room):
    page = room.device(SMALL_PHONE, "/")
    sees(page, "dessert included. For two hours, play three.")
    page.get_by_text("How long will it take?").click()
    page.get_by_label("Hours that you have").fill("3")
    sees(page, "For three hours, play five.")
    page.get_by_label("Which rules?").select_option("Snake Eyes")
    page.get_by_label("Seconds a roll").fill("0")
    sees(page, "Seconds a roll must be from 0.5 to 60")
    page.goto(page.get_by_role("link", name="The true odds").get_attribute("href"))
    sees(page, "Rolling twos, threes, fours, fives and sixes")
    sees(page, "Wipeout")
    check_anyone_can_use(page)


def test_the_host_sees_a_finishing_time_and_each_player_her_recap(room):
    night = room.server.open(rules={"prize_tie": "split"}).seated()
    for _ in range(3):
        night.play_round()
    sees(room.host(night), "At this pace, you will finish at about")
    night.send("finish", round=4)
    phone = room.phone(night, "Ann", SMALL_PHONE)
    sees(phone, "You played with Cat")
    sees(phone, f"You won {night.player('Ann')['wins']} of 3 rounds.")
    check_anyone_can_use(phone)


def test_five_friends_get_the_odds_for_their_own_table(room):
    night = room.server.open(["Ann", "Bea", "Cat", "Dot", "Eve"], rules={"preset": "solo"}).seated()
    page = room.device(SMALL_PHONE, f"/{night.code}/odds")
    sees(page, "A round’s figures are for a table of 5")
    assert "team" not in page.inner_text("main")
    check_anyone_can_use(page)
