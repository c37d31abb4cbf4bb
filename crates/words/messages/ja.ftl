### Japanese. Model-made, and not checked by a native speaker.
###
### Glossary: pit = ポケット; store = ゴール; stone = 石; row = 陣地; sow = まく;
### sowing = 種まき; capture = 横取り; extra turn = ぴったりゴール (what earns it, and what is
### counted), もう1回 (the call-out); chain = コンボ; final sweep = 最後の回収; move = 手;
### turn = 番; reply = 返しの手; slip = おしい手; mistake = ミス; best = ベスト; hint = ヒント;
### review = ふり返り; puzzle = パズル; fair start = 公平スタート; analysis = 研究;
### position = 局面; undo = 待った; solver = 計算エンジン.
###
### Friendly です・ます with easy kanji. Never wrap text: a line break would print as a space.
### まける (can sow) is avoided, because it reads as 負ける (lose).

## The players

name-you = あなた
name-computer = コンピュータ
name-friend = 友だち
name-opponent = 相手
name-player-1 = プレイヤー1
name-player-2 = プレイヤー2
name-bottom = 下側
name-top = 上側
name-left = 左
name-right = 右

part-place =
    { $owner }の{ $place ->
        [0] ゴール
       *[pit] ポケット{ $place }
    }

sentences = { $first }{ $second }
as-sentence = { $headline }。
comma-pair = { $first }、{ $second }

## The board

app-name = マンカラ
board = ボード
game = ゲーム
# "No. 3": ポケット3 is too wide for six in a row on a phone.
pit-label = { $pit }番
pit-name = { $who }、ポケット{ $pit }番、 { $stones }個
store-name = { $who }、ゴール、石{ $stones }個
six-buttons = ポケットの石をまく
store-count = { $who }：{ $stones }
legal-pits = 選べるポケット：{ $pits }
game-over = ゲーム終了
stone-total = 石{ $stones }個
whole-row = { $who }のポケット1から6の石は、順に{ $counts }個、ゴールは{ $store }個です。
whole-total = 石は全部で{ $stones }個です。
messages = 今のようす
plate-by-link = リンク対戦
# The brackets keep a name that ends in a digit apart from the score.
plate-rung = 強さ { $rung }/{ $rungs }
plate-wins = { $wins }勝
plate-named-wins = { $who }・{ $wins }勝
match-score = 通算：{ $first } { $own }勝、{ $second } { $theirs }勝
plate-goal =
    { $who ->
        [you] 勝ちまであと{ $stones }
       *[named] { $who }：あと{ $stones }
    }
plate-safe =
    { $who ->
        [you] もう勝ちが決まりました
       *[named] { $who }が25個に到達
    }

moment-again =
    { $run ->
        [1] もう1回！
       *[chain] もう1回×{ $run }！
    }
moment-capture = 横取り！+{ $total }
moment-sweep = 最後の回収+{ $stones }

mark-sown = { $number }手
mark-played = まいた
mark-would-land = 止まる
mark-hint = ヒント
mark-drop-here = ここ
mark-best = ベスト
mark-better = 良い手
mark-at-risk = ピンチ
arrow-good = 矢印は、{ $who }のポケット{ $pit }をすすめています。{ $lands }。
arrow-bad = 矢印は、{ $who }のポケット{ $pit }に注意するよう知らせています。{ $lands }。

## Turns and sowings

turn = { $who }の番
turn-again = もう1回{ turn }
result-draw = { $stones }対{ $stones }で引き分け
result-win = { $more }対{ $fewer }で{ $who }の勝ち
ending-draw = ゴールの石は同じ数でした。
ending-drawn = 引き分け
ending-winner =
    { $who ->
        [you] あなたの勝ち！
       *[named] { $who }の勝ち
    }
ending-beaten = 「{ $level }」に勝利！
ending-first = はじめての勝利！
ending-win = { $stones }個差です。おみごと！
ending-close-loss = たった{ $stones }個差。あと少しでした！
ending-loss = よくがんばりました。もう一度どうぞ。
ending-flawless = ミスはひとつもありません。この始まり方では、勝つ道がありませんでした。
ending-next = 次は「{ $level }」
ending-play = 次は{ $level }
ending-go-second = 後手でやってみる
ending-fair-start = 公平スタートで
ending-looking = 勝負の分かれ目をさがしています…
thinking = コンピュータが考え中…
thinking-longer = コンピュータはまだ考え中…
sowing-now = { $who }がポケット{ $pit }をまきます
sowed = { $who }がポケット{ $pit }をまきました
sowed-plain = { sowed }。{ part-place }で止まりました。
sowed-again = { sowed }。ぴったりゴールで、もう1回です。
sowed-capture = { $who }がポケット{ $pit }をまいて、{ $total }個横取りしました。{ $who }のポケット{ $landing }の1個と、{ $owner }のポケット{ $facing }の{ $taken }個です。
part-brief =
    { $who }がポケット{ $pits }を{ $count ->
        [1] { "" }
       *[other] 続けて
    }
brief-plain = { part-brief }まきました。
brief-again = { part-brief }まいて、ぴったりゴール。もう1回です。
brief-capture = { part-brief }まき、ポケット{ $landing }と{ $owner }のポケット{ $facing }から{ $total }個横取りしました。
sweep = 最後の回収で、{ $who }のゴールに{ $stones }個入りました。
preview-plain = { part-place }で止まる
preview-capture = { preview-plain }：{ $total }個横取り
preview-again = { preview-plain }：もう1回
preview-over = { preview-plain }：ゲーム終了

obstacle-empty = ポケット{ $pit }は空っぽです。
obstacle-over = ゲームは終わりました。
obstacle-travelling = 石が止まるまで待ってください。
obstacle-turn = 今は{ $who }の番です。
obstacle-row = そこは{ $who }の陣地です。
obstacle-on-show = 下のボタンで先へ進みましょう。
obstacle-held = 長おしはプレビューだけです。まくときはタップします。

log = 手の記録
log-heading = 手の記録
log-moves = これまでの手
log-empty = まだ1手もまいていません。
log-again = もう1回
log-given = 公平スタート
log-capture = { $total }個横取り
log-sweep = 最後の回収：{ $who }に{ $stones }個

## Playing

undo = 待った
new-game = 新ゲーム
play-again = また遊ぶ
repeat-turn = 前の番を再生
review = ふり返り
learn = 学ぶ
puzzles = パズル
analysis = 研究
you = あなた
rules = ルール
rules-detail = 例と質問への答えつき
navigation = 画面
play = 遊ぶ
back = もどる
done = 完了
skip = とばす
back-to-game = ゲームへ
close = とじる
cancel = やめる
try-again = やり直す
next = 次へ
reload = 読み直す

said-new-game = 新しいゲームです。
said-back-in-game = ゲームにもどりました。
said-nothing-to-undo = もどせるあなたの手はありません。
said-undone = { $moves }手もどしました。
said-overtaken = 別のタブでゲームが進みました。
opening-help = まくポケットを選びましょう。ゴールの石が多いほうが勝ちです。
welcome = 自分のポケットをタップして石をまきます。
welcome-goal = マンカラ：石を25個集めたら勝ち。
welcome-accept = レッスンへ
welcome-decline = 今はいい

## Settings

opponent = 相手
play-against = 対戦相手
against-computer = コンピュータ
against-friend = 友だち
against-followed = 別のボード
against-link = リンク対戦
against-link-note = 自分の番が終わるたびに、友だちにリンクを送ります。アカウントもサーバーも使いません。
computer-level = コンピュータの強さ
level-easy = かんたん
level-medium = ふつう
level-hard = 手ごわい
level-perfect = かんぺき
level-novice = ひよこ
level-casual = お気楽
level-steady = そこそこ
level-strong = 強め
level-expert = 達人
level-novice-note = 「ひよこ」は小さな子向けです。いちばん大きな山をよく選び、横取りはほとんど見のがします。
level-casual-note = 「お気楽」は見つけた石を取りますが、ときどき数えまちがえ、あなたの返しの手はめったに考えません。
level-steady-note = 「そこそこ」はたいていあなたの返しの手を考えますが、ぴったりゴールのコンボはよく見のがします。
level-strong-note = 「強め」は3〜4回先の番まで読みますが、たまに数えまちがえます。
level-expert-note = 「達人」は数手先まで読み、学んだことをもとに、どちらが有利かを見きわめます。見まちがえることもあります。
level-easy-note = 「かんたん」は1手先まで読み、よくでたらめにまきます。勝てる相手です。
level-medium-note = 「ふつう」は4手先まで読みます。勝てる相手です。
level-hard-note = 「手ごわい」は8手先まで読みます。それでも勝てる相手です。
level-perfect-note = 「かんぺき」は正しいと証明された手を選びます。先手なら決して負けません。後手のときは、あなたが一度もまちがえなければ勝てます。負けそうなときも、ねばってわなをしかけます。公平スタートなら、引き分けでもすごいことです。
level-stand-in = 計算エンジンが動いていないので、「達人」が代わりをします。
sows-first = 先手
fair-start = 公平スタート
fair-start-why = 先手はとても有利です。その差をなくします。
fair-start-note = 公平スタートでは、はじめの数手が決まっていて、おたがいベストの手を続けると引き分けになります。
rematch = 先手を交代して再戦
choice-waits = 選んだ設定は、「新ゲーム」をおしたときに切りかわります。
change-level = このゲームを「{ $level }」と続ける
name-field = { $who }の名前
friend-name-field = このゲームの相手の名前（この機器だけに保存）
face-to-face = 向かい合ってすわる
take-turns = 先手を毎回交代する
friend-hints = ヒントあり
reset-match = 通算を0にもどす

