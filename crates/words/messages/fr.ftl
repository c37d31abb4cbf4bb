### French. Model-made, and not checked by a native speaker.
###
### Glossary: pit = trou; store = grenier (to store = engranger); stone = graine; row = rangée;
### sow = semer; capture = capture, capturer; extra turn = tour bonus; chain = série;
### final sweep = ramassage final; move, sowing = coup; turn = tour; draw = égalité;
### slip = imprécision; mistake = erreur; hint = indice; review = bilan; puzzle = défi;
### fair start = départ équitable; record = palmarès.
###
### The player is tu. A no-break space (U+00A0) stands before : ; ! ? and inside « ».

## The players

name-you = Toi
name-computer = Ordinateur
name-friend = Ton ami
name-opponent = Adversaire
name-player-1 = Joueur 1
name-player-2 = Joueur 2
# The seats' names in French sowing games; "À Bas de jouer" would read as "down with".
name-bottom = Sud
name-top = Nord
name-left = Gauche
name-right = Droite

# $who as a subject, as the subject that opens a sentence, and after a preposition.
part-who =
    { $who ->
        [you] tu
       *[named] { part-whom }
    }
part-who-opening =
    { $who ->
        [you] Tu
        [computer] L’ordinateur
        [opponent] L’adversaire
       *[named] { $who }
    }
part-whom =
    { $who ->
        [you] toi
        [computer] l’ordinateur
        [friend] ton ami
        [opponent] l’adversaire
       *[named] { $who }
    }
# The ending of an -er verb, and of avoir: tu sèmes, tu as.
part-s =
    { $who ->
        [you] s
       *[named] { "" }
    }
part-can =
    { $who ->
        [you] peux
       *[named] peut
    }
# The possessive when $who is already the subject.
part-own =
    { $who ->
        [you] ton
       *[named] son
    }
# A name takes "côté", because "de" would have to be elided before a vowel.
part-of =
    { $who ->
        [computer] de l’ordinateur
        [friend] de ton ami
        [opponent] de l’adversaire
       *[named] côté { $who }
    }
part-whose-pit =
    { $who ->
        [you] ton trou { $pit }
       *[named] le trou { $pit } { part-of }
    }
part-whose-row =
    { $who ->
        [you] ta rangée
       *[named] la rangée { part-of }
    }

# The same for $owner.
part-other =
    { $owner ->
        [you] tu
       *[named] { part-other-whom }
    }
part-other-whom =
    { $owner ->
        [you] toi
        [computer] l’ordinateur
        [friend] ton ami
        [opponent] l’adversaire
       *[named] { $owner }
    }
part-other-s =
    { $owner ->
        [you] s
       *[named] { "" }
    }
part-other-can =
    { $owner ->
        [you] peux
       *[named] peut
    }
part-other-own =
    { $owner ->
        [you] ton
       *[named] son
    }
# These two go round a masculine noun: "ton trou 3", "le trou 3 de ton ami".
part-other-the =
    { $owner ->
        [you] ton
       *[named] le
    }
part-other-of =
    { $owner ->
        [you] { "" }
        [computer] { " " }de l’ordinateur
        [friend] { " " }de ton ami
        [opponent] { " " }de l’adversaire
       *[named] { " " }côté { $owner }
    }
part-other-row =
    { $owner ->
        [you] ta rangée
       *[named] la rangée{ part-other-of }
    }
part-other-reply =
    { $owner ->
        [you] ta meilleure réponse
       *[named] la meilleure réponse{ part-other-of }
    }
part-place =
    { part-other-the } { $place ->
        [0] grenier
       *[pit] trou { $place }
    }{ part-other-of }

# A capture is of two stones or more, so its $total needs no singular.
part-stones =
    { $stones } { $stones ->
        [one] graine
       *[other] graines
    }
part-stored =
    { $stored } { $stored ->
        [one] graine
       *[other] graines
    }
part-most =
    { $most } { $most ->
        [one] graine
       *[other] graines
    }
part-own-stones =
    { $own } { $own ->
        [one] graine
       *[other] graines
    }
part-moves =
    { $moves } { $moves ->
        [one] coup
       *[other] coups
    }

sentences = { $first } { $second }
as-sentence = { $headline }.
comma-pair = { $first }, { $second }

## The board

app-name = Mancala
board = Plateau
game = Partie
pit-label = trou { $pit }
pit-name = { $who }, trou { $pit }, { part-stones }
store-name = { $who }, grenier, { part-stones }
six-buttons = Semer un trou
store-count = { $who } : { $stones }
legal-pits = Trous jouables : { $pits }
game-over = Partie finie
stone-total = { part-stones }
whole-row =
    { $who ->
        [you] Tes trous 1 à 6
       *[named] Les trous 1 à 6 { part-of }
    } contiennent { $counts }, et le grenier { $store }.
whole-total = { part-stones } en tout.
messages = Ce qui se passe
plate-by-link = Par lien
plate-rung = { $rung } sur { $rungs }
plate-wins = Victoires : { $wins }
plate-named-wins = { $who } · victoires : { $wins }
match-score = Match : { $first } { $own }, { $second } { $theirs }
plate-goal =
    { $who ->
        [you] Encore { $stones } pour gagner
       *[named] { $who } : encore { $stones }
    }
plate-safe =
    { $who ->
        [you] Tu as assez pour gagner
       *[named] { $who } a atteint 25
    }

moment-again =
    { $run ->
        [1] Tour bonus !
       *[chain] Tour bonus ×{ $run } !
    }
moment-capture = Capture ! +{ $total }
moment-sweep = Ramassage +{ $stones }

mark-sown =
    { $number ->
        [1] 1er
       *[later] { $number }e
    }
mark-played = joué
mark-would-land = arrivée
mark-hint = indice
mark-drop-here = ici
mark-best = idéal
mark-better = mieux
mark-at-risk = menacé
arrow-good = Une flèche conseille { part-whose-pit }. { $lands }.
arrow-bad = Une flèche met en garde contre { part-whose-pit }. { $lands }.

## Turns and sowings

turn = À { part-whom } de jouer
turn-again = { part-who-opening } rejoue{ part-s }
result-draw = Égalité, { $stones }–{ $stones }
result-win = { part-who-opening } gagne{ part-s } { $more }–{ $fewer }
ending-draw = Autant de graines dans chaque grenier.
ending-drawn = Égalité
ending-winner =
    { $who ->
        [you] Tu as gagné !
       *[named] { part-who-opening } gagne
    }
ending-beaten = Tu as battu { $level } !
ending-first = Pour la première fois !
ending-win = Avec { part-stones } d’avance. Bien joué !
ending-close-loss = Seulement { part-stones } d’écart. Presque !
ending-loss = Bien tenté. Une autre partie ?
ending-flawless = Tu as joué sans faute. Avec ce départ, la partie ne pouvait pas être sauvée.
ending-next = Essayer { $level }
ending-play = Contre { $level }
ending-go-second = Jouer en second
ending-fair-start = Départ équitable
ending-looking = Recherche du moment décisif…
thinking = L’ordinateur réfléchit…
thinking-longer = L’ordinateur réfléchit encore…
sowing-now = { part-who-opening } sème{ part-s } le trou { $pit }
sowed = { part-who-opening } a{ part-s } semé le trou { $pit }
sowed-plain = { sowed } et fini dans { part-place }.
sowed-again = { sowed } et gagné un tour bonus.
sowed-capture =
    { sowed } et capturé { $total } graines : 1 dans { part-own } trou { $landing } et { $taken } dans
    { part-other-the } trou { $facing }{ part-other-of }.
part-brief =
    { part-who-opening } a{ part-s } { $count ->
        [one] semé le trou { $pits }
       *[other] enchaîné les trous { $pits },
    }
brief-plain =
    { part-who-opening } a{ part-s } { $count ->
        [one] semé le trou
       *[other] enchaîné les trous
    } { $pits }.
brief-again = { part-brief } et gagné un tour bonus.
brief-capture =
    { part-brief } et capturé { $total } graines, dans { part-own } trou { $landing } et
    { part-other-the } trou { $facing }{ part-other-of }.
sweep =
    Le ramassage final a mis { part-stones } dans { $who ->
        [you] ton grenier
       *[named] le grenier { part-of }
    }.
preview-plain = Finit dans { part-place }
preview-capture = { preview-plain } : capture de { $total }
preview-again = { preview-plain } : tour bonus
preview-over = { preview-plain } : fin de partie

obstacle-empty = Le trou { $pit } est vide.
obstacle-over = La partie est finie.
obstacle-travelling = Attends que les graines se posent.
obstacle-turn = C’est à { part-whom } de jouer.
obstacle-row = C’est { part-whose-row }.
obstacle-on-show = Continue avec les boutons ci-dessous.
obstacle-held = L’appui long donne un aperçu. Touche pour semer.

log = Liste des coups
log-heading = Coups
log-moves = Coups joués
log-empty = Aucun coup pour l’instant.
log-again = tour bonus
log-given = départ équitable
log-capture = capture de { $total }
log-sweep = ramassage final : { $stones } pour { part-whom }

## Playing

undo = Annuler
new-game = Nouvelle partie
play-again = Rejouer
repeat-turn = Revoir le dernier tour
review = Bilan
learn = Apprendre
puzzles = Défis
analysis = Analyse
you = Toi
rules = Règles
rules-detail = Avec des exemples et des réponses
navigation = Écrans
play = Jouer
back = Retour
done = Terminé
skip = Passer
back-to-game = Retour au jeu
close = Fermer
cancel = Annuler
try-again = Réessayer
next = Suivant
reload = Recharger

said-new-game = Nouvelle partie.
said-back-in-game = Te revoilà dans ta partie.
said-nothing-to-undo = Tu n’as aucun coup à annuler.
said-undone =
    { $moves } { $moves ->
        [one] coup annulé
       *[other] coups annulés
    }.
said-overtaken = La partie a avancé dans un autre onglet.
opening-help = Choisis un trou à semer. Le grenier le plus rempli gagne.
welcome = Touche un de tes trous pour le semer.
welcome-goal = Mancala : engrange 25 graines.
welcome-accept = Suivre les leçons
welcome-decline = Non merci

## Settings

