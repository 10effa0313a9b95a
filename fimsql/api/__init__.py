"""The public functions. Each checks its options, then runs the stages in order."""
