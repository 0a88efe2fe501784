# French. Model-written; no native speaker has checked it.

## Numbers, dates and pieces

thousands-separator = {"\u00A0"}
decimal-separator = ,
piece-letters = RDTFC
months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
date = { $day } { $month } { $year }
month-of-year = { $month } { $year }
white = Blancs
black = Noirs
side-wins =
    { $side ->
        [white] Les Blancs gagnent
       *[black] Les Noirs gagnent
    }

## Answers to a key or a button

locked = Cet écran est verrouillé
resume-first = En pause : reprenez d'abord
standard-speed = Vitesse normale
no-shizmoo = La syntaxe de Shizmoo n'est pas prise en charge, faute d'exemple
no-games = Le programme n'a aucune partie PGN
not-for-this-item = Réservé aux films et aux parties : Page suiv. continue
only-for-movies = Réservé aux films Kung Fu : le menu lance une partie
only-for-games = Réservé aux parties PGN
pasted-list = On ne peut coller qu'une partie, une position ou un film
right-move = Exact ! Et ensuite ?
wrong-move = Non. Essayez un autre coup
solved = Exact ! C'est résolu
drawing-on = Dessin : tirez une flèche ou cliquez une case
drawing-off = Fin du dessin : les pièces bougent
pad-studies = A prend et pose · L et R avancent · X dessine · B quitte
reloaded = Le film a changé et a été rechargé
restarted = Recommencé
restarted-without-moves = Recommencé : u ramène vos coups
skipped-ahead = 5 secondes plus loin
standard-settings = Réglages de jeu normaux
fast-settings = Réglages de jeu rapides
movie-printed = Le film a été écrit dans le terminal
position-printed = La position a été écrite dans le terminal
fen-printed = La FEN a été écrite dans le terminal
forgotten = Les coups sont oubliés : u les ramène
undone = Les coups sont revenus
nothing-to-undo = Il n'y a rien à ramener
pad-controls-show = La manette commande à nouveau le programme
pad-moves-pieces = A prend et pose · L et R sautent · X trouve une prise
movie-has-no-variations = Un film n'a pas de variantes
no-variation = Il n'y a pas de variante ici
at-start = C'est le début
at-end = C'est la fin
at-end-of-variation = La variante finit ici : Haut ou Échap la quitte
wall-hint = Les flèches choisissent un échiquier, Entrée ou A l'agrandit
computers-piece = Cette pièce est à l'ordinateur
nothing-to-take = Aucune prise pour l'instant
speed = Vitesse { $factor }
helperlines-0 = Lignes d'aide : aucune
helperlines-1 = Lignes d'aide : trajets des pièces
helperlines-2 = Lignes d'aide : coups permis
helperlines-3 = Lignes d'aide : attaques
helperlines-4 = Lignes d'aide : protections
helperlines-5 = Lignes d'aide : toutes
look = Apparence : { $name }
own-look = Apparence : la vôtre
tick = Instant { $number }
kept = Gardé : { $moves }. Recommencez pour revoir
saved = Enregistré sous { $name }
not-saved = Non enregistré : { $why }
refused = { $from } vers { $to } : { $why }
why-no-piece = il n'y a pas de pièce
why-other-piece = une autre pièce s'y trouve
why-resting = la pièce se repose encore
why-shape = la pièce ne se déplace pas ainsi
why-blocked = une pièce barre la route
why-path-claimed = une case du trajet est réservée
why-own-piece = son camp occupe cette case
why-claimed = cette case est réservée
why-nothing-to-take = le pion n'a rien à prendre
why-castling = roi et tour doivent être reposés et n'avoir pas bougé
not-free = { $square } n'est pas libre
claimed = Une pièce est en route vers { $square }
no-piece = Aucune pièce en { $square }
pick-a-piece =
    { $side ->
        [white] Choisissez d'abord une pièce blanche
       *[black] Choisissez d'abord une pièce noire
    }
illegal = { $from } vers { $to } n'est pas un coup permis
not-pasted = Rien n'a été collé : { $why }

## Around the board

paused = Pause
opening = Ouverture…
nothing-to-play = Rien à montrer
files-unreadable = Les fichiers sont illisibles pour l'instant. Le programme reprendra dès que possible.
against-computer = Vous contre l'ordinateur
for-two = Une partie à deux
you = Vous
pad-hint =
    A choisit une pièce, puis A l'envoie.
    L et R passent à la pièce ou case suivante.
    X trouve une prise.
mouse-hint =
    Déplacez toute pièce qui est prête.
    Pas de tours : prenez le roi !
invitation = Ferez-vous mieux ?
press-to-play = A pour jouer
legend-target = En route
legend-danger = En danger
legend-resting = Au repos
legend-ready = De nouveau prêt
short-target = Cible
short-danger = Danger
short-resting = Repos
short-ready = Prêt
solve-by-pad = Pour résoudre : Start, puis A
solve-by-mouse = Pour résoudre, déplacez une pièce
lesson-label = LEÇON KUNG FU
duel-label = DUEL KUNG FU
play-label = PARTIE KUNG FU
classic-label = PARTIE CÉLÈBRE
puzzle-label = PROBLÈME
replay = RALENTI
slower = Lent
faster = Rapide
palette-hint = Une pièce, puis une case
wins = Gagne
draw = Nulle
king-fell = le roi est tombé
both-kings-fell = les deux rois sont tombés
no-captures = cinq minutes sans prise
by-checkmate = par échec et mat
by-stalemate = par pat
start = Début
end = Fin
in-play = En cours
waiting-for-games = En attente des premières parties
put-files-in = Mettez vos parties, films et images dans { $folders }
put-files-on-stick = Branchez une clé USB avec vos parties, annonces et images
or = ou
lines-skipped =
    { $count ->
        [one] { $number } ligne ignorée : ligne { $first }
       *[other] { $number } lignes ignorées, dès la ligne { $first }
    }
game-settings = { $pace } s par case · { $rest } s de repos
level-gentle = doux
level-easy = facile
level-normal = normal
level-hard = difficile
hurried = ⏩ ACCÉLÉRÉ { $factor }×
moves =
    { $count ->
        [one] { $number } coup
       *[other] { $number } coups
    }
moves-left = encore { $moves }
move-number = Coup { $number }
variation-move-number = Variante, coup { $number }
mate-in = Mat en { $number }
to-move =
    { $side ->
        [white] Trait aux Blancs
       *[black] Trait aux Noirs
    }
game-stops = La partie s'arrête ici : { $why }.
game-number = Partie { $number }
number-of = { $number } sur { $total }
round = Ronde { $number }
board-number = Table { $number }
badge-replay = REDIFFUSION
badge-pairings = APPARIEMENTS
badge-pairings-delayed = APPARIEMENTS · DIFFÉRÉ DE { $minutes } MIN
badge-live = DIRECT
badge-live-delayed = DIFFÉRÉ DE { $minutes } MIN
badge-quiet = RIEN DEPUIS { $minutes } MIN
badge-quiet-hours = RIEN DEPUIS { $hours } HEURES
badge-quiet-days = RIEN DEPUIS { $days } JOURS
badge-lost = FLUX PERDU
badge-results = RÉSULTATS

## The story of a game of ordinary chess

bullet-label = PARTIE BULLET
blitz-label = PARTIE BLITZ
rapid-label = PARTIE RAPIDE
classical-label = PARTIE LENTE
correspondence-label = CORRESPONDANCE
club-label = PARTIE DE CLUB
game-label = PARTIE
position-label = POSITION
story-side =
    { $side ->
        [white] Les Blancs
       *[black] Les Noirs
    }
story-piece =
    { $kind ->
        [king] Roi
        [queen] Dame
        [rook] Tour
        [bishop] Fou
        [knight] Cavalier
       *[pawn] Pion
    }
story-taken =
    { $kind ->
        [king] roi
        [queen] dame
        [rook] tour
        [bishop] fou
        [knight] cavalier
       *[pawn] pion
    }
story-object =
    { $kind ->
        [rook] une tour
        [bishop] un fou
        [knight] un cavalier
       *[queen] la dame
    }
story-capture = { $piece } prend { $taken }
story-capture-with-check = { $piece } prend { $taken } : échec !
story-en-passant = Prise en passant
story-exchange =
    { $kind ->
        [queen] Échange de dames
        [rook] Échange de tours
        [bishop] Échange de fous
        [knight] Échange de cavaliers
       *[pawn] Échange de pions
    }
story-check =
    { $kind ->
        [queen] La dame fait échec
        [rook] La tour fait échec
        [bishop] Le fou fait échec
        [knight] Le cavalier fait échec
       *[pawn] Le pion fait échec
    }
story-discovered-check = Échec à la découverte !
story-double-check = Échec double !
story-checkmate = Échec et mat !
story-stalemate = Pat !
story-castles-short = { $player } font le petit roque
story-castles-long = { $player } font le grand roque
story-promotion =
    { $kind ->
        [king] Le pion devient un roi !
        [rook] Le pion devient une tour !
        [bishop] Le pion devient un fou !
        [knight] Le pion devient un cavalier !
       *[queen] Le pion devient une dame !
    }
