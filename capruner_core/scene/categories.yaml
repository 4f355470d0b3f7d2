# Names that take in those of several families of things.yaml. Model-labelled.
# A name with "~" is so broad that, as a label, it stands for nothing in particular.
seating | seat: chair, sofa, bench, stool, ottoman
storage: cabinet, shelf, rack, dresser, closet, locker, chest, drawer
furniture | piece of furniture ~: seating, storage, table, desk, nightstand, workbench, bed, tv stand
surface ~: table, desk, counter, nightstand, workbench, shelf
appliance ~: >-
  refrigerator, freezer, stove, oven, range hood, microwave, toaster, coffee maker, kettle, blender,
  food processor, mixer, rice cooker, air fryer, dishwasher, washing machine, dryer, vacuum cleaner, iron
machine ~: >-
  washing machine, dryer, dishwasher, coffee maker, copier, printer, vending machine, sewing machine,
  fax machine, exercise machine, arcade machine, conveyor, lathe, milling machine, press, compressor,
  generator, pump, welder, baler, centrifuge
device | electronics | electronic device ~: >-
  screen, computer, tablet, keyboard, mouse, phone, printer, remote, controller, speaker, radio,
  headphones, camera, projector, router, game console, calculator, charger
food | groceries | foodstuff ~: >-
  prepared food, fruit, vegetable, snack, sandwich, pizza, hot dog, sausage, salad, soup, pasta, rice, sushi, taco, burrito,
  dumpling, fries, omelet, egg, meat, tuna, salmon, shrimp, cheese, butter, yogurt, ice cream, bread, cake,
  pie, donut, muffin, croissant, pastry, pancake, waffle, brownie, pudding, jello, cereal, flour, sugar,
  honey, jam, sauce
snack: cereal
dessert ~: ice cream, cake, pie, donut, muffin, pastry, brownie, pudding, jello
dish ~: cup, glass, cutlery
tableware | kitchenware ~: dish, tray, jug, pan, pot, utensil
utensil ~: cutlery
cookware ~: pan, pot, baking tray
container ~: box, basket, bucket, barrel, jar, bottle, can, bin
cleaning supplies | cleaning tool | cleaning product | cleaning stuff ~: >-
  broom, mop, dustpan, toilet brush, vacuum cleaner, sponge, duster, scrub brush, cleanser, detergent, dish soap
toiletry ~: toothbrush, toothpaste, dental floss, razor, comb, hairbrush, deodorant, lotion, shampoo, soap
stationery | office supplies ~: pen, pencil, marker, crayon, eraser, ruler, stapler, scissors, glue, paper clip
toy ~: ball
trash: trash can, bin
bin: storage bin
table: nightstand
artwork: picture, statue
decoration ~: picture, vase, wall hanging, wreath, candle
exit: door
entrance: door
instrument | musical instrument ~: >-
  piano, guitar, violin, cello, banjo, harp, flute, clarinet, saxophone, trumpet, trombone, tuba, harmonica,
  accordion, drum kit
vehicle ~: >-
  car, van, ambulance, truck, bus, tractor, excavator, bulldozer, golf cart, camper, train, tram, forklift,
  scissor lift, tugger, bicycle, scooter, motorcycle, boat
pet: dog, cat, rabbit, hamster, parrot
