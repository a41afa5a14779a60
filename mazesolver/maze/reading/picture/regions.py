"""The connected regions of a mask, found from its runs along the rows."""

from typing import TYPE_CHECKING, Any, NamedTuple

from mazesolver.deferred import np

if TYPE_CHECKING:
    type Array = np.ndarray[Any, Any]
else:
    Array = Any


class Runs(NamedTuple):
    """In reading order."""

    rows: Array
    firsts: Array
    ends: Array  # one past the last column

    @staticmethod
    def of(mask: Array) -> Runs:
        padded = np.zeros((mask.shape[0], mask.shape[1] + 2), bool)
        padded[:, 1:-1] = mask
        flat = padded.ravel()
        rows, columns = np.divmod(np.flatnonzero(flat[1:] != flat[:-1]), padded.shape[1])
        return Runs(rows[::2], columns[::2], columns[1::2])

    @property
    def lengths(self) -> Array:
        return self.ends - self.firsts

    def where(self, chosen: Array) -> Runs:
        return Runs(self.rows[chosen], self.firsts[chosen], self.ends[chosen])

    def labels(self, diagonal: bool = True) -> Array:
        """For each run, the first run of its region."""
        stride = int(self.ends.max(initial=0)) + 2
        firsts, ends = self.rows * stride + self.firsts, self.rows * stride + self.ends
        low = np.searchsorted(ends, firsts - stride - diagonal, "right")
        counts = np.searchsorted(firsts, ends - stride + diagonal) - low
        counts = np.maximum(counts, 0)
        below = np.repeat(np.arange(len(firsts)), counts)
        above = np.arange(len(below)) + np.repeat(low - (np.cumsum(counts) - counts), counts)
        labels = np.arange(len(firsts))
        while len(above):  # union-find, with every union of a round at once
            labels[np.maximum(above, below)] = np.minimum(above, below)
            while ((hopped := labels[labels]) != labels).any():
                labels = hopped
            above, below = labels[above], labels[below]
            above, below = above[above != below], below[above != below]
        return labels

    def spans(self, labels: Array) -> Array:
        """For each run, the longer side of the box round its region."""
        bottom, left, right = self.rows.copy(), self.firsts.copy(), self.ends.copy()
        np.maximum.at(bottom, labels, self.rows)
        np.minimum.at(left, labels, self.firsts)
        np.maximum.at(right, labels, self.ends)
        sides: Array = np.maximum(bottom - self.rows + 1, right - left)[labels]
        return sides

    def at(self, rows: Any, columns: Any) -> Any:
        """For each pixel, the last run that begins at or before it."""
        stride = max(int(self.ends.max()), int(np.max(columns))) + 1
        return (
            np.searchsorted(self.rows * stride + self.firsts, rows * stride + columns, "right") - 1
        )

    def cover(self, rows: Array, columns: Array) -> Array:
        """Whether each of these pixels is in a run."""
        run = self.at(rows, columns)
        covered: Array = (run >= 0) & (self.rows[run] == rows) & (columns < self.ends[run])
        return covered


def sampled(array: Array, side: int = 700) -> tuple[Array, int]:
    """Every so many rows and columns, and how many."""
    step = max(int((array.shape[0] * array.shape[1]) ** 0.5 / side), 1)
    return array[::step, ::step], step


def inner_runs(mask: Array) -> Array:
    """The lengths of some runs, across and down, that end at both sides within the picture."""
    lengths = []
    for lines in (mask, mask.T):
        runs = Runs.of(lines[:: len(lines) // 100 | 1])
        lengths.append(runs.lengths[(runs.firsts > 0) & (runs.ends < lines.shape[1])])
    return np.concatenate(lengths)


def is_one_wide(walls: Array) -> bool:
    """Whether walls and passages are both just one wide in many places."""
    return all(
        len(runs) and np.mean(runs == 1) >= 0.12 for runs in map(inner_runs, (walls, ~walls))
    )


def usual_width(mask: Array) -> float:
    """Across the strokes or passages of a mask: half of all runs go along them instead."""
    lengths = inner_runs(mask)
    return float(np.percentile(lengths, 35)) if len(lengths) else float(min(mask.shape))
