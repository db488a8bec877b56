"""A table of results, each against its limit."""

from dataclasses import dataclass

_DECIMALS = {"×": 2, "MB": 1}


@dataclass(frozen=True)
class Result:
    name: str
    figure: float
    unit: str = "×"
    made_from: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_least or 0) <= self.figure <= (self.at_most or self.figure)


def report(results: list[Result]) -> bool:
    """Prints them as Markdown, and says whether every limit was met."""
    print("| Measure | From | Result | Limit |\n|---|---|---|---|")
    for r in results:
        figure = f"{r.figure:.{_DECIMALS.get(r.unit, 0)}f} {r.unit}"
        limit = f"≤ {r.at_most}" if r.at_most else f"≥ {r.at_least}" if r.at_least else ""
        print(f"| {r.name} | {r.made_from} | **{figure}** | {limit}{'' if r.met else ' MISSED'} |")
    return all(result.met for result in results)
