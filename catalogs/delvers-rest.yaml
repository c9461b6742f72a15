format: 1
name: Delver's Rest
description: The last shop before the dungeon. Crates hold keys, keys open chests, and chests hold worse ideas.

currencies:
  - { id: gold, name: Gold, emoji: 🪙 }

rarities:
  - { id: worn, name: Worn, color: "#9aa4b2" }
  - { id: fine, name: Fine, color: "#22c55e" }
  - { id: enchanted, name: Enchanted, color: "#3b82f6" }
  - { id: heroic, name: Heroic, color: "#a855f7" }
  - { id: mythic, name: Mythic, color: "#f59e0b" }

start: { gold: 600, cellar-crate: 3, iron-key: 1 }
daily: { gold: 150, cellar-crate: 1 }
slots: 20

boxes:
  - id: cellar-crate
    name: Cellar Crate
    emoji: 📦
    description: Guarded by up to one rat.
    rarity: worn
    price: { gold: 55 }
    draws: 2
    prizes:
      - { id: bundle-of-gear, weight: 55 }
      - { id: gold, amount: 12, weight: 27 }
      - { id: iron-key, weight: 11 }
      - { id: coin-purse, weight: 4 }
      - { id: bottled-charm, weight: 2 }
      - { id: backpack, weight: 1 }
  - id: bundle-of-gear
    name: Bundle of Gear
    emoji: 🧺
    description: One careful owner, eaten.
    rarity: worn
    price: { gold: 25 }
    tags: [loot]
    odds: { worn: 70, fine: 24, enchanted: 5.5, heroic: 0.5 }
  - id: iron-chest
    name: Iron Chest
    emoji: 🧰
    description: Takes an Iron Key, or a locksmith's fee.
    rarity: enchanted
    payToOpen: true
    price: [{ iron-key: 1 }, { gold: 160 }]
    draws: 3
    tags: [loot]
    odds: { worn: 25, fine: 48, enchanted: 22, heroic: 4.5, mythic: 0.5 }
    pity:
      - { rarity: heroic, hard: 24 }
  - id: dragons-hoard
    name: Dragon's Hoard
    emoji: 🐲
    description: Takes a Dragon Key and a light step. A Mythic at least every fifth visit.
    rarity: mythic
    payToOpen: true
    price: { dragon-key: 1 }
    draws: 5
    tags: [loot]
    odds: { fine: 30, enchanted: 48, heroic: 19, mythic: 3 }
    pity:
      - { rarity: mythic, hard: 25 }
  - id: suspicious-chest
    name: Suspicious Chest
    emoji: 👅
    description: It is breathing. That could mean anything.
    payToOpen: true
    price: { gold: 90 }
    prizes:
      - { id: bite-mark, weight: 42 }
      - { id: cellar-crate, amount: 2, weight: 28 }
      - { id: iron-key, weight: 18 }
      - { id: gold, amount: 250, weight: 7 }
      - { id: dragon-key, weight: 3 }
      - { id: baby-mimic, weight: 2 }

upgrades:
  - id: backpack
    name: Backpack
    emoji: 🎒
    description: Bigger on the inside, by instalments.
    fallback: { gold: 80 }
    levels:
      - { price: { gold: 150 }, perks: { slots: 8 } }
      - { price: { gold: 350 }, perks: { slots: 18 } }
      - { price: { gold: 700 }, perks: { slots: 35 } }
  - id: guild-rank
    name: Guild Rank
    emoji: 🎖️
    description: Torchbearer, Delver, then Person Who Came Back.
    levels:
      - { price: { gold: 250 }, perks: { dailyBonus: 15 } }
      - { price: { gold: 600 }, perks: { dailyBonus: 30 } }
      - { price: { gold: 1200 }, perks: { dailyBonus: 50, discount: 5 } }

pets:
  - { id: pack-mule, name: Pack Mule, emoji: 🐴, rarity: fine, price: { gold: 300 }, perks: { slots: 12 },
      description: "The only party member with a pension." }
  - { id: baby-mimic, name: Baby Mimic, emoji: 🎁, rarity: heroic, perks: { discount: 10 }, fallback: { gold: 200 },
      description: "Sits on the counter until the price comes down." }

deals:
  - id: goblin-bargain
    name: The Goblin's Bargain
    emoji: 👺
    description: Twelve sacks. He swears that he has not looked.
    currency: gold
    fee: { gold: 100 }
    cases: [1, 2, 5, 10, 20, 35, 50, 75, 100, 150, 250, 450]
    rounds: [3, 3, 2, 1, 1]
    banker: { percents: [45, 60, 75, 85, 95] }

