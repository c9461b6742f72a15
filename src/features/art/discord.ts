import { explain, type Feature, perform } from '../../discord/feature.ts';
import { notice } from '../../discord/widgets/notice.ts';
import { artFull, artFullText, artSweep, badPicture, badPictureText, sweepArt } from './api.ts';

export const feature: Feature = {
  explanations: [
    explain(badPicture, (facts) => notice(badPictureText(facts))),
    explain(artFull, (quota) => notice(artFullText(quota))),
  ],
  performers: [perform(artSweep, ({ guildId }, { game }) => sweepArt(game, guildId))],
};
