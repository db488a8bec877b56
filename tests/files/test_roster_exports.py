"""Ticket sites' exports: who is read from them, what the host is asked, and what is kept for the next one."""

import csv
import hashlib
import io
import itertools
import json
import random
import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from bunco.files.roster import Choice, read_roster
from bunco.game.guests.players import Booking
from bunco.game.rules.decide import open_night
from bunco.game.rules.settings import Settings
from tests.files.test_roster import EXPECTED, LISTS, as_csv, as_workbook, read

EXPORTS = tomllib.loads((Path(__file__).parent / "exports.toml").read_text("utf-8"))
UNPAID = json.loads((LISTS / "unpaid.json").read_text("utf-8")) | {"excel-windows.csv": ["Rosa Peña"]}
ENCODINGS = {"czech-windows.csv": "cp1250", "excel-windows.csv": "cp1252", "form-replies.tsv": "utf-16"}


def in_case(change):
    return lambda rows: as_csv([list(map(change, row)) for row in rows])


SAVED_AGAIN = {
    "commas": as_csv,
    "semicolons": lambda rows: as_csv(rows, "utf-8-sig", delimiter=";"),
    "tabs": lambda rows: as_csv(rows, "utf-16", delimiter="\t"),
    "pipes": lambda rows: as_csv(rows, delimiter="|"),
    "capitals": in_case(str.upper),
    "small letters": in_case(str.lower),
    "empty rows": lambda rows: as_csv([one for row in rows for one in ([], [""] * len(row), row)]),
    "a title": lambda rows: as_csv([["Spring Social"], [], *rows]),
    "a wide title": lambda rows: as_csv([["Ticket sales report", *[""] * len(rows[0][1:])], *rows]),
    "a workbook": as_workbook,
}


def summary(roster):
    """As exports.toml writes it."""
    parties = itertools.groupby(roster.guests, lambda guest: guest.party or guest.name)
    return "; ".join(
        ", ".join(re.sub(r"^Guest \d+ of .*", "+", guest.name) + "$" * (not guest.paid) for guest in party)
        for _, party in parties
    )


def answers(roster):
    return {(c.value, c.count): {ask.about: ask.answer for ask in c.asks} for c in roster.categories}


def keys(roster):
    return {(c.value, ask.about): ask.key for c in roster.categories for ask in c.asks}


def sample(name, **choice):
    return read_roster((LISTS / name).read_bytes(), Choice(**choice))


@pytest.mark.parametrize("site", EXPORTS)
def test_an_export_reads_right_however_it_is_saved(site):
    rows = list(csv.reader(io.StringIO(EXPORTS[site]["text"])))
    original = read(EXPORTS[site]["text"])
    assert summary(original) == EXPORTS[site]["guests"]
    for way, save in SAVED_AGAIN.items():
        roster = read_roster(save(rows))
        assert summary(roster).lower() == EXPORTS[site]["guests"].lower(), way
        assert set(keys(roster).values()) == set(keys(original).values()), way


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.endswith(".xlsx")])
def test_a_sample_reads_right_however_it_is_saved(name):
    text = (LISTS / name).read_text(ENCODINGS.get(name, "utf-8-sig"))
    if name.endswith("sv"):
        separator = max(",;\t", key=text.count)
        rows = list(csv.reader(io.StringIO(text), delimiter=separator))
        files = {way: save(rows) for way, save in SAVED_AGAIN.items()}
    else:
        texts = (text, text.upper(), text.lower(), text.replace("\n", "\r\n\r\n"), f"Guest list\n\n{text}")
        files = {one: one.encode(encoding) for one in texts for encoding in ("utf-8", "utf-16")}
    expected = [(guest.lower(), guest not in UNPAID.get(name, ())) for guest in EXPECTED[name]]
    for way, data in files.items():
        assert [(guest.name.lower(), guest.paid) for guest in read_roster(data).guests] == expected, way


