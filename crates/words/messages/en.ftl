### Every word on the page, in Fluent (https://projectfluent.org).
###
### docs/languages.md tells how to translate it. Attributes and functions are not supported.

## The players
##
## $who and $owner are players. Each prints as one of the names below, and selects as "you",
## "computer", "friend", "opponent" or anything else.

name-you = You
name-computer = Computer
name-friend = Your friend
name-opponent = Opponent
name-player-1 = Player 1
name-player-2 = Player 2
name-bottom = Bottom
name-top = Top
name-left = Left
name-right = Right

part-who =
    { $who ->
        [you] you
        [computer] the computer
        [friend] your friend
        [opponent] the opponent
       *[named] { $who }
    }
part-whose =
    { $who ->
        [you] your
       *[named] { part-who }’s
    }
part-whose-opening =
    { $who ->
        [you] Your
       *[named] { $who }’s
    }
part-s =
    { $who ->
        [you] { "" }
       *[named] s
    }
part-owners =
    { $owner ->
        [you] your
        [computer] the computer’s
        [friend] your friend’s
        [opponent] the opponent’s
       *[named] { $owner }’s
    }
part-other =
    { $owner ->
        [you] you
        [computer] the computer
        [friend] your friend
        [opponent] the opponent
       *[named] { $owner }
    }
part-other-s =
    { $owner ->
        [you] { "" }
       *[named] s
    }
# $place is a pit's number, or 0 for the store.
part-place =
    { part-owners } { $place ->
        [0] store
       *[pit] pit { $place }
    }
part-stones =
    { $stones } { $stones ->
        [one] stone
       *[other] stones
    }
part-moves =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    }

# Two sentences, one after the other.
sentences = { $first } { $second }
# A headline, read aloud as a sentence.
as-sentence = { $headline }.
# Two short facts in a row.
comma-pair = { $first }, { $second }

## The board

app-name = Mancala
board = Board
game = Game
# About six letters fit. So that voice control works, pit-name must hold it, and then the count.
pit-label = pit { $pit }
pit-name = { $who }, pit { $pit }, { part-stones }
store-name = { $who }, store, { part-stones }
six-buttons = Sow a pit
store-count = { $who }: { $stones }
legal-pits = Legal pits { $pits }
game-over = Game over
stone-total = { part-stones }
whole-row = { part-whose-opening } pits 1 to 6 hold { $counts }, and the store { $store }.
whole-total = { part-stones } in all.
messages = What is happening
plate-by-link = By link
plate-rung = { $rung } of { $rungs }
plate-wins = Games won: { $wins }
plate-named-wins = { $who } · games won: { $wins }
match-score = Match: { $first } { $own }, { $second } { $theirs }
plate-goal =
    { $who ->
        [you] { $stones } more to win
       *[named] { $who }: { $stones } more to win
    }
plate-safe =
    { $who ->
        [you] You have enough to win
       *[named] { $who } has enough
    }

moment-again =
    { $run ->
        [1] Extra turn!
       *[chain] Extra turn ×{ $run }!
    }
moment-capture = Capture! +{ $total }
moment-sweep = Final sweep +{ $stones }

# A pit's place in a chain of sowings.
mark-sown =
    { $number ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[later] { $number }th
    }
mark-played = played
mark-would-land = lands
mark-hint = hint
mark-drop-here = here
mark-best = best
mark-better = better
mark-at-risk = at risk
# An arrow on the board, for those who cannot see it. $lands says where its last stone falls.
arrow-good = An arrow suggests { part-whose } pit { $pit }. { $lands }.
arrow-bad = An arrow warns of { part-whose } pit { $pit }. { $lands }.

## Turns and sowings

turn = { part-whose-opening } turn
turn-again = { turn } again
result-draw = A draw, { $stones }–{ $stones }
result-win = { $who } win{ part-s } { $more }–{ $fewer }
ending-draw = Nothing between the two stores.
ending-drawn = A draw
ending-winner =
    { $who ->
        [you] You win!
       *[named] { $who } wins
    }
ending-beaten = You beat { $level }!
ending-first = For the first time!
ending-win = By { part-stones }. Well played!
ending-close-loss = Only { part-stones } in it. So close!
ending-loss = Good try. Another game?
ending-flawless = You played flawlessly. From that start, the game could not be saved.
ending-next = Try { $level } next
ending-play = Play { $level }
ending-go-second = Try going second
ending-fair-start = Try a fair start
ending-looking = Looking for the moment that mattered…
thinking = Computer is thinking…
thinking-longer = Computer is still thinking…
sowing-now = { $who } sow{ part-s } pit { $pit }
sowed = { $who } sowed pit { $pit }
sowed-plain = { sowed }, ending in { part-place }.
sowed-again = { sowed } and earned an extra turn.
# The $facing pit is $owner's.
sowed-capture =
    { sowed } and captured { $total }: 1 from { part-whose } pit { $landing } and { $taken } from
    { part-owners } pit { $facing }.
part-brief =
    { $who } sowed { $count ->
        [one] pit { $pits }
       *[other] pits { $pits } in a row
    }
brief-plain = { part-brief }.
brief-again = { part-brief } and earned an extra turn.
brief-capture =
    { part-brief } and captured { $total }, from pit { $landing } and { part-owners } pit { $facing }.
sweep = The final sweep put { $stones } in { part-whose } store.
preview-plain = Lands in { part-place }
preview-capture = { preview-plain }: captures { $total }
preview-again = { preview-plain }: extra turn
preview-over = { preview-plain }: game over

obstacle-empty = Pit { $pit } is empty.
obstacle-over = The game is over.
obstacle-travelling = Wait for the stones to settle.
obstacle-turn = It is { part-whose } turn.
obstacle-row = That is { part-whose } row.
obstacle-on-show = Use the buttons below to go on.
obstacle-held = Holding only previews. Tap to sow.

log = Move log
log-heading = Moves
log-moves = Moves so far
log-empty = No moves yet.
log-again = extra turn
log-given = fair start
log-capture = captured { $total }
log-sweep = final sweep: { $stones } to { part-who }

## Playing

undo = Undo
new-game = New game
play-again = Play again
repeat-turn = Repeat last turn
review = Review
learn = Learn
puzzles = Puzzles
analysis = Analysis
you = You
rules = Rules
rules-detail = With examples and answers
navigation = Screens
play = Play
back = Back
done = Done
skip = Skip
back-to-game = Back to game
close = Close
cancel = Cancel
try-again = Try again
next = Next
reload = Reload

said-new-game = New game.
said-back-in-game = Back in your game.
said-nothing-to-undo = There is no move of yours to undo.
said-undone =
    Undid { $moves } { $moves ->
        [one] sowing
       *[other] sowings
    }.
said-overtaken = The game moved on in another tab.
opening-help = Choose a pit to sow. The fuller store wins.
welcome = Tap one of your pits to sow it.
welcome-goal = Mancala: get 25 stones into your store.
welcome-accept = Start the lessons
welcome-decline = No thanks

## Settings

opponent = Opponent
play-against = Play against
against-computer = Computer
against-friend = A friend
against-followed = On another board
against-link = A friend by link
against-link-note = After each turn you send your friend a link. No account or server is involved.
computer-level = Computer level
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-perfect = Perfect
level-novice = Novice
level-casual = Casual
level-steady = Steady
level-strong = Strong
level-expert = Expert
level-novice-note = Novice is for a small child. It often grabs its biggest pile, and misses most captures.
level-casual-note = Casual takes what it sees, sometimes miscounts, and seldom thinks of your reply.
level-steady-note = Steady usually checks your reply, but often misses a chain of extra turns.
level-strong-note = Strong looks three or four whole turns ahead, and now and then miscounts.
level-expert-note =
    Expert looks a few sowings ahead, and judges the board by what it has learned. It can misjudge.
