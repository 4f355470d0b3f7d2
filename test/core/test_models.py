from pathlib import Path

import pytest

from capruner_core import ModelError
from capruner_core.models.folders import DEFAULT_MODEL, find_model


def test_a_name_is_a_shipped_model_and_a_path_is_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_model() == find_model("") == find_model(Path("default")) == DEFAULT_MODEL
    Path("default").mkdir()
    assert find_model("default") == DEFAULT_MODEL
    assert find_model("./default") == find_model(Path("default")) == Path("default")
    with pytest.raises(ModelError, match=r"opne: it is not a folder, nor a shipped model \(def"):
        find_model("opne")
