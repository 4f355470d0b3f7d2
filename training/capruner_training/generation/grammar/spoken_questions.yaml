# More ways in which people ask questions: indirect, clipped and tagged. Model-labelled.

spoken_question: |
  14* ?count <spoken_counting>
  14* ?exists <spoken_existence>
  12* ?verify <spoken_verifying>
  9* ?what <spoken_listing>
  4* ?color <spoken_coloring>
  7* ?where <spoken_placing>
  4* ?room <spoken_rooming>
  3* ?way <spoken_directing>
  5* ?distance <spoken_distancing>
  5* <spoken_sizing>
  3* ?when <spoken_timing>
  5* ?which <spoken_choosing>
  7* <spoken_tallies>
  2* <spoken_siding>
  6* ?open <spoken_open>
spoken_ask: >-
  (do you happen to know|would you know|have you any idea|i was wondering|i'm curious|i'm trying to work out|can you work out
  |i can't remember|remind me|could you check|kindly tell|i want to know|may i know|can you say|any clue|go on , tell me|i'm not sure)
spoken_right: (, right|, isn't it|, no|, yeah|, innit|, correct|, or not|, am i right|, eh|, or am i wrong|, true or false)
spoken_kind: "[target: <counted>]"
spoken_some: "[target: <counted> <located_or_not>]"
spoken_counting: |
  <spoken_ask> how many [target: <counted> (there are|we've got|are|you found|you counted|we have) <located_or_not>]
  (roughly|exactly|about|just|so|and) how many [target: <counted> <are_there> <located_or_not>]
  how many [target: <counted> (have you got|did you count|did you spot|do you know of|are we looking at|are on record|remain|are you aware of) <located_or_not>]
  how many [target: <counted> (would you say|do you think|do you reckon) (there are|are) <located_or_not>]
  (how much|how many number of|how many numbers of|how many total|what number of|what quantity of) [target: <counted> (are there|is there|are|we have|there are) <located_or_not>]
  [target: <counted> <located_or_not>] (,|:|-|) how many (|are there|of them|in total)
  (there are|we have|we've got|you saw|you counted) how many <spoken_some>
  (i need|give me|get me|can i get|let's have|do) a (count|headcount|tally|total|quick count|stock count) (of|on|for) (the|) <spoken_some>
  (tot up|add up|total up|tally up|count off|number|do a count of) (the|all the) <spoken_some>
  [target: <thing>] (count|total|tally|quantity) (|please)
  (count|qty|quantity|total|no . of|headcount) (:|) <spoken_some>
  what's (our|the) (stock|inventory|tally|total|quantity) (of|on|for) <spoken_some>
  what (do|does) the <spoken_some> (come to|add up to|number)
  [target: <place_phrase> (,|) how many <counted> (are there|have we got|can you count|there are)]
  [target: [<anchor_or_room> (has|holds|contains|has got)/*at] how many <counted>]
  how many [target: <counted> [(has|is) <anchor_or_room> (got|holding|having)/*at]]
  (of|out of|among) (the|all the|our) [target: <things> , how many are <located>]
  how many [target: <counted> <spoken_condition>] (are there|do you see|do we have|)
  how many [target: <counted> (are there|do we have) (,|) [(not counting|if you leave out|ignoring|besides)/*except <excepted>]]
  (counting|between|taking) <spoken_kind> and <spoken_kind> (together|) , how many (are there|in all|is that)
  how many <spoken_kind> and <spoken_kind> (combined|put together|between them|all told)
  how many [target: (people|folks|persons|workers)/*thing (are|have we got|are waiting|are hanging around) (<place_phrase>|<here>)]
spoken_existence: |
  <spoken_ask> (if|whether) (there's|there is|we've got|we have|you saw) [target: (a|any) <plural_pre> <thing> <located_or_not>]
  (would there be|might there be|could there be|is there by any chance|is there perhaps|does there happen to be|is there such a thing as) [target: a <thing> <located_or_not>]
  (do you know of|are you aware of|have you noticed|have you run into|did you pass|have you logged|did you happen to see|have you mapped) [target: (a <thing>|any <counted>) <located_or_not>]
  (you wouldn't have seen|i don't suppose there's|you haven't seen|i don't suppose we have|you didn't happen to spot) [target: a <thing> <located_or_not>] (|, by any chance)
  (isn't there|don't we have|haven't we got|wasn't there) [target: a <thing> <located_or_not>]
  (any|got any|seen any|spot any|we got any|still any|you see any) [target: <counted> (|left|about|lying around) <located_or_not>]
  (there is|there's|we have|we've got|you have seen|it has) [target: a <thing> <located>] <spoken_right>
  [target: (any|a) <thing> (is there|is available|is present|exists) <located_or_not>] (|or not)
  (does|do) [target: (a <thing>|any <things>) exist <located_or_not>]
  (is|are) [target: (a <thing>|any <things>) (present|available|visible|to be found) <located_or_not>]
  (will i find|can i find|would i find|can one find|am i going to find) [target: (a <thing>|any <things>) <located>]
  (does the map|do your records|does your map) (show|have|list|include|mention) [target: (a <thing>|any <things>) <located_or_not>]
  (confirm|verify|yes or no :|true or false :|is it true) (there is|there's|we have) [target: a <thing> <located_or_not>]
  [target: <place_phrase> (,|) (is there|do you see|have we got) (a <thing>|any <things>)]
  [target: (anyone|anybody|anything|someone)/*thing (|still|left|waiting) (<place_phrase>|<here>)]
  (has anyone left|did someone leave|did anyone put|has someone put) [target: (a <thing>|anything/*thing) <place_phrase>]
  (have we got|can you count|did you find|would there be|can you confirm) [target: <how_many> <counted> <located_or_not>]
  (there are|we have|we've got) [target: <how_many> <counted> <located_or_not>] <spoken_right>
  (is there|do we have) [target: [(more than/more|at least/at_least|only/about|just/about) one/*number] <thing> <located_or_not>]
  [target: [(is|does) <room_anchor> (equipped with|come with|furnished with|having)/*at] a <thing>]
  (there's|there are|we have) [target: no/not <counted> <located_or_not>] (, right|, correct|, yeah)
  (is there|do you see) [target: (a|any) <thing> <spoken_condition>]
  (have we got|would there be|do you know of|any chance there's) [target: <need>]
  ?either (have we got|do you see|did you find|is there) (either|) [target: a <thing>] or (else|maybe|) [target: a <thing> <located_or_not>]
spoken_verifying: |
  <spoken_ask> (if|whether) [target: (the|my) <anchor_pre> <thing> is (still|) <claim>]
  [target: (the|my|that) <anchor_pre> <thing> is (still|) <claim>] <spoken_right>
  [target: (the|my) <things> are <claim>] (, aren't they|, right|, no|, yeah)
  (am i right that|am i right in thinking|is it right that|would you say|do you agree that|can you confirm|confirm that|are you sure|is it so that|verify that) [target: the <anchor_pre> <thing> is <claim>]
  (i think|i assume|i take it|i believe|i was told|they say) [target: the <thing> is <claim>] (, is that right|, is it|. correct|, is that so)
  (true or false|yes or no|just checking|sanity check|confirm) (:|,) [target: the <thing> is <claim>]
  (isn't|wasn't|was) [target: (the|my) <anchor_pre> <thing> <claim>]
  is [target: the <thing> <claim>] (or not|or isn't it|, yes or no|by any chance|as usual|like it should be)
  [target: (the|my) <thing> (,|-|:) is it (still|) <claim>]
  [target: <thing> still <place_phrase>]
  (would|could|might) [target: (the|my) <thing> be <claim>]
  does [target: the <anchor_pre> <thing> (sit|stand|lie|happen to be|appear to be|seem to be) <place_phrase>]
  does [target: the <thing> (look|seem|appear) (<look>|<color>)]
  (did you leave|did someone put|has anyone put|did we leave|have i left|did you put) [target: (the|my) <small> <place_phrase>]
  has [target: the <thing> been (left|put|placed|parked) <place_phrase>]
  (has|is) [target: the <thing> [(got|having) <held> (on/*carries|in/*contains|beside/*beside|under/*above) it]]
  is [target: the <anchor_pre> <thing> ([<spoken_place>]|[<spoken_side>]|<spoken_measure>|<spoken_comparison>)]
  are [target: the <things> (all/all|both/all) <claim>]
  is [target: (every single|every last)/all <thing> <claim>]
  is [target: <given_name>/*thing (still|) (<in_room>|<place_phrase>)]
  [target: (you're|we're|i'm)/*me <in_room>] <spoken_right>
spoken_listing: |
  <spoken_ask> [target: (what's/*thing|what/*thing is|what/*thing there is|what/*thing we have|what/*thing you found) <place_phrase>]
  [target: what/*thing (all is|all are there|have you got|did you find|did you spot|have you seen|do you know of|will i find|would i find|lives|do we keep|is stored) <place_phrase>]
  [target: what/*thing (exactly|on earth|the heck|else) is (that|) <place_phrase>]
  [target: <place_phrase> (,|) (what/*thing is there|what's/*thing there|there is what/*thing|what/*thing do you see|what/*thing have we got)]
  [target: (what|which) (stuff|items|bits|equipment|gear|goods)/*thing (is|are|have we got|can you see) <place_phrase>]
  (run through|go through|rattle off|itemise|list out|call out|inventory|catalogue|read me) [target: (everything/*thing|what's/*thing|the (things|items)/*thing|the <things>) <place_phrase>]
  (give me|i need|can i get|let's have) (a rundown|an inventory|a list|an overview|the names) of [target: (everything/*thing|what's/*thing|the <things>) <place_phrase>]
  [target: (which|what) of the <things> (is|are) <located>]
  [target: which <things> (have you seen|did you find|have we got|do you know of) <located_or_not>]
  [target: (which|what) <thing> is it that's <located>]
  [target: the (thing|object|item)/*thing <condition>] (is what|, what is it|, what's that)
  what (do you call|would you call|was) [target: (the|that) (thing|object)/*thing <place_phrase>]
  [target: what/*thing [(has|is) <anchor_or_room> (got|holding|got in it|got on it)/*at]]
  [target: what/*thing [is <anchor> (next to/*beside|beside/*beside|under/*above|inside/*contains|on top/*carries of|behind/*front|in front/*behind of)]]
  [target: (who's|who)/*thing (that|all is|do you see|have we got) (<place_phrase>|<here>)]
  [target: what/*thing is <place_phrase> (,|) [(besides|apart from|other than|aside from)/*except <anchor>]]
  [target: (what's/*thing|what/*thing is) ([<spoken_place>]|[<spoken_side>]|<spoken_measure>)]
spoken_coloring: |
  <spoken_ask> (what|which) (colour|color) <one_thing> (is|was|might be)
  (what|which) (shade|hue|colours|colors) (is|are) <one_thing>
  what (colour|color) (would you say|do you think|did you say) <one_thing> is
  <one_thing> (,|-|:|) (what|which) (colour|color) (|is it|is that)
  [target: <thing>] (colour|color) (|please)
  what (colour's|color's|colour was|color was) <one_thing>
  (in|of) (what|which) (colour|color) is <one_thing>
  (how is|which is|name|give me|describe|identify) the (colour|color) of <one_thing>
  what (colour|color) (is <plain_thing> painted|has <plain_thing> got|does <plain_thing> come in|<plain_thing> is having)
  (what's|what is) [target: the <place's>] (colour|color)
spoken_placing: |
  <spoken_ask> where <one_thing> (is|could be|ended up|is kept|has gone|got to|lives|would be)
  where (on earth|the heck|the hell|in the world|the devil|abouts|exactly) (is|are) <one_thing>
  where (has|have) <one_thing> (gone|got to|ended up|been put|disappeared to|wandered off to)
  where (did|does|do) <one_thing> (go|live|end up|get to|get put)
  where (could|might|would|can) <one_thing> (be|have gone|be hiding|be found)
  where (did you spot|did you find|did they put|has someone put|did we park|do they store|have i put|would one find|was it you saw) <one_thing>
  where (do you think|do you reckon|would you say|did you say) <one_thing> (is|was)
  where <one_thing> (is|is kept|is there|i can find)
  <one_thing> (,|-|:|) (where|where is it|where's that|whereabouts|where's it at|any idea where|where did it go)
  (location|position|coordinates|whereabouts|last known position) (of|for|on) <one_thing>
  [target: <thing>] (location|position|whereabouts) (|please)
  (what's the twenty on|got a location for|have you got a position for|do you have a fix on|what are the coordinates of) <one_thing>
  (in|at) (what|which) (place|spot|location) is <one_thing>
  (where's|where is) (there|) [target: (a|some)/any <thing>] (around here|to be had|in this place)
spoken_rooming: |
  <spoken_ask> (which|what) room <one_thing> (is in|was in|is kept in|ended up in)
  <one_thing> is in (which|what) room
  <one_thing> (,|-|:) (which|what) room (|is it in|is that)
  (which|what) room (did you see|did i leave|do we keep|would i find|did you find|should i look for) <one_thing> in
  (which|what) (room's|room has got|room houses|is the room with|room is having) <one_thing>
  (which|what) (part of the house|part of the building|area|zone|ward) is <one_thing> in
  in (which|what) room <one_thing> (is|is kept|is there)
  (name|give me|what's) the room (where <plain_thing> is|of <plain_thing>|that <plain_thing> is in)
  <spoken_ask> (which|what) room [target: (i'm|we're|you're)/*me] in
  [target: (you|we)/*me] are in (which|what) room
  (what's|what is) [target: this/*me] room (called|)
spoken_directing: |
  <spoken_ask> (which way|what direction|in which direction) <one_thing> (is|lies)
  <one_thing> is (which way|in which direction|in what direction) (|from here)
  <one_thing> (,|-|:) (which way|what direction|which way is that)
  (bearing|heading|direction) (to|of|for) <one_thing> (|please)
  (what's|what is|give me) the (bearing|heading|direction) (to|of) <one_thing>
  (which way|what direction) do (i|we) (look|point|turn) (for|to see|to face) <one_thing>
  (which way's|which way for|what way's) <one_thing>
  do i (turn|go|head) (left or right|right or left) (for|to reach|to get to) <one_thing>
spoken_distancing: |
  <spoken_ask> how (far|far away|close) <plain_thing> is (|from here|from <plain_thing>|to <plain_thing>)
  <spoken_ask> how far (apart <plain_thing> and <plain_thing> are|it is to <one_thing>)
  how (much|big a|large a) (distance|space|room|gap) is (there|) between <plain_thing> and <plain_thing>
  how many (metres|meters) (are there|is it|lie|) (between <plain_thing> and|from <plain_thing> to) <plain_thing>
  how many (metres|meters) (separate <plain_thing> (and|from) <plain_thing>|to <one_thing>|until <one_thing>)
  <plain_thing> is how far (away|from here|from <plain_thing>)
  <one_thing> (,|-|:) how far (|away|is it|is that|off)
  <plain_thing> to <plain_thing> (,|:) (how far|what distance|distance)
  (distance|range) (:|) <plain_thing> (to|and) <plain_thing>
  how far (to|till|until|is it over to|do i have to go to reach|do you have to drive to|must i walk to) <one_thing>
  how (much far|long a way|far off|far out) is <one_thing>
  (at what distance|what distance|at what range) is <plain_thing> (|from <plain_thing>)
  how (close together|close to each other|far from each other|far from one another) are <plain_thing> and <plain_thing>
  (work out|calculate|estimate|give me|get me) the (distance|spacing) (between <plain_thing> and|from <plain_thing> to) <plain_thing>
  (what's|what is) [target: (your|my|our)/*me] distance (to|from) <one_thing>
spoken_sizing: |
  ?height <spoken_ask> how (tall|high) <one_thing> (is|stands)
  ?height <one_thing> (is|stands|,) how (tall|high)
  ?height how (tall|high) (does <plain_thing> stand|would you say <plain_thing> is|do you make <plain_thing>)
  ?height (how many metres (tall|high) is|how much is the height of|how much height has|got a height for) <one_thing>
  ?height ((what's|what is) [target: the <place's>]|[target: <thing>]) height
  ?height what does <plain_thing> measure (in height|from top to bottom|vertically)
  ?width <spoken_ask> how (wide|broad) <one_thing> is
  ?width <one_thing> (is|,) how wide
  ?width (what width is|width of|how many metres (wide|across) is|how much is the width of|measure the width of|what's the breadth of) <one_thing>
  ?width ((what's|what is) [target: the <place's>]|[target: <thing>]) width
  ?width what does <plain_thing> measure (across|in width|from side to side)
  ?length <spoken_ask> how long <one_thing> is
  ?length <one_thing> (is|,) how long
  ?length (what length is|length of|how many metres long is|how much is the length of|measure the length of|how lengthy is) <one_thing>
  ?length ((what's|what is) [target: the <place's>]|[target: <thing>]) length
  ?length what does <plain_thing> measure (lengthwise|in length|from end to end)
spoken_timing: |
  <spoken_ask> when you last (saw|spotted|noticed|passed) <one_thing>
  <spoken_ask> when <one_thing> was last (seen|spotted|around)
  (when's the last time you|when was it you last|when last you|how long is it since you|how many minutes since you) (saw|spotted|had eyes on|came across) <one_thing>
  when did you last (lay eyes on|set eyes on|come across|catch sight of|get a look at|observe) <one_thing>
  <one_thing> (was last seen when|, last seen when|, when did you see it|you saw when)
  (last seen|time of last sighting|last contact|last seen time) (for|of|:) <one_thing>
  how (old|recent|fresh|stale) is your (last sighting|last look|information|observation) (of|on) <one_thing>
  how long (has <plain_thing> been out of sight|since <plain_thing> was seen)
spoken_choosing: |
  <spoken_ask> [target: (which|which one)/*one is <degree>] (,|:) <plain_thing> or <plain_thing>
  <plain_thing> or <plain_thing> (,|:|-) [target: (which|which one|what)/*one is <degree>]
  <plain_thing> (versus|vs|and) <plain_thing> (,|:) [target: (which|which one)/*one is <degree>]
  [target: (which|which one)/*one (would you say is|do you think is|would be|looks|seems) <degree>] (,|:) <plain_thing> or <plain_thing>
  [target: (what's|who's)/*one <degree>] (,|:|) <plain_thing> or <plain_thing>
  [target: which/*one of the two is <degree>] (,|:) <plain_thing> or <plain_thing>
  [target: (which|which one)/*one is <degree>] (out of|between|of|among) <plain_thing> and <plain_thing>
  (compare|comparing|take|if you compare) <plain_thing> (and|with) <plain_thing> (,|:|.) [target: (which|which one)/*one is <degree>]
  [target: (which|which one)/*one is <degree>] (,|:) <plain_thing> , <plain_thing> or <plain_thing>
  [target: (which|which one)/*one is [more (near/*closest|far/*farthest|big/*biggest|tall/*tallest|small/*smallest)]] , <plain_thing> or <plain_thing>
  [target: which/*one [(would i reach first|would you get to first|is the shorter trip)/*closest]] , <plain_thing> or <plain_thing>
spoken_tallies: |
  ?more (have we got|did you find|would you say there are|did you count|aren't there) more <spoken_kind> than <spoken_some>
  ?more <spoken_ask> (if|whether) (there are|we have) more <spoken_kind> than <spoken_kind>
  ?more (there are|we have|we've got|) more <spoken_kind> than <spoken_kind> <spoken_right>
  ?more is the (number|count) of <spoken_kind> (greater|higher|larger|more) than (the number of|that of) <spoken_kind>
  ?more are <spoken_kind> more (numerous|common|plentiful|in number) than <spoken_kind>
  ?fewer (have we got|did you find|would you say there are|did you count) (fewer|less) <spoken_kind> than <spoken_some>
  ?fewer (there are|we have) (fewer|less) <spoken_kind> than <spoken_kind> <spoken_right>
  ?fewer is the (number|count) of <spoken_kind> (smaller|lower|less) than (the number of|that of) <spoken_kind>
  ?fewer are <spoken_kind> (outnumbered by|scarcer than|rarer than|less common than) <spoken_kind>
  ?equal (is the number of|is the count of) <spoken_kind> (equal to|the same as) (the number of|that of) <spoken_kind>
  ?equal (are there|have we got|do we have) (equal numbers of|an equal number of|matching numbers of) <spoken_kind> and <spoken_kind>
  ?equal (do|are) the <spoken_kind> and (the|) <spoken_kind> (match in number|equal in number|come to the same number)
  ?equal (just as many <spoken_kind> as|same number of <spoken_kind> and) <spoken_kind> (|<spoken_right>)
  ?difference (what's|what is) the difference (in number between|between the number of|in count between) <spoken_kind> and <spoken_kind>
  ?difference by how (many|much) do (the|) <spoken_kind> (outnumber|exceed) (the|) <spoken_kind>
  ?difference how many (extra|more) <spoken_kind> (have we got|are there) (compared to|compared with|over|versus) <spoken_kind>
  ?difference <spoken_ask> how many (more|fewer) <spoken_kind> (there are|we have) than <spoken_kind>
  ?most <spoken_ask> (which|what) room has (the|) most <spoken_kind>
  ?most (where do we have|where will i find|where did you see|in what room are there) the (most|highest number of) <spoken_kind>
  ?most (name the|what's the|which is the|) room with (the most|most|the highest count of|maximum) <spoken_kind>
  ?most (which|what) room has more <spoken_kind> than (any other|the others|the rest)
  ?fewest (where do we have|where are there|in which room are there|which room has got) the (fewest|least|lowest number of) <spoken_kind>
  ?fewest (name the|what's the|which is the|) room with (the fewest|the least|minimum) <spoken_kind>
  ?parity (are there|is there|do we have|have we got) an (odd or even|even or odd|odd or an even) number of <spoken_some>
  ?parity (odd or even|even or odd) (,|:) the (number|count) of <spoken_some>
spoken_siding: |
  ?side <spoken_ask> (which|what) side <plain_thing> is on
  ?side <plain_thing> (,|-|:) (left or right|right or left|which side|on my left or my right)
  ?side (left or right|right or left) (,|:|for) <plain_thing>
  ?side <plain_thing> is (on|to) (which side|what side|the left or the right|my left or right)
  ?side (will|would) <plain_thing> be (on|to) (my|your) (left or right|right or left|left or my right)
  ?side is <plain_thing> (left or right|to the left or to the right) of (me|you|us)
  ?side (on|to) which (hand|side of you|side of us) is <plain_thing>
spoken_open: |
  <spoken_ask> what <plain_thing> is (made of|for|used for|called|worth|doing there)
  <spoken_ask> (who owns|who moved|who uses|how to use|how to open|how to clean) <one_thing>
  <spoken_ask> how (heavy|old|full|hot|expensive|sturdy) <plain_thing> is
  (how much does|what does) <one_thing> (weigh|cost|hold|do)
  what does <one_thing> (look like|say|smell like|feel like|sound like|run on)
  (whose is|who's responsible for|who last touched|who installed|who ordered|who's using) <one_thing>
  (why|how come) (did someone move|do we have|did you stop at|do we keep|did they buy) <one_thing>
  (how does|how do|how well does) <plain_thing> (work|open|fold|switch on|attach|come apart)
  when (was|is) <plain_thing> (bought|made|cleaned|serviced|installed|due back|being collected|going to be fixed)
  <plain_thing> is (made of what|for what|what brand|what shape|whose|what material)
  (what do you think of|how do you like|what's your opinion of|what's so special about|what's the point of|what's the story with) <one_thing>
  is <plain_thing> (hot or cold|wet or dry|hard or soft|locked or unlocked|plastic or glass|heavy or light|real or fake)
  (is it safe to|is it ok to|am i allowed to|is it hard to|would it be wise to) (use|move|touch|open|unplug|stand on) <plain_thing>
  (will|would) <plain_thing> fit (in|on|under|through) [none: the <place>]
  how many (calories|watts|settings|screws|slots|handles|layers|ports) (are in|does it say for|has) <plain_thing>
  how long (does it take to (clean|fill|charge|move)|have we had|will it take to fix) <plain_thing>
  what (is this room for|kind of place is this|style is the room|is the room like|goes on in here)
