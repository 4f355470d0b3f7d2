"""Choose where the model runs, and in which precision."""

import torch

from capruner_core.runtimes.engine import check_device
from capruner_core.support.errors import ModelError


def choose_device(name: str) -> torch.device:
    """Turn "auto", "cpu", "cuda" or "cuda:N" into a device that exists."""
    check_device(name)
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    kind, _, number = name.partition(":")
    if kind == "cuda" and int(number or 0) >= torch.cuda.device_count():
        raise ModelError(
            f"there is no device {name!r}: torch sees {torch.cuda.device_count()} GPUs"
        )
    return torch.device(name)


def choose_dtype(dtype: torch.dtype | str | None, device: torch.device) -> torch.dtype:
    chosen = (
        getattr(torch, dtype, None) if isinstance(dtype, str) else dtype or fastest_dtype(device)
    )
    if not isinstance(chosen, torch.dtype) or not chosen.is_floating_point:
        raise ModelError(f"unknown dtype {dtype!r}: use float32 or bfloat16")
    return chosen


def fastest_dtype(device: torch.device) -> torch.dtype:
    """Return bfloat16 where the hardware computes it natively; emulated, it is the slower one."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        # Private to torch: without it, float32 is slower but right.
        native = getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)()
    return torch.bfloat16 if native else torch.float32
