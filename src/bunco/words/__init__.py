"""The game in plain English. Screens and paper take every rule-dependent phrase from here."""
