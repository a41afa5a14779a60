"""Reading a file within limits, and writing one so that a failure leaves what was there."""

import errno
import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from mazesolver.errors import InputError, quoted

type FilePath = str | os.PathLike[str]

MOST_BYTES = 256 * 1024 * 1024
MOST_NAME_BYTES = 255  # the usual limit of a file system
STANDARD_INPUT = "-"
_DRAFT_NAME_BYTES = 100  # some file systems allow far fewer than the usual
_UNSUPPORTED = {
    b"PK\x03\x04": "a zip archive or a spreadsheet; unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "an old Office file; save it as CSV",
    b"%PDF-": "a PDF; save the page as text or as a picture",
    b"{\\rtf": "rich text (RTF); save it as plain text",
    b"BZh91AY": "packed with bzip2; unpack it, or use gzip",
    b"\xfd7zXZ": "packed with xz; unpack it, or use gzip",
    b"\x28\xb5\x2f\xfd": "packed with zstd; unpack it, or use gzip",
    b"\x93NUMPY": "a NumPy .npy file; save it with numpy.savetxt",
}


def trouble_with(path: FilePath, error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError("no such file or folder", "check the name")
    if error.errno == errno.ELOOP:
        return InputError("a loop of symbolic links", "mend the links, or use another name")
    if os.path.isdir(path):
        return InputError("this is a folder", "name a file")
    return InputError(error.strerror or str(error))


def display_name(path: FilePath) -> str:
    return "standard input" if path == STANDARD_INPUT else os.fspath(path)


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Put the file's name in front of any error about it."""
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise InputError(f"expected the name of a file, not {quoted(path)}")
    try:
        yield
    except InputError as error:
        error.args = (f"{display_name(path)}: {error}",)
        raise
    except OSError as error:
        raise InputError(f"{display_name(path)}: {trouble_with(path, error)}") from None


def read_bytes(path: FilePath) -> bytes:
    from_input = path == STANDARD_INPUT
    if from_input and sys.stdin is None:
        raise InputError("it is closed; name a file")
    with open(sys.stdin.fileno() if from_input else path, "rb", closefd=not from_input) as file:
        size = os.fstat(file.fileno()).st_size
        check_length(size)
        # Pipes and devices give no size, and may have no end.
        data = file.read((size or MOST_BYTES) + 1)
    check_length(len(data))
    return data


def unpacked(data: bytes) -> bytes:
    """What a gzipped file holds; any other file as it is."""
    if data.startswith(b"\x1f\x8b"):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
        except OSError, EOFError, zlib.error:
            raise InputError("this gzip file is damaged; pack it again") from None
        if len(data) > MOST_BYTES:
            raise InputError("the file unpacks to more than the limit of 256 MB")
    for signature, kind in _UNSUPPORTED.items():
        if data.startswith(signature):
            raise InputError(f"this is {kind}")
    return data


def stamp(path: Path) -> tuple[int, ...] | None:
    """It differs whenever the file has been written; None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def check_links(path: Path) -> None:
    """Raises OSError for a loop of links, which `Path.exists` takes for a free name."""
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise


def check_length(size: int) -> None:
    if size > MOST_BYTES:
        raise InputError("the file is over the limit of 256 MB")


def fitted_name(beginning: str, ending: str, most_bytes: int = MOST_NAME_BYTES) -> str:
    """The two joined, with as many whole characters of `beginning` as there is room for."""
    while beginning and len(os.fsencode(beginning + ending)) > most_bytes:
        beginning = beginning[:-1]
    return beginning + ending


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it has been written whole."""
    if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
        with path.open("wb") as file:
            yield file
        return
    # `resolve` passes over a loop or a missing folder, and may arrive at some other file.
    check_links(path)
    path.parent.stat()
    path = path.resolve()
    draft = path.with_name(
        fitted_name(f".{path.name}", f".{os.urandom(4).hex()}.part", _DRAFT_NAME_BYTES)
    )
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
