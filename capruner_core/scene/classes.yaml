# Which names mean the same, and which are of one class. Model-labelled.
#
#   class: name | synonym | synonym, another name of the class, ...
#
# Plurals, case, underscores and the spaces in compounds need no entries. A label that is missing
# here still matches its own words, and takes the class of its last word.

# Structure
wall: wall, shower wall, closet wall, partition | divider | room divider, backsplash
floor: floor | ground | flooring, shower floor
ceiling: ceiling
door: >-
  door, doorway, doorframe | door jamb, entrance | entry | entryway, exit, gate, closet door,
  shower door, stall door | bathroom stall door, garage door, sliding door, elevator | lift
window: window, windowsill | sill, skylight, window frame
stairs: stairs | staircase | stairway | stairwell, step
rail: >-
  rail | railing | handrail | banister | stair rail, bar, grab bar | handicap bar | safety bar,
  rod, shower curtain rod | shower rod | curtain rod, closet rod, towel bar | towel rail, pole
column: column | pillar, post, beam
pipe: pipe, tube, hose, duct
ledge: ledge, mantel
stall: stall | bathroom stall | toilet stall, cubicle

# Furniture
chair: >-
  chair, seat, office chair | desk chair | computer chair | swivel chair | rolling chair,
  armchair | sofa chair | lounge chair | easy chair, recliner, dining chair,
  folding chair | folded chair, beanbag | beanbag chair, highchair, rocking chair, wheelchair
stool: stool, bar stool, step stool, ottoman | footstool | footrest | pouf | hassock
bench: bench, piano bench, pew
sofa: sofa | couch | settee, loveseat, sectional, futon, chaise
table: >-
  table, coffee table, end table | side table, dining table | dinner table, round table,
  conference table, pool table | billiard table, ping pong table, foosball table, tabletop,
  nightstand | night table | bedside table | bed table | bed stand
desk: desk, workstation, workbench, desktop, podium | lectern
counter: counter | countertop | worktop, kitchen counter, bathroom counter, island | kitchen island, breakfast bar
bed: bed, bunk bed | bunk | loft bed, mattress, crib | cot, headboard
cabinet: >-
  cabinet | cupboard | cabinetry, kitchen cabinet | kitchen cupboard, bathroom cabinet, medicine cabinet,
  file cabinet | filing cabinet, vanity | bathroom vanity, sideboard | credenza | buffet, locker,
  hutch, pantry, dresser | chest of drawers | bureau, drawer, chest,
  wardrobe | wardrobe closet | wardrobe cabinet | armoire, closet
shelf: >-
  shelf | shelving | shelving unit, bookshelf | bookcase, rack, shoe rack, pallet rack, cubby,
  organizer | organiser
stand: stand, tv stand | entertainment center | media console, music stand, coat rack | coat stand, easel, tripod
cart: cart | trolley, dolly | hand truck, pallet jack | pallet truck
ladder: ladder | stepladder

# Soft things
pillow: pillow | cushion, couch cushion, bolster
blanket: blanket, comforter | duvet | quilt, bedspread | bedding, sheet
curtain: curtain | drape | drapery, shower curtain, blind, shade
rug: rug | carpet, mat, doormat, bath mat
towel: towel, hand towel, bath towel, washcloth, cloth | rag
clothes: >-
  clothes | clothing | garment, laundry, jacket | coat, shirt, sweater | jumper, hoodie,
  pants | trousers, jeans, shorts, dress, robe | bathrobe, sock, scarf, tie
hat: hat, cap, helmet
shoe: shoe | footwear, sneaker, boot, slipper, sandal | flip flop
bag: >-
  bag, backpack | rucksack | knapsack | book bag | school bag, purse | handbag, paper bag,
  duffel bag | duffel, tote, sack, suitcase | luggage, briefcase, laundry bag
case: case, guitar case, cd case, instrument case

# Containers
bin: >-
  trash can | trash bin | garbage can | garbage bin | waste bin | wastebasket | waste can
  | rubbish bin | dustbin | trash basket | wastepaper basket | trash receptacle,
  recycling bin | recycle bin | recycling can | recycle can, bin, trash | garbage | rubbish,
  recycling, receptacle, compost bin, dumpster
box: >-
  box, carton, cardboard box, package | parcel, crate, container, storage box,
  storage bin | storage container, tupperware, toolbox, trunk
