"""The page sends an intent and gets back a view and what to store. It holds no rule."""
