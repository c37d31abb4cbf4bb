//! A language's plural forms, and the check that a selection by plural has them all.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{
    Cause, Faults, Message,
    message::{Select, selects},
};

/// The CLDR categories other than `other`, which is also the usual default among symbolic keys.
const MARKED_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// Forms that only fractions or millions take are not asked for: the page counts neither.
const LARGEST_COUNT: i32 = 1000;

/// Each count, with the form that a language gives it.
pub struct Plurals(Vec<(i32, &'static str)>);

impl Plurals {
    /// A regional variant with no rules of its own takes those of its language.
    pub fn of(tag: &str) -> Option<Self> {
        let id: LanguageIdentifier = tag.parse().ok()?;
        let language = LanguageIdentifier::from_parts(id.language, None, None, &[]);
        let create = |id| PluralRules::create(id, PluralRuleType::CARDINAL).ok();
        let rules = create(id).or_else(|| create(language))?;
        let forms = (0..=LARGEST_COUNT).map(|n| Some((n, name(&rules.select(n).ok()?))));
        forms.collect::<Option<_>>().map(Self)
    }

    /// The CLDR category of a count up to a thousand.
    pub fn form(&self, count: i32) -> &'static str {
        self.0.iter().find(|it| it.0 == count).map_or("other", |it| it.1)
    }

    pub(crate) fn check(&self, message: &Message, english: &Message, faults: &mut Faults) {
        for select in selects(&message.pattern).filter(|select| is_plural(select, english)) {
            for &(count, form) in &self.0 {
                let mut variants = select.variants.iter();
                if !variants.any(|variant| variant.key == form || variant.number() == Some(count)) {
                    let argument = select.variable.clone();
                    faults.add(&message.key, Cause::MissingPlural { argument, form });
                }
            }
        }
    }
}

/// A selection with only numbers and `other` is a plural if English makes one of its variable,
/// unless it leaves that to a selection inside it.
fn is_plural(select: &Select, english: &Message) -> bool {
    let same = |other: &Select| other.variable == select.variable;
    let delegates = || select.variants.iter().any(|variant| selects(&variant.pattern).any(same));
    let in_english = || selects(&english.pattern).any(|it| same(it) && names_a_form(it));
    names_a_form(select) || (!is_symbolic(select) && in_english() && !delegates())
}

fn names_a_form(select: &Select) -> bool {
    !is_symbolic(select) && select.variants.iter().any(|it| MARKED_FORMS.contains(&&*it.key))
}

fn is_symbolic(select: &Select) -> bool {
    let mut words = select.variants.iter().filter(|variant| variant.number().is_none());
    words.any(|variant| variant.key != "other" && !MARKED_FORMS.contains(&&*variant.key))
}

const fn name(category: &PluralCategory) -> &'static str {
    match category {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    }
}
