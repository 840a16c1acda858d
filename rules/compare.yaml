# How `compare` decides that two outlets' sentences tell the same fact. docs/compare.md explains the method.
version: 1
settings:
  compare.likeness:
    # Two sentences are aligned from this likeness up. It starts as the cosine of their keys, each weighted by its rarity.
    least: 0.65
    # Names, titles and times count this share. The other keys that the two share must weigh `shared` together.
    setting: 0.4
    shared: 1.8
    # The likeness that a pair needs if it shares only two such keys.
    brief: 0.7
    # Added for each pair of neighbouring keys in common (up to `couples`), for a verb in common, and for two leads.
    couple: 0.03
    couples: 4
    same_act: 0.05
    both_leads: 0.15
    # Times the share of each sentence's main assertion that the other one has.
    point: 0.09
    # So many quoted words in a row are the same quotation, if they are this share of the shorter one.
    quoted_run: 6
    quoted_share: 0.3
    same_quotation: 0.2
    # A speaker whom the other sentence lacks, a verb that only one negates, only background in common, no name or
    # time in common, different weekdays, and two quotations in different words.
    other_speaker: -0.1
    other_polarity: -0.15
    other_point: -0.15
    other_setting: -0.1
    other_day: -0.15
    other_quotation: -0.15
    # A fact is one story's own if `own_words` of its keys, and `own_new` of their weight, are in no other story, and
    # less than `own_share` of that weight, and less than `own_most`, stands together in one.
    own_words: 3
    own_new: 0.55
    own_share: 0.3
    own_most: 2.5
lists:
  compare.empty_words: [be, have, do, get, not, n't, also, just, very, so, too, then, now, even, still, however, more, most,
    other, such, well, as, here, there, only, really, thing, mr., mrs., ms., say, tell, accord, "'s", "’s"]
