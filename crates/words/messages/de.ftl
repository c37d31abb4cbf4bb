### German. Model-made, and not checked by a native speaker.
###
### Glossary: pit = Mulde; store = Gewinnmulde (to store = sammeln, bringen); stone = Stein;
### row = Reihe; sow = säen; sowing = Aussaat; capture = fangen, Fang; extra turn = Extrazug;
### chain = Kette; final sweep = Abräumen; move, turn = Zug; slip = Wackler; mistake = Fehler;
### hint = Tipp; review = Rückblick; puzzle = Rätsel; fair start = fairer Start; solver = Löser.
###
### The player is "du". Typed names are never inflected: they own things with "von".

## The players

name-you = Du
name-computer = Computer
name-friend = Dein Freund
name-opponent = Gegner
name-player-1 = Spieler 1
name-player-2 = Spieler 2
name-bottom = Unten
name-top = Oben
name-left = Links
name-right = Rechts

# A part is nominative unless it ends in -acc or -dat; -cap starts a sentence.
part-who =
    { $who ->
        [you] du
        [computer] der Computer
        [friend] dein Freund
        [opponent] der Gegner
       *[named] { $who }
    }
part-who-cap =
    { $who ->
        [computer] Der Computer
        [opponent] Der Gegner
       *[named] { $who }
    }
part-who-acc =
    { $who ->
        [you] dich
        [computer] den Computer
        [friend] deinen Freund
        [opponent] den Gegner
       *[named] { $who }
    }
part-other =
    { $owner ->
        [you] du
        [computer] der Computer
        [friend] dein Freund
        [opponent] der Gegner
       *[named] { $owner }
    }
part-other-cap =
    { $owner ->
        [computer] Der Computer
        [opponent] Der Gegner
       *[named] { $owner }
    }
part-other-acc =
    { $owner ->
        [you] dich
        [computer] den Computer
        [friend] deinen Freund
        [opponent] den Gegner
       *[named] { $owner }
    }
part-other-dat =
    { $owner ->
        [you] dir
        [computer] dem Computer
        [friend] deinem Freund
        [opponent] dem Gegner
       *[named] { $owner }
    }

# Verbs, and verb endings, that agree with $who or (part-other-…) with $owner.
part-t =
    { $who ->
        [you] st
       *[named] t
    }
part-is =
    { $who ->
        [you] bist
       *[named] ist
    }
part-has =
    { $who ->
        [you] hast
       *[named] hat
    }
part-can =
    { $who ->
        [you] kannst
       *[named] kann
    }
part-other-t =
    { $owner ->
        [you] st
       *[named] t
    }
part-other-can =
    { $owner ->
        [you] kannst
       *[named] kann
    }
part-other-could =
    { $owner ->
        [you] könntest
       *[named] könnte
    }
part-other-keeps =
    { $owner ->
        [you] behältst
       *[named] behält
    }

# Possession stands before the noun for "du" (deine Mulde 3) and after it for everyone else (Mulde 3
# des Computers). So a noun goes between two parts, one of which may be empty.
part-my =
    { $who ->
        [you] { "deine " }
       *[named] { "" }
    }
part-my-cap =
    { $who ->
        [you] { "Deine " }
       *[named] { "" }
    }
part-my-dat =
    { $who ->
        [you] { "deiner " }
       *[named] { "" }
    }
part-my-the =
    { $who ->
        [you] deine
       *[named] die
    }
part-my-the-cap =
    { $who ->
        [you] Deine
       *[named] Die
    }
part-my-the-dat =
    { $who ->
        [you] deiner
       *[named] der
    }
part-of =
    { $who ->
        [you] { "" }
        [computer] { " " }des Computers
        [friend] { " " }deines Freundes
        [opponent] { " " }des Gegners
       *[named] { " " }von { $who }
    }
part-their =
    { $owner ->
        [you] { "deine " }
       *[named] { "" }
    }
part-their-dat =
    { $owner ->
        [you] { "deiner " }
       *[named] { "" }
    }
part-their-the =
    { $owner ->
        [you] deine
       *[named] die
    }
part-their-the-dat =
    { $owner ->
        [you] deiner
       *[named] der
    }
part-of-other =
    { $owner ->
        [you] { "" }
        [computer] { " " }des Computers
        [friend] { " " }deines Freundes
        [opponent] { " " }des Gegners
       *[named] { " " }von { $owner }
    }
part-my-pit = { part-my }Mulde { $pit }{ part-of }
part-my-row = { part-my-the } Reihe{ part-of }
part-my-row-dat = { part-my-the-dat } Reihe{ part-of }
part-their-row = { part-their-the } Reihe{ part-of-other }
part-place-dat =
    { $place ->
        [0] { part-their-the-dat } Gewinnmulde
       *[pit] { part-their-dat }Mulde { $place }
    }{ part-of-other }
part-stones =
    { $stones } { $stones ->
        [one] Stein
       *[other] Steine
    }
part-stones-dat =
    { $stones } { $stones ->
        [one] Stein
       *[other] Steinen
    }
part-stored =
    { $stored } { $stored ->
        [one] Stein
       *[other] Steine
    }
part-own =
    { $own } { $own ->
        [one] Stein
       *[other] Steine
    }
part-most =
    { $most } { $most ->
        [one] Stein
       *[other] Steine
    }
part-moves =
    { $moves } { $moves ->
        [one] Zug
       *[other] Züge
    }
part-moves-dat =
    { $moves } { $moves ->
        [one] Zug
       *[other] Zügen
    }

sentences = { $first } { $second }
as-sentence = { $headline }.
comma-pair = { $first }, { $second }

## The board

app-name = Mancala
board = Brett
game = Spiel
pit-label = Nr. { $pit }
pit-name = { $who }, Mulde Nr. { $pit }, { part-stones }
store-name = { $who }, Gewinnmulde, { part-stones }
six-buttons = Aus einer Mulde säen
store-count = { $who }: { $stones }
legal-pits = Spielbare Mulden: { $pits }
game-over = Spiel vorbei
stone-total = { part-stones }
whole-row =
    { part-my-the-cap } Mulden 1 bis 6{ part-of } enthalten { $counts }, die Gewinnmulde { $store }.
whole-total = Insgesamt { part-stones }.
messages = Was gerade passiert
plate-by-link = Per Link
plate-rung = { $rung } von { $rungs }
plate-wins = Siege: { $wins }
plate-named-wins = { $who } · Siege: { $wins }
match-score = Match: { $first } { $own }, { $second } { $theirs }
plate-goal =
    { $who ->
        [you] Noch { $stones } bis zum Sieg
       *[named] { $who }: noch { $stones }
    }
plate-safe =
    { $who ->
        [you] Du hast genug zum Sieg
       *[named] { $who } hat genug
    }

moment-again =
    { $run ->
        [1] Extrazug!
       *[chain] Extrazug ×{ $run }!
    }
moment-capture = Fang! +{ $total }
moment-sweep = Abräumen +{ $stones }

mark-sown = { $number }.
mark-played = gesät
mark-would-land = landet
mark-hint = Tipp
mark-drop-here = hier
mark-best = beste
mark-better = besser
mark-at-risk = bedroht
arrow-good = Ein Pfeil empfiehlt { part-my-pit }. { $lands }.
arrow-bad = Ein Pfeil warnt vor { part-my-dat }Mulde { $pit }{ part-of }. { $lands }.

## Turns and sowings

turn = { $who } { part-is } dran
turn-again = { $who } { part-is } nochmal dran
result-draw = Unentschieden, { $stones }:{ $stones }
result-win = { $who } gewinn{ part-t } { $more }:{ $fewer }
ending-draw = Beide haben gleich viele Steine.
ending-drawn = Unentschieden
ending-winner =
    { $who ->
        [you] Du gewinnst!
       *[named] { $who } gewinnt
    }
ending-beaten = Sieg gegen „{ $level }“!
ending-first = Zum ersten Mal!
ending-win = { part-stones } Vorsprung. Gut gespielt!
ending-close-loss = Nur { part-stones } Abstand. So knapp!
ending-loss = Guter Versuch. Noch ein Spiel?
ending-flawless = Du hast fehlerlos gespielt. Von diesem Start aus war das Spiel nicht zu retten.
ending-next = Jetzt gegen „{ $level }“
ending-play = Gegen { $level }
ending-go-second = Als Zweiter spielen
ending-fair-start = Mit fairem Start
ending-looking = Suche den Schlüsselmoment …
thinking = Computer überlegt …
thinking-longer = Computer überlegt noch …
sowing-now = { $who } sä{ part-t } aus Mulde { $pit }
sowed = { part-who-cap } { part-has } aus Mulde { $pit } gesät
sowed-plain = { sowed }, der letzte Stein ist in { part-place-dat } gelandet.
sowed-again = { sowed } und einen Extrazug bekommen.
# A capture is always of two stones or more, so its total needs no singular.
sowed-capture =
    { sowed } und { $total } Steine gefangen: 1 aus { $who ->
        [you] deiner
       *[named] der eigenen
    } Mulde { $landing } und { $taken } aus { part-their-dat }Mulde { $facing }{ part-of-other }.
part-brief =
    { part-who-cap } { part-has } { $count ->
        [one] aus Mulde { $pits }
       *[other] nacheinander aus den Mulden { $pits }
    } gesät
brief-plain = { part-brief }.
brief-again = { part-brief } und einen Extrazug bekommen.
brief-capture =
    { part-brief } und { $total } Steine gefangen, aus der eigenen Mulde { $landing } und aus
    { part-their-dat }Mulde { $facing }{ part-of-other }.
sweep =
    Beim Abräumen { $stones ->
        [one] kam
       *[other] kamen
    } { part-stones } in { part-my-the } Gewinnmulde{ part-of }.
preview-plain = Endet in { part-place-dat }
preview-capture = { preview-plain }: fängt { $total }
preview-again = { preview-plain }: Extrazug
preview-over = { preview-plain }: Spielende

obstacle-empty = Mulde { $pit } ist leer.
obstacle-over = Das Spiel ist vorbei.
obstacle-travelling = Warte, bis alle Steine liegen.
obstacle-turn = { part-who-cap } { part-is } dran.
obstacle-row = Das ist { part-my-row }.
obstacle-on-show = Weiter geht es mit den Knöpfen unten.
obstacle-held = Halten zeigt nur die Vorschau. Tippe zum Säen.

log = Zugliste
log-heading = Züge
log-moves = Bisherige Züge
log-empty = Noch keine Züge.
log-again = Extrazug
log-given = fairer Start
log-capture = { $total } gefangen
log-sweep = Abräumen: { $stones } für { part-who-acc }

## Playing

undo = Zug zurück
new-game = Neues Spiel
play-again = Noch ein Spiel
repeat-turn = Letzten Zug zeigen
review = Rückblick
learn = Lernen
puzzles = Rätsel
analysis = Analyse
you = Du
rules = Regeln
rules-detail = Mit Beispielen und Antworten
navigation = Bereiche
play = Spielen
back = Zurück
done = Fertig
skip = Auslassen
back-to-game = Zum Spiel
close = Schließen
cancel = Abbrechen
try-again = Nochmal
next = Weiter
reload = Neu laden

said-new-game = Neues Spiel.
said-back-in-game = Zurück in deinem Spiel.
said-nothing-to-undo = Du hast keinen Zug, den du zurücknehmen kannst.
said-undone =
    { $moves ->
        [one] Eine Aussaat
       *[other] { $moves } Aussaaten
    } zurückgenommen.
