### Spanish. Model-made, and not checked by a native speaker.
###
### Glossary: pit = hoyo; store = almacén (to store = guardar); stone = piedra; pile = montón;
### row = fila; sow = sembrar (a sowing = siembra); capture = capturar, captura; extra turn = turno
### extra; chain = cadena; final sweep = recogida final; move = jugada; turn = turno; game =
### partida; slip = desliz; mistake = error; hint = pista; review = repaso; puzzle = reto; fair
### start = inicio justo; best play = juego perfecto; opponent = rival; solver = motor de cálculo.
###
### Neutral Spanish with tú. The computer is "la máquina", which suits Spain and Latin America.

## The players

name-you = Tú
name-computer = Máquina
name-friend = Tu amigo
name-opponent = Rival
name-player-1 = Jugador 1
name-player-2 = Jugador 2
name-bottom = Abajo
name-top = Arriba
name-left = Izquierda
name-right = Derecha

part-who =
    { $who ->
        [you] tú
        [computer] la máquina
        [friend] tu amigo
        [opponent] el rival
       *[named] { $who }
    }
part-who-opening =
    { $who ->
        [computer] La máquina
        [opponent] El rival
       *[named] { $who }
    }
# After a preposition.
part-whom =
    { $who ->
        [you] ti
       *[named] { part-who }
    }
# The subject "tú" is dropped, so a subject carries its own space. The verb ends in part-s.
part-subject =
    { $who ->
        [you] { "" }
       *[named] { part-who }{ " " }
    }
part-s =
    { $who ->
        [you] s
       *[named] { "" }
    }
# Possession wraps the noun: "tu hoyo 3", but "el hoyo 3 de la máquina". part-el, part-del or
# part-la comes before it, and part-of after. The part-owner- forms do the same for $owner.
part-el =
    { $who ->
        [you] tu
       *[named] el
    }
part-el-opening =
    { $who ->
        [you] Tu
       *[named] El
    }
part-del =
    { $who ->
        [you] de tu
       *[named] del
    }
part-la =
    { $who ->
        [you] tu
       *[named] la
    }
part-of =
    { $who ->
        [you] { "" }
        [opponent] { " " }del rival
       *[named] { " " }de { part-who }
    }
part-pit = { part-el } hoyo { $pit }{ part-of }
part-own-row = { part-la } fila{ part-of }
part-su =
    { $who ->
        [you] tu
       *[named] su
    }
part-other =
    { $owner ->
        [you] tú
        [computer] la máquina
        [friend] tu amigo
        [opponent] el rival
       *[named] { $owner }
    }
part-other-subject =
    { $owner ->
        [you] { "" }
       *[named] { part-other }{ " " }
    }
part-other-s =
    { $owner ->
        [you] s
       *[named] { "" }
    }
part-owner-el =
    { $owner ->
        [you] tu
       *[named] el
    }
part-owner-del =
    { $owner ->
        [you] de tu
       *[named] del
    }
part-owner-la =
    { $owner ->
        [you] tu
       *[named] la
    }
part-owner-of =
    { $owner ->
        [you] { "" }
        [opponent] { " " }del rival
       *[named] { " " }de { part-other }
    }
part-other-row = { part-owner-la } fila{ part-owner-of }
part-place =
    { part-owner-el } { $place ->
        [0] almacén
       *[pit] hoyo { $place }
    }{ part-owner-of }
part-stones =
    { $stones } { $stones ->
        [one] piedra
       *[other] piedras
    }
part-moves =
    { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }

sentences = { $first } { $second }
as-sentence = { $headline }.
comma-pair = { $first }, { $second }

## The board

app-name = Mancala
board = Tablero
game = Partida
pit-label = hoyo { $pit }
pit-name = { $who }, hoyo { $pit }, { part-stones }
store-name = { $who }, almacén, { part-stones }
six-buttons = Sembrar un hoyo
store-count = { $who }: { $stones }
legal-pits = Hoyos jugables: { $pits }
game-over = Fin de la partida
stone-total = { part-stones }
whole-row =
    { $who ->
        [you] Tus
       *[named] Los
    } hoyos 1 a 6{ part-of } tienen { $counts }; { part-su } almacén, { $store }.
whole-total = { part-stones } en total.
messages = Qué está pasando
plate-by-link = Por enlace
plate-rung = { $rung } de { $rungs }
plate-wins = Ganadas: { $wins }
plate-named-wins = { $who } · ganadas: { $wins }
match-score = Marcador: { $first } { $own }, { $second } { $theirs }
plate-goal =
    { $who ->
        [you] { $stones } más para ganar
       *[named] { $who }: { $stones } más
    }
plate-safe =
    { $who ->
        [you] Ya tienes para ganar
       *[named] { $who } ya tiene 25
    }

moment-again =
    { $run ->
        [1] ¡Turno extra!
       *[chain] ¡Turno extra ×{ $run }!
    }
moment-capture = ¡Captura! +{ $total }
moment-sweep = Recogida final +{ $stones }

mark-sown = { $number }.º
mark-played = jugado
mark-would-land = cae
mark-hint = pista
mark-drop-here = aquí
mark-best = óptimo
mark-better = mejor
mark-at-risk = ¡ojo!
arrow-good = Una flecha sugiere { part-pit }. { $lands }.
arrow-bad = Una flecha advierte sobre { part-pit }. { $lands }.

## Turns and sowings

turn =
    { $who ->
        [you] Tu turno
       *[named] Turno{ part-of }
    }
turn-again =
    { $who ->
        [you] Tu turno otra vez
       *[named] Sigue { part-who }
    }
result-draw = Empate, { $stones }–{ $stones }
result-win =
    { $who ->
        [you] Ganas
       *[named] Gana { part-who }
    } por { $more }–{ $fewer }
ending-draw = Los dos almacenes quedaron iguales.
ending-drawn = Empate
ending-winner =
    { $who ->
        [you] ¡Ganaste!
       *[named] Gana { part-who }
    }
ending-beaten = ¡Venciste a { $level }!
ending-first = ¡Por primera vez!
ending-win = Por { part-stones }. ¡Bien jugado!
ending-close-loss = Solo por { part-stones }. ¡Casi!
ending-loss = Buen intento. ¿Otra partida?
ending-flawless = Jugaste sin un fallo. Desde ese inicio, la partida no se podía salvar.
ending-next = Prueba con { $level }
ending-play = Contra { $level }
ending-go-second = Prueba a ir segundo
ending-fair-start = Prueba un inicio justo
ending-looking = Buscando el momento clave…
thinking = La máquina piensa…
thinking-longer = La máquina sigue pensando…
sowing-now =
    { $who ->
        [you] Siembras
       *[named] { part-who-opening } siembra
    } el hoyo { $pit }
part-sowed-opening =
    { $who ->
        [you] Sembraste
       *[named] { part-who-opening } sembró
    }
part-sowed =
    { $who ->
        [you] sembraste
       *[named] { part-who } sembró
    }
# The past tense of an -ar verb: ganaste, ganó.
part-ed =
    { $who ->
        [you] aste
       *[named] ó
    }
sowed = { part-sowed-opening } el hoyo { $pit }
sowed-plain = { sowed } y la última piedra cayó en { part-place }.
sowed-again = { sowed } y gan{ part-ed } un turno extra.
sowed-capture =
    { sowed } y captur{ part-ed } { $total }: 1 de { part-su } hoyo { $landing } y { $taken }
    { part-owner-del } hoyo { $facing }{ part-owner-of }.
part-brief =
    { part-sowed-opening } { $count ->
        [one] el hoyo { $pits }
       *[other] los hoyos { $pits } en cadena
    }
brief-plain = { part-brief }.
brief-again = { part-brief } y gan{ part-ed } un turno extra.
brief-capture =
    { part-brief } y captur{ part-ed } { $total }, de { part-su } hoyo { $landing } y
    { part-owner-del } hoyo { $facing }{ part-owner-of }.
sweep = La recogida final dejó { part-stones } en { part-el } almacén{ part-of }.
preview-plain = Cae en { part-place }
preview-capture = { preview-plain }: captura { $total }
preview-again = { preview-plain }: turno extra
preview-over = { preview-plain }: fin de la partida

obstacle-empty = El hoyo { $pit } está vacío.
obstacle-over = La partida terminó.
obstacle-travelling = Espera a que caigan las piedras.
obstacle-turn = Es { part-el } turno{ part-of }.
obstacle-row = Esa es { part-own-row }.
obstacle-on-show = Usa los botones de abajo para seguir.
obstacle-held = Si mantienes pulsado, solo ves dónde cae. Toca para sembrar.

log = Lista de jugadas
log-heading = Jugadas
log-moves = Jugadas hasta ahora
log-empty = Aún no hay jugadas.
log-again = turno extra
log-given = inicio justo
log-capture = captura de { $total }
log-sweep = recogida final: { $stones } para { part-whom }

## Playing

undo = Deshacer
new-game = Nueva partida
play-again = Otra partida
repeat-turn = Repetir último turno
review = Repaso
learn = Aprender
puzzles = Retos
analysis = Análisis
you = Tú
rules = Reglas
rules-detail = Con ejemplos y respuestas
navigation = Pantallas
play = Jugar
back = Volver
done = Listo
skip = Saltar
back-to-game = Volver al juego
close = Cerrar
cancel = Cancelar
try-again = Reintentar
next = Siguiente
reload = Recargar

said-new-game = Nueva partida.
said-back-in-game = De vuelta en tu partida.
said-nothing-to-undo = No hay ninguna jugada tuya que deshacer.
said-undone =
    { $moves ->
        [one] Se deshizo { $moves } siembra
       *[other] Se deshicieron { $moves } siembras
    }.
said-overtaken = La partida siguió en otra pestaña.
opening-help = Elige un hoyo para sembrar. Gana el almacén más lleno.
welcome = Toca un hoyo tuyo para sembrarlo.
welcome-goal = Mancala: guarda 25 piedras para ganar.
welcome-accept = Ver las lecciones
welcome-decline = No, gracias

