# Every parameter, at its default. docs/interface.md says what each does.
# The launch file offers each one that is listed here as an argument.
/**:
  ros__parameters:
    # Model
    model: ""
    device: "auto"
    threads: 1

    # Topics. An empty one is not used.
    detections_topic: "detections"
    scene_graph_topic: "scene_graph"
    hydra_topic: "/hydra/backend/dsg"
    label_info_topic: "auto"
    camera_info_topic: "auto"
    depth_topic: "auto"
    color_topic: "auto"
    cloud_topic: ""
    grid_topic: "map"
    target_topic: "target_pose"
    goal_topic: ""

    # Frames
    map_frame: "map"
    odom_frame: "odom"
    robot_frame: "base_link"
    transform_timeout: 0.5

    # Object map
    label_file: ""
    hydra_label_file: ""
    default_label: ""
    min_score: 0.0
    confirmations: 3
    horizontal_fov: 60.0
    vertical_fov: 45.0
    max_range: 5.0
    find_rooms: true
    map_file: ""
    save_period: 60.0

    # Stand-off pose
    robot_radius: 0.3
    robot_height: 1.2
    standoff_distance: 0.7
