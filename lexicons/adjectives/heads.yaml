# Groups of head classes that the adjective scales share. None holds harm, which has no favorable wording.
version: 1
lists:
  adj.act: [$noun.plan, $noun.action, $noun.effort]
  adj.actor: [$noun.person, $noun.organization]
  adj.saying: [$noun.statement, tweet, post, language, tone, wording]
