"""Time rooms and teaching in the real node, over DDS, on a grid of rooms that hold 40 objects each.

python -m capruner_training.benchmark.teaching --objects 400 --objects 100000
"""

import math
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import numpy as np
from nav_msgs.msg import MapMetaData, OccupancyGrid
from rclpy.qos import DurabilityPolicy, QoSProfile

from capruner_core.cli.reporting import print_figures
from capruner_core.mapping.map_file import save_map
from capruner_core.support.errors import ModelError
from capruner_ros import srv
from capruner_ros.node.client import Client, keep_local, node_process
from capruner_training.benchmark.scenes import ROOM_OBJECTS, ROOM_PITCH, SENTENCES, building
from capruner_training.benchmark.timing import megabytes, milliseconds, summary

RESOLUTION = 0.05


def grid_for(objects: int) -> Any:
    room = np.zeros([round(ROOM_PITCH / RESOLUTION)] * 2, dtype=np.int8)
    room[:2] = room[:, :2] = 100
    room[:2, 20:38] = room[20:38, :2] = 0  # two doors
    cells = np.tile(room, [math.ceil(math.sqrt(objects / ROOM_OBJECTS))] * 2)
    grid = OccupancyGrid(
        info=MapMetaData(resolution=RESOLUTION, width=len(cells), height=len(cells))
    )
    grid.data.frombytes(cells.tobytes())
    return grid


def measure(objects: int, path: Path) -> dict[str, object]:
    scene = building(objects)
    save_map(replace(scene, rooms=np.full_like(scene.rooms, "")), "map", path)
    with node_process(map_file=path) as node, Client() as client:

        def call(kind: Any, name: str, **fields: object) -> Any:
            return client.call(kind, f"capruner/{name}", **fields)

        def query_ms() -> list[float]:
            return milliseconds(lambda: client.ask(SENTENCES["short"]), 1)

        if (first := client.ask_until(SENTENCES["short"])).status == first.ERROR:
            raise ModelError(first.message)
        before, meanwhile = query_ms(), []
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        client.node.create_publisher(OccupancyGrid, "map", latched).publish(grid_for(objects))
        started = time.perf_counter()
        while not (rooms := call(srv.ListRooms, "list_rooms").total):
            meanwhile += query_ms()
        seconds = time.perf_counter() - started
        listing = milliseconds(lambda: call(srv.ListObjects, "list_objects"), 1)
        edits = milliseconds(lambda: call(srv.EditObject, "edit_object", id="1", names=["a"]), 1)
        edit = client.start_call(srv.EditObject, "capruner/edit_object", id="2", names=["b"])
        editing: list[float] = []
        while not edit.done():
            started = time.perf_counter()
            client.ask(SENTENCES["short"])
            editing.append(1e3 * (time.perf_counter() - started))
        threads = Path(f"/proc/{node.pid}/task").glob("*/children")
        workers = [int(pid) for file in threads for pid in file.read_text().split()]
        return {
            "rooms": rooms,
            "found_after_s": round(seconds, 1),
            "query_ms": summary(before)["median_ms"],
            "meanwhile_ms": summary(meanwhile)["median_ms"],
            "meanwhile_p99_ms": summary(meanwhile)["p99_ms"],
            "page_ms": summary(listing)["median_ms"],
            "stored_edit_ms": summary(edits)["median_ms"],
            "query_meanwhile_ms": summary(editing)["median_ms"],
            "at_worst_ms": round(max(editing)),
            "worker_peak_MB": max(megabytes(pid, peak=True) for pid in workers),
        }


@click.command(help=__doc__)
@click.option("--objects", "sizes", type=click.IntRange(5), multiple=True, default=(400, 100_000))
def main(sizes: tuple[int, ...]) -> None:
    keep_local()
    with tempfile.TemporaryDirectory() as folder:
        print_figures({f"{n:,} objects": measure(n, Path(folder, f"{n}.json")) for n in sizes})


if __name__ == "__main__":
    main()
