"""Numbers as people read them, the same on the page and in the terminal."""


def score(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.3f}"


def interval(bounds: tuple[float, float] | None) -> str:
    return "n/a" if bounds is None else f"{bounds[0]:.3f}-{bounds[1]:.3f}"


def money(usd: float | None) -> str:
    if usd is None:
        return "unknown"
    return f"${usd:,.2f}" if usd >= 0.1 or usd == 0 else f"${usd:.4f}"


def percent(value: float | None) -> str:
    """Never 0% or 100% for what is not."""
    if value is None:
        return "n/a"
    text = f"{100 * value:.1f}"
    if 0 < value < 1:
        text = {"0.0": "<0.1", "100.0": ">99.9"}.get(text, text)
    return f"{text.removesuffix('.0')}%"


def duration(seconds: float) -> str:
    return "<0.1 s" if seconds < 0.1 else f"{seconds:.1f} s" if seconds < 120 else f"{seconds / 60:.1f} min"


def words(name: str) -> str:
    spaced = name.replace("_", " ")
    return spaced[:1].upper() + spaced[1:]
