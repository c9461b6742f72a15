import type { say } from '../../features/art/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const art: Translation<typeof say> = {
  tooManyBytes: '{name} passa de {most, number} MiB, o limite para uma imagem. Salve em tamanho menor ou como JPEG.',
  tooManyPixels: '{name} tem mais de {most, number} megapixels, o limite para uma imagem. Reduza a resolução.',
  notPicture: '{name} não é uma imagem PNG, JPEG, WebP ou GIF. Salve em um desses formatos.',
  damaged: 'O arquivo {name} está corrompido ou incompleto e não pode ser lido como imagem. Salve de novo.',
  missing:
    '{count, plural, =1 {Falta neste servidor a arte de {names}} other {Faltam neste servidor # imagens citadas no catálogo, como as de {names}}}. As cartas aparecem sem arte até que as imagens sejam adicionadas com /admin import.',
  full: 'Este servidor não tem espaço para mais arte: o limite é de {mebibytes, number} MiB. Imagens de prévias nunca aplicadas liberam espaço após dois dias, e quem hospeda o bot pode aumentar o limite.',
};