said-overtaken = Das Spiel ging in einem anderen Tab weiter.
opening-help = Wähle eine Mulde zum Säen. Wer mehr sammelt, gewinnt.
welcome = Tippe zum Säen auf eine deiner Mulden.
welcome-goal = Mancala: Sammle 25 Steine.
welcome-accept = Lektionen starten
welcome-decline = Nein, danke

## Settings

opponent = Gegner
play-against = Spielen gegen
against-computer = Computer
against-friend = Freund
against-followed = Auf anderem Brett
against-link = Freund per Link
against-link-note = Nach jedem Zug schickst du deinem Freund einen Link. Ganz ohne Konto und Server.
computer-level = Computer-Stufe
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-perfect = Perfekt
level-novice = Neuling
level-casual = Locker
level-steady = Solide
level-strong = Stark
level-expert = Experte
level-novice-note =
    „Neuling“ ist für kleine Kinder: greift oft zum größten Haufen und übersieht die meisten Fänge.
level-casual-note =
    „Locker“ nimmt, was ins Auge fällt, verzählt sich manchmal und denkt selten an deine Antwort.
level-steady-note = „Solide“ prüft meist deine Antwort, übersieht aber oft eine Kette von Extrazügen.
level-strong-note = „Stark“ denkt drei bis vier ganze Züge voraus und verzählt sich ab und zu.
level-expert-note =
    „Experte“ denkt wenige Aussaaten voraus und schätzt die Stellung aus Erfahrung ein, manchmal falsch.
level-easy-note = „Leicht“ denkt eine Aussaat voraus, spielt oft zufällig und ist zu schlagen.
level-medium-note = „Mittel“ denkt vier Aussaaten voraus und ist zu schlagen.
level-hard-note = „Schwer“ denkt acht Aussaaten voraus und ist trotzdem zu schlagen.
level-perfect-note =
    „Perfekt“ spielt bewiesene Züge und ist als Startspieler unschlagbar. Fängst du an, kannst du mit
    makellosem Spiel gewinnen. In verlorener Stellung wehrt sich „Perfekt“ zäh und stellt Fallen. Bei
    fairem Start ist ein Unentschieden eine Glanzleistung.
level-stand-in = Der Löser läuft nicht, darum springt „Experte“ ein.
sows-first = Wer beginnt
fair-start = Fairer Start
fair-start-why = Wer anfängt, ist klar im Vorteil. Das gleicht es aus.
fair-start-note =
    Fairer Start: Die ersten Aussaaten sind vorgegeben und führen bei bestem Spiel zum Unentschieden.
rematch = Revanche mit Seitenwechsel
choice-waits = Deine Wahl gilt, sobald du „Neues Spiel“ drückst.
change-level = Dieses Spiel gegen „{ $level }“ fortsetzen
name-field = Name von { $who }
friend-name-field = Dein Gegenüber in diesem Spiel (der Name bleibt auf dem Gerät)
face-to-face = Gegenübersitzen
take-turns = Abwechselnd beginnen
friend-hints = Tipps erlauben
reset-match = Duell neu starten

preferences = Optionen
language = Sprache
guide-language-name = Deutsch
said-language = Die Seite ist jetzt auf Deutsch.
language-note =
    Die Übersetzungen stammen von einem KI-Modell und sind nicht von Muttersprachlern geprüft.
notice-language-failed = Diese Sprache ließ sich nicht laden. Prüfe deine Verbindung.
colours = Farben
colours-system = Automatisch
colours-light = Hell
colours-dark = Dunkel
sound = Ton
upright = Brett hochkant
vibration = Vibration
sowing-speed = Tempo beim Säen
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
landing-preview = Zielvorschau
shortcuts = Mit den Tasten 1 bis 6 säen

## Keeping and sharing

keep-and-share = Speichern und teilen
share = Teilen
save = .json speichern
copy = Kopieren
copy-pits = Muldenliste kopieren
load = .json laden
paste = Spielstand einfügen
paste-field = Spielstand, Link, Muldenliste oder Stellung
paste-submit = Eingefügtes Spiel laden
kept = in diesem Browser gespeichert
not-kept = Nicht gespeichert: Der Browserspeicher ist voll oder gesperrt.
not-kept-save = Sicherung speichern
send-link = Link senden
send-again = Link noch mal senden
send-waiting = Jetzt heißt es warten.
send-sentence = Mancala: { $sentences }
send-played =
    Ich habe { $count ->
        [1] Mulde
       *[more] die Mulden
    } { $pits } gesät{ $total ->
        [0] { "." }
       *[some] { " " }und { $total } gefangen.
    }
send-score = Ich habe { $own }, du hast { $theirs }.
send-over = Das Spiel ist aus: { $own } für mich, { $theirs } für dich.
send-invitation = Spielen wir?
send-your-turn = Du bist dran!
send-turn = Sende den Link. Nach dem Gegenzug bekommst du einen.
send-result = Sende den Link, damit dein Freund sieht, wie es ausging.
loopback = Unter dieser Adresse funktioniert ein Link nur auf diesem Gerät.

everything = Alles sichern oder übertragen
everything-help =
    Eine Datei enthält deine Spiele, deine Bilanz, Rätsel, Lektionen und Optionen. Lade sie in einem
    anderen Browser oder in der App auf dem Startbildschirm, und alles kommt zum Vorhandenen dazu.
everything-save = Alles sichern
everything-load = Sicherung laden
backup-merged = Die Sicherung ist geladen. Neue Spiele: { $games }. Neue Ergebnisse: { $results }.
backup-unreadable = Nicht lesbare Einträge: { $unreadable }. Behalte die Datei.
backup-not-stored =
    Nichts wurde geladen: Der Speicher dieses Browsers ist voll oder gesperrt. Behalte die Datei.
backup-partial =
    In der Sicherung fehlen ältere Spiele und Ergebnisse, weil der Browser sie nicht öffnet. Keine Datei?
archive-unreadable =
    Der Browser öffnet deine älteren Spiele und Ergebnisse nicht. Du siehst nur die neuesten.
chore-import = Sicherung wird geladen …
chore-read = Deine Spiele werden gelesen …
wiped-weekly = Dieser Browser löscht deine Spiele, wenn du eine Woche wegbleibst.
wiped-when-full = Dieser Browser kann deine Spiele löschen, wenn der Platz knapp wird.
safeguard = Eine App auf dem Home-Bildschirm behält sie:
safeguard-save = Drück auf „Alles sichern“.
safeguard-install = Wähl im Teilen-Menü des Browsers „Zum Home-Bildschirm“, am Mac „Zum Dock hinzufügen“.
safeguard-load =
    Die App ist anfangs leer. Öffne sie, geh zu „Du“, drück „Sicherung laden“ und wähl die Datei.
backup-rating = Deine Rätselwertung ist jetzt { $new } statt { $old }, denn die aus der Datei beruht auf mehr Rätseln.
games-count = Deine Spiele ({ $count })
games-waiting = Du bist gefragt ({ $count })
games-none = Jedes deiner Spiele bleibt hier, bis du es entfernst.
games-lost = Verloren, { $own }–{ $theirs }
games-unfinished = Nicht beendet
games-summary = { $opponent } · { $state }
games-unstored = Bleibt nur, bis du die Seite schließt
games-resume = Fortsetzen
games-more = Ältere Spiele zeigen
games-remove = Entfernen
games-clear = Alle entfernen
unreadable-values =
    { $count ->
        [one] Ein gespeicherter Eintrag lässt sich nicht als Spiel lesen.
       *[other] { $count } gespeicherte Einträge lassen sich nicht als Spiele lesen.
    }
unreadable-clear = Unlesbare Daten löschen
record = Deine Bilanz
record-beaten = Besiegte Gegner
record-seats = als Erster und als Zweiter
record-key = Gewonnen–unentschieden–verloren
going-first = Als Erster
going-second = Als Zweiter
record-tally =
    { $won } gewonnen{ $helped ->
        [0] { "" }
       *[some] { " " }({ $helped } mit Hilfe)
    }, { $drawn } unentschieden, { $lost } verloren.
record-note =
    Hier zählen Spiele gegen den Computer, die du von Anfang an auf diesem Gerät spielst. „Mit Hilfe“
    heißt: mit „Zug zurück“, einem Tipp, einer Warnung oder der Analyse.
record-themes = Was der Coach am häufigsten findet
trend = Verschenkte Steine pro Spiel
trend-change = In { $games } Spielen mit Rückblick: anfangs etwa { $earlier }, zuletzt { $later }.
record-commonest = Am häufigsten: { $theme }
record-theme =
    { $theme }: { $times ->
        [1] einmal
       *[more] { $times }-mal
    }
record-clear = Bilanz löschen

## Notices, and the buttons in them

notice-loaded = Spiel geladen: { part-moves }.
notice-link-opened = Spiel aus einem Link geöffnet: { part-moves }.
notice-resumed = Spiel fortgesetzt: { part-moves }.
notice-abandoned = Dein angefangenes Spiel steht unter „Du“.
notice-removed = Ein Spiel ist entfernt, samt Ergebnis.
notice-put-back = Das Spiel ist wieder in der Liste.
notice-downloaded = Du findest { $name } in deinen Downloads. Keine Datei?
notice-same-game = Dieser Link enthält das Spiel, das schon auf deinem Brett ist.
notice-invited = Jemand lädt dich zu Mancala ein. Tippe auf eine deiner Mulden und schick den Link zurück.
notice-old-link = Das ist ein alter Link aus einem anderen deiner Spiele.
notice-undone-after-sending =
    Dein Gegenüber hat den zurückgenommenen Zug schon. Sag Bescheid und schick einen neuen Link.
notice-own-link = Das ist dein eigener Link, den dein Freund öffnen soll. Das Spiel ist auf deinem Brett.
notice-earlier-turn = Das sieht nach einem früheren Stand des Spiels auf deinem Brett aus.
notice-other-moves = Dieser Link hat andere Züge als dein Stand dieses Spiels.
notice-not-loaded = Es wurde nichts geladen. { $cause } Das Spiel auf dem Brett bleibt, wie es war.
notice-file-unreadable = Der Browser konnte die Datei nicht lesen.
notice-not-a-position = Das ist keine Stellung. { $cause }
notice-unknown-address = Diese Adresse führt in dieser Version ins Leere, darum siehst du dein Spiel.
notice-unreadable =
    Das Spiel, das in diesem Browser gespeichert ist, lässt sich nicht lesen. { $cause } Das Spiel
    wird unverändert beiseitegelegt.
notice-json-copied = Kopiert. Füg es irgendwo ein, um es aufzubewahren.
notice-pits-copied = Die Muldenliste ist kopiert.
notice-link-copied = Der Link ist kopiert.
notice-link-shared = Der Link ist geteilt.
notice-not-shared = Der Link wurde nicht gesendet.
notice-copy-link = Link kopieren
notice-copy-by-hand =
    Die Zwischenablage ist nicht verfügbar. Der Text ist unten markiert: Kopiere ihn von dort.
