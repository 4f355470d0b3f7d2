"""Optional dependencies."""

from importlib import import_module
from types import ModuleType

from capruner_core.support.errors import InputError


def import_extra(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise InputError(
            f'this needs {module}, which did not import ({error}): run pip install ".[{extra}]"'
        ) from error