opponent = Adversaire
play-against = Jouer contre
against-computer = Ordinateur
against-friend = Un ami
against-followed = Sur un autre plateau
against-link = Un ami par lien
against-link-note = Après chaque tour, tu envoies un lien à ton ami. Sans compte ni serveur.
computer-level = Niveau de l’ordinateur
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-perfect = Parfait
level-novice = Novice
level-casual = Amateur
level-steady = Prudent
level-strong = Fort
level-expert = Expert
level-novice-note =
    Novice est fait pour les petits. Il prend souvent son plus gros tas et rate la plupart des captures.
level-casual-note = Amateur prend ce qu’il voit, compte parfois mal et pense rarement à ta réponse.
level-steady-note = Prudent prévoit en général ta réponse, mais rate souvent une série de tours bonus.
level-strong-note = Fort prévoit trois ou quatre tours entiers, et compte mal de temps en temps.
level-expert-note =
    Expert prévoit quelques coups et juge la position d’après ce qu’il a appris. Il peut se tromper.
level-easy-note = Facile prévoit un seul coup et joue souvent au hasard. On peut le battre.
level-medium-note = Moyen prévoit quatre coups. On peut le battre.
level-hard-note = Difficile prévoit huit coups. On peut quand même le battre.
level-perfect-note =
    Parfait joue des coups prouvés. S’il commence, il est imbattable ; sinon, il faut un sans-faute pour
    le battre. Quand il perd, il résiste et tend des pièges. Avec un départ équitable, l’égalité est un
    exploit.
level-stand-in = Le solveur est à l’arrêt : Expert le remplace.
sows-first = Qui commence
fair-start = Départ équitable
fair-start-why = Commencer est un gros avantage. Ceci l’annule.
fair-start-note =
    Départ équitable : les premiers coups sont imposés et, si chacun joue au mieux, ils mènent à
    l’égalité.
rematch = Revanche, en changeant de côté
choice-waits = Ton choix s’appliquera quand tu appuieras sur « Nouvelle partie ».
change-level = Continuer cette partie contre { $level }
name-field = Nom ({ $who })
friend-name-field = Ton ami dans cette partie (le nom reste sur cet appareil)
face-to-face = Jouer face à face
take-turns = Commencer chacun son tour
friend-hints = Autoriser les indices
reset-match = Recommencer le match

preferences = Préférences
language = Langue
guide-language-name = Français
said-language = La page est maintenant en français.
language-note =
    Les traductions sont faites par un modèle d’IA, sans relecture par des locuteurs natifs.
notice-language-failed = Impossible de charger cette langue. Vérifie ta connexion.
colours = Couleurs
colours-system = Auto
colours-light = Clair
colours-dark = Sombre
sound = Son
upright = Plateau à la verticale
vibration = Vibration
sowing-speed = Vitesse des graines
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Immédiate
landing-preview = Aperçu de l’arrivée
shortcuts = Semer avec les touches 1 à 6

## Keeping and sharing

keep-and-share = Garder et partager
share = Partager
save = Enregistrer .json
copy = Copier
copy-pits = Copier la liste des trous
load = Charger .json
paste = Coller une partie
paste-field = Partie enregistrée, lien, liste de trous ou position
paste-submit = Charger la partie collée
kept = enregistrée dans ce navigateur
not-kept = Non enregistré : le stockage du navigateur est plein ou bloqué.
not-kept-save = Faire une sauvegarde
send-link = Envoyer le lien
send-again = Renvoyer le lien
send-waiting = En attente de son lien.
send-sentence = Mancala : { $sentences }
send-played =
    J’ai semé { $count ->
        [1] le trou
       *[more] les trous
    } { $pits }{ $total ->
        [0] { "." }
       *[some] { " " }et capturé { $total }.
    }
send-score = J’en ai { $own }, tu en as { $theirs }.
send-over = Partie finie : { $own } pour moi, { $theirs } pour toi.
send-invitation = On joue ?
send-your-turn = À toi !
send-turn = Maintenant, envoie le lien. Ton ami joue et t’en renvoie un.
send-result = Envoie le lien pour que ton ami voie la fin de la partie.
loopback = À cette adresse, un lien ne marche que sur cet appareil.

everything = Tout sauvegarder ou transférer
everything-help =
    Un seul fichier contient tes parties, ton palmarès, tes défis, tes leçons et tes préférences.
    Importe-le dans un autre navigateur ou dans l’appli de l’écran d’accueil : il s’ajoute à ce qui
    s’y trouve.
everything-save = Tout enregistrer
everything-load = Importer
backup-merged =
    La sauvegarde est importée. Nouvelles parties : { $games }. Nouveaux résultats : { $results }.
backup-unreadable = Entrées illisibles : { $unreadable }. Garde le fichier.
backup-not-stored =
    Rien n’a été importé : le stockage de ce navigateur est plein ou bloqué. Garde le fichier.
backup-partial =
    Il manque à la sauvegarde les parties et résultats anciens, que le navigateur n’ouvre pas. Pas de fichier ?
archive-unreadable =
    Le navigateur n’ouvre pas tes parties et résultats anciens : seuls les plus récents sont affichés.
chore-import = Importation de la sauvegarde…
chore-read = Lecture de tes parties…
wiped-weekly = Ce navigateur efface tes parties si tu ne reviens pas pendant une semaine.
wiped-when-full = Ce navigateur peut effacer tes parties si la place manque.
safeguard = Une app sur l’écran d’accueil les garde :
safeguard-save = Appuie sur « Tout enregistrer ».
safeguard-install =
    Dans le menu Partager du navigateur, choisis « Sur l’écran d’accueil », ou sur Mac « Ajouter au Dock ».
safeguard-load =
    L’app est vide au départ. Ouvre-la, va dans « Toi », appuie sur « Importer » et choisis le fichier.
backup-rating = Ton classement passe de { $old } à { $new }, car celui du fichier repose sur plus de défis.
games-count = Tes parties ({ $count })
games-waiting = On t’attend ({ $count })
games-none = Chaque partie que tu joues reste ici jusqu’à ce que tu la retires.
games-lost = Perdu { $own }–{ $theirs }
games-unfinished = En cours
games-summary = { $opponent } · { $state }
games-unstored = Gardée seulement jusqu’à la fermeture de la page
games-resume = Reprendre
games-more = Voir les parties plus anciennes
games-remove = Retirer
games-clear = Tout retirer
unreadable-values =
    { $count ->
        [one] Une donnée stockée ne peut pas être lue comme une partie.
       *[other] { $count } données stockées ne peuvent pas être lues comme des parties.
    }
unreadable-clear = Effacer les données illisibles
record = Ton palmarès
record-beaten = Adversaires battus
record-seats = en premier, et en second
record-key = Gagnées–nulles–perdues
going-first = En premier
going-second = En second
record-tally =
    { $won } { $won ->
        [one] victoire
       *[other] victoires
    }{ $helped ->
        [0] { "" }
       *[some] { " " }(dont { $helped } avec aide)
    }, { $drawn } { $drawn ->
        [one] égalité
       *[other] égalités
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }.
record-note =
    Les parties contre l’ordinateur comptent ici si tu les joues depuis le début sur cet appareil.
    « Avec aide » veut dire : « Annuler », un indice, un avertissement ou l’analyse.
record-themes = Ce que le coach relève le plus
trend = Graines cédées par partie
trend-change = Sur { $games } parties revues : environ { $earlier } au début, { $later } dernièrement.
record-commonest = Le plus souvent : { $theme }
record-theme =
    { $theme } : { $times ->
        [1] une fois
       *[more] { $times } fois
    }
record-clear = Effacer le palmarès

## Notices, and the buttons in them

notice-loaded = Partie chargée : { part-moves }.
notice-link-opened = Partie ouverte depuis un lien : { part-moves }.
notice-resumed = Partie reprise : { part-moves }.
notice-abandoned = Ta partie en cours est gardée dans « Toi ».
notice-removed = Une partie est retirée, avec son résultat.
notice-put-back = La partie est de retour dans la liste.
notice-downloaded = Cherche { $name } dans tes téléchargements. Pas de fichier ?
notice-same-game = Ce lien contient la partie qui est déjà sur ton plateau.
notice-invited = Un ami t’invite à jouer au Mancala. Touche un de tes trous, puis renvoie le lien.
notice-old-link = C’est un ancien lien d’une autre de tes parties.
notice-undone-after-sending = Ton ami a déjà le coup que tu as annulé. Préviens-le et envoie un nouveau lien.
notice-own-link = C’est ton propre lien : c’est à ton ami de l’ouvrir. La partie est sur ton plateau.
notice-earlier-turn = On dirait un tour précédent de la partie qui est sur ton plateau.
notice-other-moves = Ce lien a d’autres coups que ta copie de la partie.
notice-not-loaded = Rien n’a été chargé. { $cause } La partie sur le plateau n’a pas changé.
notice-file-unreadable = Le navigateur n’a pas pu lire le fichier.
notice-not-a-position = Ce n’est pas une position. { $cause }
notice-unknown-address = Cette adresse ne mène nulle part dans cette version, alors voici ta partie.
notice-unreadable =
    La partie stockée dans ce navigateur est illisible. { $cause } La partie est mise de côté, telle
    quelle.
notice-json-copied = C’est copié. Colle-le où tu veux pour le garder.
notice-pits-copied = La liste des trous est copiée.
notice-link-copied = Le lien est copié.
notice-link-shared = Le lien est partagé.
notice-not-shared = Le lien n’a pas été envoyé.
notice-copy-link = Copier le lien
notice-copy-by-hand =
    Le presse-papiers n’est pas disponible. Le texte est sélectionné ci-dessous : copie-le toi-même.
notice-text = Texte à copier
notice-confirm-clear = Effacer pour de bon toutes tes parties, avec leurs résultats ? Celle du plateau reste.
notice-cleared = Tes parties sont effacées.
notice-confirm-clear-record = Effacer ton palmarès pour de bon ? Tes parties restent.
notice-record-cleared = Ton palmarès est effacé.
notice-confirm-clear-unreadable = Effacer pour de bon les données illisibles ?
notice-unreadable-cleared = Les données illisibles sont effacées.
notice-retry-done =
    { $moves ->
        [one] C’était le seul coup à refaire.
       *[other] C’était le dernier des { $moves } coups à refaire.
    }
