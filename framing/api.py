"""The commands as functions, on one shared Engine with the bundled rules."""

from framing.pipeline.engine import Engine

shared_engine = Engine()

invert = shared_engine.invert
neutralize = shared_engine.neutralize
frame = shared_engine.frame
voice = shared_engine.voice
detect = shared_engine.detect
verify = shared_engine.verify
compare = shared_engine.compare
pipe = shared_engine.pipe
# `framing.facts` is the name of a subpackage.
list_facts = shared_engine.facts
