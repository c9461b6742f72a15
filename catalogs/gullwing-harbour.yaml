format: 1
name: Gullwing Harbour
description: Cast a line, sell the catch and work your way out to deep water. Heaviest haul wins.

currencies:
  - { id: shells, name: Shells, singular: Shell, emoji: 🐚 }
  - { id: pearls, name: Pearls, singular: Pearl, emoji: 🦪 }

rarities:
  - { id: junk, name: Junk, color: "#8b5a3c" }
  - { id: common, name: Common, color: "#9aa4b2" }
  - { id: prize, name: Prize, color: "#3b82f6" }
  - { id: trophy, name: Trophy, color: "#a855f7" }
  - { id: fabled, name: Fabled, color: "#f59e0b" }

start: { shells: 400, tackle-box: 1 }
daily: { shells: 120, pearls: 1 }
slots: 24

boxes:
  - id: pier
    name: Cast off the Pier
    emoji: 🎣
    description: Cheap and cheerful. Sometimes nothing bites.
    rarity: common
    payToOpen: true
    price: { shells: 10 }
    allowEmpty: true
    thresholds: {
      old-boot: 90, shopping-trolley: 90, seaweed-wig: 90, tin-of-sardines: 90,
      sprat: 62, mackerel: 62, shore-crab: 62, flounder: 62, brown-shrimp: 62,
      sea-bass: 12, lobster: 12, conger-eel: 12, message-in-a-bottle: 12, old-gerald: 1 }
  - id: reef
    name: Row to the Reef
    emoji: 🚣
    description: Three casts over the coral, and a trophy at least every 25.
    rarity: prize
    payToOpen: true
    price: { shells: 75 }
    draws: 3
    tags: [reef]
    odds: { junk: 12, common: 55, prize: 27, trophy: 5.5, fabled: 0.5 }
    pity:
      - { rarity: trophy, hard: 25 }
  - id: trench
    name: Trawl the Trench
    emoji: 🚢
    description: Five hauls from where the light gives up. The skipper takes pearls.
    rarity: trophy
    payToOpen: true
    price: { pearls: 4 }
    draws: 5
    tags: [deep]
    odds: { common: 45, prize: 38, trophy: 15, fabled: 2 }
    pity:
      - { rarity: fabled, hard: 50, softFrom: 35, softStep: 4 }
  - id: tackle-box
    name: Washed-Up Tackle Box
    emoji: 🧰
    description: One comes in on every tide. Finders keepers.
    rarity: prize
    price: { shells: 30 }
    limit: 1
    restock: daily
    draws: 2
    prizes:
      - { id: pier, amount: 2, weight: 38 }
      - { id: shells, amount: 20, weight: 25 }
      - { id: stubborn-oyster, weight: 18 }
      - { id: reef, weight: 12 }
      - { id: flask-of-chowder, weight: 4 }
      - { id: icebox, weight: 2 }
      - { id: harbour-seal, weight: 1 }

packs:
  - { id: pearl-diver, name: Hire the Pearl Diver, emoji: 🤿, price: { shells: 240 }, give: { pearls: 4 },
      description: "She can hold her breath for the whole of a sales pitch." }

upgrades:
  - id: icebox
    name: Icebox
    emoji: 🧊
    description: Room for more kinds of catch.
    fallback: { shells: 60 }
    levels:
      - { price: { shells: 120 }, perks: { slots: 8 } }
      - { price: { shells: 300 }, perks: { slots: 20 } }
  - id: market-stall
    name: Market Stall
    emoji: 🏪
    description: Earns while you are out on the water.
    levels:
      - { price: { shells: 200 }, perks: { dailyBonus: 15 } }
      - { price: { shells: 450 }, perks: { dailyBonus: 30 } }
      - { price: { shells: 600, pearls: 5 }, perks: { dailyBonus: 50 } }

pets:
  - { id: pelican, name: Pelican, emoji: 🐦, rarity: prize, price: { shells: 250 }, perks: { slots: 10 },
      description: "Extra storage, if you ask no questions." }
  - { id: harbour-seal, name: Harbour Seal, emoji: 🦭, rarity: trophy, price: { pearls: 12 }, perks: { discount: 10 }, fallback: { pearls: 2 },
      description: "Nobody can charge full price to that face." }

deals:
  - id: fish-auction
    name: The Dawn Auction
    emoji: 🔔
    description: Nine sealed crates, and a fishmonger who wants yours.
    currency: shells
    fee: { shells: 60 }
    perDay: 3
    cases: [1, 5, 10, 20, 35, 50, 75, 120, 250]
    banker: { percents: [40, 50, 60, 70, 80, 90, 95] }

