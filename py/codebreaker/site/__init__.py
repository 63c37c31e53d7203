"""The build. None of it is sent to the browser."""
