"""Rooms and teaching through the node's services, over real DDS, and through replay."""

import json
import signal

import numpy as np
import pytest
from geometry_msgs.msg import Point, PoseStamped
from visualization_msgs.msg import MarkerArray

from capruner_core import Scene
from capruner_core.scene.poses import make_pose
from capruner_ros import msg, srv
from capruner_ros.node.client import node_process
from capruner_ros.node.messages import to_pose, to_size
from capruner_ros.replay import recording
from helpers import messages
from helpers.cli import run
from helpers.houses import FURNITURE, RESOLUTION, grid_of, house
from helpers.ros import Client
from helpers.scenarios import LATCHED, position

GRID = messages.occupancy_grid(house(), RESOLUTION)
IN_THE_CORRIDOR = recording.transforms(0, ("map", "base_link", make_pose((6, 5, 0))))


def furniture_seen(stamp, **labels):
    seen = [
        messages.detection(labels.get(o["id"], o["label"]), o["center"], o["size"])
        for o in FURNITURE
    ]
    return messages.detections(seen, time=stamp)


class Teacher(Client):
    def tell(self, service, /, **fields):
        kind = getattr(srv, service.title().replace("_", ""))
        return self.call(kind, f"capruner/{service}", **fields)

    def objects(self, **filters):
        return self.tell("list_objects", **filters).objects

    def rooms(self):
        return {room.name: room.source for room in self.tell("list_rooms").rooms}

    def show(self, stamp, **labels):
        """Publish the furniture, and wait until the node has taken it in."""
        self.publish("detections", furniture_seen(stamp, **labels))
        self.until(lambda: any(t.sec == stamp for t in self.tell("list_objects").last_seen))


@pytest.fixture
def client():
    with Teacher() as client:
        yield client


def test_from_a_grid_and_detections_to_a_pose_in_the_kitchen_and_taught_names(client):
    with node_process(goal_topic="/goal_pose", confirmations=1):
        goals, targets = (client.listen(PoseStamped, t) for t in ("/goal_pose", "/target_pose"))
        client.publish("map", GRID, LATCHED)
        client.publish("/tf_static", IN_THE_CORRIDOR, LATCHED)
        client.show(1)
        client.until(lambda: "kitchen" in client.rooms())
        client.wait_for_model()

        assert client.call(
            srv.GroundQuery, "ground_query", query="go to the stove", dry_run=True
        ).has_goal
        reply = client.ask("go to the kitchen")
        x, y, _ = position(reply.goal)
        assert (reply.target.id, 0 < x < 4, 0 < y < 4) == ("room:kitchen", True, True)
        assert grid_of(house()).has_room(np.array([complex(x, y)]), 0.3)
        assert client.until(lambda: targets and goals) == [reply.goal]
        assert targets == [reply.target.pose]

        (desk,) = client.objects(label="desk")
        named = client.tell("edit_object", id=desk.id, names=["Bob's desk"])
        assert (named.success, named.stored, "nothing was stored" in named.message) == (
            True,
            False,
            True,
        )
        assert client.ask("the mug on Bob's desk").target.room == desk.room
        dock = msg.SceneObject(
            label="box",
            names=["charging dock"],
            pose=to_pose((11, 5.4, 0.1), 0),
            size=to_size((0.3, 0.3, 0.2)),
        )
        added = client.tell("add_object", object=dock)
        assert client.ask("go to the charging dock").target.id == added.id
        for mug in client.objects(label="mug"):
            client.tell("edit_object", id=mug.id, names=["drink"])
        assert client.ask_question("how many drinks are there?").answer == "2"

        assert client.tell("name_room", name="Long Gallery").success
        assert client.ask("the box in the long gallery").target.id == added.id
        corners = [Point(x=x, y=y) for x, y in ((10.0, 4.2), (12.0, 4.2), (12.0, 5.8), (10.0, 5.8))]
        assert client.tell(
            "outline_room", room=msg.RoomOutline(name="bay", polygon=corners)
        ).success
        assert [each.id for each in client.objects(room="bay")] == [added.id]
        drawn = client.listen(MarkerArray, "capruner/objects")
        names = {m.text for m in client.until(lambda: drawn)[0].markers if m.ns == "room_names"}
        assert names == {"kitchen", "bedroom", "bedroom 2", "Long Gallery", "bay"}
        assert client.tell("forget_room", room="bay").success
        assert client.tell("remove_object", id=added.id).success
        assert client.ask("the box").status == "not_found"

        refusals = {
            "no object with the id": client.tell("remove_object", id=added.id),
            "three or more": client.tell("outline_room", room=msg.RoomOutline(name="line")),
            "'label' is empty": client.tell("add_object"),
            "at most 1,000": client.tell("list_objects", limit=1001),
        }
        assert all(not r.success and cause in r.message for cause, r in refusals.items()), refusals


def test_a_name_and_a_label_survive_1000_contrary_detections_and_a_sigkill(tmp_path):
    options = {"map_file": tmp_path / "map.json", "confirmations": 1, "model": tmp_path / "none"}

    def contradict_and_check(stamps):
        for stamp in stamps:
            client.show(stamp, desk="sofa")
        (taught,) = client.objects(label="Bob's desk")
        assert (taught.id, taught.label) == (desk.id, "workbench")

    with Teacher() as client, node_process(**options) as process:
        client.show(1)
        (desk,) = client.objects(label="desk")
        assert client.tell(
            "edit_object", id=desk.id, label="workbench", names=["Bob's desk"]
        ).stored
        contradict_and_check(range(2, 1002))
        assert client.tell("remove_object", id=client.objects(label="stove")[0].id).stored
        process.send_signal(signal.SIGKILL)
    assert [item.votes for item in Scene.load(tmp_path / "map.json") if item.names] == [()]
    with Teacher() as client, node_process(**options):
        contradict_and_check(range(2000, 2050))
        assert client.objects(label="stove") == []


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_map_is_saved_on_exit_and_at_intervals(client, tmp_path, stop):
    path, period = tmp_path / "map.json", 1 if stop == signal.SIGKILL else 1000
    with node_process(map_file=path, save_period=period, confirmations=1, model="none") as process:
        client.show(1)
        client.until(lambda: path.exists() == (stop == signal.SIGKILL))
        process.send_signal(stop)
        process.wait(30)
    assert len(Scene.load(path)) == len(FURNITURE)


def test_replay_finds_the_rooms_before_it_asks_or_saves(tmp_path):
    seen = [recording.recorded("/detections", furniture_seen(n), n) for n in range(1, 6)]
    recording.write_bag(tmp_path / "bag", [*seen, recording.recorded("/map", GRID, 6)])
    assert run("replay", tmp_path / "bag", "--save-map", tmp_path / "map.json").exit_code == 0
    saved = json.loads((tmp_path / "map.json").read_text())
    rooms = {item["label"]: item["room"] for item in saved["objects"]}
    assert (rooms["fridge"], rooms["desk"][:7], len(saved["rooms"])) == ("kitchen", "bedroom", 4)