notice-text = Text zum Kopieren
notice-confirm-clear = Alle deine Spiele samt Ergebnissen für immer löschen? Das Spiel auf dem Brett bleibt.
notice-cleared = Deine Spiele sind gelöscht.
notice-confirm-clear-record = Deine Bilanz für immer löschen? Deine Spiele bleiben.
notice-record-cleared = Deine Bilanz ist gelöscht.
notice-confirm-clear-unreadable = Die unlesbaren Daten für immer löschen?
notice-unreadable-cleared = Die unlesbaren Daten sind gelöscht.
notice-retry-done =
    { $moves ->
        [one] Das war der einzige Zug zum Üben.
       *[other] Das war der letzte der { $moves } Züge zum Üben.
    }
notice-estimated =
    „Perfekt“ hat in der Bedenkzeit keinen Beweis gefunden. Dieser Zug war die beste Schätzung.
notice-no-book =
    Das Eröffnungsbuch ließ sich nicht laden. Das Spiel geht weiter, aber frühe Züge zu beweisen
    dauert länger.
notice-levels-broken = Der Computer kann hier nicht im Hintergrund denken. Das Spiel geht auch so weiter.
part-without-solver = Das Spiel geht ohne Trainer weiter, und „Experte“ springt für „Perfekt“ ein.
notice-solver-broken = Der Löser ließ sich nicht starten. { part-without-solver }
notice-no-memory = Dieses Gerät gibt dem Löser nicht genug Arbeitsspeicher. { part-without-solver }
new-release = Eine neue Version ist da.

offer-go-back = Zurück zum vorigen Spiel
offer-learn = Erst lernen
offer-open-game = Zu diesem Spiel
offer-put-back = Zurückholen
offer-safeguard = Spiele sichern
offer-copy-instead = Stattdessen kopieren
offer-open-anyway = Trotzdem öffnen
offer-other-side = Die andere Seite spielen
offer-save-unreadable = Als Datei speichern
offer-clear = Ja, löschen
offer-clear-unreadable = Ja, löschen

## The coach

part-by =
    { $by } { $by ->
        [one] Stein
       *[other] Steine
    }
part-result =
    { $result ->
        [win] gewinnt um { part-by }
        [win-at-least] gewinnt um mindestens { part-by }
        [draw] führt zum Unentschieden
        [loss] verliert um { part-by }
        [loss-at-least] verliert um mindestens { part-by }
        [draw-at-least] bringt mindestens ein Unentschieden
        [draw-at-best] bringt höchstens ein Unentschieden
       *[unproven] ist noch nicht durchgerechnet
    }
part-from-dat =
    { $from ->
        [win] einem Sieg
        [draw] einem Unentschieden
       *[loss] einer Niederlage
    }
part-to-acc =
    { $to ->
        [win] einen Sieg
        [draw] ein Unentschieden
       *[loss] eine Niederlage
    }

hint = Tipp
hint-show-pit = Mulde zeigen
hint-none = Du hast gerade keinen Zug, für den es einen Tipp gibt.
working = Wird berechnet …
solver-unavailable = Der Löser läuft nicht, darum lässt sich nichts weiter beweisen.
withheld = In diesem Spiel sind Tipps aus. Die Antworten gibt es erst danach.

# Several pits in order are one "Muldenfolge", so the verb after them stays singular.
pits-then = { $first }, { $last }
part-pits =
    { $pits ->
        [one] Mulde
       *[several] Die Muldenfolge
    } { $pits }
part-my-pits =
    { $pits ->
        [one] { part-my-cap }Mulde
       *[several] { part-my-the-cap } Muldenfolge
    } { $pits }{ part-of }
part-extra-turns-acc =
    { $again ->
        [one] einen Extrazug
       *[other] { $again } Extrazüge
    }
part-extra-turns-dat =
    { $again ->
        [one] einem Extrazug
       *[other] { $again } Extrazügen
    }
# gain-* are accusative.
gain-capture = einen Fang von { $total } Steinen mit Mulde { $pit }
gain-chain-capture = { part-extra-turns-acc } und einen Fang von { $total } Steinen mit Mulde { $pit }
gain-chain =
    { part-extra-turns-acc } { $again ->
        [one] mit
       *[other] ab
    } Mulde { $pit }
# how-* are main clauses, and always follow a colon.

question-threat =
    { part-my-cap }Mulde { $victim }{ part-of } ist in Gefahr: { part-other-cap } { part-other-could }
    { $total } Steine mit { $pits ->
        [one] Mulde
       *[several] der Muldenfolge
    } { $pits } fangen. Kannst du das verhindern oder mehr holen?
question-threat-round =
    Mulde { $pit } kann ums Brett säen und bei der noch leeren Mulde { $victim } { $total } Steine fangen. Kannst du das verhindern oder mehr holen?
question-order = Mehr als eine Mulde bringt einen Extrazug. Welche würde den anderen Extrazug verderben?
question-extra-turn = Findest du einen Extrazug? Was könntest du danach tun?
question-capture = Findest du einen Fang? Wie { part-other-could } { part-other } antworten?
question-ending = Es sind nur noch wenige Steine übrig. Wessen Reihe ist zuerst leer?
question-reply = Spiel jede Mulde im Kopf durch. Was { part-other-could } { part-other } danach tun?

## Why a pit is best. Each is true of it, and of no weaker pit. $who is to move.

reason-only-move = Das ist der einzige mögliche Zug.
reason-all-equal = Hier sind alle Mulden gleich gut.
reason-takes = Keine schwächere Mulde bringt in diesem Zug so viel: { $stored }, durch { $gain }.
reason-captures = Das fängt { $total } Steine, mehr als jede schwächere Mulde.
reason-extra-turn = Das bringt einen Extrazug.
reason-nearest-extra-turn =
    Das bringt einen Extrazug, und was näher an der Gewinnmulde liegt, sollte zuerst drankommen.
part-allows-capture =
    lässt { $most ->
        [0] keinen Fang
       *[some] nur einen Fang von { $most } Steinen
    } zu
reason-guards =
    Das { part-allows-capture }. Nach einer schwächeren Mulde { part-other-can } { part-other }
    mindestens { $others } Steine fangen.
reason-denies =
    Danach { part-other-can } { part-other } { $most ->
        [0] nichts
       *[some] höchstens { part-most }
    } sammeln. Eine schwächere Mulde lässt { $others } oder mehr zu.
reason-trades =
    Das bringt { part-own }, und { part-their-the } beste Antwort{ part-of-other } bringt { $theirs }.
    Bei schwächeren Mulden ist der Tausch schlechter.
reason-sets-up =
    Das bereitet für { $who ->
        [you] deinen
       *[named] den
    } nächsten Zug{ part-of } { $gain } vor.
reason-comes-ahead =
    Samt Antwort und nächstem Zug bringt dieser Zug { part-own }, gegenüber { $theirs }
    für { part-other-acc }. Schwächere Mulden schneiden schlechter ab.
reason-keeps =
    Das sät { $stones ->
        [0] keinen Stein
       *[some] nur { part-stones }
    } in { part-their-row }. Schwächere Mulden verschenken mehr.
reason-pays =
    Das zahlt sich später aus, { $swept ->
        [0] { $captured ->
            [0] Stein für Stein
           *[some] durch Fänge
        }
       *[some] mit { $swept } { $swept ->
            [one] Stein
           *[other] Steinen
        } beim Abräumen
    }: Bei bestem Spiel komm{ part-t } { part-who } am Ende auf { $store }, nach einer schwächeren
    Mulde auf weniger.

## Why a move is worse than another. $who sowed $pit, $better was better, and $owner replies.

part-played = { part-my-cap }Mulde { $pit }{ part-of }
part-after-played = Nach { part-my-dat }Mulde { $pit }{ part-of }
part-only-stones =
    { $stones ->
        [0] nichts
       *[some] nur { part-stones }
    }
why-stores-at-most =
    Mit Mulde { $pit } { part-can } { part-who } in diesem Zug { part-only-stones } sammeln.
why-captures-only = { part-played } fängt nur { $total } Steine.
why-spoils-count =
    { part-played } sät einen Stein in Mulde { $better }, und dort passt die Anzahl dann nicht mehr.
why-fills-own =
    { part-played } sät einen Stein in Mulde { $empty }, die für einen Fang leer sein musste.
why-leaves-open =
    { part-my-pits } { $taken ->
        [0] lässt
       *[some] fängt { $taken } Steine, lässt aber
    } { $round ->
        [yes] Mulde { $victim }
       *[no] { part-stones } in Mulde { $victim }
    } ungeschützt: { part-other-cap } { part-other-can } { $again ->
        [0] { $total }
       *[some] { part-extra-turns-acc } machen und dann { $total }
    } Steine mit Mulde { $attacker } fangen{ $round ->
        [yes] , die ganz ums Brett herum sät
       *[no] { "" }
    }.
why-gives-chain =
    { part-my-pits } sät einen Stein in { part-their }Mulde { $start }{ part-of-other }. Von dort aus
    { part-other-can } { part-other } { part-extra-turns-acc } holen und { part-stored } sammeln.
why-allows-chain =
    { part-my-pits } lässt zu, dass { part-other } mit Mulde { $start } beginn{ part-other-t },
    { part-extra-turns-acc } hol{ part-other-t } und { part-stored } sammel{ part-other-t }.
why-feeds =
    { part-played } gibt { part-stones } an { part-their-row } ab, Mulde { $better } dagegen { $instead ->
        [0] keinen
       *[some] nur { $instead }
    }.
why-next-stores =
    { part-after-played } und der Antwort bringt { $who ->
        [you] dein nächster Zug
       *[named] der Folgezug
    } { part-only-stones }.
why-arms = Erst { $pit } legt einen Stein in { $target }.
why-empties = Danach ist { $better } leer, und eine leere Mulde kann fangen.
why-loads = { $better } legt einen Stein in { $target }, der dort für den nächsten Zug fehlt.
why-disturbs = Mulde { $target } hat genau die richtige Zahl für den nächsten Zug, und { $pit } ändert sie.
why-runs-out =
    { part-after-played } wird { $who ->
        [you] deine
       *[named] diese
    } Reihe leer, und { part-other } räum{ part-other-t } { part-stones } ab.
why-sweeps-little =
    { part-after-played } endet das Spiel, und { part-who } räum{ part-t } nur { part-stones } ab.

why-takes-capture =
    { part-pits } { $again ->
        [0] fängt
       *[some] bringt { part-extra-turns-acc } und fängt
    } { $total } Steine.
why-takes-round = Auf dem Weg ums Brett legt { $pit } den Stein in { $victim }, der dann gefangen wird.
why-takes-chain = { part-pits } bringt { part-extra-turns-acc } und in diesem Zug { part-stored }.
part-defence =
    { $defence ->
        [moves] { part-pits } bringt die Steine weg und
        [fills] { part-pits } füllt { part-their-the } leere Mulde { $target }{ part-of-other } und
        [spoils]
            { part-pits } ändert die Anzahl in { part-their-dat }Mulde { $target }{ part-of-other } und
       *[avoids] { part-pits }
    }
why-saves = { part-pits } bringt die Steine in Sicherheit.
why-guards = { part-defence } { part-allows-capture }.
why-denies =
    { part-defence } lässt { part-other-acc } { $most ->
        [0] nichts
       *[some] höchstens { part-most }
    } sammeln.
why-sets-up = Nach { $own } und der Antwort { $reply } bringt der nächste Zug { $gain }.
why-finishes =
    Nach Mulde { $better } wird { part-their-row } leer, und { part-who } räum{ part-t }
    { part-stones } ab.
