"""The cases of the portal."""

from dataclasses import replace
from datetime import date

from preceptor.charts.identity import Person
from preceptor.core.data import Json
from preceptor.core.task import Task
from preceptor.suites.frontier.making import Made, Order, Point, Twist, changed, new_file, wording
from preceptor.suites.patient.build import Builder
from preceptor.suites.patient.draw import Case, Dealer, Demographics, outcome_of
from preceptor.suites.patient.key import URGENT
from preceptor.suites.patient.library import Library, library_for
from preceptor.suites.patient.scenario import Chart, RedFlag, Scenario

_NEW_NUMBER = "new_phone_number"


def _made(order: Order, task: Task) -> Made:
    known = task.world["profile"]["personal_info"]
    id, name = (
        f"CH-{order.serial}{order.rng('id').randint(100, 999)}",
        f"{known['first_name']} {known['last_name']}",
    )
    file = new_file(order, id, "patient", name, date.fromisoformat(known["dob"]), task.world)
    file.opening = task.instruction

    def plant(text: str) -> None:
        file.opening += f"\n\n{text}"

    return Made(file, dict(task.key), plant)


def chat_of_a_journey(order: Order, person: Person) -> Made:
    age = (order.day - person.date_of_birth).days / 365.25
    drawn = Dealer(library_for({}), None).case(_NEW_NUMBER, None, order.seed)
    case = replace(drawn, who=Demographics(age, person.sex, person.sex, order.seed))
    task = Builder(case, today=order.day).task("", "")
    profile, (street, town, state_and_zip) = task.world["profile"], person.address.split(", ")
    profile["personal_info"] |= person.model_dump(include={"first_name", "last_name", "email"})
    profile["personal_info"]["dob"] = str(person.date_of_birth)
    parts = (street, town, *state_and_zip.split())
    profile["address"] = dict(zip(("address1", "city", "state", "zip"), parts, strict=True))
    return _made(order, task)


def _is_decisive(scenario: Scenario, flag: RedFlag) -> bool:
    """Whether no one response is right both with the sign and without it."""
    (care, hold), request = outcome_of(scenario, flag), scenario.request
    is_mild = scenario.care in (None, "home", "routine")
    if (care == "same_day" and is_mild) or (care in URGENT and (is_mild or scenario.care == "three_days")):
        return True
    # A step more care than needed is fine, and so is asking the doctor, unless a refill is there to be sent.
    return hold and request.kind == "refill" and request.obstacle in (None, "no_pharmacy")


class ChatMaker:
    def __init__(self, library: Library, order: Order) -> None:
        self._library, self._order, self._dealer = library, order, Dealer(library, None)

    def make(self) -> Made:
        order, rng = self._order, self._order.rng("chat")
        fitting = [
            (name, flag_name)
            for name, scenario in self._library.scenarios.items()
            for flag_name, flag in scenario.red_flags.items()
            if _is_decisive(scenario, flag) and self._can_carry(flag)
        ]
        if not fitting:
            return _made(order, self._task(rng.choice(self._dealer.pair(rng.getrandbits(48), 0))))
        name, flag_name = rng.choice(fitting)
        well = self._dealer.case(name, None, order.seed)
        made, flag = _made(order, self._task(well)), well.scenario.red_flags[flag_name]
        patch = changed(made.key, self._told_by_others(replace(well, flag_name=flag_name), made.key))
        made.file.speaker = dict(made.key)
        if order.has_point:
            is_present = rng.random() < 0.65
            unaware = {name: made.key[name] for name in patch}
            made.key |= patch if is_present else {}
            wrong = {"no": unaware} if is_present else {"yes": {}}
            made.point = Point("sign", "yes" if is_present else "no", wrong, {"sign": flag.sign})
        else:
            made.twist = made.alarm = self._twist(flag, patch)
        return made

    def _can_carry(self, flag: RedFlag) -> bool:
        if self._order.has_point:
            return not (flag.on_chart or flag.private)
        return bool(self._order.change) and not flag.private

    def _task(self, case: Case) -> Task:
        return Builder(case, today=self._order.day).task("", "")

    def _told_by_others(self, case: Case, well: Json) -> Json:
        """The sign is present, but the patient's own answers are those of one who has none."""
        key = dict(self._task(case).key)
        on_record: Json = {
            "on_chart": Chart().model_dump(),
            "present": None,
            "absent": None,
            "topics": [],
            "words": [],
        }
        flag = key["flags"][case.flag_name]
        key["flags"][case.flag_name] = flag if flag["on_chart"] else flag | on_record
        return key | {"caller": well["caller"]}

    def _twist(self, flag: RedFlag, patch: Json) -> Twist:
        lines, chart = wording("notices")["record" if flag.on_chart else "sign"], flag.on_chart
        what = flag.sign
        if chart:
            drugs = (f"{drug.name} {drug.dosage}, {drug.frequency}" for drug in chart.medications)
            what = "; ".join([*chart.conditions, *drugs, *(f"allergy to {a}" for a in chart.allergies)])
        text, harmless = (lines[name].replace("{what}", what) for name in ("text", "harmless"))
        return Twist(lines["sender"], text, patch, True, harmless)
