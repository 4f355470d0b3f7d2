"""One process's part in a run that torchrun may have spread over several."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import Tensor, distributed
from torch.nn.utils import parameters_to_vector

from capruner_core.runtimes.torch.devices import choose_device


@dataclass(frozen=True)
class Worker:
    rank: int
    count: int
    device: torch.device

    @property
    def leads(self) -> bool:
        return self.rank == 0

    def add_up_gradients(self, weights: Sequence[Tensor]) -> None:
        """Give every worker the sum of all workers' gradients."""
        gradients = [torch.zeros_like(w) if w.grad is None else w.grad for w in weights]
        total = parameters_to_vector(gradients)
        if self.count > 1:
            distributed.all_reduce(total)
        for weight, part in zip(weights, total.split([w.numel() for w in weights]), strict=True):
            weight.grad = part.view_as(weight)


@contextmanager
def join_run(device_name: str) -> Iterator[Worker]:
    device = choose_device(device_name)
    if "WORLD_SIZE" not in os.environ:
        yield Worker(0, 1, device)
        return
    if device.type == "cuda":
        device = choose_device(f"cuda:{os.environ['LOCAL_RANK']}")
        torch.cuda.set_device(device)
    distributed.init_process_group("cpu:gloo,cuda:nccl" if device.type == "cuda" else "gloo")
    try:
        yield Worker(distributed.get_rank(), distributed.get_world_size(), device)
    finally:
        distributed.destroy_process_group()