notice-estimated = Parfait n’a pas trouvé de preuve à temps : ce coup était sa meilleure estimation.
notice-no-book =
    Impossible de charger le livre d’ouvertures. Le jeu continue, mais les premiers coups sont plus
    longs à prouver.
notice-levels-broken =
    Ici, l’ordinateur ne peut pas réfléchir en arrière-plan. Le jeu continue quand même.
part-without-solver = Le jeu continue sans le coach, et Expert remplace Parfait.
notice-solver-broken = Le solveur n’a pas pu démarrer. { part-without-solver }
notice-no-memory = Cet appareil a refusé la mémoire dont le solveur a besoin. { part-without-solver }
new-release = Une nouvelle version est prête.

offer-go-back = Revenir à ta partie d’avant
offer-learn = Apprendre d’abord
offer-open-game = Aller à cette partie
offer-put-back = La remettre
offer-safeguard = Les mettre à l’abri
offer-copy-instead = Le copier
offer-open-anyway = Ouvrir quand même
offer-other-side = Jouer l’autre côté
offer-save-unreadable = En faire un fichier
offer-clear = Oui, les effacer
offer-clear-unreadable = Oui, effacer

## The coach

part-result =
    { $result ->
        [win] gagne de { $by }
        [win-at-least] gagne d’au moins { $by }
        [draw] donne l’égalité
        [loss] perd de { $by }
        [loss-at-least] perd d’au moins { $by }
        [draw-at-least] donne au moins l’égalité
        [draw-at-best] donne au mieux l’égalité
       *[unproven] n’a pas encore de résultat prouvé
    }
part-from =
    { $from ->
        [win] une victoire
        [draw] une égalité
       *[loss] une défaite
    }
part-to =
    { $to ->
        [win] victoire
        [draw] égalité
       *[loss] défaite
    }

hint = Indice
hint-show-pit = Voir le trou
hint-none = Pas d’indice pour l’instant : tu n’as pas de coup à jouer.
working = Calcul en cours…
solver-unavailable = Le solveur est à l’arrêt : rien de plus ne peut être prouvé.
withheld = Les indices sont coupés dans cette partie : les réponses attendent qu’elle soit finie.

pits-then = { $first } puis { $last }
part-pits =
    { $pits ->
        [one] le trou
       *[several] les trous
    } { $pits }
# A subject that is singular however many pits there are.
part-pits-opening =
    { $pits ->
        [one] Le trou
       *[several] Semer les trous
    } { $pits }
part-extra-turns =
    { $again ->
        [1] un tour bonus
       *[more] { $again } tours bonus
    }
gain-capture = une capture de { $total } graines par le trou { $pit }
gain-chain-capture = { part-extra-turns } et une capture de { $total } graines par le trou { $pit }
gain-chain = { part-extra-turns } à partir du trou { $pit }

question-threat =
    { $who ->
        [you] Ton trou { $victim }
       *[named] Le trou { $victim } { part-of }
    } est en danger : en semant { $pits ->
        [one] { part-other-own } trou
       *[several] { $owner ->
            [you] tes
           *[named] ses
        } trous
    } { $pits }, { part-other } { $owner ->
        [you] capturerais
       *[named] capturerait
    } { $total } graines. Peux-tu l’empêcher, ou gagner plus ?
question-threat-round =
    Le trou { $pit } peut faire le tour du plateau et capturer { $total } au trou { $victim }, encore vide. Peux-tu l’empêcher, ou gagner plus ?
question-order = Plusieurs trous donnent un tour bonus. Lequel gâcherait l’autre ?
question-extra-turn = Vois-tu un tour bonus ? Que pourrais-tu faire ensuite ?
part-what-could =
    { $owner ->
        [you] pourrais-tu faire
       *[named] pourrait faire { part-other }
    }
question-capture = Vois-tu une capture ? Que { part-what-could } en réponse ?
question-ending = Il reste peu de graines. Quelle rangée sera vide la première ?
question-reply = Imagine chaque coup. Que { part-what-could } ensuite ?

## Why a pit is best. Each is true of it, and of no weaker pit. $who is to move.

reason-only-move = C’est le seul coup possible.
reason-all-equal = Ici, tous les trous se valent.
reason-takes = Aucun trou plus faible ne rapporte autant ce tour-ci : { $stored }, avec { $gain }.
reason-captures = Il capture { $total } graines, plus que tous les trous moins bons.
reason-extra-turn = Il donne un tour bonus.
reason-nearest-extra-turn = Il donne un tour bonus, et le plus proche du grenier passe en premier.
reason-guards =
    Il { $most ->
        [0] ne laisse aucune capture
       *[some] ne laisse qu’une capture de { part-most }
    }. Après un trou moins bon, { part-other } { part-other-can } capturer { $others } graines ou plus.
part-can-store-most =
    { part-other } { $most ->
        [0] ne { part-other-can } rien engranger
       *[some] { part-other-can } engranger au plus { part-most }
    }
reason-denies =
    En réponse, { part-can-store-most }. Un trou moins bon laisse engranger { $others } { $others ->
        [one] graine
       *[other] graines
    } ou plus.
reason-trades =
    Il rapporte { part-own-stones }, contre { $theirs } pour { part-other-reply }. Avec un trou moins
    bon, l’échange est pire.
reason-sets-up =
    Il prépare { $gain } pour { $who ->
        [you] ton prochain tour
       *[named] le prochain tour que jouera { part-who }
    }.
reason-comes-ahead =
    Sur ce tour, la réponse et le tour suivant, il rapporte { part-own-stones }, contre { $theirs }
    pour { part-other-whom }. Les trous moins bons n’en font pas autant.
reason-keeps =
    Il { $stones ->
        [0] ne met aucune graine
       *[some] met seulement { part-stones }
    } dans { part-other-row }. Les trous moins bons en donnent plus.
reason-pays =
    Il rapporte plus tard, { $swept ->
        [0] { $captured ->
            [0] graine par graine
           *[some] grâce aux captures
        }
       *[some] avec un ramassage final de { $swept }
    } : si chacun joue au mieux, { part-who } termine{ part-s } à { $store }, et plus bas après un
    trou moins bon.

## Why a move is worse than another. $who sowed $pit, $better was better, and $owner replies.

part-played =
    { $who ->
        [you] Ton trou { $pit }
       *[named] Le trou { $pit } { part-of }
    }
part-after-played = Après { part-whose-pit }
part-by-sowing = En semant { part-pits }, { part-who }
part-other-target = { part-other-the } trou { $target }{ part-other-of }
why-stores-at-most =
    Avec le trou { $pit }, { part-who } { $stones ->
        [0] ne { part-can } rien engranger
       *[some] { part-can } engranger seulement { part-stones }
    } à ce tour.
why-captures-only = { part-played } ne capture que { $total } graines.
why-spoils-count = { part-played } dépose une graine dans le trou { $better } et fausse son compte.
why-fills-own =
    { part-played } dépose une graine dans le trou { $empty }, qui devait rester vide pour une capture.
why-leaves-open =
    { part-by-sowing } { $taken ->
        [0] laisse{ part-s }
       *[some] capture{ part-s } { $taken } graines mais laisse{ part-s }
    } { $round ->
        [yes] { part-own } trou { $victim } sans défense
       *[no] { part-stones } sans défense dans { part-own } trou { $victim }
    } : { part-other } { part-other-can } { $again ->
        [0] capturer
       *[some] prendre { part-extra-turns }, puis capturer
    } { $total } graines avec { part-other-own } trou { $attacker }{ $round ->
        [yes] , qui fait tout le tour du plateau
       *[no] { "" }
    }.
why-gives-chain =
    { part-by-sowing } dépose{ part-s } une graine dans { part-other-the } trou
    { $start }{ part-other-of } : ce trou peut alors donner { part-extra-turns } et rapporter
    { part-stored }.
why-allows-chain =
    { part-by-sowing } { $owner ->
        [you] te laisse
       *[named] laisse{ part-s } { part-other }
    } prendre { part-extra-turns }, à partir de { part-other-own } trou { $start }, et engranger
    { part-stored }.
why-feeds =
    { part-played } envoie { part-stones } dans { part-other-row } ; le trou { $better } { $instead ->
        [0] n’en envoie aucune
       *[some] en envoie seulement { $instead }
    }.
why-next-stores =
    { part-after-played } et la réponse, { part-own } tour suivant { $stones ->
        [0] ne rapporte rien
       *[some] rapporte seulement { part-stones }
    }.
why-arms = C’est { $pit } qui ajoute une graine en { $target }.
why-empties = Semer { $better } le laisse vide, et un trou vide peut capturer.
why-loads = Semer { $better } ajoute en { $target } une graine qu’il lui faut au tour suivant.
why-disturbs = Le trou { $target } a juste le bon compte pour le tour suivant, et semer { $pit } le change.
why-runs-out =
    { part-after-played }, { $who ->
        [you] ta
       *[named] sa
    } rangée se vide, et { part-other } ramasse{ part-other-s } { part-stones }.
why-sweeps-little =
    { part-after-played }, la partie se termine, et { part-who } ramasse{ part-s } seulement
    { part-stones }.

why-takes-capture =
    { part-pits-opening } { $again ->
        [0] capture
       *[some] donne { part-extra-turns } et capture
    } { $total } graines.
why-takes-round = En faisant le tour du plateau, { $pit } dépose en { $victim } la graine qu’il capture ensuite.
why-takes-chain = { part-pits-opening } donne { part-extra-turns } et rapporte { part-stored } ce tour-ci.
part-defence =
    { part-pits-opening }{ $defence ->
        [moves] { " " }déplace les graines menacées et
        [fills] { " " }remplit { part-other-target }, qui était vide, et
        [spoils] { " " }fausse le compte dans { part-other-target } et
       *[avoids] { "" }
    }
why-saves = { part-pits-opening } met les graines menacées à l’abri.
why-guards =
    { part-defence } { $most ->
        [0] ne laisse aucune capture
       *[some] ne laisse qu’une capture de { part-most }
    }.
why-denies = { part-defence } limite la réponse : { part-can-store-most }.
why-sets-up = Après { $own } et la réponse { $reply }, le tour suivant donne { $gain }.
why-finishes =
    Après le trou { $better }, { part-other-row } se vide, et { part-who } ramasse{ part-s }
    { part-stones }.