basket: basket, hamper | laundry hamper | laundry basket | clothes basket
bucket: bucket | pail
barrel: barrel | drum, keg
pallet: pallet | skid
bottle: bottle, water bottle, thermos | flask, spray bottle, jar, jug | pitcher, shampoo, detergent
cup: cup, mug | coffee cup | coffee mug, glass, wine glass, tumbler
dish: dish, plate, bowl, tray, platter
pan: pan, frying pan | skillet, pot, saucepan | cooking pot, wok
cutlery: cutlery | silverware | utensil, fork, knife, spoon
fruit: fruit, apple, banana, orange

# Kitchen and bathroom
refrigerator: refrigerator | fridge, mini fridge, freezer
stove: stove | cooker | range, oven, stovetop | cooktop | hob, burner
hood: range hood | stove hood | oven hood | cooker hood | extractor hood, hood
microwave: microwave | microwave oven
toaster: toaster, toaster oven
coffee maker: coffee maker | coffee machine, espresso machine, coffee pot, kettle | tea kettle, teapot
dishwasher: dishwasher
dish rack: dish rack | drying rack | dish drainer
washer: washing machine | washer, dryer | clothes dryer | tumble dryer
sink: sink | basin | washbasin, faucet | tap
toilet: toilet | commode | lavatory | loo, urinal
bathtub: bathtub | bath | tub
shower: shower, shower head, shower stall
toilet paper: toilet paper | toilet roll | toilet tissue | tp | toilet paper roll, roll, toilet paper holder
tissue: tissue box | kleenex, tissue, paper towel | paper towel roll | kitchen roll, napkin
dispenser: >-
  dispenser, paper towel dispenser | towel dispenser, soap dispenser, toilet paper dispenser,
  hand sanitizer, hand dryer
soap: soap, soap dish, soap bar
water cooler: water cooler | water dispenser, water fountain | drinking fountain
hair dryer: hair dryer | hair drier | blow dryer
cleaning tool: broom, mop, dustpan, plunger, toilet brush, vacuum cleaner | vacuum | hoover

# Devices
screen: >-
  tv | television | telly | tv set, monitor | computer monitor | computer screen | tv monitor,
  screen, display, projector screen
computer: computer | pc, computer tower | cpu | pc tower, tower, laptop | notebook computer, tablet | ipad
keyboard: keyboard
mouse: mouse | computer mouse
phone: telephone | phone, cell phone | mobile phone | smartphone
printer: printer, copier | photocopier | copy machine, scanner, fax machine | fax
remote: remote | remote control, controller
speaker: speaker | loudspeaker, subwoofer, stereo, radio
lamp: >-
  lamp, light, desk lamp, table lamp, floor lamp, wall lamp | sconce, ceiling light, chandelier,
  lampshade, light fixture, lantern
switch: light switch | switch, outlet | power outlet | socket, power strip, thermostat
fan: fan, ceiling fan
heater: radiator, heater, vent, air conditioner, boiler
alarm: fire alarm, smoke detector | smoke alarm
extinguisher: fire extinguisher | extinguisher
clock: clock, alarm clock
charger: charger, charging station | charging dock | docking station, dock

# On walls and shelves
picture: >-
  picture, painting, photo | photograph, poster, artwork | art, portrait, print, image, drawing,
  frame | picture frame, canvas, wall hanging, map
board: >-
  board, whiteboard | dry erase board | marker board, blackboard | chalkboard,
  bulletin board | corkboard | noticeboard | pinboard
sign: sign, exit sign, plaque, notice, banner
mirror: mirror
book: book, textbook, novel, notebook, binder, folder, magazine
paper: paper, document, envelope, mail
plant: plant | potted plant | houseplant | pot plant, flower, tree, flowerpot | planter, cactus, fern, vase
decoration: decoration | ornament | decor, statue | sculpture, figurine
toy: toy, stuffed animal | plush | soft toy, teddy bear | teddy, doll
ball: ball | sports ball, football, basketball, exercise ball
weights: dumbbell | dumbell, barbell, weight
piano: piano, keyboard piano
bicycle: bicycle | bike
forklift: forklift | forklift truck | lift truck
person: person | human, man, woman, guy, lady, child | kid, worker