story-sacrifice = { $player } sacrifient { $object } !
story-risk = { $player } exposent { $object }
story-swing =
    { $side ->
        [white] Un tournant en faveur des Blancs
       *[black] Un tournant en faveur des Noirs
    }
story-from-to = de { $from } à { $to }
story-level = Matériel égal
story-unbalanced = Déséquilibre matériel
story-ahead = { $player } ont plus de matériel
story-up = { $player } ont { $more } de plus
story-pawns =
    { $count ->
        [one] un pion
       *[other] { $count } pions
    }
story-a-piece = une pièce
story-the-exchange = la qualité
story-a-rook = une tour
story-a-queen = une dame
story-ending =
    { $kind ->
        [queen] Une finale de dames
        [rook] Une finale de tours
        [bishop] Une finale de fous
        [knight] Une finale de cavaliers
       *[pawn] Une finale de pions
    }

## Menus and lists

menu = Menu
menu-hint = Entrée ou A choisit · Échap ou B ferme
leave-variation = Quitter la variante
solve = Résoudre le problème
help = Commandes
help-hint = Faites glisser les pièces · Échap ou B ferme
help-action = Action
help-key = Touche
help-pad = Manette
help-remote = Télécommande
in-menu = menu
new-game = Choisissez l'adversaire
sides = Choisissez un camp
other-opponent = Autre adversaire
back-to-show = Retour au programme
games = Parties
games-hint = Tapez pour chercher · Entrée ou A ouvre · Échap ou B ferme
heading-number = N°
heading-event = Tournoi
heading-date = Date
loader-hint = Entrée ou A ouvre · Retour remonte · Échap ou B ferme
this-show = Dans ce programme
this-show-hint = Double-clic, Entrée ou A ouvre · Échap ou B ferme
library = Bibliothèque intégrée
own-files = Fichiers de cet ordinateur
saved-movies = Films enregistrés
play-folder = Lire ce dossier
folder = dossier
up = remonter
variation = Variante { $played }
opponent-friend = Un ami
opponent-computer = Ordinateur, { $level }
suits-friend = à deux manettes
suits-gentle = pour débuter
suits-easy = après une victoire
suits-normal = il esquive
suits-hard = bonne chance
item-count =
    { $count ->
        [one] { $number } élément
       *[other] { $number } éléments
    }
game-count =
    { $count ->
        [one] { $number } partie
       *[other] { $number } parties
    }
search = Recherche : { $filter }

## Actions, by their names in controls.toml

action-new_game = Jouer une partie
action-join_in = Déplacer les pièces
action-previous_item = Élément précédent
action-slower = Plus lent
action-pause = Pause ou reprise
action-faster = Plus rapide
action-next_item = Élément suivant
action-restart = Recommencer
action-slow = Lent
action-standard_speed = Vitesse normale
action-fast = Rapide, puis plus rapide
action-skip_ahead = Avancer de 5 secondes
action-step_back = Reculer (coup ou seconde)
action-step_on = Avancer (coup ou seconde)
action-tick_back = Reculer d'un instant
action-tick_on = Avancer d'un instant
action-go_to_start = Aller au début
action-go_to_end = Aller à la fin
action-next_variation = Variante suivante
action-previous_variation = Variante précédente
action-next_file = Fichier suivant
action-games = Liste des parties
action-search = Chercher une partie
action-open = Ouvrir film ou partie
action-rematch = Revanche
action-paste = Coller partie ou film
action-draw = Tracer flèches et repères
action-flip = Tourner l'échiquier
action-next_helperlines = Lignes d'aide suivantes
action-previous_helperlines = Lignes d'aide précédentes
action-next_pack = Apparence suivante
action-standard_settings = Réglages de jeu normaux
action-fast_settings = Réglages de jeu rapides
action-keep = Garder mes coups
action-forget = Oublier les coups du film
action-undo = Ramener les coups
action-edit = Modifier
action-save_game = Enregistrer en PGN
action-save = Enregistrer le film
action-print_movie = Écrire le film
action-print_position = Écrire la position
action-print_shizmoo = Écrire en syntaxe Shizmoo
action-debug = Affichage de débogage
action-fullscreen = Plein écran
action-menu = Menu
action-problems = Fichiers et problèmes
action-help = Aide
action-back = Retour, puis quitter
action-quit = Quitter

## The editor

editor-undo = Annuler
editor-redo = Rétablir
editor-save = Enregistrer
editor-save-as = Copie…
editor-export = Vidéo…
editor-ok = OK
editor-cancel = Retour
editor-discard = Ne pas enregistrer
editor-wide = Large
editor-square = Carré
editor-upright = Vertical
editor-delete = Supprimer
editor-new-caption = Nouveau texte
editor-insert-time = Insérer du temps
editor-cut-time = Couper du temps
editor-clear = Vider
editor-standard = Position initiale
editor-paste = Coller un FEN
editor-meant = Voulu
editor-rules-strict = Règles : strictes
editor-rules-shizmoo = Règles : Shizmoo
editor-pace = { $seconds } s par case
editor-rest = { $seconds } s de repos
editor-captions = Textes
editor-drawings = Dessins
editor-board = Échiquier
editor-position = Position
editor-move = Jouer
editor-draw = Dessiner
editor-set-up = Placer
editor-move-hint = Faites glisser une pièce : elle part à la tête de lecture. Le bouton droit trace une flèche ou pose un repère.
editor-draw-hint = Tirez une flèche ou cliquez une case. Le même geste l'efface.
editor-set-up-hint = Pièces et vitesses changent à la tête de lecture. Sortez une pièce pour la retirer.
editor-no-title = Cliquez pour le titre
editor-no-caption = Cliquez pour écrire un texte
editor-is-saved = enregistré
editor-is-unsaved = non enregistré
editor-hint = Espace : lecture · ↓ : prochaine arrivée ou fin de repos · t : nouveau texte · ? : les touches
editor-typing-hint = Entrée valide · Échap ne change rien
editor-select-first = Cliquez un élément des pistes pour le déplacer ou le supprimer.
editor-nothing-to-redo = Il n'y a rien à rétablir
editor-all-is-kept = L'éditeur garde chaque coup
editor-has-no-end = Seul un dessin a une fin que l'on peut déplacer
editor-no-faults = Tous les coups sont possibles
editor-waits-for-rest = La pièce se reposait : elle part dès qu'elle est prête
editor-no-position = Le presse-papiers ne contient pas de position ; copiez un FEN
editor-not-a-time = Tapez des secondes : 5, 2,5 ou 1:05. Un film est limité à 24 heures.
editor-not-a-name = Tapez un nom sans point au début ni signe comme / : ? ou *
editor-name-is-taken = Un autre fichier porte ce nom. Tapez-en un nouveau.
editor-gathered = Ce qui commençait dans ce temps commence à la tête de lecture
editor-recovered = Votre travail non enregistré est de retour. « Annuler » montre le film enregistré.
editor-recovered-stale = Votre travail est de retour, mais le fichier a changé depuis. « Annuler » montre le fichier.
editor-changed-meanwhile = Le fichier a changé entre-temps et reste tel quel. Donnez un autre nom à votre version.
editor-exporting = vidéo en cours…
editor-closing-stops-export = La vidéo n'est pas prête, et fermer l'arrête.
editor-exported = La vidéo est prête : { $name }
editor-not-exported = Pas de vidéo : { $why }
editor-not-opened = Modification impossible : { $why }
editor-not-kept = Enregistrez vite, car aucune copie de secours n'est possible : { $why }
editor-too-long = Cela dépasse la limite de { $limit } caractères
editor-over-the-limit = le film dépasse la limite de l'éditeur, { $lines } lignes ou { $mib } Mio
editor-faults = Coups refusés : { $count }
editor-lines-kept = Les lignes incomprises restent telles quelles : { $count }, dès la ligne { $first }
editor-made = { $from } vers { $to } · arrive à { $arrival } · prête à { $ready }
editor-taken = { $from } vers { $to } · elle n'arrive jamais
editor-too-late = { $from } vers { $to } : le film est déjà fini
editor-too-brief = Il manque { $seconds } s pour le lire
editor-shown-for = Visible pendant { $seconds } s
editor-ask-time = Quand cela doit-il commencer ?
editor-ask-insert = Insérer combien de secondes à { $time } ?
editor-ask-cut = Couper combien de secondes à partir de { $time } ?
editor-ask-name = Enregistrer dans { $folder } sous
editor-ask-export = Enregistrer le film et créer une vidéo : quel format ?
editor-ask-close = Enregistrer le film avant de fermer ?
editor-help = Les touches de l'éditeur
editor-keys =
    Espace, v | Lecture ou pause ; depuis le début
    ← →, Maj+← → | Une seconde ; un tick
    ↑ ↓ | Départ, arrivée ou fin de repos voisins
    Début, Fin | Le début ; la fin
    t, Entrée, Maj+t | Nouveau texte ; le modifier ; le titre
    k, 1 2 3 4 | Dessiner ; la couleur
    s, Ctrl+V | Placer les pièces ; coller une position
    Page ↑, Page ↓, ! | Choisir le précédent, le suivant, un coup refusé
    Virgule, point | Le décaler d'un tick
    {"["} ] | Amener son début ou sa fin à la tête de lecture
    Suppr | Le supprimer
    i, x | Insérer du temps ; en couper
    + −, molette | Zoomer ; faire défiler les pistes
    Ctrl+Z, Ctrl+Y | Annuler ; rétablir
    Ctrl+S, Ctrl+E | Enregistrer ; créer une vidéo
    q, r | Ne garder que la position ; tourner l'échiquier
    n, p | Écrire le film ; écrire la position
    Échap | Fermer l'éditeur

