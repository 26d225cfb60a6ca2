"""Ask the model, run the tools that it calls, and ask again until it answers."""

from collections.abc import Sequence

from preceptor.agents.brief import Brief
from preceptor.agents.forgetting import without_the_older_half
from preceptor.core.errors import AgentFailure, ContextExceeded
from preceptor.core.messages import Message, Reply, ToolResult
from preceptor.core.tools import result_text
from preceptor.models.request import HistoryItem, Request


class Loop:
    def __init__(self, brief: Brief) -> None:
        self._brief = brief
        self._history: list[HistoryItem] = list(brief.opening)
        self._turns = 0

    async def respond(self, messages: Sequence[Message]) -> Reply:
        brief = self._brief
        self._history += messages
        for _ in range(brief.max_turns):
            reply = await self._ask()
            self._history.append(reply)
            if not reply.tool_calls:
                return reply
            if reply.text or reply.reasoning or reply.truncated:
                brief.log.said(reply)
            for call in reply.tool_calls:
                event = await brief.toolbox.call(call.name, call.arguments)
                self._history.append(ToolResult(call=call, content=result_text(event)))
        raise AgentFailure(f"The agent was still calling tools after {brief.max_turns} turns (--max-turns).")

    async def _ask(self) -> Reply:
        brief = self._brief
        assert brief.model
        self._turns += 1
        while True:
            request = Request(tuple(self._history), tuple(brief.toolbox.specs))
            try:
                return await brief.model.ask(request, f"{brief.log.seat}/{self._turns}", brief.reply_format)
            except ContextExceeded as overflow:
                if self._turns == 1:
                    raise  # the task alone does not fit, and the agent has done nothing yet
                if not (brief.is_long and (shorter := without_the_older_half(self._history))):
                    raise AgentFailure(f"The agent filled its context window. {overflow}") from None
                self._history = shorter
