"""Which of a bag's topics to replay."""

from capruner_core.support.errors import InputError
from capruner_ros import definitions, names
from capruner_ros.images import is_named_like
from capruner_ros.producers import PRODUCERS, yolo
from capruner_ros.settings import NodeSettings

Topics = dict[str, str]  # each one's type


def choose_topics(topics: Topics, settings: NodeSettings, namespace: str | None) -> Topics:
    """Use one robot's topics of each type, but where the parameters name theirs, only those."""
    transforms = _of_type(topics, definitions.TRANSFORMS)
    robots = {names.split(topic)[0] for topic in transforms if _is_tf(topic)}
    namespace = _sole_robot(transforms) if namespace is None else names.resolve(namespace)
    others = {robot for robot in robots if not names.is_within(namespace, robot)}
    ours = {t for t in topics if not any(names.is_within(t, other) for other in others)}

    chosen = set()
    for topic in names.TF_TOPICS:
        chosen |= {names.resolve(topic[1:], namespace)} & transforms or {topic} & transforms
    if not robots:
        chosen = transforms  # recorded under names of their own
    elif not chosen:
        raise InputError(f"it has no tf for {namespace}, only for {' and '.join(sorted(robots))}")

    for wanted in definitions.NAMED_INPUTS:
        value, present = getattr(settings, wanted.parameter), _of_type(topics, *wanted.types)
        named = _named(value, namespace) & present or _named(value, "/") & present
        is_set = value not in {NodeSettings.model_fields[wanted.parameter].default, "auto"}
        if is_set and value and not named:
            raise InputError(
                f"it has no {wanted.types[0]} on {value}, which {wanted.parameter} names"
            )
        if is_set or wanted.must_be_named:
            chosen |= named
        else:
            found = _likely(wanted.name, {t: topics[t] for t in present & ours}, topics)
            chosen |= {topic for topic in found if names.is_within(topic, namespace)} or found
    return {topic: kind for topic, kind in topics.items() if topic in chosen}


def _likely(name: str, found: Topics, topics: Topics) -> set[str]:
    """Leave out the topics that only repeat others, or that nothing needs."""
    if name == "detections":
        has_images = _of_type(topics, definitions.IMAGE, definitions.COMPRESSED_IMAGE)
        placed = {topic for topic, kind in found.items() if kind != definitions.DETECTIONS_2D}
        usable = set(found) if has_images else placed or set(found)
        return {topic for topic in usable if not _is_repeated(topic, found)}
    if name in {"depth", "color"}:
        other = "color" if name == "depth" else "depth"
        is_needed = any(
            PRODUCERS[kind].may_need_depth for kind in topics.values() if kind in PRODUCERS
        )
        alike = {topic for topic in found if is_named_like(name, topic)}
        return alike | {t for t in found if is_needed and not is_named_like(other, t)}
    return set(found)


def _is_repeated(topic: str, detections: Topics) -> bool:
    namespace, stage = names.split(topic)
    fuller = yolo.STAGES[: yolo.STAGES.index(stage)] if stage in yolo.STAGES else ()
    return any(
        detections.get(names.resolve(each, namespace)) == detections[topic] for each in fuller
    )


def _sole_robot(transforms: set[str]) -> str:
    """Robots give their frames the same names, so the tf of two cannot be merged."""
    namespaces = {names.split(topic)[0] for topic in transforms if _is_tf(topic)}
    moving = {names.split(topic)[0] for topic in transforms if topic.endswith("/tf")}
    if len(moving) > 1 or len(namespaces - {"/"}) > 1:
        listed = " and ".join(sorted(namespaces))
        raise InputError(f"it has the tf of {listed}: choose with --namespace")
    return max(namespaces, key=len, default="/")


def _is_tf(topic: str) -> bool:
    return topic.endswith(names.TF_TOPICS)


def _of_type(topics: Topics, *type_names: str) -> set[str]:
    return {topic for topic, kind in topics.items() if kind in type_names}


def _named(value: str, namespace: str) -> set[str]:
    return {names.resolve(topic, namespace) for topic in names.split_topics(value)}
