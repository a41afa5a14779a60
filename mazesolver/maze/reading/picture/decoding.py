"""From a file's bytes to an upright, opaque picture."""

import io
import re
import warnings

from mazesolver.deferred import PIL, Image, ImageOps, np
from mazesolver.errors import InputError
from mazesolver.maze.grid import MOST_CELLS, check_size

_SURELY = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|P[1-6]\s+(#.*\s+)*\d+\s+(#.*\s+)*\d+\s")
_PERHAPS = re.compile(rb"(?s)#define |/\* XPM|(?!\xff\xfe|\xfe\xff|\xc5\xd0).{0,32}[\0-\x08]")


def is_picture(content: bytes) -> bool:
    """Plain text is told by its first bytes, which saves importing Pillow."""
    if _SURELY.match(content[:2000]):
        return True
    if not _PERHAPS.match(content):
        return False
    try:
        _header(content)
    except InputError:
        raise
    except Exception:
        return False
    return True


def open_picture(content: bytes) -> Image.Image:
    """In mode L or RGB."""
    try:
        picture = _header(content)
        ImageOps.exif_transpose(picture, in_place=True)
        return _opaque(picture)
    except InputError, MemoryError:
        raise
    except Exception as error:  # each of Pillow's decoders has its own
        cause = "" if isinstance(error, PIL.UnidentifiedImageError) else f" ({error})"
        raise InputError(f"this picture is damaged{cause}; save it again") from None


def _header(content: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(content))
    except Image.DecompressionBombError:
        raise InputError(f"the picture is over the limit of {MOST_CELLS:,} pixels") from None
    check_size(picture.height, picture.width)
    return picture


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith(("I", "F")):  # a plain conversion would clip them
        values = np.nan_to_num(np.asarray(picture))
        return Image.fromarray((values * (255 / max(values.max(), 1e-9))).clip(0).astype(np.uint8))
    palette = picture.getpalette() if picture.mode == "P" else None
    is_grey = picture.mode in ("1", "L", "LA") or (
        palette and palette[::3] == palette[1::3] == palette[2::3]
    )
    mode = "L" if is_grey else "RGB"
    if not picture.has_transparency_data:
        return picture if picture.mode == mode else picture.convert(mode)
    picture = picture.convert(mode + "A")
    alpha, flat = picture.getchannel("A"), picture.convert(mode)
    if alpha.getextrema()[0] == 255:
        return flat
    # What is transparent is floor, so a drawing that has no dark in it is taken as its shadow.
    grey = flat.convert("L")
    if not any(grey.histogram(alpha.point(lambda value: 255 * (value > 127)))[:160]):
        black = Image.new(mode, picture.size, "black")
        return Image.composite(black, Image.new(mode, picture.size, "white"), alpha)
    return Image.composite(flat, Image.new(mode, picture.size, "white"), alpha)
