# Spanish. Model-written; no native speaker has checked it.

## Numbers, dates and pieces

thousands-separator = {"."}
decimal-separator = ,
piece-letters = RDTAC
months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
date = { $day } de { $month } de { $year }
month-of-year = { $month } de { $year }
white = Blancas
black = Negras
side-wins =
    { $side ->
        [white] Ganan blancas
       *[black] Ganan negras
    }

## Answers to a key or a button

locked = Esta pantalla está bloqueada
resume-first = En pausa: reanuda primero
standard-speed = Velocidad normal
no-shizmoo = La sintaxis de Shizmoo no se admite, por falta de un ejemplo
no-games = El programa no tiene partidas PGN
not-for-this-item = Eso es para películas y partidas: Av Pág continúa
only-for-movies = Eso es para películas de Kung Fu: el menú inicia una partida
only-for-games = Eso es para partidas PGN
pasted-list = Solo se puede pegar una partida, una posición o una película
right-move = ¡Bien! ¿Y ahora?
wrong-move = No. Prueba otra jugada
solved = ¡Bien! Lo has resuelto
drawing-on = Dibujo: arrastra una flecha o pulsa una casilla
drawing-off = Fin del dibujo: las piezas se mueven
pad-studies = A toma y suelta · L y R avanzan · X dibuja · B sale
reloaded = La película cambió y se ha recargado
restarted = Reiniciado
restarted-without-moves = Reiniciado: u recupera tus jugadas
skipped-ahead = 5 segundos adelante
standard-settings = Ajustes de juego normales
fast-settings = Ajustes de juego rápidos
movie-printed = La película se escribió en el terminal
position-printed = La posición se escribió en el terminal
fen-printed = El FEN se escribió en el terminal
forgotten = Jugadas olvidadas: u las recupera
undone = Las jugadas han vuelto
nothing-to-undo = No hay nada que recuperar
pad-controls-show = El mando vuelve a controlar el programa
pad-moves-pieces = A toma y suelta · L y R saltan · X busca una captura
movie-has-no-variations = Una película no tiene variantes
no-variation = Aquí no hay variante
at-start = Este es el principio
at-end = Este es el final
at-end-of-variation = La variante acaba aquí: Arriba o Esc para salir
wall-hint = Las flechas eligen un tablero; Intro o A lo amplía
computers-piece = Esa pieza es del ordenador
nothing-to-take = Ahora no hay nada que capturar
speed = Velocidad { $factor }
helperlines-0 = Líneas de ayuda: ninguna
helperlines-1 = Líneas de ayuda: trayectos
helperlines-2 = Líneas de ayuda: jugadas legales
helperlines-3 = Líneas de ayuda: ataques
helperlines-4 = Líneas de ayuda: defensas
helperlines-5 = Líneas de ayuda: todas
look = Aspecto: { $name }
own-look = Aspecto: el propio
tick = Instante { $number }
kept = Guardado: { $moves }. Reinicia para verlo
saved = Guardado como { $name }
not-saved = No se guardó: { $why }
refused = { $from } a { $to }: { $why }
why-no-piece = ahí no hay pieza
why-other-piece = ahí hay otra pieza
why-resting = la pieza aún descansa
why-shape = la pieza no se mueve así
why-blocked = hay una pieza en medio
why-path-claimed = una casilla del camino está reservada
why-own-piece = su bando ocupa esa casilla
why-claimed = esa casilla está reservada
why-nothing-to-take = el peón no tiene qué capturar
why-castling = rey y torre deben estar descansados y sin mover
not-free = { $square } no está libre
claimed = Una pieza va hacia { $square }
no-piece = No hay pieza en { $square }
pick-a-piece =
    { $side ->
        [white] Elige primero una pieza blanca
       *[black] Elige primero una pieza negra
    }
illegal = { $from } a { $to } no es una jugada legal
not-pasted = No se pegó nada: { $why }

## Around the board

paused = Pausa
opening = Abriendo…
nothing-to-play = Nada que mostrar
files-unreadable = Ahora no se pueden leer los archivos. El programa seguirá en cuanto se pueda.
against-computer = Tú contra el ordenador
for-two = Una partida para dos
you = Tú
pad-hint =
    A elige una pieza y A la envía.
    L y R saltan a otra pieza o casilla.
    X busca una captura.
mouse-hint =
    Arrastra cualquier pieza que esté lista.
    No hay turnos: ¡captura al rey!
invitation = ¿Lo harías mejor?
press-to-play = Pulsa A y juega
legend-target = En camino
legend-danger = En peligro
legend-resting = Descansa
legend-ready = Lista otra vez
short-target = Destino
short-danger = Peligro
short-resting = Reposo
short-ready = Lista
solve-by-pad = Para resolverlo: Start y luego A
solve-by-mouse = Para resolverlo, arrastra una pieza
lesson-label = LECCIÓN KUNG FU
duel-label = DUELO KUNG FU
play-label = PARTIDA KUNG FU
classic-label = PARTIDA CÉLEBRE
puzzle-label = PROBLEMA
replay = CÁMARA LENTA
slower = Lento
faster = Rápido
palette-hint = Elige pieza y casilla
wins = Gana
draw = Tablas
king-fell = el rey ha caído
both-kings-fell = han caído los dos reyes
no-captures = cinco minutos sin capturas
by-checkmate = por jaque mate
by-stalemate = por ahogado
start = Inicio
end = Fin
in-play = En juego
waiting-for-games = Esperando las primeras partidas
put-files-in = Pon tus partidas, películas e imágenes en { $folders }
put-files-on-stick = Conecta una memoria USB con tus partidas, avisos e imágenes
or = o
lines-skipped =
    { $count ->
        [one] { $number } línea omitida: línea { $first }
       *[other] { $number } líneas omitidas, desde la { $first }
    }
game-settings = { $pace } s por casilla · { $rest } s de reposo
level-gentle = suave
level-easy = fácil
level-normal = normal
level-hard = difícil
hurried = ⏩ { $factor }× MÁS RÁPIDO
moves =
    { $count ->
        [one] { $number } jugada
       *[other] { $number } jugadas
    }
moves-left = { $moves } más
move-number = Jugada { $number }
variation-move-number = Variante, jugada { $number }
mate-in = Mate en { $number }
to-move =
    { $side ->
        [white] Juegan blancas
       *[black] Juegan negras
    }
game-stops = La partida se corta aquí: { $why }.
game-number = Partida { $number }
number-of = { $number } de { $total }
round = Ronda { $number }
board-number = Mesa { $number }
badge-replay = REPETICIÓN
badge-pairings = EMPAREJAMIENTOS
badge-pairings-delayed = EMPAREJAMIENTOS · RETARDO { $minutes } MIN
badge-live = EN VIVO
badge-live-delayed = EN VIVO · RETARDO { $minutes } MIN
badge-quiet = { $minutes } MIN SIN NOVEDAD
badge-quiet-hours = { $hours } HORAS SIN NOVEDAD
badge-quiet-days = { $days } DÍAS SIN NOVEDAD
badge-lost = SIN CONEXIÓN
badge-results = RESULTADOS

## The story of a game of ordinary chess

bullet-label = PARTIDA BALA
blitz-label = PARTIDA BLITZ
rapid-label = PARTIDA RÁPIDA
classical-label = PARTIDA LENTA
correspondence-label = CORRESPONDENCIA
club-label = PARTIDA DE CLUB
game-label = PARTIDA
position-label = POSICIÓN
story-side =
    { $side ->
        [white] Las blancas
       *[black] Las negras
    }
story-piece =
    { $kind ->
        [king] Rey
        [queen] Dama
        [rook] Torre
        [bishop] Alfil
        [knight] Caballo
       *[pawn] Peón
    }
story-taken =
    { $kind ->
        [king] rey
        [queen] dama
        [rook] torre
        [bishop] alfil
        [knight] caballo
       *[pawn] peón
    }
story-object =
    { $kind ->
        [rook] una torre
        [bishop] un alfil
        [knight] un caballo
       *[queen] la dama
    }
story-capture = { $piece } captura { $taken }
story-capture-with-check = { $piece } captura { $taken }: ¡jaque!
story-en-passant = Captura al paso
story-exchange =
    { $kind ->
        [queen] Cambio de damas
        [rook] Cambio de torres
        [bishop] Cambio de alfiles
        [knight] Cambio de caballos
       *[pawn] Cambio de peones
    }
story-check =
    { $kind ->
        [queen] Jaque de dama
        [rook] Jaque de torre
        [bishop] Jaque de alfil
        [knight] Jaque de caballo
       *[pawn] Jaque de peón
    }
story-discovered-check = ¡Jaque a la descubierta!
story-double-check = ¡Jaque doble!
story-checkmate = ¡Jaque mate!
story-stalemate = ¡Ahogado!
story-castles-short = { $player } enrocan corto
story-castles-long = { $player } enrocan largo
story-promotion =
    { $kind ->
        [king] ¡El peón se convierte en rey!
        [rook] ¡El peón se convierte en torre!
        [bishop] ¡El peón se convierte en alfil!
        [knight] ¡El peón se convierte en caballo!
       *[queen] ¡El peón se convierte en dama!
    }
