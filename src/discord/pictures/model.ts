/** One thing on a sheet. Its texts may be in any script. */
export interface Card {
  /** Seeds the art, so a thing always looks the same. */
  readonly id: string;
  readonly name: string;
  readonly emoji: string | undefined;
  /** Under the name: its rarity, or its kind. */
  readonly caption: string;
  readonly color: number;
  /** From 0 for the commonest rarity to 1 for the rarest. */
  readonly splendor: number;
  readonly count: number;
  readonly isNew: boolean;
}

export interface Sheet {
  readonly title: string;
  readonly note: string;
  /** Best first. At least one, and at most `MOST_CARDS`. */
  readonly cards: readonly [Card, ...Card[]];
  /** How many more there are than `cards` shows. When there are any, they take a place of their own. */
  readonly others: number;
}

export const MOST_CARDS = 21;

/** Cards are drawn in these units, and scaled to their place. */
export const CARD = { width: 300, height: 420 } as const;
