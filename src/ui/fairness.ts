/** The hash that binds the bot to the player's coming draws before they pay for them. */
export function commitmentLine(commitment: string): string {
  return `-# 🔐 Your draws are sealed under \`${commitment}\` · /fair`;
}
