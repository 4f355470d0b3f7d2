# The names of things. Model-labelled.
#
#   family: name | synonym [a kind of it, another kind! [a kind of that]], a sibling, ...
#
# A name stands for its kinds: "chair" finds an armchair. The label of a level or two above may
# stand for a name ("cup" for a mug), unless the name is marked with "!". Siblings never stand for
# each other: they are only near misses, which the Llama is shown together.
#
# Plurals, case, underscores and the spaces in compounds need no entries. A label that is missing
# here still answers to its own words, and is a kind of the name that it ends in.

# Structure
wall: wall [shower wall!, closet wall!, pantry wall!], partition | divider | room divider, backsplash
floor: floor | ground | flooring [shower floor!]
ceiling: ceiling
door: >-
  door [closet door!, shower door!, stall door! | bathroom stall door, garage door!, sliding door,
  screen door!, dock door | loading door, roller door | roller shutter, fire door!, glass door],
  doorway, doorframe | door jamb, entrance | entry | entryway, exit, gate, elevator | lift, hatch
window: window | windowpane [skylight!], windowsill | sill, window frame
stairs: stairs | staircase | stairway | stairwell, step, escalator
rail: >-
  rail | railing | handrail | banister | bannister | stair rail [guard rail | guardrail],
  bar [grab bar | handicap bar | safety bar, towel bar | towel rail | towel rack],
  rod [shower curtain rod | shower rod | curtain rod, closet rod],
  pole [flagpole!, telephone pole! | utility pole]
column: column | pillar, post [bollard], beam
pipe: pipe, tube, hose [garden hose, fire hose!], duct, valve, gauge
ledge: ledge, mantel | mantelpiece
stall: stall | bathroom stall | toilet stall, cubicle, booth, kiosk
fireplace: fireplace | hearth
handle: handle [door handle! | doorknob], knob, hinge, latch, lock [padlock], hook
ramp: ramp, platform, stage, pedestal, loading dock | loading bay

# Furniture
chair: >-
  chair [office chair | desk chair | computer chair | swivel chair | rolling chair,
  armchair | sofa chair | lounge chair | easy chair, recliner, dining chair,
  folding chair | folded chair, beanbag! | beanbag chair, highchair!, rocking chair!, deck chair!],
  seat, wheelchair
stool: stool [bar stool, step stool!, music stool], ottoman | footstool | footrest | pouf | hassock
bench: bench [piano bench, pew]
sofa: sofa | couch | settee [loveseat, sectional, futon, chaise | chaise longue, sofa bed]
table: >-
  table [coffee table, end table | side table, dining table | dinner table, round table,
  conference table, console table, picnic table, pool table! | billiard table,
  ping pong table! | table tennis table, foosball table!],
  tabletop, nightstand | night table | bedside table | bed table | bed stand
desk: desk [workstation], workbench | work table, desktop, podium | lectern
counter: >-
  counter | countertop | worktop [kitchen counter, bathroom counter, island | kitchen island,
  breakfast bar]
bed: bed [bunk bed | bunk | loft bed, crib! | cot | cradle], mattress, headboard, hammock, stretcher | gurney
cabinet: >-
  cabinet | cupboard | cabinetry [kitchen cabinet | kitchen cupboard, bathroom cabinet,
  medicine cabinet, file cabinet | filing cabinet, vanity | bathroom vanity,
  sideboard | credenza | buffet, hutch, display case | showcase], locker, pantry | larder,
  dresser | chest of drawers | bureau, drawer, chest, safe,
  closet [wardrobe | wardrobe closet | wardrobe cabinet | armoire]
shelf: >-
  shelf | shelving | shelving unit [bookshelf | bookcase],
  rack [shoe rack!, pallet rack | racking, server rack!, wine rack!, spice rack!, bike rack!], cubby,
  organizer | organiser
stand: >-
  stand [tv stand | entertainment center | media console, music stand!], coat rack | coat stand, easel,
  tripod
cart: >-
  cart | trolley [shopping cart | shopping trolley, handcart], dolly | hand truck,
  pallet jack | pallet truck, wheelbarrow, stroller | pram | pushchair | baby buggy, wagon
ladder: ladder [stepladder], scaffold | scaffolding

