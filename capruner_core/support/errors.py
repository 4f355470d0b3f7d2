"""The errors that callers are meant to catch. Each message names the cause."""


class CaprunerError(Exception):
    """Base of every error raised on purpose."""


class InputError(CaprunerError, ValueError):
    """A scene, sentence, message or file cannot be used."""


class ModelError(CaprunerError):
    """A model or its backbone cannot be loaded."""
