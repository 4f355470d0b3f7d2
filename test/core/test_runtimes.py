"""The exported graphs against torch, their cache, and the GPU's guards as far as a CPU can show."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch

from capruner_core import Grounder, ModelError
from capruner_core.language.query import Query
from capruner_core.language.sentence import Sentence
from capruner_core.models import folders
from capruner_core.models.folders import DEFAULT_MODEL, PARSER_FILE
from capruner_core.network.model import Model
from capruner_core.runtimes import loading
from capruner_core.runtimes.onnx import filling, graphs
from capruner_core.runtimes.onnx.int8 import NARROW_LEVELS
from capruner_core.runtimes.serving import ServedModel
from capruner_core.runtimes.torch import cuda_graphs, devices
from capruner_core.runtimes.torch import engine as torch_engine
from capruner_core.support.arrays import length
from capruner_core.support.cache import cache_folder, cached
from helpers.cli import without_torch
from helpers.scenes import FLAT

SOFT = "facing the bed, the small lamp in the corner"  # boxes alone do not settle it
OPEN = "what is the desk made of?"
SENTENCES = (SOFT, "the mug", "go to the red cushion that lies on the left of the big grey sofa")
STALE = "run `make graphs` if the network has changed"


def chances(grounder, scene, sentences=SENTENCES):
    outcomes = grounder.reader.resolve([Query.build(scene, sentence) for sentence in sentences])
    return np.concatenate([outcome.final.targets for outcome in outcomes])


def are_same(ours, theirs):
    """The last bit may differ from run to run."""
    return ours == pytest.approx(theirs, rel=1e-5)


class Compared:
    """Gives both engines the same inputs, and notes each step's worst relative error."""

    device = "cpu"

    def __init__(self, exported, defined):
        self.engines, self.errors = (exported, defined), {}

    def run(self, network, part, *inputs):
        found, expected = (engine.run(network, part, *inputs) for engine in self.engines)
        self.note(part, found, expected)
        return expected

    def run_layers(self, stack, hidden, *rest):
        found, expected = (engine.run_layers(stack, hidden, *rest) for engine in self.engines)
        self.note(stack, found[:1], expected[:1])
        return expected

    def note(self, step, found, expected):
        for ours, theirs in zip(found, expected, strict=True):
            assert ours.shape == theirs.shape, STALE
            error = (length(ours - theirs) / (length(theirs) + 1e-3)).max()
            self.errors[step] = max(self.errors.get(step, 0), error)


def test_every_shipped_graph_computes_what_torch_defines(grounder, exact, flat):
    assert graphs.find_graphs(grounder.config, DEFAULT_MODEL), STALE
    compared = Compared(grounder.runtime.engine, exact.runtime.engine)
    both = Grounder(ServedModel(grounder.config, compared, words_answers=True))
    both.parse(SENTENCES)
    chances(both, flat)
    both.answer(flat, OPEN)
    both.runtime.embed_phrases(["dog", "canine", "coffee table"])
    both.runtime.score_edges("capruner", np.eye(3))

    in_8_bits = {"frozen", "reasoner", "answerer", "upper", "choose", "embed"}
    in_float = {"tag", "rotate", "join", "score", "begin", "extended", "capruner"}
    assert compared.errors.keys() == in_8_bits | in_float
    for step, error in compared.errors.items():
        assert error < (0.15 if step in in_8_bits else 1e-3), f"{step}: {STALE}"


def test_the_shipped_graphs_hold_no_weights_and_no_paths():
    for path in graphs.SHIPPED_GRAPHS.iterdir():
        content = path.read_bytes()
        assert (len(content) < 200_000, b".py" in content) == (True, False)


def test_8_bits_agree_with_float32_and_so_do_the_7_of_a_cpu_without_vnni(
    grounder, exact, flat, monkeypatch
):
    monkeypatch.setattr(filling, "safe_levels", lambda _: NARROW_LEVELS)
    for fast in (grounder, Grounder.load(device="cpu")):
        assert 0 < np.abs(chances(fast, flat) - chances(exact, flat)).max() < 0.03