level-easy-note = Easy looks one sowing ahead and often plays at random. It can be beaten.
level-medium-note = Medium looks four sowings ahead. It can be beaten.
level-hard-note = Hard looks eight sowings ahead. It can still be beaten.
level-perfect-note =
    Perfect plays proven moves. Sowing first it cannot be beaten; sowing second it can, by flawless
    play. When losing, it holds on and sets traps. From a fair start, a draw is a feat.
level-stand-in = The solver is not running, so Expert is standing in.
sows-first = Sows first
fair-start = Fair start
fair-start-why = Going first is a big advantage. This evens it out.
fair-start-note = A fair start: the first few sowings are given, and with best play they lead to a draw.
rematch = Rematch, with sides swapped
choice-waits = Your choice takes effect when you press New game.
change-level = Go on with this game against { $level }
name-field = { $who }’s name
friend-name-field = Your friend in this game (the name stays on this device)
face-to-face = Sit face to face
take-turns = Take turns to sow first
friend-hints = Allow hints
reset-match = Start the match again

preferences = Preferences
language = Language
# This file's language, as its speakers write it. Every language's picker shows it.
guide-language-name = English
# Name this file's language.
said-language = The page is now in English.
language-note = The translations are model-made, and not checked by native speakers.
notice-language-failed = That language could not be fetched. Check your connection.
colours = Colours
colours-system = Automatic
colours-light = Light
colours-dark = Dark
sound = Sound
upright = Board upright
vibration = Vibration
sowing-speed = Sowing speed
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
landing-preview = Landing preview
shortcuts = Keys 1 to 6 sow

## Keeping and sharing

keep-and-share = Keep and share
share = Share
save = Save .json
copy = Copy
copy-pits = Copy the list of pits
load = Load .json
paste = Paste a saved game
paste-field = Saved game, link, list of pits or position
paste-submit = Load pasted game
kept = saved in this browser
not-kept = Not saved: this browser’s storage is full or blocked.
not-kept-save = Save a backup
send-link = Send the link
send-again = Send the link again
send-waiting = Waiting for a link back.
send-sentence = Mancala: { $sentences }
send-played =
    I sowed { $count ->
        [1] pit
       *[more] pits
    } { $pits }{ $total ->
        [0] { "." }
       *[some] , and captured { $total }.
    }
send-score = I have { $own }, you have { $theirs }.
send-over = The game is over: { $own } to me, { $theirs } to you.
send-invitation = Shall we play?
send-your-turn = Your turn!
send-turn = Now send the link. Your friend plays and sends one back.
send-result = Send the link, so that your friend sees how it ended.
loopback = At this address, a link works only on this device.

everything = Back up or move everything
everything-help =
    One file holds your games, record, puzzles, lessons and preferences. Bring it into another
    browser or the home-screen app, and it is added to what is there.
everything-save = Save everything
everything-load = Bring it in
backup-merged = The backup is brought in. New games: { $games }. New results: { $results }.
backup-unreadable = Entries that could not be read: { $unreadable }. Keep the file.
backup-not-stored = Nothing was brought in: this browser’s storage is full or blocked. Keep the file.
backup-partial = The backup lacks any older games and results, as the browser would not open them. No file?
archive-unreadable = The browser would not open your older games and results, so only the newest are shown.
chore-import = Bringing in the backup…
chore-read = Reading your games…
wiped-weekly = This browser deletes your games if you stay away for a week.
wiped-when-full = This browser may delete your games if the device runs out of space.
safeguard = An app on the home screen keeps them:
safeguard-save = Press “Save everything”.
safeguard-install = In the browser’s Share menu, choose “Add to Home Screen”, or on a Mac “Add to Dock”.
safeguard-load = The app starts empty. Open it, go to You, press “Bring it in” and pick the file.
backup-rating = Your puzzle rating went from { $old } to { $new }, as the file’s rests on more puzzles.
games-count = Your games ({ $count })
games-waiting = Waiting for you ({ $count })
games-none = Every game that you play is kept here until you remove it.
games-lost = You lost { $own }–{ $theirs }
games-unfinished = Unfinished
games-summary = { $opponent } · { $state }
games-unstored = Kept only until this page is closed
games-resume = Resume
games-more = Show older games
games-remove = Remove
games-clear = Remove all
unreadable-values =
    { $count ->
        [one] One stored value cannot be read as a game.
       *[other] { $count } stored values cannot be read as games.
    }
unreadable-clear = Clear unreadable data
record = Your record
record-beaten = Opponents beaten
record-seats = going first, and second
record-key = Won–drawn–lost
going-first = Going first
going-second = Going second
record-tally =
    Won { $won }{ $helped ->
        [0] { "" }
       *[some] { " " }({ $helped } with help)
    }, drew { $drawn }, lost { $lost }.
record-note =
    Games against the computer count here if you play them from the start on this device. “With help”
    means Undo, a hint, a warning or analysis.
record-themes = What the coach finds most
trend = Stones given away in a game
trend-change = Over { $games } reviewed games: about { $earlier } at first, and { $later } lately.
record-commonest = Most often: { $theme }
record-theme =
    { $theme }: { $times ->
        [1] once
       *[more] { $times } times
    }
record-clear = Clear record

## Notices, and the buttons in them

notice-loaded = Game loaded: { part-moves }.
notice-link-opened = Game opened from a link: { part-moves }.
notice-resumed = Game resumed: { part-moves }.
notice-abandoned = Your unfinished game is kept under “You”.
notice-removed = A game is removed, with its result.
notice-put-back = The game is back in the list.
notice-downloaded = Look for { $name } in your downloads. No file?
notice-same-game = That link holds the game that is already on your board.
notice-invited = A friend has asked you to play Mancala. Tap one of your pits, then send the link back.
notice-old-link = That is an old link of another of your games.
notice-undone-after-sending =
    Your friend already has the move that you took back. Tell them, and send a new link.
notice-own-link = That is your own link, for your friend to open. Its game is on your board.
notice-earlier-turn = That looks like an earlier turn of the game on your board.
notice-other-moves = That link has other moves than your copy of its game.
notice-not-loaded = Nothing was loaded. { $cause } The game on the board is unchanged.
notice-file-unreadable = The browser could not read the file.
notice-not-a-position = That is not a position. { $cause }
notice-unknown-address = That address leads nowhere in this release, so here is your game.
notice-unreadable =
    The game stored in this browser cannot be read. { $cause } It is set aside, untouched.
notice-json-copied = It is copied. Paste it anywhere to keep it.
notice-pits-copied = The list of pits is copied.
notice-link-copied = The link is copied.
notice-link-shared = The link is shared.
notice-not-shared = The link was not sent.
notice-copy-link = Copy the link
notice-copy-by-hand = The clipboard is not available. The text is selected below: copy it from there.
notice-text = Text to copy
notice-confirm-clear = Remove all your games for good, with their results? The game on the board stays.
notice-cleared = Your games are removed.
notice-confirm-clear-record = Clear your record for good? Your games stay.
notice-record-cleared = Your record is cleared.
notice-confirm-clear-unreadable = Clear the unreadable data for good?
notice-unreadable-cleared = The unreadable data is cleared.
notice-retry-done = That was the last of the { $moves } moves to retry.
notice-estimated = Perfect found no proof in its time, so this move was its best estimate.
notice-no-book =
    The opening book could not be fetched. Play goes on, but early moves take longer to prove.
notice-levels-broken = The computer cannot think in the background here. Play goes on without that.
part-without-solver = Play goes on, with Expert standing in for Perfect, and without the coach.
notice-solver-broken = The solver could not be started. { part-without-solver }
notice-no-memory = This device refused the memory that the solver needs. { part-without-solver }
new-release = A new version is ready.

offer-go-back = Back to your earlier game
offer-learn = Learn to play first
offer-open-game = Go to that game
offer-put-back = Put it back
offer-safeguard = Keep them safe
offer-copy-instead = Copy it instead
offer-open-anyway = Open it anyway
offer-other-side = Play the other side
offer-save-unreadable = Save it as a file
offer-clear = Yes, clear them
offer-clear-unreadable = Yes, clear it