why-gives-less =
    Après le trou { $better }, { part-other } ramasse{ part-other-s } seulement { part-stones }.
why-keeps-going = Le trou { $better } fait durer la partie.
why-counts =
    Dans les quelques tours qui suivent le trou { $pit }, { part-who } engrange{ part-s }
    { part-own-stones } et { part-other-whom } { $theirs }. Après le trou { $better }, ce serait
    { $own_instead } et { $theirs_instead }.

why-grabs =
    { part-played } { $total ->
        [0] donne un tour bonus
       *[some] capture { $total } graines
    } tout de suite, mais attendre rapporte plus.
why-too-far =
    La différence est trop lointaine pour être montrée. Au meilleur jeu, le trou { $better } rapporte { $stones } de plus que le trou { $pit }.
why-still-loses = Contre un jeu parfait, { $better } perd aussi la partie, mais de moins.

why-scores =
    Si chacun joue au mieux jusqu’au bout, { part-who } termine{ part-s } à { $own }–{ $theirs } avec
    le trou { $pit }, et à { $own_instead }–{ $theirs_instead } avec le trou { $better }.

## The kinds of error. $theme selects one.

theme-title =
    { $theme ->
        [missed_capture] Capture ratée
        [missed_chain] Tours bonus ratés
        [chain_capture] Série, puis capture
        [left_open] Graines sans défense
        [bait] Mordre à l’appât
        [chain_given] Tours bonus offerts
        [set_up] Préparation ratée
        [feeding] Nourrir l’autre rangée
        [ran_out] À court de coups
        [ended_too_soon] Finir trop tôt
        [missed_ending] Finale ratée
       *[long_game] Le long terme
    }
theme-tip =
    { $theme ->
        [missed_capture] À chaque tour, regarde en face de tes trous vides.
        [missed_chain] Cherche d’abord les tours bonus, et commence au plus près de ton grenier.
        [chain_capture] Rejoue d’abord tant que tu peux, puis cherche une capture.
        [left_open] Avant de semer, demande-toi ce que l’adversaire pourrait capturer.
        [bait] Avant de saisir un gain rapide, regarde ce qu’il coûte au tour suivant.
        [chain_given] Compte aussi l’autre rangée : quels trous finiraient dans son grenier ?
        [set_up] Imagine aussi ton prochain tour : quels trous auront le bon compte ?
        [feeding] Les graines semées dans l’autre rangée servent à l’adversaire.
        [ran_out] Garde des graines et des coups chez toi, pour que l’autre rangée se vide d’abord.
        [ended_too_soon] Avant de vider ta rangée, compte ce que l’adversaire va ramasser.
        [missed_ending] Quand il reste peu de graines, compte à qui profiterait la fin de la partie.
       *[long_game] Quand deux coups se ressemblent, compare les réponses qu’ils permettent.
    }
theme-moment =
    Au coup { $number }, avec le trou { $pit }, { part-who } a{ part-s } { $theme ->
        [missed_capture] raté une capture
        [missed_chain] raté des tours bonus
        [chain_capture] raté un tour bonus qui menait à une capture
        [left_open] laissé des graines exposées à une capture
        [bait] saisi un gain rapide qui a coûté plus cher
        [chain_given] offert des tours bonus
        [set_up] raté l’occasion de préparer le tour suivant
        [feeding] nourri l’autre rangée
        [ran_out] gaspillé des coups qui ont manqué ensuite
        [ended_too_soon] terminé la partie trop tôt
        [missed_ending] raté une meilleure fin de partie
       *[long_game] perdu du terrain pour le reste de la partie
    }.
theme-lesson = Leçon : { $title }

warn-me = M’avertir après un mauvais coup
warning-headline = Vraiment ?
warning-checking = Vérification de ton coup…
warning = Le trou { $pit } était-il le bon ? { $question }
warning-own-turn = Ce tour pouvait-il rapporter plus ?
warning-capture = Que peut capturer l’ordinateur ensuite ?
warning-chain = Quels tours bonus laisse-t-il à l’ordinateur ?
warning-next-turn = Que se passe-t-il aux deux prochains tours ?
warning-ending = Que change-t-il au ramassage final ?
warning-take-back = Annuler
warning-show-why = Pourquoi ?

pit-best-try = Le trou { $pit } est le meilleur à tenter.
pit-value = Le trou { $pit } { part-result }.
pit-is-best = Le trou { $pit } est le meilleur : il { part-result }.
pit-keeps-win = Le trou { $pit } gagne. Recherche de la plus large victoire…
pit-keeps-draw = Le trou { $pit } donne l’égalité, et aucun ne fait mieux.
equal-pits = Les trous { $pits } se valent.
line-turn =
    { $who ->
        [you] { $count ->
            [one] ton trou
           *[other] tes trous
        } { $pits }
       *[named] { $count ->
            [one] le trou
           *[other] les trous
        } { $pits } { part-of }
    }
line-turns = { $first } ; { $second }
line-goes-on = Meilleure suite : { $turns }…
line-ends = Meilleure suite : { $turns }, et la partie se termine.

## Review and retry

story-heading = Bilan ({ $number } sur { $total })
story-why = Pourquoi ?
story-see-why = Voir pourquoi
story-try = Trouver mieux
story-ask = Peux-tu faire mieux ?
story-sow = Sème { $pit }
story-sow-first = Sème d’abord { $pit }
story-better = Mieux
story-played = Joué
story-step = Appuie pour semer le suivant.
story-swept = ramassage
story-then-captures = Plus tard, après { $first } : { $pit } ({ $who }) capture { $total }.
story-then-again = Plus tard, après { $first } : { $pit } ({ $who }) fait rejouer.
story-summary = À retenir
story-given-away = Graines cédées, en additionnant chaque coup : { $stones }.
story-given-again = Les graines regagnées puis cédées à nouveau comptent à chaque fois.
story-left-opening = Au coup { $number }, tu as semé le trou { $played } ; l’ouverture à apprendre joue le { $pit }.
story-kept-opening = Tu as suivi l’ouverture à apprendre jusqu’au bout.
story-see-opening = La voir
story-move = Coup { $number }
story-finest-title = Bien joué
story-finest = Au coup { $number }, { part-whose-pit } était le meilleur choix possible.
story-none = Tant que la partie était ouverte, aucun coup revu n’a d’erreur visible en quelques tours.
story-follows = Après le trou { $pit }
story-chapters = Moments à retenir
story-all-moves = Tous les coups
story-practise = Défis du thème
story-next-time = La prochaine fois :
back-to-story = Retour au bilan
review-started = Le bilan de la partie commence.
review-complete = Le bilan est terminé.
review-choose = Choisis un coup, sur le graphique ou dans la liste, pour voir son plateau.
review-proving-results = Recherche des erreurs : { $done } sur { $all }
review-proving-margins = Erreurs toutes repérées. Compte des graines : { $done } sur { $all }
review-continue = Continuer
review-turned =
    La partie a basculé au coup { $number }, quand { part-whose-pit } a changé { part-from } en
    { part-to }.
review-never-turned =
    La partie n’a jamais basculé : { part-who } a{ part-s } gardé une position gagnante depuis le
    premier coup.
review-stayed-drawn = La partie n’a jamais basculé : c’était l’égalité depuis le départ équitable.
review-given = Ce coup fait partie du départ équitable : il n’est pas jugé.
review-show = Voir
review-analyse = Analyser
review-previous = Précédent
review-line-back = Reculer
review-line-forward = Avancer
review-before = Avant le coup { $number }
review-step = Meilleure suite dès le coup { $number }, étape { $step }
review-tally =
    { $who } : { $best } { $best ->
        [one] coup idéal
       *[other] coups idéaux
    }, { $slips } { $slips ->
        [one] imprécision
       *[other] imprécisions
    }, { $mistakes } { $mistakes ->
        [one] erreur
       *[other] erreurs
    }{ $open ->
        [0] { "" }
       *[some] , encore { $open } à juger
    }
review-retry =
    Refaire { $who ->
        [you] tes coups
       *[named] les coups { part-of }
    }
review-move =
    Coup { $number } : { part-who } a{ part-s } semé le trou { $pit }{ $verdict ->
        [best] , un coup idéal
        [winning-slip] , une imprécision qui gagne quand même
        [slip] , une imprécision
        [mistake] , une erreur
       *[unproven] { "" }
    }.
review-move-result = Ce coup { part-result }.
review-margins-unproven = Le score exact n’est pas encore prouvé.
verdict-best = idéal
verdict-slip = imprécision
verdict-mistake = erreur
graph-caption =
    Le graphique et la liste donnent, après chaque coup, l’avance finale { $who ->
        [you] que tu aurais
       *[named] qu’aurait { part-who }
    } si chacun jouait au mieux.
graph-key =
    Une erreur (✕) change le résultat ; une imprécision (○) coûte seulement des graines. Celles de
    chaque joueur sont marquées de son côté du graphique.
graph-bounds = Une barre pâle n’est pas encore exacte.

retry = Refaire
retry-heading = Refaire ({ $number } sur { $total })
retry-prompt =
    Au coup { $number }, { part-who } a{ part-s } { $verdict ->
        [best] trouvé le meilleur trou. Sauras-tu le retrouver ?
       *[other] semé le trou { $pit }. Trouve un meilleur coup.
    }
retry-right = Bravo ! Aucun trou ne fait mieux.
retry-better = Bravo ! C’est mieux que le coup joué dans la partie.
retry-loses-less = C’est mieux que le coup joué, mais cela perd encore contre le meilleur jeu.
retry-still-loses = Mieux, mais cela perd encore. Un autre trou, non.
retry-only-draws = Mieux, mais ce n’est qu’un nul. Un autre trou gagne.
retry-so-far = Jusqu’ici, c’est juste. Continue.
retry-missed = Pas celui-là.
retry-reveal = Solution
retry-play-on = Continuer
back-to-review = Retour aux coups
back-to-retry = Retour à l’exercice
side-game = Partie d’essai contre { $level }
side-game-note = Cette partie d’essai n’est pas enregistrée. La tienne t’attend, comme tu l’as laissée.

## Puzzles

