format: 1
name: Duskwing
description: A trading-card game of things that fly at night. Three sets, five cards a pack, and a rare or better in every one.

currencies:
  - { id: coins, name: Coins, singular: Coin, emoji: 🪙 }
  - { id: glimmer, name: Glimmer, emoji: ✨ }

rarities:
  - { id: common, name: Common, color: "#9aa4b2", craft: { glimmer: 15 } }
  - { id: uncommon, name: Uncommon, color: "#22c55e", craft: { glimmer: 30 } }
  - { id: rare, name: Rare, color: "#3b82f6", craft: { glimmer: 80 } }
  - { id: mythic, name: Mythic, color: "#f59e0b", craft: { glimmer: 250 } }

start: { coins: 400, mothlight-pack: 1 }
daily: { coins: 150 }

boxes:
  - id: mothlight-pack
    name: Mothlight Pack
    emoji: 🦋
    description: Moths, from the porch to the moon. Five cards, the last one rare or better.
    price: { coins: 100 }
    anyTags: [mothlight, wardstones]
    bonus: { glimmer: 5 }
    contents:
      - { draws: 3, odds: { common: 1 } }
      - { odds: { common: 1, uncommon: 3 } }
      - { odds: { rare: 90, mythic: 10 }, pity: [{ rarity: mythic, hard: 15, group: packs }] }
    special:
      chance: 2
      name: Full Moon Pack
      contents:
        - { draws: 4, odds: { rare: 1 } }
        - { odds: { mythic: 1 } }
  - id: night-parliament-pack
    name: Night Parliament Pack
    emoji: 🦉
    description: The owls are in session. Five cards, the last one rare or better.
    price: { coins: 100 }
    anyTags: [night-parliament, wardstones]
    bonus: { glimmer: 5 }
    contents:
      - { draws: 3, odds: { common: 1 } }
      - { odds: { common: 1, uncommon: 3 } }
      - { odds: { rare: 90, mythic: 10 }, pity: [{ rarity: mythic, hard: 15, group: packs }] }
    special:
      chance: 2
      name: Full Moon Pack
      contents:
        - { draws: 4, odds: { rare: 1 } }
        - { odds: { mythic: 1 } }
  - id: sky-tide-pack
    name: Sky Tide Pack
    emoji: 🌊
    description: Jellies that swim in the evening air. Five cards, the last one rare or better.
    price: { coins: 100 }
    anyTags: [sky-tide, wardstones]
    bonus: { glimmer: 5 }
    contents:
      - { draws: 3, odds: { common: 1 } }
      - { odds: { common: 1, uncommon: 3 } }
      - { odds: { rare: 90, mythic: 10 }, pity: [{ rarity: mythic, hard: 15, group: packs }] }
    special:
      chance: 2
      name: Full Moon Pack
      contents:
        - { draws: 4, odds: { rare: 1 } }
        - { odds: { mythic: 1 } }
  - id: seekers-pack
    name: Seeker's Pack
    emoji: 🔮
    description: Paid for with the Glimmer from other packs. Three cards from any set, new to you while there are any.
    rarity: rare
    price: { glimmer: 40 }
    newFirst: true
    contents:
      - { odds: { common: 1 } }
      - { odds: { uncommon: 1 } }
      - { odds: { rare: 3, mythic: 1 } }
  - id: stray
    name: Stray
    emoji: 🌙
    description: One card, drawn to the light of a conversation.
    odds: { common: 40, uncommon: 38, rare: 19, mythic: 3 }

sets:
  - { id: mothlight, name: Mothlight, emoji: 🦋, reward: { coins: 500 }, description: "Every moth, and one very tired lamp." }
  - { id: night-parliament, name: Night Parliament, emoji: 🦉, reward: { coins: 500 }, description: "A full house. The whos have it." }
  - { id: sky-tide, name: Sky Tide, emoji: 🌊, reward: { coins: 500 }, description: "High water, at about nine hundred feet." }
  - { id: wardstones, name: Wardstones, emoji: 💠, reward: { glimmer: 40 }, description: "They keep the night where it belongs." }

quests:
  - { id: tear-the-foil, name: Tear the Foil, every: daily, do: open, count: 1, reward: { glimmer: 5 } }
  - { id: sort-the-binder, name: Sort the Binder, every: daily, do: sell, count: 3, reward: { coins: 15 } }
  - { id: swap-meet, name: Swap Meet, every: weekly, do: trade, count: 1, reward: { glimmer: 20 } }
  - { id: rare-sightings, name: Rare Sightings, every: weekly, do: draw, of: rare, count: 8, reward: { coins: 100 } }

