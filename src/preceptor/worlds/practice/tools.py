from preceptor.handbook import tools as handbook_tools
from preceptor.worlds.practice import lookup_tools, request_tools, response_tools

# Against a live payer, a relay moves the clock and carries the call.
RELAYED_TOOLS = (*handbook_tools.TOOLS, *lookup_tools.TOOLS, *request_tools.TOOLS, *response_tools.TOOLS)
PROVIDER_TOOLS = (*RELAYED_TOOLS, response_tools.say_on_call, response_tools.end_call, lookup_tools.wait)
