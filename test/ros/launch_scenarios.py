"""The scenarios, through the launch file. Run it with `launch_test` or `colcon test`."""

import sys
import unittest
from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_testing import post_shutdown_test
from launch_testing.actions import ReadyToTest
from launch_testing.asserts import assertExitCodes

from capruner_ros.node.client import keep_local
from launch import LaunchDescription

sys.path.insert(0, str(Path(__file__).parents[1]))
from helpers.scenarios import Scenarios

keep_local()


def generate_test_description():
    path = Path(get_package_share_directory("capruner_ros"), "launch", "capruner.launch.py")
    source = PythonLaunchDescriptionSource(str(path))
    include = IncludeLaunchDescription(source, launch_arguments=[("device", "cpu")])
    return LaunchDescription([include, ReadyToTest()])


class TestLaunchedNode(Scenarios, unittest.TestCase):
    pass


@post_shutdown_test()
class TestShutdown(unittest.TestCase):
    def test_the_node_exits_cleanly(self, proc_info):
        assertExitCodes(proc_info)
