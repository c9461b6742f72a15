import { parsed } from '../support/pseudo-locale.ts';

const KINDS = ['literal', 'text', 'number', 'date', 'time', 'select', 'plural', 'pound'];
/** What a number or a name is taken to need of a label's room. */
const ARGUMENT_LENGTH = 4;

const branchesOf = ({ options = {} }) => Object.values(options).map(({ value }) => value);
const flattened = (elements) => elements.flatMap((each) => [each, ...branchesOf(each).flatMap(flattened)]);
const ofKind = (elements, kind) => elements.filter(({ type }) => KINDS[type] === kind);
const listed = (values) => [...new Set(values)].sort().join(', ') || 'none';

/** A language may count what English only shows, so a plural is a number like any other. */
function argumentsOf(elements) {
  const named = elements.filter(({ type }) => !['literal', 'pound'].includes(KINDS[type]));
  return listed(named.map(({ type, value }) => `${value} (${KINDS[type].replace('plural', 'number')})`));
}

/** The branches of selects, and those of plurals that are for one exact number. */
function casesOf(elements) {
  const cases = (kind) =>
    ofKind(elements, kind).flatMap(({ value, options }) => Object.keys(options).map((key) => `${value} ${key}`));
  return { selects: cases('select'), exact: cases('plural').filter((each) => each.includes('=')) };
}

/** Commands and whatever is written as code are typed by the reader, so they are never translated. */
function commandsOf(elements) {
  const words = ofKind(elements, 'literal').map(({ value }) => value);
  return listed(words.join(' ').match(/(?<![\p{L}\d/:.>])\/[a-z]{3,}\b/gu) ?? []);
}

function lengthOf(elements) {
  const lengths = elements.map((each) => {
    if (KINDS[each.type] === 'literal') return each.value.length;
    return each.options ? Math.max(...branchesOf(each).map(lengthOf)) : ARGUMENT_LENGTH;
  });
  return lengths.reduce((sum, length) => sum + length, 0);
}

const hasSingular = ({ options }) => 'one' in options || '=1' in options;

function* pluralFaults(ours, theirs, tag) {
  const known = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
  for (const plural of ofKind(ours, 'plural')) {
    for (const branch of Object.keys(plural.options)) {
      if (!branch.startsWith('=') && !known.includes(branch)) yield `${tag} has no plural form '${branch}'`;
    }
    const originals = ofKind(theirs, 'plural').filter(({ value }) => value === plural.value);
    if (known.includes('one') && originals.length > 0 && originals.every(hasSingular) && !hasSingular(plural)) {
      yield `{${plural.value}} has no branch for 1`;
    }
  }
}

/** What is wrong with one translated message, in words for its translator. */
export function* faultsOf(text, english, tag, room = Number.POSITIVE_INFINITY) {
  try {
    parsed(text);
  } catch (error) {
    return yield `is not valid ICU (${error.message})`;
  }
  const [ours, theirs] = [flattened(parsed(text)), flattened(parsed(english))];
  const compared = [
    ['arguments', argumentsOf],
    ['select branches', (elements) => listed(casesOf(elements).selects)],
    ['commands', commandsOf],
  ];
  for (const [what, read] of compared) {
    if (read(ours) !== read(theirs)) yield `has the ${what} ${read(ours)}, but English has ${read(theirs)}`;
  }
  for (const exact of new Set(casesOf(theirs).exact)) {
    if (!casesOf(ours).exact.includes(exact)) yield `lacks the branch ${exact}`;
  }
  yield* pluralFaults(ours, theirs, tag);
  if (ofKind(ours, 'literal').some(({ value }) => /\{\w+[,}]/.test(value))) {
    yield 'has an apostrophe that swallows an argument: write ’';
  }
  for (const mark of ['**', '`']) {
    if (text.split(mark).length % 2 !== english.split(mark).length % 2) yield `has an unpaired ${mark}`;
  }
  const length = lengthOf(parsed(text));
  if (length > room) yield `has ${length} characters, and room for ${room}`;
}
