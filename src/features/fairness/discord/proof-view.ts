import { attachable } from '../../../discord/screens/attachable.ts';
import type { EmbedField, Screen } from '../../../discord/screens/screen.ts';
import { LINKS } from '../../../discord/widgets/links.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import { pager } from '../../../discord/widgets/paging.ts';
import type { Operation } from '../../../engine/ledger/operation.ts';
import { commitmentOf } from '../../../kernel/random/commitment.ts';
import { code, codeBlock, lines } from '../../../messages/text.ts';
import type { Divided } from '../../../rules/proofs/parts.ts';
import type { ProofRange, Reveal } from '../api.ts';
import { say } from '../messages.ts';
import { proofRoute } from './routes.ts';
import { SEED_BUTTON } from './status-view.ts';

const MEBIBYTE = 1024 * 1024;
/** Discord takes 10 MiB in a file and 25 MiB in a request. */
const PARTS_A_MESSAGE = 2;

export function partsOnPage(page: number): ProofRange {
  return { mostBytes: 9 * MEBIBYTE, firstPart: page * PARTS_A_MESSAGE + 1, lastPart: (page + 1) * PARTS_A_MESSAGE };
}

export async function proofScreen(
  reveal: Operation<Reveal>,
  { wanted, parts, boxes, deals }: Divided,
  page: number,
): Promise<Screen> {
  // One box's table cannot be divided, and tens of thousands of very long ids can outgrow a file.
  const files = await Promise.all(
    wanted.map(({ part, json }) => attachable(`proof-${reveal.number}${parts > 1 ? `-part-${part}` : ''}.json`, json)),
  );
  const pages = { entries: files, number: page, count: Math.ceil(parts / PARTS_A_MESSAGE) };
  const description = lines(
    deals > 0 ? say.proofOfBoxesAndDeals({ boxes, deals }) : say.proofOfBoxes({ boxes }),
    codeBlock(`ravenbox verify ${files.map(({ name }) => name.replace(/\.gz$/, '')).join(' ')}`),
    parts > 1 && say.inParts({ parts }),
    files.some(({ name }) => name.endsWith('.gz')) && say.unpack(),
    say.fetchAgain(),
  );
  return {
    embeds: [{ title: say.revealedTitle(), description, fields: revealFields(reveal), color: COLORS.success }],
    files,
    rows: [pager(pages, (to) => proofRoute.to({ reveal: reveal.number, page: to })), [SEED_BUTTON, LINKS.fairness]],
  };
}

/** For `/history`, which shows an operation without reading any other. */
export function pastRevealScreen(reveal: Operation<Reveal>): Screen {
  return {
    embeds: [{ title: say.revealedTitle(), fields: revealFields(reveal), color: COLORS.brand }],
    rows: [[{ target: proofRoute.to({ reveal: reveal.number, page: 0 }), label: say.getProof(), style: 'primary' }]],
  };
}

function revealFields({ outcome }: Operation<Reveal>): EmbedField[] {
  return [
    { name: say.secret(), value: code(outcome.secret) },
    { name: say.shownCommitment(), value: code(commitmentOf(outcome.secret)) },
    { name: say.nextCommitment(), value: code(outcome.nextCommitment) },
  ];
}
