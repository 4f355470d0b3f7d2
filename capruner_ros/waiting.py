"""Messages that are read, and wait for what they need: a transform, or a depth image."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from capruner_core.mapping.frames import NotYetError
from capruner_core.support.errors import InputError
from capruner_ros.health import Health

MAX_WAITING = 300  # messages of one topic


@dataclass
class _Task:
    attempt: Callable[[], None]  # raises NotYetError before it changes anything
    deadline: float
    is_lasting: bool  # a graph or grid may be sent just once, so it waits as long as it takes


class WaitingRoom:
    def __init__(self, timeout: float, health: Health) -> None:
        self._timeout, self._health = timeout, health
        self._queues: dict[str, deque[_Task]] = {}

    def add(
        self, topic: str, attempt: Callable[[], None], now: float, *, is_lasting: bool = False
    ) -> None:
        queue = self._queues.setdefault(topic, deque())
        if is_lasting:
            queue.clear()
        queue.append(_Task(attempt, now + self._timeout, is_lasting))

    def advance(self, now: float) -> None:
        """Apply what can be, in each topic's order, and drop what has waited too long."""
        for topic, queue in self._queues.items():
            while queue:
                task = queue.popleft()
                try:
                    task.attempt()
                except NotYetError as error:
                    if self._waits_on(topic, task, now, error):
                        queue.appendleft(task)
                        break
                except InputError as error:
                    self._health.complain(topic, str(error))

    def _waits_on(self, topic: str, task: _Task, now: float, error: NotYetError) -> bool:
        remaining = task.deadline - now  # above the timeout if the clock jumped back
        if 0 < remaining <= self._timeout + 1e-3 and len(self._queues[topic]) < MAX_WAITING:
            return True
        self._health.complain(topic, str(error))
        task.deadline = now + self._timeout
        return task.is_lasting