preferences = 設定
language = 言語
guide-language-name = 日本語
said-language = 日本語に切りかえました。
language-note = ほんやくは人工知能によるもので、その言葉を母語とする人のチェックは受けていません。
notice-language-failed = その言語を読みこめませんでした。ネットの接続をたしかめてください。
colours = 色
colours-system = 自動
colours-light = 明るい
colours-dark = 暗い
sound = 音
upright = ボードをたてにする
vibration = バイブ
sowing-speed = まく速さ
speed-slow = おそい
speed-normal = ふつう
speed-fast = 速い
speed-instant = すぐ
landing-preview = 止まる場所のプレビュー
shortcuts = 1〜6のキーでまく

## Keeping and sharing

keep-and-share = 保存と共有
share = 共有
save = .json保存
copy = コピー
copy-pits = ポケットのリストをコピー
load = .jsonを開く
paste = ゲームをはりつけ
paste-field = 保存したゲーム、リンク、ポケットのリスト、または局面
paste-submit = 読みこむ
kept = このブラウザに保存ずみ
not-kept = 保存できていません。ブラウザの保存領域がいっぱいか、使えません。
not-kept-save = バックアップを保存
send-link = リンクを送る
send-again = リンクをもう一度送る
send-waiting = 返事のリンクを待っています。
send-sentence = マンカラ：{ $sentences }
send-played =
    ポケット{ $pits }をまき{ $total ->
        [0] ました。
       *[some] 、{ $total }個を横取りしました。
    }
send-score = こちらは{ $own }個、そちらは{ $theirs }個。
send-over = ゲーム終了。こちらは{ $own }個、そちらは{ $theirs }個。
send-invitation = 対戦しませんか？
send-your-turn = そちらの番です！
send-turn = リンクを送りましょう。友だちがまいて、リンクを送り返してくれます。
send-result = リンクを送って、友だちに結果を見せましょう。
loopback = このアドレスでは、リンクはこの機器でしか使えません。

everything = バックアップと引っこし
everything-help = ゲーム、成績、パズル、レッスン、設定を1つのファイルにまとめます。別のブラウザやホーム画面のアプリに取りこむと、そこにあるデータに追加されます。
everything-save = すべて保存
everything-load = 取りこむ
backup-merged = バックアップを取りこみました。新しいゲーム：{ $games }件。新しい成績：{ $results }件。
backup-unreadable = 読めなかった項目：{ $unreadable }件。ファイルは残しておいてください。
backup-not-stored = 何も取りこめませんでした。ブラウザーの保存領域がいっぱいか、使えません。ファイルは残しておいてください。
backup-partial = ブラウザーが開けなかったため、古いゲームと成績はバックアップに入っていません。ファイルがない？
archive-unreadable = ブラウザーが古いゲームと成績を開けないため、新しいものだけを表示しています。
chore-import = バックアップを取りこみ中…
chore-read = ゲームを読みこみ中…
wiped-weekly = このブラウザーは、1週間開かないとゲームの記録を消します。
wiped-when-full = 機器の空きが足りなくなると、ゲームの記録が消されることがあります。
safeguard = ホーム画面のアプリなら消されません。
safeguard-save = 「すべて保存」をおします。
safeguard-install = ブラウザーの共有メニューで「ホーム画面に追加」（Macでは「Dockに追加」）を選びます。
safeguard-load = アプリは空の状態で始まります。開いて「あなた」で「取りこむ」をおし、ファイルを選びます。
backup-rating = パズルの実力が{ $old }点から{ $new }点になりました。ファイルのほうが多くのパズルにもとづいているためです。
games-count = あなたのゲーム（{ $count }）
games-waiting = あなた待ち（{ $count }）
games-none = 遊んだゲームは、消すまですべてここに残ります。
games-lost = { $own }–{ $theirs }で負け
games-unfinished = とちゅう
games-summary = { $opponent }・{ $state }
games-unstored = このページをとじると消えます
games-resume = 続ける
games-more = もっと前のゲームを見る
games-remove = 消す
games-clear = すべて消す
unreadable-values = ゲームとして読めない保存データが{ $count }件あります。
unreadable-clear = 読めないデータを消す
record = あなたの成績
record-beaten = 勝った相手
record-seats = 先手で・後手で
record-key = 勝ち–引き分け–負け
going-first = 先手
going-second = 後手
record-tally =
    { $won }勝{ $helped ->
        [0] { "" }
       *[some] （うち助けあり{ $helped }）
    }、{ $drawn }引き分け、{ $lost }敗。
record-note = この機器で最初から遊んだ、コンピュータとのゲームを数えます。「助けあり」とは、待った、ヒント、注意、研究のどれかを使ったことです。
record-themes = コーチがよく見つけるミス
trend = 1ゲームで損した石
trend-change = ふり返った{ $games }ゲームで、はじめは約{ $earlier }個、最近は{ $later }個。
record-commonest = いちばん多い：{ $theme }
record-theme = { $theme }：{ $times }回
record-clear = 成績を消す

## Notices, and the buttons in them

notice-loaded = ゲームを読みこみました（{ $moves }手）。
notice-link-opened = リンクからゲームを開きました（{ $moves }手）。
notice-resumed = ゲームを再開しました（{ $moves }手）。
notice-abandoned = 途中のゲームは「あなた」に残っています。
notice-removed = ゲームを1つ、成績ごと消しました。
notice-put-back = ゲームをリストにもどしました。
notice-downloaded = ダウンロードの中の{ $name }を確かめてください。ファイルがない？
notice-same-game = そのリンクは、今ボードにあるゲームと同じです。
notice-invited = 友だちからマンカラのおさそいです。自分のポケットをタップして、リンクを送り返します。
notice-old-link = それは、別のゲームの古いリンクです。
notice-undone-after-sending = 取り消した手は、もう友だちに届いています。伝えて、新しいリンクを送りましょう。
notice-own-link = それは、友だちに開いてもらうあなたのリンクです。そのゲームは今ボードにあります。
notice-earlier-turn = それは、今ボードにあるゲームの前の場面のようです。
notice-other-moves = そのリンクは、手元の同じゲームと手がちがいます。
notice-not-loaded = 読みこめませんでした。{ $cause }ボードのゲームはそのままです。
notice-file-unreadable = ブラウザがファイルを読めませんでした。
notice-not-a-position = それは局面ではありません。{ $cause }
notice-unknown-address = このバージョンにはないアドレスなので、あなたのゲームを開きました。
notice-unreadable = このブラウザに保存されたゲームを読めません。{ $cause }データはそのまま別に残してあります。
notice-json-copied = コピーしました。どこかにはりつけて残してください。
notice-pits-copied = ポケットのリストをコピーしました。
notice-link-copied = リンクをコピーしました。
notice-link-shared = リンクを共有しました。
notice-not-shared = リンクは送られませんでした。
notice-copy-link = リンクをコピー
notice-copy-by-hand = クリップボードが使えません。下で選ばれている文字をコピーしてください。
notice-text = コピーする文字
notice-confirm-clear = すべてのゲームを、成績ごと消しますか？元にはもどせません。ボードのゲームは残ります。
notice-cleared = ゲームを消しました。
notice-confirm-clear-record = 成績を消しますか？元にはもどせません。ゲームは残ります。
notice-record-cleared = 成績を消しました。
notice-confirm-clear-unreadable = 読めないデータを消しますか？元にはもどせません。
notice-unreadable-cleared = 読めないデータを消しました。
notice-retry-done = リトライする{ $moves }手は、これでおしまいです。
notice-estimated = 「かんぺき」は時間内に証明できなかったので、いちばん良さそうな手を選びました。
notice-no-book = 出だしの手のデータを読みこめませんでした。ゲームは続けられますが、はじめのうちは手の証明に時間がかかります。
notice-levels-broken = ここではコンピュータがバックグラウンドで考えられません。そのままゲームを続けます。
part-without-solver = ゲームは続けられますが、「かんぺき」の代わりは「達人」がつとめ、コーチはお休みです。
notice-solver-broken = 計算エンジンを動かせませんでした。{ part-without-solver }
notice-no-memory = この機器では、計算エンジンに必要なメモリを使えませんでした。{ part-without-solver }
new-release = 新しいバージョンがあります。

offer-go-back = 前のゲームにもどる
offer-learn = 先に遊び方を見る
offer-open-game = そのゲームを開く
offer-put-back = もとにもどす
offer-safeguard = 記録を守る
offer-copy-instead = 代わりにコピー
offer-open-anyway = それでも開く
offer-other-side = 反対側で遊ぶ
offer-save-unreadable = ファイルに保存
offer-clear = はい、消す
offer-clear-unreadable = はい、消す

## The coach

part-result =
    { $result ->
        [win] { $by }個差で勝ちです
        [win-at-least] { $by }個以上の差で勝ちです
        [draw] 引き分けです
        [loss] { $by }個差で負けです
        [loss-at-least] { $by }個以上の差で負けです
        [draw-at-least] 悪くても引き分けです
        [draw-at-best] 良くても引き分けです
       *[unproven] 結果がまだ証明されていません
    }
part-from =
    { $from ->
        [win] 勝ち
        [draw] 引き分け
       *[loss] 負け
    }
part-to =
    { $to ->
        [win] 勝ち
        [draw] 引き分け
       *[loss] 負け
    }

