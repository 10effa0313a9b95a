"""Open the objects that a Python program holds: frames, relations, matrices and lists."""
