from preceptor.handbook import tools as handbook_tools
from preceptor.worlds.care import care_tools, case_tools, outreach_tools

CARE_TOOLS = (*handbook_tools.TOOLS, *case_tools.TOOLS, *outreach_tools.TOOLS, *care_tools.TOOLS)