# Soft things
pillow: pillow | cushion [couch cushion, bolster]
blanket: blanket, comforter | duvet | quilt, bedspread | bedding, sheet, sleeping bag, tarp | tarpaulin
curtain: curtain | drape | drapery [shower curtain!], blind, shade, awning, canopy
rug: rug | carpet, mat [doormat, bath mat, yoga mat!]
towel: towel [hand towel, bath towel, dish towel | tea towel], washcloth, cloth | rag [dishrag], tablecloth
clothes: >-
  clothes | clothing | garment | apparel ~ [laundry, jacket | coat [raincoat, parka, blazer, lab coat!,
  life jacket!], shirt [t shirt | tee shirt, blouse, polo shirt, jersey], sweater | jumper [cardigan],
  hoodie | sweatshirt, pants | trousers [jeans, leggings, sweatpants], shorts, dress, skirt, suit,
  robe | bathrobe, sock, scarf, tie | necktie [bow tie], belt, glove [mitten, oven mitt!], apron,
  vest [safety vest!], pajamas | pyjamas, underwear, swimsuit, uniform, costume, bra, tights]
hat: hat [cap | baseball cap, beanie, beret, sun hat, cowboy hat], helmet | hard hat
shoe: shoe | footwear [sneaker | trainer, boot, slipper, sandal | flip flop, high heel], skate
bag: >-
  bag [backpack | rucksack | knapsack | book bag | school bag, purse | handbag, paper bag, plastic bag,
  shopping bag | grocery bag, duffel bag | duffel, tote bag, sack, satchel, pouch, laundry bag!,
  trash bag! | garbage bag | bin bag, golf bag!], suitcase | luggage, briefcase
case: case [guitar case!, cd case!, instrument case!, pencil case! | pencil box]
hanger: hanger | clothes hanger | coat hanger, clothespin

# Containers
bin: >-
  bin [trash can | trash bin | garbage can | garbage bin | waste bin | wastebasket | waste can
  | rubbish bin | dustbin | trash basket | wastepaper basket | trash receptacle | ashcan,
  recycling bin! | recycle bin | recycling can | recycle can, compost bin!, wheelie bin],
  trash | garbage | rubbish, recycling, receptacle, dumpster | skip
box: >-
  box [carton, cardboard box, package | parcel, crate, storage box, shoebox, toolbox!, lunch box!],
  container [storage bin | storage container, tupperware, tote, canister, shipping container!],
  trunk, cooler, cage, mailbox | letterbox | postbox
basket: basket [hamper | laundry hamper | laundry basket | clothes basket]
bucket: bucket | pail, watering can
barrel: barrel | drum, keg, tank [water tank], gas cylinder | gas bottle, jerrycan
pallet: pallet | skid
bottle: >-
  bottle [water bottle, wine bottle, beer bottle, thermos | flask, spray bottle!, baby bottle!], jar,
  jug | pitcher | carafe, shampoo, detergent
can: can | tin | tin can [soda can, beer can, spray can! | aerosol can]
cup: >-
  cup [mug | coffee cup | coffee mug, teacup, paper cup, measuring cup!],
  glass | drinking glass [wine glass!, shot glass!, tumbler], goblet
dish: dish | crockery ~ [plate [saucer, paper plate], bowl, platter], tray, coaster, place mat
pan: pan [frying pan | skillet, saucepan | cooking pot, wok], pot, lid, baking tray | baking sheet
cutlery: >-
  cutlery | silverware | flatware ~ [fork, knife [butter knife, steak knife, pocketknife!],
  spoon [teaspoon, tablespoon, wooden spoon], chopstick]
utensil: >-
  utensil | kitchen utensil ~ [spatula, ladle, whisk, tongs, grater, peeler, colander | strainer | sieve,
  rolling pin, can opener, bottle opener, corkscrew, funnel, cutting board | chopping board,
  salt shaker, pepper shaker | pepper mill, straw]

# Food and drink
fruit: >-
  fruit [apple, banana, orange [mandarin | tangerine | clementine], pear, lemon, lime, peach, plum,
  apricot, grape, grapefruit, berry [strawberry, raspberry, blueberry, blackberry], cherry,
  melon [watermelon, cantaloupe], pineapple, mango, papaya, kiwi | kiwi fruit, fig, coconut, avocado,
  pomegranate, persimmon, durian]
