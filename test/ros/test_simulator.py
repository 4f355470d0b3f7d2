"""The simulator is as unkind as it says."""

from collections import defaultdict

import numpy as np

from capruner_ros.replay.faults import Faults
from capruner_ros.replay.simulator import drive
from helpers.scenes import box, scene_of

KIND = {"noise": 0, "misses": 0, "label_flips": 0, "false_positives": 0, "double_boxes": 0}
KIND |= {"dropouts": 0, "people": 0, "moved_object": False}
ROOM = scene_of(
    box("a", "wardrobe", (2.1, 0, 1), (0.6, 3, 2)),
    box("b", "fridge", (-2, 0, 0.9), (0.7, 0.7, 1.8)),
)


def test_a_box_covers_only_what_shows():
    seen = [frame.detections.objects for frame in drive(ROOM, Faults(**KIND))]
    wardrobes = np.vstack([each.centers[each.labels == "wardrobe"] for each in seen])
    assert np.median(wardrobes[:, 0]) < 1.9  # its front
    assert np.ptp(wardrobes[:, 1]) > 1.5  # cropped, at one end and then the other


def test_a_miss_mostly_lasts_while_the_viewpoint_does():
    by_frame = defaultdict(list)
    for misses in (0, 0.5):
        for frame in drive(ROOM, Faults(**KIND | {"misses": misses})):
            by_frame[misses].append([row in frame.true_rows for row in (0, 1)])
    visible, found = np.array(by_frame[0]), np.array(by_frame[0.5])
    assert 0.2 < found[visible].mean() < 0.8
    assert (found[1:] == found[:-1])[visible[1:] & visible[:-1]].mean() > 0.7  # by chance, 0.5
