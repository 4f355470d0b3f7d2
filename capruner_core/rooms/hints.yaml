# How much a thing says for each kind of room. Model-labelled.
# The signs in scene/room_types.yaml weigh 3, unless they are weighed here.
kitchen:
  5: [stove, oven, refrigerator, dishwasher]
  2: [counter, kettle, coffee machine]
  1: [sink, pan, cutlery, utensil, vegetable, fruit, bread, egg, sponge]
  0.5: [cup, dish, dining table]
bathroom:
  6: [toilet, urinal, bathtub, shower]
  1: [sink, toilet paper, towel, toothbrush, soap, mirror]
bedroom:
  10: [bed]
  1.5: [wardrobe, alarm clock]
  0.5: [dresser, pillow, blanket, teddy bear]
living room:
  4: [sofa]
  3: [tv]
  2: [armchair, tv stand]
  1: [remote control, floor lamp, newspaper]
  0.5: [side table, houseplant]
dining room:
  2: [dining table]
  1: [dining chair, sideboard]
  0.6: [chair]
office:
  2: [desk, monitor]
  1: [keyboard, printer, whiteboard, computer]
meeting room:
  6: [conference table]
  1: [projector, whiteboard]
laundry room:
  1: [ironing board, hamper]
