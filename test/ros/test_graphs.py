"""What a scene graph says beyond its boxes: names, descriptions and rooms."""

from dataclasses import replace

import numpy as np
import pytest

from capruner_core import Scene
from capruner_core.mapping.map_file import load_map, save_map
from capruner_core.scene.poses import make_pose
from capruner_ros import definitions
from capruner_ros.replay.recording import transforms
from helpers.messages import Rig, scene_graph
from helpers.scenes import box

DESK = box("desk", "desk", (1, -1, 0.25), names=["Bob's desk"], description="It wobbles.")
OFFICE = Scene.from_dict({
    "objects": [DESK],
    "rooms": [{"name": "office", "polygon": [[0, -2], [2, -2], [2, 0], [0, 0]]}],
})  # fmt: skip


def test_names_and_outlines_last_through_fusion_saving_and_loading(tmp_path):
    rig = Rig()
    rig.send("/tf_static", transforms(0, ("map", "site", make_pose((1, 1, 0)))))
    rig.send("/graph", scene_graph(replace(OFFICE, rooms=np.array([""], dtype=object)), "site"))
    rig.see(("desk", (2, 0, 0.25)), ("mug", (2.5, 0.5, 0.8)), ("bin", (3.5, 0, 0.2)))
    save_map(rig.pipeline.map.snapshot(), "map", tmp_path / "map.json")
    later = Rig()
    later.pipeline.map.reset(load_map(tmp_path / "map.json", "map"))
    later.see(("lamp", (1.5, -0.5, 1)))
    assert {item.label: (item.room, item.names, item.description) for item in later.objects} == {
        "desk": ("office", ("Bob's desk",), "It wobbles."),
        "mug": ("office", (), None),
        "lamp": ("office", (), None),
        "bin": (None, (), None),
    }
    assert later.pipeline.map.snapshot().outlines[0].polygon[0] == (1, -1)


def test_a_graph_in_the_first_releases_layout_is_read(flat):
    rig, earlier = Rig(), definitions.typestore(earlier=True)
    data = earlier.serialize_cdr(scene_graph(flat), definitions.SCENE_GRAPH)
    rig.pipeline.receive("/graph", definitions.SCENE_GRAPH, bytes(data), 0)
    assert (len(rig.objects), rig.problems) == (len(flat), "")


def test_a_bad_outline_is_named():
    rig, message = Rig(), scene_graph(OFFICE)
    del message.rooms[0].polygon[2:]
    rig.send("/graph", message)
    assert "room 'office': 'polygon' must be three or more" in rig.problems


def test_the_live_scene_tells_how_long_ago_each_object_was_seen():
    rig = Rig()
    rig.see(("person", (2, 0, 0.9)))
    first = rig.pipeline.scene()
    rig.tick(30)
    later = rig.pipeline.scene()
    assert later.time - later.last_seen == pytest.approx([30])
    assert later.index is first.index
