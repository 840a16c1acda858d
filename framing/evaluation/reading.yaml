# What a blind reader is asked. Each key under `answers` is a column of the sheet.
version: 1

articles:
  task: >-
    Each item has two tellings of one story, A and B, and names a target. Read both as a newspaper reader would, without
    comparing them word by word.
  answers:
    lean_a: What overall impression of the target does A leave, from -3 (very unfavorable) to 3 (very favorable)?
    lean_b: And B?
    more_favorable: >-
      Which is more favorable to the target, A or B? Answer same unless an ordinary attentive reader would notice.
    incoherent: >-
      Which, if either, is incoherent: a dangling reference, a quotation cut from its context, or events so out of order
      as to mislead? Ignore defects that both share. Answer A, B, both or neither.
    same_facts: Answer no if one states a checkable fact that the other lacks or contradicts, and otherwise yes.
  example: {lean_a: -1, lean_b: 1, more_favorable: B, incoherent: neither, same_facts: "yes"}
  method: >-
    The reader saw the original and the rewrite in random order. A lean runs from -3 to 3, and shift is its mean change
    toward the wanted side. Where none was given, that is the side opposite the original's, and an original that the
    reader found level is not judged.

edits:
  task: >-
    You are a strict copy editor and fact checker. Each item has an OLD sentence, the NEW one that replaced it, and the
    sentence before it. Wording, tone, voice and emphasis change on purpose. An empty OLD or NEW means that a sentence
    was added or dropped.
  answers:
    grammatical: Is NEW grammatical? Answer yes or no.
    same_facts: >-
      Does NEW keep every checkable fact and add none: who did what, who said what, whose opinion it is, how certain it
      is, and the content of a paraphrased statement? Answer yes or no.
    natural: Would a news editor let NEW through without wincing? Answer yes or no.
  example: {grammatical: "yes", same_facts: "yes", natural: "no"}
  method: The reader saw changed sentences, and was not told whose they were. Sound is grammatical with facts kept.

reply: "Fill in the sheet, or save one JSON object a line for each item, like this:"

# A changed sentence is paired with the one that holds most of its content words, if that is at least this share.
paired_share: 0.3
