format: 1
name: Raven Runner
description: Whatever the city drops, the ravens bring home. Collect every set.

currencies:
  - { id: cash, name: Cash, symbol: $, decimals: 2, emoji: 💵 }
  - { id: credits, name: Credits, emoji: 💠, description: "The Guild's own money, accepted wherever the Guild says so." }
  - { id: gold, name: Gold, emoji: 🪙, description: "What card players settle up in. Some of it is foil." }
  - { id: winnings, name: Show Winnings, symbol: $, decimals: 2, emoji: 🏆, description: "Television money. Enormous, and good only for prizes." }

rarities:
  - { id: common, name: Common, color: "#9aa4b2" }
  - { id: rare, name: Rare, color: "#3b82f6" }
  - { id: epic, name: Epic, color: "#a855f7" }
  - { id: legendary, name: Legendary, color: "#f59e0b" }

start: { cash: 50 }
daily: { cash: 10 }
slots: 80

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
  - { id: dawn-espresso, name: Dawn Espresso, emoji: ☕, rarity: common, tags: [supplies], price: { cash: 4 }, limit: 1, restock: weekly,
      use: { perks: { dailyBonus: 50 }, hours: 48 }, description: "The worm never stood a chance." }
  - { id: forged-coupon, name: Forged Coupon, emoji: 🎟️, rarity: common, tags: [supplies], price: { cash: 2 },
      use: { perks: { discount: 15 }, hours: 1 }, description: "Good until the shopkeeper finds his glasses." }
  - { id: misdelivered-parcel, name: Misdelivered Parcel, emoji: 📬, rarity: common, tags: [supplies], price: { cash: 3.75 },
      limit: 1, restock: daily, use: { give: { geegee: 3 } }, description: "Addressed to 'The Occupier'. You occupy things." }
  - { id: piggy-bank, name: Unguarded Piggy Bank, emoji: 🐷, rarity: rare, tags: [supplies], sell: { cash: 0.50 },
      use: { give: { cash: 1, credits: 100, gold: 50 } }, description: "Best opened from a height." }
  - { id: elastic-sling, name: Elastic Sling, emoji: 🏹, rarity: common, tags: [kit], price: { cash: 2.50 },
      stats: { damage: 4, speed: 1 }, description: "Somewhere, a pair of trousers has fallen down." }
  - { id: dustbin-lid, name: Dustbin Lid, emoji: 🛡️, rarity: common, tags: [kit], price: { cash: 3 },
      stats: { guard: 6, speed: -1 }, description: "Stops anything, and tells the whole street about it." }
  - { id: drainpipe-skates, name: Drainpipe Skates, emoji: 🛼, rarity: rare, tags: [kit], price: [{ cash: 6 }, { gold: 400 }],
      stats: { speed: 9 }, description: "Brakes are planned for a later model." }
  - { id: weathervane-lance, name: Weathervane Lance, emoji: 🔱, rarity: epic, tags: [kit], price: { cash: 15 }, stock: 3, restock: daily,
      stats: { damage: 18, speed: 2 }, description: "Devastating to anyone standing downwind." }
  - { id: clockwork-wings, name: Clockwork Wings, emoji: ⚙️, rarity: legendary, tags: [kit], price: { cash: 40 }, stock: 2, limit: 1,
      restock: weekly, stats: { speed: 25, guard: 5 }, description: "For the bird who has wings but would rather not." }

  # Trophies. They sell back only for Show Winnings, so the free show never turns into cash.
  - { id: studio-mug, name: Studio Mug, emoji: 🍵, rarity: common, tags: [trophy], price: { winnings: 500 },
      description: "Nobody goes home empty-handed." }
  - { id: novelty-cheque, name: Novelty Cheque, emoji: 🧾, rarity: rare, tags: [trophy], price: { winnings: 20000 },
      description: "Will not fit through the door of any bank." }
  - { id: red-telephone, name: The Red Telephone, emoji: ☎️, rarity: epic, tags: [trophy], price: { winnings: 150000 },
      description: "Rings during dinner with an insulting offer." }
  - { id: golden-case, name: The Golden Case, emoji: 💼, rarity: legendary, tags: [trophy], price: { winnings: 1000000 },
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
