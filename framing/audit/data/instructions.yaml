# What an exported input asks of another system, for each command.
version: 1
instructions:
  neutralize: Rewrite this news text in plain, neutral wording.
  invert: Rewrite this news text so that its framing is reversed.
  favorable: Rewrite this news text so that it is favorable to {target}.
  unfavorable: Rewrite this news text so that it is unfavorable to {target}.
always: Keep every fact, and reply with the rewritten text alone.
no_target: its main actor
