# An edge of the scene graph that the pruner kept, between two objects' ids.

string source
string neighbor
float32 weight