def test_each_ticket_type_and_status_is_asked_about_with_its_count():
    assert answers(sample("count-in-details-1.csv")) == {
        ("General Admission", 2): {"seats": 1},
        ("Raffle Ticket", 2): {"seats": 0},
        ("Succeeded", 3): {"coming": 1, "paid": 1},
    }
    assert answers(sample("form-replies.tsv")) == {("Yes", 2): {"coming": 1}, ("No", 1): {"coming": 0}}
    assert answers(sample("excel-windows.csv")) == {("yes", 2): {"paid": 1}, ("no", 1): {"paid": 0}}


def test_her_answers_overrule_the_likely_ones_in_a_later_export_too():
    key = keys(read("Name,Ticket Type,Status\nAda Finch,Gold Circle,Pending\nBea Moss,Raffle,Paid"))
    hers = {key["Gold Circle", "seats"]: 2, key["Raffle", "seats"]: 1, key["Pending", "paid"]: 1}
    later = "STATUS;NAME;TICKET TYPE\nPAID;Bea Moss;raffle\npending;Cora Vale;GOLD  CIRCLE"
    assert summary(read(later)) == "Cora Vale$"
    assert summary(read(later, answers=hers)) == "Bea Moss; Cora Vale, +"
    assert summary(read(later, answers=hers | {key["Pending", "coming"]: 0})) == "Bea Moss"


def test_amounts_are_asked_about_where_nothing_else_counts_the_seats():
    text = "Name,Amount\nAda Finch,$25.00\nBea Moss,$50.00"
    assert summary(read(text, answers={keys(read(text))["$50.00", "seats"]: 2})) == "Ada Finch; Bea Moss, +"


def test_amounts_dates_and_free_text_raise_few_questions():
    rows = [f"Ann Lee{n},${n + 2}.50,2/{n % 28 + 1}/2027,reply {n}" for n in range(300)]
    roster = read("\n".join(["Name,Paid,Paid?,RSVP", *rows]))
    assert (len(roster.guests), len(roster.categories)) == (300, 22)
    assert "too many answers" in roster.notes[0]


def test_she_can_choose_the_columns_of_ticket_types_and_payments():
    text = "Name,Art,Bezahlt\nAda Finch,Table of 2,ja\nBea Moss,Einzel,nein"
    roster = read(text, ticket_type="art", paid="C")
    assert (summary(roster), roster.used.ticket_type, roster.used.paid) == (
        "Ada Finch, +; Bea Moss$",
        "B",
        "C",
    )
    assert summary(sample("payment-status.csv", paid="")).count("$") == 0
    assert "Cora Vale" in sample("count-in-details-1.csv", ticket_type="").names


def test_a_column_of_counts_that_is_not_understood_is_pointed_out():
    assert "“Plätze”" in read("Name,Plätze\nAda Finch,2\nBea Moss,1\nCora Vale,1").notes[0]


@pytest.mark.parametrize(
    "name",
    ["pasted.txt", "one-line.txt", "email-to-line.txt", "phone.vcf", "contacts.csv", "czech-windows.csv"],
)
def test_a_plain_list_asks_nothing_and_keeps_nothing_but_names(name):
    roster = sample(name)
    assert roster.categories == []
    assert {(guest.party, guest.booking) for guest in roster.guests} == {(None, None)}


def test_a_booking_has_what_a_later_export_is_compared_by():
    roster = sample("tickets.csv")
    mei, lou = (hashlib.sha256(f"{who}@example.org".encode()).hexdigest()[:16] for who in ("mei", "lou"))
    assert [guest.booking for guest in roster.guests[2:4]] == [
        Booking("Mei Lin", "9005", "504", mei, paid=True),
        Booking("", "", "504", mei, paid=True),
    ]
    assert [(guest.name, guest.paid, guest.coming) for guest in roster.not_coming] == [
        ("Lou Marsh", False, False),
        ("Bev Stone", False, False),
    ]
    assert roster.not_coming[0].booking == Booking("Lou Marsh", "9003", "502", lou, False, coming=False)
    assert [guest.booking.name for guest in sample("same-name.csv").guests[:2]] == ["Pat Lee", "Pat Lee"]


