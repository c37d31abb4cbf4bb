### Arabic. Model-made, and not checked by a native speaker.
###
### Glossary: pit = حفرة; store = مخزن; stone = حجر; row = صف; board = لوح; sow = يوزّع;
### a sowing = توزيعة; capture = أسر; extra turn = دور إضافي; chain = سلسلة;
### final sweep = الجمع الأخير; move = نقلة; turn = دور; slip = هفوة; mistake = خطأ; hint = تلميح;
### review = مراجعة; puzzle = لغز; fair start = بداية عادلة; position = وضعية; solver = المحلّل
###
### Simple Modern Standard Arabic in the generic masculine "you". No verb agrees with a typed name.

## The players

name-you = أنت
name-computer = الحاسوب
name-friend = صديقك
name-opponent = الخصم
name-player-1 = اللاعب 1
name-player-2 = اللاعب 2
name-bottom = الأسفل
name-top = الأعلى
name-left = اليسار
name-right = اليمين

# part-ltr keeps a score, a sum or a literal left to right, and part-own lets typed text keep its
# own direction. part-end closes either.
part-ltr = { "\u2066" }
part-own = { "\u2068" }
part-end = { "\u2069" }

part-who =
    { $who ->
        [you] أنت
        [computer] الحاسوب
        [friend] صديقك
        [opponent] الخصم
       *[named] { part-own }{ $who }{ part-end }
    }
# part-whose and part-owners follow their noun with no space: "your" is a suffix.
part-whose =
    { $who ->
        [you] ك
       *[named] { " " }{ part-who }
    }
part-owners =
    { $owner ->
        [you] ك
        [computer] { " " }الحاسوب
        [friend] { " " }صديقك
        [opponent] { " " }الخصم
       *[named] { " " }{ part-own }{ $owner }{ part-end }
    }
# A pit's number stands between a …-pit part and its …-tail. A name may end in a digit, so it goes
# after the number.
part-whose-pit =
    { $who ->
        [you] حفرتك
        [computer] حفرة الحاسوب
        [friend] حفرة صديقك
        [opponent] حفرة الخصم
       *[named] الحفرة
    }
part-whose-tail =
    { $who ->
        [you] { "" }
        [computer] { "" }
        [friend] { "" }
        [opponent] { "" }
       *[named] { " " }عند { part-own }{ $who }{ part-end }
    }
part-owners-pit =
    { $owner ->
        [you] حفرتك
        [computer] حفرة الحاسوب
        [friend] حفرة صديقك
        [opponent] حفرة الخصم
       *[named] الحفرة
    }
part-owners-tail =
    { $owner ->
        [you] { "" }
        [computer] { "" }
        [friend] { "" }
        [opponent] { "" }
       *[named] { " " }عند { part-own }{ $owner }{ part-end }
    }
part-played = { part-whose-pit } { $pit }{ part-whose-tail }
part-place =
    { $place ->
        [0] مخزن{ part-owners }
       *[pit] { part-owners-pit } { $place }{ part-owners-tail }
    }
