"""Time `capruner mcp` under the SDK's own client."""

import asyncio
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import mcp

from capruner_core.support.errors import ModelError
from capruner_training.benchmark.scenes import QUESTIONS, SENTENCES

CALLS = {
    "ground": {"query": SENTENCES["soft"]},
    "ask": {"query": QUESTIONS["count"]},
    "list_objects": {},
    "list_rooms": {},
}
REPEATS = 15


def through_mcp(scene: Path, flags: Sequence[str]) -> dict[str, object]:
    command = ["-m", "capruner_core", "mcp", str(scene), *flags]
    server = mcp.StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
    return asyncio.run(_session(server))


async def _session(server: mcp.StdioServerParameters) -> dict[str, object]:
    started = time.perf_counter()
    assert sys.__stderr__ is not None  # noqa: S101 - the server needs a real file
    async with mcp.Client(mcp.stdio_client(server, sys.__stderr__)) as client:

        async def milliseconds(tool: str) -> float:
            called = time.perf_counter()
            result = await client.call_tool(tool, CALLS[tool])
            if result.is_error:
                raise ModelError(f"the tool {tool} failed: {result.content}")
            return 1e3 * (time.perf_counter() - called)

        await milliseconds("ground")
        figures: dict[str, object] = {"first_answer_s": round(time.perf_counter() - started, 1)}
        for tool in CALLS:
            times = [await milliseconds(tool) for _ in range(REPEATS)]
            figures[f"{tool}_ms"] = round(median(times), 1)
        return figures
