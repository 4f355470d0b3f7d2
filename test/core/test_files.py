"""Documents that are built to hurt, and optional libraries that are not there."""

import pytest

from capruner_core import InputError, Scene
from capruner_core.support.extras import import_extra
from capruner_core.support.files import read_document


@pytest.mark.parametrize("value", ["!!bool maybe", "!!timestamp soon", "!!int ''", "!!float [1]"])
def test_a_value_that_belies_its_tag_is_refused_with_its_line(tmp_path, value):
    (tmp_path / "scene.yaml").write_text(f"frame: map\nobjects: {value}\n")
    with pytest.raises(InputError, match=r"(?s)scene\.yaml is not valid YAML.*line 2"):
        Scene.load(tmp_path / "scene.yaml")


@pytest.mark.parametrize("level", ["[{0}]", "{{<<: [{0}]}}"])
def test_aliases_of_aliases_are_refused(tmp_path, level):
    lines = ["a0: &a0 {x: 1}"]
    lines += [f"a{n + 1}: &a{n + 1} " + level.format(f"*a{n}, " * 10) for n in range(7)]
    (tmp_path / "bomb.yaml").write_text("\n".join(lines))
    with pytest.raises(InputError, match="aliases make it too large"):
        read_document(tmp_path / "bomb.yaml")


def test_an_alias_within_itself_is_refused(tmp_path):
    (tmp_path / "loop.yaml").write_text("&all {names: *all}")
    with pytest.raises(InputError, match="refer to themselves"):
        read_document(tmp_path / "loop.yaml")


def test_aliases_that_save_typing_work(tmp_path):
    rows = [f"- {{<<: *crate, id: {n}, center: [{n}, 0, 0]}}" for n in range(300)]
    text = "\n".join(["crate: &crate {label: crate, size: [1, 1, 2]}", "objects:", *rows])
    (tmp_path / "scene.yaml").write_text(text)
    assert Scene.load(tmp_path / "scene.yaml").sizes.tolist() == [[1, 1, 2]] * 300


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("import no_such_module", 'pip install ".[extra]"'),
        ("import ctypes; ctypes.CDLL('libabsent.so.3')", "the system library libabsent.so.3"),
        (
            "raise ImportError('libusb-1.0.so.0: cannot open shared object file: No such file')",
            "run sudo apt install libusb-1.0-0",
        ),
    ],
)
def test_pip_is_advised_only_where_it_can_help(tmp_path, monkeypatch, source, advice):
    (tmp_path / "optional.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError) as refusal:
        import_extra("optional", "extra")
    assert str(refusal.value).endswith(advice)
    assert ("pip" in str(refusal.value)) == ("pip" in advice)