why-gives-less = Nach Mulde { $better } räum{ part-other-t } { part-other } nur { part-stones } ab.
why-keeps-going = Mulde { $better } hält das Spiel am Laufen.
why-counts =
    In den nächsten Zügen nach Mulde { $pit } gibt es { part-own } für { part-who-acc } und { $theirs }
    für { part-other-acc }. Nach Mulde { $better } wären es { $own_instead } und { $theirs_instead }.

why-grabs =
    { part-played } { $total ->
        [0] holt sofort einen Extrazug
       *[some] fängt sofort { $total } Steine
    }, aber Warten bringt mehr.
why-too-far =
    Der Unterschied liegt zu weit weg, um ihn zu zeigen. Bei bestem Spiel bringt Mulde { $better } am Ende { $stones } mehr als Mulde { $pit }.
why-still-loses = Gegen perfektes Spiel verliert auch { $better } die Partie, aber knapper.
part-own-row =
    { $who ->
        [you] deine
       *[named] die eigene
    } Reihe

why-scores =
    Bei bestem Spiel bis zum Ende führt Mulde { $pit } für { part-who-acc } zu { $own }:{ $theirs } und
    Mulde { $better } zu { $own_instead }:{ $theirs_instead }.

## The kinds of error. $theme selects one.

theme-title =
    { $theme ->
        [missed_capture] Fang verpasst
        [missed_chain] Extrazüge verpasst
        [chain_capture] Erst Kette, dann Fang
        [left_open] Steine ungeschützt
        [bait] Köder geschluckt
        [chain_given] Extrazüge verschenkt
        [set_up] Nicht vorbereitet
        [feeding] Gegner gefüttert
        [ran_out] Keine Züge mehr
        [ended_too_soon] Zu früh beendet
        [missed_ending] Ende verpatzt
       *[long_game] Auf lange Sicht
    }
theme-tip =
    { $theme ->
        [missed_capture] Schau in jedem Zug, was deinen leeren Mulden gegenüberliegt.
        [missed_chain] Such zuerst nach Extrazügen und beginne mit dem, der deiner Gewinnmulde am nächsten ist.
        [chain_capture] Nimm erst deine Extrazüge, und such dann einen Fang.
        [left_open] Frag dich vor dem Säen, was die andere Seite danach fangen könnte.
        [bait] Bevor du schnell zugreifst, schau, was es dich im nächsten Zug kostet.
        [chain_given] Zähl auch die andere Reihe: Welche Mulden würden dort in der Gewinnmulde enden?
        [set_up] Denk auch an deinen nächsten Zug: In welchen Mulden passt dann die Anzahl?
        [feeding] Mit Steinen, die du in die andere Reihe säst, spielt dein Gegner.
        [ran_out] Behalte Steine und Züge in deiner Reihe, damit die andere zuerst leer wird.
        [ended_too_soon] Bevor du deine Reihe leerst, zähl, was die andere Seite abräumt.
        [missed_ending] Sind nur noch wenige Steine da, zähl nach, wem das Spielende nützt.
       *[long_game] Wirken zwei Züge gleich gut, vergleiche die Antworten, die sie zulassen.
    }
theme-moment =
    In Zug { $number } hat { part-my-pit } { $theme ->
        [missed_capture] einen Fang verpasst
        [missed_chain] Extrazüge verpasst
        [chain_capture] einen Extrazug verpasst, der zu einem Fang geführt hätte
        [left_open] Steine ungeschützt gelassen
        [bait] schnelle Beute gemacht, die zu teuer war
        [chain_given] Extrazüge verschenkt
        [set_up] die Chance verpasst, den nächsten Zug vorzubereiten
        [feeding] die andere Reihe gefüttert
        [ran_out] Züge verbraucht, die später fehlten
        [ended_too_soon] das Spiel zu früh beendet
        [missed_ending] ein besseres Ende verpasst
       *[long_game] einen Nachteil für den Rest des Spiels gebracht
    }.
theme-lesson = Lektion: { $title }

warn-me = Warne mich nach einem schwachen Zug
warning-headline = Bist du sicher?
warning-checking = Dein Zug wird geprüft …
warning = War Mulde { $pit } richtig? { $question }
warning-own-turn = Hätte dieser Zug mehr Steine bringen können?
warning-capture = Was kann der Computer danach fangen?
warning-chain = Welche Extrazüge hat der Computer danach?
warning-next-turn = Was passiert in den nächsten zwei Zügen?
warning-ending = Was bedeutet das fürs Abräumen am Ende?
warning-take-back = Zug zurück
warning-show-why = Warum?

pit-best-try = Mulde { $pit } ist noch der beste Versuch.
pit-value = Mulde { $pit } { part-result }.
pit-is-best = Mulde { $pit } ist am besten und { part-result }.
pit-keeps-win = Mulde { $pit } gewinnt. Der höchste Sieg wird noch gesucht …
pit-keeps-draw = Mulde { $pit } führt zum Unentschieden, und keine ist besser.
equal-pits = Die Mulden { $pits } sind gleich gut.
line-turn =
    { part-who } mit { $count ->
        [one] Mulde
       *[other] den Mulden
    } { $pits }
line-turns = { $first }; { $second }
line-goes-on = Bestes Spiel ab hier: { $turns } …
line-ends = Bestes Spiel ab hier: { $turns }, dann endet das Spiel.

## Review and retry

story-heading = Rückblick ({ $number } von { $total })
story-why = Warum?
story-see-why = Zeig, warum
story-try = Finde Besseres
story-ask = Geht es besser?
story-sow = Säe { $pit }
story-sow-first = Säe zuerst { $pit }
story-better = Besser
story-played = Gespielt
story-step = Drücken, um die nächste zu säen.
story-swept = Abräumen
story-then-captures = Später, nach { $first }: { $pit } ({ $who }) fängt { $total }.
story-then-again = Später, nach { $first }: { $pit } ({ $who }) bringt einen Extrazug.
story-summary = Zum Mitnehmen
story-given-away = Verschenkte Steine, Zug für Zug addiert: { $stones }.
story-given-again = Steine, die zurückkamen und wieder verloren gingen, zählen jedes Mal.
story-left-opening = In Zug { $number } hast du Mulde { $played } gesät. Die Eröffnung zum Lernen hat dort Mulde { $pit }.
story-kept-opening = Du bist der Eröffnung zum Lernen bis zu ihrem Ende gefolgt.
story-see-opening = Ansehen
story-move = Zug { $number }
story-finest-title = Gut gespielt
story-finest = In Zug { $number } war { part-my-pit } die beste Wahl.
story-none = Solange das Spiel offen war, ging kein geprüfter Zug so schief, dass wenige Züge es zeigen.
story-follows = Was auf Mulde { $pit } folgt
story-chapters = Momente zum Lernen
story-all-moves = Alle Züge
story-practise = Rätsel dazu
story-next-time = Nächstes Mal:
back-to-story = Zum Rückblick
review-started = Der Rückblick beginnt.
review-complete = Der Rückblick ist fertig.
review-choose = Wähle im Diagramm oder in der Liste einen Zug, um das Brett dazu zu sehen.
review-proving-results = Fehlersuche: { $done } von { $all }
review-proving-margins = Alle Fehler gefunden. Steine zählen: { $done } von { $all }
review-continue = Weiter
review-turned =
    Das Spiel kippte in Zug { $number }, als { part-my-pit } aus { part-from-dat } { part-to-acc }
    machte.
review-never-turned =
    Das Spiel ist nie gekippt: { part-who-cap } { $who ->
        [you] hattest
       *[named] hatte
    } vom ersten Zug an eine Gewinnstellung.
review-stayed-drawn = Das Spiel ist nie gekippt: Seit dem fairen Start lief es auf ein Unentschieden hinaus.
review-given = Diese Aussaat gehört zum fairen Start und wird nicht bewertet.
review-show = Zeigen
review-analyse = Analyse
review-previous = Zurück
review-line-back = Schritt zurück
review-line-forward = Schritt vor
review-before = Vor Zug { $number }
review-step = Bestes Spiel ab Zug { $number }, Schritt { $step }
review-tally =
    { $who }: { $best } { $best ->
        [one] bester Zug
       *[other] beste Züge
    }, { $slips } Wackler, { $mistakes } Fehler{ $open ->
        [0] { "" }
       *[some] , { $open } noch offen
    }
review-retry = { part-my-cap }Züge{ part-of } üben
review-move =
    Zug { $number }: { sowed }{ $verdict ->
        [best] { " " }– besser geht es nicht
        [winning-slip] { " " }– ein Wackler, der trotzdem gewinnt
        [slip] { " " }– ein Wackler
        [mistake] { " " }– ein Fehler
       *[unproven] { "" }
    }.
review-move-result = Dieser Zug { part-result }.
review-margins-unproven = Der genaue Endstand ist noch nicht bewiesen.
verdict-best = optimal
verdict-slip = Wackler
verdict-mistake = Fehler
graph-caption =
    Diagramm und Liste zeigen nach jedem Zug, welchen Vorsprung bestes Spiel am Ende brächte, aus
    { part-my-dat }Sicht{ part-of }.
graph-key =
    Ein Fehler (✕) ändert den Ausgang, ein Wackler (○) kostet nur Steine. Beide stehen im Diagramm am
    Rand des jeweiligen Spielers.
graph-bounds = Ein blasser Balken ist noch nicht genau.

retry = Üben
retry-heading = Üben ({ $number } von { $total })
retry-prompt =
    In Zug { $number } { part-has } { part-who } { $verdict ->
        [best] die beste Mulde gefunden. Findest du sie wieder?
       *[other] aus Mulde { $pit } gesät. Finde einen besseren Zug.
    }
retry-right = Richtig! Keine Mulde ist besser.
retry-better = Richtig! Das ist besser als der gespielte Zug.
retry-loses-less = Das ist besser als der gespielte Zug, verliert aber gegen bestes Spiel trotzdem.
retry-still-loses = Besser, aber das verliert noch. Eine andere Mulde nicht.
retry-only-draws = Besser, aber nur unentschieden. Eine andere Mulde gewinnt.
retry-so-far = Bis hierher richtig. Mach weiter.
retry-missed = Die war es nicht.
retry-reveal = Lösung
retry-play-on = Spielen
back-to-review = Zu allen Zügen
back-to-retry = Zurück zum Üben
side-game = Probespiel gegen „{ $level }“
side-game-note =
    Dieses Probespiel wird nicht gespeichert. Dein eigenes Spiel wartet so, wie du es verlassen hast.

## Puzzles