vegetable: >-
  vegetable | veg | veggie [carrot, broccoli, cauliflower, tomato, potato, sweet potato,
  onion [green onion | spring onion], garlic, ginger, lettuce, cabbage, cucumber, zucchini | courgette,
  eggplant | aubergine, pepper [bell pepper | capsicum, chili | chilli], pumpkin, corn, mushroom, celery, asparagus, radish,
  turnip, pea, bean [green bean], artichoke, spinach, okra]
snack: >-
  snack [chips | crisps [pringles], cracker [cheezit], cookie | biscuit, pretzel, popcorn,
  nut [almond, peanut], candy | sweets [lollipop, gum], chocolate | chocolate bar | candy bar,
  granola bar | energy bar, raisin]
meal: >-
  sandwich [burger | hamburger], pizza, hot dog, sausage, salad, soup, pasta | noodles | spaghetti, rice,
  sushi, taco, burrito, dumpling, french fries | fries, omelet | omelette, egg, meat [steak, ham, bacon,
  salami, meatball, spam], tuna, salmon, shrimp | prawn, cheese, butter, yogurt | yoghurt, ice cream,
  bread [baguette, toast, bun, bagel, loaf], cake [cupcake, cheesecake], pie, donut | doughnut, muffin,
  croissant, pastry, pancake, waffle, brownie, pudding, jello, cereal [cornflakes], flour, sugar, salt,
  black pepper, honey, jam, olive oil | cooking oil, vinegar,
  sauce | condiment [ketchup, mustard, mayonnaise, salsa, hot sauce]
drink: >-
  drink | beverage ~ [water, milk, juice [orange juice!, apple juice!], soda | soft drink [cola | coke,
  lemonade, sprite, fanta], coffee [espresso, cappuccino], tea [iced tea | ice tea], beer,
  wine [red wine!, white wine!, champagne], liquor [whisky | whiskey, vodka], cider, smoothie, milkshake,
  energy drink]

# Kitchen and bathroom
refrigerator: refrigerator | fridge | icebox [mini fridge], freezer
stove: stove | cooker | range [stovetop | cooktop | hob, burner], oven, hot plate, grill | barbecue
hood: range hood | stove hood | oven hood | cooker hood | extractor hood | exhaust hood, hood
microwave: microwave | microwave oven
toaster: toaster [toaster oven!], waffle iron
coffee maker: >-
  coffee maker | coffee machine [espresso machine], coffee pot, kettle | tea kettle, teapot
blender: blender, food processor, mixer, juicer, rice cooker, slow cooker, air fryer, ice maker
dishwasher: dishwasher
dish rack: dish rack | drying rack | dish drainer
washer: washing machine | washer, dryer | clothes dryer | tumble dryer
iron: iron, ironing board, sewing machine
sink: sink | basin | washbasin [kitchen sink], faucet | tap, drain
toilet: toilet | commode | lavatory | loo | toilet bowl, urinal, bidet
bathtub: bathtub | bath | tub
shower: shower | shower stall, shower head
toilet paper: toilet paper | toilet roll | toilet tissue | tp | loo roll | toilet paper roll, roll, toilet paper holder
tissue: tissue box | kleenex, tissue, paper towel | paper towel roll | kitchen roll, napkin, wipe
dispenser: >-
  dispenser [paper towel dispenser | towel dispenser, soap dispenser, toilet paper dispenser],
  hand sanitizer, hand dryer
soap: soap [soap bar | bar of soap, dish soap | washing up liquid, soap bottle], soap dish
toiletry: >-
  toothbrush, toothpaste, dental floss, razor | shaver, comb, hairbrush, deodorant, lotion, perfume,
  cosmetics | makeup [lipstick], diaper | nappy
medicine: medicine | medication [pill], first aid kit, bandage, syringe, thermometer, defibrillator, stethoscope
water cooler: water cooler | water dispenser, water fountain | drinking fountain, vending machine
hair dryer: hair dryer | hair drier | blow dryer
cleaning tool: >-
  broom, mop, dustpan, plunger, toilet brush, vacuum cleaner | vacuum | hoover, sponge, duster,
  brush [scrub brush], cleanser | cleaner [bleach, disinfectant]

# Devices
screen: >-
  screen | tv monitor [tv | television | telly | tv set | television set | television receiver,
  monitor | computer monitor | computer screen | crt screen, projector screen!], display