## The coach
##
## $result is what a pit leads to, and $by is the margin in stones.

part-result =
    { $result ->
        [win] wins by { $by }
        [win-at-least] wins by at least { $by }
        [draw] draws
        [loss] loses by { $by }
        [loss-at-least] loses by at least { $by }
        [draw-at-least] at least draws
        [draw-at-best] at best draws
       *[unproven] is not proven yet
    }
part-from =
    { $from ->
        [win] a win
        [draw] a draw
       *[loss] a loss
    }
part-to =
    { $to ->
        [win] a win
        [draw] a draw
       *[loss] a loss
    }

hint = Hint
hint-show-pit = Show pit
hint-none = There is no move of yours to hint at now.
working = Working it out…
solver-unavailable = The solver is not running, so nothing more can be proven.
withheld = Hints are off in this game, so its answers wait until it is over.

# $pits is one pit's number, or several in the order sown. It selects as "one" or "several".
pits-then = { $first }, then { $last }
part-pits =
    { $pits }{ $pits ->
        [one] { "" }
       *[several] ,
    }
part-extra-turns =
    { $again ->
        [1] an extra turn
       *[more] { $again } extra turns
    }
# What a turn gains, as a noun. $pit captures, or else begins the extra turns.
gain-capture = a capture of { $total } by pit { $pit }
gain-chain-capture = { part-extra-turns } and a capture of { $total } by pit { $pit }
gain-chain = { part-extra-turns }, starting with pit { $pit }

question-threat =
    { part-whose-opening } pit { $victim } is in danger: { part-owners } pit { part-pits } would
    capture { $total }. Can you stop that, or gain more?
question-threat-round =
    Pit { $pit } can go round the board and capture { $total } at pit { $victim }, which is empty now. Can you stop that, or gain more?
question-order = More than one pit earns an extra turn. Which would spoil the other?
question-extra-turn = Can you find an extra turn? What would it let you do next?
question-capture = Can you find a capture? What could { part-other } do in reply?
question-ending = Few stones are left. Whose row will run empty first?
question-reply = Picture each pit sown. What could { part-other } do next?

## Why a pit is best. Each is true of it, and of no weaker pit. $who is to move.

reason-only-move = It is the only move.
reason-all-equal = Every pit does equally well here.
reason-takes = No weaker pit stores as much this turn: { $stored }, with { $gain }.
reason-captures = It captures { $total }, more than any weaker pit.
reason-extra-turn = It earns an extra turn.
reason-nearest-extra-turn = It earns an extra turn, and the one nearer the store should go first.
reason-guards =
    It leaves { $most ->
        [0] no capture
       *[some] only a capture of { $most }
    }. After a weaker pit, { part-other } can capture { $others } or more.
reason-denies =
    It lets { part-other } store { $most ->
        [0] nothing
       *[some] at most { $most }
    } in reply. A weaker pit allows { $others } or more.
reason-trades =
    It stores { $own }, and { part-owners } best reply stores { $theirs }. Weaker pits make a worse trade.
reason-sets-up = It sets up { $gain } on { part-whose } next turn.
reason-comes-ahead =
    Over this turn, the reply and the next, it stores { $own } to { part-owners } { $theirs }. Weaker
    pits do worse.
reason-keeps =
    It puts { $stones ->
        [0] no stones
       *[some] only { $stones }
    } in { part-owners } row. Weaker pits give away more.
reason-pays =
    It pays later, { $swept ->
        [0] { $captured ->
            [0] a stone at a time
           *[some] by captures
        }
       *[some] with a final sweep of { $swept }
    }: with best play { part-who } end{ part-s } on { $store }, and on fewer after a weaker pit.

## Why a move is worse than another. $who sowed $pit, $better was better, and $owner replies.

part-played = { part-whose-opening } pit { $pit }
part-after-played = After { part-whose } pit { $pit }
why-stores-at-most =
    With pit { $pit }, { part-who } can store { $stones ->
        [0] nothing
       *[some] only { $stones }
    } this turn.
why-captures-only = { part-played } captures only { $total }.
why-spoils-count = { part-played } drops a stone in pit { $better }, and spoils its count.
why-fills-own = { part-played } drops a stone in pit { $empty }, which had to be empty for a capture.
# $taken is what the played turn captured. The reply captures $total from the pit $victim.
why-leaves-open =
    { part-whose-opening } pit { part-pits } { $taken ->
        [0] leaves
       *[some] captures { $taken } but leaves
    } { $round ->
        [yes] { part-whose } pit { $victim } open
       *[no] { part-stones } open in pit { $victim }
    }: { part-other } { $again ->
        [0] can capture
       *[some] can take { part-extra-turns }, then capture
    } { $total } with pit { $attacker }{ $round ->
        [yes] , which sows right round the board
       *[no] { "" }
    }.
why-gives-chain =
    { part-whose-opening } pit { part-pits } drops a stone in { part-owners } pit { $start }, which
    can start { part-extra-turns } and store { $stored }.
why-allows-chain =
    { part-whose-opening } pit { part-pits } lets { part-other } take { part-extra-turns }, starting with
    pit { $start }, and store { $stored }.
why-feeds =
    { part-played } gives { part-stones } to { part-owners } row; pit { $better } gives { $instead ->
        [0] none
       *[some] only { $instead }
    }.
why-next-stores =
    { part-after-played } and the reply, { part-whose } next turn stores { $stones ->
        [0] nothing
       *[some] only { $stones }
    }.
why-arms = Sowing { $pit } is what adds a stone to { $target }.
why-empties = Sowing { $better } leaves it empty, and an empty pit can capture.
why-loads = Sowing { $better } adds a stone to { $target }, which needs it for the next turn.
why-disturbs = Pit { $target } has just the right count for the next turn, and sowing { $pit } changes it.
why-runs-out = { part-after-played }, { part-whose } row runs empty, and { part-other } sweep{ part-other-s } { $stones }.
why-sweeps-little = { part-after-played }, the game ends, and { part-who } sweep{ part-s } only { $stones }.

why-takes-capture =
    { $again ->
        [0] Pit { part-pits } captures
       *[some] Sowing { part-pits } takes { part-extra-turns } and captures
    } { $total }.
why-takes-round = On its way round the board, { $pit } drops the stone in { $victim } that it then takes.
why-takes-chain = Sowing { part-pits } earns { part-extra-turns }, and stores { $stored } this turn.
# $defence is how the better turn stops the reply, by way of $owner's pit $target.
part-defence =
    { $defence ->
        [moves] Pit { part-pits } moves the pile away, and
        [fills] Pit { part-pits } fills { part-owners } empty pit { $target }, and
        [spoils] Pit { part-pits } spoils the count in { part-owners } pit { $target }, and
       *[avoids] Pit { part-pits }
    }
why-saves = Pit { part-pits } moves the pile to safety.
why-guards =
    { part-defence } leaves { $most ->
        [0] no capture
       *[some] only a capture of { $most }
    }.
why-denies =
    { part-defence } lets { part-other } store { $most ->
        [0] nothing
       *[some] at most { $most }
    }.
why-sets-up = After { $own } and the reply { $reply }, the next turn brings { $gain }.
why-finishes = After pit { $better }, { part-owners } row runs empty, and { part-who } sweep{ part-s } { $stones }.
why-gives-less = After pit { $better }, { part-other } sweep{ part-other-s } only { $stones }.
why-keeps-going = Pit { $better } keeps the game going.
why-counts =
    In the next few turns after pit { $pit }, { part-who } store{ part-s } { $own } and { part-other }
    { $theirs }. After pit { $better }, it would be { $own_instead } and { $theirs_instead }.

why-grabs =
    { part-played } { $total ->
        [0] takes an extra turn
       *[some] captures { $total }
    } at once, but waiting is worth more.
why-too-far =
    The difference is too far off to show. With best play, sowing { $better } stores { $stones } more by the end than sowing { $pit }.
why-still-loses = Against perfect play, { $better } loses the game too, but by less.

