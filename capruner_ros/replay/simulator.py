"""Drive a camera through a scene, with a real detector's and a real localiser's faults."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from pydantic import Field
from scipy.spatial.transform import Rotation

from capruner_core.mapping.visibility import OPTICAL_IN_BODY, Camera, FieldOfView, are_hidden
from capruner_core.scene import Scene
from capruner_core.scene.poses import Boxes, Pose, make_pose, move, move_back, yaw_quaternion
from capruner_core.scene.vocabulary import STRUCTURE_KINDS, term_of
from capruner_core.support.arrays import Floats, Indices, length
from capruner_core.support.errors import InputError
from capruner_core.support.settings import Settings

RATE = 10.0  # frames a second
FIELD_OF_VIEW = FieldOfView.from_degrees(87, 70)
RANGE = 5.0
CAMERA_ON_ROBOT = (
    make_pose((0.1, 0, 1.2), Rotation.from_euler("y", 8, degrees=True).as_quat()) @ OPTICAL_IN_BODY
)
LOOKED_AT = np.array([(0, 0, 0), *((x, y, 0.4) for x in (-0.4, 0.4) for y in (-0.4, 0.4))])
STOP_SPACING = 2.2  # metres between the places where the robot turns on the spot
MAX_STOPS = 400
FRAMES_A_TURN = 24
STEP = 0.15  # metres a frame
LAPS = 2
MOVE_AT, CLOSE_LOOP_AT = 0.45, 0.7  # as shares of the drive


class Faults(Settings):
    """`capruner simulate --help` says what each is."""

    noise: float = Field(default=0.05, ge=0, le=1)
    misses: float = Field(default=0.2, ge=0, lt=1)
    label_flips: float = Field(default=0.05, ge=0, lt=1)
    false_positives: float = Field(default=0.2, ge=0, le=100)
    loop_closure: float = Field(default=0.5, ge=0, le=10)
    moved_object: bool = True
    track_ids: bool = False
    seed: int = Field(default=0, ge=0)


@dataclass(frozen=True)
class Frame:
    time: float
    odom_in_map: Pose
    robot_in_odom: Pose
    detections: Boxes  # in the camera's optical frame
    true_rows: Indices  # the scene's objects that were detected


def drive(scene: Scene, faults: Faults) -> Iterator[Frame]:
    """Yield the frames of two laps. By their end the world is exactly `scene`."""
    random = np.random.default_rng(faults.seed)
    route = _route(scene)
    before = _with_one_moved(scene, random) if faults.moved_object else scene
    heading = random.uniform(0, math.tau)
    full_drift = faults.loop_closure * np.array([math.cos(heading), math.sin(heading), 0])
    for number, robot in enumerate(route):
        progress = number / len(route)
        world = before if progress < MOVE_AT else scene
        camera = Camera(robot @ CAMERA_ON_ROBOT, FIELD_OF_VIEW, RANGE)
        visible = _visible(world, camera)
        rows = visible[random.random(len(visible)) >= faults.misses]
        seen = _spoil(world.take(rows), scene, faults, random)
        seen = seen.join(_phantoms(scene, camera, faults, random))
        in_camera = replace(seen, centers=move_back(camera.pose, seen.centers))
        yield Frame(
            time=number / RATE,
            odom_in_map=make_pose(-full_drift * (progress >= CLOSE_LOOP_AT)),
            robot_in_odom=make_pose(full_drift * min(progress / CLOSE_LOOP_AT, 1)) @ robot,
            detections=Boxes(in_camera, camera.pose[:3, :3].T @ Boxes.upright(seen).rotations),
            true_rows=rows,
        )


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


def _visible(world: Scene, camera: Camera) -> Indices:
    """An object is visible if its centre is, or one of four points near its top corners."""
    offsets = np.einsum(
        "nij,npj->npi", Boxes.upright(world).rotations, world.sizes[:, None] * LOOKED_AT
    )
    points = (world.centers[:, None] + offsets).reshape(-1, 3)
    framed = np.flatnonzero(camera.frames(points))
    near = length(world.centers - camera.position) < RANGE + length(world.sizes) / 2
    boxes = (world.centers[near], world.sizes[near], world.yaws[near])
    return np.unique(framed[~are_hidden(camera.position, points[framed], *boxes)] // len(LOOKED_AT))


def _spoil(seen: Scene, scene: Scene, faults: Faults, random: np.random.Generator) -> Scene:
    count = len(seen)

    def noise(*shape: int) -> Floats:
        return random.normal(0, faults.noise, shape)

    flipped = random.random(count) < faults.label_flips
    return replace(
        seen,
        ids=np.array([str(key) * faults.track_ids for key in seen.ids], dtype=object),
        labels=np.where(flipped, random.choice(scene.labels, count), seen.labels),
        centers=seen.centers + noise(count, 3),
        sizes=seen.sizes * np.exp(2 * noise(count, 3)),
        yaws=seen.yaws + noise(count),
        scores=random.uniform(0.6, 1, count),
    )


def _phantoms(scene: Scene, camera: Camera, faults: Faults, random: np.random.Generator) -> Scene:
    count = random.poisson(faults.false_positives)
    edge = np.array([FIELD_OF_VIEW.horizontal, FIELD_OF_VIEW.vertical])
    rays = np.column_stack([random.uniform(-edge, edge, (count, 2)), np.ones(count)])
    return replace(
        scene.take(random.integers(len(scene), size=count)),
        ids=np.full(count, "", dtype=object),
        centers=move(camera.pose, rays * random.uniform(1, 4, (count, 1))),
        scores=random.uniform(0.3, 0.8, count),
    )
