# How generated sentences are worded. (a|b) picks one, and may be nested or empty.
# {target}, {anchor} and {other} are names of objects.

# Each relation can be said after the noun, before it, as a whole phrase, or as a sentence.
relations:
  plain:
    whole: ["the {target}"]
  closest:
    after: ["(closest to|nearest to|nearest|closer to|nearer to|near|close to|that is closest to|most near|right near|on the side closest to|on the same side as|towards) the {anchor}"]
    whole: ["the (closest|nearest) {target} to the {anchor}"]
  farthest:
    after: ["(farthest from|furthest from|farthest away from|furthest away from|far from|far away from|further from|farther away from|further away from|opposite|on the other side of the room from|across the room from|not closest to) the {anchor}"]
    whole: ["the (farthest|furthest) {target} from the {anchor}"]
  second_closest:
    after: ["second (closest to|nearest to|nearest) the {anchor}"]
    whole: ["the (second|2nd) (closest|nearest) {target} to the {anchor}", "the second {target} from the {anchor}"]
  beside:
    after: ["(next to|next to|by|beside|near|right next to|close to|adjacent to|at|right by|alongside|touching|directly beside|against|closest to) (the|the|a) {anchor}"]
    whole: ["the {target} (with|that has) (a|the) {anchor} (next to|beside|by|near|in front of|right next to) it", "the {target} with (a|the) {anchor}"]
    sentence: ["there is a {anchor} (next to|beside|by) (this|the) {target}"]
  not_beside:
    after: ["(not next to|not near|not by|away from|not close to|not beside) (the|a) {anchor}"]
    whole: ["the {target} (without a|with no) {anchor} (next to|near) it", "the {target} that (isn't|is not) (near|next to|by) the {anchor}"]
  "on":
    after: ["(on|on|on top of|sitting on|resting on|lying on|atop|supported by) (the|the|a) {anchor}"]
  not_on:
    after: ["not (on|on top of) the {anchor}"]
  holding:
    after: ["(supporting|holding) (the|a) {anchor}"]
    whole: ["the {target} (with|that has) (a|the) {anchor} (on it|on top|on top of it|on its top)", "the {target} that the {anchor} (is|sits) on", "the {target} with (a|the) {anchor}"]
    sentence: ["(this|the) {target} has a {anchor} (on it|on top|sitting on it)", "there is a {anchor} on (top of |)(this|the) {target}"]
  not_holding:
    whole: ["the {target} (without a|with no|that has no|that does not have a) {anchor} on (it|top)"]
  above:
    after: ["(above|above|over|directly above|hanging over|on the wall above) (the|the|a) {anchor}"]
    whole: ["the {target} with (a|the) {anchor} (under|below|underneath) it"]
  below:
    after: ["(under|below|beneath|underneath|directly under) (the|the|a) {anchor}"]
    whole: ["the {target} with (a|the) {anchor} (above|over|hanging above) it"]
    sentence: ["(this|the) {target} has a {anchor} (above|over) it"]
  between:
    after: ["(between|in between|in the middle of|in the center of) the {anchor} and the {other}"]
  chain:
    after: ["(next to|by|near|beside) the {anchor} (that is |which is ||)(closest to|nearest to|nearest) the {other}"]
  chain_on:
    after: ["(on|on top of) the {anchor} (that is |which is ||)(closest to|nearest to|near|by) the {other}"]
  left_of:
    after: ["(to the left of|on the left of|left of|on the left side of) the {anchor}"]
    whole: ["(when |while ||)(facing|looking at|facing the front of|looking at the front of) the {anchor}, the {target} (on the left|to the left|on your left|on the left of it|that is to the left of it|on the left side)"]
  right_of:
    after: ["(to the right of|on the right of|right of|on the right side of) the {anchor}"]
    whole: ["(when |while ||)(facing|looking at|facing the front of|looking at the front of) the {anchor}, the {target} (on the right|to the right|on your right|on the right of it|that is to the right of it|on the right side)"]
  front_of:
    after: ["(in front of|directly in front of) the {anchor}"]
  behind:
    after: ["(behind|on the back of|in back of) the {anchor}"]
    whole: ["facing (the front of |)the {anchor}, the {target} (that is |)behind it"]
  facing_leftmost:
    whole: ["(when |while |if you are ||)(facing|looking at|looking towards) the {anchor}, the (leftmost {target}|{target} (on the left|on the far left|on your left|furthest left))", "the (left {target}|{target} on the left) (when|if you are|as you are|while) (facing|looking at) the {anchor}"]
    sentence: ["(face|look at|stand in front of|standing in front of|stand facing) the {anchor}(,|.| and) (it is|it's|choose|pick|) the {target} (on the left|to the left|on the left hand side|on the far left)"]
  facing_rightmost:
    whole: ["(when |while |if you are ||)(facing|looking at|looking towards) the {anchor}, the (rightmost {target}|{target} (on the right|on the far right|on your right|furthest right))", "the (right {target}|{target} on the right) (when|if you are|as you are|while) (facing|looking at) the {anchor}"]
    sentence: ["(face|look at|stand in front of|standing in front of|stand facing) the {anchor}(,|.| and) (it is|it's|choose|pick|) the {target} (on the right|to the right|on the right hand side|on the far right)"]
  back_to_leftmost:
    whole: ["(with your back to|entering from|standing at|coming in from) the {anchor}, the {target} (on the left|on your left|to the left)"]
  back_to_rightmost:
    whole: ["(with your back to|entering from|standing at|coming in from) the {anchor}, the {target} (on the right|on your right|to the right)"]
  own_left:
    after: ["(on|to|at) the {anchor}'s (own |)left( side|)"]
  own_right:
    after: ["(on|to|at) the {anchor}'s (own |)right( side|)"]
  own_front:
    after: ["(at|to) the {anchor}'s (own |)front"]
    whole: ["the {target} (that |)the {anchor} (points|is pointing) (at|to|towards)"]
  own_back:
    after: ["(at|to) the {anchor}'s (own |)back"]
  leftmost:
    before: ["(leftmost|left|far left|left-most|left hand)"]
    after: ["(on the left|on the far left|furthest to the left|all the way to the left|on the left side|to the left)"]
    sentence: ["(when |if you are |)(facing|looking at) the (two |three |row of ||){target}s(,|) (it is |choose ||)the (one on the left|left one|leftmost one|one on the far left)"]
  rightmost:
    before: ["(rightmost|right|far right|right-most|right hand)"]
    after: ["(on the right|on the far right|furthest to the right|all the way to the right|on the right side|to the right)"]
    sentence: ["(when |if you are |)(facing|looking at) the (two |three |row of ||){target}s(,|) (it is |choose ||)the (one on the right|right one|rightmost one|one on the far right)"]
  second_left:
    whole: ["the (second|2nd) {target} from the left", "the {target} (that is |)second from the left"]
  second_right:
    whole: ["the (second|2nd) {target} from the right", "the {target} (that is |)second from the right"]
  third_left:
    whole: ["the (third|3rd) {target} from the left"]
  third_right:
    whole: ["the (third|3rd) {target} from the right"]
  middle:
    before: ["(middle|center)"]
    after: ["(in the middle|in the middle of the others|between the other two|in the center|in the middle of the row)"]
  largest:
    before: ["(largest|biggest|larger|bigger|big|large)"]
    whole: ["the (larger|bigger|largest|biggest) of the (two |three |){target}s"]
  smallest:
    before: ["(smallest|smaller|small|little|narrow|narrower|tiny)"]
    whole: ["the (smaller|smallest) of the (two |three |){target}s"]
  tallest:
    before: ["(tallest|taller|tall)"]
  shortest:
    before: ["(shortest|shorter|short|low)"]
  longest:
    before: ["(longest|longer|long|widest|wider)"]
  highest:
    before: ["(highest|upper|top|higher|topmost)"]
    after: ["(highest up|up high|at the top|on top|higher up|closest to the ceiling|on top of the other)"]
  lowest:
    before: ["(lowest|lower|bottom)"]
    after: ["(closest to the floor|at the bottom|lowest down|nearest the ground|on the bottom|under the other)"]
  darkest:
    before: ["(darkest|darker|dark)"]
  lightest:
    before: ["(lightest|lighter|brightest|light colored)"]
  black: {before: ["black"], after: ["that is black( in color||)"]}
  gray: {before: ["(gray|grey)"], after: ["that is (gray|grey)( in color||)"]}
  white: {before: ["white"], after: ["that is white( in color||)"]}
  brown: {before: ["brown"], after: ["that is brown( in color||)"]}
  beige: {before: ["(beige|tan|cream)"], after: ["that is (beige|tan|cream)( in color||)"]}
  red: {before: ["red"], after: ["that is red( in color||)"]}
  orange: {before: ["orange"], after: ["that is orange( in color||)"]}
  yellow: {before: ["yellow"], after: ["that is yellow( in color||)"]}
  green: {before: ["green"], after: ["that is green( in color||)"]}
  blue: {before: ["blue"], after: ["that is blue( in color||)"]}
  purple: {before: ["purple"], after: ["that is purple( in color||)"]}
  pink: {before: ["pink"], after: ["that is pink( in color||)"]}
  corner:
    before: [corner]
    after: ["(in the corner|in the very corner|tucked in the corner|in the corner of the room|closest to the corner)"]
  central:
    after: ["(in the middle of|in the center of|closest to the center of) the room"]
  alone:
    before: ["(lone|isolated)"]
    after: ["(by itself|on its own|not next to the others|apart from the rest|away from the others|all alone)"]
  laden:
    after: ["with (things|stuff|something|items|objects|clutter) (on it|on top|on top of it)"]
    before: ["(cluttered|messy)"]
  not_laden:
    after: ["(with nothing|without anything|that has nothing) (on it|on top|on top of it)"]
    before: ["(empty|clear|bare)"]
  on_floor:
    after: ["(on|on|sitting on|lying on|standing on) the (floor|floor|ground)"]
  not_on_floor:
    after: ["(not on|off|that is not on) the (floor|ground)"]
  by_wall:
    after: ["(against|up against|along|touching|by|next to|closest to|on) (the|the|a) wall"]
  not_by_wall:
    after: ["(not against|not touching|away from|farthest from) (the|a) wall"]
  at_end:
    after: ["at the (end|head|short side|short end) of the {anchor}"]
  described:
    before: ["{trait}"]
    after: ["that (is|looks) {trait}"]
  nearest_me:
    after: ["(nearest to|closest to|nearest|near|close to|next to|closer to) (me|me|us)"]
    whole: ["the (nearest|closest) {target}( to me||)"]
  farthest_me:
    after: ["(farthest from|furthest from|farthest away from|far from|furthest away from) (me|me|us)"]
    whole: ["the (farthest|furthest) {target}( from me|)"]
  my_left:
    after: ["(on my left|to my left|left of me|to the left of me|on our left|on my left side)"]
  my_right:
    after: ["(on my right|to my right|right of me|to the right of me|on our right|on my right side)"]
  my_front:
    after: ["(in front of|ahead of|right in front of|straight ahead of) (me|me|us)"]
  my_back:
    after: ["(behind|right behind|in back of) (me|me|us)"]

