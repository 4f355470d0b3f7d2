"""Find tracks that are one object: two parts that grew together, or a detector's second box."""

import numpy as np

from capruner_core.mapping import extents
from capruner_core.mapping.association import WELL_CONTAINED, Rivals, as_furniture, boxes_of
from capruner_core.mapping.observation import Observation
from capruner_core.mapping.overlap import Upright, cheapest_first, neighbours, overlaps
from capruner_core.mapping.tracks import Tracks
from capruner_core.mapping.visibility import areas, shared_areas
from capruner_core.scene.columns import MAX_NAMES
from capruner_core.support.arrays import Indices, length

DOUBLE = 0.82  # of the smaller box, in the larger
MIN_FRAMES, SURE_FRAMES = 3, 6
FADING = 0.97  # of the counts, in each frame


def without_doubles(seen: Observation) -> Observation:
    """Drop each box that lies within a larger one of the same label."""
    objects = seen.objects
    boxes = as_furniture(Upright.of(objects), objects.labels)
    own, other = neighbours(boxes.centers, boxes)
    rank = np.argsort(np.argsort(length(objects.sizes), kind="stable"))
    keep = (objects.labels[own] == objects.labels[other]) & (rank[own] < rank[other])
    own, other = own[keep], other[keep]
    is_double = overlaps(boxes.take(own), boxes.take(other))[0] > DOUBLE
    if seen.shapes is not None:  # or it is the next chair, of which the larger box took in a part
        smaller, larger = seen.shapes.rectangles[own], seen.shapes.rectangles[other]
        is_double &= shared_areas(smaller, larger) > DOUBLE * areas(smaller)
    return seen.take(~np.isin(np.arange(len(objects)), own[is_double])) if is_double.any() else seen


def merge_twins(tracks: Tracks, rivals: Rivals, matched: Indices) -> None:
    """The better one detection fits two tracks, the more often both must be seen to stay two."""
    is_open = tracks["alive"][rivals.winners] & tracks["alive"][rivals.losers]
    winners, losers, likeness = (column[is_open] for column in rivals)
    if len(winners) == 0:
        return
    # The lesser of each pair keeps the count, for the one twin that it is most like.
    swap = tracks["hits"][winners] > tracks["hits"][losers]
    lesser, greater = np.where(swap, losers, winners), np.where(swap, winners, losers)
    order = np.argsort(-likeness, kind="stable")
    best = order[np.unique(lesser[order], return_index=True)[1]]
    together = np.isin(losers[best], matched)
    lesser, greater, likeness = lesser[best], greater[best], likeness[best]
    beside = tracks["beside_twin"][lesser] = FADING * tracks["beside_twin"][lesser] + together
    without = tracks["without_twin"][lesser] = FADING * tracks["without_twin"][lesser] + ~together
    same = (beside + without > MIN_FRAMES - 0.5) & (beside < likeness * (beside + without))
    contained, _ = overlaps(boxes_of(tracks, lesser), boxes_of(tracks, greater))
    same &= (contained > WELL_CONTAINED) | (without > SURE_FRAMES)
    same &= ~np.isin(greater, lesser[same])
    lesser, greater = lesser[same], greater[same]
    once = cheapest_first(lesser, greater, -likeness[same])
    if len(once):
        shares = np.minimum(tracks["found"][lesser[once]] / tracks["found"][greater[once]], 1)
        extents.join(tracks, greater[once], lesser[once], shares)
        merge(tracks, greater[once], lesser[once])


def merge(tracks: Tracks, rows: Indices, twins: Indices) -> None:
    """Give tracks all that is known of their twins, but for the extent, and remove those."""
    for field in ("hits", "proof", "found"):
        tracks[field][rows] += tracks[field][twins]
    for field in ("last_seen", "sight_lines", "span", "vouched"):
        tracks[field][rows] = np.maximum(tracks[field][rows], tracks[field][twins])
    for field in ("doubt", "gone", "overlooked", "born_at"):
        tracks[field][rows] = np.minimum(tracks[field][rows], tracks[field][twins])
    tracks.blend("color", rows, tracks["color"][twins], 0)
    for row, twin in zip(rows.tolist(), twins.tolist(), strict=True):
        labels, weights = zip(*tracks.votes(twin).items(), strict=True)
        tracks.vote(np.full(len(labels), row), np.array(labels, dtype=object), np.array(weights))
        names = dict.fromkeys(tracks["names"][row] + tracks["names"][twin])
        tracks["names"][row] = tuple(names)[:MAX_NAMES]
        for field in ("room", "description"):
            tracks[field][row] = tracks[field][row] or tracks[field][twin]
    tracks.remove(twins)
