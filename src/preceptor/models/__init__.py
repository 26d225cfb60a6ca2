"""Model access: names, clients, retries, concurrency and cost."""
