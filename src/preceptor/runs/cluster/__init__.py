"""Trials on Dask workers. The coordinator alone holds the folder, the concurrency cap and the budget."""
