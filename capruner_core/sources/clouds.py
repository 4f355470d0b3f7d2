"""Turn a labelled point cloud or mesh into boxes."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from capruner_core.scene import Scene
from capruner_core.sources.ply import read_vertices
from capruner_core.support.arrays import Floats, Indices, on_plane
from capruner_core.support.errors import InputError
from capruner_core.support.extras import import_extra
from capruner_core.support.files import blaming, format_of

Columns = dict[str, NDArray[Any]]

CHANNELS = ("red", "green", "blue")
LABEL_FIELDS = ("label", "labels", "semantic", "semantic_label", "class", "class_id", "category")
INSTANCE_FIELDS = ("instance", "instance_id", "instance_label", "object_id", "objectid")
VOXEL = 0.04  # metres
CLUSTER_GAP = 0.15
MIN_POINTS = 8
HEADINGS = np.exp(1j * np.radians(np.arange(-45, 45)))


def read_cloud(path: Path, names: Mapping[str, str]) -> Scene:
    """Read a PLY or PCD file whose points or vertices have a label, and perhaps an instance id."""
    with blaming(path):
        columns = _read_ply(path) if format_of(path) == ".ply" else _read_pcd(path)
        fields = {name.lower().removeprefix("scalar_"): values for name, values in columns.items()}
        return _boxes(fields, names)


def _read_ply(path: Path) -> Columns:
    try:
        with path.open("rb") as file:
            return read_vertices(file)
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}") from error


def _read_pcd(path: Path) -> Columns:
    open3d = import_extra("open3d", "open3d")
    with open3d.utility.VerbosityContextManager(open3d.utility.VerbosityLevel.Error):
        try:
            cloud = open3d.t.io.read_point_cloud(str(path))
        except RuntimeError as error:
            raise InputError(f"it cannot be read: {error}") from error
    if cloud.is_empty():
        raise InputError("it holds no points that open3d can read")
    columns: Columns = {}
    for name, values in cloud.point.items():
        parts = {"positions": "xyz", "colors": CHANNELS}.get(name, [name])
        columns.update(zip(parts, values.numpy().T, strict=False))
    return columns


def _boxes(fields: Columns, names: Mapping[str, str]) -> Scene:
    label_field = next((name for name in LABEL_FIELDS if name in fields), "label")
    for name in (*"xyz", label_field):
        if name not in fields:
            raise InputError(f"it has no '{name}' field; it has {', '.join(sorted(fields))}")
    points = np.column_stack([fields[axis] for axis in "xyz"]).astype(float)
    labels, colors = np.nan_to_num(fields[label_field], nan=-1).astype(np.int64), _colors(fields)
    instances = next((fields[name] for name in INSTANCE_FIELDS if name in fields), None)

    objects: list[dict[str, Any]] = []
    usable = np.flatnonzero(np.isfinite(points).all(axis=1) & (labels >= 0))
    for of_label in _groups(labels, usable):
        label = str(labels[of_label[0]])
        parts = _clusters(points, of_label) if instances is None else _groups(instances, of_label)
        for rows in (rows for rows in parts if len(rows) >= MIN_POINTS):
            color = None if colors is None else np.median(colors[rows], axis=0)
            entry = {"id": len(objects), "label": names.get(label, label), "color": color}
            objects.append(entry | _tightest_box(points[rows]))
    return Scene.from_dict({"objects": objects})


def _colors(fields: Columns) -> Floats | None:
    """Return 0 to 255, from fractions, bytes or the 16 bits that scanners write."""
    if not fields.keys() >= set(CHANNELS):
        return None
    colors = np.column_stack([fields[channel] for channel in CHANNELS])
    if colors.dtype.kind == "f" and colors.max() <= 1:
        return 255 * colors
    return colors / (257 if colors.max() > 255 else 1)


def _groups(keys: Indices, rows: Indices) -> Iterator[Indices]:
    ordered = rows[np.argsort(keys[rows], kind="stable")]
    return filter(len, np.split(ordered, np.flatnonzero(np.diff(keys[ordered])) + 1))


def _clusters(points: Floats, rows: Indices) -> Iterator[Indices]:
    """Split one label's points where they lie apart. Voxels keep a dense scan from being slow."""
    voxels, owners = np.unique(np.floor(points[rows] / VOXEL), axis=0, return_inverse=True)
    near = KDTree(voxels).query_pairs(CLUSTER_GAP / VOXEL, output_type="ndarray")
    links = coo_array((np.ones(len(near), dtype=bool), near.T), shape=(len(voxels), len(voxels)))
    clusters = connected_components(links, directed=False)[1][owners.ravel()]
    return (rows[part] for part in _groups(clusters, np.arange(len(rows))))


def _tightest_box(points: Floats) -> dict[str, Any]:
    """Return the upright box with the smallest footprint."""
    places = on_plane(points)
    turned = places[:: len(places) // 2000 + 1] * HEADINGS.conj()[:, None]
    heading = HEADINGS[(np.ptp(turned.real, axis=1) * np.ptp(turned.imag, axis=1)).argmin()]
    aligned = places * heading.conj()
    local = np.column_stack([aligned.real, aligned.imag, points[:, 2]])
    low, high = local.min(axis=0), local.max(axis=0)
    middle = on_plane((low + high) / 2) * heading
    center = (middle.real, middle.imag, (low[2] + high[2]) / 2)
    return {"center": center, "size": high - low, "yaw": np.angle(heading)}
