"""One folder a feature. Its `__init__` holds its spec, and `feature` leads to the rest."""