story-sacrifice = ¡{ $player } sacrifican { $object }!
story-risk = { $player } arriesgan { $object }
story-swing =
    { $side ->
        [white] Un giro a favor de las blancas
       *[black] Un giro a favor de las negras
    }
story-from-to = de { $from } a { $to }
story-level = Material igualado
story-unbalanced = Material desigual
story-ahead = { $player } tienen más material
story-up = { $player } tienen { $more } de más
story-pawns =
    { $count ->
        [one] un peón
       *[other] { $count } peones
    }
story-a-piece = una pieza
story-the-exchange = calidad
story-a-rook = una torre
story-a-queen = una dama
story-ending =
    { $kind ->
        [queen] Un final de damas
        [rook] Un final de torres
        [bishop] Un final de alfiles
        [knight] Un final de caballos
       *[pawn] Un final de peones
    }

## Menus and lists

menu = Menú
menu-hint = Intro o A elige · Esc o B cierra
leave-variation = Salir de la variante
solve = Resolver el problema
help = Controles
help-hint = Arrastra una pieza para moverla · Esc o B cierra
help-action = Acción
help-key = Tecla
help-pad = Mando
help-remote = Mando de TV
in-menu = menú
new-game = Elige tu rival
sides = Elige tu bando
other-opponent = Otro rival
back-to-show = Volver al programa
games = Partidas
games-hint = Escribe para buscar · Intro o A abre · Esc o B cierra
heading-number = N.º
heading-event = Torneo
heading-date = Fecha
loader-hint = Intro o A abre · Retroceso sube · Esc o B cierra
this-show = En este programa
this-show-hint = Doble clic, Intro o A abre · Esc o B cierra
library = Biblioteca incluida
own-files = Archivos de este ordenador
saved-movies = Películas guardadas
play-folder = Reproducir esta carpeta
folder = carpeta
up = subir
variation = Variante { $played }
opponent-friend = Un amigo
opponent-computer = Ordenador, { $level }
suits-friend = con dos mandos
suits-gentle = para empezar
suits-easy = tras tu primera victoria
suits-normal = sabe esquivar
suits-hard = buena suerte
item-count =
    { $count ->
        [one] { $number } elemento
       *[other] { $number } elementos
    }
game-count =
    { $count ->
        [one] { $number } partida
       *[other] { $number } partidas
    }
search = Buscar: { $filter }

## Actions, by their names in controls.toml

action-new_game = Jugar una partida
action-join_in = Mover tú las piezas
action-previous_item = Elemento anterior
action-slower = Más lento
action-pause = Pausar o seguir
action-faster = Más rápido
action-next_item = Elemento siguiente
action-restart = Reiniciar
action-slow = Lento
action-standard_speed = Velocidad normal
action-fast = Rápido, luego más rápido
action-skip_ahead = Avanzar 5 segundos
action-step_back = Jugada o segundo atrás
action-step_on = Jugada o segundo más
action-tick_back = Un instante atrás
action-tick_on = Un instante adelante
action-go_to_start = Ir al principio
action-go_to_end = Ir al final
action-next_variation = Variante siguiente
action-previous_variation = Variante anterior
action-next_file = Archivo siguiente
action-games = Lista de partidas
action-search = Buscar partidas
action-open = Abrir película o partida
action-rematch = Revancha
action-paste = Pegar partida o película
action-draw = Dibujar flechas y marcas
action-flip = Girar el tablero
action-next_helperlines = Líneas de ayuda siguientes
action-previous_helperlines = Líneas de ayuda anteriores
action-next_pack = Aspecto siguiente
action-standard_settings = Ajustes de juego normales
action-fast_settings = Ajustes de juego rápidos
action-keep = Conservar mis jugadas
action-forget = Olvidar las jugadas
action-undo = Recuperar las jugadas
action-edit = Editar
action-save_game = Guardar como PGN
action-save = Guardar la película
action-print_movie = Escribir la película
action-print_position = Escribir la posición
action-print_shizmoo = Escribir para Shizmoo
action-debug = Datos de depuración
action-fullscreen = Pantalla completa
action-menu = Menú
action-problems = Archivos y problemas
action-help = Ayuda
action-back = Atrás, luego salir
action-quit = Salir

## The editor

editor-undo = Deshacer
editor-redo = Rehacer
editor-save = Guardar
editor-save-as = Guardar como…
editor-export = Exportar…
editor-ok = Aceptar
editor-cancel = Cancelar
editor-discard = No guardar
editor-wide = Apaisado
editor-square = Cuadrado
editor-upright = Vertical
editor-delete = Borrar
editor-new-caption = Nuevo texto
editor-insert-time = Insertar tiempo
editor-cut-time = Cortar tiempo
editor-clear = Vaciar
editor-standard = Posición inicial
editor-paste = Pegar FEN
editor-meant = A propósito
editor-rules-strict = Reglas: estrictas
editor-rules-shizmoo = Reglas: Shizmoo
editor-pace = { $seconds } s por casilla
editor-rest = { $seconds } s de descanso
editor-captions = Textos
editor-drawings = Dibujos
editor-board = Tablero
editor-position = Posición
editor-move = Mover
editor-draw = Dibujar
editor-set-up = Colocar
editor-move-hint = Arrastra una pieza y saldrá en el cabezal. Con el botón derecho, arrastra una flecha o pon una marca.
editor-draw-hint = Arrastra una flecha o pulsa una casilla. Repítelo para quitarla.
editor-set-up-hint = Piezas y velocidades cambian en el cabezal. Saca una pieza del tablero para quitarla.
editor-no-title = Pulsa para poner título
editor-no-caption = Pulsa para escribir un texto
editor-is-saved = guardado
editor-is-unsaved = sin guardar
editor-hint = Espacio reproduce · ↓ va a la próxima llegada o fin de descanso · t empieza un texto · ? muestra las teclas
editor-typing-hint = Intro lo acepta · Esc lo deja como estaba
editor-select-first = Pulsa algo en las pistas para moverlo o borrarlo.
editor-nothing-to-redo = No hay nada que rehacer
editor-all-is-kept = El editor conserva cada jugada
editor-has-no-end = Solo un dibujo tiene un final que se pueda mover
editor-no-faults = Todas las jugadas son posibles
editor-waits-for-rest = La pieza descansaba, así que sale en cuanto está lista
editor-no-position = El portapapeles no tiene una posición; copia un FEN
editor-not-a-time = Escribe segundos, como 5, 2,5 o 1:05. El límite de una película es de 24 horas.
editor-not-a-name = Escribe un nombre sin punto inicial ni signos como / : ? o *
editor-name-is-taken = Otro archivo tiene ese nombre. Escribe uno nuevo.
editor-gathered = Lo que empezaba en ese tiempo empieza ahora en el cabezal
editor-recovered = Tu trabajo sin guardar ha vuelto. «Deshacer» muestra la película guardada.
editor-recovered-stale = Tu trabajo ha vuelto, pero el archivo ha cambiado desde entonces. «Deshacer» lo muestra.
editor-changed-meanwhile = El archivo ha cambiado entretanto y se deja como está. Da otro nombre a tu versión.
editor-exporting = creando el vídeo…
editor-closing-stops-export = El vídeo no está listo, y cerrar lo detiene.
editor-exported = El vídeo está listo: { $name }
editor-not-exported = No hay vídeo: { $why }
editor-not-opened = No se puede editar: { $why }
editor-not-kept = Guarda pronto, pues no se puede hacer copia de tu trabajo: { $why }
editor-too-long = Eso supera el límite de { $limit } caracteres
editor-over-the-limit = la película supera el límite del editor, { $lines } líneas o { $mib } MiB
editor-faults = Jugadas rechazadas: { $count }
editor-lines-kept = Las líneas no entendidas quedan como están: { $count }, desde la línea { $first }
editor-made = { $from } a { $to } · llega { $arrival } · lista { $ready }
editor-taken = { $from } a { $to } · nunca llega
editor-too-late = { $from } a { $to }: la película ya ha terminado
editor-too-brief = Faltan { $seconds } s para leerlo
editor-shown-for = Visible durante { $seconds } s
editor-ask-time = ¿Cuándo debe empezar?
editor-ask-insert = ¿Cuántos segundos insertar en { $time }?
editor-ask-cut = ¿Cuántos segundos cortar desde { $time }?
editor-ask-name = Guardar en { $folder } como
editor-ask-export = Guardar la película y crear un vídeo: ¿con qué forma?
editor-ask-close = ¿Guardar la película antes de cerrar?
editor-help = Las teclas del editor
editor-keys =
    Espacio, v | Reproducir o pausar; desde el inicio
    ← →, Mayús+← → | Un segundo; un tic
    ↑ ↓ | Salida, llegada o fin de descanso vecinos
    Inicio, Fin | El principio; el final
    t, Intro, Mayús+t | Nuevo texto; cambiarlo; el título
    k, 1 2 3 4 | Dibujar; el color
    s, Ctrl+V | Colocar piezas; pegar una posición
    Re Pág, Av Pág, ! | Elegir el anterior, el siguiente o una rechazada
    Coma, punto | Moverlo un tic
    {"["} ] | Llevar su inicio o su final al cabezal
    Supr | Borrarlo
    i, x | Insertar tiempo; cortarlo
    + −, rueda | Ampliar; desplazar las pistas
    Ctrl+Z, Ctrl+Y | Deshacer; rehacer
    Ctrl+S, Ctrl+E | Guardar; exportar un vídeo
    q, r | Dejar solo la posición; girar el tablero
    n, p | Imprimir la película; imprimir la posición
    Esc | Cerrar el editor