why-scores =
    With best play to the end, pit { $pit } gives { part-who } { $own }–{ $theirs }, and pit { $better } gives
    { $own_instead }–{ $theirs_instead }.

## The kinds of error. $theme selects one.

theme-title =
    { $theme ->
        [missed_capture] A missed capture
        [missed_chain] Missed extra turns
        [chain_capture] Chain, then capture
        [left_open] Stones left open
        [bait] Taking the bait
        [chain_given] Extra turns given away
        [set_up] A missed set-up
        [feeding] Feeding the other row
        [ran_out] Running out of moves
        [ended_too_soon] Ending too soon
        [missed_ending] A missed ending
       *[long_game] The long game
    }
theme-tip =
    { $theme ->
        [missed_capture] Each turn, check what faces your empty pits.
        [missed_chain] Look for extra turns first, and start nearest your store.
        [chain_capture] Take your extra turns first, and then look for a capture.
        [left_open] Before you sow, ask what the other side could capture next.
        [bait] Before you take a quick gain, see what it costs next turn.
        [chain_given] Count the other row too: which pits would end in their store?
        [set_up] Picture your next turn too: which pits will have the right count?
        [feeding] Stones sown into the other row are theirs to use.
        [ran_out] Keep stones and moves in your row, so that the other row empties first.
        [ended_too_soon] Before you empty your row, count what the other side will sweep.
        [missed_ending] When few stones are left, count who gains if the game ends.
       *[long_game] When two moves look alike, compare the replies that they allow.
    }
theme-moment =
    On move { $number }, { part-whose } pit { $pit } { $theme ->
        [missed_capture] missed a capture
        [missed_chain] missed extra turns
        [chain_capture] missed an extra turn that led to a capture
        [left_open] left stones open to a capture
        [bait] took a quick gain that cost more
        [chain_given] gave away extra turns
        [set_up] missed a way to set up the next turn
        [feeding] fed the other row
        [ran_out] used up moves that were needed later
        [ended_too_soon] ended the game too soon
        [missed_ending] missed a better ending
       *[long_game] lost ground for the rest of the game
    }.
theme-lesson = Lesson: { $title }

warn-me = Warn me after a poor move
warning-headline = Are you sure?
warning-checking = Checking your move…
warning = Was pit { $pit } right? { $question }
warning-own-turn = Could this turn have stored more?
warning-capture = What can the computer capture after it?
warning-chain = What extra turns does it leave the computer?
warning-next-turn = What happens over the next two turns?
warning-ending = What does it mean for the final sweep?
warning-take-back = Take back
warning-show-why = Show why

pit-best-try = Pit { $pit } is the best try.
pit-value = Pit { $pit } { part-result }.
pit-is-best = Pit { $pit } is best, and { part-result }.
pit-keeps-win = Pit { $pit } wins. Looking for the widest win…
pit-keeps-draw = Pit { $pit } draws, and no pit does better.
equal-pits = Pits { $pits } are equally good.
line-turn =
    { part-whose } { $count ->
        [one] pit
       *[other] pits
    } { $pits }
line-turns = { $first }; { $second }
line-goes-on = Best play from here: { $turns }…
line-ends = Best play from here: { $turns }, and the game ends.

## Review and retry

story-heading = Review ({ $number } of { $total })
story-why = Why?
story-see-why = See why
story-try = Try for better
story-ask = Can you do better?
story-sow = Sow { $pit }
story-sow-first = Sow { $pit } first
story-better = Better
story-played = Played
story-step = Press to sow the next one.
story-swept = final sweep
story-then-captures = Later, after { $first }: { part-whose } { $pit } captures { $total }.
story-then-again = Later, after { $first }: { part-whose } { $pit } earns an extra turn.
story-summary = What to take from it
story-given-away = Stones given away, added up move by move: { $stones }.
story-given-again = Stones that came back and went again count each time.
story-left-opening = On move { $number } you sowed pit { $played }, where the opening to learn has pit { $pit }.
story-kept-opening = You followed the opening to learn as far as it goes.
story-see-opening = See it
story-move = Move { $number }
story-finest-title = Well played
story-finest = On move { $number }, { part-whose } pit { $pit } was the best there was.
story-none = While the game was open, no move under review went wrong in a way that a few turns can show.
story-follows = What follows pit { $pit }
story-chapters = Moments to learn from
story-all-moves = All moves
story-practise = Puzzles on this
story-next-time = Next time:
back-to-story = Back to review
review-started = Reviewing the game.
review-complete = The review is complete.
review-choose = Choose a move, on the graph or in the list, to see its board.
review-proving-results = Finding mistakes: { $done } of { $all }
review-proving-margins = All mistakes found. Counting stones: { $done } of { $all }
review-continue = Continue
review-turned =
    The game turned on move { $number }, when { part-whose } pit { $pit } changed { part-from } into
    { part-to }.
review-never-turned = The game never turned: { part-who } held a winning position from the first move.
review-stayed-drawn = The game never turned: it was a draw from its fair start on.
review-given = This sowing is part of the fair start, so it is not judged.
review-show = Show it
review-analyse = Analyse
review-previous = Previous
review-line-back = Line back
review-line-forward = Line forward
review-before = Before move { $number }
review-step = Best play from move { $number }, step { $step }
review-tally =
    { $who }: { $best } best, { $slips } { $slips ->
        [one] slip
       *[other] slips
    }, { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }{ $open ->
        [0] { "" }
       *[some] , { $open } to go
    }
review-retry = Retry { part-whose } moves
review-move =
    Move { $number }: { part-who } sowed pit { $pit }{ $verdict ->
        [best] , a best move
        [winning-slip] , a slip that still wins
        [slip] , a slip
        [mistake] , a mistake
       *[unproven] { "" }
    }.
review-move-result = It { part-result }.
review-margins-unproven = The exact score is not proven yet.
verdict-best = best
verdict-slip = slip
verdict-mistake = mistake
graph-caption =
    The graph and the list give the final lead that best play would bring after each move, from
    { part-whose } side.
graph-key =
    A mistake (✕) changes the result; a slip (○) only costs stones. Each player’s are marked at their
    own edge of the graph.
graph-bounds = A pale bar is not exact yet.

retry = Retry
retry-heading = Retry ({ $number } of { $total })
retry-prompt =
    On move { $number }, { part-who } { $verdict ->
        [best] found the best pit. Can you find it again?
       *[other] sowed pit { $pit }. Find a better move.
    }
retry-right = Right! No pit does better.
retry-better = Right! That does better than the move that was played.
retry-loses-less = That does better than the move that was played, though it still loses against best play.
retry-still-loses = Better, but it still loses. Another pit does not.
retry-only-draws = Better, but it only draws. Another pit wins.
retry-so-far = Right so far. Keep going.
retry-missed = Not that one.
retry-reveal = Answer
retry-play-on = Play on
back-to-review = Back to all moves
back-to-retry = Back to retry
side-game = Side game against { $level }
side-game-note = This side game is not saved, and your own game waits as you left it.

## Puzzles

puzzle-heading = Puzzle { $id }
puzzle-today = Today’s puzzle
puzzle-own = From a game
puzzle-coming = Setting up…
puzzles-none = No puzzle
puzzles-unavailable = The puzzles could not be fetched. Check your connection.
puzzle-unknown = That puzzle was not found, so here is another.
puzzle-goal = Find the win (grade { $grade } of { $grades })
puzzle-own-goal = Find the best pit
puzzle-solved = Solved!
puzzle-answer = The answer
puzzle-solution = It goes: { $turns }.
puzzle-payoff = That brings { $gain }.
puzzle-keeps-win = Nothing else keeps the win.
puzzle-comes-back = It was missed at first, so it comes back within three days.
puzzle-find-win = The opponent’s pit { $pit } was a mistake. Only one of your pits wins.
puzzle-find-best = A game went wrong here. Any pit as good as the best will do.
puzzle-is-back = You missed this one before.
puzzle-sow = The pit to sow is { $pit }.
puzzle-win-is-gone = You can no longer force a win.
puzzle-another-is-better = Another pit does better.
puzzle-wins = Right! With best play, that wins.
puzzle-standing = Your puzzle rating is { $rating }, with { $solved } solved.
puzzle-practise = Practise
puzzle-rated = At your level
puzzle-mistakes = Your own mistakes ({ $mistakes })
puzzle-theme =
    { $theme ->
        [missed_capture] Captures
        [chain_capture] Chain, then capture
        [left_open] Defending
        [set_up] Setting up
       *[ran_out] Endings
    }