puzzle-heading = Rätsel { $id }
puzzle-today = Rätsel des Tages
puzzle-own = Aus einem Spiel
puzzle-coming = Wird aufgebaut …
puzzles-none = Kein Rätsel
puzzles-unavailable = Die Rätsel ließen sich nicht laden. Prüfe deine Verbindung.
puzzle-unknown = Dieses Rätsel wurde nicht gefunden. Hier ist ein anderes.
puzzle-goal = Finde den Sieg (Grad { $grade } von { $grades })
puzzle-own-goal = Finde die beste Mulde
puzzle-solved = Gelöst!
puzzle-answer = Die Lösung
puzzle-solution = So geht es: { $turns }.
puzzle-payoff = Das bringt { $gain }.
puzzle-keeps-win = Nur so bleibt der Sieg.
puzzle-comes-back = Weil es nicht auf Anhieb klappte, kommt es binnen drei Tagen wieder.
puzzle-find-win = Mulde { $pit } des Gegners war ein Fehler. Nur eine deiner Mulden gewinnt.
puzzle-find-best = Hier lief ein Spiel schief. Jede Mulde zählt, die so gut ist wie die beste.
puzzle-is-back = Hier lagst du schon einmal daneben.
puzzle-sow = Säe aus Mulde { $pit }.
puzzle-win-is-gone = Jetzt kannst du den Sieg nicht mehr erzwingen.
puzzle-another-is-better = Eine andere Mulde ist besser.
puzzle-wins = Richtig! Bei bestem Spiel gewinnt das.
puzzle-standing = Deine Rätselwertung ist { $rating }. Gelöst: { $solved }.
puzzle-practise = Üben
puzzle-rated = Auf deiner Stufe
puzzle-mistakes = Deine eigenen Fehler ({ $mistakes })
puzzle-theme =
    { $theme ->
        [missed_capture] Fangen
        [chain_capture] Erst Kette, dann Fang
        [left_open] Verteidigen
        [set_up] Vorbereiten
       *[ran_out] Endspiele
    }
puzzle-daily = Jeden Tag ein Rätsel
puzzle-missed = Verpasst, kommt wieder
puzzle-due = Jetzt fällig
puzzle-returns = Kommt am { $date } wieder
puzzle-earlier = Frühere Tage
puzzle-latest = Diese Woche
puzzle-day-solved = gelöst
puzzle-note =
    Jede Lösung ist bewiesen. Ein Rätsel, das du nicht schaffst, kommt nach drei Tagen wieder. Der
    Grad wird daraus berechnet, wie weit du vorausdenken musst, und ist nicht an Menschen gemessen.

## Analysis

stepped-back = Einen Schritt zurück.
analysis-over =
    Hier ist das Spiel vorbei. Geh zurück und probiere andere Züge, oder bau eine Stellung auf.
analysis-help =
    Säe für beide Seiten. Jede Mulde zeigt, welchen Vorsprung sie der Seite am Zug bei bestem Spiel
    bringt. ≥ und ≤ stehen für eine Grenze, die noch genauer berechnet wird.
analysis-to-start = Zum Start
analysis-back = Zurück
analysis-forward = Vor
analysis-share = Stellung teilen
analysis-rejoin = Probezüge zurück
analysis-play = Ab hier spielen
analysis-variations = Varianten
analysis-variation = Ab Zug { $number }: { $turns }
analysis-position = Stellung:
analysis-sow =
    { $who ->
        [you] Säe { $pit }
       *[named] { $who } sollte { $pit } säen
    }
analysis-why = Letzter Zug: warum?
analysis-why-done = Zurück zur Stellung
analysis-new = Neu
analysis-follow = Einem Spiel auf einem anderen Brett folgen
analysis-follow-note = Gib jeden Zug ein und sieh, was du säen solltest. Wer beginnt?
analysis-you-start = Du beginnst
analysis-they-start = Der Gegner beginnt
analysis-of-game = Dein Spiel analysieren
analysis-set-up = Eine Stellung aufbauen
analysis-replaces = Eine neue Analyse ersetzt deine letzte.
analysis-resume = Mit der letzten weitermachen
analysis-keep = Spiel behalten
analysis-kept = Das Spiel steht unter „Du“.
analysis-own-side = Deine Seite
analysis-turns-round = Das Brett wird gedreht, damit diese Reihe vor dir liegt.
analysis-start-game = Spiel beginnen
editor = Aufbauen
editor-help = Für 13 drückst du +10 und 3. Die letzte Gewinnmulde füllt sich selbst.
editor-mover = Am Zug
editor-asks =
    { $who }, { $place ->
        [0] Gewinnmulde
       *[pit] Mulde { $place }
    }?
editor-keypad = Zifferntasten
editor-previous = Vorige Zahl
part-side =
    { $side ->
        [bottom] unten
       *[top] oben
    }
editor-total-short = Summe { $total }, also { $difference } weniger als 48.
editor-total-over = Summe { $total }, also { $difference } mehr als 48.
editor-submit = Stellung analysieren
editor-notation =
    Oder füge eine Stellung ein: erst Mulden und Gewinnmulde der Seite am Zug, dann die der anderen
editor-paste = Eingefügte Stellung analysieren

## Why a file, link or position was refused

refused-quoted = „{ $text }“
refused-either = { $first } oder { $second }

refused-save-too-large = Der Inhalt ist größer als die erlaubten { $limit } Byte.
refused-save-empty = Der Inhalt ist leer.