hint = ヒント
hint-show-pit = 場所を見る
hint-none = 今はヒントを出せるあなたの手がありません。
working = 計算中…
solver-unavailable = 計算エンジンが動いていないので、これ以上は証明できません。
withheld = このゲームはヒントなしです。答えは終わってから見られます。

pits-then = { $first }、{ $last }
# Always followed by a form of まく.
part-pits =
    ポケット{ $pits }{ $pits ->
        [one] を
       *[several] の順に
    }
part-extra-turns = ぴったりゴール{ $again }回
part-after-extra-turns =
    { $again ->
        [0] { "" }
       *[some] { part-extra-turns }のあと、
    }
gain-capture = ポケット{ $pit }での{ $total }個の横取り
gain-chain-capture = { part-extra-turns }と、ポケット{ $pit }での{ $total }個の横取り
gain-chain = ポケット{ $pit }から始まる{ part-extra-turns }

question-threat = { $who }のポケット{ $victim }がピンチです。{ $owner }が{ part-pits }まくと、{ $total }個横取りされます。防ぐか、それより多く取る手はありますか？
question-threat-round = ポケット{ $pit }はボードを一周して、今は空のポケット{ $victim }から{ $total }個横取りできます。防ぐか、それより多く取る手はありますか？
question-order = ぴったりゴールになるポケットが2つ以上あります。先にまくと、ほかをだめにしてしまうのはどれでしょう？
question-extra-turn = ぴったりゴールを見つけられますか？そのあと何ができるでしょう？
question-capture = 横取りを見つけられますか？そのあと{ $owner }は何ができるでしょう？
question-ending = 石は残りわずかです。先に空っぽになるのは、どちらの陣地でしょう？
question-reply = どのポケットも、まいたあとを思いうかべましょう。{ $owner }は次に何ができるでしょう？

## Why a pit is best

reason-only-move = 選べる手はこれだけです。
reason-all-equal = ここでは、どのポケットでも結果は同じです。
reason-takes = { $gain }で、この番に{ $stored }個入ります。劣る手では、これだけ入りません。
reason-captures = { $total }個横取りできます。弱い手では、こんなに取れません。
reason-extra-turn = ぴったりゴールで、もう1回できます。
reason-nearest-extra-turn = ぴったりゴールになります。ゴールに近いほうから先にまきましょう。
reason-guards =
    これなら{ $most ->
        [0] 横取りされません
       *[some] 横取りされても{ $most }個だけです
    }。弱い手だと、{ $owner }は{ $others }個以上横取りできます。
reason-denies =
    これなら、{ $owner }は返しの手で{ $most ->
        [0] 1個も
       *[some] { $most }個しか
    }ゴールに入れられません。弱い手だと、{ $others }個以上入れられてしまいます。
reason-trades = ゴールに{ $own }個入り、{ $owner }はベストの返しの手で{ $theirs }個入れます。弱い手だと、差し引きがもっと悪くなります。
reason-sets-up = { $who }の次の番で、{ $gain }をねらえます。
reason-comes-ahead = この番、返しの手、次の番を合わせると、ゴールに{ $own }個入り、{ $owner }は{ $theirs }個です。弱い手だと、これより損です。
reason-keeps =
    { $owner }の陣地に石を{ $stones ->
        [0] 1個も
       *[some] { $stones }個しか
    }わたしません。弱い手だと、もっとわたしてしまいます。
reason-pays =
    あとで{ $swept ->
        [0] { $captured ->
            [0] 1個ずつ石が入って
           *[some] 横取りができて
        }
       *[some] { $swept }個の「最後の回収」があり、
    }得をします。おたがいベストの手を続けると{ $who }は{ $store }個で終わり、弱い手だとそれより少なくなります。

## Why a move is worse than another

part-played = { $who }がポケット{ $pit }をまくと
part-best-play = おたがいベストの手を続けると
why-stores-at-most =
    ポケット{ $pit }では、{ $who }はこの番で{ $stones ->
        [0] 1個も
       *[some] { $stones }個しか
    }ゴールに入れられません。
why-captures-only = { $who }のポケット{ $pit }では、{ $total }個しか横取りできません。
why-spoils-count = { part-played }、ポケット{ $better }に石が入り、数がずれてしまいます。
why-fills-own = { part-played }、横取りのために空けておきたいポケット{ $empty }に石が入ってしまいます。
why-leaves-open =
    { $who }が{ part-pits }まくと、{ $taken ->
        [0] { "" }
       *[some] { $taken }個横取りできますが、
    }{ $round ->
        [yes] ポケット{ $victim }
       *[no] ポケット{ $victim }の石{ $stones }個
    }がねらわれます。{ $owner }は{ part-after-extra-turns }{ $round ->
        [yes] ボードをぐるっと回る
       *[no] { "" }
    }ポケット{ $attacker }で{ $total }個横取りできます。
why-gives-chain = { $who }が{ part-pits }まくと、{ $owner }のポケット{ $start }に石が入ります。{ $owner }はそこから{ part-extra-turns }を決めて、合計{ $stored }個入れられます。
why-allows-chain = { $who }が{ part-pits }まくと、{ $owner }はポケット{ $start }から{ part-extra-turns }を決めて、合計{ $stored }個入れられます。
why-feeds =
    { part-played }、{ $owner }の陣地に石を{ $stones }個わたします。ポケット{ $better }なら{ $instead ->
        [0] 1個もわたしません
       *[some] { $instead }個だけです
    }。
why-next-stores =
    { part-played }、返しの手のあと、{ $who }の次の番では{ $stones ->
        [0] 1個も
       *[some] { $stones }個しか
    }ゴールに入りません。
why-arms = { $pit }をまくと、{ $target }に石が入るからです。
why-empties = { $better }をまくと空になり、そこで横取りがねらえます。
why-loads = { $better }をまくと、次の番に必要な石が{ $target }に入ります。
why-disturbs = ポケット{ $target }は次の番にぴったりの数ですが、{ $pit }をまくと変わってしまいます。
why-runs-out = { $who }がポケット{ $pit }をまいたあと、{ $who }の陣地が空っぽになり、{ $owner }が{ $stones }個回収します。
why-sweeps-little = { $who }がポケット{ $pit }をまいたあと、ゲームが終わり、{ $who }は{ $stones }個しか回収できません。

why-takes-capture = { part-pits }まくと、{ part-after-extra-turns }{ $total }個横取りできます。
why-takes-round = { $pit }はボードを一周する途中で{ $victim }に石を入れ、その石を横取りします。
why-takes-chain = { part-pits }まくと、{ part-extra-turns }で、この番に{ $stored }個入ります。
part-defence =
    { part-pits }まくと、{ $defence ->
        [moves] その石をにがせて、
        [fills] { $owner }の空っぽのポケット{ $target }がうまり、
        [spoils] { $owner }のポケット{ $target }の数がずれて、
       *[avoids] { "" }
    }
why-saves = { part-pits }まくと、その石を安全なところへにがせます。
why-guards =
    { part-defence }{ $most ->
        [0] 横取りされずにすみます
       *[some] 横取りされても{ $most }個ですみます
    }。
why-denies =
    { part-defence }{ $owner }は{ $most ->
        [0] 1個も
       *[some] { $most }個しか
    }ゴールに入れられません。
why-sets-up = { $own }のあと、返しが{ $reply }なら、次の番に{ $gain }ができます。
why-finishes = ポケット{ $better }なら、{ $owner }の陣地が空っぽになり、{ $who }が{ $stones }個回収します。
why-gives-less = ポケット{ $better }なら、{ $owner }が回収するのは{ $stones }個だけです。
why-keeps-going = ポケット{ $better }なら、ゲームが続きます。
why-counts = ポケット{ $pit }のあとの数回の番で、ゴールに入るのは{ $who }が{ $own }個、{ $owner }が{ $theirs }個です。ポケット{ $better }なら、{ $own_instead }個と{ $theirs_instead }個になります。

why-grabs =
    { part-played }、すぐに{ $total ->
        [0] ぴったりゴールになります
       *[some] { $total }個横取りできます
    }が、待つほうが得です。
why-too-far = 差が出るのはずっと先なので、ここでは見せられません。最善を尽くすと、ポケット{ $better }はポケット{ $pit }より{ $stones }個多くなります。
why-still-loses = 相手が最善なら{ $better }でも負けますが、差は小さくなります。

why-scores = 最後まで{ part-best-play }、{ $who }から見て、ポケット{ $pit }では{ $own }対{ $theirs }、ポケット{ $better }では{ $own_instead }対{ $theirs_instead }になります。

## The kinds of error

theme-title =
    { $theme ->
        [missed_capture] 横取りの見のがし
        [missed_chain] コンボの見のがし
        [chain_capture] コンボから横取り
        [left_open] 守りわすれた石
        [bait] おとりにつられた
        [chain_given] コンボをゆるした
        [set_up] 準備の見のがし
        [feeding] 石のわたしすぎ
        [ran_out] まく手が足りない
        [ended_too_soon] 早すぎた終わり
        [missed_ending] 終わり方の見のがし
       *[long_game] 長い目で見ると
    }
