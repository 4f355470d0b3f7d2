# Sentences that test commands and vocabulary. Model-labelled, and worded unlike the templates
# that training sentences are generated from.
commands:
  - go to the {}
  - "{}"
  - Get a move on, straight to the {}.
  - Could I trouble you to locate the {}?
  - You're wanted over at the {}
  - Make the {} your next port of call
  - Shall we mosey to the {}?
  - Grandma would like to be taken to the {}.
  - plz head 4 the {}
  - Before you finish, do have a glance at the {}
  - Right, the {} then.
  - Wheel yourself to the {} and await me
  - It's the {} I'm after
  - Kindly illuminate the {} with your headlights

# What is asked for has no label in any scene, and {} is the only object of its kind.
absent:
  - the forklift by the {}
  - a hedgehog on the {}
  - go to the spaceship next to the {}
  - the passport in the {}
  - unicycle near {}
  - could you find the harmonica lying under the {}
  - where's my stapler, the one close to the {}
  - fetch the trombone to the left of the {}

# What a person says, and the label that a detector gave. The label replaces an object's own.
vocabulary:
  synonyms:
    - [the couch, sofa]
    - [the fridge, refrigerator]
    - [the telly, tv]
    - [the rubbish bin, trash can]
    - [the cupboard, cabinet]
    - [the bookcase, bookshelf]
    - [the rucksack, backpack]
    - [the washbasin, sink]
    - [the photocopier, copier]
    - [the chest of drawers, dresser]
  uses:
    - [I could really do with something to sit on, chair]
    - ["I'm tired, got somewhere to sleep?", bed]
    - [point me to something to drink from, cup]
    - [where can I wash my hands, sink]
    - [we need a thing to heat up this soup, microwave]
    - [where do I throw this wrapper, trash can]
    - ["anything to read around here?", book]
    - [I'm thirsty, bottle]
    - [it's too dark in here, lamp]
    - [whatever keeps the milk cold, refrigerator]
  typos:
    - [the refridgerator, refrigerator]
    - [the microwve, microwave]
    - [the chiar, chair]
    - [the bakcpack, backpack]
    - [the whitebord, whiteboard]
    - [the oscilloscpe, oscilloscope]
    - [the pillwo, pillow]
    - [the moniter, monitor]
    - [the cabnet, cabinet]
    - [the tabel, table]
  unseen_labels:
    - [the forklift, forklift]
    - [the pallet, pallet]
    - [the oscilloscope, oscilloscope]
    - [the soldering iron, soldering_iron]
    - [the 3D printer, 3d_printer]
    - [the traffic cones, TrafficCone]
    - [the microscope, Microscope]
    - [the robot arm, robot arm]
    - [the multimeter, multimeter]
    - [the first aid kit, first_aid_kit]
  coco_names:
    - [the plant, potted plant]
    - [the table, dining table]
    - [the phone, cell phone]
    - [the television, tvmonitor]
    - [the table, diningtable]
    - [the hairdryer, hair drier]
    - [the remote control, remote]
    - [the teddy, teddy bear]
    - [the bike, bicycle]
    - [the ball, sports ball]
  beyond_the_table:
    - [the automobile, car]
    - [the puppy, dog]
    - [the spanner, wrench]
    - [the torch, flashlight]
    - [the pram, stroller]
    - [the motorbike, motorcycle]
    - [the brolly, umbrella]
    - [the violin, fiddle]
    - [the scope, oscilloscope]
    - [the kitten, cat]
