"""The commands as functions, on one shared Engine with the bundled rules."""

from framing.pipeline.engine import Engine

_engine = Engine()

invert = _engine.invert
neutralize = _engine.neutralize
frame = _engine.frame
voice = _engine.voice
detect = _engine.detect
verify = _engine.verify
# `framing.facts` is the name of a subpackage.
list_facts = _engine.facts