computer: >-
  computer | pc [computer tower | cpu | pc tower | computer box, laptop! | notebook computer | laptop computer,
  server!], tower, tablet | ipad
keyboard: keyboard | computer keyboard
mouse: mouse | computer mouse, mousepad
phone: telephone | phone [cell phone | mobile phone | smartphone | mobile | cellular telephone | iphone]
printer: printer [3d printer!], copier | photocopier | copy machine, scanner, fax machine | fax, shredder
remote: remote | remote control | remote controller | tv remote, controller [gamepad, joystick]
speaker: >-
  speaker | loudspeaker [subwoofer], stereo, radio, amplifier, record player | turntable, microphone,
  headphones | headset | earphones
camera: camera [webcam, camcorder, security camera], projector, binoculars, telescope, microscope
gadget: >-
  router | modem, game console | xbox | playstation, dvd player, cd player, calculator, battery,
  cable | cord [extension cord], adapter, usb stick | flash drive, dvd, cd, sensor, antenna,
  arcade machine, cash register | till, atm, scale, timer, walkie talkie
lamp: >-
  light [lamp [desk lamp!, table lamp!, floor lamp, wall lamp! | sconce, lantern!], ceiling light!,
  chandelier!, light fixture, spotlight!], lampshade, light bulb | bulb, flashlight | torch,
  candle, candle holder | candlestick
switch: >-
  light switch | switch, outlet | power outlet | socket | wall socket, power strip, thermostat,
  button [emergency stop!], control panel, fuse box | fuse panel | electrical panel
fan: fan [ceiling fan!]
heater: radiator, heater [water heater!], vent, air conditioner, boiler, air purifier, humidifier
alarm: fire alarm, smoke detector | smoke alarm, alarm, doorbell, bell
extinguisher: fire extinguisher | extinguisher
clock: clock [alarm clock, wall clock]
charger: charger [charging station | charging dock | docking station], dock

# On walls, shelves and desks
picture: >-
  picture [painting, photo | photograph, poster, portrait, print, drawing], artwork | art, image,
  frame | picture frame, canvas, wall hanging | tapestry, map, calendar
board: >-
  board [whiteboard | dry erase board | marker board, blackboard | chalkboard,
  bulletin board | corkboard | noticeboard | pinboard, dartboard!]
sign: >-
  sign | signboard [exit sign!, stop sign!, traffic sign | street sign | road sign], plaque, notice, banner,
  billboard, flag, label | tag, sticker
mirror: mirror
book: book [textbook, novel, paperback, dictionary], notebook | notepad, binder, folder, magazine, diary
paper: paper [document], envelope, mail, letter, newspaper, receipt, postcard, ticket, clipboard, cardboard
stationery: >-
  pen, pencil, marker | highlighter, crayon, eraser, ruler, stapler, scissors, glue,
  tape [duct tape], paper cutter, pencil sharpener, paper clip
belonging: >-
  key | key chain, wallet, watch | wristwatch, spectacles | eyeglasses | glasses [sunglasses!],
  goggles, mask, umbrella | brolly [parasol], passport, card [credit card], money | cash [coin],
  jewelry | jewellery [ring, necklace, bracelet, earring], lighter, cigarette, ashtray, cane | walking stick,
  crutch, walker, magnet, gift | present
plant: >-
  plant | potted plant | houseplant | pot plant [cactus!, fern!], flower [rose, tulip, sunflower, bouquet],
  tree [palm tree | palm, christmas tree!], bush | shrub [hedge], flowerpot | planter, vase
decoration: >-
  decoration | ornament | decor [statue | sculpture, figurine], trophy, medal, globe, wreath, balloon,
  aquarium | fish tank
toy: >-
  toy ~ [stuffed animal | plush | soft toy [teddy bear | teddy], doll, puppet, lego, puzzle, dice,
  rubiks cube, kite, frisbee, board game, toy car]
block: block | cube, cylinder, cone [traffic cone | safety cone], sphere, pyramid, peg, brick
ball: >-
  ball | sports ball [football! | soccer ball, basketball!, tennis ball!, baseball!, volleyball!, golf ball!,
  exercise ball!]
