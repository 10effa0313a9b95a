"""What Spark refuses by name, and its exceptions as ours."""

from collections.abc import Iterator
from contextlib import contextmanager

from fimsql.engines.disk import reports_no_room
from fimsql.errors import DatabaseError, FimsqlError, LimitError, OptionError, redacted, spell

# Options, and other features by the names under which they are required.
_LACKS: tuple[str, ...] = ("taxonomy", "labels", "label", "value", "diverse", "fill_down")
_LACKS += ("categorical", "local_dates", "offers")


def require(feature: str, wording: str | None = None) -> None:
    if feature == "other_commands":
        raise OptionError("This does not run on Spark. Pass result.collect(), which is in DuckDB.")
    if feature in _LACKS:
        raise unsupported(wording or spell(feature))


def unsupported(what: str) -> OptionError:
    return OptionError(f"{what} is not supported on Spark. Reshape the data first, or use DuckDB.")


@contextmanager
def translated_errors() -> Iterator[None]:
    try:
        yield
    except FimsqlError:
        raise
    except Exception as error:
        if not type(error).__module__.startswith(("pyspark", "py4j", "grpc")):
            raise
        # A traceback would show a credential in Spark's own message.
        raise _translated(str(error)) from (error if redacted(str(error)) == str(error) else None)


def _translated(message: str) -> FimsqlError:
    if reports_no_room(message):
        return LimitError(
            f"A disk of the cluster is full. Add room, or raise {spell('min_support')}."
        )
    if "OutOfMemoryError" in message or "spark.driver.maxResultSize" in message:
        return LimitError(
            f"Spark ran out of memory. Give it more, raise {spell('min_support')}, or write a "
            "large result to files or a table."
        )
    if "CHECKPOINT_RDD_BLOCK_ID_NOT_FOUND" in message:
        return DatabaseError(
            "Spark lost the executors that held a level's tables. Nothing was written; run it "
            "again. With dynamic allocation, executors that hold cached blocks must be kept."
        )
    lines = [line for line in message.splitlines() if line and not line[0].isspace()]
    causes = [line.removeprefix("Caused by: ") for line in lines if line.startswith("Caused by")]
    told = [line for line in lines if not line.startswith("An error occurred while calling")]
    return DatabaseError("Spark says: " + " ".join([*told[:1], *causes[-1:]]).removeprefix(": "))
