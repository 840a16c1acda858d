"""The Cue type, and the matchers that find cues."""
