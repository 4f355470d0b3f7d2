"""A query takes the last snapshot of a large map, which may be only so far behind."""

import pytest

from capruner_core.atlas.recent import LAG_AN_OBJECT, LARGE, RecentMap
from capruner_core.scene.poses import make_pose
from helpers.messages import Rig
from helpers.scenes import box, scene_of

LAG = LARGE * LAG_AN_OBJECT


class Live(Rig):
    def __init__(self, objects=LARGE):
        super().__init__(confirmations=1)
        self.clock = 0.0
        self.recent = self.pipeline.recent = RecentMap(self.pipeline.atlas, lambda: self.clock)
        self.pipeline.atlas.reset(scene_of(*(box(n, "crate", (n, 50, 0)) for n in range(objects))))
        self.pipeline.scene()
        self.notice("chair", 0)

    def notice(self, label, y):
        self.see((label, (3, y, 0.5)), frames=1)
        self.recent.keep_up()

    def shows(self, label):
        return label in self.pipeline.scene().labels


def test_a_query_builds_nothing_between_two_snapshots():
    live = Live()
    index = live.pipeline.scene().index
    live.notice("mug", 1)
    assert live.pipeline.scene().index is index
    live.clock += 0.6 * LAG
    live.recent.keep_up()
    assert live.shows("mug")


def test_a_snapshot_that_nobody_kept_up_is_not_served():
    live = Live()
    live.notice("mug", 1)
    live.clock += 1.1 * LAG
    assert live.shows("mug")


def test_a_frame_after_a_quiet_time_shows_at_once():
    live = Live()
    live.clock += 10
    live.recent.keep_up()
    live.notice("mug", 1)
    assert live.shows("mug")


def test_a_small_map_is_never_behind():
    live = Live(objects=40)
    live.notice("mug", 1)
    assert live.shows("mug")


def test_an_edit_shows_at_once():
    live = Live()
    live.pipeline.atlas.edit_object("7", label="pallet")
    assert live.shows("pallet")
    live.recent.keep_up()
    live.pipeline.atlas.reset()
    assert len(live.pipeline.scene()) == 0


def test_a_loop_closure_shows_at_once():
    live = Live()
    live.correction = make_pose((0, 1, 0))
    live.notice("chair", 0)
    scene = live.pipeline.scene()
    assert scene.centers[scene.labels == "chair", 1] == pytest.approx([1])
