# One labelled box.

# Unique within the graph. Replies name the object by it.
string id
string label

# The box's centre and orientation, and its full extents in metres (zero if unknown).
geometry_msgs/Pose pose
geometry_msgs/Vector3 size

# Optional: the detector's confidence (0 if unknown), the colour (alpha 0 if unknown), the room.
float32 score
std_msgs/ColorRGBA color
string room

# Optional: more words that it answers to ("Bob's desk", "drink"), and free text about it.
string[] names
string description
