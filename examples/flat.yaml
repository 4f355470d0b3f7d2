# A flat of 9 x 6 m: a living room with a kitchen along its north wall, and a bedroom to the east.
# Metres, z up. Sizes are full extents; yaw (radians) and colour (0-255) are optional.
objects:
  # Walls, doors and windows
  - {id: wall_west, label: wall, center: [0, 3, 1.25], size: [0.1, 6, 2.5]}
  - {id: wall_south, label: wall, center: [4.5, 0, 1.25], size: [9, 0.1, 2.5]}
  - {id: wall_north, label: wall, center: [4.5, 6, 1.25], size: [9, 0.1, 2.5]}
  - {id: wall_east, label: wall, center: [9, 3, 1.25], size: [0.1, 6, 2.5]}
  - {id: wall_inner, label: wall, center: [5.8, 2.3, 1.25], size: [0.1, 4.6, 2.5]}
  - {id: front_door, label: door, center: [4.9, 0.05, 1.0], size: [0.9, 0.1, 2.0]}
  - {id: window, label: window, center: [0.05, 2.9, 1.5], size: [0.1, 1.4, 1.2]}

  # Living room
  - {id: sofa, label: sofa, center: [2.2, 0.55, 0.42], size: [2.1, 0.9, 0.85], color: [70, 90, 140]}
  - {id: red_cushion, label: cushion, center: [1.5, 0.5, 0.68], size: [0.45, 0.2, 0.4], color: [170, 45, 40]}
  - {id: grey_cushion, label: cushion, center: [2.9, 0.5, 0.68], size: [0.45, 0.2, 0.4], color: [150, 150, 145]}
  - {id: coffee_table, label: coffee table, center: [2.2, 1.7, 0.2], size: [1.1, 0.6, 0.4]}
  - {id: mug_coffee_table, label: mug, center: [2.4, 1.7, 0.45], size: [0.1, 0.1, 0.1]}
  - {id: floor_lamp, label: lamp, center: [0.6, 0.45, 0.8], size: [0.35, 0.35, 1.6]}
  - {id: chair_window, label: chair, center: [0.55, 2.8, 0.45], size: [0.5, 0.5, 0.9], yaw: 0.3}
  - {id: plant, label: potted plant, center: [0.45, 4.3, 0.55], size: [0.5, 0.5, 1.1], color: [60, 110, 55]}
  - {id: bookshelf, label: bookshelf, center: [5.57, 2.0, 0.95], size: [0.35, 1.2, 1.9]}
  - {id: backpack, label: backpack, center: [3.95, 0.35, 0.22], size: [0.32, 0.25, 0.45]}

  # Kitchen
  - {id: dining_table, label: dining table, center: [3.4, 3.7, 0.375], size: [1.4, 0.85, 0.75]}
  - {id: chair_table_west, label: chair, center: [2.45, 3.7, 0.45], size: [0.45, 0.45, 0.9]}
  - {id: chair_table_east, label: chair, center: [4.35, 3.7, 0.45], size: [0.45, 0.45, 0.9]}
  - {id: bowl, label: bowl, center: [3.4, 3.7, 0.8], size: [0.25, 0.25, 0.1]}
  - {id: counter, label: kitchen counter, center: [1.6, 5.63, 0.45], size: [2.4, 0.62, 0.9]}
  - {id: sink, label: sink, center: [1.2, 5.6, 0.88], size: [0.55, 0.42, 0.2]}
  - {id: microwave, label: microwave, center: [2.4, 5.7, 1.05], size: [0.5, 0.38, 0.3]}
  - {id: stove, label: stove, center: [3.12, 5.63, 0.45], size: [0.6, 0.62, 0.9]}
  - {id: fridge, label: refrigerator, center: [3.85, 5.6, 0.9], size: [0.7, 0.68, 1.8]}
  - {id: bin_kitchen, label: trash can, center: [4.5, 5.7, 0.3], size: [0.35, 0.35, 0.6]}

  # Bedroom
  - {id: bed, label: bed, center: [7.45, 1.1, 0.28], size: [1.5, 2.05, 0.56]}
  - {id: pillow, label: pillow, center: [7.45, 0.35, 0.63], size: [0.7, 0.4, 0.15]}
  - {id: nightstand, label: nightstand, center: [8.6, 0.3, 0.27], size: [0.45, 0.42, 0.55]}
  - {id: bedside_lamp, label: lamp, center: [8.6, 0.3, 0.76], size: [0.22, 0.22, 0.42]}
  - {id: wardrobe, label: wardrobe, center: [6.16, 3.5, 1.0], size: [0.6, 1.2, 2.0]}
  - {id: desk, label: desk, center: [8.6, 4.6, 0.375], size: [0.7, 1.4, 0.75]}
  - {id: laptop, label: laptop, center: [8.6, 4.5, 0.86], size: [0.25, 0.35, 0.22]}
  - {id: mug_desk, label: mug, center: [8.5, 5.05, 0.8], size: [0.1, 0.1, 0.1]}
  - {id: chair_desk, label: chair, center: [7.9, 4.6, 0.48], size: [0.55, 0.55, 0.95], yaw: -0.2}
  - {id: bin_desk, label: trash can, center: [8.7, 3.6, 0.17], size: [0.28, 0.28, 0.34]}
  - {id: picture, label: picture, center: [5.87, 1.4, 1.5], size: [0.04, 0.8, 0.6]}
  - {id: suitcase, label: suitcase, center: [7.0, 5.75, 0.33], size: [0.45, 0.28, 0.66]}
  - {id: tv, label: tv, center: [5.71, 3.6, 1.35], size: [0.08, 1.1, 0.65]}