theme-tip =
    { $theme ->
        [missed_capture] 毎回、自分の空っぽのポケットの向かいを見ましょう。
        [missed_chain] まずぴったりゴールをさがし、ゴールに近いほうからまきましょう。
        [chain_capture] まず「もう1回」を使ってから、横取りを探しましょう。
        [left_open] まく前に、相手が次に何を横取りできるか考えましょう。
        [bait] 目の前の得にとびつく前に、次の番でどれだけ損をするか考えましょう。
        [chain_given] 相手の陣地も数えましょう。ぴったりゴールになるポケットはどれでしょう？
        [set_up] 次の番も思いうかべましょう。ちょうどいい数になるポケットはどれでしょう？
        [feeding] 相手の陣地にまいた石は、相手に使われます。
        [ran_out] 自分の陣地に石と手を残して、相手の陣地が先に空っぽになるようにしましょう。
        [ended_too_soon] 自分の陣地を空っぽにする前に、相手が回収する石を数えましょう。
        [missed_ending] 石が少なくなったら、ゲームが終わるとどちらが得か数えましょう。
       *[long_game] 2つの手が同じに見えたら、相手の返しの手をくらべましょう。
    }
theme-moment =
    { $number }手目、{ $who }はポケット{ $pit }をまいて、{ $theme ->
        [missed_capture] 横取りをのがしました
        [missed_chain] ぴったりゴールをのがしました
        [chain_capture] 横取りにつながるぴったりゴールをのがしました
        [left_open] 石を横取りされるすきを残しました
        [bait] 目の前の得を取り、もっと大きな損をしました
        [chain_given] ぴったりゴールのチャンスをあげてしまいました
        [set_up] 次の番の準備をのがしました
        [feeding] 向かいの陣地に石をわたしてしまいました
        [ran_out] あとで必要になる手を使ってしまいました
        [ended_too_soon] ゲームを早く終わらせすぎました
        [missed_ending] もっと良い終わり方をのがしました
       *[long_game] 最後までひびく損をしました
    }。
theme-lesson = レッスン：{ $title }

warn-me = 悪い手を注意する
warning-headline = それでいい？
warning-checking = 手をたしかめています…
warning = ポケット{ $pit }でよかったですか？{ $question }
warning-own-turn = この番で、もっとゴールに入れられなかったでしょうか？
warning-capture = このあと、コンピュータは何を横取りできるでしょう？
warning-chain = コンピュータに、どんなぴったりゴールが残るでしょう？
warning-next-turn = このあと2回の番で、何が起きるでしょう？
warning-ending = 最後の回収はどうなるでしょう？
warning-take-back = 取り消す
warning-show-why = 理由を見る

pit-best-try = ねばるなら、ポケット{ $pit }がいちばんです。
pit-value = ポケット{ $pit }は{ part-result }。
pit-is-best = ポケット{ $pit }がベストで、{ part-result }。
pit-keeps-win = ポケット{ $pit }で勝てます。いちばん差がつく勝ち方をさがしています…
pit-keeps-draw = ポケット{ $pit }で引き分けです。これより良い手はありません。
equal-pits = ポケット{ $pits }は、どれも同じだけ良い手です。
line-turn = { $who }のポケット{ $pits }
line-turns = { $first }→{ $second }
line-goes-on = ここからのベストの手順：{ $turns }…
line-ends = ここからのベストの手順：{ $turns }で、ゲーム終了です。

## Review and retry

story-heading = ふり返り（{ $number }/{ $total }）
story-why = なぜ？
story-see-why = 理由を見る
story-try = もっと良い手を探す
story-ask = もっと良い手は？
story-sow = { $pit }をまこう
story-sow-first = まず{ $pit }をまこう
story-better = 良い手
story-played = 実戦
story-step = おすと、次の手をまきます。
story-swept = 最後の回収
story-then-captures = { $first }のあと、{ $who }の{ $pit }が{ $total }個横取り。
story-then-again = { $first }のあと、{ $who }の{ $pit }でもう1回。
story-summary = このゲームのまとめ
story-given-away = 1手ごとの損の合計：{ $stones }個。
story-given-again = 取り返してまた失った石は、そのたびに数えます。
story-left-opening = { $number }手目はポケット{ $played }でしたが、おぼえる出だしではポケット{ $pit }です。
story-kept-opening = おぼえる出だしのとおりでした。
story-see-opening = 見てみる
story-move = { $number }手目
story-finest-title = おみごと
story-finest = { $number }手目、{ $who }のポケット{ $pit }はベストの手でした。
story-none = 勝負がつく前の手には、数手で見せられるミスはありませんでした。
story-follows = ポケット{ $pit }のあと
story-chapters = 学べる場面
story-all-moves = すべての手
story-practise = パズルで練習
story-next-time = 次からは：
back-to-story = ふり返りへ
review-started = ゲームをふり返ります。
review-complete = ふり返りができました。
review-choose = グラフかリストで手を選ぶと、そのときのボードが見られます。
review-proving-results = ミスをチェック中：{ $done }/{ $all }
review-proving-margins = ミスは調べ終わりました。石を計算中：{ $done }/{ $all }
review-continue = 続ける
review-turned = 勝負の分かれ目は{ $number }手目です。{ $who }のポケット{ $pit }で、{ part-from }が{ part-to }に変わりました。
review-never-turned = 勝負の分かれ目はありませんでした。1手目からずっと、{ $who }が勝てる局面でした。
review-stayed-drawn = 勝負の分かれ目はありませんでした。公平スタートからずっと、引き分けの局面でした。
review-given = この手は公平スタートの一部なので、判定しません。
review-show = 見る
review-analyse = 研究する
review-previous = 前へ
review-line-back = 1手もどる
review-line-forward = 1手進む
review-before = { $number }手目の前
review-step = { $number }手目からのベスト手順、その{ $step }
review-tally =
    { $who }：ベスト{ $best }、おしい手{ $slips }、ミス{ $mistakes }{ $open ->
        [0] { "" }
       *[some] 、残り{ $open }
    }
review-retry = { $who }の手をリトライ
review-move =
    { $number }手目：{ $who }がポケット{ $pit }をまきました。{ $verdict ->
        [best] ベストの手です。
        [winning-slip] おしい手ですが、まだ勝てます。
        [slip] おしい手です。
        [mistake] ミスです。
       *[unproven] { "" }
    }
review-move-result = この手だと、{ part-result }。
review-margins-unproven = 正確な点数はまだ証明されていません。
verdict-best = ベスト
verdict-slip = おしい
verdict-mistake = ミス
graph-caption = グラフとリストは、それぞれの手のあと、{ part-best-play }最後に何個差になるかを、{ $who }から見て表しています。
graph-key = ミス（✕）は勝ち負けが変わる手、おしい手（○）は石を損するだけの手です。印は、グラフのそれぞれのプレイヤー側のはしにつきます。
graph-bounds = うすい色のぼうは、まだ正確ではありません。

retry = リトライ
retry-heading = リトライ（{ $number }/{ $total }）
retry-prompt =
    { $number }手目、{ $who }は{ $verdict ->
        [best] ベストのポケットを見つけました。もう一度見つけられますか？
       *[other] ポケット{ $pit }をまきました。もっと良い手を見つけましょう。
    }
retry-right = 正解！これより良い手はありません。
retry-better = 正解！ゲームでまいた手より良い手です。
retry-loses-less = 実戦より良い手です。ただし、相手が最善なら負けます。
retry-still-loses = 良くなりましたが、まだ負けます。負けないポケットがあります。
retry-only-draws = 良くなりましたが、引き分けです。勝てるポケットがあります。
retry-so-far = ここまで正解です。続けましょう。
retry-missed = それではありません。
retry-reveal = 答え
retry-play-on = 続ける
back-to-review = すべての手へ
back-to-retry = リトライへ
side-game = 「{ $level }」とおためし対戦
side-game-note = このおためし対戦は保存されません。元のゲームはそのまま残っています。

## Puzzles

puzzle-heading = パズル{ $id }
puzzle-today = 今日のパズル
puzzle-own = ゲームから出題
puzzle-coming = 準備中…
puzzles-none = パズルなし
puzzles-unavailable = パズルを読みこめませんでした。ネットの接続をたしかめてください。
puzzle-unknown = そのパズルは見つからなかったので、別のパズルをどうぞ。
puzzle-goal = 勝つ手は？（レベル{ $grade }/{ $grades }）
puzzle-own-goal = ベストの手は？
puzzle-solved = 正解！
puzzle-answer = 答え
puzzle-solution = 手順：{ $turns }。
puzzle-payoff = これで{ $gain }ができます。
puzzle-keeps-win = 勝ちを守れるのは、これだけです。
puzzle-comes-back = 一度で解けなかったので、3日以内にまた出ます。
puzzle-find-win = 相手のポケット{ $pit }はミスでした。あなたが勝てるポケットは1つだけです。
puzzle-find-best = ゲームでつまずいた場面です。ベストと同じだけ良い手なら、どれでも正解です。
puzzle-is-back = 前にまちがえたパズルです。
puzzle-sow = まくのはポケット{ $pit }です。
puzzle-win-is-gone = これでは、かならず勝てる手がなくなります。
puzzle-another-is-better = もっと良いポケットがあります。
puzzle-wins = 正解！ベストの手を続ければ勝てます。
puzzle-standing = あなたのパズルの実力は{ $rating }点、といた数は{ $solved }問です。
puzzle-practise = 練習
puzzle-rated = 実力に合うパズル
puzzle-mistakes = 自分のミス（{ $mistakes }）
puzzle-theme =
    { $theme ->
        [missed_capture] 横取り
        [chain_capture] コンボから横取り
        [left_open] 守り
        [set_up] 準備
       *[ran_out] 終わり方
    }
