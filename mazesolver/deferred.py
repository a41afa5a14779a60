"""Libraries that are slow to import, and so are imported only once something of theirs is used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any


class Deferred:
    def __init__(self, module: str) -> None:
        self.__module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        value = self.__dict__[name] = getattr(import_module(self.__module), name)
        return value


if TYPE_CHECKING:
    import numpy as np
    import PIL
    from PIL import Image, ImageDraw, ImageFont, ImageOps
else:
    np, PIL = Deferred("numpy"), Deferred("PIL")
    Image, ImageDraw = Deferred("PIL.Image"), Deferred("PIL.ImageDraw")
    ImageFont, ImageOps = Deferred("PIL.ImageFont"), Deferred("PIL.ImageOps")

__all__ = ["PIL", "Image", "ImageDraw", "ImageFont", "ImageOps", "np"]