## Settings

opponent = Rival
play-against = Jugar contra
against-computer = Máquina
against-friend = Un amigo
against-followed = En otro tablero
against-link = Amigo por enlace
against-link-note = Tras cada turno le envías un enlace a tu amigo. Sin cuentas ni servidores.
computer-level = Nivel de la máquina
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-perfect = Perfecto
level-novice = Novato
level-casual = Relajado
level-steady = Atento
level-strong = Fuerte
level-expert = Experto
level-novice-note =
    Novato es para los más pequeños. Suele elegir su montón más grande y no ve la mayoría de las
    capturas.
level-casual-note = Relajado se lleva lo que ve, a veces cuenta mal y rara vez piensa en tu respuesta.
level-steady-note = Atento suele pensar en tu respuesta, pero a menudo no ve una cadena de turnos extra.
level-strong-note = Fuerte prevé tres o cuatro turnos enteros y de vez en cuando cuenta mal.
level-expert-note =
    Experto prevé unas pocas siembras y valora el tablero según lo que ha aprendido. Puede equivocarse.
level-easy-note = Fácil prevé una siembra y a menudo juega al azar. Se le puede ganar.
level-medium-note = Medio prevé cuatro siembras. Se le puede ganar.
level-hard-note = Difícil prevé ocho siembras. Aun así, se le puede ganar.
level-perfect-note =
    Perfecto hace jugadas demostradas. Si empieza él, es invencible; si no, se le puede ganar jugando
    sin fallar nunca. Cuando va perdiendo, resiste y tiende trampas. Con inicio justo, empatar es una
    hazaña.
level-stand-in = El motor de cálculo no está en marcha, así que Experto juega en su lugar.
sows-first = Quién empieza
fair-start = Inicio justo
fair-start-why = Empezar da mucha ventaja. Esto lo iguala.
fair-start-note = Inicio justo: las primeras siembras ya vienen hechas y, con juego perfecto, llevan al empate.
rematch = Revancha cambiando de lado
choice-waits = Tu elección se aplicará cuando pulses “Nueva partida”.
change-level = Seguir esta partida contra { $level }
name-field = Nombre de { $who }
friend-name-field = Tu amigo en esta partida (el nombre queda en este dispositivo)
face-to-face = Jugar cara a cara
take-turns = Turnarse para empezar
friend-hints = Permitir pistas
reset-match = Reiniciar la serie

preferences = Preferencias
language = Idioma
guide-language-name = Español
said-language = La página está ahora en español.
language-note = Las traducciones las hizo un modelo de IA y no las han revisado hablantes nativos.
notice-language-failed = No se pudo descargar ese idioma. Revisa tu conexión.
colours = Colores
colours-system = Automático
colours-light = Claro
colours-dark = Oscuro
sound = Sonido
upright = Tablero en vertical
vibration = Vibración
sowing-speed = Velocidad de siembra
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Inmediata
landing-preview = Ver dónde cae
shortcuts = Sembrar con las teclas 1 a 6

## Keeping and sharing

keep-and-share = Guardar y compartir
share = Compartir
save = Guardar .json
copy = Copiar
copy-pits = Copiar la lista de hoyos
load = Cargar .json
paste = Pegar una partida guardada
paste-field = Partida guardada, enlace, lista de hoyos o posición
paste-submit = Cargar la partida pegada
kept = guardada en este navegador
not-kept = Sin guardar: el almacenamiento del navegador está lleno o bloqueado.
not-kept-save = Guardar una copia
send-link = Enviar
send-again = Reenviar el enlace
send-waiting = Esperando su enlace.
send-sentence = Mancala: { $sentences }
send-played =
    Sembré { $count ->
        [1] el hoyo
       *[more] los hoyos
    } { $pits }{ $total ->
        [0] { "." }
       *[some] { " " }y capturé { $total }.
    }
send-score = Yo tengo { $own } y tú { $theirs }.
send-over = Fin de la partida: { $own } para mí y { $theirs } para ti.
send-invitation = ¿Jugamos?
send-your-turn = ¡Te toca!
send-turn = Ahora envía el enlace. Tu amigo juega y te envía otro.
send-result = Envía el enlace para que tu amigo vea cómo terminó.
loopback = Con esta dirección, los enlaces solo funcionan en este dispositivo.

everything = Respaldar o trasladar todo
everything-help =
    Un solo archivo guarda tus partidas, historial, retos, lecciones y preferencias. Impórtalo en otro
    navegador o en la app de la pantalla de inicio y se sumará a lo que haya allí.
everything-save = Guardar todo
everything-load = Importar
backup-merged = La copia se ha importado. Partidas nuevas: { $games }. Resultados nuevos: { $results }.
backup-unreadable = Entradas que no se pudieron leer: { $unreadable }. Conserva el archivo.
backup-not-stored =
    No se importó nada: el almacenamiento de este navegador está lleno o bloqueado. Conserva el archivo.
backup-partial =
    A la copia le faltan las partidas y resultados antiguos, porque el navegador no los abre. ¿No hay archivo?
archive-unreadable =
    El navegador no abre tus partidas y resultados antiguos, así que solo ves los más recientes.
chore-import = Importando la copia…
chore-read = Leyendo tus partidas…
wiped-weekly = Este navegador borra tus partidas si no vuelves en una semana.
wiped-when-full = Este navegador puede borrar tus partidas si falta espacio.
safeguard = Una app en la pantalla de inicio las conserva:
safeguard-save = Pulsa “Guardar todo”.
safeguard-install =
    En el menú Compartir del navegador, elige “Añadir a pantalla de inicio”, o en un Mac “Añadir al Dock”.
safeguard-load = La app empieza vacía. Ábrela, ve a “Tú”, pulsa “Importar” y elige el archivo.
backup-rating = Tu puntuación pasó de { $old } a { $new }, porque la del archivo se basa en más retos.
games-count = Tus partidas ({ $count })
games-waiting = Te esperan ({ $count })
games-none = Cada partida que juegas se guarda aquí hasta que la quites.
games-lost = Perdiste { $own }–{ $theirs }
games-unfinished = Sin terminar
games-summary = { $opponent } · { $state }
games-unstored = Solo se conserva hasta que cierres esta página
games-resume = Continuar
games-more = Ver partidas anteriores
games-remove = Quitar
games-clear = Quitar todas
unreadable-values =
    { $count ->
        [one] Un dato guardado no se puede leer como partida.
       *[other] { $count } datos guardados no se pueden leer como partidas.
    }
unreadable-clear = Borrar datos ilegibles
record = Tu historial
record-beaten = Rivales vencidos
record-seats = yendo primero y segundo
record-key = Ganadas–empatadas–perdidas
going-first = Primero
going-second = Segundo
record-tally =
    Victorias: { $won }{ $helped ->
        [0] { "" }
       *[some] { " " }({ $helped } con ayuda)
    }. Empates: { $drawn }. Derrotas: { $lost }.
record-note =
    Aquí cuentan las partidas contra la máquina que juegas desde el principio en este dispositivo. “Con
    ayuda” significa que usaste “Deshacer”, una pista, un aviso o el análisis.
record-themes = Lo que más encuentra el entrenador
trend = Piedras regaladas por partida
trend-change = En { $games } partidas repasadas: unas { $earlier } al principio y { $later } últimamente.
record-commonest = Lo más frecuente: { $theme }
record-theme =
    { $theme }: { $times ->
        [1] una vez
       *[more] { $times } veces
    }
record-clear = Borrar historial

## Notices, and the buttons in them

notice-loaded = Partida cargada: { part-moves }.
notice-link-opened = Partida abierta desde un enlace: { part-moves }.
notice-resumed = Partida reanudada: { part-moves }.
notice-abandoned = Tu partida sin terminar queda en “Tú”.
notice-removed = Se ha quitado una partida, con su resultado.
notice-put-back = La partida vuelve a estar en la lista.
notice-downloaded = Busca { $name } en tus descargas. ¿No hay archivo?
notice-same-game = Ese enlace trae la partida que ya está en tu tablero.
notice-invited = Un amigo te invita a jugar al Mancala. Toca un hoyo tuyo y devuélvele el enlace.
notice-old-link = Es un enlace antiguo de otra de tus partidas.
notice-undone-after-sending = Tu amigo ya tiene la jugada que has deshecho. Avísale y envía un enlace nuevo.
notice-own-link = Ese es tu propio enlace, para que lo abra tu amigo. Esa partida está en tu tablero.
notice-earlier-turn = Parece un turno anterior de la partida que está en tu tablero.
notice-other-moves = Ese enlace tiene jugadas distintas de las de tu copia de la partida.
notice-not-loaded = No se cargó nada. { $cause } La partida del tablero sigue igual.
notice-file-unreadable = El navegador no pudo leer el archivo.
notice-not-a-position = Eso no es una posición. { $cause }
notice-unknown-address = Esa dirección no lleva a ningún lugar en esta versión, así que aquí tienes tu partida.
notice-unreadable =
    No se puede leer la partida guardada en este navegador. { $cause } Se conserva aparte, sin cambios.
notice-json-copied = Copiado. Pégalo donde quieras para conservarlo.
notice-pits-copied = Lista de hoyos copiada.
notice-link-copied = Enlace copiado.
notice-link-shared = Enlace compartido.
notice-not-shared = El enlace no se envió.
notice-copy-link = Copiar el enlace
notice-copy-by-hand = El portapapeles no está disponible. El texto está seleccionado abajo: cópialo de ahí.
notice-text = Texto para copiar
notice-confirm-clear = ¿Borrar para siempre todas tus partidas, con sus resultados? La del tablero se queda.
notice-cleared = Tus partidas se han borrado.
notice-confirm-clear-record = ¿Borrar tu historial para siempre? Tus partidas se quedan.
notice-record-cleared = Se borró tu historial.
notice-confirm-clear-unreadable = ¿Borrar para siempre los datos ilegibles?
notice-unreadable-cleared = Se borraron los datos ilegibles.
notice-retry-done =
    { $moves ->
        [one] Esa era la única jugada por reintentar.
       *[other] Esa era la última de las { $moves } jugadas por reintentar.
    }
