"""The usual ways. They are here to be timed, so their adapters are untrained."""

import numpy as np
import torch
from peft import LoraConfig, get_peft_model
from scipy.spatial.distance import cdist
from scipy.special import expit
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging as transformers_logging

from capruner_core.grounder import Grounder
from capruner_core.language.query import Query
from capruner_core.models import hub
from capruner_core.runtimes.torch.devices import fastest_dtype
from capruner_core.scene import Scene
from capruner_core.support.arrays import Indices

NEIGHBOURS = 2
ANSWER_TOKENS = 3  # two digits and the end


class TextLlama:
    """The same backbone on stock transformers and peft: it reads the KNN graph and writes an id."""

    def __init__(self, grounder: Grounder, threads: int) -> None:
        torch.set_num_threads(threads)
        config, self._device = grounder.config, torch.device(grounder.device)
        transformers_logging.disable_progress_bar()
        folder = hub.locate(config.backbone, config.revision)
        llama = AutoModelForCausalLM.from_pretrained(folder, dtype=fastest_dtype(self._device))
        lora = LoraConfig(r=config.lora_rank, target_modules="all-linear", task_type="CAUSAL_LM")
        self._llama = (
            get_peft_model(llama, lora, autocast_adapter_dtype=False).to(self._device).eval()
        )
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self.prompt_tokens = 0

    def ground(self, scene: Scene, sentence: str) -> str:
        distances, nearest = scene.index.tree.query(scene.index.points, NEIGHBOURS + 1)
        lines = [
            f"{row} {label}: near "
            + ", ".join(
                f"{j} ({d:.1f})" for j, d in zip(nearest[row, 1:], distances[row, 1:], strict=True)
            )
            for row, label in enumerate(scene.labels)
        ]
        prompt = "\n".join([*lines, f"Which object is {sentence}? Answer with its number:"])
        inputs = self._tokenizer(prompt, return_tensors="pt").to(self._device)
        self.prompt_tokens = inputs["input_ids"].shape[1]
        limits = {"min_new_tokens": ANSWER_TOKENS, "max_new_tokens": ANSWER_TOKENS}
        output = self._llama.generate(**inputs, **limits, do_sample=False)
        return str(self._tokenizer.decode(output[0, self.prompt_tokens :]))


@torch.inference_mode()
def prune_densely(grounder: Grounder, query: Query) -> Indices:
    """Run the paper's MLP on all pairs of the scene, and return each object's kept neighbours."""
    points, named = query.scene.index.points, query.match.strengths > 0
    distances = cdist(points, points)
    columns = (named[:, None], named, expit(distances / distances.max(axis=1, keepdims=True)))
    inputs = np.stack(np.broadcast_arrays(*columns), axis=-1, dtype=np.float32)
    weights = torch.from_numpy(grounder.runtime.score_edges("capruner", inputs)).sigmoid()
    return (weights + weights.T).fill_diagonal_(0).topk(NEIGHBOURS).indices.numpy()
