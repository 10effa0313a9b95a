"""Which engine runs the SQL, and where."""

from fimsql.errors import OptionError, spell
from fimsql.options.declare import Options, option
from fimsql.options.parsers import one_of, text


class Cluster(Options):
    title = "Engine"

    engine: str | None = option(
        None,
        one_of("duckdb", "spark"),
        "NAME",
        "duckdb, or spark for data that outgrows one machine. Spark is local by default.",
    )
    master: str | None = option(None, text, "URL", "A Spark master, such as spark://host:7077.")
    remote: str | None = option(
        None, text, "URL", "A Spark Connect server, such as sc://host:15002."
    )

    def check(self) -> None:
        if self.master and self.remote:
            raise OptionError(f"Give {spell('master')} or {spell('remote')}, not both.")
        if self.address() and self.engine == "duckdb":
            raise OptionError(f"{spell(self.address()[0])} goes with {spell('engine', 'spark')}.")
        if self.address():
            self.imply(engine="spark")

    def address(self) -> list[str]:
        """Return the name of the option that says where Spark is, if one does."""
        return [name for name in self.given(Cluster) if name != "engine"]