notice-estimated = Perfecto no logró demostrar su jugada a tiempo, así que eligió la que le pareció mejor.
notice-no-book =
    No se pudo descargar el libro de aperturas. El juego sigue, pero las primeras jugadas tardan más en
    demostrarse.
notice-levels-broken = Aquí la máquina no puede pensar en segundo plano. El juego sigue sin esa función.
part-without-solver = El juego sigue, con Experto en lugar de Perfecto, y sin entrenador.
notice-solver-broken = No se pudo iniciar el motor de cálculo. { part-without-solver }
notice-no-memory = Este dispositivo no le dio al motor de cálculo la memoria que necesita. { part-without-solver }
new-release = Hay una versión nueva.

offer-go-back = Volver a tu partida anterior
offer-learn = Aprender primero
offer-open-game = Ir a esa partida
offer-put-back = Recuperarla
offer-safeguard = Protegerlas
offer-copy-instead = Copiarlo
offer-open-anyway = Abrir de todos modos
offer-other-side = Jugar con el otro lado
offer-save-unreadable = Guardar como archivo
offer-clear = Sí, borrarlas
offer-clear-unreadable = Sí, borrar

## The coach

part-result =
    { $result ->
        [win] gana por { $by }
        [win-at-least] gana por { $by } o más
        [draw] empata
        [loss] pierde por { $by }
        [loss-at-least] pierde por { $by } o más
        [draw-at-least] como mínimo empata
        [draw-at-best] como mucho empata
       *[unproven] aún no tiene resultado seguro
    }
part-from =
    { $from ->
        [win] una victoria
        [draw] un empate
       *[loss] una derrota
    }
part-to =
    { $to ->
        [win] una victoria
        [draw] un empate
       *[loss] una derrota
    }

hint = Pista
hint-show-pit = Ver hoyo
hint-none = Ahora no te toca jugar, así que no hay pista.
working = Calculando…
solver-unavailable = El motor de cálculo no está en marcha, así que no se puede demostrar nada más.
withheld = En esta partida no hay pistas, así que las respuestas esperan a que acabe.

# Several pits are a "secuencia", which gives their order and keeps the verb singular.
pits-then = { $first } y { $last }
part-pits =
    { $pits ->
        [one] El hoyo
       *[several] La secuencia de hoyos
    } { $pits }
part-own-pits =
    { $who ->
        [you] { $pits ->
            [one] Tu hoyo
           *[several] Tu secuencia de hoyos
        } { $pits }
       *[named] { part-pits }{ part-of }
    }
part-extra-turns =
    { $again ->
        [1] un turno extra
       *[more] { $again } turnos extra
    }
gain-capture = una captura de { $total } con el hoyo { $pit }
gain-chain-capture = { part-extra-turns } y una captura de { $total } con el hoyo { $pit }
gain-chain = { part-extra-turns } a partir del hoyo { $pit }

question-threat =
    { part-el-opening } hoyo { $victim }{ part-of } está en peligro: { $pits ->
        [one] { part-owner-el } hoyo
       *[several] { part-owner-la } secuencia de hoyos
    } { $pits }{ part-owner-of } capturaría { $total } piedras. ¿Puedes evitarlo o ganar más?
question-threat-round =
    El hoyo { $pit } puede dar la vuelta al tablero y capturar { $total } en el hoyo { $victim }, que ahora está vacío. ¿Puedes evitarlo o ganar más?
question-order = Más de un hoyo da un turno extra. ¿Cuál estropearía al otro?
question-extra-turn = ¿Ves algún turno extra? ¿Qué te permitiría hacer después?
question-capture = ¿Ves alguna captura? ¿Cómo podría{ part-other-s } responder { part-other }?
question-ending = Quedan pocas piedras. ¿Qué fila se vaciará primero?
question-reply = Imagina la siembra de cada hoyo. ¿Qué podría{ part-other-s } hacer { part-other } después?

## Why a pit is best. Each is true of it, and of no weaker pit. $who is to move.

reason-only-move = Es la única jugada.
reason-all-equal = Aquí todos los hoyos dan el mismo resultado.
reason-takes = Ningún hoyo peor guarda tanto en este turno: { $stored }, gracias a { $gain }.
reason-captures = Captura { $total } piedras; las jugadas peores capturan menos.
reason-extra-turn = Da un turno extra.
reason-nearest-extra-turn = Da un turno extra, y conviene empezar por el más cercano al almacén.
part-leaves-capture =
    { $most ->
        [0] no deja ninguna captura
       *[some] solo deja una captura de { $most }
    }
reason-guards =
    { $most ->
        [0] No deja ninguna captura
       *[some] Solo deja una captura de { $most }
    }. Tras un hoyo peor, { part-other-subject }puede{ part-other-s } capturar { $others } o más.
reason-denies =
    { $most ->
        [0] No deja que { part-other-subject }guarde{ part-other-s } nada
       *[some] Solo deja que { part-other-subject }guarde{ part-other-s } { $most }
    } al responder. Un hoyo peor permite { $others } o más.
reason-trades =
    Guarda { $own }, y { part-owner-la } mejor respuesta{ part-owner-of } guarda { $theirs }. Un hoyo
    peor hace un intercambio menos favorable.
reason-sets-up = Prepara { $gain } para { part-el } próximo turno{ part-of }.
reason-comes-ahead =
    Entre este turno, la respuesta y el siguiente, guarda { $own }, y { part-other }, { $theirs }. Los
    hoyos peores rinden menos.
reason-keeps =
    { $stones ->
        [0] No pone ninguna piedra
       *[some] Solo pone { part-stones }
    } en { part-other-row }. Los hoyos peores regalan más.
reason-pays =
    Rinde más tarde, { $swept ->
        [0] { $captured ->
            [0] piedra a piedra
           *[some] con capturas
        }
       *[some] con una recogida final de { $swept }
    }: con juego perfecto, { part-subject }termina{ part-s } con { $store }; tras un hoyo peor, con menos.

## Why a move is worse than another. $who sowed $pit, $better was better, and $owner replies.

part-played = { part-el-opening } hoyo { $pit }{ part-of }
why-stores-at-most =
    Con el hoyo { $pit }, { part-subject }{ $stones ->
        [0] no puede{ part-s } guardar nada
       *[some] solo puede{ part-s } guardar { $stones }
    } en este turno.
why-captures-only = { part-played } solo captura { $total }.
why-spoils-count = { part-played } deja caer una piedra en el hoyo { $better } y le estropea la cuenta.
why-fills-own = { part-played } deja caer una piedra en el hoyo { $empty }, que debía estar vacío para capturar.
why-leaves-open =
    { part-own-pits } { $taken ->
        [0] deja
       *[some] captura { $taken }, pero deja
    } { $round ->
        [yes] en peligro el hoyo { $victim }
       *[no] { part-stones } en peligro en el hoyo { $victim }
    }: { part-other-subject }puede{ part-other-s } { $again ->
        [0] capturar
       *[some] ganar { part-extra-turns } y luego capturar
    } { $total } con el hoyo { $attacker }{ $round ->
        [yes] , que da toda la vuelta al tablero
       *[no] { "" }
    }.
why-gives-chain =
    { part-own-pits } deja caer una piedra en { part-owner-el } hoyo { $start }{ part-owner-of }, que
    así puede dar { part-extra-turns } y guardar { $stored }.
why-allows-chain =
    { part-own-pits } permite que { part-other-subject }gane{ part-other-s } { part-extra-turns },
    empezando por el hoyo { $start }, y guarde{ part-other-s } { $stored }.
why-feeds =
    { part-played } regala { part-stones } a { part-other-row }; el hoyo { $better }, { $instead ->
        [0] ninguna
       *[some] solo { $instead }
    }.
why-next-stores =
    Tras { part-pit } y la respuesta, { part-el } siguiente turno{ part-of } { $stones ->
        [0] no guarda nada
       *[some] solo guarda { $stones }
    }.
why-arms = Es { $pit } el que añade una piedra a { $target }.
why-empties = Sembrar { $better } lo deja vacío, y un hoyo vacío puede capturar.
why-loads = Sembrar { $better } añade a { $target } una piedra que necesita para el turno siguiente.
why-disturbs =
    El hoyo { $target } tiene la cuenta justa para el turno siguiente, y sembrar { $pit } la cambia.
why-runs-out =
    Tras { part-pit }, { part-su } fila se vacía y { part-other-subject }recoge{ part-other-s } { $stones }.
why-sweeps-little = Tras { part-pit }, la partida termina y { part-subject }solo recoge{ part-s } { $stones }.

why-takes-capture =
    { part-pits } { $again ->
        [0] captura
       *[some] da { part-extra-turns } y captura
    } { $total }.
why-takes-round = Al dar la vuelta al tablero, { $pit } deja en { $victim } la piedra que luego captura.
why-takes-chain = { part-pits } da { part-extra-turns } y guarda { $stored } en este turno.
part-defence =
    { $defence ->
        [moves] { part-pits } retira lo que estaba en peligro y
        [fills] { part-pits } llena { part-owner-el } hoyo vacío { $target }{ part-owner-of } y
        [spoils] { part-pits } estropea la cuenta { part-owner-del } hoyo { $target }{ part-owner-of } y
       *[avoids] { part-pits }
    }
why-saves = { part-pits } pone a salvo lo que estaba en peligro.
why-guards = { part-defence } { part-leaves-capture }.
why-denies =
    { part-defence } { $most ->
        [0] no deja que { part-other-subject }guarde{ part-other-s } nada
       *[some] deja que { part-other-subject }guarde{ part-other-s } como mucho { $most }
    }.
