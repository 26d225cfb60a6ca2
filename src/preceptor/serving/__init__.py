"""Trials over MCP and plain HTTP, for agents outside our process."""
