"""Build this package in a venv whose ROS 2 came from PyPI wheels. `make` runs it.

A robot with ROS 2 installed needs none of this: there, `colcon build` does it all.
"""

import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from capruner_ros.definitions import LAYOUTS

ROOT = Path(__file__).resolve().parents[1]
VENV = Path(sys.prefix)
WORKSPACE = VENV / "workspace"
# No wheel has these, so the few types that we read are declared from their layouts.
STAND_INS = ("vision_msgs", "tf2_msgs", "hydra_msgs", "yolo_msgs")

# Nav2's action, for the test of examples/fetch.py.
NAVIGATE_TO_POSE = [
    *("geometry_msgs/PoseStamped pose", "string behavior_tree", "---"),
    *("uint16 error_code", "string error_msg", "---"),
    "geometry_msgs/PoseStamped current_pose",
    "builtin_interfaces/Duration navigation_time",
    "builtin_interfaces/Duration estimated_time_remaining",
    "int16 number_of_recoveries",
    "float32 distance_remaining",
]

CMAKE_LISTS = """cmake_minimum_required(VERSION 3.16)
project({name})
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
rosidl_generate_interfaces({name} {files} DEPENDENCIES geometry_msgs std_msgs)
ament_package()
"""
PACKAGE_XML = """<package format="3">
  <name>{name}</name>
  <version>0.0.0</version>
  <description>The types of {name} that capruner_ros reads.</description>
  <maintainer email="maintainers@capruner.invalid">CAPruner maintainers</maintainer>
  <license>Apache-2.0</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
"""


def write_if_changed(path: Path, text: str) -> None:
    """Leave the file's time alone otherwise, so that nothing is built twice."""
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def point_cmake_at_this_python() -> None:
    """The wheels' CMake files name the Python and the NumPy of the machine that built them."""
    builder = r"/opt/python/cp\d+-cp\d+"
    ours = {
        r'[^";\s]*/numpy/_?core/include': np.get_include(),
        rf"{builder}/include/python[\d.]+": sysconfig.get_path("include"),
        builder: str(VENV),
    }
    for path in (VENV / "share").rglob("*.cmake"):
        text = path.read_text()
        for theirs, replacement in ours.items():
            text = re.sub(theirs, replacement, text)
        write_if_changed(path, text)


def messages_of(name: str) -> dict[str, Sequence[str]]:
    return {
        f"{kind.removeprefix(f'{name}/')}.msg": fields
        for kind, fields in LAYOUTS.items()
        if kind.startswith(name)
    }


def write_stand_in(name: str, files: Mapping[str, Sequence[str]]) -> None:
    folder = WORKSPACE / "src" / name
    for file, fields in files.items():
        write_if_changed(folder / file, "\n".join(fields) + "\n")
    write_if_changed(
        folder / "CMakeLists.txt", CMAKE_LISTS.format(name=name, files=" ".join(files))
    )
    write_if_changed(folder / "package.xml", PACKAGE_XML.format(name=name))


def main() -> None:
    point_cmake_at_this_python()
    for name in STAND_INS:
        write_stand_in(name, messages_of(name))
    write_stand_in("nav2_msgs", {"action/NavigateToPose.action": NAVIGATE_TO_POSE})
    build = [sys.executable, "-m", "colcon", "build", "--symlink-install", "--merge-install"]
    build += ["--base-paths", "src", str(ROOT), "--install-base", str(VENV)]
    build += ["--cmake-args", "-DBUILD_TESTING=OFF", "--no-warn-unused-cli"]
    path = f"{VENV / 'bin'}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"AMENT_PREFIX_PATH": str(VENV), "PATH": path}
    sys.exit(subprocess.run(build, cwd=WORKSPACE, env=environment, check=False).returncode)


if __name__ == "__main__":
    main()