why-sets-up = Tras { $own } y la respuesta { $reply }, el turno siguiente da { $gain }.
why-finishes = Tras el hoyo { $better }, { part-other-row } se vacía y { part-subject }recoge{ part-s } { $stones }.
why-gives-less = Tras el hoyo { $better }, { part-other-subject }solo recoge{ part-other-s } { $stones }.
why-keeps-going = El hoyo { $better } hace que la partida siga.
why-counts =
    En los turnos que siguen al hoyo { $pit }, { part-who } guarda{ part-s } { $own }, y { part-other },
    { $theirs }. Tras el hoyo { $better }, serían { $own_instead } y { $theirs_instead }.

why-grabs =
    { part-played } { $total ->
        [0] da un turno extra
       *[some] captura { $total }
    } enseguida, pero vale más esperar.
why-too-far =
    La diferencia queda demasiado lejos para mostrarla. Con el mejor juego, el hoyo { $better } acaba con { $stones } más que el hoyo { $pit }.
why-still-loses = Contra un juego perfecto, { $better } también pierde la partida, pero por menos.

why-scores =
    Con juego perfecto hasta el final, { part-subject }queda{ part-s } { $own }–{ $theirs } con el hoyo
    { $pit }, y { $own_instead }–{ $theirs_instead } con el hoyo { $better }.

## The kinds of error. $theme selects one.

theme-title =
    { $theme ->
        [missed_capture] Captura perdida
        [missed_chain] Turnos extra perdidos
        [chain_capture] Cadena y captura
        [left_open] Piedras en peligro
        [bait] Caer en la trampa
        [chain_given] Turnos extra regalados
        [set_up] Faltó preparar
        [feeding] Alimentar la otra fila
        [ran_out] Quedarse sin jugadas
        [ended_too_soon] Terminar muy pronto
        [missed_ending] Un final que se escapó
       *[long_game] A largo plazo
    }
theme-tip =
    { $theme ->
        [missed_capture] En cada turno, mira qué hay frente a tus hoyos vacíos.
        [missed_chain] Busca primero los turnos extra y empieza por el más cercano a tu almacén.
        [chain_capture] Toma primero tus turnos extra y luego busca una captura.
        [left_open] Antes de sembrar, piensa qué podría capturar luego tu rival.
        [bait] Antes de llevarte algo fácil, mira qué te costará en el siguiente turno.
        [chain_given] Cuenta también la otra fila: ¿qué hoyos terminarían en su almacén?
        [set_up] Imagina también tu próximo turno: ¿qué hoyos tendrán las piedras justas?
        [feeding] Las piedras que siembras en la otra fila las usará tu rival.
        [ran_out] Conserva piedras y jugadas en tu fila para que la otra se vacíe primero.
        [ended_too_soon] Antes de vaciar tu fila, cuenta lo que recogerá tu rival.
        [missed_ending] Cuando queden pocas piedras, calcula a quién le conviene terminar.
       *[long_game] Si dos jugadas parecen iguales, compara las respuestas que permiten.
    }
theme-moment =
    En la jugada { $number }, { part-pit } { $theme ->
        [missed_capture] dejó pasar una captura
        [missed_chain] dejó pasar turnos extra
        [chain_capture] dejó pasar un turno extra que llevaba a una captura
        [left_open] dejó piedras expuestas a una captura
        [bait] logró una ganancia rápida que salió cara
        [chain_given] regaló turnos extra
        [set_up] perdió la ocasión de preparar el siguiente turno
        [feeding] alimentó la otra fila
        [ran_out] gastó jugadas que hacían falta después
        [ended_too_soon] terminó la partida demasiado pronto
        [missed_ending] dejó pasar un final mejor
       *[long_game] cedió terreno para el resto de la partida
    }.
theme-lesson = Lección: { $title }

warn-me = Avisarme tras una mala jugada
warning-headline = ¿Seguro?
warning-checking = Revisando tu jugada…
warning = ¿Era buena idea el hoyo { $pit }? { $question }
warning-own-turn = ¿Podías guardar más en este turno?
warning-capture = ¿Qué puede capturar ahora la máquina?
warning-chain = ¿Qué turnos extra le deja a la máquina?
warning-next-turn = ¿Qué pasa en los dos próximos turnos?
warning-ending = ¿Cómo afecta a la recogida final?
warning-take-back = Deshacer
warning-show-why = Ver por qué

pit-best-try = El hoyo { $pit } es el mejor intento.
pit-value = El hoyo { $pit } { part-result }.
pit-is-best = El hoyo { $pit } es el mejor y { part-result }.
pit-keeps-win = El hoyo { $pit } gana. Buscando la victoria más amplia…
pit-keeps-draw = El hoyo { $pit } empata, y ninguno logra más.
equal-pits = Los hoyos { $pits } son igual de buenos.
line-turn =
    { part-who }, { $count ->
        [one] hoyo
       *[other] hoyos
    } { $pits }
line-turns = { $first }; { $second }
line-goes-on = Juego perfecto desde aquí: { $turns }…
line-ends = Juego perfecto desde aquí: { $turns }; y la partida termina.

## Review and retry

story-heading = Repaso ({ $number } de { $total })
story-why = ¿Por qué?
story-see-why = Ver por qué
story-try = Busca algo mejor
story-ask = ¿Puedes mejorarla?
story-sow = Siembra { $pit }
story-sow-first = Siembra primero { $pit }
story-better = Mejor
story-played = Jugada
story-step = Pulsa para sembrar el siguiente.
story-swept = recogida final
story-then-captures = Luego, tras { $first }: { $pit } ({ $who }) captura { $total }.
story-then-again = Luego, tras { $first }: { $pit } ({ $who }) da un turno extra.
story-summary = Para recordar
story-given-away = Piedras regaladas, sumando cada jugada: { $stones }.
story-given-again = Las piedras recuperadas y regaladas de nuevo cuentan cada vez.
story-left-opening = En la jugada { $number } sembraste el hoyo { $played }; la apertura que hay que aprender sigue con el { $pit }.
story-kept-opening = Seguiste la apertura hasta donde llega.
story-see-opening = Verla
story-move = Jugada { $number }
story-finest-title = Bien jugado
story-finest = En la jugada { $number }, { part-pit } era la mejor opción.
story-none =
    Mientras la partida estuvo abierta, ninguna jugada repasada tuvo un error que se vea en pocos turnos.
story-follows = Qué pasa tras el hoyo { $pit }
story-chapters = Momentos para aprender
story-all-moves = Ver jugadas
story-practise = Retos del tema
story-next-time = La próxima vez:
back-to-story = Volver al repaso
review-started = Repasando la partida.
review-complete = El repaso está listo.
review-choose = Elige una jugada, en el gráfico o en la lista, para ver su tablero.
review-proving-results = Buscando errores: { $done } de { $all }
review-proving-margins = Ya están todos los errores. Contando piedras: { $done } de { $all }
review-continue = Continuar
review-turned =
    La partida dio un giro en la jugada { $number }, cuando { part-pit } convirtió { part-from } en
    { part-to }.
review-never-turned =
    La partida no dio ningún giro: { $who ->
        [you] tuviste
       *[named] { part-who } tuvo
    } una posición ganadora desde la primera jugada.
review-stayed-drawn = La partida no dio ningún giro: fue un empate desde el inicio justo.
review-given = Esta siembra es parte del inicio justo, así que no se evalúa.
review-show = Mostrar
review-analyse = Analizar
review-previous = Anterior
review-line-back = Paso atrás
review-line-forward = Paso adelante
review-before = Antes de la jugada { $number }
review-step = Juego perfecto desde la jugada { $number }, paso { $step }
review-tally =
    { $who }: { $best } { $best ->
        [one] óptima
       *[other] óptimas
    }, { $slips } { $slips ->
        [one] desliz
       *[other] deslices
    }, { $mistakes } { $mistakes ->
        [one] error
       *[other] errores
    }{ $open ->
        [0] { "" }
       *[some] , { $open } por evaluar
    }
review-retry =
    Reintentar { $who ->
        [you] tus jugadas
       *[named] las jugadas{ part-of }
    }
review-move =
    Jugada { $number }: { part-sowed } el hoyo { $pit }{ $verdict ->
        [best] , una jugada óptima
        [winning-slip] , un desliz que aun así gana
        [slip] , un desliz
        [mistake] , un error
       *[unproven] { "" }
    }.
review-move-result = Esa jugada { part-result }.
review-margins-unproven = El marcador exacto aún no está demostrado.
verdict-best = óptima
verdict-slip = desliz
verdict-mistake = error
graph-caption =
    El gráfico y la lista muestran la ventaja final que daría el juego perfecto tras cada jugada, vista
    desde { part-el } lado{ part-of }.
graph-key =
    Un error (✕) cambia el resultado; un desliz (○) solo cuesta piedras. Los de cada jugador se marcan
    en su borde del gráfico.
graph-bounds = Una barra pálida aún no es exacta.

retry = Reintentar
retry-heading = Reintento ({ $number } de { $total })
retry-prompt =
    En la jugada { $number }, { $verdict ->
        [best] { part-subject }encontr{ part-ed } el mejor hoyo. ¿Puedes encontrarlo otra vez?
       *[other] { part-sowed } el hoyo { $pit }. Busca una jugada mejor.
    }
retry-right = ¡Correcto! Ningún hoyo es mejor.
retry-better = ¡Correcto! Es mejor que la jugada que se hizo.
retry-loses-less = Es mejor que la jugada hecha, aunque aún pierde contra el mejor juego.
retry-still-loses = Mejor, pero aún pierde. Otro hoyo no.
retry-only-draws = Mejor, pero solo empata. Otro hoyo gana.
retry-so-far = Vas bien. Sigue.
retry-missed = Ese no es.
retry-reveal = Solución
retry-play-on = Jugar
back-to-review = Volver a las jugadas
back-to-retry = Volver al reintento
side-game = Partida aparte contra { $level }
side-game-note = Esta partida aparte no se guarda, y la tuya te espera tal como la dejaste.

## Puzzles

