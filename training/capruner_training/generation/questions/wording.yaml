# How generated questions are worded. (a|b) picks one, and may be nested or empty.
opening: "(||||||||||||||||||tell me|robot,|do you know|please tell me|quick question:|hey,|can you tell me)"

places:
  anywhere: "(|||in the room|in the room|in this room|in total|here|on the map)"
  "on": "(on|on|on top of|sitting on|placed on|lying on) the {anchor}"
  above: "(above|above|over|hanging above|on the wall above) the {anchor}"
  under: "(under|under|below|beneath|underneath) the {anchor}"
  beside: "(next to|next to|near|by|beside|at|at|around|close to) (the|the|the|a) {anchor}"
  left_of: "(to the left of|on the left of|left of|on the left side of) the {anchor}"
  right_of: "(to the right of|on the right of|right of|on the right side of) the {anchor}"
  front_of: "in front of the {anchor}"
  between: "between the {anchor} and the {other}"
  my_front: "(in front of me|in front of me|ahead of me|directly in front of me|that i am facing|i am facing)"
  my_left: "(on my left|to my left|on my left side|to the left of me)"
  my_right: "(on my right|to my right|on my right side|to the right of me)"
  my_back: "(behind me|behind me|directly behind me|right behind me)"
  my_hour: "(on|at|to|in) my {hour} o'clock( direction||)"

count:
  - "how many {targets} (are|are|are there|are located|can be found) {place}"
  - "how many {targets} (are|are there|are there|do you count|do we have|) {place}"
  - "(count the|what is the number of|what's the total number of) {targets} {place}"
parity:
  - "is the (amount|number|total amount) of ({targets}|{target}) {place} (odd or even|odd or even|even or odd)"
more:
  - "(are|is) there more than {number} ({targets}|{target}) {place}"
exists:
  - "is there (a|a|any) {target} {place}"
  - "are there (any|any|) {targets} {place}"
  - "(is|is|are) the {target} {place}"
  - "(do we have|did you find|have you seen) a {target} {place}"
sees:
  - "can i see (the|a|) {target} (|from here|from where i am standing|without turning|at where i am standing)"
  - "am i facing (the|a) {target}"
sees_behind:
  - "(can|will|would) i see (the|a) {target} if i (turn around|look back|turn back)"
reaches:
  - "can i (reach|touch|grab|pick up|use|open) (the|a) {target} (without moving|from here|from my position)"
room_type:
  - "am i in (the|a) {room}"
what:
  - "what (is|is|is|is located|is there|can be seen|sits|stands) {place}"
  - "(what|which) (object|item|thing|piece of furniture|objects) (is|is|are) {place}"
  - "what's {place}"
what_for:
  - "what (is|object is) {place} that i can (use to|use to|) {use}"
  - "what can i use to {use} {place}"
color:
  - "what (color|color|colour) is the {target} {place}"
  - "what is the (color|colour) of the {target} {place}"
  - "what color (are the {targets}|{target} is) {place}"
  - "the {target} {place} is what color"
has_color:
  - "is the {target} {color}( in color||)"
where:
  - "where (is|is|is|can i find) the {target}( located| placed|||)"
room:
  - "(which|what) room is the {target} in"
  - "in (which|what) room (is|can i find) the {target}"
way:
  - "(which|what) (direction|direction|way) (should|do) i (go|turn|move|walk) (if i want to|to) (reach|get to|use|open|find|see|pick up|sit on) the {target}"
  - "(how|where) (should|do) i (turn|move|go) to (reach|get to|use|open|face) the {target}"
  - "(which way|in which direction) is the {target}"
  - "if i (want|wanted) to (get|use) (the|a) {target}, (where|which way) (should|would) i go"
way_to_use:
  - "(which direction|which way|where|how) should i (go|turn|move) (if i want to|to) {use}"
way_out:
  - "(which direction|which way|how) should i (go|turn|move) (if i want to|to) (leave|exit|get out of) the room"
left_or_right:
  - "is the {target} (on|to) my (left or right|right or left|left or my right)"
ahead_or_behind:
  - "is the {target} (in front of me or behind me|behind me or in front of me|in front of or behind me)"
side:
  - "(on|to|) (what|which) side of the {anchor} is the {target}( located||)"
  - "is the {target} (to the |on the |)(left or right|right or left) of the {anchor}"
closer:
  - "(which|which one|what) is (closer|nearer) to me, the {target} or the {other}"
  - "am i closer to the {target} or the {other}"
taller:
  - "(which|which one|what) is taller, the {target} or the {other}"
bigger:
  - "(which|which one|what) is (bigger|larger), the {target} or the {other}"

# Answers, as terse as ScanQA's.
whereabouts:
  "on": "(on|on|on top of) {anchor}"
  under: "under {anchor}"
  above: "above {anchor}"
  left_of: "to left of {anchor}"
  right_of: "to right of {anchor}"
  beside: "next to {anchor}"
  corner: in corner of room
  middle: in middle of room
