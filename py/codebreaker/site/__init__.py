"""The command line, the build and the local server. None of it is sent to the browser."""