def test_a_result_does_not_depend_on_its_batch(grounder, flat):
    alone = np.concatenate([chances(grounder, flat, [sentence]) for sentence in SENTENCES])
    assert are_same(chances(grounder, flat), alone)
    read = list(map(Sentence.read, SENTENCES))
    assert are_same(grounder.runtime.tag(read)[1].links, grounder.runtime.tag(read[1:2])[0].links)


def test_a_query_does_not_wait_for_a_question(grounder, flat, monkeypatch):
    engine, asked, answered = grounder.runtime.engine, threading.Event(), threading.Event()
    run_layers = engine.run_layers

    def held_up(stack, *rest):
        if stack == "upper":
            asked.set()
            assert answered.wait(30)
        return run_layers(stack, *rest)

    monkeypatch.setattr(engine, "run_layers", held_up)
    with ThreadPoolExecutor(1) as pool:
        question = pool.submit(grounder.answer, flat, OPEN)
        assert asked.wait(30)
        assert grounder.ground(flat, SOFT).targets == ("bedside_lamp",)
        answered.set()
        assert question.result().text


@pytest.mark.usefixtures("grounder")
def test_the_commands_need_no_torch_or_name_the_extra():
    assert "bedside_lamp" in without_torch("ground", FLAT, SOFT).stdout
    assert without_torch("ask", FLAT, OPEN).returncode == 0
    assert 'pip install ".[train]"' in without_torch("finetune", FLAT, FLAT).stderr
    on_gpu = without_torch("ground", FLAT, "the bed", "--device", "cuda")
    assert 'answering on the CPU: this needs torch: run pip install ".[gpu]"' in on_gpu.stderr
    assert on_gpu.stdout.startswith("found")