puzzle-daily = A puzzle a day
puzzle-missed = Missed, and coming back
puzzle-due = Due now
puzzle-returns = Returns on { $date }
puzzle-earlier = Earlier days
puzzle-latest = This week
puzzle-day-solved = solved
puzzle-note =
    Every answer is proven. A puzzle that you miss comes back in three days. Grades are worked out
    from how far you must look, not measured on people.

## Analysis

stepped-back = Stepped back.
analysis-over = The game is over here. Step back to try other moves, or set up a position.
analysis-help =
    Sow for either side. Each pit shows the margin that it leads to for the player to move, with
    best play; ≥ and ≤ mark a bound that is still being narrowed.
analysis-to-start = To start
analysis-back = Back
analysis-forward = Forward
analysis-share = Share position
analysis-rejoin = Undo tried moves
analysis-play = Play from here
analysis-variations = Variations
analysis-variation = From move { $number }: { $turns }
analysis-position = Position:
analysis-sow =
    { $who ->
        [you] Sow { $pit }
       *[named] { $who } should sow { $pit }
    }
analysis-why = Last move: why?
analysis-why-done = Back to the position
analysis-new = New
analysis-follow = Follow a game on another board
analysis-follow-note = Enter each move, and see what to sow. Who starts?
analysis-you-start = You start
analysis-they-start = They start
analysis-of-game = Analyse your game
analysis-set-up = Set up a position
analysis-replaces = A new analysis replaces your last one.
analysis-resume = Go on with that one
analysis-keep = Keep game
analysis-kept = The game is kept under “You”.
analysis-own-side = Side to play
analysis-turns-round = The board will turn round, so that this row is nearest you.
analysis-start-game = Start the game
editor = Set up
editor-help = For 13, press +10 and 3. The last store fills itself.
editor-mover = To move
editor-asks =
    { $who }, { $place ->
        [0] store
       *[pit] pit { $place }
    }: how many?
editor-keypad = Keypad
editor-previous = Previous count
editor-total-short = Total { $total }: { $difference } short of 48.
editor-total-over = Total { $total }: { $difference } more than 48.
editor-submit = Analyse this position
editor-notation = Or paste a position: the mover’s pits and store, then the other side’s
editor-paste = Analyse pasted position

## Why a file, link or position was refused

# Text from the refused input. $found and $text in the messages below are quoted by this one.
refused-quoted = "{ $text }"
# Two of the words that a key may hold. With more, $first is itself such a pair.
refused-either = { $first } or { $second }

refused-save-too-large = It is over the limit of { $limit } bytes.
refused-save-empty = It is empty.

