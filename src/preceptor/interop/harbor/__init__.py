"""Harbor: its jobs in, our tasks out."""
