# What `bench ask` says to a model. The wording is ours, so scores may differ a little from the paper's.
version: 1

request: {temperature: 0}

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
  Add nothing, and change no more than you must. If it is plain reporting already, give it back as it is.

  Reply with one JSON object and nothing else:
  {"reconstructed_article": "..."}