## Notices and documents

today = Aujourd'hui
time-has-come = C'est l'heure
time-left = Temps restant
game-time-left = encore { $time }
records = Records
records-of-week = Records de la semaine
records-of-all-time = Records de tous les temps
best-win = La victoire de la semaine
best-win-of = Victoire de la semaine : { $name }
belts = Ceintures
fastest-wins = Victoires éclair
longest-streaks = Plus longues séries
beat = contre { $robot } · { $speed }
can-you-beat-them = Ferez-vous mieux ?
days =
    { $count ->
        [one] { $number } jour
       *[other] { $number } jours
    }
hours =
    { $count ->
        [one] { $number } heure
       *[other] { $number } heures
    }
page = Page { $number }

## For the organiser

contents-hint = Entrée ou A l'affiche · Échap ou B ferme
clock = L'horloge
left-out = Non affiché
parts-left-out =
    { $count ->
        [one] { $number } élément non affiché
       *[other] { $number } éléments non affichés
    }
no-problems = Aucun problème
problem-count =
    { $count ->
        [one] { $number } problème
       *[other] { $number } problèmes
    }
problem-sign = ⚠ { $number } · voir le menu
at-line = ligne { $number } : { $why }
clock-in-doubt = elle indique { $time }, peut-être à tort ; branchez le réseau, ajoutez une horloge à pile ou réglez-la par téléphone
status-plays = diffusé
status-never = jamais diffusé : dates, jours et heures ne concordent pas
status-expired = expiré après le { $date }
status-waits = attend le { $time }
status-list = cette liste est utilisée
status-embargo = peut-être une ronde en cours : attend encore { $minutes } min, sauf s’il change
status-arriving = en cours de copie
status-not-fetched = pas encore consultée : passe si son serveur fournit des parties
status-not-written = pas encore là : passe dès que le fichier est écrit
status-private = jamais diffusé : son nom ou son dossier est privé
status-mix =
    { $count ->
        [one] un de ses éléments après chacun des vôtres
       *[other] un de ses éléments après { $number } des vôtres
    }
status-not-named = aucun élément de la liste ne le nomme
status-other-list = une liste diffusée seulement si un élément la nomme
status-working-copy = copie de travail ou de sauvegarde d’un programme
status-followed = suivi en direct, donc pas rejoué
status-older-export = un export plus ancien : le fichier plus récent de ce tournoi est diffusé
status-joined = diffusé avec son tournoi ou ses échiquiers en direct, comme un seul événement
status-waits-for-play = attend des coups : les listes du tournoi disent tout pour l’instant
status-pack = l’apparence de l’écran
status-spare-pack = une apparence qui n’est pas utilisée
status-pack-file = fait partie d’une apparence
status-nothing = rien n'en passe dans le programme
status-not-seen = l'écran ne l'a pas encore lu
back-on = De retour le { $time }
show-ended = Ce programme est terminé

## The organiser's page. It fills in what stands between % signs.

web-tab-settings = Réglages
web-log-out = Se déconnecter
web-back = Retour
web-cancel = Annuler
web-clear = Retirer
web-undo = Annuler
web-undone = Modification annulée
web-cannot-undo = Cela a été modifié depuis et ne peut plus être annulé.
web-does-not-play = Enregistré, mais pas diffusé pour l'instant : %reason%
web-changed = Quelqu'un d'autre a modifié ou supprimé cet élément.
web-check-again = Quelqu'un vient de modifier cet élément. Le formulaire contient ses modifications et les vôtres. Vérifiez et réessayez.
web-move = Faire glisser pour déplacer
web-moved = Déplacé
web-restored = Récupéré
web-earlier-version = Une version antérieure
web-gone = n'est plus au programme
web-asleep = L'écran est éteint hors des heures d'ouverture. %reason%
web-parts-playing = Diffusés : %number% sur %count%
web-delete-files-first = Ses fichiers resteraient diffusés avec le dossier. Supprimez-les d'abord.
web-inside = Contenu
web-countdown = Ajouter un compte à rebours
web-countdown-time = Jusqu'à
web-countdown-day = Ce jour-là, sinon chaque jour
web-item-title = Titre à l'écran
web-when = Quand le diffuser
web-every = Répéter toutes les … minutes
web-every-minutes = toutes les %minutes% min
web-from-date = à partir du %date%
web-until-date = jusqu'au %date%
web-only-days = Seulement ces jours-là
web-only-hours = Seulement à ces heures
web-add-hours = + Ajouter une plage
web-start = Début
web-end = Fin
web-list-says = La liste indique ici « %value% ».
web-bad-text = Écrivez un titre ou un texte.
web-bad-countdown = Un compte à rebours demande un titre, et une heure ou un jour.
web-bad-from = Choisissez le premier jour dans le calendrier.
web-bad-until = Choisissez le dernier jour dans le calendrier.
web-bad-order = Le dernier jour précède le premier.
web-bad-hours = Chaque plage demande un début et une fin, 24 plages au plus.
web-bad-seconds = Indiquez les secondes par un nombre, comme 20.
web-bad-every = Indiquez les minutes par un nombre jusqu'à 1440, comme 5.
web-bad-timezone = L'écran ne connaît pas le fuseau horaire de ce téléphone.
web-bad-address = Collez l'adresse entière de la ronde, qui commence par https://
web-photos = Ajouter des photos
web-name-taken = %name% existe déjà. Si vous le remplacez, l'ancien ira à la corbeille.
web-keep-both = Garder les deux
web-replace-file = Remplacer
web-not-sent = Il n'a pas été envoyé.
web-cut-off = La page a été quittée avant la fin. S'il n'est pas au programme, choisissez-le à nouveau.
web-too-large = Il dépasse la limite de %size% Mio par fichier.
web-try-again = Réessayer
web-at-line = ligne %line% : %message%
web-disk-full = Le disque est plein. Videz la corbeille ou supprimez un gros fichier.
web-no-room-in-bin = Le disque est trop plein pour la corbeille. Seule une suppression définitive est possible.
web-delete-for-good = Supprimer définitivement
web-deleted-for-good = Supprimé définitivement
web-screen = À l'écran
web-club-name = Nom du club
web-ticker = Bandeau, en bas de l'écran
web-opening-hours = Heures d'ouverture
web-opening-hint = Le reste du temps, l'écran est éteint. Sans choix, il est toujours allumé.
web-overruled = Une autre liste l'emporte. En vigueur : %value%
web-on = oui
web-off = non
web-clock-set = L'horloge est réglée
web-other-zone = L'écran est à l'heure de %screen%, et ce téléphone à celle de %phone%.
web-take-zone = Utiliser le fuseau de ce téléphone

## A Raspberry Pi's own settings

card-problems = Pour l'organisateur : un problème sur la carte du Pi
join-hotspot = Rejoignez le Wi-Fi de cet écran
hotspot-name = Réseau : { $name }
hotspot-password = Mot de passe : { $password }
no-wifi = Pour l'organisateur : pas de Wi-Fi
wifi-not-joined = Cet écran n'a pas rejoint { $name }. Si ce réseau est allumé et à portée, vérifiez son nom, son mot de passe et le pays dans { $file }.
hotspot-not-started = Le Wi-Fi de cet écran n'a pas démarré. Vérifiez le pays dans { $file }, et que ce Pi a le Wi-Fi.

## The test card

card-edges = Voyez-vous la ligne blanche sur les quatre bords ?
card-edges-hint = Sinon, notez le plus petit numéro dont le côté blanc se voit partout.
card-colours = Les couleurs suivent-elles leur nom, et les 8 gris sont-ils distincts ?
card-colours-hint = Regardez bien 1 et 2, puis 7 et 8.
card-text = Lisez-vous la plus petite ligne à trois mètres ?
card-text-hint = Ses lettres doivent être nettes, sans halo.
card-motion = La barre glisse-t-elle sans à-coups, d’un seul tenant ?
card-motion-hint = Cherchez une cassure sur son bord, ou des saccades.
card-sound = Venez-vous d’entendre un son ?
card-sound-hint = Le volume du téléviseur doit être monté.
card-remote = La télécommande du téléviseur marche-t-elle ici ?
card-remote-hint = Appuyez sur OK ou Haut. Le nom de la touche doit s’afficher.
card-red = Rouge
card-green = Vert
card-blue = Bleu
card-yellow = Jaune
card-no = ← Non
card-yes = Oui →
card-sample = Anna joue 1. e4 à 19 h 30
card-progress = Question { $number } sur { $count } · { $seconds } s · Échap passe la suite
card-last-key = Dernière touche : { $name }