sports gear: >-
  racket | racquet [tennis racket], bat | baseball bat, baseball glove, golf club, hockey stick, paddle,
  ski, snowboard, skateboard, surfboard, sled, trampoline, treadmill, exercise bike, exercise machine,
  net, tent, fishing rod
weights: weight [dumbbell | dumbell, barbell, kettlebell]
piano: piano [keyboard piano]
instrument: >-
  guitar, violin | fiddle, cello, banjo, harp, flute, clarinet, saxophone, trumpet, trombone, tuba,
  harmonica, accordion, drum kit, cymbal, tambourine

# Workshops, labs and warehouses
tool: >-
  tool ~ [hammer [mallet], screwdriver, wrench | spanner, pliers, saw [chainsaw!, handsaw], drill | power drill,
  chisel, axe, crowbar, clamp, vise | vice, tape measure, spirit level, sander, grinder, soldering iron,
  paintbrush, shovel | spade, rake, hoe, trowel, shears, box cutter, allen key, caliper]
hardware: screw, bolt, nail, gear, spring, bearing, chain, rope, wire, plank, tire | tyre, wheel, spool | reel
machine: >-
  conveyor | conveyor belt, lathe, milling machine, press, compressor, generator, pump, motor, engine,
  welder, baler, hoist, crane, centrifuge, incubator, fume hood, oscilloscope, multimeter,
  power supply, lawn mower | mower, turbine, solar panel, turnstile
labware: beaker, test tube, pipette, petri dish, vial
robot: robot [robot arm!, robot vacuum! | roomba, agv | amr], drone | quadcopter

# Outdoors
bicycle: bicycle | bike, tricycle, scooter, motorcycle | motorbike | minibike | moped
forklift: forklift | forklift truck | lift truck [reach truck], scissor lift, tugger
car: >-
  car | automobile [suv, jeep, taxi! | cab, police car!, sports car!], van [minivan], ambulance,
  truck | lorry [pickup truck | pickup, fire truck! | fire engine, garbage truck!, tow truck!],
  bus [school bus!], tractor, excavator | digger, bulldozer, golf cart, trailer, camper, train, tram
boat: boat [sailboat, canoe, kayak, yacht, ferry], ship, airplane | aeroplane | plane, helicopter
street furniture: >-
  traffic light, streetlight | street lamp | lamppost, fire hydrant | hydrant, parking meter, bus stop,
  fence, barrier | barricade, curb | kerb, manhole, fountain, swing, slide, bird feeder, fuel pump
terrain: >-
  road | street, sidewalk | pavement, path, driveway, crosswalk, runway, grass | lawn, field, sand, rock | stone
  | boulder, log, puddle, spill, pond, pool | swimming pool, lake, river, sea, waterfall, hill, mountain, sky
building: building [house, skyscraper, shed | hut, barn, greenhouse], bridge, pier, roof, chimney, silo

# Alive
person: >-
  person | human | someone | somebody | anyone | anybody | everyone | everybody | pedestrian [man | guy
  | gentleman | bloke | chap | fellow | dude | lad, woman | lady, child | kid [boy, girl], baby!,
  worker | employee | operator | staff member | colleague | coworker, guest | visitor, customer | shopper | client,
  patient, nurse, doctor | surgeon, student | pupil, driver, teacher | professor, cashier | clerk, receptionist,
  waiter | waitress, barista | bartender, chef, farmer, gardener, librarian, engineer | technician | mechanic,
  scientist | researcher, manager | supervisor | boss | foreman, security guard, janitor | caretaker, porter,
  courier | postman, resident, passenger, friend, adult, father | dad, mother | mum | mom]
animal: >-
  animal ~ [dog [puppy], cat | kitty [kitten], rabbit | bunny, hamster, rat, bird [parrot, pigeon, duck, goose,
  swan, chicken, owl, eagle, penguin, seagull], fish [goldfish], horse [pony], cow, sheep [lamb], goat,
  pig, donkey, deer, bear, elephant, zebra, giraffe, lion, tiger, monkey, camel, panda, fox, wolf,
  squirrel, hedgehog, turtle, snake, lizard, frog, butterfly, spider, crab, dolphin, shark]

