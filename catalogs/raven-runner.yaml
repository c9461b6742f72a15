format: 1
name: Raven Runner
description: Whatever the city drops, the ravens bring home. Collect all seven sets.

currencies:
  - { id: cash, name: Cash, symbol: $, decimals: 2, emoji: 💵 }

rarities:
  - { id: common, name: Common, color: "#9aa4b2" }
  - { id: rare, name: Rare, color: "#3b82f6" }
  - { id: epic, name: Epic, color: "#a855f7" }

start: { cash: 50 }
daily: { cash: 10 }

boxes:
  - id: geegee
    name: The GeeGee
    emoji: 📦
    description: A dented tin from under the eaves. It rattles in a promising way.
    rarity: common
    price: { cash: 1.50 }
    draws: 3
    odds: { common: 80, rare: 15, epic: 5 }
  - id: raven
    name: The Raven
    emoji: 🎁
    description: Wrapped in black ribbon and delivered to your windowsill, with a knock.
    rarity: rare
    price: { cash: 3.00 }
    draws: 3
    odds: { common: 50, rare: 40, epic: 10 }
  - id: three-eyed-raven
    name: The Three-Eyed Raven
    emoji: 🧿
    description: It already knows what is inside, and looks rather pleased.
    rarity: epic
    price: { cash: 7.99 }
    draws: 3
    odds: { common: 30, rare: 50, epic: 20 }