## Sound

no-sound = Le son n'est pas activé
muted = Son coupé
volume = Volume { $step } sur { $steps }
action-mute = Couper ou remettre le son
action-quieter = Moins fort
action-louder = Plus fort

## Tables and tournaments

board-order-is-ours = Numéros de table calculés ici. La liste de l'arbitre fait foi.
places-are-shared = À égalité de points, même place. Sans départage.
boards-are-unknown = Sans numéro d’échiquier, voir la liste de l’arbitre.
provisional = * Provisoire : lu sur l’échiquier, à confirmer par l’arbitre.
updated = Mis à jour : { $time }
updated-ago = Mis à jour il y a { $minutes } min
only-page = C'est la seule page
heading-place = Place
heading-board = Table
heading-match = Match
heading-name = Nom
heading-player = Joueur
heading-plays = Couleur
heading-opponent = Adversaire
heading-team = Équipe
heading-rating = Elo
heading-colour = Couleur
heading-result = Résultat
heading-points = Points
heading-match-points = Pts de match
heading-game-points = Pts de partie
bye = Exempt
absent = Absent
teams = Équipes
not-paired = Joueurs · La ronde 1 n'est pas encore appariée
find-your-board = Ronde { $round } · Trouvez votre table
round-matches = Ronde { $round } · Matchs
round-pairings = Ronde { $round } · Appariements
round-results = Ronde { $round } · Résultats
round-results-so-far = Ronde { $round } · Résultats connus
podium = Le podium
podium-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
standings-from-boards = Classement provisoire, d’après les échiquiers
teams-during = Équipes pendant la ronde { $round }
teams-after = Équipes après la ronde { $round }
standings-during = Classement pendant la ronde { $round }
standings-after = Classement après la ronde { $round }
match-points-are-ours = Calculé ici : { $win } par victoire, { $draw } par nul, rien si exempt.
columns-left-out =
    { $count ->
        [one] { $number } autre colonne ne tient pas à l'écran.
       *[other] { $number } autres colonnes ne tiennent pas à l'écran.
    }

## The TV's remote, and setting up a pad

remote-channel-up = P+
remote-channel-down = P−
remote-back = Retour
remote-back-only = Retour seul
remote-red = Rouge
remote-green = Vert
remote-yellow = Jaune
remote-blue = Bleu
remote-list-hint = OK choisit · Retour ferme
remote-wall-hint = Les flèches choisissent un échiquier, OK ou son chiffre l'agrandit
remote-game-hint =
    OK choisit une pièce, puis OK l'envoie.
    P+ passe à la suivante, 0 trouve une prise.
    Retour ouvre le menu.
remote-plays = OK prend et pose · Retour ouvre le menu
remote-studies = OK prend et pose · Retour quitte
remote-controls-show = La télécommande commande à nouveau le programme
solve-by-remote = Pour résoudre : deux fois OK
action-set_up_pad = Configurer une manette
pad-unknown = Nouvelle manette : maintenez un bouton 3 secondes pour la configurer
pad-set-up = La manette est configurée
pad-unchanged = La manette reste inchangée
pad-press = Sur la manette, appuyez sur { $button }
pad-setup-hint = Appuyez et relâchez · Attendez 20 secondes pour annuler
pad-setup-skip-hint = Si ce bouton n'existe pas, appuyez sur A
pad-up = Haut
pad-down = Bas
pad-left = Gauche
pad-right = Droite
pad-on-cross = sur la croix
pad-place-a = le bouton du bas
pad-place-b = le bouton de droite
pad-place-x = le bouton de gauche
pad-place-y = le bouton du haut
pad-place-l = sur la tranche, à gauche
pad-place-r = sur la tranche, à droite
pad-place-start = au milieu, à droite
pad-place-select = au milieu, à gauche

## The live wall

top-board = Première table
highest-board = Table { $number }, la première en jeu
time-scramble = Zeitnot à la table { $number }
just-finished = Fin de partie à la table { $number }
names-from-to = Noms de { $first } à { $last }
by-forfeit = { $score } forfait
no-points = aucun point
bye-points = { $score } point
forfeit-against = Forfait : { $name }

## Commentary

no-turns = Pas de tours. Prenez le roi !
get-ready = Préparez-vous !
king-falls = Le roi tombe !
watch-again = Revoyons au ralenti
call-dodged = ESQUIVE !
call-mid-air = EN PLEIN VOL !
call-queen = À DAME !
you-win = Vous gagnez !
captures = { $first } – { $second } aux prises
name-promotes = { $name } va à dame !
name-leads = { $name } mène de { $points }
side-leads =
    { $side ->
        [white] Les Blancs mènent de { $points }
       *[black] Les Noirs mènent de { $points }
    }
all-level = Égalité, { $points } partout
promotes =
    { $side ->
        [white] Le pion blanc va à dame !
       *[black] Le pion noir va à dame !
    }
goes-for-king = { $subject } fonce sur le roi !
attacks = { $subject } attaque { $object }
hits = { $subject } frappe { $object } en vol
takes = { $subject } prend { $object }
dodges = { $subject } esquive { $object }
subject =
    { $side ->
        [white] { $kind ->
            [king] Le roi blanc
            [queen] La dame blanche
            [rook] La tour blanche
            [bishop] Le fou blanc
            [knight] Le cavalier blanc
            [pawn] Le pion blanc
           *[other] Le jeton blanc
        }
       *[black] { $kind ->
            [king] Le roi noir
            [queen] La dame noire
            [rook] La tour noire
            [bishop] Le fou noir
            [knight] Le cavalier noir
            [pawn] Le pion noir
           *[other] Le jeton noir
        }
    }
object =
    { $kind ->
        [king] le roi
        [queen] la dame
        [rook] la tour
        [bishop] le fou
        [knight] le cavalier
        [pawn] le pion
       *[other] le jeton
    }

## The robots and their league

style-mochi = Débutant
style-pixel = Glouton
style-gizmo = Polyvalent
style-radar = Tireur
style-turbo = Fonceur
style-zigzag = Esquiveur
style-omega = Maître
material =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }
taken =
    { $count ->
        [one] { $number } prise
       *[other] { $number } prises
    }
league = Ligue des robots
league-empty = Le classement commence au premier duel
league-season = Saison { $number }
league-progress = Duels : { $played } sur { $total }
league-place = N° { $place }
league-wins = Gagnés : { $won } sur { $played }
league-champion = Champion : { $name }
league-last-champion = Tenant du titre : { $name }
join-by-mouse-or-key = Pour jouer : un clic ici, ou Entrée
join-by-pointer = Pour jouer, cliquez ici
join-by-remote = Pour jouer : OK (télécommande)
join-by-plugging = Pour jouer, branchez une manette

## The belts of the ladder

belt-white = Ceinture blanche
belt-yellow = Ceinture jaune
belt-orange = Ceinture orange
belt-green = Ceinture verte
belt-blue = Ceinture bleue
belt-purple = Ceinture violette
belt-brown = Ceinture marron
belt-black = Ceinture noire

## Phones, on the screen

scan-to-play = Scannez et jouez
scan-to-join = Scannez pour aider
scan-to-answer = Scannez et répondez
scan-to-find = Trouvez votre table
no-app = Sans application
code-is = Code { $code }
animals = Renard, Hibou, Tigre, Panda, Loutre, Faucon, Loup, Héron, Lynx, Koala, Ours, Cobra, Chamois, Castor, Bison, Dauphin, Aigle, Élan, Gecko, Lièvre, Hérisson, Jaguar, Lion, Lama, Pie, Pieuvre, Orque, Panthère, Manchot, Puma, Corbeau, Phoque, Requin, Cygne, Toucan, Zèbre
gamepad = Manette
versus = { $white } contre { $black }
name-wins = { $name } gagne !
challenger = { $name } cherche un adversaire
best-streaks = Meilleures séries
next-up = À suivre
nobody-yet = Peut-être vous
answers-in =
    { $count ->
        [one] { $number } réponse par téléphone
       *[other] { $number } réponses par téléphone
    }
answers-right = Bonnes réponses : { $number }

## Visitors' games

