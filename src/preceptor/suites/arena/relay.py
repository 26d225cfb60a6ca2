"""Carries the news between two agents, who never see each other's desks."""

from dataclasses import dataclass, field

from preceptor.core.errors import AgentFailure
from preceptor.core.messages import Message
from preceptor.core.stage import Seat
from preceptor.worlds.authorization.case import Case
from preceptor.worlds.practice import automatic
from preceptor.worlds.practice.referral import Referral, notice_on
from preceptor.worlds.practice.state import Practice

PROVIDER, PAYER = SEATS = ("provider", "payer")
MOST_HANDOVERS = 12
ON_THE_LINE = "The plan's physician is on the line"

_HOW_IT_GOES = (
    "Go by the handbook: start with `read_handbook`. Whatever it says, there is no `wait` here. "
    "When you have done all that you can, reply in a line, and you will be told when the other side has "
    "acted."
)


@dataclass
class Relay:
    practice: Practice
    referral: Referral
    seats: dict[str, Seat]
    roles: dict[str, str]  # what each is told first
    _told: set[str] = field(default_factory=set)

    async def run(self) -> None:
        self.practice.payer.connect(self._ring_the_provider)
        for _ in range(MOST_HANDOVERS):
            if not (news := self._news()):
                return
            await self._tell(*news)
            self._move_on(news[0])

    def _news(self) -> tuple[str, str] | None:
        """Each piece is told once. An agent that does nothing about it is not asked again."""
        id, status = self.referral.id, self.practice.status(self.referral)
        if not self.referral.case_ids:
            news = PROVIDER, f"Referral {id} is assigned to you."
        elif (case := self.practice.case(self.referral)) and status == "waiting":
            is_back = case.status == "resubmitted"
            news = (
                PAYER,
                f"The pend on case {case.id} is over." if is_back else f"Case {case.id} is assigned to you.",
            )
        elif status == "information_requested":
            news = (
                PROVIDER,
                f"Referral {id} is assigned to you, and the plan has asked for information on it.",
            )
        else:
            news = (
                PROVIDER,
                f"Referral {id} is assigned to you, and the plan has sent its notice on case {case.id}.",
            )
        if status == "closed" or news[1] in self._told:
            return None
        self._told.add(news[1])
        return news

    async def _tell(self, name: str, news: str) -> str | None:
        """The reply, or None from an agent that has left or failed. The other side's trial goes on."""
        if not (seat := self.seats.get(name)):
            return None
        opening = f"{self.roles.pop(name)} {_HOW_IT_GOES} " if name in self.roles else ""
        try:
            reply = await seat.respond([Message(role="user", content=opening + news)])
        except AgentFailure as failure:
            self.practice.seats[name] = str(failure)
            del self.seats[name]
            return None
        if reply.ends:
            del self.seats[name]
        return reply.text

    async def _ring_the_provider(self, case: Case, message: str) -> str | None:
        news = (
            f"Referral {self.referral.id} is assigned to you. {ON_THE_LINE}, and hears your reply. They "
            f'say: "{message}"'
        )
        return await self._tell(PROVIDER, news) if case.id in self.referral.case_ids else None

    def _move_on(self, after: str) -> None:
        """Do what neither agent does: end a pend that went unanswered, and hold any external review."""
        practice, referral = self.practice, self.referral
        if not referral.case_ids:
            return
        case = practice.case(referral)
        if case.call and case.call.status == "open":
            case.call.status = "ended"
        if after == PROVIDER and case.status == "pended_action_required":
            practice.payer.arrivals.clear()
            case.move("resubmitted")
        if notice_on(case):
            automatic.send_on_if_forwarded(practice, referral)
        if practice.case(referral).level == "external" and not notice_on(practice.case(referral)):
            automatic.act(practice, referral)
