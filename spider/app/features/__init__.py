"""The features, each with its state, its intents, its background work and its part of the view."""
