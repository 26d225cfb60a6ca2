name: Main matrix
description: Harnesses and models at the three desks, three attempts each.
defaults: {n: 25, n_attempts: 3, concurrency: 5, max_retries: 6, env_file: .env}
suites: [pa, um, cm]
rows:
  - {agent: loop, model: gpt-4.1}
  - {agent: loop, model: claude-opus-4-8}
  - {agent: codex, model: gpt-5.4}
  - {agent: claude-code, model: claude-opus-4-8}