puzzle-daily = 1日1問
puzzle-missed = まちがえた問題
puzzle-due = 今が復習のとき
puzzle-returns = { $date }にもう一度
puzzle-earlier = もっと前の日
puzzle-latest = 今週
puzzle-day-solved = クリア
puzzle-note = 答えはすべて証明されています。まちがえたパズルは3日後にまた出ます。レベルは何手先まで読む必要があるかで決めたもので、人がといて測ったものではありません。

## Analysis

stepped-back = 前にもどりました。
analysis-over = ここでゲーム終了です。もどって別の手をためすか、局面をならべてみましょう。
analysis-help = どちら側の石もまくことができます。ポケットの数字は、そこをまいて{ part-best-play }最後に何個差になるかを、まく人から見て表します。≥と≤は、まだしぼりこみ中の印です。
analysis-to-start = 最初へ
analysis-back = もどる
analysis-forward = 進む
analysis-share = 局面を共有
analysis-rejoin = ためす前へ
analysis-play = ここから対戦
analysis-variations = 別の手順
analysis-variation = { $number }手目から：{ $turns }
analysis-position = 局面：
analysis-sow =
    { $who ->
        [you] { $pit }をまこう
       *[named] { $who }は{ $pit }がベスト
    }
analysis-why = 今の手はなぜ？
analysis-why-done = 局面にもどる
analysis-new = 新しく
analysis-follow = ほかのボードのゲームを追う
analysis-follow-note = 1手ずつ入れると、どこをまけばよいかわかります。先手はどちらですか？
analysis-you-start = あなたが先手
analysis-they-start = 相手が先手
analysis-of-game = 今のゲームを研究
analysis-set-up = 局面をならべる
analysis-replaces = 新しく始めると、前の研究は消えます。
analysis-resume = 前の研究を続ける
analysis-keep = ゲームを残す
analysis-kept = ゲームを「あなた」に残しました。
analysis-own-side = 受け持つ側
analysis-turns-round = この列が手前になるように、ボードの向きが変わります。
analysis-start-game = 対戦を始める
editor = ならべる
editor-help = 13は「+10」「3」とおします。最後のゴールは自動で入ります。
editor-mover = 次にまく側
editor-asks =
    { $who }の{ $place ->
        [0] ゴール
       *[pit] ポケット{ $place }
    }は何個？
editor-keypad = 数字キー
editor-previous = 前の数
part-row =
    { $side ->
        [bottom] 下側
       *[top] 上側
    }
editor-total-short = 合計{ $total }個：48個に{ $difference }個足りません。
editor-total-over = 合計{ $total }個：48個より{ $difference }個多いです。
editor-submit = この局面を研究
editor-notation = または局面をはりつけます（まく側のポケットとゴール、次に反対側の順）
editor-paste = はりつけた局面を研究

## Why a file, link or position was refused

refused-quoted = "{ $text }"
refused-either = { $first }または{ $second }

refused-save-too-large = 上限の{ $limit }バイトをこえています。
refused-save-empty = 中身が空っぽです。

part-not-json = { $line }行目の{ $column }文字目が、JSONとして正しくありません。
refused-save-cut-short = { part-not-json }とちゅうで切れています。
refused-save-curly-quotes = { part-not-json }まっすぐな引用符（"）のところに、曲がった引用符が使われています。
refused-save-text-before = { part-not-json }「{ "{" }」ではなく、{ $text }で始まっています。
refused-save-text-after = { part-not-json }最後の「{ "}" }」のあとに、{ $text }が続いています。
refused-save-unexpected-text = { part-not-json }ここに{ $text }は書けません。
refused-save-not-an-object = JSONですが、保存したゲームの形（波かっこで囲んだオブジェクト）ではありません。

refused-save-missing = キー「{ $key }」がありません。
part-key-holds = キー「{ $key }」が{ $found }になっていますが、
refused-save-unfinished = キー「{ $key }」がありません。手だけを入れるときは、「3 6」のようにポケットの番号をならべてください。
refused-save-not-version = { part-key-holds }引用符なしの数字の1にしてください。
refused-save-not-pit-list = { part-key-holds }ポケットの番号のリストにしてください。
refused-save-not-six-counts = { part-key-holds }0以上の整数6つのリストにしてください。
refused-save-not-count = { part-key-holds }引用符なしの0以上の整数にしてください。
refused-save-not-object = { part-key-holds }波かっこで囲んだオブジェクトにしてください。
refused-save-not-one-of = { part-key-holds }{ $choices }にしてください。

refused-save-format = 形式が"mancala-game"ではなく、{ $found }です。
refused-save-rules = ルールが"kalah-6-4"ではなく、{ $found }です。
refused-save-newer = バージョンが{ $version }で、このページが読めるバージョン1より新しいものです。
refused-save-no-such-pit = { $number }手目が{ $found }で、1から6のポケットではありません。
refused-save-empty-pit = { $number }手目をまくことができません。ポケット{ $pit }は空っぽです。
refused-save-game-over = { $number }手目をまくことができません。ゲームはもう終わっています。
refused-save-pit-differs = ボードでは{ part-row }のポケット{ $pit }が{ $saved }個ですが、手のとおりに進めると{ $replayed }個になります。
refused-save-store-differs = ボードでは{ part-row }のゴールが{ $saved }個ですが、手のとおりに進めると{ $replayed }個になります。

refused-link-no-game = リンクにゲームが入っていません。#のあともふくめて、全部コピーしてください。
refused-link-too-long = リンクの#のあとが、上限の{ $limit }バイトをこえています。
refused-link-cut-short = リンクがとちゅうで切れています。全部送ってもらってください。
refused-link-damaged = リンクがこわれています。もう一度送ってもらってください。
refused-link-newer = リンクの形式が新しく、このページでは読めません（リンクのバージョン{ $version }）。
refused-link-capitals = リンクが大文字に変わっています。大文字と小文字は区別されるので、もう一度送ってもらってください。
refused-link-two = ちがうリンクが2つ入っています。1つだけにしてください。

refused-position-fields = 局面には数が14個必要ですが、これには{ $count }個あります。
refused-position-count = { $place }番目の数が{ $text }で、0から48の整数ではありません。
refused-position-total = 合計が48ではなく、{ $total }です。
refused-position-rows = 数の区切りが、まく側の6つのポケットとゴール、次に反対側、という形になっていません。
refused-position-or-pits = 局面にも、ポケットのリストにも読めます。ゲームなら、前に「bottom:」をつけてください。局面なら、「研究」の「ならべる」ではりつけてください。

refused-not-only-pits = 何手目かの番号や、かっこがまじっています。「3 6」のように、ポケットの番号だけにしてください。
refused-pits-round-the-board = ポケットの番号が、8から13のような通し番号になっています。どちらの側も1から6にしてください。
refused-no-board = 1つの局面になっていません。ゲームの下のらんに、はりつけてください。
refused-backup = バックアップがこわれています。一部が欠けているか、書きかえられています。
refused-backup-too-large = バックアップの上限の{ $limit }バイトをこえています。
refused-unknown = 保存したゲーム、バックアップ、リンク、ポケットのリスト、局面のどれでもありません。

## Lessons

lesson-sowing = 種まき
lesson-sowing-1-prompt = 下の列があなたの陣地（じんち）、右の大きな穴が自分のゴール。ゴールの石が多いほうが勝ち。自分のポケットを1つ選びましょう。
lesson-sowing-1-upright = 左の列があなたの陣地（じんち）、下の大きな穴が自分のゴール。ゴールの石が多いほうが勝ち。自分のポケットを1つ選びましょう。
lesson-sowing-1-praise = これが種まきです。ポケットの石を全部取り、反時計回りに1個ずつ入れていきます。
lesson-sowing-2-prompt = 大事なのは、最後の石がどこで止まるかです。自分のポケット@5で止めてみましょう。
lesson-sowing-2-nudge = それではありません。石1個ごとにポケットを1つずつ指でたどって、どこで止まるか見ましょう。
lesson-sowing-2-praise = ポケット@2の石3個が、@3、@4、@5に入りました。

lesson-extra-turn = ぴったりゴール
lesson-extra-turn-1-prompt = 最後の石が自分のゴールに入ると「ぴったりゴール」で、もう1回できます。そうなるポケットをさがしましょう。
lesson-extra-turn-1-nudge = それではありません。ゴールはポケット@6のすぐ次。ポケット7だと思いましょう。
lesson-extra-turn-1-praise = ゴールを7番と考えると、@3＋4＝7です。ゲームの1手目にも、これがベストです。
lesson-extra-turn-2-prompt = 今度は、もう少しふくざつなボードです。ぴったりゴールを決めましょう。
lesson-extra-turn-2-nudge = それではありません。番号と石の数を足して7になるポケットをさがしましょう。
lesson-extra-turn-2-praise = @2＋5＝7です。自分の番が来たら、まずこれをたしかめましょう。

lesson-chaining = コンボ
lesson-chaining-1-prompt = ぴったりゴールを続けるのがコンボです。3回続けましょう。順番が大事です。
lesson-chaining-1-nudge = コンボが切れました。次のポケットの数がずれないよう、ゴールに近いほうからまきましょう。
lesson-chaining-1-praise = ただで3個もらえて、まだあなたの番です。
lesson-chaining-2-prompt = 今度は、ぴったりゴールを5回続けましょう。
lesson-chaining-2-nudge = コンボが切れました。ポケット@6の石が1個のときは、いつもそこを先にまきましょう。
lesson-chaining-2-praise = 5回連続です。ぴったりゴールは、いつもゴールに近いほうから決めましょう。

