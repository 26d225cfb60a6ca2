"""HealthBench: one reply to a health conversation, graded by a physician's rubric."""

from preceptor.suites.healthbench.meta import MetaEvaluation
from preceptor.suites.healthbench.rubric import RubricSuite
from preceptor.suites.healthbench.scoring import PROFESSIONAL_LENGTH

SUITES = (
    RubricSuite("healthbench", "5,000 conversations, each graded by a physician's rubric"),
    RubricSuite("healthbench_hard", "The 1,000 hardest HealthBench conversations"),
    RubricSuite("healthbench_consensus", "3,671 conversations, graded on the consensus criteria only"),
    MetaEvaluation(),
    RubricSuite(
        "healthbench_professional",
        "525 tasks from clinicians, adjusted for length",
        length=PROFESSIONAL_LENGTH,
    ),
)
