"""ROS's rules for names, for the code that runs without rclpy."""

from pathlib import PurePosixPath

NODE_NAME = "capruner"
TF_TOPICS = ("/tf", "/tf_static")


def resolve(name: str, namespace: str = "/") -> str:
    """Return the full name: "map" in "robot1" is "/robot1/map", and "/map" stays as it is."""
    return str(PurePosixPath("/", namespace, name))


def split(name: str) -> tuple[str, str]:
    """Return a name's namespace, and its last part."""
    path = PurePosixPath("/", name)
    return str(path.parent), path.name


def is_within(name: str, namespace: str) -> bool:
    return PurePosixPath("/", name).is_relative_to(resolve(namespace))


def split_topics(value: str) -> list[str]:
    return value.replace(",", " ").split()