# {phrase} is "the chair by the window"; {place} is "by the window".
phrase: "the {target} (|||that is |which is |that's |located ){place}"
request:
  - "{phrase}"
  - "{phrase}"
  - "(find|select|choose|pick|it is|it's|look for|locate|show me|i want|i need|i mean) {phrase}"
  - "(please |robot, |now |||)(go to|drive to|move to|head to|navigate to|walk over to|approach|take me to|wait at|check|inspect) {phrase}(|||, please)"
  - "(could you |can you |would you |please ||)(bring me|fetch|get me|grab|pick up|hand me|clean|open|look at) {phrase}(||| for me| please)"
  - "(where is|where's|do you see|i am looking for|tell me where to find) {phrase}"
# Talk around a request, so that the model does not take every strange word for a missing object.
chatter:
  - "{opening} {order} {phrase} {closing}"
  - "{opening} {order} {phrase}"
  - "{order} {phrase} {closing}"
  - "{order} {phrase}"
  - "(the|our|my|today's|a new|your first|the last|this) (task|job|mission|stop|waypoint|errand|assignment|priority|choice|answer|location|objective|plan|trip|point of interest|item|instruction|request)( is| will be|:| concerns| involves|,| should be) {phrase} ({closing}||)"
  - "{opening} {order} {phrase}(,|.| because| since| as) {reason}"
  - "(how about|what about|fancy|would you mind|try|consider|start|keep|time for) (rolling|popping|driving|heading|zipping|moving|hopping|wheeling|dashing|coming) (over|across|along|down|back|on over|up|) to {phrase} ({closing}||)"
  - "({opening}||) (roll|hop|zip|shuffle|wheel|trot|skip|slide|bolt|amble|inch|motor) (on over|over|across|along|on down|back|right up|) to {phrase} ({closing}||)"
  - "({opening}||) (find out|tell me|check|i'd like to know|let us learn|see|have a look) (what is (up|wrong|happening|the matter) with|how things are with|what happened to|whether all is well with|what's new at|if anything is off with) {phrase}"
  - "(there is a problem with|something is wrong with|i have trouble with|we got a call about|i am worried about|someone asked about|let's talk about|don't forget about|be careful with|get on with|carry on with) {phrase} ({closing}||)"
  - "{reason}(, so|.|,| -|, therefore) ({opening}||) {order} {phrase} ({closing}||)"
  - "(goal|target|stop|object|task|where to|next up|new order|heading|query|todo|step 2)(:| -| =|?) {phrase}"
  - "{phrase}(?|!|,|:| -) ({order} it|there|now|please|that one|that's it|can you see it|thanks)"
  - "{phrase} (is where i want you|is what i need|needs a visit|is the one|should be checked|is next on the list|will do|, {closing}|{closing})"
