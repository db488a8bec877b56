"""Safari's engine, on Linux. It is the nearest thing here to an iPad."""

import json
from contextlib import suppress

from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.party import TWELVE
from tests.support.server import until
from tests.support.tablet import OFFLINE_READY, SAVE_A_COPY
from tests.support.webkit import webkit


def in_the_app(driver, xpath, act):
    """Tries until it works, since each page comes in a new frame."""

    def attempt(_):
        driver.switch_to.default_content()
        driver.switch_to.frame(driver.find_element(By.TAG_NAME, "iframe"))
        act(driver.find_element(By.XPATH, xpath))
        return True

    WebDriverWait(driver, 120, ignored_exceptions=[WebDriverException]).until(attempt, xpath)


def tap(driver, *names):
    def click(button):
        driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)  # clear of the bars
        button.click()

    for name in names:
        named = f"@aria-label='{name}' or starts-with(normalize-space(), '{name}')"
        live = "not(@disabled or @aria-disabled='true')"
        in_the_app(driver, f"((//a | //button)[{live}][{named}])[last()]", click)


def sees(driver, text):
    in_the_app(driver, f"//body[contains(., '{text}')]", lambda found: None)


def formats_saved_in(home):
    with suppress(ValueError):  # one is half written
        return {json.loads(path.read_bytes())["format"] for path in home.rglob("bunco-*.json")}


def test_with_no_connection_a_round_is_played_survives_a_reload_and_is_saved(host, tmp_path):
    with webkit(tmp_path) as driver:
        driver.get(host.url)
        in_the_app(driver, "//textarea", lambda names: names.send_keys(", ".join(TWELVE)))
        sees(driver, OFFLINE_READY)
        host.online = False
        tap(driver, "Let’s play", "Menu", "Seat in list order", "Bunco! Middle table", "Hope")
        tap(driver, "Ann and Cat won", "Fay and Hope won", "Ida and Kay won", "Next round")
        sees(driver, "Round 2 of 24")
        driver.refresh()
        sees(driver, "Round 2 of 24")
        sees(driver, "Hope has the fuzzy die")

        # The outer page saves the first, and the frame the second.
        tap(driver, "Menu", "Save this night as a file", "Menu", "Start page", SAVE_A_COPY)
        until(lambda: formats_saved_in(tmp_path) == {"bunco-night", "bunco-copy"}, seconds=60)
