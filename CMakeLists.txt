cmake_minimum_required(VERSION 3.16)
project(capruner_ros)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(std_msgs REQUIRED)

# The services lie in msg/srv. "folder:path" tells rosidl where their relative path starts.
file(GLOB messages RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS msg/*.msg)
file(GLOB services RELATIVE ${PROJECT_SOURCE_DIR}/msg CONFIGURE_DEPENDS msg/srv/*.srv)
list(TRANSFORM services PREPEND ${PROJECT_SOURCE_DIR}/msg:)
rosidl_generate_interfaces(${PROJECT_NAME} ${messages} ${services}
  DEPENDENCIES builtin_interfaces geometry_msgs std_msgs
)

# Before Lyrical, ament_python_install_package(capruner_ros) clashes with the generated package of
# that name. So our modules are installed beside the generated ones, under its __init__.py.
ament_get_python_install_dir(python_dir)
install(DIRECTORY capruner_core training/capruner_training DESTINATION ${python_dir}
  PATTERN __pycache__ EXCLUDE)
file(GLOB subpackages CONFIGURE_DEPENDS capruner_ros/*/__init__.py)
list(TRANSFORM subpackages REPLACE "/__init__.py$" "")
install(DIRECTORY ${subpackages} DESTINATION ${python_dir}/${PROJECT_NAME}
  PATTERN __pycache__ EXCLUDE)
file(GLOB modules CONFIGURE_DEPENDS capruner_ros/[a-z]*.py)
install(FILES ${modules} DESTINATION ${python_dir}/${PROJECT_NAME})

install(PROGRAMS scripts/capruner scripts/capruner_node DESTINATION lib/${PROJECT_NAME})
install(DIRECTORY config examples launch DESTINATION share/${PROJECT_NAME}
  PATTERN __pycache__ EXCLUDE)

if(BUILD_TESTING)
  find_package(launch_testing_ament_cmake QUIET)
  if(launch_testing_ament_cmake_FOUND)
    add_launch_test(test/ros/launch_scenarios.py TIMEOUT 300)
  endif()
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
