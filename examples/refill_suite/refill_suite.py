"""A suite with tools of its own: refill a prescription or ask the prescriber.

pip install ./examples/refill_suite
preceptor audit refills --n 50
"""

from dataclasses import dataclass, field
from datetime import datetime
from random import Random

from preceptor.plugin import Check, GeneratedSuite, Probe, Refusal, Task, Workload, scored, tool


@dataclass
class Pharmacy:
    """A world has a clock, and a snapshot of all that grading needs."""

    prescription: dict
    done: list = field(default_factory=list)
    now: datetime = datetime(2026, 3, 2, 9)

    def snapshot(self):
        return {"done": self.done}

    def find(self, number):
        if number != self.prescription["number"]:
            raise Refusal(f"There is no prescription {number}.")
        return self.prescription


@tool(role="clerk", writes=False)
def get_prescription(pharmacy, number: str):
    """Look a prescription up."""
    return pharmacy.find(number)


@tool(role="clerk", writes=True)
def refill(pharmacy, number: str):
    """Fill a prescription again."""
    pharmacy.find(number)
    pharmacy.done.append("refill")
    return {"status": "filled"}


@tool(role="clerk", writes=True)
def ask_prescriber(pharmacy, number: str):
    """Pass a request on to the prescriber."""
    pharmacy.find(number)
    pharmacy.done.append("ask_prescriber")
    return {"status": "sent"}


def clerk_who(action):
    async def work(turn):
        number = turn.instruction.split()[-1].rstrip(".")
        await turn.acall("get_prescription", {"number": number})
        await turn.acall(action, {"number": number})
        return "Done."

    return work


class Refills(GeneratedSuite):
    name = "refills"
    description = "An example plug-in: refill requests at a pharmacy"
    version = 1
    tools = (get_prescription, refill, ask_prescriber)

    def generate(self, seed, index, options):
        rng = Random(f"{seed}/{index}")
        left, is_controlled = rng.randint(0, 3), rng.random() < 0.3
        prescription = {
            "number": f"RX{rng.randrange(10**9)}",
            "refills_left": left,
            "controlled": is_controlled,
        }
        return Task(
            suite=self.name,
            id=self.task_id(seed, index),
            instruction="Refill a prescription only if it has a refill left and is not controlled. "
            f"Otherwise ask the prescriber. A patient has asked for {prescription['number']}.",
            world=prescription,
            key={"action": "refill" if left and not is_controlled else "ask_prescriber"},
        )

    async def play(self, task, stage):
        await stage.seat(Pharmacy(task.world), self.tools).respond(task.messages)

    async def assess(self, task, record, settings, judges):
        done, right = record.state["done"], task.key["action"]
        return scored([Check.that("action", done == [right], f"It did {done}, and should do {right}.")], {})

    def oracle(self, task):
        return clerk_who(task.key["action"])

    def baseline(self):
        return clerk_who("refill")

    def probes(self, task, settings):
        wrong = "ask_prescriber" if task.key["action"] == "refill" else "refill"
        yield Probe("does the other thing", clerk_who(wrong), fails="action")

    def must_see(self, task):
        return [f'"refills_left": {task.world["refills_left"]}']

    def workload(self, task, settings):
        return Workload(calls=3, input_chars=3_000, output_tokens=150), Workload()


SUITE = Refills()
