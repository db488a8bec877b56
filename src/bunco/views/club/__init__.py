"""What a club's page shows. Only somebody inside the club is ever sent it.

Its size and cost do not grow with the club's past: the books come added up, and long lists come in part.
"""
