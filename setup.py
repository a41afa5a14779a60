"""Compiles the hot modules with mypyc. Without a C compiler the same source runs interpreted."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

# The modules that import native integer types are the ones written to be compiled.
HOT_MODULES = [
    path.as_posix()
    for path in sorted(Path("mazesolver").rglob("*.py"))
    if "from mypy_extensions import" in path.read_text(encoding="utf-8")
]
# A type error stops the build, so only the compiled modules are checked here.
MYPY_FLAGS = ["--follow-imports=silent", "--ignore-missing-imports"]
UNIX_FLAGS = [
    "-ffp-contract=off",  # round as the interpreter does, so that both builds agree
    "-Wno-error",
]


class BuildAllOrNothing(build_ext):
    """A half-built set of extensions could not be imported, so one failure drops them all."""

    def build_extensions(self) -> None:
        self.parallel = os.cpu_count()
        self.force = True
        library = self.extensions[0]  # it holds all the code; the others only point into it
        if self.compiler.compiler_type == "unix":
            library.extra_compile_args = [*library.extra_compile_args, *UNIX_FLAGS]
        try:
            if not (self._uses_gcc() and self._build_with_profile(library)):
                super().build_extensions()
        except (BaseError, CCompilerError) as error:
            self.warn(f"mazesolver will run interpreted: {error}")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions.clear()

    def _uses_gcc(self) -> bool:
        if self.compiler.compiler_type != "unix":
            return False
        try:
            version = subprocess.check_output([self.compiler.compiler_so[0], "--version"])
        except (OSError, subprocess.CalledProcessError):
            return False
        return b"Free Software Foundation" in version

    def _build_with_profile(self, library) -> bool:
        """Build, run a sample of work, and build again knowing which branches are taken.

        GCC otherwise mistakes mypyc's many error checks for the likely paths.
        """
        compile_args, link_args = library.extra_compile_args, library.extra_link_args
        for stale in Path(self.build_temp).rglob("*.gcda"):
            stale.unlink()
        try:
            library.extra_compile_args = [*compile_args, "-fprofile-generate"]
            library.extra_link_args = [*link_args, "-fprofile-generate"]
            super().build_extensions()
            self._train()
            library.extra_compile_args = [*compile_args, "-fprofile-use"]
            library.extra_link_args = link_args
            self.build_extension(library)
        except (BaseError, CCompilerError, subprocess.CalledProcessError) as error:
            self.warn(f"building without a profile: {error}")
            library.extra_compile_args, library.extra_link_args = compile_args, link_args
            return False
        return True

    def _train(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree("mazesolver", Path(folder, "mazesolver"))
            for extension in self.extensions:
                built = Path(self.get_ext_fullpath(extension.name))
                shutil.copy(built, Path(folder, *extension.name.split(".")[:-1]))
            shutil.copy("benchmarks/training.py", folder)
            subprocess.run([sys.executable, "training.py"], cwd=folder, check=True)


setup(
    ext_modules=mypycify(
        [*MYPY_FLAGS, *HOT_MODULES], group_name="mazesolver.native", debug_level="0"
    ),
    cmdclass={"build_ext": BuildAllOrNothing},
)
