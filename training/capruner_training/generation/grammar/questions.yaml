# Questions. A word such as "?count" gives the sentence's intent. Model-labelled.

asked: |
  14* <question> <question_end>
  4* <question_opening> <question> <question_end>
  3* <situation> (.|.|,) <question> <question_end>
  0.3* <viewpoint> , <question> <question_end>
question_opening: >-
  (robot ,|hey ,|quick question :|so|ok ,|excuse me ,|hi ,|um ,|just wondering ,|i forget ,|by the way ,|remind me ,|tell me ,
  |one thing :|and|out of interest ,|sorry ,|please ,|according to your map ,|as far as you know ,)
question_end: (?|?|?|?|||, please ?|right now ?|at the moment ?|, do you know ?|exactly ?|again ?)
tell: (tell me|can you tell me|do you know|could you tell me|i'd like to know|let me know|i wonder|any idea|please tell me|find out|check|say|i need to know|do you remember|report)
one_thing: |
  8* [target: (the|the|the|the|my|that|our) <anchor_pre> <thing> (|||<condition>)]
  0.6* [target: <split_np:thing>]
  0.3* [target: (<owner> <thing>|<id>/*thing|<given_name>/*thing)]
  0.5* [target: (the|my) <things>]
plain_thing: "[target: (the|the|the|my) <anchor_pre> <thing>]"
counted: (<plural_pre> <things>|<plural_pre> <things>|<plural_pre> <things>|<things>|<things>|(things|objects|items|people|rooms|persons)/*thing|<thing>)
plural_pre: (||||<color>|<color>|<look>|[(empty|free)/*empty]|[(big|large)/*biggest]|[small/*smallest])
located: |
  9* <place_phrase>
  3* <in_room>
  <measure>
  <negated>
  0.5* <comparison>
  0.6* <color>
  0.3* <look>
  0.5* <place_phrase> <in_room>
anywhere: (|||in total|altogether|on the map|in all|around|in the building|in the house|in the whole place|overall|anywhere)
here: "[(here|in here|in this room|in the room|around here)/*here]"
located_or_not: (<located>|<located>|<located>|<anywhere>|<anywhere>|<here>)
are_there: (are|are|are there|are there|do you see|can you see|do we have|have we got|have you seen|did you find|are located|are sitting|are left|do you count|can be found|exist|have you mapped|do i have|is|stand)

question: |
  1.2* ?count (|the|total|what's the|overall) (number|count|total) of [target: <counted> <located_or_not>]
  0.8* ?exists (are there|do we have|have we got) [target: [<number>/*number or (more/at_least|fewer/at_most|less/at_most)] <things> <located_or_not>]
  0.4* ?exists (are there|do we have) [target: [<number>/*number ^<things> or (more/at_least|fewer/at_most)]]
  0.8* ?exists (do you|do we) (stock|sell|carry|keep) [target: (<small>|<smalls>)]
  0.6* ?verify are [target: the <things> all/all <claim>]
  0.8* ?count how many [target: <things> (are|do we have) (in stock|on site|on the premises|available|left|in the inventory|to hand|all told)]
  0.4* ?most (which|what) room has the most [target: <things>] in it
  30* <spoken_question>
  0.4* ?room (what room is [target: this/*me]|<tell> (which|what) room [target: (you|we|i)/*me] (are|am) in|<tell> (which|what) room [target: (you're|we're|i'm)/*me] in|<tell> where [target: (you|we)/*me] are)
  0.5* ?what [target: what/*thing [is [the <small>] (standing|sitting|resting|lying|stood|placed|) on/*carries]]
  0.5* ?what [target: (what's|what has)/*thing been (put|left|placed|dumped|stored) <place_phrase>]
  0.5* ?count [target: <counted>] (|and [target: <counted>] (|together|combined|in total)) (,|:|-) how many
  0.4* ?count how many [target: (pieces|bits|items|kinds) of <small> <are_there> <located_or_not>]
  0.7* ?exists (do (i|we|you) (own|stock|sell|keep|carry|have)|is there such a thing as) [target: (a|any|) <thing>]
  1.2* ?exists [target: (anyone|anybody|anything|someone)/*thing (<place_phrase>|<in_room>)]
  0.7* ?exists [target: any <things> <located_or_not>]
  0.4* ?color what (color|colour) is <one_thing> (painted|then|again|supposed to be)
  0.4* ?count how many [target: <things> are [<made_up>/*look]]
  0.4* ?verify are [target: all/all the <things> <color> ones]
  16* ?count <counting>
  14* ?exists <existence>
  12* ?verify <verifying>
  9* ?what <listing>
  4* ?color <coloring>
  6* ?where <placing>
  3* ?room <rooming>
  3* ?way <directing>
  4* ?distance <distancing>
  1.6* ?height (how (tall|high) is <one_thing>|(what is|what's|<tell>|give me|measure) the height of <one_thing>|<tell> how tall <one_thing> is|what height is <one_thing>|height of <one_thing>) (||||in metres)
  0.8* ?width (how (wide|broad) is <one_thing>|(what is|what's|<tell>) the width of <one_thing>|<tell> how wide <one_thing> is)
  0.8* ?length (how long is <one_thing>|(what is|what's|<tell>) the length of <one_thing>|<tell> how long <one_thing> is)
  2* ?when <timing>
  5* ?which <choosing>
  1.2* ?more (are there|do we have|is it true there are|do you see) more [target: <counted>] than [target: <counted> (|||<in_room>)]
  0.2* ?more do [target: the <things>] outnumber [target: the <things>]
  0.7* ?fewer (are there|do we have) (fewer|less) [target: <counted>] than [target: <counted> (|||<in_room>)]
  0.4* ?equal (are there|do we have) (as many [target: <counted>] as|the same number of [target: <counted>] (as|and)) [target: <counted>]
  0.9* ?difference how many (more|more|fewer) [target: <counted>] (than [target: <counted>] (are there|do we have|)|(are there|do we have) than [target: <counted>])
  0.9* ?most ((which|what) room (has|contains|holds|has got)|in which room are|where are) (the most|most|most of the|the largest number of|the greatest number of) [target: <counted>]
  0.4* ?fewest (which|what) room (has|contains) the (fewest|least|smallest number of) [target: <counted>]
  0.6* ?parity is the (number|amount|total number|count) of [target: <counted> <located_or_not>] (odd or even|even or odd)
  1.2* ?side <siding>
  7* ?open <open_question>
counting: |
  10* how many [target: <counted> <are_there> <located_or_not>]
  2* <tell> how many [target: <counted> (there are|are|we have|you see|there is|you've seen) <located_or_not>]
  2.5* (count|count the|count all the|count up the|what is the number of|what's the total number of|number of|give me the number of|give me a count of|tally the|what's the count of|total of|how many) [target: <counted> <located_or_not>]
  how many [target: <counted> [does <anchor_or_room> (have|contain|hold|have in it)/*at]]
  how many [target: <counted> (have|has) [<held> (on/*carries (them|it|top)|in/*contains them|(next to|near)/*beside them)]]
  0.7* how many [target: <counted> [(aren't|are not)/not <place_words>]]
  1.2* how many [target: <counted>] (and|or|plus) [target: <counted> <are_there> <located_or_not>]
  0.7* how many of (the|those|our) [target: <things> (<place_phrase>|) are <located>]
  0.5* [target: <in_room> , how many <counted> (are there|do you see|)]
  0.4* how many [target: <counted> are there <exception>]
existence: |
  7* (is there|is there|is there|do you see|can you see|have you seen|do we have|did you find|have we got|did you spot|do i have|got|have you come across|is there still) [target: (a|a|an|any|any|some|) <plural_pre> <thing> <located_or_not>]
  3* (are there|are there|do we have|did you see|have you found|) [target: (any|any|some|) <counted> <located_or_not>]
  1.5* (is|is there|do you see|can you see|did you see) [target: (anything|something|anyone|someone|anybody|somebody)/*thing (|||sitting|standing|lying) (<place_phrase>|<place_phrase>|<in_room>|<here>)]
  1.2* <tell> (if|whether) (there is|there's|there are|we have) [target: (a|any|) <thing> <located_or_not>]
  3* (are there|are there|do we have|do you see|is there) [target: <how_many> <counted> <located_or_not>]
  1.2* [target: [(does|has) <anchor_or_room> (have|contain|got|hold)/*at] (a|any|<how_many>) (<thing>|<things>) (|||in it|on it)]
  0.7* (is there|are there) [target: (no/not <counted>|not/not a <thing>|nothing/*thing|nobody/*thing) <located_or_not>]
  (is there|are there|do we have) (|both) [target: a <thing>] and [target: a <thing> <located_or_not>]
  0.3* ?either (is there|do we have) [target: a <thing>] or [target: a <thing> <located_or_not>]
  0.4* is [target: (a|any) <thing> <located>]
  0.3* is there [target: <need>]
  0.3* [target: there's a <thing> <located>] , (right|isn't there|correct)
how_many: |
  [(|exactly/about|just/about|only/about|precisely/about) <number>/*number]
  1.5* [((more than|over|upwards of|above)/more|(at least|a minimum of|no fewer than)/at_least|(fewer than|less than|under|below)/less|(at most|no more than|up to)/at_most) (<number>|one|1)/*number]
  0.2* [<number>/*number or (more/at_least|fewer/at_most)]
verifying: |
  9* (is|is|is|are) [target: (the|the|the|my|that) <anchor_pre> <thing> (||||<place_phrase>) (||||still|really|currently) <claim>]
  1.2* <tell> (if|whether) [target: the <anchor_pre> <thing> is <claim>]
  1.5* (are [target: (all/all the|all/all|all/all of the|both/all|the) <things> (|||<place_phrase>) <claim>]|is [target: (every|each)/all <thing> <claim>])
  0.5* [target: the <thing> is <claim>] (, right|, isn't it|, correct|, yes)
  0.4* is it (true|the case|correct) that [target: the <thing> is <claim>]
  0.5* does [target: the <thing> [have <held> (on/*carries it|in/*contains it|(next to|near)/*beside it|under/*above it)]]
  0.3* did i leave [target: (my|the) <small> <place_phrase>]
  0.7* [target: [(can i see|can you see|am i facing|are you facing|am i looking at)/*front] the <thing>] (||from here|without turning|from where i am standing)
  0.3* [target: (can|will|would) i see the <thing> [if i (turn around|look back|turn back)/*behind]]
  0.5* [target: [can (i|you) (reach|touch|grab)/*reach] the <thing>] (||without moving|from here|from my position)
  0.6* (am|are) [target: (i|you|we)/*me (<in_room>|[(near|next to|close to)/*near <anchor>])]
claim: |
  8* <place_phrase>
  2* <in_room>
  2.5* <color>
  3* <look>
  3* <comparison>
  <measure>
  0.6* <negated>
  0.5* the <ranked> (one|)
  0.4* <order>
  0.4* [(empty|free|clear)/*empty]
  0.5* [(on|off|switched on|turned off|plugged in|running|in use|ready|ok|safe|mine|asleep)/*look]
listing: |
  7* [target: what/*thing (is|is|is|is there|is sitting|is lying|stands|is located|can be seen|do you see|can you see|have we got|is kept|did i leave|else is|do we have) <place_phrase>]
  2.5* [target: (what's|whats)/*thing (||sitting|that) <place_phrase>]
  2.5* [target: (what|which|what kind of|what sort of) (<counted>|(object|item|thing|furniture|food)/*thing) (is|are|are there|do you see|do we have|sits) <located>]
  1.5* <tell> [target: (what/*thing is|what's/*thing|what/*thing you see|which <things> are) <place_phrase>]
  1.5* (list|name|list all|tell me|give me a list of|enumerate|read out|describe) [target: (everything/*thing|the (things|objects|items)/*thing|the <things>|what's/*thing) <place_phrase>]
  2* (what is|what's|which is|<tell> what is|name|tell me) [target: the <ranked> ((thing|object|item)/*thing|<thing>) (<place_phrase>|<place_phrase>|)]
  [target: (what/*thing|which (object|thing|item)/*thing|which <thing>) is (the|) (<order>|<comparison>|<measure>)]
  0.5* (what is|what's) [target: the (thing|object)/*thing <condition>]
  0.5* [target: what/*thing [(does <anchor_or_room> (contain|hold|have in it)/*at|is <anchor> (standing|sitting|resting|lying) on/*carries)]]
  0.5* [target: who/*thing is (<place_phrase>|<in_room>)]
  0.3* [target: what/*thing [(am i|are you) (facing|looking at)/*front]]
  0.2* (what|which) [target: rooms/*thing] (are there|do you know|do we have)
coloring: |
  5* (what|which) (color|colour) (is|is|are) <one_thing>
  2* (what is|what's|<tell>) the (color|colour|shade) of <one_thing>
  <one_thing> (is|has) what (color|colour)
  <tell> what (color|colour) <one_thing> is
  0.4* (color|colour) of <one_thing>
  0.4* what (color|colour) does <one_thing> have
placing: |
  8* (where is|where is|where's|where are|wheres|whereabouts is|where can i find|where did i leave|where did i put|where do we keep|where would i find|where did you see|where have you seen|where did you last see|where might i find|where's it gone ,|where exactly is) <one_thing> (||||located|placed|kept|now|at)
  2* <tell> where <one_thing> (is|are|is located|went|might be|has got to)
  0.7* (what is|what's|give me) the (location|position|whereabouts) of <one_thing>
  0.3* <one_thing> is where
  0.5* where (is|can i find) [target: (a|an|some)/any <thing>]
rooming: |
  4* (which|what) room (is|are) <one_thing> (in|in|located in|kept in)
  2* in (which|what) room (is|can i find|did you see|are) <one_thing>
  (which|what) room (has|contains|holds) <one_thing>
  <tell> (which|what) room <one_thing> is in
  1.5* ((which|what) room (am|are)|where (am|are)) [target: (i|you|we)/*me] (in||in right now)
  0.3* (what|which) room is [target: this/*me]
directing: |
  4* (which way|in which direction|what direction|which direction|what way) (is|is|to|lies) <one_thing> (|||from here|from me)
  3* (which|what) (direction|way) (should|do|would|must) (i|we|you) (go|turn|move|walk|head) (to|if i want to|in order to) (reach|get to|use|open|find|see|pick up|sit on|face) <one_thing>
  (how|where) (should|do) i (turn|move|go) to (reach|get to|use|face) <one_thing>
  if i (want|wanted|need) to (get|use|reach) <one_thing> , (where|which way|which direction) (should|would|do) i (go|turn)
  (which direction|which way|how) should i (go|turn|move) (if i want to|to) [target: <use>] (||the room)
distancing: |
  4* how (far|far|far away|close|distant|many metres|many meters) is <one_thing> (from|from|away from|to) (<plain_thing>|<plain_thing>|[target: (me|you|here|us)/*me])
  3* (how far|how far away|how close|how near|how far off|how many metres away) (is|is|are) <one_thing>
  2* (what is|what's|<tell>|measure|) the (distance|gap|separation) (between <plain_thing> and|from <plain_thing> to) <plain_thing>
  (what is the|what's the|) (distance|range) to <one_thing>
  how far apart are <plain_thing> and <plain_thing>
  0.7* how far is it (to <one_thing>|from <plain_thing> to <plain_thing>)
  0.7* how (far|close) (am|are) [target: (i|you|we)/*me] (from|to) <one_thing>
  0.5* <tell> how far <plain_thing> is (from <plain_thing>|away)
timing: |
  4* when (did you last see|did you see|did you last spot|have you last seen|was the last time you saw|did you last notice|did you last detect) <one_thing>
  2* (when|how long ago|how recently|at what time) (was|were) <one_thing> (last seen|seen|last spotted|last detected|seen last)
  (how long ago did you see|how long since you saw|how long has it been since you saw|what time did you last see|last sighting of) <one_thing>
choosing: |
  6* [target: (which|which|which one|what|who|which of them)/*one is <degree>] (,|:|,|-|) <plain_thing> or <plain_thing>
  is <plain_thing> or <plain_thing> <degree>
  (of|between|out of) <plain_thing> and <plain_thing> , [target: (which|which one)/*one is <degree>]
  0.6* [(am i|are you) (closer/*closest to|nearer/*closest to|farther/*farthest from|further/*farthest from)] <plain_thing> or (|to) <plain_thing>
degree: |
  3* [(closer|nearer|closest|nearest)/*closest (|to <me>|to <me>|to <anchor>)]
  2* [(farther|further|farthest|furthest)/*farthest (|away|from <me>|away from <me>|from <anchor>)]
  5* (|the) [(bigger/*biggest|larger/*biggest|smaller/*smallest|taller/*tallest|shorter/*shortest|higher/*highest|lower/*lowest|longer/*longest|wider/*widest|darker/*darkest|biggest/*biggest|tallest/*tallest)]
siding: |
  3* is <plain_thing> (on|to) (my|your|the) (left or right|right or left|left or my right|left or on the right)
  2* (on|to|) (what|which) side (of me|) is <plain_thing> (|on)
  2* ?open ((on|to|) (what|which) side of [none: the <thing>] is <plain_thing>|is <plain_thing> (to the|on the|) (left or right|right or left) of [none: the <thing>])
  ?open is <plain_thing> (in front of me or behind me|behind me or in front of me|in front of or behind me)
open_question: |
  3* what (shape|material|brand|size|type|kind|style|pattern|make|model|texture|state|condition) (is|are) <one_thing>
  2* what (is|are) <one_thing> (made of|made from|used for|for|called|doing|shaped like|worth|saying|showing|attached to|covered with|facing)
  2* what (is|are) the (shape|material|price|weight|purpose|brand|temperature|state|size|name|age|pattern) of <one_thing>
  2* what (kind|type|sort|style) of [target: <thing> is <place_phrase>]
  2* how (heavy|old|expensive|hot|clean|full|comfortable|much|big|large|bright|loud|fast) is <one_thing>
  2* is <plain_thing> (open or closed|on or off|round or square|clean or dirty|tidy or messy|full or empty|wood or metal|new or old|made or unmade|up or down)
  1.5* (why is|who owns|who moved|who bought|how do i use|how does one open|who left|what happened to|when did we buy|why did you move|who uses|how do i fix|when will you clean|what should i do with) <one_thing>
  1.5* (does|do|can|will|did|should|has) <plain_thing> (work|fit|need cleaning|look nice|move|open|match|belong here|make noise|hold my weight|break|ring)
  1.5* (can i|could i|should i|may i|do i need to) (use|open|sit on|move|eat|borrow|lift|wash|turn on|walk to|lie on) <plain_thing> (||without moving|from here|today|easily)
  how many (legs|doors|drawers|sides|wheels|shelves|arms|seats|pages|buttons|corners|panes) (does|do) <plain_thing> have
  0.7* how many (people can sit (on|at)|times did you see|litres fit in|steps does it take to reach) <plain_thing>
  what (can|could|do|should) i (use to|do to) (stay warm|see better|relax|get some air|keep fit|pass the time|sit down|wash up)
  0.5* (is it|is the room|is this place) (dark|tidy|cold|crowded|safe|noisy|daytime|messy|bright)

# Where a speaker says that they are
situation: |
  5* (i am|i am|i'm|) <stance> (||<and_also>|<and_also>|<and_also> <and_also>)
  (i just|i have just|i) [view: (entered|walked into|came into|stepped into)/*need [the room/*behind]] (|<and_also>)
stance: |
  5* (||standing|standing and) [view: [(facing|facing|looking at|staring at|watching|standing in front of|in front of|walking towards|turned to)/*front] <seen>]
  3* [view: [(sitting on|sitting in|seated on|lying on|standing on|sitting down on|laying on)/*carries] <seen>]
  3* (||standing|sitting) [view: [(by|next to|beside|near|at)/*beside] <seen>]
  0.7* standing [view: [between/*beside] <seen>] and [view: <seen>]
  [view: [(leaning on|leaning against|with my back to|walking away from|facing away from)/*behind] <seen>]
  3* [view: (opening|closing|using|cleaning|picking up|fixing|wiping|turning on|reaching for|making|writing on|putting something in|throwing trash in|taking something from|playing|working at) <seen>]
  [view: (washing my hands|cooking|printing|typing|brushing my teeth|washing the dishes|leaving|exiting|washing up)/*need]
  0.5* [view: entering/*need [the room/*behind]]
and_also: |
  5* (with|, with|and there is|while there is|and|, and|, having|while having|,) [view: <seen> (|||is) <bearing>]
  2* (and|,|while|) [view: [(facing|looking at)/*front] <seen>]
  0.6* (and|,|with) [view: <bearing> (is|there is) <seen>]
  0.5* (and|with|,) [view: [my back (to|is to|facing|turned to)/*behind] <seen>]
bearing: |
  3* [(on|to|on) my (||||immediate|far) (left/*left|right/*right) (||side)]
  1.5* [(||right|directly) behind/*behind me]
  1.5* [(||right|directly) (in front/*front of|ahead/*front of) me]
  2* [(in|at|on) my <hour>/number o'clock/*clock (direction|direction|)]
