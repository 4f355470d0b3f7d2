"""Run the node's pipeline on bags, and simulate bags. None of it needs ROS."""
