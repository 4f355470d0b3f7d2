from capruner_ros.node.client import keep_local

keep_local()