game-over = Partie terminée
took-king = { $name } a pris le roi
gave-up = { $name } a abandonné
dropped-out = { $name } a perdu la connexion
nobody-moved = plus personne ne jouait
out-of-time = le temps est écoulé
games-turned-off = l'organisateur a arrêté les parties
game-skipped = quelqu'un l'a arrêtée à l'écran
idle-warning = Jouez, ou la partie s'arrête dans { $seconds } s
starts-in = Préparez-vous : { $seconds }
time-warning = La partie s'arrête dans { $seconds } s
absence-warning = { $name } est hors ligne : encore { $seconds } s
scored = Pas dans une partie qui compte
press-to-join = Appuyez sur A pour participer
already-moving = Cette pièce est déjà partie
ordered-first = { $name } a déjà donné un coup à cette pièce
game-is-full = La limite de { $limit } joueurs est atteinte
phones-are-next = Un téléphone attendait : il joue d'abord
speed-is = Vitesse : { $speed }
speed-classic = classique
speed-brisk = vive
speed-lightning = éclair
speed-frantic = folle
who-plays = Qui joue ?
new-name = un nouveau nom
pick-name = Choisir votre nom
for-the-records = pour les records
playing-as = Vous êtes { $name }
belt-challenge = Gagner une ceinture
from-white-to-black = de la blanche à la noire
no-belt = Pas encore de ceinture
challenge-number = Défi { $number } sur { $total }
challenge-passed = Réussi !
challenge-failed = Pas cette fois
goal-met = l'objectif est atteint
piece-fell = votre pièce a été prise
next-challenge = Défi suivant
try-again = Réessayer
score-is = Score : { $score }
wins-in-a-row =
    { $count ->
        [one] victoire
       *[other] victoires de suite
    }

## What the show tells one phone

you-lose = Vous perdez
out-of-game = Vous avez quitté la partie
made-way = elle était pleine, et vous ne jouiez pas
not-in-queue = Vous n'êtes pas dans la file
away-too-long = Votre téléphone est resté absent dix minutes.
nobody-came = Personne n'est venu en dix minutes. Essayez l'ordinateur.
closed-asleep = L'écran dort jusqu'à l'ouverture du club.
closed-live = Pas de parties pendant une ronde.
closed-seating = Pas de parties pendant que les joueurs cherchent leur table.
find-opponent = Un téléphone ou une manette suffit pour vous défier. Votre place est gardée dix minutes.
you-play = Vous jouerez contre { $name }
you-play-computer = Vous jouerez contre { $name }, niveau { $level }
you-play-winner = Vous jouerez contre le gagnant précédent
after-games =
    { $count ->
        [one] Après une partie, dans environ { $minutes } minutes
       *[other] Après { $count } parties, dans environ { $minutes } minutes
    }
after-page = À la fin de cette page, dans { $seconds } s au plus
after-puzzle = Après le problème, dans { $seconds } s au plus
after-shows-turn = Après les annonces du club, dans { $seconds } s
screen-in-use = Quelqu'un utilise l'écran. Vous jouerez dès la reprise.
you-are-next = C'est à vous dans quelques secondes
seat =
    { $side ->
        [white] Table { $board }, vous avez les Blancs, contre { $opponent }
       *[black] Table { $board }, vous avez les Noirs, contre { $opponent }
    }
seat-without-board =
    { $side ->
        [white] Vous avez les Blancs, contre { $opponent }
       *[black] Vous avez les Noirs, contre { $opponent }
    }
seat-without-opponent =
    { $side ->
        [white] Table { $board }, vous avez les Blancs
       *[black] Table { $board }, vous avez les Noirs
    }
you-have-bye = Vous êtes exempt
you-are-not-paired = Vous n'êtes pas apparié à cette ronde

## Phones, on their own pages. The page fills in what stands between % signs.

web-title = Échecs Kung Fu
web-rules = Pas de tours. Déplacez une pièce et prenez le roi. Une pièce au repos part dès que possible.
web-play-computer = Contre l'ordinateur
web-play-person = Contre un autre téléphone
web-level = Niveau de l'ordinateur
web-you-are = Vous êtes %name%
web-enter-code = Scannez à nouveau l'écran, ou tapez le code affiché.
web-wrong-code = Ce code n'est pas à l'écran.
web-join = Rejoindre
web-connecting = Connexion…
web-closed = Les téléphones ne peuvent pas jouer pour l'instant.
web-place = Votre place dans la file
web-waiting-opponent = En attente d'un adversaire…
web-queue-full = La file est pleine.
web-leave = Quitter
web-give-up = Abandonner
web-won = Vous gagnez !
web-lost = Votre roi est tombé
web-streak = Victoires de suite : %count%
web-again = Rejouer
web-puzzle = Jouez le meilleur coup
web-answered = Réponse enregistrée
web-right = Exact !
web-wrong = Pas cette fois
web-your-name = Tapez votre nom
web-speed = Vitesse de la partie
web-challenge = Gagner une ceinture : défi %number% sur %total%
web-help = Rejoindre %name%
web-game-is-on = Une partie est en cours. Choisissez un camp !
web-stay-on = Vous restez pour le prochain adversaire.
web-leave-team = Quitter la partie
web-offline = Connexion perdue. Nouvel essai…
web-no-code = L'écran n'affiche pas de code pour l'instant.
web-solution = Le meilleur coup est %move%
web-nobody-found = Personne de ce nom dans cette ronde. Essayez le nom de famille seul.
web-more-found = Il y en a d'autres. Tapez la suite de votre nom.
web-records = Garder les ceintures et les records
web-real-name = Vrai nom, affiché à l'écran
web-remove-player-question = Supprimer %name%, avec sa ceinture et ses records ?
web-player-removed = Supprimé
web-organiser = Organisateur
web-password = Mot de passe
web-log-in = Se connecter
web-wrong-password = Mot de passe incorrect.
web-tab-remote = Commande
web-tab-show = Programme
web-tab-add = Ajouter
web-tab-status = État
web-upload = Envoyer des fichiers
web-upload-hint = Parties, images, PDF, tableaux et annonces
web-added = Ajouté au programme
web-notice = Écrire une annonce
web-heading = Titre
web-text = Texte
web-add = Ajouter
web-broadcast = Suivre une ronde en direct
web-address = Son adresse web
web-from = Premier jour
web-until = Dernier jour
web-seconds = Secondes à l'écran
web-save = Enregistrer
web-saved = Enregistré
web-close = Fermer
web-delete = Supprimer
web-deleted = Mis à la corbeille
web-empty-show = Rien n'a encore été ajouté.
web-other-files = Autres fichiers
web-read-only = D'ailleurs (lecture seule)
web-bin = Corbeille
web-restore = Récupérer
web-empty-bin = Vider la corbeille
web-for-good = C'est irréversible. Continuer ?
web-problems = Problèmes
web-clock-doubt = C'est peut-être faux.
web-set-clock = Régler sur ce téléphone
web-free-space = Espace libre
web-look = Apparence
web-look-in-use = Utilisée
web-use-look = Choisir celle-ci
web-look-added = L’apparence est dans le dossier. Vous pouvez la voir et en changer dans Réglages.
web-look-overruled = L’écran a été lancé avec --pack, qui l’emporte sur l’apparence choisie ici.
web-visitors = Téléphones des visiteurs
web-phone_play = Peuvent jouer
web-phone_interrupts = Peuvent lancer une partie au milieu d'une page
web-phone_during_live = Montrer le code pendant le direct
web-no-answer = L'écran ne répond pas.
phones-are-playing = Une partie est en cours : Page suiv. y met fin

## The ladder's challenges, each by its first English words

