/** The product's published limits. Past one, an action is refused by name and changes nothing. */
export const LIMITS = {
  catalogBytes: 10 * 1024 * 1024,
  pictureBytes: 10 * 1024 * 1024,
  picturePixels: 40_000_000,
  /** In one server, unless the operator sets another. */
  artMebibytes: 1_024,
  /** The text of a list to import, or of a workbook's cells. All of it is in memory at once. */
  listBytes: 64 * 1024 * 1024,
  listColumns: 1_000,
  listCells: 3_000_000,
  balanceRows: 200_000,
  /** A ZIP or a workbook, as it is sent. */
  zipBytes: 100 * 1024 * 1024,
  unpackedBytes: 500 * 1024 * 1024,
  unpackedFiles: 5_000,
  items: 50_000,
  boxes: 500,
  rarities: 20,
  sets: 1_000,
  quests: 100,
  streakDays: 1_000,
  /** As many roles as Discord allows a server. */
  incomeRoles: 250,
  drawsPerBox: 100,
  /** Counted in each slot that can give them. All of a box's slots are in memory while it opens. */
  prizesPerBox: 200_000,
  boxNesting: 5,
  /** Combinations of counters, each of which is visited to work out exact odds. */
  pityStatesPerBox: 10_000_000,
  pityStatesPerCatalog: 50_000_000,
  /** A fallback may hold another pet or upgrade. This ends a circle of them. */
  fallbacksInARow: 5,
  idLength: 64,
  nameLength: 80,
  descriptionLength: 1_000,
  cartLines: 25,
  cartLineQuantity: 10_000,
  boxesPerOpening: 10_000,
  /** Different items. A sale is one statement, which the embedded database cannot share with other servers. */
  kindsPerSale: 5_000,
  /** Below 2^53, so every amount that may be held is an exact JavaScript number. */
  holding: 10 ** 15,
  fewestCases: 3,
  mostCases: 26,
  /** On each side. With the longest names, more would not fit in a message. */
  tradeLines: 8,
  /** Made by one player. */
  openOffers: 10,
  offerHours: 24,
  /** Of one player, in the market. */
  openOrders: 25,
  orderQuantity: 10_000,
  orderDays: 365,
  /** Each may be another account in the order's one transaction. */
  fillsPerOrder: 250,
  claimsPerSpawn: 1_000,
  mentionsPerSpawn: 10,
  wishes: 25,
  giftDays: 365,
  codeUses: 1_000_000,
  /** By one player, in `wrongCodeMinutes`. */
  wrongCodes: 5,
  wrongCodeMinutes: 10,
} as const;
