"""The interface as pure functions: a model, its updates and its views."""
