"""Boards, for print."""

from collections.abc import Sequence

from mazesolver.puzzle.board import Board
from mazesolver.view import drawing
from mazesolver.view.drawing import Box, Drawing, Label, Shape, captioned, in_rows

TILE, MARGIN = 36, 14  # pixels
ACROSS = 8
MOST = 400  # boards


def boards_figure(boards: Sequence[tuple[Board, str]]) -> Drawing:
    """Each with its caption."""
    if len(boards) > MOST:
        boards = [*boards[: MOST - 1], (boards[-1][0], f"... {boards[-1][1]}")]
    return in_rows([captioned(_board(board), caption) for board, caption in boards], ACROSS)


def _board(board: Board) -> Drawing:
    shapes: list[Shape] = []
    for cell, tile in enumerate(board.tiles):
        y, x = (MARGIN + TILE * at for at in divmod(cell, board.columns))
        shapes.append(
            Box(
                x,
                y,
                TILE + 1,
                TILE + 1,
                fill=drawing.PAPER if tile else drawing.RULE,
                outline=drawing.INK,
            )
        )
        if tile:
            shapes.append(Label(x + TILE / 2, y + TILE / 2, str(tile), 19))
    return Drawing(TILE * board.columns + 2 * MARGIN, TILE * board.rows + MARGIN, shapes)
