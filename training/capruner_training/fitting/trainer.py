"""Run a recipe's stages, with checkpoints, on one process or several."""

import math
from collections.abc import Sequence
from pathlib import Path

import torch
from peft.helpers import disable_input_dtype_casting
from torch import nn
from torch.optim import Optimizer
from tqdm import tqdm

from capruner_core.models.folders import PARSER_FILE, WEIGHTS_FILE, find_model
from capruner_core.network.model import Model
from capruner_core.network.weights import save_weights
from capruner_core.runtimes.onnx.graphs import provide_graphs
from capruner_core.support.errors import InputError, ModelError
from capruner_training.fitting.checkpoints import Checkpoints
from capruner_training.fitting.recipe import Recipe, Stage
from capruner_training.fitting.stages import Course, plan
from capruner_training.fitting.workers import Worker, join_run

WARMUP_STEPS = 60
DECAY_SHARE = 0.5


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
        torch.manual_seed(recipe.seed)
        if recipe.start_from is None:
            self.model = Model(recipe.model)
        else:
            changes = recipe.model.model_dump(exclude_unset=True)
            self.model = Model.load(find_model(recipe.start_from), **changes)
        self.courses = plan(recipe, data, self.model, worker.device)
        self.optimizers = [_optimizer(course.network, course.stage) for course in self.courses]
        networks = nn.ModuleDict({course.name: course.network for course in self.courses})
        self.checkpoints = Checkpoints(output, recipe, data, networks, self.optimizers)
        if (output / WEIGHTS_FILE).exists() and not self.checkpoints.path.exists():
            raise InputError(f"{output} already holds a model: change --output")
        self.steps_done = self.checkpoints.restore()

    def run(self) -> None:
        first_step = 0
        for course, optimizer in zip(self.courses, self.optimizers, strict=True):
            if self.steps_done == first_step:
                course.begin()
            self.model.eval()
            with disable_input_dtype_casting(course.network.train()):
                self._run_course(course, optimizer, first_step)
            first_step += course.stage.steps
            if course.file == PARSER_FILE:  # later stages parse with it
                self.model.parser_file = self.output / PARSER_FILE
                save_weights(course.network, self.model.reasoner.base, self.model.parser_file)
        if self.worker.leads:
            self._save()

    def _run_course(self, course: Course, optimizer: Optimizer, first_step: int) -> None:
        worker, stage, (group,) = self.worker, course.stage, optimizer.param_groups
        start = min(self.steps_done - first_step, stage.steps)
        progress = tqdm(
            range(start, stage.steps),
            course.name,
            total=stage.steps,
            initial=start,
            mininterval=2,
            disable=not worker.leads,
        )
        recent_loss = None
        for step in progress:
            draw, loss = (first_step + step) * worker.count + worker.rank, 0.0
            torch.manual_seed(hash((self.recipe.seed, draw)))
            for part in course.losses(draw, math.ceil(stage.batch_size / worker.count)):
                (part / worker.count).backward()
                loss += part.item()
            worker.add_up_gradients(group["params"])
            if not nn.utils.clip_grad_norm_(group["params"], 1.0).isfinite():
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

    def _save(self) -> None:
        self.model.save(self.output)
        for course in self.courses:
            if course.file is not None:
                save_weights(course.network, self.model.reasoner.base, self.output / course.file)
        provide_graphs(self.model.config, self.output)


def _schedule(step: int, steps: int) -> float:
    """Return the share of the learning rate: it rises, holds, and falls in a straight line."""
    warmup = (step + 1) / min(WARMUP_STEPS, 1 + steps / 10)
    return min(warmup, 1, (1 - step / steps) / DECAY_SHARE)


def _optimizer(module: nn.Module, stage: Stage) -> Optimizer:
    weights = [weight for weight in module.parameters() if weight.requires_grad]
    return torch.optim.AdamW(weights, weight_decay=stage.weight_decay, fused=True)
