name: MCP against CLI
description: The same tools over MCP and from a shell.
defaults: {n: 25, n_attempts: 1, concurrency: 5, env_file: .env}
suites: [pa, um, cm]
rows:
  - {agent: claude-code, model: claude-opus-4-8}
conditions:
  - {name: mcp, tool_mode: mcp}
  - {name: cli, tool_mode: cli}
