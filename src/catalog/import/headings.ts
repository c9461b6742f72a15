import { searchForm } from '../../kernel/names.ts';

export const KEYS = ['name', 'rarity', 'id', 'set', 'subtitle', 'description', 'image', 'price'] as const;
export type Key = (typeof KEYS)[number];

/** What lists call their entries. Before another word it adds nothing: `Card Title` is `title`. */
const THING =
  'card|item|product|character|creature|monster|pokemon|hero|champion|unit|weapon|skin|sticker|pet|figure|carta|carte|karte|objet|objeto|personaje|personnage';
const PICTURE =
  'image|images|img|picture|pic|photo|art|artwork|imagen|imagem|bild|illustration|portrait|画像|图片|이미지';
const ADDRESS = '( (url|urls|uri|uris|link|path|file|filename|file name|src))?';

/** For each key, the headings that mean it, the surest first. */
const MEANINGS: Record<Key, readonly string[]> = {
  name: [
    'name|nom|nombre|nome|naam|nazwa|namn|navn|название|имя|名前|名称|名稱|名字|カード名|이름',
    '(display|english|en|full|localized) name|displayname|cardname|itemname|names? (en|en us|english)',
    'title|titre|titulo|titel|bezeichnung',
    `(${THING})s?|label|species`,
  ],
  rarity: [
    'rarity|rarities|rarete|rareza|raridade|rarita|seltenheit|редкость|レアリティ|レア度|稀有度|등급|희귀도',
    '.*rarity',
    'tier|grade|quality|stars?|star rating|rareness|scarcity',
    '(.* )?rarity .*|rank|rang|rango|(.* )?tier( type)?',
  ],
  id: [
    'id',
    'slug|identifier|key|sku|code|uid',
    'uuid|guid|dbf id|passcode',
    'no|nr|num|number|#|index|(dex|pokedex|collector) (no|number)',
  ],
  set: [
    'set name|expansion name|sets set name',
    'set|cardset|expansion|extension|erweiterung|coleccion|colecao|collection',
    'series|serie|edition|edicion|pack|booster|album|franchise|anime',
    '(set|pack|expansion) (code|id)|setcode',
  ],
  subtitle: [
    'subtitle|sub title|subname|sub name|epithet|tagline|untertitel|sous titre|subtitulo',
    'title|version|variant|series|anime|franchise',
  ],
  description: [
    'description|desc|descripcion|descricao|descrizione|beschreibung|описание|説明|描述|설명',
    'flavou?r( ?text)?|lore|blurb|bio|biography|story|summary|examine',
    '(oracle |rules |effect )?text|effect|rules|ability|plaintext|details|notes?',
    '.* description',
  ],
  image: [
    `(${PICTURE})${ADDRESS}|imageurl`,
    `(.* )?(${PICTURE})${ADDRESS} (normal|large|full|hi res|png)|.* image url`,
    `(.* )?(${PICTURE}|icon|sprites?|thumbnail|thumb|avatar)( .*)?`,
    'file|file name|filename',
  ],

  price: [
    'price|prix|precio|preco|prezzo|preis|цена|価格|价格|가격',
    '(buy|shop|store|purchase|market) (price|cost)|price .*|(gold|coin) cost|cost (in )?(gold|coins|credits)',
    'cost|value|worth',
  ],
};

const PATTERNS = new Map(KEYS.map((key) => [key, MEANINGS[key].map((each) => new RegExp(`^(?:${each})$`))]));
const LEADING = new RegExp(`^(?:${THING}|attributes|fields|properties|data) `);
const TRAILING = / (?:name|label|value|display value|text|en|english)$/;
const LONGEST_HEADING = 80;

/** `imageUris.normal` is `image uris normal`. A remark in brackets is dropped. */
export function wordsOf(heading: string): string {
  const parted = heading.slice(0, LONGEST_HEADING).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (searchForm(parted.replace(/(?<=.)[([].*?[)\]]/g, '')).match(/[\p{L}\p{M}\p{N}#]+/gu) ?? []).join(' ');
}

/** How sure it is that a heading means a key: the lower the surer, and undefined if it does not. */
export function doubtOf(heading: string, key: Key): number | undefined {
  const words = wordsOf(heading);
  const bare = words.replace(LEADING, '');
  const doubts = [words, bare, bare.replace(TRAILING, '')].flatMap((form, trimmed) => {
    const rank = PATTERNS.get(key)?.findIndex((pattern) => pattern.test(form)) ?? -1;
    return rank < 0 ? [] : rank + trimmed / 4;
  });
  return doubts.length > 0 ? Math.min(...doubts) : undefined;
}

export function isItemHeading(heading: string): boolean {
  return KEYS.some((key) => doubtOf(heading, key) !== undefined);
}

export function namesItems(heading: string): boolean {
  return doubtOf(heading, 'name') !== undefined;
}
