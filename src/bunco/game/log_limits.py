"""The most that a night's log may hold. Old files must still open, so these can rise but never fall.

What may be done today has its own limits, in each feature's `decide.py`.
"""

MAX_LISTED = 2_000
MAX_CHAIRS = 1_000
MAX_NAME = 60
MAX_MEMBER_ID = 64
MAX_TALLY = 500
MAX_POINTS = 2_000_000
"""Counting late taps can give a result that nobody could have sent."""
MAX_VIRTUAL_STEPS = 2_000
MAX_LATE_TAPS = 2_000
MAX_SHEET_TOTAL = 99_999
MAX_TICKET_DIGITS = 9
MAX_MONEY_LINES = 100
MAX_LINE_CENTS = 100_000_000
MAX_LIST_ANSWERS = 1_000
MAX_TABLE_NUMBER = 500
LATEST_TIME = 10**10