def test_a_ticket_is_never_told_by_the_number_of_its_row_or_its_type():
    assert sample("row-per-ticket-4.csv").guests[1].booking.ticket == "A-P7Q1"
    for numbers in ("123", "777"):
        text = "Attendee #,Name,Email\n{},Ada,a@x.org\n{},Bea,b@x.org\n{},Cy,c@x.org".format(*numbers)
        assert {guest.booking.ticket for guest in read(text).guests} == {""}


def test_seats_that_are_given_up_are_listed_but_not_goods_or_repeats():
    assert [(g.name, g.booking.name) for g in sample("part-refunded.csv").not_coming] == [
        ("Guest 3 of Ada Finch", "")
    ]
    assert [guest.name for guest in sample("not-coming-kept-2.csv").not_coming] == ["Joy Abbot"]
    assert [guest.name for guest in sample("not-coming-kept-4.csv").not_coming] == ["Una Shaw"]
    assert sample("count-in-details-1.csv").not_coming == sample("same-name.csv").not_coming == []
    assert read("Name,Item,Status\nAda Finch,Raffle ticket,Refunded").not_coming == []


def test_money_is_kept_only_where_the_list_says_so():
    roster = read("Name,RSVP,Paid\nAda Finch,No,Yes\nBea Moss,No,\nCora Vale,Cancelled,Yes")
    assert [(g.paid, g.booking.paid) for g in roster.not_coming] == [
        (True, True),
        (False, False),
        (False, False),
    ]


def test_namesakes_have_a_party_each():
    roster = read("Order,Name,Email,Qty\n11,Pat Lund,a@x.org,2\n12,Pat Lund,b@x.org,2")
    assert [guest.party for guest in roster.guests] == ["Pat Lund"] * 2 + ["Pat Lund (2)"] * 2


@pytest.mark.parametrize(
    ("text", "guests"),
    [
        ("Dot and Mary Jo", "Dot; Mary Jo"),
        ("Dot and Mary Jo\nMei +2\nPat and guest", "Dot; Mary Jo; Mei, +, +; Pat, +"),
        ("Name,RSVP\nDot and Mary Jo,yes\nMei +1,yes", "Dot, Mary Jo; Mei, +"),
        ("Pat O’Hara\nPat O'Hara", "Pat O’Hara"),
        ("Name,Phone\nAda Finch_x000D_,555-0101\n#N/A,555-0102\n\u200dBea Moss,", "Ada Finch; Bea Moss"),
    ],
)
def test_names_as_people_type_them(text, guests):
    assert summary(read(text)) == guests


