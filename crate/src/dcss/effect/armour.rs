//! What AC saves.

use crate::{
    dcss::{
        actor::{Defence, Gdr},
        release::{AcRule, Rules},
    },
    dice::Dist,
};

/// The guaranteed damage reduction, in percent, that a whole AC gives: 16 × AC^(1/4), rounded down: `player::gdr_perc`.
pub fn gdr_percent(ac: i32) -> i32 {
    (65_536 * i64::from(ac.max(0))).isqrt().isqrt() as i32
}

/// The player's AC for one roll: its fraction is rounded at random.
pub fn whole_ac(ac_hundredths: i32) -> Dist {
    Dist::rounded(ac_hundredths, 100).at_least(0)
}

/// The damage less U(AC + 1) / `divisor`, with no guarantee.
pub fn less_ac(damage: &Dist, ac: &Dist, divisor: i32) -> Dist {
    damage.minus(&ac.and_then(|ac| Dist::roll(ac + 1)).map(|roll| roll / divisor)).at_least(0)
}

/// There is no GDR against a spell: `actor::apply_ac`.
pub fn saved_from_spell(rule: AcRule, ac: i32) -> Dist {
    let roll = Dist::roll(ac + 1);
    match rule {
        AcRule::Normal => roll,
        AcRule::Half => roll.map(|saved| saved / 2),
        AcRule::Triple => roll.times(3),
        AcRule::None => Dist::constant(0),
    }
}

/// U(AC + 1), but never less than the guarantee: GDR's share of `nominal`, up to half the AC: `actor::apply_ac`.
pub fn saved_with_guarantee(rules: &Rules, ac: &Dist, gdr: Option<Gdr>, nominal: i32) -> Dist {
    let share = match gdr.map(Gdr::share) {
        Some(gdr) if rules.gdr_is_double => Dist::constant((gdr * f64::from(nominal)) as i32),
        Some(gdr) => Dist::constant((100.0 * gdr).round() as i32 * nominal / 100),
        None if rules.gdr_follows_ac => ac.map(|ac| gdr_percent(ac) * nominal / 100),
        None => Dist::constant(0),
    };
    ac.and_then(|ac| {
        let half = if rules.gdr_follows_ac { Dist::rounded(ac, 2) } else { Dist::constant(ac / 2) };
        half.and_then(|half| share.and_then(|share| Dist::roll(ac + 1).at_least(share.min(half))))
    })
}

/// The guaranteed damage reduction as the game would display it, from 0 to 1.
pub fn displayed_gdr(rules: &Rules, defence: &Defence) -> f64 {
    let from_ac = if rules.gdr_follows_ac { gdr_percent(defence.ac_hundredths / 100) } else { 0 };
    defence.gdr.map_or(f64::from(from_ac) / 100.0, Gdr::share)
}
