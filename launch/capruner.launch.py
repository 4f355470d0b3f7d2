"""Start the node. An argument that is given overrides the parameter file."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from capruner_ros.settings import NODE_NAME, NodeSettings
from launch import LaunchContext, LaunchDescription

CONFIG = Path(get_package_share_directory("capruner_ros"), "config")
UNSET = "(from params_file)"
OVERRIDES = [
    name for name in NodeSettings.model_fields if name.endswith(("_topic", "_frame", "_file"))
] + ["model", "device"]


def start_nodes(context: LaunchContext) -> list[Node]:
    def given(name: str) -> str:
        return LaunchConfiguration(name).perform(context)

    params_file = Path(given("params_file")).expanduser()
    if not params_file.is_file():  # launch_ros would only warn, and run with the defaults
        raise FileNotFoundError(f"params_file {params_file} does not exist")
    types = dict.fromkeys(OVERRIDES, str) | {"use_sim_time": bool}
    overrides = {
        name: ParameterValue(LaunchConfiguration(name), value_type=kind)
        for name, kind in types.items()
        if given(name) != UNSET
    }
    nodes = [
        Node(
            package="capruner_ros",
            executable="capruner_node",
            name=NODE_NAME,
            namespace=given("namespace"),
            parameters=[str(params_file), overrides],
            output="screen",
        )
    ]
    if given("rviz") == "true":
        layout = str(CONFIG / "capruner.rviz")
        nodes.append(Node(package="rviz2", executable="rviz2", arguments=["-d", layout]))
    return nodes


def generate_launch_description() -> LaunchDescription:
    arguments = {
        "params_file": (str(CONFIG / "capruner.yaml"), "The node's parameters."),
        "namespace": ("", "The node's namespace."),
        "use_sim_time": (UNSET, "Follow /clock, for simulators and bags."),
        "rviz": ("false", "true opens RViz with the ready layout."),
    } | {name: (UNSET, NodeSettings.model_fields[name].description) for name in OVERRIDES}
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in arguments.items()
    ]
    return LaunchDescription([*declarations, OpaqueFunction(function=start_nodes)])