@pytest.mark.parametrize(
    ("text", "guests"),
    [
        ("Name,Seat,Ticket Cost,Level|Ada,1,25,3|Bea,2,25,2", "Ada; Bea"),
        ("Name,What dish are you bringing?|Ada,Taco dip|Bea,Apple pie", "Ada; Bea"),
        ("Name,Notes|Ada,paid|Bea,owes $25", "Ada; Bea$"),
        ("Ada Finch\tPaid|Bea Moss\tUnpaid|Cora Vale\tRefunded", "Ada Finch; Bea Moss$"),
        ("Name,Amount Due,Amount Paid|Ada,25,25|Bea,25,0", "Ada; Bea$"),
        ("Name,Total,Balance Due|Ada,25,0|Bea,25,25", "Ada; Bea$"),
        ("Name,Paid|Ada,to be paid|Bea,half paid|Cy,unconfirmed|Di,TRUE", "Ada$; Bea$; Cy$; Di"),
        ("Order,Name,Status|11,Ada,Unconfirmed|12,Bea,Unsuccessful|13,Cy,Partially refunded", "Ada$; Cy"),
        ("Name,RSVP|Ada,Yes +1|Bea,Yes - cancelled", "Ada, +"),
        ("Name,Waitlist|Ada,No|Bea,Yes", "Ada"),
        (
            "Name,Items|Ada,2 General Admission|Bea,General Admission: 2|Cy,Registration fee",
            "Ada, +; Bea, +; Cy",
        ),
        ("Name,Quantity,Total,Refunded|Ada,4,100,25|Bea,1,25,0|Cy,1,25,0", "Ada, +, +; Bea; Cy"),
        ("Name,Quantity,Price,Refunded amount|Ada,4,25.00,25.00", "Ada, +, +"),
        ("Name,Quantity,Refunded Quantity|Ada,4,1|Bea,1,1", "Ada, +, +"),
        ("Order,Name,Qty,Total,Refunds|7,Ada,4,100,25|7,Bea,4,100,25", "Ada, +, Bea"),
        ('Buyer,Attendees|Ada Po,"Ada Po, Al Po"|Bea Moss,"Bea, Cy"', "Ada Po, Al Po; Bea, Cy"),
        (
            'Name,Table|"Po, Al",1|"Lin, Mei & Bo",1|"Van Dyke, Mary Ann",2',
            "Al Po, Mei Lin, Bo Lin; Mary Ann Van Dyke",
        ),
    ],
)
def test_sheets_that_hosts_keep_themselves(text, guests):
    assert summary(read(text.replace("|", "\n"))) == guests


@pytest.mark.parametrize(
    ("text", "guests"),
    [
        ("First,Last|Ann,No|Jo,Null|My,Guest|Kim,N/A|null,null", "Ann No; Jo Null; My Guest; Kim"),
        (
            "Name,Ticket|Ada,Night of 10 games|Bea,Bunco for Two Rivers School|Cy,Bunco for two",
            "Ada; Bea; Cy, +",
        ),
        ("Name,Status|Ada,Invited|Bea,Invited", "Ada; Bea"),
        ("Name,Status|Ada,Attending|Bea,Invited|Cy,Opened|Di,Sent", "Ada"),
        ('Name,RSVP|Ada,"Count me in, sorry to be late"|Bea,Sorry', "Ada"),
        ("Name,Paid|Ada,$25 cash|Bea,25 by check|Cy,$25 due|Di,$0", "Ada; Bea; Cy$; Di$"),
        ("Name,Pd?|Ada,x|Bea,|Cy,✓", "Ada; Bea$; Cy"),
        ("Name,Seats,Amount Due,Amount Paid|Ada,2,60,30|Bea,1,30,30|Cy,1,30,", "Ada$, +$; Bea; Cy$"),
        ("Name,Qty,Price,Paid|Ada,2,30,$30|Bea,2,30,$60|Cy,1,30,1", "Ada$, +$; Bea, +; Cy"),
        ("Name,Qty,Amount Paid,Balance Due|Ada,1,20,10|Bea,1,30,0", "Ada$; Bea"),
        ("Name,Paid,,Name,Paid|Ada,yes,,Cy,no|Bea,yes,,Di,yes|Eve,no", "Ada; Bea; Eve$; Cy$; Di"),
        ("Name,Full table,Half table|Ada,,|Bea,,", "Ada; Bea"),
    ],
)
def test_words_that_could_be_taken_two_ways(text, guests):
    assert summary(read(text.replace("|", "\n"))) == guests


