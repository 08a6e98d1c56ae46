// What the page says for the gateway. No model writes any of it.
import type { NoticePart, Turn } from '#core/assistant/client/conversation';
import type { ErrorName, Status } from '#core/assistant/protocol';
import { text, type Text } from '#core/text/text';
import { UNREACHABLE } from './presence';

export const STOP = text('Stop', 'Arrêter', 'Detener');
export const NEW_CONVERSATION = text('New conversation', 'Nouvelle conversation', 'Nueva conversación');
export const NOTHING_CHANGED = text(
  'This reply changed nothing on the map.',
  "Cette réponse n'a rien changé sur la carte.",
  'Esta respuesta no cambió nada en el mapa.',
);
export const FIGURE_WITHHELD = text(
  "A figure that is not from the town's data was left out. A parcel's record lists what applies to it, and links to the rules.",
  "Un chiffre absent des données de la commune a été retiré. La fiche d'une parcelle indique ce qui s'y applique et renvoie aux règles.",
  'Se omitió una cifra que no procede de los datos del municipio. La ficha de una parcela indica qué le aplica y enlaza a las normas.',
);
export const SUGGESTED = text('Did you mean this?', 'Est-ce cela que vous cherchez ?', '¿Se refiere a esto?');
export const NEEDS_APPROVAL = text(
  'The assistant needs your approval',
  "L'assistant a besoin de votre accord",
  'El asistente necesita su aprobación',
);
export const GO_ON = text(
  'This has taken many steps. Keep going?',
  'Cela a déjà pris beaucoup d’étapes. Continuer ?',
  'Esto ya lleva muchos pasos. ¿Continuar?',
);

export const NOTICES: Readonly<Partial<Record<NoticePart['code'], Text>>> = {
  'no-model': text(
    'I am not sure what you meant. Without a language model I follow only short requests: name a layer, a place or an address.',
    "Je ne suis pas sûr d'avoir compris. Sans modèle de langage, je ne suis que des demandes courtes : nommez une couche, un lieu ou une adresse.",
    'No estoy seguro de haberlo entendido. Sin un modelo de lenguaje solo sigo peticiones breves: nombre una capa, un lugar o una dirección.',
  ),
  'out-of-scope': text(
    "I can only help with this town's map. Try a layer, a place or an address.",
    'Je ne peux aider que pour la carte de cette commune. Essayez une couche, un lieu ou une adresse.',
    'Solo puedo ayudar con el mapa de este municipio. Pruebe con una capa, un lugar o una dirección.',
  ),
  'approval-expired': text(
    'The approval had expired, so nothing was done.',
    "L'accord avait expiré : rien n'a été fait.",
    'La aprobación había caducado, así que no se hizo nada.',
  ),
  'approval-spent': text(
    'That approval was already answered, and does not count twice.',
    'Cet accord avait déjà reçu une réponse, et ne compte pas deux fois.',
    'Esa aprobación ya tenía respuesta y no cuenta dos veces.',
  ),
  'call-refused': text(
    'The assistant proposed something that did not check out, so it was not run.',
    "L'assistant a proposé une action qui n'a pas passé les contrôles : elle n'a pas été exécutée.",
    'El asistente propuso algo que no superó las comprobaciones, así que no se ejecutó.',
  ),
  'repeated-error': text(
    'The same step failed twice, so I stopped. Try other words.',
    "La même étape a échoué deux fois, je me suis arrêté. Essayez d'autres mots.",
    'El mismo paso falló dos veces y me detuve. Pruebe con otras palabras.',
  ),
  'step-limit': text(
    'That is as many steps as one request can take. Ask for the rest in a new message.',
    "Une demande ne peut pas compter plus d'étapes. Demandez la suite dans un nouveau message.",
    'Una petición no admite más pasos. Pida el resto en un mensaje nuevo.',
  ),
  'turn-timeout': text(
    'This took too long, so I stopped. Try a smaller request.',
    "C'était trop long, je me suis arrêté. Essayez une demande plus simple.",
    'Tardaba demasiado y me detuve. Pruebe con una petición más sencilla.',
  ),
  'output-cut': text(
    'The answer reached its length limit.',
    'La réponse a atteint sa longueur maximale.',
    'La respuesta alcanzó su longitud máxima.',
  ),
  restarted: text(
    'The earlier conversation expired, so the assistant starts afresh from here.',
    "La conversation précédente a expiré : l'assistant repart de zéro.",
    'La conversación anterior caducó, así que el asistente empieza de cero.',
  ),
};

export interface Problem {
  readonly sentence: Text;
  readonly next: 'retry' | 'new-conversation' | 'reword';
}

const problem = (next: Problem['next'], sentence: Text): Problem => ({ next, sentence });

