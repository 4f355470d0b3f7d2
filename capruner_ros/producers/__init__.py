"""The types of message that `detections_topic` takes, one module for each family."""

from capruner_ros.producers import depthai, vision, yolo, zed

PRODUCERS = {
    producer.type_name: producer
    for family in (vision, yolo, zed, depthai)
    for producer in family.PRODUCERS
}