puzzle-heading = Défi { $id }
puzzle-today = Défi du jour
puzzle-own = Tiré d’une partie
puzzle-coming = Mise en place…
puzzles-none = Aucun défi
puzzles-unavailable = Impossible de charger les défis. Vérifie ta connexion.
puzzle-unknown = Ce défi est introuvable : en voici un autre.
puzzle-goal = Gagne ! (difficulté { $grade } sur { $grades })
puzzle-own-goal = Trouve le meilleur trou
puzzle-solved = Réussi !
puzzle-answer = La réponse
puzzle-solution = Voici : { $turns }.
puzzle-payoff = Cela donne { $gain }.
puzzle-keeps-win = Rien d’autre ne garde la victoire.
puzzle-comes-back = Pas réussi du premier coup : il revient d’ici trois jours.
puzzle-find-win = Le trou { $pit } de l’adversaire était une erreur. Un seul de tes trous gagne.
puzzle-find-best = Une partie a mal tourné ici. Tout trou qui vaut le meilleur est accepté.
puzzle-is-back = Ce défi t’a déjà résisté.
puzzle-sow = Il faut semer le trou { $pit }.
puzzle-win-is-gone = Tu ne peux plus gagner à coup sûr.
puzzle-another-is-better = Un autre trou fait mieux.
puzzle-wins = Bravo ! En jouant au mieux, c’est gagné.
puzzle-standing =
    Ton classement est de { $rating }, avec { $solved } { $solved ->
        [one] défi réussi
       *[other] défis réussis
    }.
puzzle-practise = S’entraîner
puzzle-rated = À ton niveau
puzzle-mistakes = Tes propres erreurs ({ $mistakes })
puzzle-theme =
    { $theme ->
        [missed_capture] Captures
        [chain_capture] Série, puis capture
        [left_open] Défense
        [set_up] Préparation
       *[ran_out] Finales
    }
puzzle-daily = Un défi par jour
puzzle-missed = Manqués, qui reviendront
puzzle-due = À refaire maintenant
puzzle-returns = Revient le { $date }
puzzle-earlier = Jours précédents
puzzle-latest = Cette semaine
puzzle-day-solved = réussi
puzzle-note =
    Chaque solution est prouvée. Un défi raté revient trois jours plus tard. La difficulté est
    calculée d’après ce qu’il faut prévoir, et non mesurée sur des joueurs.

## Analysis

stepped-back = Un coup en arrière.
analysis-over = Ici, la partie est finie. Recule pour essayer d’autres coups, ou compose une position.
analysis-help =
    Sème pour les deux camps. Chaque trou montre l’écart qu’il donne à celui qui doit jouer, si chacun
    joue au mieux ; ≥ et ≤ indiquent une limite que le calcul affine encore.
analysis-to-start = Début
analysis-back = Reculer
analysis-forward = Avancer
analysis-share = Partager la position
analysis-rejoin = Annuler les essais
analysis-play = Jouer d’ici
analysis-variations = Variantes
analysis-variation = Dès le coup { $number } : { $turns }
analysis-position = Position :
analysis-sow =
    { $who ->
        [you] Sème le { $pit }
       *[named] { $who } devrait semer le { $pit }
    }
analysis-why = Dernier coup : pourquoi ?
analysis-why-done = Revenir à la position
analysis-new = Nouveau
analysis-follow = Suivre une partie sur un autre plateau
analysis-follow-note = Entre chaque coup et vois quoi semer. Qui commence ?
analysis-you-start = Tu commences
analysis-they-start = L’adversaire commence
analysis-of-game = Analyser ta partie
analysis-set-up = Composer une position
analysis-replaces = Une nouvelle analyse remplace la précédente.
analysis-resume = Reprendre la précédente
analysis-keep = Garder la partie
analysis-kept = La partie est gardée dans « Toi ».
analysis-own-side = Ton camp
analysis-turns-round = Le plateau sera retourné pour que cette rangée soit devant toi.
analysis-start-game = Commencer la partie
editor = Composer
editor-help = Pour 13, touche +10 puis 3. Le dernier grenier se remplit tout seul.
editor-mover = Qui joue
editor-asks =
    { $who }, { $place ->
        [0] grenier
       *[pit] trou { $place }
    } : combien ?
editor-keypad = Pavé numérique
editor-previous = Nombre précédent
part-row =
    { $side ->
        [bottom] du bas
       *[top] du haut
    }
editor-total-short = Total : { $total }. Il en manque { $difference } pour faire 48.
editor-total-over = Total : { $total }, soit { $difference } de plus que 48.
editor-submit = Analyser cette position
editor-notation = Ou colle une position : les trous et le grenier de celui qui joue, puis ceux de l’autre
editor-paste = Analyser la position collée

## Why a file, link or position was refused

refused-quoted = « { $text } »
refused-either = { $first } ou { $second }

refused-save-too-large = Le contenu dépasse la limite de { $limit } octets.
refused-save-empty = Le contenu est vide.

