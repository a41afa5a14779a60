"""The player as a quiz: the student picks each next node, and is told why when wrong."""

from rich.text import Text

from mazesolver.checking.turns import allowed_next, refuse_both_ways, why_not
from mazesolver.numerals import counted, figure
from mazesolver.search.steps import Entry
from mazesolver.view import explain
from mazesolver.view.frame import body_top, frame
from mazesolver.view.keyboard import Event, Mouse
from mazesolver.view.keys import Key, press, with_each
from mazesolver.view.layout import Block, beside, rendered
from mazesolver.view.lists import OPEN_HEADING, list_table, lists_width
from mazesolver.view.picture import Shot
from mazesolver.view.scene import Scene
from mazesolver.view.styles import ACCENT, BAD, FAINT, GOOD, PLAIN, STRONG, inert

MOST_LISTED = 500
WORDS = 3  # lines
_PLACES = {str(place + 1): place for place in range(9)}


class Quiz:
    def __init__(self, scene: Scene) -> None:
        """The scene's job is traced, and runs only as nodes are picked."""
        self._scene, self._job = scene, scene.timeline.job
        refuse_both_ways(self._job)
        self.over = False
        self.right = self.mistakes = 0
        self._words = Text("Which node is taken first?")
        self._choices: list[Entry] = []
        self._chosen = 0
        self._first_listed = self._top = self._panel_x = 0
        self._go_on()

    def keys(self) -> list[Key]:
        by_place = {} if self._has_numbers else with_each(self._pick_listed, _PLACES)
        by_arrows = with_each(self._choose, {"up": -1, "down": 1})
        by_arrows |= dict.fromkeys(("enter", " "), self._pick_chosen)
        return [
            Key(label="1-9", hint="pick", meaning="pick by place", actions=by_place),
            Key(label="↑↓ enter", hint="pick", meaning="choose, and pick", actions=by_arrows),
            Key(label="click", hint="pick", meaning="pick in the picture or the list", actions={}),
            Key(label="?", hint="show me", meaning="take the right one", actions={"?": self._show}),
            self._scene.tree_key(),
            Key(label="q", hint="quit", meaning="quit", actions={"q": self._quit}),
        ]

    def score(self) -> Text:
        picks = (f"{self.right:,} right", f"bold {GOOD}")
        return Text.assemble(
            picks, ", ", (counted(self.mistakes, "mistake"), BAD if self.mistakes else PLAIN)
        )

    def tick(self, seconds: float) -> bool:
        if self._job.outcome is None or self._scene.complete:
            return False
        self._scene.search_on()
        return True

    def frame(self, width: int, height: int) -> Block:
        scene, self._top = self._scene, body_top(height)

        def body(width: int, height: int) -> Block:
            rows = min(WORDS, height // 3)
            panel = max(min(lists_width(self._job.steps) - 6, width // 2), 1)
            self._panel_x = width - panel
            picture = scene.shown.draw(
                Shot(
                    position=scene.length,
                    width=max(width - panel, 1),
                    height=height - rows,
                    speed=1,
                )
            )
            above = beside(picture, self._list(panel, height - rows)) if width > 1 else picture
            return above + rendered(self._words, width, rows)

        return frame(
            (width, height),
            body=body,
            title=lambda: (scene.title(), scene.legend()),
            status=lambda: (scene.status(scene.length), self.score()),
            keys=self.keys(),
        )

    def handle(self, event: Event) -> None:
        if isinstance(event, Mouse):
            self._point(event._replace(y=event.y - self._top))
        elif named := self._named(event):
            self._pick(named)
        else:
            looking = [
                key for key in self._scene.shown.keys(self._job.expanded) if not key.inspects
            ]
            press([*looking, *self.keys()], event)

    @property
    def _has_numbers(self) -> bool:
        """Where nodes are called by digits, a digit picks by name and not by place."""
        return any(self._job.plan.names.label(one.node).isdigit() for one in self._choices)

    def _named(self, key: str) -> list[Entry]:
        """The choices that are called by this key. Whatever they are called, `q` quits."""
        label, name = self._job.plan.names.label, key.lower()
        return [] if name == "q" else [e for e in self._choices if label(e.node).lower() == name]

    def _quit(self) -> None:
        self.over = True

    def _choose(self, down: int) -> None:
        self._chosen = (self._chosen + down) % max(len(self._choices), 1)

    def _pick_chosen(self) -> None:
        self._pick(self._choices[self._chosen : self._chosen + 1])

    def _pick_listed(self, place: int) -> None:
        at = self._first_listed + place
        if place >= 0 and at < len(self._choices):
            self._pick([self._choices[at]])

    def _show(self) -> None:
        if self._choices:
            self._take(allowed_next(self._job, self._job.expanded)[0], Text("Shown: ", FAINT))

    def _point(self, mouse: Mouse) -> None:
        if mouse.action != "press":
            self._scene.point(mouse)
        elif mouse.x >= self._panel_x:
            self._pick_listed(mouse.y - 1)
        elif (node := self._scene.shown.node_at(mouse.x, mouse.y)) is not None and self._choices:
            allowed = allowed_next(self._job, self._job.expanded)
            if entries := [one for one in allowed + self._choices if one.node == node]:
                self._pick(entries)
            else:
                self._refuse(node)

    def _pick(self, entries: list[Entry]) -> None:
        allowed = allowed_next(self._job, self._job.expanded)
        if right := [entry for entry in entries if entry in allowed]:
            self.right += 1
            self._take(right[0], Text("Right. ", f"bold {GOOD}"))
        elif entries:
            self._refuse(entries[0].node)

    def _refuse(self, node: int) -> None:
        self.mistakes += 1
        why = inert(why_not(self._job, self._job.expanded, node))
        self._words = Text.assemble(("No: ", f"bold {BAD}"), why + ".")

    def _take(self, entry: Entry, remark: Text) -> None:
        job = self._job
        job.take(entry.number)
        said = explain.sentence(job.steps, job.expanded, ends=job.solved, names_ties=False)
        self._words = Text.assemble(remark, said)
        self._go_on()

    def _go_on(self) -> None:
        job, steps = self._job, self._job.steps
        job.advance(0)
        while job.outcome is None and not steps.open_list(job.expanded, 1):
            job.advance(1)
            bound = figure(steps.bound(job.expanded) or 0)
            self._words.append(
                f" The search begins again from the start, with the bound at {bound}."
            )
        waiting = [] if job.outcome is not None else steps.open_list(job.expanded, MOST_LISTED)
        # By name, so that the list does not give the answer away.
        self._choices = sorted(
            waiting, key=lambda one: (job.plan.names.label(one.node), one.number)
        )
        self._chosen = 0
        if job.outcome is not None:
            self._words.append(" That is the end.", STRONG)

    def _list(self, width: int, height: int) -> Block:
        algorithm = self._job.plan.rules.algorithm
        names = (
            ["depth"]
            if algorithm.depth_weight
            else [name for name in algorithm.figures if name != "f"]
        )
        grid = list_table(len(names))
        grid.add_row(Text(" Next?"), *map(Text, names), style=OPEN_HEADING)
        first = self._first_listed = max(self._chosen - height + 2, 0)
        for at, entry in enumerate(self._choices[first : first + height - 1], 1):
            key = str(at) if at < 10 and not self._has_numbers else " "
            name = Text.assemble((f" {key} ", ACCENT), explain.label(self._job.steps, entry.node))
            cells = (Text(figure(getattr(entry, one))) for one in names)
            grid.add_row(name, *cells, style="reverse" if first + at - 1 == self._chosen else PLAIN)
        return rendered(grid, width, height)
