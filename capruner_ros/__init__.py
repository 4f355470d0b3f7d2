"""The ROS 2 node, and bag replay through the same pipeline."""

from pkgutil import extend_path

# The generated `msg` and `srv` packages lie in the install space, which this folder can hide.
__path__ = extend_path(__path__, __name__)
