// Every word and number arrives written for its reader, and may be in any script.

/** One thing in a picture. */
export interface Card {
  /** Seeds the art, so a thing always looks the same. */
  readonly id: string;
  readonly name: string;
  readonly subtitle?: string;
  readonly emoji: string | undefined;
  /** The hash of its stored picture. Without one, it gets scenery and a gem or its emoji. */
  readonly art?: string;
  /** The kind of creature that stands in its scenery, in place of the gem or emoji. */
  readonly figure?: 'moth' | 'owl' | 'jelly';
  /** Under the name: its rarity, or its kind. */
  readonly caption: string;
  readonly color: number;
  /** From 0 for the commonest rarity to 1 for the rarest. */
  readonly splendor: number;
  /** At the top left, for a thing that the player had never held. */
  readonly newBadge?: string;
  /** At the top right, where there are several. */
  readonly countBadge?: string;
  /** Its place in an album. */
  readonly number?: string;
  /** Shows only its number. */
  readonly isFaceDown?: boolean;
}

/** Stands for the cards that there is no room for, and takes a place of its own. */
export interface Pile {
  readonly count: string;
  readonly caption: string;
}

interface Mark {
  readonly value: number;
  readonly label: string;
}

export interface Chart {
  /** Oldest first. A greater weight is a larger dot. */
  readonly points: readonly { readonly value: number; readonly weight: number }[];
  readonly low: Mark;
  readonly high: Mark;
  /** A dashed line across it. */
  readonly level: Mark;
  /** Under its two ends. */
  readonly from: string;
  readonly to: string;
}

export interface Picture {
  readonly title: string;
  readonly note: string;
  /** Default: a hand of cards. `single` is one card, large and with no heading; `album` is rows of six. */
  readonly kind?: 'single' | 'album';
  /** The hash of a stored picture to go above the cards. */
  readonly banner?: string;
  /** At least one, and at most `MOST_CARDS`. */
  readonly cards: readonly [Card, ...Card[]];
  readonly pile?: Pile;
  /** Stands beside the first card, and no other is drawn. */
  readonly chart?: Chart;
  /** Lights the backdrop in this colour, at its brightest, whatever the cards are. */
  readonly blaze?: number;
}

/** The stored pictures that a picture names, as WebP, by hash. Any may be absent. */
export type ArtFiles = ReadonlyMap<string, Uint8Array>;

export const MOST_CARDS = 21;
export const ALBUM = { columns: 6, cards: 18 } as const;

/** Cards are drawn in these units, and scaled to their place. */
export const CARD = { width: 300, height: 420 } as const;
