"""Compiles the given modules in place with mypyc, on every core. The build hook runs it in a copy of the sources."""

import os
import re
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

# A module's top level runs once, at import. These functions are a third of the C, and the slowest to optimise.
TOP_LEVEL = re.compile(r"^(?=char CPyDef_\w+__top_level__\(void\) \{)", re.MULTILINE)
RUNS_ONCE = """
#if defined(__clang__)
#define RUNS_ONCE __attribute__((optnone, noinline))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0"), noinline))
#else
#define RUNS_ONCE
#endif
"""


class BuildOnEveryCore(build_ext):
    """By itself, setuptools compiles one extension's files one after the other."""

    def build_extensions(self) -> None:
        compile_files = self.compiler.compile
        with ThreadPoolExecutor(CORES) as pool:

            def compile_each(sources: list[str], **options: Any) -> list[str]:
                largest_first = sorted(sources, key=lambda source: -Path(source).stat().st_size)
                return list(pool.map(lambda source: compile_files([source], **options)[0], largest_first))

            # Microsoft's compiler is set up at its first use, which two threads must not do at once.
            if self.compiler.compiler_type == "unix":
                self.compiler.compile = compile_each
                self.parallel = CORES + 1
            super().build_extensions()


def check_compiler() -> None:
    """Without a compiler or Python's headers, this fails at once, and not after all the rules are translated."""
    Path("probe.c").write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    setup(name="probe", packages=[], ext_modules=[Extension("probe", ["probe.c"])], script_args=["-q", "build_ext"])


def one_file_a_game(sources: list[str]) -> list[str]:
    """Games compile side by side, and within one the compiler still inlines across modules."""
    games, others = defaultdict(list), []
    for source in sources:
        if game := re.search(r"___games___(\w+?)___", Path(source).name):
            games[f"build/game_{game[1]}.c"].append(Path(source).read_text("utf-8"))
        else:
            others.append(source)
    for file, modules in games.items():
        Path(file).write_text(RUNS_ONCE + TOP_LEVEL.sub("RUNS_ONCE ", "\n".join(modules)), "utf-8")
    return [*games, *others]


def compile_modules(paths: list[str]) -> None:
    check_compiler()
    flags = ["--ignore-missing-imports", "--follow-imports=silent"]
    # One library holds all the code. Each module is a stub that loads it.
    extensions: list[Any] = mypycify(
        [*flags, *paths], opt_level="2", debug_level="0", multi_file=True, group_name="tablee._native"
    )
    library = extensions[0]
    library.sources = one_file_a_game(library.sources)
    library.include_dirs.append("build/tablee")  # where mypyc puts the headers of a group with a dotted name
    setup(
        name="tablee",
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": BuildOnEveryCore},
        script_args=["-q", "build_ext", "--inplace"],
    )


if __name__ == "__main__":
    compile_modules(sys.argv[1:])