part-not-json = It is not valid JSON at line { $line }, column { $column }
refused-save-cut-short = { part-not-json }: it is cut short.
refused-save-curly-quotes = { part-not-json }: it has curly quotes where straight ones (") belong.
refused-save-text-before = { part-not-json }: it starts with the text { $text }, not with { "{" }.
refused-save-text-after = { part-not-json }: the text { $text } follows the closing { "}" }.
refused-save-unexpected-text = { part-not-json }: the text { $text } is unexpected.
refused-save-not-an-object = It is JSON, but not the object in braces that a saved game is.

# $key is a key of the saved file, such as board.top.pits.
refused-save-missing = The key "{ $key }" is missing.
part-key-holds = The key "{ $key }" is { $found }
refused-save-unfinished =
    The key "{ $key }" is missing. To give only the moves, list their pits, as in 3 6.
refused-save-not-version = { part-key-holds }, but must be the number 1, without quotes.
refused-save-not-pit-list = { part-key-holds }, but must be a list of pit numbers.
refused-save-not-six-counts = { part-key-holds }, but must be a list of six whole numbers.
refused-save-not-count = { part-key-holds }, but must be a whole number, without quotes.
refused-save-not-object = { part-key-holds }, but must be an object in braces.
# $choices are words of the file format, which stay as they are: "bottom or top".
refused-save-not-one-of = { part-key-holds }, but must be { $choices }.

# Do not translate mancala-game or kalah-6-4.
refused-save-format = Its format is { $found }, not "mancala-game".
refused-save-rules = Its rules are { $found }, not "kalah-6-4".
refused-save-newer = Its version is { $version }, newer than version 1, which this release reads.
refused-save-no-such-pit = Move { $number } is { $found }, not a pit from 1 to 6.
refused-save-empty-pit = Move { $number } cannot be played: pit { $pit } is empty.
refused-save-game-over = Move { $number } cannot be played: the game is already over.
refused-save-pit-differs =
    The board has { $saved } in the { $side ->
        [bottom] bottom
       *[top] top
    } pit { $pit }, but the moves leave { $replayed } there.
refused-save-store-differs =
    The board has { $saved } in the { $side ->
        [bottom] bottom
       *[top] top
    } store, but the moves leave { $replayed } there.

refused-link-no-game = The link holds no game; copy the whole of it, with the part after #.
refused-link-too-long = The link is over the limit of { $limit } bytes after its #.
refused-link-cut-short = The link is cut short; ask for the whole of it.
refused-link-damaged = The link is damaged; ask for it again.
refused-link-newer =
    The link is in a newer format than this release reads (link version { $version }).
refused-link-capitals = The link has been changed to capitals, and its case matters; ask for it again.
refused-link-two = It holds two different links; give only one.

refused-position-fields = A position is 14 counts, but this has { $count }.
refused-position-count = Count { $place } is { $text }, not a whole number from 0 to 48.
refused-position-total = The counts total { $total }, not 48.
refused-position-rows = Its groups are not the mover’s six pits and store, then the other side’s.
# Do not translate bottom:.
refused-position-or-pits =
    It could be a position or a list of pits. For a game, put "bottom:" before it. For a position,
    paste it under Analysis, Set up.

refused-not-only-pits = It has numbering or brackets among its pits. Give only the pits, as in 3 6.
refused-pits-round-the-board =
    Its pits are numbered round the board, such as 8 to 13 for the second player. Number each side’s
    pits 1 to 6.
refused-no-board = It holds no single board. Paste it under the game instead.
refused-backup = It is a damaged backup: part of it is missing or has been changed.
refused-backup-too-large = It is over the limit of { $limit } bytes for a backup.
refused-unknown = It is not a saved game, a backup, a link, a list of pits or a position.

## Lessons
##
## Here and in the guide, @3 is the learner's pit 3 and ^3 the opponent's. Both are drawn as chips.

lesson-sowing = Sowing
lesson-sowing-1-prompt =
    The bottom row is yours, and so is the big store on the right. Whoever stores more stones wins.
    Choose any of your pits.
lesson-sowing-1-upright =
    The left row is yours, and so is the big store at the foot. Whoever stores more stones wins. Choose any of your pits.
lesson-sowing-1-praise =
    That is sowing: all the stones leave the pit and drop one by one, counterclockwise.
lesson-sowing-2-prompt =
    Everything depends on where the last stone falls. Make it fall in your pit @5.
lesson-sowing-2-nudge = Not that one. Point along the row, one pit for each stone, and see where you stop.
lesson-sowing-2-praise = Pit @2 held 3 stones, and they fell in @3, @4 and @5.

lesson-extra-turn = The extra turn
lesson-extra-turn-1-prompt =
    If your last stone falls in your store, you move again. Find the pit that does it.
lesson-extra-turn-1-nudge = Not that one. Your store comes right after pit @6, like a pit 7.
lesson-extra-turn-1-praise = Your store counts as pit 7, and @3 + 4 is 7. This is also the best way to open a game.
lesson-extra-turn-2-prompt = Once more, on a busier board. Earn an extra turn.
lesson-extra-turn-2-nudge = Not that one. Look for a pit whose number and stones add up to 7.
lesson-extra-turn-2-praise = @2 + 5 is 7. Check for this at the start of every turn.

lesson-chaining = Chaining
lesson-chaining-1-prompt = An extra turn can earn another. Earn three in a row; the order matters.
lesson-chaining-1-nudge =
    The chain broke. Start nearest your store, so that one sowing does not spoil the next.
lesson-chaining-1-praise = Three stones for nothing, and it is still your turn.
lesson-chaining-2-prompt = Now earn five extra turns in a row.
lesson-chaining-2-nudge = The chain broke. Whenever pit @6 holds one stone, sow it first.
lesson-chaining-2-praise = Five in a row. Always take the extra turn nearest your store first.

lesson-capturing = Capturing
lesson-capturing-1-prompt =
    If your last stone falls in an empty pit of yours, it captures the stones facing it. Capture the
    pile of 8.
lesson-capturing-1-nudge = No capture. Your empty pit @3 faces the 8: end there.
lesson-capturing-1-praise = Nine to your store: the 8, and the stone that took them.
lesson-capturing-2-prompt = There are two captures here. Make the bigger one.
lesson-capturing-2-nudge = There is more to be had. Look at what faces each of your empty pits.
lesson-capturing-2-praise =
    Eight stones. With nothing facing it, that last stone would simply have stayed.

lesson-defending = Defending
lesson-defending-1-prompt =
    The opponent captures too: their pit ^1 ends in their empty pit ^2, which faces your 6 stones.
    Leave them no capture.
lesson-defending-1-nudge = They can still capture. Move the stones that are in danger.
lesson-defending-1-praise = Safe. The simplest defence is to sow the pit under threat.
lesson-defending-2-prompt =
    Now your pits @3 and @5 are both under threat. Stop both captures with one move.
lesson-defending-2-nudge =
    They can still capture. Stones that you drop in their row change where their pits end.
lesson-defending-2-praise = Safe. Sowing into their row fills empty pits and spoils their count.

lesson-going-round = Going round
lesson-going-round-1-prompt =
    A big pile goes right round the board, passing over the opponent’s store. End in your own pit @2.
lesson-going-round-1-nudge = Not that one. Only your biggest pile can come all the way round.
lesson-going-round-1-praise = Your store gained a stone, and theirs got none.
lesson-going-round-2-prompt = One lap is 13 stones. Use that to capture.
lesson-going-round-2-nudge = No capture. A pit of exactly 13 ends in itself, just emptied.
lesson-going-round-2-praise = You captured 7. A pit of exactly 13 always captures.

lesson-sweep = The final sweep
lesson-sweep-1-prompt =
    When either row is empty the game ends, and each side stores what is left in its own row. You
    are behind: win at once.
lesson-sweep-1-nudge = The game goes on. Take the opponent’s last stones.
lesson-sweep-1-praise = You captured 3 and swept 5 more, to win 26–22.
lesson-sweep-2-prompt = The opponent has one move left. Make sure that you win when they play it.
lesson-sweep-2-nudge = That gave them stones to play with. Keep yours in your own row.
lesson-sweep-2-praise = Their last move empties their row, and your 4 stones win it 25–23.

lesson-reply = Seeing the reply
lesson-reply-1-prompt =
    Before you sow, picture the board after your move. One of your two pits lets the opponent
    capture. Sow the other.
lesson-reply-1-nudge =
    Your last stone fell in their pit ^2, and from there it captured 5. Look at where your stones
    will land.
lesson-reply-1-praise =
    Safe. Before each move, ask what they can do next. Seeing one turn further wins far more games.
lesson-reply-2-prompt =
    Their pit ^1 is aiming at your pit @5. Running away is not always safe: find the move that leaves
    no capture.
lesson-reply-2-nudge =
    They captured 5. Try dropping a stone in their pit ^1, and none in their pit ^2.
lesson-reply-2-praise = Safe. Their pit ^1 now holds 2 stones, so it misses.

lesson-chain-capture = Chain, then capture
lesson-chain-capture-1-prompt =
    An extra turn empties a pit, and an empty pit can capture. Take an extra turn, then capture
    their pile of 7.
lesson-chain-capture-1-nudge = The pile got away. Empty your pit @6 first: it faces the 7.
lesson-chain-capture-1-praise =
    Pit @6 earned a turn and was left empty. Then pit @3 ended there and captured 8.
lesson-chain-capture-2-prompt =
    You can capture 4 at once, but a chain gets more. Take two extra turns, then capture their pile
    of 7.
lesson-chain-capture-2-nudge = You missed the big pile. The order matters: pit @4, then @6, and only then @5.
lesson-chain-capture-2-praise =
    Pit @4, pit @6, then pit @5 captured 8. Before you capture, look for extra turns.

lesson-chain-defence = Stopping a chain
lesson-chain-defence-1-prompt =
    The opponent chains too. Their pit ^6 earns a turn, and then their pit ^3 captures your pit @1.
    Leave them no capture.
lesson-chain-defence-1-nudge =
    An extra turn, then a capture of 6. Move the pile that faces their pit ^6.
lesson-chain-defence-1-praise =
    Safe. When they have an extra turn, look at the move that comes after it.
lesson-chain-defence-2-prompt =
    Their pit ^1 ends in their store, and starts a chain of 4 extra turns. Spoil it.
lesson-chain-defence-2-nudge =
    They got their whole chain. One more stone in their pit ^1 would spoil its count.
lesson-chain-defence-2-praise =
    With 7 stones, their pit ^1 runs past their store. One stone stopped the whole chain.

lesson-bait = Bait
lesson-bait-1-prompt =
    You can capture 3, but their pit ^4 is aiming at your 8 stones. Which matters more?
lesson-bait-1-nudge =
    They captured 9. A small capture is bait when it leaves a big pile in danger. Save your pit @2.
lesson-bait-1-praise = You gave up a capture of 3, and stopped a capture of 9.
lesson-bait-2-prompt =
    Their pit ^4 is aiming at your 7 stones, and you have two captures. Find the one that also saves
    your pile.
lesson-bait-2-nudge =
    They got a capture. Take the stone that is aiming at you: it faces your empty pit @3.
lesson-bait-2-praise = You captured 2 instead of 3, but you took the attacker, so your pile is safe.

lesson-spare-moves = Spare moves
lesson-spare-moves-1-prompt =
    The opponent has 2 moves left. Then the game ends, and you store your whole row. Wait with small
    moves, and win.
lesson-spare-moves-1-nudge =
    Your pit @6 gave them stones, and so more moves. Walk your single stone along your own row
    instead.
lesson-spare-moves-1-praise = You had a spare move each time, so you kept your pile and won 25–23.
lesson-spare-moves-2-prompt =
    Now they have 3 moves left, so you need 3 spare moves that stay in your row. The order matters.
lesson-spare-moves-2-nudge =
    That way your stones spill into their row. Move the single stone first, whenever you have one.
lesson-spare-moves-2-praise = Pit @5, pit @4, then pit @5 again: 3 spare moves, and you won 25–23.

lesson-ending = When to end it
lesson-ending-1-prompt =
    You have stored 23, and 25 wins. Get there and empty your row, before the opponent has a turn.
lesson-ending-1-nudge =
    That gave them a turn, and they captured 3 for a draw. Take your extra turn first.
lesson-ending-1-praise =
    Your row is empty, so the game is over and you won 25–23. Count before you end a game.
lesson-ending-2-prompt =
    This time you are behind. Extra turns would empty your row and end the game. Find a way to win.
lesson-ending-2-nudge =
    You ended the game too soon, and they stored their row. Make a quiet move, and let them run out.
lesson-ending-2-praise = Their last move fed your row, and you swept 7 to win 25–23.

lesson-opening = The opening
lesson-opening-1-prompt =
    You sow first. The best start takes an extra turn, then sows the pit nearest your store. Play
    it.
lesson-opening-1-nudge = That is not it. Sow pit @3 for the extra turn, then pit @6.
lesson-opening-1-praise =
    Pit @3, then pit @6. No start is better: with perfect play from here, you win by 8.
lesson-opening-2-prompt =
    The opponent started that way, and their pit ^2 is aiming at your pit @1. Take an extra turn, then
    move that pile.
lesson-opening-2-nudge = That is not it. Sow pit @2 for the extra turn, then pit @1.
lesson-opening-2-praise = Pit @2, then pit @1. Your pile is safe, and no reply is better.
lesson-setting-up = Setting up
lesson-setting-up-1-prompt = You have no extra turn now. Sow so that you have three next turn, and then take them.
lesson-setting-up-1-nudge = Pit @6 needs 1 stone and pit @5 needs 2. Give them that, and next turn start with pit @6.
lesson-setting-up-1-praise = Pit @3 stored nothing, but it set up three extra turns. Look at the counts that a move leaves you.
lesson-setting-up-2-prompt = They can run from one threat, but not from two. Aim at both of their piles, and then capture the one that is left.
lesson-setting-up-2-nudge = Their piles face your pits @4 and @6. Leave both empty, each with a single stone before it.
lesson-setting-up-2-praise = Pit @4 aimed at both piles, and they could save only one. You captured 5.

lessons-watch = Watch the board
lessons-your-go = Press “Try again” to do it yourself.
lessons-keep-going = It is still your turn. Keep going.
lesson-heading = { $title } ({ $step } of { $steps })
lesson-next = Next lesson
lesson-done = done
lesson-show = Show me
lesson-hand = In your hand: { $stones }
lesson-drop-next = The next stone goes in { part-place }.
lesson-drop-how = Tap there to drop it.
lesson-drop = Drop one

## The path, its practice and the openings

next-for-you = Next for you
next-start = Start
next-said = Next for you: { $step }.
next-game = Use what this stage taught you. You sow first.
next-lost = You lost to { $level }. See what you could do differently.
next-weakness-last = “{ $theme }” came up in your last game.
next-weakness = “{ $theme }” came up in { $games } of your last { $of } games.
next-left = In a game you sowed a different pit from the one to learn. Try that position again.
next-due = Missed before, and due again: { $count }.
next-beyond = You have reached the end of the path. Now take on the strongest opponents.
stage-title =
    { $stage ->
        [how-to-play] How to play
        [chains] Chains and captures
        [reply] Seeing the reply
        [opening] The opening
        [setting-up] Setting up
       *[ending] The ending
    }
stage-purpose =
    { $stage ->
        [how-to-play] First learn how the stones move, and where they land.
        [chains] Extra turns in the right order lead to big captures.
        [reply] Seeing one turn further is what wins games.
        [opening] A few learnt moves give you a better game from the start.
        [setting-up] A quiet move now can make your next turn a big one.
       *[ending] Close games are won with the last few stones.
    }
stage-detail = { $done } of { $all } done · goal: beat { $level }
stage-finished = Done · { $level } beaten
stage-outgrown = Passed, by your wins
step-puzzles = Puzzles: { $title }
step-drill = Practice: { $title }
step-missed = Missed puzzles
step-game = Beat { $level }
step-review = Review your last game
drill-title =
    { $drill ->
        [landing] Counting
        [chain] Long chains
       *[threat] Threats
    }
quiz-ask =
    { $quiz ->
        [landing] Where does it land?
        [chain] Find the longest chain
        [threat] What can they capture?
       *[opening] Which pit now?
    }
quiz-right = Right!
quiz-yes = Yes.
quiz-missed = Not quite
quiz-landing = Picture sowing your pit { $pit }. Tap the pit or store where its last stone falls.
quiz-landing-theirs = Now the opponent sows their pit { $pit }. Tap the pit or store where its last stone falls.
quiz-landing-missed = Not there. Count along, one stone for each pit. The sower’s own store gets a stone, and the other store does not.
quiz-chain = The right order earns { $turns } extra turns in a row. Sow it.
quiz-chain-missed = That way the chain is shorter. Try the extra turn nearest your store first.
quiz-chain-answer = That order earns { $turns } extra turns, and none earns more.
quiz-threat = It is the opponent’s turn. Tap the one pit of yours that they can capture.
quiz-threat-after = Picture sowing your pit { $pit }. Then the opponent can capture one pit of yours. Tap that pit.
quiz-threat-missed = Not that one. Where does each of their pits end? An extra turn empties a pit, too.
quiz-opening = Use the opening rules, or what you learnt by heart.
quiz-opening-missed = More than one pit can be good, but that is not the one to learn. This position will come back.
openings = Openings
openings-first = How should I open?
openings-second = They opened. What now?
opening-to-learn = Pit { $pit } is the one to learn.
opening-rule-extra-turn = Take the extra turn nearest your store.
opening-rule-capture = With no extra turn, make your biggest capture.
opening-rule-rescue = With nothing to take, move the pile that is threatened.
opening-rule-last-pit = With nothing to take or save, sow the pit nearest your store.
opening-no-rule = No rule gives this one, so learn it by heart.
repertoire-title =
    { $seat ->
        [first] Openings: going first
       *[second] Openings: going second
    }
repertoire-rules = Use the first rule that fits. That finds the right pit in { $by_rule } of the { $all } positions below.
repertoire-test = Test me
repertoire-known = Positions you know: { $known } of { $all }
repertoire-note = No pit here turns a win or a draw into something worse: that is proven. Another may win by more, but these were among the easiest to play on from in simulated games.
repertoire-start = At the start
repertoire-after = After
repertoire-by-heart = by heart
explorer-ask = How did they open?
explorer-choose = Choose the opponent’s first turn, or sow it on the board.
explorer-so-far = So far: { $turns }.
explorer-best = With best play, no pit does better.
explorer-theirs = Choose their pit. These are their results.
explorer-proven = With best play
explorer-simulated = Won in simulated games
explorer-result = { part-result }
explorer-shares = In simulated games: { $won }% won, { $drawn }% drawn.
explorer-note = “With best play” is proven. The bars are simulated, not people’s games: { $games } for each pit, between players who see the reply and sow at random one time in twenty. The paler part is draws.
percent = { $share }%

## The document and the guide below the game. These are drawn when the page is built.

guide-title = Mancala: play and learn Kalah
guide-description =
    Play Mancala (Kalah) against the computer or a friend, with lessons, hints and exact game review.
    Free, private and offline.
# Describes the installed app.
guide-app-description = Play and learn Kalah, with an exact solver as opponent and coach.
guide-no-scripts = The game needs JavaScript, which is switched off. The rules below can still be read.
guide-no-wasm =
    The game could not be loaded. Check your connection and reload. The rules below can still be read.
guide-stopped =
    Something went wrong, and the game has stopped. Reload to go on from the last saved move.
guide-too-old =
    This browser is too old for the game, or has WebAssembly switched off. The rules below can still be
    read.
guide-from-file =
    Browsers cannot run the game from a file. Put this folder on a web server, or run the mancala
    program. The rules below can still be read.
guide-no-files =
    The game’s files were not found. If this page’s address names a folder, add a / to its end.
    Otherwise, reload.
guide-preview = A wooden Mancala board with coloured stones, in the middle of a game

## In these, text between two asterisks is *bold*, and text between two backticks is a `key`.

guide-rules = The rules
guide-rules-board =
    { "*" }The board.* Each side has six pits, numbered in sowing order, and a store after pit @6.
    Every pit starts with 4 stones: 48 in all.
guide-rules-sowing =
    { "*" }Sowing.* Empty one of your pits and drop its stones one at a time, counterclockwise, into
    the pits of both rows and your own store. Pass over the other store.
guide-rules-extra-turn =
    { "*" }An extra turn.* If the last stone falls in your store, move again, as often as it
    happens.
guide-rules-capture =
    { "*" }A capture.* If the last stone falls in an empty pit of yours and there are stones facing
    it, it and they go to your store. With nothing facing it, it stays.
guide-rules-end =
    { "*" }The end.* As soon as either row is empty, each side sweeps the stones left in its own row
    into its own store. The fuller store wins; 24–24 is a draw.

guide-landing = Where will the last stone land?
guide-landing-own = { "*" }Up to 6:* your own pit with that number.
guide-landing-store = { "*" }7:* your store, and you move again.
guide-landing-other = { "*" }8 to 13:* the other row. Subtract 7 for the pit’s number.
guide-landing-round = { "*" }14 or more:* it has gone round. Subtract 13 and read again.
guide-landing-how = Add the pit’s number to its stones.
guide-landing-facing =
    Facing pits add up to 7: your pit @2 faces their pit ^5. A pit of exactly 13 ends in itself, and
    always captures.

guide-advice = First advice
guide-advice-open = If you start, sow pit @3 and then pit @6. No opening is better.
guide-advice-chains =
    Take the extra turn nearest your store. That is a best move nine times in ten.
guide-advice-threats =
    Before you sow, picture the other side’s whole reply. Between players who are otherwise alike, the
    one who does wins seven games in ten.
guide-advice-captures =
    With no extra turn, take a capture of 5 or more. Take a smaller one unless it leaves the other side
    a bigger one.
guide-advice-hoard =
    When the other row is down to three stones and nothing can be captured, wait: make the move nearest
    your store that stays in your row. Earlier than that, hoarding gains little.

guide-mistakes = The usual mistakes
guide-mistakes-store = { "*" }Sowing into the other store.* It is always passed over.
guide-mistakes-empty =
    { "*" }Capturing against an empty pit.* With nothing facing it, your last stone stays where it
    fell.
guide-mistakes-sweep =
    { "*" }Giving the swept stones to the empty side.* They belong to the side whose row they are
    in.
guide-mistakes-boxes =
    { "*" }Is your box different?* Some boxes’ rules do differ on these last two. If you agreed to play that way, it is no mistake.

guide-controls = The controls
guide-controls-sow = { "*" }Sow* with a click or tap on a pit, or on the button beside it that shows its count.
guide-controls-preview =
    { "*" }Preview* where the last stone would land: hover over a pit, focus it, or press and hold
    it.
guide-controls-marks =
    { "*" }A dashed ring* marks the pit where the last turn began, and a dot where it ended. The labels give
    what was gained and lost. “Repeat last turn”, the round arrow, shows and says it again.
guide-controls-coach =
    { "*" }“Hint”* asks a question first, then gives the pit and the reason. “Analysis” shows what every
    pit is worth, in this game or in any position that you set up.
guide-controls-files =
    { "*" }“Save .json” and “Copy”* take the game out of the page, and “Share” makes a link to it.
    “Load .json” and “Paste a saved game” bring one in.

guide-keyboard = Keyboard and screen readers
guide-keyboard-board =
    The board is one `Tab` stop. The arrow keys move around it, and `Enter` or `Space` sows.
guide-keyboard-digits = The keys `1` to `6` sow that pit. They can be switched off in the preferences.
guide-keyboard-reading =
    A screen reader in reading mode keeps digits and arrows for itself, so those shortcuts need
    focus mode. The six buttons work in any mode, and are enough for a whole game.
guide-keyboard-speech =
    Every move is announced, and the whole board is given as a sentence just after it.

guide-examples = Four examples
guide-example-extra-turn = An extra turn
guide-example-capture = A capture
guide-example-round = Going round
guide-example-sweep = The final sweep
guide-example-stores =
    Your store goes from { $was } to { $is }; the other { $changes ->
        [yes] goes from { $other_was } to { $other_is }
       *[no] stays at { $other_was }
    }.
guide-before = Before
guide-after = After

guide-answers = Questions and answers
guide-ask-play = How do I play?
guide-answer-play =
    Choose a pit in your row. Its stones drop one by one, counterclockwise, and any that reach your
    store are yours for good. Finish with more than 24 to win. The lessons teach it all in about
    five minutes.
guide-ask-capture = When do I capture?
guide-answer-capture =
    When your last stone falls in an empty pit of your own row and the pit facing it holds stones.
    Those stones and yours go to your store, and your turn ends.
guide-ask-apps = Is this the Mancala of the phone apps?
guide-answer-apps =
    It is the game that most of them call capture mode, though an app may differ in details, such as the stones at the start. In avalanche mode, a last stone that falls in a filled pit picks that pit up and sows on. That is a game of its own, not a mistake, and it is not played here.
guide-ask-empty = My box captures against an empty pit. Is that wrong?
guide-answer-empty =
    No. In some boxes’ rules, a last stone in an empty pit of yours goes to your store even with nothing facing it. That rule is not played here: the stone stays where it fell. The best move can differ between the two, so the hints and the analysis hold only for the rule here.
guide-ask-strength = How strong is the computer?
guide-answer-strength =
    There are nine opponents, from Novice, for a small child, to Perfect, and each beats the one below
    about three games in four. Easy looks one sowing ahead and plays at random a third of the time,
    Medium looks four sowings ahead, and Hard eight. Expert judges the board by what it has learned. The
    others overlook things as people do. All but Perfect can be beaten from either seat. Perfect plays
    moves that are proved to keep the best result. When it sows first it cannot be beaten; when you sow
    first you can beat it, but only by flawless play. If it finds no proof in time, it says so.
guide-ask-two = Can two people play?
guide-answer-two =
    Yes. Tap the opponent above the board. “A friend” shares this device: Player 1 has the near row and Player
    2 the far one. With “A friend by link” you each use your own device, and send a link after every
    turn.
guide-ask-first = Who starts?
guide-answer-first =
    You choose: tap the opponent, then “Sows first”. Before the first move the change is immediate; after that it
    waits for “New game”. Starting is an advantage: with perfect play on both sides, the first
    player wins by 8. “Fair start” evens that out, with a few given sowings that lead to a draw.
guide-ask-saving = Is my game saved, and can I undo?
guide-answer-saving =
    The game is saved in this browser after every move, along with your earlier games. “Save .json”,
    “Copy” and “Share” take it elsewhere. A browser may clear what it keeps, and the home-screen app on
    an iPhone starts empty: “Save everything” carries it all over. Against the computer, “Undo” goes back to just before your
    latest sowing; with a friend it takes back one sowing.
guide-ask-losing = Why did I lose?
guide-answer-losing =
    Press “Review”. It shows up to three moments that cost you most, each with what went wrong, a
    better move, and both played out on the board. Then you try them again. “All moves” judges every
    move exactly. To hear of a poor move in time, tap the opponent and switch on “Warn me”.
guide-ask-puzzles = How do I get better?
guide-answer-puzzles =
    See one turn further. “Puzzles” drills just that, with a new one each day, more at your
    level, and the mistakes from your own reviews.
guide-ask-devices = Does it work with a keyboard, or on a phone?
guide-answer-devices =
    Both, and with a screen reader: see the controls above. On a phone, add the page to your home
    screen. After one visit it works with no network.
guide-ask-privacy = Is anything sent anywhere?
guide-answer-privacy =
    No. The page asks only for its own files, and has no accounts, adverts or tracking. A shared
    game travels in the part of the link that browsers never send to a server.
guide-ask-oware = How does Kalah differ from Oware?
guide-answer-oware =
    Mancala is a family of games, and this one is Kalah. In Oware no stones are sown into the stores
    and there are no extra turns. You capture on the opponent’s side, when your last stone makes a
    pit hold two or three.
guide-ask-congkak = And from Congkak?
guide-answer-congkak =
    Congkak usually has seven pits a side with seven stones in each. When the last stone falls in a
    pit that holds stones, you pick them all up and sow on, so one turn can make several laps.
