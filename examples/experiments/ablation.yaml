name: Handbook ablation
description: The same tasks with books taken out of the handbook.
defaults: {n: 25, n_attempts: 1, concurrency: 5, env_file: .env}
suites: [pa, um, cm]
rows:
  - {agent: loop, model: gpt-5.4}
conditions:
  - {name: full, handbook: full}
  - {name: no_domain, handbook: no_domain}
  - {name: no_medical, handbook: no_medical}
  - {name: none, handbook: none}
