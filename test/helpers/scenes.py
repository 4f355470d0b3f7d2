from pathlib import Path

from hypothesis import strategies as st

from capruner_core import Scene

ROOT = Path(__file__).parents[2]
FLAT = ROOT / "examples" / "flat.yaml"
LABELS = ["chair", "table", "window", "lamp", "door", "mug", "wall"]


def box(identity, label, center, size=(0.5, 0.5, 0.5), **optional):
    return {"id": identity, "label": label, "center": list(center), "size": list(size), **optional}


def scene_of(*objects):
    return Scene.from_dict({"objects": list(objects)})


def row_of_labels(*labels):
    return scene_of(*(box(n, label, (n, 0, 0.25)) for n, label in enumerate(labels)))


def _decimetres(low, high):
    """A coarse grid makes ties common, and ties are where order could leak in."""
    return st.integers(low, high).map(lambda value: value / 10)


object_lists = st.lists(
    st.tuples(
        st.sampled_from(LABELS),
        st.tuples(_decimetres(-40, 40), _decimetres(-40, 40), _decimetres(0, 20)),
        st.tuples(*[_decimetres(1, 15)] * 3),
    ),
    min_size=2,
    max_size=60,
).map(lambda items: [box(n, *item) for n, item in enumerate(items)])