puzzle-heading = Reto { $id }
puzzle-today = Reto de hoy
puzzle-own = De una partida
puzzle-coming = Preparando…
puzzles-none = No hay reto
puzzles-unavailable = No se pudieron descargar los retos. Revisa tu conexión.
puzzle-unknown = No se encontró ese reto, así que aquí tienes otro.
puzzle-goal = Juega y gana (grado { $grade } de { $grades })
puzzle-own-goal = Busca el mejor hoyo
puzzle-solved = ¡Resuelto!
puzzle-answer = La respuesta
puzzle-solution = Es así: { $turns }.
puzzle-payoff = Eso da { $gain }.
puzzle-keeps-win = Nada más conserva la victoria.
puzzle-comes-back = Como no salió a la primera, vuelve en tres días como mucho.
puzzle-find-win = El hoyo { $pit } del rival fue un error. Solo uno de tus hoyos gana.
puzzle-find-best = Aquí se complicó una partida. Sirve cualquier hoyo tan bueno como el mejor.
puzzle-is-back = Este se te escapó antes.
puzzle-sow = Hay que sembrar el hoyo { $pit }.
puzzle-win-is-gone = Ya no puedes forzar la victoria.
puzzle-another-is-better = Hay otro hoyo mejor.
puzzle-wins = ¡Correcto! Con juego perfecto, así ganas.
puzzle-standing =
    Tu puntuación en los retos es { $rating }, con { $solved } { $solved ->
        [one] resuelto
       *[other] resueltos
    }.
puzzle-practise = Practicar
puzzle-rated = De tu nivel
puzzle-mistakes = Tus propios errores ({ $mistakes })
puzzle-theme =
    { $theme ->
        [missed_capture] Capturas
        [chain_capture] Cadena y captura
        [left_open] Defensa
        [set_up] Preparación
       *[ran_out] Finales
    }
puzzle-daily = Un reto al día
puzzle-missed = Fallados, que volverán
puzzle-due = Toca ahora
puzzle-returns = Vuelve el { $date }
puzzle-earlier = Días anteriores
puzzle-latest = Esta semana
puzzle-day-solved = resuelto
puzzle-note =
    Todas las soluciones están demostradas. Un reto fallado reaparece a los tres días. El grado se
    calcula según cuánto hay que prever; no se ha medido con personas.

## Analysis

stepped-back = Un paso atrás.
analysis-over = Aquí termina la partida. Retrocede para probar otras jugadas o edita una posición.
analysis-help =
    Siembra por cualquiera de los dos lados. Cada hoyo muestra la diferencia que lograría, con juego
    perfecto, quien tiene el turno; ≥ y ≤ marcan un límite que aún se está afinando.
analysis-to-start = Al inicio
analysis-back = Atrás
analysis-forward = Adelante
analysis-share = Compartir posición
analysis-rejoin = Deshacer pruebas
analysis-play = Jugar desde aquí
analysis-variations = Variantes
analysis-variation = Desde la jugada { $number }: { $turns }
analysis-position = Posición:
analysis-sow =
    { $who ->
        [you] Siembra el { $pit }
       *[named] { $who } debería sembrar el { $pit }
    }
analysis-why = Última jugada: ¿por qué?
analysis-why-done = Volver a la posición
analysis-new = Nuevo
analysis-follow = Seguir una partida de otro tablero
analysis-follow-note = Introduce cada jugada y verás qué sembrar. ¿Quién empieza?
analysis-you-start = Empiezas tú
analysis-they-start = Empieza el rival
analysis-of-game = Analizar tu partida
analysis-set-up = Editar una posición
analysis-replaces = Un análisis nuevo sustituye al anterior.
analysis-resume = Seguir con el anterior
analysis-keep = Guardar partida
analysis-kept = La partida queda en “Tú”.
analysis-own-side = Tu lado
analysis-turns-round = El tablero girará para que esta fila quede de tu lado.
analysis-start-game = Empezar la partida
editor = Editar
editor-help = Para 13, pulsa +10 y 3. El último almacén se llena solo.
editor-mover = Juega
editor-asks =
    { $who }, { $place ->
        [0] almacén
       *[pit] hoyo { $place }
    }: ¿cuántas?
editor-keypad = Teclado numérico
editor-previous = Número anterior
part-side =
    { $side ->
        [bottom] de abajo
       *[top] de arriba
    }
editor-total-short =
    Total: { $total }. { $difference ->
        [one] Falta
       *[other] Faltan
    } { $difference } para 48.
editor-total-over = Total: { $total }. Se pasa de 48 por { $difference }.
editor-submit = Analizar esta posición
editor-notation = O pega una posición: los hoyos y el almacén de quien juega, y luego los del otro lado
editor-paste = Analizar la posición pegada

## Why a file, link or position was refused

refused-quoted = "{ $text }"
refused-either = { $first } o { $second }

refused-save-too-large = Supera el límite de { $limit } bytes.
refused-save-empty = No contiene nada.

