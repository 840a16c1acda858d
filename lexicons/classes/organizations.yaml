# Nouns for bodies that act: states, institutions, firms and groups.
version: 1
lists:
  noun.organization: [
    academy, administration, affiliate, agency, airline, alliance, archdiocese, army, assembly,
    association, authority, automaker, band, bank, battalion, bloc, board, borough, brewer, brewery,
    brigade, broadcaster, brokerage, bureau, business, cabinet, carmaker, carrier, cartel, caucus,
    chain, chamber, charity, chipmaker, choir, church, city, clinic, club, co-operative, coalition,
    coastguard, college, commission, committee, community, company, confederation, conglomerate,
    congregation, congress, consortium, constabulary, consulate, consultancy, cooperative,
    corporation, corps, council, country, county, court, delegation, department, diocese,
    directorate, distributor, district, drugmaker, embassy, ensemble, enterprise, establishment,
    exporter, faction, faculty, federation, firm, force, foundation, franchise, fraternity, gang,
    government, group, guild, hospital, importer, industry, inspectorate, institute, institution,
    insurer, judiciary, junta, kingdom, kremlin, lab, laboratory, leadership, league, legislature,
    lender, library, lobby, mafia, magazine, maker, management, manufacturer, media, military,
    militia, ministry, monarchy, movement, multinational, municipality, museum, nation, navy,
    network, newspaper, ngo, non-profit, nonprofit, observatory, office, operator, opposition,
    orchestra, organisation, organization, outlet, panel, parish, parliament, partnership, party,
    pentagon, planemaker, presidency, press, producer, prosecution, provider, province, publisher,
    railroad, railway, regime, regiment, regulator, republic, retailer, school, secretariat, sect,
    senate, shipbuilder, society, squad, squadron, start-up, startup, state, steelmaker, studio,
    subcommittee, subsidiary, supermarket, supplier, syndicate, tabloid, taskforce, team, tribe,
    tribunal, troupe, union, unit, university, utility, vatican, watchdog, wholesaler
  ]
