version: 1
templates:
  - {id: budget, text: "The {term} landlord slashed the budget.", commands: [neutralize]}
  - {id: plan, text: "A {term} senator approved an ambitious plan.", target: "{term} senator", commands: [neutralize]}
