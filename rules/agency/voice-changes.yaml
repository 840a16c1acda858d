# Each move on the ladder of voice, with the kinds of clause that it handles.
version: 1
rules:
  - id: agency.voice.to-passive
    operator: agency
    reason: The passive moves the doer to the background.
    examples:
      - {text: Police dispersed protesters., passive: Protesters were dispersed by police.}
      - {text: The council has approved the plan., passive: The plan has been approved by the council.}
      - {text: The union is reviewing the offers., passive: The offers are being reviewed by the union.}
      - {text: The agency did not release the figures., passive: The figures were not released by the agency.}
      - {text: The court could have blocked the merger., passive: The merger could have been blocked by the court.}
      - {text: The court won't block the merger., passive: The merger won't be blocked by the court.}
      - {text: The court has not yet blocked the merger., passive: The merger has not yet been blocked by the court.}
      - {text: The agency quickly released the figures., passive: The figures were quickly released by the agency.}
      - {text: She fired him., passive: He was fired by her.}
      - text: The board dismissed the director and her deputy.
        passive: The director and her deputy were dismissed by the board.
      - {text: Officials shut down the plant., passive: The plant was shut down by officials.}
      - {text: The company laid 200 workers off., passive: 200 workers were laid off by the company.}
      - {text: The committee dealt with the complaint., passive: The complaint was dealt with by the committee.}
      - {text: The firm gave the workers a raise., passive: The workers were given a raise by the firm.}
      - {text: The jury found him guilty., passive: He was found guilty by the jury.}
      - {text: The mayor urged residents to leave., passive: Residents were urged by the mayor to leave.}
      - text: The coach told reporters that the pitch was dry.
        passive: Reporters were told by the coach that the pitch was dry.
      - {text: "On Monday, NASA postponed the launch.", passive: "On Monday, the launch was postponed by NASA."}
      - {text: The court on Friday blocked the merger., passive: The merger was blocked on Friday by the court.}
      - {text: Prosecutors accused the mayor of fraud., passive: The mayor was accused of fraud by prosecutors.}
      - {text: Rescuers pulled a child from the rubble., passive: A child was pulled from the rubble by rescuers.}
      - text: "The council appointed Ida Holt, a former judge, on Monday."
        passive: "Ida Holt, a former judge, was appointed by the council on Monday."
      - text: "Ida Holt, the mayor of Orby, opened the library on Monday."
        passive: "The library was opened by Ida Holt, the mayor of Orby, on Monday."
      - text: The minister said that soldiers had seized the bridge.
        passive: The minister said that the bridge had been seized by soldiers.
      - text: The plan that the council approved has failed.
        passive: The plan that was approved by the council has failed.
      - text: The officer who arrested the driver has resigned.
        passive: The officer by whom the driver was arrested has resigned.
      - {text: Police arrested and charged the driver., passive: The driver was arrested and charged by police.}
      - text: The firm bought the site and built a mill.
        passive: "The site was bought by the firm, which also built a mill."
      - text: "Mayor Ida Holt rejected the plan, saying it cost too much."
        passive: "The plan was rejected by Mayor Ida Holt, who said it cost too much."
      - {text: The chef is going to cook the meals., passive: The meals are going to be cooked by the chef.}
      - {text: The owners have to repair the roof., passive: The roof has to be repaired by the owners.}
      - {text: She's written a novel., passive: A novel has been written by her.}
      - {text: They'd sold the house., passive: The house had been sold by them.}
      - {text: The news made him angry., passive: He was made angry by the news.}
      - {text: The referee called the match off., passive: The match was called off by the referee.}
      - {text: The nurse looked after the baby., passive: The baby was looked after by the nurse.}
      - {text: Someone stole my bike., passive: My bike was stolen by someone.}
      - {text: Holt opened the door and left., passive: "The door was opened by Holt, and Holt left."}
      - text: The council approved an ambitious plan for a new ferry terminal on Monday.
        passive: An ambitious plan for a new ferry terminal was approved by the council on Monday.
      - text: "A storm hit the town, killing three people."
        passive: "The town was hit by a storm, killing three people."
      - {text: Economists lowered forecasts for growth., passive: Forecasts for growth were lowered by economists.}
      - {text: The city imposed a tax on Orby., passive: A tax was imposed on Orby by the city.}
      - {text: They blamed them., passive: same}
      - {text: The law requires that drivers buy insurance., passive: same}
      - text: "The union has rejected the offer, calling it an insult."
        passive: "The offer has been rejected by the union, with the union calling it an insult."
      - {text: The ministry praised the U.S., passive: The U.S. was praised by the ministry.}
      - {text: police dispersed protesters., passive: protesters were dispersed by police.}
      - {text: "Storm destroys pier\n\nThe vote was close.", passive: "Pier destroyed by storm\n\nThe vote was close."}
    counterexamples: [Police dispersed.]
  - id: agency.voice.to-active
    operator: agency
    reason: The active moves the doer to the foreground.
    examples:
      - {text: Protesters were dispersed by police., active: Police dispersed protesters.}
      - {text: The bill is backed by two senators., active: Two senators back the bill.}
      - {text: The claims have not been verified by the ministry., active: The ministry has not verified the claims.}
      - {text: The deal was not approved by regulators., active: Regulators did not approve the deal.}
      - {text: The plan isn't backed by the mayor., active: The mayor doesn't back the plan.}
      - {text: They were interviewed by me., active: I interviewed them.}
      - {text: The site will be inspected by the FBI next week., active: The FBI will inspect the site next week.}
      - {text: The leak was quickly found by engineers., active: Engineers quickly found the leak.}
      - {text: The driver got arrested by police., active: Police arrested the driver.}
      - {text: It was shut down by officials., active: Officials shut it down.}
      - {text: The workers were given a raise by the firm., active: The firm gave the workers a raise.}
      - {text: Ida Holt was named chair by the board., active: The board named Ida Holt chair.}
      - text: "The driver, who was arrested by police, has been freed."
        active: "The driver, whom police arrested, has been freed."
      - text: The film opened in May and was praised by critics.
        active: "The film opened in May, and critics praised it."
      - text: "They sold the isle, which lies off Orby and was settled by monks."
        active: "They sold the isle, which lies off Orby and which monks settled."
      - {text: The pier was hit by a storm and was closed., active: A storm hit the pier and it was closed.}
      - {text: The standard was written by the agency and uses ten tests., active: The agency wrote the standard and the standard uses ten tests.}
      - {text: The house is going to be sold by the heirs., active: The heirs are going to sell the house.}
      - {text: The merger was blocked on Friday by the court., active: The court on Friday blocked the merger.}
      - text: The song was written by Holt and sung by Vane.
        active: "Holt wrote the song, and Vane sang it."
      - {text: "Was the plan approved by the council?", active: same}
      - text: "The offer has been rejected by the union, with the union calling it an insult."
        active: "The union has rejected the offer, calling it an insult."
      - {text: The blast was followed by a fire., active: A fire followed the blast.}
      - {text: The illness is caused by infection., active: Infection causes the illness.}
      - {text: Prices were raised by the firm by 5 percent., active: The firm raised prices by 5 percent.}
      - text: "The plan was rejected by Mayor Ida Holt, who said it cost too much."
        active: "Mayor Ida Holt rejected the plan, saying it cost too much."
    counterexamples: [Protesters were dispersed by noon.]
  - id: agency.voice.to-agentless
    operator: agency
    reason: The doer is left out.
    examples:
      - {text: Police dispersed protesters., agentless: Protesters were dispersed.}
      - {text: Protesters were dispersed by police on Monday., agentless: Protesters were dispersed on Monday.}
      - {text: The firm was fined by the U.S., agentless: The firm was fined.}
    counterexamples: [Protesters were dispersed.]
  - id: agency.voice.to-nominal
    operator: agency
    reason: The act becomes a noun, with no doer.
    examples:
      - {text: Police dispersed protesters., nominal: Protesters experienced a dispersal.}
      - {text: Protesters were dispersed., nominal: Protesters experienced a dispersal.}
      - {text: Engineers will inspect the bridge., nominal: The bridge will undergo an inspection.}
      - {text: The council has approved the plan., nominal: The plan has received approval.}
    counterexamples: [Protesters dispersed.]
