version: 1
categories:
  place: [urban, rural]
