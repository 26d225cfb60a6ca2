"""Tasks that were played and graded by another system, and can only be imported."""

from preceptor.suites.imported.suite import Imported

CHI_BENCH, HARBOR = "chi-bench", "harbor"

SUITES = (
    Imported(CHI_BENCH, "The official chi-Bench tasks, as their own verifier graded them"),
    Imported(HARBOR, "The tasks of a Harbor job, as their own verifiers graded them"),
)
