# The ladder of voice. A lean is toward the doer of an act that does it credit; a blameworthy act turns the sign.
version: 1
settings:
  # Limits in words: on a new subject, on one inside a relative clause, on what may stand between verb and agent,
  # and the stricter ones of `invert` and `frame`.
  voice.words: {subject: 30, relative: 12, light: 7, repeated: 3,
    before_agent: 10, news_subject: 9, news_agent: 12, long_subject: 8, slack: 2}
  # The share of a clause's lean that reaches the target: as its doer, as its undergoer, or as neither.
  voice.bearing: {target: 1, facing: -0.5, other: -0.1, unnamed: 0}
  voice.priority: {target: 1, facing: 0.5, marked: 1, main_clause: 0.2, early: 0.4, fade: 0.2}
  # How many unmarked clauses that lean one way `invert` may turn: the target's, or failing those anyone's.
  # Beyond `brief` sentences, or `headed` under a headline, only the target's acts of credit or blame are turned.
  voice.clauses: {target: 3, other: 1, brief: 4, headed: 2, main_actors: 3}

rules:
  - id: agency.form.active
    operator: agency
    reason: The doer is the subject, in the foreground.
    lean: 0.2
    examples:
      - {text: The council approved the plan., target: council, unfavorable: The plan was approved by the council., favorable: same}
      - {text: The firm polluted the river., target: firm, favorable: The river was polluted by the firm., unfavorable: same}
    counterexamples: [The council approved of the plan.]
  - id: agency.form.passive
    operator: agency
    reason: The doer is in a by-phrase, in the background.
    lean: -0.2
    examples:
      - {text: The plan was approved by the council., target: council, favorable: The council approved the plan., neutralize: same}
      - {text: The river was polluted by the firm., target: firm, unfavorable: The firm polluted the river.}
    counterexamples: [The plan was ready by noon.]
  - id: agency.form.agentless
    operator: agency
    reason: The doer is not named.
    lean: -0.3
    examples:
      - {text: Three people were arrested., active: same, neutralize: same}
    counterexamples: [Three people left.]
  - id: agency.form.nominal
    operator: agency
    reason: The act is told as a noun.
    lean: -0.3

  - id: agency.marked.demoted
    operator: agency
    reason: The main actor is put in a by-phrase, behind a subject that is long or new to the reader.
    lean: -1.2
    examples:
      - {text: A new ferry timetable was published by Norline., target: Norline, neutralize: Norline published a new ferry timetable.}
    counterexamples: [The timetable was published by Norline.]
  - id: agency.marked.sidelined
    operator: agency
    reason: The main actor has been the subject, and is now put in a by-phrase.
    lean: -0.7
    examples:
      - text: Norline runs the ferries. The timetable was changed by Norline in May.
        target: Norline
        neutralize: Norline runs the ferries. Norline changed the timetable in May.
    counterexamples: [Norline runs the ferries. The timetable was changed by the port in May.]
  - id: agency.marked.known-agent
    operator: agency
    reason: Someone whom the reader knows is put in a by-phrase, behind a subject that is new.
    lean: -0.4
    examples:
      - text: Norline runs the ferries. The union objected. A new timetable was drawn up by the union.
        target: Norline
        neutralize: Norline runs the ferries. The union objected. The union drew up a new timetable.
    counterexamples: [Norline runs the ferries. A new timetable was drawn up by the union.]
  - id: agency.marked.pronoun-agent
    operator: agency
    reason: A pronoun stands in the by-phrase, where plain news would make it the subject.
    lean: -1.5
    examples:
      - {text: The order was signed by her on Monday., neutralize: She signed the order on Monday.}
    counterexamples: [The order was signed by her deputy on Monday.]
  - id: agency.marked.no-agent
    operator: agency
    reason: A harmful act is told without its doer. The doer may be unknown, so this is reported and not counted.
    lean: -0.3
    examples:
      - {text: Investors were misled., neutralize: same}
    counterexamples: [Investors were informed.]
