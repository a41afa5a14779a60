"""The scene that suits a problem."""

from importlib import import_module

from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.view.scene import Scene


def scene_for(name: str, job: Job[Course], explaining: bool = False) -> Scene:
    """Only the scene that is needed is imported, which keeps start-up short."""
    kind = type(job.plan.course).__module__.split(".")[1]
    if kind == "states":
        return Scene(name, job, explaining)
    scene: type[Scene] = getattr(
        import_module(f"mazesolver.view.{kind}.scene"), f"{kind.title()}Scene"
    )
    return scene(name, job, explaining)
