"""Install the system packages that `make` needs and this machine lacks.

This runs before the venv exists, so it imports nothing from pip.
"""

import argparse
import ctypes
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from capruner_core.support.extras import SYSTEM_LIBRARIES


def missing_build_tools() -> list[str]:
    python = f"python{sysconfig.get_python_version()}"
    is_present = {
        "cmake": shutil.which("cmake"),
        "g++": shutil.which("c++"),
        f"{python}-dev": Path(sysconfig.get_path("include"), "Python.h").exists(),
        f"{python}-venv": find_spec("ensurepip"),
    }
    return [package for package, found in is_present.items() if not found]


def missing_libraries() -> list[str]:
    return [package for library, package in SYSTEM_LIBRARIES.items() if not loads(library)]


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def install(packages: list[str]) -> None:
    needed = f"These system packages are missing: {' '.join(packages)}"
    if not shutil.which("apt-get"):
        sys.exit(f"{needed}\nThose are Debian's names: install your distribution's equivalents.")
    print(needed, flush=True)
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    command = ["apt-get", "install", "--yes", "--quiet", "--no-install-recommends", *packages]
    if not as_root or shutil.which("sudo"):
        # One unreachable source fails the update, but need not stop the install.
        subprocess.run([*as_root, "apt-get", "update", "-qq"], check=False)
        if subprocess.run([*as_root, *command], check=False).returncode == 0:
            return
    sys.exit(f"They could not be installed. Have this run as root:\n  {shlex.join(command)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("purpose", choices=["build", "open3d"])
    is_build = parser.parse_args().purpose == "build"
    if packages := missing_build_tools() if is_build else missing_libraries():
        install(packages)


if __name__ == "__main__":
    main()
