# An object that a sentence may mean, or a room, whose id is "room:" and its name.

string id
string label
float32 probability

# The box's centre and yaw in the map frame, and its full extents in metres.
geometry_msgs/PoseStamped pose
geometry_msgs/Vector3 size

# Empty if unknown.
string room
builtin_interfaces/Time last_seen