export const ERRORS: Readonly<Record<ErrorName, Problem>> = {
  disabled: problem(
    'retry',
    text(
      'The assistant has been switched off for now. The map, its menus and Commands still work.',
      "L'assistant est désactivé pour le moment. La carte, ses menus et les commandes fonctionnent toujours.",
      'El asistente está desactivado por ahora. El mapa, sus menús y los comandos siguen funcionando.',
    ),
  ),
  'rate-limited': problem(
    'retry',
    text(
      'Too many requests at once. Wait a moment, then try again.',
      'Trop de demandes à la fois. Patientez un instant, puis réessayez.',
      'Demasiadas peticiones a la vez. Espere un momento y vuelva a intentarlo.',
    ),
  ),
  'budget-exhausted': problem(
    'reword',
    text(
      'The language model has reached its limit for today. Short requests still work: name a layer, a place or an address.',
      'Le modèle de langage a atteint sa limite du jour. Les demandes courtes fonctionnent toujours : nommez une couche, un lieu ou une adresse.',
      'El modelo de lenguaje alcanzó su límite de hoy. Las peticiones breves siguen funcionando: nombre una capa, un lugar o una dirección.',
    ),
  ),
  unavailable: problem(
    'retry',
    text(
      'The language model is not answering. Try again later, or use a short request or the menus.',
      'Le modèle de langage ne répond pas. Réessayez plus tard, ou utilisez une demande courte ou les menus.',
      'El modelo de lenguaje no responde. Inténtelo más tarde, o use una petición breve o los menús.',
    ),
  ),
  refused: problem(
    'reword',
    text(
      'That request was refused. Try a shorter one, or other words.',
      "Cette demande a été refusée. Essayez plus court, ou avec d'autres mots.",
      'La petición fue rechazada. Pruebe con una más corta o con otras palabras.',
    ),
  ),
  'invalid-response': problem(
    'retry',
    text(
      'The answer came back garbled, so none of it was acted on. Try again.',
      "La réponse était illisible : rien n'en a été exécuté. Réessayez.",
      'La respuesta llegó ilegible, así que no se ejecutó nada de ella. Inténtelo de nuevo.',
    ),
  ),
  'login-required': problem(
    'retry',
    text(
      'The assistant is behind a sign-in that has lapsed. Reload the page, and tell the town if it keeps happening.',
      "L'assistant dépend d'une connexion qui a expiré. Rechargez la page, et prévenez la commune si cela persiste.",
      'El asistente depende de un inicio de sesión que caducó. Recargue la página y avise al municipio si continúa.',
    ),
  ),
  starting: problem(
    'retry',
    text(
      'The language model is still starting. Try again in a minute.',
      'Le modèle de langage démarre encore. Réessayez dans une minute.',
      'El modelo de lenguaje aún se está iniciando. Inténtelo en un minuto.',
    ),
  ),
};

const FULL = problem(
  'new-conversation',
  text(
    'This conversation is as long as it can get. Start a new one to go on.',
    'Cette conversation a atteint sa longueur maximale. Commencez-en une autre pour continuer.',
    'Esta conversación alcanzó su longitud máxima. Empiece otra para continuar.',
  ),
);
/** Where the reason calls for another step than the error's name does. */
const BY_REASON: Readonly<Partial<Record<string, Problem>>> = {
  conversation: FULL,
  context: FULL,
  network: problem(
    'retry',
    text(
      'The assistant could not be reached. Check your connection, then try again.',
      "L'assistant est injoignable. Vérifiez votre connexion, puis réessayez.",
      'No se pudo contactar con el asistente. Compruebe su conexión e inténtelo de nuevo.',
    ),
  ),
};
const CUT_OFF = problem('retry', text('The answer was cut off.', 'La réponse a été coupée.', 'La respuesta se cortó.'));

export function problemOf({ status }: Turn): Problem | undefined {
  if (status.type === 'failed') return BY_REASON[status.refusal.reason ?? ''] ?? ERRORS[status.refusal.error];
  return status.type === 'cut-off' ? CUT_OFF : undefined;
}

const STOPPED = text('Stopped.', 'Arrêté.', 'Detenido.');
const NO_ANSWER = text(
  'The assistant had no answer. Try other words.',
  "L'assistant n'a pas de réponse. Essayez d'autres mots.",
  'El asistente no tiene respuesta. Pruebe con otras palabras.',
);

/** A last word on a turn whose parts do not tell how it ended. */
export function endingOf({ status, parts }: Turn): Text | undefined {
  if (status.type === 'stopped') return STOPPED;
  return status.type === 'done' && parts.length === 0 ? NO_ANSWER : undefined;
}

const ANSWERERS: Readonly<Partial<Record<Status['answers'], Text>>> = {
  matcher: text(
    'No language model is connected. Short, plain requests work.',
    "Aucun modèle de langage n'est connecté. Les demandes courtes et simples fonctionnent.",
    'No hay ningún modelo de lenguaje conectado. Las peticiones breves y sencillas funcionan.',
  ),
  replay: text(
    'No language model is connected. The examples replay recorded answers.',
    "Aucun modèle de langage n'est connecté. Les exemples rejouent des réponses enregistrées.",
    'No hay ningún modelo de lenguaje conectado. Los ejemplos reproducen respuestas grabadas.',
  ),
};

/** What the person should know before asking, where a model is not simply ready. */
export function caveatOf(status: Status): Text | undefined {
  if (status.state === 'ready') return ANSWERERS[status.answers];
  return (status === UNREACHABLE ? BY_REASON.network : ERRORS[status.state])?.sentence;
}
