"""Builds the page into the package, adds what printing needs of it, and compiles the rules where a C compiler exists.

TABLEE_BUILD=plain skips compiling, and TABLEE_BUILD=compiled makes a failure to compile an error.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from deno import find_deno_bin
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGE = "tablee/server/page"
FONTS = "tablee/paper/fonts"
# The page's two families, in all their alphabets, of which the page itself loads only the Latin.
FONT_FILES = {"@fontsource/alegreya": "*-800-normal.woff2", "@fontsource-variable/nunito": "*-wght-normal.woff2"}


class TableeHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        wanted = os.environ.get("TABLEE_BUILD", "")
        if wanted not in ("", "plain", "compiled"):
            raise ValueError(f'TABLEE_BUILD is "plain" or "compiled", not "{wanted}"')
        # All is built in a folder of its own, so that no stale binary ever shadows the source.
        self._scratch = tempfile.TemporaryDirectory(prefix="tablee-build-")
        root, scratch = Path(self.root), Path(self._scratch.name)
        if version == "editable":
            build_page(root / "web", scratch, root / "src" / PAGE)
            copy_fonts(scratch / "web", root / "src" / FONTS)
            return
        build_page(root / "web", scratch, scratch / "page")
        copy_fonts(scratch / "web", scratch / "fonts")
        build_data["force_include"].update({str(scratch / "page"): PAGE, str(scratch / "fonts"): FONTS})
        build_data["force_include"].update(printed_art(root))
        if wanted == "plain":
            return
        try:
            binaries = compile_rules(root / "src", scratch / "src", self.config["compile"])
        except subprocess.CalledProcessError as error:
            if wanted == "compiled":
                raise RuntimeError(f"The rules did not compile:\n{error.output}") from None
            cause = "".join(error.output.strip().splitlines()[-1:])
            self.app.display_warning(
                f"The rules did not compile ({cause}). They will run as plain Python, more slowly."
            )
            return
        build_data["force_include"].update(binaries)
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def find_deno() -> str:
    try:
        return str(find_deno_bin())
    except FileNotFoundError:
        # pip keeps a build's tools where deno's own search does not look, and puts them first on PATH.
        return shutil.which("deno") or "deno"


def build_page(web: Path, scratch: Path, output: Path) -> None:
    copy = shutil.copytree(web, scratch / "web", ignore=shutil.ignore_patterns("node_modules"))
    environment = {"DENO_TLS_CA_STORE": "mozilla,system", **os.environ, "DENO_NO_UPDATE_CHECK": "1"}
    for command in (["install", "--frozen", "--quiet"], ["task", "--quiet", "build", "--outDir", str(output)]):
        subprocess.run([find_deno(), *command], cwd=copy, env=environment, check=True)


def copy_fonts(built_web: Path, output: Path) -> None:
    shutil.rmtree(output, ignore_errors=True)
    output.mkdir(parents=True)
    for name, pattern in FONT_FILES.items():
        package = built_web / "node_modules" / name
        shutil.copyfile(package / "LICENSE", output / f"licence-{package.name}.txt")
        for file in (package / "files").glob(pattern):
            shutil.copyfile(file, output / file.name)


def printed_art(root: Path) -> dict[str, str]:
    """The drawings and data of each board whose game prints, each with its place in the wheel."""
    places = {}
    for module in (root / "src" / "tablee" / "games").glob("*/paper*"):
        game = module.parent.name
        board = root / "web" / "src" / "games" / game
        for file in [*board.rglob("*.svg"), *board.rglob("*.json")]:
            places[str(file)] = f"tablee/games/{game}/board/{file.relative_to(board).as_posix()}"
    return places


def compile_rules(source: Path, copy: Path, patterns: list[str]) -> dict[str, str]:
    """The binaries that were built, each with its place in the wheel."""
    package = shutil.copytree(source / "tablee", copy / "tablee", ignore=shutil.ignore_patterns("__pycache__", "page"))
    paths = sorted(path for pattern in patterns for path in package.glob(pattern) if path.name != "__init__.py")
    script = source.parent / "scripts" / "compile_rules.py"
    subprocess.run(
        [sys.executable, script, *(str(path.relative_to(copy)) for path in paths)],
        cwd=copy,
        check=True,
        text=True,
        errors="replace",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    binaries = package.rglob(f"*{EXTENSION_SUFFIXES[0]}")
    return {str(path): path.relative_to(copy).as_posix() for path in binaries}
