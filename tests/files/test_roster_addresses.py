"""A member list's postal addresses and phone numbers, which a club keeps and a night never sees."""

import pytest

from bunco.files.roster import read_roster

ELM = "12 Elm St, Peoria, IL 61602"
CARD = "BEGIN:VCARD\nVERSION:3.0\nFN:Ann Lee\n{}\nEND:VCARD\n"


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (f'Name,Address\nAnn Lee,"{ELM}"', ELM),
        (f'Name,Home mailing address\nAnn Lee,"{ELM}"', ELM),
        ('Name,Address\nAnn Lee,"12 Elm St\nPeoria, IL 61602"', ELM),
        ("Name,Street,City,State,Zip\nAnn Lee,12 Elm St,Peoria,IL,61602", ELM),
        ("Name,Street Address,City,ST,ZIP Code\nAnn Lee,12 Elm St,Peoria,IL,61602-1234", f"{ELM}-1234"),
        ('Name,Address,"City, State, Zip"\nAnn Lee,12 Elm St,"Peoria, IL 61602"', ELM),
        ("Name,Address 1,Address 2,Town\nAnn Lee,12 Elm St,#B,Peoria", "12 Elm St, #B, Peoria"),
        (
            CARD.format("ADR;TYPE=WORK:;;1 Mill Rd;;;;\nitem1.ADR;type=HOME:;;12 Elm St;Peoria;IL;61602;USA"),
            ELM,
        ),
        ("Name,Address,Phone\nAnn Lee,n/a,", None),
        ("Name,State\nAnn Lee,confirmed", None),
        ("Name,Email address\nAnn Lee,none yet", None),
        ("Name,Address\nAnn Lee,ann@example.com", None),
    ],
)
def test_a_postal_address_is_read_beside_the_guest_and_is_no_part_of_her(text, address):
    roster = read_roster(text.encode())
    assert (roster.names, roster.addresses.get("Ann Lee")) == (["Ann Lee"], address)
    assert "Elm" not in repr(roster.guests)
    assert "61602" not in repr(roster.contacts)


@pytest.mark.parametrize("heading", ["Cell", "Mobile", "Cell phone"])
def test_her_mobile_comes_before_her_home_phone(heading):
    roster = read_roster(f"Name,Home phone,{heading}\nAnn,555-0101,555-0199\nBea,555-0102,".encode())
    assert roster.contacts == {"Ann": ["555-0199", "555-0101"], "Bea": ["555-0102"]}


def test_a_typed_list_may_have_a_phone_for_one_and_an_email_for_another():
    roster = read_roster(b"Olga Oak, 312-555-0177\nPam Pine, pam@example.org\nSue Lee")
    assert roster.contacts == {"Olga Oak": ["312-555-0177"], "Pam Pine": ["pam@example.org"], "Sue Lee": []}