sets:
  - { id: weapons, name: The Armoury, emoji: ⚔️, reward: { dragon-key: 1 }, description: "One of everything with a dangerous end." }
  - { id: armour, name: The Wardrobe, emoji: 🛡️, reward: { dragon-key: 1 }, description: "Standing up is a separate quest." }
  - { id: trinkets, name: Odds and Ends, emoji: 💍, reward: { iron-key: 3 }, description: "You were saving them for the last boss." }

quests:
  - { id: rats-again, name: "Rats, Again", every: daily, do: open, of: cellar-crate, count: 2, reward: { gold: 25 } }
  - { id: lighten-the-load, name: Lighten the Load, every: daily, do: sell, count: 3, reward: { gold: 20 } }
  - { id: a-fine-thing, name: A Fine Thing, every: daily, do: draw, of: fine, count: 1, reward: { bundle-of-gear: 1 } }
  - { id: humour-the-goblin, name: Humour the Goblin, every: daily, do: deal, count: 1, reward: { gold: 40 } }
  - { id: locksmiths-despair, name: The Locksmith's Despair, every: weekly, do: open, of: iron-chest, count: 5, reward: { iron-key: 2 } }
  - { id: split-the-loot, name: Split the Loot, every: weekly, do: trade, count: 1, reward: { gold: 100 } }

streak:
  - { day: 3, give: { iron-key: 1 } }
  - { day: 7, give: { dragon-key: 1 } }

# Tavern talk pays, and now and then somebody drops their gear.
income:
  chat: { give: { gold: 2 }, perDay: 20 }
spawns: { box: bundle-of-gear }
market: { currency: gold }

items:
  - { id: iron-key, name: Iron Key, emoji: 🔑, rarity: fine, tags: [supplies], price: { gold: 130 }, sell: { gold: 40 }, limit: 2, restock: daily,
      description: "Opens one Iron Chest, then snaps." }
  - { id: dragon-key, name: Dragon Key, emoji: 🗝️, rarity: heroic, tags: [supplies], price: [{ iron-key: 4 }, { gold: 650 }], sell: { gold: 200 },
      description: "Four iron keys, melted down and given ambitions." }
  - { id: coin-purse, name: Somebody's Coin Purse, emoji: 👛, rarity: fine, tags: [supplies], use: { give: { gold: 60 } },
      description: "They will not be needing it." }
  - { id: bottled-charm, name: Bottled Charm, emoji: 🧪, rarity: fine, tags: [supplies], price: { gold: 60 },
      use: { perks: { discount: 15 }, hours: 1 }, description: "For one hour, shopkeepers find you delightful." }
  - { id: bite-mark, name: Bite Mark, emoji: 🦷, rarity: worn, tags: [scars], sell: { gold: 1 }, tradable: false,
      description: "A bard will pay one gold for the story." }

  - { id: blunt-dagger, name: Blunt Dagger, emoji: 🗡️, rarity: worn, tags: [loot, weapons], sell: { gold: 5 }, stats: { power: 2 },
      description: "Excellent with butter." }
  - { id: table-leg, name: Table Leg, emoji: 🏏, rarity: worn, tags: [loot, weapons], sell: { gold: 5 }, stats: { power: 3 },
      description: "The tavern wants it back." }
  - { id: stringless-bow, name: Stringless Bow, emoji: 🏹, rarity: worn, tags: [loot, weapons], sell: { gold: 5 }, stats: { power: 1 },
      description: "A stick with a past." }
  - { id: frying-pan, name: Frying Pan, emoji: 🍳, rarity: worn, tags: [loot, weapons], sell: { gold: 5 }, stats: { power: 4 },
      description: "Does bludgeoning and breakfast." }
  - { id: bucket-helm, name: Bucket Helm, emoji: 🪣, rarity: worn, tags: [loot, armour], sell: { gold: 5 }, stats: { power: 2 },
      description: "Eyeholes sold separately." }
  - { id: chain-socks, name: Chain Socks, emoji: 🧦, rarity: worn, tags: [loot, armour], sell: { gold: 5 }, stats: { power: 1 },
      description: "No good for sneaking." }
  - { id: damp-torch, name: Damp Torch, emoji: 🕯️, rarity: worn, tags: [loot, trinkets], sell: { gold: 5 }, stats: { power: 1 },
      description: "Sheds a little less darkness." }
  - { id: nine-foot-pole, name: Nine-Foot Pole, emoji: 🦯, rarity: worn, tags: [loot, trinkets], sell: { gold: 5 }, stats: { power: 2 },
      description: "Found the first trap." }

  - { id: honest-longsword, name: Honest Longsword, emoji: ⚔️, rarity: fine, tags: [loot, weapons], sell: { gold: 15 }, stats: { power: 10 },
      description: "No prophecy, no backtalk." }
  - { id: bearded-axe, name: Bearded Axe, emoji: 🪓, rarity: fine, tags: [loot, weapons], sell: { gold: 15 }, stats: { power: 12 },
      description: "Better groomed than its dwarf." }
  - { id: persuasive-hammer, name: Persuasive Hammer, emoji: 🔨, rarity: fine, tags: [loot, weapons], sell: { gold: 15 }, stats: { power: 11 },
      description: "Also picks locks." }
  - { id: oak-shield, name: Oak Shield, emoji: 🛡️, rarity: fine, tags: [loot, armour], sell: { gold: 15 }, stats: { power: 9 },
      description: "Comes with free arrows." }
  - { id: sensible-boots, name: Sensible Boots, emoji: 🥾, rarity: fine, tags: [loot, armour], sell: { gold: 15 }, stats: { power: 7 },
      description: "Have outlived three heroes." }
  - { id: brooding-cloak, name: Brooding Cloak, emoji: 🧥, rarity: fine, tags: [loot, armour], sell: { gold: 15 }, stats: { power: 8 },
      description: "Includes a dark corner to sit in." }
  - { id: mostly-accurate-map, name: Mostly Accurate Map, emoji: 🗺️, rarity: fine, tags: [loot, trinkets], sell: { gold: 15 }, stats: { power: 6 },
      description: "The stain is a lake. Probably." }

  - { id: wand-of-mild-surprise, name: Wand of Mild Surprise, emoji: 🪄, rarity: enchanted, tags: [loot, weapons], sell: { gold: 45 }, stats: { power: 22 },
      description: "Oh!" }
  - { id: returning-spear, name: Returning Spear, emoji: 🪃, rarity: enchanted, tags: [loot, weapons], sell: { gold: 45 }, stats: { power: 27 },
      description: "Point first, unfortunately." }
  - { id: self-warming-sabre, name: Self-Warming Sabre, emoji: 🔥, rarity: enchanted, tags: [loot, weapons], sell: { gold: 45 }, stats: { power: 25 },
      description: "Toasts as it slices." }
  - { id: gauntlets-of-jar-opening, name: Gauntlets of Jar Opening, emoji: 🧤, rarity: enchanted, tags: [loot, armour], sell: { gold: 45 }, stats: { power: 20 },
      description: "Kingdoms have been offered." }
  - { id: ring-of-visibility, name: Ring of Visibility, emoji: 💍, rarity: enchanted, tags: [loot, trinkets], sell: { gold: 45 }, stats: { power: 18 },
      description: "Works perfectly." }
  - { id: scroll-of-undo, name: Scroll of Undo, emoji: 📜, rarity: enchanted, tags: [loot, trinkets], sell: { gold: 45 }, stats: { power: 21 },
      description: "Already used, it turns out." }

  - { id: stormcaller, name: Stormcaller, emoji: ⚡, rarity: heroic, tags: [loot, weapons], sell: { gold: 130 }, stats: { power: 60 },
      description: "Do not hold aloft outdoors." }
  - { id: lute-of-last-resort, name: Lute of Last Resort, emoji: 🎻, rarity: heroic, tags: [loot, weapons], sell: { gold: 130 }, stats: { power: 52 },
      description: "Enemies leave. So do friends." }
  - { id: dragonscale-waistcoat, name: Dragonscale Waistcoat, emoji: 🐉, rarity: heroic, tags: [loot, armour], sell: { gold: 130 }, stats: { power: 55 },
      description: "Dry-clean only, by volcano." }
  - { id: helpful-skull, name: Helpful Skull, emoji: 💀, rarity: heroic, tags: [loot, trinkets], sell: { gold: 130 }, stats: { power: 48 },
      description: "Knows one wrong turn for certain." }

  - { id: sword-with-stone, name: "The Sword, with Stone", emoji: 🪨, rarity: mythic, tags: [loot, weapons], sell: { gold: 400 }, stats: { power: 150 },
      description: "Nobody said that you had to pull it out." }
  - { id: crown-of-the-lich, name: Crown of the Lich, emoji: 👑, rarity: mythic, tags: [loot, armour], sell: { gold: 400 }, stats: { power: 135 },
      description: "One size fits all, for ever." }
  - { id: dungeon-masters-die, name: The Dungeon Master's Die, emoji: 🎲, rarity: mythic, tags: [loot, trinkets], sell: { gold: 400 }, stats: { power: 140 },
      description: "Rolls behind a screen. Somebody sighs." }
