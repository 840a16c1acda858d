# Groups of head classes that the adjective scales share. None holds harm, which has no favorable wording.
version: 1
lists:
  adj.act: [$noun.plan, $noun.action, $noun.effort]
  adj.actor: [$noun.person, $noun.organization]
  adj.saying: [$noun.statement, tweet, post, language, tone, wording]
  # How these went is told by the adjective alone, so it gives way to a plain one.
  adj.showing: [quarter, year, season, month, week, start, finish, performance, showing, campaign, record, growth, sale,
    turnout, demand, earnings, debut, half]
  # What people do, say and get; and the things of which a word may be meant literally.
  adj.abstract: [$adj.act, $adj.saying, $noun.result, $noun.document, $noun.event, $noun.reputation]
  adj.literal: [$noun.body, $noun.nature, $noun.object]