lesson-capturing = 横取り
lesson-capturing-1-prompt = 最後の石が自分の空っぽのポケットに入ると、向かいの石を横取りできます。8個の山を横取りしましょう。
lesson-capturing-1-nudge = 横取りできませんでした。8個の向かいは、空っぽのポケット@3です。そこで止めましょう。
lesson-capturing-1-praise = 9個がゴールに入りました。向かいの8個と、横取りに使った1個です。
lesson-capturing-2-prompt = 横取りできる手が2つあります。多く取れるほうを選びましょう。
lesson-capturing-2-nudge = もっと取れます。自分の空っぽのポケットの向かいを、1つずつ見ましょう。
lesson-capturing-2-praise = 8個取れました。もし向かいに石がなければ、最後の石はそこに残るだけです。

lesson-defending = 守り
lesson-defending-1-prompt = 相手も横取りします。相手のポケット^1は相手の空っぽのポケット^2で止まり、向かいはあなたの6個です。横取りを防ぎましょう。
lesson-defending-1-nudge = まだ横取りされます。ピンチの石を動かしましょう。
lesson-defending-1-praise = セーフ！いちばんかんたんな守り方は、ねらわれたポケットをまくことです。
lesson-defending-2-prompt = 今度は、あなたのポケット@3と@5がねらわれています。1手で両方とも防ぎましょう。
lesson-defending-2-nudge = まだ横取りされます。相手の陣地に石を入れると、相手の石が止まる場所が変わります。
lesson-defending-2-praise = セーフ！相手の陣地にまくと、空っぽのポケットがうまり、数もずれます。

lesson-going-round = ぐるっと1周
lesson-going-round-1-prompt = 大きな山は、相手のゴールをとばして、ボードをぐるっと回ります。自分のポケット@2で止めましょう。
lesson-going-round-1-nudge = それではありません。回ってもどれるのは、いちばん大きな山だけです。
lesson-going-round-1-praise = あなたのゴールは1個ふえ、相手のゴールには入りませんでした。
lesson-going-round-2-prompt = 石13個でちょうど1周です。これを使って横取りしましょう。
lesson-going-round-2-nudge = 横取りできませんでした。ちょうど13個なら、空っぽになった元のポケットで止まります。
lesson-going-round-2-praise = 7個の横取りです。ちょうど13個のポケットは、かならず横取りになります。

lesson-sweep = 最後の回収
lesson-sweep-1-prompt = どちらかの陣地が空っぽになるとゲーム終了。残った石は、その陣地の人のゴールに入ります。今は負けていますが、一気に勝ちましょう。
lesson-sweep-1-nudge = ゲームが続いてしまいます。相手の最後の石を取りましょう。
lesson-sweep-1-praise = 3個横取りし、さらに5個回収して、26対22で勝ちました。
lesson-sweep-2-prompt = 相手に残っているのは1手だけです。相手がそれをまいたら勝てるようにしましょう。
lesson-sweep-2-nudge = まく石を相手にあげてしまいました。石は自分の陣地に残しましょう。
lesson-sweep-2-praise = 最後の手で相手の陣地は空っぽになり、あなたは4個回収して25対23で勝ちです。

lesson-reply = 返しの手を読む
lesson-reply-1-prompt = まく前に、まいたあとのボードを思いうかべましょう。2つのポケットのうち、片方をまくと横取りされます。もう一方をまきましょう。
lesson-reply-1-nudge = 最後の石が相手のポケット^2に入り、その石で5個横取りされました。石がどこに入るか見ましょう。
lesson-reply-1-praise = セーフ！まく前にいつも、相手が次に何をできるか考えましょう。1つ先の番を読むだけで、ずっと勝ちやすくなります。
lesson-reply-2-prompt = 相手のポケット^1が、あなたのポケット@5をねらっています。にげれば安全とはかぎりません。横取りされない手をさがしましょう。
lesson-reply-2-nudge = 5個横取りされました。相手のポケット^1に石を入れ、ポケット^2には入れないようにしましょう。
lesson-reply-2-praise = セーフ！相手のポケット^1は石が2個になり、ねらいが外れました。

lesson-chain-capture = コンボから横取り
lesson-chain-capture-1-prompt = ぴったりゴールで空いたポケットは、横取りに使えます。ぴったりゴールのあと、相手の7個の山を横取りしましょう。
lesson-chain-capture-1-nudge = 山を取りそこねました。まず、7個の向かいにある自分のポケット@6を空けましょう。
lesson-chain-capture-1-praise = ポケット@6がぴったりゴールで空っぽに。次のポケット@3がそこで止まり、8個横取りしました。
lesson-chain-capture-2-prompt = すぐに4個横取りできますが、コンボならもっと取れます。ぴったりゴール2回のあと、相手の7個の山を横取りしましょう。
lesson-chain-capture-2-nudge = 大きな山をのがしました。順番が大事です。ポケット@4、@6、それから@5です。
lesson-chain-capture-2-praise = ポケット@4、@6、@5の順で、8個横取りしました。横取りの前に、ぴったりゴールをさがしましょう。

lesson-chain-defence = コンボを止める
lesson-chain-defence-1-prompt = 相手もコンボを使います。相手はポケット^6でぴったりゴールし、ポケット^3であなたのポケット@1を横取りします。横取りを防ぎましょう。
lesson-chain-defence-1-nudge = ぴったりゴールのあと、6個横取りされました。相手のポケット^6の向かいの山を動かしましょう。
lesson-chain-defence-1-praise = セーフ！相手にぴったりゴールがあるときは、その次の手まで見ましょう。
lesson-chain-defence-2-prompt = 相手のポケット^1はゴールで止まり、ぴったりゴール4回のコンボが始まります。じゃましましょう。
lesson-chain-defence-2-nudge = コンボを全部決められました。相手のポケット^1に石を1個足せば、数がずれます。
lesson-chain-defence-2-praise = 石が7個になり、相手のポケット^1はゴールを通りすぎます。たった1個でコンボを止めました。

lesson-bait = おとり
lesson-bait-1-prompt = 3個横取りできますが、相手のポケット^4があなたの石8個をねらっています。大事なのはどちらでしょう？
lesson-bait-1-nudge = 9個横取りされました。大きな山がピンチのままなら、小さな横取りはおとりです。自分のポケット@2を守りましょう。
lesson-bait-1-praise = 3個の横取りをがまんして、9個の横取りを防ぎました。
lesson-bait-2-prompt = 相手のポケット^4が、あなたの石7個をねらっています。横取りできる手は2つ。山も守れるほうを見つけましょう。
lesson-bait-2-nudge = 横取りされました。せめてくる石を取ってしまいましょう。自分の空っぽのポケット@3の向かいです。
lesson-bait-2-praise = 横取りは3個ではなく2個ですが、せめてくる石を取ったので、山は安全です。

lesson-spare-moves = 待ちの手
lesson-spare-moves-1-prompt = 相手はあと2手です。そこでゲームが終わり、あなたの陣地の石は全部ゴールに入ります。小さな手で待って、勝ちましょう。
lesson-spare-moves-1-nudge = ポケット@6で石をわたしたので、相手の手がふえました。1個だけの石を、自分の陣地の中で進めましょう。
lesson-spare-moves-1-praise = 毎回待ちの手があったので、山を残して25対23で勝ちました。
lesson-spare-moves-2-prompt = 今度は相手があと3手なので、自分の陣地の中ですむ待ちの手が3手いります。順番が大事です。
lesson-spare-moves-2-nudge = それでは石が相手の陣地にこぼれます。1個だけの石があるときは、いつもそれを先に動かしましょう。
lesson-spare-moves-2-praise = ポケット@5、@4、また@5。待ちの手3手で、25対23で勝ちました。

lesson-ending = いつ終わらせる？
lesson-ending-1-prompt = ゴールには23個。25個で勝ちです。相手に番を回さずに25個にして、自分の陣地を空っぽにしましょう。
lesson-ending-1-nudge = 相手に番が回り、3個横取りされて引き分けです。ぴったりゴールを先に決めましょう。
lesson-ending-1-praise = 陣地が空っぽになってゲーム終了。25対23で勝ちました。終わらせる前に、石を数えましょう。
lesson-ending-2-prompt = 今度は負けています。ぴったりゴールを続けると、陣地が空っぽになって終わってしまいます。勝つ方法をさがしましょう。
lesson-ending-2-nudge = 終わらせるのが早すぎて、相手が陣地の石を回収しました。おとなしい手で、相手の石がなくなるのを待ちましょう。
lesson-ending-2-praise = 相手の最後の手であなたの陣地に石が入り、7個回収して25対23で勝ちました。

