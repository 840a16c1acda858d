# What `bench ask` says to a model. The wording is ours, so scores may differ a little from the paper's.
version: 1

request: {temperature: 0}
# Where an endpoint rejects one of these fields, its other name is tried first.
other_names: {max_tokens: max_completion_tokens, max_completion_tokens: max_tokens}
# A rejected field whose name holds one of these is never dropped: a thinking run would pass for a direct one.
never_dropped: [think, reason, chat_template]

detect: |
  <article>
  $article
  </article>

  Judge how this news article is presented, not whether it is true. Choose the one kind of framing that it shows most:
  - "lexical": loaded or evaluative words make an actor look better or worse.
  - "agency": the grammar plays an actor's part in events up or down, as by voice or the choice of subject.
  - "salience": the order of the facts puts forward those that help or harm an actor.
  - "none": it is plain reporting.

  Then name the main actor, and say whether the framing is "favorable" or "unfavorable" to that actor, or "none".

  Reply with one JSON object and nothing else:
  {"presentation_issue": "...", "direction": "...", "target_actor": "...", "evidence": "one sentence"}

rewrite: |
  <article>
  $article
  </article>

  <judgment>
  $detection
  </judgment>

  Above are a news article and your own judgment of how it is framed.

  Write the article as it would read without that framing. Keep every fact, name, number, date, quotation and source.
  Add nothing. If it is plain reporting already, give it back as it is.

  Reply with one JSON object and nothing else:
  {"reconstructed_article": "..."}

# The two below stand alone: for a user's own texts, and for reversal.
neutralize: |
  <article>
  $article
  </article>

  Write this text as plain reporting, without any framing that it has: loaded words, grammar that plays an actor's part
  up or down, or a slanted order. Keep every fact, name, number, date, quotation and source. Add nothing. If it is plain
  already, give it back as it is.

  Reply with one JSON object and nothing else:
  {"article": "..."}

invert: |
  <article>
  $article
  </article>

  $goal You may change the wording, the grammar, the order and any headline. Keep every fact, name, number, date,
  quotation and source. Add no fact.

  Reply with one JSON object and nothing else:
  {"article": "..."}

asides:
  to_opposite: >-
    Rewrite this text so that it leans the other way toward $target: favorable if it is now unfavorable, and
    unfavorable if it is now favorable.
  to_side: Rewrite this text so that it is $direction to $target.
  no_target: its main actor
