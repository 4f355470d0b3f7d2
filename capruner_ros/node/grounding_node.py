"""The node: its services and publishers."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.task import Future
from std_msgs.msg import Header
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from capruner_core.atlas.keeper import Keeper
from capruner_core.support.errors import CaprunerError
from capruner_core.support.worker import Worker
from capruner_ros.health import Health
from capruner_ros.names import NODE_NAME
from capruner_ros.node import diagnostics, markers
from capruner_ros.node.inputs import Inputs
from capruner_ros.node.messages import to_answer_response, to_response
from capruner_ros.node.model_loader import ModelLoader
from capruner_ros.node.parameters import declare_settings
from capruner_ros.node.teaching import TeachingServices
from capruner_ros.node.upkeep import Upkeep
from capruner_ros.pipeline import Pipeline
from capruner_ros.replies import Reply, ask, ask_question
from capruner_ros.srv import AnswerQuery, GroundQuery, MapFile

REPORT_PERIOD = 1.0
WAITING_CALLS = QoSProfile(depth=1000)


class GroundingNode(Node):
    def __init__(self) -> None:
        super().__init__(NODE_NAME)
        self.settings = settings = declare_settings(self)
        self.get_logger().info(", ".join(f"{name}={value!r}" for name, value in settings))
        self.health = Health(lambda problem: self.get_logger().warning(problem))
        self._pipeline = Pipeline(settings, self.health)
        self._keeper = Keeper(
            self._pipeline.atlas, settings.map_frame, _path(settings.map_file), Worker().run
        )
        if self._keeper.home is not None and self._keeper.home.exists():
            self.get_logger().info(self._load(""))
        self.inputs = Inputs(self, self._pipeline)
        self.upkeep = Upkeep(
            self._pipeline, self._keeper, lambda note: self.get_logger().info(note)
        )

        self._target = self.create_publisher(PoseStamped, settings.target_topic, 10)
        self._goal = None
        if settings.goal_topic:
            self._goal = self.create_publisher(PoseStamped, settings.goal_topic, 1)
        self._map_markers = self.create_publisher(MarkerArray, "~/objects", 1)
        self._answer_markers = self.create_publisher(MarkerArray, "~/answer", 1)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)

        self._model = ModelLoader(settings, self.get_logger())
        self._serve(GroundQuery, "ground_query", self._on_query)
        self._serve_aside(ThreadPoolExecutor(1), AnswerQuery, "answer_query", self._on_question)
        self._editor = ThreadPoolExecutor(1)  # a large map takes seconds to write
        self._serve_command(MapFile, "~/save_map", lambda request: self._save(request.path))
        self._serve_command(MapFile, "~/load_map", lambda request: self._load(request.path))
        self._serve_command(Trigger, "~/clear_map", lambda _: self._clear())
        teaching = TeachingServices(self._pipeline, self._keeper, self._header)
        for offer in teaching.listings():
            self._serve(*offer)
        for offer in teaching.edits():
            self._serve_aside(self._editor, *offer)
        self.create_timer(
            REPORT_PERIOD, self._report, clock=Clock(clock_type=ClockType.STEADY_TIME)
        )

    def _serve(self, kind: Any, name: str, respond: Callable[[Any], Any]) -> None:
        callback = partial(self._respond, name, respond)
        self.create_service(kind, name, callback, qos_profile=WAITING_CALLS)

    def _serve_aside(
        self, worker: ThreadPoolExecutor, kind: Any, name: str, respond: Callable[[Any], Any]
    ) -> None:
        """Offer a service on another thread, so that the others do not wait behind it."""
        group = MutuallyExclusiveCallbackGroup()

        async def callback(request: Any, failure: Any) -> Any:
            executor = self.executor
            response = Future(executor=executor)

            def work() -> None:
                response.set_result(self._respond(name, respond, request, failure))
                executor.wake()

            worker.submit(work)
            return await response

        self.create_service(kind, name, callback, qos_profile=WAITING_CALLS, callback_group=group)

    def _respond(self, name: str, respond: Callable[[Any], Any], request: Any, failure: Any) -> Any:
        """The caller gets a reply, whatever goes wrong."""
        try:
            return respond(request)
        except CaprunerError as error:
            failure.message = str(error)
        except Exception as error:  # noqa: BLE001
            failure.message = f"internal error: {error!r}"
            self.health.complain(name, failure.message)
        if hasattr(failure, "status"):
            failure.status = failure.ERROR
        return failure

    def _serve_command(self, kind: Any, name: str, act: Callable[[Any], str]) -> None:
        def respond(request: Any) -> Any:
            return kind.Response(success=True, message=act(request))

        self._serve_aside(self._editor, kind, name, respond)

    def _on_query(self, request: GroundQuery.Request) -> GroundQuery.Response:
        reply, header = (
            self._reply(ask, request.query, request.viewer, request.follows),
            self._header(),
        )
        response = to_response(reply, header)
        if len(response.targets) == 1 and not request.dry_run:
            self._target.publish(response.target.pose)
        if response.has_goal and self._goal is not None and not request.dry_run:
            self._goal.publish(response.goal)
        if self._answer_markers.get_subscription_count():
            self._answer_markers.publish(markers.answer_markers(reply, header))
        return response

    def _on_question(self, request: AnswerQuery.Request) -> AnswerQuery.Response:
        reply = self._reply(ask_question, request.query, request.viewer)
        return to_answer_response(reply, self._header())

    def _reply(self, serve: Callable[..., Reply], *request: object) -> Reply:
        if self._model.grounder is None:
            return Reply("error" if self._model.failure else "not_ready", self._model.state)
        reply = serve(self._pipeline, self._model.grounder, *request)
        if reply.grounding is not None:
            self.health.query_ms.append(reply.latency_ms)
        return reply

    def _save(self, path: str) -> str:
        return self._keeper.save(_path(path))

    def _load(self, path: str) -> str:
        return self._keeper.load(_path(path), self._pipeline.hydra_names)

    def _clear(self) -> str:
        return self._keeper.clear()

    def _report(self) -> None:
        scene, header = self._pipeline.recent.scene(), self._header()
        name = self.get_fully_qualified_name().lstrip("/")
        status = diagnostics.statuses(name, self._model, self.health, len(scene))
        self._diagnostics.publish(DiagnosticArray(header=header, status=status))
        if self._model.grounder is not None:
            self._model.grounder.prepare(scene)
        if self._map_markers.get_subscription_count():
            pose = self._pipeline.robot_pose()
            around = None if pose is None else pose[:3, 3]
            self._map_markers.publish(markers.map_markers(scene, around, header))

    def _header(self) -> Header:
        return Header(stamp=self.get_clock().now().to_msg(), frame_id=self.settings.map_frame)


def _path(typed: str) -> Path | None:
    return Path(typed).expanduser().absolute() if typed else None
