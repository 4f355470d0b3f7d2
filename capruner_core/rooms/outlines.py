"""From a grid to the outline of each space in it."""

import numpy as np
import shapely
from scipy import ndimage
from skimage.measure import find_contours

from capruner_core.navigation.grid import Grid
from capruner_core.rooms.doorways import divide_at_doorways
from capruner_core.rooms.floor_plan import CELL, FloorPlan, corner_of, draw_floor_plan, widened
from capruner_core.rooms.furniture import unfurnished
from capruner_core.rooms.open_plan import divide_by_contents
from capruner_core.scene import Scene
from capruner_core.scene.rooms import MAX_CORNERS
from capruner_core.support.arrays import Flags

INTO_FURNITURE, INTO_WALLS = 6, 2  # cells; the second holds beyond the floor's bounding box
TOLERANCE = 0.08  # metres

Polygon = tuple[tuple[float, float], ...]


def find_outlines(grid: Grid, objects: Scene, level: float) -> list[Polygon]:
    """`objects` are those on the grid's storey, whose floor is at the height `level`."""
    plan = draw_floor_plan(grid)
    if plan is None:
        return []
    plan = unfurnished(plan, objects, level)
    spaces = divide_by_contents(plan, divide_at_doorways(plan.floor), objects)
    # Each space takes in what bounds it, which may be furniture that the map lacks.
    distances, nearest = ndimage.distance_transform_cdt(spaces == 0, return_indices=True)
    grown = spaces[tuple(nearest)] * (distances <= INTO_FURNITURE)
    boxes = (widened(box, INTO_WALLS) for box in ndimage.find_objects(spaces))
    return [
        _trace(plan, grown[box] == number, corner_of(box)) for number, box in enumerate(boxes, 1)
    ]


def _trace(plan: FloorPlan, cells: Flags, corner: complex) -> Polygon:
    contours = find_contours(np.pad(cells, 1), 0.5)
    shape = max(map(shapely.Polygon, contours), key=lambda polygon: polygon.area)
    tolerance = TOLERANCE / CELL
    while len((simple := shape.simplify(tolerance)).exterior.coords) > MAX_CORNERS:
        tolerance *= 2
    ys, xs = np.array(simple.exterior.coords[:-1]).T - 1
    return tuple(
        (round(p.real, 2), round(p.imag, 2)) for p in plan.to_map(corner + xs + 1j * ys).tolist()
    )
