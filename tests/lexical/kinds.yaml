# Kinds of fault in wording. `same` comes back from `neutralize` and `invert` as it went in; `keeps` names the words
# that both must leave; `plain` gives the result of `neutralize`.
someone-elses-opinion:
  keeps:
    - [Holt said the mayor had made a brilliant decision and a bold promise., [brilliant, bold]]
    - [The union condemned the disastrous merger., [disastrous]]
    - [The union is angry about the disastrous merger., [disastrous]]
    - [The jury found that the pilot recklessly ignored the signal., [recklessly]]
    - [Reed was panned for his dismal performance in the debate., [dismal]]
    - [The tenants accused the landlord of a shameful cover-up., [shameful]]
    - ["In her view, the council made a reckless decision.", [reckless]]
    - ["To critics, the council made a reckless decision.", [reckless]]
    - [The mayor drew criticism for her reckless spending., [reckless]]
    - [Voss blamed the deficit on the reckless expansion., [reckless]]
    - [Supporters praised the visionary plan., [visionary]]
    - [Residents think the council foolishly sold the park., [foolishly]]
    - [The lawsuit alleges that the firm recklessly slashed its safety budget., [recklessly, slashed]]
    - ["According to the union, the board made a disastrous choice.", [disastrous]]
    - [Holt told reporters that the council had slashed the budget in a reckless move., [reckless]]
    - ["Holt wrote in a letter: The board made a reckless decision.", [reckless]]
    - ["Q: Why did you leave?\nA: They made a reckless decision.\nQ: When?\nA: In May.", [reckless]]
    - [The senator warned of a disastrous shortfall., [disastrous]]
    - [Voters were told that the wasteful project would end., [wasteful]]
    - [The editorial argued the reckless plan would fail and called for a bold rethink., [reckless, bold]]
    - ["As some members grumbled that Holt caved, the council met.", [caved]]
    - [Officials blamed Skarra's intransigence for the failure of the talks., [intransigence]]
    - [Prosecutors said they had confirmed that the claims were false., [confirmed]]
    - [Holt sought to portray Lund as a liar., [portray]]
    - [The court upheld a law pushed through by Gov. Ida Holt., [pushed]]
    - [The ministers deplored the imbalance., [deplored]]
modifier-that-is-all-that-is-said:
  same:
    - An eloquent speaker, Holt won the seat in May.
    - Holt has a history of bombastic remarks.
    - Holt apologized in her brash style.
modifier-that-restricts:
  same:
    - The charter forbids wasteful spending.
    - The lender was fined for reckless lending.
    - The coach was fired over his reckless comments.
    - Auditors found wasteful spending at three agencies.
    - The trust is looking for an ambitious project.
    - The repairs will be finished promptly.
    - The delay was due to sloppy paperwork.
    - The hall has an impressive ceiling.
    - The budget was not slashed.
    - The firm avoided costly mistakes.
    - The rules are meant to deter reckless trading.
    - The minister denies making any outrageous remarks.
    - The board hardly ever backs ambitious projects.
    - The senator voted against draconian penalties.
    - The audit found no evidence of wasteful spending.
    - The agency cracks fraud cases and discourages reckless borrowing.
    - The county stopped short of drastic cuts.
    - Reckless drivers pay higher premiums.
    - The fund invests only in innovative firms.
    - The law protects tenants from outrageous fees.
    - The bill aims to prevent disastrous floods.
    - The mayor has yet to offer a compelling argument.
modifier-after-an-ordinal:
  same:
    - It was her second brilliant novel.
    - The vote was the board's third disastrous decision this year.
    - That was the team's only impressive win.
    - It is the latest ambitious project in the port.
    - The fire was the worst horrific accident in the mine.
    - It was the 12th humiliating defeat for the club.
    - The council made another reckless decision.
modifier-that-carries-a-fact:
  keeps:
    - [The firm foolishly paid just under $3 million and slashed its budget., [just under]]
    - [The reckless mayor won by just over 200 votes., [just over]]
    - [The reckless clerk filed a dated receipt., [dated]]
    - [The reckless firm left its outstanding invoices unpaid., [outstanding]]
    - [The reckless editor printed an unflattering photo., [unflattering]]
    - [The reckless editor wrote to prominent donors., [prominent]]
    - [The reckless minister held several key posts., [key]]
    - [The reckless driver is in critical condition., [critical]]
phrase-left-empty:
  plain:
    - [The senator ran a disastrous campaign., The senator ran a poor campaign.]
    - [The bank posted a stellar result., The bank posted a strong result.]
    - [The team had a dismal season., The team had a poor season.]
    - [The road saw a staggering number of delays., The road saw a large number of delays.]
    - [The storm did devastating damage to the reckless firm., The storm did severe damage to the firm.]
    - [The builders did a superb job., The builders did a good job.]
    - [The cause was the weather and her lackluster campaign., The cause was the weather and her weak campaign.]
  same:
    - The bishop behaved admirably.
    - He was an extraordinary son and brother.
    - It was a wise choice by the coach.
    - The senator finished a disappointing third.
    - The envoy gave respectful but blunt advice.
    - The envoy is a brilliant man.
    - The sale was a reckless move.
clause-with-a-fact:
  same:
    - Workers lifted the floor, exposing a weakness in the main beam.
    - The bank released the emails, revealing the failure of its alarm system.
    - The team published the scans, showing the extent of the tumor.
    - Reflecting on her years of struggle in the mines, she backed the bill.
    - The ministry issued a map, highlighting the lack of clinics in the north.
    - The inquiry ended on Monday, underlining flaws in the ferry's steering gear.
    - The city shut the bridge, raising concerns about ambulance access.
    - The firm hired two guards, a response to the failure of its locks.
literal-sense:
  same:
    - The crew towed a bullet-riddled van.
    - The rebels fought the internationally recognized government.
    - The city built a dedicated hospital.
    - The airline removed an unruly passenger.
    - The court upheld the standard.
    - A protester spat at an officer outside the hall.
    - The hunters butchered the elk.
    - The van did a U-turn on the highway.
    - The paramedic made the pronouncement of death at noon.
    - The Senate passed a watered-down bill.
    - Far from inspiring confidence, Holt left.
    - The inmate lashed out at an officer with a razor.
    - The drunk hit out at a paramedic and split her lip.
    - The mob laid into the driver with clubs.
    - The bull tore into the farmer.
    - The customer lashed out at the cashier, punching him twice.
    - The horse lashed out at the groom.
    - The wrestler slammed his opponent onto the mat.
    - The miners blasted the rock face.
    - The chef grilled the fish.
    - The sailor secured the boat to the pier.
    - The soldiers secured the town.
    - The hiker stumbled on a root.
    - The board chose to sell the site, but the sale fell through.
    - The car was rammed into a wall.
    - The convoy came under fire from rebels.
name:
  same:
    - Bold Ventures hired a lawyer on Monday.
    - Brilliant Minds opens on Friday.
    - Dismal Swamp drew 400 visitors.
    - Infamous returns to the stage in May.
    - The band Reckless Love played on Friday.
    - Fearless tops the chart this week.
    - Superb Foods recalled its soup.
    - Ambitious Kitchen published a recipe.
    - She starred in Outrageous Fortune.
    - Stellar Bank opened a branch.
    - Drudge said the vote was close.
construction-that-does-not-fit:
  plain:
    - [The governor backtracked on the toll., The governor changed position on the toll.]
    - [The mayor fired off an email to her staff., The mayor sent an email to her staff.]
    - [The coach bragged to reporters that he was rich., The coach told reporters that he was rich.]
    - [The senator railed against the fee., The senator criticized the fee.]
    - [The board caved to the pressure., The board yielded to the pressure.]
    - [She announced a ferry program to be unveiled at the summit., She announced a ferry program to be presented at the summit.]
  same:
    - The mayor tried to calm the uproar among tenants.
    - The mayor proclaimed the visitor unwelcome.
    - The author claims to be a doctor.
article-before-a-word:
  plain:
    - [The lab began an ambitious mRNA trial., The lab began an mRNA trial.]
    - [The firm signed a reckless NDA deal., The firm signed an NDA deal.]
    - [The city backed an ambitious NATO plan., The city backed a NATO plan.]
    - [The town made a reckless $8 million purchase., The town made an $8 million purchase.]
    - [The firm made a reckless iPhone decision., The firm made an iPhone decision.]
    - [The city backed a reckless X-ray plan., The city backed an X-ray plan.]
    - [The city backed an ambitious eSports plan., The city backed an eSports plan.]
    - ["BOARD MAKES A RECKLESS OFFER\n\nThe board met.", "BOARD MAKES AN OFFER\n\nThe board met."]
reporters-idiom:
  plain:
    - [The minister came under fire over the delay., The minister faced criticism over the delay.]
    - [The senator is under fire for her vote., The senator is facing criticism for her vote.]
    - [Police cracked down on illegal parking., Police took action against illegal parking.]
    - [The so-called experts met on Monday., The experts met on Monday.]
    - [The governor refused to answer questions., The governor declined to answer questions.]
    - [The mayor attempted to justify the fee., The mayor sought to justify the fee.]
    - [Holt mocks the tax plan., Holt criticizes the tax plan.]
    - [The mayor doubled down on the plan., The mayor stood by the plan.]
word-in-another-construction:
  same:
    - The board previously insisted on an unrestricted six-month training wage that could be paid any time a worker of any age took a new job.
    - The leading 15 players will earn a place on the tour.
    - It may be years before the town can fully use the aid effectively.
    - Landmark agent Per Lund sold the flock.
    - '"How about a ferry to the moon?" quipped Holt.'
    - Gold has tumbled below $600 an ounce, but one market analyst rejects claims the commodities boom is almost over.
    - The town placed a number of forest certification schemes on probation.
    - No agencies are working on a comprehensive strategy.
    - The total excluded extraordinary gains from the sale.
    - The order drew an immediate backlash from governors.
    - The bank feared the market uproar.
    - Gold rose after a spate of buying.
    - Residents cautiously welcomed the plan.
    - Mr Holt is reviewing the scheme.
    - The officers were doubling down on searches near the pier.
  plain:
    - [The firm stirred up tensions in Orby., The firm caused tensions in Orby.]
    - [The report was unveiled at a forum., The report was presented at a forum.]
    - ["Greens hit out at inquiry rejection\n\nThe party spoke on Monday.", "Greens criticize inquiry rejection\n\nThe party spoke on Monday."]
  keeps:
    - [The president is all but declaring the ambassador to be unwelcome., [declaring]]
    - [An inmate was sentenced to four years after admitting he gave a false tip., [admitting]]
word-that-the-sentence-needs:
  same:
    - The agency does a first-rate job.
    - Orby became the world's pre-eminent port.
    - In spite of some crazy combinations, there was much to admire.
    - The magazine has raised the ire of its advertisers.
  plain:
    - ["The bank defended the move, saying it had cut rates, noting that the market was calm.", "The bank defended the move, saying it had cut rates, noting that the market was calm."]
    - ["The House voted, casting a solid 382-37 vote for the bill.", "The House voted, casting a 382-37 vote for the bill."]
    - [Mr Holt slammed the plan., Mr Holt criticised the plan.]
    - [Mr. Holt slammed the plan., Mr. Holt criticized the plan.]
    - ["A defiant Holt pleaded her case on Monday.", "A defiant Holt pleaded her case on Monday."]
    - ["We noted with delight that the pier was open.", "We noted with delight that the pier was open."]
words-that-others-hang-on:
  same:
    - Holt suffered an embarrassing, if predictable, defeat.
    - Holt gave a rambling, at times incoherent speech.
    - Holt signed a costly, complex, and controversial housing plan.
    - The embattled (and unpopular) police chief resigned.
    - Lund turned a small problem into a massive one.
    - The party sent money to embattled incumbents but not to safe ones.
    - Perhaps unsurprisingly, Holt voted against it.
    - Unfortunately for Holt, the judge disagreed.
    - Lund once worked at the notorious Enron.
    - Just 40 people came.
    - "Judge Tosses Voter Law, Doubts Attorney General's Fraud Claims\n\nA judge ruled on Monday."
    - Holt showed appalling judgment in keeping him.
    - "\"Good luck with that,\" Holt scoffed at a news conference."
    - The charges were made sincerely, not for gain.
    - The tax will not raise enough to significantly reduce the deficit.
    - Holt is a bad character, an awful role model for her kids.
    - The city cracked down on protesters and on street vendors.
    - Lund went on a tirade about the press.
    - The cost has ballooned out of control.
    - Critics slammed the plan.
    - Holt remains under fire over the contract.
    - Holt cruised to victory on Tuesday.
    - "\"That is false,\" Holt shot back at the senator."
    - The report found that she had spent $300 on unjustified flights.
    - The district has the kind of charming suburbs where the party has lost.
  keeps:
    - [Holt conceded that the rollout was late but insisted that it would improve., [conceded]]
  plain:
    - [Mayor Ida Holt spoke. Voters met the embattled Holt., Mayor Ida Holt spoke. Voters met Holt.]
    - [Ida Holt spoke. The embattled Holt campaign released a statement., Ida Holt spoke. The Holt campaign released a statement.]
    - [Holt attended a lavish $500-per-person dinner., Holt attended a $500-per-person dinner.]
    - [Holt flip-flopped on the pier., Holt changed position on the pier.]
    - [Lund raised a stunning $18 million last quarter., Lund raised $18 million last quarter.]
    - [The bill passed by a mere one vote., The bill passed by one vote.]
    - [The city spent a whopping million dollars on travel., The city spent a million dollars on travel.]
what-somebody-holds-against-another:
  same:
    - Lund was censured for making inflammatory comments.
    - Voters are tired of divisive politics.
    - The audit found egregious violations at three shelters.
    - "Holt's verdict was blunt: a disastrous bill written by lobbyists."
    - As Holt put it, the city had a disastrous year.
    - Protesters demanded an end to the cruel policy.
    - The rule lets the chair remove speakers who make inflammatory remarks.
    - The project came at a staggering cost.
word-that-a-further-word-makes-the-point:
  same:
    - Even a superficial analysis showed the gap.
    - When used responsibly, the fund helps towns.
    - The port gave economically-driven aid to Skarra.
    - The club has achieved iconic status.
word-of-another-class:
  same:
    - The port plans to keep the boats out of the bay, alarming fishing groups.
