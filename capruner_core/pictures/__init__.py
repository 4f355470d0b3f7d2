"""Show why an object was chosen: from above as a PNG, or in 3D."""
