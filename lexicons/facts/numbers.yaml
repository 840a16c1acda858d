# The ways to write a number, its unit and its bound.
version: 1
settings:
  fact.number_words: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
    nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  fact.ordinal_words: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
    tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
    eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50, sixtieth: 60}
  fact.multipliers: {dozen: 12, hundred: 100, thousand: 1000, lakh: 100000, lakhs: 100000, million: 1000000, crore: 10000000,
    crores: 10000000,
    billion: 1000000000, bn: 1000000000, trillion: 1000000000000, tn: 1000000000000}
  # Only in a sum of money: "5m" may be a length.
  fact.money_multipliers: {k: 1000, m: 1000000, mn: 1000000, b: 1000000000}
  fact.fractions: {half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fifth: 5, fifths: 5, sixth: 6, sixths: 6,
    eighth: 8, eighths: 8, tenth: 10, tenths: 10}

maps:
  fact.currency_signs: {$: dollar, us$: dollar, usd: dollar, £: pound, gbp: pound, €: euro, eur: euro, ¥: yen, jpy: yen,
    ₹: rupee, rs: rupee, inr: rupee, a$: australian_dollar, au$: australian_dollar, aud: australian_dollar,
    c$: canadian_dollar, ca$: canadian_dollar, cad: canadian_dollar, nz$: new_zealand_dollar, nzd: new_zealand_dollar,
    hk$: hong_kong_dollar, hkd: hong_kong_dollar, s$: singapore_dollar, sgd: singapore_dollar, chf: franc, cny: yuan,
    rmb: yuan, ₽: ruble, ₦: naira, ₱: peso, ₺: lira, ₪: shekel, ฿: baht}

lists:
  fact.vague_numbers: [tens, dozens, hundreds, thousands, millions, billions]
  fact.minus_signs: [minus, negative, "-"]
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
  fact.unit.percentage_point: [percentage point, point]
  fact.unit.basis_point: [basis point, bps]
  fact.unit.dollar: [dollar, us dollar, usd]
  fact.unit.australian_dollar: [australian dollar, aud]
  fact.unit.canadian_dollar: [canadian dollar, cad]
  fact.unit.new_zealand_dollar: [new zealand dollar, nzd]
  fact.unit.hong_kong_dollar: [hong kong dollar, hkd]
  fact.unit.singapore_dollar: [singapore dollar, sgd]
  fact.unit.yuan: [yuan, renminbi, rmb]
  fact.unit.ruble: [ruble, rubles, rouble, roubles]
  fact.unit.pound: [pound, pound sterling, gbp, lb, lbs]
  fact.unit.euro: [euro, euros, eur]
  fact.unit.yen: [yen]
  fact.unit.rupee: [rupee, rupees]
  fact.unit.cent: [cent, ¢]
  fact.unit.penny: [penny, pence, p]
  fact.unit.kilometer: [km, kilometer, kilometre]
  fact.unit.meter: [m, meter, metre]
  fact.unit.centimeter: [cm, centimeter, centimetre]
  fact.unit.millimeter: [mm, millimeter, millimetre]
  fact.unit.mile: [mile, mi]
  fact.unit.mile_per_hour: [mph, mile per hour, mile an hour]
  fact.unit.kilometer_per_hour: [kph, km/h, kmh, km per hour, kilometer per hour, kilometer an hour]
  fact.unit.square_meter: [square meter, sq m]
  fact.unit.square_kilometer: [square kilometer, square km, sq km]
  fact.unit.square_foot: [square foot, square feet, sq ft]
  fact.unit.square_mile: [square mile, sq mi]
  fact.unit.cubic_meter: [cubic meter]
  fact.unit.cubic_foot: [cubic foot, cubic feet]
  fact.unit.nautical_mile: [nautical mile]
  fact.unit.yard: [yard, yd]
  fact.unit.foot: [foot, feet, ft]
  fact.unit.inch: [inch]
  fact.unit.kilogram: [kg, kilo, kilogram]
  fact.unit.gram: [g, gram]
  fact.unit.milligram: [mg, milligram, milligrams]
  fact.unit.microgram: [mcg, µg, μg, ug, microgram, micrograms]
  fact.unit.nanogram: [ng, nanogram, nanograms]
  fact.unit.ounce: [oz, ounce]
  fact.unit.ton: [ton, tonne]
  fact.unit.liter: [liter, litre]
  fact.unit.milliliter: [ml, milliliter, milliliters, millilitre, millilitres]
  fact.unit.gallon: [gallon]
  fact.unit.acre: [acre]
  fact.unit.hectare: [hectare, ha]
  fact.unit.kilowatt: [kw, kilowatt, kilowatts]
  fact.unit.megawatt: [mw, megawatt, megawatts]
  fact.unit.gigawatt: [gw, gigawatt, gigawatts]
  fact.unit.kilowatt_hour: [kwh, kilowatt hour]
  fact.unit.megawatt_hour: [mwh, megawatt hour]
  fact.unit.kilobyte: [kb, kilobyte, kilobytes]
  fact.unit.megabyte: [mb, megabyte, megabytes]
  fact.unit.gigabyte: [gb, gigabyte, gigabytes]
  fact.unit.terabyte: [tb, terabyte, terabytes]
  fact.unit.degree: [degree, °]
  fact.unit.celsius: [celsius, c, °c, degree celsius, degree centigrade, degree c]
  fact.unit.fahrenheit: [fahrenheit, f, °f, degree fahrenheit, degree f]
  fact.unit.per_million: [ppm, part per million]
  fact.unit.per_billion: [ppb, part per billion]
  fact.unit.millisecond: [millisecond, milliseconds]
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
  # Units with one spelling.
  fact.other_units: [peso, rand, franc, krona, kronor, krone, kroner, lira, dinar, dirham, riyal, rial, naira, shilling,
    shekel, baht, ringgit, rupiah, zloty, forint, hryvnia, taka, reais, bitcoin, watt, volt, calorie, knot, barrel, pint,
    quart, bushel, carat, decibel, micron, nanometer, kelvin, century, fortnight]
