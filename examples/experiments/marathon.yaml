name: Marathon
description: A queue of 25 cases in one sitting, at each desk.
defaults: {n: 1, n_attempts: 3, concurrency: 3, env_file: .env}
suites: [pa, um, cm]
rows:
  - {agent: codex, model: gpt-5.4}
  - {agent: claude-code, model: claude-opus-4-8}
conditions:
  - {name: marathon, marathon: 25}
