import { parse } from 'discord-markdown-parser';

const STRANGER = '199999999999999999';

/** Each marks up a lone §, or a mention of nobody, so it can be told from the bot's own formatting. */
export const MARKUP_SAMPLES = [
  '~~§~~',
  '**§**',
  '||§||',
  '`§`',
  '# §',
  '__§__',
  '[§](https://a.example)',
  '@everyone',
  `<@${STRANGER}>`,
  '*§*',
  '> §',
];

const STRAY_ESCAPE = /\\[*~|`_[]§|\\@everyone|\\_\\_\\_/;

function faultsAmong(nodes) {
  return nodes.flatMap(({ type, content, id }) => {
    const inner = Array.isArray(content) ? content : [];
    const words = typeof content === 'string' ? content : inner.map((node) => node.content).join('');
    const isSample =
      ['everyone', 'url', 'link'].includes(type) || id === STRANGER || (type !== 'text' && words === '§');
    return [...(isSample ? [`became ${type}`] : []), ...faultsAmong(inner)];
  });
}

function shownText(nodes) {
  return nodes.map(({ content }) => (Array.isArray(content) ? shownText(content) : (content ?? ''))).join('');
}

/** Where a sample in a message or a form turned into markup, or shows an escape that was not typed. */
export function markupFaults({ content, embeds = [], components, title }) {
  const markdown = [
    content,
    ...embeds.flatMap((embed) => [
      embed.title,
      embed.description,
      ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
    ]),
  ];
  const controls = components
    .flatMap((row) => row.components ?? [row, row.component])
    .flatMap((control) => [control, ...(control.options ?? [])]);
  const literal = [
    title,
    ...embeds.flatMap(({ author, footer }) => [author?.name, footer?.text]),
    ...controls.flatMap(({ label, description, placeholder }) => [label, description, placeholder]),
  ];
  const escapesIn = (text) => (STRAY_ESCAPE.test(text) ? ['shows an escape'] : []);
  const faultsIn = (text) => {
    const nodes = parse(text, 'extended');
    return [
      ...(/^[#>] §/m.test(text) ? ['became a block'] : []),
      ...faultsAmong(nodes),
      ...escapesIn(shownText(nodes)),
    ];
  };
  const report = (texts, find) =>
    texts.filter(Boolean).flatMap((text) =>
      find(text)
        .slice(0, 1)
        .map((fault) => `${fault}: ${text.slice(0, 200)}`),
    );
  return [...report(markdown, faultsIn), ...report(literal, escapesIn)];
}
