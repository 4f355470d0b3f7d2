# One thing that a sentence asks about.

string TARGET="target"
string SOURCE="source"
string DESTINATION="destination"
# What the sentence forbids or leaves out. It never has a goal.
string AVOID="avoid"

string role
# Its words, as typed.
string phrase

# As in GroundQuery.
string status
string message
Candidate[] targets
# Best first, whatever the status.
Candidate[] candidates
# The words of the condition that nothing met, if there is one.
string failed

bool has_goal
geometry_msgs/PoseStamped goal
string goal_message