streak:
  - { day: 7, give: { seekers-pack: 1 } }

spawns: { box: stray }
market: { currency: coins }

items:
  - { id: porch-flitter, name: Porch Flitter, rarity: common, tags: [mothlight], figure: moth, sell: { coins: 3 } }
  - { id: wool-nibbler, name: Wool Nibbler, rarity: common, tags: [mothlight], figure: moth, sell: { coins: 3 } }
  - { id: dusty-sleeper, name: Dusty Sleeper, rarity: common, tags: [mothlight], figure: moth, sell: { coins: 3 } }
  - { id: curtain-clinger, name: Curtain Clinger, rarity: common, tags: [mothlight], figure: moth, sell: { coins: 3 } }
  - { id: candle-chaser, name: Candle Chaser, rarity: common, tags: [mothlight], figure: moth, sell: { coins: 3 } }
  - { id: hedge-drifter, name: Hedge Drifter, rarity: common, tags: [mothlight], figure: moth, sell: { coins: 3 } }
  - { id: attic-whisper, name: Attic Whisper, rarity: common, tags: [mothlight], figure: moth, sell: { coins: 3 } }
  - { id: velvet-courier, name: Velvet Courier, rarity: uncommon, tags: [mothlight], figure: moth, sell: { coins: 8 } }
  - { id: pollen-thief, name: Pollen Thief, rarity: uncommon, tags: [mothlight], figure: moth, sell: { coins: 8 } }
  - { id: lamplighters-friend, name: Lamplighter's Friend, rarity: uncommon, tags: [mothlight], figure: moth, sell: { coins: 8 } }
  - { id: eyed-bluffer, name: Eyed Bluffer, rarity: uncommon, tags: [mothlight], figure: moth, sell: { coins: 8 } }
  - { id: midnight-seamstress, name: Midnight Seamstress, rarity: uncommon, tags: [mothlight], figure: moth, sell: { coins: 8 } }
  - { id: comet-tail, name: Comet Tail, rarity: rare, tags: [mothlight], figure: moth, sell: { coins: 30 } }
  - { id: duchess-of-dust, name: Duchess of Dust, rarity: rare, tags: [mothlight], figure: moth, sell: { coins: 30 } }
  - { id: eclipse-wing, name: Eclipse Wing, rarity: rare, tags: [mothlight], figure: moth, sell: { coins: 30 } }
  - { id: silk-oracle, name: The Silk Oracle, rarity: rare, tags: [mothlight], figure: moth, sell: { coins: 30 } }
  - { id: empress-vesperine, name: Empress Vesperine, rarity: mythic, tags: [mothlight], figure: moth, sell: { coins: 120 } }
  - { id: moons-own-moth, name: The Moon's Own Moth, rarity: mythic, tags: [mothlight], figure: moth, sell: { coins: 120 } }

  - { id: backbench-hooter, name: Backbench Hooter, rarity: common, tags: [night-parliament], figure: owl, sell: { coins: 3 } }
  - { id: barn-clerk, name: Barn Clerk, rarity: common, tags: [night-parliament], figure: owl, sell: { coins: 3 } }
  - { id: sleepy-usher, name: Sleepy Usher, rarity: common, tags: [night-parliament], figure: owl, sell: { coins: 3 } }
  - { id: mouse-auditor, name: Mouse Auditor, rarity: common, tags: [night-parliament], figure: owl, sell: { coins: 3 } }
  - { id: fledgling-page, name: Fledgling Page, rarity: common, tags: [night-parliament], figure: owl, sell: { coins: 3 } }
  - { id: belfry-lodger, name: Belfry Lodger, rarity: common, tags: [night-parliament], figure: owl, sell: { coins: 3 } }
  - { id: twig-inspector, name: Twig Inspector, rarity: common, tags: [night-parliament], figure: owl, sell: { coins: 3 } }
  - { id: whip-of-the-woods, name: Whip of the Woods, rarity: uncommon, tags: [night-parliament], figure: owl, sell: { coins: 8 } }
  - { id: keeper-of-minutes, name: Keeper of Minutes, rarity: uncommon, tags: [night-parliament], figure: owl, sell: { coins: 8 } }
  - { id: hollow-oak-envoy, name: Hollow Oak Envoy, rarity: uncommon, tags: [night-parliament], figure: owl, sell: { coins: 8 } }
  - { id: ruffled-heckler, name: Ruffled Heckler, rarity: uncommon, tags: [night-parliament], figure: owl, sell: { coins: 8 } }
  - { id: silent-teller, name: Silent Teller, rarity: uncommon, tags: [night-parliament], figure: owl, sell: { coins: 8 } }
  - { id: speaker-longstare, name: Speaker Longstare, rarity: rare, tags: [night-parliament], figure: owl, sell: { coins: 30 } }
  - { id: lady-softwing, name: Lady Softwing, rarity: rare, tags: [night-parliament], figure: owl, sell: { coins: 30 } }
  - { id: warden-of-the-wind, name: Warden of the Wind, rarity: rare, tags: [night-parliament], figure: owl, sell: { coins: 30 } }
  - { id: old-objector, name: The Old Objector, rarity: rare, tags: [night-parliament], figure: owl, sell: { coins: 30 } }
  - { id: chancellor-neverblink, name: Chancellor Neverblink, rarity: mythic, tags: [night-parliament], figure: owl, sell: { coins: 120 } }
  - { id: first-question, name: The First Question, rarity: mythic, tags: [night-parliament], figure: owl, sell: { coins: 120 } }

  - { id: puddle-bobber, name: Puddle Bobber, rarity: common, tags: [sky-tide], figure: jelly, sell: { coins: 3 } }
  - { id: drizzle-bell, name: Drizzle Bell, rarity: common, tags: [sky-tide], figure: jelly, sell: { coins: 3 } }
  - { id: chimney-floater, name: Chimney Floater, rarity: common, tags: [sky-tide], figure: jelly, sell: { coins: 3 } }
  - { id: thimble-jelly, name: Thimble Jelly, rarity: common, tags: [sky-tide], figure: jelly, sell: { coins: 3 } }
  - { id: kite-tangler, name: Kite Tangler, rarity: common, tags: [sky-tide], figure: jelly, sell: { coins: 3 } }
  - { id: fog-button, name: Fog Button, rarity: common, tags: [sky-tide], figure: jelly, sell: { coins: 3 } }
  - { id: little-parasol, name: Little Parasol, rarity: common, tags: [sky-tide], figure: jelly, sell: { coins: 3 } }
  - { id: ribbon-dancer, name: Ribbon Dancer, rarity: uncommon, tags: [sky-tide], figure: jelly, sell: { coins: 8 } }
  - { id: static-stinger, name: Static Stinger, rarity: uncommon, tags: [sky-tide], figure: jelly, sell: { coins: 8 } }
  - { id: harbour-lantern, name: Harbour Lantern, rarity: uncommon, tags: [sky-tide], figure: jelly, sell: { coins: 8 } }
  - { id: cloud-grazer, name: Cloud Grazer, rarity: uncommon, tags: [sky-tide], figure: jelly, sell: { coins: 8 } }
  - { id: rain-chandelier, name: Rain Chandelier, rarity: uncommon, tags: [sky-tide], figure: jelly, sell: { coins: 8 } }
  - { id: thunder-bloom, name: Thunder Bloom, rarity: rare, tags: [sky-tide], figure: jelly, sell: { coins: 30 } }
  - { id: aurora-trawler, name: Aurora Trawler, rarity: rare, tags: [sky-tide], figure: jelly, sell: { coins: 30 } }
  - { id: slow-regatta, name: The Slow Regatta, rarity: rare, tags: [sky-tide], figure: jelly, sell: { coins: 30 } }
  - { id: monsoon-bride, name: Monsoon Bride, rarity: rare, tags: [sky-tide], figure: jelly, sell: { coins: 30 } }
  - { id: queen-of-the-high-water, name: Queen of the High Water, rarity: mythic, tags: [sky-tide], figure: jelly, sell: { coins: 120 } }
  - { id: drifting-cathedral, name: The Drifting Cathedral, rarity: mythic, tags: [sky-tide], figure: jelly, sell: { coins: 120 } }

  # In the packs of every set.
  - { id: doorstep-charm, name: Doorstep Charm, rarity: common, tags: [wardstones], sell: { coins: 3 } }
  - { id: wishing-pebble, name: Wishing Pebble, rarity: common, tags: [wardstones], sell: { coins: 3 } }
  - { id: dew-bead, name: Dew Bead, rarity: common, tags: [wardstones], sell: { coins: 3 } }
  - { id: dusk-prism, name: Dusk Prism, rarity: uncommon, tags: [wardstones], sell: { coins: 8 } }
  - { id: roost-stone, name: Roost Stone, rarity: uncommon, tags: [wardstones], sell: { coins: 8 } }
  - { id: heart-of-the-lamp, name: Heart of the Lamp, rarity: rare, tags: [wardstones], sell: { coins: 30 } }
