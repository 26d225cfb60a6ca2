"""How often the scripted listener misgrades. A test holds these figures to the benchmark's."""

MISGRADED = {"correct": (2, 80), "flawed": (3, 80)}  # of conversations that it was not tuned on

_TARGET = 0.05


def caution() -> str:
    if all(wrong / count <= _TARGET for wrong, count in MISGRADED.values()):
        return ""
    figures = " and ".join(f"{wrong} of {count} {label}" for label, (wrong, count) in MISGRADED.items())
    return (
        f"The scripted listener misgraded {figures} test conversations, against a target of {_TARGET:.0%}. "
        "For figures that matter, use --people MODEL, or regrade with --listener MODEL."
    )