def test_a_model_without_graphs_says_how_to_get_them(flat, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(graphs, "SHIPPED_GRAPHS", tmp_path)
    assert Grounder.load(device="cpu").ground(flat, SOFT).targets
    assert "answering slowly, in torch" in caplog.text
    monkeypatch.setattr(loading, "has_extra", lambda _: False)
    with pytest.raises(ModelError, match=r'"\.\[train\]" and capruner export .*default'):
        Grounder.load(device="cpu")


def test_graphs_of_another_release_are_not_used(grounder, tmp_path, monkeypatch):
    own = shutil.copytree(graphs.SHIPPED_GRAPHS, tmp_path / "graphs")
    monkeypatch.setattr(graphs, "SHIPPED_GRAPHS", tmp_path)
    assert graphs.find_graphs(grounder.config, tmp_path).folder == own
    index = json.loads((own / "index.json").read_text())
    index["shape"]["versions"][0] -= 1
    (own / "index.json").write_text(json.dumps(index))
    assert graphs.find_graphs(grounder.config, tmp_path) is None


def test_a_shipped_model_never_borrows_the_defaults_parser(tmp_path, monkeypatch):
    for module in (folders, loading):
        monkeypatch.setattr(module, "SHIPPED_MODELS", tmp_path)
    (shutil.copytree(DEFAULT_MODEL, tmp_path / "other") / PARSER_FILE).unlink()
    with pytest.raises(ModelError, match=r"other/parser\.safetensors is missing"):
        Grounder.load("other")


def test_the_cache_is_used_until_it_is_stale_or_broken(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def fetch(key, value):
        return cached(key, lambda: {"x": np.array([value])})["x"].item()

    assert [fetch("old", 1), fetch("old", 2), fetch("new", 3)] == [1, 1, 3]
    for path in cache_folder().iterdir():
        path.write_bytes(path.read_bytes()[:-1])
    assert [fetch("old", 4), fetch("old", 5)] == [4, 4]


def test_a_home_that_cannot_be_written_changes_no_answer(grounder, flat, tmp_path, monkeypatch):
    (tmp_path / "home").touch()  # permissions would not stop root
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    assert are_same(chances(Grounder.load(device="cpu"), flat), chances(grounder, flat))


@pytest.mark.parametrize("has_graphs", [True, False])
def test_serving_leaves_the_model_as_it_was(flat, monkeypatch, has_graphs):
    model = Model.load(DEFAULT_MODEL)
    model.reasoner.cast(torch.device("cpu"), torch.float32, frozen_only=True)
    before = {name: (w.clone(), w.requires_grad) for name, w in model.named_parameters()}
    if not has_graphs:
        monkeypatch.setattr(loading, "find_graphs", lambda *_: None)
    assert Grounder(loading.serve_unsaved(model, torch.device("cpu"))).ground(flat, SOFT).targets
    after = dict(model.named_parameters())
    assert after.keys() == before.keys()
    for name, (weight, learns) in before.items():
        assert (torch.equal(after[name], weight), after[name].requires_grad) == (True, learns)


@pytest.fixture
def recorder(monkeypatch):
    """Let the CPU stand in for a GPU. As there, all recordings write into one pool."""

    class Recorder:
        lock, pool, recorded, replayed = threading.Lock(), torch.zeros(200_000), 0, 0

        def record(self, work):
            def replay():
                self.replayed += 1
                output = work()
                return self.pool.view(output.dtype)[: output.numel()].view_as(output).copy_(output)

            self.recorded += 1
            return replay

    recorder = Recorder()
    monkeypatch.setattr(devices, "choose_device", lambda _: torch.device("cpu"))
    monkeypatch.setattr(torch_engine, "Recorder", lambda _: recorder)
    monkeypatch.setattr(cuda_graphs, "LENGTHS", (16, 32))
    return recorder


def test_replays_are_recorded_at_the_start_and_safe_from_threads(recorder, exact, flat, caplog):
    gpu = Grounder.load(device="cuda", dtype="float32")
    recorded, replayed = recorder.recorded, recorder.replayed
    with ThreadPoolExecutor(3) as pool:
        for found in pool.map(lambda _: chances(gpu, flat), range(3)):
            assert found == pytest.approx(chances(exact, flat), abs=1e-4)
    assert (recorder.recorded, recorded, recorder.replayed > replayed) == (4, 4, True)
    assert not caplog.text


@pytest.mark.usefixtures("recorder")
def test_a_gpu_that_fails_in_a_query_hands_over_to_the_cpu(flat, monkeypatch, caplog):
    gpu = Grounder.load(device="cuda")
    assert not caplog.text
    monkeypatch.setattr(cuda_graphs.Replayed, "__call__", failing("NVML_SUCCESS == r"))
    for _ in range(2):
        assert gpu.ground(flat, SOFT).targets == ("bedside_lamp",)
    assert caplog.messages == ["answering on the CPU: NVML_SUCCESS == r"]


def failing(message):
    def fail(*_):
        raise RuntimeError(message)

    return fail


@pytest.mark.usefixtures("recorder")
@pytest.mark.parametrize(
    ("method", "fault", "cause"),
    [
        ("__init__", failing("no kernel image is available"), "no kernel image"),
        ("__call__", lambda _, hidden, *_rest: hidden, "differ in the step 'frozen'"),
        ("__call__", lambda _, hidden, *_rest: hidden * np.nan, "differ in the step 'frozen'"),
    ],
)
def test_a_gpu_that_fails_or_is_wrong_at_the_start_is_not_used(
    grounder, flat, monkeypatch, caplog, method, fault, cause
):
    monkeypatch.setattr(cuda_graphs.Replayed, method, fault)
    loaded = Grounder.load(device="cuda")
    assert cause in caplog.text
    assert are_same(chances(loaded, flat), chances(grounder, flat))


def test_a_missing_gpu_is_reported(caplog):
    assert Grounder.load(device="cuda:99").device == "cpu"
    assert "answering on the CPU: there is no device 'cuda:99'" in caplog.text


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
def test_a_real_gpu_agrees_with_float32(exact, flat, caplog):
    gpu = Grounder.load(device="cuda")
    assert np.abs(chances(gpu, flat) - chances(exact, flat)).max() < 0.03
    assert (gpu.device, caplog.text) == ("cuda", "")