part-not-json = Der Inhalt ist in Zeile { $line }, Spalte { $column } kein gültiges JSON
refused-save-cut-short = { part-not-json }: Er bricht vorzeitig ab.
refused-save-curly-quotes =
    { part-not-json }: Dort stehen geschwungene Anführungszeichen statt gerader (").
refused-save-text-before = { part-not-json }: Er beginnt mit dem Text { $text } statt mit { "{" }.
refused-save-text-after = { part-not-json }: Nach der schließenden { "}" } folgt der Text { $text }.
refused-save-unexpected-text = { part-not-json }: Der Text { $text } gehört dort nicht hin.
refused-save-not-an-object =
    Der Inhalt ist JSON, aber kein Objekt in geschweiften Klammern, wie es ein Spielstand ist.

refused-save-missing = Der Schlüssel „{ $key }“ fehlt.
part-key-holds = Der Schlüssel „{ $key }“ ist { $found }
refused-save-unfinished =
    Der Schlüssel „{ $key }“ fehlt. Willst du nur die Züge angeben, liste ihre Mulden auf, etwa so: 3 6.
refused-save-not-version = { part-key-holds }, muss aber die Zahl 1 sein, ohne Anführungszeichen.
refused-save-not-pit-list = { part-key-holds }, muss aber eine Liste von Muldennummern sein.
refused-save-not-six-counts = { part-key-holds }, muss aber eine Liste von sechs ganzen Zahlen sein.
refused-save-not-count = { part-key-holds }, muss aber eine ganze Zahl sein, ohne Anführungszeichen.
refused-save-not-object = { part-key-holds }, muss aber ein Objekt in geschweiften Klammern sein.
refused-save-not-one-of = { part-key-holds }, muss aber { $choices } sein.

refused-save-format = Das Format ist { $found }, nicht „mancala-game“.
refused-save-rules = Die Regeln sind { $found }, nicht „kalah-6-4“.
refused-save-newer =
    Der Spielstand hat Version { $version } und ist damit neuer als Version 1, die diese App liest.
refused-save-no-such-pit = Zug { $number } ist { $found } und damit keine Mulde von 1 bis 6.
refused-save-empty-pit = Zug { $number } ist nicht möglich: Mulde { $pit } ist leer.
refused-save-game-over = Zug { $number } ist nicht möglich: Das Spiel ist schon vorbei.
refused-save-pit-differs =
    Das Brett hat in Mulde { $pit } { part-side } { $saved }, aber die Züge ergeben dort { $replayed }.
refused-save-store-differs =
    Das Brett hat in der Gewinnmulde { part-side } { $saved }, aber die Züge ergeben dort { $replayed }.

refused-link-no-game = Der Link enthält kein Spiel. Kopiere ihn ganz, auch den Teil nach dem #.
refused-link-too-long = Der Link ist nach dem # länger als die erlaubten { $limit } Byte.
refused-link-cut-short = Der Link ist abgeschnitten. Lass dir den ganzen Link schicken.
refused-link-damaged = Der Link ist beschädigt. Lass ihn dir noch einmal schicken.
refused-link-newer =
    Der Link hat ein neueres Format, als diese App lesen kann (Link-Version { $version }).
refused-link-capitals =
    Der Link wurde in Großbuchstaben umgewandelt, aber Groß- und Kleinschreibung zählt. Lass ihn dir
    noch einmal schicken.
refused-link-two = Darin stecken zwei verschiedene Links. Gib nur einen an.

refused-position-fields = Eine Stellung hat 14 Zahlen, diese aber { $count }.
refused-position-count = Der { $place }. Wert ist { $text } und damit keine ganze Zahl von 0 bis 48.
refused-position-total = Die Zahlen ergeben zusammen { $total } statt 48.
refused-position-rows =
    Die Gruppen stimmen nicht: Erst kommen die sechs Mulden und die Gewinnmulde der Seite am Zug, dann
    die der anderen.
refused-position-or-pits =
    Das kann eine Stellung oder eine Muldenliste sein. Ist es ein Spiel, schreib „bottom:“ davor. Ist
    es eine Stellung, füge sie unter „Analyse“, „Aufbauen“ ein.

refused-not-only-pits =
    Zwischen den Mulden stehen Zugnummern oder Klammern. Gib nur die Mulden an, etwa so: 3 6.
refused-pits-round-the-board =
    Die Mulden sind rund ums Brett durchgezählt, etwa 8 bis 13 für die zweite Seite. Zähl die Mulden
    jeder Seite von 1 bis 6.
refused-no-board = Darin steckt kein einzelnes Brett. Füge es stattdessen unter dem Spiel ein.
refused-backup = Die Sicherung ist beschädigt: Ein Teil fehlt oder wurde verändert.
refused-backup-too-large = Die Sicherung ist größer als die erlaubten { $limit } Byte.
refused-unknown = Das ist weder Spielstand noch Sicherung, Link, Muldenliste oder Stellung.

## Lessons

lesson-sowing = Säen
lesson-sowing-1-prompt =
    Dir gehören die untere Reihe und die große Gewinnmulde rechts. Wer dort mehr Steine sammelt,
    gewinnt. Wähle eine deiner Mulden.
lesson-sowing-1-upright =
    Dir gehören die linke Reihe und die große Gewinnmulde unten. Wer dort mehr Steine sammelt, gewinnt. Wähle eine deiner Mulden.
lesson-sowing-1-praise =
    Das ist Säen: Alle Steine verlassen die Mulde und fallen einzeln, gegen den Uhrzeigersinn.
lesson-sowing-2-prompt =
    Alles hängt davon ab, wo der letzte Stein landet. Lass ihn in deiner Mulde @5 landen.
lesson-sowing-2-nudge = Die war es nicht. Geh mit dem Finger die Reihe entlang, eine Mulde je Stein, und schau, wo du ankommst.
lesson-sowing-2-praise = In Mulde @2 lagen 3 Steine, und sie landeten in @3, @4 und @5.

lesson-extra-turn = Der Extrazug
lesson-extra-turn-1-prompt =
    Landet dein letzter Stein in deiner Gewinnmulde, bist du nochmal dran. Welche Mulde schafft das?
lesson-extra-turn-1-nudge =
    Die war es nicht. Deine Gewinnmulde kommt gleich nach Mulde @6, wie eine Mulde 7.
lesson-extra-turn-1-praise = Deine Gewinnmulde zählt als 7, und @3 + 4 ist 7. So beginnst du auch ein Spiel am besten.
lesson-extra-turn-2-prompt = Noch einmal, mit mehr Trubel auf dem Brett. Hol dir einen Extrazug.
lesson-extra-turn-2-nudge = Die war es nicht. Such eine Mulde, bei der Nummer plus Steine 7 ergibt.
lesson-extra-turn-2-praise = @2 + 5 ist 7. Achte vor jedem Zug darauf.

lesson-chaining = Ketten
lesson-chaining-1-prompt =
    Ein Extrazug kann den nächsten bringen. Hol dir drei nacheinander. Die Reihenfolge zählt.
lesson-chaining-1-nudge =
    Die Kette ist gerissen. Beginne ganz nah an deiner Gewinnmulde, damit kein Zug den nächsten verdirbt.
lesson-chaining-1-praise = Drei Steine geschenkt, und du bist immer noch dran.
lesson-chaining-2-prompt = Hol dir jetzt fünf Extrazüge nacheinander.
lesson-chaining-2-nudge = Die Kette ist gerissen. Immer wenn in Mulde @6 genau ein Stein liegt, säe ihn zuerst.
lesson-chaining-2-praise =
    Fünf nacheinander. Nimm immer zuerst den Extrazug, der deiner Gewinnmulde am nächsten ist.

lesson-capturing = Fangen
lesson-capturing-1-prompt =
    Landet dein letzter Stein in einer leeren Mulde deiner Reihe, fängt er die Steine gegenüber. Fang
    den Haufen mit 8 Steinen.
lesson-capturing-1-nudge = Kein Fang. Deine leere Mulde @3 liegt den 8 gegenüber: Lande dort.
lesson-capturing-1-praise = Neun für deine Gewinnmulde: die 8 und der Stein, der sie gefangen hat.
lesson-capturing-2-prompt = Hier gibt es zwei Fänge. Mach den größeren.
lesson-capturing-2-nudge = Da ist mehr zu holen. Schau, was jeder deiner leeren Mulden gegenüberliegt.
lesson-capturing-2-praise =
    Acht Steine. Läge nichts gegenüber, wäre der letzte Stein einfach liegen geblieben.

lesson-defending = Verteidigen
lesson-defending-1-prompt =
    Auch der Gegner fängt: Seine Mulde ^1 endet in seiner leeren Mulde ^2, gegenüber deinen 6 Steinen.
    Lass ihm keinen Fang.
lesson-defending-1-nudge = Der Gegner kann immer noch fangen. Bring die bedrohten Steine weg.
lesson-defending-1-praise = Gerettet. Die einfachste Abwehr: Säe aus der bedrohten Mulde.
lesson-defending-2-prompt =
    Jetzt sind deine Mulden @3 und @5 bedroht. Verhindere beide Fänge mit einem Zug.
lesson-defending-2-nudge =
    Der Gegner kann immer noch fangen. Säst du Steine in seine Reihe, enden seine Mulden woanders.
lesson-defending-2-praise =
    Gerettet. Säen in seine Reihe füllt leere Mulden, und seine Rechnung geht nicht auf.

lesson-going-round = Rundherum
lesson-going-round-1-prompt =
    Ein großer Haufen reicht ganz ums Brett und überspringt die Gewinnmulde des Gegners. Lande in
    deiner Mulde @2.
lesson-going-round-1-nudge = Die war es nicht. Nur dein größter Haufen kommt ganz herum.
lesson-going-round-1-praise = Deine Gewinnmulde hat einen Stein bekommen, die andere keinen.
lesson-going-round-2-prompt = Eine Runde sind 13 Steine. Nutze das für einen Fang.
lesson-going-round-2-nudge =
    Kein Fang. Bei genau 13 Steinen landet der letzte in der Mulde, die du gerade geleert hast.
lesson-going-round-2-praise = Du hast 7 gefangen. Eine Mulde mit genau 13 fängt immer.

lesson-sweep = Das Abräumen
lesson-sweep-1-prompt =
    Ist eine Reihe leer, endet das Spiel, und jede Seite bekommt den Rest aus ihrer eigenen Reihe. Du
    liegst hinten: Gewinne sofort.
lesson-sweep-1-nudge = Das Spiel geht weiter. Hol dir die letzten Steine des Gegners.
lesson-sweep-1-praise = Du hast 3 gefangen und noch 5 abgeräumt: ein Sieg mit 26:22.
lesson-sweep-2-prompt = Der Gegner hat noch einen Zug. Sorg dafür, dass du gewinnst, wenn er ihn macht.
lesson-sweep-2-nudge = So bekommt der Gegner Steine zum Spielen. Behalte deine in deiner Reihe.
lesson-sweep-2-praise =
    Sein letzter Zug leert seine Reihe, und mit deinen 4 Steinen gewinnst du 25:23.

lesson-reply = Gegenzüge sehen
lesson-reply-1-prompt =
    Stell dir vor dem Säen das Brett nach deinem Zug vor. Eine deiner zwei Mulden lässt den Gegner
    fangen. Säe aus der anderen.
lesson-reply-1-nudge =
    Dein letzter Stein fiel in Mulde ^2 des Gegners und hat von dort aus 5 gefangen. Schau, wo deine
    Steine landen.
lesson-reply-1-praise =
    Gerettet. Frag dich vor jedem Zug, was der Gegner tun kann. Wer einen Zug weiter denkt, gewinnt
    viel öfter.
lesson-reply-2-prompt =
    Mulde ^1 des Gegners zielt auf deine Mulde @5. Weglaufen ist nicht immer sicher: Finde den Zug, der
    keinen Fang zulässt.
lesson-reply-2-nudge =
    Der Gegner hat 5 gefangen. Säe einen Stein in seine Mulde ^1, aber keinen in seine Mulde ^2.
lesson-reply-2-praise = Gerettet. Mulde ^1 des Gegners hat jetzt 2 Steine und trifft nicht mehr.

lesson-chain-capture = Erst Kette, dann Fang
lesson-chain-capture-1-prompt =
    Ein Extrazug leert eine Mulde, und eine leere Mulde kann fangen. Hol dir einen Extrazug und fang
    dann den Haufen mit 7 Steinen.
lesson-chain-capture-1-nudge =
    Der Haufen ist entwischt. Leere zuerst deine Mulde @6: Sie liegt den 7 gegenüber.
lesson-chain-capture-1-praise =
    Mulde @6 brachte einen Extrazug und war dann leer. Mulde @3 endete dort und fing 8 Steine.
lesson-chain-capture-2-prompt =
    Du kannst sofort 4 fangen, aber eine Kette bringt mehr. Hol dir zwei Extrazüge und fang dann den
    Haufen mit 7 Steinen.
lesson-chain-capture-2-nudge =
    Der große Haufen ist weg. Die Reihenfolge zählt: Mulde @4, dann @6 und erst dann @5.
lesson-chain-capture-2-praise =
    Mulde @4, Mulde @6, dann fing Mulde @5 ganze 8 Steine. Such vor dem Fangen nach Extrazügen.

lesson-chain-defence = Ketten stoppen
lesson-chain-defence-1-prompt =
    Auch der Gegner baut Ketten. Seine Mulde ^6 bringt einen Extrazug, dann fängt seine Mulde ^3 deine
    Mulde @1. Lass ihm keinen Fang.
lesson-chain-defence-1-nudge =
    Ein Extrazug, dann 6 Steine gefangen. Bring den Haufen weg, der Mulde ^6 des Gegners gegenüberliegt.
lesson-chain-defence-1-praise =
    Gerettet. Hat der Gegner einen Extrazug, schau dir auch den Zug danach an.
lesson-chain-defence-2-prompt =
    Mulde ^1 des Gegners endet in seiner Gewinnmulde und startet eine Kette von 4 Extrazügen. Verdirb
    sie ihm.
lesson-chain-defence-2-nudge =
    Der Gegner hat die ganze Kette bekommen. Ein Stein mehr in seiner Mulde ^1, und die Anzahl passt nicht.
lesson-chain-defence-2-praise =
    Mit 7 Steinen schießt Mulde ^1 des Gegners über seine Gewinnmulde hinaus. Ein Stein hat die ganze
    Kette gestoppt.

lesson-bait = Köder
lesson-bait-1-prompt =
    Du kannst 3 fangen, aber Mulde ^4 des Gegners zielt auf deine 8 Steine. Was ist wichtiger?
lesson-bait-1-nudge =
    Der Gegner hat 9 gefangen. Ein kleiner Fang ist ein Köder, wenn ein großer Haufen bedroht bleibt.
    Rette deine Mulde @2.
lesson-bait-1-praise = Du hast auf einen Fang von 3 Steinen verzichtet und einen von 9 verhindert.
lesson-bait-2-prompt =
    Mulde ^4 des Gegners zielt auf deine 7 Steine, und du hast zwei Fänge. Finde den, der auch deinen
    Haufen rettet.
lesson-bait-2-nudge =
    Der Gegner konnte fangen. Hol dir den Stein, der auf dich zielt: Er liegt deiner leeren Mulde @3
    gegenüber.
lesson-bait-2-praise = Du hast 2 statt 3 gefangen, aber den Angreifer erwischt. Dein Haufen ist sicher.

lesson-spare-moves = Wartezüge
lesson-spare-moves-1-prompt =
    Der Gegner hat noch 2 Züge. Dann endet das Spiel, und du räumst deine ganze Reihe ab. Warte mit
    kleinen Zügen und gewinne.
lesson-spare-moves-1-nudge =
    Deine Mulde @6 gab dem Gegner Steine und damit mehr Züge. Lass lieber deinen einzelnen Stein durch
    deine Reihe wandern.
lesson-spare-moves-1-praise =
    Du hattest jedes Mal einen Wartezug. So hast du deinen Haufen behalten und 25:23 gewonnen.
lesson-spare-moves-2-prompt =
    Jetzt hat der Gegner noch 3 Züge. Du brauchst also 3 Wartezüge, die in deiner Reihe bleiben. Die
    Reihenfolge zählt.
lesson-spare-moves-2-nudge =
    So fallen deine Steine in die andere Reihe. Zieh immer zuerst den einzelnen Stein, wenn du einen hast.
lesson-spare-moves-2-praise = Mulde @5, Mulde @4, wieder Mulde @5: drei Wartezüge, und du hast 25:23 gewonnen.

lesson-ending = Richtig beenden
lesson-ending-1-prompt =
    Du hast 23 gesammelt, mit 25 gewinnst du. Schaff das und leere deine Reihe, bevor der Gegner dran ist.
lesson-ending-1-nudge =
    So kam der Gegner dran und hat 3 gefangen: unentschieden. Nimm zuerst deinen Extrazug.
lesson-ending-1-praise =
    Deine Reihe ist leer, das Spiel ist aus, und du hast 25:23 gewonnen. Zähl nach, bevor du ein Spiel
    beendest.
lesson-ending-2-prompt =
    Diesmal liegst du hinten. Extrazüge würden deine Reihe leeren und das Spiel beenden. Finde einen
    Weg zum Sieg.
lesson-ending-2-nudge =
    Du hast zu früh Schluss gemacht, und der Gegner hat seine Reihe abgeräumt. Mach einen ruhigen Zug
    und warte, bis ihm die Steine ausgehen.
lesson-ending-2-praise =
    Der letzte Zug des Gegners hat deine Reihe gefüttert. Du hast 7 abgeräumt und 25:23 gewonnen.

lesson-opening = Die Eröffnung
lesson-opening-1-prompt =
    Du beginnst. Der beste Start: erst ein Extrazug, dann die Mulde direkt vor deiner Gewinnmulde.
    Spiel ihn.
lesson-opening-1-nudge = Das war es nicht. Säe aus Mulde @3 für den Extrazug, dann aus Mulde @6.
lesson-opening-1-praise =
    Mulde @3, dann Mulde @6. Kein Start ist besser: Bei perfektem Spiel gewinnst du mit 8 Steinen Vorsprung.
lesson-opening-2-prompt =
    Der Gegner hat so begonnen, und seine Mulde ^2 zielt auf deine Mulde @1. Hol dir einen Extrazug und
    bring dann den Haufen weg.
lesson-opening-2-nudge = Das war es nicht. Säe aus Mulde @2 für den Extrazug, dann aus Mulde @1.
lesson-opening-2-praise = Mulde @2, dann Mulde @1. Dein Haufen ist sicher, und keine Antwort ist besser.
lesson-setting-up = Vorbereiten
lesson-setting-up-1-prompt = Jetzt hast du keinen Extrazug. Säe so, dass du im nächsten Zug drei hast, und hol sie dir dann.
lesson-setting-up-1-nudge = Mulde @6 braucht 1 Stein und Mulde @5 braucht 2. Sorge dafür, und beginne im nächsten Zug mit @6.
lesson-setting-up-1-praise = Mulde @3 brachte nichts, bereitete aber drei Extrazüge vor. Schau, was dir ein Zug hinterlässt.
lesson-setting-up-2-prompt = Einer Drohung entkommt der Gegner, zweien nicht. Ziele auf beide Haufen und fang dann den, der bleibt.
lesson-setting-up-2-nudge = Seine Haufen liegen gegenüber @4 und @6. Lass beide leer, mit je einem einzelnen Stein davor.
lesson-setting-up-2-praise = Mulde @4 zielte auf beide Haufen, und er konnte nur einen retten. Du hast 5 gefangen.

lessons-watch = Schau aufs Brett
lessons-your-go = Drück „Nochmal“ und versuch es selbst.
lessons-keep-going = Du bist immer noch dran. Mach weiter.
lesson-heading = { $title } ({ $step } von { $steps })
lesson-next = Nächste Lektion
lesson-done = geschafft
lesson-show = Zeig es mir
lesson-hand = In deiner Hand: { $stones }
lesson-drop-next = Der nächste Stein landet in { part-place-dat }.
lesson-drop-how = Tippe dorthin.
lesson-drop = Einen legen

## The path, its practice and the openings

next-for-you = Als Nächstes
next-start = Los
next-said = Als Nächstes: { $step }.
next-game = Wende an, was du in dieser Etappe gelernt hast. Du beginnst.
next-lost = Du hast gegen { $level } verloren. Schau, was du anders machen kannst.
next-weakness-last = „{ $theme }“ kam in deinem letzten Spiel vor.
next-weakness = „{ $theme }“ kam in { $games } deiner letzten { $of } Spiele vor.
next-left = In einem Spiel bist du von deiner Eröffnung abgewichen. Versuch die Stellung noch einmal.
next-due = Zuvor verpasst und wieder fällig: { $count }.
next-beyond = Du bist am Ende des Wegs. Nimm es jetzt mit den stärksten Gegnern auf.
stage-title =
    { $stage ->
        [how-to-play] So spielst du
        [chains] Ketten und Fänge
        [reply] Gegenzüge sehen
        [opening] Die Eröffnung
        [setting-up] Vorbereiten
       *[ending] Das Endspiel
    }
stage-purpose =
    { $stage ->
        [how-to-play] Lerne zuerst, wie die Steine wandern und wo sie landen.
        [chains] Extrazüge in der richtigen Reihenfolge führen zu großen Fängen.
        [reply] Wer einen Zug weiter sieht, gewinnt Spiele.
        [opening] Ein paar gelernte Züge geben dir von Anfang an ein besseres Spiel.
        [setting-up] Ein stiller Zug jetzt kann deinen nächsten groß machen.
       *[ending] Knappe Spiele werden mit den letzten Steinen gewonnen.
    }
stage-detail = { $done } von { $all } geschafft · Gegner: { $level }
stage-finished = Geschafft · { $level } besiegt
stage-outgrown = Bestanden, durch deine Siege
step-puzzles = Rätsel: { $title }
step-drill = Übung: { $title }
step-missed = Verpasste Rätsel
step-game = Besiege { $level }
step-review = Rückblick auf dein letztes Spiel
drill-title =
    { $drill ->
        [landing] Abzählen
        [chain] Lange Ketten
       *[threat] Drohungen
    }
quiz-ask =
    { $quiz ->
        [landing] Wo landet er?
        [chain] Finde die längste Kette
        [threat] Was kann er fangen?
       *[opening] Welche Mulde jetzt?
    }
quiz-right = Richtig!
quiz-yes = Genau.
quiz-missed = Nicht ganz
quiz-landing = Stell dir vor, du säst Mulde { $pit }. Tippe dorthin, wo der letzte Stein landet.
quiz-landing-theirs = Jetzt sät der Gegner seine Mulde { $pit }. Tippe dorthin, wo der letzte Stein landet.
quiz-landing-missed = Nicht dort. Zähl mit, ein Stein je Mulde. Wer sät, legt einen in die eigene Gewinnmulde, aber keinen in die fremde.
quiz-chain = Die richtige Reihenfolge bringt { $turns } Extrazüge nacheinander. Säe sie.
quiz-chain-missed = So wird die Kette kürzer. Versuch zuerst den Extrazug, der deiner Gewinnmulde am nächsten ist.
quiz-chain-answer = Diese Reihenfolge bringt { $turns } Extrazüge, und keine bringt mehr.
quiz-threat = Der Gegner ist dran. Tippe auf die eine deiner Mulden, die er fangen kann.
quiz-threat-after = Stell dir vor, du säst Mulde { $pit }. Dann kann der Gegner eine deiner Mulden fangen. Tippe auf sie.
quiz-threat-missed = Die nicht. Wo endet jede seiner Mulden? Auch ein Extrazug leert eine Mulde.
quiz-opening = Nimm die Eröffnungsregeln, oder was du auswendig gelernt hast.
quiz-opening-missed = Mehrere Mulden können gut sein, doch zum Lernen ist es eine andere. Diese Stellung kommt wieder.
openings = Eröffnungen
openings-first = Wie fange ich an?
openings-second = Der Gegner begann. Was nun?
opening-to-learn = Merk dir Mulde { $pit }.
opening-rule-extra-turn = Nimm den Extrazug, der deiner Gewinnmulde am nächsten ist.
opening-rule-capture = Ohne Extrazug: Mach deinen größten Fang.
opening-rule-rescue = Gibt es nichts zu holen, bring den bedrohten Haufen weg.
opening-rule-last-pit = Gibt es nichts zu holen oder zu retten, säe die Mulde, die deiner Gewinnmulde am nächsten ist.
opening-no-rule = Hier hilft keine Regel: Lerne sie auswendig.
repertoire-title =
    { $seat ->
        [first] Eröffnung als Erster
       *[second] Eröffnung als Zweiter
    }
repertoire-rules = Nimm die erste Regel, die passt. So findest du in { $by_rule } der { $all } Stellungen unten die richtige Mulde.
repertoire-test = Frag mich ab
repertoire-known = Gelernte Stellungen: { $known } von { $all }
repertoire-note = Keine dieser Mulden verspielt einen Sieg oder ein Unentschieden: Das ist bewiesen. Eine andere gewinnt vielleicht höher, doch mit diesen ließ es sich in Simulationen besonders leicht weiterspielen.
repertoire-start = Zu Beginn
repertoire-after = Nach
repertoire-by-heart = auswendig
explorer-ask = Wie hat er begonnen?
explorer-choose = Wähle den ersten Zug des Gegners, oder säe ihn auf dem Brett.
explorer-so-far = Bisher: { $turns }.
explorer-best = Bei bestem Spiel ist keine Mulde besser.
explorer-theirs = Wähle seine Mulde. Das sind seine Ergebnisse.
explorer-proven = Bei bestem Spiel
explorer-simulated = Siege, simuliert
explorer-result = { part-result }
explorer-shares = In simulierten Spielen: { $won } % gewonnen, { $drawn } % unentschieden.
explorer-note = „Bei bestem Spiel“ ist bewiesen. Die Balken sind simuliert, keine Spiele von Menschen: { $games } je Mulde, zwischen Spielern, die den Gegenzug sehen und jedes zwanzigste Mal zufällig säen. Der blasse Teil sind Unentschieden.
percent = { $share } %

## The document and the guide below the game. These are drawn when the page is built.

guide-title = Mancala: Kalaha spielen und lernen
guide-description =
    Spiele Mancala (Kalaha) gegen den Computer oder mit Freunden, mit Lektionen, Tipps und exaktem
    Rückblick. Kostenlos, privat und offline.
guide-app-description = Spiele und lerne Kalaha, mit einem exakten Löser als Gegner und Trainer.
guide-no-scripts =
    Das Spiel braucht JavaScript, und das ist ausgeschaltet. Die Regeln unten kannst du trotzdem lesen.
guide-no-wasm =
    Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu. Die Regeln unten
    kannst du trotzdem lesen.
guide-stopped =
    Etwas ist schiefgegangen, und das Spiel wurde angehalten. Lade die Seite neu, um beim letzten
    gespeicherten Zug weiterzuspielen.
guide-too-old =
    Dieser Browser ist zu alt für das Spiel, oder WebAssembly ist ausgeschaltet. Die Regeln unten
    kannst du trotzdem lesen.
guide-from-file =
    Browser können das Spiel nicht aus einer Datei starten. Leg diesen Ordner auf einen Webserver oder
    starte das Programm mancala. Die Regeln unten kannst du trotzdem lesen.
guide-no-files =
    Die Dateien des Spiels wurden nicht gefunden. Nennt die Adresse dieser Seite einen Ordner, hänge
    ein / an. Lade sonst die Seite neu.
guide-preview = Ein Mancala-Brett aus Holz mit bunten Steinen, mitten im Spiel

## In these, text between two asterisks is *bold*, and text between two backticks is a `key`.

guide-rules = Die Regeln
guide-rules-board =
    { "*" }Das Brett.* Jede Seite hat sechs Mulden, in Särichtung nummeriert, und nach Mulde @6 eine
    Gewinnmulde. Am Anfang liegen in jeder der kleinen Mulden 4 Steine, zusammen 48.
guide-rules-sowing =
    { "*" }Säen.* Leere eine deiner Mulden und verteile ihre Steine einzeln gegen den Uhrzeigersinn in
    die Mulden beider Reihen und in deine Gewinnmulde. Die andere Gewinnmulde überspringst du.
guide-rules-extra-turn =
    { "*" }Extrazug.* Landet der letzte Stein in deiner Gewinnmulde, bist du nochmal dran – sooft das
    passiert.
guide-rules-capture =
    { "*" }Fangen.* Landet der letzte Stein in einer leeren Mulde deiner Reihe und liegen gegenüber
    Steine, kommt er mit ihnen in deine Gewinnmulde. Liegt nichts gegenüber, bleibt er liegen.
guide-rules-end =
    { "*" }Das Ende.* Sobald eine Reihe leer ist, räumt jede Seite die restlichen Steine ihrer Reihe in
    die eigene Gewinnmulde ab. Wer dort mehr hat, gewinnt; 24:24 ist unentschieden.

guide-landing = Wo landet der letzte Stein?
guide-landing-own = { "*" }Bis 6:* in deiner Mulde mit dieser Nummer.
guide-landing-store = { "*" }7:* in deiner Gewinnmulde, und du bist nochmal dran.
guide-landing-other = { "*" }8 bis 13:* in der anderen Reihe. Zieh 7 ab, dann hast du die Muldennummer.
guide-landing-round = { "*" }14 oder mehr:* Es geht ganz herum. Zieh 13 ab und lies noch einmal nach.
guide-landing-how = Zähl die Nummer der Mulde und ihre Steine zusammen.
guide-landing-facing =
    Gegenüberliegende Mulden ergeben zusammen 7: Deine Mulde @2 liegt Mulde ^5 des Gegners gegenüber.
    Eine Mulde mit genau 13 Steinen endet in sich selbst und fängt immer.

guide-advice = Erste Tipps
guide-advice-open = Wenn du beginnst, säe aus Mulde @3 und dann aus Mulde @6. Keine Eröffnung ist besser.
guide-advice-chains =
    Nimm den Extrazug, der deiner Gewinnmulde am nächsten ist. In neun von zehn Fällen gibt es keinen
    besseren Zug.
guide-advice-threats =
    Stell dir vor dem Säen die ganze Antwort der anderen Seite vor. Wer das tut, gewinnt gegen sonst
    gleich starke Gegner sieben von zehn Spielen.
guide-advice-captures =
    Hast du keinen Extrazug, nimm einen Fang von 5 oder mehr Steinen. Nimm auch einen kleineren, außer
    er lässt der anderen Seite einen größeren.
guide-advice-hoard =
    Hat die andere Reihe nur noch drei Steine und gibt es nichts zu fangen, dann warte: Mach von den
    Zügen, die in deiner Reihe bleiben, den, der deiner Gewinnmulde am nächsten ist. Vorher bringt
    Horten wenig.

guide-mistakes = Typische Fehler
guide-mistakes-store = { "*" }In die andere Gewinnmulde säen.* Sie wird immer übersprungen.
guide-mistakes-empty =
    { "*" }Fangen, obwohl gegenüber nichts liegt.* Dann bleibt dein letzter Stein, wo er gelandet ist.
guide-mistakes-sweep =
    { "*" }Die abgeräumten Steine der leeren Seite geben.* Sie gehören der Seite, in deren Reihe sie
    liegen.
guide-mistakes-boxes =
    { "*" }Steht es in deiner Anleitung anders?* Bei den letzten beiden Punkten weichen manche Spiele tatsächlich ab. Wenn ihr euch darauf geeinigt habt, ist es kein Fehler.

guide-controls = Die Bedienung
guide-controls-sow =
    { "*" }Säen:* Klicke oder tippe auf eine Mulde oder auf den Knopf daneben, der ihre Anzahl zeigt.
guide-controls-preview =
    { "*" }Vorschau,* wo der letzte Stein landen würde: Zeig mit der Maus auf eine Mulde, setz den Fokus
    darauf oder halte sie gedrückt.
guide-controls-marks =
    { "*" }Ein gestrichelter Ring* zeigt, wo der letzte Zug begann, und ein Punkt, wo er endete. Die Schildchen
    zeigen Gewinn und Verlust. „Letzten Zug zeigen“, der runde Pfeil, zeigt ihn noch einmal und sagt ihn an.
guide-controls-coach =
    { "*" }„Tipp“* stellt erst eine Frage und nennt dann die Mulde und den Grund. „Analyse“ zeigt, was
    jede Mulde wert ist, in diesem Spiel oder in jeder Stellung, die du aufbaust.
guide-controls-files =
    { "*" }„.json speichern“ und „Kopieren“* holen das Spiel aus der Seite heraus, und „Teilen“ erstellt
    einen Link. „.json laden“ und „Spielstand einfügen“ holen ein Spiel herein.

guide-keyboard = Tastatur und Screenreader
guide-keyboard-board =
    Das Brett ist ein einziger `Tab`-Stopp. Mit den Pfeiltasten bewegst du dich darauf, mit `Enter` oder
    der `Leertaste` säst du.
guide-keyboard-digits =
    Die Tasten `1` bis `6` säen aus der jeweiligen Mulde. Du kannst sie in den Optionen ausschalten.
guide-keyboard-reading =
    Im Lesemodus belegt ein Screenreader Ziffern und Pfeiltasten selbst, darum brauchen diese Kürzel
    den Fokusmodus. Die sechs Knöpfe funktionieren in jedem Modus und reichen für ein ganzes Spiel.
guide-keyboard-speech =
    Jeder Zug wird angesagt, und direkt hinter dem Brett steht die ganze Stellung als Satz.

guide-examples = Vier Beispiele
guide-example-extra-turn = Ein Extrazug
guide-example-capture = Ein Fang
guide-example-round = Rundherum
guide-example-sweep = Das Abräumen
guide-example-stores =
    Deine Gewinnmulde wächst von { $was } auf { $is }, die andere { $changes ->
        [yes] von { $other_was } auf { $other_is }
       *[no] bleibt bei { $other_was }
    }.
guide-before = Vorher
guide-after = Nachher

guide-answers = Fragen und Antworten
guide-ask-play = Wie spiele ich?
guide-answer-play =
    Wähle eine Mulde in deiner Reihe. Ihre Steine werden einzeln gegen den Uhrzeigersinn verteilt, und
    was in deine Gewinnmulde fällt, gehört für immer dir. Hast du am Ende mehr als 24, gewinnst du. Die
    Lektionen zeigen dir alles in etwa fünf Minuten.
guide-ask-capture = Wann fange ich Steine?
guide-answer-capture =
    Wenn dein letzter Stein in einer leeren Mulde deiner Reihe landet und gegenüber Steine liegen.
    Diese Steine und deiner kommen in deine Gewinnmulde, und dein Zug ist zu Ende.
guide-ask-apps = Ist das das Mancala aus den Handy-Apps?
guide-answer-apps =
    Es ist das Spiel, das dort meist Capture-Modus heißt; Einzelheiten wie die Steine am Anfang können abweichen. Im Avalanche-Modus (Lawine) wird weitergesät, wenn der letzte Stein in einer gefüllten Mulde landet. Das ist kein Fehler, sondern ein eigenes Spiel, und wird hier nicht gespielt.
guide-ask-empty = In meiner Anleitung fängt man auch, wenn gegenüber nichts liegt. Ist das falsch?
guide-answer-empty =
    Nein. Nach manchen Anleitungen kommt der letzte Stein aus deiner leeren Mulde auch dann in die Gewinnmulde, wenn gegenüber nichts liegt. Hier gilt das nicht: Der Stein bleibt liegen. Der beste Zug kann dadurch ein anderer sein, also gelten Tipps und Analyse nur für die Regel hier.
guide-ask-strength = Wie stark ist der Computer?
guide-answer-strength =
    Es gibt neun Gegner, von „Neuling“ für kleine Kinder bis „Perfekt“, und jeder schlägt den
    nächstschwächeren in etwa drei von vier Spielen. „Leicht“ denkt eine Aussaat voraus und spielt in
    einem Drittel der Fälle zufällig, „Mittel“ denkt vier Aussaaten voraus und „Schwer“ acht. „Experte“
    schätzt die Stellung aus Erfahrung ein. Die anderen übersehen Dinge, so wie Menschen. Alle außer
    „Perfekt“ sind zu schlagen, egal wer beginnt. „Perfekt“ spielt Züge, die nachweislich das beste
    Ergebnis halten. Beginnt „Perfekt“, ist kein Sieg für dich möglich; beginnst du, kannst du gewinnen,
    aber nur mit makellosem Spiel. Findet „Perfekt“ nicht rechtzeitig einen Beweis, wird dir das gesagt.
guide-ask-two = Kann man zu zweit spielen?
guide-answer-two =
    Ja. Tippe über dem Brett auf den Gegner. Bei „Freund“ teilt ihr euch dieses Gerät: Spieler 1 hat die
    vordere Reihe, Spieler 2 die hintere. Bei „Freund per Link“ spielt ihr auf euren eigenen Geräten und
    schickt euch nach jedem Zug einen Link.
guide-ask-first = Wer beginnt?
guide-answer-first =
    Das bestimmst du: Tippe auf den Gegner, dann auf „Wer beginnt“. Vor dem ersten Zug gilt die Änderung
    sofort, danach erst ab „Neues Spiel“. Wer beginnt, ist im Vorteil und gewinnt mit 8 Steinen
    Vorsprung, wenn beide perfekt spielen. „Fairer Start“ gleicht das aus, mit ein paar vorgegebenen
    Aussaaten, die zum Unentschieden führen.
guide-ask-saving = Wird mein Spiel gespeichert, und kann ich Züge zurücknehmen?
guide-answer-saving =
    Das Spiel wird nach jedem Zug in diesem Browser gespeichert, zusammen mit deinen früheren Spielen.
    Mit „.json speichern“, „Kopieren“ und „Teilen“ nimmst du es mit. Ein Browser kann Gespeichertes
    löschen, und die App auf dem Home-Bildschirm eines iPhones startet leer: Mit „Alles sichern“
    überträgst du alles. Gegen den Computer springt „Zug zurück“ direkt vor deine letzte Aussaat; zu
    zweit nimmt es eine Aussaat zurück.
guide-ask-losing = Warum habe ich verloren?
guide-answer-losing =
    Drück „Rückblick“. Er zeigt bis zu drei Momente, die dich am meisten gekostet haben: was schiefging,
    einen besseren Zug und beides auf dem Brett vorgespielt. Dann versuchst du es dort noch einmal.
    „Alle Züge“ bewertet jeden Zug exakt. Willst du rechtzeitig von einem schwachen Zug erfahren, tippe
    auf den Gegner und schalte „Warne mich“ ein.
guide-ask-puzzles = Wie werde ich besser?
guide-answer-puzzles =
    Denk einen Zug weiter. Genau das übst du unter „Rätsel“: mit täglich einem neuen,
    weiteren auf deiner Stufe und den Fehlern aus deinen eigenen Rückblicken.
guide-ask-devices = Geht es auch mit Tastatur oder auf dem Handy?
guide-answer-devices =
    Beides, und auch mit Screenreader: Schau oben bei der Bedienung nach. Auf dem Handy kannst du die
    Seite zum Startbildschirm hinzufügen. Nach dem ersten Besuch läuft sie auch ohne Netz.
guide-ask-privacy = Wird irgendetwas irgendwohin gesendet?
guide-answer-privacy =
    Nein. Die Seite lädt nur ihre eigenen Dateien und hat weder Konten noch Werbung oder Tracking. Ein
    geteiltes Spiel steckt in dem Teil des Links, den Browser nie an einen Server senden.
guide-ask-oware = Was unterscheidet Kalaha von Oware?
guide-answer-oware =
    Mancala ist eine Familie von Spielen, und dieses hier ist Kalaha. Bei Oware wird nicht in die
    Gewinnmulden gesät, und es gibt keine Extrazüge. Du fängst auf der Seite des Gegners, wenn dein
    letzter Stein eine Mulde auf zwei oder drei Steine bringt.
guide-ask-congkak = Und von Congkak?
guide-answer-congkak =
    Congkak hat meist sieben Mulden pro Seite mit je sieben Steinen. Landet der letzte Stein in einer
    Mulde, in der schon Steine liegen, nimmst du alle auf und säst weiter. So kann ein Zug mehrere
    Runden ums Brett gehen.
