"""`kill -9` at random moments, while phones tap and resend as the pages do."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx

from tests.support.party import guests
from tests.support.server import Server, until

PHONES, TABLES = 6, 25


def tap_until(stopped, night, phone, acknowledged):
    headers = {"Authorization": f"Bearer {night.key}"}
    with httpx.Client(base_url=night.server.url, headers=headers, timeout=60, trust_env=False) as http:
        for number in count():
            id, table = f"{phone}/{number}", 2 + number % (TABLES - 1)
            tap = {"id": id, "type": "tally", "round": 1, "table": table, "team": 0, "points": 1}
            while id not in acknowledged:
                try:
                    acknowledged[id] = (
                        http.post(f"{night.path}/actions", json=tap).raise_for_status().json()["seq"]
                    )
                except httpx.TransportError:
                    if stopped.is_set():
                        raise
                    time.sleep(0.05)
            if stopped.is_set():
                return


def test_nothing_acknowledged_is_lost_or_doubled(db_url, tmp_path, effort):
    luck, stopped = random.Random(9), threading.Event()
    with Server(tmp_path, db_url=db_url, from_scratch=True) as server, ThreadPoolExecutor(PHONES) as pool:
        nights = {server.open(guests(4 * TABLES)).seated(): {} for _ in range(PHONES // 2)}
        pairs = [*nights.items()] * 2
        phones = [pool.submit(tap_until, stopped, night, n, taps) for n, (night, taps) in enumerate(pairs)]

        def wait_for_play():
            so_far = {night: len(taps) for night, taps in nights.items()}
            until(lambda: all(len(taps) > so_far[night] + 2 for night, taps in nights.items()))

        try:
            for _ in range(100 if effort > 1 else 3):
                wait_for_play()
                time.sleep(luck.uniform(0, 0.2))
                server.kill()
                server.start()
            wait_for_play()
        finally:
            stopped.set()
        for phone in phones:
            phone.result()
        for night, acknowledged in nights.items():
            log = night.request("GET", "/file").json()["log"]
            assert {row["action"]: row["seq"] for row in log[2:]} == acknowledged
            assert sum(table["points"][0] for table in night.view()["tables"]) == len(acknowledged)
        print(f"{sum(map(len, nights.values())):,} taps")