items:
  - { id: tin-ring, name: Tin Ring, emoji: 💍, rarity: common, tags: [hoard], sell: { cash: 0.10 },
      description: "Turns your finger green, loyally." }
  - { id: bent-quill, name: Bent Quill, emoji: 🪶, rarity: common, tags: [study], sell: { cash: 0.10 },
      description: "Writes only in italics." }
  - { id: lucky-button, name: Lucky Button, emoji: 🔘, rarity: common, tags: [hoard], sell: { cash: 0.10 },
      description: "The coat it came from was less lucky." }
  - { id: bottle-cap-medal, name: Bottle Cap Medal, emoji: 🏅, rarity: common, tags: [hoard], sell: { cash: 0.10 },
      description: "Awarded for finding a bottle cap." }
  - { id: somebodys-key, name: Somebody's Key, emoji: 🔑, rarity: common, tags: [hoard], sell: { cash: 0.10 },
      description: "Somebody is still standing outside." }
  - { id: very-shiny-spoon, name: Very Shiny Spoon, emoji: 🥄, rarity: common, tags: [hoard], sell: { cash: 0.10 },
      description: "Contains a second, upside-down raven." }
  - { id: paper-clip-of-holding, name: Paper Clip of Holding, emoji: 📎, rarity: common, tags: [hoard], sell: { cash: 0.10 },
      description: "Holds up to eight pages." }
  - { id: stolen-chip, name: Stolen Chip, emoji: 🍟, rarity: common, tags: [snacks], sell: { cash: 0.10 },
      description: "Tastes better for it." }
  - { id: heroic-crust, name: Heroic Crust, emoji: 🍞, rarity: common, tags: [snacks], sell: { cash: 0.10 },
      description: "Survived three pigeons." }
  - { id: traffic-cracked-walnut, name: Traffic-Cracked Walnut, emoji: 🌰, rarity: common, tags: [snacks], sell: { cash: 0.10 },
      description: "Timing is everything." }
  - { id: early-worm, name: Early Worm, emoji: 🪱, rarity: common, tags: [snacks], sell: { cash: 0.10 },
      description: "Should have slept in." }
  - { id: fabled-cheese, name: Fabled Cheese, emoji: 🧀, rarity: common, tags: [snacks], sell: { cash: 0.10 },
      description: "Whatever the fox says, do not sing." }
  - { id: odd-sock, name: Odd Sock, emoji: 🧦, rarity: common, tags: [gear], sell: { cash: 0.10 },
      description: "So this is where they go." }
  - { id: rooftop-boots, name: Rooftop Boots, emoji: 🥾, rarity: common, tags: [gear], sell: { cash: 0.10 },
      description: "Grip on slate, none on ice." }
  - { id: couriers-cap, name: Courier's Cap, emoji: 🧢, rarity: common, tags: [gear], sell: { cash: 0.10 },
      description: "Worn backwards for speed." }
  - { id: frayed-rope, name: Frayed Rope, emoji: 🪢, rarity: common, tags: [gear], sell: { cash: 0.10 },
      description: "Good for one more swing. Probably." }
  - { id: inside-out-umbrella, name: Inside-Out Umbrella, emoji: ☂️, rarity: common, tags: [gear], sell: { cash: 0.10 },
      description: "Now a portable bird bath." }
  - { id: candle-stub, name: Candle Stub, emoji: 🕯️, rarity: common, tags: [study], sell: { cash: 0.10 },
      description: "Good for one more chapter." }
  - { id: soggy-letter, name: Soggy Letter, emoji: ✉️, rarity: common, tags: [study], sell: { cash: 0.10 },
      description: "The only legible word is 'urgent'." }
  - { id: chewed-pencil, name: Chewed Pencil, emoji: ✏️, rarity: common, tags: [study], sell: { cash: 0.10 },
      description: "Somebody thought very hard." }
  - { id: half-a-map, name: Half a Map, emoji: 🗺️, rarity: common, tags: [study], sell: { cash: 0.10 },
      description: "The half without the X." }
  - { id: perfect-twig, name: The Perfect Twig, emoji: 🌿, rarity: common, tags: [wilds], sell: { cash: 0.10 },
      description: "You know it when you see it." }
  - { id: pitcher-pebble, name: Pitcher Pebble, emoji: 🪨, rarity: common, tags: [wilds], sell: { cash: 0.10 },
      description: "Raises the water level a little." }
  - { id: grumpy-toadstool, name: Grumpy Toadstool, emoji: 🍄, rarity: common, tags: [wilds], sell: { cash: 0.10 },
      description: "Has never once been sat on by a toad." }
  - { id: last-leaf-of-autumn, name: Last Leaf of Autumn, emoji: 🍂, rarity: common, tags: [wilds], sell: { cash: 0.10 },
      description: "Held on until February." }
  - { id: vacant-snail-shell, name: Vacant Snail Shell, emoji: 🐚, rarity: common, tags: [wilds], sell: { cash: 0.10 },
      description: "One bedroom, spiral staircase." }
  - { id: cracked-bell, name: Cracked Bell, emoji: 🔔, rarity: common, tags: [omens], sell: { cash: 0.10 },
      description: "Goes 'clunk' at midnight." }
  - { id: sweeps-broom, name: Sweep's Broom, emoji: 🧹, rarity: common, tags: [omens], sell: { cash: 0.10 },
      description: "Flies only when thrown." }
  - { id: spare-bone, name: Spare Bone, emoji: 🦴, rarity: common, tags: [omens], sell: { cash: 0.10 },
      description: "The skeleton insists it is fine." }
  - { id: attic-cobweb, name: Attic Cobweb, emoji: 🕸️, rarity: common, tags: [omens], sell: { cash: 0.10 },
      description: "Under new management." }

  - { id: storm-cloak, name: Storm Cloak, emoji: 🧥, rarity: rare, tags: [gear], sell: { cash: 0.60 },
      description: "Billows, even indoors." }
  - { id: tailwind-sneakers, name: Tailwind Sneakers, emoji: 👟, rarity: rare, tags: [gear], sell: { cash: 0.60 },
      description: "Arrive slightly before you do." }
  - { id: night-goggles, name: Night Goggles, emoji: 🥽, rarity: rare, tags: [gear], sell: { cash: 0.60 },
      description: "The owls want them back." }
  - { id: gutter-kite, name: Gutter Kite, emoji: 🪁, rarity: rare, tags: [gear], sell: { cash: 0.60 },
      description: "A shortcut between any two chimneys." }
  - { id: homing-compass, name: Homing Compass, emoji: 🧭, rarity: rare, tags: [study], sell: { cash: 0.60 },
      description: "Points to wherever dinner is." }
  - { id: sealed-prophecy, name: Sealed Prophecy, emoji: 📜, rarity: rare, tags: [study], sell: { cash: 0.60 },
      description: "Foretells that you will peek." }
  - { id: spire-spyglass, name: Spire Spyglass, emoji: 🔭, rarity: rare, tags: [study], sell: { cash: 0.60 },
      description: "Spots a dropped pastry at three miles." }
  - { id: midnight-ink, name: Midnight Ink, emoji: 🖋️, rarity: rare, tags: [study], sell: { cash: 0.60 },
      description: "Every word comes out as 'nevermore'." }
  - { id: mayors-watch, name: The Mayor's Watch, emoji: ⌚, rarity: rare, tags: [hoard], sell: { cash: 0.60 },
      description: "He has been late ever since." }
  - { id: two-headed-coin, name: Two-Headed Coin, emoji: 🪙, rarity: rare, tags: [hoard], sell: { cash: 0.60 },
      description: "The only rigged thing in this shop." }
  - { id: flattering-mirror, name: Flattering Mirror, emoji: 🪞, rarity: rare, tags: [hoard], sell: { cash: 0.60 },
      description: "What a handsome bird." }
  - { id: windowsill-pie, name: Windowsill Pie, emoji: 🥧, rarity: rare, tags: [snacks], sell: { cash: 0.60 },
      description: "It was practically an invitation." }
  - { id: moonlit-dumpling, name: Moonlit Dumpling, emoji: 🥟, rarity: rare, tags: [snacks], sell: { cash: 0.60 },
      description: "Waxes and wanes with each bite." }
  - { id: royal-honey, name: Royal Honey, emoji: 🍯, rarity: rare, tags: [snacks], sell: { cash: 0.60 },
      description: "Nine stings a spoonful, and worth it." }
  - { id: overachieving-clover, name: Overachieving Clover, emoji: 🍀, rarity: rare, tags: [wilds], sell: { cash: 0.60 },
      description: "Does not change your odds. Nothing does." }
  - { id: bottled-fog, name: Bottled Fog, emoji: 🌫️, rarity: rare, tags: [wilds], sell: { cash: 0.60 },
      description: "Uncork for an instant exit." }
  - { id: everfrost-flake, name: Everfrost Flake, emoji: ❄️, rarity: rare, tags: [wilds], sell: { cash: 0.60 },
      description: "There is, in fact, another just like it." }
  - { id: wisp-lantern, name: Wisp Lantern, emoji: 🏮, rarity: rare, tags: [omens], sell: { cash: 0.60 },
      description: "Lights the way to somewhere else." }
  - { id: backward-hourglass, name: Backward Hourglass, emoji: ⏳, rarity: rare, tags: [omens], sell: { cash: 0.60 },
      description: "You have already read this." }
  - { id: masquerade-beak, name: Masquerade Beak, emoji: 🎭, rarity: rare, tags: [omens], sell: { cash: 0.60 },
      description: "Nobody suspects the raven dressed as a raven." }

  - { id: third-eye, name: Third Eye, emoji: 👁️, rarity: epic, tags: [omens], sell: { cash: 3.00 },
      description: "Saw you coming." }
  - { id: eclipse-pearl, name: Eclipse Pearl, emoji: 🌑, rarity: epic, tags: [omens], sell: { cash: 3.00 },
      description: "Noon is optional." }
  - { id: orb-of-thought-and-memory, name: Orb of Thought and Memory, emoji: 🔮, rarity: epic, tags: [omens], sell: { cash: 3.00 },
      description: "Knows why you walked into this room." }
  - { id: crown-of-the-rookery, name: Crown of the Rookery, emoji: 👑, rarity: epic, tags: [hoard], sell: { cash: 3.00 },
      description: "Four hundred ring pulls and one real ruby." }
  - { id: tower-diamond, name: The Tower Diamond, emoji: 💎, rarity: epic, tags: [hoard], sell: { cash: 3.00 },
      description: "The guards were told to feed the ravens." }
  - { id: thunder-talon, name: Thunder Talon, emoji: ⚡, rarity: epic, tags: [gear], sell: { cash: 3.00 },
      description: "Count the seconds, then duck." }
  - { id: nightfall-blade, name: Nightfall Blade, emoji: 🗡️, rarity: epic, tags: [gear], sell: { cash: 3.00 },
      description: "Mostly used for opening boxes." }
  - { id: stolen-sun, name: The Stolen Sun, emoji: ☀️, rarity: epic, tags: [wilds], sell: { cash: 3.00 },
      description: "Found in a box, inside a box, inside a box." }
  - { id: world-tree-sapling, name: World Tree Sapling, emoji: 🌳, rarity: epic, tags: [wilds], sell: { cash: 3.00 },
      description: "Needs repotting every nine realms." }
  - { id: book-of-true-names, name: Book of True Names, emoji: 📖, rarity: epic, tags: [study], sell: { cash: 3.00 },
      description: "Yours is on page 212. It is Gerald." }
  - { id: key-to-every-window, name: Key to Every Window, emoji: 🗝️, rarity: epic, tags: [study], sell: { cash: 3.00 },
      description: "Doors are for people." }
  - { id: golden-breakfast, name: Golden Breakfast, emoji: 🍳, rarity: epic, tags: [snacks], sell: { cash: 3.00 },
      description: "The goose is furious." }
