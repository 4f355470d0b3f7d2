# Everyday nouns, which come more often than the rest of the vocabulary. Model-labelled.

everyday_small: >-
  (mug|cup|bottle|book|phone|laptop|remote|apple|banana|bowl|plate|box|bag|towel|pillow|cushion|keys|pen|glass|can|block|ball
  |knife|spoon|orange|wallet|glasses|parcel|package|screwdriver|hammer|wrench|tray|vase|lamp|plant|backpack|toy|milk|water|coffee
  |drink|fruit|snack|newspaper|folder|charger|sponge|shoe|jacket|crate|cube|tool|part|sample|medicine|watch|ring|light|fan|brush)
everyday_place: >-
  (table|desk|sofa|couch|chair|bed|door|window|fridge|sink|stove|counter|shelf|cabinet|tv|printer|whiteboard|plant|lamp|bin|dock
  |charging station|elevator|stairs|entrance|exit|gate|forklift|truck|car|pallet|rack|workbench|conveyor|tree|bench|fountain|shed
  |wardrobe|toilet|picture|monitor|pillar|machine|reception desk|till|fire extinguisher|cone|fence|trolley|stand|board|sign|wall)
everyday_surface: >-
  (table|table|desk|counter|shelf|bed|sofa|chair|coffee table|nightstand|floor|tray|plate|pallet|workbench|bench|cart|trolley|rack
  |cabinet|dresser|stool|worktop|windowsill|conveyor|island|stand|box|block|mat)
everyday_container: >-
  (box|bin|basket|bowl|drawer|cupboard|cabinet|fridge|sink|bag|crate|microwave|dishwasher|oven|toolbox|bucket|locker|tote|van|tray
  |trash|wardrobe|cart|pot|bookcase)
everyday_person: >-
  (person|person|person|man|woman|guy|lady|worker|child|kid|boy|girl|nurse|doctor|patient|customer|visitor|guest|operator|driver
  |colleague|chap|bloke|gentleman|waiter|technician|student|dog|cat|father|mother|friend)
everyday_room: >-
  (kitchen|kitchen|kitchen|bedroom|bedroom|bathroom|living room|office|lab|hallway|garage|dining room|lounge|corridor|lobby|pantry
  |meeting room|storeroom|workshop|garden|master bedroom|server room|waiting area|loading area|shop floor|loo|reception|stock room
  |break room|nurses station|treatment room|packing area|cold room|print room|conservatory|greenhouse|back office|clean room)
noun_modifier: >-
  (charging|cutting|serving|packing|cleaning|first aid|emergency|safety|power|delivery|service|security|storage|display|test|baby
  |3d|usb|hot|side|bedside|wall|floor|hand|paper|garden|sports|travel|work|recycling|dining|reading|waste|spray|tool|key)
serial: |
  3* <digits>/name
  (a|b|c|d|one|two|three|four|b2|a1|c3)/name
  (number|no .|#) (<digits>|one|two|three)/name
numbered_room: |
  6* (room|room|aisle|aisle|bay|zone|ward|bedroom|office|lab|area|section|row|lane|unit)/*thing <serial>
  (meeting|conference|exam|store)/name room/*thing <serial>
content: (water|milk|juice|wine|coffee|tea|beer|soup|sugar|apples|screws|tissues|crisps|cereal|soap|pills|orange juice|nails)/content
numbered_room_name: (aisle|bay|room|zone|ward|lab)/name <serial>
# Last words of compounds. Many are verbs too, and the thing before them is not what is meant.
part_noun: >-
  (lead|bit|cover|stand|key|manual|filter|case|cable|cord|charger|remote|handle|lid|cap|strap|holder|rack|mat|pad|light|switch|plug
  |blade|belt|hose|tank|seat|cushion|leg|wheel|door|drawer|shelf|frame|rail|hook|clip|lock|bag|box|food|feed|collar|bowl|brush|oil
  |battery|label|sticker|sign|tag|guard|shade|bulb|liner|refill|cartridge|tray|kit|spray|wash|cleaner|polish|mount|arm|stop|ramp
  |pump|valve|seal|ring|chain|pin|screw|paint|cloth|sheet|top|base|control|display|screen|panel|button|dial|bell|treat|toy|bed
  |order|report|permit|pass|card|list|log|chart|receipt|ticket|map|model|parts|wrap|roll|stick|slice|peel|juice|sauce|seeds|mix
  |opener|dispenser|sharpener|adapter|fuse|fan|vent|hinge|spring|pedal|catch|grip|rest|support|guide|saw|press|drain|plate|net)
