import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from capruner_core import InputError
from capruner_core.mapping.map_file import load_map
from capruner_ros.pipeline import Pipeline
from capruner_ros.replay.queries import TimedQuery, read_queries
from capruner_ros.replay.recording import recorded, write_bag
from capruner_ros.replay.runner import replay, score
from capruner_ros.settings import NodeSettings
from helpers.cli import run, run_json
from helpers.messages import label_info, scene_graph
from helpers.scenes import FLAT, row_of_labels

QUERIES = FLAT.with_name("flat_queries.csv")


@pytest.fixture(scope="module", params=["mcap", "sqlite3"])
def bag(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("bags") / "flat"
    detector = "2d" if request.param == "mcap" else "3d"
    assert (
        run("simulate", FLAT, path, "--storage", request.param, "--detector", detector).exit_code
        == 0
    )
    for database in path.glob("*.db3"):  # as Humble records it: with no message definitions
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("DELETE FROM message_definitions")
    return path


def test_a_simulated_drive_answers_every_query(bag, flat):
    report = json.loads(run("replay", bag, "--queries", QUERIES, "--json").stdout)
    assert (report["accuracy"], report["problems"]) == (1, {})
    assert report["median_position_error"] < 0.1
    assert 0 <= report["objects"] - (~flat.index.is_structure).sum() <= 8  # a walker, and mistakes


def test_the_final_map_is_saved_without_queries(flat, tmp_path):
    write_bag(tmp_path / "bag", [recorded("/graph", scene_graph(flat), 1)])
    report = run_json("replay", tmp_path / "bag", "--save-map", tmp_path / "map.json")
    assert report == {"objects": len(flat), "problems": {}}
    assert sorted(load_map(tmp_path / "map.json", "map").ids) == sorted(flat.ids)
    assert "--queries, --save-map or both" in run("replay", tmp_path / "bag").stderr


def test_a_query_cannot_command_the_terminal(flat, tmp_path):
    write_bag(tmp_path / "bag", [recorded("/graph", scene_graph(flat), 1)])
    (tmp_path / "queries.csv").write_text("time,query,id\n5,the bed\x1b]0;title\x07,bed")
    table = run("replay", tmp_path / "bag", "--queries", tmp_path / "queries.csv").stdout
    assert r"the bed\x1b]0;title\x07" in table


def test_a_truncated_bag_is_named(bag, tmp_path):
    storage = next(
        p for p in shutil.copytree(bag, tmp_path / "cut").iterdir() if p.suffix != ".yaml"
    )
    storage.write_bytes(storage.read_bytes()[: storage.stat().st_size // 2])
    result = run("replay", storage.parent, "--queries", QUERIES)
    assert (result.exit_code, "truncated" in result.stderr) == (1, True)


def test_queries_are_asked_at_their_times_and_scored(tmp_path, grounder):
    scenes = {10: row_of_labels("mug", "bed"), 12: row_of_labels("bed", "sink", "mug")}
    write_bag(tmp_path / "bag", [recorded("/any", scene_graph(s), t) for t, s in scenes.items()])
    queries = [
        TimedQuery(2, "the mug", id="2"),
        TimedQuery(1, "the mug", position=(0, 0.3, 0.25)),
        TimedQuery(1, "the mug", id="2"),
        TimedQuery(1, "the sink"),
    ]
    report = score(queries, replay(tmp_path / "bag", queries, grounder, Pipeline(NodeSettings())))
    assert [row["correct"] for row in report["queries"]] == [True, True, False, True]
    assert (report["accuracy"], report["median_position_error"]) == (0.75, 0.3)


def test_a_bag_with_no_objects_is_refused(tmp_path):
    write_bag(tmp_path / "bag", [recorded("/labels", label_info({}), 1)])
    assert "has no detections" in run("replay", tmp_path / "bag", "--queries", QUERIES).stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("plain.csv", 'time,query,x,y,z\n1.5,"the mug, please",1,2,0.5\n'),
        (
            "excel.csv",
            "\ufeffOur test\r\n\r\nTime;Query;X;Y;Z;\r\n1,5;the mug, please;1;2;0,5;\r\n;;;;;\r\n",
        ),
        ("tabs.tsv", "query\ttime\tz\ty\tx\nthe mug, please \t1.5\t.5\t2\t1"),
        ("list.yaml", "- {time: 1.5, query: 'the mug, please', x: 1, y: 2, z: 0.5}"),
        ("keyed.yml", "Queries:\n- {Time: 1.5, Query: 'the mug, please', x: 1, y: 2, z: 0.5}"),
    ],
)
def test_query_files_as_people_save_them(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert read_queries(tmp_path / name) == [TimedQuery(1.5, "the mug, please", (1, 2, 0.5))]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("when,query,id\n1,a,b", "no header row with the columns time, query"),
        ("time,query,id\nsoon,a,b", "line 2: 'time' must be a finite number"),
        ("time;query;id\n1,250;a;b", "line 2: 'time' must be a finite number"),
        ("time,query,x,y\n1,a,1,2", "line 2: 'z' is missing"),
        ("time,query,id\n1,the mug, please,b", "line 2: more cells than columns"),
        ("time,query,target\n1,a,b", "gives no expected answer"),
    ],
)
def test_a_doubtful_query_file_is_refused(tmp_path, text, cause):
    (tmp_path / "queries.csv").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_queries(tmp_path / "queries.csv")


def test_a_failed_query_gets_a_picture_and_many_at_once_are_batched(flat, tmp_path):
    write_bag(tmp_path / "bag", [recorded("/graph", scene_graph(flat), 1)])
    rows = ["time,query,id", "5,the sofa,bed", *["5,the bed,bed"] * 20]
    (tmp_path / "queries.csv").write_text("\n".join(rows))
    options = ["--queries", tmp_path / "queries.csv", "--pictures", tmp_path / "why"]
    report = run_json("replay", tmp_path / "bag", *options)
    assert report["accuracy"] == 20 / 21
    assert report["median_latency_ms"] == report["max_latency_ms"]
    assert list(map(str, (tmp_path / "why").iterdir())) == [report["queries"][0]["picture"]]