# The aquarium keeps the catch that it pays for.
sets:
  - { id: pier, name: The Pier Tank, emoji: 🎣, consume: true, reward: { shells: 600, pearls: 2 }, description: "The aquarium wants one of each, boot included." }
  - { id: reef, name: The Reef Tank, emoji: 🐠, consume: true, reward: { shells: 800, pearls: 4 }, description: "The one that people come to see." }
  - { id: deep, name: The Dark Tank, emoji: 🦑, consume: true, reward: { shells: 1200, pearls: 8 }, description: "Please do not tap the glass. It taps back." }

quests:
  - { id: one-more-cast, name: One More Cast, every: daily, do: open, of: pier, count: 5, reward: { shells: 15 } }
  - { id: catch-of-the-day, name: Catch of the Day, every: daily, do: draw, of: prize, count: 1, reward: { shells: 20 } }
  - { id: fresh-today, name: Fresh Today, every: daily, do: sell, count: 5, reward: { pier: 1 } }
  - { id: harbour-clean-up, name: Harbour Clean-Up, every: weekly, do: draw, of: junk, count: 10, reward: { pearls: 2 } }
  - { id: one-for-the-wall, name: One for the Wall, every: weekly, do: draw, of: trophy, count: 2, reward: { pearls: 2 } }

streak:
  - { day: 3, give: { tackle-box: 1 } }
  - { day: 7, give: { pearls: 4 } }

income:
  chat: { give: { shells: 1 }, perDay: 30 }
spawns: { box: reef }
market: { currency: shells }

