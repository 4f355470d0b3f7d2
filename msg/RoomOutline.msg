# Where a room is. Objects inside it that name no room are in this one.

# Unique within the graph.
string name

# Three or more corners, in order. Their z is the floor's height, which tells storeys apart.
geometry_msgs/Point[] polygon