# The rarer names of LVIS and Objects365. A family may add kinds to a name from above.
wildlife: >-
  animal [alligator, antelope, beetle, boar, cougar, cub, dragonfly, eel, elk, ferret, gazelle, gorilla,
  grasshopper, hippopotamus | hippo, jellyfish, koala, ladybug, lobster, mammoth, octopus, oyster, puffer,
  rhinoceros | rhino, scallop, seahorse, starfish, walrus, yak], bear [grizzly], cow [bull, calf], horse [foal],
  sheep [ram], pig [hog], dog [bulldog, chihuahua, dachshund, dalmatian, pug, poodle]
fowl: >-
  bird [crow, dove, duckling, falcon, flamingo, gull, heron, hummingbird, ostrich, parakeet, pelican, puffin,
  rooster | cock, seabird, turkey, vulture]
dainty: >-
  prepared food ~ [applesauce, baozi, batter, bean curd | tofu, casserole, caviar, coleslaw, cornbread, cornmeal, crepe,
  crouton, custard, egg yolk, escargot, gelatin, grits, guacamole, hummus, lasagna, mousse, pickle, pita,
  quesadilla, quiche, sour cream, stew, tortilla, truffle, whipped cream], meat [beef, lamb chop, patty, rib],
  pastry [eclair, tart], candy [fudge], ice cream [popsicle, sherbet], fruit [prune],
  vegetable [brussels sprout, chickpea, gourd], spice | herb [cayenne, oregano, wasabi], pet food,
  liquor [tequila, martini], drink [alcohol]
attire: >-
  clothes [armor, bandanna, bib, cape, corset, coverall | overalls, fleece, gown, jumpsuit, kilt, kimono,
  neckerchief, nightshirt, poncho, shawl, sportswear, stockings | pantyhose, suspenders, tank top, turtleneck,
  tuxedo | tux, veil], hat [bonnet, fedora, hairnet, headscarf, sombrero, turban, visor], shoe [loafer, flipper],
  skate [rollerblade]
accessory: >-
  jewelry [anklet, bead, brooch, choker, crown, cufflink, gemstone, tiara, wristlet], armband, buckle, earplug,
  eyepatch, hairpin | bobby pin | barrette, handcuff, handkerchief, headband, hearing aid, keycard, knee pad,
  lanyard, pacifier, sling, strap, sweatband | wristband, whistle, wig, collar, leash
household: >-
  atomizer, band aid, bobbin, bookmark, candelabrum, chinaware | pottery, coffee filter, cork, eggbeater,
  fishbowl, freshener, gift wrap, griddle, hair curler, hair spray, hourglass, ice pack, incense, inhaler,
  lip balm, masher, matchbox, nail file, needle, nutcracker, packet, paperweight, piggy bank, playpen, potholder,
  rubber band, safety pin, shaker, shaving cream, skewer, steamer, stirrer, sunscreen, thimble, thread,
  thumbtack, tinfoil, tinsel, toothpick, urn, water filter, wind chime
keepsake: >-
  book [bible, booklet, checkbook, phonebook], board game [chessboard, checkerboard, gameboard], award, cassette,
  crucifix, diskette, nameplate, notepaper, palette, paintbox, pennant, pinwheel, stencil, stylus, typewriter,
  videotape, megaphone | bullhorn, pager | beeper, bagpipe, cornet, harmonium, drumstick, marker [sharpie]
equipment: >-
  ball [beach ball, softball], backboard, bowling pin, cue, hurdle, hoverboard, life buoy | lifesaver, oar,
  parachute, saddle, saddlebag, stirrup, scoreboard, unicycle, snowmobile, tool [pitchfork, plow, reamer,
  scraper, razor blade], pegboard, sawhorse, vat, cistern, gas mask, deadbolt, propeller, radar, reflector,
  tachometer, headlight, taillight, windshield wiper
weapon: weapon ~ [gun [pistol, rifle], cannon, dagger, spear, sword], shield
craft: >-
  boat [barge, dinghy, gondola, houseboat, motorboat, raft], airplane [jet, seaplane], blimp, buoy, mast, sail,
  car [convertible, limousine], carriage, railcar, rickshaw
outdoors: >-
  acorn, bamboo, birdbath, birdcage, birdhouse, cabana, dirt, gargoyle, gravestone, kennel, manger | trough,
  milestone, mound, nest, newsstand, pinecone, scarecrow, seashell, seedling, snowman, weathervane, windmill,
  windsock
