import json
import subprocess
import sys

from click.testing import CliRunner

from capruner_core.cli import main
from helpers.scenes import ROOT


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def without_torch(*arguments):
    """Run a command as on a robot, where none of these is installed."""
    program = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'transformers', 'peft', 'onnx']));"
        "from capruner_core.cli import main; main()"
    )
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False, cwd=ROOT)
