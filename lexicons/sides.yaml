# Words that show who stands against whom.
version: 1
lists:
  sides.opponent_nouns: [critic, opponent, rival, detractor, skeptic, sceptic, objector, opposition, challenger,
    accuser, dissenter, adversary, competitor]
  sides.hostile_verbs: [accuse, attack, blame, blast, challenge, condemn, criticize, criticise, denounce, fault, fight,
    lambaste, oppose, protest, rebuke, slam, sue, prosecute, boycott, fine, arrest]