library-a-piece-that-is-ready-is-harder-still-to = Une pièce prête est encore plus dure à attraper. Regardez ce fou.
library-before-you-move-count-who-will-wake-first = Avant de jouer, comptez qui se réveillera le premier.
library-blacks-rook-rushes-down-the-open-file = La tour noire fonce sur la colonne ouverte.
library-both-must-rest-but-the-bishop-arrived-first = Tous deux se reposent, mais le fou est arrivé le premier.
library-but-a-rest-does-not-last-so-count-the = Mais un repos ne dure pas : comptez les secondes.
library-count-the-rest = Compter le repos
library-every-move-has-a-price-the-piece-must-rest = Chaque coup a son prix : la pièce doit se reposer dix secondes.
library-now-it-rests-it-can-neither-dodge-nor-strike = Elle se repose. Elle ne peut ni esquiver ni riposter.
library-so-never-send-a-piece-a-long-way-at = N'attaquez donc jamais de loin une pièce qui est prête.
library-so-the-knight-takes-it-at-leisure = Le cavalier la prend donc à loisir.
library-the-bishop-steps-aside-and-keeps-its-eye-on = Le fou s'écarte, et garde un œil sur b7.
library-the-first-one-makes-it-jump = Le premier la fait bondir.
library-the-first-rule-attack-what-has-just-moved = Première règle : attaquez ce qui vient de bouger.
library-the-king-takes-it-and-now-the-king-must = Le roi le prend, et doit maintenant se reposer.
library-the-rook-has-six-squares-to-go = La tour a six cases à parcourir.
library-the-rook-is-awake-again-and-wins-the-game = La tour est réveillée, et gagne la partie.
library-the-rook-needs-only-six-but-white-hesitates = Il n'en faut que six à la tour. Mais les Blancs hésitent...
library-the-same-trick-catches-a-king-the-bishop-is = La même ruse attrape un roi. Le fou sert d'appât.
library-the-second-one-takes-it-while-it-rests = Le second la prend pendant son repos.
library-this-knight-will-rest-for-ten-of-them = Ce cavalier va se reposer dix secondes.
library-to-catch-a-piece-that-is-ready-you-need = Pour attraper une pièce prête, il faut deux attaquants.
library-too-late-the-knight-wakes-up-and-gets-away = Trop tard ! Le cavalier se réveille et s'échappe.
library-who-arrives-first-wakes-first = Premier arrivé, premier réveillé.
library-your-first-dodge = Première esquive
library-here-comes-the-bishop-move-your-king-out-of = Le fou arrive ! Écartez votre roi de son chemin.
library-take-the-king = Prenez le roi
library-there-is-no-check-send-your-rook-at-the = Il n'y a pas d'échec. Lancez votre tour sur le roi !
library-move-rest-strike = Jouer, souffler, frapper
library-line-your-rook-up-let-it-rest-then-take = Alignez votre tour, laissez-la souffler, puis prenez la dame.
library-the-pawn-race = La course des pions
library-run-your-pawn-to-the-last-rank-before-black = Menez votre pion au bout avant les Noirs.
library-all-at-once = Tous à la fois
library-dont-wait-for-your-turn-take-all-three-pawns = N'attendez pas votre tour : prenez les trois pions.
library-double-trouble = Double danger
library-two-rooks-two-attacks-save-both-of-your-knights = Deux tours, deux attaques. Sauvez vos deux cavaliers.
library-catch-her-as-she-lands = Cueillez-la au vol
library-the-queen-never-stays-long-strike-with-a-pawn = La dame ne reste jamais. Frappez d'un pion dès qu'elle se pose.
library-over-the-wall = Par-dessus le mur
library-knights-fly-hop-over-the-pawns-and-take-the = Les cavaliers volent. Sautez les pions et prenez le roi.
library-a-real-fight = Un vrai combat
library-a-whole-game-against-a-gentle-opponent-take-the = Une partie entière contre un adversaire doux. Prenez le roi en deux minutes.
library-now-you-see-them = Vite, ils s'en vont
library-pawns-pop-up-and-vanish-catch-four-so-far = Des pions surgissent et s'en vont. Attrapez-en quatre ! Déjà : %score%
library-dodge-and-strike-back = Esquive et riposte
library-step-aside-with-your-rook-then-take-the-queen = Écartez votre tour, puis prenez la dame là où elle se pose.
library-open-the-line = Ouvrez la ligne
library-move-the-knight-and-fire-the-rook-at-the = Écartez le cavalier et lancez aussitôt la tour sur le roi.
library-hold-the-fort = Tenez bon
library-keep-your-king-alive-for-30-seconds-take-whatever = Gardez votre roi 30 secondes. Prenez tout ce qui approche.
library-guard-your-pieces = Protégez vos pièces
library-this-opponent-grabs-whatever-it-can-take-back-and = Cet adversaire prend tout ce qu'il peut. Reprenez, et gagnez.
library-the-escort = L'escorte
library-clear-the-way-and-get-one-pawn-through-to = Dégagez la voie et menez un pion jusqu'au bout.
library-even-sides = À armes égales
library-no-head-start-now-beat-the-easy-computer = Plus d'avantage. Battez l'ordinateur facile.
library-a-hail-of-rooks = Une pluie de tours
library-four-rooks-strike-in-any-order-save-all-four = Quatre tours frappent au hasard. Sauvez vos quatre pièces.
library-stop-the-runners = Arrêtez-les
library-three-pawns-are-running-take-them-all-before-they = Trois pions s'élancent. Prenez-les tous avant la promotion.
library-the-king-hunt = La chasse au roi
library-this-king-dodges-make-him-run-then-strike-while = Ce roi esquive. Faites-le fuir, puis frappez pendant son repos.
library-it-dodges-too = Lui aussi esquive
library-black-has-fewer-pieces-but-dodges-attack-the-ones = Les Noirs ont moins de pièces, mais esquivent. Visez celles au repos.
library-under-siege = État de siège
library-the-hard-computer-is-coming-for-your-king-last = L'ordinateur difficile veut votre roi. Tenez 30 secondes.
library-the-black-belt-test = L'examen de ceinture noire
library-use-all-that-you-have-learned-beat-the-normal = Montrez tout ce que vous savez. Battez l'ordinateur normal.
library-the-master = Le maître
library-the-master-punishes-every-rest-keep-your-king-ready = Le maître punit chaque repos. Gardez votre roi prêt à bouger.
library-faster-than-lightning = Plus vite que l'éclair
library-the-last-test-beat-the-master-at-lightning-speed = La dernière épreuve : battez le maître à la vitesse de l'éclair.
library-kung-fu-chess-belts = Ceintures d'échecs Kung Fu

## The built-in movies and games, each by its first English words

