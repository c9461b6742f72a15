import { searchForm } from '../../kernel/names.ts';
import { slugOf } from '../slug.ts';

/** Commonest first. The words of one step, parted by spaces, are names for the same rarity. */
const LADDER = [
  'junk trash poor',
  'free',
  'basic starter',
  'common c comun comum commun commune gewohnlich haufig コモン 普通',
  'normal n ノーマル',
  'standard',
  'bronze',
  'short-print',
  'uncommon u uc poco-comun infrecuente incomum peu-commun peu-commune ungewohnlich アンコモン',
  'fine',
  'magic',
  'silver',
  'rare r raro rara selten レア 稀有',
  'gold',
  'holo',
  'double-rare rr',
  'very-rare vr muy-raro muy-rara muito-raro tres-rare sehr-selten',
  'super-rare sr',
  'triple-rare rrr',
  'platinum',
  'elite',
  'masterwork',
  'epic e epico epica epique episch 史诗',
  'super-super-rare ssr',
  'diamond',
  'illustration-rare ir',
  'ultra-rare ur',
  'special-illustration-rare sir',
  'legendary l legend legendario legendaria lendario lendaria legendaire legendar 传说',
  'ultimate-rare',
  'mythic m mythical mythic-rare mitico mitica mythique mythisch',
  'exotic',
  'artifact',
  'secret-rare sec scr secret',
  'hyper-rare hr',
  'rainbow',
  'ghost-rare',
  'starlight-rare',
  'enchanted',
  'ancient',
  'divine',
  'celestial',
  'godly',
  'unique',
  'special',
  'bonus',
  'promo',
];
const RANKS = new Map(LADDER.flatMap((step, rank) => step.split(' ').map((word) => [word, rank] as const)));
const GRADES = ['f', 'e', 'd', 'c', 'b', 'a', 's', 'ss', 'sss'];
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'];
const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];

/** The id that a rarity's name gives, which is the same however it is spelt: `★★` is `2-star`, and `S+` is `s-plus`. */
export function rarityIdOf(name: string): string {
  const spelt = name
    .replace(/[\uFF01-\uFF5E]+/g, (wide) => wide.normalize('NFKC'))
    .replaceAll('\uFE0F', '')
    .replace(/^([★⭐*]+)☆*$|^(☆+)$/u, (_, full = '', hollow = '') => `${(full + hollow).length} star`)
    .replace(/[★☆⭐]/gu, ' star ')
    .replaceAll('+', ' plus ')
    .replace(/(?<=^\p{L})-$/u, ' minus');
  return slugOf(spelt) || slugOf([...name].map((sign) => sign.codePointAt(0)?.toString(16)).join(' '));
}

/** The place on the ladder of exactly this word. */
export function stepOf(name: string): number | undefined {
  return RANKS.get(searchForm(rarityIdOf(name)));
}

/** The same for a longer name, such as `Rare Holo EX`, which comes just after the rarest of its words. */
export function rankOf(name: string): number | undefined {
  const words = searchForm(rarityIdOf(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))).split('-');
  const exact = RANKS.get(words.join('-'));
  if (exact !== undefined) return exact;
  const phrases = words.flatMap((word) => (word.length > 1 || words.includes('plus') ? [word, `${word}-rare`] : []));
  const ranks = phrases.flatMap((phrase) => RANKS.get(phrase) ?? []);
  return ranks.length > 0 ? Math.max(...ranks) + words.length / 100 : undefined;
}

/** The number in a name such as `5★`, `Tier III` or `three-star`. */
export function numberOf(name: string): number | undefined {
  const words = rarityIdOf(name).split('-');
  const digits = /\d+/.exec(words.join(' '))?.[0];
  if (digits) return Number(digits);
  return words.map((word) => Math.max(NUMBER_WORDS.indexOf(word), NUMERALS.indexOf(word)) + 1).find(Boolean);
}

/** The place of a letter in a tier list, where `S` is above `A`. */
export function gradeOf(name: string): number | undefined {
  const [, letters = '', sign] =
    /^(?:(?:tier|rank)-)?([a-z]+)(?:-(plus|minus))?(?:-(?:tier|rank))?$/.exec(rarityIdOf(name)) ?? [];
  const grade = GRADES.indexOf(letters);
  return grade < 0 ? undefined : grade + (sign === 'plus' ? 0.3 : sign ? -0.3 : 0);
}
