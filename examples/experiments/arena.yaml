name: Arena
description: A provider and a payer on the same case.
defaults: {n: 25, n_attempts: 1, concurrency: 5, env_file: .env}
suites: [arena]
rows:
  - {provider_model: gpt-5.4, payer_model: gpt-5.4}
  - {provider_model: gpt-5.4, payer_model: claude-opus-4-8}
  - {provider_model: claude-opus-4-8, payer_model: gpt-5.4}
  - {provider_model: claude-opus-4-8, payer_model: claude-opus-4-8}
