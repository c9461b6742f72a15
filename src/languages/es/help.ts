import type { say } from '../../features/help/messages.ts';
import type { Translation } from '../../messages/translation.ts';

export const help: Translation<typeof say> = {
  command: 'Descubre cómo se juega',
  title: '❔ Te damos la bienvenida a {shop}',
  topic:
    '{topic, select, start {Primeros pasos} things {Tus cosas} money {Conseguir más} together {Otros jugadores} fair {Juego limpio y privacidad} other {Gestionar la tienda}}',
  pickTopic: 'Más temas…',
  start: 'Pulsa **Tienda** y elige algo. Para comprar varias cosas a la vez, llena tu carrito y paga.',
  things: 'Todo lo que ganas se guarda. Un objeto sigue en tu colección aunque ya no lo tengas.',
  money: 'Mira lo que tienes, consigue más y repasa cada cambio.',
  chatPays:
    'Chatear da **{goods}**, como máximo una vez cada {seconds, plural, one {segundo} other {# segundos}} y {perDay, plural, one {una vez} other {# veces}} al día. Tus mensajes nunca se leen.',
  spawns:
    'Cuando hay conversación, aparecen premios en {channel}. Todos los que pulsan **Participar** a tiempo tienen la misma probabilidad.',
  together: 'Compárate con los demás y negocia con ellos.',
  fair: 'Cada tirada la decide un secreto que puedes comprobar después. También puedes poner un tope a tus gastos o hacer una pausa.',
  admin: 'Solo los admins ven esto. Todo cambio en la tienda muestra antes una vista previa.',
  footer: 'Todo es dinero ficticio. Las probabilidades que ves son las que se usan, iguales para todos.',
};
