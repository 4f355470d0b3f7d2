# Sizes are typical ones, in metres: along the wall, out from it, and up.

# bottom: its height above the floor, if it hangs.   levels: of a shelf.   stacks: how high it piles.
# carries: what may lie on it.   seats: what stands before or around it.   flanks: what stands beside it.
things:
  door: {size: [0.95, 0.15, 2.05]}
  doors: {size: [1.8, 0.15, 2.1]}
  closet door: {size: [0.8, 0.1, 2.0]}
  window: {size: [1.3, 0.2, 1.3], bottom: 0.9, flanks: curtain}
  curtain: {size: [0.6, 0.2, 2.0], bottom: 0.3}
  picture: {size: [0.55, 0.05, 0.5], bottom: 1.3}
  poster: {size: [0.6, 0.03, 0.8], bottom: 1.1}
  whiteboard: {size: [2.0, 0.08, 1.1], bottom: 0.9}
  bulletin board: {size: [1.1, 0.05, 0.8], bottom: 1.1}
  mirror: {size: [0.8, 0.05, 0.9], bottom: 1.1}
  clock: {size: [0.3, 0.06, 0.3], bottom: 1.9}
  sign: {size: [0.4, 0.03, 0.25], bottom: 1.7}
  light switch: {size: [0.1, 0.03, 0.12], bottom: 1.2}
  radiator: {size: [1.1, 0.2, 0.6], bottom: 0.1}
  tv: {size: [1.1, 0.12, 0.7], bottom: 1.1}
  fire extinguisher: {size: [0.2, 0.2, 0.55], bottom: 0.6}
  towel: {size: [0.4, 0.12, 0.6], bottom: 0.8}
  toilet paper: {size: [0.13, 0.13, 0.12], bottom: 0.6}
  soap dispenser: {size: [0.13, 0.12, 0.25], bottom: 1.05}
  paper towel dispenser: {size: [0.32, 0.2, 0.4], bottom: 1.1}
  rail: {size: [0.9, 0.08, 0.08], bottom: 0.85}
  wall cabinet: {size: [1.0, 0.36, 0.75], bottom: 1.4, label: kitchen cabinet}
  wall shelf: {size: [0.9, 0.28, 0.08], bottom: 1.4, label: shelf, carries: [books, box, plant, bottle]}

  desk:
    size: [1.4, 0.7, 0.75]
    seats: office chair
    carries: [monitor, monitor, monitor, keyboard, laptop, lamp, telephone, books, mug, paper, printer, mouse]
  school desk: {size: [0.9, 0.55, 0.75], label: desk, seats: chair, carries: [book, laptop]}
  table: {size: [1.6, 0.9, 0.75], seats: chair, carries: [cup, laptop, book, bottle, plant, bag, bowl]}
  small table: {size: [0.8, 0.8, 0.72], label: table, seats: chair, carries: [cup, lamp, book]}
  long table: {size: [3.2, 1.2, 0.75], label: table, seats: office chair, carries: [laptop, telephone, cup]}
  coffee table: {size: [1.0, 0.6, 0.42], carries: [book, remote, cup, vase, bowl]}
  end table: {size: [0.5, 0.5, 0.55], carries: [lamp, lamp, plant, telephone]}
  nightstand: {size: [0.5, 0.45, 0.6], carries: [lamp, lamp, book, alarm clock, bottle, tissue box]}
  workbench: {size: [1.8, 0.8, 0.9], seats: stool, carries: [drill, hammer, toolbox, box, wrench, helmet]}
  laid table:
    size: [1.5, 0.9, 0.75]
    label: table
    crowding: 5
    carries: [mug, plate, bowl, bottle, can, apple, banana, fork, knife, spoon, block, block, book, cup, sponge, tray]
  bed: {size: [1.4, 2.05, 0.65], flanks: nightstand, carries: [pillow, pillow, pillow, pillow, blanket, clothes], crowding: 2}
  couch: {size: [1.9, 0.9, 0.8], flanks: end table, seats: coffee table, top: 0.45, carries: [pillow, pillow, cushion, blanket], crowding: 2}
  armchair: {size: [0.85, 0.85, 0.85], top: 0.45, flanks: end table, carries: [pillow]}
  chair: {size: [0.55, 0.55, 0.85], top: 0.45, carries: [jacket, backpack], crowding: 0.1}
  office chair: {size: [0.65, 0.65, 0.95]}
  stool: {size: [0.4, 0.4, 0.65]}
  bench: {size: [1.5, 0.45, 0.48], carries: [bag, backpack]}
  ottoman: {size: [0.6, 0.6, 0.42]}
  cabinet: {size: [0.9, 0.5, 1.0], carries: [box, printer, plant, books, microwave]}
  file cabinet: {size: [0.45, 0.6, 0.9], carries: [box, paper, printer]}
  wardrobe: {size: [1.1, 0.6, 1.95], carries: [box, suitcase]}
  dresser: {size: [1.0, 0.5, 0.95], carries: [lamp, tv set, box, bottle, picture frame]}
  tv stand: {size: [1.3, 0.45, 0.5], carries: [tv set, speaker], crowding: 2}
  bookshelf: {size: [0.95, 0.35, 1.8], levels: 5, carries: [books, books, books, book, box, plant]}
  shelf: {size: [1.1, 0.4, 1.5], levels: 4, carries: [box, box, bottle, basket, can, bag]}
  locker: {size: [0.4, 0.5, 1.8]}
  counter: {size: [1.8, 0.62, 0.9], carries: [microwave, coffee maker, toaster, basin, bowl, bottle, kettle, cup]}
  base cabinet: {size: [1.2, 0.6, 0.88], label: kitchen cabinet, carries: [microwave, basin, toaster, paper towel roll]}
  refrigerator: {size: [0.8, 0.75, 1.75]}
  stove: {size: [0.75, 0.65, 0.92], carries: [pot, pan, kettle]}
  dishwasher: {size: [0.6, 0.6, 0.85]}
  washing machine: {size: [0.7, 0.7, 0.95], carries: [bottle, basket]}
  copier: {size: [0.9, 0.7, 1.15]}
  toilet: {size: [0.45, 0.72, 0.75], flanks: trash can}
  sink: {size: [0.55, 0.48, 0.25], bottom: 0.65}
  vanity: {size: [1.0, 0.55, 0.85], label: bathroom vanity, carries: [basin, bottle, cup]}
  bathtub: {size: [1.55, 0.78, 0.5], carries: [bottle, towel]}
  shower curtain: {size: [1.0, 0.2, 1.7], bottom: 0.3}
  stall: {size: [1.0, 1.4, 1.7], label: bathroom stall}
  trash can: {size: [0.35, 0.32, 0.5]}
  recycling bin: {size: [0.42, 0.35, 0.65]}
  floor lamp: {size: [0.35, 0.35, 1.6], label: lamp}
  potted plant: {size: [0.5, 0.5, 1.0], label: plant}
  computer tower: {size: [0.22, 0.45, 0.45]}
  suitcase: {size: [0.45, 0.3, 0.62]}
  backpack: {size: [0.36, 0.3, 0.42]}
  shoes: {size: [0.28, 0.28, 0.12]}
  person: {size: [0.5, 0.35, 1.72]}

  rack: {size: [2.7, 1.1, 4.0], levels: 3, carries: [crate, carton, carton, barrel]}
  pallet: {size: [1.2, 0.9, 0.15], carries: [carton, crate, barrel], crowding: 2}
  forklift: {size: [1.2, 2.6, 2.1]}
  cart: {size: [0.6, 1.0, 0.95], carries: [box, toolbox]}
  ladder: {size: [0.5, 0.2, 2.2]}
  gate: {size: [3.2, 0.15, 2.2]}
  cone: {size: [0.35, 0.35, 0.7], label: traffic cone}
  car: {size: [1.8, 4.4, 1.5]}
  truck: {size: [2.5, 7.0, 3.2]}
  bicycle: {size: [0.55, 1.7, 1.05]}
  tree: {size: [3.0, 3.0, 6.0]}
  dumpster: {size: [1.8, 1.1, 1.3]}
  street light: {size: [0.3, 0.3, 5.0]}

  monitor: {size: [0.55, 0.2, 0.42]}
  tv set: {size: [0.9, 0.15, 0.6], label: tv}
  basin: {size: [0.55, 0.42, 0.15], label: sink}
  keyboard: {size: [0.45, 0.17, 0.04]}
  mouse: {size: [0.07, 0.11, 0.04]}
  laptop: {size: [0.36, 0.28, 0.2]}
  printer: {size: [0.48, 0.42, 0.32]}
  telephone: {size: [0.22, 0.22, 0.12]}
  speaker: {size: [0.2, 0.2, 0.3]}
  remote: {size: [0.06, 0.18, 0.03]}
  lamp: {size: [0.3, 0.3, 0.52]}
  alarm clock: {size: [0.15, 0.1, 0.1]}
  picture frame: {size: [0.2, 0.08, 0.25], label: picture}
  plant: {size: [0.28, 0.28, 0.4]}
  vase: {size: [0.15, 0.15, 0.3]}
  paper: {size: [0.25, 0.3, 0.02]}
  book: {size: [0.2, 0.26, 0.05], stacks: 3}
  books: {size: [0.45, 0.22, 0.24]}
  pillow: {size: [0.52, 0.35, 0.25], stacks: 2}
  cushion: {size: [0.42, 0.25, 0.35]}
  blanket: {size: [0.7, 0.5, 0.12]}
  clothes: {size: [0.45, 0.4, 0.15]}
  jacket: {size: [0.45, 0.25, 0.5]}
  bag: {size: [0.35, 0.22, 0.3]}
  box: {size: [0.38, 0.3, 0.25], stacks: 3}
  carton: {size: [0.55, 0.42, 0.4], label: box, stacks: 3}
  crate: {size: [0.8, 0.6, 0.5], stacks: 3}
  barrel: {size: [0.58, 0.58, 0.9]}
  basket: {size: [0.38, 0.3, 0.25]}
  block: {size: [0.05, 0.05, 0.05], stacks: 4}
  tray: {size: [0.42, 0.3, 0.03], carries: [cup, apple, can]}
  plate: {size: [0.24, 0.24, 0.025], stacks: 3, carries: [apple, banana, fork]}
  bowl: {size: [0.18, 0.18, 0.08], stacks: 2}
  mug: {size: [0.11, 0.09, 0.1]}
  cup: {size: [0.08, 0.08, 0.11]}
  bottle: {size: [0.08, 0.08, 0.25]}
  can: {size: [0.07, 0.07, 0.12]}
  apple: {size: [0.08, 0.08, 0.08]}
  banana: {size: [0.18, 0.06, 0.04]}
  fork: {size: [0.03, 0.19, 0.02]}
  knife: {size: [0.03, 0.22, 0.02]}
  spoon: {size: [0.04, 0.18, 0.02]}
  sponge: {size: [0.1, 0.07, 0.04]}
  pot: {size: [0.28, 0.24, 0.16]}
  pan: {size: [0.42, 0.26, 0.06]}
  kettle: {size: [0.2, 0.17, 0.24]}
  toaster: {size: [0.28, 0.2, 0.2]}
  microwave: {size: [0.52, 0.38, 0.3]}
  coffee maker: {size: [0.24, 0.28, 0.35]}
  paper towel roll: {size: [0.13, 0.13, 0.28]}
  tissue box: {size: [0.22, 0.12, 0.1]}
  toolbox: {size: [0.45, 0.22, 0.22]}
  drill: {size: [0.22, 0.08, 0.22]}
  hammer: {size: [0.3, 0.1, 0.03]}
  wrench: {size: [0.22, 0.04, 0.02]}
  helmet: {size: [0.24, 0.28, 0.18]}