part-not-json = No es JSON válido en la línea { $line }, columna { $column }
refused-save-cut-short = { part-not-json }: el texto está cortado.
refused-save-curly-quotes = { part-not-json }: tiene comillas curvas donde deben ir rectas (").
refused-save-text-before = { part-not-json }: empieza con el texto { $text }, no con { "{" }.
refused-save-text-after = { part-not-json }: aparece el texto { $text } después de la { "}" } final.
refused-save-unexpected-text = { part-not-json }: no se esperaba el texto { $text }.
refused-save-not-an-object = Es JSON, pero no es un objeto entre llaves, como las partidas guardadas.

refused-save-missing = Falta la clave "{ $key }".
part-key-holds = La clave "{ $key }" es { $found }
refused-save-unfinished =
    Falta la clave "{ $key }". Para dar solo las jugadas, escribe sus hoyos; por ejemplo, 3 6.
refused-save-not-version = { part-key-holds }, pero debe ser el número 1, sin comillas.
refused-save-not-pit-list = { part-key-holds }, pero debe ser una lista de números de hoyo.
refused-save-not-six-counts = { part-key-holds }, pero debe ser una lista de seis números enteros.
refused-save-not-count = { part-key-holds }, pero debe ser un número entero, sin comillas.
refused-save-not-object = { part-key-holds }, pero debe ser un objeto entre llaves.
refused-save-not-one-of = { part-key-holds }, pero debe ser { $choices }.

refused-save-format = Su formato es { $found }, no "mancala-game".
refused-save-rules = Sus reglas son { $found }, no "kalah-6-4".
refused-save-newer = Su versión es la { $version }, más nueva que la 1, que es la que lee esta página.
refused-save-no-such-pit = La jugada { $number } es { $found }, no un hoyo del 1 al 6.
refused-save-empty-pit = La jugada { $number } no es posible: el hoyo { $pit } está vacío.
refused-save-game-over = La jugada { $number } no es posible: la partida ya terminó.
refused-save-pit-differs =
    El tablero tiene { $saved } en el hoyo { $pit } { part-side }, pero las jugadas dejan ahí { $replayed }.
refused-save-store-differs =
    El tablero tiene { $saved } en el almacén { part-side }, pero las jugadas dejan ahí { $replayed }.

refused-link-no-game = El enlace no trae ninguna partida; cópialo entero, con la parte que va después de #.
refused-link-too-long = El enlace supera el límite de { $limit } bytes después de #.
refused-link-cut-short = El enlace está cortado; pide que te lo envíen entero.
refused-link-damaged = El enlace está dañado; pídelo otra vez.
refused-link-newer =
    El enlace tiene un formato más nuevo que el que lee esta página (versión de enlace { $version }).
refused-link-capitals = El enlace se cambió a mayúsculas, y así no funciona; pídelo otra vez.
refused-link-two = Contiene dos enlaces distintos; pon solo uno.

refused-position-fields = Una posición tiene 14 números, pero aquí hay { $count }.
refused-position-count = El valor { $place } es { $text }, no un número entero de 0 a 48.
refused-position-total = Los números suman { $total }, no 48.
refused-position-rows = Sus grupos no son los seis hoyos y el almacén de quien juega, y luego los del otro lado.
refused-position-or-pits =
    Podría ser una posición o una lista de hoyos. Si es una partida, escribe "bottom:" delante. Si es
    una posición, pégala en “Análisis”, “Editar”.

refused-not-only-pits = Tiene numeración, paréntesis o corchetes entre los hoyos. Pon solo los hoyos; por ejemplo, 3 6.
refused-pits-round-the-board =
    Los hoyos están numerados alrededor del tablero; por ejemplo, del 8 al 13 para el segundo jugador.
    Numera los de cada lado del 1 al 6.
refused-no-board = No contiene un único tablero. Mejor pégalo debajo de la partida.
refused-backup = Es un respaldo dañado: le falta una parte o está modificado.
refused-backup-too-large = Supera el límite de { $limit } bytes para un respaldo.
refused-unknown = No es una partida guardada, un respaldo, un enlace, una lista de hoyos ni una posición.

## Lessons

lesson-sowing = La siembra
lesson-sowing-1-prompt =
    La fila de abajo es tuya, y también el gran almacén de la derecha. Gana quien guarde más piedras.
    Elige un hoyo tuyo.
lesson-sowing-1-upright =
    La fila de la izquierda es tuya, y también el gran almacén de abajo. Gana quien guarde más piedras. Elige un hoyo tuyo.
lesson-sowing-1-praise =
    Eso es sembrar: todas las piedras salen del hoyo y caen una a una, en sentido contrario al reloj.
lesson-sowing-2-prompt = Todo depende de dónde cae la última piedra. Haz que caiga en tu hoyo @5.
lesson-sowing-2-nudge = Ese no. Recorre la fila con el dedo, un hoyo por piedra, y mira dónde paras.
lesson-sowing-2-praise = El hoyo @2 tenía 3 piedras, y cayeron en @3, @4 y @5.

lesson-extra-turn = El turno extra
lesson-extra-turn-1-prompt =
    Si tu última piedra cae en tu almacén, juegas otra vez. Busca el hoyo que lo logra.
lesson-extra-turn-1-nudge = Ese no. Tu almacén va justo después del hoyo @6, como un hoyo 7.
lesson-extra-turn-1-praise = Tu almacén cuenta como el 7, y @3 + 4 son 7. Además, es la mejor forma de empezar una partida.
lesson-extra-turn-2-prompt = Otra vez, con un tablero más complicado. Gana un turno extra.
lesson-extra-turn-2-nudge = Ese no. Busca un hoyo cuyo número y piedras sumen 7.
lesson-extra-turn-2-praise = @2 + 5 son 7. Fíjate en esto al empezar cada turno.

lesson-chaining = Las cadenas
lesson-chaining-1-prompt = Un turno extra puede darte otro. Gana tres seguidos; el orden importa.
lesson-chaining-1-nudge =
    Se rompió la cadena. Empieza por lo más cercano a tu almacén: así una siembra no estropea la otra.
lesson-chaining-1-praise = Tres piedras gratis, y todavía te toca.
lesson-chaining-2-prompt = Ahora gana cinco turnos extra seguidos.
lesson-chaining-2-nudge = Se rompió la cadena. Cuando el hoyo @6 tenga una sola piedra, siémbralo primero.
lesson-chaining-2-praise = Cinco seguidos. Empieza siempre por el turno extra más cercano a tu almacén.

lesson-capturing = La captura
lesson-capturing-1-prompt =
    Si tu última piedra cae en un hoyo tuyo vacío, captura las piedras de enfrente. Captura el montón
    de 8.
lesson-capturing-1-nudge = No hubo captura. Tu hoyo @3, vacío, está frente a las 8: termina ahí.
lesson-capturing-1-praise = Nueve a tu almacén: las 8 y la piedra que las capturó.
lesson-capturing-2-prompt = Aquí hay dos capturas. Haz la más grande.
lesson-capturing-2-nudge = Puedes llevarte más. Mira qué hay frente a cada hoyo tuyo vacío.
lesson-capturing-2-praise = Ocho piedras. Sin nada enfrente, esa última piedra se habría quedado ahí.

lesson-defending = La defensa
lesson-defending-1-prompt =
    El rival también captura: su hoyo ^1 termina en su hoyo ^2, vacío y frente a tus 6 piedras. No le
    dejes ninguna captura.
lesson-defending-1-nudge = Todavía puede capturar. Mueve las piedras que están en peligro.
lesson-defending-1-praise = A salvo. La defensa más sencilla es sembrar el hoyo amenazado.
lesson-defending-2-prompt = Ahora peligran tus hoyos @3 y @5. Evita las dos capturas con una sola jugada.
lesson-defending-2-nudge =
    Todavía puede capturar. Las piedras que dejas en su fila cambian dónde terminan sus hoyos.
lesson-defending-2-praise = A salvo. Al sembrar en su fila, llenas hoyos vacíos y le estropeas la cuenta.

lesson-going-round = Dar la vuelta
lesson-going-round-1-prompt =
    Un montón grande da la vuelta al tablero y se salta el almacén del rival. Termina en tu hoyo @2.
lesson-going-round-1-nudge = Ese no. Solo tu montón más grande puede dar toda la vuelta.
lesson-going-round-1-praise = Tu almacén ganó una piedra, y el suyo, ninguna.
lesson-going-round-2-prompt = Una vuelta son 13 piedras. Aprovéchalo para capturar.
lesson-going-round-2-nudge = No hubo captura. Un hoyo con 13 exactas termina en sí mismo, recién vaciado.
lesson-going-round-2-praise = Capturaste 7. Un hoyo con 13 exactas siempre captura.

lesson-sweep = La recogida final
lesson-sweep-1-prompt =
    Si una fila se vacía, la partida termina y cada lado guarda lo que queda en la suya. Vas
    perdiendo: gana ahora mismo.
lesson-sweep-1-nudge = La partida sigue. Captura las últimas piedras del rival.
lesson-sweep-1-praise = Capturaste 3, recogiste 5 más y ganaste 26–22.
lesson-sweep-2-prompt = Al rival le queda una jugada. Asegúrate de ganar cuando la haga.
lesson-sweep-2-nudge = Así le diste piedras para seguir jugando. Deja las tuyas en tu fila.
lesson-sweep-2-praise = Su última jugada vacía su fila, y con tus 4 piedras ganas 25–23.

lesson-reply = Prever al rival
lesson-reply-1-prompt =
    Antes de sembrar, imagina cómo quedará el tablero. Uno de tus dos hoyos deja que el rival capture.
    Siembra el otro.
lesson-reply-1-nudge =
    Tu última piedra cayó en su hoyo ^2, y desde ahí capturó 5. Mira dónde van a caer tus piedras.
lesson-reply-1-praise =
    A salvo. Antes de jugar, piensa qué hará el rival. Si prevés un turno más, ganarás muchas más
    partidas.
lesson-reply-2-prompt =
    Su hoyo ^1 apunta a tu hoyo @5. Huir no siempre es seguro: busca la jugada que no deja ninguna
    captura.
lesson-reply-2-nudge = El rival capturó 5. Intenta dejar una piedra en su hoyo ^1 y ninguna en su hoyo ^2.
lesson-reply-2-praise = A salvo. Ahora su hoyo ^1 tiene 2 piedras, así que falla.

lesson-chain-capture = Cadena y captura
lesson-chain-capture-1-prompt =
    Un turno extra vacía un hoyo, y en un hoyo vacío se captura. Gana un turno extra y luego captura
    su montón de 7.
lesson-chain-capture-1-nudge = Se escapó el montón. Vacía primero tu hoyo @6: está frente a las 7.
lesson-chain-capture-1-praise =
    El hoyo @6 te dio un turno y quedó vacío. Luego el hoyo @3 terminó ahí y capturó 8.
lesson-chain-capture-2-prompt =
    Puedes capturar 4 ya, pero una cadena da más. Gana dos turnos extra y luego captura su montón de 7.
lesson-chain-capture-2-nudge =
    Se escapó el montón grande. El orden importa: hoyo @4, luego @6 y solo después @5.
lesson-chain-capture-2-praise =
    Hoyo @4, hoyo @6, y luego el @5 capturó 8. Antes de capturar, busca turnos extra.

lesson-chain-defence = Frenar una cadena
lesson-chain-defence-1-prompt =
    El rival también encadena. Su hoyo ^6 le da un turno y luego su hoyo ^3 captura tu hoyo @1. No le
    dejes ninguna captura.
lesson-chain-defence-1-nudge =
    Un turno extra y luego una captura de 6. Mueve el montón que está frente a su hoyo ^6.
lesson-chain-defence-1-praise = A salvo. Si el rival tiene un turno extra, mira la jugada que viene después.
lesson-chain-defence-2-prompt =
    Su hoyo ^1 termina en su almacén e inicia una cadena de 4 turnos extra. Impídelo.
lesson-chain-defence-2-nudge =
    Hizo toda su cadena. Una piedra más en su hoyo ^1 le estropearía la cuenta.
lesson-chain-defence-2-praise =
    Con 7 piedras, su hoyo ^1 se pasa de su almacén. Una sola piedra frenó toda la cadena.

lesson-bait = La trampa
lesson-bait-1-prompt = Puedes capturar 3, pero su hoyo ^4 apunta a tus 8 piedras. ¿Qué importa más?
lesson-bait-1-nudge =
    El rival capturó 9. Una captura pequeña es una trampa si deja en peligro un montón grande. Salva
    tu hoyo @2.
lesson-bait-1-praise = Renunciaste a una captura de 3 y evitaste una de 9.
lesson-bait-2-prompt =
    Su hoyo ^4 apunta a tus 7 piedras, y tienes dos capturas. Busca la que también salva tu montón.
lesson-bait-2-nudge =
    El rival logró capturar. Llévate la piedra que te apunta: está frente a tu hoyo @3, que está vacío.
lesson-bait-2-praise = Capturaste 2 en vez de 3, pero te llevaste la piedra atacante y tu montón está a salvo.

lesson-spare-moves = Jugadas de espera
lesson-spare-moves-1-prompt =
    Al rival le quedan 2 jugadas. Luego la partida termina y guardas toda tu fila. Espera con jugadas
    cortas y gana.
lesson-spare-moves-1-nudge =
    Tu hoyo @6 le dio piedras y, con ellas, más jugadas. Mejor haz avanzar tu piedra suelta por tu fila.
lesson-spare-moves-1-praise = Siempre tuviste una jugada de espera: conservaste tu montón y ganaste 25–23.
lesson-spare-moves-2-prompt =
    Ahora le quedan 3 jugadas: necesitas 3 jugadas de espera que no salgan de tu fila. El orden importa.
lesson-spare-moves-2-nudge =
    Así tus piedras se pasan a su fila. Siempre que tengas una piedra suelta, muévela primero.
lesson-spare-moves-2-praise = Hoyo @5, hoyo @4 y otra vez el @5: 3 jugadas de espera, y ganaste 25–23.

lesson-ending = Cuándo terminar
lesson-ending-1-prompt =
    Tienes 23 guardadas y se gana con 25. Consíguelas y vacía tu fila antes de que juegue el rival.
lesson-ending-1-nudge = Le cediste el turno, capturó 3 y empató. Aprovecha primero tu turno extra.
lesson-ending-1-praise =
    Tu fila está vacía, así que la partida terminó y ganaste 25–23. Cuenta antes de terminar una partida.
lesson-ending-2-prompt =
    Esta vez vas perdiendo. Los turnos extra vaciarían tu fila y terminarían la partida. Busca cómo ganar.
lesson-ending-2-nudge =
    Terminaste demasiado pronto y el rival guardó su fila. Haz una jugada tranquila y deja que se
    quede sin piedras.
lesson-ending-2-praise = Su última jugada alimentó tu fila: recogiste 7 y ganaste 25–23.

lesson-opening = La apertura
lesson-opening-1-prompt =
    Empiezas tú. Lo mejor es ganar un turno extra y luego sembrar el hoyo más cercano a tu almacén.
    Hazlo.
lesson-opening-1-nudge = Así no. Siembra el hoyo @3 para ganar el turno extra y luego el @6.
lesson-opening-1-praise =
    Hoyo @3 y luego hoyo @6. No hay mejor comienzo: con juego perfecto desde aquí, ganas por 8.
lesson-opening-2-prompt =
    El rival empezó así, y su hoyo ^2 apunta a tu hoyo @1. Gana un turno extra y luego mueve ese montón.
lesson-opening-2-nudge = Así no. Siembra el hoyo @2 para ganar el turno extra y luego el @1.
lesson-opening-2-praise = Hoyo @2 y luego hoyo @1. Tu montón está a salvo, y no hay mejor respuesta.
lesson-setting-up = Preparación
lesson-setting-up-1-prompt = Ahora no tienes turno extra. Siembra para tener tres en tu próximo turno, y luego gánalos.
lesson-setting-up-1-nudge = El hoyo @6 necesita 1 piedra y el @5 necesita 2. Dáselas, y en tu próximo turno empieza por el @6.
lesson-setting-up-1-praise = El hoyo @3 no guardó nada, pero preparó tres turnos extra. Mira cómo quedan tus hoyos tras cada jugada.
lesson-setting-up-2-prompt = El rival escapa de una amenaza, pero no de dos. Apunta a sus dos montones y captura el que quede.
lesson-setting-up-2-nudge = Sus montones están frente a tus hoyos @4 y @6. Deja ambos vacíos, con una sola piedra antes de cada uno.
lesson-setting-up-2-praise = Con el hoyo @4 apuntaste a los dos montones, y solo pudo salvar uno. Capturaste 5.

lessons-watch = Mira el tablero
lessons-your-go = Pulsa “Reintentar” para hacerlo tú.
lessons-keep-going = Todavía te toca. Sigue.
lesson-heading = { $title } ({ $step } de { $steps })
lesson-next = Otra lección
lesson-done = hecha
lesson-show = Ver cómo
lesson-hand = En tu mano: { $stones }
lesson-drop-next = La siguiente piedra cae en { part-place }.
lesson-drop-how = Toca ahí para soltarla.
lesson-drop = Soltar una

## The path, its practice and the openings

next-for-you = Tu próximo paso
next-start = Empezar
next-said = Tu próximo paso: { $step }.
next-game = Usa lo que aprendiste en esta etapa. Empiezas tú.
next-lost = Perdiste contra { $level }. Mira qué podrías hacer distinto.
next-weakness-last = «{ $theme }» apareció en tu última partida.
next-weakness = «{ $theme }» apareció en { $games } de tus últimas { $of } partidas.
next-left = En una partida te saliste de tus aperturas. Prueba otra vez esa posición.
next-due = Fallos que toca repetir: { $count }.
next-beyond = Llegaste al final del camino. Ahora enfréntate a los rivales más fuertes.
stage-title =
    { $stage ->
        [how-to-play] Cómo jugar
        [chains] Cadenas y capturas
        [reply] Prever al rival
        [opening] La apertura
        [setting-up] Preparación
       *[ending] El final
    }
stage-purpose =
    { $stage ->
        [how-to-play] Aprende primero cómo se mueven las piedras y dónde caen.
        [chains] Los turnos extra en buen orden llevan a grandes capturas.
        [reply] Ver un turno más allá es lo que gana partidas.
        [opening] Unas pocas jugadas aprendidas te dan mejor partida desde el inicio.
        [setting-up] Una jugada tranquila ahora puede hacer grande tu próximo turno.
       *[ending] Las partidas reñidas se ganan con las últimas piedras.
    }
stage-detail = { $done } de { $all } · rival: { $level }
stage-finished = Completada · ganaste a { $level }
stage-outgrown = Superada, por tus victorias
step-puzzles = Retos: { $title }
step-drill = Práctica: { $title }
step-missed = Retos fallados
step-game = Gana a { $level }
step-review = Repasa tu última partida
drill-title =
    { $drill ->
        [landing] Contar
        [chain] Cadenas
       *[threat] Amenazas
    }
quiz-ask =
    { $quiz ->
        [landing] ¿Dónde cae?
        [chain] Busca la cadena más larga
        [threat] ¿Qué puede capturar?
       *[opening] ¿Qué hoyo ahora?
    }
quiz-right = ¡Correcto!
quiz-yes = Sí.
quiz-missed = No es eso
quiz-landing = Imagina que siembras tu hoyo { $pit }. Toca el hoyo o almacén donde cae la última piedra.
quiz-landing-theirs = Ahora el rival siembra su hoyo { $pit }. Toca el hoyo o almacén donde cae la última piedra.
quiz-landing-missed = Ahí no. Cuenta una piedra por hoyo. El almacén de quien siembra recibe una; el otro, no.
quiz-chain = El orden correcto da { $turns } turnos extra seguidos. Siémbralo.
quiz-chain-missed = Así la cadena es más corta. Prueba primero el turno extra más cercano a tu almacén.
quiz-chain-answer = Ese orden da { $turns } turnos extra, y ninguno da más.
quiz-threat = Le toca al rival. Toca el único hoyo tuyo que puede capturar.
quiz-threat-after = Imagina que siembras tu hoyo { $pit }. Entonces el rival puede capturar un hoyo tuyo. Tócalo.
quiz-threat-missed = Ese no. ¿Dónde termina cada hoyo suyo? Un turno extra también vacía un hoyo.
quiz-opening = Usa las reglas de apertura, o lo que aprendiste de memoria.
quiz-opening-missed = Puede haber varios hoyos buenos, pero ese no es el que hay que aprender. Esta posición volverá.
openings = Aperturas
openings-first = ¿Cómo empiezo?
openings-second = Empezó el rival. ¿Y ahora?
opening-to-learn = El hoyo que hay que aprender es el { $pit }.
opening-rule-extra-turn = Toma el turno extra más cercano a tu almacén.
opening-rule-capture = Sin turno extra, haz tu mayor captura.
opening-rule-rescue = Sin nada que ganar, mueve el montón amenazado.
opening-rule-last-pit = Sin nada que ganar ni salvar, siembra el hoyo más cercano a tu almacén.
opening-no-rule = Ninguna regla lo da: apréndelo de memoria.
repertoire-title =
    { $seat ->
        [first] Aperturas: si empiezas
       *[second] Aperturas: si respondes
    }
repertoire-rules = Usa la primera regla que encaje. Así aciertas en { $by_rule } de las { $all } posiciones de abajo.
repertoire-test = Ponme a prueba
repertoire-known = Posiciones que sabes: { $known } de { $all }
repertoire-note = Ninguno de estos hoyos echa a perder una victoria o un empate: está demostrado. Otro puede ganar por más, pero estos fueron de los más fáciles de seguir en partidas simuladas.
repertoire-start = Al empezar
repertoire-after = Tras
repertoire-by-heart = de memoria
explorer-ask = ¿Cómo empezó el rival?
explorer-choose = Elige el primer turno del rival, o siémbralo en el tablero.
explorer-so-far = Hasta ahora: { $turns }.
explorer-best = Con juego perfecto, ningún hoyo es mejor.
explorer-theirs = Elige su hoyo. Estos son sus resultados.
explorer-proven = Con juego perfecto
explorer-simulated = Victorias simuladas
explorer-result = { part-result }
explorer-shares = En partidas simuladas: { $won } % ganadas, { $drawn } % empatadas.
explorer-note = «Con juego perfecto» está demostrado. Las barras son simuladas, no partidas de personas: { $games } por hoyo, entre jugadores que ven la respuesta y siembran al azar una vez de cada veinte. La parte clara son empates.
percent = { $share } %

## The document and the guide below the game. These are drawn when the page is built.

guide-title = Mancala: juega y aprende Kalah
guide-description =
    Juega Mancala (Kalah) contra la máquina o un amigo, con lecciones, pistas y un repaso exacto de cada
    partida. Gratis, privado y sin conexión.
guide-app-description = Juega y aprende Kalah, con un motor de cálculo exacto como rival y entrenador.
guide-no-scripts = El juego necesita JavaScript, que está desactivado. Aun así, puedes leer las reglas abajo.
guide-no-wasm =
    No se pudo cargar el juego. Revisa tu conexión y recarga la página. Aun así, puedes leer las reglas
    abajo.
guide-stopped =
    Algo salió mal y el juego se ha detenido. Recarga la página para seguir desde la última jugada
    guardada.
guide-too-old =
    Este navegador es demasiado antiguo para el juego o tiene WebAssembly desactivado. Aun así, puedes
    leer las reglas abajo.
guide-from-file =
    Los navegadores no pueden ejecutar el juego desde un archivo. Pon esta carpeta en un servidor web o
    ejecuta el programa mancala. Aun así, puedes leer las reglas abajo.
guide-no-files =
    No se encontraron los archivos del juego. Si la dirección de esta página es la de una carpeta, pon
    una / al final. Si no, recarga la página.
guide-preview = Un tablero de Mancala de madera con piedras de colores, en plena partida

## In these, text between two asterisks is *bold*, and text between two backticks is a `key`.

guide-rules = Las reglas
guide-rules-board =
    { "*" }El tablero.* Cada lado tiene seis hoyos, numerados en el orden de siembra, y un almacén
    después del hoyo @6. Cada hoyo empieza con 4 piedras: 48 en total.
guide-rules-sowing =
    { "*" }La siembra.* Vacía uno de tus hoyos y reparte sus piedras una a una, en sentido contrario al
    reloj, por los hoyos de las dos filas y tu almacén. Sáltate el otro almacén.
guide-rules-extra-turn =
    { "*" }El turno extra.* Si la última piedra cae en tu almacén, vuelves a jugar, todas las veces que
    ocurra.
guide-rules-capture =
    { "*" }La captura.* Si la última piedra cae en un hoyo tuyo vacío y hay piedras enfrente, esa piedra
    y las de enfrente van a tu almacén. Si no hay nada enfrente, se queda ahí.
guide-rules-end =
    { "*" }El final.* En cuanto una de las filas se vacía, cada lado recoge las piedras que quedan en su
    fila y las guarda en su almacén. Gana el almacén más lleno; 24–24 es empate.

guide-landing = ¿Dónde caerá la última piedra?
guide-landing-own = { "*" }Hasta 6:* en tu hoyo con ese número.
guide-landing-store = { "*" }7:* en tu almacén, y vuelves a jugar.
guide-landing-other = { "*" }De 8 a 13:* en la otra fila. Resta 7 para saber en qué hoyo.
guide-landing-round = { "*" }14 o más:* dio la vuelta. Resta 13 y vuelve a mirar.
guide-landing-how = Suma el número del hoyo y sus piedras.
guide-landing-facing =
    Los hoyos enfrentados suman 7: tu hoyo @2 está frente al hoyo ^5 del rival. Un hoyo con 13 piedras
    exactas termina en sí mismo y siempre captura.

guide-advice = Primeros consejos
guide-advice-open = Si empiezas tú, siembra el hoyo @3 y luego el @6. No hay mejor apertura.
guide-advice-chains =
    Aprovecha el turno extra más cercano a tu almacén. Nueve de cada diez veces es una jugada óptima.
guide-advice-threats =
    Antes de sembrar, imagina la respuesta entera de tu rival. Entre jugadores iguales en lo demás,
    quien lo hace gana siete de cada diez partidas.
guide-advice-captures =
    Si no tienes turno extra, aprovecha una captura de 5 o más. Una menor también conviene, salvo que
    le deje otra mayor a tu rival.
guide-advice-hoard =
    Cuando a la otra fila solo le queden tres piedras y no haya nada que capturar, espera: haz la jugada
    más cercana a tu almacén que no salga de tu fila. Antes de eso, acumular sirve de poco.

guide-mistakes = Errores comunes
guide-mistakes-store = { "*" }Sembrar en el otro almacén.* Siempre hay que saltarlo.
guide-mistakes-empty =
    { "*" }Capturar frente a un hoyo vacío.* Si no hay nada enfrente, tu última piedra se queda donde
    cayó.
guide-mistakes-sweep =
    { "*" }Dar la recogida final al lado vacío.* Las piedras son del lado en cuya fila están.
guide-mistakes-boxes =
    { "*" }¿Tu caja dice otra cosa?* Las reglas de algunas cajas sí difieren en estos dos últimos puntos. Si se acordó jugar así, no es un error.

guide-controls = Los controles
guide-controls-sow = { "*" }Siembra* con un clic o un toque en un hoyo, o en el botón cercano que muestra cuántas piedras tiene.
guide-controls-preview =
    { "*" }Mira dónde caería* la última piedra: pasa el cursor sobre un hoyo, llega a él con el teclado
    o mantenlo pulsado.
guide-controls-marks =
    { "*" }Un anillo de trazos* marca dónde empezó el último turno, y un punto dónde acabó. Las etiquetas indican
    lo ganado y lo perdido. “Repetir último turno”, la flecha redonda, lo vuelve a mostrar y a anunciar.
guide-controls-coach =
    { "*" }“Pista”* primero te hace una pregunta y luego te dice el hoyo y el motivo. “Análisis” muestra
    cuánto vale cada hoyo, en esta partida o en cualquier posición que prepares.
guide-controls-files =
    { "*" }“Guardar .json” y “Copiar”* sacan la partida de la página, y “Compartir” crea un enlace a
    ella. “Cargar .json” y “Pegar una partida guardada” sirven para traer una.

guide-keyboard = Teclado y lectores de pantalla
guide-keyboard-board =
    El tablero es una sola parada de `Tab`. Las flechas te mueven por él, y `Enter` o `Espacio` siembran.
guide-keyboard-digits = Las teclas `1` a `6` siembran el hoyo con ese número. Puedes desactivarlas en las preferencias.
guide-keyboard-reading =
    En modo de lectura, un lector de pantalla se reserva los números y las flechas, así que esos atajos
    necesitan el modo de foco. Los seis botones funcionan en cualquier modo y bastan para toda una
    partida.
guide-keyboard-speech =
    Se anuncia cada jugada, y justo después del tablero hay una frase que lo describe entero.

guide-examples = Cuatro ejemplos
guide-example-extra-turn = Un turno extra
guide-example-capture = Una captura
guide-example-round = Dar la vuelta
guide-example-sweep = La recogida final
guide-example-stores =
    Tu almacén pasa de { $was } a { $is }; el otro { $changes ->
        [yes] pasa de { $other_was } a { $other_is }
       *[no] se queda en { $other_was }
    }.
guide-before = Antes
guide-after = Después

guide-answers = Preguntas y respuestas
guide-ask-play = ¿Cómo se juega?
guide-answer-play =
    Elige un hoyo de tu fila. Sus piedras caen una a una, en sentido contrario al reloj, y las que
    llegan a tu almacén son tuyas para siempre. Ganas si terminas con más de 24. Las lecciones te lo
    enseñan todo en unos cinco minutos.
guide-ask-capture = ¿Cuándo capturo?
guide-answer-capture =
    Cuando tu última piedra cae en un hoyo vacío de tu fila y el hoyo de enfrente tiene piedras. Esas
    piedras y la tuya van a tu almacén, y tu turno termina.
guide-ask-apps = ¿Es el Mancala de las aplicaciones del teléfono?
guide-answer-apps =
    Es el juego que casi todas llaman modo captura, aunque pueden cambiar detalles como las piedras iniciales. En el modo avalancha, si la última piedra cae en un hoyo con piedras, se recogen y se sigue sembrando. No es un error, sino otro juego, y aquí no se juega.
guide-ask-empty = En mi caja se captura frente a un hoyo vacío. ¿Está mal?
guide-answer-empty =
    No. Según algunas cajas, la última piedra que cae en un hoyo vacío tuyo va a tu almacén aunque no haya nada enfrente. Aquí no se juega así: la piedra se queda donde cayó. La mejor jugada puede cambiar, así que las pistas y el análisis solo valen para la regla de aquí.
guide-ask-strength = ¿Juega bien la máquina?
guide-answer-strength =
    Hay nueve rivales, desde Novato, para los más pequeños, hasta Perfecto, y cada uno le gana al
    anterior unas tres de cada cuatro partidas. Fácil prevé una siembra y juega al azar una de cada tres
    veces; Medio prevé cuatro siembras, y Difícil, ocho. Experto valora el tablero según lo que ha
    aprendido. Los demás se despistan como las personas. A todos menos a Perfecto se les puede ganar,
    empiece quien empiece. Perfecto hace jugadas que, según está demostrado, conservan el mejor
    resultado. Si empieza él, es invencible; si empiezas tú, puedes ganarle, pero solo si no fallas
    nunca. Si no logra demostrar una jugada a tiempo, te lo dice.
guide-ask-two = ¿Pueden jugar dos personas?
guide-answer-two =
    Sí. Toca el nombre del rival, encima del tablero. Con “Un amigo” se comparte este dispositivo:
    Jugador 1 tiene la fila más cercana, y Jugador 2, la otra. Con “Amigo por enlace”, cada uno usa su
    propio dispositivo y envía un enlace tras cada turno.
guide-ask-first = ¿Quién empieza?
guide-answer-first =
    Tú eliges: toca el nombre del rival y luego “Quién empieza”. Antes de la primera jugada, el cambio es
    inmediato; después, se aplica al pulsar “Nueva partida”. Empezar es una ventaja: con juego perfecto
    de los dos lados, quien empieza gana por 8. “Inicio justo” lo equilibra con unas pocas siembras ya
    hechas que llevan al empate.
guide-ask-saving = ¿Se guarda mi partida? ¿Puedo deshacer jugadas?
guide-answer-saving =
    La partida se guarda en este navegador tras cada jugada, junto con tus partidas anteriores. Con
    “Guardar .json”, “Copiar” y “Compartir” te la llevas a otro lugar. Un navegador puede borrar lo que
    guarda, y en un iPhone la app de la pantalla de inicio empieza vacía: con “Guardar todo” lo trasladas
    todo. Contra la máquina, “Deshacer” vuelve a justo antes de tu última siembra; con un amigo, deshace
    una siembra.
guide-ask-losing = ¿Por qué perdí?
guide-answer-losing =
    Pulsa “Repaso”. Verás los momentos que más te costaron, hasta tres, cada uno con lo que salió mal,
    una jugada mejor y las dos jugadas en el tablero. Luego los intentas de nuevo. “Ver jugadas” las
    evalúa todas con exactitud. Para enterarte a tiempo de una mala jugada, toca el nombre del rival y
    activa “Avisarme tras una mala jugada”.
guide-ask-puzzles = ¿Cómo puedo mejorar?
guide-answer-puzzles =
    Aprende a prever un turno más. En “Retos” practicas justo eso, con uno nuevo cada día, otros de
    tu nivel y los errores de tus propios repasos.
guide-ask-devices = ¿Funciona con teclado o en un teléfono?
guide-answer-devices =
    Con los dos, y también con lector de pantalla: mira los controles más arriba. En un teléfono, añade
    la página a tu pantalla de inicio. Tras la primera visita, funciona sin conexión.
guide-ask-privacy = ¿Se envía algo a alguna parte?
guide-answer-privacy =
    No. La página solo pide sus propios archivos y no tiene cuentas, anuncios ni rastreo. Una partida
    compartida viaja en la parte del enlace que los navegadores nunca envían a un servidor.
guide-ask-oware = ¿En qué se diferencia el Kalah del Oware?
guide-answer-oware =
    Mancala es una familia de juegos, y este es el Kalah. En el Oware no se siembra en los almacenes y no
    hay turnos extra. Se captura en el lado del rival, cuando tu última piedra deja un hoyo con dos o
    tres.
guide-ask-congkak = ¿Y del Congkak?
guide-answer-congkak =
    El Congkak suele tener siete hoyos por lado, con siete piedras en cada uno. Si la última piedra cae
    en un hoyo con piedras, las tomas todas y sigues sembrando, así que un turno puede dar varias
    vueltas.
