"""Drive a camera through a scene, with a real detector's and a real localiser's faults."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.transform import Rotation

from capruner_core.mapping.lifting import ImageBoxes
from capruner_core.mapping.visibility import OPTICAL_IN_BODY, Camera, field_of_view
from capruner_core.scene import Scene, SceneObject
from capruner_core.scene.poses import Pose, make_pose, yaw_quaternion
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, term_of
from capruner_core.support.arrays import Floats, Indices, length
from capruner_core.support.errors import InputError
from capruner_ros.replay.faults import Faults, FaultyDetector
from capruner_ros.replay.rendering import NOTHING, Renderer, View

RATE = 10.0  # frames a second
FIELD_OF_VIEW = field_of_view(87, 70)
RANGE = 5.0
CAMERA_ON_ROBOT = (
    make_pose((0.1, 0, 1.2), Rotation.from_euler("y", 8, degrees=True).as_quat()) @ OPTICAL_IN_BODY
)
STOP_SPACING = 2.2  # metres between the places where the robot turns on the spot
MAX_STOPS = 400
FRAMES_A_TURN = 24
STEP = 0.15  # metres a frame
LAPS = 2
MOVE_AT, CLOSE_LOOP_AT = 0.45, 0.7  # as shares of the drive
DROPOUT_FRAMES = 15
PERSON, WALKING_SPEED = (0.4, 0.45, 1.75), 1.0
DEPTH_NOISE, HOLES = 0.0015, 0.02  # metres at 1 m, growing with its square; and a share of pixels
GREY = 150


@dataclass(frozen=True)
class Frame:
    time: float
    odom_in_map: Pose
    robot_in_odom: Pose
    camera: Camera  # where it truly is
    detections: ImageBoxes  # with their 3D boxes too, in the true map
    true_rows: Indices  # the scene's objects that were detected
    millimetres: Indices
    colors: Indices


def drive(scene: Scene, faults: Faults) -> Iterator[Frame]:
    """Yield the frames of two laps. By their end the world is exactly `scene`, and its people."""
    random = np.random.default_rng(faults.seed)
    route = _route(scene)
    floor = route[0][2, 3]
    before = _with_one_moved(scene, random) if faults.moved_object else scene
    heading = random.uniform(0, math.tau)
    full_drift = faults.loop_closure * np.array([math.cos(heading), math.sin(heading), 0])
    walks = [_walk(route, random) for _ in range(faults.people)]
    is_dark = np.repeat(random.random(len(route)) < faults.dropouts, DROPOUT_FRAMES)
    world = _with_people(scene, [walk[0] for walk in walks])
    renderer, detector = Renderer(world, floor), FaultyDetector(world, faults)
    for number, robot in enumerate(route):
        progress = number / len(route)
        world = _with_people(before if progress < MOVE_AT else scene, [w[number] for w in walks])
        view = renderer.view(world, Camera(robot @ CAMERA_ON_ROBOT, FIELD_OF_VIEW, RANGE))
        seen, rows = detector.detect(world, view)
        kept = np.flatnonzero(np.full(len(rows), not is_dark[number]))
        palette = np.nan_to_num(np.vstack([world.colors, [np.nan] * 3]), nan=GREY).astype(np.uint8)
        yield Frame(
            time=number / RATE,
            odom_in_map=make_pose(-full_drift * (progress >= CLOSE_LOOP_AT)),
            robot_in_odom=make_pose(full_drift * min(progress / CLOSE_LOOP_AT, 1)) @ robot,
            camera=view.camera,
            detections=ImageBoxes(seen.objects.take(kept), seen.rectangles[kept], {}),
            true_rows=rows[kept][(rows[kept] != NOTHING) & (rows[kept] < len(scene))],
            millimetres=_measured(view, random),
            colors=palette[view.owners],
        )


def _measured(view: View, random: np.random.Generator) -> Indices:
    depths = np.where(view.depths < 2 * RANGE, view.depths, 0)
    depths += DEPTH_NOISE * depths**2 * random.standard_normal(depths.shape, np.float32)
    return (1000 * depths * (random.random(depths.shape, np.float32) > HOLES)).astype(np.uint16)


def _walk(route: list[Pose], random: np.random.Generator) -> Floats:
    """Return where someone is in each frame, who walks to and fro where the robot drives."""
    places = np.array(route)[:, :3, 3]
    stops = random.uniform(places.min(axis=0), places.max(axis=0), (len(route), 3))
    times = np.cumsum(np.r_[0, length(np.diff(stops, axis=0))]) / WALKING_SPEED * RATE
    return np.column_stack([np.interp(range(len(route)), times, axis) for axis in stops.T])


def _with_people(scene: Scene, places: list[Floats]) -> Scene:
    people = [
        SceneObject(f"walker {number}", "person", (x, y, z + PERSON[2] / 2), PERSON)
        for number, (x, y, z) in enumerate(places)
    ]
    return scene.join(Scene.from_objects(people))


def _route(scene: Scene) -> list[Pose]:
    """Go up and down the ground storey in rows. The robot is a ghost: it drives through things."""
    index = scene.index
    points = scene.centers[index.storeys == 0, :2]
    low, high = points.min(axis=0), points.max(axis=0)
    counts = np.maximum(np.ceil((high - low) / STOP_SPACING), 2).astype(int)
    if counts.prod() > MAX_STOPS:
        raise InputError(
            f"the scene covers more than the limit of {MAX_STOPS * STOP_SPACING**2:.0f} m2"
        )
    middle, half = (low + high) / 2, np.maximum((high - low) / 2 * (1 - 1 / counts), 0.6)
    xs, ys = map(np.linspace, middle - half, middle + half, counts)
    stops = [complex(x, y) for row, y in enumerate(ys) for x in xs[:: -1 if row % 2 else 1]] * LAPS
    floor, yaw, route = index.levels[0] + index.origin[2], 0.0, []
    for here, there in zip(stops, [*stops[1:], stops[-1]], strict=True):
        onward = float(np.angle(there - here))
        turn = math.tau + (onward - yaw) % math.tau
        spin = np.linspace(yaw, yaw + turn, round(FRAMES_A_TURN * turn / math.tau), endpoint=False)
        walk = np.linspace(here, there, math.ceil(abs(there - here) / STEP), endpoint=False)
        steps = [*((here, angle) for angle in spin), *((place, onward) for place in walk)]
        route += [make_pose((p.real, p.imag, floor), yaw_quaternion(angle)) for p, angle in steps]
        yaw = onward
    return route


def _with_one_moved(scene: Scene, random: np.random.Generator) -> Scene:
    """Start one small object 1.5 m towards the scene's middle from where it belongs."""
    portable = np.array([term_of(label).kind not in STRUCTURE_KINDS for label in scene.labels])
    rows = np.flatnonzero(portable & (scene.sizes.max(axis=1) < 1))
    if len(rows) == 0:
        return scene
    row, centers = random.choice(rows), scene.centers.copy()
    inward = centers[:, :2].mean(axis=0) - centers[row, :2] + 1e-3
    centers[row, :2] += 1.5 * inward / length(inward)
    return replace(scene, centers=centers)
