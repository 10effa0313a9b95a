"""Check where a report may go, fill in its template, and write it."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from os import PathLike
from pathlib import Path

import jinja2
from markupsafe import Markup

from fimsql.engines.reads import Reads
from fimsql.engines.scratch import Scratch
from fimsql.errors import OptionError, counted
from fimsql.options.report import Report
from fimsql.plots.figure import require_matplotlib
from fimsql.report.content import gather
from fimsql.report.names import readable, shortened
from fimsql.results.atomic import check_writable, replacing
from fimsql.results.display import cell
from fimsql.results.mined import MinedResult

FOLDER = Path(__file__).parent
# They run as one script, in this order.
SCRIPTS = ("data", "filters", "table", "export", "network", "heat_map", "page")


def check_page(path: str | PathLike[str], reads: Reads) -> Path:
    """Raise unless a report can be written to `path`. Call it before mining."""
    file = Path(path).expanduser()
    check_writable(file, reads)
    if file.suffix.lower() not in (".html", ".htm"):
        raise OptionError(
            f"A report is a web page, and {str(path)!r} is not. End the name in .html."
        )
    require_matplotlib()
    return file


def write_page(rules: MinedResult, path: str | PathLike[str], report: Report) -> None:
    file = check_page(path, rules.reads)
    with rules.locally() as local, Scratch(local.scratch.engine) as scratch:
        content = gather(scratch, local, report)
    style = Markup((FOLDER / "page.css").read_text("utf-8"))
    script = Markup("\n".join((FOLDER / "script" / f"{n}.js").read_text("utf-8") for n in SCRIPTS))
    policy = (
        "default-src 'none'; base-uri 'none'; form-action 'none'; "
        f"style-src {_allowing(style)}; script-src {_allowing(script)}"
    )
    page = _template().render(content, style=style, script=script, policy=policy)
    with replacing(file) as staging:
        staging.write_bytes(page.encode(errors="replace"))


def _allowing(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    environment.globals.update(cell=cell, counted=counted)
    environment.filters.update(readable=readable, shortened=shortened)
    return environment.get_template("page.html")
