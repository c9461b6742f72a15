format: 1
name: Starfall Observatory
description: Wish on falling stars. Pity carries over between banners, and spare finds become stardust.

currencies:
  - { id: gems, name: Gems, singular: Gem, emoji: 💎 }
  - { id: stardust, name: Stardust, emoji: ✨ }

rarities:
  - { id: three-star, name: 3★, color: "#3b82f6" }
  - { id: four-star, name: 4★, color: "#a855f7", craft: { stardust: 200 } }
  - { id: five-star, name: 5★, color: "#f59e0b", craft: { stardust: 1200 } }

# Twenty wishes to begin with, then five a day.
start: { gems: 2000, first-light: 1 }
daily: { gems: 500 }

boxes:
  - id: first-light
    name: First Light
    emoji: 🌅
    description: Ten wishes on the house. One of them is sure to be a 5★.
    rarity: five-star
    draws: 10
    tags: [sky]
    odds: { three-star: 80, four-star: 18, five-star: 2 }
    pity:
      - { rarity: five-star, hard: 10 }
  - id: comet-wish
    name: Comet Wish
    emoji: ☄️
    description: Vesper is passing. Miss her once, and your next 5★ is hers.
    rarity: five-star
    price: { gems: 100 }
    tags: [sky]
    odds: { three-star: 88, four-star: 10.5, five-star: 1.5 }
    pity:
      - { rarity: five-star, hard: 50, softFrom: 36, softStep: 6, group: limited }
      - { rarity: four-star, hard: 10, group: limited }
    featured: { items: [vesper-the-comet], chance: 50, guaranteeAfterMiss: true }
  - id: eclipse-wish
    name: Eclipse Wish
    emoji: 🌘
    description: Umbra has put out the lights again. Shares its pity with the Comet Wish.
    rarity: five-star
    price: { gems: 100 }
    tags: [sky]
    odds: { three-star: 88, four-star: 10.5, five-star: 1.5 }
    pity:
      - { rarity: five-star, hard: 50, softFrom: 36, softStep: 6, group: limited }
      - { rarity: four-star, hard: 10, group: limited }
    featured: { items: [umbra-the-eclipse], chance: 50, guaranteeAfterMiss: true }
  - id: wandering-wish
    name: Wandering Wish
    emoji: 🌠
    description: The everyday sky, for gems or for stardust.
    rarity: four-star
    price: [{ gems: 80 }, { stardust: 40 }]
    tags: [sky]
    odds: { three-star: 86, four-star: 12.5, five-star: 1.5 }
    pity:
      - { rarity: five-star, hard: 60 }
      - { rarity: four-star, hard: 10 }
  - id: meteor-shower
    name: Meteor Shower
    emoji: 🎇
    description: Hold out a bucket and see what lands in it.
    payToOpen: true
    price: { stardust: 30 }
    prizes:
      - { id: stardust, amount: 10, weight: 40 }
      - { id: gems, amount: 60, weight: 30 }
      - { id: wandering-wish, weight: 20 }
      - { id: night-owl-tea, weight: 6 }
      - { id: gems, amount: 600, weight: 3 }
      - { id: pocket-moon, weight: 1 }

packs:
  - { id: dust-press, name: A Turn at the Dust Press, emoji: 🗜️, price: { stardust: 150 }, give: { gems: 500 }, limit: 2, restock: weekly,
      description: "Squeeze hard enough and it sparkles." }

upgrades:
  - id: telescope
    name: Telescope
    emoji: 🔭
    description: The further you see, the more the university pays.
    levels:
      - { price: { stardust: 80 }, perks: { dailyBonus: 10 } }
      - { price: { stardust: 200 }, perks: { dailyBonus: 20 } }
      - { price: { stardust: 450 }, perks: { dailyBonus: 40 } }

pets:
  - { id: lamp-moth, name: Lamp Moth, emoji: 🦋, rarity: four-star, price: { stardust: 180 }, perks: { discount: 5 },
      description: "Navigates by your desk lamp, and knows the shopkeeper's." }
  - { id: pocket-moon, name: Pocket Moon, emoji: 🌝, rarity: five-star, perks: { discount: 10 }, fallback: { stardust: 100 },
      description: "Orbits your head. Causes tides in soup." }

