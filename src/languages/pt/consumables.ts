import type { say } from '../../features/consumables/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const consumables: Translation<typeof say> = {
  useCommand: 'Use um consumível',
  itemOption: 'O que usar',
  quantityOption: 'Quantidade (padrão: 1)',

  used: 'Usou {items}',
  usedFor: 'Usou {items} e recebeu {gain}',
  gotBack: 'Recebeu de volta {items}: não foi possível dar o cargo',
  received: '🎁 Você recebeu **{gain}**.',
  perksUntil: '⏳ **{perks}** até {when}.',
  inEffectUntil: '⏳ **Ativo** até {when}.',
  roleStays: '🎭 Você já tinha o cargo {role}, e ele continua seu.',
  roleForGood: '🎭 {role} para sempre.',
  roleForHours: '🎭 {role} por {hours, plural, =1 {# hora} other {# horas}}.',
  roleOnItsWay: 'O cargo está a caminho. O bot continua tentando, e a espera não é descontada do seu tempo.',
  roleUntil: 'Ele é seu até {when}.',
  pressedAlready: 'Esse botão já tinha sido apertado, então nada mais foi usado.',
  left: '{count, plural, =1 {Resta #} other {Restam #}}',
  useAnother: 'Usar outro',
  useMore: 'Usar mais {count, number}',

  givingReason: 'Usou um item',
  takingReason: 'O tempo de um item acabou',

  isBox: '{thing} é uma caixa. Abra com /open.',
  notUsable: '{thing} não é um consumível. /use sugere os que você tem.',
  noneToUse: 'Você não tem {item}. Procure em /shop.',
  tooFewToUse: 'Você só tem {held, number} de {item}. Use essa quantidade ou menos.',
  notUsedUp: 'O item {item} não foi gasto.',
  roleAlreadyHeld: 'Você já tem {role}, então o item {item} não foi gasto. Guarde para quando precisar.',
  usedSince:
    'Você gastou unidades de {item} desde que esse botão apareceu, então nada mais foi usado. Veja quantas restam.',
  oneIsEnough: '{item} dá o cargo para sempre, então usar mais seria desperdício. Use só uma unidade.',
  rolesUnreachable: 'O Discord não está respondendo sobre cargos, então nada foi gasto. Tente de novo em um minuto.',

  roleAboveBot:
    '{role} está acima do cargo do bot. Um admin precisa arrastar o cargo do bot para cima dele em Configurações do servidor → Cargos.',
  noPermission:
    'O bot não pode dar cargos. Um admin precisa ativar **Gerenciar cargos** para o cargo do bot em Configurações do servidor → Cargos.',
  noRole:
    'O cargo do item ({id}) não existe neste servidor. Um admin precisa colocar no catálogo o id de um cargo existente.',
  roleManaged:
    'O cargo {role} é gerenciado pelo Discord ou por um app, então ninguém pode dá-lo. Um admin precisa colocar um cargo comum no catálogo.',
  roleForbidden:
    'O Discord não deixou o bot dar {role}. Um admin precisa conferir em Configurações do servidor → Cargos se o cargo do bot está acima dele e tem **Gerenciar cargos**. Se o servidor exige autenticação de dois fatores, o dono do bot também precisa dela.',
  inStats: 'Consumíveis',
};
