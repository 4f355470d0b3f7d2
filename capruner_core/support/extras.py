"""Optional dependencies."""

import re
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from capruner_core.support.errors import InputError

# What open3d's wheel links to, even with no display, and the package of Debian or Ubuntu for each.
SYSTEM_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libgfortran.so.5": "libgfortran5",
    "libgomp.so.1": "libgomp1",
    "libusb-1.0.so.0": "libusb-1.0-0",
}
_TORCH = ("torch", "transformers", "peft")
MODULES = {"gpu": _TORCH, "train": (*_TORCH, "onnxscript")}


def has_extra(extra: str) -> bool:
    return all(map(find_spec, MODULES[extra]))


def require_extra(extra: str) -> None:
    for module in MODULES[extra]:
        if find_spec(module) is None:
            raise InputError(f'this needs {module}: run pip install ".[{extra}]"')


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise InputError(f'this needs {module} ({error}): run pip install ".[{extra}]"') from error
    except (ImportError, OSError) as error:
        raise InputError(f"{module} is installed, but {_why_not_loaded(error)}") from error


def _why_not_loaded(error: Exception) -> str:
    missing = re.search(r"(\S+): cannot open shared object file", str(error))
    if missing is None:
        return f"does not load: {error}"
    package = SYSTEM_LIBRARIES.get(missing[1])
    cure = f": run sudo apt install {package}" if package else ""
    return f"needs the system library {missing[1]}{cure}"
