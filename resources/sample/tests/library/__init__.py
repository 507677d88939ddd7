"""The test library: every function that a test step may call."""