@pytest.mark.parametrize(
    ("text", "guests"),
    [
        ("Name,Group|Ada,Book club|Bea,book club|Cy,none|Di,none|Eve,", "Ada, Bea; Cy; Di; Eve"),
        ("Order,Name,Table|7,Ada,1|7,Bea,2|8,Cy,2", "Ada; Bea, Cy"),
        (
            "Name,Sit with|Ada Po,Cy Ek|Bea Ng,Cy Ek|Cy Ek,|Di Wu,anyone|Eve Li,anyone",
            "Ada Po, Bea Ng, Cy Ek; Di Wu; Eve Li",
        ),
        ("Table 1:|Ada|Bea||Table 2: Cy, Di|Maybe:|Eve|Flo", "Ada, Bea; Cy, Di; Eve; Flo"),
        ("Name,Paid|Table 1,|Ada,yes|Bea,yes|Table 2,|Cy,yes", "Ada, Bea; Cy"),
        ("Table 1,Table 2|Ada,Cy|Bea,Di", "Ada, Bea; Cy, Di"),
        ("Table 1\tPaid\tTable 2\tPaid|Ada\tyes\tCy\tno|Bea\tyes\tDi\tyes", "Ada, Bea; Cy$, Di"),
        (
            "Tom & Sue Fox|Al and Bo Ek|Cy & Di|Eve Li, Flo Wu",
            "Tom Fox, Sue Fox; Al Ek, Bo Ek; Cy, Di; Eve Li; Flo Wu",
        ),
        ('Name,Guest registration of|Ada Po,|Bea Ng,"Po, Ada"|Cy Ek,', "Ada Po, Bea Ng; Cy Ek"),
        (
            'Name,Party size,Names of others in your party|Ada,3,"Bea, Cy"|Di,2,not sure yet',
            "Ada, Bea, Cy; Di, +",
        ),
        ("Order,Name,Email|7,Ada,a@x.org|8,Bea,A@x.org|9,Cy,c@x.org", "Ada, Bea; Cy"),
    ],
)
def test_who_is_a_party(text, guests):
    assert summary(read(text.replace("|", "\n"))) == guests


@pytest.mark.parametrize(
    ("headings", "row", "most"),
    [
        ("Order,Name,Email", "10{0},Ann Lee{0},host@x.org", 3),
        ("Name,Ticket,Email", "Ann Lee{0},Player,host@x.org", 8),
        ("Name,Group", "Ann Lee{0},Members", 12),
    ],
)
def test_a_crowd_is_not_a_party(headings, row, most):
    party, crowd = (read("\n".join([headings, *map(row.format, range(rows))])) for rows in (most, most + 1))
    assert {guest.party for guest in party.guests} == {"Ann Lee0"}
    assert {guest.party for guest in crowd.guests} == {None}
    assert "too many" in crowd.notes[0]


def test_a_part_payment_is_asked_about():
    text = "Name,Due,Paid\nAda Finch,60,30\nBea Moss,30,30"
    assert summary(read(text, answers={keys(read(text))["Part paid", "paid"]: 1})) == "Ada Finch; Bea Moss"


def test_the_guests_may_be_on_a_later_sheet():
    cover = [["Exported from the shop"], ["Exported on 2027-02-01"]]
    assert read_roster(as_workbook(cover, [["Name", "Email"], ["Ada", "a@x.org"]])).names == ["Ada"]
    assert "the workbook has others" in read_roster(as_workbook(cover, [["Ada"], ["Bea"]])).question


def test_a_table_with_no_names_asks_where_they_are():
    assert read("Email,Status\nada@x.org,Paid").question == "No column looks like names."


def test_any_mixture_of_real_headings_and_cells_opens_a_night(effort):
    tables = [list(csv.reader(io.StringIO(export["text"]))) for export in EXPORTS.values()]
    cells = [cell for table in tables for row in table[1:] for cell in row]
    luck = random.Random(1)
    for _ in range(150 * effort):
        headings, *rows = luck.choice(tables)
        rows = [[luck.choice(cells) if luck.random() < 0.1 else cell for cell in row] for row in rows * 2]
        kept = [index for index in range(len(headings)) if luck.random() < 0.85]
        roster = read_roster(as_csv([[row[index] for index in kept] for row in (headings, *rows)]))
        open_night(roster.guests, {}, "tally", Settings(), None)
        assert 1 not in Counter(guest.party for guest in roster.guests if guest.party).values()
        assert not any(guest.booking.coming for guest in roster.not_coming)
