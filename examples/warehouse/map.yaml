# A warehouse of 24 x 15 m, with a detector's labels. Its three docks are in the south wall.
objects:
  - {id: dock_1, label: dock_door, center: [4, 0.05, 1.5], size: [2.8, 0.1, 3]}
  - {id: dock_2, label: dock_door, center: [9, 0.05, 1.5], size: [2.8, 0.1, 3]}
  - {id: dock_3, label: dock_door, center: [15, 0.05, 1.5], size: [2.8, 0.1, 3]}

  - {id: rack_a, label: pallet_rack, center: [3, 11, 2], size: [1.1, 7, 4]}
  - {id: rack_b, label: pallet_rack, center: [7, 11, 2], size: [1.1, 7, 4]}
  - {id: rack_c, label: pallet_rack, center: [11, 11, 2], size: [1.1, 7, 4]}

  - {id: pallet_in, label: pallet, center: [3.6, 2.2, 0.55], size: [0.8, 1.2, 1.1]}
  - {id: pallet_out, label: pallet, center: [15.4, 2, 0.7], size: [0.8, 1.2, 1.4]}
  - {id: pallet_wrapper, label: pallet, center: [18, 5.2, 0.6], size: [1.2, 0.8, 1.2]}
  - {id: pallet_held, label: pallet, center: [22.9, 13.9, 0.4], size: [1.2, 0.8, 0.8]}
  - {id: pallet_empty, label: pallet, center: [0.8, 5, 0.075], size: [0.8, 1.2, 0.15]}

  - {id: forklift_charging, label: forklift, center: [14.5, 13, 1.1], size: [2.4, 1.2, 2.2], yaw: 1.57}
  - {id: forklift_dock, label: forklift, center: [9.2, 3.2, 1.1], size: [2.4, 1.2, 2.2], yaw: -1.4}
  - {id: charger, label: charging_station, center: [14.5, 14.7, 0.7], size: [0.8, 0.4, 1.4]}
  - {id: jack_dock, label: pallet_jack, center: [5.3, 2, 0.6], size: [0.55, 1.6, 1.2]}
  - {id: jack_scale, label: pallet_jack, center: [12.6, 5.4, 0.6], size: [1.6, 0.55, 1.2]}
  - {id: lift, label: scissor_lift, center: [5, 13.5, 1.1], size: [0.8, 1.9, 2.2]}
  - {id: scale, label: floor_scale, center: [12.4, 4, 0.05], size: [1.5, 1.5, 0.1]}
  - {id: wrapper, label: stretch_wrapper, center: [19.8, 5.2, 1.2], size: [1.7, 1.7, 2.4]}
  - {id: baler, label: baler, center: [23.2, 1.2, 1.2], size: [1.2, 1.6, 2.4]}

  - {id: ibc_north, label: ibc_tote, center: [18.2, 14.2, 0.58], size: [1, 1.2, 1.16]}
  - {id: ibc_south, label: ibc_tote, center: [0.7, 0.8, 0.58], size: [1, 1.2, 1.16]}
  - {id: drum, label: drum, center: [19.4, 14.4, 0.45], size: [0.6, 0.6, 0.9]}

  - {id: cage_returns, label: roll_cage, center: [21.8, 10.4, 0.85], size: [0.8, 0.7, 1.7]}
  - {id: cage_waste, label: roll_cage, center: [21.7, 1, 0.85], size: [0.8, 0.7, 1.7]}
  - {id: cage_picking, label: roll_cage, center: [9, 8.2, 0.85], size: [0.7, 0.8, 1.7]}

  - {id: table_printer, label: packing_table, center: [23.4, 7, 0.45], size: [0.9, 2, 0.9]}
  - {id: table_returns, label: packing_table, center: [23.4, 10.2, 0.45], size: [0.9, 2, 0.9]}
  - {id: printer, label: label_printer, center: [23.5, 6.4, 1.03], size: [0.3, 0.25, 0.26]}
  - {id: box_packing, label: box, center: [23.3, 7.4, 1.05], size: [0.4, 0.5, 0.3]}
  - {id: box_pallet, label: box, center: [15.4, 2, 1.55], size: [0.4, 0.5, 0.3]}

  - {id: extinguisher_dock, label: fire_extinguisher, center: [6.5, 0.15, 1], size: [0.2, 0.2, 0.6]}
  - {id: extinguisher_charger, label: fire_extinguisher, center: [15.8, 14.85, 1], size: [0.2, 0.2, 0.6]}
  - {id: first_aid, label: first_aid_kit, center: [23.9, 4.4, 1.5], size: [0.15, 0.4, 0.3]}
