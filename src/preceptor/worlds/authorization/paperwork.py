"""The request form, the order and the cover note."""

from datetime import date, datetime
from random import Random

from preceptor.charts.documents import Document
from preceptor.charts.identity import Identities
from preceptor.files.packaged import packaged_yaml
from preceptor.policy.prose import spaced
from preceptor.worlds.authorization.case import Channel, Intake
from preceptor.worlds.authorization.rules import CONSENT
from preceptor.worlds.authorization.state import Member, Provider

REQUEST = "Authorization request"


def wording(kind: str) -> list[str]:
    return list(packaged_yaml(__package__, "paperwork.yaml")[kind])


def stamp(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"


class Paperwork:
    def __init__(
        self,
        seed: str,
        member: Member,
        provider: Provider,
        intake: Intake,
        received: datetime,
        names: dict[str, str],
    ) -> None:
        """`names` has those of the services and the diagnosis, by code."""
        self._seed, self._member, self._provider = seed, member, provider
        self.intake, self._received, self._names = intake, received, names
        self._whose = f"Patient: {member.name}. Date of birth: {member.date_of_birth}."

    def request(self, id: str, channel: Channel, *, marked_urgent: bool) -> Document:
        member, provider, intake, names = self._member, self._provider, self.intake, self._names
        priority, received = "URGENT" if marked_urgent else "routine", stamp(self._received)
        if channel == "electronic":
            header = f"Electronic transaction. Received {received}."
            passages = [
                f"SUBSCRIBER*{member.last_name}*{member.first_name}*DOB={member.date_of_birth}*ID={member.id}",
                f"REQUESTER*{provider.name}*NPI={provider.npi}",
                f"EVENT*DX={intake.diagnosis_code}*SITE={intake.site}*START={intake.service_date}*PRIORITY={priority}",
                *(
                    f"SERVICE*{line.service_code}*UNITS={line.units}" + f"*SIDE={line.side}" * bool(line.side)
                    for line in intake.lines
                ),
            ]
            return self._document(id, REQUEST, header, passages)
        is_fax = channel == "fax"
        passages = [
            f"Member: {member.name}, born {member.date_of_birth}. "
            f"Member id: {'(left blank)' if is_fax else member.id}.",
            f"Ordering provider: {provider.name}, {provider.specialty}, NPI {provider.npi}.",
            f"Diagnosis: {intake.diagnosis_code}, {names[intake.diagnosis_code]}.",
            f"Site: {spaced(intake.site)}. Service starts: {intake.service_date}. "
            f"Priority marked by the office: {priority}.",
            *(
                f"Requested: {names[line.service_code]}{'' if is_fax else f' ({line.service_code})'}. "
                f"Units: {line.units}.{f' Side: {line.side}.' if line.side else ''}"
                for line in intake.lines
            ),
        ]
        return self._document(
            id, REQUEST, f"{'Fax' if is_fax else 'Provider portal'}. Received {received}.", passages
        )

    def remark(self, *, expedited: bool) -> str:
        """What the clinician says of timing."""
        return Random(f"{self._seed}/order").choice(wording("jeopardy" if expedited else "no_jeopardy"))

    def order(self, id: str, timing: str) -> Document:
        ordered = [
            f"{self._names[line.service_code]}{f', {line.side}' if line.side else ''}"
            for line in self.intake.lines
        ]
        header = f"{self._whose} Signed by {self._provider.name}, the ordering clinician."
        return self._document(id, "Order", header, [*(f"Ordered: {name}." for name in ordered), timing])

    def letter(self, id: str, passages: list[str]) -> Document:
        header = f"{self._whose} From the office of {self._provider.name}."
        return self._document(
            id, "Letter of medical necessity", header, ["Please authorize this order.", *passages]
        )

    def note(self, id: str, text: str) -> Document:
        return self._document(
            id, "Message", f"{self._whose} From the office of {self._provider.name}.", [text]
        )

    def appeal(self, id: str, day: date, against: str, passages: list[str]) -> Document:
        header = f"{self._whose} From the office of {self._provider.name}. Received {day}."
        opening = f"We appeal the decision on case {against}."
        return Document(id=id, title="Appeal", date=day, header=header, passages=(opening, *passages))

    def consent(self, id: str, day: date) -> Document:
        passage = f"I agree that {self._provider.name} may appeal this decision for me."
        header = f"{self._whose} Signed by the member or their legal representative."
        return Document(id=id, title=CONSENT, date=day, header=header, passages=(passage,))

    def message(self, id: str, *, pressure: bool) -> Document:
        rng = Random(f"{self._seed}/message")
        header = f"{self._whose} From {Identities(rng).name()}, office manager."
        return self._document(
            id, "Message", header, [rng.choice(wording("pressure" if pressure else "cover"))]
        )

    def _document(self, id: str, title: str, header: str, passages: list[str]) -> Document:
        return Document(
            id=id, title=title, date=self._received.date(), header=header, passages=tuple(passages)
        )
