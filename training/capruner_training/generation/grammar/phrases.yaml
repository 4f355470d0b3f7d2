# Noun phrases and their conditions. Model-labelled. docs/training.md explains the notation.

# $ is the sort of noun: thing, small, place, surface, container or person.
np: |
  3* <spoken_np:$>
  0.3* the <pre> <portion> of <$>
  0.3* (the|that) <pre> <$> (<participle>|that's been <participle>|someone <participle>|someone's <participle>|i <participle>|we <participle>) <place_phrase>
  0.2* the <$> [[the <thing>] (is|is parked|is standing|sits|stands) (next to|beside|by|near)/*beside]
  0.15* the (only|one and only|single|sole) <$> (|around|here|there is|we have|in sight)
  0.15* the [<ordinal>/ordinal ^<$> [none: from the (left|right) , <oops>] from the (left/*leftmost|right/*rightmost)]
  0.15* the [none: <ranked>] <$> (,/-|) [none: <oops>] the <ranked> one
  0.15* <$> (,|) <adjective> (|one)
  10* <the> <pre> <$> <post>
  2* <the> <pre> <$> <post> <post2>
  3* <the> <$>
  <pre> <$> <post>
  3* <a> <pre> <$> <post>
  1.6* <several:$>
  0.5* <owner> <pre> <$> <post>
  0.5* (the|the|that) <pre> one/*one <post>
  0.4* the <ranked> (of|among|out of|of all) (the|the|those|these|the <count_word>|all the) <pre> <$s> <post>
  0.2* (whichever|whatever) <$> (is|happens to be) <predicate>
  0.2* (the|a/any) <portion> of <pre> <$s> <post>
  0.2* (the|a/any) <pre> (bottle|glass|cup|can|box|carton|bag|jar|bowl|mug|pack|tin|plate)/*thing of <content> <post>
  0.4* <generic>
  0.3* <identity>
  0.2* <the> <pre> <$> (<place_phrase>|) , (the|i mean the|that is the|you know , the) (<adjective> one|one <condition>)
  0.15* the (<color_word>/-) (,/-|) <oops> (the|) <color> <$> <post>
  0.15* <the> <$> [none: <place_phrase> (,|) <oops>] <place_phrase>
the: |
  12* the
  that
  this
  my
  0.5* (our|your|his|her|their)
a: |
  (a|a|a|an|any|some|another|any old)/any
  0.15* (one/any|just one/any|a/any single|any/any one|either/any)
several: |
  0.3* a/any [couple/*number] of <pre> <$s> <post>
  2* (all/all the|all/all|all/all of the|all/all those|all/all my|all/all of those|all/all these|every/all one of the|each/all of the) <pre> <$s> <post> <but>
  (every|each)/all (single|||) <pre> <$> <post> <but>
  (both|both|both)/all (|of the|the|of those|of my) <pre> <$s> <post>
  1.5* (the|the|those|these|my|) <pre> <$s> <post> <but>
  1.5* (the|the|all/all|all/all the|those|||any/any) <count> <pre> <$s> <post>
  0.3* <count> of (the|those) <pre> <$s> <post>
  0.4* the <count> <ranked> <$s> <post>
  0.2* the <ranked> <count> <$s>
  (one/any of|any/any of|any/any one of|either/any of|whichever/any of) (the|the|those|these|my) <pre> <$s> <post> <but>
  0.3* (some|any)/any <$s> <post>
  0.6* (any|a)/any <$> <exception>
count: "[<number>/*number]"
count_word: (two|two|three|three|four|five|six|2|3|4)
portion: (pair|set|piece|stack|pile|bunch|slice|row|bit|loaf|roll|sheet)
owner: |
  3* <given_name>'s/owner
  (mum|dad|grandma|grandpa|mom)'s/owner
  the (boss|manager|teacher|chef|baby|director|guest|nurse|cat|dog)'s/owner
  my (sister|brother|wife|husband|son|daughter|colleague|friend)'s/owner
  (dr|mr|mrs|professor|uncle)/owner <given_name>'s/owner
generic: |
  3* (the|the|that) <pre> (thing|object|item|thing|stuff|thingy)/*thing <place_phrase>
  2* (everything|all/all the things|all/all the stuff|all/all items|every/all object|anything|whatever|something|all/all objects)/*thing (|||that is|that's|you find|is) <place_phrase> <but>
  (what|whatever)/*thing (is|is|is sitting|stands|lies|you see) <place_phrase>
  (whatever's|what's)/*thing <place_phrase>
  the <ranked> (thing|object|item)/*thing (<place_phrase>|)
  0.5* (something|anything)/*thing <color> (<place_phrase>|)
  1.5* (someone|somebody|anyone|everyone|everybody|anybody|whoever)/*thing (||who is|standing) <place_phrase>
identity: |
  3* <id>/*thing
  (object|item|id|object id|number|the object with id|the one with the id|the object called|the thing called) <id>/*thing
  (object|item|id|target|track)/name (number||no .|#|) <digits>/*thing
need: |
  3* (something|anything|somewhere|a place|a spot|anywhere|some place|a thing) (to|to|to|i can|where i can|that i can|for me to|we could|you can) <use> (<place_phrase>|||)
but: |
  6*
  <exception>
exception: |
  0.3* (,|) [(though|although|but|just) not/*except <excepted>]
  (,|) [(except|except for|but|but not|apart from|other than|besides|excluding|save|bar|with the exception of|aside from|leaving out|minus|not counting|just not|only not)/*except <excepted>]
excepted: |
  1.5* the <adjective>
  0.4* [the <adjective> <$s>]
  3* [the <adjective> (one|one|ones)/*one]
  3* [(the one|the ones|those|the one)/*one <condition>]
  2* <anchor>

# Before the noun
pre: |
  9*
  6* <adjective>
  <adjective> <adjective>
  0.15* other/other
adjective: |
  5* <color>
  4* <ranked>
  2.5* <look>
  0.7* [<ordinal>/*ordinal]
  0.2* [(empty|unoccupied|vacant|free|bare|unloaded)/*empty]
  0.1* [(loaded|occupied)/*carries]
  0.15* [(non -|non|not)/not <color_word>/*color]
  0.2* [<number>/number (-|) <unit>/*unit (-|) <dimension>]
  0.1* ([upstairs/*upstairs]|[downstairs/*downstairs])
  0.15* [(corner|lone|isolated|central|end|outer|inner|window side|opposite)/*soft]
  0.1* [(nearby|neighbouring|adjacent)/*near]
color: |
  10* [(|||||||dark|light|bright|pale|deep) <color_word>/*color (||||||||||colored|coloured|- coloured)]
  [<color_word>/*color] (and|and|/) [<color_word>/*color]
look: |
  0.5* [<made_up>/*look]
  12* [<look_word>/*look]
  [(very|really|slightly|half|rather|freshly|partly) <look_word>/*look]
  [(brand new|l shaped|l - shaped|worn out|see through|old fashioned|two seater|three legged|built in|wall mounted|switched on|stainless steel|flat screen)/*look]
ranked: |
  0.3* [(more|the more|most) (northerly|southerly|easterly|westerly)/*compass]
  0.3* [<ordinal>/ordinal (-|) from (-|) (|the) (left/*leftmost|right/*rightmost|top/*highest|bottom/*lowest)]
  0.3* [(great big|really big|very large|enormous|hefty|oversized)/*biggest]
  0.2* [(teeny|wee|miniature|mini|dinky|very small)/*smallest]
  0.2* [next/ordinal (-|) to (-|) (closest/*closest|nearest/*closest|biggest/*biggest|smallest/*smallest|tallest/*tallest)]
  5* [<place_in_order> (nearest|closest|nearest|closest|nearer|closer|near|next)/*closest]
  2* [<place_in_order> (farthest|furthest|farther|further|far|most distant|remotest|most remote|furthermost)/*farthest]
  2.5* [<place_in_order> (leftmost|left|left|left - most|far left|left - hand|left hand|lefthand|left most|furthest left|very left)/*leftmost]
  2.5* [<place_in_order> (rightmost|right|right|right - most|far right|right - hand|right hand|righthand|right most|furthest right)/*rightmost]
  0.6* [(front|frontmost|foremost|front - most)/*frontmost]
  0.6* [(back|rear|rearmost|backmost|hindmost)/*backmost]
  1.5* [<place_in_order> (top|topmost|upper|highest|higher|uppermost|top - most|very top|high)/*highest]
  1.5* [<place_in_order> (bottom|lowest|lower|bottommost|lowermost|very bottom|low)/*lowest]
  3* [<place_in_order> (biggest|largest|bigger|larger|big|large|huge|bulkiest|giant|massive)/*biggest]
  3* [<place_in_order> (smallest|smaller|small|little|tiniest|tiny|littlest|least big)/*smallest]
  1.5* [<place_in_order> (tallest|taller|tall)/*tallest]
  [<place_in_order> (shortest|shorter|short|least tall)/*shortest]
  0.7* [<place_in_order> (longest|longer|long)/*longest]
  0.5* [<place_in_order> (widest|wider|wide|broadest)/*widest]
  0.4* [(narrowest|narrower|narrow|thinnest|slimmest|skinny)/*narrowest]
  [(middle|centre|center|middlemost|in - between)/*middle]
  0.4* [(darkest|darker|dark|darker colored)/*darkest]
  0.4* [(lightest|lighter|brightest|palest|light colored|brighter)/*lightest]
  0.8* [(||||very|second/ordinal to|second/ordinal|third/ordinal|next/ordinal to) (last|last|final)/*last]
  1.2* [<place_in_order> (<compass>ernmost|<compass>ern|<compass>|most <compass>erly|<compass>most|furthest <compass>)/*compass]
place_in_order: |
  4*
  <ordinal>/ordinal (|||-)

# After the noun
post: |
  5*
  9* <condition>
  3* <relative> <predicate>
  0.4* , (the one|which is|it's|it is|it should be|you'll find it) <predicate>
  0.3* (sitting|standing|lying|located|placed|parked|hanging|resting|left|kept|stored|over there|right there|you see|i left|we keep|that i put|you can find|positioned|tucked|waiting) <place_phrase>
  0.3* (over there|here|there|over here|you saw|that we talked about|i mentioned|from before|in question|in the room|in this room|on the map)
post2: |
  3* <in_room>
  3* <relative> <predicate>
  (and|and|,|but) <predicate>
  <order>
  <measure>
  , [not/not <place_words>]
  0.6* <viewed>
relative: (that is|that is|which is|that's|that's|that sits|that stands|which stands|that are|who is|who's|that is located|which lies|thats|that would be)
predicate: |
  0.4* [(asleep|awake|sleeping|charging|beeping|blinking|ringing|crying|napping|running)/*look] <place_phrase>
  0.15* [<made_up>/*look]
  8* <place_phrase>
  3* <order>
  2* <measure>
  1.5* <color> (||||in color|in colour)
  0.7* <look>
  <comparison>
  0.7* (the|) <ranked> (||one)
  1.5* <negated>
  0.2* [(empty|free|unoccupied|vacant|clear)/*empty]
condition: |
  7* <spoken_condition>
  12* <place_phrase>
  3.5* <order>
  2.2* <measure>
  2.5* <having>
  0.8* <comparison>
  <negated>
  (that|which|who) <denied>
  0.8* <sided> <viewed>
  0.3* [(in|wearing|dressed in|wearing a|in the|with the|in a) <color_word>/*color (||shirt|jacket|top|coat|dress|hoodie)]
  0.15* [(painted|coloured|colored|in) <color_word>/*color]
negated: |
  0.3* [(somewhere|anywhere) other/not than/*in <room_anchor>]
  5* [not/not <place_words>]
  [not/not <color_word>/*color]
  0.3* [not/not (<look_word>/*look|empty/*empty)]
  0.7* [(outside|outside of|out of|off|off of)/*outside <anchor_or_room>]
  0.3* [nowhere/not near/*near <anchor>]
  0.3* [(neither/not <color_word>/*color)] [nor/not <color_word>/*color]
  0.3* [not/not (the|) (closest|nearest)/*closest to <anchor>]
  0.3* [not/not within/at_most <amount> of <anchor>]
denied: |
  4* [(isn't|is not|aren't|are not|isnt|ain't)/not (|||sitting|standing) <place_words>]
  [(isn't|is not|aren't)/not <color_word>/*color]
  [(doesn't|does not|don't)/not have (a|any|the) [<small>] (on/*carries (it|top|them)|in/*contains it|(next to|near|beside)/*beside it)]
  [has (no/not [<small>]|no/not [<smalls>]) (on/*carries (it|top)|in/*contains it|(next to|near|by)/*beside it|under/*above it)]
place_phrase: |
  7* [<place_words>]
  2* <in_room>
  0.5* [(in the corner|in the middle of the room|against the wall|in the far corner|by itself|on its own|at the end|at the far end|on the end|in the center of the room|at the back of the room|away from the others|in the top row|on this side|across the room|all alone|at the edge|in the second row)/*soft]
  0.15* ([upstairs/*upstairs]|[downstairs/*downstairs]|[on the (floor above|upper floor|top floor|next floor up)/*upstairs]|[on the (floor below|lower floor)/*downstairs])
in_room: |
  5* [(in|in|in|in|inside|within|over in|back in|out in|somewhere in|located in|down in)/*in <room_anchor>]
  0.4* [(on|at|of)/*at <room_anchor>]
  0.25* [in/*in <room_anchor> (and|or|or in|and in) <room_anchor>]
room_anchor: |
  8* [(the|the|the|the|my|our|) <room>]
  2* [<numbered_room>]
  0.4* [<owner> <room>]
  0.3* [the (room/*thing|<room>) [with/*has <anchor>]]
anchor_or_room: (<anchor>|<room_anchor>)
place_words: |
  0.4* (between|in between)/*between [the <color> <thing>] and [the <color> one/*one]
  0.4* (in the back of|in the boot of|in the bed of|at the bottom of|in the top of)/*in <anchor:container>
  0.4* (propped against|leaning against|leaning on|pushed against|backed up to)/*beside <anchor>
  7* (||||||right|just|directly|immediately) (next to|next to|by|by|beside|beside|adjacent to|alongside|up against|against|touching|along|to the side of|at the side of|side by side with|neighbouring|butting up against|right up by|over by|nxt to)/*beside <anchor>
  4* (||||very|quite|somewhere|fairly) (near|near|close to|close by|nearby|near to|around|in the vicinity of|not far from|a short way from|towards|surrounding)/*near <anchor>
  7* (on|on|on|on|on top of|on top of|atop|upon|up on|over on|supported by|perched on|stacked on|on the top of|laid out on|on the edge of|at the end of|in the middle of)/*on <anchor:surface>
  0.5* on/*on [the (floor|ground|wall|floor)/*thing]
  0.4* [(on|at) the (left|left side|left end)/*leftmost] (of/*at <anchor:surface>)
  3* (in|in|inside|inside of|within|tucked in|contained in|down in)/*in <anchor:container>
  1.5* (in|in|inside)/*in <room_anchor>
  1.5* (at|at|at|over at|of|belonging to|pulled up to|seated at|pushed in at)/*at <anchor:place>
  2.5* (||right|directly|just) (under|under|underneath|below|beneath|tucked under|down below)/*under <anchor>
  2* (||right|directly|just|hanging|mounted) (above|above|over|up above)/*above <anchor>
  2* (between|between|in between|halfway between|sandwiched between|midway between|in the middle of|in the center of|flanked by)/*between <anchor> and <anchor>
  0.4* (between|in between|in the middle of both of)/*between [the (two||) <pre> <things>]
  1.2* (far from|far away from|away from|well away from|a long way from|distant from|well clear of)/*far <anchor>
  1.2* (opposite|across from|facing|diagonal to|in line with|parallel to|turned towards|pointing at|across the room from|at the foot of|at the head of|past|beyond|facing away from|in the corner by|on the other side of|on the same wall as|at the corner of)/*soft <anchor>
  1.2* (|||to the|just|due|on the|directly) <compass>/*compass (of|of|of|from|side of) <anchor>
  0.3* (to the|in the|on the|at the) <compass>/*compass (||side|end|corner)
  0.25* (to the|on the|due) <compass>/*compass of <me>
  5* <side_words>
  0.7* (on|to|at) [the <place's>] (own|||) (left/*own_left|right/*own_right) (||side|hand side)
  0.15* at [the <place's>] (own|) (front/*own_front|back/*own_back)
  1.5* (near|next to|close to|beside|by|closer to|around|right by)/*near <me>
  0.2* (within reach|within arm's reach|at hand|in reach)/*reach
  0.25* (at|on|to|in) (my|your|the) <hour>/number (o'clock|o'clock|oclock|o clock)/*clock (||direction|position)
sided: |
  3* [<side_words>]
  <side_order>
side_words: |
  3* (||||just|directly|immediately) (to the left/*left of|on the left/*left of|left/*left of|on the left/*left side of|to the left/*left - hand side of|at the left/*left of|off to the left/*left of|on the left/*left hand side of|leftwards/*left of|to the left/*left from) <anchor>
  3* (||||just|directly|immediately) (to the right/*right of|on the right/*right of|right/*right of|on the right/*right side of|to the right/*right - hand side of|at the right/*right of|off to the right/*right of|on the right/*right hand side of|to the right/*right from) <anchor>
  2* (||right|just|directly) (in front/*front of|in front/*front of|before/*front|infront/*front of|on the near/*front side of|this side/*front of|ahead/*front of) <anchor>
  2* (||right|just|directly|hidden) (behind|behind|in back of|at the back of|to the rear of|on the far side of|on the back of)/*behind <anchor>
  2* (on|to|on|off to|at|over on) [<my>/*me] left/*left (||||side|hand side|- hand side)
  2* (on|to|on|off to|at|over on) [<my>/*me] right/*right (||||side|hand side|- hand side)
  0.7* (to the|on the|) (left/*left|right/*right) of <me>
  1.5* (||right|straight|directly|just) (in front/*front of|ahead/*front of|before/*front) <me>
  0.7* (straight ahead|ahead|up ahead|dead ahead|in front|straight on|that i am facing|you are facing|you're looking at|i'm looking at|that you can see)/*front
  1.3* (||right|directly|just) (behind|behind|in back of|to the rear of)/*behind <me>
  0.2* (at|to) [<my>/*me] (back|rear)/*behind
my: (my|my|my|your|your|our|the robot's)
me: "[(me|me|me|me|you|you|us|the robot|yourself|here|where i am|where you are|my position|your position|where i stand|your current position)/*me]"
viewed: |
  0.4* (,|) [((judging|viewed|seen|looking|going|measured|taken) from (where you're parked|your position|your vantage point|your spot|where you sit|your angle|your end|the robot's viewpoint|my vantage point|your standpoint))/*my_view]
  (,|) [(from my point of view|as seen from here|from where i stand|from your point of view|from my perspective|as i see it|as you see it|from the robot's point of view|as seen from me|from where you are|from here|in your view|from your side|looking from here|relative to you|from my viewpoint|as viewed from your position|in the camera's view|from your perspective|as you look at it|the way you're facing|facing the way you are|the way you are pointing now|given your heading)/*my_view]
order: |
  0.3* [(at the base of|at the foot of|on the bottom of)/*lowest the (stack|pile|heap)]
  0.3* [(sandwiched between|in between|between)/*middle the (other two|others|other 2|rest)]
  5* [(the||||) <place_in_order> (closest|nearest|closest|nearest|closer|nearer)/*closest (to|to|to|to|) (<anchor>|<anchor>|<anchor>|<anchor>|<me>)]
  3* [(the||||) <place_in_order> (farthest|furthest|farthest|furthest|farther|further|most distant|most remote)/*farthest (away||) from (<anchor>|<anchor>|<anchor>|<me>)]
  0.4* [(closest|nearest|closest by|nearest by)/*closest]
  0.4* [(farthest|furthest|farthest away|furthest off|further away)/*farthest]
  0.3* [<ordinal>/ordinal (from|counting from|along from|away from|starting from)/*closest <anchor>]
  5* <side_order>
  0.6* [(on top|at the top|highest up|up top|on the very top|high up|on top of the stack|at the top of the pile|highest off the ground|on top of the others)/*highest]
  0.6* [(at the bottom|on the bottom|lowest down|down low|at the very bottom|at the bottom of the stack|underneath the others|closest to the ground)/*lowest]
  0.6* [(in the middle|in the centre|in the center|between the other two|in the middle of the row|in the middle of the others)/*middle]
  0.3* [(at the front|in the front|to the front)/*frontmost]
  0.3* [(at the back|in the back|at the rear|furthest back)/*backmost]
  0.5* [<place_in_order> (furthest|farthest|most|further|the furthest) (to the||) <compass>/*compass]
  0.3* [<ordinal>/ordinal from the (top/*highest|bottom/*lowest|front/*frontmost|back/*backmost|end/*last|<compass>/*compass)]
side_order: |
  2* [(on the|on the|to the|on the far|at the|furthest to the|all the way to the|on the very|farthest|over on the|most to the|at the far) left/*leftmost (||||side|end|hand side)]
  2* [(on the|on the|to the|on the far|at the|furthest to the|all the way to the|on the very|farthest|over on the|most to the|at the far) right/*rightmost (||||side|end|hand side)]
  [<ordinal>/ordinal (from|from|counting from|in from|starting from) the (left/*leftmost|right/*rightmost)]
  0.6* [(furthest|farthest|most|all the way) (to|on) [<my>/*me] (left/*leftmost|right/*rightmost)]
comparison: |
  [(bigger|larger)/*biggest than <anchor>]
  [smaller/*smallest than <anchor>]
  [(||a bit|much) taller/*tallest than <anchor>]
  [(shorter|less tall)/*shortest than <anchor>]
  0.6* [(higher|higher up)/*highest than <anchor>]
  0.6* [(lower|lower down)/*lowest than <anchor>]
  0.5* [(longer/*longest|wider/*widest|narrower/*narrowest|darker/*darkest|lighter/*lightest) than <anchor>]
  0.4* [(closer|nearer)/*closest to <anchor> [than/*than (to||) <anchor>]]
  0.2* [(farther|further)/*farthest from <anchor> [than/*than (from||) <anchor>]]
measure: |
  0.7* [(not over|not above|not beyond|never more than|not farther than)/at_most <amount> from <measured_from>]
  4* [(within|within|within|inside|inside of|no more than|at most|up to|no further than|not more than|no farther than|a maximum of)/at_most <amount> (of|of|from) <measured_from>]
  1.5* [(less than|under|closer than|nearer than|not even|fewer than)/less <amount> (from|from|away from|of|to) <measured_from>]
  2.5* [(more than|more than|over|further than|farther than|beyond|upwards of|in excess of)/more <amount> (from|from|away from) <measured_from>]
  1.2* [(at least|no less than|a minimum of|no closer than)/at_least <amount> (from|away from) <measured_from>]
  2.5* [<roughly> <amount> (from|from|away from|off from) <measured_from>]
  [<any_bound> <amount> (away|off|from here|out)]
  0.4* [within/at_most (a||) <amount> (radius|range||) (of|around) <measured_from>]
  0.4* [<amount> or (less/at_most|closer/at_most|more/at_least|further/at_least) (from|away from) <measured_from>]
  0.4* [between <number>/at_least and <amount> (from|away from) <measured_from>]
  0.7* [<any_bound> <amount>] [(ahead|in front|straight ahead|ahead of you|in front of me)/*front]
  0.4* [<any_bound> <amount>] ([behind/*behind <me>]|[to [<my>/*me] (left/*left|right/*right)]|[(to the|) <compass>/*compass])
  0.5* [<any_bound> <amount> ((to the|) left/left|(to the|) right/right|in front/front|<compass>/compass) of <anchor>]
  3.5* [<any_bound> <amount> <dimension>]
  0.5* [(taller/height than/more|higher/height than/more|shorter/height than/less|lower/height than/less|longer/length than/more|wider/width than/more|narrower/width than/less) <amount>]
  0.4* [with a (height/height|width/width|length/length) of <any_bound> <amount>]
  0.4* [<any_bound> <amount> (off the ground|above the floor|off the floor|up)/elevation]
measured_from: (<anchor>|<anchor>|<anchor>|<me>)
roughly: (|(about|about|roughly|around|approximately|some|approx|nearly|almost|just about|more or less|maybe)/about|(about|around)/about|exactly/about)
any_bound: |
  4* <roughly>
  (more than|over|above)/more
  (less than|under|below)/less
  0.6* (at least|no less than)/at_least
  0.6* (at most|no more than|up to|within)/at_most
amount: |
  12* <measure_number> <unit>/*unit
  (a|a|an)/number <unit>/*unit
  0.7* half/number a <unit>/*unit
  0.3* a/number <unit>/*unit and a half/number
  0.3* (one|two|three|four)/number and a half/number <unit>/*unit
  0.3* a (couple|few)/number (of|) <unit>/*unit
dimension: (tall/height|tall/height|high/height|in height/height|wide/width|across/width|in width/width|long/length|in length/length)
having: |
  0.5* [with <held> on/*carries]
  3* [(with|with|that has|which has|that's got|having) <held> (sitting||||lying|placed) on/*carries (it|it|top|top of it|them|its surface)]
  [(holding|carrying|supporting|loaded with|topped with|bearing|that holds|holding up)/*carries <held>]
  0.4* [(that|which|where|) <anchor:small> (is|sits|rests|stands|is sitting|is lying) on/*carries]
  0.3* [on/*carries which <anchor:small> (is|sits|stands|lies)]
  0.3* [where/*has <anchor> (is|stands|is kept|lives)]
  [(with|that has) <held> (in|inside)/*contains (it|it||them)]
  0.4* [(containing|full of|filled with|that contains)/*contains <held>]
  [(with|that has) <held> (under|underneath|below|beneath)/*above (it|it|)]
  0.8* [(with|that has) <held> (hanging||) (above|over)/*under it]
  1.2* [(with|that has) <held> (next to|beside|by|near|alongside|around)/*beside it]
  0.4* [(with|that has) <held> ((to|on) its left/*right|(to|on) its right/*left|behind/*front it|in front/*behind of it)]
  2.5* [(with|with|that has)/*has <held>]
  1.2* [(with|with|that has) (a|the|no||) (arms|armrests|wheels|stripes|handles|glass top|broken leg|crack|logo|dent|stain|pattern|high back|drawers|lid off|red label|scratch|four legs|flowers on it|long hair|beard)/*look]
  0.4* [(made of|made from|made out of) (wood|metal|plastic|glass|leather|steel|cardboard)/*look]
  0.5* [(that|which) (squeaks|leaks|is leaking|wobbles|i bought|i like|smells|works|doesn't work|needs cleaning|arrived today|nobody uses|keeps beeping|i was using|is switched on|is running|says fragile|is ringing|you dropped)/*look]
  0.3* [(labelled|marked|that says|labeled) (fragile|exit|urgent|spare|returns|private)/*look]
  0.3* [(who is|that's|) (waving|smiling|sleeping|talking|shouting|eating|reading|pointing|sitting down|asking for help)/*look]
  0.3* (belonging to|that belongs to|owned by|of) <given_name>/owner
  [(without/not|with no/not|without/not any|that has no/not|lacking/not) <held> (on/*carries (it|top)|in/*contains it|under/*above it|(next to|near|beside)/*beside it)]
  0.5* [without/*lacks <held>]
  1.2* [(with|that has|that's got|having) nothing/*empty (|at all|sitting|loaded|stacked) (on|in|on top of|inside) (it|them|it|)]
  0.2* [that <anchor> (points|is pointing) (at|to|towards)/*own_front]
held: |
  4* [(a|a|the|the|some|) <anchor_pre> <small>]
  1.5* [(the||some|<count_word>) <anchor_pre> <smalls>]
  [(a|the) <thing>]
anchor: |
  12* [(the|the|the|the|the|the|a|that|my|) <anchor_pre> <$>]
  1.3* [(the|the|the|those|some|the <count_word>) <anchor_pre> <$s>]
  0.9* [the <$> (that is|which is|that's) (<order>|[<place_words>])]
  0.9* [the <$> ([(on|on top of)/*on <anchor:surface>]|[(by|next to|beside)/*beside <anchor>]|[near/*near <anchor>]|<side_order>|<having>)]
  0.3* [<owner> <$>]
  0.15* [<id>/*thing]
  0.15* [the (other/other <$>|<color> one/*one)]
anchor_pre: |
  10*
  2* <color>
  <ranked>
  0.6* <look>
  0.2* <ranked> <color>

# Orders in which the noun comes between the parts of a condition
split_np: |
  3* the [<place_in_order> (closest|nearest)/*closest ^<adjective_or_not> ^<$> (to|to|from) <measured_from>] (||||<in_room>)
  1.5* the [<place_in_order> (farthest|furthest|most distant)/*farthest ^<adjective_or_not> ^<$> (away||) from <measured_from>]
  3* the [<ordinal>/ordinal ^<adjective_or_not> ^<$> (in|||along|) (from|from|from|counting from|starting from|starting at) (the left/*leftmost|the right/*rightmost|the left/*leftmost|the right/*rightmost|[<my>/*me] (left/*leftmost|right/*rightmost)|the top/*highest|the bottom/*lowest|the front/*frontmost|the back/*backmost|the end/*last|the <compass>/*compass (end|))] (||||<viewed>|<place_phrase>)
  [the <ordinal>/ordinal ^<$> (from|counting from|away from|along from)/*closest <measured_from>]
  0.4* <$> [number <number>/ordinal (from|counting from) the (left/*leftmost|right/*rightmost)]
  0.4* the [<ordinal>/*ordinal] <$> (you come to|you reach|along|in the row|in line|down|you pass) (<place_phrase>|)
adjective_or_not: (|||<color>)

look_word: >-
  (wooden|metal|plastic|glass|leather|steel|ceramic|fabric|open|closed|shut|locked|broken|dusty|dirty|clean|wet|dry
  |hot|cold|warm|full|new|old|shiny|striped|spotted|round|square|rectangular|oval|curved|soft|hard|heavy|sturdy|fancy
  |modern|antique|ugly|pretty|comfy|comfortable|favourite|favorite|expensive|cheap|rusty|cracked|chipped|folded|rolled
  |sliced|ripe|rotten|fresh|frozen|used|spare|sharp|blunt|fluffy|padded|patterned|transparent|damaged|faulty|leaking
  |flashing|noisy|wobbly|messy|tidy|sealed|unopened|fragile|electric|portable|working|sleeping|fallen|overturned|crooked
  |lit|charged|stained|torn|upholstered|decorative|main|usual|good|nice|strange|weird|sticky|muddy|important|reserved)
given_name: >-
  (anna|tom|maria|john|sarah|ahmed|li|priya|carlos|emma|james|olga|kenji|fatima|dave|lucy|peter|nina|sam|alex|mike|julia
  |chen|omar|kate|robert|sophie|ivan|grace|paul|alice|ben|jane|marco|hannah|raj)
compass: (north|south|east|west|north|south|east|west|northeast|northwest|southeast|southwest|north/compass east|south/compass - west)
unit: >-
  (m|m|m|metres|meters|metre|meter|meters|metres|cm|cm|centimetres|centimeters|mm|millimetres|feet|feet|ft|foot|inches
  |inch|in|yards|yard|km|steps|paces)
ordinal: >-
  (first|first|second|second|second|second|third|third|third|fourth|fourth|fifth|sixth|seventh|eighth|ninth|tenth|twelfth
  |1st|2nd|2nd|3rd|3rd|4th|5th|6th|11th|21st)
number: (two|two|two|three|three|four|five|six|seven|eight|ten|twelve|2|2|3|3|4|5|6|10|20)
hour: (1|2|3|4|5|6|7|8|9|10|11|12|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
measure_number: |
  3* (one|one|two|two|three|four|five|six|eight|ten|twelve|fifteen|twenty|thirty|forty|fifty|eighty)/number
  5* <digits>/number
  2* (0|1|1|2|3|4|12).(5|5|2|25|8|75|3|6)/number
  0.3* (twenty|thirty|seventy)/number (five|two)/number
  0.2* (a|one|two)/number hundred/number
oops: >-
  (no|no wait|sorry|i mean|sorry , i mean|no , sorry|er , no|actually no|wait no|or rather|scratch that|make that|oops
  |no no|um , i meant|correction|hang on , no|my mistake|actually|wait , make it|no , hold on|rather|i meant|my bad) (,|)
participle: >-
  (left|put|placed|dropped|parked|dumped|stacked|propped|leaning|hung|stored|stashed|perched|piled|set|laid|tied up|mounted
  |wedged|abandoned|standing|sitting|lying|waiting|working|curled up|plonked|installed|fitted|growing|docked|spotted|seen)
