"""`capruner mcp` under the SDK's own client, and the Nav2 example."""

import asyncio
import base64
import json
import os
import subprocess
import sys

import mcp
import pytest
from capruner_ros.srv import GroundQuery
from geometry_msgs.msg import PoseStamped
from nav2_msgs.action import NavigateToPose
from rclpy.action import ActionServer

from capruner_core import Scene
from capruner_core.mapping.map_file import save_map
from capruner_ros.node.client import node_process
from helpers import messages
from helpers.houses import FURNITURE, RESOLUTION, house
from helpers.ros import Client
from helpers.scenarios import LATCHED, position
from helpers.scenes import ROOT, box, scene_of


def drive(script, *arguments):
    command = ["-m", "capruner_core", "mcp", *map(str, arguments)]
    server = mcp.StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))

    async def session():
        async with mcp.Client(server) as client:

            async def call(tool, /, **fields):
                result = await client.call_tool(tool, fields)
                (content,) = result.content
                if content.type == "image":
                    return base64.b64decode(content.data)
                return content.text if result.is_error else json.loads(content.text)

            await script(call)

    asyncio.run(session())


async def an_agents_day(call):
    reply = await call("ground", query="bring me the mug")
    assert (reply["status"], "follows" in reply["next"]) == ("ambiguous", True)
    assert {each["id"] for each in reply["referents"][0]["candidates"]} == {"mug", "desk_mug"}
    reply = await call("ground", query="the one on the desk", follows="bring me the mug")
    assert reply["referents"][0]["targets"][0]["id"] == "desk_mug"
    assert set(reply["referents"][0]["stand_at"]) == {"x", "y", "yaw"}
    assert (await call("ground", query="the dusty fridge"))["unchecked"] == ["dusty"]
    assert (await call("ground", query="the piano"))["status"] == "not_found"
    assert (await call("ask", query="how many beds are there?"))["answer"] == "2"

    assert (await call("name", id="bed_2", name="Ada's bed"))["stored"]
    assert (await call("name", id="room:kitchen", name="canteen"))["stored"]
    reply = await call("ground", query="take the mug from the canteen to Ada's bed")
    assert [each["targets"][0]["id"] for each in reply["referents"]] == [
        "mug",
        "room:canteen",
        "bed_2",
    ]
    assert "canteen" in {room["name"] for room in (await call("list_rooms"))["rooms"]}
    first, last = [await call("list_objects", label="crate", offset=n) for n in (0, 50)]
    assert (len(first["objects"]), "offset=50" in first["next"], len(last["objects"])) == (
        50,
        True,
        10,
    )
    for query in ("", "take all the crates to the canteen"):
        assert (await call("picture", query=query)).startswith(b"\x89PNG")

    assert "empty" in await call("ground", query=" ")
    assert "no object with the id 'ghost'" in await call("name", id="ghost", name="Casper")
    assert "pose is unknown" in await call("name", id="room:", name="here")


@pytest.fixture
def saved(tmp_path):
    crates = [box(f"crate_{n}", "crate", (30 + n, 0, 0.25)) for n in range(60)]
    kitchen = {"name": "kitchen", "polygon": [[0, 0], [4, 0], [4, 4], [0, 4]]}
    scene = Scene.from_dict({"objects": [*FURNITURE, *crates], "rooms": [kitchen]})
    save_map(scene, "map", tmp_path / "map.json")
    return tmp_path / "map.json"


def test_an_agent_uses_a_file(saved):
    drive(an_agents_day, saved)
    assert "Ada's bed" in saved.read_text()


def test_an_agent_uses_the_node_and_never_moves_the_robot(saved):
    with Client() as client, node_process("__ns:=/ada", map_file=saved, goal_topic="/goal_pose"):
        goals = client.listen(PoseStamped, "/goal_pose")

        def ask(dry_run):
            return client.call(
                GroundQuery, "/ada/ground_query", query="go to the stove", dry_run=dry_run
            )

        client.until(lambda: ask(dry_run=True).has_goal)
        drive(an_agents_day, "--namespace", "ada")
        own = ask(dry_run=False).goal
        assert client.until(lambda: goals) == [own]


def test_an_agent_is_told_that_there_is_no_node():
    async def script(call):
        assert "is the node running?" in await call("list_rooms")

    drive(script, "--namespace", "nobody")


def test_the_example_settles_which_mug_and_then_drives_to_it_and_to_the_kitchen():
    second_mug = box("far_mug", "mug", (7.5, 1.6, 0.81), (0.1, 0.1, 0.1), color=(200, 30, 30))
    objects = [o | {"color": (30, 60, 200)} if o["label"] == "mug" else o for o in FURNITURE]
    visited = []

    def navigate(goal):
        visited.append(position(goal.request.pose))
        goal.succeed()
        return NavigateToPose.Result()

    with Client() as client, node_process(goal_topic="/goal_pose"):
        ActionServer(client.node, NavigateToPose, "navigate_to_pose", navigate)
        strays = client.listen(PoseStamped, "/goal_pose")
        client.publish("map", messages.occupancy_grid(house(), RESOLUTION), LATCHED)
        client.publish("scene_graph", messages.scene_graph(scene_of(*objects, second_mug)))
        client.until(
            lambda: (
                client.call(
                    GroundQuery, "ground_query", query="the kitchen", dry_run=True
                ).target.id
                == "room:kitchen"
            )
        )
        command = [
            sys.executable,
            ROOT / "examples/fetch.py",
            "take the mug from the desk to the kitchen",
        ]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as fetch:
            fetch.stdin.write("the red one\n")
            fetch.stdin.close()
            client.until(lambda: fetch.poll() is not None)
            said = fetch.stdout.read()
    assert (fetch.returncode, "Going to far_mug" in said, strays) == (0, True, [])
    (by_desk, _, _), (in_kitchen, y, _) = visited
    assert (6 < by_desk < 8, 0 < in_kitchen < 4, 0 < y < 4) == (True, True, True)
