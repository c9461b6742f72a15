format: 1
name: Raven Runner
description: Whatever the city drops, the ravens bring home. Collect every set.

currencies:
  - { id: cash, name: Cash, symbol: $, decimals: 2, emoji: 💵 }
  - { id: credits, name: Credits, emoji: 💠, description: "The Guild's own money, accepted wherever the Guild says so." }
  - { id: gold, name: Gold, emoji: 🪙, description: "What card players settle up in. Some of it is foil." }
  - { id: winnings, name: Show Winnings, symbol: $, decimals: 2, emoji: 🏆, description: "Television money. Enormous, and good only for prizes." }
  - { id: raven-tinsel, name: Tinsel, emoji: ✨, description: "What spare finds come to. With enough of it, a raven can make anything." }

rarities:
  - { id: common, name: Common, color: "#9aa4b2", sell: { raven-tinsel: 5 }, craft: { raven-tinsel: 60 } }
  - { id: rare, name: Rare, color: "#3b82f6", sell: { raven-tinsel: 15 }, craft: { raven-tinsel: 150 } }
  - { id: epic, name: Epic, color: "#a855f7", sell: { raven-tinsel: 50 }, craft: { raven-tinsel: 450 } }
  - { id: legendary, name: Legendary, color: "#f59e0b", sell: { raven-tinsel: 200 }, craft: { raven-tinsel: 1500 } }

start: { cash: 50 }
daily: { cash: 10 }
slots: 260

boxes:
  - id: geegee
    name: The GeeGee
    emoji: 📦
    description: A dented tin from under the eaves. It rattles in a promising way.
    rarity: common
    price: { cash: 1.50 }
    draws: 3
    tags: [street]
    odds: { common: 80, rare: 15, epic: 5 }
  - id: raven
    name: The Raven
    emoji: 🎁
    description: Wrapped in black ribbon and delivered to your windowsill, with a knock.
    rarity: rare
    price: { cash: 3.00 }
    draws: 3
    tags: [street]
    odds: { common: 50, rare: 40, epic: 10 }
  - id: three-eyed-raven
    name: The Three-Eyed Raven
    emoji: 🧿
    description: It already knows what is inside, and looks rather pleased.
    rarity: epic
    price: { cash: 7.99 }
    draws: 3
    tags: [street]
    odds: { common: 30, rare: 50, epic: 20 }
  - id: card-box
    name: Card Box
    emoji: 🃏
    description: Two cards for Beaks & Talons, the game played on every gutter. Now and then, a hat gets in.
    rarity: rare
    price: [{ credits: 175 }, { gold: 100 }]
    draws: 2
    thresholds: {
      pigeon-footman: 100, sparrow-scout: 100, gull-raider: 100, starling-mob: 100, duck-admiral: 100, hen-sergeant: 100,
      penguin-butler: 100, turkey-optimist: 100, egg-recruit: 100,
      owl-archivist: 30, swan-duellist: 30, parrot-spy: 30, bat-impostor: 30, flamingo-sentry: 30, squirrel-banker: 30,
      dapper-bow-tie: 20,
      peacock-herald: 8, eagle-landlord: 8, next-doors-cat: 8, silver-tongued-fox: 8, opera-top-hat: 4,
      chimney-dragon: 2, last-dodo: 2 }
  - id: cosmetic-box
    name: Cosmetic Box
    emoji: 🎀
    description: One thing to wear. Black goes with everything, which is lucky.
    rarity: epic
    price: { credits: 300 }
    tags: [cosmetic]
    odds: { common: 50, rare: 33, epic: 13, legendary: 4 }
  - id: eclipse
    name: Eclipse Wish
    emoji: 🌘
    description: Wish while the sun is not looking. The ravens count every disappointment, and always pay up.
    rarity: legendary
    price: { cash: 2 }
    tags: [street]
    odds: { common: 74, rare: 20, epic: 5, legendary: 1 }
    pity:
      - { rarity: legendary, hard: 50, softFrom: 36, softStep: 6, group: wishes }
      - { rarity: epic, hard: 10, group: wishes }
    featured: { items: [first-feather], chance: 50, guaranteeAfterMiss: true }
  - id: dawn-run
    name: Dawn Run
    emoji: 🌅
    description: Over the Docks and the Market, before anyone has counted the stock.
    rarity: rare
    price: { cash: 5 }
    draws: 2
    anyTags: [docks, market]
    odds: { common: 62, rare: 27, epic: 9.5, legendary: 1.5 }
    pity:
      - { rarity: legendary, hard: 80, group: runs }
  - id: noon-run
    name: Noon Run
    emoji: 🌤️
    description: Along the Railway and across the Park, where lunch is left unguarded.
    rarity: rare
    price: { cash: 5 }
    draws: 2
    anyTags: [railway, park]
    odds: { common: 62, rare: 27, epic: 9.5, legendary: 1.5 }
    pity:
      - { rarity: legendary, hard: 80, group: runs }
  - id: dusk-run
    name: Dusk Run
    emoji: 🌆
    description: In at the Theatre as it opens, and the Museum as it shuts.
    rarity: rare
    price: { cash: 5 }
    draws: 2
    anyTags: [theatre, museum]
    odds: { common: 62, rare: 27, epic: 9.5, legendary: 1.5 }
    pity:
      - { rarity: legendary, hard: 80, group: runs }
  - id: midnight-run
    name: Midnight Run
    emoji: 🌃
    description: The Rooftops and the Undercity. Nothing in between is awake.
    rarity: rare
    price: { cash: 5 }
    draws: 2
    anyTags: [rooftops, undercity]
    odds: { common: 62, rare: 27, epic: 9.5, legendary: 1.5 }
    pity:
      - { rarity: legendary, hard: 80, group: runs }
  - id: ravens-keepsake
    name: Raven's Keepsake
    emoji: 💝
    description: Left on the sill for those who keep turning up. The ravens know what you already have.
    rarity: epic
    newFirst: true
    anyTags: [docks, market, railway, park, theatre, museum, rooftops, undercity]
    odds: { common: 55, rare: 33, epic: 11, legendary: 1 }
  - id: street-windfall
    name: Windfall
    emoji: 🍃
    description: Dropped in mid-flight by a raven who wanted to join the conversation.
    rarity: rare
    anyTags: [docks, market, railway, park, theatre, museum, rooftops, undercity]
    odds: { common: 45, rare: 37, epic: 15, legendary: 3 }
  - id: standard
    name: Standard Pool
    emoji: 🎲
    description: A jackdaw, three thimbles and an upturned crate. Everybody wins something, he says, and it is true.
    payToOpen: true
    price: { cash: 2 }
    prizes:
      - { id: cash, amount: 1, weight: 25 }
      - { id: gold, amount: 100, weight: 22 }
      - { id: credits, amount: 175, weight: 18 }
      - { id: geegee, weight: 15 }
      - { id: piggy-bank, weight: 9 }
      - { id: dawn-espresso, weight: 5 }
      - { id: elastic-sling, weight: 3 }
      - { id: satchel, weight: 2 }
      - { id: cash, amount: 25, weight: 1 }
  - id: premium
    name: Premium Pool
    emoji: 🎰
    description: The same jackdaw, in a waistcoat.
    payToOpen: true
    price: { cash: 8 }
    prizes:
      - { id: raven, amount: 2, weight: 28 }
      - { id: credits, amount: 600, weight: 22 }
      - { id: gold, amount: 400, weight: 18 }
      - { id: three-eyed-raven, weight: 14 }
      - { id: weathervane-lance, weight: 6 }
      - { id: satchel, weight: 5 }
      - { id: nest, weight: 4 }
      - { id: magpie, weight: 2 }
      - { id: white-raven, weight: 1 }

sets:
  - { id: snacks, name: A Balanced Diet, emoji: 🥧, reward: { raven-tinsel: 60 },
      description: "Something from every windowsill." }
  - { id: gear, name: The Runner's Gear, emoji: 🥾, reward: { raven-tinsel: 60 },
      description: "Dressed for any roof." }
  - { id: study, name: The Scholar's Desk, emoji: 📜, reward: { raven-tinsel: 60 },
      description: "Ravens can read. They prefer not to let on." }
  - { id: hoard, name: A Proper Hoard, emoji: 💎, reward: { ravens-keepsake: 2 },
      description: "If it shines, it is yours." }
  - { id: wilds, name: The Wild Places, emoji: 🌿, reward: { ravens-keepsake: 2 },
      description: "The countryside, one beakful at a time." }
  - { id: omens, name: Ill Omens, emoji: 🔮, reward: { ravens-keepsake: 2 },
      description: "A raven has a reputation to keep up." }
  - { id: card, name: Beaks & Talons, emoji: 🃏, reward: { credits: 900, raven-tinsel: 200 },
      description: "The whole deck. Now to learn the rules." }
  - { id: cosmetic, name: The Full Wardrobe, emoji: 🎩, reward: { gold: 500, raven-tinsel: 200 },
      description: "To be worn all at once." }
  - { id: trophy, name: As Seen on Television, emoji: 📺, reward: { ravens-keepsake: 3 },
      description: "The banker has stopped taking your calls." }
  - { id: docks, name: The Docks, emoji: ⚓, reward: { harbourmasters-whistle: 1, cash: 20 },
      description: "Everything that the tide, or the crew, left behind." }
  - { id: market, name: Market Day, emoji: 🧺, reward: { costermongers-sash: 1, cash: 20 },
      description: "All of it fell off the back of a barrow." }
  - { id: railway, name: The Railway, emoji: 🚂, reward: { stationmasters-pin: 1, cash: 20 },
      description: "Lost property, found." }
  - { id: park, name: The Park, emoji: 🌳, reward: { keepers-rosette: 1, cash: 20 },
      description: "Gates close at dusk, to those who use gates." }
  - { id: theatre, name: Theatreland, emoji: 🎭, reward: { dressing-room-star: 1, cash: 20 },
      description: "Swept up after the last curtain." }
  - { id: museum, name: The Museum, emoji: 🏺, reward: { curators-ribbon: 1, cash: 20 },
      description: "On permanent loan, through the skylight." }
  - { id: rooftops, name: The Rooftops, emoji: 🏠, reward: { steeplejacks-badge: 1, cash: 20 },
      description: "Home, and what blew onto it." }
  - { id: undercity, name: The Undercity, emoji: 🕳️, reward: { freedom-of-the-drains: 1, cash: 20 },
      description: "Whatever goes down the drain goes somewhere." }

