# A room that the map knows.

string PERSON="person"
string GRAPH="graph"
string GRID="grid"

string name
# Who gave it its name: one of the above.
string source
uint32 object_count

# As in RoomOutline. Empty if only its objects tell where it is.
geometry_msgs/Point[] polygon