opening: >-
  (ok|okay,|hello,|hi robot,|listen,|alright,|so|well,|excuse me,|good morning,|quick,|buddy,|um|sorry,
  |once you are done,|if there is time,|as a first step,|after lunch|before anything else|when ready,
  |i think you should|we have to|it is time to|let's|try to|make sure you|do me a favour and|you need to
  |i was hoping you could|how about you|why not|don't forget to|be a dear and|go ahead and|my friend,
  |are you able to|is there any way you can|the boss wants you to|we would love it if you could|kindly
  |yo|oi,|right then,|actually,|never mind that,|change of plan,|on second thought|hmm,|wait,|attention:
  |would you be so kind as to|i wonder whether you might|do you think you can|it would help if you could
  |i'm asking you to|you are to|your orders are to|feel free to|remember to|hurry up and|just|first,|next,
  |after that,|finally,|in the meantime|at your convenience,|stop what you are doing and|when i say go,)
reason: >-
  (we are running late|someone is waiting there|i left something there|it needs attention|i can't get up
  |there was a complaint|the guests arrive soon|my hands are full|i heard a strange noise|it is your turn
  |we are done here|nobody has been there today|i have a question about it|the battery is fine|i said so
  |the inspection is tomorrow|that was a good job|i am busy cooking|it has been a long day|we start at noon)
