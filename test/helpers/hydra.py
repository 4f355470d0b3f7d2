"""A named Hydra graph of three rooms."""

import numpy as np
import spark_dsg as dsg

OBJECT_NAMES = {1: "chair", 2: "dining_table", 3: "bed", 4: "refrigerator", 5: "lamp"}
ROOMS = {
    "kitchen": [(1, (1, 1, 0.45)), (2, (2, 1, 0.4)), (4, (3, 3, 0.9))],
    "bedroom": [(1, (7, 1, 0.45)), (3, (8, 2.5, 0.3)), (5, (6.5, 3, 0.8))],
    "office": [(1, (13, 1, 0.45)), (5, (14, 3, 0.8))],
}
SIZES = {
    1: (0.5, 0.5, 0.9),
    2: (1.2, 0.8, 0.8),
    3: (2, 1.5, 0.6),
    4: (0.7, 0.7, 1.8),
    5: (0.3, 0.3, 1.6),
}


def house(*, named=True):
    graph, count = dsg.DynamicSceneGraph(), 0
    for number, objects in enumerate(ROOMS.values()):
        room, room_id = dsg.RoomNodeAttributes(), dsg.NodeSymbol("R", number)
        room.semantic_label = number
        graph.add_node(dsg.DsgLayers.ROOMS, room_id, room)
        for label, center in objects:
            place, item = dsg.PlaceNodeAttributes(), dsg.ObjectNodeAttributes()
            place.position = item.position = np.array(center, dtype=float)
            item.semantic_label = label
            item.bounding_box = dsg.BoundingBox(np.array(SIZES[label]), np.array(center), 0.25)
            place_id, item_id = dsg.NodeSymbol("p", count), dsg.NodeSymbol("O", count)
            graph.add_node(dsg.DsgLayers.PLACES, place_id, place)
            graph.add_node(dsg.DsgLayers.OBJECTS, item_id, item)
            graph.insert_edge(room_id, place_id)
            if label != 5:  # Hydra often leaves an object without a place
                graph.insert_edge(place_id, item_id)
            count += 1
    if named:
        graph.set_labelspace(dsg.Labelspace(OBJECT_NAMES), 2, 0)
        graph.set_labelspace(dsg.Labelspace(dict(enumerate(ROOMS))), 4, 0)
    return graph
