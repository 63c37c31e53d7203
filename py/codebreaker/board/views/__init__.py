"""Functions from the model to HTML. The build calls them too, for the first screen."""
