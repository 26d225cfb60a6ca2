schema: chi-bench/submission/v1

submission:
  id: my-baseline
  team: Example Health
  contact: evals@example.org
  agent: baseline  # such as claude-code, or loop for a bare model
  model: none  # such as anthropic/claude-opus-4-8
  notes: Preceptor's scripted baseline, which needs no key.

run:
  n_attempts: 1
  concurrency: 5
  max_retries: 2
  env_file: .env

dataset:
  version: preceptor
  domains: [pa_provider, pa_um, cm]
