"""Start the node. An argument that is given overrides the parameter file.

`ros2` runs this on the system's Python, so it may import nothing from pip.
"""

from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from capruner_ros.names import NODE_NAME, TF_TOPICS
from capruner_ros.parameter_file import ParameterFile
from launch import LaunchContext, LaunchDescription

CONFIG = Path(get_package_share_directory("capruner_ros"), "config")
UNSET = "(from params_file)"


def read_parameters(path: Path, namespace: str = "/") -> dict[str, Any]:
    sections = ParameterFile(path).sections_for(namespace)
    return {name: value for _, values in sections for name, value in values.items()}


DEFAULTS = read_parameters(CONFIG / "capruner.yaml") | {"use_sim_time": False}


def start_nodes(context: LaunchContext) -> list[Node]:
    def given(name: str) -> str:
        return LaunchConfiguration(name).perform(context)

    def is_on(name: str) -> bool:
        return IfCondition(LaunchConfiguration(name)).evaluate(context)

    namespace, params_file = given("namespace"), Path(given("params_file")).expanduser()
    overrides = {
        name: ParameterValue(LaunchConfiguration(name), value_type=type(default))
        for name, default in DEFAULTS.items()
        if given(name) != UNSET
    }
    in_effect = DEFAULTS | read_parameters(params_file, namespace)
    in_effect |= {name: value.evaluate(context) for name, value in overrides.items()}
    fixed_frame = str(in_effect["map_frame"]).lstrip("/")
    remappings = [(topic, topic[1:]) for topic in TF_TOPICS] if is_on("namespaced_tf") else []

    node = Node(
        package="capruner_ros",
        executable="capruner_node",
        name=NODE_NAME,
        namespace=namespace,
        parameters=[str(params_file), overrides],
        remappings=remappings,
        output="screen",
    )
    rviz = Node(
        condition=IfCondition(LaunchConfiguration("rviz")),
        package="rviz2",
        executable="rviz2",
        namespace=namespace,
        arguments=["-d", str(CONFIG / "capruner.rviz"), "-f", fixed_frame],
        parameters=[{"use_sim_time": in_effect["use_sim_time"]}],
        remappings=[*remappings, ("map", in_effect["grid_topic"] or "map")],
    )
    return [node, rviz]


def generate_launch_description() -> LaunchDescription:
    arguments = {
        "params_file": (str(CONFIG / "capruner.yaml"), "The node's parameters."),
        "namespace": ("", "The node's namespace."),
        "namespaced_tf": ("false", "Read tf from the namespace's own topics, as Nav2 does."),
        "rviz": ("false", "Open RViz with the ready layout."),
    } | {
        name: (UNSET, f"The node's parameter, {default!r} unless it is set.")
        for name, default in DEFAULTS.items()
    }
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in arguments.items()
    ]
    return LaunchDescription([*declarations, OpaqueFunction(function=start_nodes)])