# Three daily and two weekly quests run at a time.
quests:
  - { id: lift-the-lids, name: Lift the Lids, every: daily, do: open, count: 3, reward: { cash: 2 } }
  - { id: rattle-a-tin, name: Rattle a Tin, every: daily, do: open, of: geegee, count: 1, reward: { raven-tinsel: 20 } }
  - { id: something-shiny, name: Something Shiny, every: daily, do: draw, of: rare, count: 1, reward: { gold: 50 } }
  - { id: regular-customer, name: Regular Customer, every: daily, do: buy, count: 2, reward: { credits: 75 } }
  - { id: tidy-the-nest, name: Tidy the Nest, every: daily, do: sell, count: 2, reward: { cash: 1.50 } }
  - { id: face-the-banker, name: Face the Banker, every: daily, do: deal, count: 1, reward: { raven-tinsel: 25 } }
  - { id: early-bird, name: Early Bird, every: daily, do: daily, count: 1, reward: { gold: 50 } }
  - { id: creature-of-habit, name: Creature of Habit, every: weekly, do: daily, count: 5, reward: { cash: 10 } }
  - { id: an-eye-for-quality, name: An Eye for Quality, every: weekly, do: draw, of: epic, count: 3, reward: { cosmetic-box: 1 } }
  - { id: made-by-beak, name: Made by Beak, every: weekly, do: craft, count: 2, reward: { ravens-keepsake: 1 } }
  - { id: birds-of-a-feather, name: Birds of a Feather, every: weekly, do: trade, count: 1, reward: { raven-tinsel: 100 } }
  - { id: the-long-haul, name: The Long Haul, every: weekly, do: open, count: 25, reward: { card-box: 3 } }

streak:
  - { day: 2, give: { ravens-keepsake: 1 } }
  - { day: 3, give: { card-box: 1 } }
  - { day: 4, give: { ravens-keepsake: 1 } }
  - { day: 5, give: { cosmetic-box: 1 } }
  - { day: 6, give: { ravens-keepsake: 1 } }
  - { day: 7, give: { ravens-keepsake: 2, raven-tinsel: 60 } }

# A role can add to the daily too: roles: [{ role: "ROLE ID", give: { cash: 2 } }]
income:
  chat: { give: { cash: 0.10 }, perDay: 20 }

# They appear once /admin settings has a spawn-channel.
spawns: { box: street-windfall }

market: { currency: cash, fee: 5, days: 7 }

deals:
  - id: quick
    name: Nine Cases
    description: The lunchtime edition. The banker is eating a sandwich.
    currency: cash
    fee: { cash: 5 }
    cases: [0.01, 0.25, 0.50, 1, 2, 3, 5, 10, 18.74]
    banker: { divisor: 10 }
  - id: classic
    name: The Full Show
    emoji: 📺
    description: Live from the bell tower. Spend your Show Winnings on trophies in the shop.
    currency: winnings
    perDay: 1
    cases: [0.01, 1, 5, 10, 25, 50, 75, 100, 200, 300, 400, 500, 750, 1000, 5000, 10000, 25000,
            50000, 75000, 100000, 200000, 300000, 400000, 500000, 750000, 1000000]
    rounds: [6, 5, 4, 3, 2, 1, 1, 1, 1]
    banker: { divisor: 10 }

packs:
  - { id: first-taste, name: Newcomer's Handful, emoji: 🐣, price: { cash: 0.99 }, give: { credits: 300, gold: 100 }, limit: 1,
      description: "One Cosmetic Box and one Card Box, nearly free. This is how they get you." }
  - { id: pouch, name: Pouch of Credits, emoji: 👝, price: [{ cash: 4.99 }, { gold: 350 }], give: { credits: 500 },
      description: "Not quite enough for two Cosmetic Boxes, as is traditional." }
  - { id: sack, name: Sack of Credits, emoji: 💰, price: { cash: 9.99 }, give: { credits: 1100 },
      description: "Most popular, according to the sack." }
  - { id: bathtub, name: Bathtub of Credits, emoji: 🛁, price: { cash: 19.99 }, give: { credits: 2400 },
      description: "Best value. Bathtub not included." }
  - { id: payday-purse, name: Payday Purse, emoji: 👛, price: { cash: 3.99 }, give: { gold: 300 }, limit: 1, restock: weekly,
      description: "Found, the Guild stresses. Found." }

upgrades:
  - id: satchel
    name: Satchel
    emoji: 🎒
    description: Room for more. Each level is mostly another pocket sewn onto the last pocket.
    fallback: { cash: 2 }
    levels:
      - { price: { cash: 8 }, perks: { slots: 15 } }
      - { price: { cash: 18 }, perks: { slots: 35 } }
      - { price: { cash: 35 }, perks: { slots: 70 } }
  - id: nest
    name: Nest
    emoji: 🏠
    description: A better address gets better post. Twigs, then thatch, then a view of the cathedral.
    fallback: { cash: 4 }
    levels:
      - { price: { cash: 12 }, perks: { dailyBonus: 10 } }
      - { price: { cash: 25 }, perks: { dailyBonus: 20 } }
      - { price: { cash: 50 }, perks: { dailyBonus: 35 } }

pets:
  - { id: pack-rat, name: Pack Rat, emoji: 🐀, rarity: common, price: { cash: 10 }, perks: { slots: 20 }, fallback: { cash: 2 },
      description: "Will carry anything. Giving it back is a separate conversation." }
  - { id: magpie, name: Magpie, emoji: 🐦, rarity: rare, price: { cash: 20 }, perks: { discount: 10 }, fallback: { cash: 5 },
      description: "Knows what everything cost, having taken most of it." }
  - { id: rooster, name: Insomniac Rooster, emoji: 🐓, rarity: epic, price: { cash: 45 }, perks: { dailyBonus: 30 }, fallback: { cash: 10 },
      description: "Gets you to the front of the queue. The neighbours have written." }
  - { id: white-raven, name: White Raven, emoji: 🕊️, rarity: legendary, price: { cash: 120 }, stock: 1, restock: weekly,
      perks: { discount: 15, dailyBonus: 40, slots: 20 }, fallback: { cash: 20 },
      description: "Not a dove. Has a card that says so." }