order: >-
  (go to|come to|drive up to|travel to|proceed to|hurry to|return to|make your way to|walk towards|run to
  |wander over to|scoot over to|steer for|set a course for|plan a path to|park at|stay at|pause at|dock at
  |swing by|pop over to|visit|reach|guard|watch|examine|photograph|take a picture of|point out|identify
  |describe|measure|tidy|wipe|dust|fix|repair|touch|push|carry|deliver this to|lead our guest to|join us at
  |see us at|follow me to|guide him to|escort her to|keep an eye on|take care of|give me the position of
  |search for|track down|hunt for|head straight for|move yourself to|take a peek at|have a go at|deal with
  |check on|check out|patrol to|start with|finish at|turn towards|zoom in on|focus on|aim for|get to
  |trundle to|crawl up to|creep towards|dash to|race to|cruise over to|glide to|march to|back up to|pull up at
  |get over to|get close to|go and find|go see|come and see|go stand by|position yourself at|line up with
  |halt at|end up at|linger at|hang around|circle|loop past|pass by|drop by|call at|report to|relocate to
  |bring this to|take these to|drop it off at|leave it at|escort me to|accompany us to|walk me to|lead on to
  |survey|observe|monitor|film|record|map|audit|verify|assess|investigate|test|sanitize|polish|vacuum around
  |lift|fetch me|retrieve|collect|unload|move|empty|mark|tag|highlight|pinpoint|spot|seek out|face|look at
  |tell me about|help me find|show us the way to|work out a route to|give me directions to|localize)