part-not-json = Le JSON n’est pas valide à la ligne { $line }, colonne { $column }
refused-save-cut-short = { part-not-json } : il est coupé avant la fin.
refused-save-curly-quotes =
    { part-not-json } : il a des guillemets typographiques au lieu de guillemets droits (").
refused-save-text-before = { part-not-json } : il commence par le texte { $text }, et non par { "{" }.
refused-save-text-after = { part-not-json } : le texte { $text } suit l’accolade finale { "}" }.
refused-save-unexpected-text = { part-not-json } : le texte { $text } est inattendu.
refused-save-not-an-object = C’est du JSON, mais pas l’objet entre accolades d’une partie enregistrée.

refused-save-missing = Il manque la clé « { $key } ».
part-key-holds = La clé « { $key } » vaut { $found }
refused-save-unfinished =
    Il manque la clé « { $key } ». Pour donner seulement les coups, écris leurs trous, par exemple 3 6.
refused-save-not-version = { part-key-holds }, mais il faut le nombre 1, sans guillemets.
refused-save-not-pit-list = { part-key-holds }, mais il faut une liste de numéros de trous.
refused-save-not-six-counts = { part-key-holds }, mais il faut une liste de six nombres entiers.
refused-save-not-count = { part-key-holds }, mais il faut un nombre entier, sans guillemets.
refused-save-not-object = { part-key-holds }, mais il faut un objet entre accolades.
refused-save-not-one-of = { part-key-holds }, mais il faut { $choices }.

refused-save-format = Le format est { $found }, et non « mancala-game ».
refused-save-rules = Les règles sont { $found }, et non « kalah-6-4 ».
refused-save-newer = C’est la version { $version }, plus récente que la version 1, que ce jeu sait lire.
refused-save-no-such-pit = Le coup { $number } est { $found }, et non un trou de 1 à 6.
refused-save-empty-pit = Le coup { $number } est impossible : le trou { $pit } est vide.
refused-save-game-over = Le coup { $number } est impossible : la partie est déjà finie.
refused-save-pit-differs =
    Le plateau indique { $saved } dans le trou { $pit } { part-row }, mais les coups en laissent
    { $replayed }.
refused-save-store-differs =
    Le plateau indique { $saved } dans le grenier { part-row }, mais les coups en laissent { $replayed }.

refused-link-no-game = Le lien ne contient aucune partie ; copie-le en entier, avec ce qui suit le #.
refused-link-too-long = Le lien dépasse la limite de { $limit } octets après son #.
refused-link-cut-short = Le lien est coupé ; redemande-le en entier.
refused-link-damaged = Le lien est abîmé ; redemande-le.
refused-link-newer =
    Le format du lien est trop récent pour cette version du jeu (lien de version { $version }).
refused-link-capitals = Le lien a été mis en majuscules, or ses minuscules comptent ; redemande-le.
refused-link-two = Il y a deux liens différents ; n’en donne qu’un.

refused-position-fields = Une position compte 14 nombres, mais il y en a { $count } ici.
refused-position-count = La valeur numéro { $place } est { $text }, et non un nombre entier de 0 à 48.
refused-position-total = Le total fait { $total }, et non 48.
refused-position-rows =
    Les groupes ne sont pas les six trous et le grenier de celui qui joue, puis ceux de l’autre.
refused-position-or-pits =
    Cela peut être une position ou une liste de trous. Pour une partie, ajoute « bottom: » devant.
    Pour une position, colle-la dans « Analyse », « Composer ».

refused-not-only-pits =
    Une numérotation ou des parenthèses se mêlent aux trous. Donne seulement les trous, par exemple 3 6.
refused-pits-round-the-board =
    Les trous sont numérotés tout autour du plateau, par exemple de 8 à 13 pour le second joueur.
    Numérote ceux de chaque côté de 1 à 6.
refused-no-board = Ce texte ne décrit pas un plateau unique. Colle-le plutôt sous la partie.
refused-backup = Cette sauvegarde est endommagée. Il en manque un morceau, ou elle a été modifiée.
refused-backup-too-large = La sauvegarde dépasse la limite de { $limit } octets.
refused-unknown =
    Ce n’est ni une partie enregistrée, ni une sauvegarde, ni un lien, ni une liste de trous, ni une
    position.

## Lessons

lesson-sowing = Semer
lesson-sowing-1-prompt =
    La rangée du bas est à toi, et le grand grenier à droite aussi. Qui engrange le plus de graines
    gagne. Choisis un de tes trous.
lesson-sowing-1-upright =
    La rangée de gauche est à toi, et le grand grenier du bas aussi. Qui engrange le plus de graines gagne. Choisis un de tes trous.
lesson-sowing-1-praise =
    Tu as semé : toutes les graines quittent le trou et tombent une à une, dans le sens inverse des
    aiguilles d’une montre.
lesson-sowing-2-prompt = Tout dépend de la dernière graine. Fais-la tomber dans ton trou @5.
lesson-sowing-2-nudge = Pas celui-là. Suis la rangée du doigt, un trou par graine, et vois où tu t’arrêtes.
lesson-sowing-2-praise = Le trou @2 avait 3 graines, tombées dans @3, @4 et @5.

lesson-extra-turn = Le tour bonus
lesson-extra-turn-1-prompt =
    Si ta dernière graine tombe dans ton grenier, tu rejoues. Trouve le bon trou.
lesson-extra-turn-1-nudge = Pas celui-là. Ton grenier vient juste après le trou @6, comme un trou 7.
lesson-extra-turn-1-praise = Ton grenier compte pour le 7, et @3 + 4 font 7. C’est aussi le meilleur début de partie.
lesson-extra-turn-2-prompt = Encore, sur un plateau plus chargé. Gagne un tour bonus.
lesson-extra-turn-2-nudge = Pas celui-là. Cherche un trou dont le numéro et les graines font 7.
lesson-extra-turn-2-praise = @2 + 5 font 7. Penses-y au début de chaque tour.

lesson-chaining = Les séries
lesson-chaining-1-prompt =
    Un tour bonus peut en donner un autre. Gagnes-en trois de suite ; l’ordre compte.
lesson-chaining-1-nudge =
    Série cassée. Commence au plus près de ton grenier, pour qu’un coup ne gâche pas le suivant.
lesson-chaining-1-praise = Trois graines gratuites, et c’est encore à toi.
lesson-chaining-2-prompt = Maintenant, gagne cinq tours bonus de suite.
lesson-chaining-2-nudge = Série cassée. Dès que le trou @6 a une seule graine, sème-le en premier.
lesson-chaining-2-praise =
    Cinq de suite. Prends toujours d’abord le tour bonus le plus proche de ton grenier.

lesson-capturing = Capturer
lesson-capturing-1-prompt =
    Si ta dernière graine tombe dans un de tes trous vides, elle capture les graines d’en face.
    Capture le tas de 8.
lesson-capturing-1-nudge = Pas de capture. Ton trou @3, vide, est en face des 8 : finis là.
lesson-capturing-1-praise = Neuf dans ton grenier : les 8, et la graine qui les a prises.
lesson-capturing-2-prompt = Il y a deux captures ici. Fais la plus grosse.
lesson-capturing-2-nudge = Il y a mieux à prendre. Regarde en face de chacun de tes trous vides.
lesson-capturing-2-praise =
    Huit graines. Sans rien en face, la dernière graine serait simplement restée là.

lesson-defending = Se défendre
lesson-defending-1-prompt =
    L’adversaire capture aussi : son trou ^1 finit dans son trou ^2, vide, en face de tes 6 graines.
    Ne lui laisse aucune capture.
lesson-defending-1-nudge = Il peut encore capturer. Déplace les graines en danger.
lesson-defending-1-praise = À l’abri. La défense la plus simple, c’est de semer le trou menacé.
lesson-defending-2-prompt =
    Cette fois, tes trous @3 et @5 sont menacés. Empêche les deux captures en un seul coup.
lesson-defending-2-nudge =
    Il peut encore capturer. Les graines que tu sèmes chez lui changent l’arrivée de ses coups.
lesson-defending-2-praise = À l’abri. Semer dans sa rangée remplit ses trous vides et fausse son compte.

lesson-going-round = Le tour du plateau
lesson-going-round-1-prompt =
    Un gros tas fait tout le tour du plateau, en sautant le grenier adverse. Finis dans ton trou @2.
lesson-going-round-1-nudge = Pas celui-là. Seul ton plus gros tas peut faire tout le tour.
lesson-going-round-1-praise = Ton grenier a reçu une graine, et le sien aucune.
lesson-going-round-2-prompt = Un tour du plateau, c’est 13 graines. Sers-t’en pour capturer.
lesson-going-round-2-nudge =
    Pas de capture. Avec 13 graines pile, tu finis dans le trou que tu viens de vider.
lesson-going-round-2-praise = Tu en as capturé 7. Un trou de 13 graines pile capture toujours.

lesson-sweep = Le ramassage final
lesson-sweep-1-prompt =
    Dès qu’une rangée est vide, la partie est finie, et chacun engrange ce qui reste dans la sienne.
    Tu as du retard : gagne tout de suite.
lesson-sweep-1-nudge = La partie continue. Prends les dernières graines de l’adversaire.
lesson-sweep-1-praise = Tu as capturé 3 graines, tu en as ramassé 5 autres, et tu gagnes 26–22.
lesson-sweep-2-prompt = L’adversaire n’a plus qu’un coup. Arrange-toi pour gagner quand il le jouera.
lesson-sweep-2-nudge = Tu lui as donné de quoi jouer. Garde tes graines dans ta rangée.
lesson-sweep-2-praise = Son dernier coup vide sa rangée, et tes 4 graines te font gagner 25–23.

lesson-reply = Prévoir la réponse
lesson-reply-1-prompt =
    Avant de semer, imagine le plateau après ton coup. Un de tes deux trous laisse l’adversaire
    capturer. Sème l’autre.
lesson-reply-1-nudge =
    Ta dernière graine est tombée dans son trou ^2, et de là, elle en a capturé 5. Regarde où tes
    graines vont tomber.
lesson-reply-1-praise =
    À l’abri. Avant chaque coup, demande-toi ce qu’il peut répondre. Voir un tour plus loin fait
    gagner bien plus de parties.
lesson-reply-2-prompt =
    Son trou ^1 vise ton trou @5. Fuir n’est pas toujours sûr : trouve le coup qui ne laisse aucune
    capture.
lesson-reply-2-nudge =
    Il a capturé 5 graines. Essaie d’en déposer une dans son trou ^1, et aucune dans son trou ^2.
lesson-reply-2-praise = À l’abri. Son trou ^1 a maintenant 2 graines : il rate sa cible.

lesson-chain-capture = Série, puis capture
lesson-chain-capture-1-prompt =
    Un tour bonus vide un trou, et un trou vide permet de capturer. Prends un tour bonus, puis
    capture son tas de 7.
lesson-chain-capture-1-nudge = Le tas t’a échappé. Vide d’abord ton trou @6 : il est en face des 7.
lesson-chain-capture-1-praise =
    Le trou @6 a donné un tour bonus et s’est vidé. Puis le trou @3 y a fini et a capturé 8 graines.
lesson-chain-capture-2-prompt =
    Tu peux capturer 4 graines tout de suite, mais une série rapporte plus. Prends deux tours bonus,
    puis capture son tas de 7.
lesson-chain-capture-2-nudge = Le gros tas t’a échappé. L’ordre compte : trou @4, puis @6, et enfin @5.
lesson-chain-capture-2-praise =
    Trou @4, trou @6, puis le trou @5 a capturé 8 graines. Avant de capturer, cherche les tours bonus.

lesson-chain-defence = Casser une série
lesson-chain-defence-1-prompt =
    L’adversaire aussi fait des séries. Son trou ^6 le fait rejouer, puis son trou ^3 capture ton
    trou @1. Ne lui laisse aucune capture.
lesson-chain-defence-1-nudge =
    Un tour bonus, puis une capture de 6. Déplace le tas qui est en face de son trou ^6.
lesson-chain-defence-1-praise = À l’abri. Quand il a un tour bonus, regarde le coup qui vient après.
lesson-chain-defence-2-prompt =
    Son trou ^1 finit dans son grenier et lance une série de 4 tours bonus. Casse-la.
lesson-chain-defence-2-nudge =
    Il a réussi toute sa série. Une graine de plus dans son trou ^1 fausserait son compte.
lesson-chain-defence-2-praise =
    Avec 7 graines, son trou ^1 dépasse son grenier. Une seule graine a cassé toute la série.

lesson-bait = L’appât
lesson-bait-1-prompt =
    Tu peux capturer 3 graines, mais son trou ^4 vise ton tas de 8. Qu’est-ce qui compte le plus ?
lesson-bait-1-nudge =
    Il a capturé 9 graines. Une petite capture est un appât si elle laisse un gros tas en danger.
    Sauve ton trou @2.
lesson-bait-1-praise = Tu as renoncé à une capture de 3, et empêché une capture de 9.
lesson-bait-2-prompt =
    Son trou ^4 vise tes 7 graines, et tu as deux captures. Trouve celle qui sauve aussi ton tas.
lesson-bait-2-nudge =
    Il a pu capturer. Prends la graine qui te vise : elle est en face de ton trou @3, qui est vide.
lesson-bait-2-praise =
    Tu as capturé 2 graines au lieu de 3, mais tu as pris l’attaquante : ton tas est à l’abri.

lesson-spare-moves = Les coups d’attente
lesson-spare-moves-1-prompt =
    L’adversaire n’a plus que 2 coups. Ensuite, la partie est finie et tu engranges toute ta rangée.
    Attends avec de petits coups, et gagne.
lesson-spare-moves-1-nudge =
    Ton trou @6 lui a donné des graines, donc des coups en plus. Fais plutôt avancer ta graine seule
    dans ta rangée.
lesson-spare-moves-1-praise =
    Tu avais un coup d’attente à chaque fois : tu as gardé ton tas et gagné 25–23.
lesson-spare-moves-2-prompt =
    Cette fois, il lui reste 3 coups : il te faut 3 coups d’attente qui restent dans ta rangée.
    L’ordre compte.
lesson-spare-moves-2-nudge =
    Comme ça, tes graines débordent dans sa rangée. Dès que tu as une graine seule, joue-la d’abord.
lesson-spare-moves-2-praise =
    Trou @5, trou @4, puis encore trou @5 : 3 coups d’attente, et tu as gagné 25–23.

lesson-ending = Savoir finir
lesson-ending-1-prompt =
    Tu as engrangé 23 graines ; à 25, on gagne. Atteins 25 et vide ta rangée avant le tour
    adverse.
lesson-ending-1-nudge =
    Il a pu jouer et a capturé 3 graines : égalité. Prends d’abord ton tour bonus.
lesson-ending-1-praise =
    Ta rangée est vide : c’est fini, et tu as gagné 25–23. Compte avant de finir une partie.
lesson-ending-2-prompt =
    Cette fois, tu as du retard. Les tours bonus videraient ta rangée et finiraient la partie.
    Trouve comment gagner.
lesson-ending-2-nudge =
    Tu as fini trop tôt, et il a engrangé sa rangée. Joue un coup tranquille, et laisse sa rangée
    se vider.
lesson-ending-2-praise =
    Son dernier coup a nourri ta rangée : tu as ramassé 7 graines et gagné 25–23.

lesson-opening = L’ouverture
lesson-opening-1-prompt =
    Tu commences. Le meilleur début : un tour bonus, puis le trou le plus proche de ton grenier.
    À toi !
lesson-opening-1-nudge = Ce n’est pas ça. Sème le trou @3 pour le tour bonus, puis le trou @6.
lesson-opening-1-praise =
    Trou @3, puis trou @6. Aucun début ne fait mieux : avec un jeu parfait, tu gagnes de 8 graines.
lesson-opening-2-prompt =
    L’adversaire a commencé comme ça, et son trou ^2 vise ton trou @1. Prends un tour bonus, puis
    déplace ce tas.
lesson-opening-2-nudge = Ce n’est pas ça. Sème le trou @2 pour le tour bonus, puis le trou @1.
lesson-opening-2-praise = Trou @2, puis trou @1. Ton tas est à l’abri, et aucune réponse ne fait mieux.
lesson-setting-up = Préparation
lesson-setting-up-1-prompt = Tu n’as pas de tour bonus. Sème pour en avoir trois au tour suivant, puis prends-les.
lesson-setting-up-1-nudge = Il faut 1 graine au trou @6 et 2 au trou @5. Prépare cela, puis commence par le trou @6.
lesson-setting-up-1-praise = Le trou @3 n’a rien rapporté, mais il a préparé trois tours bonus. Regarde ce qu’un coup te laisse.
lesson-setting-up-2-prompt = Il peut fuir une menace, pas deux. Vise ses deux tas, puis capture celui qui reste.
lesson-setting-up-2-nudge = Ses tas font face à tes trous @4 et @6. Laisse-les vides, chacun précédé d’une seule graine.
lesson-setting-up-2-praise = Avec le trou @4, tu visais les deux tas, et il n’a pu en sauver qu’un. Tu en as capturé 5.

lessons-watch = Regarde le plateau
lessons-your-go = Appuie sur « Réessayer » pour le faire toi-même.
lessons-keep-going = C’est encore à toi. Continue.
lesson-heading = { $title } ({ $step } sur { $steps })
lesson-next = Leçon suivante
lesson-done = terminée
lesson-show = Montre-moi
lesson-hand = Dans ta main : { $stones }
lesson-drop-next = La graine suivante tombe dans { part-place }.
lesson-drop-how = Touche-le pour la déposer.
lesson-drop = En poser une

## The path, its practice and the openings

next-for-you = La suite pour toi
next-start = Commencer
next-said = La suite pour toi : { $step }.
next-game = Sers-toi de ce que cette étape t’a appris. C’est toi qui commences.
next-lost = Tu as perdu contre { $level }. Regarde ce que tu pourrais changer.
next-weakness-last = « { $theme } » : c’est arrivé dans ta dernière partie.
next-weakness = « { $theme } » : c’est arrivé dans { $games } de tes { $of } dernières parties.
next-left = Dans une partie, tu as quitté tes ouvertures. Retente cette position.
next-due = Erreurs à retenter maintenant : { $count }.
next-beyond = Tu es au bout du parcours. Affronte maintenant les plus forts.
stage-title =
    { $stage ->
        [how-to-play] Comment jouer
        [chains] Séries et captures
        [reply] Prévoir la réponse
        [opening] L’ouverture
        [setting-up] Préparation
       *[ending] La finale
    }
stage-purpose =
    { $stage ->
        [how-to-play] Apprends d’abord comment les graines avancent, et où elles tombent.
        [chains] Des tours bonus dans le bon ordre mènent à de grosses captures.
        [reply] Voir un tour plus loin, c’est ce qui fait gagner.
        [opening] Quelques coups appris te donnent un meilleur jeu dès le départ.
        [setting-up] Un coup tranquille maintenant peut préparer un grand tour.
       *[ending] Les parties serrées se gagnent avec les dernières graines.
    }
stage-detail = { $done } sur { $all } · adversaire : { $level }
stage-finished = Terminé · victoire contre { $level }
stage-outgrown = Validé par tes victoires
step-puzzles = Défis : { $title }
step-drill = Exercice : { $title }
step-missed = Défis manqués
step-game = Gagne contre { $level }
step-review = Fais le bilan de ta dernière partie
drill-title =
    { $drill ->
        [landing] Compter
        [chain] Longues séries
       *[threat] Menaces
    }
quiz-ask =
    { $quiz ->
        [landing] Où tombe-t-elle ?
        [chain] Trouve la plus longue série
        [threat] Que peut-il capturer ?
       *[opening] Quel trou maintenant ?
    }
quiz-right = Bravo !
quiz-yes = Oui.
quiz-missed = Pas tout à fait
quiz-landing = Imagine que tu sèmes ton trou { $pit }. Touche le trou ou le grenier où tombe la dernière graine.
quiz-landing-theirs = L’adversaire sème son trou { $pit }. Touche le trou ou le grenier où tombe la dernière graine.
quiz-landing-missed = Pas là. Compte une graine par trou. Le grenier de celui qui sème en reçoit une, l’autre non.
quiz-chain = Le bon ordre donne { $turns } tours bonus de suite. Sème-le.
quiz-chain-missed = Ainsi, la série est plus courte. Essaie d’abord le tour bonus le plus près de ton grenier.
quiz-chain-answer = Cet ordre donne { $turns } tours bonus, et aucun n’en donne plus.
quiz-threat = C’est à l’adversaire. Touche le seul de tes trous qu’il peut capturer.
quiz-threat-after = Imagine que tu sèmes ton trou { $pit }. L’adversaire peut alors capturer un de tes trous. Touche-le.
quiz-threat-missed = Pas celui-là. Où finit chacun de ses trous ? Un tour bonus vide aussi un trou.
quiz-opening = Applique les règles d’ouverture, ou ce que tu as appris par cœur.
quiz-opening-missed = Plusieurs trous peuvent être bons, mais ce n’est pas celui à apprendre. Cette position reviendra.
openings = Ouvertures
openings-first = Comment commencer ?
openings-second = Il a commencé. Et maintenant ?
opening-to-learn = Le trou à apprendre est le { $pit }.
opening-rule-extra-turn = Prends le tour bonus le plus près de ton grenier.
opening-rule-capture = Sans tour bonus, fais ta plus grosse capture.
opening-rule-rescue = S’il n’y a rien à prendre, déplace le tas menacé.
opening-rule-last-pit = S’il n’y a rien à prendre ni à sauver, sème le trou le plus près de ton grenier.
opening-no-rule = Aucune règle ne le donne : apprends-le par cœur.
repertoire-title =
    { $seat ->
        [first] Ouvertures en premier
       *[second] Ouvertures en second
    }
repertoire-rules = Applique la première règle qui convient. Tu trouves ainsi le bon trou dans { $by_rule } des { $all } positions ci-dessous.
repertoire-test = Teste-moi
repertoire-known = Positions sues : { $known } sur { $all }
repertoire-note = Aucun de ces trous ne gâche une victoire ou une partie nulle : c’est prouvé. Un autre peut gagner plus largement, mais ceux-ci étaient parmi les plus faciles à suivre en parties simulées.
repertoire-start = Au départ
repertoire-after = Après
repertoire-by-heart = par cœur
explorer-ask = Comment a-t-il commencé ?
explorer-choose = Choisis le premier tour de l’adversaire, ou sème-le sur le plateau.
explorer-so-far = Jusqu’ici : { $turns }.
explorer-best = Avec un jeu parfait, aucun trou ne fait mieux.
explorer-theirs = Choisis son trou. Voici ses résultats.
explorer-proven = Jeu parfait
explorer-simulated = Victoires simulées
explorer-result = { part-result }
explorer-shares = En parties simulées : { $won } % gagnées, { $drawn } % à égalité.
explorer-note = « Jeu parfait » est prouvé. Les barres sont simulées, ce ne sont pas des parties humaines : { $games } par trou, entre joueurs qui voient la réponse et sèment au hasard une fois sur vingt. La partie pâle montre les égalités.
percent = { $share } %

## The document and the guide below the game. These are drawn when the page is built.

guide-title = Mancala : joue et apprends le Kalah
guide-description =
    Joue au Mancala (Kalah) contre l’ordinateur ou un ami, avec des leçons, des indices et un bilan
    exact de tes parties. Gratuit, privé et hors ligne.
guide-app-description = Joue au Kalah et progresse, avec un solveur exact comme adversaire et coach.
part-rules-remain = Tu peux quand même lire les règles ci-dessous.
guide-no-scripts = Le jeu a besoin de JavaScript, qui est désactivé. { part-rules-remain }
guide-no-wasm =
    Impossible de charger le jeu. Vérifie ta connexion et recharge la page. { part-rules-remain }
guide-stopped =
    Une erreur s’est produite et le jeu s’est arrêté. Recharge la page pour reprendre au dernier coup
    enregistré.
guide-too-old =
    Ce navigateur est trop ancien pour le jeu, ou WebAssembly y est désactivé. { part-rules-remain }
guide-from-file =
    Un navigateur ne peut pas lancer le jeu depuis un fichier. Mets ce dossier sur un serveur web, ou
    lance le programme mancala. { part-rules-remain }
guide-no-files =
    Les fichiers du jeu sont introuvables. Si l’adresse de cette page désigne un dossier, ajoute un /
    à la fin. Sinon, recharge la page.
guide-preview = Un plateau de Mancala en bois avec des graines de couleur, en pleine partie

## In these, text between two asterisks is *bold*, and text between two backticks is a `key`.

guide-rules = Les règles
guide-rules-board =
    { "*" }Le plateau.* Chaque camp a six trous, numérotés dans le sens où l’on sème, et un grenier
    après le trou @6. Au départ, chaque trou contient 4 graines : 48 en tout.
guide-rules-sowing =
    { "*" }Semer.* Vide un de tes trous et dépose ses graines une à une, dans le sens inverse des
    aiguilles d’une montre, dans les trous des deux rangées et dans ton grenier. Saute l’autre grenier.
guide-rules-extra-turn =
    { "*" }Le tour bonus.* Si la dernière graine tombe dans ton grenier, tu rejoues, autant de fois
    que cela arrive.
guide-rules-capture =
    { "*" }La capture.* Si la dernière graine tombe dans un de tes trous vides et qu’il y a des
    graines en face, elles vont avec elle dans ton grenier. S’il n’y a rien en face, elle reste là.
guide-rules-end =
    { "*" }La fin.* Dès qu’une rangée est vide, chacun ramasse les graines qui restent dans sa rangée
    et les met dans son grenier. Le grenier le plus rempli gagne ; à 24–24, il y a égalité.

guide-landing = Où tombera la dernière graine ?
guide-landing-own = { "*" }Jusqu’à 6 :* dans ton trou qui porte ce numéro.
guide-landing-store = { "*" }7 :* dans ton grenier, et tu rejoues.
guide-landing-other = { "*" }De 8 à 13 :* dans l’autre rangée. Enlève 7 pour avoir le numéro du trou.
guide-landing-round = { "*" }14 ou plus :* elle a fait le tour. Enlève 13 et relis la liste.
guide-landing-how = Ajoute le numéro du trou à son nombre de graines.
guide-landing-facing =
    Les numéros de deux trous face à face font 7 : ton trou @2 est en face du trou ^5 adverse. Un trou
    de 13 graines pile finit à son point de départ, et capture toujours.

guide-advice = Premiers conseils
guide-advice-open = Si tu commences, sème le trou @3, puis le trou @6. Aucune ouverture ne fait mieux.
guide-advice-chains =
    Prends le tour bonus le plus proche de ton grenier. Neuf fois sur dix, c’est un coup idéal.
guide-advice-threats =
    Avant de semer, imagine toute la réponse de l’adversaire. Entre deux joueurs égaux par ailleurs,
    celui qui le fait gagne sept parties sur dix.
guide-advice-captures =
    Sans tour bonus, prends une capture de 5 graines ou plus. Une plus petite aussi, sauf si elle
    en laisse une plus grosse à l’adversaire.
guide-advice-hoard =
    Quand l’autre rangée n’a plus que trois graines et qu’il n’y a rien à capturer, attends : parmi
    les coups qui restent dans ta rangée, joue le plus proche de ton grenier. Plus tôt, faire des
    réserves rapporte peu.

guide-mistakes = Les erreurs courantes
guide-mistakes-store = { "*" }Semer dans l’autre grenier.* On le saute toujours.
guide-mistakes-empty =
    { "*" }Capturer face à un trou vide.* S’il n’y a rien en face, ta dernière graine reste là où
    elle est tombée.
guide-mistakes-sweep =
    { "*" }Donner les graines ramassées au camp vide.* Elles reviennent à celui qui les a dans sa
    rangée.
guide-mistakes-boxes =
    { "*" }Ta boîte dit autre chose ?* Les règles de certaines boîtes diffèrent bien sur ces deux derniers points. Si vous avez convenu de jouer ainsi, ce n’est pas une erreur.

guide-controls = Les commandes
guide-controls-sow =
    { "*" }Sème* en cliquant ou en appuyant sur un trou, ou sur le bouton voisin qui affiche son
    nombre de graines.
guide-controls-preview =
    { "*" }L’aperçu* montre où tomberait la dernière graine : survole un trou, sélectionne-le au
    clavier ou fais un appui long dessus.
guide-controls-marks =
    { "*" }Un anneau en pointillé* montre où le dernier tour a commencé, et un point où il a fini. Les étiquettes
    indiquent gains et pertes. « Revoir le dernier tour », la flèche ronde, le montre et l’annonce à nouveau.
guide-controls-coach =
    { "*" }« Indice »* pose d’abord une question, puis donne le trou et la raison. « Analyse » montre
    ce que vaut chaque trou, dans cette partie ou dans toute position que tu composes.
guide-controls-files =
    { "*" }« Enregistrer .json » et « Copier »* sortent la partie de la page, et « Partager » en fait
    un lien. « Charger .json » et « Coller une partie » en font entrer une.

guide-keyboard = Clavier et lecteurs d’écran
guide-keyboard-board =
    Le plateau est un seul arrêt de `Tab`. Les flèches servent à s’y déplacer, et `Entrée` ou `Espace`
    à semer.
guide-keyboard-digits =
    Les touches `1` à `6` sèment le trou de ce numéro. Tu peux les désactiver dans les préférences.
guide-keyboard-reading =
    En mode lecture, un lecteur d’écran garde les chiffres et les flèches pour lui : ces raccourcis
    demandent donc le mode formulaire. Les six boutons marchent dans tous les modes, et suffisent
    pour toute une partie.
guide-keyboard-speech =
    Chaque coup est annoncé, et une phrase décrit tout le plateau juste après celui-ci.

guide-examples = Quatre exemples
guide-example-extra-turn = Un tour bonus
guide-example-capture = Une capture
guide-example-round = Le tour du plateau
guide-example-sweep = Le ramassage final
guide-example-stores =
    Ton grenier passe de { $was } à { $is } ; l’autre { $changes ->
        [yes] passe de { $other_was } à { $other_is }
       *[no] reste à { $other_was }
    }.
guide-before = Avant
guide-after = Après

guide-answers = Questions et réponses
guide-ask-play = Comment joue-t-on ?
guide-answer-play =
    Choisis un trou de ta rangée. Ses graines tombent une à une, dans le sens inverse des aiguilles
    d’une montre, et celles qui arrivent dans ton grenier sont à toi pour de bon. Pour gagner, il en
    faut plus de 24 à la fin. Les leçons t’apprennent tout cela en cinq minutes environ.
guide-ask-capture = Quand est-ce que je capture ?
guide-answer-capture =
    Quand ta dernière graine tombe dans un trou vide de ta rangée et que le trou d’en face contient
    des graines. Ces graines et la tienne vont dans ton grenier, et ton tour est fini.
guide-ask-apps = Est-ce le Mancala des applis pour téléphone ?
guide-answer-apps =
    C’est le jeu que la plupart appellent mode capture, à quelques détails près, comme les graines de départ. En mode avalanche, si la dernière graine tombe dans un trou garni, on le vide et on continue de semer. Ce n’est pas une erreur mais un autre jeu, qui ne se joue pas ici.
guide-ask-empty = Dans ma boîte, on capture face à un trou vide. Est-ce faux ?
guide-answer-empty =
    Non. Selon certaines boîtes, la dernière graine tombée dans un de tes trous vides va au grenier même s’il n’y a rien en face. Cette règle ne se joue pas ici : la graine reste où elle est tombée. Le meilleur coup peut changer, donc les indices et l’analyse ne valent que pour la règle d’ici.
guide-ask-strength = L’ordinateur est-il fort ?
guide-answer-strength =
    Il y a neuf adversaires, de Novice, pour les petits, à Parfait, et chacun bat le précédent environ
    trois fois sur quatre. Facile prévoit un coup et joue au hasard une fois sur trois, Moyen prévoit
    quatre coups, et Difficile huit. Expert juge la position d’après ce qu’il a appris. Les autres
    ratent des choses, comme les humains. Sauf Parfait, tous peuvent être battus, que tu commences ou
    non. Parfait joue des coups dont il est prouvé qu’ils gardent le meilleur résultat. Quand il
    commence, il est imbattable ; quand tu commences, tu peux le battre, mais seulement avec un
    sans-faute. S’il ne trouve pas de preuve à temps, il le dit.
guide-ask-two = Peut-on jouer à deux ?
guide-answer-two =
    Oui. Touche l’adversaire au-dessus du plateau. Avec « Un ami », vous partagez cet appareil :
    Joueur 1 a la rangée la plus proche et Joueur 2 l’autre. Avec « Un ami par lien », chacun joue sur
    son appareil et envoie un lien après chaque tour.
guide-ask-first = Qui commence ?
guide-answer-first =
    À toi de choisir : touche l’adversaire, puis « Qui commence ». Avant le premier coup, le
    changement est immédiat ; ensuite, il attend « Nouvelle partie ». Commencer est un avantage : avec
    un jeu parfait des deux côtés, le premier joueur gagne de 8 graines. « Départ équitable » rétablit
    l’équilibre, avec quelques coups imposés qui mènent à l’égalité.
guide-ask-saving = Ma partie est-elle enregistrée, et puis-je annuler un coup ?
guide-answer-saving =
    La partie est enregistrée dans ce navigateur après chaque coup, avec tes parties précédentes.
    « Enregistrer .json », « Copier » et « Partager » l’emportent ailleurs. Un navigateur peut effacer
    ce qu’il garde, et sur iPhone l’appli de l’écran d’accueil démarre vide : « Tout enregistrer »
    permet de tout transférer. Contre l’ordinateur, « Annuler » revient juste avant ton dernier coup ;
    avec un ami, ce bouton annule un seul coup.
guide-ask-losing = Pourquoi ai-je perdu ?
guide-answer-losing =
    Appuie sur « Bilan ». Il montre jusqu’à trois moments qui t’ont coûté le plus, avec à chaque fois
    ce qui n’allait pas, un meilleur coup, et les deux joués sur le plateau. Ensuite, tu les refais.
    « Tous les coups » juge chaque coup avec exactitude. Pour repérer un mauvais coup à temps, touche
    l’adversaire et active « M’avertir après un mauvais coup ».
guide-ask-puzzles = Comment progresser ?
guide-answer-puzzles =
    Apprends à voir un tour plus loin. Les « Défis » sont faits pour ça : un nouveau chaque jour,
    d’autres à ton niveau, et les erreurs tirées de tes bilans.
guide-ask-devices = Est-ce que ça marche au clavier, ou sur un téléphone ?
guide-answer-devices =
    Les deux, et aussi avec un lecteur d’écran : regarde les commandes ci-dessus. Sur un téléphone,
    ajoute la page à ton écran d’accueil. Après une première visite, elle marche sans réseau.
guide-ask-privacy = Des données sont-elles envoyées quelque part ?
guide-answer-privacy =
    Non. La page ne demande que ses propres fichiers, et n’a ni comptes, ni publicité, ni pistage. Une
    partie partagée voyage dans le morceau du lien que les navigateurs n’envoient jamais à un serveur.
guide-ask-oware = Quelle différence entre le Kalah et l’Awalé ?
guide-answer-oware =
    Les mancalas sont une famille de jeux, et celui-ci est le Kalah. À l’Awalé (ou Oware), on ne sème
    pas dans les greniers et il n’y a pas de tour bonus. Tu captures chez l’adversaire, quand ta
    dernière graine porte un trou à deux ou trois graines.
guide-ask-congkak = Et avec le Congkak ?
guide-answer-congkak =
    Le Congkak a en général sept trous par camp, avec sept graines dans chacun. Quand la dernière
    graine tombe dans un trou qui en contient déjà, tu les prends toutes et tu continues à semer : tu
    peux ainsi faire plusieurs fois le tour du plateau d’un seul coup.