items:
  # Sold over the counter. A consumable can also give a Discord role: use: { role: "ROLE ID", hours: 24 }
  - { id: dawn-espresso, name: Dawn Espresso, emoji: ☕, rarity: common, tags: [supplies], craft: false, price: { cash: 4 }, limit: 1, restock: weekly,
      use: { perks: { dailyBonus: 50 }, hours: 48 }, description: "The worm never stood a chance." }
  - { id: forged-coupon, name: Forged Coupon, emoji: 🎟️, rarity: common, tags: [supplies], craft: false, price: { cash: 2 },
      use: { perks: { discount: 15 }, hours: 1 }, description: "Good until the shopkeeper finds his glasses." }
  - { id: misdelivered-parcel, name: Misdelivered Parcel, emoji: 📬, rarity: common, tags: [supplies], craft: false, price: { cash: 3.75 },
      limit: 1, restock: daily, use: { give: { geegee: 3 } }, description: "Addressed to 'The Occupier'. You occupy things." }
  - { id: piggy-bank, name: Unguarded Piggy Bank, emoji: 🐷, rarity: rare, tags: [supplies], craft: false, sell: { cash: 0.50 },
      use: { give: { cash: 1, credits: 100, gold: 50 } }, description: "Best opened from a height." }
  - { id: elastic-sling, name: Elastic Sling, emoji: 🏹, rarity: common, tags: [kit], craft: false, price: { cash: 2.50 },
      stats: { damage: 4, speed: 1 }, description: "Somewhere, a pair of trousers has fallen down." }
  - { id: dustbin-lid, name: Dustbin Lid, emoji: 🛡️, rarity: common, tags: [kit], craft: false, price: { cash: 3 },
      stats: { guard: 6, speed: -1 }, description: "Stops anything, and tells the whole street about it." }
  - { id: drainpipe-skates, name: Drainpipe Skates, emoji: 🛼, rarity: rare, tags: [kit], craft: false, price: [{ cash: 6 }, { gold: 400 }],
      stats: { speed: 9 }, description: "Brakes are planned for a later model." }
  - { id: weathervane-lance, name: Weathervane Lance, emoji: 🔱, rarity: epic, tags: [kit], craft: false, price: { cash: 15 }, stock: 3, restock: daily,
      stats: { damage: 18, speed: 2 }, description: "Devastating to anyone standing downwind." }
  - { id: clockwork-wings, name: Clockwork Wings, emoji: ⚙️, rarity: legendary, tags: [kit], craft: false, price: { cash: 40 }, stock: 2, limit: 1,
      restock: weekly, stats: { speed: 25, guard: 5 }, description: "For the bird who has wings but would rather not." }

  # Trophies. They sell back only for Show Winnings, so the free show never turns into cash.
  - { id: studio-mug, name: Studio Mug, emoji: 🍵, rarity: common, tags: [trophy], craft: false, price: { winnings: 500 },
      description: "Nobody goes home empty-handed." }
  - { id: novelty-cheque, name: Novelty Cheque, emoji: 🧾, rarity: rare, tags: [trophy], craft: false, price: { winnings: 20000 },
      description: "Will not fit through the door of any bank." }
  - { id: red-telephone, name: The Red Telephone, emoji: ☎️, rarity: epic, tags: [trophy], craft: false, price: { winnings: 150000 },
      description: "Rings during dinner with an insulting offer." }
  - { id: golden-case, name: The Golden Case, emoji: 💼, rarity: legendary, tags: [trophy], craft: false, price: { winnings: 1000000 },
      description: "Contains one cent." }

  # Beaks & Talons. Spare cards sell for gold, which buys more cards.
  - { id: pigeon-footman, name: Pigeon Footman, emoji: 🐦, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 1, guard: 2 }, description: "Holds the line, unless there is bread." }
  - { id: sparrow-scout, name: Sparrow Scout, emoji: 🐤, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 1, guard: 1 }, description: "Reports that everything is enormous." }
  - { id: gull-raider, name: Gull Raider, emoji: 🌊, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 3, guard: 1 }, description: "When played, take your opponent's lunch." }
  - { id: starling-mob, name: Starling Mob, emoji: 🌪️, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 2, guard: 2 }, description: "Nine thousand birds and no plan." }
  - { id: duck-admiral, name: Duck Admiral, emoji: 🦆, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 2, guard: 3 }, description: "Calm above the waterline." }
  - { id: hen-sergeant, name: Hen Sergeant, emoji: 🐔, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 2, guard: 2 }, description: "Crossed the road under orders." }
  - { id: penguin-butler, name: Penguin Butler, emoji: 🐧, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 1, guard: 3 }, description: "Does not fly. Has people for that." }
  - { id: turkey-optimist, name: Turkey Optimist, emoji: 🦃, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 2, guard: 1 }, description: "Has been very well fed since September." }
  - { id: egg-recruit, name: Egg Recruit, emoji: 🥚, rarity: common, tags: [card], sell: { gold: 5 },
      stats: { damage: 0, guard: 4 }, description: "Lied about his age." }
  - { id: owl-archivist, name: Owl Archivist, emoji: 🦉, rarity: rare, tags: [card], sell: { gold: 15 },
      stats: { damage: 3, guard: 5 }, description: "Asks only one question, but keeps asking it." }
  - { id: swan-duellist, name: Swan Duellist, emoji: 🦢, rarity: rare, tags: [card], sell: { gold: 15 },
      stats: { damage: 6, guard: 2 }, description: "Can break your arm, and mentions it often." }
  - { id: parrot-spy, name: Parrot Spy, emoji: 🦜, rarity: rare, tags: [card], sell: { gold: 15 },
      stats: { damage: 4, guard: 3 }, description: "Excellent memory. No discretion." }
  - { id: bat-impostor, name: Bat Impostor, emoji: 🦇, rarity: rare, tags: [card], sell: { gold: 15 },
      stats: { damage: 4, guard: 4 }, description: "Counts as a bird until somebody checks." }
  - { id: flamingo-sentry, name: Flamingo Sentry, emoji: 🦩, rarity: rare, tags: [card], sell: { gold: 15 },
      stats: { damage: 2, guard: 6 }, description: "Keeps one leg in reserve." }
  - { id: squirrel-banker, name: Squirrel Banker, emoji: 🐿️, rarity: rare, tags: [card], sell: { gold: 15 },
      stats: { damage: 3, guard: 4 }, description: "Your savings are perfectly safe, somewhere." }
  - { id: peacock-herald, name: Peacock Herald, emoji: 🦚, rarity: epic, tags: [card], sell: { gold: 50 },
      stats: { damage: 5, guard: 8 }, description: "Announces himself. There is no other news." }
  - { id: eagle-landlord, name: Eagle Landlord, emoji: 🦅, rarity: epic, tags: [card], sell: { gold: 50 },
      stats: { damage: 9, guard: 5 }, description: "All other birds pay one twig a turn." }
  - { id: next-doors-cat, name: Next Door's Cat, emoji: 🐈, rarity: epic, tags: [card], sell: { gold: 50 },
      stats: { damage: 9, guard: 9 }, description: "When played, push the other cards off the table." }
  - { id: silver-tongued-fox, name: Silver-Tongued Fox, emoji: 🦊, rarity: epic, tags: [card], sell: { gold: 50 },
      stats: { damage: 7, guard: 6 }, description: "Has heard so much about your singing." }
  - { id: chimney-dragon, name: Chimney Dragon, emoji: 🐉, rarity: legendary, tags: [card], sell: { gold: 200 },
      stats: { damage: 14, guard: 10 }, description: "You thought that was smoke from the fire." }
  - { id: last-dodo, name: The Last Dodo, emoji: 🦤, rarity: legendary, tags: [card], sell: { gold: 200 },
      stats: { damage: 0, guard: 20 }, description: "Has not heard the news. Nobody is to tell him." }

  # Things to wear.
  - { id: borrowed-scarf, name: Borrowed Scarf, emoji: 🧣, rarity: common, tags: [cosmetic], sell: { credits: 40 },
      description: "The snowman was finished with it." }
  - { id: incognito-shades, name: Incognito Shades, emoji: 🕶️, rarity: common, tags: [cosmetic], sell: { credits: 40 },
      description: "Which raven? Could be any raven." }
  - { id: single-glove, name: Single Glove, emoji: 🧤, rarity: common, tags: [cosmetic], sell: { credits: 40 },
      description: "Worn on the head, it says rooster." }
  - { id: road-cone, name: Road Cone, emoji: 🚧, rarity: common, tags: [cosmetic], sell: { credits: 40 },
      description: "Everyone goes round you. It is like being royalty." }
  - { id: daisy-chain, name: Daisy Chain, emoji: 🌼, rarity: common, tags: [cosmetic], sell: { credits: 40 },
      description: "Somewhat undermines the brooding." }
  - { id: dapper-bow-tie, name: Dapper Bow Tie, emoji: 🎀, rarity: rare, tags: [cosmetic], sell: { credits: 80 },
      description: "For murders, and other formal gatherings." }
  - { id: regatta-bonnet, name: Regatta Bonnet, emoji: 👒, rarity: rare, tags: [cosmetic], sell: { credits: 80 },
      description: "Left the regatta at forty knots." }
  - { id: velvet-cape, name: Velvet Cape, emoji: 🦸, rarity: rare, tags: [cosmetic], sell: { credits: 80 },
      description: "Adds nothing to flight and a great deal to landing." }
  - { id: stern-monocle, name: Stern Monocle, emoji: 🧐, rarity: rare, tags: [cosmetic], sell: { credits: 80 },
      description: "Falls out at exactly the right moment." }
  - { id: opera-top-hat, name: Opera Top Hat, emoji: 🎩, rarity: epic, tags: [cosmetic], sell: { credits: 200 },
      description: "The rabbit is staying on as a lodger." }
  - { id: aurora-plumage, name: Aurora Plumage, emoji: 🌈, rarity: epic, tags: [cosmetic], sell: { credits: 200 },
      description: "Still black, but in every colour." }
  - { id: secondhand-halo, name: Secondhand Halo, emoji: 😇, rarity: epic, tags: [cosmetic], sell: { credits: 200 },
      description: "One careful owner. Then you." }
  - { id: glass-crown, name: Glass Crown, emoji: 👑, rarity: legendary, tags: [cosmetic], sell: { credits: 600 },
      description: "Uneasy lies the head that flies into windows." }

  # Street finds: what the first three boxes hold.
  - { id: tin-ring, name: Tin Ring, emoji: 💍, rarity: common, tags: [street, hoard], sell: { cash: 0.10 },
      description: "Turns your finger green, loyally." }
  - { id: bent-quill, name: Bent Quill, emoji: 🪶, rarity: common, tags: [street, study], sell: { cash: 0.10 },
      description: "Writes only in italics." }
  - { id: lucky-button, name: Lucky Button, emoji: 🔘, rarity: common, tags: [street, hoard], sell: { cash: 0.10 },
      description: "The coat it came from was less lucky." }
  - { id: bottle-cap-medal, name: Bottle Cap Medal, emoji: 🏅, rarity: common, tags: [street, hoard], sell: { cash: 0.10 },
      description: "Awarded for finding a bottle cap." }
  - { id: somebodys-key, name: Somebody's Key, emoji: 🔑, rarity: common, tags: [street, hoard], sell: { cash: 0.10 },
      description: "Somebody is still standing outside." }
  - { id: very-shiny-spoon, name: Very Shiny Spoon, emoji: 🥄, rarity: common, tags: [street, hoard], sell: { cash: 0.10 },
      description: "Contains a second, upside-down raven." }
  - { id: paper-clip-of-holding, name: Paper Clip of Holding, emoji: 📎, rarity: common, tags: [street, hoard], sell: { cash: 0.10 },
      description: "Holds up to eight pages." }
  - { id: stolen-chip, name: Stolen Chip, emoji: 🍟, rarity: common, tags: [street, snacks], sell: { cash: 0.10 },
      description: "Tastes better for it." }
  - { id: heroic-crust, name: Heroic Crust, emoji: 🍞, rarity: common, tags: [street, snacks], sell: { cash: 0.10 },
      description: "Survived three pigeons." }
  - { id: traffic-cracked-walnut, name: Traffic-Cracked Walnut, emoji: 🌰, rarity: common, tags: [street, snacks], sell: { cash: 0.10 },
      description: "Timing is everything." }
  - { id: early-worm, name: Early Worm, emoji: 🪱, rarity: common, tags: [street, snacks], sell: { cash: 0.10 },
      description: "Should have slept in." }
  - { id: fabled-cheese, name: Fabled Cheese, emoji: 🧀, rarity: common, tags: [street, snacks], sell: { cash: 0.10 },
      description: "Whatever the fox says, do not sing." }
  - { id: odd-sock, name: Odd Sock, emoji: 🧦, rarity: common, tags: [street, gear], sell: { cash: 0.10 },
      description: "So this is where they go." }
  - { id: rooftop-boots, name: Rooftop Boots, emoji: 🥾, rarity: common, tags: [street, gear], sell: { cash: 0.10 },
      description: "Grip on slate, none on ice." }
  - { id: couriers-cap, name: Courier's Cap, emoji: 🧢, rarity: common, tags: [street, gear], sell: { cash: 0.10 },
      description: "Worn backwards for speed." }
  - { id: frayed-rope, name: Frayed Rope, emoji: 🪢, rarity: common, tags: [street, gear], sell: { cash: 0.10 },
      description: "Good for one more swing. Probably." }
  - { id: inside-out-umbrella, name: Inside-Out Umbrella, emoji: ☂️, rarity: common, tags: [street, gear], sell: { cash: 0.10 },
      description: "Now a portable bird bath." }
  - { id: candle-stub, name: Candle Stub, emoji: 🕯️, rarity: common, tags: [street, study], sell: { cash: 0.10 },
      description: "Good for one more chapter." }
  - { id: soggy-letter, name: Soggy Letter, emoji: ✉️, rarity: common, tags: [street, study], sell: { cash: 0.10 },
      description: "The only legible word is 'urgent'." }
  - { id: chewed-pencil, name: Chewed Pencil, emoji: ✏️, rarity: common, tags: [street, study], sell: { cash: 0.10 },
      description: "Somebody thought very hard." }
  - { id: half-a-map, name: Half a Map, emoji: 🗺️, rarity: common, tags: [street, study], sell: { cash: 0.10 },
      description: "The half without the X." }
  - { id: perfect-twig, name: The Perfect Twig, emoji: 🌿, rarity: common, tags: [street, wilds], sell: { cash: 0.10 },
      description: "You know it when you see it." }
  - { id: pitcher-pebble, name: Pitcher Pebble, emoji: 🪨, rarity: common, tags: [street, wilds], sell: { cash: 0.10 },
      description: "Raises the water level a little." }
  - { id: grumpy-toadstool, name: Grumpy Toadstool, emoji: 🍄, rarity: common, tags: [street, wilds], sell: { cash: 0.10 },
      description: "Has never once been sat on by a toad." }
  - { id: last-leaf-of-autumn, name: Last Leaf of Autumn, emoji: 🍂, rarity: common, tags: [street, wilds], sell: { cash: 0.10 },
      description: "Held on until February." }
  - { id: vacant-snail-shell, name: Vacant Snail Shell, emoji: 🐚, rarity: common, tags: [street, wilds], sell: { cash: 0.10 },
      description: "One bedroom, spiral staircase." }
  - { id: cracked-bell, name: Cracked Bell, emoji: 🔔, rarity: common, tags: [street, omens], sell: { cash: 0.10 },
      description: "Goes 'clunk' at midnight." }
  - { id: sweeps-broom, name: Sweep's Broom, emoji: 🧹, rarity: common, tags: [street, omens], sell: { cash: 0.10 },
      description: "Flies only when thrown." }
  - { id: spare-bone, name: Spare Bone, emoji: 🦴, rarity: common, tags: [street, omens], sell: { cash: 0.10 },
      description: "The skeleton insists it is fine." }
  - { id: attic-cobweb, name: Attic Cobweb, emoji: 🕸️, rarity: common, tags: [street, omens], sell: { cash: 0.10 },
      description: "Under new management." }

  - { id: storm-cloak, name: Storm Cloak, emoji: 🧥, rarity: rare, tags: [street, gear], sell: { cash: 0.60 },
      description: "Billows, even indoors." }
  - { id: tailwind-sneakers, name: Tailwind Sneakers, emoji: 👟, rarity: rare, tags: [street, gear], sell: { cash: 0.60 },
      description: "Arrive slightly before you do." }
  - { id: night-goggles, name: Night Goggles, emoji: 🥽, rarity: rare, tags: [street, gear], sell: { cash: 0.60 },
      description: "The owls want them back." }
  - { id: gutter-kite, name: Gutter Kite, emoji: 🪁, rarity: rare, tags: [street, gear], sell: { cash: 0.60 },
      description: "A shortcut between any two chimneys." }
  - { id: homing-compass, name: Homing Compass, emoji: 🧭, rarity: rare, tags: [street, study], sell: { cash: 0.60 },
      description: "Points to wherever dinner is." }
  - { id: sealed-prophecy, name: Sealed Prophecy, emoji: 📜, rarity: rare, tags: [street, study], sell: { cash: 0.60 },
      description: "Foretells that you will peek." }
  - { id: spire-spyglass, name: Spire Spyglass, emoji: 🔭, rarity: rare, tags: [street, study], sell: { cash: 0.60 },
      description: "Spots a dropped pastry at three miles." }
  - { id: midnight-ink, name: Midnight Ink, emoji: 🖋️, rarity: rare, tags: [street, study], sell: { cash: 0.60 },
      description: "Every word comes out as 'nevermore'." }
  - { id: mayors-watch, name: The Mayor's Watch, emoji: ⌚, rarity: rare, tags: [street, hoard], sell: { cash: 0.60 },
      description: "He has been late ever since." }
  - { id: two-headed-coin, name: Two-Headed Coin, emoji: 🪙, rarity: rare, tags: [street, hoard], sell: { cash: 0.60 },
      description: "The only rigged thing in this shop." }
  - { id: flattering-mirror, name: Flattering Mirror, emoji: 🪞, rarity: rare, tags: [street, hoard], sell: { cash: 0.60 },
      description: "What a handsome bird." }
  - { id: windowsill-pie, name: Windowsill Pie, emoji: 🥧, rarity: rare, tags: [street, snacks], sell: { cash: 0.60 },
      description: "It was practically an invitation." }
  - { id: moonlit-dumpling, name: Moonlit Dumpling, emoji: 🥟, rarity: rare, tags: [street, snacks], sell: { cash: 0.60 },
      description: "Waxes and wanes with each bite." }
  - { id: royal-honey, name: Royal Honey, emoji: 🍯, rarity: rare, tags: [street, snacks], sell: { cash: 0.60 },
      description: "Nine stings a spoonful, and worth it." }
  - { id: overachieving-clover, name: Overachieving Clover, emoji: 🍀, rarity: rare, tags: [street, wilds], sell: { cash: 0.60 },
      description: "Does not change your odds. Nothing does." }
  - { id: bottled-fog, name: Bottled Fog, emoji: 🌫️, rarity: rare, tags: [street, wilds], sell: { cash: 0.60 },
      description: "Uncork for an instant exit." }
  - { id: everfrost-flake, name: Everfrost Flake, emoji: ❄️, rarity: rare, tags: [street, wilds], sell: { cash: 0.60 },
      description: "There is, in fact, another just like it." }
  - { id: wisp-lantern, name: Wisp Lantern, emoji: 🏮, rarity: rare, tags: [street, omens], sell: { cash: 0.60 },
      description: "Lights the way to somewhere else." }
  - { id: backward-hourglass, name: Backward Hourglass, emoji: ⏳, rarity: rare, tags: [street, omens], sell: { cash: 0.60 },
      description: "You have already read this." }
  - { id: masquerade-beak, name: Masquerade Beak, emoji: 🎭, rarity: rare, tags: [street, omens], sell: { cash: 0.60 },
      description: "Nobody suspects the raven dressed as a raven." }

  - { id: third-eye, name: Third Eye, emoji: 👁️, rarity: epic, tags: [street, omens], sell: { cash: 3.00 },
      description: "Saw you coming." }
  - { id: eclipse-pearl, name: Eclipse Pearl, emoji: 🌑, rarity: epic, tags: [street, omens], sell: { cash: 3.00 },
      description: "Noon is optional." }
  - { id: orb-of-thought-and-memory, name: Orb of Thought and Memory, emoji: 🔮, rarity: epic, tags: [street, omens], sell: { cash: 3.00 },
      description: "Knows why you walked into this room." }
  - { id: crown-of-the-rookery, name: Crown of the Rookery, emoji: 👑, rarity: epic, tags: [street, hoard], sell: { cash: 3.00 },
      description: "Four hundred ring pulls and one real ruby." }
  - { id: tower-diamond, name: The Tower Diamond, emoji: 💎, rarity: epic, tags: [street, hoard], sell: { cash: 3.00 },
      description: "The guards were told to feed the ravens." }
  - { id: thunder-talon, name: Thunder Talon, emoji: ⚡, rarity: epic, tags: [street, gear], sell: { cash: 3.00 },
      description: "Count the seconds, then duck." }
  - { id: nightfall-blade, name: Nightfall Blade, emoji: 🗡️, rarity: epic, tags: [street, gear], sell: { cash: 3.00 },
      description: "Mostly used for opening boxes." }
  - { id: stolen-sun, name: The Stolen Sun, emoji: ☀️, rarity: epic, tags: [street, wilds], sell: { cash: 3.00 },
      description: "Found in a box, inside a box, inside a box." }
  - { id: world-tree-sapling, name: World Tree Sapling, emoji: 🌳, rarity: epic, tags: [street, wilds], sell: { cash: 3.00 },
      description: "Needs repotting every nine realms." }
  - { id: book-of-true-names, name: Book of True Names, emoji: 📖, rarity: epic, tags: [street, study], sell: { cash: 3.00 },
      description: "Yours is on page 212. It is Gerald." }
  - { id: key-to-every-window, name: Key to Every Window, emoji: 🗝️, rarity: epic, tags: [street, study], sell: { cash: 3.00 },
      description: "Doors are for people." }
  - { id: golden-breakfast, name: Golden Breakfast, emoji: 🍳, rarity: epic, tags: [street, snacks], sell: { cash: 3.00 },
      description: "The goose is furious." }

  - { id: first-feather, name: The First Feather, emoji: 🪶, rarity: legendary, tags: [street, omens], sell: { cash: 8.00 },
      description: "Night was copied from it, and not very well." }
  - { id: pocket-comet, name: Pocket Comet, emoji: ☄️, rarity: legendary, tags: [street, wilds], sell: { cash: 8.00 },
      description: "Comes back every 76 years, asking for its pocket." }
  - { id: spare-moon, name: The Spare Moon, emoji: 🌕, rarity: legendary, tags: [street, hoard], sell: { cash: 8.00 },
      description: "Nobody has missed it yet." }

  # Finds from the eight districts. They sell, and are crafted, for the tinsel of their rarity.
  - { id: off-duty-hook, name: Off-Duty Hook, emoji: 🪝, rarity: common, tags: [docks],
      description: "Not catching anything today, thank you." }
  - { id: yesterdays-kipper, name: Yesterday's Kipper, emoji: 🐟, rarity: common, tags: [docks],
      description: "Can be found in the dark." }
  - { id: bailing-bucket, name: Bailing Bucket, emoji: 🪣, rarity: common, tags: [docks],
      description: "Has moved the same sea for years." }
  - { id: tight-lipped-oyster, name: Tight-Lipped Oyster, emoji: 🦪, rarity: common, tags: [docks],
      description: "No comment." }
  - { id: net-menders-twine, name: Net Mender's Twine, emoji: 🧵, rarity: common, tags: [docks],
      description: "For tying holes together." }
  - { id: unlabelled-tin, name: Unlabelled Tin, emoji: 🥫, rarity: common, tags: [docks],
      description: "Peaches or paint. Live a little." }
  - { id: deckhands-sponge, name: Deckhand's Sponge, emoji: 🧽, rarity: common, tags: [docks],
      description: "Was born here, and never left." }
  - { id: short-plank, name: Short Plank, emoji: 🪵, rarity: common, tags: [docks],
      description: "For very brief mutinies." }
  - { id: old-salt, name: Old Salt, emoji: 🧂, rarity: common, tags: [docks],
      description: "Has a story about this." }
  - { id: ferry-stub, name: Ferry Stub, emoji: 🎫, rarity: common, tags: [docks],
      description: "Good for the half that you have already done." }
  - { id: stowaway-shrimp, name: Stowaway Shrimp, emoji: 🦐, rarity: common, tags: [docks],
      description: "Thought that this was the boat to Lisbon." }
  - { id: scurvy-lemon, name: Scurvy Lemon, emoji: 🍋, rarity: common, tags: [docks],
      description: "Saved a navy, and is still bitter." }
  - { id: very-blue-chart, name: Very Blue Chart, emoji: 🗺️, rarity: common, tags: [docks],
      description: "Mostly accurate, being mostly sea." }
  - { id: clingy-limpet, name: Clingy Limpet, emoji: 🪨, rarity: common, tags: [docks],
      description: "Thinks that this is going really well." }
  - { id: homesick-anchor, name: Homesick Anchor, emoji: ⚓, rarity: rare, tags: [docks],
      description: "Never wants to go anywhere." }
  - { id: foghorns-little-brother, name: Foghorn's Little Brother, emoji: 📯, rarity: rare, tags: [docks],
      description: "Warns of light mist." }
  - { id: ship-out-of-a-bottle, name: Ship Out of a Bottle, emoji: 🍾, rarity: rare, tags: [docks],
      description: "Nobody knows how it was done." }
  - { id: customs-crab, name: Customs Crab, emoji: 🦀, rarity: rare, tags: [docks],
      description: "Anything to declare? Pinch." }
  - { id: pessimists-lifebelt, name: Pessimist's Lifebelt, emoji: 🛟, rarity: rare, tags: [docks],
      description: "Worn at all times, including in bed." }
  - { id: slightly-jolly-roger, name: Slightly Jolly Roger, emoji: 🏴‍☠️, rarity: rare, tags: [docks],
      description: "Mustn't grumble." }
  - { id: eight-handed-docker, name: Eight-Handed Docker, emoji: 🐙, rarity: rare, tags: [docks],
      description: "Paid by the hour, counted by the arm." }
  - { id: redundant-parrot, name: Redundant Parrot, emoji: 🦜, rarity: rare, tags: [docks],
      description: "Has had to learn pieces of nine." }
  - { id: mermaids-other-comb, name: Mermaid's Other Comb, emoji: 🧜, rarity: epic, tags: [docks],
      description: "She has been looking dreadful." }
  - { id: lighthouse-wink, name: Lighthouse Wink, emoji: 🚨, rarity: epic, tags: [docks],
      description: "Once every nine seconds, and just for you." }
  - { id: seventh-wave, name: Seventh Wave, emoji: 🌊, rarity: epic, tags: [docks],
      description: "The other six were rehearsals." }
  - { id: whales-sheet-music, name: Whale's Sheet Music, emoji: 🐋, rarity: epic, tags: [docks],
      description: "One note, forty pages." }
  - { id: tides-timetable, name: The Tide's Timetable, emoji: 🔱, rarity: legendary, tags: [docks],
      description: "With this, you could make it late." }

  - { id: rude-carrot, name: Rude Carrot, emoji: 🥕, rarity: common, tags: [market],
      description: "Kept under the counter." }
  - { id: potato-with-a-face, name: Potato with a Face, emoji: 🥔, rarity: common, tags: [market],
      description: "It looks like somebody's uncle." }
  - { id: sentimental-onion, name: Sentimental Onion, emoji: 🧅, rarity: common, tags: [market],
      description: "Everyone who gets close to it cries." }
  - { id: strategic-banana-skin, name: Strategic Banana Skin, emoji: 🍌, rarity: common, tags: [market],
      description: "Placed, never dropped." }
  - { id: bag-of-other-bags, name: Bag of Other Bags, emoji: 🛍️, rarity: common, tags: [market],
      description: "Every home has one." }
  - { id: final-reduction, name: Final Reduction, emoji: 🏷️, rarity: common, tags: [market],
      description: "The fourth this week." }
  - { id: overthinking-pretzel, name: Overthinking Pretzel, emoji: 🥨, rarity: common, tags: [market],
      description: "Began as a breadstick." }
  - { id: bad-apple, name: The Bad Apple, emoji: 🍎, rarity: common, tags: [market],
      description: "Asks you to hear its side." }
  - { id: antisocial-garlic, name: Antisocial Garlic, emoji: 🧄, rarity: common, tags: [market],
      description: "No vampires, and no visitors." }
  - { id: cucumber-in-a-pickle, name: Cucumber in a Pickle, emoji: 🥒, rarity: common, tags: [market],
      description: "It was so cool, once." }
  - { id: all-eggs-basket, name: All-Eggs Basket, emoji: 🧺, rarity: common, tags: [market],
      description: "Against advice." }
  - { id: mild-chilli, name: Mild Chilli, emoji: 🌶️, rarity: common, tags: [market],
      description: "The stallholder is laughing already." }
  - { id: top-strawberry, name: Top Strawberry, emoji: 🍓, rarity: common, tags: [market],
      description: "The ones underneath are another story." }
  - { id: curates-egg, name: Curate's Egg, emoji: 🥚, rarity: common, tags: [market],
      description: "Parts of it are excellent." }
  - { id: grocers-scales, name: Grocer's Scales, emoji: ⚖️, rarity: rare, tags: [market],
      description: "Comes with the thumb." }
  - { id: duelling-baguette, name: Duelling Baguette, emoji: 🥖, rarity: rare, tags: [market],
      description: "Three days old, and lethal." }
  - { id: bakers-thirteenth, name: Baker's Thirteenth, emoji: 🍩, rarity: rare, tags: [market],
      description: "The one that nobody counts." }
  - { id: gossiping-teapot, name: Gossiping Teapot, emoji: 🫖, rarity: rare, tags: [market],
      description: "Spills everything." }
  - { id: lamp-no-genie, name: "Lamp, No Genie", emoji: 🪔, rarity: rare, tags: [market],
      description: "He has left a forwarding address." }
  - { id: tall-yarn, name: Tall Yarn, emoji: 🧶, rarity: rare, tags: [market],
      description: "Gets longer with every telling." }
  - { id: well-knocked-melon, name: Well-Knocked Melon, emoji: 🍉, rarity: rare, tags: [market],
      description: "One day, somebody will answer." }
  - { id: wilful-trolley, name: Wilful Trolley, emoji: 🛒, rarity: rare, tags: [market],
      description: "Has its own shopping to do." }
  - { id: five-magic-beans, name: Five Magic Beans, emoji: 🫘, rarity: epic, tags: [market],
      description: "Cow not refundable." }
  - { id: cake-had-and-eaten, name: "The Cake, Had and Eaten", emoji: 🎂, rarity: epic, tags: [market],
      description: "They said that it could not be done." }
  - { id: rented-pineapple, name: Rented Pineapple, emoji: 🍍, rarity: epic, tags: [market],
      description: "Has been to all the best parties." }
  - { id: retired-genie, name: Retired Genie, emoji: 🧞, rarity: epic, tags: [market],
      description: "Offers three suggestions." }
  - { id: free-lunch, name: The Free Lunch, emoji: 🥪, rarity: legendary, tags: [market],
      description: "There is such a thing." }

  - { id: unattended-luggage, name: Unattended Luggage, emoji: 🧳, rarity: common, tags: [railway],
      description: "Just wants some attention." }
  - { id: platform-croissant, name: Platform Croissant, emoji: 🥐, rarity: common, tags: [railway],
      description: "Mostly on your coat now." }
  - { id: finished-crossword, name: Finished Crossword, emoji: 📰, rarity: common, tags: [railway],
      description: "In pen, and wrong." }
  - { id: leaf-on-the-line, name: Leaf on the Line, emoji: 🍁, rarity: common, tags: [railway],
      description: "Brought a nation to a halt." }
  - { id: off-peak-return, name: Off-Peak Return, emoji: 🎟️, rarity: common, tags: [railway],
      description: "Valid on no known train." }
  - { id: leftover-rivet, name: Leftover Rivet, emoji: 🔩, rarity: common, tags: [railway],
      description: "The bridge seems fine." }
  - { id: lost-property-bear, name: Lost-Property Bear, emoji: 🧸, rarity: common, tags: [railway],
      description: "Has seen the whole network." }
  - { id: buffet-car-tea, name: Buffet Car Tea, emoji: 🥤, rarity: common, tags: [railway],
      description: "Hotter than the boiler." }
  - { id: reserved-seat, name: Reserved Seat, emoji: 🪑, rarity: common, tags: [railway],
      description: "Does not say much." }
  - { id: gap, name: The Gap, emoji: 🕳️, rarity: common, tags: [railway],
      description: "Has never felt minded." }
  - { id: spotters-notebook, name: Spotter's Notebook, emoji: 📓, rarity: common, tags: [railway],
      description: "The plot is thin, but what a cast." }
  - { id: waving-mitten, name: Waving Mitten, emoji: 🧤, rarity: common, tags: [railway],
      description: "Still saying goodbye to the 8.15." }
  - { id: curling-sandwich, name: Curling Sandwich, emoji: 🥪, rarity: common, tags: [railway],
      description: "Has been to Inverness and back, twice." }
  - { id: quiet-coach-glare, name: Quiet Coach Glare, emoji: 🤫, rarity: common, tags: [railway],
      description: "Audible from three seats away." }
  - { id: station-announcer, name: Station Announcer, emoji: 📢, rarity: rare, tags: [railway],
      description: "Regrets that the mff to Hrrm is fnnf." }
  - { id: mixed-signal, name: Mixed Signal, emoji: 🚦, rarity: rare, tags: [railway],
      description: "Go. Unless you would rather not." }
  - { id: meeting-clock, name: Meeting Clock, emoji: 🕰️, rarity: rare, tags: [railway],
      description: "Has watched nine thousand people be stood up." }
  - { id: replacement-bus, name: Replacement Bus, emoji: 🚌, rarity: rare, tags: [railway],
      description: "You were expecting a different card." }
  - { id: guards-last-call, name: Guard's Last Call, emoji: 🛎️, rarity: rare, tags: [railway],
      description: "And this time he means it." }
  - { id: underground-mouse, name: Underground Mouse, emoji: 🐁, rarity: rare, tags: [railway],
      description: "Commutes." }
  - { id: top-bunk-on-the-sleeper, name: Top Bunk on the Sleeper, emoji: 🛏️, rarity: rare, tags: [railway],
      description: "You wake up in another country, with a bruise." }
  - { id: wrong-side-of-the-tracks, name: Wrong Side of the Tracks, emoji: 🛤️, rarity: rare, tags: [railway],
      description: "The same, but more interesting." }
  - { id: runaway-engine, name: Runaway Engine, emoji: 🚂, rarity: epic, tags: [railway],
      description: "Left a note." }
  - { id: light-at-the-tunnels-end, name: Light at the Tunnel's End, emoji: 💡, rarity: epic, tags: [railway],
      description: "Not a train, for once." }
  - { id: train-of-thought, name: Train of Thought, emoji: 💭, rarity: epic, tags: [railway],
      description: "It was here a moment ago." }
  - { id: gravy-train, name: The Gravy Train, emoji: 🚃, rarity: epic, tags: [railway],
      description: "First class only. Bring a spoon." }
  - { id: one-that-ran-on-time, name: The One That Ran on Time, emoji: ⏱️, rarity: legendary, tags: [railway],
      description: "Everybody missed it." }

  - { id: well-loved-tennis-ball, name: Well-Loved Tennis Ball, emoji: 🎾, rarity: common, tags: [park],
      description: "Damp." }
  - { id: fallen-ice-cream, name: Fallen Ice Cream, emoji: 🍦, rarity: common, tags: [park],
      description: "One small tragedy, one large lunch." }
  - { id: champion-conker, name: Champion Conker, emoji: 🌰, rarity: common, tags: [park],
      description: "Tastes suspiciously of vinegar." }
  - { id: park-run-snail, name: Park Run Snail, emoji: 🐌, rarity: common, tags: [park],
      description: "A personal best, by Thursday." }
  - { id: treed-frisbee, name: Treed Frisbee, emoji: 🥏, rarity: common, tags: [park],
      description: "Has started a new life up there." }
  - { id: picnic-ant, name: Picnic Ant, emoji: 🐜, rarity: common, tags: [park],
      description: "Has brought a few friends." }
  - { id: kept-off-grass, name: Kept-Off Grass, emoji: 🌱, rarity: common, tags: [park],
      description: "Lonely, but immaculate." }
  - { id: escaped-balloon, name: Escaped Balloon, emoji: 🎈, rarity: common, tags: [park],
      description: "Regrets nothing." }
  - { id: council-tulip, name: Council Tulip, emoji: 🌷, rarity: common, tags: [park],
      description: "Planted by a committee." }
  - { id: spotless-ladybird, name: Spotless Ladybird, emoji: 🐞, rarity: common, tags: [park],
      description: "Nobody believes her." }
  - { id: disputed-peanut, name: Disputed Peanut, emoji: 🥜, rarity: common, tags: [park],
      description: "The squirrel has a lawyer." }
  - { id: dandelion-clock, name: Dandelion Clock, emoji: 🍃, rarity: common, tags: [park],
      description: "Runs fast on windy days." }
  - { id: dogs-ambitious-stick, name: Dog's Ambitious Stick, emoji: 🪵, rarity: common, tags: [park],
      description: "Did not fit through the gate." }
  - { id: static-from-the-slide, name: Static from the Slide, emoji: 🛝, rarity: common, tags: [park],
      description: "Stands your feathers on end." }
  - { id: hedgehog-on-business, name: Hedgehog on Business, emoji: 🦔, rarity: rare, tags: [park],
      description: "Cannot stop, sorry." }
  - { id: secondhand-wish, name: Secondhand Wish, emoji: ⛲, rarity: rare, tags: [park],
      description: "From the fountain. It was for a pony." }
  - { id: contented-frog, name: Contented Frog, emoji: 🐸, rarity: rare, tags: [park],
      description: "Please stop kissing him." }
  - { id: bandstand-oompah, name: Bandstand Oompah, emoji: 🎺, rarity: rare, tags: [park],
      description: "Found a little way from its pah." }
  - { id: boat-number-nine, name: Boat Number Nine, emoji: ⛵, rarity: rare, tags: [park],
      description: "Its time has been up since June." }
  - { id: spelling-bee, name: Spelling Bee, emoji: 🐝, rarity: rare, tags: [park],
      description: "Only knows the last letter." }
  - { id: pigeons-favourite-general, name: Pigeons' Favourite General, emoji: 🗿, rarity: rare, tags: [park],
      description: "Highly decorated." }
  - { id: park-bench-pawn, name: Park Bench Pawn, emoji: ♟️, rarity: rare, tags: [park],
      description: "Has been about to move since May." }
  - { id: mazes-middle, name: The Maze's Middle, emoji: 🌳, rarity: epic, tags: [park],
      description: "Cut out and carried off. They are still looking." }
  - { id: that-butterfly, name: That Butterfly, emoji: 🦋, rarity: epic, tags: [park],
      description: "Very sorry about the hurricane." }
  - { id: thornless-rose, name: Thornless Rose, emoji: 🌹, rarity: epic, tags: [park],
      description: "There is a catch somewhere." }
  - { id: rainbows-near-end, name: Rainbow's Near End, emoji: 🌈, rarity: epic, tags: [park],
      description: "The gold is at the other one." }
  - { id: last-day-of-summer, name: The Last Day of Summer, emoji: 🌞, rarity: legendary, tags: [park],
      description: "Keeps for ever, if you do not look at the time." }

  - { id: dropped-popcorn, name: Dropped Popcorn, emoji: 🍿, rarity: common, tags: [theatre],
      description: "Saw the whole show from row F." }
  - { id: loudest-sweet, name: Loudest Sweet, emoji: 🍬, rarity: common, tags: [theatre],
      description: "Saved for the quiet part." }
  - { id: critics-tomato, name: Critic's Tomato, emoji: 🍅, rarity: common, tags: [theatre],
      description: "A short review." }
  - { id: spare-moustache, name: Spare Moustache, emoji: 🥸, rarity: common, tags: [theatre],
      description: "Has played eleven colonels." }
  - { id: greasepaint-stub, name: Greasepaint Stub, emoji: 💄, rarity: common, tags: [theatre],
      description: "One more blush in it." }
  - { id: forgotten-line, name: Forgotten Line, emoji: 📄, rarity: common, tags: [theatre],
      description: "It begins with 'the'." }
  - { id: two-left-slippers, name: Two Left Slippers, emoji: 🩰, rarity: common, tags: [theatre],
      description: "That explains the matinee." }
  - { id: balcony-rear-view, name: "Balcony, Rear View", emoji: 🪜, rarity: common, tags: [theatre],
      description: "Romance is mostly ladder." }
  - { id: half-a-horse, name: Half a Horse, emoji: 🥥, rarity: common, tags: [theatre],
      description: "Clip. The clop is sold separately." }
  - { id: ushers-torch, name: Usher's Torch, emoji: 🔦, rarity: common, tags: [theatre],
      description: "Knows what you are doing back there." }
  - { id: reusable-bouquet, name: Reusable Bouquet, emoji: 💐, rarity: common, tags: [theatre],
      description: "Astonishes the soprano nightly." }
  - { id: second-piccolo, name: Second Piccolo, emoji: 🪈, rarity: common, tags: [theatre],
      description: "Counts to 212, then peeps." }
  - { id: interval-cough, name: Interval Cough, emoji: 😷, rarity: common, tags: [theatre],
      description: "Could not wait." }
  - { id: unbroken-leg, name: Unbroken Leg, emoji: 🦵, rarity: common, tags: [theatre],
      description: "Terrible luck." }
  - { id: understudy-skull, name: Understudy Skull, emoji: 💀, rarity: rare, tags: [theatre],
      description: "Alas, never called." }
  - { id: conjurors-rabbit, name: Conjuror's Rabbit, emoji: 🐇, rarity: rare, tags: [theatre],
      description: "Does all of the work." }
  - { id: worlds-smallest-violin, name: World's Smallest Violin, emoji: 🎻, rarity: rare, tags: [theatre],
      description: "Playing just for you." }
  - { id: unfinished-drum-roll, name: Unfinished Drum Roll, emoji: 🥁, rarity: rare, tags: [theatre],
      description: "Any moment now." }
  - { id: act-one-water-pistol, name: Act One Water Pistol, emoji: 🔫, rarity: rare, tags: [theatre],
      description: "Somebody is getting wet by act three." }
  - { id: back-of-the-pantomime-horse, name: Back of the Pantomime Horse, emoji: 🐴, rarity: rare, tags: [theatre],
      description: "Hopes for promotion." }
  - { id: sawn-wand, name: Sawn Wand, emoji: 🪄, rarity: rare, tags: [theatre],
      description: "The assistant had had enough." }
  - { id: directors-vision, name: Director's Vision, emoji: 🎬, rarity: rare, tags: [theatre],
      description: "Hamlet, but everyone is a fridge." }
  - { id: fourth-wall, name: The Fourth Wall, emoji: 🧱, rarity: epic, tags: [theatre],
      description: "Yes, you. Mind how you hold it." }
  - { id: phantom-of-the-matinee, name: Phantom of the Matinee, emoji: 👻, rarity: epic, tags: [theatre],
      description: "Likes to be home before dark." }
  - { id: bottled-limelight, name: Bottled Limelight, emoji: 🌟, rarity: epic, tags: [theatre],
      description: "Stolen, naturally." }
  - { id: pursuing-bear, name: The Pursuing Bear, emoji: 🐻, rarity: epic, tags: [theatre],
      description: "Only ever gets the exits." }
  - { id: endless-encore, name: The Endless Encore, emoji: 👏, rarity: legendary, tags: [theatre],
      description: "The orchestra has not been home since spring." }

  - { id: probably-ritual-pot, name: Probably Ritual Pot, emoji: 🏺, rarity: common, tags: [museum],
      description: "It is a mug." }
  - { id: saints-fortieth-tooth, name: Saint's Fortieth Tooth, emoji: 🦷, rarity: common, tags: [museum],
      description: "He had a remarkable smile." }
  - { id: do-not-touch-sign, name: Do Not Touch Sign, emoji: 🪧, rarity: common, tags: [museum],
      description: "Worn smooth." }
  - { id: audio-guide, name: Audio Guide, emoji: 🎧, rarity: common, tags: [museum],
      description: "Is describing a different room." }
  - { id: mosaics-missing-bit, name: Mosaic's Missing Bit, emoji: 🧩, rarity: common, tags: [museum],
      description: "The emperor's nose." }
  - { id: bookworm-first-edition, name: "Bookworm, First Edition", emoji: 🐛, rarity: common, tags: [museum],
      description: "Has digested the classics." }
  - { id: cave-painters-crayon, name: Cave Painter's Crayon, emoji: 🖍️, rarity: common, tags: [museum],
      description: "Only does bison." }
  - { id: accidental-exhibit, name: Accidental Exhibit, emoji: 🧯, rarity: common, tags: [museum],
      description: "Has won two prizes." }
  - { id: mummys-loose-end, name: Mummy's Loose End, emoji: 🧻, rarity: common, tags: [museum],
      description: "Do not pull." }
  - { id: coin-dated-40-bc, name: Coin Dated 40 BC, emoji: 🪙, rarity: common, tags: [museum],
      description: "Remarkable foresight." }
  - { id: gift-shop-dinosaur, name: Gift Shop Dinosaur, emoji: 🦕, rarity: common, tags: [museum],
      description: "The only way out is past it." }
  - { id: unpinned-beetle, name: Unpinned Beetle, emoji: 🪲, rarity: common, tags: [museum],
      description: "Handed in his notice." }
  - { id: arrowhead-or-stone, name: "Arrowhead, or Stone", emoji: 🏹, rarity: common, tags: [museum],
      description: "Opinion is divided." }
  - { id: attendants-nap, name: Attendant's Nap, emoji: 💤, rarity: common, tags: [museum],
      description: "Early twentieth century." }
  - { id: upside-down-masterpiece, name: Upside-Down Masterpiece, emoji: 🖼️, rarity: rare, tags: [museum],
      description: "Better this way, honestly." }
  - { id: statues-arms, name: The Statue's Arms, emoji: 💪, rarity: rare, tags: [museum],
      description: "She was holding a sandwich." }
  - { id: innermost-doll, name: Innermost Doll, emoji: 🪆, rarity: rare, tags: [museum],
      description: "Has never been outside." }
  - { id: ancient-computer, name: Ancient Computer, emoji: 🧮, rarity: rare, tags: [museum],
      description: "Have you tried shaking it?" }
  - { id: knights-tin-opener, name: Knight's Tin Opener, emoji: 🪖, rarity: rare, tags: [museum],
      description: "For getting undressed." }
  - { id: globe-with-guesses, name: Globe with Guesses, emoji: 🌍, rarity: rare, tags: [museum],
      description: "Here be, at a pinch, dragons." }
  - { id: mammoths-winter-coat, name: Mammoth's Winter Coat, emoji: 🦣, rarity: rare, tags: [museum],
      description: "Left in the cloakroom for 12,000 years." }
  - { id: ancient-shopping-list, name: Ancient Shopping List, emoji: 🪦, rarity: rare, tags: [museum],
      description: "Took forty years to translate. Figs." }
  - { id: tyrants-wishbone, name: Tyrant's Wishbone, emoji: 🦖, rarity: epic, tags: [museum],
      description: "He could never reach it." }
  - { id: first-wheel, name: The First Wheel, emoji: 🛞, rarity: epic, tags: [museum],
      description: "Square, but the idea is there." }
  - { id: portraits-smile, name: The Portrait's Smile, emoji: 😏, rarity: epic, tags: [museum],
      description: "She looks quite cross without it." }
  - { id: overdue-from-alexandria, name: Overdue from Alexandria, emoji: 📚, rarity: epic, tags: [museum],
      description: "Lucky, as it turned out." }
  - { id: unremarkable-cup, name: An Unremarkable Cup, emoji: 🏆, rarity: legendary, tags: [museum],
      description: "Several knights have asked after it." }

  - { id: loose-slate, name: Loose Slate, emoji: 🧱, rarity: common, tags: [rooftops],
      description: "Waiting for the right hat." }
  - { id: dish-full-of-rain, name: Dish Full of Rain, emoji: 📡, rarity: common, tags: [rooftops],
      description: "Gets four hundred channels, and a frog." }
  - { id: absconding-shirt, name: Absconding Shirt, emoji: 👕, rarity: common, tags: [rooftops],
      description: "Slipped its pegs on Monday." }
  - { id: ball-from-1974, name: Ball from 1974, emoji: ⚽, rarity: common, tags: [rooftops],
      description: "No, you cannot have it back." }
  - { id: gutter-garden, name: Gutter Garden, emoji: 🪴, rarity: common, tags: [rooftops],
      description: "Planted by sparrows, by accident." }
  - { id: long-haul-paper-plane, name: Long-Haul Paper Plane, emoji: ✈️, rarity: common, tags: [rooftops],
      description: "Somebody's homework." }
  - { id: last-years-nest, name: Last Year's Nest, emoji: 🪺, rarity: common, tags: [rooftops],
      description: "Airy, with scope to improve." }
  - { id: patient-icicle, name: Patient Icicle, emoji: 🧊, rarity: common, tags: [rooftops],
      description: "Making its point slowly." }
  - { id: spent-rocket, name: Spent Rocket, emoji: 🎆, rarity: common, tags: [rooftops],
      description: "It was a wonderful four seconds." }
  - { id: midnight-pawprint, name: Midnight Pawprint, emoji: 🐾, rarity: common, tags: [rooftops],
      description: "Leads to the edge, and carries on." }
  - { id: smoke-ring, name: Smoke Ring, emoji: 💨, rarity: common, tags: [rooftops],
      description: "Size eleven." }
  - { id: gargoyles-toothbrush, name: Gargoyle's Toothbrush, emoji: 🪥, rarity: common, tags: [rooftops],
      description: "Unused." }
  - { id: leaks-bucket, name: Leak's Bucket, emoji: 🪣, rarity: common, tags: [rooftops],
      description: "A temporary measure, since 1988." }
  - { id: aerial-perch, name: Aerial Perch, emoji: 📺, rarity: common, tags: [rooftops],
      description: "Ruins the football whenever you land." }
  - { id: undecided-weathercock, name: Undecided Weathercock, emoji: 🐓, rarity: rare, tags: [rooftops],
      description: "North. No, wait." }
  - { id: shy-gargoyle, name: Shy Gargoyle, emoji: 👹, rarity: rare, tags: [rooftops],
      description: "Faces the wall." }
  - { id: red-scrap-from-a-chimney, name: Red Scrap from a Chimney, emoji: 🎅, rarity: rare, tags: [rooftops],
      description: "Smells of sherry and panic." }
  - { id: lightnings-second-strike, name: Lightning's Second Strike, emoji: 🌩️, rarity: rare, tags: [rooftops],
      description: "Same place." }
  - { id: skylight-with-sky, name: Skylight with Sky, emoji: 🪟, rarity: rare, tags: [rooftops],
      description: "Sold as seen." }
  - { id: thirteenth-chime, name: The Thirteenth Chime, emoji: 🕐, rarity: rare, tags: [rooftops],
      description: "Fell off the town clock." }
  - { id: belfry-tenant, name: Belfry Tenant, emoji: 🦇, rarity: rare, tags: [rooftops],
      description: "Has asked about the noise." }
  - { id: fiddlers-safety-rope, name: Fiddler's Safety Rope, emoji: 🎻, rarity: rare, tags: [rooftops],
      description: "His mother insisted." }
  - { id: cloud-nine, name: Cloud Nine, emoji: ☁️, rarity: epic, tags: [rooftops],
      description: "Eight was nearly as good." }
  - { id: silver-lining, name: Silver Lining, emoji: 🥈, rarity: epic, tags: [rooftops],
      description: "Unpicked while the cloud slept." }
  - { id: north-winds-hat, name: The North Wind's Hat, emoji: 🌬️, rarity: epic, tags: [rooftops],
      description: "Now he knows how it feels." }
  - { id: five-minutes-of-dawn, name: Five Minutes of Dawn, emoji: 🌅, rarity: epic, tags: [rooftops],
      description: "For use later in the day." }
  - { id: top-of-the-sky, name: The Top of the Sky, emoji: 🌠, rarity: legendary, tags: [rooftops],
      description: "Slightly scuffed by ravens." }

  - { id: pipe-inspector, name: Pipe Inspector, emoji: 🐀, rarity: common, tags: [undercity],
      description: "Self-appointed." }
  - { id: escaped-soap, name: Escaped Soap, emoji: 🧼, rarity: common, tags: [undercity],
      description: "Nobody could hold it." }
  - { id: rubber-duck-feral, name: "Rubber Duck, Feral", emoji: 🦆, rarity: common, tags: [undercity],
      description: "Has seen things." }
  - { id: nearly-dead-battery, name: Nearly Dead Battery, emoji: 🔋, rarity: common, tags: [undercity],
      description: "Roll it about a bit." }
  - { id: royal-plunger, name: Royal Plunger, emoji: 🪠, rarity: common, tags: [undercity],
      description: "Stood behind the throne." }
  - { id: drip, name: The Drip, emoji: 💧, rarity: common, tags: [undercity],
      description: "You have heard it at night." }
  - { id: unbothered-cockroach, name: Unbothered Cockroach, emoji: 🪳, rarity: common, tags: [undercity],
      description: "Has plans for after." }
  - { id: well-travelled-slice, name: Well-Travelled Slice, emoji: 🍕, rarity: common, tags: [undercity],
      description: "Came down two flights of stairs." }
  - { id: spanner-from-the-works, name: Spanner from the Works, emoji: 🔧, rarity: common, tags: [undercity],
      description: "Everything runs much better now." }
  - { id: rock-bottom, name: Rock Bottom, emoji: 🪨, rarity: common, tags: [undercity],
      description: "Quite comfortable, once you are there." }
  - { id: moles-sunglasses, name: Mole's Sunglasses, emoji: 🕶️, rarity: common, tags: [undercity],
      description: "For special occasions." }
  - { id: used-echo, name: Used Echo, emoji: 🗨️, rarity: common, tags: [undercity],
      description: "Used echo." }
  - { id: dropped-penny, name: Dropped Penny, emoji: 🪙, rarity: common, tags: [undercity],
      description: "It took a while." }
  - { id: way-out-string, name: Way-Out String, emoji: 🧶, rarity: common, tags: [undercity],
      description: "Both ends are here." }
  - { id: flushed-goldfish, name: Flushed Goldfish, emoji: 🐠, rarity: rare, tags: [undercity],
      description: "Was only sleeping. Runs the place now." }
  - { id: door-marked-no, name: Door Marked 'No', emoji: 🚪, rarity: rare, tags: [undercity],
      description: "It is not even locked." }
  - { id: smugglers-lemonade, name: Smuggler's Lemonade, emoji: 🛢️, rarity: rare, tags: [undercity],
      description: "It really is. He is very embarrassed." }
  - { id: reading-mushroom, name: Reading Mushroom, emoji: 🍄, rarity: rare, tags: [undercity],
      description: "Glows just enough for one page." }
  - { id: escape-teaspoon, name: Escape Teaspoon, emoji: ⛏️, rarity: rare, tags: [undercity],
      description: "Eleven years, and into the next cell." }
  - { id: pirate-radio, name: Pirate Radio, emoji: 📻, rarity: rare, tags: [undercity],
      description: "Shanties, on the hour." }
  - { id: buried-report, name: Buried Report, emoji: 🗃️, rarity: rare, tags: [undercity],
      description: "Recommends digging." }
  - { id: secret-societys-rota, name: Secret Society's Rota, emoji: 🕯️, rarity: rare, tags: [undercity],
      description: "It is your turn to bring the biscuits." }
  - { id: alleged-alligator, name: The Alleged Alligator, emoji: 🐊, rarity: epic, tags: [undercity],
      description: "Denies everything." }
  - { id: lost-river, name: Lost River, emoji: 🏞️, rarity: epic, tags: [undercity],
      description: "Prefers 'independent'." }
  - { id: station-that-never-opened, name: Station That Never Opened, emoji: 🚇, rarity: epic, tags: [undercity],
      description: "Spotless, and no delays." }
  - { id: rat-kings-seven-crowns, name: Rat King's Seven Crowns, emoji: 👑, rarity: epic, tags: [undercity],
      description: "Meetings take for ever." }
  - { id: citys-heartbeat, name: The City's Heartbeat, emoji: 💓, rarity: legendary, tags: [undercity],
      description: "You had always thought that it was the trains." }

  # Honours, one for each finished district. With a weight of 0, no box drops them and nobody can craft them.
  - { id: harbourmasters-whistle, name: Harbourmaster's Whistle, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "Ships come when you call." }
  - { id: costermongers-sash, name: Costermonger's Sash, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "Entitles you to shout." }
  - { id: stationmasters-pin, name: Stationmaster's Pin, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "Trains now wait for you." }
  - { id: keepers-rosette, name: Keeper's Rosette, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "You may walk on the grass." }
  - { id: dressing-room-star, name: Dressing Room Star, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "Your name, nearly spelled right." }
  - { id: curators-ribbon, name: Curator's Ribbon, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "You may touch the exhibits." }
  - { id: steeplejacks-badge, name: Steeplejack's Badge, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "It is all downhill from here." }
  - { id: freedom-of-the-drains, name: Freedom of the Drains, emoji: 🎖️, rarity: legendary, tags: [honours], weight: 0, tradable: false,
      description: "Best displayed outdoors." }