## Notices and documents

today = Hoy
time-has-come = Es la hora
time-left = Tiempo restante
game-time-left = queda { $time }
records = Récords
records-of-week = Récords de la semana
records-of-all-time = Récords históricos
best-win = La victoria de la semana
best-win-of = Victoria de la semana: { $name }
belts = Cinturones
fastest-wins = Victorias más rápidas
longest-streaks = Mejores rachas
beat = contra { $robot } · { $speed }
can-you-beat-them = ¿Puedes superarlos?
days =
    { $count ->
        [one] { $number } día
       *[other] { $number } días
    }
hours =
    { $count ->
        [one] { $number } hora
       *[other] { $number } horas
    }
page = Página { $number }

## For the organiser

contents-hint = Intro o A lo muestra · Esc o B cierra
clock = El reloj
left-out = No se muestra
parts-left-out =
    { $count ->
        [one] { $number } parte no se muestra
       *[other] { $number } partes no se muestran
    }
no-problems = Sin problemas
problem-count =
    { $count ->
        [one] { $number } problema
       *[other] { $number } problemas
    }
problem-sign = ⚠ { $number } · ver el menú
at-line = línea { $number }: { $why }
clock-in-doubt = marca { $time }, y puede estar mal; conecta la red, pon un reloj con pila o ajústalo desde un móvil
status-plays = se muestra
status-never = nunca se muestra: fechas, días y horas no coinciden
status-expired = caducó tras el { $date }
status-waits = espera hasta el { $time }
status-list = esta lista está en uso
status-embargo = quizá una ronda en juego: espera { $minutes } min más, si no cambia
status-arriving = aún se está copiando
status-not-fetched = aún sin consultar: se muestra si su servidor da partidas
status-not-written = aún no existe: se muestra en cuanto se escriba
status-private = nunca se muestra: su nombre o su carpeta es privado
status-mix =
    { $count ->
        [one] uno de sus elementos tras cada uno de los tuyos
       *[other] uno de sus elementos tras cada { $number } de los tuyos
    }
status-not-named = ningún elemento de la lista lo nombra
status-other-list = una lista que solo se muestra si un elemento la nombra
status-working-copy = copia de trabajo o de seguridad de un programa
status-followed = se sigue en directo, así que no se reproduce
status-older-export = una exportación anterior: se muestra el archivo más reciente de este torneo
status-joined = se muestra con su torneo o sus tableros en directo, como un solo evento
status-waits-for-play = espera jugadas: por ahora las listas del torneo lo dicen todo
status-pack = el aspecto de la pantalla
status-spare-pack = un aspecto que no se usa
status-pack-file = parte de un aspecto
status-nothing = nada de ello entra en el programa
status-not-seen = la pantalla aún no lo ha leído
back-on = Volvemos el { $time }
show-ended = Este programa ha terminado

## The organiser's page. It fills in what stands between % signs.

web-tab-settings = Ajustes
web-log-out = Salir
web-back = Atrás
web-cancel = Cancelar
web-clear = Quitar
web-undo = Deshacer
web-undone = Deshecho
web-cannot-undo = Ha vuelto a cambiar desde entonces y ya no se puede deshacer.
web-does-not-play = Guardado, pero ahora no se muestra: %reason%
web-changed = Otra persona lo ha cambiado o borrado.
web-check-again = Otra persona acaba de cambiarlo. El formulario tiene ahora sus cambios y los tuyos. Revísalo e inténtalo de nuevo.
web-move = Arrastrar para mover
web-moved = Movido
web-restored = Recuperado
web-earlier-version = Una versión anterior
web-gone = ya no está en el programa
web-asleep = La pantalla está apagada fuera del horario. %reason%
web-parts-playing = Se muestran: %number% de %count%
web-delete-files-first = Sus archivos seguirían mostrándose con la carpeta. Bórralos primero.
web-inside = Contenido
web-countdown = Añadir una cuenta atrás
web-countdown-time = Cuenta hasta
web-countdown-day = Este día; si no, a diario
web-item-title = Título en pantalla
web-when = Cuándo se muestra
web-every = Repetir cada … minutos
web-every-minutes = cada %minutes% min
web-from-date = desde el %date%
web-until-date = hasta el %date%
web-only-days = Solo estos días
web-only-hours = Solo a estas horas
web-add-hours = + Añadir un tramo
web-start = Inicio
web-end = Fin
web-list-says = La lista dice aquí «%value%».
web-bad-text = Escribe un título o un texto.
web-bad-countdown = Una cuenta atrás necesita un título y una hora o un día.
web-bad-from = Elige el primer día en el calendario.
web-bad-until = Elige el último día en el calendario.
web-bad-order = El último día es anterior al primero.
web-bad-hours = Cada tramo necesita inicio y fin, con 24 tramos como máximo.
web-bad-seconds = Indica los segundos con un número, como 20.
web-bad-every = Indica los minutos con un número hasta 1440, como 5.
web-bad-timezone = La pantalla no conoce la zona horaria de este móvil.
web-bad-address = Pega la dirección completa de la ronda, que empieza por https://
web-photos = Añadir fotos
web-name-taken = %name% ya existe. Si lo sustituyes, el anterior irá a la papelera.
web-keep-both = Conservar ambos
web-replace-file = Sustituir
web-not-sent = No se ha enviado.
web-cut-off = Se salió de la página antes de terminar. Si no está en el programa, elígelo otra vez.
web-too-large = Supera el límite de %size% MiB por archivo.
web-try-again = Reintentar
web-at-line = línea %line%: %message%
web-disk-full = El disco está lleno. Vacía la papelera o borra un archivo grande.
web-no-room-in-bin = El disco está demasiado lleno para la papelera. Solo se puede borrar para siempre.
web-delete-for-good = Borrar para siempre
web-deleted-for-good = Borrado para siempre
web-screen = En la pantalla
web-club-name = Nombre del club
web-ticker = Rótulo, al pie de la pantalla
web-opening-hours = Horario
web-opening-hint = El resto del tiempo la pantalla está apagada. Si no eliges nada, siempre está encendida.
web-overruled = Otra lista tiene prioridad. En vigor: %value%
web-on = sí
web-off = no
web-clock-set = El reloj está en hora
web-other-zone = La pantalla lleva la hora de %screen%, y este móvil la de %phone%.
web-take-zone = Usar la zona horaria de este móvil

## A Raspberry Pi's own settings

card-problems = Para el organizador: un problema en la tarjeta de la Pi
join-hotspot = Conéctate al wifi de esta pantalla
hotspot-name = Red: { $name }
hotspot-password = Contraseña: { $password }
no-wifi = Para el organizador: no hay wifi
wifi-not-joined = Esta pantalla no se ha conectado a { $name }. Si esa red está encendida y al alcance, revisa su nombre, su contraseña y el país en { $file }.
hotspot-not-started = El wifi de esta pantalla no se ha iniciado. Revisa el país en { $file } y que esta Pi tenga wifi.

## The test card

card-edges = ¿Se ve la línea blanca en los cuatro bordes?
card-edges-hint = Si no, anota el número más bajo cuyo lado blanco se vea en los cuatro.
card-colours = ¿Coinciden los colores con sus nombres y se distinguen los 8 grises?
card-colours-hint = Fíjate en el 1 y el 2, y en el 7 y el 8.
card-text = ¿Se lee la línea más pequeña a tres metros?
card-text-hint = Sus letras deben verse nítidas, sin halo.
card-motion = ¿Se desliza la barra con suavidad y de una pieza?
card-motion-hint = Busca un escalón en su borde, o tirones.
card-sound = ¿Acabas de oír un sonido?
card-sound-hint = El televisor debe tener volumen.
card-remote = ¿Funciona aquí el mando del televisor?
card-remote-hint = Pulsa OK o Arriba. Debe aparecer el nombre de la tecla.
card-red = Rojo
card-green = Verde
card-blue = Azul
card-yellow = Amarillo
card-no = ← No
card-yes = Sí →
card-sample = Ana juega 1. e4 a las 19:30
card-progress = Pregunta { $number } de { $count } · { $seconds } s · Esc salta el resto
card-last-key = Última tecla: { $name }

