"""The layers of an Article. Each is the one home of its concept."""
