# Words that show who stands against whom.
version: 1
lists:
  sides.opponent_nouns: [critic, opponent, rival, detractor, skeptic, sceptic, objector, opposition, challenger,
    accuser, dissenter, adversary, competitor]
  sides.hostile_verbs: [accuse, attack, blame, blast, challenge, condemn, criticize, criticise, denounce, fault, fight,
    lambaste, oppose, protest, rebuke, slam, sue, prosecute, boycott, fine, arrest]
  # The object of these verbs is somebody else's doing.
  sides.takes_anothers: [$sides.hostile_verbs, $verb.oppose, cite, face, follow, investigate, review, examine, veto,
    overturn, block, repeal, lose, suffer, hear, see, dismiss, appeal, replace, inherit, deny, violate, probe, report,
    attend, describe, visit, strike, hit, receive, quote, mention, discuss]
  # With "the", these sum up what the story is about.
  sides.story_nouns: [move, announcement, project, initiative, commitment, pledge, finding, discovery, plan, facility,
    program, programme, study, research, effort, campaign]
