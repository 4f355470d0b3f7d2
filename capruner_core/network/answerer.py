"""The reasoner with an adapter for questions, and the rest of the Llama to word the answer.

The question and its graph stop at the exit layer, as in grounding. Only the answer's own few tokens
go through every layer, and in the adapted ones they attend to the cached question and graph.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import pad

from capruner_core.graph.graph import Graph
from capruner_core.grounding.config import ModelConfig
from capruner_core.network.attention import Cache, Pattern, Rows, run_layers
from capruner_core.network.backbone import load_backbone
from capruner_core.network.copying import Origin, Progress, Quotable, Slots
from capruner_core.network.graph_encoder import mlp
from capruner_core.network.reasoner import Logits, Reasoner, States
from capruner_core.network.text_encoder import normalise
from capruner_core.scene.palette import name_of
from capruner_core.scene.words import spoken
from capruner_core.support.arrays import Floats, Indices

MAX_ANSWER_TOKENS = 14
MAX_COUNT_FELT = 6  # larger counts are only copied
KEY_WIDTH = 64


@dataclass(frozen=True)
class Recall:
    """A batch of questions, once read."""

    graphs: Sequence[Graph]
    states: States
    logits: Logits
    caches: list[Cache]  # one for each of the Llama's layers


@dataclass
class _Draft:
    """The answers so far."""

    caches: list[Cache]
    gist: Tensor
    slots: Slots
    keys: Tensor
    written: Indices
    position: int = 1  # the nodes are at 0


class Answerer(Reasoner):
    def __init__(self, config: ModelConfig) -> None:
        backbone = load_backbone(config, whole=True)
        super().__init__(config, backbone)
        llama, width = backbone.llama, backbone.llama.config.hidden_size
        self.upper_layers = llama.model.layers[config.exit_layer :]
        self.final_norm, self.lm_head = llama.model.norm, llama.lm_head

        self.count = nn.Embedding(MAX_COUNT_FELT + 1, width)
        self.gist = nn.Linear(2 * width, width)
        self.shortcut = mlp(2 * width, 256, width)
        self.copy_key = nn.Linear(width, KEY_WIDTH)
        self.copy_query = mlp(2 * width, 256, KEY_WIDTH + len(Origin) * len(Progress))
        self._initialise()
        self._opening = [self.text.start_token, *self.text.tokens(":")]
        self._end = self.text.tokens(".")[-1]

    def recall(self, graphs: Sequence[Graph]) -> Recall:
        stacks = (self.text.layers, self.layers, self.upper_layers)
        lower, adapted, upper = ([Cache() for _ in layers] for layers in stacks)
        states = self.encode(graphs, caches=adapted)
        return Recall(graphs, states, self.point(states), [*lower, *adapted, *upper])

    def surprise(self, recall: Recall, counts: Sequence[int], answers: Sequence[str]) -> Tensor:
        """Return the answers' negative log-likelihood, summed."""
        wanted = [self._quote(answer)[:MAX_ANSWER_TOKENS] for answer in answers]
        draft = self._begin(recall, counts)
        width = max(map(len, wanted))
        draft.written = np.array([row[:-1] + [0] * (width - len(row)) for row in wanted], dtype=int)
        chances = self._next_tokens(
            draft, [self._opening + row[:-1] for row in wanted], [len(row) for row in wanted]
        )
        right = chances[torch.arange(len(chances)), [*chain(*wanted)]]
        return -(right + 1e-12).log().sum()

    def write(self, recall: Recall, counts: Sequence[int]) -> tuple[list[str], Floats]:
        """Decode greedily. Return the answers and their probabilities."""
        draft, fed = self._begin(recall, counts), [self._opening] * len(counts)
        probabilities, is_open = np.ones(len(counts)), np.ones(len(counts), dtype=bool)
        while is_open.any() and draft.written.shape[1] < MAX_ANSWER_TOKENS:
            best = self._next_tokens(draft, fed, [1] * len(counts)).cpu().max(dim=1)
            probabilities *= np.where(is_open, best.values.numpy(), 1)
            tokens = np.where(is_open, best.indices.numpy(), self._end)
            is_open &= tokens != self._end
            draft.written, fed = np.column_stack([draft.written, tokens]), tokens[:, None].tolist()
        texts = [self.text.decode(row[row != self._end].tolist()) for row in draft.written]
        return texts, probabilities * ~is_open  # one that was cut short is no answer

    def _begin(self, recall: Recall, counts: Sequence[int]) -> _Draft:
        """`counts` says how many objects fit each question, in this graph and in others."""
        words, nodes = normalise(recall.states.words), normalise(recall.states.nodes)
        felt = self.count(torch.tensor(counts, device=nodes.device).clamp(max=MAX_COUNT_FELT))
        focus = recall.logits.target.softmax(dim=1).to(nodes.dtype)[:, None] @ nodes
        gist = self.gist(torch.cat([nodes[:, 0], focus[:, 0]], dim=1)) + felt

        texts = zip(recall.graphs, recall.states.text.tokens, counts, strict=True)
        slots = Slots.of([self._quotable(*each, first_node=words.shape[1]) for each in texts])
        keys = self.copy_key(torch.cat([words, nodes], dim=1))
        owners = torch.from_numpy(slots.owners).to(keys.device)
        keys = keys.take_along_dim(owners[..., None], dim=1)
        return _Draft(recall.caches, gist, slots, keys, np.zeros((len(counts), 0), dtype=int))

    def _quotable(
        self, graph: Graph, question: list[int], count: int, first_node: int
    ) -> list[Quotable]:
        scene = graph.query.scene
        names = [(Origin.COUNT, str(count), 0), (Origin.PARITY, ("even", "odd")[count % 2], 0)]
        for node, row in enumerate(graph.rows, 1):
            names.append((Origin.LABEL, spoken(scene.labels[row]), node))
            if not np.isnan(scene.colors[row, 0]):
                names.append((Origin.COLOR, name_of(scene.colors[row]), node))
            if scene.rooms[row]:
                names.append((Origin.ROOM, scene.rooms[row].lower().replace("_", " "), node))
        texts: list[Quotable] = [(Origin.QUESTION, question[1:], range(1, len(question)))]
        for origin, name, node in names:
            tokens = self._quote(name)
            texts.append((origin, tokens, [first_node + node] * len(tokens)))
        return texts

    def _quote(self, text: str) -> list[int]:
        return [*self.text.tokens(" " + text.replace(".", "")), self._end]

    def _next_tokens(self, draft: _Draft, fed: list[list[int]], wanted: list[int]) -> Tensor:
        """Feed tokens, and return what may follow each row's last `wanted`: [all those, token]."""
        device = draft.gist.device
        rows = Rows(device, [len(row) for row in fed])
        at_exit, at_top = self._run_llama(draft, rows, fed)
        questions = np.repeat(np.arange(len(fed)), wanted)
        steps = np.concatenate([np.arange(count) for count in wanted])
        places = (rows.starts + rows.lengths - wanted)[questions] + steps
        asked = torch.cat([normalise(at_exit[places]), draft.gist[questions]], dim=1)
        said = self.lm_head(self.final_norm(at_top[places]) + self.shortcut(asked))

        cases = draft.slots.cases(draft.written)[:, -max(wanted) :][questions, steps]
        query, by_case = self.copy_query(asked).tensor_split([KEY_WIDTH], dim=1)
        scores = (draft.keys[questions] @ query[..., None])[..., 0].float() / KEY_WIDTH**0.5
        scores = scores + by_case.gather(1, torch.from_numpy(cases).to(device))
        is_padding = torch.from_numpy(~draft.slots.filled[questions]).to(device)
        # One more choice beside the slots: to copy nothing, and say a word of the Llama's own.
        shares = pad(scores.masked_fill(is_padding, -1e4), (1, 0)).softmax(dim=1)
        copied = torch.from_numpy(draft.slots.tokens[questions]).to(device)
        return (shares[:, :1] * said.float().softmax(dim=1)).scatter_add_(1, copied, shares[:, 1:])

    def _run_llama(self, draft: _Draft, rows: Rows, fed: list[list[int]]) -> tuple[Tensor, Tensor]:
        """Return the fed tokens' hidden states at the exit layer, and after the last."""
        hidden, rotation = self.text.embed(fed, rows, [draft.position] * len(fed))
        draft.position += len(fed[0])
        caches, pattern = iter(draft.caches), Pattern.of(rows, hidden)

        def run(layers: nn.ModuleList, hidden: Tensor) -> Tensor:
            cached = pattern.with_caches([next(caches) for _ in layers])
            return run_layers(layers, hidden, rotation, cached)

        gist = rows.unpad(draft.gist[:, None].expand(-1, rows.filled.shape[1], -1))
        at_exit = run(self.layers, run(self.text.layers, hidden) + gist * self.loudness / 2)
        return at_exit[0], run(self.upper_layers, at_exit)[0]

    @torch.no_grad()
    def _initialise(self) -> None:
        """Start as the plain Llama would speak, inclined to finish what it has begun to copy."""
        self.count.weight.mul_(0.5)
        self.shortcut.get_parameter("2.weight").mul_(0.1)
        by_case = self.copy_query.get_parameter("2.bias")[KEY_WIDTH:].view(
            len(Origin), len(Progress)
        )
        by_case.copy_(torch.tensor([-2.0, -7, 0, 3]))
        by_case[Origin.QUESTION, Progress.JUMPS_IN] = -3
