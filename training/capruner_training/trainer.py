"""Train a model from a recipe: first the pruners, then the Llama's adapters."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from peft.helpers import disable_input_dtype_casting
from torch import Tensor, nn
from torch.optim import Optimizer
from tqdm import tqdm

from capruner_core.devices import fastest_dtype
from capruner_core.errors import InputError, ModelError
from capruner_core.graph import build_graph
from capruner_core.model import WEIGHTS_FILE, Model
from capruner_training.checkpoints import Checkpoints
from capruner_training.losses import pruner_loss, reasoner_loss
from capruner_training.recipe import Recipe, Stage
from capruner_training.sampling import Lesson, Sampler
from capruner_training.workers import Worker, join_run

WARMUP_STEPS = 60
CPU_PASS_SIZE = 16  # graphs in one pass: more would be mostly padding, and spill the cache


def train(runs: Sequence[tuple[Recipe, Path]], data: Path, device: str = "auto") -> bool:
    """Write each recipe's model to its folder, going on from any checkpoint there.

    Return whether this is the leading process: under torchrun, only that one should report.
    """
    with join_run(device) as worker:
        for recipe, output in runs:
            _Trainer(recipe, data, output, worker).run()
        return worker.leads


class _Trainer:
    def __init__(self, recipe: Recipe, data: Path, output: Path, worker: Worker) -> None:
        self.recipe, self.output, self.worker = recipe, output, worker
        self.sampler = Sampler(recipe.data, data, recipe.seed)
        torch.manual_seed(recipe.seed)
        start = recipe.start_from
        self.model = (
            Model(recipe.model) if start is None else Model.load(start, **dict(recipe.model))
        )
        self.dtype = fastest_dtype(worker.device)
        self._prepare_reasoner()
        self.pruner_optimizer = _optimizer(self.model.pruners, recipe.pruner)
        self.reasoner_optimizer = _optimizer(self.model.reasoner, recipe.reasoner)
        optimizers = [self.pruner_optimizer, self.reasoner_optimizer]
        self.checkpoints = Checkpoints(output, recipe, self.model, optimizers)
        if (output / WEIGHTS_FILE).exists() and not self.checkpoints.path.exists():
            raise InputError(f"{output} already holds a model: change --output")
        self.steps_done = self.checkpoints.restore()

    def run(self) -> None:
        recipe = self.recipe
        self.model.train()
        self._run_stage("pruner", recipe.pruner, 0, self.pruner_optimizer, self._teach_pruners)
        self.model.pruners.eval()
        with disable_input_dtype_casting(self.model):
            self._run_stage(
                "reasoner",
                recipe.reasoner,
                recipe.pruner.steps,
                self.reasoner_optimizer,
                self._teach_reasoner,
            )
        if self.worker.leads:
            self.model.save(self.output)

    def _prepare_reasoner(self) -> None:
        reasoner = self.model.reasoner
        reasoner.cast(self.worker.device, self.dtype, frozen_only=True)
        if self.recipe.compile:
            for layer in reasoner.layers:
                for part in (layer.mlp, layer.input_layernorm, layer.post_attention_layernorm):
                    part.compile(dynamic=True)  # type: ignore[union-attr]

    def _run_stage(
        self,
        name: str,
        stage: Stage,
        first_step: int,
        optimizer: Optimizer,
        teach: Callable[[list[Lesson]], float],
    ) -> None:
        worker = self.worker
        (group,) = optimizer.param_groups
        weights = group["params"]
        start = min(self.steps_done - first_step, stage.steps)
        progress = tqdm(
            range(start, stage.steps),
            name,
            total=stage.steps,
            initial=start,
            mininterval=2,
            disable=not worker.leads,
        )
        recent_loss = None
        for step in progress:
            draw = (first_step + step) * worker.count + worker.rank
            torch.manual_seed(hash((self.recipe.seed, draw)))
            loss = teach(self.sampler.batch(draw, math.ceil(stage.batch_size / worker.count)))
            worker.add_up_gradients(weights)
            if not nn.utils.clip_grad_norm_(weights, 1.0).isfinite():
                raise ModelError(f"training diverged at step {step}: lower the learning rate")
            group["lr"] = stage.learning_rate * _schedule(step, stage.steps)
            optimizer.step()
            optimizer.zero_grad()

            recent_loss = loss if recent_loss is None else 0.98 * recent_loss + 0.02 * loss
            progress.set_postfix(loss=f"{recent_loss:.3f}", refresh=False)
            self.steps_done += 1
            is_due = self.steps_done % self.recipe.checkpoint_steps == 0 or step + 1 == stage.steps
            if is_due and worker.leads:
                self.checkpoints.save(self.steps_done)

    def _teach_pruners(self, lessons: list[Lesson]) -> float:
        pruners = self.model.pruners
        return self._backward(pruner_loss(pruners["capruner"], pruners["extended"], lessons))  # type: ignore[arg-type]

    def _teach_reasoner(self, lessons: list[Lesson]) -> float:
        device, budget = self.worker.device, self.recipe.model.edge_budget
        graphs = [build_graph(x.query, x.rows, self.model.pruner, budget) for x in lessons]
        by_size = sorted(zip(graphs, lessons, strict=True), key=lambda pair: pair[0].token_estimate)
        size = CPU_PASS_SIZE if device.type == "cpu" else len(lessons)
        total = 0.0
        for start in range(0, len(lessons), size):
            some_graphs, some_lessons = zip(*by_size[start : start + size], strict=True)
            with torch.autocast(device.type, self.dtype, enabled=self.dtype != torch.float32):
                logits = self.model.reasoner(some_graphs)
            total += self._backward(reasoner_loss(logits, some_lessons) / len(lessons))
        return total

    def _backward(self, loss: Tensor) -> float:
        (loss / self.worker.count).backward()
        return loss.item()


def _schedule(step: int, steps: int) -> float:
    """Return the share of the learning rate: a linear warm-up, then a cosine decay."""
    warmup = (step + 1) / min(WARMUP_STEPS, 1 + steps / 10)
    return min(warmup, (1 + math.cos(math.pi * step / steps)) / 2)


def _optimizer(module: nn.Module, stage: Stage) -> Optimizer:
    weights = [weight for weight in module.parameters() if weight.requires_grad]
    return torch.optim.AdamW(weights, weight_decay=stage.weight_decay, fused=True)