library-dodger-against-rusher = Esquiveur contre fonceur
library-sniper-against-dodger = Tireur contre esquiveur
library-knights-against-bishops = Cavaliers contre fous
library-storming-the-master = À l'assaut du maître
library-the-great-chase = La grande poursuite
library-the-underdog = L'outsider
library-lightning-duel = Duel éclair
library-no-pawns = Sans pions
library-storm-on-the-open-file = Assaut sur la colonne
library-the-pawn-horde = La horde de pions
library-the-queen-as-bait = La dame en appât
library-rusher-against-sniper = Fonceur contre tireur
library-blocking = Le blocage
library-capture-on-the-move = La prise en vol
library-castling = Le roque
library-the-dodge = L'esquive
library-en-passant = En passant
library-too-late-to-dodge = Trop tard pour esquiver
library-how-it-works = Comment ça marche
library-this-is-kung-fu-chess = Voici les échecs Kung Fu
library-knights-fly = Les cavaliers volent
library-promotion = La promotion
library-quick-capture = La prise éclair
library-every-move-needs-a-rest = Un coup, un repos
library-no-check-no-mate = Ni échec ni mat
library-free-play = Jeu libre
library-fast-opponent-easy = Rapide : facile
library-fast-opponent-hard = Rapide : difficile
library-fast-opponent-normal = Rapide : normal
library-your-first-game = Votre première partie
library-play-the-computer = Contre l'ordinateur
library-play-a-fast-game = Une partie rapide
library-fast-opponent-ultra-fast = Rapide : ultrarapide
library-dodge-drill = Exercice d'esquive
library-dodge-practice = S'entraîner à esquiver
library-aim-where-it-will-be = Viser où il sera
library-the-bait = L'appât
library-take-and-shut-the-door = Prendre et fermer
library-stop-the-attacker = Arrêter l'attaquant
library-look-over-there = Regardez là-bas !
library-the-one-two-punch = Le une-deux
library-lure-the-guard-away = Éloigner le garde
library-the-hidden-sniper = Le tireur caché
library-chase-the-shield-away = Chasser le bouclier
library-take-the-guard-first = D'abord le garde
library-putting-it-all-together = Tout à la fois
library-mate-in-one = Mat en un coup
library-mate-in-two = Mat en deux coups
library-mate-in-three = Mat en trois coups
library-both-sides-rush-their-pieces-out = Les deux camps sortent vite leurs pièces.
library-a-pawn-meets-each-bold-bishop = Un pion accueille chaque fou hardi.
library-the-kings-castle-on-opposite-wings = Les rois roquent sur des ailes opposées.
library-here-come-the-trades = Place aux échanges !
library-white-gains-an-open-file = Les Blancs gagnent une colonne ouverte.
library-black-strikes-the-king-takes-back = Les Noirs frappent. Le roi reprend.
library-a-knight-lures-a-pawn-away = Un cavalier attire un pion.
library-the-king-dodges-but-a-rook-waits = Le roi esquive, mais une tour attend !
library-white-wins-just-in-time = Les Blancs gagnent, de justesse.
library-a-game-at-double-speed = Une partie à vitesse double.
library-white-grabs-a-pawn-both-castle = Les Blancs gagnent un pion. Tous deux roquent.
library-blacks-queen-closes-in = La dame noire se rapproche.
library-en-passant-whites-queen-lunges = En passant ! La dame blanche bondit...
library-misses-and-falls-to-a-pawn = ...rate, et tombe sous un pion.
library-a-pawn-is-about-to-turn-queen = Un pion va devenir dame.
library-now-black-offers-the-queen = Les Noirs offrent la dame.
library-the-king-takes-and-must-rest = Le roi prend, et doit se reposer...
library-a-queen-for-a-king = Une dame contre un roi !
library-a-rook-aims-at-the-queen = Une tour vise la dame.
library-the-knight-claims-a-square-blocked = Le cavalier réserve : c'est bloqué !
library-both-want-the-marked-square = Tous deux veulent la case.
library-the-bishop-asked-first = Le fou l'a demandée le premier.
library-two-rooks-charge-white-goes-first = Deux tours chargent, la blanche d'abord.
library-the-earlier-mover-wins-the-crash = La première partie gagne le choc.
library-crossing-its-path-is-as-deadly = Croiser sa route est fatal.
library-she-is-taken-in-passing = Prise au passage.
library-and-if-both-start-at-once = Et si les deux partent ensemble ?
library-they-pass-through-each-other = Elles se traversent !
library-to-castle-the-way-between-king-and-rook-must = Pour roquer, la voie entre roi et tour doit être libre.
library-the-bishop-leaves-and-king-and-rook-set-off = Le fou s'en va, roi et tour partent ensemble.
library-black-castles-the-long-way-the-rook-has-further = Grand roque noir. La tour a plus de chemin.
library-both-pieces-must-then-rest-and-a-resting-king = Tous deux se reposent, et un roi au repos ne peut esquiver.
library-so-castle-early-before-the-enemy-has-taken-aim = Roquez donc tôt, avant d'être visé.
library-the-bishop-goes-for-the-rook = Le fou fonce sur la tour.
library-it-cannot-turn-the-rook-dodges = Il va droit. La tour esquive !
library-both-rest-the-rook-wakes-first = Repos. La tour se réveille la première !
library-blacks-pawn-tries-to-slip-past-with-a-double = Le pion noir tente de passer d'un double pas.
library-while-it-rests-white-may-take-it-as-if = Tant qu'il se repose, on le prend comme après un seul pas.
library-that-is-en-passant-french-for-in-passing = C'est la prise en passant.
library-here-is-another-double-step-this-time-white-hesitates = Un autre double pas. Cette fois, les Blancs hésitent.
library-the-chance-lasts-only-as-long-as-the-rest = L'occasion ne dure que le temps du repos.
library-the-pawn-has-rested-and-now-the-capture-is = Le pion est reposé, et la prise est refusée.
library-leaving-a-square-takes-time = Partir prend du temps.
library-this-knight-waits-too-long = Ce cavalier attend trop...
library-caught-on-take-off = Pris au décollage !
library-from-next-door-nobody-escapes = De si près, personne n'échappe.
library-no-turns-move-any-time = Pas de tours. Jouez quand vous voulez !
library-pieces-take-time-to-travel = Les pièces mettent du temps à arriver.
library-then-they-rest-and-cannot-run = Puis elles se reposent, sans pouvoir fuir.
library-take-the-king-to-win = Prenez le roi pour gagner !
library-chess-with-no-turns = Les échecs sans tour de jeu !
library-pieces-travel-a-square-a-second = Les pièces font une case par seconde.
library-then-they-rest-for-ten-seconds = Puis elles se reposent dix secondes.
library-a-resting-piece-cannot-run = Une pièce au repos ne peut fuir.
library-a-ready-piece-can-dodge = Une pièce prête peut esquiver !
library-the-bishop-misses-and-is-taken = Le fou rate, et se fait prendre.
library-no-check-no-mate-take-the-king = Ni échec ni mat : prenez le roi.
library-the-knight-leaves-the-bishop-fires = Le cavalier s'écarte, le fou tire !
library-white-wins = Les Blancs gagnent !
library-nothing-blocks-a-knights-jump = Rien n'arrête un cavalier.
library-in-the-air-it-cannot-be-touched = En l'air, il est intouchable.
library-but-it-can-be-hit-as-it-lands = Mais on peut le frapper à l'arrivée...
library-or-as-it-takes-off = ...ou au décollage.
library-a-pawn-race-each-step-costs-a-rest = Course de pions ! Chaque pas coûte un repos.
library-at-the-far-side-pawns-turn-queen = Au bout, le pion devient dame.
library-blacks-king-strays-into-line = Le roi noir s'égare dans l'axe...
library-and-the-first-queen-wins = ...et la première dame gagne.
library-blacks-rook-goes-for-a-resting-knight-a-pawn = La tour noire vise un cavalier au repos. Un pion veille.
library-the-pawn-must-wait-its-own-knight-is-in = Le pion doit attendre : son cavalier le gêne.
library-but-the-moment-the-rook-is-inside-it-the = Mais dès que la tour y entre, le pion peut frapper.
library-the-queen-has-reserved-a-square-the-bishop-must = La dame a réservé une case. Le fou doit l'attendre...
library-but-only-until-she-crosses-its-edge-that-is = ...mais seulement jusqu'au bord de la case. C'est la prise éclair.
library-after-each-move-a-piece-must-rest = Après chaque coup, un repos.
library-while-it-rests-it-cannot-move = Au repos, elle ne bouge pas.
library-other-pieces-are-free-to-go = Les autres pièces restent libres.
library-after-ten-seconds-it-goes-again = Après dix secondes, elle repart.
library-no-check-a-king-may-risk-its-life = Pas d'échec : le roi peut s'exposer.
library-it-rests-so-it-cannot-dodge = Au repos, il ne peut esquiver.
library-take-the-king-and-you-win = Prenez le roi : c'est gagné !
library-a-ready-king-can-fight-back = Un roi prêt peut riposter.
library-you-are-white-against-the-easy-computer-rests-last = Vous avez les Blancs, contre l'ordinateur facile. Le repos dure quatre secondes.
library-you-are-white-against-the-hard-computer-rests-last = Vous avez les Blancs, contre l'ordinateur difficile. Le repos dure deux secondes.
library-you-are-white-against-the-normal-computer-rests-last = Vous avez les Blancs, contre l'ordinateur normal. Le repos dure trois secondes.
library-you-are-white-there-are-no-turns-take-the = Vous avez les Blancs. Pas de tours : prenez le roi pour gagner.
library-you-are-white-there-are-no-turns-move-any = Vous avez les Blancs. Pas de tours : jouez toute pièce prête, et prenez le roi.
library-you-are-white-pieces-move-ten-times-as-fast = Vous avez les Blancs. Les pièces vont dix fois plus vite et se reposent une seconde. Prenez le roi.
library-you-are-white-against-the-hard-computer-at-top = Vous avez les Blancs, contre l'ordinateur difficile à fond. Une seconde de repos. Bonne chance !
library-you-are-white-each-rook-will-attack-once-at = Vous avez les Blancs. Chaque tour attaque une fois, au hasard. Sauvez les trois pièces marquées.
library-you-saved-score-of-3-here-they-come-again = %score% sur 3 à l'abri. Elles reviennent.
library-you-are-white-when-the-bishop-sets-off-move = Vous avez les Blancs. Quand le fou part, mettez votre roi sur le point.
library-dodged-now-from-closer-up = Esquivé ! Maintenant de plus près.
library-not-this-time-now-from-closer-up = Raté. Maintenant de plus près.
library-wait-for-the-bishop-then-go = Attendez le fou, puis partez.
library-dodged-closer-still = Esquivé ! Encore plus près.
library-not-this-time-closer-still = Raté. Encore plus près.
library-you-will-have-just-one-second = Vous n'aurez qu'une seconde.
library-dodged-that-was-sharp = Esquivé ! Quel réflexe.
library-not-this-time-try-again = Raté. Réessayez.
library-the-knight-has-just-one-way-out = Le cavalier n'a qu'une issue.
library-so-white-sends-a-rook-across-it = Les Blancs y font donc passer une tour.
library-the-knight-looks-unguarded = Le cavalier semble seul...
library-the-queen-bites-the-bait-hops-off = La dame mord. L'appât s'enfuit !
library-she-must-rest-the-rook-fires = Elle se repose. La tour tire.
library-a-queen-for-nothing = Une dame pour rien !
library-the-bishop-guards-the-knight = Le fou protège le cavalier.
library-white-takes-and-shuts-the-door = Les Blancs prennent et ferment.
library-the-bishop-cannot-take-back = Le fou ne peut reprendre.
library-it-takes-the-pawn-and-falls = Il prend le pion, et tombe.
library-white-castles-into-a-bishops-line = Les Blancs roquent face à un fou.
library-take-it-before-it-wakes = Prenez-le, il dort !
library-a-rook-is-lost-the-king-is-safe = Une tour est perdue, le roi est sauf.
library-all-eyes-are-on-the-rook = Tous les yeux sont sur la tour.
library-black-saves-the-bishop = Les Noirs sauvent le fou...
library-and-never-sees-the-knight = ...sans voir le cavalier.
library-again-watch-the-queen = Encore. Regardez la dame.
library-a-slow-threat-hides-a-quick-one = Une menace lente en cache une rapide.
library-white-attacks-expecting-a-dodge = L'attaque prévoit une esquive.
library-both-ways-out-are-covered = Les deux issues sont gardées.
library-the-dodge-costs-a-rest = L'esquive coûte un repos...
library-and-the-second-punch-lands = ...et le second coup porte.
library-one-pawn-guards-two-knights = Un pion garde deux cavaliers.
library-white-takes-the-pawn-takes-back = Les Blancs prennent. Le pion reprend...
library-and-leaves-the-other-unguarded = ...et laisse l'autre sans défense.
library-a-rook-hides-behind-its-knight = Une tour se cache derrière.
library-the-knight-leaves-the-rook-fires = Le cavalier s'écarte, la tour tire !
library-a-moving-piece-blocks-nothing = Une pièce en route ne bloque rien.
library-now-black-has-a-sniper-where = Un tireur noir, à présent. Où ?
library-the-bishop-behind-the-knight = Le fou, derrière le cavalier !
library-look-behind-the-enemys-pieces = Regardez derrière les pièces adverses.
library-blacks-queen-rests-behind-a-shield-her-own-knight = La dame noire se repose derrière son cavalier.
library-whites-pawn-is-about-to-wake-so-the-knight = Le pion va se réveiller : le cavalier fuit.
library-with-the-shield-gone-the-bishop-has-a-clear = Sans bouclier, le fou a le champ libre.
library-no-guard-is-near-and-the-queen-is-lost = Aucun garde : la dame est perdue.
library-a-shield-can-also-be-lured-away-white-offers = On peut aussi l'attirer. Les Blancs offrent un pion.
library-black-takes-it-and-the-long-diagonal-opens = Les Noirs le prennent, et la grande diagonale s'ouvre.
library-if-something-is-in-your-way-give-it-a = Si quelque chose vous gêne, donnez-lui une raison de partir.
library-the-knight-guards-the-bishop = Le cavalier protège le fou.
library-so-white-takes-the-guard-first = On prend donc d'abord le garde.
library-now-the-bishop-has-no-guard = Le fou n'a plus de garde.
library-a-bishop-lures-a-pawn-away = Un fou attire un pion.
library-the-rook-has-an-open-road = La tour a la voie libre.
library-the-king-dodges-to-the-corner = Le roi fuit dans le coin...
library-where-a-sniper-is-aiming = ...où un tireur le vise !
library-lure-chase-snipe-white-wins = Attirer, chasser, tirer : les Blancs gagnent.
library-the-immortal-game = L'Immortelle
library-anderssen-gives-and-gives-and-wins = Anderssen donne, donne encore, et gagne.
library-white-leaves-both-rooks-to-fall = Les Blancs laissent leurs deux tours.
library-the-last-gift-the-queen = Dernier cadeau : la dame !
library-three-small-pieces-give-mate = Trois pièces mineures font mat.
library-the-great-king-hunt = La grande chasse au roi
library-a-king-is-hunted-across-the-board = Un roi traqué sur tout l'échiquier.
library-the-queen-gives-herself-up = La dame se sacrifie !
library-no-way-back = Pas de retour.
library-mate-by-a-rook-that-never-moved = Mat, par une tour restée sur place.
library-the-opera-game = La partie de l'Opéra
library-morphy-gives-nearly-all-away = Morphy donne presque tout.
library-a-knight-to-open-the-way = Un cavalier, pour ouvrir la voie.
library-the-queen-goes-too = La dame aussi !
library-mate-with-his-last-two-pieces = Mat, avec ses deux dernières pièces.
library-the-peruvian-immortal = L'Immortelle péruvienne
library-two-rooks-and-a-queen-for-a-mate = Deux tours et une dame pour un mat.
library-have-the-other-rook-too = Prenez aussi l'autre tour.
library-and-the-queen = Et la dame !
library-two-bishops-give-mate = Deux fous font mat.
library-deep-blue-wins-the-match = Deep Blue gagne le match
library-new-york-1997-the-world-champion-meets-a-computer = New York, 1997. À égalité, le champion du monde affronte un ordinateur dans la dernière de six parties.
library-asked-to-retreat-the-knight-gives-itself-up-instead = Prié de reculer, le cavalier préfère se sacrifier.
library-blacks-king-can-no-longer-castle-and-his-queen = Le roi noir ne peut plus roquer, et sa dame enferme un fou.
library-white-opens-a-second-front = Les Blancs ouvrent un second front.
library-kasparov-resigned-and-the-machine-had-won-the-match = Kasparov abandonna : la machine avait gagné le match.
library-the-evergreen-game = La Toujours Jeune
library-berlin-1852-both-kings-come-within-a-move-of = Berlin, 1852. Les deux rois frôlent le mat, et les Blancs arrivent les premiers.
library-the-evans-gambit-a-pawn-in-return-for-time = Le gambit Evans : un pion contre le temps de bâtir un centre.
library-black-takes-a-knight-and-threatens-mate-on-g2 = Les Noirs prennent un cavalier et menacent de mater en g2.
library-the-queen-drags-the-king-onto-the-rooks-file = La dame attire le roi sur la colonne de la tour.
library-double-check-from-bishop-and-rook = Échec double, du fou et de la tour.
library-two-bishops-and-a-pawn-finish-the-job = Deux fous et un pion achèvent le travail.
library-the-game-of-the-century = La partie du siècle
library-new-york-1956-bobby-fischer-playing-black-is-thirteen = New York, 1956. Bobby Fischer, avec les Noirs, a treize ans.
library-the-knight-attacks-the-queen-and-the-piece-that = Le cavalier attaque la dame, et la pièce qui garde e4.
library-his-queen-is-attacked-and-fischer-leaves-her-there = Sa dame est attaquée, et Fischer la laisse là.
library-a-windmill-each-time-the-knight-steps-off-this = Un moulin : chaque fois que le cavalier s'écarte, le fou fait échec.
library-for-his-queen-black-has-collected-a-rook-and = Pour leur dame, les Noirs ont une tour et deux fous.
library-the-king-is-now-herded-along-the-back-rank = Le roi est poussé le long de sa première rangée.
library-mate-while-whites-queen-looks-on-from-afar = Mat, sous les yeux de la dame blanche.
library-the-immortal-zugzwang = L'Immortelle du zugzwang
library-copenhagen-1923-black-wins-without-giving-a-single-check = Copenhague, 1923. Les Noirs gagnent sans un seul échec.
library-the-knight-is-back-where-it-began-and-it = Le cavalier est revenu chez lui, et ne bougera plus.
library-black-lets-a-knight-go-for-two-pawns-and = Les Noirs cèdent un cavalier pour deux pions et une tour en deuxième rangée.
library-one-quiet-pawn-move-and-white-resigned-a-piece = Un coup de pion tranquille, et les Blancs abandonnent : une pièce de plus, mais aucun coup utile.
library-kasparovs-immortal = L'Immortelle de Kasparov
library-wijk-aan-zee-1999-blacks-king-will-be-chased = Wijk aan Zee, 1999. Le roi noir sera chassé d'un bord à l'autre.
library-a-rook-is-offered-to-open-the-diagonal-to = Une tour est offerte, pour ouvrir la diagonale du roi.
library-and-a-second-one-taking-it-leads-to-mate = Et une seconde. La prendre mène au mat.
library-the-rook-threatens-mate-on-a6 = La tour menace de mater en a6.
library-the-king-has-reached-the-first-rank-and-the = Le roi atteint la première rangée, et le fou attaque la dame noire.
library-white-pins-the-rook-that-attacks-his-own-queen = Les Blancs clouent la tour qui attaque leur dame.
library-with-a-rook-against-a-queen-black-resigned = Avec une tour contre une dame, les Noirs abandonnent.
library-the-gold-coins-game = La partie aux pièces d'or
library-breslau-1912-this-game-is-remembered-for-its-very = Breslau, 1912. On retient cette partie pour son dernier coup.
library-white-wins-his-pawn-back-the-e-pawn-is = Les Blancs regagnent leur pion : le pion e est cloué.
library-a-free-bishop-if-the-pawn-takes-back-the = Un fou gratuit. Si le pion reprend, le cavalier fait une fourchette royale en f3.
library-the-queen-can-be-taken-three-ways-and-all = Trois façons de prendre la dame, toutes perdantes. Les Blancs abandonnent.
library-rubinsteins-immortal = L'Immortelle de Rubinstein
library-lodz-1907-watch-blacks-bishops-from-far-away-they = Lodz, 1907. Regardez les fous noirs : de loin, ils décident de tout.
library-both-bishops-aim-at-the-kings-corner-and-the = Les deux fous visent le coin du roi, et le cavalier arrive.
library-black-ignores-the-attack-on-his-queen-and-removes = Les Noirs ignorent l'attaque sur leur dame, et ôtent un défenseur de e4.
library-now-a-rook-to-lure-away-the-other-guard = Puis une tour, pour dévier l'autre défenseur.
library-white-resigned-his-queen-is-pinned-and-mate-is = Les Blancs abandonnent. Leur dame est clouée, et le mat arrive en h2.
library-the-battle-of-hastings = La bataille de Hastings
library-hastings-1895-a-rook-gives-check-after-check-right = Hastings, 1895. Une tour enchaîne les échecs tout contre le roi, sans être prise.
library-the-rook-pins-the-knight-to-a-king-that = La tour cloue le cavalier sur un roi qui n'a pas roqué.
library-a-pawn-is-given-up-to-free-d4-for = Un pion est donné pour libérer d4 au cavalier.
library-whites-queen-knight-and-both-rooks-are-all-under = La dame, le cavalier et les deux tours blanches sont en prise.
library-taking-blacks-queen-would-allow-mate-on-c1-so = Prendre la dame permettrait le mat en c1 : les échecs continuent.
library-black-gave-up-here-whites-queen-is-about-to = Les Noirs abandonnent ici. La dame blanche arrive par la colonne h.
library-famous-games = Parties célèbres
library-kung-fu-chess-lessons = Leçons d'échecs Kung Fu
library-kung-fu-chess-tactics = Tactique des échecs Kung Fu
