"""Numbers as people read them, the same on the page and in the terminal."""


def score(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.3f}"


def interval(bounds: tuple[float, float] | None) -> str:
    return "n/a" if bounds is None else f"{bounds[0]:.3f}-{bounds[1]:.3f}"


def money(usd: float | None) -> str:
    if usd is None:
        return "unknown"
    return f"${usd:,.2f}" if usd >= 0.1 or usd == 0 else f"${usd:.4f}"
