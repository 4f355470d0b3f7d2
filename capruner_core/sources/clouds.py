"""Turn a labelled point cloud or mesh into boxes, with open3d."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from capruner_core.scene import Scene
from capruner_core.support.arrays import Floats, Indices, on_plane
from capruner_core.support.errors import InputError
from capruner_core.support.extras import import_extra

LABEL_FIELDS = ("label", "labels", "semantic", "semantic_label", "class", "class_id", "category")
INSTANCE_FIELDS = ("instance", "instance_id", "instance_label", "object_id", "objectid")
VOXEL = 0.04  # metres
CLUSTER_GAP = 0.15
MIN_POINTS = 8
HEADINGS = np.exp(1j * np.radians(np.arange(-45, 45)))


def read_cloud(path: Path, names: Mapping[str, str]) -> Scene:
    """Read a PLY or PCD file whose points or vertices have a label, and perhaps an instance id."""
    open3d = import_extra("open3d", "open3d")
    with open3d.utility.VerbosityContextManager(open3d.utility.VerbosityLevel.Error):
        try:
            cloud = open3d.t.io.read_point_cloud(str(path))
        except RuntimeError as error:
            raise InputError(f"cannot read {path}: {error}") from error
    if cloud.is_empty():
        raise InputError(f"{path} holds no points that open3d can read")
    fields = {name.lower().removeprefix("scalar_"): v.numpy() for name, v in cloud.point.items()}
    label_field = next((name for name in LABEL_FIELDS if name in fields), None)
    if label_field is None:
        raise InputError(f"{path} has no 'label' field; it has {', '.join(sorted(fields))}")
    points, labels = fields["positions"].astype(float), fields[label_field].ravel().astype(int)
    instances = next((fields[name].ravel() for name in INSTANCE_FIELDS if name in fields), None)
    colors = fields.get("colors")
    if colors is not None and colors.dtype.kind == "f":
        colors = 255 * colors

    objects: list[dict[str, Any]] = []
    usable = np.flatnonzero(np.isfinite(points).all(axis=1) & (labels >= 0))
    for of_label in _groups(labels, usable):
        label = str(labels[of_label[0]])
        parts = (
            _clusters(open3d, points, of_label)
            if instances is None
            else _groups(instances, of_label)
        )
        for rows in (rows for rows in parts if len(rows) >= MIN_POINTS):
            color = None if colors is None else np.median(colors[rows], axis=0)
            entry = {"id": len(objects), "label": names.get(label, label), "color": color}
            objects.append(entry | _tightest_box(points[rows]))
    return Scene.from_dict({"objects": objects})


def _groups(keys: Indices, rows: Indices) -> Iterator[Indices]:
    ordered = rows[np.argsort(keys[rows], kind="stable")]
    return filter(len, np.split(ordered, np.flatnonzero(np.diff(keys[ordered])) + 1))


def _clusters(open3d: Any, points: Floats, rows: Indices) -> Iterator[Indices]:
    """Split one label's points where they lie apart. Voxels keep a dense scan from being slow."""
    voxels, owners = np.unique(np.floor(points[rows] / VOXEL), axis=0, return_inverse=True)
    thinned = open3d.geometry.PointCloud(open3d.utility.Vector3dVector(voxels * VOXEL))
    clusters = np.array(thinned.cluster_dbscan(CLUSTER_GAP, 1))[owners.ravel()]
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
