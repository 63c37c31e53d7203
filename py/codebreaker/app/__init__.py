"""The frame that every feature fits into: the model, messages, effects, registry and session."""
