from preceptor.cli import flags


def report(folder: flags.Folder, grading: flags.GradingNumber = None) -> None:
    """Write a run's report.html and summary.json again."""
    from preceptor.cli.outcome import conclude

    conclude(folder, grading=grading)