closing: >-
  (now|quickly|slowly|carefully|at once|immediately|today|as soon as you can|when you get a chance|again
  |, thanks|, thank you very much|, will you|, okay|if you don't mind|for a moment|for five minutes|first
  |and wait|and stop|and stay put|and tell me what you see|and let me know|and come back|and send a message
  |, then take a break|and give us an update|without delay|before it gets late|, it is urgent|, cheers
  |and await further orders|so we can begin|straight away|right now|this instant|one more time
  |asap|pronto|if possible|if you can|for me|for us|, mate|, robot|, got it|, understood|, no rush|, over
  |and call me|and beep|and log it|and take notes|and hold position|and then return|, then wait for me
  |before dinner|after the meeting|in ten minutes|tomorrow morning|while i am away|until i call|safely)
description:
  - "(this is|there is|it is|the object is|the item is|) a {look} {target}. (it is|it's|it sits|it is located|it is placed|the {target} is|) {place}"
  - "(this is|there is|it is) a {look} {target} {place}"
  - "(the|this|a) {look} {target} (is|is|sits|is located|stands) {place}"
  - "{place} (is|there is) a {look} {target}"
# {one} is "the one by the window", or "the taller one".
contrast:
  - "(there are|you will see|i see|the room has|you can see) (two|2|three|several|some|a few) {targets}(.|,| -) (choose|pick|select|i want|it is|it's|you want|we need|find|) {one}"
  - "(of|out of|among|between) the (two |three |||){targets}(,|) (choose|pick|select|it is|it's|||) {one}"
  - "(find|look at|look for|go to|locate) the {targets}(.|,| and) (choose|pick|select|take|it is|yours is) {one}"
  - "(the|a|this) {target}(,|:|.| -) {one}"
  - "the {target} (you want|i mean|to pick|you are looking for|in question) is {one}"
  - "the (correct|wanted) {target} is {one}"
caption: "(a|a|the|) {trait} {label}(||| with a smooth surface| seen from the side| in a room)"
traits: >-
  striped wooden leather glass metal plastic open closed round square folding padded woven painted
  broken dirty shiny rusty patterned floral plaid transparent ceramic marble antique curved dented
# What people add to a description, though it singles nothing out. {near} is a thing beside it.
look: "(rectangular|square|wooden|metal|plastic|modern|plain|simple|shiny|old|sturdy|standard)"
aside:
  - "(there is|you can see|it has) a {near} (next to|beside|near|close to) it"
  - "(it is|it's|the {target} is|it sits) (near|next to|by|close to) (a|the) {near}"
  - "(a|the) {near} is (near|next to|beside) (it|the {target})"
  - "(it is|the {target} is|it looks) {look}"
  - "it (has four sides|has a smooth surface|is used every day|is easy to spot|is made of wood)"
all: "(|||find |show me |select |count |check |go to |where are )(all the|all|all of the|every one of the) {targets} (||that are ){place}"

# Things that no training scene holds, so that the model learns to trust a label it never saw.
strangers:
  - anvil
  - aquarium
  - bollard
  - canister
  - centrifuge
  - compressor
  - conveyor belt
  - defibrillator
  - drone
  - fuse panel
  - gas cylinder
  - gurney
  - hydrant
  - incubator
  - jukebox
  - kiosk
  - lathe
  - mannequin
  - milling machine
  - router
  - saxophone
  - scooter
  - server
  - tractor
  - turnstile
  - valve
  - welder
  - wheelbarrow

# Things that are asked for though no object has their label.
absent: >-
  accordion antenna apron axe badge balloon bandage banjo barrel battery beacon bicycle blueprint
  bracelet broom buggy cactus calculator camera canoe cargo catalogue chainsaw chisel clipboard
  compass cookie crane crowbar cymbal delivery diary dinosaur dolphin drill elephant engine
  envelope excavator flag flute folder fountain furnace generator giraffe glove goggles hammer
  harp helicopter helmet hoist horse invoice jeep kayak kettle kite lantern lawnmower ledger
  letter lorry magnet mailbox manual medal medicine motor necklace newspaper package parachute
  parcel parrot pizza pliers pump puppet purse rabbit radar receipt rifle rocket rope sandwich
  satellite sample scanner screwdriver sensor shovel skateboard sled snake spill statue
  stethoscope submarine sword syringe tank telescope tent thermometer ticket tiger tire toolbox
  trailer trampoline trophy truck trumpet turbine van violin visitor wagon wallet watch whistle
  windmill worker yacht
