# A whole scene. It replaces the last one from the same topic; an empty one clears it.
# There are no edges: they are worked out for each sentence.

std_msgs/Header header
SceneObject[] objects

# Optional.
RoomOutline[] rooms
