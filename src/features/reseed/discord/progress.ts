import type { Context } from '../../../discord/context.ts';
import { progressBar } from '../../../discord/widgets/amounts.ts';
import { spaced } from '../../../messages/text.ts';
import type { Intake } from '../api.ts';
import { say } from '../messages.ts';

/** Shows in the command's answer how far its pictures have come. */
export function intakeOf({ showProgress }: Context): Intake {
  return {
    onProgress({ step, done, all }) {
      const words = step === 'reading' ? say.readingPictures : say.storingPictures;
      showProgress(spaced(progressBar(done, all), words({ done, all })));
    },
  };
}