lesson-opening = 出だしの手
lesson-opening-1-prompt = あなたが先手です。ベストの出だしは、ぴったりゴールのあと、ゴールにいちばん近いポケットをまくことです。やってみましょう。
lesson-opening-1-nudge = ちがいます。ポケット@3でぴったりゴールして、次にポケット@6をまきましょう。
lesson-opening-1-praise = ポケット@3、次に@6。これより良い出だしはありません。ここからおたがいかんぺきに進めると、8個差であなたの勝ちです。
lesson-opening-2-prompt = 相手がその出だしを使い、相手のポケット^2があなたのポケット@1をねらっています。ぴったりゴールのあと、その山を動かしましょう。
lesson-opening-2-nudge = ちがいます。ポケット@2でぴったりゴールして、次にポケット@1をまきましょう。
lesson-opening-2-praise = ポケット@2、次に@1。山は安全です。これより良い返しの手はありません。
lesson-setting-up = 準備
lesson-setting-up-1-prompt = 今はぴったりゴールがありません。次の番に3回できるようにまいて、それから3回続けましょう。
lesson-setting-up-1-nudge = ポケット@6に1個、@5に2個になるようにします。次の番は@6からまきましょう。
lesson-setting-up-1-praise = ポケット@3では何も入りませんが、3回のコンボを準備できました。まいたあとの石の数を見ましょう。
lesson-setting-up-2-prompt = ねらいが1つなら逃げられますが、2つは無理です。相手の山を両方ねらい、残ったほうを横取りしましょう。
lesson-setting-up-2-nudge = 相手の山はポケット@4と@6の向かいです。両方を空にして、それぞれの手前に石を1個ずつ置きましょう。
lesson-setting-up-2-praise = ポケット@4で両方の山をねらい、相手は片方しか守れませんでした。5個の横取りです。

lessons-watch = ボードを見てね
lessons-your-go = 「やり直す」をおして、自分でやってみましょう。
lessons-keep-going = まだあなたの番です。続けましょう。
lesson-heading = { $title }（{ $step }/{ $steps }）
lesson-next = 次へ進む
lesson-done = クリア
lesson-show = お手本
lesson-hand = 手の中の石：{ $stones }個
lesson-drop-next = 次の石は{ part-place }に入れます。
lesson-drop-how = そこをタップしましょう。
lesson-drop = 1個入れる

## The path, its practice and the openings

next-for-you = 次のおすすめ
next-start = はじめる
next-said = 次のおすすめ：{ $step }。
next-game = このステージで学んだことを使いましょう。あなたが先手です。
next-lost = { $level }に負けました。どこを変えられるか見てみましょう。
next-weakness-last = 前のゲームで「{ $theme }」がありました。
next-weakness = 最近の{ $of }ゲームのうち{ $games }ゲームで「{ $theme }」がありました。
next-left = ゲームで、おぼえる手とちがう手をまきました。その局面をもう一度やってみましょう。
next-due = 前にまちがえた問題が{ $count }問、もどってきました。
next-beyond = コースを終えました。いちばん強い相手たちにちょうせんしましょう。
stage-title =
    { $stage ->
        [how-to-play] 遊び方
        [chains] コンボと横取り
        [reply] 返しの手を読む
        [opening] 出だしの手
        [setting-up] 準備
       *[ending] 終わり方
    }
stage-purpose =
    { $stage ->
        [how-to-play] まず、石の動き方と止まる場所をおぼえましょう。
        [chains] コンボの順番が正しいと、大きな横取りにつながります。
        [reply] 1手先まで読めると、勝てるようになります。
        [opening] 出だしの手を少しおぼえると、最初から戦いやすくなります。
        [setting-up] 今の静かな1手で、次の番に大きく取れます。
       *[ending] 接戦は、最後の数個の石で決まります。
    }
stage-detail = { $done }/{ $all }クリア・相手：{ $level }
stage-finished = クリア・{ $level }に勝利
stage-outgrown = 勝ったゲームでクリア
step-puzzles = パズル：{ $title }
step-drill = 練習：{ $title }
step-missed = まちがえた問題
step-game = { $level }に勝とう
step-review = 前のゲームをふり返る
drill-title =
    { $drill ->
        [landing] 数える
        [chain] 長いコンボ
       *[threat] ねらいを読む
    }
quiz-ask =
    { $quiz ->
        [landing] どこで止まる？
        [chain] いちばん長いコンボは？
        [threat] どこが取られる？
       *[opening] どれをまく？
    }
quiz-right = 正解！
quiz-yes = そのとおり。
quiz-missed = おしい
quiz-landing = 自分のポケット{ $pit }をまくと、最後の石はどこに入る？そのポケットかゴールをタップしましょう。
quiz-landing-theirs = 今度は相手がポケット{ $pit }をまきます。最後の石が入るポケットかゴールをタップしましょう。
quiz-landing-missed = そこではありません。1つずつ数えましょう。まく人のゴールには入れ、もう一方のゴールは飛ばします。
quiz-chain = 正しい順番なら、ぴったりゴールが{ $turns }回続きます。まいてみましょう。
quiz-chain-missed = それだとコンボが短くなります。ゴールに近いぴったりゴールから試しましょう。
quiz-chain-answer = この順番で{ $turns }回続きます。これより長いコンボはありません。
quiz-threat = 相手の番です。横取りされる自分のポケットは1つ。そこをタップしましょう。
quiz-threat-after = 自分のポケット{ $pit }をまくと、横取りされるポケットが1つあります。そこをタップしましょう。
quiz-threat-missed = そこではありません。相手のポケットはそれぞれどこで止まる？ぴったりゴールでもポケットは空になります。
quiz-opening = 出だしのルールか、おぼえた手を使いましょう。
quiz-opening-missed = よい手が複数あることもありますが、おぼえる手とはちがいます。この局面はまた出ます。
openings = 出だし
openings-first = 最初はどうまく？
openings-second = 相手の初手にどう返す？
opening-to-learn = おぼえる手はポケット{ $pit }です。
opening-rule-extra-turn = ゴールにいちばん近いぴったりゴールをまく。
opening-rule-capture = ぴったりゴールがなければ、いちばん大きく横取りする。
opening-rule-rescue = 取れるものがなければ、ねらわれている山を動かす。
opening-rule-last-pit = 取る手も守る手もなければ、ゴールにいちばん近いポケットをまく。
opening-no-rule = ルールでは決まらないので、そのままおぼえましょう。
repertoire-title =
    { $seat ->
        [first] 先手の出だし
       *[second] 後手の出だし
    }
repertoire-rules = 最初に当てはまるルールを使います。下の{ $all }局面のうち{ $by_rule }局面は、これで正しい手がわかります。
repertoire-test = テストする
repertoire-known = おぼえた局面：{ $known }/{ $all }
repertoire-note = どの手も、勝ちや引き分けをのがさないと証明されています。もっと大差で勝てる手もありますが、シミュレーションで続けやすかった手を選びました。
repertoire-start = 最初の手
repertoire-after = 相手
repertoire-by-heart = 暗記
explorer-ask = 相手の初手は？
explorer-choose = 相手の最初の手を選ぶか、ボードでまいてください。
explorer-so-far = ここまで：{ $turns }。
explorer-best = どちらも最善なら、これより良い手はありません。
explorer-theirs = 相手の手を選びます。下は相手から見た結果です。
explorer-proven = ベストの場合
explorer-simulated = シミュレーションの勝率
explorer-result = { part-result }
explorer-shares = シミュレーションでは勝ち{ $won }％、引き分け{ $drawn }％。
explorer-note = 「ベストの場合」は証明された結果です。バーは人のゲームではなく、各ポケット{ $games }ゲームのシミュレーションです。返しの手まで読み、20回に1回はでたらめにまく者どうしのゲームで、うすい部分は引き分けです。
percent = { $share }％

## The document and the guide below the game

guide-title = マンカラ：カラハを遊んで学ぼう
guide-description = マンカラ（カラハ）をコンピュータや友だちと遊べます。レッスン、ヒント、正確なふり返りつき。無料で、プライバシーも安心、オフラインでも動きます。
guide-app-description = カラハを遊んで学べます。正確な計算エンジンが、対戦相手とコーチになります。
guide-no-scripts = このゲームにはJavaScriptが必要ですが、オフになっています。下のルールは読めます。
guide-no-wasm = ゲームを読みこめませんでした。ネットの接続をたしかめて、ページを読み直してください。下のルールは読めます。
guide-stopped = 問題が起きて、ゲームが止まりました。ページを読み直すと、最後に保存した手から続けられます。
guide-too-old = ブラウザが古すぎるか、WebAssemblyがオフになっています。下のルールは読めます。
guide-from-file = ブラウザでファイルを直接開いても、ゲームは動きません。このフォルダをウェブサーバーに置くか、mancalaプログラムを実行してください。下のルールは読めます。
guide-no-files = ゲームのファイルが見つかりません。このページのアドレスがフォルダなら、最後に「/」をつけてください。そうでなければ、ページを読み直してください。
guide-preview = 色とりどりの石がのった、ゲーム中の木のマンカラボード

## In these, text between two asterisks is *bold*, and text between two backticks is a `key`.

guide-rules = ルール
guide-rules-board = { "*" }ボード：*それぞれの陣地（じんち）には、まく順に番号がついた6つのポケットがあり、ポケット@6の次がゴールです。石は各ポケットに4個ずつ、全部で48個で始めます。
guide-rules-sowing = { "*" }種まき：*自分のポケットを1つ選んで石を全部取り、反時計回りに1個ずつ、両方の陣地のポケットと自分のゴールに入れていきます。相手のゴールはとばします。
guide-rules-extra-turn = { "*" }ぴったりゴール：*最後の石が自分のゴールに入ったら、もう1回できます。入るたびに、何回でも続けられます。
guide-rules-capture = { "*" }横取り：*最後の石が自分の空っぽのポケットに入り、向かいに石があれば、その1個と向かいの石を自分のゴールに入れます。向かいに石がなければ、その1個はそこに残ります。
guide-rules-end = { "*" }終わり：*どちらかの陣地が空っぽになったらすぐ、それぞれ自分の陣地に残った石を自分のゴールに回収します。ゴールの石が多いほうが勝ちで、24対24は引き分けです。

