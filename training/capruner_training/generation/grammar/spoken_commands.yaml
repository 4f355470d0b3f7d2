# More ways in which people ask, forbid, reply and chat, and more phrases for things. Model-labelled.

spoken_request: |
  16* <spoken_go>
  16* <spoken_fetch>
  11* <spoken_work>
  13* <spoken_carry>
  10* <spoken_steps>
  11* <spoken_forbid>
  7* <spoken_mixed>
  5* <spoken_not_forbidden>
  6* <spoken_repair>
  3* <spoken_need>
  6* <spoken_reply>
  9* <spoken_chat>
spoken_it: "[target: (the|the|the|my|that) <pre> <$>]"
spoken_spot: "[destination: (the <anchor_pre> <place>|the <anchor_pre> <place>|the <room>|<numbered_room>)]"
spoken_no: "[avoid: (the <anchor_pre> <thing>|the <anchor_pre> <place>|the <room>)]"
spoken_at: (at|at|by|near|next to|beside|over by|in front of)
spoken_pause: (,|,|-|.|;|)
spoken_um: (um|uh|er|erm|like|you know|hmm|ah|what's it called|let me think)
spoken_tag: (|||||, yeah|, would you|, love|, pal|, dear|, ok|, could you|, there's a good robot|, if you would|, thanks a lot|, alright)
spoken_unit: (robot|unit two|rover|bot one|unit 7|alpha|base to robot|control to rover|dispatch here|all units)
spoken_over: (||, over|, copy|, out|, acknowledge|, how copy|, confirm|, priority one)

spoken_go: |
  (get your butt|get your backside|haul yourself|drag yourself|wheel yourself|bring yourself|shift yourself) (over|down|back|) to <goal>
  (mosey|scoot|shoot|skedaddle|potter|tootle|hustle|boogie|book it|leg it|hightail it|scamper|whizz|bimble) (on over|over|along|down|) to <goal> <spoken_tag>
  (off you go|away you go|off you pop|on you go|off with you|off we go|away with you|back you go|over you go) to <goal>
  (kindly|please to|you please|request you to|please do) (proceed|come|go|shift|move) (to|till|near|towards|near to|upto) <goal> (||once|only|itself|at the earliest)
  (go|come|move) (till|until|up till|at|in direction of|in the near of|to near|for to reach|direction) <goal> (|please)
  (you go|you come|you must to go|you can go|now you go|i want that you go|i need that you come|it is needed to go) to <goal> (|please|now|, yes)
  (go|reach|proceed|come|goto|nav|move) [destination: <pre> (<place>|<room>)] (||now|please|fast|quick)
  [destination: (<room>|<place>|<numbered_room>)] (,|.|) (go|go now|on the double|move|move it|step on it|let's go|get going|head over)
  <spoken_unit> (,|:) (proceed to|move to|reroute to|divert to|report to|rtb to|make for|en route to|redeploy to|fall back to) <goal> <spoken_over>
  (new|next|your|updated|final) (waypoint|destination|stop|position|post|station) (is|will be|:|is going to be) <goal> <spoken_over>
  (rendezvous|regroup|muster|assemble|stage|hold station|post up|take station|link up with me) (at|by|near) <goal> <spoken_over>
  (your presence is|assistance is|help is|a robot is|backup is) (required|requested|wanted|needed) (at|in|by) <goal>
  (they're|we're|everyone is|the team is|people are) (waiting for you|expecting you|asking for you) (at|in|by) <goal>
  (aren't you supposed to be|shouldn't you be|weren't you meant to be|why aren't you|why are you not) (at|in|by|heading to) <goal> (|by now|yet) (?|)
  (i'd feel better with you|it'd be handy to have you|i could use you|we could do with you|i'd rather have you) <spoken_at> <goal>
  (your place is|your spot is|you belong|the best place for you is|you ought to be|you're better off) <spoken_at> <goal>
  (see you|catch you|i'll meet you|let's meet|we'll catch up|i'll be expecting you|catch up with me) (at|in|by|over at) <goal> (||in five|in a bit|shortly)
  (would you mind|do you mind|how about|what about|fancy|how do you feel about|mind|any objection to) (going|heading|popping|driving|coming|moving) (over|back|) to <goal> (?|)
  (start|keep|continue|try|get) (heading|moving|rolling|driving|walking) (to|towards|for|in the direction of) <goal>
  (we're|we are|you're|you are) (going|off|headed|heading|moving on) to <goal> (now|next|, come on|, let's go)
  (shall we|should we|how about we|what say we|why don't we|suppose we|i say we|i suggest we) <drive> to <goal> (?|)
  (i was wondering if you could|i don't suppose you could|would it be possible to|is it ok for you to|could i trouble you to|can i get you to|might you) <drive> to <goal>
  (lead the way|show the way|go on ahead|lead on|go first|clear a path|blaze a trail) to <goal>
  (see|walk|show|take|guide|usher|direct) (this gentleman|this lady|these people|the new starter|our visitors|my guests) to <goal>
  (come|walk|ride|tag along) with (me|us) (to|as far as|over to|down to) <goal>
  (go|come) (and|) (plant yourself|park up|hang out|camp out|hover|loiter|perch|settle|stand guard|kill time) <spoken_at> <goal>
  (tuck yourself|squeeze|slot yourself|back yourself|ease yourself|nose) in (next to|beside|behind|by|alongside) <goal>
  (pull|draw|come|sidle|inch|edge|cosy|snuggle) up (to|alongside|next to|close to|beside) <goal>
  (get|come|go|move) (a bit|a little|much|slightly|even) (closer|nearer) to <goal>
  (get|go|come) as (close|near) as (you can|possible|is safe) to <goal>
  (drive|go|keep going|carry on|roll|go straight) (until|till) you (get to|hit|come to|are at|are next to|arrive at) <goal>
  (stop|halt|pull over|wait|brake) (when|once|as soon as) you (get to|reach|are at|come to) <goal>
  (make|pay) a (quick|short|little|) (stop at|visit to|detour to|run to|trip to) <goal>
  (take|find|use) the (shortest|quickest|safest|long|scenic|usual) (way|route|path) to <goal>
  (retrace your steps|double back|circle back|loop back|backtrack|turn back|find your way back) to <goal>
  (be|make sure you're|i want you back|you have to be|try to be) (at|by|in) <goal> (by six|in two minutes|before i get back|at nine sharp|when i arrive)
  (end|finish|start|begin) (your round|the patrol|the tour|your shift|the run) (at|in|by) <goal>
  (the tour continues|the next job is|we start|the meeting point is|pickup is|your shift starts) (at|in|by) <goal> , (get over there|come along|head over|off you go)
  (where i want you is|where you need to be is|the place to go is|what i want is for you to go to|all you have to do is go to) <goal>
  it's <goal> (you should go to|that i want you at|we're heading for|you need to get to)
  (you know|you see|remember|see) <goal> ? (head over there|wait there|that's where i need you|meet me there)
  (as for|about|regarding) <goal> , (go there now|head there next|you can go there now)
  (to|towards|over to|into) <goal> (you go|we go|with you|, and be quick|, driver|, and step on it)
  [destination: <in_room> (,|) <drive> to the <pre> <place> <post>]
  [destination: <in_room> (there is|there's|you'll see) a <pre> <place>] <spoken_pause> (go there|go to it|wait by it|park next to it|stop there)
  <drive> to [destination: the <pre> <place> (,|-|.) (it's|that's|you'll find it|it'll be|i think it's) <place_phrase>]
  (out of|away from|off) <origin> and (into|over to|on to|back to) <goal> (|with you|please)
  (i'm done with you|you're finished|that's enough|nothing more to do) (here|for today|for now) , (back to|return to|off to|go wait at) <goal>
  (go|time to|you can|better) (charge|recharge|top up|power down|sleep|dock yourself|rest) (at|on|by|in) <goal>
  (go|head|drive) (up|down|along) [none: the (hall|corridor|aisle|path|ramp|track|lane)] (to|as far as|and stop at|and wait by) <goal>
  (cut through|cross|go out of|go round|pass) [none: the (<room>|<place>)] (and carry on to|to get to|and continue to|and make for) <goal>
  (first|start with) <spoken_spot> , (then|after that|and next|followed by) <spoken_spot>
  (shuttle|go back and forth|patrol|alternate) between <spoken_spot> and <spoken_spot>
  (do a lap of|do a circuit of|circle|take a spin round|do your rounds in) <goal>
  (point yourself|orient yourself|line yourself up|swivel|rotate|swing round) (at|towards|to face) <goal>
  (get out of the way|make room|clear off|move aside|you're in my way) (,|and) (go|wait|stand|park) <spoken_at> <goal>
  (ok so|right so|yeah so|so basically) (what we're gonna do is|the plan is|what i need is|the idea is) (you|we) <drive> to <goal> (|, yeah|and that's it)
  (gonna need you|need ya|want ya|need you|wanna see you) (over at|down at|up by|back at|out by|in) <goal>
  (if|in case) (it rains|the alarm sounds|nobody answers|you get lost|your battery runs low|you're free) (,|) <drive> to <goal>

spoken_fetch: |
  (i could really use|i could murder|i'm dying for|i'd kill for|i wouldn't mind|i wouldn't say no to|i'm in need of|i'm desperate for|i feel like) [target: a/any <pre> <small>] (||right now|about now)
  [target: a/any <pre> <small>] (would be nice|would be lovely|would help|would hit the spot|would come in handy|wouldn't go amiss|is all i ask)
  (it would be nice to have|it'd help to have|i wish i had|if only i had|i'm going to need|i'll be needing|we'll be wanting) <target:small> (||here|over here|in a minute)
  (would you mind|do you mind|mind|how about|any chance of|fancy|could you see about) (getting|fetching|grabbing|bringing|passing|handing) (me|us|) <target:small> (?|)
  (could i trouble you for|can i bother you for|may i ask for|any chance of|might i have|can i get|could we have|can i borrow|lend me) <target:small> <spoken_tag>
  (chuck|bung|sling|pass|give|fetch|get|lob) us <target:small> <spoken_tag>
  (nip|pop|run|dash|scoot) (out|off|over|down|along) and (get|fetch|grab|find) (me|) <target:small>
  (hook me up with|sort me out with|set me up with|fix me up with|supply me with|provide me with) <target:small>
  (rustle up|scare up|dig up|fish out|root out|sniff out|scout out|hunt out|ferret out|procure|obtain|acquire|source|secure) <target:small> (|for me|for us)
  (kindly|please to|you please|request you to|do one thing ,|do the needful and) (bring|get|give|fetch|arrange) <target:small> (||no|na|once|for me|at the earliest)
  (i am wanting|i am needing|i am requiring|i am searching|i search|i am having need of|i have need of|i require|i wish) <target:small> (||only|please|urgently)
  (bring to me|give to me|take for me|you bring me|you can bring|please you give me|i want that you bring|is possible to bring|can you to bring) <target:small> (|please)
  <target:small> (you bring|bring|you give me|get it no|i want|i need|give|bring fast|bring to me) (|please)
  (need|want|get|grab|bring|fetch|require|requesting|send) [target: <pre> <small> <post>] (||asap|now|stat|here|pls)
  [target: <pre> <small>] (,|.|!) (now|stat|quick|quickly|hurry|right away|if you please|chop chop)
  <spoken_unit> (,|:) (retrieve|recover|pick|collect|acquire|locate|pull) <target:small> <spoken_over>
  (pick order|pickup|next pick|collection|new job|request|order|retrieval) (:|is|for|-) <target:small>
  (the doctor|the chef|my boss|the customer|mum|the foreman|the nurse|she|he) (wants|needs|is asking for|has asked for|is waiting for) <spoken_it:small> , (go get it|fetch it|can you find it|hurry)
  (i forgot|i've forgotten|i dropped|i seem to have lost|i've mislaid|i came without|i can't get to|i can't get at) <target:small> <spoken_pause> (could you get it|would you fetch it|grab it for me|go back for it|be a dear)
  (i left|i put|i must have left|i think i left|i last had|somebody left|we keep) [target: (my|the) <pre> <small> <place_phrase>] <spoken_pause> (can you get it|go and get it|bring it here|i need it|fetch it please)
  [target: (my|the) <pre> <small> (is|should be|is probably|might be|is still|was) <place_phrase>] <spoken_pause> (bring it|grab it|could you fetch it|i need it here|go get it)
  [target: <place_phrase> (there's|you'll find|there should be|you will see|sits) a <pre> <small>] <spoken_pause> (bring it to me|i want it|get that|that's what i need)
  [target: <place_phrase> (,|) (grab|get|find|pick up|look for) the <pre> <small>]
  (you know|remember|see|you see) <target:small> (?|,) (i need it|bring it|can i have it|go and grab it|fetch that for me|well , get it)
  (what i need is|what i'm after is|all i want is|the thing i need is|what you're looking for is|the only thing missing is) <target:small>
  it's <target:small> (i want|that i need|i'm after|you should bring|we're missing)
  (go|run|head|come|nip) back for <target:small>
  (i'm|we're|we are) (out of|short of|low on|running out of) (time|patience|hands) , (just|) <fetch> <target:small>
  (see if you can|try and|have a go and|see whether you can|do your best to) (find|get|spot|reach|dig out|lay hands on) <target:small>
  (keep an eye out|keep a lookout|have a look round|have a hunt|have a rummage|look high and low|scout around|hunt|look everywhere|cast about) for <target:small>
  (have a look|have a rummage|dig around|poke around|root around|take a look) (in|on|under|behind) <origin> for <target:small>
  (try|check|raid) <origin> (for|and get me|and bring back) <target:small>
  (get|bring|fetch|lift|take) <target:small> (down|out|up|in|back) (for me|from there|, will you|please|)
  (get|lift|take|fetch|reach) <spoken_it:small> (down from|down off|up off|out from|out from under|out from behind|back from|in from) <origin>
  (fish|pull|dig|pluck|yank|draw|rescue|recover|extract) <spoken_it:small> (out of|from|from inside|off) <origin>
  (out of|off|from) <origin> (,|) (i need|i'd like|i want|get me|we need) <target:small>
  (get|bring|fetch|take) (me|) from <origin> <target:small>
  (hold|hold on to|carry|hang on to|keep hold of|take hold of|get a grip on|clutch) <target:small> (for me|for a second|a moment|while i work|)
  (let's have|let's see|out with|over here with|hand over|cough up|give over|give here) <target:small>
  (i'm waiting for|still waiting on|i'm still waiting for|i did ask for|i've asked twice for|weren't you getting) <target:small>
  (have|get) <target:small> (ready|brought here|sent up|brought over|fetched|picked up|sent over) (||for me|by noon)
  <target:small> (needs collecting|needs picking up|is ready for pickup|has to be fetched|is to be collected|wants fetching|should be brought here)
  (while you're up|since you're there|if you're passing|seeing as you're going|on your way past|before you go|as you're free) (,|) <fetch> <target:small>
  (hate to ask but|sorry to be a pain but|i know you're busy but|not to nag but|tiny favour ,|be an angel and|be a pal and|do us a favour and) <fetch> <target:small>
  (so|ok so|well) (i was gonna get up but|i've just sat down and|i'm in the middle of something so|it's a long story but) (could you|can you just|i need you to) (get|grab|fetch) <target:small>
  <fetch> <spoken_it:small> (, oh and|, and also|. oh , and|, and while you're there|, not to mention|, and maybe) <spoken_it:small> (|too|as well)
  (i need|bring|get|fetch) (two|both) (things|of these) (:|,) <spoken_it:small> and <spoken_it:small>
  <fetch> <spoken_it:small> , <spoken_it:small> (and|, and|plus) <spoken_it:small>
  <fetch> not (only|just) <spoken_it:small> but (also|) <spoken_it:small> (|too|as well)
  <fetch> [target: the <pre> <small>] (for|before|after|in time for) (the meeting|the party|my lunch|the operation|the next order|the experiment|tomorrow)
  <fetch> <target:small> (so i can|so that i can|, i want to|, i have to|, i'm about to) (get started|finish up|clean up|have lunch|pay|make a call|fix this|get dressed)
  <fetch> <spoken_it:small> (so i can|, i need to|, i want to|, i'm going to) (fix|clean|open|wipe|paint|fill) [none: the <thing>]
  (i'm fixing|i'm cleaning|i've finished with|i already have|i've got|i'm holding) [none: the <thing>] (, now|, so|and now|. next) <fetch> <target:small>
  (thanks for|cheers for|good work on|well done finding) [none: the <small>] (, now|. next ,|, and now) <fetch> <target:small>
  (pretty please|please please|for the last time|once more|i repeat|say again) (,|:) <fetch> <target:small>

spoken_work: |
  give <spoken_it:thing> a (wipe|clean|once - over|quick look|scrub|push|polish|rinse|shake|check|good clean|nudge|dusting)
  <target:thing> (could do with|could use|needs|wants|is due for|is overdue for) (a wipe|a clean|a look|checking|an inspection|some attention|a service|emptying|fixing)
  (somebody should|someone needs to|somebody has to|someone ought to|we should really|it's about time to) <work_on> <target:thing>
  (would you mind|do you mind|how about|mind|what about|try|start|get on with) (checking|cleaning|opening|closing|inspecting|wiping|scanning|looking at|emptying|watching) <target:thing>
  (i want|i need|i'd like|we need|get|have|can we get) <target:thing> (checked|cleaned|inspected|opened|closed|emptied|photographed|looked at|switched off|scanned|found)
  <target:thing> (has to be|must be|is to be|ought to be|needs to be) (checked|cleaned|opened|shut|scanned|emptied|found|wiped down|serviced)
  (make sure|see to it that|ensure|see that) <spoken_it:thing> (gets cleaned|gets checked|gets emptied|gets looked at|gets scanned)
  (run|do|perform|carry out|conduct) (a check|an inspection|a scan|a visual|diagnostics|a survey|a stock check) (on|of) <target:thing>
  (get|put|keep) (eyes|a visual|your eyes|your camera|a lock|a fix|tabs) on <target:thing> <spoken_over>
  (snap|grab|send me|get me|shoot|capture) (a pic|a photo|a close - up|a video|an image|some footage) of <target:thing>
  (eyeball|suss out|scope out|size up|look over|check over|go over|look into|peek at|glance at|study|observe|investigate|assess) <target:thing>
  (wipe|hose|scrub|dust|rinse|wash|sweep|brush) <spoken_it:thing> (down|off|out|clean)
  (wipe down|hose down|clean out|clear out|top up|fill up|lock up|open up|close up|fire up|boot up|shut off|power up|warm up|tidy up) <target:thing>
  (kindly|please to|you please|please once) (on|off|check|see|open|close|clean) <spoken_it:thing> (||once|na|please)
  (kill|cut|dim|mute|silence|reset|reboot|crank up|turn down|turn up) [target: the <anchor_pre> (lamp|light|fan|tv|radio|heater|speaker|pump|printer|computer)/*thing <post>]
  (feed|water|weed|prune|spray|harvest|muck out|mow around|sample|fertilise) <target:thing>
  (restock|face up|price|relabel|shrink wrap|strap|seal|tape up|unpack|unwrap|barcode|log) <target:thing>
  (sterilise|calibrate|swab|wipe over|autoclave|decontaminate|prep|zero|service|tighten|oil) <target:thing>
  (point me to|point me at|indicate|light up|pinpoint|single out|flag|bring up|mark out) <target:thing> (||on the map|on screen|for me)
  (let me see|i want to see|i'd like a look at|can i see a picture of|give me a view of|let's have a look at) <target:thing>
  (focus|concentrate|zero in|lock|home the camera) on <target:thing>
  (turn|shift|direct|give) your attention to <target:thing>
  (i'm talking about|i'm referring to|i'm interested in|we're concerned with|this is about|the one i mean is|i'm describing|my pick is) <target:thing>
  (next on the list is|your next job is|today's job is|first up is|that leaves|last but not least ,|moving on to|now for) <target:thing>
  (i don't like the look of|i'm not sure about|i have my doubts about|something's up with|there's a fault on|we've had a report about) <target:thing> , (check it|take a look|go and see|look into it)
  <spoken_it:thing> (is making a noise|is acting up|is filthy|has been left open|is leaking again|keeps beeping) <spoken_pause> (check it|sort it out|see to it|deal with it|have a look)
  (as for|about|regarding|with regard to|concerning) <target:thing> , (check it|clean it|have a look at it|open it|give it a wipe)
  [target: <in_room> (,|) (check|clean|inspect|open|empty|wipe|scan) the <pre> <thing> <post>]
  (check|clean|inspect|open|empty|wipe) [target: the <pre> <thing> (,|-|.) (it's|it'll be|that's the one|you'll see it) <place_phrase>]
  (check|inspect|clean|scan|photograph) <spoken_it:thing> (and also|as well as|and then|followed by|, and after it) <spoken_it:thing>
  give [target: the <room>] a (sweep|once - over|good clean|quick tidy|vacuum|mop)
  [target: the <room>] (needs hoovering|needs a sweep|could do with a tidy|has to be mopped|wants cleaning)
  (tail|shadow|track|trail|stay with|catch up with|chase|assist|look after|attend to|say hi to|flag down) <target:person>
  (tell|ask|remind) [target: (the <pre> <person> (|<place_phrase>)|<given_name>/*thing)] (to come here|to call me|to wait|that lunch is ready|that i'm late|to hurry up)
  let [target: (the <pre> <person> (|<place_phrase>)|<given_name>/*thing)] know (i'm here|we're ready|it's time|that we're closing)
  (get rid of|dispose of|chuck out|bin|recycle|clear up|mop up|take out|do away with|toss out) <target:small>
  (put|tidy|pack|clear|throw|stash) <spoken_it:small> (away|back|out|aside|somewhere safe|out of the way|back where it belongs)
  (move|shift|get|push) <target:thing> (out of the way|out of my way|aside|a bit|out of here|back a little)
  (stand|prop|set|turn|flip) <spoken_it:thing> (upright|up|over|around|the right way up|on its side)
  (use|take) [target: the <small>] to (clean|wipe|open|cut|fix|scrub) <spoken_it:thing>
  do <spoken_it:thing> (next|first|now|as well|last|after this)

spoken_carry: |
  (bung|whack|plop|sling|stash|slap|plunk|prop|sit|stand|perch|pile|file|shelve|nestle) <target:small> <put_where> <spoken_tag>
  (run|walk|whisk|zip|nip|ship|courier|cart|schlep|truck|hustle|rush) <target:small> (over|down|up|round|across|back|out|along) to <goal>
  (would you mind|do you mind|how about|mind|try|start) (taking|carrying|bringing|moving|running) <target:small> (to|over to|back to) <goal>
  (would you mind|do you mind|how about|mind|try) (putting|leaving|placing|popping|setting) <target:small> <put_where>
  (kindly|please|you please|do one thing ,) (keep|keep|shift|put) <spoken_it:small> (on|in|near|inside) <goal> (||only|itself|na)
  (i want that you|you must to|you can|please you|is necessary to) (put|bring|carry|move) <target:small> (at|in|on|to|until) <goal>
  (bring|take|carry|deliver|move) to <goal> <spoken_it:small>
  (put|place|leave|set) (on|in|into|onto) [destination: the <anchor_pre> <place>] <spoken_it:small>
  <spoken_it:small> (,|) (put it|you put it|keep it|leave it|stick it|pop it) <put_where>
  <target:small> (,|-|?) (take it|that goes|it's going|send it|bring it|run it) to <goal>
  [target: <pre> <small>] (to|for|goes to|over to) [destination: (<room>|<place>|<numbered_room>)] (||please|asap|, over|, go)
  [target: <pre> <small>] (,|:|) from [source: (<room>|<place>|<numbered_room>)] (,|) to [destination: (<room>|<place>|<numbered_room>)]
  (pick|pickup|collect|load) (:|) <spoken_it:small> (,|;|.) (drop|dropoff|deliver|unload) (:|at|to) <goal>
  (pick up|collect|load up) (at|from) <origin> (,|and|, then) (drop off|deliver|unload) (at|in) <goal>
  (delivery|transfer|shipment|one) (for|to) <spoken_spot> (:|,|-) <target:small>
  <spoken_unit> (,|:) (transfer|move|shuttle|relay|convey) <spoken_it:small> (to|over to) <goal> <spoken_over>
  <target:small> (is wanted|is needed|is required|is expected|is due) (in|at) <goal>
  (they need|they want|they're waiting for|they've asked for|we need) <spoken_it:small> (taken to|sent to|sent over to|brought to|moved over to|delivered at) <goal>
  [destination: the (<person>|<room>)] (needs|is waiting for|has asked for|ordered) <spoken_it:small> , (take it there|take it over|deliver it|run it over)
  <target:small> (lives|is meant to go|is supposed to go|ought to go|can go|had better go|goes back) (in|on|under|next to) <goal>
  (the place for|the right spot for|the proper home for) <spoken_it:small> is (in|on|by|under) <goal>
  <goal> is where <spoken_it:small> (goes|belongs|should go|needs to be|has to end up)
  (make sure|see that|ensure|see to it that) <spoken_it:small> (gets to|ends up in|reaches|makes it to|goes back on|finds its way to) <goal>
  (let's get|can we get|time to get|help me get|we have to get) <spoken_it:small> (over to|onto|into|back to|up on) <goal>
  (get|take|clear|lift) <spoken_it:small> (off|out of) <origin> and (onto|into|over to|back in) <goal>
  from <origin> (,|) <take> <spoken_it:small> to <goal>
  from <origin> to <goal> (,|) (move|carry|take|transfer) <target:small>
  (to|over to) <goal> (,|) (take|bring|carry|deliver) <target:small>
  (drop|leave) <spoken_it:small> off (at|in|by|with) <goal>
  (leave|drop) <spoken_it:small> with [destination: (the <pre> <person>|<given_name>/*thing)]
  (take|bring|get|pass) [destination: (the <person>|<given_name>/*thing)] [target: (his|her|their|a/any|the) <pre> <small>]
  (hand|pass|give|send) <spoken_it:small> (over|back|on|along) to [destination: (<np:person>|<given_name>/*thing)]
  <spoken_it:small> is for [destination: (the <pre> <person>|<given_name>/*thing)] , (take it over|deliver it|hand it over)
  (i'm done with|i've finished with|we're through with) <spoken_it:small> (,|.|, so) (<put> it <put_where>|<take> it (back|) to <goal>)
  (someone left|the kids left|there's|i spotted) [target: a <pre> <small> <place_phrase>] <spoken_pause> (it belongs|it should go|stick it|put it back|it goes) (in|on) <goal>
  [target: the <pre> <small> (is|is still|has been left) <place_phrase>] (, but it belongs|and it should go|. it needs to go|, move it) (in|on|next to) <goal>
  (find a spot|find room|make room|find a home|make space) for <spoken_it:small> (on|in) <goal>
  (add|return|restore|transfer) <spoken_it:small> to <goal>
  (tip|empty|pour|decant|scrape|sweep) <spoken_it:small> (into|out into|onto) <goal>
  (hang|hook|lean|prop|pin|drape) <spoken_it:small> (up on|against|over|on) <goal>
  (load up|fill up|top up|pack|restock) [destination: the <anchor_pre> <container>] with [target: <np:small>]
  (gather|round up|collect|pile up|bag up) [target: (all/all the|the) <smalls> <post>] and (put|dump|stack|leave) them <put_where>
  <spoken_it:small> goes (on|in) <spoken_spot> (and|,) <spoken_it:small> (goes|) (on|in) <spoken_spot>
  (take|carry|bring) <spoken_it:small> (with you|along) (to|when you go to|on your way to) <goal>
  <drive> to <spoken_spot> (and take|, taking|and bring|, carrying) <spoken_it:small> (with you|along)
  (here , take this|take these|here you go , carry this|run this|get this lot|this needs to go|these are going) (to|over to|down to) <goal>
  (set it|pop it|leave it|put that|drop it|just put them) (down|) (on|by|in|next to) <goal> (when you're done|for now|, gently)

spoken_steps: |
  (first|first of all|to start with|step one ,) <drive> to <goal> (, second|, secondly|. step two ,|, and once there|. having done that ,) <fetch> <spoken_it:small>
  (go|head|pop|nip|run) (to|over to|into) <spoken_spot> (,|and) (there|once there ,|when you're there|from there|while there) <fetch> <target:small>
  (go|head|pop|nip) (to|into) <spoken_spot> (, will you ,|for me|real quick|, yeah ,) and <work_on> <target:thing>
  (after|once) (you've|you have) (got|fetched|found|picked up|collected) <spoken_it:small> (,|) (<take> it to <goal>|<put> it <put_where>)
  (having|after having) (found|collected|grabbed) <spoken_it:small> (,|) <drive> to <goal>
  (as soon as|the moment|when|if) you (find|spot|see|have) <target:small> (,|) (bring it here|let me know|grab it|<take> it to <goal>)
  if (there's|there is|you can find|you come across) [target: a/any <pre> <small> <place_phrase>] (,|) (bring it|grab it|get it for me|<put> it <put_where>)
  on (the|your) way to <spoken_spot> (,|) <fetch> <target:small>
  <fetch> <spoken_it:small> on (the|your) way (to|over to|back to) <goal>
  <fetch> <spoken_it:small> and (meet me|join me|wait for me|find me|catch up with us) (at|in|by) <goal>
  (take|grab|get) <spoken_it:small> , (go|walk|head) to <spoken_spot> (,|and|, and) (put it down|leave it there|drop it|set it down there|hand it over)
  (find|get) <spoken_it:small> , (rinse it|wipe it|fill it|weigh it|scan it|empty it|heat it up) (,|and|, then) <put> it <put_where>
  (wash|dry|fold|empty|scan|label|slice) <spoken_it:small> (and|, then|before you) <put> it <put_where>
  (open|unlock) [target: the <container>] (,|and) (take out|get out|remove|grab) <spoken_it:small> (|and close it again|and shut it|, then close it)
  (pick|lift) <spoken_it:small> up (off|from) <origin> (,|and) (walk|carry|run) it (over|across|back) to <goal>
  <manoeuvre> (,|and|, then) <manoeuvre> (,|and|, then) <fetch> <target:small>
  <manoeuvre> (to face|and face|and walk to|and stop at|until you reach) <goal> (|<then> <fetch> <spoken_it:small>)
  (carrying|holding|with) <spoken_it:small> (,|) (turn around and|) <drive> to <goal>
  (two things|couple of jobs|here's the plan|a few things|your tasks) (:|,|.) <request> (,|;|, and|, then) <request>
  <request> (. once that's done ,|. when you've finished ,|, and after that|. oh and|, and last of all|. following that) <request>
  <request> (, but first|, but before that|. before that though ,) <request>
  <drive> to <spoken_spot> , (wait a minute|wait for the signal|beep twice|count to ten|look around) , (then|and then) <drive> to <spoken_spot>
  <drive> to <spoken_spot> (and see if you can find|and have a look for|and come back with|and hunt for|in search of|and ask for) <target:small>
  <drive> to <spoken_spot> (and|, then) (give it a wipe|open it up|take a photo of it|switch it off|see what's there|look inside|knock|ring me)
  <drive> to <spoken_spot> (.|,) [target: (there's|you'll see|there should be) a <pre> <small> (there|in there|)] (.|,) (bring it back|grab it|i need it)
  (find|locate|spot) [target: the <pre> <place>] and (wait|park|stand|stop) (by|next to|beside|near) [destination: it/*it]
  (find|look for) [target: the <pre> <person>] and (give|hand|bring) [destination: (him|her|them)/*it] <spoken_it:small>
  (clear|wipe|clean) [target: the <surface>] (and|, then) (put|set|lay) <spoken_it:small> (on|onto) [destination: it/*it]
  (get|collect|fetch) <spoken_it:small> from <origin> and <spoken_it:small> from [source: the (<surface>|<room>)]
  (check|inspect) <spoken_it:thing> and (if it's fine|if all is well|when you're happy|either way) (,|) <drive> to <goal>
  (finish|stop|drop) (what you're doing|that|everything|charging|the patrol) and <request>
  (start|begin) by (checking|opening|cleaning|finding) <spoken_it:thing> (, then|and then) <request>
  (so|ok) (you're gonna|you'll want to|what you do is) <drive> to <spoken_spot> , (right|yeah|ok) , and (you're gonna|then you|just) (grab|get|pick up) <target:small>
  (go till|just go to) <spoken_spot> and (bring|get) <spoken_it:small> (and come|no|for me)

spoken_forbid: |
  (i'd|i would) (stay away from|keep clear of|steer clear of|avoid|not touch|not go near) <avoided> if i were you
  (you have no business|you've no reason to be|you have no reason for|there's no point|there's no sense|it's no use|it's not worth) (going to|going near|touching|checking) <avoided>
  (you're|you are|robots are) (banned|barred|prohibited|forbidden) from (entering|touching|approaching|going near|using) <avoided>
  (no robots|no entry|no access|no driving|no parking|no stopping|no loitering|no vehicles) (in|near|at|by|around) <avoided>
  (access to|entry to|going near|touching|moving|using) <spoken_no> is (prohibited|forbidden|not permitted|not allowed|denied|a bad idea|out of the question)
  <avoided> (is a no - no|is a no go|is taboo|is restricted|is cordoned off|is not for you|is none of your business|is off the list|is strictly off limits|is not your concern)
  <avoided> (is to be avoided|is best left alone|must be left alone|stays where it is|stays put|mustn't be moved|can't be disturbed|is not to be entered|should not be used)
  <spoken_no> (?|,|-) (no way|absolutely not|don't even think about it|not a chance|forget it|skip it|hands off|never go there|definitely not|avoid it)
  (treat|mark|consider|regard) <spoken_no> (as off limits|as a no - go zone|as forbidden|as out of bounds|as blocked)
  (keep|get) your (hands|paws|mitts|gripper|wheels|claws) (off|away from|out of) <avoided>
  (keep|stay|remain) (well|far|right|a good way|a safe distance|at least a metre|three feet) (away from|back from|clear of) <avoided>
  (put some distance between you and|keep a gap between yourself and|maintain distance from|leave plenty of room around|leave space around) <avoided>
  (don't let me catch you|i don't want to see you|i'd better not find you|never let me see you) (near|at|in|touching|by) <avoided>
  (i'd appreciate it if you didn't|i'd be happier if you didn't|it would be best if you didn't|i'd sooner you didn't|i'm asking you not to|promise me you won't) (go to|touch|go near|move|open|use) <avoided>
  (could you|can you|would you|will you) (please|) not (go to|touch|go near|move|block|bump|open|park by) <avoided> (?|)
  (would you mind|do you mind|how about|try) not (going to|touching|blocking|moving|going near|crowding) <avoided>
  (would you mind|how about|try|i suggest|i recommend) (avoiding|staying away from|keeping off|skipping|steering clear of) <avoided>
  (kindly|please) (do not|don't|avoid to|not to|refrain to) (go to|touch|go near|enter|disturb) <avoided> (||at all|at any cost)
  (no go to|not go to|no touch|you no go|you not go to|you don't go to|not to go near|no take|must not to touch) <avoided>
  <spoken_no> (no go|don't touch|you don't go|don't go|not needed|no need|not required|leave it be)
  <spoken_unit> (,|:) (negative on|abort approach to|do not proceed to|disengage from|stand off from|wave off|break off from|no joy , skip) <avoided> <spoken_over>
  (belay|cancel|scrub|drop|scrap|withdraw) (that order for|the request for|the run to|the pickup of|the job at|my order for) <avoided>
  (take|strike|cross|scratch) <spoken_no> off (the list|your route|your round|the schedule)
  leave <spoken_no> (out|out of it|off your route|to me|for later|for someone else|till tomorrow|exactly as it is)
  (stop|quit|cut out|enough|no more) (bumping into|fiddling with|messing with|poking|circling|crowding|hanging around|pushing|staring at) <avoided>
  (whoa|hey|oi|careful|stop|no no no|easy) (,|!) (not|not near|away from|off|watch|mind|not into) <avoided>
  (you're|you are) (too close to|getting too near|about to hit|going to knock over|heading straight into) <avoided> (,|!) (back off|stop|careful|keep away)
  (route|plan|steer|detour|swerve|navigate|find a way|work) (around|round|well around|clear of) <avoided>
  (take care|be sure|do your best|take pains|try hard) (not to|to not|never to) (hit|touch|scratch|disturb|clip|tip over|wake) <avoided>
  (at no point|at no time|in no case|by no means|not once) (should you|are you to|may you|must you) (go to|touch|enter|approach|move) <avoided>
  (nobody|no one) (is to|should|may|is allowed to|must) (touch|go near|enter|move|use) <avoided>
  (i never said|i didn't tell you|nobody told you|who told you|no one asked you|i'm not asking you) to (go to|touch|fetch|move|open) <avoided>
  (i won't be needing|we won't need|i have no use for|i can do without|i'm not interested in|i'm not after|i've gone off|we can skip|i'll pass on) <avoided>
  (don't trouble yourself with|don't worry about fetching|don't waste time on|don't bother getting|save yourself the trip to|spare yourself) <avoided>
  (don't|do not) go (messing with|poking around|wandering into|fiddling with|barging into|knocking over|anywhere close to) <avoided>
  (don't|do not|never) (so much as|even|ever) (touch|look at|go near|breathe on|brush against) <avoided>
  (don't|do not|never) (set foot|park|stop|wait|linger|hang around|drive) (in|by|near|on|in front of|next to) <avoided>
  <spoken_no> (is wet|was just painted|is being repaired|is fragile|is being cleaned|is not safe|is occupied) (,|, so|.) (keep away|stay clear|don't go there|avoid it|leave it alone|keep off it)
  [avoid: <in_room> (,|) (don't touch|stay away from|avoid|keep off|never move) the <pre> <thing>]
  (as for|about|regarding) <avoided> , (leave it|stay away|don't bother|don't go near it|skip it)
  (touch|go near|approach|move) neither <spoken_no> nor <spoken_no>
  neither <spoken_no> nor <spoken_no> (is to be touched|should be moved|, thanks|is allowed)
  (avoid|skip|keep away from) <spoken_no> (, and the same goes for|, likewise|, ditto|and also|as well as) <spoken_no>
  (from now on|for the rest of the day|until further notice|while we're eating|tonight|for the time being) (,|) <forbid>
  (go|drive|wait|park) (anywhere|wherever you like|where you want) (but|except|apart from|other than|, just not near|as long as it's not) <avoided>
  (it's|it is) (a bad idea|unwise|risky|too dangerous|against the rules|not ok) to (go to|go near|touch|enter|use) <avoided>
  (hold off|wait) (before|on) (going to|fetching|touching|opening) <avoided>

spoken_mixed: |
  <request> (, and whatever you do don't touch|, only don't go near|, just don't hit|, taking care not to bump|, being careful of|, minding|, but watch out for|, but stay off) <avoided>
  <request> (, staying out of|, keeping clear of|, going around|, giving a miss to|while avoiding|without waking|without crossing|without setting foot in|without knocking over) <avoided>
  <request> (and|but|, but) (leave|let) <spoken_no> (alone|be|where it is)
  <request> (;|.|,) <spoken_no> (is off limits|can stay|can wait|stays where it is|isn't needed|is not to be touched)
  <drive> to <goal> (, but not via|, but not through|by a route that avoids|, only not past|, and not by way of|some way other than through) <spoken_no>
  (without touching|without going near|avoiding|keeping clear of|steering clear of|staying out of|without disturbing) <spoken_no> , <request>
  (forget|skip|bypass) [avoid: the <anchor_pre> <thing>] and (just|instead) <request>
  (it's not|it isn't) <spoken_no> (i want|that i need|i asked for|i'm after) (,|;|but|-) (it's|) <target:thing>
  it's <spoken_it:thing> (i want|that i need|i asked for) , not <avoided>
  (i said|i asked for|i meant|i wanted) <spoken_it:thing> (, not|and not|not|, never) <avoided>
  (that's|this is|you brought|you've got) <spoken_no> (,|.|;) (i wanted|i asked for|i need|i said) <target:small>
  (i'd rather have|i'd prefer|i'd sooner have|better bring) <spoken_it:small> (than|rather than|and not|instead of) <avoided>
  <spoken_no> (won't do|is no good|is the wrong one|isn't right|is no use) (,|.|, so) <fetch> <target:small> (|instead)
  <spoken_no> is (blocked|closed|off limits|out of bounds|taken) (,|.|, so) <drive> to <goal> (|instead)
  (don't|do not) (go|head|come) to <spoken_no> (,|;|.|but) (go|head|come|rather go) to <goal>
  (not to|not at|not in|not by) <spoken_no> (,|but|-) (to|go to|over to) <goal>
  (wait|park|stop|stand) <spoken_at> <spoken_spot> (, not by|rather than at|and not in front of|, never next to) <spoken_no>
  <put> <spoken_it:small> (on|in) <spoken_spot> (, not on|, not in|rather than on|instead of in|and not on) <spoken_no>
  (don't|do not) (put|leave) <spoken_it:small> (on|in) <spoken_no> , (put|leave) it (on|in) <goal>
  (get|take|fetch) <spoken_it:small> from [source: the (<surface>|<room>)] (, not from|and not from|rather than from) <spoken_no>
  (move|keep) <spoken_it:small> (away from|clear of) <spoken_no>
  (get away from|back away from|come away from|stop hanging around) <spoken_no> and <request>
  <spoken_no> no , <spoken_it:thing> yes
  <spoken_it:thing> yes , <spoken_no> no
  (no need for|no need to bring|i can manage without|don't bother with) <spoken_no> , (just|only) <spoken_it:small> (|will do|please)
  <spoken_unit> , (negative on|disregard|cancel) <spoken_no> , (proceed to|divert to|reroute to) <goal> <spoken_over>
  (change of plan|new plan|update|correction) (:|,) (skip|drop|forget|no more) <spoken_no> (,|and|.) <request>
  (as long as|provided|so long as) you (don't touch|stay off|keep away from|avoid) <spoken_no> , you can <drive> to <goal>
  (remember|mind you|one rule|careful though) (,|:) <forbid> (.|, now|. ok ,) <request>

spoken_not_forbidden: |
  (don't|do not|never|try not to|mind you don't|you mustn't) (forget|overlook|miss|skip|leave out|neglect) <target:small>
  (don't|do not) (forget|neglect|fail|hesitate|be afraid|be shy) to (bring|get|check|grab|close|pick up|water) <target:thing>
  (don't|do not) (come back|leave|return|go|show up) without <target:small>
  (don't|do not) leave <spoken_it:small> behind
  (don't|do not|never) (lose sight of|take your eyes off|lose track of|stop watching|stop following|stop looking for) <target:thing>
  (don't|do not) let <spoken_it:thing> out of your sight
  (don't|do not) (stop|rest|give up|come back) (until|till|before) you (find|have|get|have found) <target:small>
  (don't|do not) (stop|slow down|turn|pause) (until|till|before) you (get to|are at|hit|arrive at) <goal>
  (don't|do not) (move from|budge from|wander off from|stray far from|leave your post at|go far from) <goal>
  (don't just stand there|don't be lazy|don't argue|don't ask why|don't panic|don't mind me|don't rush|don't take all day|no excuses|no dawdling) (,|-|.) <request>
  (no worries|no problem|not to worry|no pressure|no hurry|never mind me|nothing urgent|not a big deal|no offence) (,|, but|, just) <request>
  (why don't you|why not|won't you|can't you just|couldn't you|will you not) (get|fetch|grab|check|bring me|open) <target:thing> (?|)
  (you couldn't|you wouldn't|you can't) (get|fetch|grab|pass) (me|) <target:small> , (could you|would you|by any chance)
  (i can't do without|i can't work without|we can't start without|i'm lost without|i'm going nowhere without) <target:small>
  (i need|i want|bring|get me) (nothing but|nothing except|nothing other than|none other than|only|no more than just) <spoken_it:small>
  (go|stop|wait) nowhere (but|except|other than) (at|by|) <goal>
  (it wouldn't hurt to|it can't hurt to|there's no harm if you|no reason not to|i see no reason not to|it's not a bad idea to) (<work_on> <target:thing>|<drive> to <goal>)
  (i don't mind if you|i don't care how , just|i don't know why , but|if you're not busy ,|unless you're busy ,|if nobody minds ,) <request>
  (you haven't|you still haven't|you never|why haven't you) (brought|fetched|checked|cleaned|found) <spoken_it:thing> (yet|) , (do it now|get on with it|please do)
  (stop|stop off|stop over|make a stop|come to a stop|stop right) (at|by|next to|in front of) <goal>
  <spoken_spot> is (no longer off limits|not blocked any more|open again|not out of bounds now) , (go there|head over|so go on in)
  (mind|watch|look after|keep watch over) <spoken_it:thing> (for me|while i'm out|till i get back|while i'm gone)
  (i can't see|i don't see|i couldn't find|there's no sign of|i haven't seen) <spoken_it:small> (anywhere|) , (find it|have a look|can you look|track it down)
  <request> (, no ifs or buts|, no detours|, don't stop|and don't come back empty - handed|, not later , now|, don't worry about the noise|, never mind the mess)

spoken_repair: |
  <fetch> [none: the <small>] <spoken_pause> (no , not that ,|what am i saying ,|sorry , wrong word ,|i tell a lie ,|strike that ,|no , i take that back ,|hang on , i mean|sorry , make that) <target:small>
  <drive> to [none: the (<place>|<room>)] <spoken_pause> (no , better|or no ,|or better still|on second thought ,|nah ,|wait , wrong one ,|belay that ,|say again ,|did i say that ? i meant) <goal>
  <drive> to [none: the (<place>|<room>)] (,|.|-) (actually|no|wait|you know what) , (forget that|scrap that|never mind|change of plan) , <request>
  <fetch> [none: the <small>] (,|.|-) (actually|no|wait|you know what) , (forget that|i've got it|never mind|leave that) , <request>
  <take> [none: the <small>] (,|-|) <oops> <spoken_it:small> (,|) to <goal>
  <take> <spoken_it:small> to [none: the (<place>|<room>)] (,|-|) <oops> (to|) <goal>
  <fetch> <spoken_it:small> from [none: the (<surface>|<room>)] (,|-|) <oops> (from|) <origin>
  <work_on> [none: the <pre> <thing>] (,|-|) <oops> <target:thing>
  <fetch> [target: the <small> [none: on the (left|right) (,|) <oops>] <side_order>]
  <fetch> [target: the [none: (big|small|first|second|top|nearest) (,|) <oops>] (the|) <ranked> <small>]
  <fetch> [target: [none: <count_word> (,|) <oops>] <count> <smalls>]
  (go|bring|put|take|get|can you) (,|-|. . .) (no|uh|i mean|sorry) (,|) <request>
  (go to|go to the|can you go|head for the) (,|-|. . .) <spoken_um> (,|) <drive> to <goal>
  <fetch> [target: the (<spoken_um>)/- <pre> <small> (<spoken_um>)/- <place_phrase>]
  <drive> to (,|) <spoken_um> (,|) <goal> (|, yeah|, i guess|, i think)
  <fetch> [none: the (thing|thingy|thingamajig|whatchamacallit|doodad|whatsit)] (,|. . .|-) (you know ,|i mean|what's it called ,|oh ,) <target:small>
  (can you can you|i i need you to|please please|could could you|just just) <request>
  (i was going to ask for|i nearly said|i thought i needed|at first i wanted) [none: the <thing>] (but|, but) (actually|really|in fact|no ,) (i need|i want|bring|get) <target:small>
  (did i say|was it|i said) [none: the <thing>] ? (i meant|no , it's|sorry ,|make it) <target:thing>
  (forget what i said|ignore my last|disregard that|cancel the last order|undo that|scratch my last) (,|.|and) <request>
  [none: <request>] (,|.|-) (no , don't|actually don't|wait , cancel that|on second thought , no|nah , forget it|no , belay that|oh never mind , i'll do it)
  <spoken_um> (,|) (so|ok|yeah) (,|) <spoken_um> (,|) <request> (, i guess|or whatever|, if that makes sense|, yeah|, sort of thing)

spoken_need: |
  (i could do with|i could use|we need|find us|i'm looking for|get us|point me to|i'm after|i require|have you got) [target: <need>]
  [target: <need>] (please|would be nice|would help|, quickly|, if there is any)
  (i'd love to|i'm dying to|i really must|i've got to|i gotta|i wanna|it's time for me to|we'd like to|i was hoping to) [target: <use>]
  (take me|lead me|guide me) (to|) [destination: (somewhere|a place) (to|i can|where i can) <use>]
  (i'm a bit|i'm kind of|i am feeling|god i'm|i'm absolutely|we're all|i'm feeling rather|i am too much) [target: (thirsty|hungry|tired|sleepy|starving|parched|peckish)/*need]
  (i'm thirsty|i'm starving|i'm freezing|i'm bored|i'm exhausted|i've cut myself|i can't see a thing|it's stuffy in here) (,|.|, so) <fetch> <target:small>

spoken_reply: |
  (oh|ah|sorry|right|good question|hmm) , (it's|i meant|that'd be|i was thinking of|i'm after) [target: the (<adjective> one/*one|one/*one <condition>)]
  (let's go with|go with|i'll go for|we'll have|try|better make it|has to be|must be|i'd say|i guess) [target: the (<adjective> one/*one|one/*one <condition>)]
  (probably|definitely|preferably|maybe|ideally|obviously|only|always|surely) [target: the (<adjective> one/*one|one/*one <condition>)]
  [target: the (<adjective> one/*one|one/*one <condition>)] (will do|is fine|, duh|, like i said|works|, if you can|is the one|, sorry|, i suppose|, yeah)
  [target: <adjective> (one|one|ones)/*one] (only|itself|na|, boss|pls|, over)
  [target: (that|this) <adjective> one/*one <place_phrase>]
  [target: the <adjective> one/*one (,|) <condition>]
  [target: one/*one <place_phrase>] (|only|please)
  (it's|it should be|it's the one|i think it's|should be|it was|she's|he's|they're) <place_phrase> (||, i think|somewhere|last i saw)
  (it's|it is|i think it's|mine is|should be) <color>
  <color> (,|and) <place_phrase>
  (the|) <ranked> (of the two|of them|of the lot|of those|of the three)
  (no|nope|wrong one|not that one|no , not that) (,|.) [target: the (other/other one/*one|<adjective> one/*one|one/*one <condition>)]
  not [avoid: the <adjective> one/*one] (,|-|but) [target: the (other/other one/*one|<adjective> one/*one|one/*one <condition>)]
  [target: the <adjective> one/*one] , not [avoid: the (<adjective> one/*one|one/*one <condition>)]
  (i don't mind ,|doesn't matter ,|don't care ,|up to you ,|you choose ,|no preference ,|makes no difference ,) [target: (either/any one/*one|any/any one/*one|any/any of them/*one|either/any of them/*one)]
  (just pick|take|grab|just bring) [target: (any/any one/*one|one/any of them/*one|either/any one/*one|any/any of those/*one)]
  (i want|bring|let's have|i'll take|why not|might as well get) [target: (both/all of them/*one|them/*one both/all|them/*one all/all|all/all of those/*one|every/all one/*one|each/all one/*one)]
  [target: (whichever|whichever one|whatever one)/*one is <order>]
  [target: (any|either)/any one/*one <exception>]
  [target: a/any (different|) <color> one/*one] (|please|if there is one)
  [target: (a different/other|some other/other) one/*one] (|please)
  [target: the one/*one (belonging to|that belongs to|owned by) <given_name>/owner]
  [target: <owner> one/*one] <reply_closing>
  (neither|none of them|neither of those|none of those|i don't know|no idea|not sure|let me think|i forget|never mind then|hang on , i'll check)

spoken_chat: |
  (my|our|the) (neighbour|sister|boss|landlord|uncle|friend) (has|just bought|collects|sells|makes|repairs|is selling|won) [none: (a <thing>|<things>)]
  (i tripped over|i bumped into|i fell off|i slept on|i banged my knee on|i nearly broke|i finally fixed|i assembled) [none: the <thing>] (yesterday|last night|this morning|once|earlier)
  (i went to|we were in|i've just come from|i spent all day in|she was in|we redecorated|i've already been to|they renovated) [none: the <room>] (||earlier|yesterday|last year)
  (i'll get|i'll fetch|i'll take care of|i can grab|i'm going to clean|let me get|i'll go to) [none: the <thing>] (myself|myself , thanks|on my own|later myself)
  (he|she|they|the cleaner|someone|my son) (already|just) (took|moved|fetched|brought|cleaned|fixed) [none: the <thing>]
  (you did well with|nice work on|you were quick with|cheers for|ta for|much obliged for|i appreciate you getting|good thing you found) [none: the <thing>]
  (yesterday|last time|on monday|this morning) you (went to|brought me|found|cleaned|bumped into) [none: the <thing>] (||, remember|, well done)
  (we should buy|we can't afford|i'm saving up for|i've always wanted to own|remind me to order|we're getting|santa might bring) [none: a (new|bigger|better|) <thing>] (some day|next year|for christmas|eventually|at some point)
  (you look like|you sound like|he eats like|i slept like|it weighs as much as|you drive like|i feel as useless as|it's as big as) [none: a <thing>]
  (you're|he's|she's|i'm) (not|no better than|smarter than|slower than|just) [none: a <thing>] (||, you know)
  (how do you spell|what's the french for|what rhymes with|define|translate|say the word|who invented the|write a poem about a|tell me a joke about a) [none: <thing>]
  (i saw a film about|there's a song about|i had a dream about|we were chatting about|there was an article on|the kids drew) [none: (a <thing>|<things>)]
  [none: <things>] (aren't what they used to be|give me the creeps|are my hobby|cost a bomb|never last|are on sale this week|fascinate me)
  [none: (the|our|that) <room>] (used to be bigger|was freezing last night|gets lovely sun|is my favourite|was a nightmare to paint|smells nice)
  (nice|lovely|cool|great|love the|shame about the|pity about the) [none: <thing>] (||!|, by the way|, mate)
  (put a sock in it|keep your shirt on|pull your socks up|hold the phone|get off your high horse|take a rain check|bite the bullet|cut the mustard|pass the buck|give it a rest)
  (it's no bed of roses|that's the last straw|he's a bad apple|she's a smart cookie|that takes the biscuit|it's a different kettle of fish|that's a can of worms|it's small potatoes)
  (you hit the nail on the head|he threw a spanner in the works|they moved the goalposts|we're in the same boat|i'm at the end of my rope|she wears many hats|he dropped the ball)
  (don't put all your eggs in one basket|don't judge a book by its cover|don't cry over spilt milk|don't rock the boat|don't beat around the bush|don't count your chickens)
  (put it on the back burner|lay your cards on the table|go back to square one|step up to the plate|jump on the bandwagon|get off my back|go the extra mile|take a leaf out of my book)
  (everything but the kitchen sink|the pot calling the kettle black|a skeleton in the closet|a fly on the wall|the writing is on the wall|money down the drain|out of the frying pan)
  (i got up on the wrong side of the bed|i'm climbing the walls|i'm a bit under the weather|i'm running on empty|i've hit a wall|i'm on the edge of my seat|my head is in the clouds)
  (go to town|go to hell|go to pieces|go figure|come to your senses|get to the point|get a grip|take a hike|bring it on|get a life|pick up the pace|take the lead|grab some rest)
  (give me a break|give me a second|give me a hand|give me strength|bring me luck|get me out of here|take my word for it|pass the time|find your feet|give me a minute)
  (roger|roger that|copy that|ten four|wilco|say again|radio check|standing by|over and out|loud and clear|affirmative|negative|status report)
  (set a timer for ten minutes|play some music|turn the volume up|what's on the news|order a pizza|read my messages|what day is it|wake me at seven|speak slower|switch to spanish)
  (cheers mate|ta very much|nice one|good on you|you're a star|much appreciated|no worries|fair enough|suit yourself|my mistake|thanks a million|achha|theek hai)
  (sorry , i wasn't talking to you|i was just thinking aloud|ignore me|that wasn't for you|just kidding|i'm on the phone|where was i|anyway , as i was saying)
  (don't worry|don't move|don't do that|don't be silly|don't go anywhere|don't touch anything|do not disturb|don't mention it|don't shout|not so fast|never again)

# After the noun
spoken_condition: |
  12* (|||<relative>) [<spoken_place>]
  5* (||<relative>) [<spoken_side>]
  7* (||<relative>) <spoken_order>
  6* (||<relative>) <spoken_measure>
  2* (|<relative>) <spoken_comparison>
  5* <spoken_having>
  4* <spoken_negated>
  3* <spoken_room>
  2* <spoken_color>
  4* <spoken_look>
  1.2* <sided> <spoken_view>
  1.2* <spoken_empty>
  1.5* (|<relative>) <spoken_soft>
spoken_place: |
  (right|bang|smack|slap bang|just) (next to|beside|by|up against|alongside)/*beside <anchor>
  (hard by|flush with|flush against|abutting|adjoining|bordering|hugging|flanking|next door to|cheek by jowl with)/*beside <anchor>
  (pushed|shoved|pressed|backed|leaning|propped|wedged|jammed|squeezed) (up|) against/*beside <anchor>
  (next of|next|aside|aside of|at side of|by the side of|to one side of|side of|beside of|adjacent)/*beside <anchor>
  (parked|sat|stood|set|dumped|plonked|tied up|lined up) (by|beside|next to|alongside)/*beside <anchor>
  (near by|nearby to|near of|close of|in the near of|in proximity to|in the area of|in the neighbourhood of|round about)/*near <anchor>
  (pretty|really|kind of|sort of|reasonably|real|super) (close to|near|near to)/*near <anchor>
  (over|out|down|up|back|off) (near|towards|toward|around|round by)/*near <anchor>
  (not too far from|not far off|a stone's throw from|a short distance from|within spitting distance of|no distance from)/*near <anchor>
  (miles from|miles away from|a good way from|a fair way from|far off from|a long way off from|remote from|way away from)/*far <anchor>
  (sat|stood|balanced|propped|piled|spread|draped|plonked|lying about|left out|set down|kept) (on|on top of|upon)/*on <anchor:surface>
  (on top|ontop of|on the surface of|on the corner of|on one end of|up top of|out on|down on)/*on <anchor:surface>
  (mounted|hung|stuck|pinned|fixed|clipped|taped) on/*on <anchor>
  (stuffed|buried|packed|shut|locked|stashed|put away|hidden|kept|sealed) (in|inside)/*in <anchor:container>
  (deep|right|somewhere|back) (in|inside|inside of)/*in <anchor:container>
  (at the bottom of|in the bottom of|sticking out of|poking out of)/*in <anchor:container>
  (shoved|pushed|slid|hidden|stowed|stashed|stuck|kicked|hiding|half) (under|underneath|beneath|below)/*under <anchor>
  (under of|below of|down under|in under|on the underside of|neath|down beneath)/*under <anchor>
  (suspended|dangling|hung|fixed|high|up|straight|somewhere) (above|over)/*above <anchor>
  (overhanging|above of|up over|overtop of)/*above <anchor>
  (wedged|squeezed|stuck|tucked|slotted|jammed|somewhere|right|half way) (between|in between)/*between <anchor> and <anchor>
  in the (gap|space|nook|slot) between/*between <anchor> and <anchor>
  (inbetween|betwixt|in between of|separating|in middle of)/*between <anchor> and <anchor>
  (drawn up to|tucked in at|stationed at|working at|queuing at|waiting at|that goes with)/*at <anchor:place>
  (just|right|immediately) (outside|outside of)/*outside <room_anchor>
  (a bit|a little|slightly|somewhat|well|straight|way) <compass>/*compass of <anchor>
  (at|off|by|along) the <compass>/*compass (end|edge|side|face) of <anchor>
  (lying|off|over|out) to the <compass>/*compass (of <anchor>|of <me>|)
  <compass>/*compass (from|of) <me>
  (kitty - corner to|catty - corner from|diagonally across from|diagonally opposite|over the way from|opposite to|face to face with|back to back with)/*soft <anchor>
  (lined up with|level with|perpendicular to|at right angles to|round the corner from|on the way to|just past|just beyond|further along from|down from|in the same row as)/*soft <anchor>
  (not far from|close by|right beside|just by|over near|hard by)/*near <me>
  (far from|far away from|a long way from|well away from)/*far <me>
  (within easy reach|within grabbing distance|in arm's reach|reachable from here|within your reach|within my reach)/*reach
  (off|over|roughly|out) at (my|your) <hour>/number o'clock/*clock
spoken_side: |
  (a bit|a little|slightly|somewhat|off|over|a touch) to the (left/*left|right/*right) of <anchor>
  (at|on|in|towards) (left/*left|right/*right) (side|hand side|) of <anchor>
  (left/*left|right/*right) (side of|side to|hand of|to|from) <anchor>
  (sitting|standing|parked|lying|hanging) (just|) (left/*left|right/*right) of <anchor>
  (on|to|at) the (immediate|near|direct) (left/*left|right/*right) of <anchor>
  (out|just out|parked|stood|straight|a little way) in front/*front of <anchor>
  (at the front/*front of|to the front/*front of|in the front/*front of|front/*front of|forward/*front of|on front/*front of) <anchor>
  (tucked|hiding|stuck|fallen|down|somewhere|round|partly hidden|wedged) behind/*behind <anchor>
  (round the back of|at the backside of|backside of|in the back of|behind of|at the rear of|out back of|back of)/*behind <anchor>
  (just|a bit|slightly|immediately|somewhere|way|directly) (to|on|off to) [<my>/*me] (left/*left|right/*right)
  (at|by|towards|in) [<my>/*me] (left/*left|right/*right) (hand|side|elbow|shoulder)
  (on|to) the (left/*left|right/*right) (hand side|side) of <me>
  (right|just|slap|smack|bang) in front/*front of [<my>/*me] (nose|face|eyes|camera)
  (directly ahead|just ahead|straight in front|further ahead|that you're pointed at|you are heading towards|in your line of sight|staring you in the face)/*front
  (over|behind|past)/*behind [<my>/*me] (shoulder|back)
  (just|somewhere|back|a bit|way) behind/*behind <me>
  (on|off|by) [the <place's>] (left/*own_left|right/*own_right) (hand|flank|hand side)
spoken_order: |
  [(the|) <place_in_order> (very|) (nearest|closest)/*closest (of all|of them|of the lot) to <measured_from>]
  [(most near|most close|more near|more close|least far|most nearest|most closest)/*closest to <measured_from>]
  [(least distant|the least far|the shortest distance|the shortest way)/*closest from <measured_from>]
  [(sitting|standing|lying|parked) <place_in_order> (closest|nearest)/*closest (to|) <anchor>]
  [(nearest to hand|handiest|quickest to get to|easiest to reach|closest at hand)/*closest]
  [(most far|more far|least close|most far away|most away)/*farthest from <measured_from>]
  [at the (greatest|longest|maximum)/*farthest distance from <measured_from>]
  [(sitting|standing|lying|parked) <place_in_order> (furthest|farthest)/*farthest (away|off|out|) from <measured_from>]
  [<ordinal>/ordinal (out from|down from|up from|over from|back from|in line from|as you come from)/*closest <anchor>]
  [next/ordinal (closest/*closest to|nearest/*closest to|farthest/*farthest from) <anchor>]
  [(right|way|hard|all the way) over (on|to) the (left/*leftmost|right/*rightmost)]
  [(on|at) the (extreme|outer|very far|outermost) (left/*leftmost|right/*rightmost)]
  [at the (left/*leftmost|right/*rightmost) (- hand|hand|) end (of the row|of the line|)]
  [(more|further|furthest|most|farther) (to the|on the|towards the|) (left/*leftmost|right/*rightmost)]
  [(on|at|in) (left/*leftmost|right/*rightmost) (side|hand side|)]
  [<ordinal>/ordinal (along|in|over|across|one) from the (left/*leftmost|right/*rightmost)]
  [<ordinal>/ordinal (if you count|when counting|going|reading|counted) from the (left/*leftmost|right/*rightmost|top/*highest|bottom/*lowest|front/*frontmost|back/*backmost)]
  [<ordinal>/ordinal (from|going|counting) (left/*leftmost to right|right/*rightmost to left|top/*highest to bottom|front/*frontmost to back)]
  [<ordinal>/ordinal (on|to) the (left/*leftmost|right/*rightmost)]
  [<ordinal>/ordinal (down from the top/*highest|up from the bottom/*lowest|from top/*highest|from bottom/*lowest|from left/*leftmost|from right/*rightmost)]
  [(in|at) (position|place|number) <number>/ordinal from the (left/*leftmost|right/*rightmost)]
  [<ordinal>/*ordinal (in the row|in line|in the queue|along|in order)]
  [(last|final)/*last (in the row|in line|in the queue|of all)]
  [(right|way) (up high|at the top|up top|on top)/*highest]
  [(nearest the ceiling|closest to the ceiling|furthest up|furthest from the floor|top of the heap|uppermost)/*highest]
  [(nearest the floor|furthest down|low down|right at the bottom|bottom of the pile|at the base of the stack)/*lowest]
  [(dead centre|bang in the middle|smack in the middle|in the very middle|midway along|central in the row|in between the others|in the middle of the three)/*middle]
  [(up front|right at the front|furthest forward|ahead of the others|in front of the rest)/*frontmost]
  [(way at the back|right at the back|behind the others|behind all the rest|in the very back|all the way back)/*backmost]
  [(at the far|at the extreme|on the far|right at the|all the way) <compass>/*compass (end|side|)]
  [(the|) <ordinal>/ordinal (biggest/*biggest|largest/*biggest|smallest/*smallest|tallest/*tallest|longest/*longest|highest/*highest) (of all|of them|of the lot|in size|)]
  [(bigger/*biggest|larger/*biggest|smaller/*smallest|taller/*tallest|shorter/*shortest|longer/*longest|wider/*widest|higher/*highest|darker/*darkest) than (the others|the rest|all the others|any other|the other one)]
spoken_measure: |
  [(no further|not further|no farther|not farther|no more)/at_most away than <amount> from <measured_from>]
  [(tops|max|maximum|at the most|not over|not above|not beyond)/at_most <amount> (from|away from) <measured_from>]
  [<amount> (max|tops|at most|at the outside|or under|or nearer)/at_most from <measured_from>]
  [<amount> (minimum|at least|or over|or farther|plus)/at_least (from|away from) <measured_from>]
  [(minimum|min|not less than|no nearer than|not closer than|a good)/at_least <amount> (from|away from|clear of) <measured_from>]
  [<amount> (or so|or thereabouts|give or take|ish|roughly)/about (from|away from) <measured_from>]
  [(something like|circa|close to|round about|like|an estimated|say|in the region of)/about <amount> (from|away from|off) <measured_from>]
  [(just|a bit|a little|well|slightly) (under/less|less/less than|over/more|more/more than) <amount> (from|away from) <measured_from>]
  [(inside|in|within)/at_most a <amount> (circle|perimeter|radius|zone) (of|around|round) <measured_from>]
  [within/at_most (a distance of|a radius of|a range of|about|roughly) <amount> (of|from) <measured_from>]
  [(outside|beyond)/more (a radius of|a range of) <amount> (of|from|around) <measured_from>]
  [at a distance of <any_bound> <amount> from <measured_from>]
  [(within/at_most|beyond/more) <amount>]
  [(from|anywhere from|) <number>/at_least to <amount> (from|away from) <measured_from>]
  [<any_bound> <amount> (distant|distance|far|out|back|along) from <measured_from>]
  [<any_bound> <amount> (behind/behind|to the <compass>/compass of|due <compass>/compass of) <anchor>]
  [<any_bound> <amount>] [(off|over|out) to [<my>/*me] (left/*left|right/*right)]
  [(standing|measuring|coming in at) <any_bound> <amount> <dimension>]
  [<amount> <dimension> (or more/at_least|or less/at_most|at most/at_most|at least/at_least|or so/about|max/at_most|minimum/at_least)]
  [(no|not)/at_most (taller/height|higher/height|wider/width|longer/length) than <amount>]
  [(no|not)/at_least (shorter/height|narrower/width) than <amount>]
  [between <number>/at_least and <amount> <dimension>]
  [(just|a bit|well|slightly) (under/less|over/more) <amount> <dimension>]
  [(of|in) (height/height|width/width|length/length) <any_bound> <amount>]
  [<any_bound> <amount> (from the floor|above ground|above the ground|in the air|from the ground)/elevation]
  [<any_bound> <amount> (from end to end/length|from side to side/width|broad/width|from top to bottom/height)]
spoken_comparison: |
  [(a lot|way|far|slightly|a little|noticeably|even|a good deal) (bigger/*biggest|smaller/*smallest|taller/*tallest|shorter/*shortest|wider/*widest|longer/*longest) than <anchor>]
  [more (big/*biggest|small/*smallest|tall/*tallest|high/*highest|long/*longest|wide/*widest) than <anchor>]
  [(bigger/*biggest|smaller/*smallest|taller/*tallest|shorter/*shortest) (compared to|compared with|in comparison to|as compared to|then) <anchor>]
  [(bulkier/*biggest|tinier/*smallest|broader/*widest|slimmer/*narrowest|thinner/*narrowest|paler/*lightest|brighter/*lightest) than <anchor>]
  [not/not as (big/*biggest|large/*biggest|tall/*tallest|high/*highest|wide/*widest|long/*longest) as <anchor>]
  [(no|not|not any)/not (bigger/*biggest|taller/*tallest|wider/*widest|longer/*longest|smaller/*smallest) than <anchor>]
  [(further up/*highest|further down/*lowest|mounted higher/*highest|set lower/*lowest) than <anchor>]
  [(a bit|much|slightly|) (nearer|closer)/*closest to <measured_from> [than/*than (it is to|to) <anchor>]]
  [(a bit|much|) (further|farther)/*farthest away from <measured_from> [than/*than <anchor> (is|)]]
spoken_having: |
  [(that's got|which has got|having|with) <held> (stacked|piled|perched|left|kept|balanced|draped|standing) on/*carries (it|top|top of it)]
  [(piled with|stacked with|laden with|covered in|covered with|heaped with|strewn with|that carries|that supports)/*carries [<smalls>]]
  [(where|that) (i left|i put|we put|you set|someone left) <anchor:small> on/*carries (top|)]
  [(on top of|upon|atop)/*carries which (sits|is|stands|there is) <held>]
  [(stuffed with|packed with|crammed with|stocked with|that stores|housing)/*contains [<smalls>]]
  [(that|which) (we keep|i keep|they store|i put) <anchor:small> in/*contains]
  [(in|inside)/*contains which (there is|there's|you'll find|we keep) <held>]
  [(that's got|having|with) <held> (tucked|stashed|stored|hidden|lying) (under|underneath|beneath)/*above (it|)]
  [(under|below|beneath)/*above which (there is|sits|lies) <held>]
  [(above|over)/*under which (there is|hangs|you see) <held>]
  [(that's got|having|with) <held> (right|just|sitting|standing|parked) (next to|beside|by)/*beside it]
  [(that|which) <anchor> is (next to|beside|leaning against|standing by)/*beside]
  [(next to|beside)/*beside which (there is|stands|sits) <held>]
  [(that|which) <anchor> is (behind/*front|in front/*behind of|under/*above|above/*under|left/*right of|right/*left of)]
  [with <held> (just|directly|) (to the left/*right of it|to the right/*left of it|on its left/*right side|on its right/*left side|at its back/*front)]
  [with <anchor> on one side/*between and <anchor> on the other]
  [(having|that's got|which has got|that comes with|complete with)/*has <held>]
  [(surrounded by|ringed by|among|amongst|in amongst)/*near [the <things>]]
spoken_negated: |
  (that|which) [(is|are|sits) (definitely|certainly|just|) not/not <spoken_place>]
  (that|which) [(isn't|aren't|wasn't)/not (<spoken_place>|<spoken_side>)]
  [(that's|which is|) not/not anywhere (near|close to)/*near <anchor>]
  [(that's|which is|) no/not longer <place_words>]
  (that's|which is|) [(anywhere|somewhere) (but|except|other than)/not <place_words>]
  (that's|which is|) [neither/not (on/*on <anchor:surface>|near/*near <anchor>)] [nor/not (under/*under|beside/*beside|behind/*behind) <anchor>]
  (that|which) [(doesn't|does not)/not (touch|adjoin|sit next to|stand by)/*beside <anchor>]
  (that|which) [(hasn't|has not|haven't)/not got [(a|any) <small>] (on/*carries|in/*contains|under/*above) it]
  [(with|having) not/not [a single <small>] (on/*carries|in/*contains|near/*beside) it]
  [(lacking|missing|free of|devoid of|that lacks|sans)/*lacks <held>]
  (that's|which is|in) [(any colour but/not|any color except/not|some colour other/not than|anything but/not) <color_word>/*color]
  (that|which) [(isn't|is not)/not the (biggest/*biggest|smallest/*smallest|tallest/*tallest|leftmost/*leftmost|rightmost/*rightmost|highest/*highest)]
  (that|which) [(isn't|is not)/not (on|to) [<my>/*me] (left/*left|right/*right)]
  (that|which) [(isn't|is not)/not (in/*in|inside/*in) <room_anchor>]
  (that|which) [(isn't|is not|aren't)/not (<look_word>/*look|empty/*empty|in use/*look)]
  (that's|which is|) [(out of|taken out of|outside of)/*outside <anchor:container>]
spoken_room: |
  [(through in|up in|round in|across in|away in|right in|just inside|someplace in|anywhere in)/*in <room_anchor>]
  [(that's|which is|that lives|we keep|they have|you saw|i left|that we use|kept) in/*in <room_anchor>]
  [(over at|down at|out at|up at|back at)/*at <room_anchor>]
  [in/*in [the <room>] (area|somewhere|itself|only|there)]
  [in/*in [the (same room/*thing [as/*has <anchor>]|room/*thing [(where there is|that's got|that holds)/*has <anchor>])]]
  [(that's|) (either|) in/*in <room_anchor> or (in|else in) <room_anchor>]
  [(in this very room|right here in this room|in the room we're in|in the room you're in|in the current room|in here)/*here]
  [(up the stairs|one floor up|on the level above|on the storey above|up on the next floor)/*upstairs]
  [(down the stairs|one floor down|on the level below|on the storey below|down a floor)/*downstairs]
spoken_color: |
  [(that's|which is) (sort of|kind of|mostly|mainly|all|a sort of|more or less|plain|solid) <color_word>/*color]
  [(of|in|having|with|with a|in a) <color_word>/*color (colour|color|shade|finish)]
  [(of|in|with) (the|) (colour|color) <color_word>/*color]
  [(whose colour is|whose color is|that looks|that appears|that we painted|sprayed|dyed|done in|finished in) <color_word>/*color]
  [in a (shade|kind|sort) of <color_word>/*color]
  [(that's|which is) (light|dark|bright|pale|deep) <color_word>/*color (all over|in colour|)]
spoken_look: |
  [(that|which) (rattles|hums|sticks|drips|flickers|stinks|creaks|won't close|won't start|keeps jamming|has gone off|ran out|fell over|got wet)/*look]
  [(that|which|) (i got for christmas|we ordered|i always use|you brought earlier|i was reading|she gave me|i borrowed|we just washed|nobody wants|i showed you)/*look]
  [(that's|which is) (on charge|plugged in|on sale|past its date|half full|upside down|on its side|out of order|in use|still warm|falling apart|due back)/*look]
  [with (the|a) (missing|loose|bent|torn|sticky|wonky|chipped|peeling|flashing|funny) (handle|lid|leg|corner|label|cover|wheel|strap|knob|edge)/*look]
  [with ((writing|polka dots|fingerprints|rust|mud)/*look|a (sticker|barcode|smiley face|smudge)/*look) (on it|on the side|all over it|)]
  [(made of|made from|made out of|built of|carved from) (oak|pine|wicker|bamboo|marble|rubber|aluminium|concrete|wool|china|foam)/*look]
  [(shaped like|that looks like|in the shape of|that resembles) a (star|heart|cube|cylinder|triangle|horseshoe|dome)/*look]
  [(stamped|tagged|printed with|that reads|with a label saying|addressed to) (sterile|sold|hazardous|do not open|accounts|this way up|organic)/*look]
  [(covered in|caked in|soaked in|smeared with) (dust|mud|grease|paint|crumbs|frost)/*look]
  [(used for|meant for|reserved for|intended for) (guests|recycling|visitors|emergencies|cleaning|staff|baking|deliveries)/*look]
  [(wearing|dressed in) (glasses/*look|scrubs/*look|overalls/*look|uniform/*look|a (hard hat|lab coat|lanyard|apron|mask)/*look)]
  [(that|which) (looks|seems|feels|appears) <look_word>/*look]
spoken_view: |
  (,|) [(looking from where you are|from where you're standing|from where i'm sitting|from this angle|from this side|seen from your position|going by your camera|on your screen)/*my_view]
  (,|) [(as you face them|as you're facing now|the way you see it|the way i'm looking|from your angle|from your vantage point|in your frame|with respect to you|from your pov)/*my_view]
spoken_empty: |
  [(that has|which has|that's got|having|with) nothing (at all|sitting|) (on|in|inside)/*empty it]
  [(with nobody|with no one|that nobody is|that no one's) sitting (on|in)/*empty (it|)]
  [(without anything|that hasn't got anything|that doesn't have anything) (on|in)/*empty it]
  [(that's|which is|standing|left) (completely|totally|still|quite|) (empty|bare|vacant|unoccupied|clear)/*empty]
  [(that's|which is) (already|) (occupied|loaded)/*carries]
spoken_soft: |
  [(off in the corner|tucked in the corner|in the back corner|in the nook|in the alcove|off to one side|out in the open|in the doorway|along the far wall)/*soft]
  [(all by itself|on its lonesome|apart from the rest|separate from the others|standing alone|out of line|at an angle|in a group|in the cluster)/*soft]
  [(at the end of the row|at the other end|halfway down|in the front row|in the back row|on the far side|on the outside|at the near end)/*soft]

# $ is the sort of noun
spoken_np: |
  (just any/any|pretty much any/any|absolutely any/any|any/any available|any/any kind of|any/any sort of) <pre> <$> <post>
  any/any <$> (at all|you like|you can find|you want|you come across|whatsoever) (|<place_phrase>)
  (some/any|some/any kind of|some/any sort of|a/any random) <$> (|or other) <post>
  (one/any|a/any single|only one/any|just the one/any|one/any single) <pre> <$> <post>
  (one/any more|yet another/any|an/any extra) <$> <post>
  a/any <$> (, any (one|kind|sort) ,|of some kind|of your choice|of any sort) (|<place_phrase>)
  (whichever|whatever)/any <pre> <$> (you like|you find first|you prefer|you can get|is handy|comes to hand)
  (whichever|whatever) <$> (is|sits|stands|turns out to be|you find) (<order>|<place_phrase>)
  whichever of the <$s> is (<order>|the <ranked>|<place_phrase>)
  (either/any|either/any one|any/any one|just one/any|one/any or other) of (the|those|the two|these) <pre> <$s> <post>
  (one|any)/any (out of|from among|from|among) (the|those) <pre> <$s> <post>
  (every/all last|each/all and every/all|absolutely every/all) <$> <post>
  (each/all one|every/all single one|every/all last one|the whole/all lot|the entire/all set|the whole/all bunch) of (the|those|my|our) <pre> <$s> <post>
  (absolutely|literally|any and) all/all (the|) <pre> <$s> <post>
  all/all (of|) the (remaining|available|various) <$s> <post>
  all/all the <$s> (you can find|there are|we have|you see|we've got) (|<place_phrase>)
  the <pre> <$s> (|<place_phrase>) , (all/all of them|every/all one|the lot/all|each/all of them|both/all of them)
  (as many/all <$s> as you can find|however/all many <$s> there are) (|<place_phrase>)
  all/all <count> of (the|those|my) <pre> <$s> <post>
  both/all (the two|of these|those|my|of our) <pre> <$s> <post>
  both/all <$s> <condition>
  (exactly|just|only|another|a total of) <count> <pre> <$s> <post>
  <count> (more|extra|of those|of these|of your|of our) <$s> <post>
  [a few/*number] of (the|those) <pre> <$s> <post>
  [a (couple/*number|few/*number|dozen/*number)] <pre> <$s> <post>
  <count> (x|nos|units of|pieces of|numbers of) <$s> <post>
  <$s> (times|, quantity) <count>
  any/any <count> (of the|out of the|of those) <$s> <post>
  the <count> <$s> <order>
  the <count> <ranked> of the <$s> <post>
  the [(first|1st)/*ordinal] <$> (you see|you find|you get to|on your way)
  (all/all the|all/all|the) <$s> (|<place_phrase>) (,|) [(barring|save for|excepting|all but|not including|but for|with the exclusion of|less|omitting|ignoring|but leave)/*except <excepted>]
  (every|each)/all <$> (,|) [(bar|but|save|other than|that isn't|unless it's|except maybe)/*except <excepted>]
  any/any <$> (,|) [(as long as it's not|so long as it isn't|provided it's not|just not|that is not|other than)/*except <excepted>]
  (all/all the|every/all one of the) <$s> (,|) [(except|apart from|but not)/*except <excepted> (and|or) <excepted>]
  all/all [but/*except <excepted>] of the <$s>
  a/any <$> [(different from|other than|besides)/*except <excepted>]
  (all/all the other/other|the other/other|the rest/other of the) <$s> <post>
  (a/any different/other|some/any other/other) <$> <post>
  (the|that) other/other <pre> <$> <post>
  (the|that) <pre> <$> (of|which belongs to|that is owned by|assigned to|used by) <given_name>/owner
  (that|this) <pre> <$> of <given_name>'s/owner
  (the|that) <$> (that's|which is) <given_name>'s/owner
  (one/any of|all/all of|any/any of|both/all of) <owner> <$s> <post>
  <owner> (own|other/other|<ranked>) <$>
  (the|our) (foreman|receptionist|patient|customer|supervisor|farmer|driver|intern|vet|neighbour)'s/owner <pre> <$> <post>
  (sister|nurse|doctor|officer|aunt|miss|grandad)/owner <given_name>'s/owner <$>
  (that|this) <pre> <$> of (mine|ours|yours) <post>
  (the one|the item|the object|whatever is|the entry) (tagged|listed as|logged as|registered as|known as|with identifier|named|going by) <id>/*thing
  (asset|tag|ref|sku|entity|marker|instance) (:|) <id>/*thing
  <id>/*thing <place_phrase>
  (the|) <place> (numbered|with the number|number|marked number) <digits>/name
  (a/any|the|that) (heap|load|batch|bundle|selection|collection|group|cluster|line) of <pre> <$s> <post>
  (a/any bit of|some/any of the|a/any little|a/any spot of|some/any more) <$> <post>
  (the|a/any|that) <pre> (jug|flask|tub|packet|sack|tube|crate|tray|pot|bucket)/*thing of <content> <post>
  the <ranked> (one|) (of the two|of the three|of the pair of|out of all the|from among the|amongst the|of our) <$s> <post>
  the (very|absolute|single|overall) <ranked> <$> <post>
  the <ranked> <$> (of all|of the lot|of the bunch|you can find|there is|we have|of the two|around|available) (|<place_phrase>)
  the [<place_in_order> (nearest|closest)/*closest (available|possible) ^<$> to <measured_from>]
  the [(nearer|closer)/*closest of the two ^<$s> to <measured_from>]
  the [<place_in_order> (nearest/*closest|closest/*closest) of the ^<$s> to <measured_from>]
  the [<place_in_order> (furthest|farthest)/*farthest of the ^<$s> from <measured_from>]
  the [next/ordinal (nearest|closest)/*closest ^<$> (|to <measured_from>)]
  the [<ordinal>/ordinal ^<adjective_or_not> ^<$> (on|to|going from|if you count from|over from|reading from) the (left/*leftmost|right/*rightmost)]
  the [<ordinal>/ordinal ^<$> (down from the top/*highest|up from the bottom/*lowest|back from the front/*frontmost|from left/*leftmost to right|from right/*rightmost to left)]
  the [<ordinal>/ordinal of the ^<$s> (from|counting from) the (left/*leftmost|right/*rightmost|<compass>/*compass)]
  [(from|counting from|starting from) the (left/*leftmost|right/*rightmost) , the <ordinal>/ordinal] <$>
  the [<ordinal>/ordinal ^<$> (out from|down from|over from|as you come from|going away from)/*closest <anchor>]
  (a/any|the) [(bigger/*biggest|smaller/*smallest|taller/*tallest|longer/*longest|wider/*widest) ^<$> than <anchor>]
  (the|that) <pre> <$> (thing|thingy) <post>
  (that there|this here|that same|the very same|the aforementioned|the said|that blasted|the damn|that bloody|good old) <$> <post>
  (the only|the one and only|the sole|the one) <pre> <$> <condition>
  the <$> (,|-) (the|that) <adjective> one (,|-|) <place_phrase>
  the <$> <color> (|<place_phrase>)
  the [<color_word>/*color (colour|color|ish|- ish|looking)] <$> <post>
  the (<room_word>|<place_word>)/name (side|) <$> <post>
  (a/any|the) <$> , (preferably|ideally|specifically|namely) (the one|one) <condition>
  (a/any|the) <$> that is both <color> and <place_phrase>
  3* <the> <pre> <$> <spoken_condition>
