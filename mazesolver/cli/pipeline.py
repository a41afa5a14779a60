"""What every solving command does with its problem: plan, play, finish, report."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from rich.text import Text

from mazesolver.checking.answers import Verdict, named_answer, read_answers
from mazesolver.checking.marking import Marks, mark
from mazesolver.checking.order import OrderChecker
from mazesolver.checking.path import PathChecker
from mazesolver.cli.inputs import Subject, same_file
from mazesolver.cli.json_output import result_json
from mazesolver.cli.options import Showing, Teaching
from mazesolver.cli.status import NO_PATH, OF_RESULT, SOLVED
from mazesolver.errors import InputError, quoted
from mazesolver.files import STANDARD_INPUT, naming, read_bytes
from mazesolver.search import job as jobs
from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.search.options import Options
from mazesolver.search.plan import Question
from mazesolver.solver import with_movement
from mazesolver.text import Document
from mazesolver.view import explain, screen, terminal
from mazesolver.view.editor.saving import MazeFile
from mazesolver.view.export import check_suffix, export
from mazesolver.view.marks import marks_report
from mazesolver.view.meter import Meter, finish
from mazesolver.view.playing import play_scene
from mazesolver.view.quiz import Quiz
from mazesolver.view.scene import Scene
from mazesolver.view.scenes import scene_for
from mazesolver.view.summary import note_lines, reading_lines
from mazesolver.view.tree_view import printed_tree

type Checks = list[tuple[str, Marks, bool]]  # of what, the marks, and whether from a file


def is_animated(showing: Showing, teaching: Teaching | None = None) -> bool:
    prints = teaching and (
        teaching.tree or (teaching.check_order, teaching.check_path) != (None, None)
    )
    still = showing.final or showing.json or showing.show == "question" or prints
    return not still and terminal.is_interactive()


def begin(subject: Subject, options: Options, traced: bool) -> Job[Course]:
    with Meter() as meter:
        options = replace(
            options,
            traced=traced,
            progress=lambda done: meter.update("Building tables, once", done),
        )
        problem = with_movement(subject.problem, subject.movement)
        return jobs.begin(Question(problem, subject.start, subject.goal), options)


def present(
    subject: Subject,
    options: Options,
    showing: Showing,
    teaching: Teaching,
    heading: Iterable[Text] = (),
    file: MazeFile | None = None,
) -> int:
    """The exit status. `file` is where the editor would save."""
    check_export(showing.export, subject)
    animated = is_animated(showing, teaching)
    if teaching.quiz and not animated:
        raise InputError("--quiz is played in a terminal, and not with --final, --json or a check")
    traced = teaching.explain or teaching.tree or teaching.quiz or teaching.check_order is not None
    shown = (animated and subject.plays_search) or (showing.export and subject.exports_search)
    job = begin(subject, options, traced or (bool(shown) and showing.show != "path"))
    checks = _checks(job, teaching)

    if teaching.quiz:
        screen.run(quiz := Quiz(scene_for(subject.name, job)))
        terminal.show([Text.assemble(f"{subject.name}: ", quiz.score())])
        return NO_PATH if quiz.mistakes else SOLVED
    scene = scene_for(subject.name, job, teaching.explain)
    if animated and (job.trace or not job.plan.course.hopeless):
        if not play_scene(scene, showing.speed, showing.paused, file):
            return SOLVED
        scene = scene if scene.timeline.job is job else scene_for(subject.name, job)
    result = finish(job)
    job.plan.course.pool.release()
    scene.finish()

    if showing.export is not None:
        export(scene, showing.export, showing.show == "question")
    if showing.json:
        every = [item for _, marks, _ in checks for item in marks] if checks else None
        sys.stdout.writelines(result_json(job, teaching.explain, every))
        print()
    else:
        terminal.show(chain(heading, _report(scene, teaching, checks, animated)))
    if checks:
        return SOLVED if all(one.right for _, marks, _ in checks for _, one in marks) else NO_PATH
    return OF_RESULT[result.status]


def _report(scene: Scene, teaching: Teaching, checks: Checks, animated: bool) -> Iterator[Text]:
    job = scene.timeline.job
    result = job.finish()
    if checks:
        yield from note_lines(result.notes) + reading_lines(scene.problem.read_as)
        for check in checks:
            yield from marks_report(*check)
        return
    tabled, stopped = teaching.explain and not animated, result.status == "gave-up"
    if tabled:
        yield from explain.step_table(job.steps, stopped)
    if teaching.tree:
        width = terminal.printing_width() or 100
        yield from printed_tree(job.steps, scene.face, job.solved, width)
    yield from scene.report()
    if tabled:
        yield explain.order_line(job.steps, stopped)


def check_export(path: Path | None, subject: Subject) -> None:
    if path is None:
        return
    check_suffix(path)
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"--export: cannot make a file at {quoted(path, 200)}; check the folder")
    if any(same_file(path, source) for source in subject.sources):
        raise InputError("--export would overwrite the input itself; choose another name")


def _checks(job: Job[Course], teaching: Teaching) -> Checks:
    checks = []
    if teaching.check_order is not None:
        checks.append(("order", *_marked(teaching.check_order, OrderChecker(job).check)))
    if teaching.check_path is not None:
        checks.append(("path", *_marked(teaching.check_path, PathChecker(job).check)))
    return checks


def _marked(argument: str, check: Callable[[str], Verdict]) -> tuple[Marks, bool]:
    """The marks, and whether the argument named a file."""
    looks_like_file = re.fullmatch(r"[^,]*\.(txt|csv|tsv|md)", argument)
    exists = os.path.exists(argument) and not os.path.isdir(argument)
    if not (argument == STANDARD_INPUT or exists or looks_like_file):
        return mark([named_answer(argument, "answer")], check), False
    with naming(argument):
        answers = list(read_answers(Document(read_bytes(argument))))
        if not answers:
            raise InputError("the file holds no answers")
    return mark(answers, check), True
