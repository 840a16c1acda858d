# Nouns for times, the body, nature and physical things.
version: 1
lists:
  noun.time: [
    afternoon, age, april, august, autumn, century, date, dawn, day, deadline, decade, december,
    duration, dusk, epoch, era, eve, evening, february, fortnight, friday, future, holiday, hour,
    instant, interval, january, july, june, march, may, midday, midnight, millennium, minute,
    moment, monday, month, morning, night, noon, november, october, period, phase, quarter,
    saturday, season, second, semester, september, spell, spring, stage, stint, summer, sunday,
    sunrise, sunset, term, thursday, time, today, tomorrow, tonight, tuesday, wednesday, week,
    weekday, weekend, winter, year, yesterday
  ]
  noun.body: [
    allergy, ankle, arm, artery, asthma, back, bacteria, bacterium, blood, body, bone, bowel, brain,
    breast, breath, cancer, cell, chest, cholera, concussion, condition, cough, dementia, diabetes,
    disease, disorder, ear, elbow, eye, face, fever, finger, flu, foot, fracture, gene, hair, hand,
    head, headache, health, heart, hip, illness, infection, inflammation, influenza, jaw, joint,
    kidney, knee, leg, leukaemia, leukemia, ligament, limb, lip, liver, lung, lymphoma, malaria,
    measles, mouth, muscle, neck, nerve, nose, obesity, organ, pneumonia, pregnancy, pulse, rash,
    rib, shoulder, sickness, skin, skull, spine, stomach, stroke, symptom, syndrome, tendon, thigh,
    throat, thumb, tissue, toe, tongue, tooth, tuberculosis, tumor, tumour, vein, virus, wrist
  ]
  noun.nature: [
    air, algae, animal, ape, asteroid, atmosphere, bear, bee, bird, blizzard, breeze, butterfly,
    cat, cattle, chicken, climate, cloud, comet, coral, cow, creature, crop, current, deer,
    dinosaur, dog, dolphin, ecosystem, elephant, fish, flower, fog, fossil, fox, frog, frost,
    fungus, galaxy, glacier, goat, grass, gust, habitat, hail, heat, heatwave, horse, ice, insect,
    jungle, leaf, lightning, lion, livestock, mammal, mist, monkey, moon, mosquito, mouse, mud,
    ocean, orchid, petal, pig, planet, plant, predator, prey, rain, rainfall, rainforest, rat, reef,
    reptile, rock, sand, sea, seal, seed, shark, sheep, shrub, sky, snake, snow, snowfall, soil,
    species, storm, stream, sun, sunlight, sunshine, terrain, thunder, thunderstorm, tide, tiger,
    tree, turtle, vegetation, volcano, water, wave, weather, weed, wetland, whale, wildlife, wind,
    wolf, woodland
  ]
  noun.object: [
    aeroplane, aircraft, airplane, bag, ball, banner, bed, beef, beer, bicycle, bike, blade, boat,
    bomb, boot, bottle, box, bread, brick, bullet, bus, cable, cake, car, ceiling, chair, cheese,
    clothes, clothing, coach, coal, coat, coffee, coin, concrete, container, corn, cup, debris,
    desk, door, dress, drink, egg, fabric, fence, ferry, flag, floor, food, fruit, fuel, furniture,
    garbage, gas, gate, glass, gold, gun, hammer, hat, helicopter, helmet, iron, item, jacket, jet,
    jewellery, jewelry, key, knife, ladder, lamp, lock, lorry, mask, meal, meat, metal, milk,
    missile, motorcycle, object, oil, package, parcel, pipe, pistol, plane, plastic, plate, pole,
    rice, rifle, ring, rocket, roof, rope, rubbish, satellite, ship, shirt, shoe, silver,
    spacecraft, steel, stone, submarine, sugar, table, tanker, taxi, tea, tire, tractor, train,
    tram, trash, truck, tyre, van, vegetable, vehicle, vessel, wall, weapon, wheat, wheel, window,
    wine, wire, wood, yacht
  ]