guide-landing = 最後の石はどこで止まる？
guide-landing-own = { "*" }6まで：*その番号の自分のポケットです。
guide-landing-store = { "*" }7：*自分のゴールです。もう1回できます。
guide-landing-other = { "*" }8から13：*相手の陣地です。7を引くとポケットの番号になります。
guide-landing-round = { "*" }14以上：*ぐるっと回ってもどってきます。13を引いて、もう一度あてはめましょう。
guide-landing-how = ポケットの番号と石の数を足しましょう。
guide-landing-facing = 向かい合うポケットの番号は、足すと7です。自分のポケット@2の向かいは、相手のポケット^5です。ちょうど13個のポケットは元の場所で止まり、かならず横取りになります。

guide-advice = はじめてのコツ
guide-advice-open = 先手なら、ポケット@3、次にポケット@6をまきましょう。これより良い出だしはありません。
guide-advice-chains = ゴールにいちばん近いぴったりゴールを決めましょう。10回のうち9回は、それがベストの手です。
guide-advice-threats = まく前に、相手の返しの手を最後まで思いうかべましょう。ほかの力が同じなら、そうする人が10回のうち7回勝ちます。
guide-advice-captures = ぴったりゴールがないとき、5個以上の横取りがあれば取りましょう。それより少ない横取りも、相手にもっと大きな横取りを残さないなら取りましょう。
guide-advice-hoard = 相手の陣地の石が3個までへり、横取りもないときは、待ちましょう。自分の陣地の中ですむ手のうち、ゴールにいちばん近いものをまきます。それより早くから石をためても、あまり得はしません。

guide-mistakes = よくあるまちがい
guide-mistakes-store = { "*" }相手のゴールにまく：*相手のゴールは、かならずとばします。
guide-mistakes-empty = { "*" }向かいが空っぽなのに横取りする：*向かいに石がなければ、最後の石はそこに残ります。
guide-mistakes-sweep = { "*" }残った石を、空っぽになった側にわたす：*残った石は、その石がある陣地の人のものです。
guide-mistakes-boxes = { "*" }説明書とちがうときは：*最後の2つは、市販のセットによって本当にルールがちがいます。そう決めて遊ぶなら、まちがいではありません。

guide-controls = そうさの方法
guide-controls-sow = { "*" }石をまく*には、ポケットか、そばにある石の数のボタンを、クリックまたはタップします。
guide-controls-preview = { "*" }プレビュー*で、最後の石が止まる場所がわかります。ポケットにマウスを乗せるか、フォーカスするか、長おししてください。
guide-controls-marks = *点線の輪*は前の番が始まったポケット、点は終わった場所です。ラベルは、ふえた石とへった石の数です。丸い矢印の「前の番を再生」で、もう一度見たり聞いたりできます。
guide-controls-coach = { "*" }「ヒント」*は、まず問いかけをして、次にポケットと理由を教えます。「研究」では、今のゲームや自分でならべた局面で、どのポケットがどれだけ得かがわかります。
guide-controls-files = { "*" }「.json保存」と「コピー」*でゲームをページの外に持ち出せて、「共有」でリンクを作れます。「.jsonを開く」と「ゲームをはりつけ」で読みこめます。

guide-keyboard = キーボードとスクリーンリーダー
guide-keyboard-board = `Tab`キーは、ボード全体で1回だけ止まります。矢印キーで移動し、`Enter`か`Space`でまきます。
guide-keyboard-digits = `1`から`6`のキーで、その番号のポケットをまきます。「設定」でオフにできます。
guide-keyboard-reading = 読み上げモードのスクリーンリーダーは数字キーと矢印キーを使うため、これらのショートカットにはフォーカスモードが必要です。6つのボタンはどのモードでも使え、それだけで最後まで遊べます。
guide-keyboard-speech = 手はすべて読み上げられます。ボードのすぐあとには、ボード全体を説明する文があります。

guide-examples = 4つの例
guide-example-extra-turn = ぴったりゴール
guide-example-capture = 横取り
guide-example-round = ぐるっと1周
guide-example-sweep = 最後の回収
guide-example-stores =
    あなたのゴールは{ $was }個から{ $is }個になり、相手のゴールは{ $changes ->
        [yes] { $other_was }個から{ $other_is }個になります
       *[no] { $other_was }個のままです
    }。
guide-before = まく前
guide-after = まいたあと

guide-answers = よくある質問
guide-ask-play = どうやって遊ぶの？
guide-answer-play = 自分の陣地のポケットを選びます。石は反時計回りに1個ずつまかれ、自分のゴールに入った石はずっとあなたのものです。24個より多く集めて終われば勝ちです。レッスンなら、5分ほどで全部覚えられます。
guide-ask-capture = 横取りできるのはいつ？
guide-answer-capture = 最後の石が自分の陣地の空っぽのポケットに入り、向かいのポケットに石があるときです。向かいの石と自分の1個がゴールに入り、あなたの番は終わります。
guide-ask-apps = スマホアプリのマンカラと同じなの？
guide-answer-apps = 多くのアプリで「キャプチャーモード」と呼ばれるルールです。最初の石の数など、細かい点はアプリによってちがいます。「アバランチ（なだれ）モード」では、最後の石が石のあるポケットに入ると、その石を全部取ってまき続けます。まちがいではなく別のゲームで、ここでは遊べません。
guide-ask-empty = 説明書では向かいが空っぽでも横取りできるけど、まちがいなの？
guide-answer-empty = いいえ。市販のセットには、向かいに石がなくても、自分の空っぽのポケットに入った最後の石をゴールに入れるルールもあります。ここではそのルールは使わず、石はそのまま残ります。ベストの手が変わることがあるので、ヒントと研究はここのルールにだけ当てはまります。
guide-ask-strength = コンピュータはどのくらい強いの？
guide-answer-strength = 小さな子向けの「ひよこ」から「かんぺき」まで、9段階あります。どれも、1つ下の相手に4回のうち3回くらい勝ちます。「かんたん」は1手先まで読み、3回に1回はでたらめにまきます。「ふつう」は4手先、「手ごわい」は8手先まで読みます。「達人」は、学んだことをもとに、どちらが有利かを見きわめます。ほかの相手は、人と同じような見落としをします。「かんぺき」以外には、先手でも後手でも勝てます。「かんぺき」は、いちばん良い結果になると証明された手を選びます。「かんぺき」が先手なら決して負けません。あなたが先手なら、一度もまちがえなければ勝てます。時間内に証明できなかったときは、そう知らせます。
guide-ask-two = 2人で遊べる？
guide-answer-two = はい。ボードの上にある対戦相手をタップします。「友だち」では、この機器を2人で使います。プレイヤー1が手前の陣地、プレイヤー2が向こうの陣地です。「リンク対戦」では、それぞれ自分の機器を使い、番が終わるたびにリンクを送ります。
guide-ask-first = どちらが先にまくの？
guide-answer-first = 対戦相手をタップして、「先手」で選べます。1手目の前ならすぐに変わり、そのあとなら「新ゲーム」をおしたときに変わります。先手は有利で、おたがいかんぺきに進めると8個差で勝ちます。「公平スタート」は、引き分けにつながる数手をはじめに決めておき、この差をなくします。
guide-ask-saving = ゲームは保存される？待ったはできる？
guide-answer-saving = ゲームは1手ごとにこのブラウザに保存され、これまでのゲームも残ります。「.json保存」「コピー」「共有」で、ほかへ持ち出せます。ブラウザは保存したデータを消すことがあり、iPhoneのホーム画面のアプリはデータなしで始まりますが、「すべて保存」で全部引っこせます。「待った」は、コンピュータとの対戦ではあなたが最後にまく直前まで、友だちとの対戦では1手もどします。
guide-ask-losing = どうして負けたの？
guide-answer-losing = 「ふり返り」をおしましょう。損が大きかった場面を3つまで選び、どこが悪かったかと、もっと良い手を、どちらもボードで動かして見せます。そのあと、自分でやり直せます。「すべての手」では、全部の手を正確に判定します。悪い手をその場で知りたいときは、対戦相手をタップして「悪い手を注意する」をオンにしましょう。
guide-ask-puzzles = どうすれば強くなれる？
guide-answer-puzzles = もう1つ先の番まで読むことです。「パズル」はそのための練習です。毎日の新しい1問のほか、実力に合ったパズルや、ふり返りで見つかった自分のミスにちょうせんできます。
guide-ask-devices = キーボードやスマホでも遊べる？
guide-answer-devices = どちらでも遊べて、スクリーンリーダーも使えます。上の「そうさの方法」を見てください。スマホでは、このページをホーム画面に追加しましょう。一度開けば、ネットがなくても動きます。
guide-ask-privacy = どこかに何か送られるの？
guide-answer-privacy = いいえ。このページは自分のファイルを読みこむだけで、アカウントも広告もトラッキングもありません。共有するゲームは、リンクのうち、ブラウザがサーバーに決して送らない部分に入っています。
guide-ask-oware = カラハとオワリはどうちがうの？
guide-answer-oware = マンカラは、にたゲームの仲間をまとめた名前で、このゲームはその中のカラハです。オワリではゴールに石をまかず、「もう1回」もありません。最後の石で相手の陣地のポケットが2個か3個になったときに、その石を取ります。
guide-ask-congkak = チョンカとのちがいは？
guide-answer-congkak = チョンカはふつう、ポケットが片側に7つあり、石は7個ずつです。最後の石が、石のあるポケットに入ったら、そこの石を全部取ってまき続けるので、1回の番で何周もすることがあります。
