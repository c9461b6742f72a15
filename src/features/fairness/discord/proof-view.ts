import { pager } from '../../../discord/legacy/paging.ts';
import { counted, lines } from '../../../discord/legacy/text.ts';
import { attachable } from '../../../discord/screens/attachable.ts';
import type { Screen, ScreenFile } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { commitmentOf } from '../../../kernel/random/commitment.ts';
import type { Proof } from '../../../rules/proofs/format.ts';
import type { Divided, Division } from '../../../rules/proofs/parts.ts';
import type { Reveal } from '../rules.ts';
import { proofRoute } from './routes.ts';
import { SEED_BUTTON } from './status-view.ts';

const MEBIBYTE = 1024 * 1024;
/** Discord takes 10 MiB in a file and 25 MiB in a request. */
const PARTS_A_MESSAGE = 2;

export function partsOnPage(page: number): Division {
  return { mostBytes: 9 * MEBIBYTE, isWanted: (part) => Math.floor((part - 1) / PARTS_A_MESSAGE) === page };
}

export function proofScreen(reveal: Operation<Reveal>, { wanted, parts, boxes, deals }: Divided, page: number): Screen {
  const files = wanted.map((proof) => fileOf(proof, reveal.number));
  const covered = `${counted(boxes, 'box', 'boxes')}${deals > 0 ? ` and ${counted(deals, 'deal game')}` : ''}`;
  const pages = { entries: files, number: page, count: Math.ceil(parts / PARTS_A_MESSAGE) };
  const description = lines(
    `The proof of your ${covered} is attached. Anyone can replay it, with no access to this bot:`,
    `\`\`\`\nravenbox verify ${files.map(({ name }) => name.replace(/\.gz$/, '')).join(' ')}\n\`\`\``,
    parts > 1 && `It comes in ${parts} parts, and each can be checked alone.`,
    files.some(({ name }) => name.endsWith('.gz')) && 'Unpack any file that ends in .gz first.',
    'Your pity is unchanged. You can fetch this proof again from /history.',
  );
  return {
    embeds: [{ title: '🔓 Secret revealed', description, fields: revealFields(reveal), color: COLORS.success }],
    files,
    rows: [pager(pages, (to) => proofRoute.to({ reveal: reveal.number, page: to })), [SEED_BUTTON, LINKS.fairness]],
  };
}

/** For `/history`, which shows an operation without reading any other. */
export function pastRevealScreen(reveal: Operation<Reveal>): Screen {
  return {
    embeds: [{ title: '🔓 Secret revealed', fields: revealFields(reveal), color: COLORS.brand }],
    rows: [[{ target: proofRoute.to({ reveal: reveal.number, page: 0 }), label: 'Get the proof', style: 'primary' }]],
  };
}

function revealFields({ outcome }: Operation<Reveal>): { name: string; value: string }[] {
  return [
    { name: 'Secret', value: `\`${outcome.secret}\`` },
    { name: 'Its SHA-256: the commitment that you were shown', value: `\`${commitmentOf(outcome.secret)}\`` },
    { name: 'Commitment to the secret that replaced it', value: `\`${outcome.nextCommitment}\`` },
  ];
}

function fileOf(proof: Proof, reveal: number): ScreenFile {
  const name = `proof-${reveal}${proof.parts > 1 ? `-part-${proof.part}` : ''}.json`;
  // One box's table cannot be divided, and tens of thousands of very long ids can outgrow a file.
  return attachable(name, JSON.stringify(proof));
}
