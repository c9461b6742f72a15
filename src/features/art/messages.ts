import { defineMessages } from '../../messages/define.ts';

export const say = defineMessages('art', {
  tooManyBytes: '{name} is larger than {most, number} MiB, the limit for a picture. Save it smaller, or as a JPEG.',
  tooManyPixels: '{name} has more than {most, number} megapixels, the limit for a picture. Scale it down.',
  notPicture: '{name} is not a PNG, JPEG, WebP or GIF picture. Save it as one of those.',
  damaged: '{name} is damaged or cut short, so it cannot be read as a picture. Save it again.',
  missing:
    '{count, plural, one {This server lacks the art for {names}} other {This server lacks # pictures that the catalog names, as for {names}}}. Plain cards are shown until the pictures are added with /admin import.',
  full: 'This server has no room for more art: its limit is {mebibytes, number} MiB. Pictures of previews that were never applied make room after two days, and whoever runs the bot can raise the limit.',
});
