/** What Discord accepts in a message. */
export const DISCORD = {
  content: 2_000,
  title: 256,
  description: 4_096,
  fieldValue: 1_024,
  footer: 2_048,
  embedTotal: 6_000,
  url: 2_048,
  customId: 100,
  buttonLabel: 80,
  optionText: 100,
  placeholder: 150,
  formText: 45,
  formInputs: 5,
  typedText: 4_000,
  choices: 25,
  nonce: 25,
  /** In any server. A boosted one takes more. */
  fileBytes: 10 * 1024 * 1024,
} as const;
