"""Declare the settings as ROS parameters."""

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor
from rclpy.node import Node

from capruner_ros.settings import NodeSettings


def declare_settings(node: Node) -> NodeSettings:
    values = {}
    for name, schema in NodeSettings.model_json_schema()["properties"].items():
        # Dynamic typing lets a file say `max_range: 5` for 5.0; NodeSettings checks the type.
        descriptor = ParameterDescriptor(
            description=schema["description"],
            read_only=True,
            dynamic_typing=schema["type"] == "number",
        )
        if schema["type"] == "integer":
            limits = {"from_value": schema["minimum"], "to_value": schema["maximum"]}
            descriptor.integer_range = [IntegerRange(**limits)]
        elif schema["type"] == "number":
            limits = {"from_value": float(schema["minimum"]), "to_value": float(schema["maximum"])}
            descriptor.floating_point_range = [FloatingPointRange(**limits)]
        values[name] = node.declare_parameter(name, schema["default"], descriptor).value
    return NodeSettings.parse(values)
