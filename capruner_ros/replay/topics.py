"""Which of a bag's topics to replay."""

from capruner_core.support.errors import InputError
from capruner_ros import definitions, names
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
        type_name, parameter = wanted.types[0], wanted.parameter
        value, present = getattr(settings, parameter), _of_type(topics, type_name)
        named = _named(value, namespace) & present or _named(value, "/") & present
        is_set = value not in {NodeSettings.model_fields[parameter].default, "auto"}
        if is_set and value and not named:
            raise InputError(f"it has no {type_name} on {value}, which {parameter} names")
        if is_set or wanted.must_be_named:
            chosen |= named
        else:
            chosen |= {t for t in present & ours if names.is_within(t, namespace)} or present & ours
    return {topic: kind for topic, kind in topics.items() if topic in chosen}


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


def _of_type(topics: Topics, type_name: str) -> set[str]:
    return {topic for topic, kind in topics.items() if kind == type_name}


def _named(value: str, namespace: str) -> set[str]:
    return {names.resolve(topic, namespace) for topic in names.split_topics(value)}
