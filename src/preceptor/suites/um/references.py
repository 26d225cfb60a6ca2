"""The handbook and the catalog. They are the same for every task, so a run stores them once."""

from collections.abc import Mapping

from preceptor.core.data import Json, digest
from preceptor.handbook.book import ABLATIONS, Handbook, ablated
from preceptor.suites.base import Options, choice
from preceptor.suites.um.library import library_for
from preceptor.suites.um.twins import TIERS
from preceptor.worlds.authorization.state import Catalog

NOTICE = "The payer, policies and cases are Preceptor's own and fictional, so these are not chi-Bench scores."


def reference_settings(options: Options, **books: Mapping[str, str]) -> Json:
    library, ablation = library_for(options), choice(options, "handbook", ABLATIONS) or "full"
    reference = {name: ablated(pages, ablation) for name, pages in books.items()}
    reference["catalog"] = library.catalog.model_dump(mode="json")
    conditions = {
        "policies": f"own#{library.checksum}" if "policies" in options else "built-in",
        "tier": choice(options, "tier", TIERS) or "both",
        "handbook": ablation,
        **({"marathon": str(options["marathon"])} if "marathon" in options else {}),
    }
    return {**reference, "checksum": digest(reference), "conditions": conditions}


class References:
    """Indexing a handbook takes longer than a trial, so the last run's are kept."""

    def __init__(self) -> None:
        self._checksum, self._books = "", dict[str, tuple[Catalog, Handbook]]()

    def of(self, settings: Json, book: str) -> tuple[Catalog, Handbook]:
        if settings["checksum"] != self._checksum:
            self._checksum, self._books = settings["checksum"], {}
        if book not in self._books:
            self._books[book] = Catalog(**settings["catalog"]), Handbook(settings[book])
        return self._books[book]