# Counted nouns: -nom is nominative, -acc accusative and -gen genitive.
part-stones-nom =
    { $stones ->
        [zero] { $stones } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
part-stones-acc =
    { $stones ->
        [zero] { $stones } حجر
        [one] حجرًا واحدًا
        [two] حجرين
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
part-stones-gen =
    { $stones ->
        [zero] { $stones } حجر
        [one] حجر واحد
        [two] حجرين
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
# A capture is never of one stone, so this serves as both accusative and genitive.
part-total =
    { $total ->
        [zero] { $total } حجر
        [one] حجر واحد
        [two] حجرين
        [few] { $total } أحجار
        [many] { $total } حجرًا
       *[other] { $total } حجر
    }
part-stored-acc =
    { $stored ->
        [zero] { $stored } حجر
        [one] حجرًا واحدًا
        [two] حجرين
        [few] { $stored } أحجار
        [many] { $stored } حجرًا
       *[other] { $stored } حجر
    }
part-most-gen =
    { $most ->
        [zero] { $most } حجر
        [one] حجر واحد
        [two] حجرين
        [few] { $most } أحجار
        [many] { $most } حجرًا
       *[other] { $most } حجر
    }
part-moves-gen =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }

sentences = { $first } { $second }
as-sentence = { $headline }.
comma-pair = { $first }، { $second }

## The board

app-name = المنقلة
board = اللوح
game = المباراة
pit-label = رقم { $pit }
pit-name = { part-who }، الحفرة رقم { $pit }، { $stones } من الحجارة
store-name = { part-who }، المخزن، { part-stones-nom }
six-buttons = وزّع حفرة
store-count = { part-who }: { $stones }
legal-pits = الحفر المتاحة ({ part-ltr }{ $pits }{ part-end })
game-over = انتهت المباراة
stone-total = { part-stones-nom }
whole-row = في صف{ part-whose }، تحوي الحفر من 1 إلى 6: { $counts }، وفي المخزن { $store }.
whole-total = المجموع { part-stones-nom }.
messages = ما يجري الآن
plate-by-link = عبر رابط
plate-rung = { $rung } من { $rungs }
plate-wins = مرات الفوز: { $wins }
plate-named-wins = { $who } · مرات الفوز: { $wins }
match-score = المواجهة: { $first } { $own }، { $second } { $theirs }
plate-goal =
    { $who ->
        [you] المتبقي للفوز: { $stones }
       *[named] { $who }: بقي { $stones }
    }
plate-safe =
    { $who ->
        [you] عندك ما يكفي للفوز
       *[named] { $who }: ما يكفي للفوز
    }

moment-again =
    { $run ->
        [1] دور إضافي!
       *[chain] دور إضافي { part-ltr }×{ $run }{ part-end }!
    }
moment-capture = أسر! { part-ltr }+{ $total }{ part-end }
moment-sweep = الجمع الأخير { part-ltr }+{ $stones }{ part-end }

mark-sown =
    { $number ->
        [1] أولًا
        [2] ثانيًا
        [3] ثالثًا
        [4] رابعًا
        [5] خامسًا
        [6] سادسًا
        [7] سابعًا
        [8] ثامنًا
        [9] تاسعًا
        [10] عاشرًا
       *[later] الـ{ $number }
    }
mark-played = لُعبت
mark-would-land = إلى هنا
mark-hint = تلميح
mark-drop-here = هنا
mark-best = الأفضل
mark-better = أفضل
mark-at-risk = في خطر
arrow-good = سهم يقترح { part-played }. { $lands }.
arrow-bad = سهم يحذّر من { part-played }. { $lands }.

## Turns and sowings

turn = دور{ part-whose }
turn-again = { turn } مجددًا
result-draw = تعادل { part-ltr }{ $stones }–{ $stones }{ part-end }
part-won =
    { $who ->
        [you] فزت
        [computer] فاز الحاسوب
        [friend] فاز صديقك
        [opponent] فاز الخصم
       *[named] فوز { part-own }{ $who }{ part-end }
    }
result-win = { part-won } بنتيجة { part-ltr }{ $more }–{ $fewer }{ part-end }
ending-draw = لا فرق بين المخزنين.
ending-drawn = تعادل
ending-winner =
    { $who ->
        [you] لقد فزت!
       *[named] { part-won }
    }
ending-beaten = فزت على «{ $level }»!
ending-first = للمرة الأولى!
ending-win = بفارق { part-stones-gen }. لعب رائع!
ending-close-loss = الفارق { part-stones-nom } فقط. كدت تفوز!
ending-loss = محاولة جيدة. مباراة أخرى؟
ending-flawless = لعبت بلا أي خطأ. لم يكن إنقاذ المباراة ممكنًا من تلك البداية.
ending-next = جرّب الآن «{ $level }»
ending-play = العب مع { $level }
ending-go-second = جرّب اللعب ثانيًا
ending-fair-start = جرّب بداية عادلة
ending-looking = نبحث عن اللحظة الحاسمة…
thinking = الحاسوب يفكر…
thinking-longer = ما زال الحاسوب يفكر…
sowing-now =
    { $who ->
        [you] أنت توزّع
        [computer] الحاسوب يوزّع
        [friend] صديقك يوزّع
        [opponent] الخصم يوزّع
       *[named] { part-own }{ $who }{ part-end }: توزيع
    } الحفرة { $pit }
part-sowed =
    { $who ->
        [you] وزّعتَ
        [computer] وزّع الحاسوب
        [friend] وزّع صديقك
        [opponent] وزّع الخصم
       *[named] { part-own }{ $who }{ part-end }: توزيع
    }
part-and-earned =
    { $who ->
        [you] وكسبت دورًا إضافيًا
        [computer] وكسب دورًا إضافيًا
        [friend] وكسب دورًا إضافيًا
        [opponent] وكسب دورًا إضافيًا
       *[named] وكسب دور إضافي
    }
part-and-captured =
    { $who ->
        [you] وأسرت
       *[named] وأسر
    } { part-total }
part-facing = { part-owners-pit } { $facing }{ part-owners-tail }
sowed = { part-sowed } الحفرة { $pit }
sowed-plain = { sowed }، ووقع آخر حجر في { part-place }.
sowed-again = { sowed } { part-and-earned }.
sowed-capture =
    { sowed } { part-and-captured }: 1 من { part-whose-pit } { $landing }{ part-whose-tail }،
    و{ $taken } من { part-facing }.
part-brief =
    { part-sowed } { $count ->
        [zero] الحفر { $pits }
        [one] الحفرة { $pits }
        [two] الحفرتين { $pits } على التوالي
        [few] الحفر { $pits } على التوالي
        [many] الحفر { $pits } على التوالي
       *[other] الحفر { $pits } على التوالي
    }
brief-plain = { part-brief }.
brief-again = { part-brief } { part-and-earned }.
brief-capture = { part-brief } { part-and-captured }، من { part-whose-pit } { $landing }{ part-whose-tail } ومن { part-facing }.
sweep = أضاف الجمع الأخير { part-stones-acc } إلى مخزن{ part-whose }.
preview-plain = تنتهي في { part-place }
preview-capture = { preview-plain }: تأسر { $total }
preview-again = { preview-plain }: دور إضافي
preview-over = { preview-plain }: نهاية المباراة

obstacle-empty = الحفرة { $pit } فارغة.
obstacle-over = انتهت المباراة.
obstacle-travelling = انتظر حتى تستقر الأحجار.
obstacle-turn = الآن دور{ part-whose }.
obstacle-row = هذا صف{ part-whose }.
obstacle-on-show = تابع بالأزرار التي في الأسفل.
obstacle-held = الضغط المطوّل للمعاينة فقط. انقر لتوزّع.

log = سجل النقلات
log-heading = النقلات
log-moves = النقلات حتى الآن
log-empty = لا نقلات بعد.
log-again = دور إضافي
log-given = بداية عادلة
log-capture = أسر { $total }
log-sweep = الجمع الأخير: { $stones } إلى مخزن{ part-whose }

## Playing

undo = تراجع
new-game = مباراة جديدة
play-again = العب مجددًا
repeat-turn = كرّر آخر دور
review = مراجعة
learn = تعلّم
puzzles = ألغاز
analysis = تحليل
you = أنت
rules = القواعد
rules-detail = مع أمثلة وأجوبة
navigation = الشاشات
play = العب
back = رجوع
done = تم
skip = تخطَّ
back-to-game = عد إلى المباراة
close = إغلاق
cancel = إلغاء
try-again = حاول مجددًا
next = التالي
reload = حدّث الصفحة

said-new-game = مباراة جديدة.
said-back-in-game = عدت إلى مباراتك.
said-nothing-to-undo = ليست لك نقلة تتراجع عنها.
said-undone =
    تراجعت عن { $moves ->
        [zero] { $moves } توزيعة
        [one] توزيعة واحدة
        [two] توزيعتين
        [few] { $moves } توزيعات
        [many] { $moves } توزيعة
       *[other] { $moves } توزيعة
    }.
said-overtaken = تقدّمت المباراة في علامة تبويب أخرى.
opening-help = اختر حفرة لتوزّعها. يفوز من يخزّن أكثر.
welcome = انقر إحدى حفرك لتوزّعها.
welcome-goal = المنقلة: اجمع 25 حجرًا في مخزنك.
welcome-accept = ابدأ الدروس
welcome-decline = لا، شكرًا

## Settings

opponent = الخصم
play-against = العب ضد
against-computer = الحاسوب
against-friend = صديق
against-followed = على لوح آخر
against-link = صديق عبر رابط
against-link-note = بعد كل دور ترسل رابطًا إلى صديقك. لا حاجة إلى حساب أو خادم.
computer-level = مستوى الحاسوب
level-easy = سهل
level-medium = متوسط
level-hard = صعب
level-perfect = مثالي
level-novice = مبتدئ
level-casual = هاوٍ
level-steady = متدرّب
level-strong = قوي
level-expert = خبير
level-novice-note = «مبتدئ» يناسب الصغار. كثيرًا ما يختار أكبر كومة عنده، وتفوته معظم فرص الأسر.
level-casual-note = «هاوٍ» يأخذ ما يراه، ويخطئ في العدّ أحيانًا، ونادرًا ما يفكر في ردّك.
level-steady-note = «متدرّب» يحسب ردّك عادة، لكن كثيرًا ما تفوته سلسلة أدوار إضافية.
level-strong-note = «قوي» يحسب ثلاثة أدوار كاملة أو أربعة مقدمًا، ويخطئ في العدّ من حين لآخر.
level-expert-note = «خبير» يحسب بضع توزيعات مقدمًا، ويقدّر الوضع بما تعلّمه. وقد يخطئ التقدير.
level-easy-note = «سهل» يحسب توزيعة واحدة مقدمًا، وكثيرًا ما يلعب عشوائيًا. يمكن الفوز عليه.
level-medium-note = «متوسط» يحسب أربع توزيعات مقدمًا. يمكن الفوز عليه.
level-hard-note = «صعب» يحسب ثماني توزيعات مقدمًا. ومع ذلك يمكن الفوز عليه.
level-perfect-note =
    «مثالي» يلعب نقلات مُثبَتة. إذا بدأ هو فلا يُهزم، وإذا بدأت أنت أمكنك الفوز بلعب بلا أخطاء. وحين
    يكون خاسرًا يقاوم وينصب الفخاخ. والتعادل معه من بداية عادلة إنجاز.
level-stand-in = المحلّل لا يعمل، لذلك يلعب «خبير» مكانه.
sows-first = من يبدأ
fair-start = بداية عادلة
fair-start-why = لمن يبدأ أفضلية كبيرة، وهذا الخيار يلغيها.
fair-start-note = بداية عادلة: التوزيعات الأولى محددة مسبقًا، وتؤدي مع أفضل لعب إلى التعادل.
rematch = مباراة أخرى مع تبديل الجانبين
choice-waits = يُطبَّق اختيارك عندما تضغط «مباراة جديدة».
change-level = تابع هذه المباراة ضد «{ $level }»
name-field = اسم { $who }
friend-name-field = صديقك في هذه المباراة (يبقى الاسم على هذا الجهاز)
face-to-face = الجلوس وجهًا لوجه
take-turns = التناوب على البدء
friend-hints = السماح بالتلميحات
reset-match = صفّر النتيجة

preferences = الإعدادات
language = اللغة
guide-language-name = العربية
said-language = الصفحة الآن بالعربية.
language-note = الترجمات من إعداد نموذج ذكاء اصطناعي، ولم يراجعها أهل اللغة.
notice-language-failed = تعذّر تحميل هذه اللغة. تحقق من اتصالك.
colours = الألوان
colours-system = تلقائية
colours-light = فاتحة
colours-dark = داكنة
sound = الصوت
upright = اللوح عموديًا
vibration = الاهتزاز
sowing-speed = سرعة التوزيع
speed-slow = بطيئة
speed-normal = عادية
speed-fast = سريعة
speed-instant = فورية
landing-preview = معاينة مكان آخر حجر
shortcuts = التوزيع بالمفاتيح من 1 إلى 6

## Keeping and sharing

keep-and-share = الحفظ والمشاركة
share = مشاركة
save = حفظ { part-ltr }.json{ part-end }
copy = نسخ
copy-pits = نسخ قائمة الحفر
load = فتح { part-ltr }.json{ part-end }
paste = لصق مباراة محفوظة
paste-field = مباراة محفوظة أو رابط أو قائمة حفر أو وضعية
paste-submit = فتح المباراة الملصقة
kept = محفوظة في هذا المتصفح
not-kept = لم يتم الحفظ: مساحة تخزين المتصفح ممتلئة أو محظورة.
not-kept-save = حفظ نسخة احتياطية
send-link = أرسل الرابط
send-again = أرسل الرابط مجددًا
send-waiting = بانتظار رابط الرد.
send-sentence = المنقلة: { $sentences }
send-played =
    وزّعتُ { $count ->
        [1] الحفرة
       *[more] الحفر
    } { $pits }{ $total ->
        [0] { "." }
       *[some] { " " }وأسرتُ { $total }.
    }
send-score = عندي { $own } وعندك { $theirs }.
send-over = انتهت المباراة: لي { $own } ولك { $theirs }.
send-invitation = هل نلعب؟
send-your-turn = دورك!
send-turn = أرسل الرابط الآن. سيلعب صديقك ثم يرسل إليك رابطًا.
send-result = أرسل الرابط ليرى صديقك كيف انتهت المباراة.
loopback = من هذا العنوان، لا يعمل الرابط إلا على هذا الجهاز.

everything = نسخ كل شيء احتياطيًا أو نقله
everything-help =
    ملف واحد يضم مبارياتك ونتائجك وألغازك ودروسك وإعداداتك. استورده في متصفح آخر أو في تطبيق الشاشة
    الرئيسية، فيُضاف إلى ما هناك.
everything-save = حفظ كل شيء
everything-load = استيراد
backup-merged = استُوردت النسخة الاحتياطية. المباريات الجديدة: { $games }. النتائج الجديدة: { $results }.
backup-unreadable = المدخلات التي تعذّرت قراءتها: { $unreadable }. احتفظ بالملف.
backup-not-stored = لم يُستورد شيء: تخزين هذا المتصفح ممتلئ أو محظور. احتفظ بالملف.
backup-partial = تنقص النسخةَ المبارياتُ والنتائج الأقدم، لأن المتصفح لم يفتحها. لم يصلك ملف؟
archive-unreadable = لم يفتح المتصفح مبارياتك ونتائجك الأقدم، فلا يظهر إلا أحدثها.
chore-import = جارٍ استيراد النسخة…
chore-read = جارٍ قراءة مبارياتك…
wiped-weekly = يحذف هذا المتصفح مبارياتك إذا غبت أسبوعًا.
wiped-when-full = قد يحذف هذا المتصفح مبارياتك إذا امتلأ الجهاز.
safeguard = التطبيق على الشاشة الرئيسية يحتفظ بها:
safeguard-save = اضغط «حفظ كل شيء».
safeguard-install = من قائمة المشاركة في المتصفح اختر «إضافة إلى الشاشة الرئيسية».
safeguard-load = يبدأ التطبيق فارغًا. افتحه واذهب إلى «أنت» ثم اضغط «استيراد» واختر الملف.
backup-rating = تغيّر تصنيفك من { $old } إلى { $new }، لأن تصنيف الملف مبني على ألغاز أكثر.
games-count = مبارياتك ({ $count })
games-waiting = بانتظارك ({ $count })
games-none = كل مباراة تلعبها تبقى هنا حتى تزيلها.
games-lost = خسرت { "\u2066" }{ $own }–{ $theirs }{ "\u2069" }
games-unfinished = غير مكتملة
games-summary = { $opponent } · { $state }
games-unstored = محفوظة حتى إغلاق هذه الصفحة فقط
games-resume = تابع
games-more = عرض مباريات أقدم
games-remove = إزالة
games-clear = إزالة الكل
unreadable-values =
    { $count ->
        [zero] لا توجد قيم محفوظة تتعذر قراءتها.
        [one] توجد قيمة محفوظة واحدة لا يمكن قراءتها كمباراة.
        [two] توجد قيمتان محفوظتان لا يمكن قراءتهما كمباراتين.
        [few] توجد { $count } قيم محفوظة لا يمكن قراءتها كمباريات.
        [many] توجد { $count } قيمة محفوظة لا يمكن قراءتها كمباريات.
       *[other] توجد { $count } قيمة محفوظة لا يمكن قراءتها كمباريات.
    }
unreadable-clear = مسح البيانات غير المقروءة
record = نتائجك
record-beaten = خصوم هزمتهم
record-seats = أولًا وثانيًا
record-key = فوز، ثم تعادل، ثم خسارة
going-first = أولًا
going-second = ثانيًا
record-tally =
    فوز { $won }{ $helped ->
        [0] { "" }
       *[some] { " " }(منها { $helped } بمساعدة)
    }، تعادل { $drawn }، خسارة { $lost }.
record-note =
    تُحسب هنا مبارياتك ضد الحاسوب إذا لعبتها من أولها على هذا الجهاز. «بمساعدة» تعني استخدام التراجع
    أو التلميح أو التنبيه أو التحليل.
record-themes = أكثر ما يلاحظه المدرّب
trend = الأحجار المهدرة في المباراة
trend-change = في المباريات المراجَعة ({ $games }): نحو { $earlier } في البداية، و{ $later } مؤخرًا.
record-commonest = الأكثر تكرارًا: { $theme }
record-theme =
    { $theme }: { $times ->
        [zero] { $times } مرة
        [one] مرة واحدة
        [two] مرتان
        [few] { $times } مرات
        [many] { $times } مرة
       *[other] { $times } مرة
    }
record-clear = مسح النتائج

## Notices, and the buttons in them

notice-loaded = فُتحت المباراة بعد { part-moves-gen }.
notice-link-opened = فُتحت المباراة من رابط، بعد { part-moves-gen }.
notice-resumed = استؤنفت المباراة بعد { part-moves-gen }.
notice-abandoned = مباراتك غير المكتملة محفوظة في «أنت».
notice-removed = أُزيلت مباراة مع نتيجتها.
notice-put-back = عادت المباراة إلى القائمة.
notice-downloaded = ابحث عن { $name } في التنزيلات. لم يصلك ملف؟
notice-same-game = في هذا الرابط المباراة نفسها التي على لوحك.
notice-invited = يدعوك صديق إلى لعب المنقلة. انقر إحدى حفرك، ثم أرسل له الرابط.
notice-old-link = هذا رابط قديم لمباراة أخرى من مبارياتك.
notice-undone-after-sending = صديقك عنده النقلة التي تراجعت عنها. أخبره وأرسل رابطًا جديدًا.
notice-own-link = هذا رابطك أنت، ليفتحه صديقك. مباراته على لوحك الآن.
notice-earlier-turn = يبدو أن هذا دور سابق من المباراة التي على لوحك.
notice-other-moves = في هذا الرابط نقلات تختلف عن نسختك من المباراة.
notice-not-loaded = لم يُفتح شيء. { $cause } لم تتغير المباراة التي على اللوح.
notice-file-unreadable = لم يستطع المتصفح قراءة الملف.
notice-not-a-position = هذه ليست وضعية. { $cause }
notice-unknown-address = هذا العنوان لا يؤدي إلى شيء في هذا الإصدار، فإليك مباراتك.
notice-unreadable =
    تعذّرت قراءة المباراة المحفوظة في هذا المتصفح. { $cause } وُضعت المباراة جانبًا كما هي.
notice-json-copied = تم النسخ. الصقه في أي مكان لتحتفظ به.
notice-pits-copied = نُسخت قائمة الحفر.
notice-link-copied = نُسخ الرابط.
notice-link-shared = تمت مشاركة الرابط.
notice-not-shared = لم يُرسَل الرابط.
notice-copy-link = انسخ الرابط
notice-copy-by-hand = الحافظة غير متاحة. النص محدد في الأسفل، فانسخه من هناك.
notice-text = النص المراد نسخه
notice-confirm-clear = هل تمسح كل مبارياتك ونتائجها نهائيًا؟ ستبقى المباراة التي على اللوح.
notice-cleared = مُسحت مبارياتك.
notice-confirm-clear-record = هل تمسح نتائجك نهائيًا؟ ستبقى مبارياتك.
notice-record-cleared = مُسحت نتائجك.
notice-confirm-clear-unreadable = هل تمسح البيانات غير المقروءة نهائيًا؟
notice-unreadable-cleared = مُسحت البيانات غير المقروءة.
notice-retry-done = كانت هذه آخر نقلات الإعادة، وعددها { $moves }.
notice-estimated = لم يجد «مثالي» إثباتًا في وقته، فهذه النقلة أفضل تقدير لديه.
notice-no-book = تعذّر تحميل كتاب الافتتاحيات. يستمر اللعب، لكن إثبات النقلات الأولى سيطول.
notice-levels-broken = لا يستطيع الحاسوب التفكير في الخلفية هنا. يستمر اللعب دون ذلك.
part-without-solver = يستمر اللعب دون المدرّب، ويلعب «خبير» مكان «مثالي».
notice-solver-broken = تعذّر تشغيل المحلّل. { part-without-solver }
notice-no-memory = رفض هذا الجهاز منح المحلّل الذاكرة التي يحتاجها. { part-without-solver }
new-release = إصدار جديد جاهز.

offer-go-back = عد إلى مباراتك السابقة
offer-learn = تعلّم أولًا
offer-open-game = اذهب إلى تلك المباراة
offer-put-back = استعادتها
offer-safeguard = احمِها
offer-copy-instead = انسخه بدلًا من ذلك
offer-open-anyway = افتحها رغم ذلك
offer-other-side = العب بالجانب الآخر
offer-save-unreadable = احفظها في ملف
offer-clear = نعم، امسحها
offer-clear-unreadable = نعم، امسحها

## The coach

part-margin =
    بفارق { $by ->
        [zero] { $by } حجر
        [one] حجر واحد
        [two] حجرين
        [few] { $by } أحجار
        [many] { $by } حجرًا
       *[other] { $by } حجر
    }
part-result =
    { $result ->
        [win] تفوز { part-margin }
        [win-at-least] تفوز { part-margin } على الأقل
        [draw] تؤدي إلى التعادل
        [loss] تخسر { part-margin }
        [loss-at-least] تخسر { part-margin } على الأقل
        [draw-at-least] تضمن التعادل على الأقل
        [draw-at-best] تؤدي إلى التعادل في أحسن الأحوال
       *[unproven] لم تثبت نتيجتها بعد
    }
part-from =
    { $from ->
        [win] الفوز
        [draw] التعادل
       *[loss] الخسارة
    }
part-to =
    { $to ->
        [win] فوز
        [draw] تعادل
       *[loss] خسارة
    }

hint = تلميح
hint-show-pit = أرني الحفرة
hint-none = ليست لك الآن نقلة تحتاج إلى تلميح.
working = جارٍ الحساب…
solver-unavailable = المحلّل لا يعمل، فلا يمكن إثبات المزيد.
withheld = التلميحات مغلقة في هذه المباراة، فتنتظر الأجوبة حتى تنتهي.

pits-then = { $first } ثم { $last }
part-extra-turns-acc =
    { $again ->
        [zero] { $again } دور إضافي
        [one] دورًا إضافيًا
        [two] دورين إضافيين
        [few] { $again } أدوار إضافية
        [many] { $again } دورًا إضافيًا
       *[other] { $again } دور إضافي
    }
part-extra-turns-gen =
    { $again ->
        [zero] { $again } دور إضافي
        [one] دور إضافي
        [two] دورين إضافيين
        [few] { $again } أدوار إضافية
        [many] { $again } دورًا إضافيًا
       *[other] { $again } دور إضافي
    }
# The gain-… messages are genitive: each follows a preposition.
gain-capture = أسر { part-total } بالحفرة { $pit }
gain-chain-capture = { part-extra-turns-gen } وأسر { part-total } بالحفرة { $pit }
gain-chain = { part-extra-turns-gen } بدءًا بالحفرة { $pit }

question-threat =
    { part-whose-pit } { $victim }{ part-whose-tail } في خطر: { part-owners-pit }
    { $pits }{ part-owners-tail } تهدد بأسر { part-total }. هل تستطيع منع ذلك، أو كسب أكثر منه؟
question-threat-round =
    تستطيع الحفرة { $pit } أن تدور حول اللوح وتأسر { $total } من الحفرة { $victim } الفارغة الآن. هل تستطيع منع ذلك، أو كسب أكثر منه؟
question-order = أكثر من حفرة تكسب دورًا إضافيًا. أيّها تفسد الأخرى؟
question-extra-turn = هل تجد دورًا إضافيًا؟ ماذا يتيح لك بعده؟
question-capture = هل تجد فرصة أسر؟ وكيف قد يكون ردّ{ part-owners }؟
question-ending = بقيت أحجار قليلة. أي صف سيفرغ أولًا؟
question-reply = تخيّل توزيع كل حفرة. كيف قد يكون ردّ{ part-owners }؟

## Why a pit is best. Each is true of it, and of no weaker pit. $who is to move.

reason-only-move = إنها النقلة الوحيدة.
reason-all-equal = كل الحفر متساوية في النتيجة هنا.
reason-takes = لا تخزّن حفرة أضعف مثلها في هذا الدور: { $stored }، مع { $gain }.
reason-captures = إنها تأسر { part-total }، أكثر من أي حفرة أضعف.
reason-extra-turn = إنها تكسب دورًا إضافيًا.
reason-nearest-extra-turn = إنها تكسب دورًا إضافيًا، والأقرب إلى المخزن تُلعب أولًا.
part-leaves-capture =
    { $most ->
        [0] لا تترك أي فرصة أسر
       *[some] لا تسمح إلا بأسر { part-most-gen }
    }
part-lets-store =
    { $most ->
        [0] لا تترك أمام{ part-owners } فرصة لتخزين أي حجر
       *[some] تترك أمام{ part-owners } فرصة لتخزين { part-most-gen } على الأكثر
    }
reason-guards =
    إنها { part-leaves-capture }. وبعد حفرة أضعف يصبح بإمكان{ part-owners } أسر { $others } أو أكثر.
reason-denies = إنها { part-lets-store } في الرد. وأي حفرة أضعف تسمح بتخزين { $others } أو أكثر.
reason-trades =
    إنها تخزّن { $own }، وأفضل ردّ عند{ part-owners } يخزّن { $theirs }. والتبادل مع الحفر الأضعف أسوأ.
reason-sets-up = إنها تفتح الطريق إلى { $gain } في دور{ part-whose } التالي.
reason-comes-ahead =
    خلال هذا الدور والرد والدور التالي، تخزّن هذه الحفرة { $own } مقابل { $theirs } في
    مخزن{ part-owners }. والحفر الأضعف نتيجتها أسوأ.
reason-keeps =
    إنها { $stones ->
        [0] لا تضع أي حجر
       *[some] تضع { part-stones-acc } فقط
    } في صف{ part-owners }. والحفر الأضعف تعطي أكثر.
reason-pays =
    إنها تثمر لاحقًا، { $swept ->
        [0] { $captured ->
            [0] حجرًا بعد حجر
           *[some] بفضل الأسر
        }
       *[some] بكسب { $swept } في الجمع الأخير
    }: مع أفضل لعب يصل مخزن{ part-whose } في النهاية إلى { $store }، وإلى أقل بعد حفرة أضعف.

## Why a move is worse than another. $who sowed $pit, $better was better, and $owner replies.

part-played-pits = { part-whose-pit } { $pits }{ part-whose-tail }
part-owners-target = { part-owners-pit } { $target }{ part-owners-tail }
why-stores-at-most =
    بالحفرة { $pit }، { $stones ->
        [0] ليس بإمكان{ part-whose } تخزين أي حجر
       *[some] بإمكان{ part-whose } تخزين { part-stones-gen } فقط
    } في هذا الدور.
why-captures-only = { part-played } تأسر { part-total } فقط.
why-spoils-count = { part-played } تضع حجرًا في الحفرة { $better }، فتفسد عدد أحجارها.
why-fills-own = { part-played } تضع حجرًا في الحفرة { $empty }، وكان الأسر يحتاج إليها فارغة.
why-leaves-open =
    { part-played-pits } { $taken ->
        [0] تترك
       *[some] تأسر { $taken } لكنها تترك
    } { $round ->
        [yes] الحفرة { $victim }
       *[no] { part-stones-acc } في الحفرة { $victim }
    } بلا حماية: بإمكان{ part-owners } { $again ->
        [0] أسر
       *[some] كسب { part-extra-turns-gen } ثم أسر
    } { part-total } بالحفرة { $attacker }{ $round ->
        [yes] ، التي تدور أحجارها حول اللوح كله
       *[no] { "" }
    }.
why-gives-chain =
    { part-played-pits } تضع حجرًا في { part-owners-pit } { $start }{ part-owners-tail }، فيمكن البدء
    بها لكسب { part-extra-turns-gen } وتخزين { $stored }.
why-allows-chain =
    { part-played-pits } تفتح أمام{ part-owners } الطريق إلى { part-extra-turns-gen } بدءًا بالحفرة
    { $start }، وإلى تخزين { $stored }.
why-feeds =
    { part-played } تعطي { part-stones-acc } لصف{ part-owners }، أما الحفرة { $better } { $instead ->
        [0] فلا تعطي شيئًا
       *[some] فتعطي { $instead } فقط
    }.
why-next-stores =
    بعد { part-played } والرد عليها، دور{ part-whose } التالي { $stones ->
        [0] لا يخزّن شيئًا
       *[some] يخزّن { part-stones-acc } فقط
    }.
why-arms = توزيع { $pit } هو ما يضيف حجرًا إلى { $target }.
why-empties = توزيع { $better } يتركها فارغة، والحفرة الفارغة تأسر.
why-loads = توزيع { $better } يضيف إلى { $target } حجرًا تحتاجه في الدور التالي.
why-disturbs = في الحفرة { $target } العدد المناسب للدور التالي، وتوزيع { $pit } يغيّره.
why-runs-out =
    بعد { part-played } يفرغ صف{ part-whose }، ويضيف الجمع الأخير { part-stones-acc } إلى
    مخزن{ part-owners }.
why-sweeps-little =
    بعد { part-played } تنتهي المباراة، ويضيف الجمع الأخير { part-stones-acc } فقط إلى
    مخزن{ part-whose }.

why-takes-capture =
    الحفرة { $pits } { $again ->
        [0] تأسر
       *[some] تكسب { part-extra-turns-acc } وتأسر
    } { part-total }.
why-takes-round = في دورتها حول اللوح، تضع { $pit } في { $victim } الحجر الذي تأسره بعد ذلك.
why-takes-chain =
    الحفرة { $pits } تكسب { part-extra-turns-acc }، وتخزّن { part-stored-acc } في هذا الدور.
part-defence =
    { $defence ->
        [moves] الحفرة { $pits } تُبعد هذه الأحجار، وبذلك
        [fills] الحفرة { $pits } تملأ الفراغ في { part-owners-target }، وبذلك
        [spoils] الحفرة { $pits } تفسد عدد الأحجار في { part-owners-target }، وبذلك
       *[avoids] الحفرة { $pits }
    }
why-saves = الحفرة { $pits } تنقل هذه الأحجار إلى مكان آمن.
why-guards = { part-defence } { part-leaves-capture }.
why-denies = { part-defence } { part-lets-store }.
why-sets-up = بعد { $own } والرد { $reply }، يأتي في الدور التالي: { $gain }.
why-finishes =
    بعد الحفرة { $better } يفرغ صف{ part-owners }، ويضيف الجمع الأخير { part-stones-acc } إلى
    مخزن{ part-whose }.
why-gives-less =
    بعد الحفرة { $better } يضيف الجمع الأخير { part-stones-acc } فقط إلى مخزن{ part-owners }.
why-keeps-going = الحفرة { $better } تُبقي المباراة مستمرة.
why-counts =
    في الأدوار القليلة التالية للحفرة { $pit }، يدخل { $own } إلى مخزن{ part-whose }، و{ $theirs } إلى
    مخزن{ part-owners }. أما بعد الحفرة { $better } فيدخل { $own_instead } مقابل { $theirs_instead }.

why-grabs =
    { part-played } { $total ->
        [0] تكسب دورًا إضافيًا
       *[some] تأسر { part-total }
    } فورًا، لكن الانتظار أنفع.
why-too-far =
    الفرق أبعد من أن يُعرض. بأفضل لعب، تنتهي الحفرة { $better } بزيادة { $stones } على الحفرة { $pit }.
why-still-loses = أمام لعب مثالي تخسر { $better } المباراة أيضًا، لكن بفارق أقل.

why-scores =
    مع أفضل لعب حتى النهاية، ومن منظور{ part-whose }، تعطي الحفرة { $pit } النتيجة
    { part-ltr }{ $own }–{ $theirs }{ part-end }، وتعطي الحفرة { $better } النتيجة
    { part-ltr }{ $own_instead }–{ $theirs_instead }{ part-end }.

## The kinds of error. $theme selects one.

theme-title =
    { $theme ->
        [missed_capture] فرصة أسر ضائعة
        [missed_chain] أدوار إضافية ضائعة
        [chain_capture] سلسلة ثم أسر
        [left_open] أحجار بلا حماية
        [bait] ابتلاع الطُّعم
        [chain_given] إهداء أدوار إضافية
        [set_up] تمهيد ضائع
        [feeding] تغذية الصف الآخر
        [ran_out] نفاد النقلات
        [ended_too_soon] إنهاء قبل الأوان
        [missed_ending] نهاية ضائعة
       *[long_game] المدى البعيد
    }
theme-tip =
    { $theme ->
        [missed_capture] في كل دور، انظر ماذا يقابل حفرك الفارغة.
        [missed_chain] ابحث أولًا عن الأدوار الإضافية، وابدأ بالأقرب إلى مخزنك.
        [chain_capture] خذ أدوارك الإضافية أولًا، ثم ابحث عن أسر.
        [left_open] قبل أن توزّع، اسأل: ماذا يستطيع خصمك أن يأسر بعدها؟
        [bait] قبل أن تأخذ مكسبًا سريعًا، انظر كم يكلّفك في الدور التالي.
        [chain_given] عُدّ الصف الآخر أيضًا: أي حفر خصمك تنتهي في مخزنه؟
        [set_up] تخيّل دورك التالي أيضًا: أي الحفر سيكون فيها العدد المناسب؟
        [feeding] الأحجار التي توزّعها في الصف الآخر يلعب بها خصمك.
        [ran_out] احتفظ بأحجار ونقلات في صفك، ليفرغ الصف الآخر أولًا.
        [ended_too_soon] قبل أن تفرغ صفك، عُدّ ما سيجمعه خصمك.
        [missed_ending] حين تقل الأحجار، احسب من يكسب إذا انتهت المباراة.
       *[long_game] إذا تشابهت نقلتان، فقارن الردود التي تسمح بها كل منهما.
    }
theme-moment =
    في النقلة { $number }، { part-played } { $theme ->
        [missed_capture] فوّتت فرصة أسر
        [missed_chain] فوّتت أدوارًا إضافية
        [chain_capture] فوّتت دورًا إضافيًا يؤدي إلى أسر
        [left_open] تركت أحجارًا معرّضة للأسر
        [bait] أخذت مكسبًا سريعًا كان ثمنه أكبر
        [chain_given] أهدت الجانب الآخر أدوارًا إضافية
        [set_up] فوّتت فرصة التمهيد للدور التالي
        [feeding] غذّت الصف الآخر
        [ran_out] استهلكت نقلات كانت لازمة لاحقًا
        [ended_too_soon] أنهت المباراة قبل الأوان
        [missed_ending] فوّتت نهاية أفضل
       *[long_game] أضعفت الموقف لبقية المباراة
    }.
theme-lesson = درس: { $title }

warn-me = نبّهني بعد نقلة ضعيفة
warning-headline = هل أنت متأكد؟
warning-checking = نفحص نقلتك…
warning = هل كانت الحفرة { $pit } اختيارًا صحيحًا؟ { $question }
warning-own-turn = هل كان يمكنك تخزين أكثر في هذا الدور؟
warning-capture = ماذا يستطيع الحاسوب أن يأسر بعدها؟
warning-chain = ما الأدوار الإضافية التي تتركها للحاسوب؟
warning-next-turn = ماذا يحدث في الدورين التاليين؟
warning-ending = ما أثرها في الجمع الأخير؟
warning-take-back = تراجع عنها
warning-show-why = أرني السبب

pit-best-try = الحفرة { $pit } هي أفضل محاولة.
pit-value = الحفرة { $pit } { part-result }.
pit-is-best = الحفرة { $pit } هي الأفضل، و{ part-result }.
pit-keeps-win = الحفرة { $pit } تفوز. نبحث عن الفوز بأكبر فارق…
pit-keeps-draw = الحفرة { $pit } تؤدي إلى التعادل، ولا حفرة أفضل منها.
equal-pits = النتيجة واحدة مع كل من الحفر التالية: { $pits }.
line-turn =
    { $count ->
        [zero] الحفر
        [one] الحفرة
        [two] الحفرتان
        [few] الحفر
        [many] الحفر
       *[other] الحفر
    } { $pits } عند{ part-whose }
line-turns = { $first }؛ { $second }
line-goes-on = أفضل لعب من هنا: { $turns }…
line-ends = أفضل لعب من هنا: { $turns }، ثم تنتهي المباراة.

## Review and retry

story-heading = مراجعة ({ $number } من { $total })
story-why = لماذا؟
story-see-why = اعرف السبب
story-try = جرّب أفضل منها
story-ask = هل تجد أفضل منها؟
story-sow = وزّع { $pit }
story-sow-first = وزّع { $pit } أولًا
story-better = الأفضل
story-played = ما لُعب
story-step = اضغط لتوزيع التالية.
story-swept = الجمع الأخير
story-then-captures = لاحقًا، بعد { $first }: { $pit } ({ $who }) تأسر { $total }.
story-then-again = لاحقًا، بعد { $first }: { $pit } ({ $who }) تكسب دورًا إضافيًا.
story-summary = ما تتعلمه منها
story-given-away = الأحجار المهدرة، بجمع كل النقلات: { $stones }.
story-given-again = الأحجار التي استُعيدت ثم أُهدرت ثانيةً تُحسب في كل مرة.
story-left-opening = في النقلة { $number } وزّعت الحفرة { $played }، والافتتاح المطلوب حفظه يوزّع الحفرة { $pit }.
story-kept-opening = اتبعت الافتتاح المطلوب حفظه إلى آخره.
story-see-opening = اعرضه
story-move = النقلة { $number }
story-finest-title = لعب رائع
story-finest = في النقلة { $number }، كانت { part-played } أفضل اختيار ممكن.
story-none = قبل أن تُحسم المباراة، لا خطأ في النقلات المراجَعة تُظهره أدوار قليلة.
story-follows = ما بعد الحفرة { $pit }
story-chapters = لحظات نتعلم منها
story-all-moves = كل النقلات
story-practise = ألغاز مشابهة
story-next-time = في المرة القادمة:
back-to-story = عد إلى المراجعة
review-started = بدأت مراجعة المباراة.
review-complete = اكتملت المراجعة.
review-choose = اختر نقلة من الرسم أو القائمة لتراها على اللوح.
review-proving-results = البحث عن الأخطاء: { $done } من { $all }
review-proving-margins = وجدنا كل الأخطاء. عدّ الأحجار: { $done } من { $all }
review-continue = تابع
review-turned =
    انقلبت المباراة في النقلة { $number }، حين حوّلت { part-played } { part-from } إلى { part-to }.
review-never-turned = لم تنقلب المباراة قط: كانت وضعية الفوز عند{ part-whose } منذ النقلة الأولى.
review-stayed-drawn = لم تنقلب المباراة قط: بقيت متعادلة منذ بدايتها العادلة.
review-given = هذه التوزيعة جزء من البداية العادلة، فلا تُقيَّم.
review-show = اعرضها
review-analyse = حلّل
review-previous = السابق
review-line-back = خطوة للخلف
review-line-forward = خطوة للأمام
review-before = قبل النقلة { $number }
review-step = أفضل لعب من النقلة { $number }، الخطوة { $step }
review-tally =
    { part-who }: النقلات الأفضل { $best }، الهفوات { $slips }، الأخطاء { $mistakes }{ $open ->
        [0] { "" }
       *[some] ، المتبقي { $open }
    }
review-retry = أعد نقلات{ part-whose }
review-move =
    النقلة { $number }، { sowed }{ $verdict ->
        [best] ، ولا نقلة أفضل منها
        [winning-slip] ، وهي هفوة لا تضيّع الفوز
        [slip] ، وهي هفوة
        [mistake] ، وهذا خطأ
       *[unproven] { "" }
    }.
review-move-result = هذه النقلة { part-result }.
review-margins-unproven = لم تثبت النتيجة الدقيقة بعد.
verdict-best = الأفضل
verdict-slip = هفوة
verdict-mistake = خطأ
graph-caption =
    يبيّن الرسم والقائمة الفارق النهائي الذي يؤدي إليه أفضل لعب بعد كل نقلة، من منظور{ part-whose }.
graph-key =
    الخطأ (✕) يغيّر نتيجة المباراة، والهفوة (○) تكلّف أحجارًا فقط. علامات كل لاعب على حافته من الرسم.
graph-bounds = العمود الباهت ليس دقيقًا بعد.

retry = إعادة
retry-heading = إعادة ({ $number } من { $total })
retry-prompt =
    في النقلة { $number }، { $verdict ->
        [best] كان اختيار{ part-whose } أفضل حفرة. هل تجدها مرة أخرى؟
       *[other] { sowed }. ابحث عن نقلة أفضل.
    }
retry-right = صحيح! لا حفرة أفضل منها.
retry-better = صحيح! هذه أفضل من النقلة التي لُعبت.
retry-loses-less = هذا أفضل مما لُعب، لكنه يخسر أمام أفضل لعب.
retry-still-loses = أفضل، لكنه يخسر أيضًا. هناك حفرة لا تخسر.
retry-only-draws = أفضل، لكنه تعادل فقط. هناك حفرة تفوز.
retry-so-far = صحيح حتى الآن. تابع.
retry-missed = ليست هذه.
retry-reveal = الحل
retry-play-on = تابع اللعب
back-to-review = عد إلى كل النقلات
back-to-retry = عد إلى الإعادة
side-game = مباراة جانبية ضد «{ $level }»
side-game-note = هذه المباراة الجانبية لا تُحفظ، ومباراتك تنتظرك كما تركتها.

## Puzzles

puzzle-heading = اللغز { $id }
puzzle-today = لغز اليوم
puzzle-own = من مباراة
puzzle-coming = جارٍ التجهيز…
puzzles-none = لا يوجد لغز
puzzles-unavailable = تعذّر تحميل الألغاز. تحقق من اتصالك.
puzzle-unknown = لم نجد ذلك اللغز، فإليك غيره.
puzzle-goal = جِد الفوز (الصعوبة { $grade } من { $grades })
puzzle-own-goal = جِد أفضل حفرة
puzzle-solved = حللت اللغز!
puzzle-answer = الجواب
puzzle-solution = الحل: { $turns }.
puzzle-payoff = والنتيجة: { $gain }.
puzzle-keeps-win = لا شيء غيره يحفظ الفوز.
puzzle-comes-back = لم يُحل من أول مرة، فيعود خلال ثلاثة أيام.
puzzle-find-win = أخطأ الخصم حين لعب حفرته { $pit }. واحدة فقط من حفرك تفوز.
puzzle-find-best = هنا وقع خطأ في إحدى المباريات. تُقبل أي حفرة تساوي الأفضل.
puzzle-is-back = فاتك حل هذا اللغز من قبل.
puzzle-sow = الحفرة المطلوبة هي { $pit }.
puzzle-win-is-gone = لم يعد بإمكانك ضمان الفوز.
puzzle-another-is-better = هناك حفرة أفضل.
puzzle-wins = صحيح! هذه النقلة تفوز مع أفضل لعب.
puzzle-standing = تصنيفك في الألغاز { $rating }، وعدد ما حللته { $solved }.
puzzle-practise = تدرّب
puzzle-rated = في مستواك
puzzle-mistakes = أخطاؤك ({ $mistakes })
puzzle-theme =
    { $theme ->
        [missed_capture] الأسر
        [chain_capture] سلسلة ثم أسر
        [left_open] الدفاع
        [set_up] التمهيد
       *[ran_out] النهايات
    }
puzzle-daily = لغز كل يوم
puzzle-missed = ألغاز فاتتك وستعود
puzzle-due = حان موعده
puzzle-returns = يعود في { $date }
puzzle-earlier = أيام سابقة
puzzle-latest = هذا الأسبوع
puzzle-day-solved = محلول
puzzle-note =
    كل الحلول مُثبَتة. اللغز الذي يفوتك حله يعود بعد ثلاثة أيام. درجة الصعوبة محسوبة من مدى التفكير
    المطلوب، وليست مقيسة بتجربة اللاعبين.

## Analysis

stepped-back = رجعت خطوة.
analysis-over = انتهت المباراة هنا. ارجع خطوة لتجرّب نقلات أخرى، أو رتّب وضعية.
analysis-help =
    وزّع لأي من الجانبين. تبيّن كل حفرة الفارق الذي تؤدي إليه لصاحب الدور مع أفضل لعب. العلامتان
    { part-ltr }≥{ part-end } و{ part-ltr }≤{ part-end } تدلان على حد ما زال قيد التدقيق.
analysis-to-start = إلى البداية
analysis-back = للخلف
analysis-forward = للأمام
analysis-share = شارك الوضعية
analysis-rejoin = تراجع عن التجارب
analysis-play = العب من هنا
analysis-variations = التفريعات
analysis-variation = من النقلة { $number }: { $turns }
analysis-position = الوضعية:
analysis-sow =
    { $who ->
        [you] وزّع الحفرة { $pit }
       *[named] { $who }: الأفضل الحفرة { $pit }
    }
analysis-why = النقلة الأخيرة: لماذا؟
analysis-why-done = عودة إلى الوضعية
analysis-new = جديد
analysis-follow = تابع مباراة على لوح آخر
analysis-follow-note = أدخل كل نقلة لترى ما توزّعه. من يبدأ؟
analysis-you-start = أنت تبدأ
analysis-they-start = الخصم يبدأ
analysis-of-game = حلّل مباراتك
analysis-set-up = رتّب وضعية
analysis-replaces = التحليل الجديد يحلّ محل تحليلك السابق.
analysis-resume = تابع التحليل السابق
analysis-keep = احفظ المباراة
analysis-kept = المباراة محفوظة في «أنت».
analysis-own-side = الجانب الذي تلعبه
analysis-turns-round = سيُدار اللوح ليكون هذا الصف هو الأقرب إليك.
analysis-start-game = ابدأ المباراة
editor = ترتيب
editor-help = لإدخال 13 اضغط +10 ثم 3. المخزن الأخير يُحسب تلقائيًا.
editor-mover = صاحب الدور
editor-asks =
    { $who }، { $place ->
        [0] المخزن
       *[pit] الحفرة { $place }
    }: كم؟
editor-keypad = لوحة الأرقام
editor-previous = العدد السابق
part-row =
    { $side ->
        [bottom] الصف الأسفل
       *[top] الصف الأعلى
    }
editor-total-short = المجموع { $total }: أقل من 48 بمقدار { $difference }.
editor-total-over = المجموع { $total }: أكثر من 48 بمقدار { $difference }.
editor-submit = حلّل هذه الوضعية
editor-notation = أو الصق وضعية: حفر صاحب الدور ومخزنه، ثم حفر الجانب الآخر ومخزنه
editor-paste = حلّل الوضعية الملصقة

## Why a file, link or position was refused

refused-quoted = «{ part-own }{ $text }{ part-end }»
refused-either = { $first } أو { $second }

refused-save-too-large = الحجم يتجاوز الحد المسموح ({ $limit } بايت).
refused-save-empty = المحتوى فارغ.

part-not-json = صيغة JSON غير صالحة عند السطر { $line }، العمود { $column }
refused-save-cut-short = { part-not-json }: النص مقطوع.
refused-save-curly-quotes = { part-not-json }: علامات الاقتباس منحنية، ويجب أن تكون مستقيمة (").
refused-save-text-before =
    { part-not-json }: البداية هي النص { $text }، وليست القوس { part-ltr }{ "{" }{ part-end }.
refused-save-text-after =
    { part-not-json }: النص { $text } يأتي بعد قوس الإغلاق { part-ltr }{ "}" }{ part-end }.
refused-save-unexpected-text = { part-not-json }: النص { $text } غير متوقع.
refused-save-not-an-object =
    المحتوى بصيغة JSON، لكنه ليس كائنًا بين قوسين معقوفين كما تكون المباراة المحفوظة.

part-key = المفتاح «{ part-own }{ $key }{ part-end }»
part-example-pits = { part-ltr }3 6{ part-end }
refused-save-missing = { part-key } مفقود.
part-key-holds = قيمة { part-key } هي { $found }
refused-save-unfinished =
    { part-key } مفقود. لإدخال النقلات وحدها، اكتب أرقام حفرها، مثل { part-example-pits }.
refused-save-not-version = { part-key-holds }، ويجب أن تكون العدد 1، بلا علامات اقتباس.
refused-save-not-pit-list = { part-key-holds }، ويجب أن تكون قائمة بأرقام الحفر.
refused-save-not-six-counts = { part-key-holds }، ويجب أن تكون قائمة من ستة أعداد صحيحة.
refused-save-not-count = { part-key-holds }، ويجب أن تكون عددًا صحيحًا، بلا علامات اقتباس.
refused-save-not-object = { part-key-holds }، ويجب أن تكون كائنًا بين قوسين معقوفين.
refused-save-not-one-of = { part-key-holds }، ويجب أن تكون { $choices }.

refused-save-format = الصيغة هي { $found }، وليست { part-ltr }"mancala-game"{ part-end }.
refused-save-rules = القواعد هي { $found }، وليست { part-ltr }"kalah-6-4"{ part-end }.
refused-save-newer = نسخة الصيغة هي { $version }، وهي أحدث من النسخة 1 التي يقرؤها هذا الإصدار.
refused-save-no-such-pit = النقلة { $number } هي { $found }، وليست حفرة من 1 إلى 6.
refused-save-empty-pit = لا يمكن لعب النقلة { $number }: الحفرة { $pit } فارغة.
refused-save-game-over = لا يمكن لعب النقلة { $number }: المباراة انتهت قبلها.
refused-save-pit-differs =
    على اللوح { $saved } في الحفرة { $pit } من { part-row }، لكن النقلات تترك فيها { $replayed }.
refused-save-store-differs =
    على اللوح { $saved } في مخزن { part-row }، لكن النقلات تترك فيه { $replayed }.

refused-link-no-game =
    لا مباراة في الرابط. انسخه كاملًا، مع الجزء الذي بعد { part-ltr }#{ part-end }.
refused-link-too-long =
    الجزء الذي بعد { part-ltr }#{ part-end } في الرابط يتجاوز الحد المسموح ({ $limit } بايت).
refused-link-cut-short = الرابط مقطوع. اطلبه كاملًا.
refused-link-damaged = الرابط تالف. اطلبه مرة أخرى.
refused-link-newer = صيغة الرابط أحدث مما يقرؤه هذا الإصدار (نسخة الرابط { $version }).
refused-link-capitals = تحولت حروف الرابط إلى حروف كبيرة، وحالة الحروف مهمة فيه. اطلبه مرة أخرى.
refused-link-two = في النص رابطان مختلفان. أدخل واحدًا فقط.

refused-position-fields = الوضعية 14 عددًا، لكن الموجود هنا { $count }.
refused-position-count = العدد رقم { $place } هو { $text }، وليس عددًا صحيحًا من 0 إلى 48.
refused-position-total = مجموع الأعداد { $total }، وليس 48.
refused-position-rows = المجموعات ليست حفر صاحب الدور الست ومخزنه، ثم حفر الجانب الآخر ومخزنه.
refused-position-or-pits =
    قد يكون هذا وضعية أو قائمة حفر. إن كان مباراة فاكتب قبله { part-ltr }"bottom:"{ part-end }. وإن
    كان وضعية فالصقه في «تحليل» ثم «ترتيب».

refused-not-only-pits = بين الحفر ترقيم أو أقواس. اكتب أرقام الحفر فقط، مثل { part-example-pits }.
refused-pits-round-the-board = الحفر مرقّمة حول اللوح كله، مثل 8 إلى 13 للاعب الثاني. رقّم حفر كل جانب من 1 إلى 6.
refused-no-board = النص لا يصف لوحًا واحدًا. الصقه تحت المباراة بدلًا من هنا.
refused-backup = هذه نسخة احتياطية تالفة: جزء منها ناقص أو معدَّل.
refused-backup-too-large = حجم النسخة الاحتياطية يتجاوز الحد المسموح ({ $limit } بايت).
refused-unknown = هذا ليس مباراة محفوظة ولا نسخة احتياطية ولا رابطًا ولا قائمة حفر ولا وضعية.

## Lessons

part-25-23 = { part-ltr }25–23{ part-end }

lesson-sowing = التوزيع
lesson-sowing-1-prompt =
    الصف الأسفل لك، وكذلك المخزن الكبير على اليمين. يفوز من يخزّن أحجارًا أكثر. اختر أي حفرة من حفرك.
lesson-sowing-1-upright =
    الصف الأيسر لك، وكذلك المخزن الكبير في الأسفل. يفوز من يخزّن أحجارًا أكثر. اختر أي حفرة من حفرك.
lesson-sowing-1-praise =
    هذا هو التوزيع: تخرج كل الأحجار من الحفرة وتقع واحدًا واحدًا، عكس عقارب الساعة.
lesson-sowing-2-prompt = كل شيء يعتمد على مكان وقوع آخر حجر. اجعله يقع في حفرتك @5.
lesson-sowing-2-nudge = ليست هذه. مرّر إصبعك على الصف، حفرة لكل حجر، وانظر أين تقف.
lesson-sowing-2-praise = كان في الحفرة @2 ثلاثة أحجار، ووقعت في @3 ثم @4 ثم @5.

lesson-extra-turn = الدور الإضافي
lesson-extra-turn-1-prompt = إذا وقع آخر حجر في مخزنك، تلعب مرة أخرى. ابحث عن الحفرة التي تحقق ذلك.
lesson-extra-turn-1-nudge = ليست هذه. مخزنك يأتي بعد الحفرة @6 مباشرة، كأنه الحفرة 7.
lesson-extra-turn-1-praise = مخزنك هو رقم 7، و{ part-ltr }@3 + 4{ part-end } يساوي 7. وهذه أيضًا أفضل بداية للمباراة.
lesson-extra-turn-2-prompt = مرة أخرى، على لوح أكثر ازدحامًا. اكسب دورًا إضافيًا.
lesson-extra-turn-2-nudge = ليست هذه. ابحث عن حفرة مجموع رقمها وعدد أحجارها 7.
lesson-extra-turn-2-praise = { part-ltr }@2 + 5{ part-end } يساوي 7. ابحث عن هذا في بداية كل دور.

lesson-chaining = السلسلة
lesson-chaining-1-prompt = الدور الإضافي قد يأتي بدور آخر. اكسب ثلاثة على التوالي، والترتيب مهم.
lesson-chaining-1-nudge = انقطعت السلسلة. ابدأ بالأقرب إلى مخزنك، حتى لا تفسد توزيعة ما بعدها.
lesson-chaining-1-praise = ثلاثة أحجار بلا مقابل، وما زال الدور لك.
lesson-chaining-2-prompt = والآن اكسب خمسة أدوار إضافية على التوالي.
lesson-chaining-2-nudge = انقطعت السلسلة. كلما كان في الحفرة @6 حجر واحد، وزّعها أولًا.
lesson-chaining-2-praise = خمسة على التوالي. ابدأ دائمًا بالدور الإضافي الأقرب إلى مخزنك.

lesson-capturing = الأسر
lesson-capturing-1-prompt =
    إذا وقع آخر حجر في حفرة فارغة من حفرك، أسر الأحجار المقابلة له. هيا، خذ كومة الأحجار الثمانية.
lesson-capturing-1-nudge = لم تأسر شيئًا. حفرتك الفارغة @3 تقابل الأحجار الثمانية: أنهِ التوزيع فيها.
lesson-capturing-1-praise = تسعة إلى مخزنك: الأحجار الثمانية، والحجر الذي أسرها.
lesson-capturing-2-prompt = أمامك فرصتان للأسر. اختر الكبرى.
lesson-capturing-2-nudge = يمكنك كسب أكثر. انظر ماذا يقابل كل حفرة فارغة عندك.
lesson-capturing-2-praise = ثمانية أحجار. لو لم يقابل الحجرَ الأخير شيء لبقي في مكانه.

lesson-defending = الدفاع
lesson-defending-1-prompt =
    الخصم يأسر أيضًا: حفرته ^1 تنتهي في حفرته الفارغة ^2، التي تقابل أحجارك الستة. لا تترك له فرصة أسر.
lesson-defending-1-nudge = ما زال يستطيع الأسر. انقل الأحجار المهددة.
lesson-defending-1-praise = أنت في أمان. أبسط دفاع أن توزّع الحفرة المهددة.
lesson-defending-2-prompt = الآن حفرتاك @3 و@5 مهددتان معًا. امنع أسر الاثنتين بنقلة واحدة.
lesson-defending-2-nudge = ما زال يستطيع الأسر. ما تضعه في صفه يغيّر مكان انتهاء توزيعاته.
lesson-defending-2-praise = أنت في أمان. التوزيع في صفه يملأ الحفر الفارغة ويفسد حسابه.

lesson-going-round = الدوران
lesson-going-round-1-prompt =
    الكومة الكبيرة تدور حول اللوح كله، وتتخطى مخزن الخصم. أنهِ التوزيع في حفرتك @2.
lesson-going-round-1-nudge = ليست هذه. أكبر كومة عندك هي وحدها التي تدور وتعود إليك.
lesson-going-round-1-praise = زاد مخزنك حجرًا، ولم يدخل مخزنه شيء.
lesson-going-round-2-prompt = اللفة الكاملة 13 حجرًا. استفد من ذلك لتأسر.
lesson-going-round-2-nudge = لم تأسر شيئًا. الحفرة التي فيها 13 بالضبط يعود إليها آخر حجر وهي فارغة.
lesson-going-round-2-praise = أسرت 7. الحفرة التي فيها 13 بالضبط تأسر دائمًا.

lesson-sweep = الجمع الأخير
lesson-sweep-1-prompt =
    عندما يفرغ أحد الصفين تنتهي المباراة، ويخزّن كل لاعب ما بقي في صفه. أنت متأخر: حقّق الفوز فورًا.
lesson-sweep-1-nudge = المباراة مستمرة. خذ آخر أحجار الخصم.
lesson-sweep-1-praise = أسرت 3 وجمعت 5 أخرى، ففزت بنتيجة { part-ltr }26–22{ part-end }.
lesson-sweep-2-prompt = بقيت للخصم نقلة واحدة. اضمن فوزك عندما يلعبها.
lesson-sweep-2-nudge = أعطيته أحجارًا يلعب بها. أبقِ أحجارك في صفك.
lesson-sweep-2-praise = نقلته الأخيرة تفرغ صفه، وأحجارك الأربعة تمنحك الفوز { part-25-23 }.

lesson-reply = توقّع الرد
lesson-reply-1-prompt =
    قبل أن توزّع، تخيّل اللوح بعد نقلتك. إحدى حفرتيك تسمح للخصم بالأسر. وزّع الأخرى.
lesson-reply-1-nudge = وقع آخر حجر في حفرة الخصم ^2، فأسر به 5 أحجار. انظر أين ستقع أحجارك.
lesson-reply-1-praise =
    أنت في أمان. قبل كل نقلة، اسأل: بماذا قد يردّ خصمك؟ من يرى دورًا أبعد يفوز أكثر بكثير.
lesson-reply-2-prompt =
    حفرة الخصم ^1 تهدد حفرتك @5. الهرب ليس آمنًا دائمًا: ابحث عن النقلة التي لا تترك فرصة أسر.
lesson-reply-2-nudge = أسر الخصم 5 أحجار. جرّب أن تضع حجرًا في حفرته ^1، ولا شيء في حفرته ^2.
lesson-reply-2-praise = أنت في أمان. صار في حفرته ^1 حجران، فلن تصيب هدفها.

lesson-chain-capture = سلسلة ثم أسر
lesson-chain-capture-1-prompt =
    الدور الإضافي يفرغ حفرة، والحفرة الفارغة تصلح للأسر. اكسب دورًا إضافيًا، ثم خذ كومة الخصم ذات
    الأحجار السبعة.
lesson-chain-capture-1-nudge = أفلتت الكومة. أفرغ حفرتك @6 أولًا: فهي تقابل الأحجار السبعة.
lesson-chain-capture-1-praise =
    الحفرة @6 كسبت دورًا وصارت فارغة. ثم انتهت فيها الحفرة @3 وأسرت 8 أحجار.
lesson-chain-capture-2-prompt =
    يمكنك أسر 4 أحجار فورًا، لكن السلسلة تكسب أكثر. اكسب دورين إضافيين، ثم خذ كومة الخصم ذات الأحجار
    السبعة.
lesson-chain-capture-2-nudge = فاتتك الكومة الكبيرة. الترتيب مهم: الحفرة @4، ثم @6، وبعدها @5.
lesson-chain-capture-2-praise =
    الحفرة @4، ثم @6، ثم أسرت الحفرةُ @5 ثمانية أحجار. قبل أن تأسر، ابحث عن أدوار إضافية.

lesson-chain-defence = إيقاف السلسلة
lesson-chain-defence-1-prompt =
    للخصم سلاسله أيضًا. حفرته ^6 تكسب دورًا، ثم حفرته ^3 تأسر أحجار حفرتك @1. لا تترك له فرصة أسر.
lesson-chain-defence-1-nudge = دور إضافي، ثم أسر 6 أحجار. انقل الكومة التي تقابل حفرته ^6.
lesson-chain-defence-1-praise = أنت في أمان. إذا كان لخصمك دور إضافي، فانظر إلى النقلة التي تليه.
lesson-chain-defence-2-prompt = حفرة الخصم ^1 تنتهي في مخزنه، وتبدأ سلسلة من 4 أدوار إضافية. أفسدها.
lesson-chain-defence-2-nudge = أكمل الخصم سلسلته كلها. حجر واحد زائد في حفرته ^1 يفسد عدد أحجارها.
lesson-chain-defence-2-praise =
    صار في حفرته ^1 سبعة أحجار، فهي تتجاوز مخزنه. حجر واحد أوقف السلسلة كلها.

lesson-bait = الطُّعم
lesson-bait-1-prompt = يمكنك أسر 3 أحجار، لكن حفرة الخصم ^4 تهدد أحجارك الثمانية. أيهما أهم؟
lesson-bait-1-nudge =
    أسر الخصم 9 أحجار. الأسر الصغير طُعم إذا ترك كومة كبيرة في خطر. أنقذ حفرتك @2.
lesson-bait-1-praise = تخلّيت عن أسر 3 أحجار، ومنعت أسر 9.
lesson-bait-2-prompt =
    حفرة الخصم ^4 تهدد أحجارك السبعة، وأمامك فرصتان للأسر. ابحث عن التي تنقذ كومتك أيضًا.
lesson-bait-2-nudge = نجح الخصم في الأسر. خذ الحجر الذي يهددك: إنه يقابل حفرتك الفارغة @3.
lesson-bait-2-praise = أسرت حجرين بدل ثلاثة، لكنك أخذت المهاجم، فكومتك في أمان.

lesson-spare-moves = نقلات الانتظار
lesson-spare-moves-1-prompt =
    بقيت للخصم نقلتان. بعدهما تنتهي المباراة وتخزّن صفك كله. انتظر بنقلات صغيرة لتفوز.
lesson-spare-moves-1-nudge =
    حفرتك @6 أعطته أحجارًا، فزادت نقلاته. حرّك بدلًا منها حجرك المنفرد خطوة خطوة في صفك.
lesson-spare-moves-1-praise = كانت لديك نقلة انتظار كل مرة، فاحتفظت بكومتك وفزت { part-25-23 }.
lesson-spare-moves-2-prompt =
    الآن بقيت للخصم 3 نقلات، فتحتاج إلى 3 نقلات انتظار تبقى داخل صفك. الترتيب مهم.
lesson-spare-moves-2-nudge = هكذا تصل أحجارك إلى صفه. كلما كان عندك حجر منفرد، حرّكه أولًا.
lesson-spare-moves-2-praise = الحفرة @5، ثم @4، ثم @5 مرة أخرى: 3 نقلات انتظار، وفزت { part-25-23 }.

lesson-ending = متى تنهي المباراة
lesson-ending-1-prompt = في مخزنك 23، وتفوز عند 25. أكمل العدد وأفرغ صفك قبل أن يأتي دور الخصم.
lesson-ending-1-nudge = أعطيته دورًا، فأسر 3 أحجار وتعادل معك. خذ دورك الإضافي أولًا.
lesson-ending-1-praise = فرغ صفك، فانتهت المباراة وفزت { part-25-23 }. عُدّ قبل أن تنهي أي مباراة.
lesson-ending-2-prompt =
    هذه المرة أنت متأخر. الأدوار الإضافية ستفرغ صفك وتنهي المباراة. ابحث عن طريق للفوز.
lesson-ending-2-nudge =
    أنهيت المباراة قبل الأوان، فخزّن الخصم صفه. العب نقلة هادئة، ودع نقلاته تنفد.
lesson-ending-2-praise = نقلته الأخيرة غذّت صفك، فجمعت 7 أحجار وفزت { part-25-23 }.

lesson-opening = الافتتاح
lesson-opening-1-prompt =
    أنت تبدأ. أفضل بداية أن تكسب دورًا إضافيًا، ثم توزّع أقرب حفرة إلى مخزنك. العبها.
lesson-opening-1-nudge = ليس هكذا. وزّع الحفرة @3 لتكسب الدور الإضافي، ثم الحفرة @6.
lesson-opening-1-praise =
    الحفرة @3، ثم الحفرة @6. لا بداية أفضل منها: مع لعب مثالي من هنا تفوز بفارق 8.
lesson-opening-2-prompt =
    بدأ الخصم بهذه الطريقة، وحفرته ^2 تهدد حفرتك @1. اكسب دورًا إضافيًا، ثم انقل تلك الكومة.
lesson-opening-2-nudge = ليس هكذا. وزّع الحفرة @2 لتكسب الدور الإضافي، ثم الحفرة @1.
lesson-opening-2-praise = الحفرة @2، ثم الحفرة @1. كومتك في أمان، ولا ردّ أفضل من هذا.
lesson-setting-up = التمهيد
lesson-setting-up-1-prompt = ليس لديك دور إضافي الآن. وزّع لتحصل على ثلاثة في دورك التالي، ثم خذها.
lesson-setting-up-1-nudge = الحفرة @6 تحتاج حجرًا واحدًا والحفرة @5 تحتاج حجرين. جهّزهما، وابدأ دورك التالي بالحفرة @6.
lesson-setting-up-1-praise = الحفرة @3 لم تخزّن شيئًا، لكنها مهّدت لثلاثة أدوار إضافية. انظر إلى الأعداد التي تتركها لك النقلة.
lesson-setting-up-2-prompt = يمكنه الهرب من تهديد واحد، لا من اثنين. هدّد كومتيه معًا، ثم ائسر الباقية.
lesson-setting-up-2-nudge = كومتاه تقابلان حفرتيك @4 و@6. اتركهما فارغتين، وقبل كل منهما حجر واحد.
lesson-setting-up-2-praise = بالحفرة @4 هدّدت الكومتين، ولم يستطع إنقاذ إلا واحدة. أسرت 5.

lessons-watch = راقب اللوح
lessons-your-go = اضغط «حاول مجددًا» لتفعلها بنفسك.
lessons-keep-going = ما زال الدور لك. تابع.
lesson-heading = { $title } ({ $step } من { $steps })
lesson-next = الدرس التالي
lesson-done = مكتمل
lesson-show = أرني
lesson-hand = في يدك: { $stones }
lesson-drop-next = الحجر التالي يقع في { part-place }.
lesson-drop-how = المس هناك لتضعه.
lesson-drop = ضع حجرًا

## The path, its practice and the openings

next-for-you = خطوتك التالية
next-start = ابدأ
next-said = خطوتك التالية: { $step }.
next-game = استعمل ما تعلمته في هذه المرحلة. أنت تبدأ.
next-lost = خسرت أمام { $level }. انظر ماذا يمكنك أن تغيّر.
next-weakness-last = ظهر «{ $theme }» في مباراتك الأخيرة.
next-weakness = ظهر «{ $theme }» في { $games } من مبارياتك الأخيرة، وعددها { $of }.
next-left = خرجت عن افتتاحاتك في إحدى المباريات. جرّب تلك الوضعية مرة أخرى.
next-due = أسئلة فاتتك وحان موعدها: { $count }.
next-beyond = وصلت إلى نهاية المسار. واجه الآن أقوى الخصوم.
stage-title =
    { $stage ->
        [how-to-play] كيف تلعب
        [chains] السلاسل والأسر
        [reply] توقّع الرد
        [opening] الافتتاح
        [setting-up] التمهيد
       *[ending] النهاية
    }
stage-purpose =
    { $stage ->
        [how-to-play] تعلّم أولًا كيف تتحرك الأحجار وأين تقع.
        [chains] الأدوار الإضافية بالترتيب الصحيح تقود إلى أسر كبير.
        [reply] رؤية دور واحد أبعد هي ما يكسب المباريات.
        [opening] بضع نقلات محفوظة تمنحك مباراة أفضل من البداية.
        [setting-up] نقلة هادئة الآن قد تجعل دورك التالي كبيرًا.
       *[ending] المباريات المتقاربة تُحسم بالأحجار الأخيرة.
    }
stage-detail = { $done } من { $all } · الخصم: { $level }
stage-finished = مكتملة · فزت على { $level }
stage-outgrown = اجتزتها بانتصاراتك
step-puzzles = ألغاز: { $title }
step-drill = تمرين: { $title }
step-missed = ألغاز فاتتك
step-game = اهزم { $level }
step-review = راجع مباراتك الأخيرة
drill-title =
    { $drill ->
        [landing] العدّ
        [chain] السلاسل
       *[threat] التهديدات
    }
quiz-ask =
    { $quiz ->
        [landing] أين يقع؟
        [chain] جد أطول سلسلة
        [threat] ماذا يمكنه أن يأسر؟
       *[opening] أي حفرة الآن؟
    }
quiz-right = صحيح!
quiz-yes = نعم.
quiz-missed = ليس تمامًا
quiz-landing = تخيّل أنك توزّع حفرتك { $pit }. المس الحفرة أو المخزن حيث يقع آخر حجر.
quiz-landing-theirs = الآن يوزّع الخصم حفرته { $pit }. المس الحفرة أو المخزن حيث يقع آخر حجر.
quiz-landing-missed = ليس هناك. عُدّ حجرًا لكل حفرة. مخزن من يوزّع يأخذ حجرًا، والمخزن الآخر لا.
quiz-chain = عدد الأدوار الإضافية المتتالية بالترتيب الصحيح: { $turns }. وزّع بهذا الترتيب.
quiz-chain-missed = هكذا تكون السلسلة أقصر. جرّب أولًا الدور الإضافي الأقرب إلى مخزنك.
quiz-chain-answer = عدد الأدوار الإضافية بهذا الترتيب { $turns }، ولا ترتيب يعطي أكثر.
quiz-threat = الدور للخصم. المس حفرتك الوحيدة التي يمكنه أسرها.
quiz-threat-after = تخيّل أنك توزّع حفرتك { $pit }. عندها يمكن للخصم أسر حفرة من حفرك. المسها.
quiz-threat-missed = ليست هذه. أين تنتهي كل حفرة من حفره؟ الدور الإضافي يفرغ حفرة أيضًا.
quiz-opening = استعمل قواعد الافتتاح، أو ما حفظته.
quiz-opening-missed = قد تكون أكثر من حفرة جيدة، لكن هذه ليست المطلوب حفظها. ستعود هذه الوضعية.
openings = الافتتاحات
openings-first = كيف أبدأ؟
openings-second = بدأ الخصم. ماذا الآن؟
opening-to-learn = الحفرة المطلوب حفظها هي { $pit }.
opening-rule-extra-turn = خذ الدور الإضافي الأقرب إلى مخزنك.
opening-rule-capture = إن لم يوجد دور إضافي، فخذ أكبر أسر.
opening-rule-rescue = إن لم يوجد ما تكسبه، فانقل الكومة المهددة.
opening-rule-last-pit = إن لم يوجد ما تكسبه أو تنقذه، فوزّع أقرب حفرة إلى مخزنك.
opening-no-rule = لا قاعدة تدل عليها، فاحفظها.
repertoire-title =
    { $seat ->
        [first] افتتاحات اللاعب الأول
       *[second] افتتاحات اللاعب الثاني
    }
repertoire-rules = استعمل أول قاعدة تنطبق. بهذا تجد الحفرة الصحيحة في { $by_rule } من الوضعيات أدناه، وعددها { $all }.
repertoire-test = اختبرني
repertoire-known = وضعيات تعرفها: { $known } من { $all }
repertoire-note = ثبت أن أيًّا من هذه الحفر لا يضيّع فوزًا أو تعادلًا. قد تفوز حفرة أخرى بفارق أكبر، لكن هذه كانت من الأسهل متابعةً في مباريات المحاكاة.
repertoire-start = في البداية
repertoire-after = بعد
repertoire-by-heart = تُحفظ
explorer-ask = كيف بدأ الخصم؟
explorer-choose = اختر دور الخصم الأول، أو وزّعه على اللوح.
explorer-so-far = حتى الآن: { $turns }.
explorer-best = مع أفضل لعب، لا حفرة أفضل منها.
explorer-theirs = اختر حفرته. هذه نتائجه هو.
explorer-proven = مع أفضل لعب
explorer-simulated = الفوز في المحاكاة
explorer-result = { part-result }
explorer-shares = في مباريات المحاكاة: فوز { $won }٪، تعادل { $drawn }٪.
explorer-note = نتيجة «مع أفضل لعب» مثبتة. أما الأشرطة فمحاكاة وليست مباريات أشخاص: { $games } لكل حفرة، بين لاعبَين يريان الرد ويوزّعان عشوائيًا مرة من كل عشرين. الجزء الباهت هو التعادل.
percent = { $share }٪

## The document and the guide below the game. These are drawn when the page is built.

guide-title = المنقلة: العب وتعلّم كالاه
guide-description =
    العب المنقلة (مانكالا، كالاه) ضد الحاسوب أو صديق، مع دروس وتلميحات ومراجعة دقيقة للمباراة.
    مجانية، تحفظ خصوصيتك، وتعمل دون إنترنت.
guide-app-description = العب كالاه وتعلّمها، مع محلّل دقيق ينافسك ويدرّبك.
guide-no-scripts = تحتاج اللعبة إلى تفعيل JavaScript. ما زال يمكنك قراءة القواعد في الأسفل.
guide-no-wasm =
    تعذّر تحميل اللعبة. تحقق من اتصالك وحدّث الصفحة. ما زال يمكنك قراءة القواعد في الأسفل.
guide-stopped = حدث خطأ وتوقفت اللعبة. حدّث الصفحة لتتابع من آخر نقلة محفوظة.
guide-too-old =
    هذا المتصفح أقدم من أن يشغّل اللعبة، أو أن WebAssembly معطّلة فيه. ما زال يمكنك قراءة القواعد في
    الأسفل.
guide-from-file =
    لا تستطيع المتصفحات تشغيل اللعبة من ملف. ضع هذا المجلد على خادم ويب، أو شغّل برنامج mancala. ما
    زال يمكنك قراءة القواعد في الأسفل.
guide-no-files =
    لم نجد ملفات اللعبة. إذا كان عنوان هذه الصفحة يشير إلى مجلد، فأضف { part-ltr }/{ part-end } إلى
    آخره. وإلا فحدّث الصفحة.
guide-preview = لوح منقلة خشبي بأحجار ملونة، في منتصف مباراة

## In these, text between two asterisks is *bold*, and text between two backticks is a `key`.

guide-rules = القواعد
guide-rules-board =
    { "*" }اللوح.* لكل لاعب ست حفر مرقّمة بترتيب التوزيع، ومخزن بعد الحفرة @6. تبدأ المباراة وفي كل
    حفرة 4 أحجار، والمجموع 48.
guide-rules-sowing =
    { "*" }التوزيع.* أفرغ إحدى حفرك وضع أحجارها واحدًا واحدًا، عكس عقارب الساعة، في حفر الصفين وفي
    مخزنك. تخطَّ المخزن الآخر.
guide-rules-extra-turn = { "*" }الدور الإضافي.* كلما وقع آخر حجر في مخزنك، تلعب مرة أخرى.
guide-rules-capture =
    { "*" }الأسر.* إذا وقع آخر حجر في حفرة فارغة من حفرك وكانت تقابلها أحجار، ذهب هو وتلك الأحجار إلى
    مخزنك. وإذا لم يقابله شيء بقي في مكانه.
guide-rules-end =
    { "*" }النهاية.* حالما يفرغ أحد الصفين، يجمع كل لاعب ما بقي في صفه ويضعه في مخزنه. يفوز من في
    مخزنه أحجار أكثر، والنتيجة { part-ltr }24–24{ part-end } تعادل.

guide-landing = أين سيقع آخر حجر؟
guide-landing-own = { "*" }حتى 6:* في حفرتك التي تحمل هذا الرقم.
guide-landing-store = { "*" }7:* في مخزنك، وتلعب مرة أخرى.
guide-landing-other = { "*" }من 8 إلى 13:* في الصف الآخر. اطرح 7 لتعرف رقم الحفرة.
guide-landing-round = { "*" }14 أو أكثر:* دار حول اللوح. اطرح 13 واقرأ من جديد.
guide-landing-how = اجمع رقم الحفرة وعدد أحجارها.
guide-landing-facing =
    مجموع رقمي كل حفرتين متقابلتين 7: حفرتك @2 تقابل حفرة الخصم ^5. والحفرة التي فيها 13 بالضبط يعود
    إليها آخر حجر، وتأسر دائمًا.

guide-advice = نصائح للبداية
guide-advice-open = إذا بدأت أنت، فوزّع الحفرة @3 ثم الحفرة @6. لا افتتاح أفضل من هذا.
guide-advice-chains = خذ الدور الإضافي الأقرب إلى مخزنك. فهو من أفضل النقلات تسع مرات من عشر.
guide-advice-threats =
    قبل أن توزّع، تخيّل ردّ خصمك كاملًا. إذا تساوى لاعبان في كل شيء آخر، فاز من يفعل ذلك بسبع مباريات
    من عشر.
guide-advice-captures =
    إذا لم تجد دورًا إضافيًا، فاغتنم فرصة أسر 5 أحجار أو أكثر. واغتنم الأسر الأصغر أيضًا، ما لم يترك
    لخصمك أسرًا أكبر.
guide-advice-hoard =
    حين لا يبقى في الصف الآخر أكثر من ثلاثة أحجار ولا يمكن أسر شيء، انتظر: اختر من النقلات التي تبقى
    داخل صفك أقربها إلى مخزنك. أما قبل ذلك فتكديس الأحجار قليل الفائدة.

guide-mistakes = أخطاء شائعة
guide-mistakes-store = { "*" }التوزيع في المخزن الآخر.* يجب تخطّيه دائمًا.
guide-mistakes-empty = { "*" }الأسر مقابل حفرة فارغة.* إذا لم يقابل حجرَك الأخير شيء، بقي حيث وقع.
guide-mistakes-sweep =
    { "*" }إعطاء أحجار الجمع الأخير لمن فرغ صفه.* هذه الأحجار لصاحب الصف الذي بقيت فيه.
guide-mistakes-boxes =
    { "*" }هل تقول علبتك غير ذلك؟* قواعد بعض العلب تختلف فعلًا في النقطتين الأخيرتين. فإذا اتفقتم على اللعب بها فليس ذلك خطأ.

guide-controls = طريقة التحكم
guide-controls-sow = { "*" }وزّع* بالنقر على الحفرة، أو على الزر المجاور الذي يعرض عدد أحجارها.
guide-controls-preview =
    { "*" }عاين* مكان وقوع آخر حجر: مرّر المؤشر فوق الحفرة، أو انقل التركيز إليها، أو اضغط عليها
    مطوّلًا.
guide-controls-marks =
    { "*" }الحلقة المتقطعة* تبيّن أين بدأ آخر دور، والنقطة أين انتهى، والعلامات تبيّن المكسب والخسارة.
    وزر «كرّر آخر دور»، وهو السهم الدائري، يعرض الدور ويعلنه من جديد.
guide-controls-coach =
    { "*" }«تلميح»* يطرح سؤالًا أولًا، ثم يعطيك الحفرة والسبب. و«تحليل» يبيّن قيمة كل حفرة، في هذه
    المباراة أو في أي وضعية ترتّبها.
guide-controls-files =
    { "*" }«{ save }» و«نسخ»* يُخرجان المباراة من الصفحة، و«مشاركة» تنشئ رابطًا لها. أما «{ load }»
    و«لصق مباراة محفوظة» فيُدخلان مباراة إلى الصفحة.

guide-keyboard = لوحة المفاتيح وقارئات الشاشة
guide-keyboard-board =
    يقف `Tab` عند اللوح مرة واحدة. تنقّل فيه بمفاتيح الأسهم، ووزّع بمفتاح `Enter` أو `Space`.
guide-keyboard-digits =
    المفاتيح من `1` إلى `6` توزّع الحفرة التي تحمل الرقم نفسه. يمكن إيقافها من الإعدادات.
guide-keyboard-reading =
    قارئ الشاشة في وضع القراءة يحتفظ بالأرقام والأسهم لنفسه، لذلك تحتاج هذه الاختصارات إلى وضع
    التركيز. أما الأزرار الستة فتعمل في أي وضع، وتكفي لمباراة كاملة.
guide-keyboard-speech = تُعلَن كل نقلة، ويوصف اللوح كله في جملة تليه مباشرة.

guide-examples = أربعة أمثلة
guide-example-extra-turn = دور إضافي
guide-example-capture = أسر
guide-example-round = الدوران
guide-example-sweep = الجمع الأخير
guide-example-stores =
    يزيد مخزنك من { $was } إلى { $is }، والمخزن الآخر { $changes ->
        [yes] يزيد من { $other_was } إلى { $other_is }
       *[no] يبقى عند { $other_was }
    }.
guide-before = قبل
guide-after = بعد

guide-answers = أسئلة وأجوبة
guide-ask-play = كيف ألعب؟
guide-answer-play =
    اختر حفرة من صفك. تقع أحجارها واحدًا واحدًا عكس عقارب الساعة، وما يصل منها إلى مخزنك يبقى لك. أنهِ
    المباراة بأكثر من 24 لتفوز. الدروس تعلّمك كل ذلك في نحو خمس دقائق.
guide-ask-capture = متى يحدث الأسر؟
guide-answer-capture =
    عندما يقع حجرك الأخير في حفرة فارغة من صفك، وتكون في الحفرة المقابلة أحجار. تذهب تلك الأحجار
    وحجرك إلى مخزنك، وينتهي دورك.
guide-ask-apps = هل هذه هي المنقلة التي في تطبيقات الهاتف؟
guide-answer-apps =
    هي اللعبة التي يسميها معظمها نمط الأسر، وقد تختلف تفاصيل مثل أحجار البداية. أما في نمط الانهيار، فإذا وقع الحجر الأخير في حفرة فيها أحجار، أُخذت أحجارها واستمر التوزيع. تلك لعبة أخرى وليست خطأ، ولا تُلعب هنا.
guide-ask-empty = قواعد علبتي تسمح بالأسر مقابل حفرة فارغة. هل هذا خطأ؟
guide-answer-empty =
    لا. في قواعد بعض العلب يذهب الحجر الأخير الواقع في حفرتك الفارغة إلى مخزنك ولو لم يقابله شيء. هذه القاعدة لا تُلعب هنا، بل يبقى الحجر حيث وقع. وقد تختلف أفضل نقلة بين القاعدتين، فلا تصح التلميحات والتحليل إلا للقاعدة المتبعة هنا.
guide-ask-strength = ما مدى قوة الحاسوب؟
guide-answer-strength =
    هناك تسعة خصوم، من «مبتدئ» المناسب للصغار إلى «مثالي»، وكل واحد يهزم الذي قبله في نحو ثلاث مباريات
    من أربع. «سهل» يحسب توزيعة واحدة مقدمًا ويلعب عشوائيًا في ثلث المرات، و«متوسط» يحسب أربع توزيعات،
    و«صعب» ثماني توزيعات. و«خبير» يقدّر الوضع بما تعلّمه. والباقون تفوتهم أشياء كما تفوت البشر. يمكن
    الفوز على الجميع إلا «مثالي»، سواء بدأت أنت أم لا. أما «مثالي» فيلعب نقلات ثبت أنها تحافظ على أفضل
    نتيجة. إذا بدأ هو فلا يُهزم، وإذا بدأت أنت أمكنك الفوز عليه، لكن بلعب بلا أخطاء فقط. وإن لم يجد
    إثباتًا في وقته أخبرك بذلك.
guide-ask-two = هل يمكن أن يلعب شخصان؟
guide-answer-two =
    نعم. انقر اسم الخصم فوق اللوح. مع «صديق» تلعبان على هذا الجهاز: الصف الأقرب للاعب 1 والآخر
    للاعب 2. ومع «صديق عبر رابط» يستخدم كل منكما جهازه، ويرسل رابطًا بعد كل دور.
guide-ask-first = من يبدأ؟
guide-answer-first =
    أنت تختار: انقر اسم الخصم، ثم «من يبدأ». قبل النقلة الأولى يُطبَّق التغيير فورًا، وبعدها ينتظر حتى
    تضغط «مباراة جديدة». البدء ميزة: مع لعب مثالي من الجانبين يفوز البادئ بفارق 8. وخيار «بداية
    عادلة» يلغي هذه الميزة ببضع توزيعات محددة تؤدي إلى التعادل.
guide-ask-saving = هل تُحفظ مباراتي، وهل يمكنني التراجع؟
guide-answer-saving =
    تُحفظ المباراة في هذا المتصفح بعد كل نقلة، ومعها مبارياتك السابقة. وتنقلها إلى مكان آخر بأزرار
    «{ save }» و«نسخ» و«مشاركة». قد يمسح المتصفح ما يحفظه، وتطبيق الشاشة الرئيسية على آيفون يبدأ
    فارغًا: زر «حفظ كل شيء» ينقل كل ما لديك. ضد الحاسوب يعيدك «تراجع» إلى ما قبل آخر توزيعة لك
    مباشرة، ومع صديق يلغي توزيعة واحدة.
guide-ask-losing = لماذا خسرت؟
guide-answer-losing =
    اضغط «مراجعة». سترى أكثر اللحظات كلفة عليك، وهي ثلاث على الأكثر، ومع كل منها الخطأ ونقلة أفضل،
    معروضين على اللوح. ثم تجرّبها من جديد. أما «كل النقلات» فتقيّم كل نقلة بدقة. ولتعرف النقلة الضعيفة
    في وقتها، انقر اسم الخصم وفعّل «نبّهني بعد نقلة ضعيفة».
guide-ask-puzzles = كيف أتحسّن؟
guide-answer-puzzles =
    انظر دورًا أبعد. قسم «ألغاز» يدرّبك على ذلك تحديدًا: لغز جديد كل يوم، وألغاز أخرى في مستواك،
    وأخطاؤك التي كشفتها مراجعاتك.
guide-ask-devices = هل تعمل اللعبة بلوحة المفاتيح أو على الهاتف؟
guide-answer-devices =
    تعمل بالطريقتين، ومع قارئ الشاشة أيضًا: انظر «طريقة التحكم» في الأعلى. على الهاتف، أضف الصفحة إلى
    شاشتك الرئيسية. وبعد زيارة واحدة تعمل دون إنترنت.
guide-ask-privacy = هل يُرسَل شيء إلى أي جهة؟
guide-answer-privacy =
    لا. الصفحة لا تطلب إلا ملفاتها، وليس فيها حسابات ولا إعلانات ولا تتبّع. والمباراة التي تشاركها
    تنتقل في جزء من الرابط لا ترسله المتصفحات إلى أي خادم أبدًا.
guide-ask-oware = ما الفرق بين كالاه وأواري؟
guide-answer-oware =
    المنقلة عائلة من الألعاب، وهذه اللعبة منها اسمها كالاه. في أواري لا توزَّع الأحجار في المخازن، ولا
    توجد أدوار إضافية. ويكون الأسر في صف الخصم، حين يصير في الحفرة بآخر حجر حجران أو ثلاثة.
guide-ask-congkak = وما الفرق بينها وبين تشونغكاك؟
guide-answer-congkak =
    في تشونغكاك عادة سبع حفر لكل لاعب، في كل منها سبعة أحجار. وإذا وقع آخر حجر في حفرة فيها أحجار،
    أخذتها كلها وتابعت التوزيع، فقد يلفّ الدور الواحد حول اللوح عدة مرات.
