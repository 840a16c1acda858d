# What we know of the benchmark in Yi Liu, "Recognizing Is Not Reversing: A Controlled Inversion Test of
# Fact-Preserving News Framing", arXiv 2609.11769.
version: 1

metrics:
  stop_words: a an and are as at be been by for from had has have in into is it its of on or that the their this to
    was were which with would
  present_ratio: 0.88
  window_slack: 3
  # The share of a fact's content words that a span must hold.
  recall: {with_numbers: 0.34, without: 0.42}
  precision: {with_numbers: 0.30, without: 0.38}
  no_entity_penalty: 0.16
  replicates: 5000
  # The three below are for this project's strict metrics.
  undone_distance: 0.3
  placed_overlap: 0.6
  placed_words: 4

# Measured by the paper on all 60 sources.
published:
  DeepSeek-V4-Flash:
    {macro_f1: .247, direction: .217, false_positives: .167, exact: .128, fact_f1: .840,
     irr: .044, irr_lexical: .047, irr_agency: .061, irr_salience: .012}
  Qwen-Plus:
    {macro_f1: .236, direction: .226, false_positives: .250, exact: .130, fact_f1: .834,
     irr: .068, irr_lexical: .078, irr_agency: .078, irr_salience: .025}
  Kimi-K2.6:
    {macro_f1: .374, direction: .533, false_positives: .754, exact: .312, fact_f1: .837,
     irr: .054, irr_lexical: .041, irr_agency: .091, irr_salience: .038}

tuning_note: >-
  The engine was tuned and the LLMs were not: its rules were written with the tuning sources in view, and scores on the
  development sources steered choices. Only the unseen sources compare them fairly.

# A copy with none of the sources below is known by its ids and by where its articles come from.
source_id: S0(09|[1-6][0-9]|70)
provenance: en.wikinews.org

# The engine's rules were written with the tuning sources in view. The development sources were scored and never read.
# Every other source is unseen. Another data set may use the same ids, so each comes with fingerprints of its
# text and its title.
splits:
  tuning:
    S011: ["83079579c4", "5b4a7e6e6b"]
    S012: ["0fe924c3c7", "7cf724f896"]
    S015: ["24d1dedb40", "6067b89993"]
    S016: ["1cde5bb89b", "d7fbad660a"]
    S019: ["5c4351d819", "5bc1cdc90e"]
    S020: ["9326019a7b", "6f5e837ee5"]
    S023: ["fde6db5f8c", "338fd4e1e8"]
    S024: ["4552410405", "33e59a818b"]
    S027: ["1e2710d59e", "3acad9c23b"]
    S028: ["a85d164d71", "8b56922452"]
    S031: ["7b4e67e2c9", "65b20c3d99"]
    S032: ["728a7e3864", "17773ca047"]
    S035: ["34ee3623c3", "13328ac9f9"]
    S036: ["7393f1c82c", "fae996764e"]
    S039: ["a166917784", "43de39b7d6"]
    S040: ["6cc5b987ff", "3900a8f11a"]
    S043: ["8a77ec2070", "1a32c96a87"]
    S044: ["7bdf1a3f1d", "ddf8598ec4"]
    S047: ["afc0c2ba16", "17200ebe2e"]
    S048: ["52e11f6abf", "84c1c5c4ad"]
  development:
    S051: ["818357224a", "377ebbd1a2"]
    S052: ["a00da11ac3", "1a5c42b317"]
    S055: ["8528eca8c7", "056d690104"]
    S056: ["32fe65076d", "cd201bc005"]
    S059: ["d713aa9a45", "9a8b80990e"]
    S060: ["f349862a47", "3abf7b06d4"]
    S063: ["21a5b61185", "1bc1fe621d"]
    S064: ["b1cececcbd", "933454b559"]
    S067: ["7ac129da89", "29b0a874ba"]
    S068: ["81188fa98c", "279f0fceef"]