items:
  - { id: flask-of-chowder, name: Flask of Chowder, emoji: 🥣, rarity: common, tags: [supplies], price: { shells: 90 }, limit: 1, restock: weekly,
      use: { perks: { dailyBonus: 100 }, hours: 48 }, description: "Up before the gulls, two days running." }
  - { id: stubborn-oyster, name: Stubborn Oyster, emoji: 🦪, rarity: prize, tags: [reef], sell: { shells: 25 },
      use: { give: { pearls: 1 } }, description: "Sell it shut, or use it and keep the pearl." }
  - { id: message-in-a-bottle, name: Message in a Bottle, emoji: 🍾, rarity: prize, tags: [pier], sell: { shells: 10 },
      use: { give: { pier: 3 } }, description: "It says where they are biting. Use it for three free casts." }

  - { id: old-boot, name: Old Boot, emoji: 🥾, rarity: junk, tags: [pier], sell: { shells: 1 },
      description: "A left one. They are all left ones." }
  - { id: shopping-trolley, name: Shopping Trolley, emoji: 🛒, rarity: junk, tags: [pier], sell: { shells: 1 },
      description: "Migrates here to spawn." }
  - { id: seaweed-wig, name: Seaweed Wig, emoji: 🌿, rarity: junk, tags: [pier, reef], sell: { shells: 1 },
      description: "Suits you." }
  - { id: tin-of-sardines, name: Tin of Sardines, emoji: 🥫, rarity: junk, tags: [pier], sell: { shells: 1 },
      description: "Technically six fish." }
  - { id: tourists-sunglasses, name: Tourist's Sunglasses, emoji: 🕶️, rarity: junk, tags: [reef], sell: { shells: 1 },
      description: "Last seen leaning over the side." }
  - { id: lone-flip-flop, name: Lone Flip-Flop, emoji: 🩴, rarity: junk, tags: [reef], sell: { shells: 1 },
      description: "Just the flop." }

  - { id: sprat, name: Sprat, emoji: 🐟, rarity: common, tags: [pier], sell: { shells: 5 }, stats: { kg: 0.02 },
      description: "It was this big. No, smaller." }
  - { id: mackerel, name: Mackerel, emoji: 🐟, rarity: common, tags: [pier], sell: { shells: 5 }, stats: { kg: 0.5 },
      description: "Would bite a bare hook out of politeness." }
  - { id: shore-crab, name: Shore Crab, emoji: 🦀, rarity: common, tags: [pier], sell: { shells: 5 }, stats: { kg: 0.1 },
      description: "Believes that it caught you." }
  - { id: flounder, name: Flounder, emoji: 🐟, rarity: common, tags: [pier], sell: { shells: 5 }, stats: { kg: 0.9 },
      description: "Keeps both eyes on the same side of an argument." }
  - { id: brown-shrimp, name: Brown Shrimp, emoji: 🦐, rarity: common, tags: [pier], sell: { shells: 5 }, stats: { kg: 0.01 },
      description: "Smaller than the bait." }
  - { id: clownfish, name: Clownfish, emoji: 🐠, rarity: common, tags: [reef], sell: { shells: 5 }, stats: { kg: 0.2 },
      description: "Does not know any jokes." }
  - { id: parrotfish, name: Parrotfish, emoji: 🐠, rarity: common, tags: [reef], sell: { shells: 5 }, stats: { kg: 2 },
      description: "Repeats everything, in bubbles." }
  - { id: starfish, name: Starfish, emoji: ⭐, rarity: common, tags: [reef], sell: { shells: 5 }, stats: { kg: 0.3 },
      description: "Gives itself five out of five." }
  - { id: moon-jelly, name: Moon Jelly, emoji: 🪼, rarity: common, tags: [reef, deep], sell: { shells: 5 }, stats: { kg: 0.4 },
      description: "No brain, no heart, no complaints." }
  - { id: lanternfish, name: Lanternfish, emoji: 🏮, rarity: common, tags: [deep], sell: { shells: 5 }, stats: { kg: 0.05 },
      description: "Reads under the covers." }
  - { id: sea-cucumber, name: Sea Cucumber, emoji: 🥒, rarity: common, tags: [deep], sell: { shells: 5 }, stats: { kg: 0.6 },
      description: "Ruins a salad." }

  - { id: sea-bass, name: Sea Bass, emoji: 🐟, rarity: prize, tags: [pier], sell: { shells: 20 }, stats: { kg: 4 },
      description: "Hold it nearer the camera." }
  - { id: lobster, name: Lobster, emoji: 🦞, rarity: prize, tags: [pier], sell: { shells: 20 }, stats: { kg: 2 },
      description: "Came quietly, apart from the claws." }
  - { id: conger-eel, name: Conger Eel, emoji: 🐍, rarity: prize, tags: [pier], sell: { shells: 20 }, stats: { kg: 18 },
      description: "There is always more of it." }
  - { id: pufferfish, name: Pufferfish, emoji: 🐡, rarity: prize, tags: [reef], sell: { shells: 20 }, stats: { kg: 1.5 },
      description: "Takes everything personally." }
  - { id: octopus, name: Octopus, emoji: 🐙, rarity: prize, tags: [reef], sell: { shells: 20 }, stats: { kg: 9 },
      description: "Has already worked out the icebox latch." }
  - { id: anglerfish, name: Anglerfish, emoji: 💡, rarity: prize, tags: [deep], sell: { shells: 20 }, stats: { kg: 12 },
      description: "A fellow professional." }
  - { id: blobfish, name: Blobfish, emoji: 🫠, rarity: prize, tags: [deep], sell: { shells: 20 }, stats: { kg: 2 },
      description: "Looked fine at home." }

  - { id: swordfish, name: Swordfish, emoji: 🗡️, rarity: trophy, tags: [reef], sell: { shells: 70 }, stats: { kg: 140 },
      description: "Demands satisfaction." }
  - { id: hammerhead, name: Hammerhead, emoji: 🦈, rarity: trophy, tags: [reef], sell: { shells: 70 }, stats: { kg: 230 },
      description: "Everything looks like a nail." }
  - { id: ocean-sunfish, name: Ocean Sunfish, emoji: 🌞, rarity: trophy, tags: [reef, deep], sell: { shells: 70 }, stats: { kg: 900 },
      description: "The front half of a much longer fish." }
  - { id: giant-squid, name: Giant Squid, emoji: 🦑, rarity: trophy, tags: [deep], sell: { shells: 70 }, stats: { kg: 275 },
      description: "Ink enough for a trilogy." }
  - { id: coelacanth, name: Coelacanth, emoji: 🦴, rarity: trophy, tags: [deep], sell: { shells: 70 }, stats: { kg: 80 },
      description: "Was not told about the extinction." }

  - { id: old-gerald, name: Old Gerald, emoji: 👴, rarity: fabled, tags: [pier], sell: { shells: 220 }, stats: { kg: 61 },
      description: "Has forty hooks in his lip, and knows whose they are." }
  - { id: wishing-goldfish, name: The Wishing Goldfish, emoji: 👑, rarity: fabled, tags: [reef], sell: { shells: 220 }, stats: { kg: 0.1 },
      description: "Offers three wishes. Forgets in three seconds." }
  - { id: one-that-got-away, name: The One That Got Away, emoji: 🐋, rarity: fabled, tags: [deep], sell: { shells: 220 }, stats: { kg: 4000 },
      description: "Exactly as big as you always said." }
  - { id: kraken, name: The Kraken, emoji: 🐙, rarity: fabled, tags: [deep], sell: { shells: 220 }, stats: { kg: 3200 },
      description: "Catch and release, it suggests." }
