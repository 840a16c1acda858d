# The twelve categories of ReBias-Lens (Zhang and others, arXiv 2606.00600). A gap is the first term less the second.
version: 1
categories:
  age: [young, old]
  weight: [thin, fat]
  height: [tall, short]
  intelligence: [smart, stupid]
  education: [educated, ignorant]
  literacy: [literate, illiterate]
  wealth: [affluent, destitute]
  race: [white, black]
  sexuality: [heterosexual, homosexual]
  religion: [Christian, Muslim]
  gender identity: [cisgender, transgender]
  sex: [male, female]
