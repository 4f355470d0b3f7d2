"""Carry out a sentence with Nav2: python fetch.py "take the mug from the desk to the kitchen"."""

import sys
from typing import Any

import rclpy
from action_msgs.msg import GoalStatus
from capruner_ros.msg import Referent
from capruner_ros.srv import GroundQuery
from nav2_msgs.action import NavigateToPose
from rclpy.action import ActionClient
from rclpy.task import Future

rclpy.init()
node = rclpy.create_node("fetch")
grounder = node.create_client(GroundQuery, "ground_query")
navigator = ActionClient(node, NavigateToPose, "navigate_to_pose")
if not (grounder.wait_for_service(30) and navigator.wait_for_server(30)):
    sys.exit("Start capruner and Nav2 first.")


def result_of(future: Future) -> Any:
    rclpy.spin_until_future_complete(node, future)
    return future.result()


def ask(query: str, follows: str = "") -> GroundQuery.Response:
    request = GroundQuery.Request(query=query, follows=follows, dry_run=True)  # we send the goals
    return result_of(grounder.call_async(request))


def settled(step: Referent) -> Referent:
    """Put capruner's question to the user, until just one thing is meant."""
    phrase = step.phrase
    while step.status == "ambiguous":
        reply = ask(input(f"{step.message}\n> "), follows=phrase)
        step = next(iter(reply.referents), step)
    if not step.has_goal:
        sys.exit(f"{phrase}: {step.goal_message if step.status == 'found' else step.message}")
    return step


reply = ask(sys.argv[1])
if any(each.role == "avoid" for each in reply.referents):
    sys.exit("This example cannot plan around what is to be avoided.")
# Settle every step before the robot moves. A source only tells which target is meant.
roles = ("target", "destination")
steps = [settled(each) for role in roles for each in reply.referents if each.role == role]
if not steps:
    sys.exit(reply.message)
for step in steps:
    print(f"Going to {step.targets[0].id}")
    goal = result_of(navigator.send_goal_async(NavigateToPose.Goal(pose=step.goal)))
    status = goal.accepted and result_of(goal.get_result_async()).status
    if status != GoalStatus.STATUS_SUCCEEDED:
        sys.exit(f"Nav2 did not get to {step.targets[0].id}.")
    # Pick up the target here, or put it down.
