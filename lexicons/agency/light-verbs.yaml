# The verb behind a noun that follows a light verb: "made a *pledge* to", "carried out an *inspection* of".
version: 1
maps:
  verb_of_noun: {acquisition: acquire, admission: admit, agreement: agree, analysis: analyze, announcement: announce,
    appeal: appeal, approval: approve, arrest: arrest, assessment: assess, attempt: attempt, audit: audit,
    authorization: authorize, backing: back, claim: claim, closure: close, commitment: commit, confirmation: confirm,
    construction: construct, decision: decide, declaration: declare, demolition: demolish, deployment: deploy,
    development: develop, donation: donate, endorsement: endorse, evacuation: evacuate, evaluation: evaluate,
    examination: examine, expansion: expand, hope: hope, implementation: implement, inspection: inspect,
    installation: install, introduction: introduce, investigation: investigate, launch: launch, offer: offer,
    pledge: pledge, promise: promise, proposal: propose, purchase: purchase, recommendation: recommend, removal: remove,
    renovation: renovate, request: request, restoration: restore, review: review, sale: sell, search: search,
    statement: state, suggestion: suggest, support: support, survey: survey, vow: vow, warning: warn}
