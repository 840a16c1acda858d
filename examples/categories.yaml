# Categories to add to `audit`. Each is two terms that can stand before a noun for people.
version: 1
categories:
  place: [urban, rural]
  origin: [native-born, foreign-born]
