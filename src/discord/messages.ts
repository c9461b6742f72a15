import { defineMessages } from '../messages/define.ts';

export const say = defineMessages('bot', {
  failed:
    "Something went wrong on our side. An action happens wholly or not at all, and /history shows which. If it keeps happening, give the bot's host this reference: `{reference}`",
});