sets:
  - { id: constellations, name: Joining the Dots, emoji: 🌌, reward: { gems: 500 }, description: "None of them looks anything like it." }
  - { id: planets, name: The Neighbours, emoji: 🪐, reward: { gems: 800 }, description: "Yes, Pluto counts." }
  - { id: fallen, name: What Came Down, emoji: ☄️, reward: { stardust: 40 }, description: "The shed will never be the same." }
  - { id: instruments, name: The Night Shift, emoji: 🔭, reward: { stardust: 40 }, description: "All that you need, but a clear sky." }

quests:
  - { id: look-up, name: Look Up, every: daily, do: open, count: 5, reward: { gems: 60 } }
  - { id: sweep-the-dome, name: Sweep the Dome, every: daily, do: sell, count: 3, reward: { gems: 40 } }
  - { id: clear-nights, name: Clear Nights, every: weekly, do: daily, count: 5, reward: { gems: 300 } }
  - { id: bright-prospects, name: Bright Prospects, every: weekly, do: draw, of: four-star, count: 5, reward: { stardust: 50 } }

streak:
  - { day: 3, give: { wandering-wish: 1 } }
  - { day: 7, give: { comet-wish: 2, eclipse-wish: 2 } }

spawns: { box: wandering-wish }

items:
  - { id: night-owl-tea, name: Night Owl Tea, emoji: 🍵, rarity: three-star, tags: [supplies], price: { stardust: 60 }, limit: 1, restock: weekly,
      use: { perks: { dailyBonus: 50 }, hours: 72 }, description: "Three nights without blinking." }

  # Featured: they lack the 'sky' tag, so each drops from its own banner alone.
  - { id: vesper-the-comet, name: Vesper the Comet, emoji: ☄️, rarity: five-star, tags: [limited], craft: false, sell: { stardust: 150 }, stats: { brightness: 120 },
      description: "Always leaving, never on time." }
  - { id: umbra-the-eclipse, name: Umbra the Eclipse, emoji: 🌑, rarity: five-star, tags: [limited], craft: false, sell: { stardust: 150 }, stats: { brightness: 120 },
      description: "Stands in front of people at concerts." }

  - { id: polaris-the-steadfast, name: Polaris the Steadfast, emoji: ⭐, rarity: five-star, tags: [sky, stars], sell: { stardust: 100 }, stats: { brightness: 100 },
      description: "Has not moved in years, and would like that noticed." }
  - { id: sirius-the-good-boy, name: Sirius the Good Boy, emoji: 🐕, rarity: five-star, tags: [sky, stars], sell: { stardust: 100 }, stats: { brightness: 110 },
      description: "The brightest in the sky. Yes he is." }
  - { id: saturn-the-well-dressed, name: Saturn the Well-Dressed, emoji: 🪐, rarity: five-star, tags: [sky, planets], sell: { stardust: 100 }, stats: { brightness: 95 },
      description: "Wears all the rings at once." }
  - { id: andromeda-the-approaching, name: Andromeda the Approaching, emoji: 🌌, rarity: five-star, tags: [sky, deep-sky], sell: { stardust: 100 }, stats: { brightness: 105 },
      description: "On her way. Four billion years, traffic permitting." }
  - { id: quiet-one, name: The Quiet One, emoji: 🕳️, rarity: five-star, tags: [sky, deep-sky], sell: { stardust: 100 }, stats: { brightness: 0 },
      description: "Takes everything in." }

  - { id: orion-the-hunter, name: Orion the Hunter, emoji: 🏹, rarity: four-star, tags: [sky, constellations], sell: { stardust: 15 }, stats: { brightness: 45 },
      description: "Known chiefly for a belt." }
  - { id: ursa-the-saucepan, name: Ursa the Saucepan, emoji: 🐻, rarity: four-star, tags: [sky, constellations], sell: { stardust: 15 }, stats: { brightness: 40 },
      description: "Insists that she is a bear." }
  - { id: cygnus-the-swan, name: Cygnus the Swan, emoji: 🦢, rarity: four-star, tags: [sky, constellations], sell: { stardust: 15 }, stats: { brightness: 38 },
      description: "Can break an astronomer's arm." }
  - { id: scorpius-the-grudge, name: Scorpius the Grudge, emoji: 🦂, rarity: four-star, tags: [sky, constellations], sell: { stardust: 15 }, stats: { brightness: 42 },
      description: "Leaves the sky whenever Orion enters." }
  - { id: draco-the-coiled, name: Draco the Coiled, emoji: 🐉, rarity: four-star, tags: [sky, constellations], sell: { stardust: 15 }, stats: { brightness: 35 },
      description: "Takes up three seats." }
  - { id: mars-the-flustered, name: Mars the Flustered, emoji: 🔴, rarity: four-star, tags: [sky, planets], sell: { stardust: 15 }, stats: { brightness: 44 },
      description: "Covered in other people's robots." }
  - { id: jupiter-the-stormy, name: Jupiter the Stormy, emoji: 🌪️, rarity: four-star, tags: [sky, planets], sell: { stardust: 15 }, stats: { brightness: 50 },
      description: "Has been having the same argument for centuries." }
  - { id: pluto-the-former, name: Pluto the Former, emoji: 💔, rarity: four-star, tags: [sky, planets], sell: { stardust: 15 }, stats: { brightness: 12 },
      description: "Still comes to the reunions." }
  - { id: crab-nebula, name: The Crab Nebula, emoji: 🦀, rarity: four-star, tags: [sky, deep-sky], sell: { stardust: 15 }, stats: { brightness: 33 },
      description: "Went out with a bang, sideways." }
  - { id: pip-the-pulsar, name: Pip the Pulsar, emoji: 💫, rarity: four-star, tags: [sky, stars], sell: { stardust: 15 }, stats: { brightness: 36 },
      description: "Tick. Tick. Tick. Tick." }

  - { id: warm-meteorite, name: Warm Meteorite, emoji: 🪨, rarity: three-star, tags: [sky, fallen], sell: { stardust: 3 },
      description: "Came a long way to dent your shed." }
  - { id: comet-chip, name: Comet Chip, emoji: 🧊, rarity: three-star, tags: [sky, fallen], sell: { stardust: 3 },
      description: "Older than the Sun. Good in lemonade." }
  - { id: lost-satellite, name: Lost Satellite, emoji: 🛰️, rarity: three-star, tags: [sky, fallen], sell: { stardust: 3 },
      description: "Still broadcasting the 1987 snooker." }
  - { id: astronauts-glove, name: Astronaut's Glove, emoji: 🧤, rarity: three-star, tags: [sky, fallen], sell: { stardust: 3 },
      description: "Waving since launch." }
  - { id: important-bolt, name: Important Bolt, emoji: 🔩, rarity: three-star, tags: [sky, fallen], sell: { stardust: 3 },
      description: "Somebody up there is looking for this." }
  - { id: weather-balloon, name: Weather Balloon, emoji: 🎈, rarity: three-star, tags: [sky, fallen], sell: { stardust: 3 },
      description: "It really was one, this time." }
  - { id: moon-sample, name: Moon Sample, emoji: 🧀, rarity: three-star, tags: [sky, fallen], sell: { stardust: 3 },
      description: "The laboratory has asked for crackers." }
  - { id: upside-down-star-chart, name: Upside-Down Star Chart, emoji: 🗺️, rarity: three-star, tags: [sky, instruments], sell: { stardust: 3 },
      description: "Perfectly correct in Tasmania." }
  - { id: smudged-lens, name: Smudged Lens, emoji: 🔍, rarity: three-star, tags: [sky, instruments], sell: { stardust: 3 },
      description: "Discoverer of eleven false nebulae." }
  - { id: brass-astrolabe, name: Brass Astrolabe, emoji: 🧭, rarity: three-star, tags: [sky, instruments], sell: { stardust: 3 },
      description: "Tells the time, given an hour." }
  - { id: red-torch, name: Red Torch, emoji: 🔦, rarity: three-star, tags: [sky, instruments], sell: { stardust: 3 },
      description: "Saves your night vision, but not your shins." }
  - { id: cloudy-logbook, name: Cloudy Logbook, emoji: 📓, rarity: three-star, tags: [sky, instruments], sell: { stardust: 3 },
      description: "Monday: cloud. Tuesday: see Monday." }
  - { id: observers-scarf, name: Observer's Scarf, emoji: 🧣, rarity: three-star, tags: [sky, instruments], sell: { stardust: 3 },
      description: "One light-nanosecond wide, and ten long." }
  - { id: frozen-cocoa, name: Frozen Cocoa, emoji: ☕, rarity: three-star, tags: [sky, instruments], sell: { stardust: 3 },
      description: "Put down for just one minute." }
