"""Time fimsql beside other miners. Run `python -m benchmarks --help`."""
