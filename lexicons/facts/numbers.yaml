# The ways to write a number, its unit and its bound.
version: 1
settings:
  fact.number_words: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
    nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  fact.ordinal_words: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
    tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
    eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50, sixtieth: 60}
  fact.multipliers: {dozen: 12, hundred: 100, thousand: 1000, lakh: 100000, million: 1000000, crore: 10000000,
    billion: 1000000000, bn: 1000000000, trillion: 1000000000000, tn: 1000000000000}
  # Only in a sum of money: "5m" may be a length.
  fact.money_multipliers: {k: 1000, m: 1000000, mn: 1000000, b: 1000000000}
  fact.fractions: {half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fifth: 5, fifths: 5, tenth: 10, tenths: 10}

maps:
  fact.currency_signs: {$: dollar, us$: dollar, usd: dollar, £: pound, gbp: pound, €: euro, eur: euro, ¥: yen, ₹: rupee}

lists:
  fact.vague_numbers: [tens, dozens, hundreds, thousands, millions, billions]
  # Words that may stand for a small number.
  fact.number_stand_ins.1: [a, an, single, another, once, sole, lone, initial, initially]
  fact.number_stand_ins.2: [both, pair, couple, twice, double, another]
  # "rose by 4" is not "rose to 4".
  fact.number_prepositions: [by, to, from]

  fact.bound.about: [about, around, roughly, approximately, some, an estimated, estimated, circa, approx]
  fact.bound.nearly: [nearly, almost, close to, just under, just short of]
  fact.bound.more_than: [more than, over, above, upwards of, in excess of, greater than, just over, well over]
  fact.bound.at_least: [at least, no fewer than, no less than, not less than, a minimum of, minimum of]
  fact.bound.less_than: [less than, fewer than, under, below]
  fact.bound.up_to: [up to, at most, as many as, as much as, no more than, not more than, a maximum of, maximum of]
  fact.bound_after.about: [or so]
  fact.bound_after.at_least: [or more]
  fact.bound_after.up_to: [or fewer, or less]

  fact.unit.percent: ["%", percent, per cent, pct]
  fact.unit.percentage_point: [percentage point]
  fact.unit.dollar: [dollar, us dollar, usd]
  fact.unit.pound: [pound, pound sterling, gbp, lb, lbs]
  fact.unit.euro: [euro, euros, eur]
  fact.unit.yen: [yen]
  fact.unit.rupee: [rupee, rupees]
  fact.unit.cent: [cent]
  fact.unit.kilometer: [km, kilometer, kilometre]
  fact.unit.meter: [m, meter, metre]
  fact.unit.centimeter: [cm, centimeter, centimetre]
  fact.unit.millimeter: [mm, millimeter, millimetre]
  fact.unit.mile: [mile, mi]
  fact.unit.mile_per_hour: [mph, mile per hour, mile an hour]
  fact.unit.foot: [foot, feet, ft]
  fact.unit.inch: [inch]
  fact.unit.kilogram: [kg, kilo, kilogram]
  fact.unit.gram: [g, gram]
  fact.unit.ton: [ton, tonne]
  fact.unit.liter: [liter, litre]
  fact.unit.gallon: [gallon]
  fact.unit.acre: [acre]
  fact.unit.hectare: [hectare, ha]
  fact.unit.megawatt: [mw, megawatt]
  fact.unit.second: [second]
  fact.unit.minute: [minute, min]
  fact.unit.hour: [hour, hr]
  fact.unit.day: [day]
  fact.unit.week: [week]
  fact.unit.month: [month]
  fact.unit.year: [year]
  fact.unit.decade: [decade]
  fact.unit.am: [am]
  fact.unit.pm: [pm]