## Sound

no-sound = El sonido no está activado
muted = Sonido silenciado
volume = Volumen { $step } de { $steps }
action-mute = Silenciar o activar sonido
action-quieter = Bajar el volumen
action-louder = Subir el volumen

## Tables and tournaments

board-order-is-ours = Números de mesa calculados aquí. Manda la lista del árbitro.
places-are-shared = A igual puntuación, mismo puesto. Sin desempate.
boards-are-unknown = Si no figura la mesa, consulte la lista del árbitro.
provisional = * Provisional: del tablero, aún sin confirmar por el árbitro.
updated = Actualizado: { $time }
updated-ago = Actualizado hace { $minutes } min
only-page = Esta es la única página
heading-place = Puesto
heading-board = Mesa
heading-match = Encuentro
heading-name = Nombre
heading-player = Jugador
heading-plays = Color
heading-opponent = Rival
heading-team = Equipo
heading-rating = Elo
heading-colour = Color
heading-result = Resultado
heading-points = Puntos
heading-match-points = Ptos. match
heading-game-points = Ptos. tablero
bye = Descansa
absent = Ausente
teams = Equipos
not-paired = Jugadores · La ronda 1 aún no está emparejada
find-your-board = Ronda { $round } · Busca tu mesa
round-matches = Ronda { $round } · Encuentros
round-pairings = Ronda { $round } · Emparejamientos
round-results = Ronda { $round } · Resultados
round-results-so-far = Ronda { $round } · Resultados hasta ahora
podium = El podio
podium-points =
    { $count ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
standings-from-boards = Clasificación provisional, según los tableros
teams-during = Equipos durante la ronda { $round }
teams-after = Equipos tras la ronda { $round }
standings-during = Clasificación durante la ronda { $round }
standings-after = Clasificación tras la ronda { $round }
match-points-are-ours = Sumado aquí: { $win } por victoria, { $draw } por empate, nada por descanso.
columns-left-out =
    { $count ->
        [one] { $number } columna más no cabe en pantalla.
       *[other] { $number } columnas más no caben en pantalla.
    }

## The TV's remote, and setting up a pad

remote-channel-up = CH+
remote-channel-down = CH−
remote-back = Atrás
remote-back-only = Solo atrás
remote-red = Rojo
remote-green = Verde
remote-yellow = Amarillo
remote-blue = Azul
remote-list-hint = OK elige · Atrás cierra
remote-wall-hint = Las flechas eligen un tablero; OK o su cifra lo amplía
remote-game-hint =
    OK elige una pieza y OK la envía.
    CH+ salta a otra, 0 busca una captura.
    Atrás abre el menú.
remote-plays = OK toma y suelta · Atrás abre el menú
remote-studies = OK toma y suelta · Atrás sale
remote-controls-show = El mando de TV vuelve a controlar el programa
solve-by-remote = Para resolverlo: dos veces OK
action-set_up_pad = Configurar un mando
pad-unknown = Mando nuevo: mantén un botón 3 segundos para configurarlo
pad-set-up = El mando está configurado
pad-unchanged = El mando queda como estaba
pad-press = En el mando, pulsa { $button }
pad-setup-hint = Pulsa y suelta · Espera 20 segundos para cancelar
pad-setup-skip-hint = Si no tiene ese botón, pulsa A
pad-up = Arriba
pad-down = Abajo
pad-left = Izquierda
pad-right = Derecha
pad-on-cross = en la cruceta
pad-place-a = el botón de abajo
pad-place-b = el botón de la derecha
pad-place-x = el botón de la izquierda
pad-place-y = el botón de arriba
pad-place-l = en el borde, a la izquierda
pad-place-r = en el borde, a la derecha
pad-place-start = en el centro, a la derecha
pad-place-select = en el centro, a la izquierda

## The live wall

top-board = Primera mesa
highest-board = Mesa { $number }, la primera en juego
time-scramble = Apuros de tiempo en la mesa { $number }
just-finished = Final en la mesa { $number }
names-from-to = Nombres de { $first } a { $last }
by-forfeit = { $score } incomp.
no-points = sin puntos
bye-points = { $score } punto
forfeit-against = Incomp.: { $name }

## Commentary

no-turns = Sin turnos. ¡Captura al rey!
get-ready = ¡Prepárate!
king-falls = ¡Cae el rey!
watch-again = Otra vez, a cámara lenta
call-dodged = ¡ESQUIVA!
call-mid-air = ¡AL VUELO!
call-queen = ¡CORONA!
you-win = ¡Has ganado!
captures = { $first } – { $second } en capturas
name-promotes = ¡{ $name } corona un peón!
name-leads = { $name } aventaja en { $points }
side-leads =
    { $side ->
        [white] Las blancas aventajan en { $points }
       *[black] Las negras aventajan en { $points }
    }
all-level = Empate a { $points }
promotes =
    { $side ->
        [white] ¡El peón blanco corona!
       *[black] ¡El peón negro corona!
    }
goes-for-king = ¡{ $subject } va a por el rey!
attacks = { $subject } ataca { $object }
hits = { $subject } caza { $object } al vuelo
takes = { $subject } captura { $object }
dodges = { $subject } esquiva { $object }
subject =
    { $side ->
        [white] { $kind ->
            [king] El rey blanco
            [queen] La dama blanca
            [rook] La torre blanca
            [bishop] El alfil blanco
            [knight] El caballo blanco
            [pawn] El peón blanco
           *[other] La ficha blanca
        }
       *[black] { $kind ->
            [king] El rey negro
            [queen] La dama negra
            [rook] La torre negra
            [bishop] El alfil negro
            [knight] El caballo negro
            [pawn] El peón negro
           *[other] La ficha negra
        }
    }
object =
    { $kind ->
        [king] al rey
        [queen] a la dama
        [rook] a la torre
        [bishop] al alfil
        [knight] al caballo
        [pawn] al peón
       *[other] a la ficha
    }

## The robots and their league

style-mochi = Novato
style-pixel = Glotón
style-gizmo = Todoterreno
style-radar = Tirador
style-turbo = Ariete
style-zigzag = Escurridizo
style-omega = Maestro
material =
    { $count ->
        [one] { $number } punto
       *[other] { $number } puntos
    }
taken =
    { $count ->
        [one] { $number } captura
       *[other] { $number } capturas
    }
league = Liga de robots
league-empty = La tabla empieza con el primer duelo
league-season = Temporada { $number }
league-progress = { $played } de { $total } duelos
league-place = N.º { $place }
league-wins = Ganados: { $won } de { $played }
league-champion = Campeón: { $name }
league-last-champion = Último campeón: { $name }
join-by-mouse-or-key = Para jugar: clic aquí o Intro
join-by-pointer = Para jugar, pulsa aquí
join-by-remote = Para jugar: OK en el mando de TV
join-by-plugging = Para jugar, conecta un mando

## The belts of the ladder

belt-white = Cinturón blanco
belt-yellow = Cinturón amarillo
belt-orange = Cinturón naranja
belt-green = Cinturón verde
belt-blue = Cinturón azul
belt-purple = Cinturón morado
belt-brown = Cinturón marrón
belt-black = Cinturón negro

## Phones, on the screen

scan-to-play = Escanea y juega
scan-to-join = Escanea y únete
scan-to-answer = Escanea y responde
scan-to-find = Busca tu mesa
no-app = Sin instalar nada
code-is = Código { $code }
animals = Zorro, Búho, Tigre, Panda, Nutria, Halcón, Lobo, Grulla, Lince, Koala, Oso, Cobra, Tejón, Castor, Bisonte, Delfín, Águila, Alce, Geco, Liebre, Erizo, Jaguar, León, Llama, Urraca, Pulpo, Orca, Pantera, Pingüino, Puma, Cuervo, Morsa, Tiburón, Cisne, Tucán, Cebra
gamepad = Mando
versus = { $white } contra { $black }
name-wins = ¡Gana { $name }!
challenger = { $name } busca rival
best-streaks = Mejores rachas
next-up = Siguientes
nobody-yet = Podrías ser tú
answers-in =
    { $count ->
        [one] { $number } respuesta por móvil
       *[other] { $number } respuestas por móvil
    }
answers-right = Aciertos por móvil: { $number }

## Visitors' games

game-over = Fin de la partida
took-king = { $name } capturó al rey
gave-up = { $name } se rindió
dropped-out = { $name } perdió la conexión
nobody-moved = nadie movía
out-of-time = se acabó el tiempo
games-turned-off = el organizador ha detenido las partidas
game-skipped = alguien la terminó desde la pantalla
idle-warning = Mueve, o la partida acaba en { $seconds } s
starts-in = Prepárate: { $seconds }
time-warning = La partida acaba en { $seconds } s
absence-warning = { $name } está sin conexión: quedan { $seconds } s
scored = No en una partida que cuenta
press-to-join = Pulsa A para unirte
already-moving = Esa pieza ya está en camino
ordered-first = { $name } ya le dio una jugada a esa pieza
game-is-full = Se alcanzó el límite de { $limit } jugadores
phones-are-next = Un móvil esperaba y juega primero
speed-is = Velocidad: { $speed }
speed-classic = clásica
speed-brisk = ágil
speed-lightning = rayo
speed-frantic = frenética
who-plays = ¿Quién juega?
new-name = un nombre nuevo
pick-name = Elige tu nombre
for-the-records = para los récords
playing-as = Eres { $name }
belt-challenge = Gana un cinturón
from-white-to-black = del blanco al negro
no-belt = Aún sin cinturón
challenge-number = Reto { $number } de { $total }
challenge-passed = ¡Superado!
challenge-failed = Esta vez no
goal-met = objetivo cumplido
piece-fell = capturaron tu pieza
next-challenge = Siguiente reto
try-again = Intentarlo otra vez
score-is = Puntos: { $score }
wins-in-a-row =
    { $count ->
        [one] victoria
       *[other] victorias seguidas
    }

## What the show tells one phone

you-lose = Has perdido
out-of-game = Has salido de la partida
made-way = estaba llena y no movías
not-in-queue = No estás en la cola
away-too-long = Tu móvil estuvo ausente diez minutos.
nobody-came = Nadie vino en diez minutos. Prueba con el ordenador.
closed-asleep = La pantalla duerme hasta que abra el club.
closed-live = No hay partidas mientras se juega una ronda.
closed-seating = No hay partidas mientras los jugadores buscan su mesa.
find-opponent = Cualquiera con móvil o mando puede retarte. Tu puesto se guarda diez minutos.
you-play = Jugarás contra { $name }
you-play-computer = Jugarás contra { $name }, nivel { $level }
you-play-winner = Jugarás contra el ganador anterior
after-games =
    { $count ->
        [one] Tras una partida, en unos { $minutes } minutos
       *[other] Tras { $count } partidas, en unos { $minutes } minutos
    }
after-page = Al acabar esta página, en { $seconds } s como mucho
after-puzzle = Tras el problema, en { $seconds } s como mucho
after-shows-turn = Tras los avisos del club, en { $seconds } s
screen-in-use = Alguien usa la pantalla. Empiezas cuando siga el programa.
you-are-next = Te toca en unos segundos
seat =
    { $side ->
        [white] Mesa { $board }, llevas blancas, contra { $opponent }
       *[black] Mesa { $board }, llevas negras, contra { $opponent }
    }
seat-without-board =
    { $side ->
        [white] Llevas blancas, contra { $opponent }
       *[black] Llevas negras, contra { $opponent }
    }
seat-without-opponent =
    { $side ->
        [white] Mesa { $board }, llevas blancas
       *[black] Mesa { $board }, llevas negras
    }
you-have-bye = Descansas esta ronda
you-are-not-paired = No estás emparejado en esta ronda

## Phones, on their own pages. The page fills in what stands between % signs.

web-title = Ajedrez Kung Fu
web-rules = Sin turnos. Arrastra una pieza y captura al rey. Si descansa, sale en cuanto pueda.
web-play-computer = Contra el ordenador
web-play-person = Contra otro móvil
web-level = Nivel del ordenador
web-you-are = Eres %name%
web-enter-code = Escanea otra vez la pantalla o escribe su código.
web-wrong-code = Ese código no está en la pantalla.
web-join = Entrar
web-connecting = Conectando…
web-closed = Ahora no se puede jugar con el móvil.
web-place = Tu puesto en la cola
web-waiting-opponent = Esperando rival…
web-queue-full = La cola está llena.
web-leave = Salir
web-give-up = Rendirse
web-won = ¡Has ganado!
web-lost = Tu rey ha caído
web-streak = Victorias seguidas: %count%
web-again = Jugar otra vez
web-puzzle = Haz la mejor jugada
web-answered = Respuesta enviada
web-right = ¡Correcto!
web-wrong = Esta vez no
web-your-name = Escribe tu nombre
web-speed = Velocidad de la partida
web-challenge = Gana un cinturón: reto %number% de %total%
web-help = Unirte a %name%
web-game-is-on = Hay una partida. ¡Únete a un bando!
web-stay-on = Te quedas para el siguiente rival.
web-leave-team = Salir de la partida
web-offline = Se perdió la conexión. Reintentando…
web-no-code = La pantalla no muestra ningún código ahora.
web-solution = La mejor jugada es %move%
web-nobody-found = No hay nadie con ese nombre en esta ronda. Prueba solo con el apellido.
web-more-found = Hay más. Escribe más de tu nombre.
web-records = Guardar cinturones y récords
web-real-name = Nombre real, sale en la pantalla
web-remove-player-question = ¿Borrar a %name%, con su cinturón y sus récords?
web-player-removed = Borrado
web-organiser = Organizador
web-password = Contraseña
web-log-in = Entrar
web-wrong-password = Contraseña incorrecta.
web-tab-remote = Mando
web-tab-show = Programa
web-tab-add = Añadir
web-tab-status = Estado
web-upload = Subir archivos
web-upload-hint = Partidas, imágenes, PDF, tablas y avisos
web-added = Añadido al programa
web-notice = Escribir un aviso
web-heading = Título
web-text = Texto
web-add = Añadir
web-broadcast = Seguir una ronda en vivo
web-address = Su dirección web
web-from = Primer día
web-until = Último día
web-seconds = Segundos en pantalla
web-save = Guardar
web-saved = Guardado
web-close = Cerrar
web-delete = Borrar
web-deleted = Enviado a la papelera
web-empty-show = Aún no se ha añadido nada.
web-other-files = Otros archivos
web-read-only = De otro sitio (solo lectura)
web-bin = Papelera
web-restore = Recuperar
web-empty-bin = Vaciar la papelera
web-for-good = No se puede deshacer. ¿Seguir?
web-problems = Problemas
web-clock-doubt = Puede estar mal.
web-set-clock = Ajustar con este móvil
web-free-space = Espacio libre
web-look = Aspecto
web-look-in-use = En uso
web-use-look = Usar este aspecto
web-look-added = El aspecto está en la carpeta. Puedes verlo y cambiarlo en Ajustes.
web-look-overruled = La pantalla se inició con --pack, que prevalece sobre el aspecto elegido aquí.
web-visitors = Móviles de los visitantes
web-phone_play = Pueden jugar
web-phone_interrupts = Pueden empezar una partida a mitad de una página
web-phone_during_live = Mostrar el código durante el directo
web-no-answer = La pantalla no responde.
phones-are-playing = Hay gente jugando: Av Pág termina su partida

## The ladder's challenges, each by its first English words

library-a-piece-that-is-ready-is-harder-still-to = Una pieza lista es aún más difícil de atrapar. Mira este alfil.
library-before-you-move-count-who-will-wake-first = Antes de mover, cuenta quién despertará primero.
library-blacks-rook-rushes-down-the-open-file = La torre negra se lanza por la columna abierta.
library-both-must-rest-but-the-bishop-arrived-first = Ambos deben descansar, pero el alfil llegó antes.
library-but-a-rest-does-not-last-so-count-the = Pero el descanso no dura, así que cuenta los segundos.
library-count-the-rest = Cuenta el descanso
library-every-move-has-a-price-the-piece-must-rest = Cada jugada tiene su precio: la pieza debe descansar diez segundos.
library-now-it-rests-it-can-neither-dodge-nor-strike = Ahora descansa. No puede esquivar ni responder.
library-so-never-send-a-piece-a-long-way-at = Así que nunca ataques desde lejos a una pieza que está lista.
library-so-the-knight-takes-it-at-leisure = Así que el caballo la captura con calma.
library-the-bishop-steps-aside-and-keeps-its-eye-on = El alfil se aparta, sin perder de vista b7.
library-the-first-one-makes-it-jump = El primero la hace saltar.
library-the-first-rule-attack-what-has-just-moved = Primera regla: ataca lo que acaba de moverse.
library-the-king-takes-it-and-now-the-king-must = El rey lo captura, y ahora debe descansar.
library-the-rook-has-six-squares-to-go = La torre debe recorrer seis casillas.
library-the-rook-is-awake-again-and-wins-the-game = La torre ya está despierta y gana la partida.
library-the-rook-needs-only-six-but-white-hesitates = La torre solo necesita seis. Pero las blancas dudan...
library-the-same-trick-catches-a-king-the-bishop-is = El mismo truco atrapa a un rey. El alfil es el cebo.
library-the-second-one-takes-it-while-it-rests = El segundo la captura mientras descansa.
library-this-knight-will-rest-for-ten-of-them = Este caballo descansará diez segundos.
library-to-catch-a-piece-that-is-ready-you-need = Para atrapar una pieza lista necesitas dos atacantes.
library-too-late-the-knight-wakes-up-and-gets-away = ¡Demasiado tarde! El caballo despierta y escapa.
library-who-arrives-first-wakes-first = Quien llega antes despierta antes.
library-your-first-dodge = Tu primera esquiva
library-here-comes-the-bishop-move-your-king-out-of = ¡Viene el alfil! Aparta a tu rey de su camino.
library-take-the-king = Captura al rey
library-there-is-no-check-send-your-rook-at-the = No hay jaque. ¡Lanza tu torre contra el rey!
library-move-rest-strike = Mueve, descansa, ataca
library-line-your-rook-up-let-it-rest-then-take = Alinea tu torre, deja que descanse y captura la dama.
library-the-pawn-race = Carrera de peones
library-run-your-pawn-to-the-last-rank-before-black = Lleva tu peón a la última fila antes que las negras.
library-all-at-once = Todas a la vez
library-dont-wait-for-your-turn-take-all-three-pawns = No esperes tu turno: captura los tres peones.
library-double-trouble = Doble peligro
library-two-rooks-two-attacks-save-both-of-your-knights = Dos torres, dos ataques. Salva tus dos caballos.
library-catch-her-as-she-lands = Atrápala al posarse
library-the-queen-never-stays-long-strike-with-a-pawn = La dama nunca se queda. Ataca con un peón en cuanto se pose.
library-over-the-wall = Sobre el muro
library-knights-fly-hop-over-the-pawns-and-take-the = Los caballos vuelan. Salta los peones y captura al rey.
library-a-real-fight = Un combate de verdad
library-a-whole-game-against-a-gentle-opponent-take-the = Una partida entera contra un rival suave. Captura al rey en dos minutos.
library-now-you-see-them = Visto y no visto
library-pawns-pop-up-and-vanish-catch-four-so-far = Los peones van y vienen. ¡Atrapa cuatro! Llevas: %score%
library-dodge-and-strike-back = Esquiva y contraataca
library-step-aside-with-your-rook-then-take-the-queen = Aparta tu torre y captura la dama donde se pose.
library-open-the-line = Abre la línea
library-move-the-knight-and-fire-the-rook-at-the = Mueve el caballo y lanza enseguida la torre contra el rey.
library-hold-the-fort = Resiste
library-keep-your-king-alive-for-30-seconds-take-whatever = Mantén vivo a tu rey 30 segundos. Captura lo que se acerque.
library-guard-your-pieces = Protege tus piezas
library-this-opponent-grabs-whatever-it-can-take-back-and = Este rival captura todo lo que puede. Recaptura y gana.
library-the-escort = La escolta
library-clear-the-way-and-get-one-pawn-through-to = Despeja el camino y lleva un peón a la última fila.
library-even-sides = Fuerzas iguales
library-no-head-start-now-beat-the-easy-computer = Ya no hay ventaja. Vence al ordenador fácil.
library-a-hail-of-rooks = Lluvia de torres
library-four-rooks-strike-in-any-order-save-all-four = Cuatro torres atacan en cualquier orden. Salva las cuatro piezas.
library-stop-the-runners = Que no pasen
library-three-pawns-are-running-take-them-all-before-they = Tres peones corren. Captúralos antes de que coronen.
library-the-king-hunt = La caza del rey
library-this-king-dodges-make-him-run-then-strike-while = Este rey esquiva. Hazlo correr y ataca mientras descansa.
library-it-dodges-too = Él también esquiva
library-black-has-fewer-pieces-but-dodges-attack-the-ones = Las negras tienen menos piezas, pero esquivan. Ataca a las que descansan.
library-under-siege = Bajo asedio
library-the-hard-computer-is-coming-for-your-king-last = El ordenador difícil va a por tu rey. Aguanta 30 segundos.
library-the-black-belt-test = Examen de cinturón negro
library-use-all-that-you-have-learned-beat-the-normal = Usa todo lo aprendido. Vence al ordenador normal.
library-the-master = El maestro
library-the-master-punishes-every-rest-keep-your-king-ready = El maestro castiga cada descanso. Ten a tu rey listo para mover.
library-faster-than-lightning = Más rápido que el rayo
library-the-last-test-beat-the-master-at-lightning-speed = La última prueba: vence al maestro a la velocidad del rayo.
library-kung-fu-chess-belts = Cinturones de ajedrez Kung Fu

## The built-in movies and games, each by its first English words

library-dodger-against-rusher = Escurridizo contra ariete
library-sniper-against-dodger = Tirador contra escurridizo
library-knights-against-bishops = Caballos contra alfiles
library-storming-the-master = Asalto al maestro
library-the-great-chase = La gran persecución
library-the-underdog = El aspirante
library-lightning-duel = Duelo relámpago
library-no-pawns = Sin peones
library-storm-on-the-open-file = Asalto por la columna
library-the-pawn-horde = La horda de peones
library-the-queen-as-bait = La dama como cebo
library-rusher-against-sniper = Ariete contra tirador
library-blocking = El bloqueo
library-capture-on-the-move = Captura al vuelo
library-castling = El enroque
library-the-dodge = La esquiva
library-en-passant = Al paso
library-too-late-to-dodge = Tarde para esquivar
library-how-it-works = Cómo funciona
library-this-is-kung-fu-chess = Así es el ajedrez Kung Fu
library-knights-fly = Los caballos vuelan
library-promotion = La coronación
library-quick-capture = Captura rápida
library-every-move-needs-a-rest = Tras mover, descansar
library-no-check-no-mate = Ni jaque ni mate
library-free-play = Juego libre
library-fast-opponent-easy = Rival rápido: fácil
library-fast-opponent-hard = Rival rápido: difícil
library-fast-opponent-normal = Rival rápido: normal
library-your-first-game = Tu primera partida
library-play-the-computer = Contra el ordenador
library-play-a-fast-game = Una partida rápida
library-fast-opponent-ultra-fast = Rival ultrarrápido
library-dodge-drill = Ejercicio de esquiva
library-dodge-practice = Práctica de esquiva
library-aim-where-it-will-be = Apunta adonde irá
library-the-bait = El cebo
library-take-and-shut-the-door = Captura y cierra
library-stop-the-attacker = Frena al atacante
library-look-over-there = ¡Mira allí!
library-the-one-two-punch = El uno-dos
library-lure-the-guard-away = Aleja al guardián
library-the-hidden-sniper = El tirador oculto
library-chase-the-shield-away = Ahuyenta al escudo
library-take-the-guard-first = Primero, el guardián
library-putting-it-all-together = Todo junto
library-mate-in-one = Mate en una
library-mate-in-two = Mate en dos
library-mate-in-three = Mate en tres
library-both-sides-rush-their-pieces-out = Los dos bandos sacan rápido sus piezas.
library-a-pawn-meets-each-bold-bishop = Un peón recibe a cada alfil audaz.
library-the-kings-castle-on-opposite-wings = Los reyes enrocan en flancos opuestos.
library-here-come-the-trades = ¡Llegan los cambios!
library-white-gains-an-open-file = Las blancas ganan una columna abierta.
library-black-strikes-the-king-takes-back = Las negras golpean. El rey recaptura.
library-a-knight-lures-a-pawn-away = Un caballo aleja a un peón.
library-the-king-dodges-but-a-rook-waits = ¡El rey esquiva, pero espera una torre!
library-white-wins-just-in-time = Ganan las blancas, justo a tiempo.
library-a-game-at-double-speed = Una partida a doble velocidad.
library-white-grabs-a-pawn-both-castle = Las blancas ganan un peón. Ambos enrocan.
library-blacks-queen-closes-in = La dama negra se acerca.
library-en-passant-whites-queen-lunges = ¡Al paso! La dama blanca se lanza...
library-misses-and-falls-to-a-pawn = ...falla y cae ante un peón.
library-a-pawn-is-about-to-turn-queen = Un peón está a punto de coronar.
library-now-black-offers-the-queen = Las negras ofrecen la dama.
library-the-king-takes-and-must-rest = El rey captura y debe descansar...
library-a-queen-for-a-king = ¡Una dama por un rey!
library-a-rook-aims-at-the-queen = La torre va por la dama.
library-the-knight-claims-a-square-blocked = El caballo reserva: ¡bloqueada!
library-both-want-the-marked-square = Ambos quieren esa casilla.
library-the-bishop-asked-first = El alfil la pidió primero.
library-two-rooks-charge-white-goes-first = Dos torres cargan. Sale antes la blanca.
library-the-earlier-mover-wins-the-crash = Quien salió antes gana el choque.
library-crossing-its-path-is-as-deadly = Cruzarse también es mortal.
library-she-is-taken-in-passing = Cae al cruzarse.
library-and-if-both-start-at-once = ¿Y si salen a la vez?
library-they-pass-through-each-other = ¡Se atraviesan!
library-to-castle-the-way-between-king-and-rook-must = Para enrocar, el camino a la torre debe estar libre.
library-the-bishop-leaves-and-king-and-rook-set-off = El alfil se va, y rey y torre salen juntos.
library-black-castles-the-long-way-the-rook-has-further = Las negras enrocan largo. La torre tarda más.
library-both-pieces-must-then-rest-and-a-resting-king = Luego ambos descansan, y un rey en reposo no puede esquivar.
library-so-castle-early-before-the-enemy-has-taken-aim = Enroca pronto, antes de que el rival apunte.
library-the-bishop-goes-for-the-rook = El alfil va a por la torre.
library-it-cannot-turn-the-rook-dodges = No gira. ¡La torre esquiva!
library-both-rest-the-rook-wakes-first = Descansan. ¡La torre despierta antes!
library-blacks-pawn-tries-to-slip-past-with-a-double = El peón negro intenta colarse con un paso doble.
library-while-it-rests-white-may-take-it-as-if = Mientras descansa, se le captura como tras un solo paso.
library-that-is-en-passant-french-for-in-passing = Es la captura al paso.
library-here-is-another-double-step-this-time-white-hesitates = Otro paso doble. Esta vez las blancas dudan.
library-the-chance-lasts-only-as-long-as-the-rest = La ocasión dura solo lo que dura el descanso.
library-the-pawn-has-rested-and-now-the-capture-is = El peón ya descansó, y la captura se rechaza.
library-leaving-a-square-takes-time = Salir lleva su tiempo.
library-this-knight-waits-too-long = Este caballo espera demasiado...
library-caught-on-take-off = ¡Cazado al salir!
library-from-next-door-nobody-escapes = Desde tan cerca, nadie escapa.
library-no-turns-move-any-time = Sin turnos. ¡Mueve cuando quieras!
library-pieces-take-time-to-travel = Las piezas tardan en llegar.
library-then-they-rest-and-cannot-run = Luego descansan y no pueden huir.
library-take-the-king-to-win = ¡Captura al rey para ganar!
library-chess-with-no-turns = ¡Ajedrez sin turnos!
library-pieces-travel-a-square-a-second = Las piezas avanzan una casilla por segundo.
library-then-they-rest-for-ten-seconds = Luego descansan diez segundos.
library-a-resting-piece-cannot-run = Una pieza en reposo no puede huir.
library-a-ready-piece-can-dodge = ¡Una pieza lista puede esquivar!
library-the-bishop-misses-and-is-taken = El alfil falla y es capturado.
library-no-check-no-mate-take-the-king = Ni jaque ni mate: captura al rey.
library-the-knight-leaves-the-bishop-fires = ¡El caballo se aparta y el alfil dispara!
library-white-wins = ¡Ganan las blancas!
library-nothing-blocks-a-knights-jump = Nada frena a un caballo.
library-in-the-air-it-cannot-be-touched = En el aire es intocable.
library-but-it-can-be-hit-as-it-lands = Pero se le puede dar al aterrizar...
library-or-as-it-takes-off = ...o al despegar.
library-a-pawn-race-each-step-costs-a-rest = ¡Carrera de peones! Cada paso, un descanso.
library-at-the-far-side-pawns-turn-queen = Al final, el peón corona.
library-blacks-king-strays-into-line = El rey negro se pone a tiro...
library-and-the-first-queen-wins = ...y gana la primera dama.
library-blacks-rook-goes-for-a-resting-knight-a-pawn = La torre va a por un caballo en reposo. Un peón vigila.
library-the-pawn-must-wait-its-own-knight-is-in = El peón debe esperar: su caballo estorba.
library-but-the-moment-the-rook-is-inside-it-the = Pero en cuanto entra la torre, el peón puede golpear.
library-the-queen-has-reserved-a-square-the-bishop-must = La dama ha reservado una casilla. El alfil debe esperar...
library-but-only-until-she-crosses-its-edge-that-is = ...pero solo hasta que pise el borde. Es la captura rápida.
library-after-each-move-a-piece-must-rest = Tras mover, la pieza descansa.
library-while-it-rests-it-cannot-move = Mientras, no puede moverse.
library-other-pieces-are-free-to-go = Las demás piezas sí pueden.
library-after-ten-seconds-it-goes-again = A los diez segundos, vuelve a salir.
library-no-check-a-king-may-risk-its-life = Sin jaque: el rey puede arriesgarse.
library-it-rests-so-it-cannot-dodge = Descansa y no puede esquivar.
library-take-the-king-and-you-win = ¡Captura al rey y ganas!
library-a-ready-king-can-fight-back = Un rey listo puede defenderse.
library-you-are-white-against-the-easy-computer-rests-last = Llevas blancas, contra el ordenador fácil. El descanso dura cuatro segundos.
library-you-are-white-against-the-hard-computer-rests-last = Llevas blancas, contra el ordenador difícil. El descanso dura dos segundos.
library-you-are-white-against-the-normal-computer-rests-last = Llevas blancas, contra el ordenador normal. El descanso dura tres segundos.
library-you-are-white-there-are-no-turns-take-the = Llevas blancas. No hay turnos: captura al rey para ganar.
library-you-are-white-there-are-no-turns-move-any = Llevas blancas. No hay turnos: mueve cualquier pieza lista y captura al rey.
library-you-are-white-pieces-move-ten-times-as-fast = Llevas blancas. Las piezas van diez veces más rápido y descansan un segundo. Captura al rey.
library-you-are-white-against-the-hard-computer-at-top = Llevas blancas, contra el ordenador difícil a tope. Un segundo de descanso. ¡Suerte!
library-you-are-white-each-rook-will-attack-once-at = Llevas blancas. Cada torre atacará una vez, por sorpresa. Salva las tres piezas marcadas.
library-you-saved-score-of-3-here-they-come-again = Salvaste %score% de 3. Ahí vienen otra vez.
library-you-are-white-when-the-bishop-sets-off-move = Llevas blancas. Cuando salga el alfil, lleva tu rey al punto.
library-dodged-now-from-closer-up = ¡Esquivado! Ahora más de cerca.
library-not-this-time-now-from-closer-up = Esta vez no. Ahora más de cerca.
library-wait-for-the-bishop-then-go = Espera al alfil y sal.
library-dodged-closer-still = ¡Esquivado! Aún más cerca.
library-not-this-time-closer-still = Esta vez no. Aún más cerca.
library-you-will-have-just-one-second = Solo tendrás un segundo.
library-dodged-that-was-sharp = ¡Esquivado! Qué reflejos.
library-not-this-time-try-again = Esta vez no. Prueba de nuevo.
library-the-knight-has-just-one-way-out = El caballo solo tiene una salida.
library-so-white-sends-a-rook-across-it = Las blancas cruzan una torre por ahí.
library-the-knight-looks-unguarded = El caballo parece solo...
library-the-queen-bites-the-bait-hops-off = La dama pica. ¡El cebo salta!
library-she-must-rest-the-rook-fires = Descansa. La torre dispara.
library-a-queen-for-nothing = ¡Una dama gratis!
library-the-bishop-guards-the-knight = El alfil defiende al caballo.
library-white-takes-and-shuts-the-door = Las blancas capturan y cierran.
library-the-bishop-cannot-take-back = El alfil no puede vengarlo.
library-it-takes-the-pawn-and-falls = Captura el peón y cae.
library-white-castles-into-a-bishops-line = Las blancas enrocan ante un alfil.
library-take-it-before-it-wakes = ¡Captúralo dormido!
library-a-rook-is-lost-the-king-is-safe = Se pierde una torre, el rey se salva.
library-all-eyes-are-on-the-rook = Todos miran a la torre.
library-black-saves-the-bishop = Las negras salvan el alfil...
library-and-never-sees-the-knight = ...y no ven el caballo.
library-again-watch-the-queen = Otra vez. Mira la dama.
library-a-slow-threat-hides-a-quick-one = Una amenaza lenta oculta otra rápida.
library-white-attacks-expecting-a-dodge = El ataque cuenta con la esquiva.
library-both-ways-out-are-covered = Las dos salidas están cubiertas.
library-the-dodge-costs-a-rest = Esquivar cuesta un descanso...
library-and-the-second-punch-lands = ...y el segundo golpe acierta.
library-one-pawn-guards-two-knights = Un peón cuida dos caballos.
library-white-takes-the-pawn-takes-back = Las blancas capturan. El peón responde...
library-and-leaves-the-other-unguarded = ...y deja al otro indefenso.
library-a-rook-hides-behind-its-knight = Una torre se esconde detrás.
library-the-knight-leaves-the-rook-fires = ¡Sale el caballo, dispara la torre!
library-a-moving-piece-blocks-nothing = Una pieza en marcha no bloquea nada.
library-now-black-has-a-sniper-where = Hay un tirador negro. ¿Dónde?
library-the-bishop-behind-the-knight = ¡El alfil, tras el caballo!
library-look-behind-the-enemys-pieces = Mira detrás de las piezas rivales.
library-blacks-queen-rests-behind-a-shield-her-own-knight = La dama negra descansa tras su caballo.
library-whites-pawn-is-about-to-wake-so-the-knight = El peón va a despertar, y el caballo huye.
library-with-the-shield-gone-the-bishop-has-a-clear = Sin el escudo, el alfil tiene vía libre.
library-no-guard-is-near-and-the-queen-is-lost = Nadie la defiende, y la dama cae.
library-a-shield-can-also-be-lured-away-white-offers = También se le puede atraer. Las blancas dan un peón.
library-black-takes-it-and-the-long-diagonal-opens = Las negras lo toman, y se abre la gran diagonal.
library-if-something-is-in-your-way-give-it-a = Si algo te estorba, dale un motivo para irse.
library-the-knight-guards-the-bishop = El caballo defiende al alfil.
library-so-white-takes-the-guard-first = Primero cae el guardián.
library-now-the-bishop-has-no-guard = Ahora el alfil está indefenso.
library-a-bishop-lures-a-pawn-away = Un alfil aleja a un peón.
library-the-rook-has-an-open-road = La torre tiene vía libre.
library-the-king-dodges-to-the-corner = El rey huye al rincón...
library-where-a-sniper-is-aiming = ¡...donde apunta un tirador!
library-lure-chase-snipe-white-wins = Atraer, perseguir, disparar: ganan las blancas.
library-the-immortal-game = La Inmortal
library-anderssen-gives-and-gives-and-wins = Anderssen entrega, entrega y gana.
library-white-leaves-both-rooks-to-fall = Las blancas dejan caer las dos torres.
library-the-last-gift-the-queen = El último regalo: ¡la dama!
library-three-small-pieces-give-mate = Tres piezas menores dan mate.
library-the-great-king-hunt = La gran caza del rey
library-a-king-is-hunted-across-the-board = Un rey, perseguido por todo el tablero.
library-the-queen-gives-herself-up = ¡La dama se sacrifica!
library-no-way-back = No hay vuelta atrás.
library-mate-by-a-rook-that-never-moved = Mate, con una torre que nunca movió.
library-the-opera-game = La partida de la Ópera
library-morphy-gives-nearly-all-away = Morphy lo entrega casi todo.
library-a-knight-to-open-the-way = Un caballo, para abrir camino.
library-the-queen-goes-too = ¡También la dama!
library-mate-with-his-last-two-pieces = Mate, con sus dos últimas piezas.
library-the-peruvian-immortal = La Inmortal peruana
library-two-rooks-and-a-queen-for-a-mate = Dos torres y una dama por un mate.
library-have-the-other-rook-too = Toma también la otra torre.
library-and-the-queen = ¡Y la dama!
library-two-bishops-give-mate = Dos alfiles dan mate.
library-deep-blue-wins-the-match = Deep Blue gana el match
library-new-york-1997-the-world-champion-meets-a-computer = Nueva York, 1997. Con empate, el campeón mundial juega contra un ordenador la última de seis partidas.
library-asked-to-retreat-the-knight-gives-itself-up-instead = En vez de retirarse, el caballo se sacrifica.
library-blacks-king-can-no-longer-castle-and-his-queen = El rey negro ya no puede enrocar, y su dama encierra un alfil.
library-white-opens-a-second-front = Las blancas abren un segundo frente.
library-kasparov-resigned-and-the-machine-had-won-the-match = Kaspárov abandonó, y la máquina ganó el match.
library-the-evergreen-game = La Siempreviva
library-berlin-1852-both-kings-come-within-a-move-of = Berlín, 1852. Los dos reyes rozan el mate, y las blancas llegan antes.
library-the-evans-gambit-a-pawn-in-return-for-time = El gambito Evans: un peón a cambio de tiempo para el centro.
library-black-takes-a-knight-and-threatens-mate-on-g2 = Las negras toman un caballo y amenazan mate en g2.
library-the-queen-drags-the-king-onto-the-rooks-file = La dama arrastra al rey a la columna de la torre.
library-double-check-from-bishop-and-rook = Jaque doble, de alfil y torre.
library-two-bishops-and-a-pawn-finish-the-job = Dos alfiles y un peón rematan.
library-the-game-of-the-century = La partida del siglo
library-new-york-1956-bobby-fischer-playing-black-is-thirteen = Nueva York, 1956. Bobby Fischer, con negras, tiene trece años.
library-the-knight-attacks-the-queen-and-the-piece-that = El caballo ataca a la dama y a la pieza que defiende e4.
library-his-queen-is-attacked-and-fischer-leaves-her-there = Su dama está atacada, y Fischer la deja ahí.
library-a-windmill-each-time-the-knight-steps-off-this = Un molino: cada vez que el caballo se aparta, el alfil da jaque.
library-for-his-queen-black-has-collected-a-rook-and = Por su dama, las negras tienen una torre y dos alfiles.
library-the-king-is-now-herded-along-the-back-rank = Ahora el rey es empujado por la primera fila.
library-mate-while-whites-queen-looks-on-from-afar = Mate, mientras la dama blanca mira de lejos.
library-the-immortal-zugzwang = La Inmortal del zugzwang
library-copenhagen-1923-black-wins-without-giving-a-single-check = Copenhague, 1923. Las negras ganan sin dar un solo jaque.
library-the-knight-is-back-where-it-began-and-it = El caballo ha vuelto a casa y no moverá más.
library-black-lets-a-knight-go-for-two-pawns-and = Las negras dan un caballo por dos peones y una torre en segunda fila.
library-one-quiet-pawn-move-and-white-resigned-a-piece = Una tranquila jugada de peón, y las blancas abandonan: con pieza de más, no tienen jugada útil.
library-kasparovs-immortal = La Inmortal de Kaspárov
library-wijk-aan-zee-1999-blacks-king-will-be-chased = Wijk aan Zee, 1999. El rey negro será perseguido de un borde al otro.
library-a-rook-is-offered-to-open-the-diagonal-to = Se ofrece una torre, para abrir la diagonal del rey.
library-and-a-second-one-taking-it-leads-to-mate = Y otra más. Tomarla lleva al mate.
library-the-rook-threatens-mate-on-a6 = La torre amenaza mate en a6.
library-the-king-has-reached-the-first-rank-and-the = El rey llega a la primera fila, y el alfil ataca a la dama negra.
library-white-pins-the-rook-that-attacks-his-own-queen = Las blancas clavan la torre que ataca a su dama.
library-with-a-rook-against-a-queen-black-resigned = Con torre contra dama, las negras abandonan.
library-the-gold-coins-game = Las monedas de oro
library-breslau-1912-this-game-is-remembered-for-its-very = Breslavia, 1912. Esta partida se recuerda por su última jugada.
library-white-wins-his-pawn-back-the-e-pawn-is = Las blancas recuperan el peón: el peón e está clavado.
library-a-free-bishop-if-the-pawn-takes-back-the = Un alfil gratis. Si el peón recaptura, el caballo ataca rey y dama desde f3.
library-the-queen-can-be-taken-three-ways-and-all = Hay tres formas de tomar la dama, y las tres pierden. Las blancas abandonan.
library-rubinsteins-immortal = La Inmortal de Rubinstein
library-lodz-1907-watch-blacks-bishops-from-far-away-they = Lodz, 1907. Mira los alfiles negros: deciden la partida desde lejos.
library-both-bishops-aim-at-the-kings-corner-and-the = Los dos alfiles apuntan al rincón del rey, y entra el caballo.
library-black-ignores-the-attack-on-his-queen-and-removes = Las negras ignoran el ataque a su dama y eliminan un defensor de e4.
library-now-a-rook-to-lure-away-the-other-guard = Ahora una torre, para desviar al otro defensor.
library-white-resigned-his-queen-is-pinned-and-mate-is = Las blancas abandonan. Su dama está clavada y llega el mate en h2.
library-the-battle-of-hastings = La batalla de Hastings
library-hastings-1895-a-rook-gives-check-after-check-right = Hastings, 1895. Una torre da jaque tras jaque junto al rey, y nadie la captura.
library-the-rook-pins-the-knight-to-a-king-that = La torre clava el caballo contra un rey sin enrocar.
library-a-pawn-is-given-up-to-free-d4-for = Se entrega un peón para dejar d4 al caballo.
library-whites-queen-knight-and-both-rooks-are-all-under = La dama, el caballo y las dos torres blancas están atacados.
library-taking-blacks-queen-would-allow-mate-on-c1-so = Tomar la dama permitiría mate en c1, así que siguen los jaques.
library-black-gave-up-here-whites-queen-is-about-to = Las negras abandonan aquí. La dama blanca llega por la columna h.
library-famous-games = Partidas famosas
library-kung-fu-chess-lessons = Lecciones de ajedrez Kung Fu
library-kung-fu-chess-tactics = Táctica de ajedrez Kung Fu
