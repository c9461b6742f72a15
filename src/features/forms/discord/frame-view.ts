import type { Embed, Row, Screen } from '../../../discord/screens/screen.ts';
import { COLORS } from '../../../discord/widgets/notice.ts';
import type { Desk } from '../api.ts';
import { say } from '../messages.ts';
import { liveRoute, reviewRoute, showButton, spotOf } from './routes.ts';
import { titleAt, trailOf } from './wording.ts';

/** What every screen of the editor has: where it is, the way back, and word of what is not applied yet. */
export function framed(desk: Desk, embed: Embed, rows: readonly Row[]): Screen {
  const { path, pending } = desk;
  const isPending = pending.length > 0;
  const ways: Row = [
    path.length > 0 && showButton(spotOf(desk, path.slice(0, -1)), say.back()),
    path.length > 1 && showButton(spotOf(desk, []), say.home()),
    isPending && { target: reviewRoute.to({ ...spotOf(desk), removes: 0 }), label: say.review(), style: 'success' },
    isPending && { target: liveRoute.to(spotOf(desk)), label: say.discard() },
  ];
  return {
    embeds: [
      {
        author: path.length > 0 ? { name: trailOf(desk) } : undefined,
        title: titleAt(desk, path),
        footer: isPending ? { text: say.pending() } : undefined,
        color: COLORS.brand,
        ...embed,
      },
    ],
    rows: [...rows, ways],
  };
}
