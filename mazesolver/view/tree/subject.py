"""A problem that has no picture of its own, and is shown as its search tree."""

from mazesolver.search.course import Course
from mazesolver.search.job import Job
from mazesolver.view.subject import Subject
from mazesolver.view.timeline import Timeline
from mazesolver.view.tree.picture import TreePicture


class TreeSubject(Subject[Course]):
    def depict(self, job: Job) -> TreePicture:
        return TreePicture(Timeline(job))
