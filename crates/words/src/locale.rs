//! A language's plurals, numbers, lists and dates.

/// What a language needs besides its messages. The browser supplies it through `Intl`.
pub trait Locale {
    /// The language's BCP 47 tag.
    fn tag(&self) -> &'static str;
    /// The CLDR category of `n`: "zero", "one", "two", "few", "many" or "other".
    fn plural(&self, n: i32) -> &'static str;
    /// `n` in the language's digits.
    fn number(&self, n: i32) -> String;
    /// The items joined as by "and".
    fn list(&self, items: &[String]) -> String;
    /// The day that holds this many milliseconds since 1970.
    fn date(&self, millis: u64) -> String;
    /// The date so many days after 1 January 1970, in no time zone.
    fn day(&self, days: u32) -> String {
        self.date(u64::from(days) * 86_400_000)
    }
}

/// English in plain Rust, for builds and tests. Its dates are UTC, as YYYY-MM-DD.
#[derive(Clone, Copy, Debug)]
pub struct English;

impl Locale for English {
    fn tag(&self) -> &'static str {
        "en"
    }

    fn plural(&self, n: i32) -> &'static str {
        if n.unsigned_abs() == 1 { "one" } else { "other" }
    }

    fn number(&self, n: i32) -> String {
        let mut text = n.to_string();
        let first_digit = usize::from(n < 0);
        let mut group = text.len();
        while group > first_digit + 3 {
            group -= 3;
            text.insert(group, ',');
        }
        text
    }

    fn list(&self, items: &[String]) -> String {
        match items {
            [] | [_] => items.concat(),
            [earlier @ .., last] => format!("{} and {last}", earlier.join(", ")),
        }
    }

    /// Howard Hinnant's `civil_from_days`, which counts 400-year eras from 1 March of year 0.
    fn date(&self, millis: u64) -> String {
        let days = millis / 86_400_000 + 719_468;
        let (era, in_era) = (days / 146_097, days % 146_097);
        let year = (in_era - in_era / 1460 + in_era / 36_524 - in_era / 146_096) / 365;
        let in_year = in_era - (365 * year + year / 4 - year / 100);
        let from_march = (5 * in_year + 2) / 153;
        let day = in_year - (153 * from_march + 2) / 5 + 1;
        let month = (from_march + 2) % 12 + 1;
        format!("{:04}-{month:02}-{day:02}", era * 400 + year + u64::from(month <= 2))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_in_thousands() {
        let texts = [0, 999, -100, 1000, i32::MIN].map(|n| English.number(n));
        assert_eq!(texts, ["0", "999", "-100", "1,000", "-2,147,483,648"]);
    }

    #[test]
    fn lists_have_no_oxford_comma() {
        let items = ["1", "2", "3"].map(String::from);
        let texts = [0, 1, 2, 3].map(|count| English.list(&items[..count]));
        assert_eq!(texts, ["", "1", "1 and 2", "1, 2 and 3"]);
    }

    #[test]
    fn dates_follow_leap_years() {
        let millis = [0, 951_868_799_999, 951_868_800_000, 4_107_542_400_000];
        let texts = millis.map(|millis| English.date(millis));
        assert_eq!(texts, ["1970-01-01", "2000-02-29", "2000-03-01", "2100-03-01"]);
    }
}
