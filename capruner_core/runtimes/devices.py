"""Choose where the model runs, and in which precision."""

import torch

from capruner_core.support.errors import ModelError


class NoGpuError(ModelError):
    """The GPU that was asked for is not there."""


def choose_device(name: str) -> torch.device:
    """Turn "auto", "cpu", "cuda" or "cuda:N" into a device that exists."""
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    kind, _, number = name.partition(":")
    if name != "cpu" and (kind != "cuda" or (number and not number.isdecimal())):
        raise ModelError(f"unknown device {name!r}: use auto, cpu, cuda or cuda:N")
    if kind == "cuda" and int(number or 0) >= torch.cuda.device_count():
        raise NoGpuError(
            f"there is no device {name!r}: torch sees {torch.cuda.device_count()} GPUs"
        )
    return torch.device(name)


def fastest_dtype(device: torch.device) -> torch.dtype:
    """Return bfloat16 where the hardware computes it natively; emulated, it is the slower one."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        # Private to torch: without it, float32 is slower but right.
        native = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()
    return torch.bfloat16 if native else torch.float32
