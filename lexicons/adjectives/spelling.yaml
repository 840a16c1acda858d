# British forms of adjectives on these scales; they add to the table in lexicons/spelling.yaml.
version: 1
maps:
  spelling.british: {
    aggrandizing: aggrandising, centered: centred, checkered: chequered, criticized: criticised,
    dehumanizing: dehumanising, destabilizing: destabilising, groveling: grovelling,
    likable: likeable, moralizing: moralising, revitalized: revitalised, saber: sabre,
    sensationalized: sensationalised, signaling: signalling, spiraling: spiralling
  }
