"""The command line: `serve`, `build` and `solve`."""
