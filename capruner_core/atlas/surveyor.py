"""Keep an atlas's rooms up to date with the grid and the objects."""

from capruner_core.atlas.atlas import Atlas, room_names
from capruner_core.navigation.grid import Grid
from capruner_core.rooms.found import FoundRoom
from capruner_core.scene import Scene
from capruner_core.support.worker import Run, run_here

PERIOD = 2.0  # seconds between surveys, at least


class Surveyor:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._surveyed: tuple[Grid | None, object] = (None, None)

    def update(self, grid: Grid, run: Run = run_here) -> None:
        """Find the rooms, unless nothing has changed since they were found."""
        edition = self._atlas.edition()
        if self._surveyed[0] is grid and self._surveyed[1] is edition:
            return
        self._surveyed = grid, edition  # a grid that is refused is not tried again
        scene, known = edition.scene, edition.rooms.found
        boxes = Scene(scene.ids, scene.labels, scene.centers, scene.sizes, scene.yaws)
        taken = set(room_names(scene)) - {found.room.name for found in known}
        bare = Grid(grid.cells, grid.resolution, grid.origin)  # without what it has worked out
        self._atlas.take_survey(edition, run(_survey, bare, boxes, known, taken))


def _survey(
    grid: Grid, objects: Scene, known: tuple[FoundRoom, ...], taken: set[str]
) -> tuple[FoundRoom, ...]:
    from capruner_core.rooms.survey import survey  # only the worker needs scikit-image

    return survey(grid, objects, known, taken)
