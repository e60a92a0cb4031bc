//! The seed of the daily run.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

/// Today's date in UTC, as the number 20261231.
pub fn daily_seed() -> u64 {
    seed_of(TimeZone::UTC.to_datetime(Timestamp::now()).date())
}

fn seed_of(date: Date) -> u64 {
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    (digits + i64::from(date.day())).unsigned_abs()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_daily_seed_spells_the_date() {
        assert_eq!(super::seed_of(jiff::civil::date(2027, 3, 9)), 20_270_309);
    }
}
