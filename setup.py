"""Compiles the hot modules with mypyc. Without a C compiler the same source runs interpreted."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

HOT_MODULES = {
    "search": """arrays rounding space alphabet goals strategy node_table heap frontier bucket_queue
        workspace search best_first search_tree bidirectional deepening path_stack trace open_list
        estimates landmarks loops""",
    "maze": """grid exits canonical moves metrics bitboards corridors jumps through_walls
        spelling rng carving landscape""",
    "graph": "edges geometry",
    "puzzle": "slides tile_heuristic single_board pattern_search",
    "states": "numbering",
    "view/maze": "canvas painter",
    "view/graph": "plot",
}
BUILD_TOOLS = ["mypy>=2.5,<2.6", "librt>=0.17,<0.18"]  # librt as in pyproject.toml
# A type error stops the build, so only the compiled modules are checked here.
MYPY_FLAGS = ["--follow-imports=silent", "--ignore-missing-imports"]
UNIX_FLAGS = [
    "-ffp-contract=off",  # round as the interpreter does, so that both builds agree
    "-fvisibility=hidden",  # lets one module's functions be inlined in another's
    "-Wno-error",
    "-Wno-misleading-indentation",  # on so long a file, that one check takes a third of the build
]
ON_EVERY_CORE = "-flto=auto"
# The build that only counts branches skips slow passes which come after the counters go in.
SKIPPED_PASSES = """schedule-insns schedule-insns2 tree-pre gcse expensive-optimizations
    inline-functions inline-functions-called-once tree-loop-optimize ipa-cp ipa-icf crossjumping
    tree-dominator-opts rerun-cse-after-loop tree-tail-merge forward-propagate dse tree-sink"""
# mypyc's error handling makes small functions look too large to inline into the search loop.
INLINING = {
    "max-inline-insns-auto": 1500,
    "inline-unit-growth": 200,
    "large-function-growth": 5000,
    "large-function-insns": 50000,
}
GCC_COUNTING = [ON_EVERY_CORE, *(f"-fno-{name}" for name in SKIPPED_PASSES.split())]
GCC_FINAL = [ON_EVERY_CORE, *(f"--param={name}={limit}" for name, limit in INLINING.items())]


class BuildAllOrNothing(build_ext):
    """A half-built set of extensions could not be imported, so one failure drops them all."""

    def build_extensions(self) -> None:
        self.parallel = os.cpu_count()
        self.force = True
        library = self.extensions[0]  # it holds all the code; the others only point into it
        if self.compiler.compiler_type == "unix":
            library.extra_compile_args = [*library.extra_compile_args, *UNIX_FLAGS]
        try:
            if not (self.compiler.compiler_type == "unix" and self._build_with_profile(library)):
                super().build_extensions()
        except (BaseError, CCompilerError) as error:
            self.warn(f"mazesolver will run interpreted: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions.clear()

    def _ask_compiler(self, question: str) -> str:
        return subprocess.check_output([self.compiler.compiler_so[0], question], text=True).strip()

    def _build_with_profile(self, library) -> bool:
        """Build, run a sample of work, and build again knowing which branches are taken.

        A compiler otherwise mistakes mypyc's many error checks for the likely paths.
        """
        compile_args, link_args = library.extra_compile_args, library.extra_link_args

        def use(*flags: str) -> None:
            library.extra_compile_args = [*compile_args, *flags]
            library.extra_link_args = [*link_args, *flags]

        profile = Path(self.build_temp, "profile").resolve()
        shutil.rmtree(profile, ignore_errors=True)
        try:
            if "Free Software Foundation" in self._ask_compiler("--version"):
                use(f"-fprofile-generate={profile}", *GCC_COUNTING)
                self._build_and_train()
                use(f"-fprofile-use={profile}", *GCC_FINAL)
            else:
                merger = self._ask_compiler("-print-prog-name=llvm-profdata")
                if not shutil.which(merger):
                    raise BaseError("llvm-profdata was not found")
                use(f"-fprofile-instr-generate={profile / 'raw'}", "-O0")
                self._build_and_train()
                subprocess.check_call([merger, "merge", profile / "raw", "-o", profile / "merged"])
                use(f"-fprofile-instr-use={profile / 'merged'}")
            self.build_extension(library)
        except (BaseError, CCompilerError, OSError, subprocess.CalledProcessError) as error:
            self.warn(f"building without a profile: {error}")
            use()
            return False
        return True

    def _build_and_train(self) -> None:
        super().build_extensions()
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree("mazesolver", Path(folder, "mazesolver"))
            for extension in self.extensions:
                built = Path(self.get_ext_fullpath(extension.name))
                shutil.copy(built, Path(folder, *extension.name.split(".")[:-1]))
            shutil.copy("benchmarks/training.py", folder)
            subprocess.run([sys.executable, "training.py"], cwd=folder, check=True)


def extensions() -> list:
    from mypyc.build import mypycify

    paths = [
        f"mazesolver/{folder}/{name}.py"
        for folder, names in HOT_MODULES.items()
        for name in names.split()
    ]
    return mypycify(
        [*MYPY_FLAGS, *paths], group_name="mazesolver.native", opt_level="2", debug_level="0"
    )


wanted = os.environ.get("MAZESOLVER_BUILD") != "interpreted"
# pip runs this file three times, and only the last needs the C. An editable install never does.
building = not {"bdist_wheel", "build_ext"}.isdisjoint(sys.argv)
setup(
    setup_requires=BUILD_TOOLS if wanted else [],
    ext_modules=extensions() if wanted and building else [],
    cmdclass={"build_ext": BuildAllOrNothing},
)