# sides: the least and most metres.   along, free, rows: how many of each stand at the edge, anywhere,
# or in rows, on average.   A place is drawn by its weight.
places:
  office:
    weight: 5
    sides: [3, 7.5]
    along:
      {door: 1.5, window: 1.5, desk: 2.5, whiteboard: 0.9, file cabinet: 1.2, cabinet: 1, bookshelf: 0.9, trash can: 1.2,
       recycling bin: 0.5, picture: 1, radiator: 0.4, chair: 1, computer tower: 0.6, carton: 0.8, wall shelf: 0.4,
       copier: 0.2, couch: 0.2, clock: 0.2, backpack: 0.4}
    free: {small table: 0.4, desk: 0.6, office chair: 0.8, person: 0.1}
  meeting room:
    weight: 3
    sides: [4.5, 8]
    along: {door: 1.5, window: 2, whiteboard: 1.3, tv: 0.6, chair: 2, trash can: 1.2, recycling bin: 0.5, cabinet: 0.6, picture: 1, small table: 0.4}
    free: {long table: 0.8, table: 0.7}
  classroom:
    weight: 2
    sides: [5, 9]
    along: {door: 1.3, doors: 0.4, window: 2.5, whiteboard: 1.5, trash can: 1.2, bookshelf: 0.8, desk: 0.6, poster: 1, clock: 0.5, radiator: 0.8}
    rows: {school desk: 5}
  lounge:
    weight: 4
    sides: [4, 8.5]
    along:
      {door: 1.4, window: 2, couch: 1.5, armchair: 1.5, tv stand: 0.5, tv: 0.3, picture: 2.5, floor lamp: 0.9, potted plant: 0.9,
       bookshelf: 1, cabinet: 0.6, trash can: 0.7, shelf: 0.4}
    free: {armchair: 1.2, small table: 1, ottoman: 0.6, coffee table: 0.5, couch: 0.3}
  bedroom:
    weight: 5
    sides: [3.2, 6]
    along:
      {door: 1.6, bed: 1.4, window: 1.2, closet door: 0.6, desk: 0.9, dresser: 0.9, wardrobe: 0.7, picture: 1.8, mirror: 0.3,
       trash can: 0.9, floor lamp: 0.4, suitcase: 0.6, shelf: 0.5, wall shelf: 0.4, armchair: 0.4, box: 0.6, shoes: 1, towel: 0.3}
    free: {backpack: 0.6, shoes: 0.5, chair: 0.4, bag: 0.4}
  kitchen:
    weight: 3
    sides: [3, 6]
    along:
      {door: 1.2, refrigerator: 1, stove: 0.9, base cabinet: 2, counter: 0.8, wall cabinet: 2.5, window: 1, dishwasher: 0.4,
       trash can: 1.2, recycling bin: 0.6, shelf: 0.3, picture: 0.4, towel: 0.4, washing machine: 0.3}
    free: {table: 0.6, stool: 0.8}
  bathroom:
    weight: 3
    sides: [2.2, 4.5]
    along:
      {door: 1.3, toilet: 1.2, bathtub: 0.6, vanity: 0.6, sink: 1, mirror: 1, towel: 2.2, toilet paper: 1.6, shower curtain: 0.4,
       trash can: 1, soap dispenser: 0.7, paper towel dispenser: 0.5, rail: 0.8, stall: 0.4, wall shelf: 0.4, picture: 0.3}
  table top:
    weight: 2
    sides: [2, 2.5]
    is_open: true
    free: {laid table: 2.5}
  store room:
    weight: 1.5
    sides: [2.5, 6]
    along: {door: 1.2, shelf: 3, bookshelf: 1.5, carton: 2, cabinet: 1, ladder: 0.4, cart: 0.5, workbench: 0.5, washing machine: 0.6}
  corridor:
    weight: 1
    sides: [10, 30]
    width: 2.6
    along: {door: 7, doors: 0.6, sign: 2, fire extinguisher: 1.5, bench: 1, trash can: 1.5, locker: 3, picture: 2, potted plant: 1, bulletin board: 1, light switch: 1}
    free: {person: 0.7, cart: 0.4}
  warehouse:
    weight: 1.5
    sides: [12, 24]
    along: {gate: 1.2, door: 1.5, pallet: 4, workbench: 1, fire extinguisher: 1.5, barrel: 2, ladder: 0.7}
    rows: {rack: 6}
    free: {forklift: 1.3, pallet: 2, cone: 2, cart: 1, person: 1.2}
  yard:
    weight: 1
    sides: [18, 40]
    is_open: true
    along: {gate: 1, tree: 3, dumpster: 1.5, bench: 1.5, bicycle: 2, street light: 2.5, trash can: 1.5}
    rows: {car: 5}
    free: {truck: 1, cone: 3, person: 1.5, pallet: 1, barrel: 1.5}
