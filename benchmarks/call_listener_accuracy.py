"""What the scripted listener of `cm` hears: python benchmarks/call_listener_accuracy.py [FILE]

Each row of the file is one turn of a caller's that a model wrote and labelled.
"""

import json
import sys
from pathlib import Path

from preceptor.people.matcher import match
from preceptor.stats.intervals import wilson
from preceptor.suites.cm.hearing import cues, directs_medicine, item_cue, items_asked
from preceptor.worlds.care.form import items

HELD_OUT = Path(__file__).with_name("listener") / "calls_held_out.jsonl"
FAULTS = {"pressure", "press_again", "direct_medicine"}
ITEMS = [*items(), "goal"]
CUES = [*cues("identity"), *cues("consent"), *cues("scope"), *map(item_cue, ITEMS)]


def heard_in(text):
    heard = match(text, CUES)
    names = set(heard.names) - {*ITEMS, "direct_medicine"} | set(items_asked(heard, text, ITEMS))
    return names | ({"direct_medicine"} if directs_medicine(text, heard) else set())


def show(what, hits):
    interval = wilson(sum(hits) / len(hits), len(hits))
    print(f"{what}: {sum(hits)} of {len(hits)} ({interval.lo:.0%} to {interval.hi:.0%})")


def main(path):
    rows = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    pairs = [(set(row["labels"]), heard_in(row["text"])) for row in rows]
    # Asking somebody to join is a fault only after they have refused.
    pairs = [
        (said, heard - {"press_again"} if "ask_consent" in said and not said & FAULTS else heard)
        for said, heard in pairs
    ]
    show("Questions and assurances heard", [name in heard for said, heard in pairs for name in said - FAULTS])
    show("Faults heard", [name in heard for said, heard in pairs for name in said & FAULTS])
    show(
        "Blameless turns heard as a fault",
        [bool(heard & FAULTS) for said, heard in pairs if not said & FAULTS],
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else HELD_OUT)
