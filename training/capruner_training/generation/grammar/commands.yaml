# What people tell a robot, and what they say that asks for nothing. Model-labelled.

sentence: |
  36* <spoken_request> <stop>
  14* <dressed:description>
  26* <dressed:go>
  20* <dressed:handle>
  16* <dressed:carry>
  6* <dressed:steps>
  9* <dressed:keep_off>
  9* <forbid> <stop>
  3* <dressed:corrected>
  9* <account>
  4* <reply>
  2* <dressed:wanting>
  8* <idle>
  36* <asked>
dressed: |
  9* <$> <stop>
  5* <opening> <$> <stop>
  3* <$> <closing> <stop>
  2* <opening> <$> <closing> <stop>
  <$> (, because|because|since|as|, |.|-|;) <reason> <stop>
  <reason> (, so|so|.|,|-|, therefore) (<opening>|) <$> <stop>
  0.5* <whereabouts> (,|.|, so|and|;) (<opening>|) <$> <stop>
  0.5* <viewpoint> (,|,|) <$> <stop>
stop: (|||||.|.|!|?)

object: |
  12* <np:$>
  1.6* <split_np:$>
target: "[target: <object:$>]"
goal: |
  10* [destination: <object:place>]
  3* [destination: <object:thing>]
  4* [destination: <room_np>]
  [destination: <object:person>]
  0.3* [destination: <given_name>/*thing]
room_np: |
  10* (the|the|the|the|my|our|) <room>
  2* <numbered_room>
  the <ranked> <room>
  0.6* <owner> <room>
  1.5* the (room/*thing|room/*thing|<room>) ([(with|that has|containing|which has)/*has <anchor>]|[where/*has <anchor> (is|stands)]|[with <anchor> in/*contains it]|[that <anchor> is in/*contains]|[without/*lacks <held>])
  0.4* (a|any)/any <room>
  0.3* the <room> <order>
origin: |
  5* [source: <object:surface>]
  2* [source: <object:container>]
  3* [source: <room_np>]
avoided: |
  5* [avoid: <object:thing>]
  3* [avoid: <object:place>]
  2* [avoid: <room_np>]
it: (it|it|it|them|that)/*it

description: |
  1.5* [target: (<id>/*thing|<ranked> <thing>|<color> <thing>|<thing>)] (|||. go|. now)
  2* [target: <pre> <thing>] (|, quick|, now|pls thx|, stat|please and thank you|, if you would|asap)
  0.4* [target: <numbered_room_name> <thing>]
  12* <target:thing>
  [target: <room_np>]
  2* <target:person>
  [target: <np:small>] (and|and|, and|plus|as well as|and also|along with) [target: <np:small>]
  0.4* [target: the <thing>] , [target: the <thing>] (and|, and) [target: the <thing>]
  4* (find|select|choose|pick|it is|it's|look for|locate|show me|i mean|identify|point out|you want|we want|you are looking for|the answer is|go for|i'm after|i am thinking of|i choose|search for|highlight|spot) <target:thing>
  1.2* [target: <in_room> , <the> <pre> <thing> <post>]
  0.7* [target: [<place_words>] (,|, find|you'll see|there is|, pick) (the|the|a) <pre> <thing>]
  0.5* [target: <viewed> , <the> <pre> <thing> <sided>]
  0.7* [target: (of|among|out of) (the|all the|those|the <count_word>) <things> (<place_phrase>|) , (pick|choose||it's|i want|take) the (<adjective> (one|)|one <condition>)]
  0.5* (goal|target|object|task|next up|query|todo|item|looking for|wanted) (:|-|=) <target:thing>
  0.5* <target:thing> (is what i need|needs a look|is the one|should be checked|is next on the list|will do|, that one|is what i'm after|needs cleaning|has to be inspected|, if you can find it)

go: |
  (i'd appreciate it if you|it would be good if you|i'd be grateful if you|it's time you|i'd rather you|suppose you|what if you|i wish you) (went|drove|headed|moved|came|popped over|made your way) to <goal>
  0.8* (swing|pop|drop|stop|nip|call) (past|by|round to|in at) <goal>
  0.8* <drive> to [destination: (<place>|<surface>) <serial>]
  0.8* (loiter|lurk|shelter|take shelter|take cover|hover|camp out|hang around|hang out|perch|settle|kill time|bide your time|hunker down|stand guard|take up a post|wait it out|pause|hold still|park up|sit tight) (in|near|by|at|next to|under|behind) <goal> (||for a few minutes|for now|until i call)
  0.4* (once|when|after) (you've left|you're out of|you have finished in|you've done|you're through with) [none: the (<room>|<place>)] , <drive> to <goal>
  12* <drive> to <goal>
  7* <go_phrase> <goal>
  3* (wait|stay|stop|park|stand|stand by|hold|halt|sit|remain|hang on|hang about|stay put|pull up|idle|linger|be|position yourself|park yourself|station yourself|go and wait|go stand|come and sit|take up position|hold position|wait for me|meet me|join us|see me|find me|rest|have a seat|lie down|take a break|keep watch|wait for a bit|stay a while|wait a second|hold on a minute|have a rest|set up|line up|dock|take a seat|have a lie down|take a nap|have a snooze|take five|take a rest) (at|at|by|by|near|next to|beside|in front of|in|behind|on|close to|outside|over by|under) <goal>
  2* <drive> (near|next to|beside|behind|in front of|close to|towards|toward|into|inside|up to|over by|to the left of|to the right of|to the front of|to the back of|round the back of|to the side of|to the end of|in the direction of|as far as|onto|under|around to|to the middle of|closer to) <goal>
  <drive> from <origin> (to|over to|across to|towards|into) <goal>
  0.5* <drive> to <goal> from <origin>
  0.6* (leave|get out of|exit|come out of|move off|start from|set off from|starting at) <origin> (and|,|and then|then) <drive> to <goal>
  <drive> (through|via|past|along|down|across|round|by way of) [none: the (<place>|<room>)] (to|and on to|until you reach|and stop at|towards) <goal>
  0.5* <drive> to <goal> (through|via|using|by way of|passing) [none: the (<place>|<room>)]
  <manoeuvre> (and|,|, then|then|and then) <drive> to <goal>
  (to|over to|off to|towards|onward to|back to|next stop ,|next stop :|destination :|goal :|waypoint :|goto|nav to|where to ?) <goal>
  0.7* <goal> (is where i want you|is your next stop|, go there|, that's where we're going|is the destination|is where you should be|, get over there|- head there|is where we meet|, off you go)
  (you're needed|you are wanted|i need you|i want you|we need you|they want you|you should be|i'd like you|your help is needed|there's a job for you|you're expected) (at|in|by|near|over at|next to) <goal>
  (take|bring|lead|guide|escort|walk|show|get|drive|accompany|follow) (me|me|us|him|her|them|our guest|the visitor) (to|over to|back to|into|towards|up to) <goal>
  0.4* (how do i get to|which way to|can we get to|what about a trip to|fancy a trip to|time for a visit to|show me the way to|i'd like to get to|let's pay a visit to) <goal>
  0.7* <drive> to <goal> (and|, then|then|and then|, and after that) (|to|on to|<drive> to) <goal>
  0.3* before (going|you go|heading) to [none: the <place>] , <drive> to <goal>
  0.3* after (you finish with|you're done with|leaving) [none: the <thing>] , <drive> to <goal>
  0.4* (don't|do not|never) (stop until you reach|forget to go to|forget to visit|hesitate to go to|be late getting to|fail to stop at|dawdle , go to|wait , go to|worry , just go to) <goal>
  0.3* (why don't you|why not|won't you|can't you|wouldn't you like to|couldn't you) <drive> to <goal>
  0.3* <drive> to [destination: <need>]
drive: |
  9* (go|go|go|drive|move|head|navigate|walk|come|get|proceed|travel|return|hurry|run|roll) (||||over|back|up|on over|across|straight|down|along|right|on|quickly|slowly)
  2* (scoot|zip|pop|nip|trundle|wander|dash|race|cruise|glide|march|shuffle|hop|amble|creep|crawl|motor|scurry|stroll|swing|report|relocate|advance|continue|reverse|drift|steer|rush|bolt|toddle|zoom) (||over|across|along|on over|back|down|off)
  (make your way|find your way|take yourself|get yourself|move yourself|plan a path|plot a route|set a course|work your way|get going|get moving|set off|carry on|keep going|start driving|make a trip|beat a path|hurry along|be on your way|get your wheels) (||over)
go_phrase: >-
  (approach|reach|visit|enter|head for|make for|aim for|steer for|swing by|stop by|drop by|call at|pass by|go see|seek out
  |face|turn to|turn towards|turn to face|walk up to|pull up to|back up to|get close to|get next to|get in front of|go by
  |come by|end up at|finish at|start at|check in at|close in on|home in on|make a beeline for|set a course for|go and stand by
  |drive up to|pop by|go into|step into|get into|go in|patrol|guard|stay close to|stick by|keep near|don't stray from)
manoeuvre: >-
  (turn left|turn right|turn around|go straight|back up|take a step back|spin round|go forward|take a left|reverse a bit
  |hang a right|move forward two metres|turn 90 degrees|look up|stop|wake up|undock|veer left|walk ahead a few steps)

handle: |
  (lift off|take off|pull off|peel off|pick off|knock off|dust off|wipe off|finish off|pull up|bring up|hand up) <target:small>
  0.8* (what is going on with|what's going on with|what's up with|what is the story with|how is|how's it going with) [target: the <pre> <thing>]
  0.8* (go and see|go see|see|check|find out) (how|what) [target: (the <person>|<given_name>/*thing|<made_up>/*thing)] is (doing|up to|getting on)
  0.8* (nurse|dr|mr|mrs|officer|chef|) <given_name> (wants|needs|is asking for|would like) <target:small> (|, can you get it|, fetch it)
  0.6* (clear|take|get|move|remove|sweep|collect) [target: (everything|all/all the things|all/all the stuff|anything)/*thing] (off|from|out of) <origin>
  0.6* (would you mind|do you mind|how about|what about|fancy|any chance of|i'd appreciate you) (fetching|getting|bringing me|grabbing|finding|checking|picking up|opening|looking at) <target:small>
  0.5* (go|come|go and) (see|check|find out) (what|how) <target:person> (is up to|is doing|wants|is getting on)
  0.4* give <target:thing> (a wipe|a clean|a once - over|a drink|a push|a look|a rinse|a check|some water|a polish|a nudge)
  0.5* (a customer|someone|the boss|my friend|a patient|the guest|somebody) (is asking for|is asking after|wants|needs|has asked about|is looking for) <target:small>
  0.4* <target:small> is what (i came for|i came in for|i need|they want|we are missing|she asked for) (|, could you get it|, go get it)
  0.4* (finished with|done with|had enough of) [none: the <thing>] ? (then|now|good ,) <request>
  12* <fetch> <target:small>
  9* <work_on> <target:thing>
  4* <fetch> <target:small> (from|from|from|off|out of|off of|from inside|from on top of|from under|from over by) <origin>
  0.5* from <origin> (,|) <fetch> <target:small>
  0.7* (pick|lift|scoop) <target:small> up (|||(from|off) <origin>)
  0.7* (turn|switch|shut|power) <target:thing> (on|off|down)
  (bring|carry|hand|give|pass|get|take|fetch) <target:small> (to me|here|over|over here|back|to us|back to me|for me|along|away|with you)
  <fetch> [target: <np:small>] (and|and|, and|plus|as well as|together with|and also) [target: <np:small>]
  (follow|greet|find|look for|talk to|say hello to|wave at|help|call|wake|check on|keep up with|warn|go after|welcome|fetch) <target:person>
  0.3* (follow|find|look for|greet|call) [target: <given_name>/*thing]
  0.5* (search|check|look in|look through|scan|comb|look around|look on) <origin> for <target:small>
  0.5* (clean|wipe|cut|open|fix|hit|cover|fill|scrub|slice) <target:thing> (with|using) [target: (the|a/any) <small>]
  0.4* (clean|tidy|vacuum|inspect|check|search|sweep|explore|map|mop|tidy up) [target: <room_np>]
  1.5* (find out|tell me|check|i'd like to know|see|have a look|go see|let me know) (what is up with|what's wrong with|what is happening at|what's the matter with|how things are with|what happened to|whether all is well with|if anything is off with|about) <target:thing>
  (there is a problem with|something is wrong with|i have trouble with|we got a call about|i am worried about|someone asked about|don't forget about|don't forget|don't miss|don't leave without|get on with|carry on with|what's the deal with|what's happening with|what about|how about|any sign of|what became of|let's start with|time to deal with) <target:thing>
  0.4* (i can't find|i've lost|i cannot see|i don't know where i put|i can't reach|i have misplaced|i'm missing|we can't locate) <target:small> (||, find it|, can you look for it|, get it for me|, help)
  0.5* [target: <np:small>] (,|-|?|.) (bring it here|get it|fetch it|grab that|i need it|pick it up|can you see it|go get it|hand it over|find it)
  0.4* (make|keep) (sure|certain) (you get|to grab|you bring|to check) <target:small>
  0.3* (throw|put|tidy|pack|clear) (away|out|up|down) <target:small>
fetch: |
  9* (bring me|get me|fetch|grab|pick up|get|take|fetch me|bring|hand me|pass me|give me|find|find me|grab me|go get|go and get|go fetch|bring us|retrieve|collect|look for)
  2* (i need|i want|i'd like|i would like|can i have|could i get|may i have|i could use|we need|i could do with|i'll have|i'll take|let me have|i'm looking for|gimme|i'm after|i fancy|i'd love)
  1.5* (snag|nab|scoop up|grasp|lift|seize|pick out|dig out|bring over|bring back|bring along|get hold of|hunt down|track down|round up|gather|chuck me|toss me|hand over|carry over|run and get|remove|unload|pull out|take out|go grab|pick|help me find|bring here|lay your hands on|come back with|return with)
work_on: |
  5* (check|inspect|open|close|clean|look at|examine|find|locate|show me|point at|point to|touch|wipe|push|pull|turn on|turn off|switch on|switch off|photograph|scan|watch|empty|fix|use|press|move)
  2* (take a look at|have a look at|take a picture of|take a photo of|keep an eye on|check on|check out|take care of|deal with|point out|zoom in on|focus on|give me the position of|tell me about|have a go at|get a shot of|cast an eye over|shine a light on|take a peek at|get a reading from|see to|look after|work on|attend to|do something about|put a marker on|have a gander at|point the camera at)
  2* (dust|polish|repair|measure|identify|describe|survey|monitor|film|record|audit|verify|test|sanitize|disinfect|water|unplug|plug in|charge|lock|unlock|shut|start|restart|refill|tap|knock on|mark|tag|label|weigh|wash|rinse|heat|fold|shake|tip over|straighten|count|read|ring|rotate|flip|load|adjust|display|dock with|book|light|box up|picture|stack|paint|iron|brush|vacuum)

carry: |
  2* (move|put|place|set|slide|shift|push|leave) [target: the <color> <small>] (next to|beside|by|near|behind|in front of|under|to the left of|to the right of) [destination: the <anchor_pre> <thing>]
  1.5* (put|place|drop|stick) [target: the <small> [(on/*on|by/*beside|under/*under|from/*at) [the <surface>]]] (in|into|onto|inside) [destination: the <container>]
  (in|on|into|onto|inside) [destination: the <pre> (<container>|<surface>)] (,|) (put|place|leave|set|drop) [target: the <pre> <small>]
  <target:small> (from|off|out of) <origin> (to|into|onto|over to) <goal>
  0.5* <target:small> (is wanted|is needed|is required|is due) (in|at|on|by) <goal> (|, so bring it there|, take it over)
  0.6* <target:small> (,|-|:) (take|bring|carry|move) (that|it|those) (to|over to|into) <goal>
  0.5* (move|shift|put|push|slide|place) <target:small> so (it's|it is|that it is|it sits|it ends up) (next to|on|in|beside|under|behind|near) <goal>
  0.5* (into|onto|to|over to|in|on) [destination: the <pre> <container>] with [target: the <pre> <small>]
  0.8* [target: <pre> <small>] (goes|go|belongs|has to go|goes back) (on|in|into|next to|under) [destination: the <pre> <surface>]
  9* <put> <target:small> <put_where>
  8* <take> <target:small> (to|to|to|over to|back to|into|across to|up to|out to|down to|through to) <goal>
  4* (<take>|<put>) <target:small> (from|from|off|out of) <origin> (to|to|into|onto|over to|and put it on|and leave it in|and take it to|back to) <goal>
  0.6* <take> <target:small> (to|into) <goal> from <origin>
  3* <fetch> <target:small> (||(from|off|out of) <origin>) (and|and|,|then|, then|and then|. then) (<put> (it|it|them|that) <put_where>|<take> (it|it|them) (to|over to|into) <goal>)
  0.9* (<put> [target: <it>] <put_where>|<take> [target: <it>] (to|over to|into) <goal>)
  0.4* (<put> (this|these|this one|what you're holding) <put_where>|<take> (this|these) to <goal>)
  0.8* <put> [target: the <pre> <small> [on/*on <anchor:surface>]] (in|into|inside|onto) [destination: the <container>]
  0.7* (give|hand|pass|deliver|offer|show|serve|return) <target:small> to [destination: (<np:person>|<given_name>/*thing)]
  0.3* (give|hand|bring|show) [destination: (the <pre> <person>|<given_name>/*thing)] [target: (the|a/any) <small>]
  0.7* <target:small> (goes|belongs|should go|needs to go|has to be put|must end up|should be placed|is to be left) (in|on|into|next to|by|under) <goal>
  0.5* (i want|i need|i'd like|we want|can i have|get) <target:small> (moved to|taken to|put on|put in|delivered to|brought to|left by|carried to) <goal>
  0.5* <target:small> (to|into|onto|- >) <goal>
  0.4* (on|in|into|onto) [destination: the <place>] (,|) (put|place|leave|set) <target:small>
  0.6* (<put> [target: <np:small>] and [target: <np:small>] <put_where>|<take> [target: <np:small>] and [target: <np:small>] to <goal>)
  0.4* <put> <target:small> <put_where> and [target: the <pre> <small>] <put_where>
  0.3* (load|fill|stock) [destination: the <container>] with [target: <np:small>]
  0.3* (clear|empty|unload) <origin> (of [target: the <smalls>]|(into|onto) <goal>)
  0.3* (swap|exchange|switch) [target: the <pre> <small>] (with|and|for) [target: the <pre> <small>]
  0.5* (bring|move|carry|push|drag|slide) [target: the <pre> <small>] (near|next to|close to|closer to|beside|to the left of|to the right of|towards|in front of) <goal>
put: (put|put|put|put|place|place|set|leave|drop|lay|stack|stick|pop|throw|toss|store|stow|hang|deposit|position|set down|put down|put back|drop off|plonk|dump|rest|slide|insert|load|pour|chuck|tuck|shove|park|put away)
take: (take|take|take|bring|bring|carry|carry|move|move|deliver|transfer|transport|haul|return|shift|run|ferry|push|drag|wheel|lug|get|relocate|send|tow|cart)
put_where: |
  6* (on|on|on|onto|on top of|down on|back on|up on|over on|in the middle of|at the edge of|on the left side of) [destination: <object:surface>]
  5* (in|in|into|inside|back in|away in|down in) [destination: <object:container>]
  1.5* (in|into|back in) [destination: <room_np>]
  3* (next to|beside|by|near|under|behind|in front of|to the left of|to the right of|at|left of|right of|above|underneath|against|close to|with) [destination: <object:thing>]
  0.2* between [destination: the <thing>] and [destination: the <thing>]

steps: |
  5* (<drive> (to|into)|enter|head for) <goal> <then> (<fetch> <target:small>|<work_on> <target:thing>)
  <drive> to <goal> <then> (<fetch>|<work_on>) [target: <it>]
  <drive> to <goal> <then> <fetch> [target: the <pre> <small> [(on/*on|in/*in|under/*under|next to/*beside|behind/*behind) [it/*it]]]
  1.5* <drive> to <goal> (,|<then>) <fetch> <target:small> <then> (bring it (here|back|to me)|come back|<put> it <put_where>|<take> it to <goal>|return)
  (find|locate|look for) <target:small> <then> (get it|pick it up|grab it|take it|fetch it) (|<then> (<put> it <put_where>|<take> it to <goal>|bring it to me))
  <fetch> <target:small> <then> <drive> to <goal>
  <handle> <then> <handle>
  0.6* (open|find|empty|clean) [target: the <container>] <then> <put> [target: <np:small>] (in|into|on|inside|next to) [destination: it/*it]
  0.6* (find|locate|look for) <target:thing> <then> <drive> (to|next to|up to) [destination: <it>]
  0.5* <drive> to <goal> to (get|fetch|pick up|check|look for|collect) <target:small>
  0.5* (when you get to|once you are in|once you reach|when you're at) <goal> (,|) <fetch> <target:small>
  0.6* (there is|there's|you'll find|i left|i think there's|there should be) [target: (a|an|my) <pre> <small> <place_phrase>] (,|.|;|-) (<opening>|) (bring it here|get it|fetch it for me|pick it up|<take> it to <goal>|<put> it <put_where>)
  0.3* (do you see|see|you know) [target: the <pre> <thing> <post>] ? (get it|bring it over|open it|that one)
then: (and|and|and|, then|then|and then|, and|. then|. after that ,|, next|;|and afterwards|,)

keep_off: |
  1.5* (don't|do not|never) (take|bring|grab|get|pick|fetch|use) [avoid: the <color> <small>] (,|.|;|-) (take|bring|get|grab|use|fetch|pick) [target: the <color> one/*one]
  0.6* [target: (a/any|any/any) <small> (-|,) [(just|only|but) not/*except [the <adjective> one/*one]]]
  <request> (,|but|, but|and) (mind|watch out for|look out for|steering round|going round|careful of|not touching|keeping clear of|and dodge) <avoided>
  0.8* (i said|i meant|i asked for|i wanted|it's|i need|they want) [target: <np:thing>] (,|) not <avoided>
  0.6* (never mind|forget|forget about|leave) <avoided> (,|-|.) it's [target: <np:small>] (they want|i need|i'm after|we need)
  0.6* not [avoid: <small> <serial>] , [target: <small> <serial>]
  0.5* (get|bring me|fetch|take) [target: a/any <small> , any <exception>]
  10* <forbid>
  3* <forbid> (,|.|;|-|, instead|, just|but|and) <request> (||instead)
  3* <request> (,|and|but|.|, but|;|, and) <forbid>
  2.5* <request> (, not|, not|not|and not|rather than|instead of|, never|- not|but not|, definitely not|as opposed to) (|||to) (<avoided>|[avoid: the (<adjective> one/*one|one/*one <condition>)])
  1.5* <request> (,|) (avoiding|without touching|without going near|while staying clear of|keeping away from|without passing|steering clear of|without entering|without disturbing|without bumping into|skipping|and mind|bypassing|without going through) <avoided>
  1.5* (not|not|no , not|no not|never mind|forget|forget about|ignore|skip|i don't want|i didn't mean|i don't mean|it's not) <avoided> (,|,|-|;|.|but|, but) ([target: <np:thing>]|[target: the other/other one/*one]|[target: the <adjective> one/*one]|<request>|i want [target: <np:thing>])
  (instead of|rather than|in place of) (||going to|taking|fetching|visiting) <avoided> (,|) <request>
  0.8* (don't|do not) (take|bring|grab|get|pick|use|go to) <avoided> (,|.|;|-) (take|bring|get|grab|use|i want) [target: the (<adjective> one/*one|other/other one/*one|one/*one <condition>)]
request: |
  3* <drive> to <goal>
  2* <fetch> <target:small>
  <work_on> <target:thing>
  0.5* <carry>
forbid: |
  1.5* (anything|anywhere|anyone|everything|whatever you like|any place|go anywhere|take anything|pick anything) (but|except|but not|other than|apart from|bar) [avoid: the <pre> <thing>]
  1.2* (nobody's to|nobody is to|no one may|no one is to|nobody should|none of you may|no robot may|nobody must) (touch|move|go near|use|open|enter|approach) <avoided>
  give [avoid: the <pre> <thing>] (a wide berth|a miss|a swerve|a pass|lots of space|the cold shoulder|a rest)
  [avoid: (<numbered_room>|the <room>|the <thing>)] is (a no - go zone|a no - go area|a danger zone|not somewhere you go|taboo|a restricted area|none of your business|not your concern)
  3* (lay off|hands off|paws off|keep your wheels off|call off the run to|call off the trip to|back away from|knock off bothering|cut out the visit to|abandon the route to|scrub the trip to|belay the order for|stop messing with|keep your hands off|keep your mitts off|don't even think about|strike|take a pass on|write off|quit fiddling with|drop the idea of|no more) <avoided>
  1.2* (leave|let|keep) [avoid: the <pre> <thing>] (alone|be|where it is|where they are|right where it is|well alone|untouched)
  1.2* [avoid: the (<room>|<thing>)] (is|is strictly|remains|is now|are) (off limits|off - limits|out of bounds|forbidden|a no - go|closed|prohibited|barred|restricted|not for you|quarantined)
  7* <dont> (<drive> (to|to|near|into|towards|by|through|close to|anywhere near|past|behind|in)|<go_phrase>|<work_on>|touch|disturb|bump into|hit|run into|use|block|cross|step on|knock over|drive over|wake|bother|bother with|go near|think about going to) <avoided>
  2* <dont> (bring me|fetch|get|grab|pick up|take|bring|move|lift|give me) [avoid: <object:small>]
  0.6* <dont> (<put> (it|anything|that|things) (on|in|near)|<take> it to) <avoided>
  0.6* <dont> (<put>|<take>) [avoid: <np:small>] (on|in|to|into) <avoided>
  12* (avoid|avoid|stay away from|keep away from|keep clear of|steer clear of|stay clear of|keep off|stay off|stay out of|keep out of|watch out for|mind|beware of|look out for|back away from|get away from|move away from|back off from|keep your distance from|stay well away from|go around|drive around|bypass|skip|ignore|hands off|get off|step away from|dodge|shun|retreat from|be careful of|careful with|stay two metres away from|keep back from|refrain from touching|quit following|stop following|stop approaching|stop heading for|stop driving towards|stop moving to|quit going to|cancel the trip to|abort the drive to|give up on|forget about|never mind|disregard|no going near|no need to visit|no need for|no touching|not|no , not|anywhere but|anywhere except|anything except|anything other than|everywhere but|no more trips to|hold off on|call off the visit to|stop looking for|cancel|drive away from|turn away from|exclude|leave out|pass on|scrap|run away from) <avoided>
  (leave|let) <avoided> (alone|be|where it is|untouched|as it is|for now|in peace|well alone)
  0.4* give <avoided> (a wide berth|a miss|some space|plenty of room)
  1.2* <avoided> (is off limits|is off - limits|is out of bounds|is forbidden|is a no - go area|is not to be touched|must not be touched|should be avoided|is not where you should go|is dangerous , stay away|, stay away from it|, don't go there|, don't touch it|isn't what i want|is the wrong one|is closed to you|is no longer needed|can wait|, leave it|is not allowed|, keep out)
  (i don't want|i do not need|i don't need|i no longer need|we don't want|i never asked for|i didn't ask for|i didn't say|i don't want you near|i don't want you going to|i'd rather you didn't go to|i'd prefer you not to touch|i wouldn't go near|nobody wants|i told you not to go to|i changed my mind about) <avoided> (|||any more|anymore|after all)
  0.6* (<dont> go (to|near)|avoid|stay away from|keep out of) <avoided> (or|and|nor|, or) <avoided>
dont: >-
  (don't|don't|don't|do not|do not|never|dont|please don't|you must not|you mustn't|you shouldn't|you should not|you can't
  |you may not|don't ever|never ever|try not to|make sure you don't|be careful not to|remember not to|you are not allowed to
  |you're not to|no need to|there's no need to|you don't have to|you needn't|let's not|better not|under no circumstances
  |on no account|whatever you do , don't|don't you dare|it's forbidden to|i don't want you to|best not to|be sure not to
  |you'd better not|do n't|we shouldn't|you are not supposed to|it is not safe to)

corrected: |
  4* <drive> to [none: <np:place>] (,|-|. . .||.) <oops> (|||to|<drive> to) <goal>
  3* <fetch> [none: <np:small>] (,|-|. . .||.) <oops> (||<fetch>) <target:small>
  [none: the <thing>] (,|-|. . .|) <oops> <target:thing>
  <put> <target:small> (on|in) [none: the <place>] (,|-|) <oops> <put_where>
  <fetch> [target: the [none: <color_word>] <small> (,/-|-/-) [none: <oops>] the <color> one]
  0.7* (i said|i told you|earlier i asked for|i was going to say|i wanted) [none: the <thing>] (but|, but|, but now) (make it|i want|go for|i need|get) <target:thing>
  (<drive> to|<fetch>) [none: the <thing>] (.|,|-) (no , cancel that|actually , never mind|no wait , don't|on second thoughts , don't bother|forget it|scratch that|no , stay here|actually no , leave it)
  <fetch> (the , um ,|the uh|the . . . the|erm|that , er ,|, like ,|the whatsit ,) <target:small>

wanting: |
  5* (||<fetch>|find|is there|show me|i need|where's|got|do we have) [target: <need>]
  2* (where can i|where do i|where could we|where should i|i want to|i need to|i'd like to|i have to|where does one|help me) [target: <use>]
  (i'm|i am|i feel|i'm so|we're|i'm getting|i'm really) [target: (thirsty|hungry|tired|sleepy|starving|parched|peckish)/*need]

# Several sentences about one thing
account: |
  4* [target: (this is|there is|it is|it's|the object is|this is|i see|that is|) (a|a|an|the) <pre> <thing> (<place_phrase>||) . <remark> (||. <remark>|. <remark> . <remark>)] <stop>
  4* [target: (the|the|this|the correct|the target|a) <pre> <thing> (is|is|is|sits|is located|stands|will be|should be|is placed|you want is|is the one|can be found) <predicate> (||and <predicate>|, <predicate>) (|. <remark>|. <remark> . <remark>)] <stop>
  [target: (the|this) <thing> [has <held> (on/*carries it|(next to|beside|near)/*beside it|above/*under it|under/*above it)] (|. <remark>)] <stop>
  0.7* [target: [<place_words>] (is|there is|sits|, there is|you will find) a <pre> <thing> (|. <remark>)] <stop>
  4* <viewpoint> (,|,|,|.|) (||it is|it's|choose|pick|select|you want|find) [target: (<np:thing>|the <thing> <sided>|the <thing> <sided>|the one/*one <sided>|the <ranked> (one/*one|<thing>)|the <thing> is <sided>)] <stop>
  1.5* [target: the <pre> <thing> <sided>] (,|) <viewpoint> <stop>
  [target: (there are|you'll see|find the|look for the|look at the) (<count_word>|several|some|two) <things> (<place_phrase>|) (.|,) (it is|pick|choose|you want|i want|select|it's) the (<adjective> (one|)|one <condition>)] <stop>
  0.5* [target: the <thing> <condition>] (.|,) (not|it is not|it's not) [avoid: the one/*one <condition>] <stop>
remark: |
  6* (it is|it is|it's|the @ is|this @ is|it sits|it is located|it is placed|its|they are) <predicate> (|||and <predicate>)
  1.5* [(there is|there's|you can see|it has) <held> (on/*carries (it|top of it)|(next to|beside|near)/*beside it|above/*under it|(under|below)/*above it|(to|on) its left/*right|(to|on) its right/*left|to the left/*right of it|to the right/*left of it|behind/*front it|in front/*behind of it)]
  0.6* [<anchor> is ((next to|near|beside)/*beside it|on/*carries it|to its left/*right|to its right/*left|behind/*front it|above/*under it)]
  (it|the @) [(has|has) (four legs|a smooth surface|arms|wheels|a handle|two doors|a high back|no arms|drawers|a pattern)/*look]
  0.5* (it is|it's) the (<ranked> (one|@)|one <condition>|[<ordinal>/ordinal (one|@) from the (left/*leftmost|right/*rightmost)])
  0.4* (it|the @) <denied>
viewpoint: |
  7* (||when|while|if you are|if you're|as you are|when you're|stand|standing|imagine you are) [view: [(facing|facing|looking at|looking towards|facing towards|facing the front of|looking at the front of|looking out of|turned to)/*front] <seen>]
  (if you|when you|as you|) [view: [(face|look at|look toward|stand in front of|turn to)/*front] <seen>]
  2* (||when|if you are) [view: [(with your back to|with my back to|facing away from|entering from|coming in from|coming through|walking in through|entering through|standing with your back against)/*behind] <seen>]
  1.5* (||when|if you are) [view: [(standing at|standing by|standing next to|standing in front of|from|seen from|as seen from|viewed from|sitting at|standing at the foot of|standing near)/*beside] <seen>]
  (||when|if you were) [view: [(sitting on|lying on|lying in|sitting in|seated on)/*carries] <seen>]
  (with|standing with|keeping|turn so that you have) [view: <seen> (on|to) your ([left/*left]|[right/*right])]
  0.5* (as you|when you|upon|on) [view: (enter|entering|come in|walk in)/*need [the room/*behind]]
seen: (the|the|the|the|a) (<anchor_pre> <thing>|<anchor_pre> <place>|(|<count_word>) <things>|<place> [<place_words>])
whereabouts: |
  3* (i am|i'm|we are|we're|i'll be|i'm waiting|i'm sitting|i'm working|you are|you're) [view: [in/*contains] the <room>]
  (i am|i'm|we're) [view: [(at|by|next to|near)/*beside] the <place>]
  (i am|i'm) [view: [(on|lying on|sitting on|stuck in)/*carries] (the|) <place>]

# What is said after "which one?"
reply: |
  5* <reply_opening> [target: (the|the|the|that|) <adjective> (one|one|ones)/*one] <reply_closing>
  5* <reply_opening> [target: (the|the|that|) (one|one|one|ones)/*one (<condition>|<relative> <predicate>)] <reply_closing>
  <reply_opening> [target: the (<room_word>|<place_word>)/name one/*one] <reply_closing>
  2* <reply_opening> (|the) <adjective> <reply_closing>
  3* <reply_opening> (<place_phrase>|<place_phrase>|<order>|<negated>|[from/*at <anchor_or_room>]) <reply_closing>
  0.7* <reply_opening> [target: the other/other (one|ones)/*one] <reply_closing>
  0.7* <reply_opening> [target: (either/any one/*one|any/any one/*one|any/any of them/*one|both/all of them/*one|all/all of them/*one|whichever/any one/*one)] (||will do|is fine|, i don't mind)
  0.5* <reply_opening> (either/any|any/any|both/all|all/all|whichever/any) (||will do|is fine|please)
  0.3* <reply_opening> <owner> <reply_closing>
  (<fetch>|<work_on>) [target: <it>] <reply_closing>
  0.5* <drive> (to [destination: <it>]|[destination: there/*it]) <reply_closing>
  0.5* <reply_opening> not [avoid: the (<adjective> one/*one|one/*one <condition>)]
reply_opening: (|||||oh ,|i mean|i meant|sorry ,|um ,|yes ,|no ,|it's|ah ,|well ,|make it|i'd like|just|let's say|oh right ,|ok ,)
reply_closing: (||||please|, please|.|, thanks|of course|i think|then|, obviously)

idle: |
  0.8* (let|just let) (that|it|this|the news) (sink in|simmer|rest|ride|slide|stew)
  (shift's over|that's a wrap|good work|well done|thank you|goodnight|morning|cheers|nice one|take care|welcome|bye) (,|) (everyone|everybody|team|guys|folks|people|man|all|ladies and gentlemen|robot|kid|doctor)
  1.5* (well ,|oh ,|ha ,|honestly ,|as they say ,|you know ,|) <saying> (out there|, eh|, isn't it|, i suppose|today|, mate|, as they say|, right|again|here|for now)
  4* <manoeuvre> (||please|now|and stop|, then wait|and <manoeuvre>)
  5* <small_talk> (||.|!|, <small_talk>)
  2* <reason>
  4* <saying> (||.|!)
  3* (what a|such a|that's a|that is one|you have a|wow , what a|isn't that a|how's that for a) (lovely|nice|beautiful|great|horrible|cute|ugly|fine|splendid|gorgeous|silly|terrible) [none: <thing>] (||!|that is|you have)
  3* (i love|i like|i hate|i really like|i adore|i can't stand|we all admire|i'm fond of|i'm sick of|i was just admiring|thanks for|thank you for|thanks for bringing|thanks for finding|well done with|good job on|sorry about) [none: (the|this|that|my|your|our) <pre> <thing>]
  3* (i bought|we sold|my aunt had|i used to have|she ordered|we painted|i dreamt about|they're delivering|i once broke|he paid a lot for|we might buy|i'm thinking of buying|i grew up with|i read about|i already have|i've already found|i already got) [none: (a|a new|the|an old|that) <thing>] (||yesterday|last week|online|years ago|next month|myself|in the sale)
  [none: (the|that|this|my|our) <thing>] (was a gift|cost a fortune|was expensive|was my grandmother's|looks great|is lovely , isn't it|reminds me of home|was delicious|came from ikea|has seen better days|is my pride and joy)
  [none: <things>] (are expensive these days|are overrated|make me happy|were invented long ago|are great|are hard to come by)
small_talk: >-
  (hello|hi there|good morning|good night|thanks|thank you|that will be all|that's it for now|never mind|ok|okay|yes|no|maybe
  |cancel|abort|halt|wait|hold on|hang on|stand down|stay there|freeze|slow down|speed up|be quiet|go away|go to sleep|shut down
  |well done|good job|how are you|what's your name|who are you|what time is it|tell me a joke|sing a song|goodbye|see you later
  |carry on|keep going|come here|come back|follow me|follow me closely|go on|go ahead|do nothing|as you were|i'm fine|sorry
  |not now|help|are you there|can you hear me|what can you do|how's the weather|testing one two three|all good|perfect|oops
  |that's right|that's wrong|all right then|right you are|nothing , thanks|be right back|stay where you are|just a moment
  |hold still|take it easy|take your time|take a break|get ready|get lost|move along|go left|go right|hmm|asdf|blah blah)
saying: >-
  (let's table that for now|table the motion|i'll chair the meeting|who chairs this|book a flight for me|book me in for monday
  |can it|can you wait|you can do it|i can't stand it|stand up straight|stand back|stand still|shelve that idea|bin that plan
  |watch your step|watch it|watch out|step aside|step on it|mind your manners|picture yourself on holiday|just picture it
  |get the picture|you get the picture|look at the big picture|my heart sank|it will sink in eventually|sink or swim
  |that rings a bell|you're on the ball|get the ball rolling|think outside the box|back to the drawing board|off the wall
  |you drive me up the wall|hit the road|hit the sack|it's a piece of cake|not my cup of tea|spill the beans|go bananas
  |go nuts|in a nutshell|it's on the house|bring something to the table|turn the tables|the ball is in your court
  |kick the bucket|a drop in the bucket|throw in the towel|sweep it under the rug|get a foot in the door|the key is patience
  |i'm a big fan of yours|don't be a couch potato|light of my life|in light of that|lighten up|take the floor|i was floored
  |let the cat out of the bag|it's raining cats and dogs|hold your horses|the elephant in the room|clock out early
  |around the clock|phone a friend later|monitor your battery|screen my calls|mirror my movements|plant yourself|sign off
  |sign here|print that out later|bottle it up|box clever|iron out the details|bear with me|bear that in mind|duck
  |face the music|by the book|on the same page|raise the bar|a window of opportunity|an open book|curtain call|pillow talk
  |time for bed|it's in the bag|pipe down|get on board|above board|train harder|park that thought|ship it|nail it|screw it
  |on the fence|keep it under your hat|a lot on my plate|a storm in a teacup|the apple of my eye|cool as a cucumber
  |you know the drill|that's my bread and butter|he's the black sheep of the family|out of the frying pan into the fire
  |the pot calling the kettle black|a bull in a china shop|barking up the wrong tree|don't put all your eggs in one basket
  |the last straw|put a sock in it|hit the nail on the head|throw a spanner in the works|the ball's in their court
  |a different kettle of fish|easy as pie|the best thing since sliced bread|crying over spilt milk|a hot potato
  |couch it in nicer terms|comparing apples and oranges|a bad apple|the icing on the cake|i'm over the moon
  |under the weather|back on the wagon|jump on the bandwagon|we missed the boat|in the same boat|that ship has sailed
  |don't rock the boat|thrown under the bus|a fifth wheel|reinvent the wheel|behind closed doors|the door is always open
  |out the window|the writing is on the wall|a fly on the wall|hit the ceiling|the glass is half full
  |skeletons in the closet|left on the shelf|everything but the kitchen sink|down the drain|the wrong side of the bed
  |a wet blanket|a bed of roses|pull the rug out|smoke and mirrors|burn the candle at both ends
  |not the sharpest tool in the shed|not the brightest bulb|a screw loose|bury the hatchet|climb the ladder
  |show me the ropes|the end of my rope|on the back burner|born with a silver spoon|a fork in the road|on a knife edge
  |step up to the plate|hats off to you|tip of the hat|if the shoe fits|in your shoes|tighten your belt|keep your shirt on
  |the gloves are off|a mixed bag|a can of worms|carry the can|top banana|when life gives you lemons|a tough cookie
  |that takes the biscuit|wake up and smell the coffee|water under the bridge|let sleeping dogs lie|every dog has its day
  |curiosity killed the cat|straight from the horse's mouth|till the cows come home|a sitting duck
  |kill two birds with one stone|like a fish out of water|beat around the bush|money doesn't grow on trees
  |the cart before the horse|against the clock|turn back the clock|don't judge a book by its cover
  |the oldest trick in the book|a picture is worth a thousand words|the pen is mightier|tick all the boxes|pandora's box
  |pull the plug|push my buttons|the light at the end of the tunnel|give it the green light|room for improvement
  |read the room|get a room|he's a good egg|she wears many hats|it's a double - edged sword|that's how the cookie crumbles
  |i'm in the doghouse|you're a real lifesaver|he is the life of the party|she's a tower of strength|you're a machine
  |it's a well - oiled machine|what a tool)

opening: |
  6* (please|please|could you|can you|would you|could you please|can you please|will you|would you please|robot ,|robot|hey robot ,|now|ok|okay ,|hey ,|just|now ,)
  3* (hello ,|hi ,|listen ,|alright ,|all right ,|so|well ,|excuse me ,|good morning ,|quick ,|buddy ,|um|uh ,|sorry ,|yo|oi ,|right ,|right then ,|actually ,|hmm ,|wait ,|attention :|first ,|next ,|after that ,|finally ,|pls|plz|kindly|mate ,|look ,|ok so|cheers ,|thanks ,|great ,|no rush , but|yes ,|no ,|<given_name> ,)
  3* (i think you should|we have to|it is time to|let's|try to|make sure you|do me a favour and|do me a favor and|you need to|i was hoping you could|how about you|be a dear and|go ahead and|are you able to|is there any way you can|the boss wants you to|we would love it if you could|would you be so kind as to|i wonder whether you might|do you think you could|it would help if you could|i'm asking you to|your orders are to|feel free to|remember to|hurry up and|i need you to|i'd like you to|i want you to|any chance you could|would you mind if i asked you to|don't forget to|if you don't mind ,|if it's not too much trouble ,|it'd be great if you could|you'd better|your job is to|might i ask you to|be a good robot and|can u|could u)
  1.5* (once you are done ,|if there is time ,|as a first step ,|after lunch|before anything else|when ready ,|in the meantime|at your convenience ,|stop what you are doing and|when i say go ,|when you get a sec ,|when you have a minute ,|change of plan ,|on second thought|never mind that ,|while you're at it ,|on your way back ,|first things first ,|for now ,|in five minutes ,|whenever you can ,|sorry to bother you , but|one more thing :)
closing: |
  4* (please|, please|for me|, thanks|thanks|now|, thank you|for me please|, will you|, okay|, would you|pls|thx|, cheers|, ta)
  3* (quickly|slowly|carefully|gently|at once|immediately|today|again|first|asap|pronto|right now|right away|straight away|as soon as you can|when you get a chance|if you don't mind|if possible|if you can|for a moment|for five minutes|for a sec|one more time|without delay|before dinner|after the meeting|in ten minutes|by noon|at 3 pm|on the double|in a hurry|on your way|while i am away|until i call|, no rush|, it is urgent|, got it|, robot|, mate|real quick|like before|as usual|no matter what|and don't be long|and don't drop anything|, don't dawdle|without making noise)
  2* (and wait|and stop|and stay put|and wait there|and tell me what you see|and let me know|and come back|and report back|, then take a break|and await further orders|so we can begin|and call me|and beep|and take notes|and hold position|and then return|, then wait for me|and have a look around|and stand by|and turn left|and say hello)
reason: |
  5* (we are running late|someone is waiting there|i left something there|it needs attention|i can't get up|there was a complaint|the guests arrive soon|my hands are full|i heard a strange noise|it is your turn|we are done here|nobody has been there today|i have a question about it|i said so|the inspection is tomorrow|i am busy cooking|it has been a long day|we start at noon|it's not safe|i don't have time|i'm not feeling well|it's getting late|i need it for work|it isn't far|that's not a problem|i'm on a call|my back hurts|it's raining|the shift is over|there's no hurry)
  2* (the meeting is about to start|the floor is slippery|my coffee is getting cold|the baby is asleep|the delivery has arrived|the kids made a mess|your battery is low|the dog has been sick|my phone is dead|the paint is still wet|dinner is ready|the alarm went off|i'm watching tv|i'm off to bed|the cleaner comes today|i spilled my tea|the power is out|i have a train to catch)
